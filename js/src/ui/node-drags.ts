// Dragging nodes with the mouse. The browser draws a dragged node at the mouse at once. The kernel
// (view/wire/grabs.py) moves the real node later, when it gets to the reports that are sent here.
//
// In the protocol, "grab" and "drop" both belong to this one mechanism. The state key `_grab` has
// the latest move of a drag, a "drop" message ends the drag, and `_grabbed` acknowledges either.
//
// A placement is one path from the root to a node. A node with several parents has several.
import { Matrix3, Plane, Vector3 } from "three";
import type { NodeDrag, ViewModel } from "../protocol";
import type { DrawItem } from "../scene/draw-items";
import type { DrawList } from "../scene/draw-list";
import { nearestVertex, normalAt, scalarAt } from "../scene/hits";
import type { DragOffset } from "../scene/instances";
import type { Lens } from "../scene/lens";
import { type Hit, rayThrough } from "../scene/picking";
import type { Placement } from "../scene/placement";

/** The `copy` index that stands for a whole node, and not one of its instances. */
const WHOLE_NODE = -1;

/** The node, or the one instance (copy) of it, that a drag moves. */
interface DragTarget extends Omit<DragOffset, "translation"> {
  /** The matrix from the world's directions to those in which the target is positioned. */
  worldToLocal: Matrix3;
}

interface PendingDrag {
  /** What the kernel was last told. */
  report: NodeDrag;
  /** The dragged point, in world space, in the last report that the kernel has applied. */
  kernelPoint: number[];
  /** This is undefined if only the user's handlers hear of the drag. */
  target?: DragTarget;
}

/** Reports drags of nodes to the kernel, and keeps how far each is ahead of the kernel's scene. */
export class NodeDrags {
  /** The drags that the kernel has yet to finish. With no kernel, that is all of them. */
  private pending: PendingDrag[] = [];
  /** How many drags have begun. A report's `serial` is its drag's number in this count. */
  private dragCount = 0;

  constructor(
    private readonly model: ViewModel,
    private readonly viewId: string,
    private readonly drawList: DrawList,
    private readonly onChange: () => void,
  ) {}

  /** Whether the scene has a draggable node, or the view has a drag handler. */
  get isEnabled(): boolean {
    return this.drawList.hasDraggables || this.hasDragHandler;
  }

  private get hasDragHandler(): boolean {
    return this.model.get("_status").drags;
  }

  /** Return whether a press on an item would start a drag. */
  canDrag(item: DrawItem): boolean {
    if (!this.drawList.hasDraggables) return this.hasDragHandler;
    return this.draggableAncestor(item) !== undefined;
  }

  /** Start a drag at a point in CSS pixels. Return the function that continues it and ends it. */
  begin(
    hit: Hit,
    lens: Lens,
    pressX: number,
    pressY: number,
  ): (x: number, y: number, ended: boolean) => void {
    const eyeToWorld = lens.view.clone().invert();
    const rayAt = (x: number, y: number) =>
      rayThrough(lens, x * devicePixelRatio, y * devicePixelRatio);
    // `hit.point` is in eye space, and moves in the plane through it that faces the eye.
    const plane = new Plane(new Vector3(0, 0, 1), -hit.point.z);
    const pointOnPlane = (x: number, y: number) =>
      rayAt(x, y).intersectPlane(plane, new Vector3()) ?? hit.point.clone();
    // A hit on a line or a point may be a little off the mouse's ray.
    const offsetFromRay = hit.point.clone().sub(pointOnPlane(pressX, pressY));

    const pressPoint = hit.point.clone().applyMatrix4(eyeToWorld).toArray();
    const normal = normalAt(hit, rayAt(pressX, pressY).direction).transformDirection(eyeToWorld);
    const press = {
      x: Math.floor(pressX),
      y: Math.floor(pressY),
      point: pressPoint,
      copy: hit.copy,
      triangle: hit.triangle,
      placement: hit.item.placement.row,
      node: hit.item.placement.node,
      normal: normal.toArray(),
      vertex: nearestVertex(hit),
      value: scalarAt(hit)?.toString() ?? null, // This is text, since JSON has no NaN.
    };
    const dragId = { view: this.viewId, serial: ++this.dragCount };
    const drag: PendingDrag = {
      report: { ...dragId, press, x: pressX, y: pressY, point: pressPoint, ended: false },
      kernelPoint: pressPoint,
      target: this.targetOf(hit),
    };
    this.pending.push(drag);

    return (x, y, ended) => {
      const point = pointOnPlane(x, y).add(offsetFromRay).applyMatrix4(eyeToWorld).toArray();
      drag.report = { ...drag.report, x: Math.floor(x), y: Math.floor(y), point, ended };
      this.send(drag.report);
      this.onChange();
    };
  }

  /**
   * Forget finished drags. For each other one, return the translation from where the kernel's scene
   * has its target to where the mouse has dragged it.
   */
  updateOffsets(): DragOffset[] {
    this.syncFromKernel();
    return this.pending.flatMap(({ report, kernelPoint, target }) => {
      if (!target) return [];
      const worldOffset = new Vector3(...report.point).sub(new Vector3(...kernelPoint));
      const translation = worldOffset.applyMatrix3(target.worldToLocal).toArray();
      return { node: target.node, copy: target.copy, translation };
    });
  }

  /** Forget the drags that the kernel has finished, and update the `kernelPoint` of the next. */
  private syncFromKernel(): void {
    // `_grabbed` has, for each view, the last drag report that the kernel has applied.
    const applied = this.model.get("_grabbed")?.[this.viewId];
    if (!applied) return;
    const firstUnfinished = applied.ended ? applied.serial + 1 : applied.serial;
    this.pending = this.pending.filter(({ report }) => report.serial >= firstUnfinished);
    const oldest = this.pending[0];
    if (oldest?.report.serial === applied.serial) oldest.kernelPoint = applied.point;
  }

  private send(report: NodeDrag): void {
    // Moves go as synced state, of which a busy kernel gets only the newest. The end must not be
    // skipped, so it goes as a message.
    if (report.ended) {
      this.model.send({ type: "drop", ...report });
    } else {
      this.model.set("_grab", report);
      this.model.save_changes();
    }
  }

  /** Return the nearest draggable placement at or above an item. */
  private draggableAncestor(item: DrawItem): Placement | undefined {
    let placement: Placement | undefined = item.placement;
    while (placement && !this.drawList.nodes.get(placement.node).draggable) {
      placement = placement.parent;
    }
    return placement;
  }

  private targetOf(hit: Hit): DragTarget | undefined {
    const placement = this.draggableAncestor(hit.item);
    if (!placement) return undefined;
    const copy = placement === hit.item.placement ? hit.copy : WHOLE_NODE;
    // A node is positioned in its parent's space, and a copy in its node's.
    const space = copy === WHOLE_NODE ? placement.parent : placement;
    const worldToLocal = new Matrix3();
    if (space) worldToLocal.setFromMatrix4(space.world).invert();
    return { node: placement.node, copy, worldToLocal };
  }
}
