import { Vector4 } from "three";
import type { Settings } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import type { Lens } from "../scene/lens";

/** Draw the box of the selected node over the picture, so that it shows through others. */
export function drawOutline(
  target: CanvasRenderingContext2D,
  outline: Settings["outline"],
  drawList: DrawList,
  lens: Lens,
): void {
  const placement = outline && drawList.placements[outline.placement];
  if (!placement?.visible || !outline) return;
  const toClip = lens.projection.clone().multiply(lens.view.clone().multiply(placement.world));
  const [left, top, width, height] = lens.viewport;
  const corners = Array.from({ length: 8 }, (_, bits) => {
    const [x, y, z] = [0, 1, 2].map((axis) => outline.box[(bits >> axis) & 1][axis]);
    return new Vector4(x, y, z, 1).applyMatrix4(toClip);
  });
  const pixel = ({ x, y, w }: Vector4) =>
    [left + ((1 + x / w) * width) / 2, top + ((1 - y / w) * height) / 2] as const;
  target.beginPath();
  corners.forEach((from, bits) => {
    for (const to of [1, 2, 4].map((axis) => corners[bits | axis])) {
      if (from === to || from.w <= 0 || to.w <= 0) continue;
      target.moveTo(...pixel(from));
      target.lineTo(...pixel(to));
    }
  });
  target.strokeStyle = "#ffb020";
  target.lineWidth = 2 * devicePixelRatio;
  target.stroke();
}
