// Computes normals from triangles, as geometry/algorithms/normals.py does.
// A corner is an index into a triangle list. A fan is all the corners at one vertex.

/** Comparing a fan's faces in pairs is quadratic. Past this many, each keeps its own normal. */
const MAX_FAN_SIZE = 128;
/** A sum of normals whose squared length is no more than this has cancelled out. */
const MIN_LENGTH_SQUARED = 1e-10;
/** A triangle is degenerate if its area is no more than this, relative to its sides squared. */
const MIN_RELATIVE_AREA = 1e-7;
/** Cosines that differ by no more than this count as equal. */
const COSINE_TOLERANCE = 1e-6;
/** Two faces are on the same side if the cosine between their normals is above this. */
const MIN_SAME_SIDE_COSINE = 0.01;
/** The size of the buffer that small temporary arrays share. */
const ARENA_BYTES = 1 << 18;

/** Normals for a mesh that has a copy of a vertex appended wherever it needs a further normal. */
export interface SplitNormals {
  normals: Float32Array;
  triangles: Uint32Array;
  /** The vertex that each appended one is a copy of. */
  sources: ArrayLike<number>;
}

interface Faces {
  /** The unit normal of each triangle, or zero if it is degenerate. */
  normals: Float32Array;
  /** The angle at each corner, in radians. */
  angles: Float32Array;
}

/** Return at each vertex the mean of all the faces at its position, weighted by their angles. */
export function vertexNormals(positions: Float32Array, triangles: Uint32Array): Float32Array {
  const firstByPosition = new Map<string, number>();
  const weldedTo = Uint32Array.from({ length: positions.length / 3 }, (_, vertex) => {
    const key = positions.subarray(3 * vertex, 3 * vertex + 3).join();
    if (!firstByPosition.has(key)) firstByPosition.set(key, vertex);
    return firstByPosition.get(key) as number;
  });
  const welded = triangles.map((vertex) => weldedTo[vertex]);
  const normals = averageAtVertices(welded, measureFaces(positions, welded), positions.length / 3);
  return normals.map((_, i) => normals[3 * weldedTo[Math.floor(i / 3)] + (i % 3)]);
}

/** Give each triangle three new vertices, which have its normal. */
export function flatNormals(positions: Float32Array, triangles: Uint32Array): SplitNormals {
  const faceNormals = measureFaces(positions, triangles).normals;
  const normals = new Float32Array(positions.length + 3 * triangles.length);
  for (let corner = 0; corner < triangles.length; corner++) {
    const face = firstCornerOf(corner);
    for (let i = 0; i < 3; i++) normals[positions.length + 3 * corner + i] = faceNormals[face + i];
  }
  const unshared = triangles.map((_, corner) => positions.length / 3 + corner);
  return { normals, triangles: unshared, sources: triangles };
}

/** Return normals that are smooth between faces that meet at no more than the crease angle. */
export function creasedNormals(
  positions: Float32Array,
  triangles: Uint32Array,
  creaseDegrees: number,
): SplitNormals {
  const vertexCount = positions.length / 3;
  const faces = measureFaces(positions, triangles);
  const smooth = averageAtVertices(triangles, faces, vertexCount);
  const creaseAngle = (creaseDegrees * Math.PI) / 180;
  const isCreased = creasedVertexMask(triangles, faces, smooth, creaseAngle);
  if (!isCreased.includes(1)) return { normals: smooth, triangles, sources: [] };

  const splitTriangles = triangles.slice();
  const addedNormals: number[] = [];
  const sources: number[] = [];
  const { fanStarts, fanCorners } = collectFans(isCreased, triangles);
  const minCosine = Math.cos(creaseAngle) - COSINE_TOLERANCE;
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    if (!isCreased[vertex]) continue;
    const fan = fanCorners.subarray(fanStarts[vertex], fanStarts[vertex + 1]);
    const fanNormals = averageWithinFan(fan, faces, minCosine);
    // The first corner keeps the vertex. Each other shares an earlier corner's, or gets a copy.
    for (let i = 0; i < 3; i++) smooth[3 * vertex + i] = fanNormals[i];
    for (let k = 1; k < fan.length; k++) {
      const match = fan.length > MAX_FAN_SIZE ? -1 : findEarlierEqual(fanNormals, k);
      if (match >= 0) {
        splitTriangles[fan[k]] = splitTriangles[fan[match]];
      } else {
        splitTriangles[fan[k]] = vertexCount + sources.length;
        sources.push(vertex);
        addedNormals.push(fanNormals[3 * k], fanNormals[3 * k + 1], fanNormals[3 * k + 2]);
      }
    }
  }
  const normals = new Float32Array(smooth.length + addedNormals.length);
  normals.set(smooth);
  normals.set(addedNormals, smooth.length);
  return { normals, triangles: splitTriangles, sources };
}

