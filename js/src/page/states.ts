// The controls of `interact` in a page. They choose among states that were worked out beforehand,
// which widgets/interact/page.py writes.
import type { PageState } from "../offline";
import type { Control } from "../parts/sheet";
import { element } from "../ui/dom";
import { createInput } from "./inputs";
import type { Page } from "./page";
import statesCss from "./states.css";

/** The distinct values of one key of a view's state: as JSON, or as the lengths of buffers. */
interface Column {
  key: string;
  values?: unknown[];
  lengths?: number[];
}

/** There is a state for each choice of the inputs, of which the last varies fastest. */
interface StatesControl extends Control {
  view: number;
  /** The control that holds the view. */
  body: Control;
  inputs: Control[];
  notes: string[];
  columns: Column[];
  /** The key of the buffer with each column's index for each state, and then columns' buffers. */
  buffer: string;
  /** The message of each state that has no picture, by its index. */
  failures: Record<number, string>;
}

/** A column's index for a state is a 16-bit integer. */
const INDEX_BYTES = 2;

/** Return the element for the inputs of an interactive view, and for the view under them. */
export function drawStates(control: StatesControl, page: Page): HTMLElement {
  const { inputs, failures } = control;
  const counts = inputs.map((input) => input._options_labels?.length ?? 2);
  const choices = inputs.map((input) => Number(input.index ?? input.value));
  const stateCount = counts.reduce((product, count) => product * count, 1);
  const stateAt = stateReader(control, page.state[control.buffer] as DataView, stateCount);

  const root = element("div", { className: "vw-states" });
  const failure = element("div", { className: "vw-failure" });
  failure.role = "status";
  const model = page.modelOf(control.view);
  const shown: PageState = {};
  const show = () => {
    const index = choices.reduce((sum, choice, axis) => sum * counts[axis] + choice, 0);
    failure.textContent = failures[index] ?? "";
    root.classList.toggle("vw-failed", index in failures);
    if (index in failures) return;
    const changes = Object.entries(stateAt(index)).filter(([key, value]) => value !== shown[key]);
    Object.assign(shown, Object.fromEntries(changes));
    // Any patch to the tree of placements has the draw items built again, as a new scene needs.
    const treePatch = { _placements_recent: new DataView(new ArrayBuffer(0)) };
    if (changes.length) model.update({ ...Object.fromEntries(changes), ...treePatch });
  };

  const row = element("div", { className: "vw-inputs" });
  for (const [axis, input] of inputs.entries()) {
    const { root: inputRoot } = createInput(input, (value) => {
      choices[axis] = Number(value);
      show();
    });
    // A readout that grew with its text would shorten the slider under the pointer.
    const longest = Math.max(...(input._options_labels ?? [""]).map((label) => label.length));
    inputRoot.style.setProperty("--vw-readout-width", `${longest + 1}ch`);
    row.append(inputRoot);
  }
  show();
  const notes = control.notes.map((text) => element("div", { className: "vw-note", text }));
  const style = element("style", { text: statesCss });
  root.append(style, row, page.draw(control.body), failure, ...notes);
  return root;
}

/** Return a function that gives the values of a state, for the keys in which states differ. */
function stateReader({ columns }: StatesControl, data: DataView, stateCount: number) {
  let offset = data.byteOffset + columns.length * stateCount * INDEX_BYTES;
  const nextBuffer = (length: number) => {
    offset += length;
    return new DataView(data.buffer, offset - length, length);
  };
  const distinctValues = columns.map(
    ({ values, lengths = [] }) => values ?? lengths.map(nextBuffer),
  );
  return (state: number): PageState => {
    const entries = columns.map(({ key }, column) => {
      const index = data.getUint16((column * stateCount + state) * INDEX_BYTES, true);
      return [key, distinctValues[column][index]];
    });
    return Object.fromEntries(entries);
  };
}
