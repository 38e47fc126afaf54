// Makes coarse levels of detail: by vertex clustering for triangles and lines, and by sampling for
// points. A level has only indices into the full mesh, so it serves for any pose and any colours.

/** Each level has about this many times fewer primitives than the one before. */
export const LEVEL_RATIO = 4;
/** A level with more primitives than this would take more memory than it is worth. */
const MAX_PRIMITIVES = 1_000_000;
/** A level with fewer primitives than this would no longer look like its mesh. */
const MIN_PRIMITIVES = 12;
/** The size of a grid's cells is chosen by trying it on about this many primitives. */
const TRIAL_PRIMITIVES = 2000;
/** The cells' size is sought between the mesh's own and this many halvings of it. */
const MAX_HALVINGS = 20;
/** Lines in larger cells would cut across the shape, so too many of them are sampled instead. */
const MIN_HALVINGS_FOR_LINES = 6;
const BISECTION_STEPS = 9;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** A coarse version of some triangles, lines or points. */
export interface Level {
  /** Its primitives, as indices into the two arrays below. */
  indices: Uint32Array;
  /** For each vertex, the vertex of the full mesh whose normal, colour and so on it has. */
  vertices: Uint32Array;
  /** For each vertex, the vertex of the full mesh whose position it has. */
  anchors: Uint32Array;
}

/** Return the number of the coarsest level that some primitives have. Level 0 is they themselves. */
export function coarsestLevel(primitiveCount: number): number {
  return Math.max(Math.floor(levelsBetween(primitiveCount, MIN_PRIMITIVES)), 0);
}

/** Return how many levels, with any fraction, lead from one number of primitives to a smaller. */
export function levelsBetween(count: number, smallerCount: number): number {
  return Math.log(count / smallerCount) / Math.log(LEVEL_RATIO);
}

/** Return levels 1, 2 and so on of triangles or lines. A level that is too large repeats the next. */
export function simplify(positions: Float32Array, indices: Uint32Array, corners: number): Level[] {
  const count = indices.length / corners;
  const levels: Level[] = [];
  let finer: Level | undefined;
  for (let number = 1; number <= coarsestLevel(count); number++) {
    const targetCount = count / LEVEL_RATIO ** number;
    if (targetCount > MAX_PRIMITIVES) continue;
    finer = finer
      ? clusterAgain(positions, finer, corners, targetCount)
      : cluster(positions, indices, corners, targetCount);
    while (levels.length < number) levels.push(finer);
  }
  return levels;
}

/** Return a level of points, which is a sample of them. */
export function samplePoints(points: Uint32Array, level: number): Level {
  const vertices = gather(points, sampleIndices(points.length, LEVEL_RATIO ** level), 1);
  return { indices: vertices.map((_, i) => i), vertices, anchors: vertices };
}

/** Return an index from each run of `stride` below `count`. Even steps would stripe a grid. */
export function sampleIndices(count: number, stride: number): Uint32Array {
  return new Uint32Array(Math.ceil(count / stride)).map((_, run) => {
    const length = Math.min(stride, count - run * stride);
    return run * stride + Math.floor(((run * GOLDEN_RATIO) % 1) * length);
  });
}

/** Return some of the rows of an array, each of which has `size` numbers. */
export function gather<T extends Float32Array | Uint32Array | Uint16Array>(
  values: T,
  rows: Uint32Array,
  size: number,
): T {
  const gathered = new (values.constructor as new (length: number) => T)(rows.length * size);
  for (let row = 0; row < rows.length; row++) {
    for (let i = 0; i < size; i++) gathered[size * row + i] = values[size * rows[row] + i];
  }
  return gathered;
}

/** Cluster a level's own vertices, which is quicker than starting from the full mesh again. */
function clusterAgain(
  positions: Float32Array,
  finer: Level,
  corners: number,
  count: number,
): Level {
  const level = cluster(gather(positions, finer.anchors, 3), finer.indices, corners, count);
  return {
    indices: level.indices,
    vertices: gather(finer.vertices, level.vertices, 1),
    anchors: gather(finer.anchors, level.anchors, 1),
  };
}

/**
 * Move all the vertices in each cell of a grid to one of them, and keep the primitives that do not
 * collapse. A corner keeps its own attributes, so that seams in textures and normals stay sharp.
 */
