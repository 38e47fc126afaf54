// The programs that draw a shape in each pass, by the decisions that the draw list stores.
import { MAP_COLUMNS, MAPS, type MaterialRow, type TextureRow } from "../generated/records";
import type { DrawList } from "../scene/draw-list";
import type { Shape } from "../scene/shapes";
import type { Resource } from "../scene/store";
import { KINDS, type Kind } from "../scene/styles";
import type { Variant } from "./source";

export type Worn = Omit<TextureRow, "image" | "hasAlpha"> & { image: Resource; key: string };

/** What shapes must have in common to be drawn together. */
export interface Program {
  key: string;
  kind: Kind;
  variant: Variant;
  shader: number;
  /** Of lines or points, in CSS pixels. */
  width: number;
  /** By their places among the MAPS. */
  maps: (Worn | undefined)[];
}

const OF_SCALARS = {
  ...({ wrapU: "clamp", wrapV: "clamp", nearest: true, coordinates: "uvs" } as const),
  toU: [1, 0, 0],
  toV: [0, 1, 0],
};

function mapsOf(shape: Shape, material: MaterialRow, drawList: DrawList): Program["maps"] {
  if (shape.coloring) {
    const image = shape.coloring.colormap;
    return image?.bitmap ? [{ ...OF_SCALARS, image, key: `scalars ${image.id}` }] : [];
  }
  return MAP_COLUMNS.map((column, slot) => {
    const isInUse = (shape.side.maps >> slot) & 1;
    if (!isInUse) return undefined;
    const texture = drawList.textures.get(material[column]);
    const image = drawList.resource(texture.image);
    return image?.bitmap ? { ...texture, image, key: `${material[column]}` } : undefined;
  });
}

/**
 * The programs that draw a shape's opaque fragments, its blended ones, or its shadow; or that probe
 * it for holes, if it may have any.
 */
export function programsOf(
  shape: Shape,
  drawList: DrawList,
  pass: "opaque" | "blended" | "casting" | "probing",
): Program[] {
  const { surface, row } = shape;
  const material = drawList.materials.get(row.material);
  const { physical, transmission } = material;
  const { alphaSource, needsPixelLighting } = shape.side;
  // Between two samples of an animation a decision may be a fraction. The shape is then drawn in
  // each pass that it might belong to, and the test of each fragment's alpha decides.
  const opaque = material.isOpaque[alphaSource];
  const blocksLight = material.blocksLight[alphaSource];
  const isChanging = [opaque, blocksLight].some((decision) => decision > 0 && decision < 1);
  const needsAlphaTest = material.needsAlphaTest[alphaSource] > 0 || isChanging;
  const isIn = {
    opaque: opaque > 0,
    blended: material.isBlended[alphaSource] > 0 || isChanging,
    casting: row.castsShadow && blocksLight > 0 && shape.hiddenSide <= 0,
    probing: needsAlphaTest,
  };
  if (!isIn[pass]) return [];
  const maps = mapsOf(shape, material, drawList);
  const kinds = pass === "casting" ? KINDS.slice(0, 1) : KINDS;
  return kinds
    .filter((kind) => surface.indices[kind].length)
    .map((kind) => {
      const width = { triangles: 0, lines: row.lineWidth, points: row.pointSize }[kind];
      const variant: Variant = {
        triangles: kind === "triangles",
        points: kind === "points",
        round: kind === "points" || width > 1,
        copies: shape.layout !== undefined,
        physical,
        glass: transmission > 0,
        gouraud: row.shading === "gouraud" && !needsPixelLighting,
        discards: needsAlphaTest || pass === "blended" || shape.hiddenSide !== 0,
        blended: pass === "blended",
        casting: pass === "casting",
        probing: pass === "probing",
        maps: MAPS.filter((_, slot) => maps[slot]),
      };
      const key = `${kind} ${Object.values(variant)} ${row.shader} ${maps.map((map) => map?.key)} ${width}`;
      return { key, kind, variant, shader: row.shader, width, maps };
    });
}
