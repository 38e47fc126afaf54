// The explorer's node tree. Only the rows in sight are in the page.
import type { Model } from "../protocol";
import { element } from "../ui/dom";

/** Depth, name, kind, whether it is open (null for a leaf), and whether it is visible. */
type Row = [number, string, string, boolean | null, boolean];
type Action = "select" | "fold" | "toggle";
type TreeModel = Model<
  { _rows: string; _selected: number; _version: number },
  { type: Action; row: number; version: number }
>;

const ROW_HEIGHT = 22;
const MARGIN = 10; // rows drawn beyond those in sight

export function renderTree(model: TreeModel, el: HTMLElement): () => void {
  const scroller = element("div", "vw-tree tex2jax_ignore mathjax_ignore");
  const sheet = element("div");
  scroller.role = "tree";
  scroller.append(sheet);
  el.append(scroller);
  let rows: Row[] = [];

  const line = ([depth, name, kind, open, visible]: Row, row: number) => {
    const item = element("div", "vw-row");
    item.dataset.row = String(row);
    const act = (type: Action) => (event: Event) => {
      event.stopPropagation();
      model.send({ type, row, version: model.get("_version") });
    };
    const fold = element("button", "", open === null ? "" : open ? "▾" : "▸");
    Object.assign(fold, {
      onclick: act("fold"),
      disabled: open === null,
      title: open ? "Fold" : "Unfold",
    });
    const tick = element("input");
    Object.assign(tick, {
      type: "checkbox",
      checked: visible,
      onclick: act("toggle"),
      title: "Visible",
    });
    item.append(fold, tick, element("span", "vw-name", name), element("span", "vw-kind", kind));
    Object.assign(item.style, { top: `${row * ROW_HEIGHT}px`, paddingLeft: `${depth * 12}px` });
    const ariaSelected = String(row === model.get("_selected"));
    return Object.assign(item, {
      role: "treeitem",
      title: name,
      ariaSelected,
      onclick: act("select"),
    });
  };

  const draw = () => {
    const first = Math.max(Math.floor(scroller.scrollTop / ROW_HEIGHT) - MARGIN, 0);
    const count = Math.ceil((scroller.clientHeight || 500) / ROW_HEIGHT) + 2 * MARGIN;
    const focused = sheet.querySelector<HTMLElement>(":focus");
    const again = `[data-row="${focused?.parentElement?.dataset.row}"] ${focused?.tagName}`;
    sheet.replaceChildren(
      ...rows.slice(first, first + count).map((row, i) => line(row, first + i)),
    );
    sheet.querySelector<HTMLElement>(again)?.focus({ preventScroll: true });
  };
  const load = () => {
    rows = JSON.parse(model.get("_rows"));
    sheet.style.height = `${rows.length * ROW_HEIGHT}px`;
    draw();
  };
  const reveal = () => {
    const top = model.get("_selected") * ROW_HEIGHT;
    const offset = top - scroller.scrollTop;
    const unseen = offset < 0 || offset > scroller.clientHeight - ROW_HEIGHT;
    if (top >= 0 && unseen) scroller.scrollTop = top - scroller.clientHeight / 2;
    draw();
  };

  scroller.onscroll = draw;
  model.on("change:_rows", load);
  model.on("change:_selected", reveal);
  const resizes = new ResizeObserver(reveal);
  resizes.observe(scroller);
  load();
  return () => {
    resizes.disconnect();
    model.off("change:_rows", load);
    model.off("change:_selected", reveal);
  };
}
