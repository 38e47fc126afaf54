// Draws an exported page: the tree of controls and views that view/page/builder.py describes.
import type { Figure } from "../figure";
import { OfflineModel, type PageState } from "../offline";
import { applyLayout, type Control, createView } from "../parts/sheet";
import partsCss from "../parts/style.css";
import { show } from "../show";
import { element } from "../ui/dom";
import type { View } from "../view";
import { drawChooser } from "./chooser";
import { drawFrustum } from "./frustum";
import { drawInput } from "./panel-inputs";
import pageCss from "./style.css";
import { followTheme } from "./theme";

const DISABLED_CONTROLS = "Greyed-out controls need Python, which this page does not run.";

/** A function that returns the element for one kind of control. */
export type ControlDrawer = (control: never, page: Page) => HTMLElement;

/** The control that stands for a view or a figure. `view` is its index in the page. */
export interface ViewControl extends Control {
  view: number;
}

/** The kinds of control that a page draws in its own way. sheet.ts draws the rest. */
const DRAWERS: Record<string, ControlDrawer> = {
  box: drawBox,
  view: (control: ViewControl, page) => page.drawView(control.view),
  note: ({ value }: Control) => element("div", { className: "vw-note", text: `${value}` }),
  text: ({ value }: Control) => element("div", { className: "vw-text", text: `${value}` }),
  code: drawCode,
  picture: drawPicture,
  chooser: drawChooser,
  frustum: drawFrustum,
  slider: drawInput,
  counter: drawInput,
  steps: drawInput,
  checkbox: drawInput,
  color: drawInput,
  menu: drawInput,
  button: drawInput,
};

/** One exported output, in an element of a document or as a whole window. */
export class Page {
  readonly root = element("div", { className: "vw-page tex2jax_ignore mathjax_ignore" });
  private readonly lifetime = new AbortController();
  /** This aborts when the page is disposed of. */
  readonly signal = this.lifetime.signal;
  private readonly models = new Map<number, OfflineModel>();
  private readonly views = new Map<number, View | Figure>();
  private readonly mountJobs: (() => void)[] = [];

  constructor(
    readonly state: PageState,
    container: HTMLElement,
  ) {
    const tree = (state._page ?? { kind: "view", view: 0 }) as Control;
    const content = this.draw(tree);
    content.classList.add("vw-content");
    this.root.classList.toggle("vw-window", container === document.body);
    this.root.append(element("style", { text: partsCss + pageCss }), content);
    container.append(this.root);
    this.explainDisabledControls(content);
    followTheme(this.root, content, this.signal);
    for (const job of this.mountJobs) job();
  }

  dispose(): void {
    this.lifetime.abort();
    for (const view of this.views.values()) view.dispose();
    this.root.remove();
  }

  /** Return the element for a control, with all that is in it. */
  draw(control: Control): HTMLElement {
    const drawer = DRAWERS[control.kind] ?? drawStatic;
    const root = drawer(control as never, this);
    applyLayout(root, control);
    return root;
  }

  /** Return the model of a view. Its `update` changes what the view shows. */
  modelOf(index: number): OfflineModel {
    const prefix = this.state._page ? `_view${index}:` : "";
    const model = this.models.get(index) ?? new OfflineModel(this.state, prefix);
    this.models.set(index, model);
    return model;
  }

  /** Return a view or a figure. It exists once the page is mounted. */
  viewOf(index: number): View | Figure | undefined {
    return this.views.get(index);
  }

  /** Have a job done once the page is in its document, and the views drawn so far exist. */
  afterMount(job: () => void): void {
    this.mountJobs.push(job);
  }

  /** Return the element that will hold a view. A figure must be in the document to lay itself out. */
  drawView(index: number): HTMLElement {
    const holder = element("div", { className: "vw-holder" });
    this.afterMount(() => this.views.set(index, show(this.modelOf(index), holder, null)));
    return holder;
  }

  private explainDisabledControls(content: HTMLElement): void {
    const control = content.querySelector(".vw-needs-python");
    const note = element("div", { className: "vw-note", text: DISABLED_CONTROLS });
    if (control) (control.closest(".vw-sidebar") ?? this.root).append(note);
  }
}

function drawBox({ children = [] }: Control, page: Page): HTMLElement {
  const box = element("div", { className: "vw-box" });
  box.append(...children.map((child) => page.draw(child)));
  return box;
}

/** Return a listing of source code. It takes the focus, so that the keys can scroll it. */
function drawCode({ value, description }: Control): HTMLElement {
  const listing = element("pre", { className: "vw-listing", text: `${value}` });
  return Object.assign(listing, { tabIndex: 0, role: "group", ariaLabel: description });
}

/** Return a picture from its PNG in base64. */
function drawPicture({ value, description }: Control): HTMLElement {
  const picture = element("img", { className: "vw-picture" });
  return Object.assign(picture, { src: `data:image/png;base64,${value}`, alt: description });
}

/** Return the element for a control that takes no input, such as a heading. */
function drawStatic(control: Control): HTMLElement {
  const view = createView(control, () => {});
  view.update?.(control, false);
  return view.root;
}
