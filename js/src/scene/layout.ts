// Where the copies of one surface stand, as geometry/instances.py has it.
import type { Matrix4 } from "three";
import { newId, offsetBy, type Surface } from "./styles";

export interface Layout {
  id: number;
  count: number;
  /** Three rows for each copy. */
  matrices: Float32Array;
  colors?: Float32Array;
  /** Around them all: its centre, then half its size. */
  box: number[];
  offset?: Matrix4;
}

/** How far the mouse has taken a node, or one of its copies, from where the kernel has it. */
export interface Nudge {
  node: number;
  /** -1 for the whole node. */
  copy: number;
  way: number[];
}

export function layoutOf(
  given: Pick<Layout, "matrices" | "colors">,
  origin: number[],
  { box, offset }: Surface,
  nudges: Nudge[],
): Layout {
  const matrices = offset || nudges.length ? given.matrices.slice() : given.matrices;
  const along = (at: number, v: number[], i = 0) =>
    matrices[at] * v[i] + matrices[at + 1] * v[i + 1] + matrices[at + 2] * v[i + 2];
  for (const { copy, way } of nudges) {
    for (let axis = 0; axis < 3; axis++) matrices[12 * copy + 4 * axis + 3] += way[axis];
  }
  // A surface's own far-off origin goes into the matrices, less what the first copy makes of it.
  const first = [0, 4, 8].map((at) => (offset ? along(at, offset.elements, 12) : 0));
  const around = [];
  for (let axis = 0; axis < 3; axis++) {
    let [low, high] = [Infinity, -Infinity];
    for (let at = 4 * axis; at < matrices.length; at += 12) {
      if (offset) matrices[at + 3] += along(at, offset.elements, 12) - first[axis];
      const centre = along(at, box) + matrices[at + 3];
      let reach = 0;
      for (let i = 0; i < 3; i++) reach += Math.abs(matrices[at + i]) * box[3 + i];
      low = Math.min(low, centre - reach);
      high = Math.max(high, centre + reach);
    }
    around[axis] = (low + high) / 2;
    around[axis + 3] = (high - low) / 2;
  }
  const count = matrices.length / 12;
  return {
    ...given,
    matrices,
    id: newId(),
    count,
    box: around,
    offset: offsetBy(origin.map((c, axis) => c + first[axis])),
  };
}
