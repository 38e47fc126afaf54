// The view's clock, run on from where view/clock.py last set it.
import type { ClockState } from "../protocol";

const LONGEST_FRAME = 0.25;

export class Clock {
  epoch = -1;
  time = 0;
  paused = false;
  /** When the last frame was, in milliseconds; undefined while none are being drawn. */
  private last?: number;

  follow(state: ClockState): void {
    if (state.epoch !== this.epoch) Object.assign(this, state);
  }

  tick(now: number): void {
    this.time += Math.min((now - (this.last ?? now)) / 1000, LONGEST_FRAME);
    this.last = now;
  }

  /** No time passes from the last frame to the next. */
  rest(): void {
    this.last = undefined;
  }
}
