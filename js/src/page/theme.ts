// A document may turn dark by `color-scheme`, by an attribute such as `data-theme`, or by Jupyter's
// variables. Each of those makes its text light, so the colour of text tells the theme.

/** Give `content` the colour scheme that suits the text of `outer`, now and when that changes. */
export function followTheme(outer: HTMLElement, content: HTMLElement, signal: AbortSignal): void {
  const update = () => {
    content.style.colorScheme = isLight(getComputedStyle(outer).color) ? "dark" : "light";
  };
  // The style sheet gives the colour of text a transition, whose end reports a change.
  outer.addEventListener("transitionend", ({ target }) => target === outer && update(), { signal });
  // An element that is hidden, or not yet in a document, has no transitions.
  const observer = new IntersectionObserver(update);
  observer.observe(outer);
  signal.addEventListener("abort", () => observer.disconnect());
  update();
}

/** Return whether a CSS colour is nearer to white than to black. A canvas reads any notation. */
function isLight(color: string): boolean {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return false;
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return 0.299 * red + 0.587 * green + 0.114 * blue > 140;
}
