import { type OfflineModel, withBuffers } from "../offline";
import type { ViewModel } from "../protocol";
import { element, setMenuOptions } from "./dom";

/** The menu of a scene's material variants, in the corner of a view. */
export class VariantMenu {
  readonly root = element("select", { className: "vw-variants" });

  constructor(private readonly model: ViewModel) {
    this.root.ariaLabel = "Material variant";
    this.root.title = this.root.ariaLabel;
    this.root.dataset.lmSuppressShortcuts = "";
    this.root.onchange = () => this.choose(Number(this.root.value));
  }

  /** Bring the menu up to date. It hides if neither a kernel nor the page can switch variants. */
  refresh(hasKernel: boolean): void {
    const { names, shown } = this.model.get("_variants") ?? { names: [], shown: null };
    const canSwitch = hasKernel || this.model.get("_variantStates") !== undefined;
    const labels = canSwitch ? ["default", ...names] : [];
    const options = labels.map((label, index) => ({ value: `${index}`, label }));
    setMenuOptions(this.root, options, `${shown === null ? 0 : names.indexOf(shown) + 1}`);
  }

  /** Show an option. The first is the shapes' own materials. */
  private choose(index: number): void {
    const { model } = this;
    const states = model.get("_variantStates");
    if (!states) {
      model.send({ type: "variant", name: model.get("_variants")?.names[index - 1] ?? null });
      return;
    }
    const page = model as unknown as OfflineModel;
    page.update(withBuffers(states[index], (key) => page.get(key)));
  }
}
