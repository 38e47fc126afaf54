import { Vector2 } from "three";
import type { Playback } from "../animation/playback";
import type { KernelLink, PointerReport, ViewModel } from "../protocol";
import type { DrawItem } from "../scene/draw-items";
import type { DrawList } from "../scene/draw-list";
import { tooltipText } from "../scene/hits";
import type { Lens } from "../scene/lens";
import { type Hit, pick } from "../scene/picking";
import type { Chrome } from "./chrome";
import type { NodeDrags } from "./node-drags";
import type { Ruler } from "./ruler";

/** In a large scene picking takes a while, so tooltips get at most this fraction of the time. */
const MAX_PICKING_SHARE = 0.2;

/** Continues a drag of a node to an event's position, and with `ended`, drops the node there. */
export type DragHandler = (event: PointerEvent, options: { ended: boolean }) => void;

/** What the pointer does to the scene: it clicks, hovers, shows tooltips and starts drags. */
export class ScenePointer {
  /** The lens of the picture that is shown. */
  private lens?: Lens;
  /** The pointer's last event, while it is over the picture with no button down. */
  private hoverEvent?: PointerEvent;
  private tooltipTimer = 0;
  private nextPickAtMs = 0;

  constructor(
    private readonly model: ViewModel,
    private readonly kernelLink: KernelLink | null,
    private readonly chrome: Chrome,
    private readonly drawList: DrawList,
    private readonly nodeDrags: NodeDrags,
    private readonly playback: Playback,
    private readonly ruler: Ruler,
  ) {}

  /**
   * Send a click to the kernel, and start any clips that it triggers. Alt-click explains a pixel.
   * While the ruler is out, it takes the other clicks.
   */
  click(event: PointerEvent): void {
    const { model, playback } = this;
    if (event.altKey) {
      model.send({ type: "explain", ...this.reportOf(event) });
      return;
    }
    if (this.ruler.isActive) {
      this.ruler.click(this.pixelOf(event), event.pointerType === "touch");
      return;
    }
    if (model.get("_status").clicks) model.send({ type: "click", ...this.reportOf(event) });
    if (playback.player.hasTriggers) playback.triggerClips(nodeAndAncestors(this.pickAt(event)));
  }

  /** Update the tooltip, and tell the kernel where the pointer is if it has a hover handler. */
  hover(event: PointerEvent): void {
    this.scheduleTooltip(event);
    if (!this.model.get("_status").hovers || !this.kernelLink?.comm_live) return;
    this.model.set("_hover", this.reportOf(event));
    this.model.save_changes();
  }

  /** Take the lens of a new picture, in which something else may be under the pointer. */
  setLens(lens: Lens): void {
    this.lens = lens;
    this.ruler.setLens(lens);
    if (this.hoverEvent) this.scheduleTooltip(this.hoverEvent);
    else this.hideTooltip();
  }

  /** Soon show the tooltip and the cursor for an event's position. */
  scheduleTooltip(event: PointerEvent): void {
    this.hoverEvent = event;
    clearTimeout(this.tooltipTimer);
    const delayMs = this.nextPickAtMs - performance.now();
    this.tooltipTimer = setTimeout(() => this.updateTooltipAndCursor(event), delayMs);
  }

  hideTooltip(): void {
    this.hoverEvent = undefined;
    clearTimeout(this.tooltipTimer);
    this.chrome.showTooltip("");
    if (this.ruler.isActive) this.ruler.hover(undefined);
  }

  /** If a press is on something that can be dragged, return a function that starts that drag. */
  prepareDrag(press: PointerEvent): (() => DragHandler) | undefined {
    const { lens, nodeDrags } = this;
    if (!lens || !nodeDrags.isEnabled || this.ruler.isActive) return undefined;
    const hit = this.pickAt(press);
    if (!hit || !nodeDrags.canDrag(hit.item)) return undefined;
    return () => {
      const moveTo = nodeDrags.begin(hit, lens, ...this.positionOf(press));
      return (event, { ended }) => moveTo(...this.positionOf(event), ended);
    };
  }

  private updateTooltipAndCursor(event: PointerEvent): void {
    const startMs = performance.now();
    const hasScalars = this.drawList.items.some(({ coloring }) => coloring);
    const canPress = this.nodeDrags.isEnabled || this.playback.player.hasTriggers;
    const hovered = hasScalars || canPress ? this.pickAt(event, { withScalars: true }) : undefined;
    this.chrome.showTooltip(hovered ? tooltipText(hovered) : "");

    const pressPassesThrough = canPress && hovered && !this.blocksPress(hovered.item);
    const pressed = pressPassesThrough ? this.pickAt(event) : hovered;
    this.chrome.canvas.style.cursor = this.cursorFor(pressed);
    if (this.ruler.isActive && event.pointerType !== "touch") this.ruler.hover(this.pixelOf(event));
    this.nextPickAtMs = startMs + (performance.now() - startMs) / MAX_PICKING_SHARE;
  }

  private cursorFor(hit: Hit | undefined): string {
    if (this.ruler.isActive) return "crosshair";
    if (hit && this.nodeDrags.canDrag(hit.item)) return "move";
    const triggered = this.playback.player.triggeredBy(nodeAndAncestors(hit));
    return triggered.length ? "pointer" : "";
  }

  /** Return whether a press stops at an item. It goes through undraggable lines and points. */
  private blocksPress(item: DrawItem): boolean {
    return item.uncolored.indices.triangles.length > 0 || this.nodeDrags.canDrag(item);
  }

  /** Return what a press would hit. `withScalars` also finds lines and points that have scalars. */
  private pickAt(event: PointerEvent, { withScalars = false } = {}): Hit | undefined {
    const { drawList, lens } = this;
    if (!lens) return undefined;
    const isWanted = (item: DrawItem) => this.blocksPress(item) || (withScalars && item.coloring);
    const items = drawList.items.filter((item) => drawList.canHit(item) && isWanted(item));
    const { x, y } = this.pixelOf(event);
    return pick(items, lens, x, y);
  }

  /** Return an event's position in the canvas's own pixels. */
  private pixelOf(event: PointerEvent): Vector2 {
    return new Vector2(...this.positionOf(event)).multiplyScalar(devicePixelRatio);
  }

  /** Return an event's position in CSS pixels, from the top left of the canvas. */
  private positionOf(event: PointerEvent): [number, number] {
    const box = this.chrome.canvas.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  /** Return what the kernel needs to pick for itself: the pixel, the view's size and the time. */
  private reportOf(event: PointerEvent): PointerReport {
    const box = this.chrome.canvas.getBoundingClientRect();
    const size: [number, number] = [Math.round(box.width), Math.round(box.height)];
    const [x, y] = this.positionOf(event).map((offset, axis) =>
      Math.min(Math.max(Math.floor(offset), 0), size[axis] - 1),
    );
    return { x, y, size, ...this.playback.clockReport };
  }
}

/** Return the rows of the hit node and of its ancestors. With no hit, there are none. */
function nodeAndAncestors(hit?: Hit): number[] {
  const nodes = [];
  for (let placement = hit?.item.placement; placement; placement = placement.parent) {
    nodes.push(placement.node);
  }
  return nodes;
}
