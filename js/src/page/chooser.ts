// The menus of cameras and lights in a page. widgets/controls/page_menus.py describes them.
import { type PageState, withBuffers } from "../offline";
import type { Control } from "../parts/sheet";
import type { CameraState } from "../protocol";
import { element } from "../ui/dom";
import type { View } from "../view";
import { createInput } from "./inputs";
import type { Page } from "./page";

/** A menu, and a panel for each of its options, of which only the chosen one shows. */
export interface ChooserControl extends Control {
  children: Control[];
  /** For a menu of cameras, the view's index, and the part of its state that each option has. */
  view?: number;
  states?: PageState[];
}

export function drawChooser(control: ChooserControl, page: Page): HTMLElement {
  const { view, states } = control;
  const panels = control.children.map((child) => page.draw(child));
  let chosen = control.index ?? 0;
  const showPanel = () => {
    for (const [index, panel] of panels.entries()) panel.hidden = index !== chosen;
  };

  const menu = createInput({ ...control, kind: "menu" }, (value) => {
    if (states && view !== undefined) {
      // Each camera stays where the reader has left it, as it does in a notebook.
      const { pose } = page.viewOf(view) as View;
      states[chosen]._camera = { ...(states[chosen]._camera as CameraState), pose };
      page.modelOf(view).update(withBuffers(states[Number(value)], (key) => page.state[key]));
    }
    chosen = Number(value);
    showPanel();
  });
  showPanel();
  const root = element("div", { className: "vw-chooser" });
  root.append(...(panels.length > 1 ? [menu.root] : []), ...panels);
  return root;
}