function cluster(
  positions: Float32Array,
  indices: Uint32Array,
  corners: number,
  targetCount: number,
): Level {
  const grid = new Grid(positions, cellSizeFor(positions, indices, corners, targetCount));
  const vertexCount = positions.length / 3;
  const anchorOf = grid.findAnchors(indices);
  const newIndexOf = new Int32Array(vertexCount).fill(-1);
  const kept: number[] = [];
  const vertices: number[] = [];
  for (let first = 0; first < indices.length; first += corners) {
    const a = anchorOf[indices[first]];
    const b = anchorOf[indices[first + 1]];
    const c = anchorOf[indices[first + corners - 1]];
    if (a === b || (corners === 3 && (a === c || b === c))) continue;
    const primitive = [indices[first], indices[first + 1]];
    if (corners === 3) primitive.push(indices[first + 2]);
    // A triangle that has turned over would show its back, as a dark speck.
    if (corners === 3 && faceOppositeWays(positions, primitive, [a, b, c])) primitive.reverse();
    for (const vertex of primitive) {
      if (newIndexOf[vertex] < 0) newIndexOf[vertex] = vertices.push(vertex) - 1;
      kept.push(newIndexOf[vertex]);
    }
  }
  const keptVertices = new Uint32Array(vertices);
  const anchors = keptVertices.map((vertex) => anchorOf[vertex]);
  const keptCount = kept.length / corners;
  const stride = corners === 2 ? Math.max(Math.round(keptCount / targetCount), 1) : 1;
  const sample = gather(new Uint32Array(kept), sampleIndices(keptCount, stride), corners);
  return { indices: sample, vertices: keptVertices, anchors };
}

function faceOppositeWays(positions: Float32Array, first: number[], second: number[]): boolean {
  let dotOfNormals = 0;
  for (let axis = 0; axis < 3; axis++) {
    dotOfNormals += normalAlong(axis, positions, first) * normalAlong(axis, positions, second);
  }
  return dotOfNormals < 0;
}

/** Return one component of the cross product of a triangle's sides. */
function normalAlong(axis: number, positions: Float32Array, [a, b, c]: number[]): number {
  const u = (axis + 1) % 3;
  const v = (axis + 2) % 3;
  const [au, av] = [positions[3 * a + u], positions[3 * a + v]];
  return (
    (positions[3 * b + u] - au) * (positions[3 * c + v] - av) -
    (positions[3 * b + v] - av) * (positions[3 * c + u] - au)
  );
}

/** Return the largest size of cell that leaves about `targetCount` of the primitives. */
function cellSizeFor(
  positions: Float32Array,
  indices: Uint32Array,
  corners: number,
  targetCount: number,
): number {
  const count = indices.length / corners;
  const trial = gather(indices, sampleIndices(count, Math.ceil(count / TRIAL_PRIMITIVES)), corners);
  let extent = 0;
  for (const vertex of trial) {
    for (let axis = 0; axis < 3; axis++) {
      const offset = positions[3 * vertex + axis] - positions[3 * trial[0] + axis];
      extent = Math.max(extent, 2 * Math.abs(offset));
    }
  }

  // These count halvings of the extent.
  let [tooFew, enough] = [corners === 2 ? MIN_HALVINGS_FOR_LINES : 0, MAX_HALVINGS];
  for (let step = 0; step < BISECTION_STEPS; step++) {
    const halvings = (tooFew + enough) / 2;
    const grid = new Grid(positions, extent / 2 ** halvings);
    if (grid.survivingFraction(trial, corners) * count >= targetCount) enough = halvings;
    else tooFew = halvings;
  }
  return extent / 2 ** enough;
}

/** A grid of cubes over some vertices. */
class Grid {
  constructor(
    private readonly positions: Float32Array,
    private readonly cellSize: number,
  ) {}

  /** Return the fraction of some primitives whose corners are all in different cells. */
  survivingFraction(indices: Uint32Array, corners: number): number {
    let survivors = 0;
    for (let first = 0; first < indices.length; first += corners) {
      const a = indices[first];
      const b = indices[first + 1];
      const c = indices[first + corners - 1];
      if (this.shareCell(a, b)) continue;
      if (corners === 2 || !(this.shareCell(a, c) || this.shareCell(b, c))) survivors++;
    }
    return survivors / (indices.length / corners);
  }

  /** Return for each vertex that `indices` has the first of them that is in its cell. */
  findAnchors(indices: Uint32Array): Int32Array {
    const vertexCount = this.positions.length / 3;
    const anchorOf = new Int32Array(vertexCount).fill(-1);
    // This is a hash table of the cells' anchors, with linear probing. It is at most half full.
    const bits = Math.ceil(Math.log2(2 * vertexCount));
    const table = new Int32Array(2 ** bits).fill(-1);
    for (let corner = 0; corner < indices.length; corner++) {
      const vertex = indices[corner];
      if (anchorOf[vertex] >= 0) continue;
      let bucket = this.hashOf(vertex) >>> (32 - bits);
      while (table[bucket] >= 0 && !this.shareCell(table[bucket], vertex)) {
        bucket = (bucket + 1) % table.length;
      }
      if (table[bucket] < 0) table[bucket] = vertex;
      anchorOf[vertex] = table[bucket];
    }
    return anchorOf;
  }

  private cellOf(vertex: number, axis: number): number {
    return Math.floor(this.positions[3 * vertex + axis] / this.cellSize) | 0;
  }

  private shareCell(a: number, b: number): boolean {
    for (let axis = 0; axis < 3; axis++) {
      if (this.cellOf(a, axis) !== this.cellOf(b, axis)) return false;
    }
    return true;
  }

  private hashOf(vertex: number): number {
    let hash = 0;
    for (let axis = 0; axis < 3; axis++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ this.cellOf(vertex, axis), 0x9e3779b1);
    }
    return hash;
  }
}
