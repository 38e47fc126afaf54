import { element } from "./dom";

const ICONS = {
  pause: "M5.5 3v10M10.5 3v10",
  play: "M5 3l8 5-8 5z",
  reset: "M3 8a5 5 0 1 0 1.6-3.7M4 1.5v3.2h3.2",
  full: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
};

export function button(
  action: () => void,
  icon: keyof typeof ICONS,
  title: string,
): HTMLButtonElement {
  return label(Object.assign(element("button"), { onclick: action }), icon, title);
}

export function label(
  target: HTMLButtonElement,
  icon: keyof typeof ICONS,
  title: string,
): HTMLButtonElement {
  target.innerHTML = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${ICONS[icon]}"/></svg>`;
  return Object.assign(target, { title });
}
