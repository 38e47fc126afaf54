import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../src/animation/playback";

/** Return a playback at 10.25 s of a one-second clip, and a function that changes that clip. */
function playbackWith(fields) {
  const clip = { id: 1, serial: 0, time: 0.25, playing: true, loop: true, speed: 1, duration: 1 };
  const state = {
    _clock: { epoch: 0, time: 10.25, paused: false, speed: 1 },
    _playheads: [{ ...clip, isOnClock: true, ...fields }],
  };
  const model = { get: (name) => state[name], set() {}, save_changes() {} };
  const isEndless = () => false;
  const playback = new Playback(model, isEndless, () => {});
  playback.syncFromKernel();
  const send = (changes) => {
    state._playheads = [{ ...state._playheads[0], ...changes }];
    playback.syncFromKernel();
  };
  return { playback, send };
}

test("changes to a clip, a pause and a change of speed leave the clock's time", () => {
  const { playback, send } = playbackWith({});
  for (const changes of [
    { speed: 2 },
    { playing: false },
    { playing: true, serial: 1, time: 0.5 },
  ]) {
    send(changes);
  }
  playback.togglePlaying();
  playback.togglePlaying();
  playback.setSpeed(2);
  assert.deepEqual([playback.clockReport.time, playback.timelineState.time], [10.25, 0.5]);
});

test("playing a clip that has ended starts the clock again with it", () => {
  const { playback } = playbackWith({ loop: false, time: 1 });
  playback.togglePlaying();
  assert.deepEqual([playback.clockReport.time, playback.timelineState.time], [0, 0]);
});
