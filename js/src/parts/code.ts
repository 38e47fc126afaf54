// A text box with line numbers. Unlike ipywidgets' own, it leaves Ctrl+S to the notebook.
import { element } from "../ui/dom";
import { Autosave, type CodeModel } from "./autosave";
import { CodeFooter } from "./code-footer";

/** An edit that the kernel has not answered in this time is shown as not saved. */
const OVERDUE_MS = 1000;
const INDENT = "  ";
const CHANGE_EVENTS = ["change:value", "change:_receipt", "change:_footer"];

/** Show a code box in a container. Return the function that removes its listeners. */
export function renderCode(model: CodeModel, container: HTMLElement): () => void {
  const codeBox = new CodeBox(model, container);
  return () => codeBox.dispose();
}

/** A text area that sends each edit to the kernel, with its line numbers and its footer. */
class CodeBox {
  private readonly textArea = element("textarea");
  private readonly lineNumbers = element("pre", { className: "vw-numbers" });
  private readonly autosave: Autosave;
  private readonly footer: CodeFooter;
  private readonly lifetime = new AbortController();
  private overdueTimer = 0;
  private isOverdue = false;
  /** Whether the last attempt to edit was refused, for want of a kernel. */
  private wasRefused = false;
  private wasLastKeyEscape = false;
  /** The texts that the coming edit replaces whole, of which the kernel makes backups. */
  private replacedTexts: string[] = [];

  constructor(
    private readonly model: CodeModel,
    private readonly container: HTMLElement,
  ) {
    this.autosave = new Autosave(model);
    this.footer = new CodeFooter(model, this.autosave, {
      revert: () => this.revert(),
      openFile: (name) => {
        if (this.allowEditOrWarn()) model.send({ type: "open", name });
      },
      adoptLeftover: (author) => {
        if (this.allowEditOrWarn())
          this.runTimedEdit(() => this.autosave.adopt(author, [textArea.value]));
      },
    });

    const { textArea, lineNumbers } = this;
    textArea.rows = model.get("_lines");
    textArea.ariaLabel = model.get("_label");
    textArea.wrap = "off";
    textArea.spellcheck = false;
    textArea.dataset.jpSuppressContextMenu = ""; // JupyterLab's menu cannot paste here.
    textArea.dataset.author = this.autosave.author;
    const frame = element("div", { className: "vw-code" });
    frame.append(lineNumbers, textArea);
    container.append(frame, this.footer.root);

    this.addListeners();
    this.runTimedEdit(() => this.autosave.recover());
  }

  dispose(): void {
    this.lifetime.abort();
    clearTimeout(this.overdueTimer);
    for (const name of CHANGE_EVENTS) this.model.off(name, this.showSoon);
  }

  private get hasKernel(): boolean {
    return !this.container.closest(".jupyter-widgets-disconnected");
  }

  private addListeners(): void {
    const { textArea, lineNumbers, model } = this;
    textArea.oninput = this.sendText;
    textArea.onscroll = () => {
      lineNumbers.scrollTop = textArea.scrollTop;
    };

    // The footer lists the saved files, which may have changed while the user was elsewhere.
    const refreshFiles = () => {
      if (this.hasKernel) model.send({ type: "refresh" });
      this.show();
    };
    textArea.onfocus = refreshFiles;
    this.footer.root.onpointerenter = refreshFiles;

    // JupyterLab takes these events in any cell for its own: it would cancel a line break, and undo
    // the typing of the cell. It listens before the box could, so they are caught on the window.
    const options = { capture: true, signal: this.lifetime.signal };
    window.addEventListener("beforeinput", (event) => this.onBeforeInput(event), options);
    window.addEventListener("keydown", (event) => this.onKeyDown(event), options);
    for (const name of CHANGE_EVENTS) model.on(name, this.showSoon);
  }

  /** Call `show` once all of a message is in. Some hosts announce a receipt before its text. */
  private readonly showSoon = (): void => queueMicrotask(() => this.show());

