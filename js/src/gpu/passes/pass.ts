// What the passes over a scene have in common. Each turns shapes into draw calls.
import { OPAQUE } from "../../generated/records";
import type { DrawList, Shape } from "../../scene/draw-list";
import type { Resource } from "../../scene/store";
import { KINDS, type Kind, type Surface } from "../../scene/styles";
import type { Variant } from "../source";

/** What shapes must have in common to be drawn together. */
export interface Program {
  key: string;
  kind: Kind;
  variant: Variant;
  shader: number;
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

/** The programs that draw a shape's opaque fragments, or else its blended ones. */
export function programsOf(shape: Shape, drawList: DrawList, blended: boolean): Program[] {
  const { surface, row } = shape;
  const material = drawList.materials.get(row.material);
  const found = shape.colormap ?? (surface.attributes.uv && drawList.resource(material.texture));
  const picture = found?.bitmap ? found : undefined;
  // Where alpha varies, the opaque fragments are drawn first and the rest are blended.
  const varies = surface.translucent || picture?.translucent === true || row.shader >= 0;
  if (!varies && blended === material.opacity >= OPAQUE) return [];
  const own = [material.clampU, material.clampV, material.nearest];
  const sampling = picture ? own.map((flag) => flag || shape.colormap !== undefined) : [];
  return KINDS.filter((kind) => surface.indices[kind].length).map((kind) => {
    const variant = {
      triangles: kind === "triangles",
      gouraud: row.shading === "gouraud" && row.shader < 0,
      textured: picture !== undefined,
      discards: varies || blended || row.cullBackFaces,
      clipped: drawList.clipped,
      blended,
    };
    const key = `${kind} ${Object.values(variant)} ${row.shader} ${picture?.id} ${sampling}`;
    return { key, kind, variant, shader: row.shader, picture, sampling };
  });
}
