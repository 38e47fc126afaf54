// Gives ipywidgets' sliders in a panel finer keys, clean readouts and a report of each move's end.
import { isNearlyZero, valueAfterKey } from "./slider";

/** The part of noUiSlider that is used here. ipywidgets 8 draws its sliders with that library. */
interface NoUiSlider {
  options: { range: { min: number; max: number }; step?: number | null };
  get(): number;
  set(value: number): void;
  on(event: "slide", listener: () => void): void;
}

/** Return the label of the slider that contains an element. */
export function labelOf(descendant: Element): string {
  return descendant.closest(".widget-slider")?.querySelector("label")?.textContent ?? "";
}

function sliderIn(row: Element | null): NoUiSlider | undefined {
  return row?.querySelector<Element & { noUiSlider?: NoUiSlider }>(".noUi-target")?.noUiSlider;
}

/**
 * Watch the sliders in a panel until `signal` aborts. `onMoveEnd` gets a slider's label and value
 * when the mouse button or the key that moved it is released.
 */
export function watchSliders(
  panel: HTMLElement,
  onMoveEnd: (label: string, value: number) => void,
  signal: AbortSignal,
): void {
  const watchedSliders = new WeakSet<NoUiSlider>();
  let lastMove: [label: string, value: number] | undefined;
  const endMove = () => {
    if (lastMove) onMoveEnd(...lastMove);
    lastMove = undefined;
  };

  const refreshRow = (row: Element | null) => {
    const slider = sliderIn(row);
    if (!row || !slider) return;
    if (!watchedSliders.has(slider)) {
      watchedSliders.add(slider);
      slider.on("slide", () => {
        lastMove = [labelOf(row), slider.get()];
      });
    }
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
    attributeFilter: ["aria-valuetext"],
  });
  signal.addEventListener("abort", () => mutationObserver.disconnect());

  // A slider with no step would move by a tenth of its range.
  const onKeyDown = (event: KeyboardEvent) => {
    const handle = event.target as Element;
    if (!handle.matches(".noUi-handle")) return;
    const slider = sliderIn(handle.closest(".widget-slider"));
    if (!slider || slider.options.step || handle.closest("[disabled]")) return;
    const { min, max } = slider.options.range;
    const value = valueAfterKey(event, slider.get(), min, max);
    if (value === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    slider.set(value);
    lastMove = [labelOf(handle), slider.get()];
  };
  panel.addEventListener("keydown", onKeyDown, { capture: true, signal });
  for (const type of ["pointerup", "pointercancel", "keyup"]) {
    window.addEventListener(type, endMove, { capture: true, signal });
  }
}

/** Have the readout and a screen reader say the same number, with no rounding noise in it. */
function tidyReadout(row: Element, slider: NoUiSlider): void {
  const readout = row.querySelector(".widget-readout");
  const handle = row.querySelector(".noUi-handle");
  // heading.ts sets `data-typed` while the user is typing in the readout.
  if (!readout || !handle || readout.hasAttribute("data-typed")) return;
  const { min, max } = slider.options.range;
  const shownValue = () => Number(readout.textContent?.replaceAll("−", "-"));
  if (readout.textContent?.includes("e") && isNearlyZero(shownValue(), min, max)) {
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
