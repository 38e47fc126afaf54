// The entry points of the bundle that draws views.
import { keepConnected } from "./connection";
import { Figure } from "./figure";
import { offlineModel } from "./offline";
import type { FigureModel, KernelLink, ViewModel } from "./protocol";
import { type ControlledModel, showControls } from "./ui/side-controls";
import { View } from "./view";

/** Show a model in an element, as a figure if it is one's, and otherwise as a single view. */
function show(model: unknown, el: HTMLElement, kernelLink: KernelLink | null): Figure | View {
  const figureModel = model as FigureModel;
  if (figureModel.get("_figure")) return new Figure(figureModel, el, kernelLink);
  return new View(model as ViewModel, el, kernelLink);
}

/** Show a view or a figure in an element. Return the function that removes it. */
export function renderView(model: unknown, el: HTMLElement, kernelLink: KernelLink): () => void {
  const view = show(model, el, kernelLink);
  const removeControls = showControls(model as ControlledModel, el);
  return () => {
    removeControls();
    view.dispose();
  };
}

/** Show the state that `to_html` wrote. */
export async function renderOffline(packed: string, el: HTMLElement): Promise<void> {
  show(await offlineModel(packed), el, null);
}

/** The widget for hosts in which views cannot share a bundle. Each holds its own arrays too. */
export default {
  render({ model, el }: { model: ViewModel; el: HTMLElement }): () => void {
    keepConnected(model);
    const get = (name: string) => model.get(name);
    const kernelLink: KernelLink = { get, comm_live: true, on() {}, off() {} };
    return renderView(model, el, kernelLink);
  },
};
