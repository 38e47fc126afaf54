// Turns mouse, pen and touch events into moves of the camera, clicks and drags of nodes.
import { MathUtils } from "three";
import { ORBIT_PER_PIXEL } from "../generated/records";
import type { Orbit } from "./orbit";
import type { DragHandler, ScenePointer } from "./scene-pointer";

/** A press that moves by fewer pixels than this is still a click. */
const MIN_DRAG_PIXELS = 4;
// A zoom multiplies the distance to the target by exp(pixels * one of these two).
const DRAG_ZOOM_PER_PIXEL = 0.005;
const WHEEL_ZOOM_PER_PIXEL = 0.0015;
const WHEEL_PIXELS_PER_LINE = 30;
const MAX_WHEEL_PIXELS = 200;
/** The value of `PointerEvent.button` for the left button, a pen's tip or a finger. */
const PRIMARY_BUTTON = 0;
// These are bits of `PointerEvent.buttons`.
const RIGHT_BUTTON = 2;
const MIDDLE_BUTTON = 4;

interface Point {
  x: number;
  y: number;
}

/** Listen to a canvas's pointer and wheel events until `signal` aborts. */
export function watchGestures(
  canvas: HTMLCanvasElement,
  orbit: Orbit,
  scenePointer: ScenePointer,
  signal: AbortSignal,
): void {
  const gestures = new Gestures(canvas, orbit, scenePointer);
  const options = { signal, passive: false };
  canvas.addEventListener("pointerdown", (event) => gestures.onDown(event), options);
  canvas.addEventListener("pointermove", (event) => gestures.onMove(event), options);
  canvas.addEventListener("pointerup", (event) => gestures.onUpOrCancel(event), options);
  canvas.addEventListener("pointercancel", (event) => gestures.onUpOrCancel(event), options);
  canvas.addEventListener("wheel", (event) => gestures.onWheel(event), options);
  canvas.addEventListener("touchstart", (event) => gestures.onTouchStart(event), options);

  // Once the user scrolls elsewhere, a view that passes under the pointer must not take the wheel.
  const onAnyWheel = (event: WheelEvent) => {
    if (event.composedPath()[0] !== canvas) gestures.takesWheel = false;
  };
  window.addEventListener("wheel", onAnyWheel, { signal, capture: true, passive: true });
  const onFocus = () => {
    gestures.takesWheel = true;
  };
  canvas.addEventListener("focus", onFocus, options);

  // Report a camera move by wheel or keys now, so that the kernel gets it before the next action.
  const onLeave = (event: Event) => {
    orbit.endMove();
    // A finger leaves as soon as it lifts, and the value that it has tapped must stay.
    if ((event as PointerEvent).pointerType !== "touch") scenePointer.hideTooltip();
  };
  canvas.addEventListener("blur", onLeave, options);
  canvas.addEventListener("pointerleave", onLeave, options);
  signal.addEventListener("abort", () => scenePointer.hideTooltip());

  // The notebook would select cells, move the focus or open its menu.
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["mousedown", "contextmenu", "dblclick"]) {
    canvas.addEventListener(type, swallow, options);
  }
}

