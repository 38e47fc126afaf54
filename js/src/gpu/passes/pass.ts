// What the passes over a scene have in common. Each turns shapes into draw calls.
import { OPAQUE } from "../../generated/records";
import type { DrawList } from "../../scene/draw-list";
import type { Shape } from "../../scene/shapes";
import type { Resource } from "../../scene/store";
import { KINDS, type Kind, type Surface } from "../../scene/styles";
import { copiesInAnInstance, paintOf } from "../copies";
import type { Variant } from "../source";

/** What shapes must have in common to be drawn together. */
export interface Program {
  key: string;
  kind: Kind;
  variant: Variant;
  shader: number;
  /** Of lines or points, in CSS pixels. */
  width: number;
  picture?: Resource;
  /** clampU, clampV and nearest. */
  sampling: boolean[];
}

/** Instances of one surface, or one each of several merged ones. */
export interface Call {
  program: Program;
  surfaces: Surface[];
  /** Names the surfaces and their kind. */
  key: string;
  /** Each shape, with flags for which of its sides to draw. */
  slots: [Shape, number][];
}

export interface Pass {
  /** Sort the shapes, whenever they or their materials change. */
  plan(drawList: DrawList): void;
  /** For one frame. */
  calls(): Call[];
}

export function keyOf({ kind }: Program, surfaces: Surface[]): string {
  return `${kind} ${surfaces.map(({ id }) => id)}`;
}

/** Copies take a call for each slot, whose instances are runs of them. */
export function callOfCopies(shape: Shape, program: Program, side = 0): Call {
  const surfaces = Array<Surface>(copiesInAnInstance(shape)).fill(shape.surface);
  const key = `${keyOf(program, [shape.surface])} times ${surfaces.length}`;
  return { program, surfaces, key, slots: [[shape, side]] };
}

/** The programs that draw a shape's opaque fragments, or else its blended ones. */
export function programsOf(shape: Shape, drawList: DrawList, blended: boolean): Program[] {
  const { surface, row } = shape;
  const material = drawList.materials.get(row.material);
  const found =
    shape.coloring?.colormap ?? (surface.attributes.uv && drawList.resource(material.texture));
  const picture = found?.bitmap ? found : undefined;
  // Where alpha varies, the opaque fragments are drawn first and the rest are blended.
  const colored = (paintOf(shape) === 1 && shape.layout) || surface;
  const varies = colored.translucent || picture?.translucent === true || row.shader >= 0;
  if (!varies && blended === material.opacity >= OPAQUE) return [];
  const own = [material.clampU, material.clampV, material.nearest];
  const sampling = picture ? own.map((flag) => flag || shape.coloring !== undefined) : [];
  return KINDS.filter((kind) => surface.indices[kind].length).map((kind) => {
    const width = { triangles: 0, lines: row.lineWidth, points: row.pointSize }[kind];
    const variant = {
      points: kind === "points",
      round: kind === "points" || width > 1,
      copies: shape.layout !== undefined,
      triangles: kind === "triangles",
      gouraud: row.shading === "gouraud" && row.shader < 0,
      textured: picture !== undefined,
      discards: varies || blended || row.cullBackFaces,
      clipped: drawList.clipped,
      blended,
    };
    const key = `${kind} ${Object.values(variant)} ${row.shader} ${picture?.id} ${sampling} ${width}`;
    return { key, kind, variant, shader: row.shader, width, picture, sampling };
  });
}
