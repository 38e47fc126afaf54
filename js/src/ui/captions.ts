// Draws captions over the picture, as render/passes/captions.py does.
import { Vector4 } from "three";
import { CAPTION_LAYOUT } from "../generated/records";
import type { Vec4 } from "../protocol";
import type { Caption, Formula, Line } from "../scene/caption";
import type { DrawList } from "../scene/draw-list";
import type { Lens } from "../scene/lens";

const FONT_FAMILY = '"DejaVu Sans", Verdana, sans-serif';
const SHARE_BEFORE_ANCHOR = { left: 0, center: 0.5, right: 1 };

/** One line of a caption, with its place, width and font size in CSS pixels. */
interface PlacedLine {
  line: Line;
  left: number;
  centerY: number;
  width: number;
  size: number;
}

interface PlacedCaption {
  caption: Caption;
  lines: PlacedLine[];
}

/**
 * Draw the captions of the visible nodes. One is left out if its anchor point is off the screen or
 * cut away by a clip plane. There is no occlusion test, so captions show through surfaces.
 * `captionRows` has a list of captions for each node that has any.
 */
export function drawCaptions(
  context: CanvasRenderingContext2D,
  captionRows: Caption[][],
  drawList: DrawList,
  lens: Lens,
  background: Vec4,
): void {
  const [left, top, width, height] = lens.viewport.map((pixels) => pixels / devicePixelRatio);
  context.save();
  context.scale(devicePixelRatio, devicePixelRatio);
  const placed: PlacedCaption[] = [];
  for (const { visible, node, world } of drawList.captioned) {
    if (!visible) continue;
    const rowIndex = drawList.nodes.get(node).captions;
    for (const caption of captionRows[rowIndex]) {
      const anchor = new Vector4(...caption.position, 1)
        .applyMatrix4(world)
        .applyMatrix4(lens.view);
      const { x, y, w } = anchor.clone().applyMatrix4(lens.projection);
      const isOffScreen = Math.max(Math.abs(x), Math.abs(y)) >= w;
      if (isOffScreen || lens.clipPlanes.some((plane) => plane.dot(anchor) < 0)) continue;
      const screenX = left + ((1 + x / w) * width) / 2;
      const screenY = top + ((1 - y / w) * height) / 2;
      placed.push({ caption, lines: layOutLines(context, caption, screenX, screenY) });
    }
  }
  for (const { caption, lines } of withoutCrowded(placed)) {
    setTextStyle(context, caption.size, background, caption.color);
    for (const { line, left, centerY, size } of lines) drawLine(context, line, left, centerY, size);
  }
  context.restore();
}

/**
 * Set the font, and an outline in the background colour. With no `color`, the text is near-black or
 * near-white, whichever stands out from the background. On a transparent background it follows
 * the page's theme, and has no outline.
 */
export function setTextStyle(
  context: CanvasRenderingContext2D,
  size: number,
  background: Vec4,
  color: Vec4 | null = null,
): void {
  context.font = cssFont(size);
  context.textBaseline = "middle";
  context.fillStyle = color ? cssColor(color) : contrastingColor(context.canvas, background);
  context.strokeStyle = isTransparent(background) ? "transparent" : cssColor(background);
  context.lineWidth = 2 * CAPTION_LAYOUT.rim; // Half of the stroke is hidden under the text.
  context.lineJoin = "round";
}

/** Draw one line of text in the style that `setTextStyle` has set. */
export function drawOutlinedText(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
): void {
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}

/** Return the width of a line that may have formulas in it. Both lengths are in pixels. */
export function lineWidth(context: CanvasRenderingContext2D, line: Line, size: number): number {
  context.save();
  const width = line.reduce((sum, part) => sum + partWidth(context, part, size), 0);
  context.restore();
  return width;
}

/**
 * Draw a line that may have formulas in it, in the colours that `setTextStyle` has set. Its middle
 * is at the height `y`, and `align` says which part of it is at `x`.
 */
