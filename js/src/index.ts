import { offlineModel } from "./offline";
import type { Link, ViewModel } from "./protocol";
import { element } from "./ui/dom";
import css from "./ui/style.css";
import { renderTree, type TreeModel } from "./ui/tree";
import { View } from "./view";

document.head.append(element("style", "", css));

/** Show a widget in `el`. Returns the function that takes it down. */
export function render(model: unknown, el: HTMLElement, link: Link): () => void {
  if ((model as TreeModel).get("_rows")) return renderTree(model as TreeModel, el);
  const view = new View(model as ViewModel, el, link);
  return () => view.dispose();
}

/** Show the state that `to_html` wrote. */
export async function renderOffline(packed: string, el: HTMLElement): Promise<void> {
  new View(await offlineModel(packed), el, null);
}
