// Draws colour bars and legends over the picture, as render/passes/colorbars.py does. The kernel
// has measured their columns. Lengths are in CSS pixels.
import { COLORBAR_LAYOUT as LAYOUT } from "../generated/records";
import type { Colorbar, Vec4 } from "../protocol";
import { fittedWidth } from "../scene/lens";
import { setTextStyle } from "./captions";
import { TextWriter } from "./text-writer";

const ISOLINE_COLOR = "#111";

/** An image whose first row has a colormap's colours. It is missing until it has been decoded. */
type Palette = ImageBitmap | HTMLCanvasElement | null | undefined;

/** Where the bars' colormaps are found, such as a draw list. */
export interface Palettes {
  resource(row: number): { bitmap?: Palette } | undefined;
}

/** Return the width that some bars take in a picture that has space for all their text. */
export function fullWidth(bars: Colorbar[]): number {
  return sum(bars.map((bar) => bar.width));
}

/** Draw the bars side by side at the right of the picture, unless the picture is too small. */
export function drawColorbars(
  context: CanvasRenderingContext2D,
  bars: Colorbar[],
  palettes: Palettes,
  background: Vec4,
): void {
  const width = Math.round(context.canvas.width / devicePixelRatio);
  const height = Math.round(context.canvas.height / devicePixelRatio);
  const room = fittedWidth(fullWidth(bars), width, height);
  if (!room) return;
  const { widths, zoom } = fitColumns(bars, room);

  context.save();
  context.scale(devicePixelRatio * zoom, devicePixelRatio * zoom);
  setTextStyle(context, LAYOUT.font, background);
  context.imageSmoothingEnabled = false;
  const pictureHeight = Math.round(height / zoom);
  let left = (width - room) / zoom;
  bars.forEach((bar, i) => {
    const right = left + widths[i] - LAYOUT.margin;
    const palette = palettes.resource(bar.colormap)?.bitmap;
    if (bar.is_legend) drawLegend(context, bar, palette, Math.round(left), right, pictureHeight);
    else drawStrip(context, bar, palette, Math.round(right), pictureHeight);
    left += widths[i];
  });
  context.restore();
}

/** Return the columns' widths, and the factor that shrinks them if narrowing is not enough. */
function fitColumns(bars: Colorbar[], room: number): { widths: number[]; zoom: number } {
  const excess = fullWidth(bars) - room;
  const slack = sum(bars.map((bar) => bar.width - bar.min_width));
  const squeeze = slack ? Math.min(excess / slack, 1) : 0;
  const widths = bars.map((bar) => bar.width - squeeze * (bar.width - bar.min_width));
  return { widths, zoom: excess > slack ? room / sum(widths) : 1 };
}

/** Draw a strip of colours with its title, its isolines, and its ticks to the left. */
function drawStrip(
  context: CanvasRenderingContext2D,
  bar: Colorbar,
  palette: Palette,
  columnRight: number,
  pictureHeight: number,
): void {
  const { margin, tick, line: lineHeight, width } = LAYOUT;
  const isBeside = bar.is_title_beside;
  const height = Math.min(LAYOUT.tallest, pictureHeight - 8 * margin);
  const top = Math.floor((pictureHeight - height) / 2) + (isBeside ? 0 : margin);
  const right = columnRight - (isBeside ? bar.title_lines.length * lineHeight : 0);
  const writer = new TextWriter(context, LAYOUT.font, bar.formulas);
  bar.title_lines.forEach((line, i) => {
    if (isBeside) {
      const x = right + tick + (i + 0.5) * lineHeight + 1;
      writer.writeUpwards(line, x, top + height / 2, pictureHeight - margin);
    } else {
      writer.write(line, right, top - margin - tick, "right");
    }
  });

  const rowOf = (fraction: number) => top + Math.round((1 - fraction) * (height - 1));
  const left = right - width;
  let lastLabelled = Infinity;
  for (const [fraction, label] of bar.ticks) {
    const y = rowOf(fraction);
    // On a short strip the labels would overlap.
    if (Math.abs(fraction - lastLabelled) * height >= LAYOUT.font) {
      writer.write(label, left - LAYOUT.gap, y + 1, "right");
      lastLabelled = fraction;
    }
    context.fillRect(left - tick, y, tick, 1);
  }

  drawFrame(context, left, top, width, height);
  for (const fraction of bar.isolines) context.fillRect(right, rowOf(fraction), tick - 1, 1);
  context.save();
  if (palette) {
    context.save();
    context.transform(0, -1, 1, 0, left, top + height); // The colormap's row runs upwards.
    context.drawImage(palette, 0, 0, palette.width, 1, 0, 0, height, width);
    context.restore();
  }
  context.fillStyle = ISOLINE_COLOR;
  for (const fraction of bar.isolines) context.fillRect(left, rowOf(fraction), width, 1);
  context.restore();
}

/** Draw a title, and under it a swatch and a name for each category that there is space for. */
function drawLegend(
  context: CanvasRenderingContext2D,
  { ticks, title_lines: titleLines, formulas }: Colorbar,
  palette: Palette,
  left: number,
  right: number,
  pictureHeight: number,
): void {
  const { margin, tick, line: lineHeight, row, width, gap } = LAYOUT;
  const titleHeight = titleLines.length * lineHeight + tick;
  const maxRows = Math.max(Math.floor((pictureHeight - 4 * margin - titleHeight) / row), 2);
  const shown = ticks.length <= maxRows ? ticks : ticks.slice(0, maxRows - 1);
  const top = Math.floor((pictureHeight - titleHeight - Math.min(ticks.length, maxRows) * row) / 2);
  const maxWidth = right - left + tick; // Text may reach a little into the margin.
  const writer = new TextWriter(context, LAYOUT.font, formulas);
  titleLines.forEach((line, i) => {
    const y = top + (i + 0.5) * lineHeight + 1;
    writer.write(line, left, y, "left", maxWidth);
  });

  let y = top + titleHeight + Math.floor(row / 2);
  for (const [fraction, name] of shown) {
    const swatch = [left + 1, y - width / 2, width, width] as const;
    drawFrame(context, ...swatch);
    if (palette) {
      const texel = Math.min(Math.floor(fraction * palette.width), palette.width - 1);
      context.drawImage(palette, texel, 0, 1, 1, ...swatch);
    }
    writer.write(name, left + width + gap, y + 1, "left", maxWidth - width - gap);
    y += row;
  }
  const hiddenCount = ticks.length - shown.length;
  if (hiddenCount) writer.write(`+${hiddenCount} more`, left, y + 1, "left");
}

/** Draw a line around a rectangle, in the colour of the text. */
function drawFrame(
  context: CanvasRenderingContext2D,
  left: number,
  top: number,
  width: number,
  height: number,
): void {
  for (const y of [top - 1, top + height]) context.fillRect(left - 1, y, width + 2, 1);
  for (const x of [left - 1, left + width]) context.fillRect(x, top, 1, height);
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
