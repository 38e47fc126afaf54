// Colour bars over the picture, as render/passes/colorbars.py draws them.
import { COLORBAR_LAYOUT as LAYOUT } from "../generated/records";
import type { Colorbar, Vec4 } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import { setStyle, write } from "./lettering";

export function drawColorbars(
  pen: CanvasRenderingContext2D,
  bars: Colorbar[],
  drawList: DrawList,
  background: Vec4,
): void {
  const [width, height] = [pen.canvas.width, pen.canvas.height].map((side) =>
    Math.round(side / devicePixelRatio),
  );
  if (Math.min(width, height) < LAYOUT.smallest) return;
  const { margin } = LAYOUT;
  const length = Math.min(LAYOUT.tallest, height - 8 * margin);
  const top = Math.floor((height - length) / 2) + margin;
  pen.save();
  pen.scale(devicePixelRatio, devicePixelRatio);
  setStyle(pen, LAYOUT.font, background);
  Object.assign(pen, { textAlign: "right", imageSmoothingEnabled: false });
  let next = width - margin;
  bars.toReversed().forEach(({ title, ticks, colormap }, i) => {
    const right = next;
    const widest = Math.max(...ticks.map(([, label]) => pen.measureText(label).width));
    next -= Math.max(LAYOUT.column, Math.round(widest) + 3 * margin);
    const left = right - LAYOUT.width;
    while (i < bars.length - 1 && pen.measureText(title).width > LAYOUT.column - margin) {
      title = `${title.slice(0, -2)}…`;
    }
    write(pen, title, right, top - margin - 4);
    for (const [share, label] of ticks) {
      const y = top + Math.round((1 - share) * (length - 1));
      write(pen, label, left - 7, y + 1);
      pen.fillRect(left - 4, y, 4, 1);
    }
    pen.fillRect(left - 1, top - 1, LAYOUT.width + 2, length + 2);
    const image = drawList.resource(colormap)?.bitmap;
    if (!image) return;
    pen.save();
    pen.transform(0, -1, 1, 0, left, top + length);
    pen.drawImage(image, 0, 0, image.width, 1, 0, 0, length, LAYOUT.width);
    pen.restore();
  });
  pen.restore();
}
