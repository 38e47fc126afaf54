// The values that controls show ahead of the kernel, for all the views on a page. The small
// widgets' bundle has this file too, so it must not import three.js, and its state is the page's.
import { type ControlValue, type FieldPart, keyOf, type Preview, type Rule } from "./rules";

export type { ControlValue, Rule } from "./rules";

/** A view, as the previews know it. */
export interface PreviewListener {
  /** Return whether Python would refuse a value, as it does a near plane beyond the far one. */
  refuses(candidate: Preview): boolean;
  /** This is called when a preview of a target has come, changed or ended. */
  onPreview(target: string): void;
  onReset(target: string): void;
}

type ValueListener = (value: ControlValue) => void;

interface PageState {
  /** The previews that stand, by `keyOf` their rules, with the latest last. */
  previews: Map<string, Preview>;
  /** The last value that was previewed or reported for each key that is watched. */
  values: Map<string, ControlValue>;
  watchers: Map<string, Set<ValueListener>>;
  views: Set<PreviewListener>;
}

/** Numbers that differ by less than this fraction differ only by rounding. */
const TOLERANCE = 1e-9;

const page = globalThis as { vwnotebookPreviews?: PageState };
page.vwnotebookPreviews ??= {
  previews: new Map(),
  values: new Map(),
  watchers: new Map(),
  views: new Set(),
};
const { previews, values, watchers, views } = page.vwnotebookPreviews;

/**
 * Show a value in the next frame of every view that has the rule's target, and return true.
 * If Python would refuse the value, return false and tell any watchers of the value that stays.
 */
export function preview(rule: Rule, value: ControlValue): boolean {
  if (rule.kind === "reset") {
    resetCamera(rule.target);
    return true;
  }
  const key = keyOf(rule);
  const candidate = { rule, value };
  if ([...views].some((view) => view.refuses(candidate))) {
    const current = values.get(key);
    if (current !== undefined) for (const watcher of watchers.get(key) ?? []) watcher(current);
    return false;
  }
  previews.delete(key);
  previews.set(key, candidate);
  reportValue(rule, value);
  for (const view of views) view.onPreview(rule.target);
  return true;
}

/** Have views go back to their own state for what a rule changes. */
export function endPreview(rule: Rule): void {
  if (!previews.delete(keyOf(rule))) return;
  for (const view of views) view.onPreview(rule.target);
}

/**
 * Call a function when the value that a rule stands for changes in the browser, until a signal
 * aborts. A drag changes a camera's azimuth, for example, and so does any control of that azimuth.
 */
export function watchValue(rule: Rule, listener: ValueListener, signal: AbortSignal): void {
  const key = keyOf(rule);
  const listeners = watchers.get(key) ?? new Set();
  watchers.set(key, listeners.add(listener));
  const current = values.get(key) ?? previews.get(key)?.value;
  if (current !== undefined) listener(current);
  signal.addEventListener("abort", () => {
    listeners.delete(listener);
    if (listeners.size) return;
    watchers.delete(key);
    values.delete(key);
  });
}

/** Tell those who watch a part of an object what a view now shows for it, if that is news. */
export function reportValue(part: FieldPart, value: ControlValue): void {
  const key = keyOf(part);
  const listeners = watchers.get(key);
  if (!listeners || isSame(values.get(key), value)) return;
  values.set(key, value);
  for (const listener of listeners) listener(value);
}

/** End the previews of a camera, and send all its views home. */
function resetCamera(target: string): void {
  endPreviewsOf(target);
  for (const view of views) view.onReset(target);
}

/** End all the previews of one object. */
export function endPreviewsOf(target: string): void {
  for (const { rule } of standingPreviews()) if (rule.target === target) endPreview(rule);
}

/** Return the previews that stand, with the latest last. */
export function standingPreviews(): Preview[] {
  return [...previews.values()];
}

/** Keep a view informed until a signal aborts. */
export function addView(view: PreviewListener, signal: AbortSignal): void {
  views.add(view);
  signal.addEventListener("abort", () => views.delete(view));
}

function isSame(a: ControlValue | undefined, b: ControlValue): boolean {
  if (typeof a !== "number" || typeof b !== "number") return a === b;
  return Math.abs(a - b) <= TOLERANCE * Math.max(Math.abs(a), Math.abs(b));
}
