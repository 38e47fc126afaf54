// Finds the parts of a surface that are closed solids, as geometry/algorithms/topology.py does.
// An edge is closed if an even number of triangles meet there.
import { type SortedSides, sortSides } from "./adjacency";
import type { UnstyledMesh } from "./mesh-data";

/** The triangles of a mesh's closed parts. */
export interface Solids {
  /** Three vertices for each, of which those at one position have been made one. */
  triangles: Uint32Array;
  /** The index of each among the mesh's triangles. */
  rows: Uint32Array;
}

const solidsByMesh = new WeakMap<object, Solids>();

/** Return the triangles that are connected to no open edge. The result is cached. */
export function closedSolids(mesh: UnstyledMesh): Solids {
  // A mesh that deforms is new in each frame, but its vertices stay joined as they were.
  const key = mesh.isDeforming ? mesh.indices.triangles : mesh;
  const solids = solidsByMesh.get(key) ?? findSolids(mesh);
  solidsByMesh.set(key, solids);
  return solids;
}

function findSolids({ attributes, indices }: UnstyledMesh): Solids {
  const sides = sortSides(attributes.position, indices.triangles);
  const isOpen = findOpenVertices(sides);
  const triangles = new Uint32Array(indices.triangles.length);
  const rows = new Uint32Array(triangles.length / 3);
  let count = 0;
  for (let row = 0; row < rows.length; row++) {
    const a = sides.weldedTo[indices.triangles[3 * row]];
    const b = sides.weldedTo[indices.triangles[3 * row + 1]];
    const c = sides.weldedTo[indices.triangles[3 * row + 2]];
    if (a === b || b === c || c === a || isOpen[a]) continue;
    triangles[3 * count] = a;
    triangles[3 * count + 1] = b;
    triangles[3 * count + 2] = c;
    rows[count++] = row;
  }
  return { triangles: triangles.subarray(0, 3 * count), rows: rows.subarray(0, count) };
}

/** Return a mask of the welded vertices that are connected to an open edge, by union-find. */
function findOpenVertices({ weldedTo, starts, highs }: SortedSides): Uint8Array {
  const parents = weldedTo.map((_, vertex) => vertex);
  const rootOf = (start: number) => {
    let vertex = start;
    while (parents[vertex] !== vertex) {
      parents[vertex] = parents[parents[vertex]];
      vertex = parents[vertex];
    }
    return vertex;
  };

  const onOpenEdges: number[] = [];
  const isOdd = new Uint8Array(weldedTo.length);
  for (let low = 0; low < weldedTo.length; low++) {
    for (let side = starts[low]; side < starts[low + 1]; side++) {
      isOdd[highs[side]] ^= 1;
      parents[rootOf(highs[side])] = rootOf(low);
    }
    for (let side = starts[low]; side < starts[low + 1]; side++) {
      if (isOdd[highs[side]]) onOpenEdges.push(low);
      isOdd[highs[side]] = 0;
    }
  }

  const isOpenRoot = new Uint8Array(weldedTo.length);
  for (const vertex of onOpenEdges) isOpenRoot[rootOf(vertex)] = 1;
  return isOpenRoot.map((_, vertex) => isOpenRoot[rootOf(vertex)]);
}
