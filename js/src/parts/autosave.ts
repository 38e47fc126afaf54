import type { Model } from "../protocol";
import { randomId } from "../random-id";
import { type AuthoredText, hash, type UnsavedText, UnsavedTexts } from "./unsaved";

/** The synced state and the messages of a code box. widgets/tools/code_box.py is the other side. */
export type CodeModel = Model<
  {
    value: string;
    _label: string;
    /** The height of the box, in lines. */
    _lines: number;
    /** The code that the notebook's cell gives, before any edits. */
    _original: string;
    _file: { storageKey: string; name: string; formerName: string };
    /** The last edit. `author` is its box's id, and `serial` counts that box's edits. */
    _edit: { author: string; serial: number; base: string; text: string; replaced: string[] };
    /** The kernel's answer to the edit with this `author` and `serial`. */
    _receipt: { author?: string; serial?: number; saved?: boolean };
    _footer: {
      state: "unedited" | "saved" | "unsaved";
      note: string;
      isWarning: boolean;
      /** The other saved files that the footer's menu offers. Times are seconds since 1970. */
      others: { name: string; time: number }[];
    };
  },
  /** "refresh" asks for the saved files to be listed again, and "open" loads one of them. */
  { type: "refresh" } | { type: "open"; name: string }
>;

/** An unsaved text remembers the hashes of this many versions before it. */
const MAX_ANCESTORS = 5000;

/** Sends what is typed to the kernel, and holds a copy until the kernel says that it is saved. */
export class Autosave {
  /** Whether the kernel has yet to answer the last edit. */
  isWaiting = false;
  /** Whether the browser has stored a copy of the last edit. */
  hasCopy = false;
  /** Tells this box's edits from those of other boxes and browsers. */
  readonly author = randomId();
  private readonly storage: UnsavedTexts;
  private editCount = 0;
  /** The kernel's text from which the unanswered edits began. */
  private base = "";
  private unsaved?: UnsavedText;

  constructor(private readonly model: CodeModel) {
    this.storage = new UnsavedTexts(model.get("_file").storageKey);
  }

  /** The text to show. The kernel's is out of date while it has edits to answer. */
  get text(): string {
    return this.isWaiting && this.unsaved ? this.unsaved.text : this.model.get("value");
  }

  /** The texts that were typed in other boxes, and never saved. */
  get leftovers(): AuthoredText[] {
    return this.storage.list().filter(([author]) => author !== this.author);
  }

  /** Send a new text to be saved. The kernel makes backups of the `replaced` texts. */
  edit(text: string, replaced: string[] = []): void {
    const { model, author, unsaved } = this;
    if (!this.isWaiting) this.base = this.text;
    this.unsaved = {
      file: model.get("_file").name,
      text,
      replaced: [...new Set([...(unsaved?.replaced ?? []), ...replaced])],
      ancestors: [...(unsaved?.ancestors ?? []), hash(this.text)].slice(-MAX_ANCESTORS),
      time: Date.now() / 1000,
    };
    this.hasCopy = this.storage.put(author, this.unsaved);
    this.isWaiting = true;
    const edit = { author, serial: ++this.editCount, base: this.base, text };
    model.set("_edit", { ...edit, replaced: this.unsaved.replaced });
    model.save_changes();
  }

  /** If the kernel has answered the last edit, stop waiting, and drop the copy if it was saved. */
  syncFromKernel(): void {
    const { author, serial, saved } = this.model.get("_receipt");
    if (author !== this.author || serial !== this.editCount) return;
    this.isWaiting = false;
    if (!saved) return;
    this.unsaved = undefined;
    this.storage.remove(author);
  }

  /** Go on with text that was left unsaved for this file, unless the file has changed since. */
  recover(): void {
    const { name, formerName } = this.model.get("_file");
    for (const [author, { file, text, ancestors }] of this.leftovers) {
      const descendsFromText = text === this.text || ancestors.includes(hash(this.text));
      if (descendsFromText && [name, formerName].includes(file)) this.adopt(author);
    }
  }

  /** Make one of the `leftovers` this box's text, and have the `replaced` texts backed up. */
  adopt(author: string, replaced: string[] = []): void {
    const unsaved = new Map(this.leftovers).get(author);
    if (!unsaved) return;
    this.edit(unsaved.text, [...unsaved.replaced, ...replaced]);
    if (this.hasCopy) this.storage.remove(author);
  }
}
