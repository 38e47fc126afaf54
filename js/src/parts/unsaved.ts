// Text that a kernel has yet to save is held in the browser, so it outlasts a restart or a reload.

const FNV_OFFSET_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** One text that the kernel has yet to save, as it is kept in local storage. */
export interface UnsavedText {
  /** The name of the file that it was meant for. */
  file: string;
  text: string;
  /** Earlier texts that were replaced whole, of which the kernel makes backups. */
  replaced: string[];
  /** The hashes of earlier versions. If the file matches none, it was changed elsewhere. */
  ancestors: number[];
  /** When it was typed, in seconds since 1970. */
  time: number;
}

/** An unsaved text, with the id of the box that it was typed in. */
export type AuthoredText = [author: string, unsaved: UnsavedText];

/**
 * The unsaved texts of one editor (which `storageKey` names), by the id of the box they are from.
 */
export class UnsavedTexts {
  private readonly prefix: string;

  constructor(storageKey: string) {
    this.prefix = `vwnotebook:unsaved:${storageKey}:`;
  }

  /** Store a text. Return false if the browser's storage is full or switched off. */
  put(author: string, unsaved: UnsavedText): boolean {
    return tryStorage(false, () => {
      localStorage.setItem(this.prefix + author, JSON.stringify(unsaved));
      return true;
    });
  }

  remove(author: string): void {
    tryStorage(undefined, () => localStorage.removeItem(this.prefix + author));
  }

  /** Return the stored texts, newest first. */
  list(): AuthoredText[] {
    return tryStorage([], () =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(this.prefix))
        .map((key): AuthoredText => [key.slice(this.prefix.length), JSON.parse(localStorage[key])])
        .sort(([, a], [, b]) => b.time - a.time),
    );
  }
}

/** Return the 32-bit FNV-1a hash of a text. */
export function hash(text: string): number {
  let value = FNV_OFFSET_BASIS;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), FNV_PRIME);
  return value;
}

/** Run a function that uses local storage, and return the fallback if the browser refuses. */
function tryStorage<T>(fallback: T, useStorage: () => T): T {
  try {
    return useStorage();
  } catch {
    return fallback;
  }
}
