// Cuts a mesh along the borders between its vertices' categories, so that none is interpolated, as
// geometry/category_borders.py does.
import type { MeshArrays, MeshData } from "./mesh-data";

/**
 * Return a mesh in which each triangle and line has one category. New vertices come after the old
 * ones, and `copiedFrom` has the corner whose category each takes.
 */
export function cutAtBorders(
  { attributes, indices, vertexCount }: MeshData,
  codeAt: (vertex: number) => number,
): MeshArrays & { copiedFrom: number[] } {
  const isBorder = (a: number, b: number) => !Object.is(codeAt(a), codeAt(b)); // NaN is one too.
  const owners: number[] = [];
  const means: number[][] = [];
  /** Add a vertex for `owner` at the mean of some others, and return its index. */
  const addVertex = (owner: number, meanOf: number[]) => {
    means.push(meanOf);
    return vertexCount + owners.push(owner) - 1;
  };

  const triangles: number[] = [];
  for (let first = 0; first < indices.triangles.length; first += 3) {
    const a = indices.triangles[first];
    const b = indices.triangles[first + 1];
    const c = indices.triangles[first + 2];
    if (!isBorder(a, b) && !isBorder(b, c)) {
      triangles.push(a, b, c);
      continue;
    }
    // A side that is no border is left whole, since the triangle beyond it may not be cut.
    const corners = [a, b, c];
    const onSides = corners.map((start, i) => {
      const end = corners[(i + 1) % 3];
      return isBorder(start, end) ? [start, end] : [start];
    });
    const center = onSides.filter((ends) => ends.length === 2).flat();
    // Each corner gets a quad: itself, a point on the next side, the centre, and one on the last.
    corners.forEach((corner, i) => {
      const points = [onSides[i], center, onSides[(i + 2) % 3]];
      const [next, middle, last] = points.map((meanOf) => addVertex(corner, meanOf));
      triangles.push(corner, next, middle, corner, middle, last);
    });
  }

  const lines: number[] = [];
  for (let first = 0; first < indices.lines.length; first += 2) {
    const a = indices.lines[first];
    const b = indices.lines[first + 1];
    if (isBorder(a, b)) lines.push(a, addVertex(a, [a, b]), b, addVertex(b, [a, b]));
    else lines.push(a, b);
  }

  const { position, normal, size } = attributes;
  return {
    attributes: {
      position: withMeans(position, 3, means),
      normal: normal && withMeans(normal, 3, means),
      size: size && withMeans(size, 1, means),
    },
    indices: { ...indices, triangles: new Uint32Array(triangles), lines: new Uint32Array(lines) },
    copiedFrom: owners,
  };
}

/** Return vectors of `width` numbers, followed by the mean of those at each list of indices. */
function withMeans(vectors: Float32Array, width: number, means: number[][]): Float32Array {
  const extended = new Float32Array(vectors.length + width * means.length);
  extended.set(vectors);
  means.forEach((vertices, index) => {
    for (let axis = 0; axis < width; axis++) {
      let sum = 0;
      for (const vertex of vertices) sum += vectors[width * vertex + axis];
      extended[vectors.length + width * index + axis] = sum / vertices.length;
    }
  });
  return extended;
}
