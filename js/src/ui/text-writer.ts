// Writes titles and names, which may have formulas, as render/passes/scaled_canvas.py does.
import type { Formulas } from "../scene/caption";
import { drawLine, drawOutlinedText } from "./captions";

type Alignment = "left" | "center" | "right";

/** Writes single lines in the style that `setTextStyle` has set, whose font has `size` pixels. */
export class TextWriter {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly size: number,
    private readonly formulas: Formulas,
  ) {}

  /** Write a line whose middle is at the height `y`. Plain text is cut short to fit `maxWidth`. */
  write(text: string, x: number, y: number, align: Alignment, maxWidth = Infinity): void {
    const { context, formulas } = this;
    if (Object.hasOwn(formulas, text)) {
      drawLine(context, formulas[text], x, y - 1, this.size, align);
    } else {
      context.textAlign = align;
      drawOutlinedText(context, this.ellipsize(text, maxWidth), x, y);
    }
  }

  /** Write a line that is centred on a point, and reads from the bottom up. */
  writeUpwards(text: string, x: number, y: number, maxWidth: number): void {
    this.context.save();
    this.context.transform(0, -1, 1, 0, x, y);
    this.write(text, 0, 0, "center", maxWidth);
    this.context.restore();
  }

  private ellipsize(text: string, maxWidth: number): string {
    const fits = (candidate: string) => this.context.measureText(candidate).width <= maxWidth;
    if (!text || fits(text)) return text;
    const letters = [...text].slice(0, maxWidth); // No letter is narrower than a pixel.
    while (letters.length && !fits(`${letters.join("")}…`)) letters.pop();
    return `${letters.join("")}…`;
  }
}
