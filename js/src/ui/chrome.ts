// The elements around the picture: its buttons, its hints, and the messages under it.
import type { Settings, Status } from "../protocol";
import { element } from "./dom";
import { iconButton } from "./icons";
import type { Ruler } from "./ruler";
import { type Side, SideMenu } from "./side-menu";
import css from "./style.css";

const HELP = "Drag to orbit · right-drag to zoom · Shift-drag to pan";
const KEYS_HELP = "Arrow keys orbit, Shift and arrow keys pan, and plus and minus zoom.";
const NO_KERNEL = "This view has no kernel. Run its cell to make it live.";
const RESUME = "Loading was interrupted. Load the rest";
const SAVED_COPY =
  "You can turn this view. Any controls and programmed responses that it has need Python, " +
  "which this page does not run.";
/** A document that nbconvert or ipywidgets has exported holds its widgets' state in this element. */
const SAVED_STATE = 'script[type="application/vnd.jupyter.widget-state+json"]';
/** With more notes than this, all but the first few are folded away. */
const MAX_UNFOLDED_NOTES = 3;
const NOTES_BEFORE_FOLD = 2;

/** Whether a view's kernel is there, has gone, or never existed, as in an exported page. */
export type KernelState = "live" | "lost" | "none";

/** What the buttons around a view do. */
export interface ChromeActions {
  resetView(): void;
  lookFrom(side: Side): void;
  closeExplanation(): void;
  /** Ask for the rest of a scene whose sending was interrupted. */
  resumeLoading(): void;
  /** Colour the picture by the value that a shader's variable has at a line. */
  watchVariable(name: string, line: number): void;
}

/** A view's DOM: the canvas, and its "chrome", which is the interface around it. */
export class Chrome {
  readonly root = element("div", { className: "vw-view tex2jax_ignore mathjax_ignore" });
  /** The box that holds the canvas and whatever lies over it. */
  readonly stage = element("div", { className: "vw-stage" });
  readonly canvas = element("canvas");
  private readonly problemBox = element("div", { className: "vw-message" });
  private readonly progressBar = element("progress");
  private readonly resumeButton = element("button", { className: "vw-resume", text: RESUME });
  private readonly tooltip = element("div", { className: "vw-tip" });
  private readonly hint = element("div", { className: "vw-hint" });
  private readonly messageList = element("div", { className: "vw-below" });
  /** The style sheet that hides the static picture that the notebook saves for this view. */
  private readonly stillStyle = element("style");
  // These describe what is shown, so that the DOM is touched only when that changes.
  private statusKey = "";
  private sizeKey = "";

  constructor(
    private readonly actions: ChromeActions,
    timeline: HTMLElement,
    ruler: Ruler,
  ) {
    const { root, stage, canvas } = this;
    canvas.tabIndex = 0;
    // This role has a screen reader pass the arrow keys on to the view.
    canvas.role = "application";
    canvas.ariaRoleDescription = "3D view";
    canvas.setAttribute("aria-description", KEYS_HELP);
    this.tooltip.role = "status";
    this.hint.ariaHidden = "true";
    this.progressBar.ariaLabel = "Loading the scene";
    this.resumeButton.onclick = actions.resumeLoading;
    canvas.dataset.jpSuppressContextMenu = "";
    const buttons = element("div", { className: "vw-buttons" });
    const sideMenu = new SideMenu(actions.lookFrom);
    canvas.addEventListener("pointerdown", () => sideMenu.setOpen(false));
    const tools = element("div", { className: "vw-tools" });
    tools.append(ruler.button, sideMenu.button, sideMenu.list);
    buttons.append(tools, iconButton("reset", "Reset view", actions.resetView));
    if (document.fullscreenEnabled) {
      buttons.append(iconButton("fullScreen", "Full screen", () => this.toggleFullScreen()));
    }
    stage.append(canvas, ruler.overlay, this.problemBox, this.tooltip, this.hint, buttons);
    // A style sheet in the page's head would not reach into a host's shadow root.
    root.append(
      element("style", { text: css }),
      stage,
      timeline,
      this.messageList,
      this.stillStyle,
    );
    stage.onfullscreenchange = () => {
      if (stage.matches(":fullscreen")) stage.append(timeline);
      else stage.after(timeline);
    };
  }

  /** Take the view's size and its description. */
  resize({ size, fill, description }: Settings): void {
    const key = `${size} ${fill} ${description}`;
    if (key === this.sizeKey) return;
    this.sizeKey = key;
    this.canvas.ariaLabel = description;
    const [width, height] = size;
    this.root.classList.toggle("vw-fills", fill);
    this.root.style.setProperty("--vw-width", fill ? "100%" : `${width}px`);
    this.root.style.setProperty("--vw-height", `${height}px`);
    this.root.style.setProperty("--vw-aspect", `${width} / ${height}`);
  }

