// Lines that are drawn over the picture, so that they show through the shapes.
import { Vector3 } from "three";
import type { Settings } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import { type Lens, lineToCanvas } from "../scene/lens";
import { copyBytes } from "../scene/tables";

const OUTLINE_COLOR = "#ffb020";
const MARK_COLOR = "#ff2d55";
const LINE_WIDTH = 2; // CSS pixels
/** A corner's index has a bit for each axis, which is set on the box's upper side. */
const AXIS_BITS = [1, 2, 4];

/** Draw the box of the selected node. */
export function drawOutline(
  context: CanvasRenderingContext2D,
  outline: Settings["outline"],
  drawList: DrawList,
  lens: Lens,
): void {
  if (!outline) return;
  const placement = drawList.placements[outline.placement];
  if (!placement?.visible) return;
  const [low, high] = outline.box;
  const corners = Array.from({ length: 8 }, (_, index) => {
    const [x, y, z] = AXIS_BITS.map((bit, axis) => (index & bit ? high[axis] : low[axis]));
    return new Vector3(x, y, z).applyMatrix4(placement.world);
  });
  const ends = corners.flatMap((start, index) =>
    AXIS_BITS.flatMap((bit) => (index & bit ? [] : [start, corners[index | bit]])),
  );
  drawLines(context, ends, lens, OUTLINE_COLOR);
}

/** Draw the lines that the kernel has marked, which are an Explorer's open edges. */
export function drawMarks(
  context: CanvasRenderingContext2D,
  marks: DataView | undefined,
  lens: Lens,
): void {
  if (!marks?.byteLength) return;
  const coordinates = new Float64Array(copyBytes(marks));
  const ends = Array.from({ length: coordinates.length / 3 }, (_, i) =>
    new Vector3().fromArray(coordinates, 3 * i),
  );
  drawLines(context, ends, lens, MARK_COLOR);
}

/** Draw a line between each two of some points of the world. */
function drawLines(context: CanvasRenderingContext2D, ends: Vector3[], lens: Lens, color: string) {
  const inEyeSpace = ends.map((point) => point.clone().applyMatrix4(lens.view));
  context.beginPath();
  for (let i = 0; i < ends.length; i += 2) {
    const [start, end] = lineToCanvas(lens, inEyeSpace[i], inEyeSpace[i + 1]);
    if (!start) continue;
    context.moveTo(start.x, start.y);
    context.lineTo(end.x, end.y);
  }
  context.strokeStyle = color;
  context.lineWidth = LINE_WIDTH * devicePixelRatio;
  context.stroke();
}
