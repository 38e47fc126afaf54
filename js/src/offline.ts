// Reads the state that view/page/ writes into an exported page, and makes models of it.
import { panelKey } from "./panel-model";
import type { CameraState, FigureState, Settings, Status, ViewModel } from "./protocol";
import { inflate } from "./scene/compression";

/** A page's state by name. Each value is JSON or a DataView. */
export type PageState = Record<string, unknown>;

type Listener = (source: { changed: object }) => void;

const EMPTY_STATUS: Status = {
  notes: [],
  errors: [],
  printed: "",
  displayed: [],
  explanation: "",
  refusal: "",
  keys: false,
  clicks: false,
  hovers: false,
  drags: false,
  frames: false,
  stillClass: "vw-still",
};

/** The header's length is a 32-bit integer. */
const LENGTH_BYTES = 4;

/**
 * Return the state that `encode_state` has deflated and put in base64. The bytes are the length of
 * a JSON header, the header, and then the buffers that the header lists.
 */
export async function decodeState(packed: string): Promise<PageState> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const data = await inflate(bytes);
  let offset = LENGTH_BYTES + new DataView(data).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(data.slice(LENGTH_BYTES, offset)));
  const state = header.values;
  for (const [name, length] of Object.entries<number>(header.buffers)) {
    state[name] = new DataView(data, offset, length);
    offset += length;
  }
  return state;
}

/** Return state in which each reference to one of the page's buffers has become that buffer. */
export function withBuffers(state: PageState, bufferOf: (key: string) => unknown): PageState {
  const entries = Object.entries(state).map(([name, value]) => {
    const key = (value as { _buffer?: string } | null)?._buffer;
    return [name, key ? bufferOf(key) : value];
  });
  return Object.fromEntries(entries);
}

/** The model of a view or a figure that has no kernel. The page changes it with `update`. */
export class OfflineModel {
  private readonly changes: PageState = {};
  private readonly listeners = new Set<Listener>();

  /** The view's own keys in `state` start with `prefix`. The store's keys have no prefix. */
  constructor(
    private readonly state: PageState,
    private readonly prefix = "",
  ) {
    this.completeState();
  }

  get(name: string): unknown {
    if (name in this.changes) return this.changes[name];
    return this.state[this.prefix + name] ?? this.state[name];
  }

  /**
   * Replace some of the state, as a kernel would. The old picture stays until the new one is drawn.
   * The camera stays where the reader has put it, unless `_camera` is among the changes.
   */
  update(changes: PageState): void {
    Object.assign(this.changes, changes);
    this.completeState();
    for (const listener of [...this.listeners]) listener({ changed: changes });
  }

  /** Return this model as the type that a view takes. */
  asViewModel(): ViewModel {
    return this as unknown as ViewModel;
  }

  on(event: string, listener: Listener): void {
    if (event === "change") this.listeners.add(listener);
  }

  off(_event: string, listener: Listener): void {
    this.listeners.delete(listener);
  }

  // A view reports to its kernel through these three.
  set(): void {}
  save_changes(): void {}
  send(): void {}

  /** Fill in what a page's state leaves out, for the view or for each panel of the figure. */
  private completeState(): void {
    const figure = this.get("_figure") as FigureState | undefined;
    for (const panel of figure ? figure.titles.map((_, index) => panelKey(index, "")) : [""]) {
      const status = this.get(`${panel}_status`) as Partial<Status>;
      this.changes[`${panel}_status`] = { ...EMPTY_STATUS, ...status };
      const camera = this.get(`${panel}_camera`) as CameraState;
      const [width, height] = (this.get(`${panel}_settings`) as Settings).size;
      const [, , widthFraction, heightFraction] = camera.viewport;
      camera.pageAspect = (width * widthFraction) / (height * heightFraction);
    }
  }
}
