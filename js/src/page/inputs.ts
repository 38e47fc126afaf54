// A page's sliders, menus, checkboxes, colour pickers and buttons. The page holds their values.
import { type Control, createView } from "../parts/sheet";

/** The value of a slider, checkbox or colour picker, or the index of a menu or a "steps" slider. */
export type InputValue = number | boolean | string;

/** An input in a page. */
export interface Input {
  root: HTMLElement;
  /** Show a value that the reader did not enter here. A slider's range widens to take it. */
  setValue(value: InputValue): void;
}

/** Return an input that calls `onInput` with each value that the reader gives it. */
export function createInput(control: Control, onInput: (value: InputValue) => void): Input {
  const state = { ...control };
  const setValue = (value: InputValue) => {
    if (state._options_labels) state.index = Number(value);
    else state.value = value;
    if (typeof value === "number" && control.max !== undefined) {
      // A range that shrank again under the reader's finger would make the handle jump.
      state.min = Math.min(state.min, value);
      state.max = Math.max(state.max, value);
    }
    view.update?.(state, false);
  };
  const view = createView(state, ({ value, text }) => {
    const entered = text === undefined ? (value as InputValue) : parseNumber(text, state);
    if (entered !== undefined) setValue(entered);
    else view.update?.(state, false);
    if (entered !== undefined || text === undefined) onInput(entered ?? true);
  });
  view.update?.(state, false);
  return { root: view.root, setValue };
}

/** Return the number that was typed beside a slider, within its range, or undefined for no number. */
function parseNumber(text: string, { kind, min, max }: Control): number | undefined {
  const number = text.trim() ? Number(text.replace("−", "-")) : Number.NaN;
  if (!Number.isFinite(number)) return undefined;
  return Math.min(Math.max(kind === "counter" ? Math.round(number) : number, min), max);
}
