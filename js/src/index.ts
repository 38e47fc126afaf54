// The entry points of the bundle that draws views.
import { keepConnected } from "./connection";
import { decodeState } from "./offline";
import { Page } from "./page/page";
import type { KernelLink, ViewModel } from "./protocol";
import { show } from "./show";
import { type ControlledModel, showControls } from "./ui/side-controls";

/** Show a view or a figure in an element. Return the function that removes it. */
export function renderView(model: unknown, el: HTMLElement, kernelLink: KernelLink): () => void {
  const view = show(model, el, kernelLink);
  const removeControls = showControls(model as ControlledModel, el);
  return () => {
    removeControls();
    view.dispose();
  };
}

/**
 * Show the state that `encode_state` has packed. In the document's body it fills the window, and in
 * any other element it takes that element's width. Return the function that removes it.
 */
export async function renderOffline(packed: string, el: HTMLElement): Promise<() => void> {
  const page = new Page(await decodeState(packed), el);
  return () => page.dispose();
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
