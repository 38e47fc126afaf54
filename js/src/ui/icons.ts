// Buttons that show an icon.
import { element } from "./dom";

/** The SVG path of each icon, in a square of 16 units. */
const ICON_PATHS = {
  pause: "M5.5 3v10M10.5 3v10",
  play: "M5 3l8 5-8 5z",
  reset: "M3 8a5 5 0 1 0 1.6-3.7M4 1.5v3.2h3.2",
  sides: "M8 1.8l5.5 3v6.4l-5.5 3-5.5-3V4.8zM2.5 4.8l5.5 3 5.5-3M8 7.8v6.4",
  ruler: "M1.5 11l9.5-9.5 3.5 3.5-9.5 9.5zM5 7.5l1.5 1.5M7.5 5l1.5 1.5",
  fullScreen: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
};
type Icon = keyof typeof ICON_PATHS;

/** Return a button with an icon and a tooltip. */
export function iconButton(icon: Icon, title: string, onClick: () => void): HTMLButtonElement {
  const button = element("button");
  button.type = "button";
  button.onclick = onClick;
  setIcon(button, icon, title);
  return button;
}

/** Replace a button's icon and its tooltip. */
export function setIcon(button: HTMLButtonElement, icon: Icon, title: string): void {
  const path = `<path d="${ICON_PATHS[icon]}"/>`;
  button.innerHTML = `<svg viewBox="0 0 16 16" aria-hidden="true">${path}</svg>`;
  button.title = title;
}
