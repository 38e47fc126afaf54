// Shows a view's panel of controls beside it when the user has put the view in an ipywidgets box.
// A view that is displayed by itself is in a box that has them already: see
// widgets/controls/view_controls.py.

/** The parts of ipywidgets' views and of Lumino's widgets that are used. */
interface WidgetView {
  luminoWidget?: LuminoWidget;
  /** This is what ipywidgets 7 calls `luminoWidget`. */
  pWidget: LuminoWidget;
  remove(): void;
}

interface LuminoWidget {
  constructor: { attach(widget: LuminoWidget, host: HTMLElement): void };
  clearFlag(flag: number): void;
  dispose(): void;
}

/** The part of a view's model that leads to the widget of its controls. */
export interface ControlledModel {
  get(name: "_controls"): string | null | undefined;
  widget_manager?: {
    get_model(id: string): Promise<unknown>;
    create_view?(model: unknown): Promise<WidgetView>;
  };
}

const LUMINO_ATTACHED_FLAG = 2; // Lumino's Widget.Flag.IsAttached

/** Show a view's controls in its container. Return the function that removes them. */
export function showControls(model: ControlledModel, container: HTMLElement): () => void {
  const reference = model.get("_controls");
  const manager = model.widget_manager;
  let controls: WidgetView | undefined;
  let isDisposed = false;

  // Only once it is on the page can `container` tell which box it is in, and Lumino attach to it.
  const mountObserver = new ResizeObserver(async () => {
    if (!container.isConnected || !reference) return;
    mountObserver.disconnect();
    if (container.closest(".vw-beside")) return;
    controls ??= await manager?.create_view?.(
      await manager.get_model(reference.replace("IPY_MODEL_", "")),
    );
    if (isDisposed) controls?.remove();
    else if (!container.isConnected) mountObserver.observe(container);
    else if (controls) attach(controls, container);
  });
  if (reference && manager?.create_view) mountObserver.observe(container);
  return () => {
    isDisposed = true;
    mountObserver.disconnect();
    controls?.remove();
  };
}

/** Put the controls in the container, as a Lumino widget that has no parent. */
function attach(controls: WidgetView, container: HTMLElement): void {
  const widget = controls.luminoWidget ?? controls.pWidget;
  const { dispose } = widget;
  // Lumino refuses to detach a widget that has left the page, as this one does with its cell.
  widget.dispose = () => {
    widget.clearFlag(LUMINO_ATTACHED_FLAG);
    dispose.call(widget);
  };
  container.classList.add("vw-with-controls");
  widget.constructor.attach(widget, container);
}
