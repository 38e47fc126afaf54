// Assembles a shader's GLSL: our declarations and main, around the user's or the standard code.

import generatedDefinitions from "../../../vwnotebook/glsl/declared/records.glsl";
import sharedFunctions from "../../../vwnotebook/glsl/declared/shared.glsl";
import { MAPS } from "../generated/records";
import type { ShaderState } from "../protocol";
import bounds from "./bounds.glsl";
import commonDeclarations from "./common.glsl";
import fog from "./fog.glsl";
import fragment from "./fragment.glsl";
import { CopyColor } from "./instancing";
import layers from "./layers.glsl";
import { addLightIndexOverloads, lightAccessors } from "./light-fields";
import { log2TextureWidth } from "./limits";
import maps from "./maps.glsl";
import panorama from "./panorama.glsl";
import phong from "./phong.glsl";
import physical from "./physical.glsl";
import primitives from "./primitives.glsl";
import refraction from "./refraction.glsl";
import shadows from "./shadows.glsl";
import { SlotFlag } from "./slots";
import spheres from "./spheres.glsl";
import studio from "./studio.glsl";
import vertex from "./vertex.glsl";

/** A shader's compile-time switches. Each that is on is a macro: `pickPass` is VW_PICK_PASS. */
export interface ShaderVariant {
  triangles?: boolean;
  points?: boolean;
  /** Each line segment or point is drawn as a quad that faces the screen. Both are "ribbons". */
  ribbons?: boolean;
  /** A line is an edge between two faces, and is drawn only while it is on the silhouette. */
  silhouettes?: boolean;
  /** Points are drawn as lit spheres. */
  spheres?: boolean;
  /** Each point has its own size, as a share of the largest. */
  sizedPoints?: boolean;
  /** Points are discs, and lines have round caps. */
  round?: boolean;
  /** The mesh is drawn many times by instancing. Each instance is called a copy. */
  copies?: boolean;

  /** The mesh has tangents of its own, and the material needs them. */
  tangents?: boolean;

  /** For each of the MAPS that the material uses, the first map that has the same texture. */
  maps?: Readonly<Record<string, string>>;
  gouraud?: boolean;
  physical?: boolean;
  /** The material has transmission: what is behind it shows through, as with glass. */
  glass?: boolean;
  /** The material uses some of glTF's extensions, whose values are in `vw_extensions`. */
  extended?: boolean;
  clearcoat?: boolean;
  sheen?: boolean;
  iridescence?: boolean;
  anisotropy?: boolean;
  /** The material is glass that bends or blurs, and so shows the backdrop. */
  refracts?: boolean;
  dispersion?: boolean;
  /** Fragments may be discarded for their alpha or their side. */
  discards?: boolean;
  /** Only alpha is computed, with no lighting. */
  alphaOnly?: boolean;

  /** The scene has clip planes. */
  clipped?: boolean;
  /** The scene has the studio look's lighting. */
  studio?: boolean;
  shadows?: boolean;
  fog?: boolean;
  environment?: boolean;
  /** No light has attenuation or a cone. */
  onlyDistantLights?: boolean;

  shadowPass?: boolean;
  /**
   * Translucent surfaces are being drawn, by depth peeling (see passes/blend.ts). A "layer" is each
   * pixel's farthest depth that is yet to be drawn, and its "band" is the depths around it.
   */
  blendPass?: boolean;
  pickPass?: boolean;
  /** The distance and the kind of each opaque surface are being drawn, for the occlusion pass. */
  surfacePass?: boolean;
  /** Within the blend pass, fragments are kept to one band of depths. */
  banded?: boolean;
  /** Within the blend pass, the next layer's depth is being found. */
  peelPass?: boolean;
  /** Within the blend pass, the fragments at each pixel are being counted. */
  countPass?: boolean;
  /** The bounding box of the positions that a user's vertex shader outputs is being found. */
  boundsPass?: boolean;
}

const PRECISION = "precision highp float;\nprecision highp int;";
/** What both stages declare. `sharedFunctions` is the GLSL that the NumPy renderer also runs. */
const DECLARATIONS = addLightIndexOverloads(
  `${commonDeclarations}\n${shadows}`
    .replace("#include lightAccessors", lightAccessors())
    .replace("#include shared", sharedFunctions),
);

/**
 * Macros for two enums. SlotFlag has the bits of the flags in an item's "slot", which is its record
 * in a data texture. CopyColor says whether an instance has RGBA, a colormap uv or neither.
 */
const ENUM_MACROS = [
  ...Object.entries(SlotFlag).map(([name, bit]) => `VW_${name} ${bit}`),
  ...Object.entries(CopyColor).map(([name, code]) => `VW_COPY_COLOR_${name} ${code}`),
];
/**
 * Each stage's `wrapper` has GLSL's own `main`, which calls `vw_main`. That is the user's main
 * function, renamed, or `standardMain` if the user has written none for the stage.
 */
