import { SIDES } from "../generated/records";
import { element } from "./dom";
import { iconButton } from "./icons";

/** The name of a side from which a scene can be seen, such as "front". */
export type Side = keyof typeof SIDES;

/** A button that opens a small list of the sides to look from. */
export class SideMenu {
  readonly button = iconButton("sides", "Look from a side", () =>
    this.setOpen(Boolean(this.list.hidden)),
  );
  readonly list = element("div", { className: "vw-sides" });

  constructor(lookFrom: (side: Side) => void) {
    for (const side of Object.keys(SIDES) as Side[]) {
      const choice = element("button", { text: side });
      choice.type = "button";
      choice.title = `Look from the ${side}`;
      choice.onclick = () => {
        lookFrom(side);
        this.close();
      };
      this.list.append(choice);
    }
    this.list.onkeydown = (event) => {
      if (event.key === "Escape") this.close();
    };
    this.setOpen(false);
  }

  setOpen(isOpen: boolean): void {
    this.list.hidden = !isOpen;
    this.button.ariaExpanded = `${isOpen}`;
  }

  /** Close the list, and move the focus out of it. */
  private close(): void {
    this.setOpen(false);
    this.button.focus({ preventScroll: true });
  }
}
