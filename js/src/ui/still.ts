// Once a view has come to rest, the picture that the notebook keeps becomes what the view shows.
import type { ViewModel } from "../protocol";
import { element } from "./dom";

const REST_MS = 1000; // longer than the pause between the steps of a drag or of a typed value
const MAX_BYTES = 8 << 20; // a server closes the connection on a message of 10 MiB

export class StillKeeper {
  private timer = 0;
  /** The kernel's count when one was last sent. No more go until it rises, so none queue up. */
  private sentAt = -1;
  private owed = false;
  private sent = new Uint8Array();

  constructor(
    private readonly model: ViewModel,
    private readonly canvas: HTMLCanvasElement,
    private readonly hasKernel: () => boolean,
  ) {}

  /** The picture has just changed. */
  changed(): void {
    this.stop();
    this.timer = setTimeout(() => this.send(), REST_MS);
  }

  /** The kernel may have taken the last one. */
  follow(): void {
    if (this.model.get("_still") === "fresh") this.sent = new Uint8Array(); // it drew its own
    if (this.owed && this.sentAt !== this.model.get("_stills")) this.changed();
  }

  stop(): void {
    this.owed = false;
    clearTimeout(this.timer);
  }

  private send(): void {
    const { canvas, model } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    this.owed = this.sentAt === model.get("_stills");
    if (this.owed || !width || !height) return;
    const copy = Object.assign(element("canvas"), { width, height });
    copy.getContext("2d")?.drawImage(canvas, 0, 0, width, height);
    copy.toBlob(async (png) => {
      if (!png || png.size > MAX_BYTES) return;
      const bytes = new Uint8Array(await png.arrayBuffer());
      if (!this.hasKernel()) return; // it may have been restarted meanwhile
      const { sent } = this;
      if (bytes.length === sent.length && bytes.every((byte, i) => byte === sent[i])) return;
      [this.sent, this.sentAt] = [bytes, model.get("_stills")];
      model.send({ type: "rest" }, undefined, [bytes.slice().buffer]);
    });
  }
}
