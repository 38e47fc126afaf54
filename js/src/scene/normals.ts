// Normals from triangles, as geometry/algorithms/normals.py computes them.

/** Comparing the faces at a vertex pair by pair is quadratic; past this many, each keeps its own. */
const MAX_FACES = 128;
const CANCELLED = 1e-10;
const SLAB = 1 << 18; // bytes

/** Vertices, with a copy appended wherever one needs a further normal. */
export interface Split {
  normals: Float32Array;
  triangles: Uint32Array;
  /** The original of each copy. */
  sources: ArrayLike<number>;
}

let slab = new ArrayBuffer(0);
let taken = 0;

/** Zeros, for use within one call. Many small buffers of their own would cost more than the sums. */
function temporary<T>(
  Kind: new (buffer: ArrayBuffer, at: number, length: number) => T,
  length: number,
): T {
  if (4 * length > SLAB) return new Kind(new ArrayBuffer(4 * length), 0, length);
  if (taken + 4 * length > slab.byteLength) [slab, taken] = [new ArrayBuffer(SLAB), 0];
  taken += 4 * length;
  return new Kind(slab, taken - 4 * length, length);
}

/** Each triangle's unit normal, and its angle at each corner. */
function facesOf(p: Float32Array, triangles: Uint32Array): [Float32Array, Float32Array] {
  const normals = temporary(Float32Array, triangles.length);
  const angles = temporary(Float32Array, triangles.length);
  for (let t = 0; t < triangles.length; t += 3) {
    const a = 3 * triangles[t];
    const b = 3 * triangles[t + 1];
    const c = 3 * triangles[t + 2];
    const ux = p[b] - p[a];
    const uy = p[b + 1] - p[a + 1];
    const uz = p[b + 2] - p[a + 2];
    const vx = p[c] - p[a];
    const vy = p[c + 1] - p[a + 1];
    const vz = p[c + 2] - p[a + 2];
    const x = uy * vz - uz * vy;
    const y = uz * vx - ux * vz;
    const z = ux * vy - uy * vx;
    const area = Math.sqrt(x * x + y * y + z * z);
    const uu = ux * ux + uy * uy + uz * uz;
    if (!(area > 1e-7 * Math.max(uu, vx * vx + vy * vy + vz * vz))) continue;
    const along = ux * vx + uy * vy + uz * vz;
    normals[t] = x / area;
    normals[t + 1] = y / area;
    normals[t + 2] = z / area;
    angles[t] = Math.atan2(area, along);
    angles[t + 1] = Math.atan2(area, uu - along);
    angles[t + 2] = Math.max(Math.PI - angles[t] - angles[t + 1], 0);
  }
  return [normals, angles];
}

function dot(a: ArrayLike<number>, i: number, b: ArrayLike<number>, j: number): number {
  return a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2];
}

/** Faces that lie back to back cancel, and leave only rounding error. That becomes zero. */
function normalize(vectors: Float32Array, at: number): void {
  const square = dot(vectors, at, vectors, at);
  const scale = square > CANCELLED ? 1 / Math.sqrt(square) : 0;
  for (let i = at; i < at + 3; i++) vectors[i] *= scale;
}

function average(
  corners: Uint32Array,
  [faces, angles]: Float32Array[],
  length: number,
): Float32Array {
  const sums = new Float32Array(length);
  for (let t = 0; t < corners.length; t += 3) {
    for (let corner = t; corner < t + 3; corner++) {
      const at = 3 * corners[corner];
      sums[at] += faces[t] * angles[corner];
      sums[at + 1] += faces[t + 1] * angles[corner];
      sums[at + 2] += faces[t + 2] * angles[corner];
    }
  }
  for (let at = 0; at < length; at += 3) normalize(sums, at);
  return sums;
}

/** At each vertex, the mean of all faces at its position, weighted by their angles there. */
export function vertexNormals(positions: Float32Array, triangles: Uint32Array): Float32Array {
  const firsts = new Map<string, number>();
  const shared = Uint32Array.from({ length: positions.length / 3 }, (_, vertex) => {
    const key = positions.subarray(3 * vertex, 3 * vertex + 3).join();
    if (!firsts.has(key)) firsts.set(key, vertex);
    return firsts.get(key) as number;
  });
  const welded = triangles.map((vertex) => shared[vertex]);
  const normals = average(welded, facesOf(positions, welded), positions.length);
  return normals.map((_, i) => normals[3 * shared[Math.floor(i / 3)] + (i % 3)]);
}

