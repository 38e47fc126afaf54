import { MAX_FRAME_SECONDS } from "../generated/records";
import type { ClockState } from "../protocol";

/** The view's clock, which runs on from wherever view/clock.py last set it. */
export class Clock {
  /** The kernel numbers the states that it sends. This is the number of the last one applied. */
  epoch = -1;
  /** The time in seconds. */
  time = 0;
  paused = false;
  speed = 1;
  /** When the last frame was drawn, in milliseconds. It is undefined while none are being drawn. */
  private lastFrameMs?: number;

  /** Apply the kernel's state. Return whether it paused the clock and must be told at what time. */
  syncFromKernel(state: ClockState): boolean {
    if (state.epoch === this.epoch) return false;
    const { lastSet } = state;
    if (state.time !== null) this.time = state.time;
    else if (lastSet && lastSet.epoch > this.epoch) this.time = lastSet.time;
    this.epoch = state.epoch;
    this.paused = state.paused;
    this.speed = state.speed;
    return state.time === null && state.paused;
  }

  /** Advance to a frame's timestamp, and return the step in seconds of the clock's own time. */
  tick(nowMs: number): number {
    const elapsedSeconds = (nowMs - (this.lastFrameMs ?? nowMs)) / 1000;
    const step = this.speed * Math.min(elapsedSeconds, MAX_FRAME_SECONDS);
    this.time += step;
    this.lastFrameMs = nowMs;
    return step;
  }

  /** Let no time pass between the last frame and the next. */
  suspend(): void {
    this.lastFrameMs = undefined;
  }
}
