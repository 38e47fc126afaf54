// Applies the sliders of colour limits to a view's scales, and to the colour bars that show those.
import type { Colorbar } from "../protocol";
import { type Preview, withValue } from "./rules";
import { ticksBetween } from "./ticks";

export type Limits = [low: number, high: number];

/** One scale of colours. In a figure it spans the limits of shapes in several panels. */
export interface Scale {
  norm: "linear" | "log" | "symmetric";
  /** The limits that each of its shapes has alone, by the shape's id. */
  limits: Record<string, Limits>;
  /** The rows of this view's colorings that are on it. */
  rows: number[];
  /** The `key` of each bar that shows it. */
  bars: number[];
}

/** The scales that sliders may change, and the keys of the bars that other scales need. */
export interface ScalesState {
  scales: Scale[];
  keptBars: number[];
}

/** Return the limits of one of a scale's shapes, with any previews of them applied. */
export function ownLimits(scale: Scale, target: string, previews: Preview[]): Limits {
  let limits = scale.limits[target];
  for (const preview of previews) {
    if (preview.rule.kind !== "limits" || preview.rule.target !== target) continue;
    const reach = Math.abs(Number(preview.value));
    limits = scale.norm === "symmetric" ? [-reach, reach] : withValue(limits, preview);
  }
  return limits;
}

export function areValidLimits({ norm }: Scale, [low, high]: Limits): boolean {
  return low < high && (norm !== "log" || low > 0);
}

/** Return the limits that previews give a scale, or undefined if they leave it alone. */
export function previewedLimits(scale: Scale, previews: Preview[]): Limits | undefined {
  const isMoved = previews.some(
    ({ rule }) => rule.kind === "limits" && rule.target in scale.limits,
  );
  const limits = isMoved ? spanOf(scale, previews) : undefined;
  return limits && areValidLimits(scale, limits) ? limits : undefined;
}

/** Return a scalar as it is placed on a scale. */
export function onScale({ norm }: Scale, scalar: number): number {
  return norm === "log" ? Math.log10(scalar) : scalar;
}

/** Return bars with the numbers of the previewed limits. A shared bar splits if its scales part. */
export function previewedBars(
  bars: Colorbar[],
  states: ScalesState[],
  previews: Preview[],
): Colorbar[] {
  const scales = states.flatMap((state) => state.scales);
  return bars.flatMap((bar) => {
    const versions = new Map<string, Colorbar>();
    if (states.some(({ keptBars }) => keptBars.includes(bar.key))) versions.set("", bar);
    for (const scale of scales.filter((candidate) => candidate.bars.includes(bar.key))) {
      const limits = previewedLimits(scale, previews);
      if (!limits || `${limits}` === `${spanOf(scale, [])}`) versions.set("", bar);
      else versions.set(`${limits}`, rescaledBar(bar, scale, limits));
    }
    return versions.size ? [...versions.values()] : [bar];
  });
}

function spanOf(scale: Scale, previews: Preview[]): Limits {
  const ends = Object.keys(scale.limits).map((target) => ownLimits(scale, target, previews));
  return [Math.min(...ends.map(([low]) => low)), Math.max(...ends.map(([, high]) => high))];
}

/** Return a bar with new ticks. Its isolines keep their values, and so move along it. */
function rescaledBar(bar: Colorbar, scale: Scale, limits: Limits): Colorbar {
  const [oldStart, oldEnd] = spanOf(scale, []).map((limit) => onScale(scale, limit));
  const [start, end] = limits.map((limit) => onScale(scale, limit));
  const fractionOf = (place: number) => (place - start) / (end - start);
  const ticks = ticksBetween(...limits, scale.norm === "log");
  return {
    ...bar,
    ticks: ticks.map(([value, label]) => [fractionOf(onScale(scale, value)), label]),
    isolines: bar.isolines
      .map((fraction) => fractionOf(oldStart + fraction * (oldEnd - oldStart)))
      .filter((fraction) => fraction >= 0 && fraction <= 1),
  };
}
