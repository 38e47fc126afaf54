// Builds the lines that are drawn over a surface, as geometry/surface_lines.py does: its creases,
// the edges that may be on its silhouette, and the isolines of values at its vertices.
import { ANGLE_TOLERANCE } from "../generated/records";
import { EDGE_SIZE, foldCosine } from "./adjacency";
import {
  boundingBox,
  type MeshData,
  NO_INDICES,
  newId,
  originMatrixOf,
  type UnstyledMesh,
} from "./mesh-data";

/** Return those of a mesh's `adjacentEdges` that are boundaries, or bend by over an angle. */
export function creaseEdges(mesh: UnstyledMesh, edges: Uint32Array, degrees: number): MeshData {
  const { position } = mesh.attributes;
  const maxCosine = Math.cos((Math.min(degrees + ANGLE_TOLERANCE, 180) * Math.PI) / 180);
  const ends: number[] = [];
  for (let edge = 0; edge < edges.length; edge += EDGE_SIZE) {
    const isBoundary = edges[edge + 2] === edges[edge + 3];
    if (!isBoundary && !(foldCosine(position, edges, edge) < maxCosine)) continue;
    for (let end = edge; end < edge + 2; end++) {
      for (let axis = 0; axis < 3; axis++) ends.push(position[3 * edges[end] + axis]);
    }
  }
  return segments(mesh, ends);
}

/** Return the `adjacentEdges` that may be on a silhouette. primitives.glsl picks those that are. */
export function silhouetteCandidates(mesh: UnstyledMesh, edges: Uint32Array): MeshData {
  const { position } = mesh.attributes;
  const lines = new Uint32Array(edges.length / 2);
  const opposites = new Uint32Array(edges.length / 2);
  let length = 0;
  for (let edge = 0; edge < edges.length; edge += EDGE_SIZE) {
    if (!Number.isFinite(foldCosine(position, edges, edge))) continue;
    for (let i = 0; i < 2; i++, length++) {
      lines[length] = edges[edge + i];
      opposites[length] = edges[edge + 2 + i];
    }
  }
  const candidates = linesOver(mesh, position, lines.subarray(0, length));
  return { ...candidates, opposites: opposites.subarray(0, length) };
}

/**
 * Return the lines along which values at the vertices equal any of the ascending levels. This is
 * marching triangles. A triangle with a value that is not finite has no lines.
 */
export function isolines(mesh: UnstyledMesh, values: Float32Array, levels: Float32Array): MeshData {
  const { position } = mesh.attributes;
  const { triangles } = mesh.indices;
  const ends: number[] = [];
  const addCrossing = (level: number, below: number, above: number) => {
    const fraction = (level - values[below]) / (values[above] - values[below]);
    for (let i = 0; i < 3; i++) {
      ends.push((1 - fraction) * position[3 * below + i] + fraction * position[3 * above + i]);
    }
  };

  // A triangle crosses each level that is above its least value, and not above its greatest.
  const levelsReached = values.map((value) => countUpTo(levels, value));
  for (let first = 0; first < triangles.length; first += 3) {
    const a = triangles[first];
    const b = triangles[first + 1];
    const c = triangles[first + 2];
    if (levelsReached[a] === levelsReached[b] && levelsReached[b] === levelsReached[c]) continue;
    if (!Number.isFinite(values[a] + values[b] + values[c])) continue;
    const [low, middle, high] = [a, b, c].sort((i, j) => values[i] - values[j]);
    for (const level of levels.subarray(levelsReached[low], levelsReached[high])) {
      addCrossing(level, low, high);
      if (level <= values[middle]) addCrossing(level, low, middle);
      else addCrossing(level, middle, high);
    }
  }
  return segments(mesh, ends);
}

/** Return how many of the ascending levels are no greater than a value. */
function countUpTo(levels: Float32Array, value: number): number {
  let count = 0;
  while (count < levels.length && levels[count] <= value) count++;
  return count;
}

/** Return separate lines over a mesh, from the coordinates of their ends. */
function segments(mesh: UnstyledMesh, ends: number[]): MeshData {
  const lines = new Uint32Array(ends.length / 3).map((_, vertex) => vertex);
  return linesOver(mesh, new Float32Array(ends), lines);
}

function linesOver(mesh: UnstyledMesh, position: Float32Array, lines: Uint32Array): MeshData {
  return {
    id: newId(),
    originMatrix: originMatrixOf(mesh.origin),
    isDeforming: mesh.isDeforming,
    copiedFrom: NO_INDICES,
    attributes: { position },
    indices: { triangles: NO_INDICES, lines, points: NO_INDICES },
    vertexCount: position.length / 3,
    box: boundingBox(mesh),
  };
}