/** The state of the gesture that is under way on one canvas. */
class Gestures {
  /** Whether the wheel zooms while the canvas has the focus, rather than scrolling. */
  takesWheel = false;
  /** The last position of each pointer that is down, by its id. */
  private readonly positions = new Map<number, Point>();
  /** This is set if the press was on something that can be dragged. */
  private startNodeDrag?: () => DragHandler;
  /** This is set once that press has moved far enough to be a drag. */
  private nodeDrag?: DragHandler;
  private lastMove?: PointerEvent;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly orbit: Orbit,
    private readonly scenePointer: ScenePointer,
  ) {}

  onDown(event: PointerEvent): void {
    if (this.nodeDrag) return;
    const { canvas, positions, scenePointer } = this;
    scenePointer.hideTooltip();
    const canDragNode =
      !positions.size && event.button === PRIMARY_BUTTON && !event.shiftKey && !event.altKey;
    this.startNodeDrag = canDragNode ? scenePointer.prepareDrag(event) : undefined;
    canvas.setPointerCapture(event.pointerId);
    canvas.focus({ preventScroll: true });
    this.takesWheel = true;
    positions.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  /** Keep a pinch, or a drag of a node, from scrolling the document as one finger may. */
  onTouchStart(event: TouchEvent): void {
    const isOurs = this.positions.size > 1 || this.startNodeDrag !== undefined;
    if (isOurs && event.cancelable) event.preventDefault();
  }

  onMove(event: PointerEvent): void {
    const previous = this.positions.get(event.pointerId);
    if (!previous) {
      if (!event.buttons) this.scenePointer.hover(event);
      return;
    }
    const current = { x: event.clientX, y: event.clientY };
    const isDragging = this.orbit.isDragging || this.nodeDrag !== undefined;
    if (!isDragging && distance(previous, current) < MIN_DRAG_PIXELS) return;
    if (!isDragging && this.mayScroll(event, previous, current)) return;
    this.nodeDrag ??= this.startNodeDrag?.();
    this.lastMove = event;
    if (this.nodeDrag) this.nodeDrag(event, { ended: false });
    else this.moveCamera(event, previous, current);
  }

  onUpOrCancel(event: PointerEvent): void {
    const { orbit, positions, scenePointer } = this;
    const wasDown = positions.delete(event.pointerId);
    if (!wasDown || positions.size > 0) return;
    const isRelease = event.type === "pointerup";
    const isClick = isRelease && !this.nodeDrag && !orbit.isDragging;
    if (this.nodeDrag) {
      // A cancellation has no position of its own.
      const lastEvent = isRelease ? event : this.lastMove;
      this.nodeDrag(lastEvent ?? event, { ended: true });
    } else if (isClick && event.button === PRIMARY_BUTTON) {
      scenePointer.click(event);
    }
    this.startNodeDrag = undefined;
    this.nodeDrag = undefined;
    orbit.endDrag();
    if (isRelease && (isClick || event.pointerType !== "touch"))
      scenePointer.scheduleTooltip(event);
  }

  onWheel(event: WheelEvent): void {
    // Until the view has the focus, the wheel scrolls the notebook.
    if (!this.canvas.matches(":focus") || !this.takesWheel || this.nodeDrag) return;
    event.preventDefault();
    const isInPixels = event.deltaMode === event.DOM_DELTA_PIXEL;
    const pixels = isInPixels ? event.deltaY : event.deltaY * WHEEL_PIXELS_PER_LINE;
    const clamped = MathUtils.clamp(pixels, -MAX_WHEEL_PIXELS, MAX_WHEEL_PIXELS);
    this.orbit.zoom(Math.exp(clamped * WHEEL_ZOOM_PER_PIXEL));
  }

  /** Return whether a finger has set off up or down, so that the browser will scroll with it. */
  private mayScroll(event: PointerEvent, start: Point, current: Point): boolean {
    if (event.pointerType !== "touch" || this.positions.size > 1 || this.startNodeDrag)
      return false;
    const isVertical = Math.abs(current.y - start.y) > Math.abs(current.x - start.x);
    return isVertical && getComputedStyle(this.canvas).touchAction !== "none";
  }

  private moveCamera(event: PointerEvent, previous: Point, current: Point): void {
    const { orbit, positions } = this;
    const { clientWidth, clientHeight } = this.canvas;
    const dx = current.x - previous.x;
    const dy = current.y - previous.y;
    const otherFinger = [...positions.values()].find((position) => position !== previous);
    positions.set(event.pointerId, current);
    orbit.isDragging = true;
    if (otherFinger) {
      const spanBefore = Math.max(distance(previous, otherFinger), 1);
      const spanAfter = Math.max(distance(current, otherFinger), 1);
      orbit.zoom(spanBefore / spanAfter);
      orbit.pan(dx / 2, dy / 2, clientWidth, clientHeight);
    } else if (event.buttons & MIDDLE_BUTTON || event.shiftKey) {
      orbit.pan(dx, dy, clientWidth, clientHeight);
    } else if (event.buttons & RIGHT_BUTTON) {
      orbit.zoom(Math.exp(dy * DRAG_ZOOM_PER_PIXEL));
    } else {
      orbit.turn(-dx * ORBIT_PER_PIXEL, dy * ORBIT_PER_PIXEL);
    }
  }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
