// Finds the polygons in which a plane cuts solid cells, as geometry/cells.py does.
import { CELL_TABLES } from "../generated/records";

/** A vertex of a cut, which lies on an edge of one cell. */
export interface Crossing {
  /** The mesh's vertices at the ends of the edge. */
  kept: number;
  removed: number;
  /** How far it is from the kept end to the removed one, from 0 to 1. */
  fraction: number;
  cell: number;
}

/** The polygons in which a plane cuts cells. Each has its own vertices. */
export interface CellCut {
  vertices: Crossing[];
  triangles: number[];
  /** The sides of the polygons. */
  lines: number[];
}

/**
 * Cut cells where the signed distances of the mesh's vertices from a plane pass through zero. A
 * plane that runs between two cells cuts the one on its positive side, which is kept.
 */
export function cutCells(cells: Uint32Array, cellSize: number, distances: Float64Array): CellCut {
  const { edges, polygons } = CELL_TABLES[cellSize];
  const cut: CellCut = { vertices: [], triangles: [], lines: [] };
  for (let first = 0; first < cells.length; first += cellSize) {
    let keptCorners = 0;
    for (let corner = 0; corner < cellSize; corner++) {
      if (distances[cells[first + corner]] > 0) keptCorners |= 1 << corner;
    }
    for (const polygon of polygons[keptCorners]) {
      const start = cut.vertices.length;
      polygon.forEach((edge, i) => {
        const ends = edges[edge].map((corner) => cells[first + corner]);
        // Both cells at an edge measure from the same end, so they get exactly the same point.
        const [kept, removed] = distances[ends[0]] > 0 ? ends : ends.reverse();
        const fraction = distances[kept] / (distances[kept] - distances[removed]);
        cut.vertices.push({ kept, removed, fraction, cell: first / cellSize });
        cut.lines.push(start + i, start + ((i + 1) % polygon.length));
        if (i >= 2) cut.triangles.push(start, start + i - 1, start + i);
      });
    }
  }
  return cut;
}

/** Return one component of an attribute that has `size` numbers for each vertex, at a crossing. */
export function interpolate(
  values: Float32Array,
  { kept, removed, fraction }: Crossing,
  size = 1,
  component = 0,
): number {
  const atKept = values[size * kept + component];
  return atKept + fraction * (values[size * removed + component] - atKept);
}
