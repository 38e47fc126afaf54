// Reads the state that view/page.py writes into an exported page.
import { panelKey } from "./panel-model";
import type { FigureState, Status, ViewModel } from "./protocol";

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
 * Return a model that has no kernel. `packed` is deflated and then in base64. It holds the length
 * of a JSON header, the header, and then the buffers that the header lists.
 */
export async function offlineModel(packed: string): Promise<ViewModel> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const data = await new Response(stream).arrayBuffer();
  let offset = LENGTH_BYTES + new DataView(data).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(data.slice(LENGTH_BYTES, offset)));
  const state = header.values;
  const figure: FigureState | undefined = state._figure;
  const prefixes = figure ? figure.titles.map((_, index) => panelKey(index, "")) : [""];
  for (const prefix of prefixes) {
    state[`${prefix}_status`] = { ...EMPTY_STATUS, ...state[`${prefix}_status`] };
    const camera = state[`${prefix}_camera`];
    const [width, height] = state[`${prefix}_settings`].size;
    const [, , widthFraction, heightFraction] = camera.viewport;
    camera.pageAspect = (width * widthFraction) / (height * heightFraction);
  }
  for (const [name, length] of Object.entries<number>(header.buffers)) {
    state[name] = new DataView(data, offset, length);
    offset += length;
  }
  const doNothing = () => {};
  return {
    get: (name: string) => state[name],
    set: doNothing,
    save_changes: doNothing,
    send: doNothing,
    on: doNothing,
    off: doNothing,
  };
}
