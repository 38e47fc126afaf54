// Chooses the programs that draw an item in each pass, by the decisions that the draw list stores.
import { MAP_COLUMNS, MAPS, type MaterialRow, type TextureRow } from "../generated/records";
import type { DrawItem } from "../scene/draw-items";
import type { DrawList } from "../scene/draw-list";
import { PRIMITIVES, type Primitive } from "../scene/mesh-data";
import type { Resource } from "../scene/store";
import type { Variant } from "./shader-source";

/** A decoded image, with its sampler settings and its coordinate transform. */
export interface BoundTexture extends Omit<TextureRow, "image" | "hasAlpha"> {
  image: Resource;
  key: string;
}

/** What items must have in common to be drawn together. */
export interface Program {
  /** A cache key, which is equal for programs that can share a draw call. */
  key: string;
  primitive: Primitive;
  variant: Variant;
  /** The row of the user's shader, or -1. */
  shader: number;
  /** The width of lines or points, in CSS pixels. */
  width: number;
  /** The texture for each of the MAPS, where there is one. */
  maps: (BoundTexture | undefined)[];
}

/** The passes that draw items. The pick pass has only those that may have holes. */
export type PassName = "shadow" | "opaque" | "blend" | "pick";

const COLORMAP_SAMPLING: Omit<BoundTexture, "image" | "key"> = {
  wrapU: "clamp",
  wrapV: "clamp",
  nearest: true,
  coordinates: "uvs",
  toU: [1, 0, 0],
  toV: [0, 1, 0],
};
const SHADOW_PRIMITIVES = ["triangles"] as const;

/** Return a program for each kind of primitive that an item draws in a pass. There may be none. */
export function programsFor(item: DrawItem, drawList: DrawList, pass: PassName): Program[] {
  const { meshData, shape } = item;
  const material = drawList.materials.get(shape.material);
  const { alphaSource, isGouraud, mayCastShadow } = item.side;
  // Between two samples of an animation a decision may be a fraction. The item is then drawn in
  // each pass that it might belong to, and the test of each fragment's alpha decides.
  const isOpaque = material.isOpaque[alphaSource];
  const blocksLight = material.blocksLight[alphaSource];
  const isUndecided = isFraction(isOpaque) || isFraction(blocksLight);
  const needsAlphaTest = material.needsAlphaTest[alphaSource] > 0 || isUndecided;
  const isInPass = {
    shadow: mayCastShadow && blocksLight > 0,
    opaque: isOpaque > 0,
    blend: material.isBlended[alphaSource] > 0 || isUndecided,
    pick: needsAlphaTest,
  };
  if (!isInPass[pass]) return [];

  const maps = boundTextures(item, material, drawList);
  const primitives = pass === "shadow" ? SHADOW_PRIMITIVES : PRIMITIVES;
  return primitives
    .filter((primitive) => meshData.indices[primitive].length > 0)
    .map((primitive) => {
      const width = { triangles: 0, lines: shape.lineWidth, points: shape.pointSize }[primitive];
      const variant: Variant = {
        triangles: primitive === "triangles",
        points: primitive === "points",
        round: primitive === "points" || width > 1,
        copies: item.instances !== undefined,
        physical: material.physical,
        glass: material.transmission > 0,
        gouraud: isGouraud,
        discards: needsAlphaTest || pass === "blend" || item.culledSide !== "none",
        blendPass: pass === "blend",
        shadowPass: pass === "shadow",
        pickPass: pass === "pick",
        maps: MAPS.filter((_, slot) => maps[slot]),
      };
      const mapKeys = maps.map((map) => map?.key);
      const key = `${primitive} ${Object.values(variant)} ${shape.shader} ${mapKeys} ${width}`;
      return { key, primitive, variant, shader: shape.shader, width, maps };
    });
}

/** Return the textures that an item uses. A colour map for scalars replaces all of its material's. */
function boundTextures(item: DrawItem, material: MaterialRow, drawList: DrawList): Program["maps"] {
  if (item.coloring) {
    const image = item.coloring.colormap;
    return image?.bitmap ? [{ ...COLORMAP_SAMPLING, image, key: `scalars ${image.id}` }] : [];
  }
  return MAP_COLUMNS.map((column, slot) => {
    const isInUse = (item.side.mapBits >> slot) & 1;
    if (!isInUse) return undefined;
    const texture = drawList.textures.get(material[column]);
    const image = drawList.resource(texture.image);
    return image?.bitmap ? { ...texture, image, key: `${material[column]}` } : undefined;
  });
}

function isFraction(decision: number): boolean {
  return decision > 0 && decision < 1;
}
