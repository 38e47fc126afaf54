// A panel's title, with the button that shows its folded rows. The kernel marks those rows, and
// style.css hides them, and hides the button while there are none.
import { element } from "../ui/dom";

/** Return the line at the top of a panel. */
export function createTitle(title: string): HTMLElement {
  const button = element("button", { className: "vw-more", text: "more" });
  button.type = "button";
  button.ariaLabel = `more of ${title}`;
  button.ariaExpanded = "false";
  button.onclick = () => {
    const isUnfolded = button.closest(".vw-panel")?.toggleAttribute("data-unfolded");
    button.ariaExpanded = String(Boolean(isUnfolded));
  };
  // JupyterLab takes Enter in a cell's output as the command to edit that cell.
  button.setAttribute("data-lm-suppress-shortcuts", "true");

  const line = element("div", { className: "vw-title" });
  line.append(element("b", { text: title }), button);
  return line;
}
