// The entry point of the widgets that need no WebGL. Every one of them is sent with its own copy
// of this bundle, so it must not import three.js.
import { keepConnected } from "../connection";
import { element } from "../ui/dom";
import { renderCode } from "./code";
import { renderHeading } from "./heading";
import { renderSheet } from "./sheet";
import css from "./style.css";
import { renderTree } from "./tree";
import { renderUpload } from "./upload";

const RENDERERS = {
  code: renderCode,
  heading: renderHeading,
  sheet: renderSheet,
  tree: renderTree,
  upload: renderUpload,
};

/**
 * Show a widget of the kind that its model names. Return the function that removes its listeners.
 */
function render({
  model,
  el,
}: {
  model: { get(name: "_kind"): keyof typeof RENDERERS };
  el: HTMLElement;
}) {
  keepConnected(model);
  el.append(element("style", { text: css }));
  return RENDERERS[model.get("_kind")](model as never, el);
}

export default { render };
