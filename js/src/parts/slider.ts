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
/** A value below this fraction of the larger of a slider's limits is shown as zero. */
const NOISE_FRACTION = 1e-11;

/**
 * Return the value that a key takes a slider to, or undefined if it is not a key that steps.
 * A step is a hundredth of the range, rounded down to a power of ten. Shift takes ten steps.
 */
export function valueAfterKey(
  event: KeyboardEvent,
  value: number,
  min: number,
  max: number,
): number | undefined {
  const steps = STEPS_BY_KEY[event.key];
  if (!steps || event.ctrlKey || event.altKey || event.metaKey) return undefined;
  const step = 10 ** (Math.floor(Math.log10(max - min)) - 2);
  const stepCount = event.shiftKey ? 10 * steps : steps;
  const next = (Math.round(value / step) + stepCount) * step;
  // Keeping 15 digits drops the rounding error of that product.
  return Math.min(Math.max(Number(next.toPrecision(15)), min), max);
}

/** Return whether a value differs from zero only by rounding, which an exponent would show. */
export function isNearlyZero(value: number, min: number, max: number): boolean {
  return Math.abs(value) < NOISE_FRACTION * Math.max(Math.abs(min), Math.abs(max));
}
