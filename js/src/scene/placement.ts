import { Matrix4 } from "three";

/** One path from the root to a node. */
export class Placement {
  readonly world = new Matrix4();
  visible = true;
  /** The index after the last placement below this one. */
  end: number;

  constructor(
    /** Its place in depth-first order. */
    readonly index: number,
    readonly row: number,
    readonly parent: Placement | undefined,
    readonly node: number,
  ) {
    this.end = index + 1;
  }
}
