// Nodes that follow the mouse at once. view/wire/grabs.py follows in its own time.
import { Matrix3, Plane, Vector3 } from "three";
import type { Grab, ViewModel } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import { nearestVertex, normalAt, scalarAt } from "../scene/hits";
import type { Nudge } from "../scene/layout";
import type { Lens } from "../scene/lens";
import { type Hit, rayThrough } from "../scene/picking";
import type { Placement } from "../scene/placement";
import type { Shape } from "../scene/shapes";

interface Held {
  report: Grab;
  /** As far as the kernel's scene has followed, in the world. */
  followed: number[];
  moves?: Omit<Nudge, "way"> & { toSpace: Matrix3 };
}

export class Grabs {
  /** Those that the kernel has yet to finish. With no kernel, that is all of them. */
  private held: Held[] = [];
  private serial = 0;

  constructor(
    private readonly model: ViewModel,
    private readonly view: string,
    private readonly drawList: DrawList,
    private readonly onChange: () => void,
  ) {}

  get isAnyWanted(): boolean {
    return this.drawList.hasDraggables || this.model.get("_status").drags;
  }

  takes(shape: Shape): boolean {
    return this.drawList.hasDraggables ? this.carrier(shape) !== undefined : this.isAnyWanted;
  }

  /** Take hold at a pixel. Returns what moves it to another, and with `ended`, lets go. */
  begin(
    hit: Hit,
    lens: Lens,
    x: number,
    y: number,
  ): (x: number, y: number, ended: boolean) => void {
    const toWorld = lens.view.clone().invert();
    const rayAt = (x: number, y: number) =>
      rayThrough(lens, x * devicePixelRatio, y * devicePixelRatio);
    const plane = new Plane(new Vector3(0, 0, 1), -hit.point.z);
    const onPlane = (x: number, y: number) =>
      rayAt(x, y).intersectPlane(plane, new Vector3()) ?? hit.point.clone();
    const [grip, { placement }] = [hit.point.clone().sub(onPlane(x, y)), hit.shape];
    const point = hit.point.clone().applyMatrix4(toWorld).toArray();
    const press = {
      x: Math.floor(x),
      y: Math.floor(y),
      point,
      copy: hit.copy,
      triangle: hit.triangle,
      placement: placement.row,
      node: placement.node,
      normal: normalAt(hit, rayAt(x, y).direction).transformDirection(toWorld).toArray(),
      vertex: nearestVertex(hit),
      value: scalarAt(hit)?.toString() ?? null, // JSON has no NaN
    };
    const report = { view: this.view, serial: ++this.serial, press, x, y, point, ended: false };
    const held: Held = { report, followed: point, moves: this.moves(hit) };
    this.held.push(held);
    return (x, y, ended) => {
      const point = onPlane(x, y).add(grip).applyMatrix4(toWorld).toArray();
      held.report = { ...held.report, x: Math.floor(x), y: Math.floor(y), point, ended };
      // A trait keeps moves from queueing up, and a message keeps an end from being passed over.
      if (ended) this.model.send({ type: "drop", ...held.report });
      else {
        this.model.set("_grab", held.report);
        this.model.save_changes();
      }
      this.onChange();
    };
  }

  /** From where the kernel has each node to where the mouse has taken it since. */
  nudges(): Nudge[] {
    const answer = this.model.get("_grabbed")?.[this.view];
    if (answer) {
      this.held = this.held.filter(({ report }) => report.serial >= answer.serial + +answer.ended);
      if (this.held[0]?.report.serial === answer.serial) this.held[0].followed = answer.point;
    }
    return this.held.flatMap(({ report, followed, moves }) => {
      if (!moves) return [];
      const way = new Vector3(...report.point).sub(new Vector3(...followed));
      return { node: moves.node, copy: moves.copy, way: way.applyMatrix3(moves.toSpace).toArray() };
    });
  }

  private carrier(shape: Shape): Placement | undefined {
    let at: Placement | undefined = shape.placement;
    while (at && !this.drawList.nodes.get(at.node).draggable) at = at.parent;
    return at;
  }

  private moves(hit: Hit): Held["moves"] {
    const carrier = this.carrier(hit.shape);
    if (!carrier) return undefined;
    const copy = carrier === hit.shape.placement ? hit.copy : -1;
    const space = copy < 0 ? carrier.parent : carrier;
    const toSpace = space ? new Matrix3().setFromMatrix4(space.world).invert() : new Matrix3();
    return { node: carrier.node, copy, toSpace };
  }
}
