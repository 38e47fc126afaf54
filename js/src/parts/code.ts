// A text box with line numbers. Unlike ipywidgets' own, it leaves Ctrl+S to the notebook.
import type { Model } from "../protocol";
import { element } from "../ui/dom";

type CodeModel = Model<
  { value: string; note: string; _label: string; _lines: number; _original: string },
  never
>;

export function renderCode(model: CodeModel, el: HTMLElement): () => void {
  const numbers = element("pre", "vw-numbers");
  const box = element("textarea");
  Object.assign(box, { rows: model.get("_lines"), ariaLabel: model.get("_label"), wrap: "off" });
  box.spellcheck = false;
  const frame = element("div", "vw-code");
  frame.append(numbers, box);
  const [note, revert] = [element("span"), element("button", "", "Start again")];
  revert.title = "Put back the code that the cell gives. Ctrl+Z in the box undoes this.";
  const footer = element("div", "vw-footer tex2jax_ignore mathjax_ignore");
  footer.append(note, revert);
  el.append(frame, footer);

  const show = () => {
    if (box.value !== model.get("value")) box.value = model.get("value");
    const lines = box.value.split("\n");
    numbers.textContent = lines.map((_, i) => `${i + 1}\n`).join("");
    numbers.scrollTop = box.scrollTop;
    note.textContent = model.get("note");
    revert.hidden = box.value === model.get("_original");
  };
  const send = () => {
    model.set("value", box.value);
    model.save_changes();
    show();
  };
  box.oninput = send;
  box.onscroll = () => {
    numbers.scrollTop = box.scrollTop;
  };
  revert.onclick = () => {
    box.focus();
    box.select();
    box.oninput = null; // it would be called for each line
    document.execCommand("insertText", false, model.get("_original")); // only this can be undone
    box.oninput = send;
    send();
  };
  // With no kernel, what is typed would be lost.
  box.onbeforeinput = (event) => {
    if (!el.closest(".jupyter-widgets-disconnected")) return;
    event.preventDefault();
    note.textContent = "There is no kernel to save edits. Run the cell again to go on.";
  };
  // JupyterLab would undo the typing of the cell instead.
  const keepUndo = (event: KeyboardEvent | InputEvent) => {
    const isUndo =
      "key" in event
        ? (event.ctrlKey || event.metaKey) && /^[yz]$/i.test(event.key)
        : event.inputType.startsWith("history");
    if (isUndo && event.composedPath()[0] === box) event.stopPropagation();
  };
  const stop = new AbortController();
  for (const type of ["keydown", "beforeinput"] as const) {
    window.addEventListener(type, keepUndo, { capture: true, signal: stop.signal });
  }
  for (const name of ["value", "note"]) model.on(`change:${name}`, show);
  show();
  return () => {
    stop.abort();
    for (const name of ["value", "note"]) model.off(`change:${name}`, show);
  };
}
