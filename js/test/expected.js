import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/**
 * Return the cases that expected.py wrote. Bytes come at an odd offset, as they may in a message.
 */
export function expected(name) {
  return JSON.parse(readFileSync(`test/built/${name}.json`, "utf8"), (_, value) => {
    if (value?.base64 === undefined) return value;
    const bytes = Uint8Array.from([0, ...Buffer.from(value.base64, "base64")]);
    return new DataView(bytes.buffer, 1);
  });
}

/** Assert that two arrays agree. The tolerance is relative for values larger than 1. */
export function assertClose(actual, wanted, tolerance, message) {
  assert.equal(actual.length, wanted.length, message);
  wanted.forEach((value, i) => {
    const error = Math.abs(actual[i] - value) / Math.max(Math.abs(value), 1);
    assert.ok(error <= tolerance, `${message}: [${i}] is ${actual[i]}, not ${value}`);
  });
}
