import { Figure } from "./figure";
import type { FigureModel, KernelLink, ViewModel } from "./protocol";
import { View } from "./view";

/** Show a model in an element, as a figure if it is one's, and otherwise as a single view. */
export function show(model: unknown, el: HTMLElement, link: KernelLink | null): Figure | View {
  const figureModel = model as FigureModel;
  if (figureModel.get("_figure")) return new Figure(figureModel, el, link);
  return new View(model as ViewModel, el, link);
}
