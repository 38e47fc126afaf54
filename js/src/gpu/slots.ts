// Each drawn shape has a slot in a texture that the shaders read, so that instancing and merging
// need no attributes of their own. `vw_slotTexel` in common.glsl is the other side.
import type { Shape } from "../scene/shapes";
import { paintOf } from "./copies";

export const SLOT_WIDTH = 16;
/** GLSL has each as VW_NAME. */
export const SlotFlag = { NO_BACK: 1, NO_FRONT: 2, MIRRORED: 4, COLORED: 8, PAINTED: 16 };

/** Three rows of the matrix; then the material's row, flags, the placement, and 1 / size. */
export function writeSlots(data: Float32Array, shapes: Shape[]): void {
  shapes.forEach((shape, slot) => {
    const at = slot * SLOT_WIDTH;
    const m = shape.modelView.elements;
    let size = 0;
    for (let i = 0; i < 12; i++) {
      data[at + i] = m[(i % 4) * 4 + (i >> 2)];
      if (i % 4 < 3) size = Math.max(size, Math.abs(data[at + i]));
    }
    data[at + 12] = shape.row.material;
    data[at + 13] =
      [SlotFlag.NO_BACK, 0, SlotFlag.NO_FRONT][shape.hiddenSide + 1] |
      (shape.coloring ? SlotFlag.PAINTED : 0) |
      (shape.modelView.determinant() < 0 ? SlotFlag.MIRRORED : 0) |
      ((shape.surface.attributes.color && shape.hiddenSide <= 0) || paintOf(shape)
        ? SlotFlag.COLORED
        : 0);
    data[at + 14] = shape.placement.index;
    data[at + 15] = shape.placement.visible && size ? 1 / size : 0;
  });
}
