import type { Context } from "./context";
import { takeError } from "./limits";
import type { Steps } from "./slices";

const POLL_INTERVAL_MS = 1000;

/** Asks WebGL whether a frame had errors. Asking stalls the card, so not every frame does. */
export class ErrorPoller {
  /** The error of the last frame that was checked, as a sentence. */
  message?: string;
  private checkedContext?: Context;
  private checkedKey = "";
  private checkedAtMs = -Infinity;
  private lastClockTime = 0;

  /** Run a frame's steps, and check for errors if the context or `frameKey` (what is drawn) is new. */
  *watch(context: Context, frameKey: string, clockTime: number, steps: Steps): Steps {
    // An animation changes the key in every frame, so it is checked less often.
    const isClockRunning = clockTime !== this.lastClockTime;
    const isTooSoon = isClockRunning && performance.now() < this.checkedAtMs + POLL_INTERVAL_MS;
    this.lastClockTime = clockTime;
    if (context === this.checkedContext && (frameKey === this.checkedKey || isTooSoon)) {
      yield* steps;
      return;
    }
    this.checkedAtMs = performance.now();
    takeError(context.gl); // Any errors so far are another view's.
    yield* steps;
    // While errors go on, the first is kept, as it is the likely cause of the others.
    const error = takeError(context.gl);
    this.message = error && (this.message ?? error);
    this.checkedContext = context;
    this.checkedKey = frameKey;
  }
}
