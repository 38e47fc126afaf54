// anywidget gives a model 2 s to load its code. If the page is busy for longer, the view is still
// shown, but every later message from the kernel is refused. This makes it accept them again.

type Message = { content: { data: { method: string } } };

/** The part of ipywidgets' WidgetModel that is used here. */
interface WidgetModel {
  comm?: { on_msg(handler: (message: Message) => unknown): void; send(data: object): void };
  _handle_comm_msg(message: Message): Promise<void>;
}

/** The model that anywidget gives to `render`. In marimo and exported pages it has no manager. */
interface ModelProxy {
  get(name: "_id"): unknown;
  widget_manager?: { get_model?(id: string): Promise<unknown> };
}

/** A working model ignores this message, and one that has been cut off throws. */
const PROBE_MESSAGE = { content: { data: { method: "vwnotebook:probe" } } };

/** If a model refuses messages, give it a handler that works, and ask for its state again. */
async function reconnectIfRefused(proxy: ModelProxy): Promise<void> {
  const id = proxy.get("_id");
  if (typeof id !== "string") return;
  const model = (await proxy.widget_manager?.get_model?.(id)) as WidgetModel | undefined;
  if (!model?.comm || !model._handle_comm_msg) return;
  try {
    await model._handle_comm_msg(PROBE_MESSAGE);
  } catch {
    // This skips anywidget's class, and takes the handler that ipywidgets itself has.
    const base = Object.getPrototypeOf(Object.getPrototypeOf(model)) as WidgetModel;
    model._handle_comm_msg = base._handle_comm_msg.bind(model);
    model.comm.on_msg(model._handle_comm_msg);
    // All that a view shows is state, so this makes up for the messages that were lost.
    model.comm.send({ method: "request_state" });
  }
}

/**
 * Reconnect a model if it has been cut off. The caller neither waits for this nor fails with it.
 */
export function keepConnected(proxy: unknown): void {
  reconnectIfRefused(proxy as ModelProxy).catch((error) => console.warn("vwnotebook:", error));
}
