// Words over the picture, as render/passes/captions.py writes them.
import { Vector4 } from "three";
import { CAPTION_LAYOUT } from "../generated/records";
import type { Caption, Vec4 } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import type { Lens } from "../scene/lens";

const css = (color: number[]) => `rgb(${color.slice(0, 3).map((c) => Math.round(255 * c))})`;

/** Words get a rim of the background, and with no colour, ink that reads on that. */
export function setStyle(
  pen: CanvasRenderingContext2D,
  size: number,
  background: Vec4,
  color: Vec4 | null = null,
): void {
  const [r, g, b] = background;
  Object.assign(pen, {
    font: `${size}px "DejaVu Sans", Verdana, sans-serif`,
    textBaseline: "middle",
    fillStyle: color ? css(color) : 2 * r + 5 * g + b > 4 ? "#111" : "#eee",
    strokeStyle: css(background),
    lineWidth: 2 * CAPTION_LAYOUT.rim,
    lineJoin: "round",
  });
}

export function write(pen: CanvasRenderingContext2D, text: string, x: number, y: number): void {
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

export function drawCaptions(
  pen: CanvasRenderingContext2D,
  captions: Caption[][],
  drawList: DrawList,
  lens: Lens,
  background: Vec4,
): void {
  const [left, top, width, height] = lens.viewport.map((pixels) => pixels / devicePixelRatio);
  pen.save();
  pen.scale(devicePixelRatio, devicePixelRatio);
  for (const placement of drawList.captioned.filter(({ visible }) => visible)) {
    const own = captions[drawList.nodes.get(placement.node).captions];
    for (const { text, position, color, size, side } of own) {
      const eye = new Vector4(...position, 1).applyMatrix4(placement.world).applyMatrix4(lens.view);
      const { x, y, w } = eye.clone().applyMatrix4(lens.projection);
      if (Math.max(Math.abs(x), Math.abs(y)) >= w || lens.cuts.some((c) => c.dot(eye) < 0))
        continue;
      const [lines, step] = [text.split("\n"), size * CAPTION_LAYOUT.leading];
      const across = left + ((1 + x / w) * width) / 2 + side[0] * CAPTION_LAYOUT.gap;
      const down = top + ((1 - y / w) * height) / 2 + side[1] * CAPTION_LAYOUT.gap;
      setStyle(pen, size, background, color);
      pen.textAlign = (["right", "center", "left"] as const)[side[0] + 1];
      lines.forEach((line, row) => {
        write(pen, line, across, down + (((side[1] - 1) * lines.length) / 2 + row + 0.6) * step);
      });
    }
  }
  pen.restore();
}
