// Keys go to the focused view and not to the notebook, except those that the notebook must keep.
import type { ViewModel } from "../protocol";
import type { Orbit } from "./orbit";

const STEP = Math.PI / 24;
const ORBIT_KEYS: Record<string, (orbit: Orbit) => void> = {
  ArrowLeft: (orbit) => orbit.turn(STEP, 0),
  ArrowRight: (orbit) => orbit.turn(-STEP, 0),
  ArrowUp: (orbit) => orbit.turn(0, -STEP),
  ArrowDown: (orbit) => orbit.turn(0, STEP),
  "+": (orbit) => orbit.zoom(0.9),
  "-": (orbit) => orbit.zoom(1 / 0.9),
};

function isForNotebook({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey || /^(Tab|F\d+)$/.test(key) || (key === "Enter" && shiftKey);
}

export function watchKeys(
  canvas: HTMLElement,
  model: ViewModel,
  orbit: Orbit,
  signal: AbortSignal,
): void {
  // By the key's place, since Shift may change its name between press and release.
  const held = new Map<string, string>();
  const release = (code: string, shift: boolean) => {
    const key = held.get(code);
    if (key) model.send({ type: "release", key, shift });
    held.delete(code);
  };

  const onDown = (event: KeyboardEvent) => {
    if (event.composedPath()[0] !== canvas || isForNotebook(event)) return;
    event.preventDefault();
    event.stopPropagation();
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key === "Escape") {
      canvas.blur();
      canvas.closest<HTMLElement>(".jp-Cell")?.focus({ preventScroll: true });
    } else if (!model.get("_status").keys) {
      ORBIT_KEYS[key]?.(orbit);
    } else if (held.has(event.code)) {
      model.set("_repeat", { key, shift: event.shiftKey, time: event.timeStamp });
      model.save_changes();
    } else {
      held.set(event.code, key);
      model.send({ type: "press", key, shift: event.shiftKey });
    }
  };

  // Capturing on the window comes before any listener of the notebook's.
  window.addEventListener("keydown", onDown, { capture: true, signal });
  canvas.addEventListener("keyup", (event) => release(event.code, event.shiftKey), { signal });
  canvas.addEventListener(
    "blur",
    () => {
      for (const code of held.keys()) release(code, false);
    },
    { signal },
  );
}
