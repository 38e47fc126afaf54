// An upload button. It sends files a piece at a time, each once the kernel has acknowledged the
// last. widgets/tools/upload.py is the other side.
import type { Model } from "../protocol";
import { randomId } from "../random-id";
import { element } from "../ui/dom";

/** Says which upload a message belongs to, and which of its messages it is. */
interface MessageId {
  /** A random id for the files that the user chose together. */
  batch: string;
  /** The message's number within its batch, counting from 1. */
  serial: number;
}

type UploadMessage =
  /** A piece of a file of `size` bytes. `at` is the piece's offset in the file, in bytes. */
  | { type: "piece"; name: string; size: number; at: number }
  /** The browser could not read this file. */
  | { type: "unreadable"; name: string }
  /** Every file of the batch has been sent. */
  | { type: "end" };

type UploadModel = Model<
  /** `_taken` is the kernel's receipt for the last message. `ok` says whether it was accepted. */
  { _taken: (MessageId & { ok: boolean }) | null },
  /** "approach" says that the pointer or the focus has entered the panel around the button. */
  (UploadMessage & MessageId) | { type: "approach" }
>;

const PIECE_BYTES = 1 << 20; // 1 MiB

/** Show the upload widget in a container. Return the function that removes its listeners. */
export function renderUpload(model: UploadModel, container: HTMLElement): () => void {
  const removeButtonListener = showUploadButton(model, container);
  const stopReporting = reportPanelEntries(model, container);
  return () => {
    stopReporting();
    removeButtonListener();
  };
}

/** Show a button that uploads the chosen files. Return the function that removes its listener. */
function showUploadButton(model: UploadModel, container: HTMLElement): () => void {
  const input = Object.assign(element("input"), { type: "file", multiple: true, hidden: true });
  const button = element("button", { text: "Upload…" });
  const hint = element("span", { text: "a model with its side files, or a zip" });
  const progressBar = Object.assign(element("progress"), { hidden: true });
  const row = element("div", { className: "vw-upload" });
  row.append(button, input, hint, progressBar);
  container.append(row);

  const showBusy = (isBusy: boolean) => {
    button.disabled = isBusy;
    hint.hidden = isBusy;
    progressBar.hidden = !isBusy;
  };
  let upload: Upload | undefined;
  button.onclick = () => input.click();
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    showBusy(files.length > 0);
    if (!files.length) return;
    upload = new Upload(model, progressBar);
    upload.sendFiles(files).finally(() => showBusy(false));
  };
  const onReceipt = () => upload?.onReceipt();
  model.on("change:_taken", onReceipt);
  return () => model.off("change:_taken", onReceipt);
}

/**
 * Tell the kernel each time that the pointer or the focus enters the panel that holds `container`.
 * The kernel can then refresh the panel's other controls, such as a menu of files, before they are
 * used. Return the function that stops this.
 */
function reportPanelEntries(model: UploadModel, container: HTMLElement): () => void {
  const lifetime = new AbortController();
  const reportIfEntering = (event: Event) => {
    const panel = container.closest(".vw-panel") ?? container;
    const previousTarget = (event as MouseEvent).relatedTarget as Node | null;
    const entersPanel = event.composedPath().includes(panel) && !panel.contains(previousTarget);
    if (entersPanel) model.send({ type: "approach" });
  };
  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, reportIfEntering, { signal: lifetime.signal });
  }
  return () => lifetime.abort();
}

/** One batch of files on its way to the kernel. */
class Upload {
  private readonly batch = randomId();
  private sentCount = 0;
  /** Settles the promise of the message whose receipt is awaited. */
  private resolveReceipt?: (isAccepted: boolean) => void;

  constructor(
    private readonly model: UploadModel,
    private readonly progressBar: HTMLProgressElement,
  ) {}

  /** Send each file in turn. Stop at the first that cannot be read, or that the kernel refuses. */
  async sendFiles(files: File[]): Promise<void> {
    this.progressBar.value = 0;
    // The extra byte keeps the maximum above zero for empty files.
    this.progressBar.max = files.reduce((total, file) => total + file.size, 1);
    for (const file of files) {
      const isSent = await this.sendFile(file);
      if (!isSent) return;
    }
    await this.send({ type: "end" });
  }

  /** Let the upload go on, if the kernel's receipt is for the last message that was sent. */
  onReceipt(): void {
    const receipt = this.model.get("_taken");
    if (receipt?.batch === this.batch && receipt.serial === this.sentCount) {
      this.resolveReceipt?.(receipt.ok);
    }
  }

  /**
   * Send one file, and return whether all of it was accepted. An empty file has one empty piece.
   */
  private async sendFile(file: File): Promise<boolean> {
    const { name, size } = file;
    for (let offset = 0; offset < Math.max(size, 1); offset += PIECE_BYTES) {
      const slice = file.slice(offset, offset + PIECE_BYTES);
      const piece = await slice.arrayBuffer().catch(() => undefined);
      if (!piece) {
        await this.send({ type: "unreadable", name });
        return false;
      }
      const isAccepted = await this.send({ type: "piece", name, size, at: offset }, [piece]);
      if (!isAccepted) return false;
      this.progressBar.value += piece.byteLength;
    }
    return true;
  }

  /** Send a message, and resolve to whether the kernel accepts it. */
  private send(message: UploadMessage, buffers: ArrayBuffer[] = []): Promise<boolean> {
    return new Promise((resolve) => {
      this.resolveReceipt = resolve;
      const id: MessageId = { batch: this.batch, serial: ++this.sentCount };
      this.model.send({ ...message, ...id }, undefined, buffers);
    });
  }
}
