import { Vector4 } from "three";
import type { Settings } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import type { Lens } from "../scene/lens";

const OUTLINE_COLOR = "#ffb020";
const OUTLINE_WIDTH = 2; // CSS pixels
/** A corner's index has a bit for each axis, which is set on the box's upper side. */
const AXIS_BITS = [1, 2, 4];

/** Draw the box of the selected node over the picture, so that it shows through other shapes. */
export function drawOutline(
  context: CanvasRenderingContext2D,
  outline: Settings["outline"],
  drawList: DrawList,
  lens: Lens,
): void {
  if (!outline) return;
  const placement = drawList.placements[outline.placement];
  if (!placement?.visible) return;
  const toClip = lens.projection.clone().multiply(lens.view.clone().multiply(placement.world));
  const [low, high] = outline.box;
  const corners = Array.from({ length: 8 }, (_, index) => {
    const [x, y, z] = AXIS_BITS.map((bit, axis) => (index & bit ? high[axis] : low[axis]));
    return new Vector4(x, y, z, 1).applyMatrix4(toClip);
  });

  const [left, top, width, height] = lens.viewport;
  const toPixel = ({ x, y, w }: Vector4) =>
    [left + ((1 + x / w) * width) / 2, top + ((1 - y / w) * height) / 2] as const;
  context.beginPath();
  corners.forEach((start, index) => {
    for (const bit of AXIS_BITS) {
      if (index & bit) continue;
      const end = corners[index | bit];
      const isBehindEye = start.w <= 0 || end.w <= 0;
      if (isBehindEye) continue;
      context.moveTo(...toPixel(start));
      context.lineTo(...toPixel(end));
    }
  });
  context.strokeStyle = OUTLINE_COLOR;
  context.lineWidth = OUTLINE_WIDTH * devicePixelRatio;
  context.stroke();
}
