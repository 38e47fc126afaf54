// What the pointer does to the scene: it clicks, hovers and takes hold.
import type { Playing } from "../animation/playing";
import type { Link, Pixel, ViewModel } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import { tipOf } from "../scene/hits";
import type { Lens } from "../scene/lens";
import { type Hit, pick } from "../scene/picking";
import type { Shape } from "../scene/shapes";
import type { Grabs } from "./grabs";
import type { Surround } from "./surround";

export class Pointing {
  /** Of the picture that is shown. */
  private lens?: Lens;
  /** Where the pointer is, while it is over the picture with no button down. */
  private resting?: PointerEvent;
  private timer = 0;
  private freeAt = 0;

  constructor(
    private readonly model: ViewModel,
    private readonly link: Link | null,
    private readonly surround: Surround,
    private readonly drawList: DrawList,
    private readonly grabs: Grabs,
    private readonly playing: Playing,
  ) {}

  click(event: PointerEvent): void {
    if (event.altKey || this.model.get("_status").clicks) {
      this.model.send({ type: event.altKey ? "explain" : "click", ...this.pixelOf(event) });
    }
    if (!event.altKey && this.playing.player.hasTriggers) {
      this.playing.trigger(lineage(this.under(event)));
    }
  }

  /** A new picture is shown, so something else may now be under the pointer. */
  follow(lens: Lens): void {
    this.lens = lens;
    this.rest(this.resting);
  }

  /** Show the value and the cursor for the pointer's place. With no event, stop doing so. */
  rest(event: PointerEvent | undefined): void {
    this.resting = event;
    // In a large scene a search takes a while, so it gets a fifth of the time at most.
    clearTimeout(this.timer);
    if (event) this.timer = setTimeout(() => this.look(event), this.freeAt - performance.now());
    else this.surround.showTip("");
  }

  hover(event: PointerEvent): void {
    this.rest(event);
    if (!this.model.get("_status").hovers || !this.link?.comm_live) return;
    this.model.set("_hover", this.pixelOf(event));
    this.model.save_changes();
  }

  private look(event: PointerEvent): void {
    const started = performance.now();
    const { player } = this.playing;
    const hasValues = this.drawList.shapes.some(({ coloring }) => coloring);
    const canPress = this.grabs.isAnyWanted || player.hasTriggers;
    const seen = hasValues || canPress ? this.under(event, true) : undefined;
    this.surround.showTip(seen ? tipOf(seen) : "");
    const hit = canPress && seen && !this.stopsPress(seen.shape) ? this.under(event) : seen;
    const starts = player.waitingFor(lineage(hit)).length ? "pointer" : "";
    this.surround.canvas.style.cursor = hit && this.grabs.takes(hit.shape) ? "move" : starts;
    this.freeAt = started + 5 * (performance.now() - started);
  }

  /** If a press is on something that can be dragged, what starts that drag. */
  grab(press: PointerEvent): (() => (event: PointerEvent, ended: boolean) => void) | undefined {
    const [hit, { lens }] = [this.grabs.isAnyWanted && this.under(press), this];
    if (!hit || !lens || !this.grabs.takes(hit.shape)) return undefined;
    return () => {
      const move = this.grabs.begin(hit, lens, ...this.placeOf(press));
      return (event, ended) => move(...this.placeOf(event), ended);
    };
  }

  /** Lines and points that cannot be dragged, such as axes, are not in the way. */
  private stopsPress(shape: Shape): boolean {
    return shape.plain.indices.triangles.length > 0 || this.grabs.takes(shape);
  }

  /** What a press would land on. `withValues` also finds lines and points that have scalars. */
  private under(event: PointerEvent, withValues = false): Hit | undefined {
    const [x, y] = this.placeOf(event).map((offset) => offset * devicePixelRatio);
    const matters = (shape: Shape) => this.stopsPress(shape) || (withValues && shape.coloring);
    const { drawList } = this;
    const shapes = drawList.shapes.filter((shape) => drawList.canHit(shape) && matters(shape));
    return this.lens && pick(shapes, this.lens, x, y);
  }

  private placeOf(event: PointerEvent): [number, number] {
    const box = this.surround.canvas.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  private pixelOf(event: PointerEvent): Pixel {
    const box = this.surround.canvas.getBoundingClientRect();
    const size: [number, number] = [Math.round(box.width), Math.round(box.height)];
    const [x, y] = this.placeOf(event).map((offset, i) =>
      Math.min(Math.max(Math.floor(offset), 0), size[i] - 1),
    );
    return { x, y, size, ...this.playing.clockReport };
  }
}

/** The rows of the nodes from a shape up. */
function lineage(hit?: Hit): number[] {
  const nodes = [];
  for (let at = hit?.shape.placement; at; at = at.parent) nodes.push(at.node);
  return nodes;
}
