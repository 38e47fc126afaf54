import assert from "node:assert/strict";
import { test } from "node:test";
import { Clock } from "../src/scene/clock";

test("the clock runs on from where it was set, and skips suspensions and long gaps", () => {
  const clock = new Clock();
  clock.syncFromKernel({ epoch: 0, time: 5, paused: false, speed: 1 });
  for (const now of [1000, 1125]) clock.tick(now);
  clock.syncFromKernel({ epoch: 0, time: 5, paused: false, speed: 1 });
  assert.equal(clock.time, 5.125);
  clock.suspend();
  for (const now of [9000, 60000]) clock.tick(now);
  assert.equal(clock.time, 5.375);
  clock.syncFromKernel({ epoch: 1, time: 0, paused: true, speed: 1 });
  assert.deepEqual([clock.time, clock.paused], [0, true]);
});

test("a time is taken once, though a later state has replaced the one that gave it", () => {
  const clock = new Clock();
  const lastSet = { epoch: 1, time: 3 };
  clock.syncFromKernel({ epoch: 0, time: 5, paused: false, speed: 1 });
  clock.syncFromKernel({ epoch: 2, time: null, paused: false, speed: 1, lastSet });
  for (const now of [1000, 1125]) clock.tick(now);
  clock.syncFromKernel({ epoch: 3, time: null, paused: true, speed: 1, lastSet });
  assert.equal(clock.time, 3.125);
});
