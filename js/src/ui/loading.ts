// Takes a view's packs as they come, asks for those that are missing, and shows the progress.
import type { KernelLink, ViewModel } from "../protocol";
import type { Absence, Store } from "../scene/store";
import type { Chrome } from "./chrome";

/** What a view is waiting for. */
export interface Waits {
  /** Whether it lacks some of its arrays or images. */
  lacksResources: boolean;
  /** Whether it has them, and the page is still at work on them or on the picture. */
  isWorking: boolean;
}

/** The loading of one view's scene. */
export class Loading {
  constructor(
    private readonly model: ViewModel,
    private readonly kernelLink: KernelLink | null,
    private readonly store: Store,
  ) {}

  /** Unpack what has arrived, and ask for the packs that a reloaded page was not given. */
  readStore(): void {
    this.store.update();
    this.requestPacks("withheld");
    const bytesPerSecond = this.store.linkMeter.takeSpeed();
    if (bytesPerSecond !== undefined && this.hasKernel) {
      this.model.send({ type: "link", bytesPerSecond });
    }
  }

  requestPacks(reason: Absence): void {
    const packs = this.hasKernel ? this.store.takeAbsentPacks(reason) : [];
    if (packs.length) this.model.send({ type: "resend", packs });
  }

  /** Show how much of the scene has arrived, or that the page is still working on it. */
  showProgress(chrome: Chrome, { lacksResources, isWorking }: Waits): void {
    const { model, store, hasKernel } = this;
    const isArriving = hasKernel && (model.get("_loading") || (lacksResources && store.isBusy));
    if (isArriving)
      chrome.showProgress((this.kernelLink?.get("_arrived") as number | undefined) ?? 1);
    else chrome.showProgress(isWorking ? 0 : undefined);
    chrome.offerToResume(hasKernel && lacksResources && !isArriving && store.isStopped);
  }

  private get hasKernel(): boolean {
    return Boolean(this.kernelLink?.comm_live);
  }
}