const STAGES = {
  vertex: {
    wrapper: [vertex, spheres, primitives].join("\n"),
    standardMain: "void vw_main() {}",
    varying: "out",
  },
  fragment: {
    wrapper: [
      "#define VW_FRAGMENT_STAGE",
      spheres,
      panorama,
      fog,
      maps,
      layers,
      refraction,
      physical,
      fragment,
    ].join("\n"),
    standardMain: "void vw_main() { fragColor = standardColor(vPosition, surfaceNormal); }",
    varying: "in",
  },
};
/** In the bounds pass, this renames the user's `vw_main`, so that bounds.glsl can wrap it. */
const BOUNDS_PRELUDE = "#define VW_VERTEX\n#define vw_main vw_usersMain\nflat out float vw_extent;";

/**
 * Return one stage of a program, with all but the `#version` line. The kernel has already rewritten
 * the user's code, so that it can be appended to ours without clashes of names.
 */
export function shaderSource(
  stage: keyof typeof STAGES,
  variant: ShaderVariant,
  lightCapacity: number,
  userShader?: ShaderState,
): string {
  if (variant.boundsPass && stage === "fragment") {
    return [PRECISION, "flat in float vw_extent;", bounds].join("\n");
  }
  const { wrapper, standardMain, varying } = STAGES[stage];
  // A point that is drawn as a quad has no gl_PointCoord. vw_pointCoord works for either kind.
  const main = userShader?.[stage]?.replace(/\bgl_PointCoord\b/g, "vw_pointCoord") ?? standardMain;
  // A user's shader may make its alpha from anything, so it always keeps its lighting.
  const skipsLighting = !userShader && needsOnlyAlpha(variant);
  const { maps: usedMaps = {}, ...variantSwitches } = skipsLighting
    ? withoutLighting(variant)
    : variant;
  const switches = {
    ...variantSwitches,
    textured: Object.keys(usedMaps).length > 0,
    custom: userShader !== undefined, // VW_CUSTOM turns on what only users' shaders need.
    setsDepth: /\bgl_FragDepth\b/.test(main),
  };
  const macros = [
    `MAX_LIGHTS ${lightCapacity}`,
    `VW_LOG2_TEXTURE_WIDTH ${log2TextureWidth()}`,
    `VW_VARYING ${varying}`,
    ...Object.entries(switches)
      .filter(([, isOn]) => isOn)
      .map(([name]) => macroName(name)),
    ...ENUM_MACROS,
  ];

  const sections = macros.map((macro) => `#define ${macro}`);
  sections.push(PRECISION, generatedDefinitions, DECLARATIONS, studio, phong);
  if (stage === "fragment") sections.push(...mapDeclarations(usedMaps));
  sections.push(wrapper);
  if (variant.boundsPass) sections.push(BOUNDS_PRELUDE, main, bounds);
  else sections.push(main);
  return sections.join("\n");
}

/** Return the GLSL name of a map's sampler. Users' shaders know the colour texture as `map`. */
export function samplerName(map: string): string {
  return map === "color" ? "map" : `vw_${map}Map`;
}

/** Return the macro for a name in camel case, such as VW_PICK_PASS for `pickPass`. */
function macroName(name: string): string {
  return `VW_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
}

/** Define a macro that reads each map, which is white for one that is not used. */
function mapDeclarations(usedMaps: Readonly<Record<string, string>>): string[] {
  // A user's shader may read the colour texture's sampler even if there is no texture.
  const samplers = new Set(["color", ...Object.values(usedMaps)].map(samplerName));
  const macros = MAPS.flatMap((map, mapIndex) => {
    const macro = macroName(map);
    if (!usedMaps[map]) return [`#define ${macro}_TEXEL vec4(1.0)`];
    return [
      `#define ${macro}_MAP`,
      `#define ${macro}_TEXEL texture(${samplerName(usedMaps[map])}, vw_mapUv(${mapIndex}))`,
    ];
  });
  return [`uniform sampler2D ${[...samplers].join()};`, ...macros];
}

/** Return whether a variant belongs to a pass that writes no colour. */
function needsOnlyAlpha(variant: ShaderVariant): boolean {
  const { shadowPass, countPass, peelPass, pickPass, surfacePass } = variant;
  return Boolean(shadowPass || countPass || peelPass || pickPass || surfacePass);
}

/** Turn off all that does not affect alpha, which makes programs fewer and quicker to compile. */
function withoutLighting(variant: ShaderVariant): ShaderVariant {
  return {
    ...variant,
    alphaOnly: true,
    gouraud: false,
    physical: false,
    glass: false,
    tangents: false,
    extended: false,
    clearcoat: false,
    sheen: false,
    iridescence: false,
    anisotropy: false,
    refracts: false,
    dispersion: false,
    studio: false,
    shadows: false,
    fog: false,
    environment: false,
    onlyDistantLights: false,
    maps: Object.fromEntries(
      Object.entries(variant.maps ?? {}).filter(([map]) => map === "color" || map === "opacity"),
    ),
  };
}
