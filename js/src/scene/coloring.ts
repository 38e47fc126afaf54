// Numbers as coordinates into a colour map, as `Coloring.paint` in shading/color_mapping.py makes them.
import { BORDER_MARGIN, type ColoringRow, FARTHEST, NAN_ROW, STEPS } from "../generated/records";
import type { Resource } from "./store";
import { newId, type Surface, split } from "./styles";

export interface Coloring extends Omit<ColoringRow, "values" | "colormap" | "numbers"> {
  /** Differs whenever the coordinates do. */
  key: string;
  values: Float32Array;
  colormap?: Resource;
  numbers?: Uint32Array;
}

export function coordinatesOf(
  { start, range }: Coloring,
  count: number,
  valueAt: (row: number) => number,
): Float32Array {
  const uv = new Float32Array(2 * count);
  for (let row = 0; row < count; row++) {
    const u = (valueAt(row) - start) / range;
    if (Number.isNaN(u)) uv[2 * row + 1] = NAN_ROW;
    else uv[2 * row] = offBorder(Math.max(Math.min(u, FARTHEST), -FARTHEST));
  }
  return uv;
}

/** On the border of two colours, rounding in the rasteriser would pick either at each pixel. */
function offBorder(u: number): number {
  const border = Math.round(u * STEPS);
  return Math.abs(u * STEPS - border) < BORDER_MARGIN ? (border + BORDER_MARGIN) / STEPS : u;
}

export function painted(surface: Surface, coloring: Coloring): Surface {
  const { values, per } = coloring;
  const { vertices: before, copyOf } = surface;
  const { triangles } = surface.indices;
  let { attributes, indices } = surface;
  let valueAt = (vertex: number) =>
    values[vertex < values.length ? vertex : copyOf[vertex - values.length]];
  if (per === "face") {
    // Each corner gets a vertex of its own, after the others.
    const own = triangles.map((_, corner) => before + corner);
    const { position, normal } = attributes;
    ({ attributes, indices } = split(
      { attributes: { position, normal }, indices },
      own,
      triangles,
    ));
    valueAt = (vertex) => values[Math.floor((vertex - before) / 3)] ?? Number.NaN;
  }
  const vertices = attributes.position.length / 3;
  const uv = coordinatesOf(coloring, vertices, per === "copy" ? () => 0 : valueAt);
  attributes = { ...attributes, uv, color: new Float32Array(4 * vertices).fill(1) };
  return { ...surface, id: newId(), attributes, indices, vertices };
}
