// A poster is the kernel's picture of a large scene, which a view shows until it can draw its own.
import type { ViewModel } from "../protocol";
import { copyBytes } from "../scene/tables";
import { cssColor } from "./dom";

/** Paints a view's poster on its canvas. */
export class Poster {
  private png?: DataView | null;
  private bitmap?: ImageBitmap;
  private isDismissed = false;
  private isOutdated = false;

  constructor(
    private readonly model: ViewModel,
    /** This is called when a poster has been decoded, and so can be painted. */
    private readonly onDecoded: () => void,
  ) {}

  /** Whether a poster is shown, and the scene has not changed since that was drawn. */
  get isCurrent(): boolean {
    return this.bitmap !== undefined && !this.isOutdated && this.png === this.model.get("_poster");
  }

  /** Whether there is a poster, and the view has yet to draw anything better. */
  get isWanted(): boolean {
    return !this.isDismissed && Boolean(this.png ?? this.model.get("_poster"));
  }

  /** Record a change that the kernel has yet to hear of, such as a drag of the camera. */
  markOutdated(): void {
    this.isOutdated = true;
  }

  /** Paint the poster if there is one, as tall as the canvas and at its centre. */
  paint(output: CanvasRenderingContext2D): void {
    const png = this.model.get("_poster");
    if (png && png !== this.png) this.decode(png);
    if (!this.bitmap) return;

    const { width, height } = output.canvas;
    const posterWidth = (this.bitmap.width * height) / this.bitmap.height;
    const left = Math.round((width - posterWidth) / 2);
    output.clearRect(0, 0, width, height);
    output.save();
    output.fillStyle = cssColor(this.model.get("_lighting").background);
    output.fillRect(0, 0, width, height);
    output.restore();
    output.clearRect(left, 0, Math.floor(posterWidth), height); // It may be translucent.
    output.drawImage(this.bitmap, left, 0, posterWidth, height);
  }

  /** Paint no more, since the view has drawn the scene. */
  dismiss(): void {
    this.isDismissed = true;
    this.bitmap?.close();
    this.bitmap = undefined;
  }

  private async decode(png: DataView): Promise<void> {
    this.png = png;
    const bitmap = await createImageBitmap(new Blob([copyBytes(png)]));
    if (this.isDismissed || png !== this.png) return;
    this.bitmap = bitmap;
    this.onDecoded();
  }
}
