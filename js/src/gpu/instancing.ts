// A copy is one instance of an instanced shape. One WebGL instance may draw several copies.
// Packs the copies of a mesh into a texture, for `vw_placeCopy` in vertex.glsl to read.
import { AFFINE_FLOATS } from "../scene/affine";
import { type Coloring, colormapCoordinates } from "../scene/coloring";
import type { DrawItem } from "../scene/draw-items";
import type { Instances } from "../scene/instances";
import { FloatTexture } from "./float-texture";

/** Copies are merged up to this many vertices. With no GPU, an instance costs a whole draw call. */
const VERTICES_PER_INSTANCE = 4096;
/** Fewer items that share a mesh get a WebGL instance each. */
const MIN_REPEATED_ITEMS = 64;
/** A copy has three texels for its matrix, and one for its colour. */
const COPY_FLOATS = 16;

/** What the last texel of a copy holds. GLSL has each as VW_COPY_COLOR_NAME. */
export const CopyColor = { NONE: 0, RGBA: 1, COLORMAP_UV: 2 };

/** Return how many times an item's mesh is repeated in each WebGL instance, in a call of items. */
export function repeatsPerInstance({ meshData, instances }: DrawItem, itemCount: number): number {
  const capacity = Math.max(Math.floor(VERTICES_PER_INSTANCE / meshData.vertexCount), 1);
  if (instances) return Math.min(capacity, instances.count);
  // The number is fixed, so that adding an item uploads nothing.
  return itemCount >= MIN_REPEATED_ITEMS ? Math.min(capacity, MIN_REPEATED_ITEMS) : 1;
}

/** Return the `CopyColor` with which an item's copies are drawn. */
export function copyColorOf({ instances, coloring, isEdges, culledSide }: DrawItem): number {
  if (coloring) return coloring.per === "copy" ? CopyColor.COLORMAP_UV : CopyColor.NONE;
  const isFront = !isEdges && culledSide !== "front";
  return instances?.colors && isFront ? CopyColor.RGBA : CopyColor.NONE;
}

/** Return a texture with each copy's matrix, and its colour or its place in the colormap. */
export function packCopies(
  { matrices, colors, count }: Instances,
  coloring: Coloring | undefined,
): FloatTexture {
  const texture = new FloatTexture();
  const floats = texture.allocate(COPY_FLOATS * count);
  const uvs =
    coloring?.per === "copy"
      ? colormapCoordinates(coloring, count, (copy) => coloring.values[copy])
      : undefined;
  for (let copy = 0; copy < count; copy++) {
    const start = COPY_FLOATS * copy;
    for (let i = 0; i < AFFINE_FLOATS; i++) floats[start + i] = matrices[AFFINE_FLOATS * copy + i];
    const colorStart = start + AFFINE_FLOATS;
    if (uvs) {
      for (let i = 0; i < 2; i++) floats[colorStart + i] = uvs[2 * copy + i];
    } else {
      for (let i = 0; i < 4; i++) floats[colorStart + i] = colors?.[4 * copy + i] ?? 1;
    }
  }
  return texture;
}