/** Each face's own normal, on three vertices of its own. */
export function flatNormals(positions: Float32Array, triangles: Uint32Array): Split {
  const [faces] = facesOf(positions, triangles);
  const normals = new Float32Array(positions.length + 3 * triangles.length);
  for (let i = 0; i < 3 * triangles.length; i++) {
    normals[positions.length + i] = faces[3 * Math.floor(i / 9) + (i % 3)];
  }
  const own = triangles.map((_, corner) => positions.length / 3 + corner);
  return { normals, triangles: own, sources: triangles };
}

/** Smooth between faces whose normals are within `degrees` of each other. */
export function creasedNormals(
  positions: Float32Array,
  triangles: Uint32Array,
  degrees: number,
): Split {
  const [faces, angles] = facesOf(positions, triangles);
  const smooth = average(triangles, [faces, angles], positions.length);
  const limit = (degrees * Math.PI) / 180;

  // Faces within half the angle of their mean are within the angle of each other.
  const half = Math.max(Math.cos(limit / 2), 1e-9);
  const creased = new Uint8Array(positions.length / 3);
  let any = false;
  for (let t = 0; t < triangles.length; t += 3) {
    if (!dot(faces, t, faces, t)) continue;
    for (let corner = t; corner < t + 3; corner++) {
      if (dot(smooth, 3 * triangles[corner], faces, t) >= half) continue;
      creased[triangles[corner]] = 1;
      any = true;
    }
  }
  if (!any) return { normals: smooth, triangles, sources: [] };

  const corners = triangles.slice();
  const added: number[] = [];
  const sources: number[] = [];
  const [starts, fans] = cornersAt(creased, triangles);
  for (let vertex = 0; vertex < creased.length; vertex++) {
    if (!creased[vertex]) continue;
    const fan = fans.subarray(starts[vertex], starts[vertex + 1]);
    const means = meansOf(fan, faces, angles, Math.cos(limit) - 1e-6);
    for (let i = 0; i < 3; i++) smooth[3 * vertex + i] = means[i];
    for (let k = 1; k < fan.length; k++) {
      let twin = fan.length > MAX_FACES ? k : 0;
      while (twin < k && dot(means, 3 * k, means, 3 * twin) <= 1 - 1e-6) twin++;
      corners[fan[k]] = twin < k ? corners[fan[twin]] : creased.length + sources.length;
      if (twin < k) continue;
      sources.push(vertex);
      added.push(means[3 * k], means[3 * k + 1], means[3 * k + 2]);
    }
  }
  const normals = new Float32Array(smooth.length + added.length);
  normals.set(smooth);
  normals.set(added, smooth.length);
  return { normals, triangles: corners, sources };
}

/** The corners at each chosen vertex, end to end, and where each vertex's start. */
function cornersAt(chosen: Uint8Array, triangles: Uint32Array): [Uint32Array, Uint32Array] {
  const starts = temporary(Uint32Array, chosen.length + 2);
  for (let i = 0; i < triangles.length; i++) starts[triangles[i] + 2] += chosen[triangles[i]];
  for (let i = 2; i < starts.length; i++) starts[i] += starts[i - 1];
  const fans = temporary(Uint32Array, starts[starts.length - 1]);
  for (let corner = 0; corner < triangles.length; corner++) {
    if (chosen[triangles[corner]]) fans[starts[triangles[corner] + 1]++] = corner;
  }
  return [starts, fans];
}

const scratch = new Float32Array(3 * MAX_FACES);

/** For each corner of a fan, the mean of the faces whose normals have this cosine with its own. */
function meansOf(fan: Uint32Array, faces: Float32Array, angles: Float32Array, least: number) {
  const few = fan.length <= MAX_FACES;
  const means = few ? scratch : new Float32Array(3 * fan.length);
  for (let k = 0; k < fan.length; k++) {
    const own = fan[k] - (fan[k] % 3);
    // If they cancel, the second round keeps to the face's own side.
    for (let round = 0; round < 2; round++) {
      means[3 * k] = means[3 * k + 1] = means[3 * k + 2] = 0;
      for (let j = few ? 0 : k; j < (few ? fan.length : k + 1); j++) {
        const other = fan[j] - (fan[j] % 3);
        const cosine = dot(faces, own, faces, other);
        if (j !== k && (cosine < least || (round && cosine <= 0.01))) continue;
        for (let i = 0; i < 3; i++) means[3 * k + i] += faces[other + i] * angles[fan[j]];
      }
      if (dot(means, 3 * k, means, 3 * k) > CANCELLED) break;
    }
    normalize(means, 3 * k);
  }
  return means;
}
