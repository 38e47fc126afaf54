// Every view's widget carries this stub. The real code is in one widget that they share,
// and runs once a page.
import { keepConnected } from "./connection";
import type { KernelLink } from "./protocol";

/** The part of a view's model that leads to the shared widget. */
interface StubModel {
  get(name: "_bundle"): string;
  widget_manager: { get_model(id: string): Promise<{ get(name: string): string } & KernelLink> };
}

/** The page keeps each version of the bundle that it has imported, by its digest. */
const page = globalThis as { vwnotebookBundles?: Map<string, Promise<typeof import("./index")>> };

/** Import the shared bundle if this page has yet to, and show the view with it. */
async function render({ model, el }: { model: StubModel; el: HTMLElement }): Promise<() => void> {
  keepConnected(model);
  const shared = await model.widget_manager.get_model(
    model.get("_bundle").replace("IPY_MODEL_", ""),
  );
  page.vwnotebookBundles ??= new Map();
  let bundle = page.vwnotebookBundles.get(shared.get("digest"));
  if (!bundle) {
    bundle = import(
      URL.createObjectURL(new Blob([shared.get("code")], { type: "text/javascript" }))
    );
    page.vwnotebookBundles.set(shared.get("digest"), bundle);
  }
  return (await bundle).renderView(model, el, shared);
}

export default { render };
