// A frame that would hold up the page is drawn in slices, between which the page gets a turn.
import type { Camera, Object3D, WebGLRenderTarget } from "three";
import type { Vec4 } from "../protocol";
import type { Context } from "./context";
import { uploadBuffers } from "./uploads";

/** Some drawing, which yields at the end of each slice. In a frame of one piece it never yields. */
export type Steps<Result = void> = Generator<void, Result>;

/** Each of the objects of a frame in slices costs at most this, in triangles. */
export const MAX_OBJECT_COST = 1 << 15;
/** A slice should take the card about this long, which is the most that another frame waits. */
const SLICE_MS = 80;
/** A quick slice may have drawn only what is out of view, so the next grows by at most this. */
const MAX_SLICE_GROWTH = 2;

/** Record what an object costs to draw, in triangles. One with no record costs nothing. */
export function setCost(object: Object3D, cost: number): void {
  object.userData.cost = cost;
}

/** Return the start and length of each part of a range. A part has at least one element. */
export function splitRange(length: number, maxLength: number): [number, number][] {
  const step = Math.max(Math.floor(maxLength), 1);
  const parts: [number, number][] = [];
  for (let start = 0; start < length; start += step)
    parts.push([start, Math.min(step, length - start)]);
  return parts;
}

/** Run all the steps at once, and return their result. */
export function runAtOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Cuts one frame into slices, and fits their size to the speed of the card. */
export class Slicer {
  /** The cost that the card drew in each millisecond of the last full slice. */
  costPerMs?: number;
  private maxCost = MAX_OBJECT_COST;
  private spentCost = 0;

  constructor(private readonly context: Context) {}

  /** Draw as `Context.render` does, and yield whenever a slice is full. */
  *render(
    objects: Object3D[],
    camera: Camera,
    target: WebGLRenderTarget | null,
    clearColor?: Vec4,
  ): Steps {
    yield* uploadBuffers(this.context, objects);
    let next = 0;
    do {
      const first = next;
      while (next < objects.length && this.spentCost < this.maxCost) {
        this.spentCost += objects[next++].userData.cost ?? 0;
      }
      this.context.render(
        objects.slice(first, next),
        camera,
        target,
        first ? undefined : clearColor,
      );
      yield;
    } while (next < objects.length);
  }

  /** Run a frame's steps, and return their result, or undefined if the signal aborts first. */
  async run<Result>(steps: Steps<Result>, signal: AbortSignal): Promise<Result | undefined> {
    while (!signal.aborted) {
      const startMs = performance.now();
      this.spentCost = 0;
      const step = steps.next();
      if (step.done) return step.value;
      await this.context.finish();
      if (this.spentCost < this.maxCost) continue;
      this.costPerMs = this.spentCost / (performance.now() - startMs);
      this.maxCost = Math.min(this.costPerMs * SLICE_MS, MAX_SLICE_GROWTH * this.spentCost);
    }
    return undefined;
  }
}
