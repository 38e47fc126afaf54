// Numbers as coordinates into a colour map, as `Coloring.paint` in scene/coloring.py makes them.
import { type ColoringRow, FARTHEST, NAN_ROW } from "../generated/records";
import { newId, type Surface, split } from "./styles";

export function painted(surface: Surface, values: Float32Array, row: ColoringRow): Surface {
  const { vertices: before, copyOf } = surface;
  const { triangles } = surface.indices;
  let { attributes, indices } = surface;
  let valueAt = (vertex: number) =>
    values[vertex < values.length ? vertex : copyOf[vertex - values.length]];
  if (row.perFace) {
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
  const uv = new Float32Array(2 * vertices);
  for (let vertex = 0; vertex < vertices; vertex++) {
    const u = (valueAt(vertex) - row.start) / row.range;
    if (Number.isNaN(u)) uv[2 * vertex + 1] = NAN_ROW;
    else uv[2 * vertex] = Math.max(Math.min(u, FARTHEST), -FARTHEST);
  }
  attributes = { ...attributes, uv, color: new Float32Array(4 * vertices).fill(1) };
  return { ...surface, id: newId(), attributes, indices, vertices, translucent: false };
}