  /** Bring the text, the line numbers and the footer up to date. */
  private show(): void {
    const { autosave, textArea, lineNumbers } = this;
    autosave.syncFromKernel();
    if (!autosave.isWaiting) this.isOverdue = false;
    if (textArea.value !== autosave.text) textArea.value = autosave.text;
    const lines = textArea.value.split("\n");
    lineNumbers.textContent = lines.map((_, i) => `${i + 1}\n`).join("");
    lineNumbers.scrollTop = textArea.scrollTop;
    this.footer.show({
      isOriginal: textArea.value === this.model.get("_original"),
      isOverdue: this.isOverdue,
      wasRefused: this.wasRefused,
    });
  }

  /** Run an action that may send an edit, and start timing the kernel's answer. */
  private runTimedEdit(action: () => void): void {
    if (!this.autosave.isWaiting) {
      clearTimeout(this.overdueTimer);
      this.overdueTimer = setTimeout(() => {
        this.isOverdue = this.autosave.isWaiting;
        this.show();
      }, OVERDUE_MS);
    }
    action();
    this.show();
  }

  private readonly sendText = (): void => {
    const { replacedTexts } = this;
    this.replacedTexts = [];
    this.runTimedEdit(() => this.autosave.edit(this.textArea.value, replacedTexts));
  };

  /** Return whether there is a kernel to compile and save an edit. If not, the footer says so. */
  private allowEditOrWarn(): boolean {
    this.wasRefused = !this.hasKernel;
    this.show();
    return !this.wasRefused;
  }

  /** Put back the code that the cell gives. */
  private revert(): void {
    if (!this.allowEditOrWarn()) return;
    const { textArea } = this;
    const previousText = textArea.value;
    textArea.focus();
    textArea.select();
    // Only this way of inserting text can be undone, but it fires an input event for each line.
    textArea.oninput = null;
    document.execCommand("insertText", false, this.model.get("_original"));
    textArea.oninput = this.sendText;
    this.replacedTexts = [previousText];
    this.sendText();
  }

  /** Refuse an edit if there is no kernel. Otherwise note any text that needs a backup. */
  private onBeforeInput(event: InputEvent): void {
    if (event.composedPath()[0] !== this.textArea) return;
    event.stopPropagation();
    if (!this.allowEditOrWarn()) {
      event.preventDefault();
      return;
    }
    const { value, selectionStart, selectionEnd } = this.textArea;
    const replacesMostText = selectionEnd - selectionStart > value.length / 2;
    this.replacedTexts = replacesMostText ? [value] : [];
  }

  /** Keep undo and redo from the notebook, and make Tab indent. */
  private onKeyDown(event: KeyboardEvent): void {
    if (event.composedPath()[0] !== this.textArea) return;
    const hasModifier = event.ctrlKey || event.metaKey;
    const isUndoOrRedo = hasModifier && /^[yz]$/i.test(event.key);
    if (isUndoOrRedo) event.stopPropagation();
    // Tab leaves the box after Escape, so that the keyboard is never trapped in it.
    const isIndent =
      event.key === "Tab" && !hasModifier && !event.shiftKey && !this.wasLastKeyEscape;
    this.wasLastKeyEscape = event.key === "Escape";
    if (!isIndent) return;
    event.preventDefault();
    event.stopPropagation();
    if (this.allowEditOrWarn()) indent(this.textArea);
  }
}

/** Insert an indent at the caret, or before each selected line. */
function indent(textArea: HTMLTextAreaElement): void {
  const { selectionStart, selectionEnd, value } = textArea;
  if (selectionStart === selectionEnd) {
    document.execCommand("insertText", false, INDENT);
    return;
  }
  const lineStart = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const indented = value.slice(lineStart, selectionEnd).replace(/^(?=.)/gm, INDENT);
  textArea.setSelectionRange(lineStart, selectionEnd);
  document.execCommand("insertText", false, indented);
  textArea.setSelectionRange(lineStart, lineStart + indented.length);
}
