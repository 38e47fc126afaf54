// The ticks of a colour bar whose limits a slider has moved. drawlist/colorbars.py chooses the same.

type Tick = [value: number, label: string];

/** A value that rounding puts just short of a tick still reaches it. */
const SLACK = 1e-9;
const MIN_LOG_TICKS = 3;
const MAX_LOG_TICKS = 8;
/** Labels whose digits all lie between these powers of ten are written with no exponent. */
const MIN_FIXED_POWER = -4;
const MAX_FIXED_POWER = 6;
const MAX_FIXED_LOG_POWER = 4;

/** Return round values between two limits, with their labels. */
export function ticksBetween(low: number, high: number, isLog: boolean): Tick[] {
  const powers = isLog ? logTicks(low, high) : [];
  if (powers.length >= MIN_LOG_TICKS) return powers;
  const ticks = roundTicks(low, high, 6);
  return ticks.length > 2 ? ticks : roundTicks(low, high, 8);
}

function roundTicks(low: number, high: number, maxSteps: number): Tick[] {
  const powerOfTen = Number(`1e${powerOf((high - low) / maxSteps)}`);
  const steps = [1, 2, 5, 10, 20].map((factor) => factor * powerOfTen);
  const step = steps.find((candidate) => (high - low) / candidate <= maxSteps) ?? high - low;
  const highestPower = powerOf(Math.max(Math.abs(low), Math.abs(high)));
  const lowestPower = Math.floor(Math.log10(step) + SLACK);
  const isFixed = lowestPower >= MIN_FIXED_POWER && highestPower <= MAX_FIXED_POWER;
  return integers(Math.ceil(low / step - SLACK), Math.floor(high / step + SLACK)).map(
    (multiple) => {
      const value = multiple * step;
      if (isFixed) return [value, value.toFixed(Math.max(-lowestPower, 0))];
      return [value, generalFormat(value, highestPower - lowestPower + 1)];
    },
  );
}

function logTicks(low: number, high: number): Tick[] {
  const decades = (stride: number, factors: number[]) =>
    integers(powerOf(low), Math.ceil(Math.log10(high)))
      .filter((power) => power % stride === 0)
      .flatMap((power) => factors.map((factor) => Number(`${factor}e${power}`)))
      .filter((value) => low * (1 - SLACK) <= value && value <= high * (1 + SLACK));
  const count = decades(1, [1]).length;
  const values = count < 3 ? decades(1, [1, 2, 5]) : decades(Math.ceil(count / MAX_LOG_TICKS), [1]);
  const isFixed = values.every((value) => Math.abs(powerOf(value)) <= MAX_FIXED_LOG_POWER);
  return values.map((value) => [
    value,
    isFixed ? String(value) : value.toExponential(0).replace("+", ""),
  ]);
}

/** Format a number to some significant digits, as Python's "g" does. */
function generalFormat(value: number, precision: number): string {
  const digits = Math.min(Math.max(precision, 1), 100);
  const [mantissa, exponent] = value.toExponential(digits - 1).split("e");
  const power = Number(exponent);
  const trim = (text: string) => (text.includes(".") ? text.replace(/\.?0*$/, "") : text);
  if (power >= MIN_FIXED_POWER && power < digits) return trim(value.toFixed(digits - 1 - power));
  return `${trim(mantissa)}e${exponent[0]}${exponent.slice(1).padStart(2, "0")}`;
}

function powerOf(value: number): number {
  return Math.floor(Math.log10(value));
}

function integers(first: number, last: number): number[] {
  return Array.from({ length: Math.max(last - first + 1, 0) }, (_, i) => first + i);
}
