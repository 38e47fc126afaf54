// A slot is one draw item's record in a float texture. Shaders fetch an item's matrix and material
// from it, so one draw call can draw many items. `vw_slotTexel` in common.glsl reads a slot.

import { MATERIAL } from "../generated/records";
import { AFFINE_FLOATS, writeAffine } from "../scene/affine";
import type { DrawItem } from "../scene/draw-items";
import type { DrawList } from "../scene/draw-list";
import { CopyColor, copyColorOf } from "./instancing";

/** A slot has three texels for its matrix, and one for its other properties. */
export const SLOT_FLOATS = 16;
/** The bits of a slot's flags. GLSL has each as VW_NAME. */
export const SlotFlag = {
  CULL_BACK: 1,
  CULL_FRONT: 2,
  MIRRORED: 4,
  VERTEX_COLORS: 8,
  SCALARS: 16,
  UNCOLORED: 32,
  LINES_ON_CUT: 64,
};

/**
 * Write a slot for each item. It has three rows of the model-view matrix, and then the material's
 * row, the flags, the placement's index, and 1 / the matrix's scale, which is 0 for a hidden item.
 */
export function writeSlots(floats: Float32Array, items: DrawItem[], drawList: DrawList): void {
  items.forEach((item, slot) => {
    const start = slot * SLOT_FLOATS;
    writeAffine(item.modelView, floats, start);
    const scale = largestLinearElement(floats, start);
    const propertyStart = start + AFFINE_FLOATS;
    floats[propertyStart] = item.shape.material;
    floats[propertyStart + 1] = flagsOf(item, drawList);
    floats[propertyStart + 2] = item.placement.index;
    floats[propertyStart + 3] = item.placement.visible && scale > 0 ? 1 / scale : 0;
  });
}

/**
 * Return the largest magnitude in the 3 × 3 part of the matrix that `writeAffine` put at `start`.
 */
function largestLinearElement(floats: Float32Array, start: number): number {
  let largest = 0;
  for (let rowStart = start; rowStart < start + AFFINE_FLOATS; rowStart += 4) {
    for (let i = 0; i < 3; i++) largest = Math.max(largest, Math.abs(floats[rowStart + i]));
  }
  return largest;
}

function flagsOf(item: DrawItem, { materials }: DrawList): number {
  const { culledSide, coloring, modelView, meshData } = item;
  const usesMeshColors = meshData.attributes.color !== undefined && culledSide !== "front";
  let flags = 0;
  if (culledSide === "back") flags |= SlotFlag.CULL_BACK;
  if (culledSide === "front") flags |= SlotFlag.CULL_FRONT;
  if (modelView.determinant() < 0) flags |= SlotFlag.MIRRORED;
  if (usesMeshColors || copyColorOf(item) !== CopyColor.NONE) flags |= SlotFlag.VERTEX_COLORS;
  if (item.isEdges && item.cut) flags |= SlotFlag.LINES_ON_CUT;
  if (coloring) flags |= SlotFlag.SCALARS;
  const materialStart = item.shape.material * MATERIAL.width;
  if (materials.numbers[materialStart + MATERIAL.at.isUncolored] > 0) flags |= SlotFlag.UNCOLORED;
  return flags;
}
