// A still is the static picture that a saved notebook shows in place of a live view.
import type { ViewModel } from "../protocol";
import { element } from "./dom";

/** How long a picture must stay unchanged to be sent. It outlasts the pauses in a drag. */
const SETTLE_MS = 1000;
/** A server closes the connection on a message of 10 MiB. */
const MAX_BYTES = 8 << 20;

/** Sends the kernel a PNG of a view that has settled, to be the still that the notebook keeps. */
export class StillSender {
  private timer = 0;
  /** The kernel's count of stills (`_stills`) at the last send. The next waits for a rise. */
  private countAtLastSend = -1;
  /** Whether a still is waiting for the kernel to receive the one before it. */
  private isWaitingForKernel = false;
  private lastPng = new Uint8Array();

  constructor(
    private readonly model: ViewModel,
    private readonly canvas: HTMLCanvasElement,
    /** Returns whether there is a kernel, and the picture shows nothing that it has yet to accept. */
    private readonly maySend: () => boolean,
    /** This paints whatever lies over the canvas, in CSS pixels. It returns whether that is finished. */
    private readonly paintOver?: (context: CanvasRenderingContext2D) => boolean,
  ) {}

  /** Send a still once the picture has stopped changing. */
  schedule(): void {
    this.cancel();
    this.timer = setTimeout(() => this.send(), SETTLE_MS);
  }

  cancel(): void {
    this.isWaitingForKernel = false;
    clearTimeout(this.timer);
  }

  /** Go on with a still that was waiting, if the kernel has now received the last. */
  syncFromKernel(): void {
    const hasKernelDrawnItsOwn = this.model.get("_still") === "fresh";
    if (hasKernelDrawnItsOwn) this.lastPng = new Uint8Array();
    const wasLastReceived = this.countAtLastSend !== this.model.get("_stills");
    if (this.isWaitingForKernel && wasLastReceived) this.schedule();
  }

  /** Send the canvas as a PNG, unless it is unchanged, too large, or must wait for the kernel. */
  private send(): void {
    const { canvas, model } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    this.isWaitingForKernel = this.countAtLastSend === model.get("_stills");
    if (this.isWaitingForKernel || !width || !height || !this.maySend()) return;
    const copy = Object.assign(element("canvas"), { width, height });
    const context = copy.getContext("2d");
    if (!context) return;
    context.drawImage(canvas, 0, 0, width, height);
    if (this.paintOver?.(context) === false) {
      this.schedule();
      return;
    }
    copy.toBlob(async (blob) => {
      if (!blob || blob.size > MAX_BYTES) return;
      const png = new Uint8Array(await blob.arrayBuffer());
      // The kernel may have been restarted meanwhile.
      if (!this.maySend() || areEqual(png, this.lastPng)) return;
      this.lastPng = png;
      this.countAtLastSend = model.get("_stills");
      // "rest" says that the picture has come to rest.
      model.send({ type: "rest" }, undefined, [png.slice().buffer]);
    });
  }
}

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}
