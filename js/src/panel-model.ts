// A figure is one widget. This gives each of its panels the model that a view expects.
import type { FigureModel, ViewModel } from "./protocol";

/** A panel's state has keys that start with this and its index. view/page/ writes them. */
const PANEL_PREFIX = "_panel";
/** The keys in which a browser reports. In a figure, each holds a report for each panel. */
const REPORT_KEYS = ["_drag", "_grab", "_hover", "_repeat", "_pause", "_tick", "_compiled"];

type Listener = (source?: { changed?: object }) => void;

/** Return the key under which a figure's state has a value of one of its panels. */
export function panelKey(index: number, key: string): string {
  return `${PANEL_PREFIX}${index}${key}`;
}

/** Return the model of one panel. Any `fixedState` takes the place of the kernel's. */
export function panelModel(
  figure: FigureModel,
  index: number,
  fixedState: Record<string, unknown> = {},
): ViewModel {
  const prefix = panelKey(index, "_");
  const reportsOf = (key: string) => (figure.get(key) ?? {}) as Record<number, unknown>;
  const filters = new Map<Listener, Listener>();
  const model = {
    get(key: string): unknown {
      if (key in fixedState) return fixedState[key];
      if (REPORT_KEYS.includes(key)) return reportsOf(key)[index] ?? {};
      // The store of arrays and images belongs to the whole figure.
      return figure.get(panelKey(index, key)) ?? figure.get(key);
    },
    set: (key: string, report: unknown) => figure.set(key, { ...reportsOf(key), [index]: report }),
    save_changes: () => figure.save_changes(),
    send: (event: object, callbacks?: undefined, buffers?: ArrayBuffer[]) =>
      figure.send({ ...event, panel: index }, callbacks, buffers),
    on(event: string, listener: Listener): void {
      const filter: Listener = (source) => {
        const keys = Object.keys(source?.changed ?? {});
        const ownKeys = keys
          .map((key) => key.replace(prefix, "_"))
          .filter((key) => !key.startsWith(PANEL_PREFIX) && key !== "_figure");
        if (keys.length && !ownKeys.length) return;
        listener({ changed: Object.fromEntries(ownKeys.map((key) => [key, true])) });
      };
      filters.set(listener, filter);
      figure.on(event, filter);
    },
    off(event: string, listener: Listener): void {
      const filter = filters.get(listener);
      if (filter) figure.off(event, filter);
      filters.delete(listener);
    },
  };
  return model as ViewModel;
}
