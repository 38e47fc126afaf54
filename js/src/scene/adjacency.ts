// Finds the edges of a surface with the faces on either side, as geometry/algorithms/adjacency.py
// does. An edge is four vertices: its two ends, and the two that are opposite it.
import { WELD_STEPS } from "../generated/records";

/** The number of vertices that describe an edge. */
export const EDGE_SIZE = 4;
/** These large primes spread the cells of a grid over a hash table. */
const HASH_PRIMES = [73856093, 19349663, 83492791];

/** The sides of a surface's triangles, in order of the lower of their two welded vertices. */
export interface SortedSides {
  /** For each vertex, the first that has the same position. */
  weldedTo: Uint32Array;
  /** Where the sides of each lower vertex start, and then where the last vertex's end. */
  starts: Uint32Array;
  /** Each side's higher vertex. */
  highs: Uint32Array;
  /** The third vertex of each side's triangle. */
  opposites: Uint32Array;
}

/** Return the sides of the triangles that still have three vertices once those are welded. */
export function sortSides(positions: Float32Array, triangles: Uint32Array): SortedSides {
  const weldedTo = weld(positions);
  const forEachSide = (visit: (low: number, high: number, opposite: number) => void) => {
    for (let first = 0; first < triangles.length; first += 3) {
      const a = weldedTo[triangles[first]];
      const b = weldedTo[triangles[first + 1]];
      const c = weldedTo[triangles[first + 2]];
      if (a === b || b === c || c === a) continue;
      visit(Math.min(a, b), Math.max(a, b), c);
      visit(Math.min(b, c), Math.max(b, c), a);
      visit(Math.min(c, a), Math.max(c, a), b);
    }
  };

  // This is a counting sort by the lower end. The counts start two places late, and filling moves
  // them back by one.
  const starts = new Uint32Array(weldedTo.length + 2);
  forEachSide((low) => starts[low + 2]++);
  for (let i = 2; i < starts.length; i++) starts[i] += starts[i - 1];
  const highs = new Uint32Array(triangles.length);
  const opposites = new Uint32Array(triangles.length);
  forEachSide((low, high, opposite) => {
    const side = starts[low + 1]++;
    highs[side] = high;
    opposites[side] = opposite;
  });
  return { weldedTo, starts, highs, opposites };
}

/**
 * Return each edge once. Vertices at one position count as one. An edge on a boundary, or where
 * over two faces meet, has one opposite vertex twice.
 */
export function adjacentEdges(positions: Float32Array, triangles: Uint32Array): Uint32Array {
  const { weldedTo, starts, highs, opposites } = sortSides(positions, triangles);
  const edges = new Uint32Array(EDGE_SIZE * triangles.length);
  const latestEdgeTo = new Int32Array(weldedTo.length).fill(-1);
  const branching: number[] = [];
  let length = 0;
  for (let low = 0; low < weldedTo.length; low++) {
    const firstEdge = length;
    for (let side = starts[low]; side < starts[low + 1]; side++) {
      const opposite = opposites[side];
      const edge = latestEdgeTo[highs[side]];
      if (edge < firstEdge) {
        latestEdgeTo[highs[side]] = length;
        edges[length++] = low;
        edges[length++] = highs[side];
        edges[length++] = opposite;
        edges[length++] = opposite;
      } else if (edges[edge + 2] === edges[edge + 3]) {
        edges[edge + 3] = opposite;
      } else if (opposite !== edges[edge + 2] && opposite !== edges[edge + 3]) {
        branching.push(edge);
      }
    }
  }
  for (const edge of branching) edges[edge + 3] = edges[edge + 2];
  return edges.slice(0, length);
}

/**
 * Return the cosine between the normals of an edge's faces, or NaN if one has no area. `edge` is
 * the offset of its first vertex.
 */
export function foldCosine(positions: Float32Array, edges: Uint32Array, edge: number): number {
  const offset = (vertex: number, axis: number) =>
    positions[3 * edges[edge + vertex] + axis] - positions[3 * edges[edge] + axis];
  let product = 0;
  let leftSquared = 0;
  let rightSquared = 0;
  for (let i = 0; i < 3; i++) {
    const j = (i + 1) % 3;
    const left = offset(1, i) * offset(2, j) - offset(1, j) * offset(2, i);
    const right = offset(3, i) * offset(1, j) - offset(3, j) * offset(1, i);
    product += left * right;
    leftSquared += left * left;
    rightSquared += right * right;
  }
  return product / Math.sqrt(leftSquared * rightSquared);
}

/** Return for each vertex the first that has the same position, but for rounding. */
function weld(positions: Float32Array): Uint32Array {
  let largest = 0;
  for (let i = 0; i < positions.length; i++) largest = Math.max(largest, Math.abs(positions[i]));
  const step = largest / WELD_STEPS || 1;
  const cells = new Int32Array(positions.length);
  for (let i = 0; i < cells.length; i++) cells[i] = Math.floor(positions[i] / step + 0.5);
  const isSameCell = (a: number, b: number) =>
    cells[3 * a] === cells[3 * b] &&
    cells[3 * a + 1] === cells[3 * b + 1] &&
    cells[3 * a + 2] === cells[3 * b + 2];

  // The table is at most half full, and a vertex that finds its slot taken tries the next.
  const weldedTo = new Uint32Array(positions.length / 3);
  const unusedBits = Math.clz32(weldedTo.length) - 1;
  const table = new Int32Array(2 ** (32 - unusedBits)).fill(-1);
  for (let vertex = 0; vertex < weldedTo.length; vertex++) {
    let hash = 0;
    for (let i = 0; i < 3; i++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ cells[3 * vertex + i], HASH_PRIMES[i]);
    }
    let slot = hash >>> unusedBits;
    while (table[slot] >= 0 && !isSameCell(table[slot], vertex)) slot = (slot + 1) % table.length;
    if (table[slot] < 0) table[slot] = vertex;
    weldedTo[vertex] = table[slot];
  }
  return weldedTo;
}
