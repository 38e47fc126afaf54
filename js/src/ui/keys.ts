// Keys go to the focused view and not to the notebook, except those that the notebook must keep.
import type { ViewModel } from "../protocol";
import type { Orbit } from "./orbit";

/** How far an arrow key turns the camera, in radians. */
const TURN_STEP = Math.PI / 24;
/** The factor by which "+" multiplies the distance to the target. */
const ZOOM_STEP = 0.9;
/** These keys move the camera, unless the kernel has key handlers. */
const ORBIT_KEYS: Record<string, (orbit: Orbit) => void> = {
  ArrowLeft: (orbit) => orbit.turn(TURN_STEP, 0),
  ArrowRight: (orbit) => orbit.turn(-TURN_STEP, 0),
  ArrowUp: (orbit) => orbit.turn(0, -TURN_STEP),
  ArrowDown: (orbit) => orbit.turn(0, TURN_STEP),
  "+": (orbit) => orbit.zoom(ZOOM_STEP),
  "=": (orbit) => orbit.zoom(ZOOM_STEP), // On many keyboards, this is "+" without Shift.
  "-": (orbit) => orbit.zoom(1 / ZOOM_STEP),
};
/** How far Shift and an arrow key move the scene, in pixels to the right and down. */
const PAN_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [-20, 0],
  ArrowRight: [20, 0],
  ArrowUp: [0, -20],
  ArrowDown: [0, 20],
};

/** Return whether a key is left to the notebook or the browser, as a shortcut or to move focus. */
function isForNotebook({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey || /^(Tab|F\d+)$/.test(key) || (key === "Enter" && shiftKey);
}

/** Listen to the keys that are pressed while a canvas has the focus, until `signal` aborts. */
export function watchKeys(
  canvas: HTMLElement,
  model: ViewModel,
  orbit: Orbit,
  signal: AbortSignal,
): void {
  // This maps each key's code to its name, since Shift may change the name before the release.
  const pressedKeys = new Map<string, string>();
  const release = (code: string, shift: boolean) => {
    const key = pressedKeys.get(code);
    if (key) model.send({ type: "release", key, shift });
    pressedKeys.delete(code);
  };
  const releaseAll = () => {
    for (const code of pressedKeys.keys()) release(code, false);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.composedPath()[0] !== canvas || isForNotebook(event)) return;
    // An exported page has no notebook to protect, and its reader may scroll with the other keys.
    if (canvas.closest(".vw-page") && !(event.key in ORBIT_KEYS)) return;
    event.preventDefault();
    event.stopPropagation();
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key === "Escape") {
      canvas.blur();
      canvas.closest<HTMLElement>(".jp-Cell")?.focus({ preventScroll: true });
    } else if (!model.get("_status").keys) {
      const pan = event.shiftKey ? PAN_KEYS[key] : undefined;
      if (pan) orbit.pan(...pan, canvas.clientWidth, canvas.clientHeight);
      else ORBIT_KEYS[key]?.(orbit);
    } else if (pressedKeys.has(event.code)) {
      model.set("_repeat", { key, shift: event.shiftKey, time: event.timeStamp });
      model.save_changes();
    } else {
      pressedKeys.set(event.code, key);
      model.send({ type: "press", key, shift: event.shiftKey });
    }
  };

  // Capturing on the window comes before any listener of the notebook's.
  window.addEventListener("keydown", onKeyDown, { capture: true, signal });
  canvas.addEventListener("keyup", (event) => release(event.code, event.shiftKey), { signal });
  canvas.addEventListener("blur", releaseAll, { signal });
}