export function drawLine(
  context: CanvasRenderingContext2D,
  line: Line,
  x: number,
  y: number,
  size: number,
  align: keyof typeof SHARE_BEFORE_ANCHOR = "left",
): void {
  const start = x - SHARE_BEFORE_ANCHOR[align] * lineWidth(context, line, size);
  const baseline = y + CAPTION_LAYOUT.baseline * size;
  context.save();
  context.textBaseline = "alphabetic";
  context.textAlign = "center";
  // All the outlines come first, so that none covers a neighbouring letter.
  for (const paint of ["strokeText", "fillText"] as const) {
    let left = start;
    for (const part of line) {
      const width = partWidth(context, part, size);
      if (typeof part === "string") {
        context.font = cssFont(size);
        context[paint](part, left + width / 2, baseline);
      } else {
        for (const run of part.runs) {
          context.font = cssFont(size * run.size, run.italic, run.bold);
          context[paint](run.text, left + run.x * size, baseline - run.y * size);
        }
      }
      left += width;
    }
  }
  context.restore();
}

/** Return the width of a formula or of plain text, in pixels. This may change the font. */
function partWidth(context: CanvasRenderingContext2D, part: string | Formula, size: number) {
  if (typeof part !== "string") return part.width * size;
  context.font = cssFont(size);
  return context.measureText(part).width;
}

/** Return the lines of a caption, on its chosen side of a point. */
function layOutLines(
  context: CanvasRenderingContext2D,
  { lines, side, size }: Caption,
  x: number,
  y: number,
): PlacedLine[] {
  // Each is -1, 0 or 1: left, centred or right for x, and above, centred or below for y.
  const [sideX, sideY] = side;
  const hasFormula = lines.flat().some((part) => typeof part !== "string");
  const lineHeight = size * (hasFormula ? CAPTION_LAYOUT.tall : CAPTION_LAYOUT.leading);
  const top = y + sideY * CAPTION_LAYOUT.gap + ((sideY - 1) * lines.length * lineHeight) / 2;
  return lines.map((line, row) => {
    const width = lineWidth(context, line, size);
    const left = x + sideX * CAPTION_LAYOUT.gap + ((sideX - 1) * width) / 2;
    return { line, left, centerY: top + (row + 0.5) * lineHeight, width, size };
  });
}

/** Return captions in the order that they are drawn, without those that give way to others. */
function withoutCrowded(placed: PlacedCaption[]): PlacedCaption[] {
  const fixed = placed.filter(({ caption }) => caption.priority === null);
  const optional = placed.filter(({ caption }) => caption.priority !== null);
  optional.sort((a, b) => (b.caption.priority ?? 0) - (a.caption.priority ?? 0));

  const taken = fixed.flatMap(({ lines }) => lines);
  const withRoom: PlacedCaption[] = [];
  for (const item of optional) {
    if (item.lines.some((line) => taken.some((other) => touch(line, other)))) continue;
    taken.push(...item.lines);
    withRoom.push(item);
  }
  return [...withRoom, ...fixed];
}

/** Return whether two lines are level, and have too little space between them. */
function touch(first: PlacedLine, second: PlacedLine): boolean {
  return (
    Math.abs(first.centerY - second.centerY) < (first.size + second.size) / 2 &&
    first.left < second.left + second.width + CAPTION_LAYOUT.clearance &&
    second.left < first.left + first.width + CAPTION_LAYOUT.clearance
  );
}

function isTransparent(background: Vec4): boolean {
  return background[3] < CAPTION_LAYOUT.transparent;
}

/** Return near-white for a dark background or a dark page behind it, and otherwise near-black. */
function contrastingColor(canvas: HTMLCanvasElement, background: Vec4): string {
  const isDark = isTransparent(background) ? hasLightText(canvas) : !isLight(background);
  return isDark ? "#eee" : "#111";
}

function hasLightText(element: HTMLElement): boolean {
  const channels = getComputedStyle(element).color.match(/[\d.]+/g) ?? [];
  return isLight(channels.map((channel) => Number(channel) / 255));
}

function isLight([red, green, blue]: number[]): boolean {
  return (2 * red + 5 * green + blue) / 8 > 0.5;
}

function cssFont(size: number, italic = false, bold = false): string {
  return `${italic ? "italic" : "normal"} ${bold ? "bold" : "normal"} ${size}px ${FONT_FAMILY}`;
}

function cssColor(color: Vec4): string {
  return `rgb(${color.slice(0, 3).map((channel) => Math.round(255 * channel))})`;
}