/** Return each triangle's unit normal, and its angle at each corner. */
function measureFaces(positions: Float32Array, triangles: Uint32Array): Faces {
  const normals = allocateTemporary(Float32Array, triangles.length);
  const angles = allocateTemporary(Float32Array, triangles.length);
  for (let face = 0; face < triangles.length; face += 3) {
    // The sides u and v run from corner a to corners b and c.
    const a = 3 * triangles[face];
    const b = 3 * triangles[face + 1];
    const c = 3 * triangles[face + 2];
    const ux = positions[b] - positions[a];
    const uy = positions[b + 1] - positions[a + 1];
    const uz = positions[b + 2] - positions[a + 2];
    const vx = positions[c] - positions[a];
    const vy = positions[c + 1] - positions[a + 1];
    const vz = positions[c + 2] - positions[a + 2];

    const x = uy * vz - uz * vy;
    const y = uz * vx - ux * vz;
    const z = ux * vy - uy * vx;
    const crossLength = Math.sqrt(x * x + y * y + z * z);
    const uDotU = ux * ux + uy * uy + uz * uz;
    const vDotV = vx * vx + vy * vy + vz * vz;
    const hasArea = crossLength > MIN_RELATIVE_AREA * Math.max(uDotU, vDotV);
    if (!hasArea) continue;

    const uDotV = ux * vx + uy * vy + uz * vz;
    normals[face] = x / crossLength;
    normals[face + 1] = y / crossLength;
    normals[face + 2] = z / crossLength;
    angles[face] = Math.atan2(crossLength, uDotV);
    angles[face + 1] = Math.atan2(crossLength, uDotU - uDotV);
    angles[face + 2] = Math.max(Math.PI - angles[face] - angles[face + 1], 0);
  }
  return { normals, angles };
}

/** Return at each vertex the mean normal of the faces that use it, weighted by their angles. */
function averageAtVertices(
  triangles: Uint32Array,
  { normals, angles }: Faces,
  vertexCount: number,
): Float32Array {
  const sums = new Float32Array(3 * vertexCount);
  for (let face = 0; face < triangles.length; face += 3) {
    for (let corner = face; corner < face + 3; corner++) {
      const offset = 3 * triangles[corner];
      sums[offset] += normals[face] * angles[corner];
      sums[offset + 1] += normals[face + 1] * angles[corner];
      sums[offset + 2] += normals[face + 2] * angles[corner];
    }
  }
  for (let offset = 0; offset < sums.length; offset += 3) normalize(sums, offset);
  return sums;
}

/** Return a mask that is 1 for each vertex that may lie on a crease. */
function creasedVertexMask(
  triangles: Uint32Array,
  { normals }: Faces,
  smooth: Float32Array,
  creaseAngle: number,
): Uint8Array {
  // Faces within half the angle of their mean are within the angle of each other. The floor
  // makes a vertex whose normals cancel, and whose cosines are thus 0, count as creased.
  const minCosine = Math.max(Math.cos(creaseAngle / 2), 1e-9);
  const isCreased = new Uint8Array(smooth.length / 3);
  for (let face = 0; face < triangles.length; face += 3) {
    const isDegenerate = dot(normals, face, normals, face) === 0;
    if (isDegenerate) continue;
    for (let corner = face; corner < face + 3; corner++) {
      const vertex = triangles[corner];
      const isSmooth = dot(smooth, 3 * vertex, normals, face) >= minCosine;
      if (!isSmooth) isCreased[vertex] = 1;
    }
  }
  return isCreased;
}

