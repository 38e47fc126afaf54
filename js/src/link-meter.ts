// Measures the link to the kernel by the messages of a large scene, which are sent back to back.

/** A shorter transfer says only that the link is fast. */
const MIN_MEASURED_MS = 300;

/** Follows the transfers of one store. */
export class LinkMeter {
  /** When the first message of the present transfer came. */
  private startMs?: number;
  private laterBytes = 0;
  private speed?: number | null;

  /** Record a message. `arrivedFraction` is how much of its transfer is there with it. */
  record(byteCount: number, arrivedFraction: number): void {
    const { startMs } = this;
    if (startMs === undefined) {
      if (arrivedFraction < 1) this.startMs = performance.now();
      this.laterBytes = 0;
      return;
    }
    this.laterBytes += byteCount;
    if (arrivedFraction < 1) return;
    const ms = performance.now() - startMs;
    this.speed = ms < MIN_MEASURED_MS ? null : (1000 * this.laterBytes) / ms;
    this.startMs = undefined;
  }

  reset(): void {
    this.startMs = undefined;
  }

  /** Return a new measurement once, in bytes a second. It is null for a fast link. */
  takeSpeed(): number | null | undefined {
    const { speed } = this;
    this.speed = undefined;
    return speed;
  }
}
