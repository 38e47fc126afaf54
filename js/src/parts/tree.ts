// The explorer's node tree. Only the rows in sight are in the page.
import type { Model } from "../protocol";
import { element } from "../ui/dom";

/** One row of the tree. `isOpen` is null for a leaf. */
type Row = [depth: number, name: string, kind: string, isOpen: boolean | null, isVisible: boolean];
/** "fold" opens or closes a row, and "toggle" shows or hides its node. */
type Action = "select" | "fold" | "toggle";
type TreeModel = Model<
  /** `_rows` is a `Row[]` as JSON, `_version` identifies it, and `_selected` is an index or -1. */
  { _rows: string; _selected: number; _version: number },
  { type: Action; row: number; version: number }
>;

// These three are in CSS pixels. The default height serves until the tree has been laid out.
const ROW_HEIGHT = 22;
const INDENT_WIDTH = 12;
const DEFAULT_HEIGHT = 500;
/** This many rows are drawn on each side of those in sight. */
const OVERSCAN_ROWS = 10;

/** Show the tree in a container. Return the function that removes its listeners. */
export function renderTree(model: TreeModel, container: HTMLElement): () => void {
  const scroller = element("div", { className: "vw-tree tex2jax_ignore mathjax_ignore" });
  const content = element("div");
  scroller.role = "tree";
  scroller.append(content);
  container.append(scroller);
  let rows: Row[] = [];

  const drawRowsInSight = () => {
    const first = Math.max(Math.floor(scroller.scrollTop / ROW_HEIGHT) - OVERSCAN_ROWS, 0);
    const height = scroller.clientHeight || DEFAULT_HEIGHT;
    const count = Math.ceil(height / ROW_HEIGHT) + 2 * OVERSCAN_ROWS;
    // The rows are made afresh, so the focus moves to the new element that matches the old.
    const focused = content.querySelector<HTMLElement>(":focus");
    const focusSelector = `[data-row="${focused?.parentElement?.dataset.row}"] ${focused?.tagName}`;
    content.replaceChildren(
      ...rows.slice(first, first + count).map((row, i) => rowElement(model, row, first + i)),
    );
    content.querySelector<HTMLElement>(focusSelector)?.focus({ preventScroll: true });
  };
  const loadRows = () => {
    rows = JSON.parse(model.get("_rows"));
    content.style.height = `${rows.length * ROW_HEIGHT}px`;
    drawRowsInSight();
  };
  const scrollToSelection = () => {
    const top = model.get("_selected") * ROW_HEIGHT;
    const offset = top - scroller.scrollTop;
    const isOutOfSight = offset < 0 || offset > scroller.clientHeight - ROW_HEIGHT;
    if (top >= 0 && isOutOfSight) scroller.scrollTop = top - scroller.clientHeight / 2;
    drawRowsInSight();
  };

  scroller.onscroll = drawRowsInSight;
  model.on("change:_rows", loadRows);
  model.on("change:_selected", scrollToSelection);
  const resizeObserver = new ResizeObserver(scrollToSelection);
  resizeObserver.observe(scroller);
  loadRows();
  return () => {
    resizeObserver.disconnect();
    model.off("change:_rows", loadRows);
    model.off("change:_selected", scrollToSelection);
  };
}

function rowElement(model: TreeModel, row: Row, index: number): HTMLElement {
  const [depth, name, kind, isOpen, isVisible] = row;
  const handlerFor = (type: Action) => (event: Event) => {
    event.stopPropagation();
    model.send({ type, row: index, version: model.get("_version") });
  };

  const foldButton = element("button");
  const isLeaf = isOpen === null;
  if (!isLeaf) foldButton.textContent = isOpen ? "▾" : "▸";
  foldButton.disabled = isLeaf;
  foldButton.title = isOpen ? "Fold" : "Unfold";
  foldButton.onclick = handlerFor("fold");

  const checkbox = element("input");
  checkbox.type = "checkbox";
  checkbox.checked = isVisible;
  checkbox.title = "Visible";
  checkbox.onclick = handlerFor("toggle");

  const item = element("div", { className: "vw-row" });
  item.append(foldButton, checkbox);
  item.append(
    element("span", { className: "vw-name", text: name }),
    element("span", { className: "vw-kind", text: kind }),
  );
  item.dataset.row = String(index);
  item.style.top = `${index * ROW_HEIGHT}px`;
  item.style.paddingLeft = `${depth * INDENT_WIDTH}px`;
  item.role = "treeitem";
  item.title = name;
  item.ariaSelected = String(index === model.get("_selected"));
  item.onclick = handlerFor("select");
  return item;
}
