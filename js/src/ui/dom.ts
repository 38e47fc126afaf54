// Helpers that build and update elements.

/** Create an element, with any CSS classes and text. Text is never parsed as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  { className = "", text = "" } = {},
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** One choice in a menu. */
export interface MenuOption {
  value: string;
  label: string;
}

/**
 * Give a menu its options, and select the one with `selectedValue`. The menu is touched only if
 * that changes something, or it would close under the pointer. With no choice to make, it hides.
 */
export function setMenuOptions(
  menu: HTMLSelectElement,
  options: MenuOption[],
  selectedValue: string,
): void {
  const state = JSON.stringify([options, selectedValue]);
  if (menu.dataset.state === state) return;
  menu.dataset.state = state;
  menu.replaceChildren(...options.map(({ value, label }) => new Option(label, value)));
  menu.value = selectedValue;
  menu.hidden = options.length < 2;
}

/** Return red, green, blue and alpha in 0..1 as a colour in CSS. */
export function cssColor([red, green, blue, alpha]: number[]): string {
  return `rgb(${255 * red} ${255 * green} ${255 * blue} / ${alpha})`;
}
