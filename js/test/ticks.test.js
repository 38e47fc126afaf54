import assert from "node:assert/strict";
import { test } from "node:test";
import { ticksBetween } from "../src/controls/ticks";
import { expected } from "./expected";

test("a bar whose limits a slider moves has the labels that Python would give it", () => {
  for (const { low, high, isLog, labels } of expected("ticks")) {
    const actual = ticksBetween(low, high, isLog).map(([, label]) => label);
    assert.deepEqual(actual, labels, `from ${low} to ${high}`);
  }
});
