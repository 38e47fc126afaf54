// A channel's value at a time, as `Track.at` in animation/track.py finds it.
import type { Channel } from "../protocol";

/** `numbers` holds its times, then its keys. */
export function sample(channel: Channel, numbers: Float32Array, time: number): Float64Array {
  const { start, keys, width, base, interpolation } = channel;
  const times = numbers.subarray(start, start + keys);
  const each = interpolation === "cubic" ? 3 : 1;
  const row = (key: number, part = each >> 1) =>
    numbers.subarray(start + keys + (key * each + part) * width).subarray(0, width);
  const after = countUpTo(times, Math.fround(time));
  const before = Math.max(after - 1, 0);
  const result = Float64Array.from(row(before));
  if (after > 0 && after < keys && interpolation !== "step") {
    const span = times[after] - times[before];
    const [t, next] = [Math.max(time - times[before], 0) / span, row(after)];
    if (interpolation === "cubic") {
      const [leaving, arriving] = [row(before, 2), row(after, 0)];
      for (let i = 0; i < width; i++) {
        const bend = span * t * (1 - t) * ((1 - t) * leaving[i] - t * arriving[i]);
        result[i] += (next[i] - result[i]) * t * t * (3 - 2 * t) + bend;
      }
    } else if (channel.part === "rotation") slerp(result, next, t);
    else for (let i = 0; i < width; i++) result[i] += (next[i] - result[i]) * t;
  }
  return base ? result.map((value, i) => value + base[i]) : result;
}

function countUpTo(times: Float32Array, time: number): number {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle] <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Turn `a` towards `b`, the short way. It is left to be normalised. */
function slerp(a: Float64Array, b: Float32Array, t: number): void {
  const cosine = a.reduce((sum, value, i) => sum + value * b[i], 0);
  const angle = Math.max(Math.acos(Math.min(Math.abs(cosine), 1)), 1e-9);
  const [ofA, ofB] = [Math.sin((1 - t) * angle), Math.sin(t * angle) * (cosine < 0 ? -1 : 1)];
  for (let i = 0; i < 4; i++) a[i] = (a[i] * ofA + b[i] * ofB) / angle;
}