/** Return the fans of the chosen vertices end to end, and where each vertex's fan starts. */
function collectFans(isChosen: Uint8Array, triangles: Uint32Array) {
  // This is a counting sort. The counts start two places late, and filling moves them back by one.
  const fanStarts = allocateTemporary(Uint32Array, isChosen.length + 2);
  for (let i = 0; i < triangles.length; i++) fanStarts[triangles[i] + 2] += isChosen[triangles[i]];
  for (let i = 2; i < fanStarts.length; i++) fanStarts[i] += fanStarts[i - 1];
  const fanCorners = allocateTemporary(Uint32Array, fanStarts[fanStarts.length - 1]);
  for (let corner = 0; corner < triangles.length; corner++) {
    const vertex = triangles[corner];
    if (isChosen[vertex]) fanCorners[fanStarts[vertex + 1]++] = corner;
  }
  return { fanStarts, fanCorners };
}

const fanScratch = new Float32Array(3 * MAX_FAN_SIZE);

/**
 * Return for each corner of a fan the mean of the faces whose normals are within `minCosine` of its
 * own. The next call may overwrite the result.
 */
function averageWithinFan(fan: Uint32Array, { normals, angles }: Faces, minCosine: number) {
  const isSmall = fan.length <= MAX_FAN_SIZE;
  const means = isSmall ? fanScratch : new Float32Array(3 * fan.length);
  for (let k = 0; k < fan.length; k++) {
    const face = firstCornerOf(fan[k]);
    const start = isSmall ? 0 : k;
    const end = isSmall ? fan.length : k + 1;
    // If the normals cancel, the second attempt keeps to the face's own side.
    for (let attempt = 0; attempt < 2; attempt++) {
      for (let i = 0; i < 3; i++) means[3 * k + i] = 0;
      for (let j = start; j < end; j++) {
        const otherFace = firstCornerOf(fan[j]);
        const cosine = dot(normals, face, normals, otherFace);
        const isExcluded = cosine < minCosine || (attempt > 0 && cosine <= MIN_SAME_SIDE_COSINE);
        if (j !== k && isExcluded) continue;
        for (let i = 0; i < 3; i++) means[3 * k + i] += normals[otherFace + i] * angles[fan[j]];
      }
      if (dot(means, 3 * k, means, 3 * k) > MIN_LENGTH_SQUARED) break;
    }
    normalize(means, 3 * k);
  }
  return means;
}

/** Return the index of the first normal before `index` that equals that one, or -1. */
function findEarlierEqual(normals: Float32Array, index: number): number {
  for (let earlier = 0; earlier < index; earlier++) {
    if (dot(normals, 3 * index, normals, 3 * earlier) > 1 - COSINE_TOLERANCE) return earlier;
  }
  return -1;
}

/** Return the first corner of a corner's triangle, which is also the offset of its face normal. */
function firstCornerOf(corner: number): number {
  return corner - (corner % 3);
}

/** Return the dot product of the vectors that start at `a[i]` and `b[j]`. */
function dot(a: ArrayLike<number>, i: number, b: ArrayLike<number>, j: number): number {
  return a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2];
}

/** Normalise one vector in place. Back-to-back faces leave only rounding error, which becomes 0. */
function normalize(vectors: Float32Array, offset: number): void {
  const lengthSquared = dot(vectors, offset, vectors, offset);
  const scale = lengthSquared > MIN_LENGTH_SQUARED ? 1 / Math.sqrt(lengthSquared) : 0;
  for (let i = offset; i < offset + 3; i++) vectors[i] *= scale;
}

let arena = new ArrayBuffer(0);
let arenaBytesUsed = 0;

/**
 * Return a short-lived array of 32-bit zeros. Small arrays share a buffer, since allocating one for
 * each would cost more than the arithmetic.
 */
function allocateTemporary<T>(
  ArrayType: new (buffer: ArrayBuffer, byteOffset: number, length: number) => T,
  length: number,
): T {
  const byteLength = 4 * length;
  if (byteLength > ARENA_BYTES) return new ArrayType(new ArrayBuffer(byteLength), 0, length);
  if (arenaBytesUsed + byteLength > arena.byteLength) {
    arena = new ArrayBuffer(ARENA_BYTES);
    arenaBytesUsed = 0;
  }
  const array = new ArrayType(arena, arenaBytesUsed, length);
  arenaBytesUsed += byteLength;
  return array;
}
