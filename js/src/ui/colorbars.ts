// Draws colour bars over the picture, as render/passes/colorbars.py does. Lengths are in CSS
// pixels.
import { COLORBAR_LAYOUT as LAYOUT } from "../generated/records";
import type { Colorbar, Vec4 } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import { drawOutlinedText, setTextStyle } from "./captions";

const TICK_LENGTH = 4;
/** The gap between a bar and the end of a tick's label. */
const LABEL_GAP = 7;
/** How far above the margin over a bar its title is. */
const TITLE_RISE = 4;

/** Draw the bars side by side at the right of the picture, unless the picture is too small. */
export function drawColorbars(
  context: CanvasRenderingContext2D,
  bars: Colorbar[],
  drawList: DrawList,
  background: Vec4,
): void {
  const width = Math.round(context.canvas.width / devicePixelRatio);
  const height = Math.round(context.canvas.height / devicePixelRatio);
  const isTooSmall = Math.min(width, height) < LAYOUT.smallest;
  if (isTooSmall) return;
  const { margin } = LAYOUT;
  const barHeight = Math.min(LAYOUT.tallest, height - 8 * margin);
  const top = Math.floor((height - barHeight) / 2) + margin;

  context.save();
  context.scale(devicePixelRatio, devicePixelRatio);
  setTextStyle(context, LAYOUT.font, background);
  context.textAlign = "right";
  context.imageSmoothingEnabled = false;
  let right = width - margin;
  for (let i = bars.length - 1; i >= 0; i--) {
    const { title, ticks, colormap } = bars[i];
    // Only the leftmost bar has room for a title of any length.
    const shownTitle = i === 0 ? title : ellipsize(context, title, LAYOUT.column - margin);
    drawOutlinedText(context, shownTitle, right, top - margin - TITLE_RISE);
    const left = right - LAYOUT.width;
    for (const [fraction, label] of ticks) {
      const y = top + Math.round((1 - fraction) * (barHeight - 1));
      drawOutlinedText(context, label, left - LABEL_GAP, y + 1);
      context.fillRect(left - TICK_LENGTH, y, TICK_LENGTH, 1);
    }
    drawBar(context, drawList.resource(colormap)?.bitmap, left, top, barHeight);

    const labelWidth = Math.max(...ticks.map(([, label]) => context.measureText(label).width));
    right -= Math.max(LAYOUT.column, Math.round(labelWidth) + 3 * margin);
  }
  context.restore();
}

/** Draw a border, and within it the first row of a colormap, turned to run upwards. */
function drawBar(
  context: CanvasRenderingContext2D,
  colormap: ImageBitmap | null | undefined,
  left: number,
  top: number,
  height: number,
): void {
  context.fillRect(left - 1, top - 1, LAYOUT.width + 2, height + 2);
  if (!colormap) return;
  context.save();
  context.transform(0, -1, 1, 0, left, top + height);
  context.drawImage(colormap, 0, 0, colormap.width, 1, 0, 0, height, LAYOUT.width);
  context.restore();
}

/** Return a text cut short with "…", if that is needed to fit it in a width. */
function ellipsize(context: CanvasRenderingContext2D, text: string, maxWidth: number): string {
  let shortened = text;
  while (context.measureText(shortened).width > maxWidth) shortened = `${shortened.slice(0, -2)}…`;
  return shortened;
}
