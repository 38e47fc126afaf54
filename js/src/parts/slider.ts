// Keyboard steps and rounding, for both ipywidgets' sliders and the HTML ones of sheet.ts.

/** How many steps each key moves a slider by. */
const STEPS_BY_KEY: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};
/** The class of a slider whose handle moves on a logarithmic scale. */
export const LOG_CLASS = "vw-log";
/** A value below this fraction of the larger of a slider's limits is shown as zero. */
const NOISE_FRACTION = 1e-11;

/**
 * Return the value that a key takes a slider to, or undefined if it is not a key that steps.
 * A step is a hundredth of the range, rounded down to a power of ten. Shift takes ten steps.
 * On a logarithmic scale, that range and step are of the exponent.
 */
export function valueAfterKey(
  event: KeyboardEvent,
  value: number,
  min: number,
  max: number,
  isLog = false,
): number | undefined {
  if (isLog) {
    const power = valueAfterKey(event, Math.log10(value), Math.log10(min), Math.log10(max));
    return power === undefined ? undefined : Math.min(Math.max(10 ** power, min), max);
  }
  const steps = STEPS_BY_KEY[event.key];
  if (!steps || event.ctrlKey || event.altKey || event.metaKey) return undefined;
  const step = 10 ** (Math.floor(Math.log10(max - min)) - 2);
  const stepCount = event.shiftKey ? 10 * steps : steps;
  const next = (Math.round(value / step) + stepCount) * step;
  // Keeping 15 digits drops the rounding error of that product.
  return Math.min(Math.max(Number(next.toPrecision(15)), min), max);
}

/** Return the value at a fraction of the way along a logarithmic scale. */
export function valueAt(fraction: number, min: number, max: number): number {
  return Math.min(Math.max(min ** (1 - fraction) * max ** fraction, min), max);
}

/** Return how far along a logarithmic scale a value is, from 0 to 1. */
export function fractionOf(value: number, min: number, max: number): number {
  return Math.log(value / min) / Math.log(max / min);
}

/** Return whether a value differs from zero only by rounding, which an exponent would show. */
export function isNearlyZero(value: number, min: number, max: number): boolean {
  return Math.abs(value) < NOISE_FRACTION * Math.max(Math.abs(min), Math.abs(max));
}
