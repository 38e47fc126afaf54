// The copies of a shape, as `vw_placeCopy` in vertex.glsl reads them.
import { coordinatesOf } from "../scene/coloring";
import type { Layout } from "../scene/layout";
import type { Shape } from "../scene/shapes";
import { Texels } from "./data";

/** With no GPU, each instance costs as much as a draw call. So one holds about this many vertices. */
const VERTICES = 4096;

export function copiesInAnInstance({ surface, layout }: Shape): number {
  return Math.max(Math.min(Math.floor(VERTICES / surface.vertices), layout?.count ?? 1), 1);
}

/** What the last texel of a copy holds: nothing, its colour, or its place in the colour map. */
export function paintOf({ layout, coloring, isEdges, hiddenSide }: Shape): number {
  if (coloring) return coloring.per === "copy" ? 2 : 0;
  return layout?.colors && !isEdges && hiddenSide <= 0 ? 1 : 0;
}

export function texelsOf({ matrices, colors, count }: Layout, { coloring }: Shape): Texels {
  const texels = new Texels();
  const data = texels.write(16 * count);
  const uvs = coloring?.per === "copy" && coordinatesOf(coloring, count, (i) => coloring.values[i]);
  for (let copy = 0; copy < count; copy++) {
    for (let i = 0; i < 12; i++) data[16 * copy + i] = matrices[12 * copy + i];
    for (let i = 0; i < 4; i++) {
      data[16 * copy + 12 + i] = uvs ? uvs[2 * copy + (i & 1)] : (colors?.[4 * copy + i] ?? 1);
    }
  }
  return texels;
}
