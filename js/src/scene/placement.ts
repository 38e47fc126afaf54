import { Matrix4 } from "three";

/** One path from the root to a node. A node with several parents has several placements. */
export class Placement {
  readonly world = new Matrix4();
  /** Whether the node and all its ancestors on this path are visible. */
  visible = true;
  /** The depth-first index that follows the last placement below this one. */
  subtreeEnd: number;

  constructor(
    /** Its index in depth-first order. */
    readonly index: number,
    /** Its row in the kernel's table of placements. */
    readonly row: number,
    readonly parent: Placement | undefined,
    /** Its node's row in the table of nodes. */
    readonly node: number,
  ) {
    this.subtreeEnd = index + 1;
  }
}
