// Draws captions over the picture, as render/passes/captions.py does.
import { Vector4 } from "three";
import { CAPTION_LAYOUT } from "../generated/records";
import type { Vec4 } from "../protocol";
import type { Caption } from "../scene/caption";
import type { DrawList } from "../scene/draw-list";
import type { Lens } from "../scene/lens";

/** How far down a line of text its middle is, as a fraction of the line's height. */
const LINE_MIDDLE = 0.6;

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
      setTextStyle(context, caption.size, background, caption.color);
      drawBeside(context, caption, screenX, screenY);
    }
  }
  context.restore();
}

/**
 * Set the font, and an outline in the background colour. With no `color`, the text is near-black or
 * near-white, whichever stands out from the background.
 */
export function setTextStyle(
  context: CanvasRenderingContext2D,
  size: number,
  background: Vec4,
  color: Vec4 | null = null,
): void {
  context.font = `${size}px "DejaVu Sans", Verdana, sans-serif`;
  context.textBaseline = "middle";
  context.fillStyle = color ? cssColor(color) : contrastingColor(background);
  context.strokeStyle = cssColor(background);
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

/** Draw a caption's lines on its chosen side of a point. */
function drawBeside(context: CanvasRenderingContext2D, caption: Caption, x: number, y: number) {
  // Each is -1, 0 or 1: left, centred or right for x, and above, centred or below for y.
  const [sideX, sideY] = caption.side;
  const lines = caption.text.split("\n");
  const lineHeight = caption.size * CAPTION_LAYOUT.leading;
  const textX = x + sideX * CAPTION_LAYOUT.gap;
  const textY = y + sideY * CAPTION_LAYOUT.gap;
  const linesAbove = ((1 - sideY) * lines.length) / 2;
  if (sideX === 0) context.textAlign = "center";
  else context.textAlign = sideX < 0 ? "right" : "left";
  lines.forEach((line, i) => {
    drawOutlinedText(context, line, textX, textY + (i - linesAbove + LINE_MIDDLE) * lineHeight);
  });
}

/** Return near-black for a light background, and near-white for a dark one. */
function contrastingColor([red, green, blue]: Vec4): string {
  const luma = (2 * red + 5 * green + blue) / 8;
  return luma > 0.5 ? "#111" : "#eee";
}

function cssColor(color: Vec4): string {
  return `rgb(${color.slice(0, 3).map((channel) => Math.round(255 * channel))})`;
}
