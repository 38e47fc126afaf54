// Works out from a view's own frame times how much of its scene it can draw while that moves.
import { LEVEL_RATIO, levelsBetween } from "../scene/simplify";

/** A view that takes longer than this for a frame is not keeping up. */
const MAX_FRAME_MS = 80;
/** Much of a frame's time is the same at any level, so after one this quick the next finer is tried. */
const QUICK_FRAME_MS = 50;
/** A scene that costs no more than this, in triangles, is always drawn whole and at once. */
const MAX_SMALL_COST = 100_000;
/** A scene that costs more than this is finished in slices, even on a card that is yet to be timed. */
const MAX_UNSLICED_COST = 5_000_000;
/** However slow its frames are, a view draws about this much. */
const MIN_AFFORDABLE_COST = 40_000;
/** Until it has been timed, a graphics card is trusted with any scene. */
const FIRST_GUESS = { software: 100_000, hardware: Infinity };
/** A finished frame draws the scene about this many times over, for its ground, occlusion and so on. */
const FINISHED_FRAME_FACTOR = 3;

/** One view's estimate of the cost that it can draw in a frame. */
export class FrameTimer {
  /** The last two estimates. One slow frame may only have uploaded something. */
  private estimates: number[];
  /** The cost at which two frames in a row were last too slow. */
  private slowCost = Infinity;
  private wasSlow = false;

  constructor(isSoftware: boolean) {
    this.estimates = [FIRST_GUESS[isSoftware ? "software" : "hardware"]];
  }

  /** Return whether a scene is large enough for its frames to be timed, which stalls the card. */
  static isWorthTiming(cost: number): boolean {
    return cost > MAX_SMALL_COST;
  }

  /** Return the finest level of detail at which a scene's frames are quick enough. */
  levelFor(cost: number): number {
    if (cost <= MAX_SMALL_COST) return 0;
    return Math.max(Math.ceil(levelsBetween(cost, this.affordableCost)), 0);
  }

  /** Return whether a scene's finished frame would hold up the page, if it were drawn at once. */
  needsSlices(cost: number): boolean {
    if (cost > MAX_UNSLICED_COST) return true;
    return cost > MAX_SMALL_COST && FINISHED_FRAME_FACTOR * cost > this.affordableCost;
  }

  /** Record how long a frame of a scene took at a level of detail. */
  recordFrame(cost: number, level: number, ms: number): void {
    const drawnCost = cost / LEVEL_RATIO ** level;
    const isSlow = ms > MAX_FRAME_MS;
    if (isSlow && this.wasSlow) this.slowCost = drawnCost;
    this.wasSlow = isSlow;

    const finerCost = LEVEL_RATIO * drawnCost;
    const triesFiner = ms < QUICK_FRAME_MS && finerCost < this.slowCost;
    this.addEstimate(Math.max((drawnCost * MAX_FRAME_MS) / ms, triesFiner ? finerCost + 1 : 0));
  }

  /** Record the speed at which a frame in slices was drawn. */
  recordSpeed(costPerMs: number): void {
    this.addEstimate(costPerMs * MAX_FRAME_MS);
  }

  private addEstimate(affordableCost: number): void {
    this.estimates = [...this.estimates.slice(-1), affordableCost];
  }

  private get affordableCost(): number {
    return Math.max(...this.estimates, MIN_AFFORDABLE_COST);
  }
}
