// What surrounds the picture: its buttons, and the words under it.
import type { Settings, Status } from "../protocol";
import { element } from "./dom";
import { button } from "./icons";
import css from "./style.css";

const HELP = "Drag to orbit · right-drag to zoom · Shift-drag to pan";

export interface Actions {
  reset(): void;
  dismiss(): void;
  paint(name: string, line: number): void;
}

export class Surround {
  readonly root = element("div", "vw-view tex2jax_ignore mathjax_ignore");
  readonly stage = element("div", "vw-stage");
  readonly canvas = element("canvas");
  private readonly message = element("div", "vw-message");
  private readonly bar = element("progress");
  private readonly tip = element("div", "vw-tip");
  private readonly hint = element("div", "vw-hint");
  private readonly below = element("div", "vw-below");
  private readonly hider = element("style");
  private written = "";
  private sized = "";

  constructor(
    private readonly actions: Actions,
    timeline: HTMLElement,
  ) {
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("aria-label", `3D view. ${HELP}`);
    this.canvas.dataset.jpSuppressContextMenu = "";
    const buttons = element("div", "vw-buttons");
    buttons.append(button(actions.reset, "reset", "Reset view"));
    if (document.fullscreenEnabled) {
      buttons.append(button(() => this.toggleFullScreen(), "full", "Full screen"));
    }
    this.stage.append(this.canvas, this.message, this.tip, this.hint, buttons);
    // A style sheet in the page's head would not reach into a host's shadow root.
    this.root.append(element("style", "", css), this.stage, timeline, this.below, this.hider);
    this.stage.onfullscreenchange = () => {
      if (this.stage.matches(":fullscreen")) this.stage.append(timeline);
      else this.stage.after(timeline);
    };
  }

  resize({ size, fill }: Settings): void {
    if (this.sized === `${size} ${fill}`) return;
    this.sized = `${size} ${fill}`;
    this.root.classList.toggle("vw-fills", fill);
    this.root.style.setProperty("--vw-width", fill ? "100%" : `${size[0]}px`);
    this.root.style.setProperty("--vw-height", `${size[1]}px`);
    this.root.style.setProperty("--vw-aspect", `${size[0]} / ${size[1]}`);
  }

  /** With undefined, nothing is on its way. With 1, it has yet to start. */
  showProgress(fraction?: number): void {
    if (fraction === undefined) this.bar.remove();
    else if (!this.bar.parentNode) this.stage.append(this.bar);
    if (fraction && fraction < 1) this.bar.value = fraction;
    else this.bar.removeAttribute("value");
  }

  showTip(text: string): void {
    this.tip.textContent = text;
  }

  /** `problem` is why there is no picture, if there is none. */
  write(status: Status, errors: string[], problem: string, link: "live" | "lost" | "none"): void {
    const written = JSON.stringify([status, errors, problem, link]);
    if (written === this.written) return;
    this.written = written;
    this.message.textContent = problem;
    const keys = status.keys ? " · Esc gives the keys back" : "";
    this.hint.textContent = link === "live" ? `${HELP} · Alt-click to explain${keys}` : HELP;

    // The picture that the notebook keeps is not needed while this view can draw.
    const still = `.${CSS.escape(status.stillClass)}`;
    this.hider.textContent = problem
      ? ""
      : `${still}, .jp-OutputArea-child:has(${still}):not(:has(.jp-OutputArea-child)) { display: none !important }`;

    const lines: HTMLElement[] = [...status.errors, ...errors].map((text) =>
      element("pre", "vw-error", text),
    );
    if (status.printed) lines.push(element("pre", "vw-printed", status.printed));
    lines.push(...status.displayed.map(displayed));
    if (status.explanation) lines.push(this.explanation(status.explanation));
    if (link === "lost") {
      lines.push(
        element("div", "vw-note", "This view has no kernel. Run its cell to make it live."),
      );
    }
    const notes = status.notes.map((note) => element("div", "vw-note", note));
    if (notes.length > 3) {
      const more = element("details", "vw-note");
      more.append(element("summary", "", `${notes.length - 2} more notes`), ...notes.splice(2));
      lines.push(...notes, more);
    } else lines.push(...notes);
    this.below.replaceChildren(...lines);
  }

  private explanation(markup: string): HTMLElement {
    const box = element("div", "vw-explanation");
    box.innerHTML = markup;
    for (const one of box.querySelectorAll<HTMLElement>(".vw-paint")) {
      one.onclick = () => this.actions.paint(one.dataset.name ?? "", Number(one.dataset.line));
    }
    const close = element("button", "vw-close", "×");
    close.title = "Close the explanation";
    close.onclick = this.actions.dismiss;
    box.append(close);
    return box;
  }

  private toggleFullScreen(): void {
    if (document.fullscreenElement) document.exitFullscreen();
    else this.stage.requestFullscreen().then(() => this.canvas.focus());
  }
}

/** HTML here is what the user's own code displayed, which a cell would have shown too. */
function displayed({ type, data }: Status["displayed"][0]): HTMLElement {
  if (type.startsWith("text/") && type !== "text/html") return element("pre", "vw-printed", data);
  const box = element("div", "vw-displayed jp-RenderedHTMLCommon");
  if (type === "text/html") box.innerHTML = data;
  else box.append(Object.assign(element("img"), { src: `data:${type};base64,${data}` }));
  return box;
}
