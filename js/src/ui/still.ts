import type { ViewModel } from "../protocol";
import { element } from "./dom";

/** This is longer than the pause between the steps of a drag, or of a typed value. */
const SETTLE_MS = 1000;
/** A server closes the connection on a message of 10 MiB. */
const MAX_BYTES = 8 << 20;

/** Sends the kernel a PNG of a view that has settled, to be the still that the notebook keeps. */
export class StillSender {
  private timer = 0;
  /** The kernel's count of stills when one was last sent. No more go until it rises. */
  private countAtLastSend = -1;
  /** Whether a still is waiting for the kernel to take the one before it. */
  private isWaitingForKernel = false;
  private lastPng = new Uint8Array();

  constructor(
    private readonly model: ViewModel,
    private readonly canvas: HTMLCanvasElement,
    private readonly hasKernel: () => boolean,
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

  /** Go on with a still that was waiting, if the kernel has now taken the last. */
  syncFromKernel(): void {
    const hasKernelDrawnItsOwn = this.model.get("_still") === "fresh";
    if (hasKernelDrawnItsOwn) this.lastPng = new Uint8Array();
    const wasLastTaken = this.countAtLastSend !== this.model.get("_stills");
    if (this.isWaitingForKernel && wasLastTaken) this.schedule();
  }

  private send(): void {
    const { canvas, model } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    this.isWaitingForKernel = this.countAtLastSend === model.get("_stills");
    if (this.isWaitingForKernel || !width || !height) return;
    const copy = Object.assign(element("canvas"), { width, height });
    copy.getContext("2d")?.drawImage(canvas, 0, 0, width, height);
    copy.toBlob(async (blob) => {
      if (!blob || blob.size > MAX_BYTES) return;
      const png = new Uint8Array(await blob.arrayBuffer());
      // The kernel may have been restarted meanwhile.
      if (!this.hasKernel() || areEqual(png, this.lastPng)) return;
      this.lastPng = png;
      this.countAtLastSend = model.get("_stills");
      model.send({ type: "rest" }, undefined, [png.slice().buffer]);
    });
  }
}

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}
