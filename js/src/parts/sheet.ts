// A sheet is a tree of ipywidgets' controls drawn in plain HTML, for marimo, which cannot show
// them itself, and for exported pages. widgets/control_state.py describes the controls.
import { PendingMoves } from "../controls/moves";
import type { ControlValue, Rule } from "../controls/previews";
import type { Model } from "../protocol";
import { randomId } from "../random-id";
import { element } from "../ui/dom";
import { fractionOf, isNearlyZero, LOG_CLASS, valueAfterKey, valueAt } from "./slider";
import { createTitle } from "./title";

const CHANGE_EVENTS = ["change:_control", "change:_answered"];
/** Those of a widget's CSS classes that a sheet needs, in order to lay out and fold its rows. */
const KERNEL_CLASSES = ["vw-panel", "vw-folded", "vw-beside", "vw-sidebar", "vw-pinned"];

/** The kernel's description of one control. Each kind uses only some of the fields. */
export interface Control {
  id: string;
  kind:
    | "box"
    | "heading"
    | "markup"
    | "slider"
    /** A slider of whole numbers. */
    | "counter"
    /** A slider over a list of labelled options. */
    | "steps"
    /** A box in which text or a number is typed. */
    | "entry"
    | "checkbox"
    | "color"
    | "menu"
    | "button";
  style?: string;
  children?: Control[];
  description: string;
  value: number | boolean | string;
  min: number;
  max: number;
  step?: number | null;
  readout_format: string;
  /** The index of the selected option of a menu or of steps. */
  index: number | null;
  _options_labels: string[];
  _dom_classes?: string[];
}

/** Each page numbers its events (`serial`). `_answered` has the last one handled, by page. */
type SheetModel = Model<
  { _control: Control; _answered: Record<string, number>; _rules: Record<string, Rule> },
  object
>;
type SendEvent = (event: { value?: unknown; text?: string }) => void;

/** The DOM of one control. */
interface ControlView {
  root: HTMLElement;
  /** Show the kernel's state. With `isWaiting`, it has yet to answer the user's last change. */
  update?(control: Control, isWaiting: boolean): void;
}

/** Show a tree of controls in a container. Return the function that removes its listeners. */
export function renderSheet(model: SheetModel, container: HTMLElement): () => void {
  const page = randomId();
  const lastSerialById = new Map<string, number>();
  const moves = new PendingMoves();
  let serial = 0;
  let viewsById = new Map<string, ControlView>();

  /** A control's latest value waits here until the last is answered, so that none queue up. */
  const heldEvents = new Map<string, Parameters<SendEvent>[0]>();

  const senderFor = (id: string): SendEvent => {
    return (event) => {
      const rule = model.get("_rules")[id];
      if (event.value !== undefined) moves.move(rule, event.value as ControlValue);
      const isWaiting = (lastSerialById.get(id) ?? 0) > (model.get("_answered")[page] ?? 0);
      const isClick = event.value === undefined && event.text === undefined;
      if (isWaiting && !isClick) {
        heldEvents.set(id, event);
        return;
      }
      lastSerialById.set(id, ++serial);
      moves.sent(rule, serial);
      model.send({ id, page, serial, ...event });
    };
  };

  const show = () => {
    const answeredSerial = model.get("_answered")[page] ?? 0;
    for (const [id, event] of [...heldEvents]) {
      heldEvents.delete(id);
      senderFor(id)(event);
    }
    moves.answered(answeredSerial);
    const previousViews = viewsById;
    viewsById = new Map();
    const showControl = (control: Control): HTMLElement => {
      const { id } = control;
      const view = previousViews.get(id) ?? createView(control, senderFor(id));
      viewsById.set(id, view);
      const isWaiting = (lastSerialById.get(id) ?? 0) > answeredSerial;
      view.update?.(control, isWaiting);
      applyLayout(view.root, control);
      const children = (control.children ?? []).map(showControl);
      if (control.kind === "box") setChildren(view.root, children);
      return view.root;
    };
    const root = showControl(model.get("_control"));
    root.classList.add("vw-sheet");
    if (root.parentNode !== container) container.append(root);
  };

  for (const name of CHANGE_EVENTS) model.on(name, show);
  show();
  return () => {
    for (const name of CHANGE_EVENTS) model.off(name, show);
    moves.abandon();
  };
}

/** Give a control's element the style and the classes of its widget. */
export function applyLayout(root: HTMLElement, { style, _dom_classes: classes }: Control): void {
  if (style !== undefined) root.style.cssText = style;
  if (!classes) return;
  for (const name of KERNEL_CLASSES) root.classList.toggle(name, classes.includes(name));
}

/** Replace an element's children only if they differ, since that takes the focus from them. */
function setChildren(parent: HTMLElement, children: HTMLElement[]): void {
  const areSame =
    children.length === parent.children.length &&
    children.every((child, i) => child === parent.children[i]);
  if (!areSame) parent.replaceChildren(...children);
}

/** Return the DOM of a control, which passes its input to `send`. Its `update` shows a value. */
export function createView(control: Control, send: SendEvent): ControlView {
  switch (control.kind) {
    case "box":
      return { root: element("div", { className: "vw-box" }) };
    case "button":
      return createButton(control, send);
    case "markup":
      return createMarkup();
    case "heading":
      return createHeading(control);
    case "menu":
      return createMenu(control, send);
    case "slider":
    case "counter":
      return createSlider(control, send);
    case "steps":
      return createSteps(control, send);
    case "entry":
      return createEntry(control, send);
    case "checkbox":
    case "color":
      return createCheckboxOrColor(control, send);
  }
}

function createButton({ description }: Control, send: SendEvent): ControlView {
  const root = element("button", { className: "vw-button", text: description });
  root.type = "button";
  root.onclick = () => send({});
  return { root };
}