  /** Show how much of the scene has arrived. Undefined hides the bar; 0 or 1 is indeterminate. */
  showProgress(fraction?: number): void {
    const { progressBar } = this;
    if (fraction === undefined) progressBar.remove();
    else if (!progressBar.parentNode) this.stage.append(progressBar);
    if (fraction && fraction < 1) progressBar.value = fraction;
    else progressBar.removeAttribute("value");
  }

  /** Keep the pointer off a picture that cannot follow it yet. */
  setInert(isInert: boolean): void {
    this.stage.classList.toggle("vw-inert", isInert);
  }

  /** Show or hide the button that loads the rest of an interrupted scene. */
  offerToResume(isOffered: boolean): void {
    if (!isOffered) this.resumeButton.remove();
    else if (!this.resumeButton.parentNode) this.stage.append(this.resumeButton);
  }

  showTooltip(text: string): void {
    this.tooltip.textContent = text;
  }

  /**
   * Show the hints and messages. `problem` says why there is no picture, and is empty if there is.
   */
  showStatus(status: Status, browserErrors: string[], problem: string, kernel: KernelState): void {
    const key = JSON.stringify([status, browserErrors, problem, kernel]);
    if (key === this.statusKey) return;
    this.statusKey = key;
    this.problemBox.textContent = problem;
    const keysHint = status.keys ? " · Esc gives the keys back" : "";
    this.hint.textContent = kernel === "live" ? `${HELP} · Alt-click to explain${keysHint}` : HELP;
    // The picture that the notebook keeps is not needed while this view can draw.
    this.stillStyle.textContent = problem ? "" : ruleThatHides(status.stillClass);

    const errors = [...status.errors, ...browserErrors];
    const messages: HTMLElement[] = errors.map((error) =>
      element("pre", { className: "vw-error", text: error }),
    );
    if (status.printed)
      messages.push(element("pre", { className: "vw-printed", text: status.printed }));
    messages.push(...status.displayed.map(displayElement));
    if (status.explanation) messages.push(this.explanationElement(status.explanation));
    if (kernel === "lost") {
      const text = document.querySelector(SAVED_STATE) ? SAVED_COPY : NO_KERNEL;
      messages.push(element("div", { className: "vw-note", text }));
    }
    this.messageList.replaceChildren(...messages, ...noteElements(status.notes));
  }

  /** Return the box that explains a pixel, in which a click on a variable colours the picture. */
  private explanationElement(markup: string): HTMLElement {
    const box = element("div", { className: "vw-explanation" });
    box.innerHTML = markup;
    for (const variable of box.querySelectorAll<HTMLElement>(".vw-paint")) {
      const { name = "", line } = variable.dataset;
      variable.onclick = () => this.actions.watchVariable(name, Number(line));
    }
    const closeButton = element("button", { className: "vw-close", text: "×" });
    closeButton.title = "Close the explanation";
    closeButton.ariaLabel = closeButton.title;
    closeButton.onclick = this.actions.closeExplanation;
    box.append(closeButton);
    return box;
  }

  private toggleFullScreen(): void {
    if (document.fullscreenElement) document.exitFullscreen();
    else this.stage.requestFullscreen().then(() => this.canvas.focus());
  }
}

/** Return CSS that hides the elements of a class, and the innermost Jupyter output around each. */
function ruleThatHides(className: string): string {
  const selector = `.${CSS.escape(className)}`;
  const output = `.jp-OutputArea-child:has(${selector}):not(:has(.jp-OutputArea-child))`;
  return `${selector}, ${output} { display: none !important }`;
}

/** Return an element for each note, with most of a long list folded into one. */
function noteElements(notes: string[]): HTMLElement[] {
  const elements = notes.map((note) => element("div", { className: "vw-note", text: note }));
  if (notes.length <= MAX_UNFOLDED_NOTES) return elements;
  const folded = elements.slice(NOTES_BEFORE_FOLD);
  const details = element("details", { className: "vw-note" });
  details.append(element("summary", { text: `${folded.length} more notes` }), ...folded);
  return [...elements.slice(0, NOTES_BEFORE_FOLD), details];
}

/** Return an element for what a handler displayed. Its HTML is trusted, as a cell's output is. */
function displayElement({ type, data }: Status["displayed"][number]): HTMLElement {
  if (type.startsWith("text/") && type !== "text/html")
    return element("pre", { className: "vw-printed", text: data });
  const box = element("div", { className: "vw-displayed jp-RenderedHTMLCommon" });
  if (type === "text/html") box.innerHTML = data;
  else box.append(Object.assign(element("img"), { src: `data:${type};base64,${data}` }));
  return box;
}
