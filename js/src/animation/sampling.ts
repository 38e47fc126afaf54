// Interpolates keyframes, as `Track.at` in animation/track.py does.
import type { Channel } from "../protocol";

/** A cubic key has three vectors, in glTF's order. Any other key has only its value. */
const CUBIC_KEY = { inTangent: 0, value: 1, outTangent: 2 };

/** Return a channel's value at a time. `keyframes` holds its times, and then its keys. */
export function sampleChannel(
  channel: Channel,
  keyframes: Float32Array,
  time: number,
): Float64Array {
  const { start, keys: keyCount, width, base, interpolation } = channel;
  const isCubic = interpolation === "cubic";
  const vectorOf = (key: number, part: keyof typeof CUBIC_KEY) => {
    const index = isCubic ? 3 * key + CUBIC_KEY[part] : key;
    const offset = start + keyCount + index * width;
    return keyframes.subarray(offset, offset + width);
  };
  const times = keyframes.subarray(start, start + keyCount);
  const nextKey = upperBound(times, Math.fround(time));
  const previousKey = Math.max(nextKey - 1, 0);
  const value = Float64Array.from(vectorOf(previousKey, "value"));

  if (nextKey > 0 && nextKey < keyCount && interpolation !== "step") {
    const interval = times[nextKey] - times[previousKey];
    const t = Math.max(time - times[previousKey], 0) / interval;
    const nextValue = vectorOf(nextKey, "value");
    if (isCubic) {
      // This is a cubic Hermite spline: a smoothstep between the values, plus the tangents' term.
      const outTangent = vectorOf(previousKey, "outTangent");
      const inTangent = vectorOf(nextKey, "inTangent");
      for (let i = 0; i < width; i++) {
        const tangentTerm = interval * t * (1 - t) * ((1 - t) * outTangent[i] - t * inTangent[i]);
        value[i] += (nextValue[i] - value[i]) * t * t * (3 - 2 * t) + tangentTerm;
      }
    } else if (channel.part === "rotation") {
      slerpInPlace(value, nextValue, t);
    } else {
      for (let i = 0; i < width; i++) value[i] += (nextValue[i] - value[i]) * t;
    }
  }
  return base ? value.map((component, i) => component + base[i]) : value;
}

/** Return the index of the first of the sorted times that is later than `time`. */
function upperBound(times: Float32Array, time: number): number {
  let low = 0;
  let high = times.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle] <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Turn the quaternion `a` towards `b`, by the shorter arc. The result is not normalised. */
function slerpInPlace(a: Float64Array, b: Float32Array, t: number): void {
  const cosine = a.reduce((sum, component, i) => sum + component * b[i], 0);
  // The floor avoids dividing by zero when the two are equal.
  const angle = Math.max(Math.acos(Math.min(Math.abs(cosine), 1)), 1e-9);
  const weightA = Math.sin((1 - t) * angle);
  const weightB = cosine < 0 ? -Math.sin(t * angle) : Math.sin(t * angle);
  for (let i = 0; i < 4; i++) a[i] = (a[i] * weightA + b[i] * weightB) / angle;
}