function createMarkup(): ControlView {
  const root = element("div");
  const update = ({ value }: Control) => {
    root.innerHTML = String(value);
  };
  return { root, update };
}

/** Return a panel's title. Its value is the reason why the kernel refused the last input. */
function createHeading({ description }: Control): ControlView {
  const root = element("div");
  const refusal = element("div", { className: "vw-refusal" });
  root.append(createTitle(description), refusal);
  const update = ({ value }: Control) => {
    refusal.textContent = String(value);
  };
  return { root, update };
}

function createCheckboxOrColor(control: Control, send: SendEvent): ControlView {
  const isCheckbox = control.kind === "checkbox";
  const input = element("input");
  input.type = control.kind;
  input.oninput = () => send({ value: isCheckbox ? input.checked : input.value });
  const update = ({ value }: Control, isWaiting: boolean) => {
    if (isWaiting) return;
    if (isCheckbox) input.checked = Boolean(value);
    else input.value = String(value);
  };
  return { root: labelledRow(control, input), update };
}

function createEntry(control: Control, send: SendEvent): ControlView {
  const input = element("input", { className: "vw-entry" });
  input.oninput = () => send({ text: input.value });
  const update = ({ value }: Control, isWaiting: boolean) => {
    if (!isWaiting && !input.matches(":focus")) input.value = String(value);
  };
  return { root: labelledRow(control, input), update };
}

function createMenu(control: Control, send: SendEvent): ControlView {
  const select = element("select");
  select.ariaLabel = control.description;
  select.onchange = () => send({ value: select.selectedIndex });
  const update = ({ _options_labels: labels, index }: Control, isWaiting: boolean) => {
    const shownLabels = [...select.options].map((option) => option.text);
    if (labels.join() !== shownLabels.join()) {
      select.replaceChildren(...labels.map((label) => element("option", { text: label })));
    }
    if (!isWaiting) select.selectedIndex = index ?? -1;
  };
  return { root: labelledRow(control, select), update };
}

function createSteps(control: Control, send: SendEvent): ControlView {
  const slider = Object.assign(element("input"), { type: "range", ariaLabel: control.description });
  const readout = element("span", { className: "vw-step" });
  slider.oninput = () => send({ value: slider.valueAsNumber });
  const update = ({ _options_labels: labels, index }: Control, isWaiting: boolean) => {
    slider.max = String(labels.length - 1);
    if (!isWaiting) slider.value = String(index ?? 0);
    readout.textContent = labels[slider.valueAsNumber];
    slider.ariaValueText = readout.textContent;
  };
  return { root: labelledRow(control, slider, readout), update };
}

function createSlider(control: Control, send: SendEvent): ControlView {
  const slider = element("input");
  slider.type = "range";
  slider.ariaLabel = control.description;
  const readout = element("input", { className: "vw-readout" });
  readout.ariaLabel = `${control.description} value`;

  // The kernel's answers lag behind a drag, and must not pull the handle back.
  let isPressed = false;
  let isTyping = false;
  let kernelValue: string | undefined;
  // A logarithmic slider's input runs from 0 to 1.
  let { min, max } = control;
  let isLog = false;
  const positionOf = (value: number) => String(isLog ? fractionOf(value, min, max) : value);
  const currentValue = () =>
    isLog ? valueAt(slider.valueAsNumber, min, max) : slider.valueAsNumber;
  const showKernelValue = () => {
    if (kernelValue !== undefined && !isPressed) slider.value = kernelValue;
  };
  const onRelease = () => {
    isPressed = false;
    showKernelValue();
  };
  const sendValue = () => {
    kernelValue = undefined;
    send({ value: currentValue() });
  };

  slider.onpointerdown = () => {
    isPressed = true;
  };
  slider.onpointerup = onRelease;
  slider.onpointercancel = onRelease;
  slider.oninput = sendValue;
  slider.onkeydown = (event) => {
    const value = valueAfterKey(event, currentValue(), min, max, isLog);
    if (value === undefined || slider.step !== "any") return;
    event.preventDefault();
    slider.value = positionOf(value);
    sendValue();
  };
  readout.onchange = () => {
    isTyping = false;
    send({ text: readout.value });
  };
  readout.oninput = () => {
    isTyping = true;
  };
  readout.onblur = () => {
    isTyping = false;
  };

  const update = (state: Control, isWaiting: boolean) => {
    ({ min, max } = state);
    isLog = isLogarithmic(state);
    slider.min = positionOf(min);
    slider.max = positionOf(max);
    slider.step = String(state.step ?? "any");
    kernelValue = isWaiting ? undefined : positionOf(Number(state.value));
    showKernelValue();
    slider.ariaValueText = formatValue(state);
    if (!isTyping) readout.value = slider.ariaValueText;
  };
  return { root: labelledRow(control, slider, readout), update };
}

function isLogarithmic({ min, _dom_classes: classes }: Control): boolean {
  return min > 0 && Boolean(classes?.includes(LOG_CLASS));
}

/** Format a slider's value by its Python format, such as ".2f" or ".3e". */
function formatValue(control: Control): string {
  const { value, min, max, readout_format: format } = control;
  const number = Number(value);
  const digits = Number(format.match(/\d+/)?.[0] ?? 0);
  if (format.endsWith("e")) {
    return !isLogarithmic(control) && isNearlyZero(number, min, max)
      ? "0"
      : number.toExponential(digits);
  }
  // Rounding twice turns -0.0 into 0.0.
  return Number(number.toFixed(digits)).toFixed(digits);
}

function labelledRow({ kind, description }: Control, ...inputs: HTMLElement[]): HTMLElement {
  const row = element("label", { className: `vw-control vw-${kind}` });
  row.append(element("span", { text: description }), ...inputs);
  return row;
}
