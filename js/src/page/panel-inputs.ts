// The inputs of a panel in a page. They drive views through their rules, as previews that stand.
import { addView, preview, standingPreviews, watchValue } from "../controls/previews";
import { type ControlValue, FITTED, keyOf, type Rule } from "../controls/rules";
import type { Control } from "../parts/sheet";
import { createInput, type InputValue } from "./inputs";
import type { Page } from "./page";

/** An input of a panel. One with no rule needs Python. */
export interface PanelControl extends Control {
  rule?: Rule | null;
}

/** Return the element for an input, which is disabled if it has no rule. */
export function drawInput(control: PanelControl, { signal }: Page): HTMLElement {
  const { rule, _options_labels: labels } = control;
  if (!rule) return drawDisabled(control);
  if (rule.kind === "lens" && control.kind === "checkbox") return drawFit(control, rule, signal);

  let accepted: InputValue = labels ? (control.index ?? 0) : control.value;
  const input = createInput(control, (value) => {
    if (preview(rule, labels ? labels[Number(value)] : value)) accepted = value;
    else input.setValue(accepted);
  });
  const follow = (value: ControlValue) => {
    if (value === FITTED) return; // The view will report where it has put that plane.
    accepted = labels ? labels.indexOf(String(value)) : value;
    input.setValue(accepted);
  };
  if (control.kind !== "button") watchValue(rule, follow, signal);
  return input.root;
}

/** Return a checkbox such as "fit near", which has the rule of that plane's slider. */
function drawFit(control: Control & { distance?: number }, rule: Rule, signal: AbortSignal) {
  let distance = control.distance ?? 0;
  const showState = () => {
    const standing = standingPreviews().find((other) => keyOf(other.rule) === keyOf(rule));
    input.setValue(standing ? standing.value === FITTED : control.value);
  };
  const input = createInput(control, (isFitted) => {
    preview(rule, isFitted ? FITTED : distance);
    showState();
  });
  const onValue = (value: ControlValue) => {
    if (typeof value === "number") distance = value;
  };
  watchValue(rule, onValue, signal);
  addView({ refuses: () => false, onPreview: showState, onReset: showState }, signal);
  showState();
  return input.root;
}

function drawDisabled(control: Control): HTMLElement {
  const { root } = createInput(control, () => {});
  for (const part of [root, ...root.children]) {
    if ("disabled" in part) part.disabled = true;
  }
  root.classList.add("vw-needs-python");
  root.title = "This needs Python, which this page does not run.";
  return root;
}
