// Gives ipywidgets' sliders in a panel finer keys, clean readouts, logarithmic scales and reports
// of each move.
import type { ControlValue } from "../controls/previews";
import { isNearlyZero, LOG_CLASS, valueAfterKey, valueAt } from "./slider";

/** The part of noUiSlider that is used here. ipywidgets 8 draws its sliders with that library. */
interface NoUiSlider {
  options: { range: { min: number; max: number }; step?: number | null };
  get(): number;
  set(value: number): void;
  on(event: "slide" | "end", listener: () => void): void;
  updateOptions(options: { range: Record<string, number> }, fireSetEvent: boolean): void;
}

/** What is told of the moves of a panel's controls, each of which is known by its label. */
export interface MoveListener {
  onMove(label: string, value: ControlValue): void;
  /** This is called when the mouse button or the key that moved a control is released. */
  onMoveEnd(label: string, value: ControlValue): void;
}

/** A logarithmic scale is made of linear pieces, each of this many percent of the track. */
const LOG_PIECE_PERCENT = 1;

/** Return the label of the slider or colour picker that contains an element. */
export function labelOf(descendant: Element): string {
  return (
    descendant.closest(".widget-slider, .widget-colorpicker")?.querySelector("label")
      ?.textContent ?? ""
  );
}

function sliderIn(row: Element | null): NoUiSlider | undefined {
  return row?.querySelector<Element & { noUiSlider?: NoUiSlider }>(".noUi-target")?.noUiSlider;
}

/** Watch the colour pickers in a panel until `signal` aborts. ipywidgets reports only the end. */
export function watchColorPickers(
  panel: HTMLElement,
  listener: MoveListener,
  signal: AbortSignal,
): void {
  // ipywidgets ties a picker's label to its text box, which ours hide.
  const nameAll = () => {
    for (const input of panel.querySelectorAll(".widget-colorpicker [type=color]")) {
      input.ariaLabel = labelOf(input);
    }
  };
  const mutationObserver = new MutationObserver(nameAll);
  mutationObserver.observe(panel, { subtree: true, childList: true });
  signal.addEventListener("abort", () => mutationObserver.disconnect());
  nameAll();

  let picker: HTMLInputElement | undefined;
  const onInput = ({ target }: Event) => {
    if (!(target instanceof HTMLInputElement) || target.type !== "color") return;
    picker = target;
    listener.onMove(labelOf(picker), picker.value);
  };
  const endMove = () => {
    if (picker) listener.onMoveEnd(labelOf(picker), picker.value);
    picker = undefined;
  };
  panel.addEventListener("input", onInput, { capture: true, signal });
  // A picker that is cancelled goes back to its colour, and has no "change".
  for (const type of ["change", "focusout"]) {
    panel.addEventListener(type, endMove, { capture: true, signal });
  }
}

/** Watch the sliders in a panel until `signal` aborts. */
export function watchSliders(
  panel: HTMLElement,
  listener: MoveListener,
  signal: AbortSignal,
): void {
  const watchedSliders = new WeakSet<NoUiSlider>();
  let lastMove: [label: string, value: number] | undefined;
  const endMove = () => {
    if (lastMove) listener.onMoveEnd(...lastMove);
    lastMove = undefined;
  };
  const move = (label: string, value: number) => {
    if (lastMove?.[0] !== label) endMove();
    lastMove = [label, value];
    listener.onMove(label, value);
  };

  const refreshRow = (row: Element | null) => {
    const slider = sliderIn(row);
    if (!row || !slider) return;
    if (!watchedSliders.has(slider)) {
      watchedSliders.add(slider);
      slider.on("slide", () => move(labelOf(row), slider.get()));
      slider.on("end", endMove);
    }
    fitScale(row, slider);
    tidyReadout(row, slider);
  };
  const mutationObserver = new MutationObserver((records) => {
    const rows = records.flatMap(({ target }) => {
      const row = (target as Element).closest(".widget-slider");
      return row ?? [...(target as Element).querySelectorAll(".widget-slider")];
    });
    new Set(rows).forEach(refreshRow);
    mutationObserver.takeRecords(); // This drops the records of our own edits.
  });
  panel.querySelectorAll(".widget-slider").forEach(refreshRow);
  mutationObserver.observe(panel, {
    subtree: true,
    childList: true,
    attributeFilter: ["aria-valuetext", "class"],
  });
  signal.addEventListener("abort", () => mutationObserver.disconnect());

  // A slider with no step would move by a tenth of its range.
  const onKeyDown = (event: KeyboardEvent) => {
    const handle = event.target as Element;
    if (!handle.matches(".noUi-handle")) return;
    const slider = sliderIn(handle.closest(".widget-slider"));
    if (!slider || slider.options.step || handle.closest("[disabled]")) return;
    const { min, max } = slider.options.range;
    const value = valueAfterKey(event, slider.get(), min, max, isLogarithmic(handle, slider));
    if (value === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    slider.set(value);
    move(labelOf(handle), slider.get());
  };
  panel.addEventListener("keydown", onKeyDown, { capture: true, signal });
  // A key's release goes elsewhere if the focus has moved meanwhile.
  panel.addEventListener("focusout", endMove, { signal });
  for (const type of ["pointerup", "pointercancel", "keyup"]) {
    window.addEventListener(type, endMove, { capture: true, signal });
  }
}

function isLogarithmic(descendant: Element, { options }: NoUiSlider): boolean {
  return Boolean(descendant.closest(`.${LOG_CLASS}`)) && options.range.min > 0;
}

/** Give a slider the scale that its class asks for. ipywidgets resets it with each new range. */
function fitScale(row: Element, slider: NoUiSlider): void {
  const { min, max, ...pieces } = slider.options.range;
  const isLog = isLogarithmic(row, slider);
  if (isLog === Object.keys(pieces).length > 0) return;
  const range: Record<string, number> = { min, max };
  for (let percent = LOG_PIECE_PERCENT; isLog && percent < 100; percent += LOG_PIECE_PERCENT) {
    range[`${percent}%`] = valueAt(percent / 100, min, max);
  }
  slider.updateOptions({ range }, false);
}

/** Have the readout and a screen reader say the same number, with no rounding noise in it. */
function tidyReadout(row: Element, slider: NoUiSlider): void {
  const readout = row.querySelector(".widget-readout");
  const handle = row.querySelector(".noUi-handle");
  // heading.ts sets `data-typed` while the user is typing in the readout.
  if (!readout || !handle || readout.hasAttribute("data-typed")) return;
  const { min, max } = slider.options.range;
  const shownValue = () => Number(readout.textContent?.replaceAll("−", "-"));
  const isLinear = !isLogarithmic(row, slider);
  if (isLinear && readout.textContent?.includes("e") && isNearlyZero(shownValue(), min, max)) {
    readout.textContent = "0";
  }
  const attributes = {
    "aria-label": labelOf(row),
    "aria-valuetext": readout.textContent,
    "aria-valuenow": shownValue(),
    "aria-valuemin": Number(min.toPrecision(10)),
    "aria-valuemax": Number(max.toPrecision(10)),
  };
  for (const [name, value] of Object.entries(attributes)) handle.setAttribute(name, String(value));
}
