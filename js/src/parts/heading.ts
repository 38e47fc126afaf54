// The title of a panel of controls. It also previews their moves, and tells the kernel when a move
// ends and what is typed in a slider's readout (the number beside it), before the slider clamps it.
import { PendingMoves } from "../controls/moves";
import type { ControlValue, Rule } from "../controls/previews";
import type { Model } from "../protocol";
import { randomId } from "../random-id";
import { element } from "../ui/dom";
import { labelOf, type MoveListener, watchColorPickers, watchSliders } from "./stock-sliders";
import { createTitle } from "./title";

/**
 * `value` is the reason why the kernel refused the last input, or is empty.
 * Each page numbers its moves (`serial`). `_answered` has the last one handled, by page.
 */
type HeadingModel = Model<
  {
    description: string;
    value: string;
    rules: Record<string, Rule>;
    _answered?: Record<string, number>;
  },
  { label: string } & ({ text: string } | { value: ControlValue; page: string; serial: number })
>;

/** Show a panel's title and watch its sliders. Return the function that removes the listeners. */
export function renderHeading(model: HeadingModel, container: HTMLElement): () => void {
  const refusal = element("div", { className: "vw-refusal" });
  container.classList.add("tex2jax_ignore", "mathjax_ignore");
  container.append(createTitle(model.get("description")), refusal);
  const showRefusal = () => {
    refusal.textContent = model.get("value");
  };
  model.on("change:value", showRefusal);
  showRefusal();

  const lifetime = new AbortController();
  // The heading can find its panel only once both are on the page.
  const mountObserver = new ResizeObserver(() => {
    const panel = container.closest<HTMLElement>(".vw-panel");
    if (!panel) return;
    mountObserver.disconnect();
    const listener = previewMoves(model, lifetime.signal);
    watchSliders(panel, listener, lifetime.signal);
    watchColorPickers(panel, listener, lifetime.signal);
  });
  mountObserver.observe(container);

  interceptTypedValues(container, (label, text) => model.send({ label, text }), lifetime.signal);
  return () => {
    lifetime.abort();
    mountObserver.disconnect();
    model.off("change:value", showRefusal);
  };
}

/** Return a listener that previews each move, until the kernel has answered the move's end. */
function previewMoves(model: HeadingModel, signal: AbortSignal): MoveListener {
  const page = randomId();
  const moves = new PendingMoves();
  let serial = 0;
  const onAnswer = () => moves.answered(model.get("_answered")?.[page] ?? 0);
  const abandon = () => moves.abandon();
  model.on("change:_answered", onAnswer);
  model.on("comm_live_update", abandon);
  signal.addEventListener("abort", () => {
    model.off("change:_answered", onAnswer);
    model.off("comm_live_update", abandon);
    abandon();
  });

  const ruleOf = (label: string) => new Map(Object.entries(model.get("rules"))).get(label);
  return {
    onMove: (label, value) => moves.move(ruleOf(label), value),
    onMoveEnd(label, value) {
      moves.sent(ruleOf(label), ++serial);
      try {
        model.send({ label, value, page, serial });
      } catch {
        abandon(); // The kernel has gone, as it does in a restart.
      }
    },
  };
}

/**
 * Pass what is typed in the readouts of the heading's panel to `onText`, and hide it from sliders.
 */
function interceptTypedValues(
  heading: HTMLElement,
  onText: (label: string, text: string) => void,
  signal: AbortSignal,
): void {
  let textBeforeTyping = "";
  const listen = (type: string, handler: (readout: HTMLElement, event: Event) => void) => {
    const onEvent = (event: Event) => {
      const target = event.target as HTMLElement;
      const isInPanel = heading.closest(".vw-panel")?.contains(target);
      if (isInPanel && target.matches(".widget-readout")) handler(target, event);
    };
    document.addEventListener(type, onEvent, { capture: true, signal });
  };
  const submit = (readout: HTMLElement, event: Event) => {
    event.stopPropagation();
    const text = readout.textContent ?? "";
    if (!readout.hasAttribute("data-typed")) return;
    readout.removeAttribute("data-typed");
    readout.textContent = textBeforeTyping;
    onText(labelOf(readout), text);
  };
  listen("beforeinput", (readout) => {
    if (!readout.hasAttribute("data-typed")) textBeforeTyping = readout.textContent ?? "";
    readout.setAttribute("data-typed", "");
  });
  listen("blur", submit);
  listen("focusout", submit);
  listen("keydown", (readout, event) => {
    if ((event as KeyboardEvent).key !== "Enter") return;
    event.preventDefault();
    submit(readout, event);
  });
}
