import { element, setMenuOptions } from "../ui/dom";
import type { Autosave, CodeModel } from "./autosave";
import type { AuthoredText } from "./unsaved";

const NO_KERNEL = "There is no kernel to save edits. Run the cell again to go on.";
const NO_ANSWER = "The kernel is busy or has stopped.";
const HAS_COPY = "This browser holds your edits until the kernel is free or the cell is run again.";
const NO_COPY = "Copy your edits before you restart it or close this page.";
const HAS_LEFTOVERS = "The menu has text that was typed in this browser and never saved.";
const STATE_LABELS = { unedited: "No edits", saved: "Saved", unsaved: "Not saved" };

/** What the footer's controls do. */
export interface FooterActions {
  /** Put back the code that the cell gives. */
  revert(): void;
  /** Load another of the files that the kernel has saved. */
  openFile(name: string): void;
  /** Load text that was typed in another box of this browser, and never saved. */
  adoptLeftover(author: string): void;
}

/** What the footer needs to know about its code box. */
export interface CodeBoxState {
  /** Whether the box holds the code that the cell gives. */
  isOriginal: boolean;
  /** Whether the kernel is late in answering an edit. */
  isOverdue: boolean;
  /** Whether the last attempt to edit was refused, for want of a kernel. */
  wasRefused: boolean;
}

/** The bar under a code box. It says whether the text is saved, and offers other versions. */
export class CodeFooter {
  readonly root = element("div", { className: "vw-footer tex2jax_ignore mathjax_ignore" });
  private readonly stateLabel = element("b");
  private readonly menu = element("select");
  private readonly revertButton = element("button", { text: "Start again" });
  private readonly note = element("span");

  constructor(
    private readonly model: CodeModel,
    private readonly autosave: Autosave,
    actions: FooterActions,
  ) {
    const { root, menu, revertButton } = this;
    menu.ariaLabel = "Other saved text";
    menu.onchange = () => {
      const [source, name] = menu.value.split("/");
      menu.value = "";
      if (source === "file") actions.openFile(name);
      else actions.adoptLeftover(name);
    };
    revertButton.title = "Put back the code that the cell gives. Ctrl+Z in the box undoes this.";
    revertButton.onclick = actions.revert;
    root.dataset.lmSuppressShortcuts = ""; // Otherwise a key pressed here could cut the cell.
    root.append(this.stateLabel, menu, revertButton, this.note);
  }

  /** Bring the labels and the menu up to date. */
  show(boxState: CodeBoxState): void {
    // Leftovers are other boxes' unsaved texts. A box that is still on the page shows its own.
    const leftovers = this.autosave.leftovers.filter(
      ([author]) => !document.querySelector(`[data-author="${CSS.escape(author)}"]`),
    );
    const warning = this.warningFor(boxState, leftovers);
    this.stateLabel.textContent = this.stateLabelFor(boxState);
    this.revertButton.hidden = boxState.isOriginal;
    this.note.textContent = warning || this.model.get("_footer").note;
    this.root.classList.toggle("vw-attention", warning !== "");
    this.fillMenu(leftovers);
  }

  private stateLabelFor({ isOverdue }: CodeBoxState): string {
    if (!this.autosave.isWaiting) return STATE_LABELS[this.model.get("_footer").state];
    return isOverdue ? STATE_LABELS.unsaved : "Saving…";
  }

  /** Return the most pressing warning, or an empty string if there is none. */
  private warningFor({ isOverdue, wasRefused }: CodeBoxState, leftovers: AuthoredText[]): string {
    if (isOverdue) return `${NO_ANSWER} ${this.autosave.hasCopy ? HAS_COPY : NO_COPY}`;
    if (wasRefused) return NO_KERNEL;
    const { state, note, isWarning } = this.model.get("_footer");
    const fileName = this.model.get("_file").name;
    const mayWantLeftover = leftovers.some(
      ([, { file }]) => state === "unedited" || file === fileName,
    );
    if (mayWantLeftover && state !== "unsaved") return HAS_LEFTOVERS;
    return isWarning ? note : "";
  }

  /** List the texts that only this browser holds, and then the kernel's other saved files. */
  private fillMenu(leftovers: AuthoredText[]): void {
    const inBrowser = leftovers.map(([author, { file, time }]) => ({
      value: `browser/${author}`,
      label: `${file} (${formatDate(time)}, only in this browser)`,
    }));
    const inFiles = this.model.get("_footer").others.map(({ name, time }) => ({
      value: `file/${name}`,
      label: `${name} (${formatDate(time)})`,
    }));
    const title = { value: "", label: `Other saved text (${inBrowser.length + inFiles.length})` };
    setMenuOptions(this.menu, [title, ...inBrowser, ...inFiles], title.value);
  }
}

function formatDate(secondsSince1970: number): string {
  const date = new Date(1000 * secondsSince1970);
  return date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
