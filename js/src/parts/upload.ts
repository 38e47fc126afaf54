// An upload button. It sends files a piece at a time, each when the kernel has taken the last.
import type { Model } from "../protocol";
import { randomId } from "../random-id";
import { element } from "../ui/dom";

/** `_taken` is the kernel's answer to the last message of an upload. */
type UploadModel = Model<{ _taken: { batch: string; serial: number; ok: boolean } | null }, object>;

const PIECE_BYTES = 1 << 20;

/** Show the button in a container. Return the function that removes its listeners. */
export function renderUpload(model: UploadModel, container: HTMLElement): () => void {
  const input = Object.assign(element("input"), { type: "file", multiple: true, hidden: true });
  const button = element("button", "", "Upload…");
  const hint = element("span", "", "a model with its side files, or a zip");
  const progressBar = Object.assign(element("progress"), { hidden: true });
  const row = element("div", "vw-upload");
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
  const onAnswer = () => upload?.onAnswer();
  model.on("change:_taken", onAnswer);

  // The folder may have changed by the time that someone reaches for its menu.
  const lifetime = new AbortController();
  const onApproach = (event: Event) => {
    const panel = container.closest(".vw-panel") ?? container;
    const previousTarget = (event as MouseEvent).relatedTarget as Node | null;
    const entersPanel = event.composedPath().includes(panel) && !panel.contains(previousTarget);
    if (entersPanel) model.send({ type: "approach" });
  };
  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, onApproach, { signal: lifetime.signal });
  }
  return () => {
    lifetime.abort();
    model.off("change:_taken", onAnswer);
  };
}

/** One batch of files on its way to the kernel. */
class Upload {
  private readonly batch = randomId();
  private serial = 0;
  private resolveAnswer?: (isAccepted: boolean) => void;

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

  /** Take the kernel's answer, if it is to the last message. */
  onAnswer(): void {
    const answer = this.model.get("_taken");
    if (answer?.batch === this.batch && answer.serial === this.serial) {
      this.resolveAnswer?.(answer.ok);
    }
  }

  /** Send one file, and return whether all of it was accepted. An empty file has one empty piece. */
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
  private send(event: object, buffers: ArrayBuffer[] = []): Promise<boolean> {
    return new Promise((resolve) => {
      this.resolveAnswer = resolve;
      this.model.send({ ...event, batch: this.batch, serial: ++this.serial }, undefined, buffers);
    });
  }
}
