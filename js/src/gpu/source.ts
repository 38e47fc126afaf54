// The GLSL of one program: our declarations and main, around the user's code or the standard one.

import { MAPS } from "../generated/records";
import records from "../generated/records.glsl";
import type { ShaderState } from "../protocol";
import common from "./common.glsl";
import fragment from "./fragment.glsl";
import maps from "./maps.glsl";
import panorama from "./panorama.glsl";
import phong from "./phong.glsl";
import physical from "./physical.glsl";
import shadows from "./shadows.glsl";
import { SlotFlag } from "./slots";
import strokes from "./strokes.glsl";
import vertex from "./vertex.glsl";

/** What a program does. GLSL has each switch that is on as VW_NAME. */
export type Variant = { maps?: readonly string[] } & Partial<Record<Switch, boolean>>;
type Switch =
  // What is drawn. Ribbons are lines as two triangles each.
  | ("triangles" | "points" | "ribbons" | "round" | "copies")
  // Its material.
  | ("gouraud" | "physical" | "glass" | "discards")
  // The scene.
  | ("clipped" | "shadows" | "fog" | "environment")
  // The pass.
  | ("blended" | "banded" | "peeling" | "counting" | "casting");

export const samplerName = (map: string) => (map === "color" ? "map" : `vw_${map}Map`);

function mapDeclarations(worn: readonly string[]): string[] {
  return MAPS.flatMap((map, slot) => {
    const [name, sampler] = [`VW_${map.toUpperCase()}`, samplerName(map)];
    const declaration = `uniform sampler2D ${sampler};`;
    if (!worn.includes(map)) return [declaration, `#define ${name}_TEXEL vec4(1.0)`];
    return [
      declaration,
      `#define ${name}_MAP`,
      `#define ${name}_TEXEL texture(${sampler}, vw_coordinates(${slot}))`,
    ];
  });
}

const STAGES = {
  vertex: {
    ours: `${vertex}\n${strokes}`,
    standard: "void main() {}",
    defines: ["VW_VARYING out", "varying out", "attribute in"],
  },
  fragment: {
    ours: [panorama, maps, physical, fragment].join("\n"),
    standard: "void main() { fragColor = standardColor(vPosition, surfaceNormal); }",
    defines: ["VW_VARYING in", "varying in", "gl_FragColor fragColor"],
  },
};
export type Stage = keyof typeof STAGES;

// People declare these out of habit, and they are declared already.
const DECLARATION = /\b(uniform|in|out|varying|attribute)[ \t]+(?:\w+[ \t]+){1,2}(\w+)[ \t]*;/g;
const OURS =
  /^(time|resolution|map|sceneAmbient|position|normal|uv|color|v(Position|Normal|Uv|Color|ObjectPosition)|(model|view|modelView|projection|normal)Matrix)$/;

/** A user's uniform may have a name that we use too. */
export function uniformName(name: string): string {
  return /^(color|normal|uv|time|resolution)$/.test(name) ? `vw_user_${name}` : name;
}

export function withoutComments(code: string): string {
  return code.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) => comment.replace(/[^\n]/g, " "));
}

/** All but the `#version` line. The user's lines keep their own numbers, as source string 1. */
export function source(
  stage: Stage,
  variant: Variant,
  lights: number,
  shader?: ShaderState,
): string {
  const { ours, standard, defines } = STAGES[stage];
  const { maps: worn = [], ...rest } = variant;
  const switches = Object.entries({
    ...rest,
    textured: worn.length > 0,
    custom: shader !== undefined,
  })
    .filter(([, on]) => on)
    .map(([name]) => `VW_${name.toUpperCase()}`);
  const uniforms = Object.entries(shader?.uniforms ?? {});
  const aliases = uniforms.map(([name]) => [name, uniformName(name)]).filter(([a, b]) => a !== b);
  const own = withoutComments(shader?.[stage] ?? standard)
    .replace(/^[ \t]*#version.*/m, "")
    .replace(DECLARATION, (whole, qualifier, name) => {
      const isOutput = stage === "fragment" && qualifier === "out";
      if (isOutput && name !== "fragColor") aliases.push([name, "fragColor"]);
      return isOutput || (OURS.test(name) && !shader?.uniforms[name]) ? "" : whole;
    });
  const declared = (name: string) => new RegExp(`\\buniform\\b[^;]*\\b${name}\\b`).test(own);
  return [
    ...[`MAX_LIGHTS ${lights}`, "texture2D texture", ...defines, ...switches].map(
      (d) => `#define ${d}`,
    ),
    ...Object.entries(SlotFlag).map(([name, bit]) => `#define VW_${name} ${bit}`),
    "precision highp float;\nprecision highp int;",
    records,
    common,
    shadows,
    phong,
    ...(stage === "fragment" ? mapDeclarations(worn) : []),
    ours,
    ...aliases.map(([name, alias]) => `#define ${name} ${alias}`),
    ...uniforms
      .filter(([name]) => !declared(name))
      .map(([name, { type }]) => `uniform ${type} ${name};`),
    "#define main vw_main",
    "#line 1 1",
    own,
  ].join("\n");
}
