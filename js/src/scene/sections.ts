// Finds the sections in which a plane cuts one draw item, as drawlist/cuts.py does. A section is
// one cap of a closed solid, or all the polygons of a mesh's solid cells.
import { Matrix4, Vector3, Vector4 } from "three";
import { CUTS } from "../generated/records";
import type { Vec3 } from "../protocol";
import { AFFINE_FLOATS, readAffine } from "./affine";
import { type Cap, capsOf } from "./caps";
import { type Crossing, cutCells, interpolate } from "./cells";
import type { Coloring } from "./coloring";
import type { DrawItem } from "./draw-items";

const CHANNELS = [0, 1, 2, 3];
const WHITE = [1, 1, 1, 1];

/** A flat part of a cut, in the space in which its shape's item is drawn. */
export interface Section {
  positions: Vector3[];
  triangles: number[];
  lines: number[];
  /** The RGBA of each vertex. With none, it has the material's colour. */
  colors?: number[][];
  /** The normalised scalar of each vertex. */
  scalars?: number[];
  /** The copy that it lies in, or -1 if the item has no copies. */
  copy: number;
}

/** Return a plane in the space that a matrix starts from, given it in the one that it leads to. */
export function pullBack(plane: Vector4, matrix: Matrix4): Vector4 {
  return plane.clone().applyMatrix4(matrix.clone().transpose());
}

/** Return the sections of an item or its copies. `tint` stands for its colour texture. */
export function sectionsOf(item: DrawItem, plane: Vector4, tint?: Vec3): Section[] {
  const sections = item.instances ? sectionsOfCopies(item, plane) : sectionsOfMesh(item, plane);
  if (!tint) return sections;
  return sections.map((section) => {
    const colors = section.colors ?? section.positions.map(() => WHITE);
    const tinted = colors.map((color) => color.map((channel, i) => channel * (tint[i] ?? 1)));
    return { ...section, colors: tinted };
  });
}

/** Return whether a plane passes through a box, which is its centre and then half its size. */
export function crossesBox({ x, y, z, w }: Vector4, box: number[]): boolean {
  const reach = Math.abs(x) * box[3] + Math.abs(y) * box[4] + Math.abs(z) * box[5];
  return Math.abs(x * box[0] + y * box[1] + z * box[2] + w) < reach;
}

function sectionsOfCopies(item: DrawItem, plane: Vector4): Section[] {
  const { instances, coloring } = item;
  if (!instances || !crossesBox(plane, instances.box)) return [];
  const matrix = new Matrix4();
  const crossedCopies = [];
  for (let copy = 0; copy < instances.count; copy++) {
    readAffine(matrix, instances.matrices, AFFINE_FLOATS * copy);
    if (crossesBox(pullBack(plane, matrix), item.uncolored.box)) crossedCopies.push(copy);
    if (crossedCopies.length > CUTS.maxCopies) return [];
  }

  const sections = [];
  for (const copy of crossedCopies) {
    readAffine(matrix, instances.matrices, AFFINE_FLOATS * copy);
    for (const section of sectionsOfMesh(item, pullBack(plane, matrix))) {
      const { positions } = section;
      for (const position of positions) position.applyMatrix4(matrix);
      if (coloring?.per === "copy") {
        section.scalars = positions.map(() => coloring.values[copy]);
      } else if (!coloring && instances.colors) {
        const color = [...instances.colors.subarray(4 * copy, 4 * copy + 4)];
        section.colors = positions.map(() => color);
      }
      sections.push({ ...section, copy });
    }
  }
  return sections;
}

/** Return the sections of an item's mesh, for a plane in that mesh's own space. */
function sectionsOfMesh({ unstyled, uncolored, coloring }: DrawItem, plane: Vector4): Section[] {
  const { position, color } = unstyled.attributes;
  const distances = crossesBox(plane, uncolored.box) && signedDistances(position, plane);
  if (!distances) return [];

  const colors = coloring ? undefined : color;
  if (!unstyled.cells) {
    return capsOf(unstyled, distances, new Vector3(plane.x, plane.y, plane.z)).map((cap) => {
      const rimColor = colors && meanRimColor(cap, unstyled.indices.triangles, colors);
      return { ...cap, colors: rimColor && cap.positions.map(() => rimColor), copy: -1 };
    });
  }

  const { vertices, triangles, lines } = cutCells(
    unstyled.cells,
    unstyled.cellSize ?? 0,
    distances,
  );
  const section = {
    positions: vertices.map(
      (vertex) => new Vector3(...[0, 1, 2].map((axis) => interpolate(position, vertex, 3, axis))),
    ),
    triangles,
    lines,
    colors: colors && vertices.map((v) => CHANNELS.map((i) => interpolate(colors, v, 4, i))),
    scalars: coloring && scalarsAt(vertices, coloring),
    copy: -1,
  };
  return triangles.length ? [section] : [];
}

/** Return each vertex's distance from a plane, or undefined if none lies on one of its sides. */
function signedDistances(position: Float32Array, { x, y, z, w }: Vector4) {
  const distances = new Float64Array(position.length / 3);
  let least = Infinity;
  let greatest = -Infinity;
  for (let i = 0; i < distances.length; i++) {
    distances[i] = x * position[3 * i] + y * position[3 * i + 1] + z * position[3 * i + 2] + w;
    least = Math.min(least, distances[i]);
    greatest = Math.max(greatest, distances[i]);
  }
  // A face that lies in the plane is drawn as it is, however its corners were rounded.
  const tolerance = CUTS.tolerance * Math.max(-least, greatest);
  if (least >= -tolerance || greatest <= tolerance) return undefined;
  for (let i = 0; i < distances.length; i++) {
    if (Math.abs(distances[i]) <= tolerance) distances[i] = 0;
  }
  return distances;
}

/** Return the scalars at the vertices of a cut, if they are per vertex or per cell. */
function scalarsAt(vertices: Crossing[], { per, values, cellValues, names }: Coloring) {
  if (cellValues) return vertices.map(({ cell }) => cellValues[cell]);
  if (per !== "vertex") return undefined;
  if (!names) return vertices.map((vertex) => interpolate(values, vertex));
  return vertices.map(({ kept, removed, fraction }) => values[fraction < 0.5 ? kept : removed]);
}

/** Return the mean RGBA of the triangles that a cap's sides lie on, by the sides' lengths. */
function meanRimColor(cap: Cap, triangles: Uint32Array, colors: Float32Array): number[] {
  const sum = new Vector4(0, 0, 0, 0);
  const color = new Vector4();
  let totalWeight = 0;
  cap.crossedTriangles.forEach((triangle, side) => {
    const length = cap.positions[side].distanceTo(cap.positions[cap.lines[2 * side + 1]]);
    for (const vertex of triangles.subarray(3 * triangle, 3 * triangle + 3)) {
      sum.addScaledVector(color.fromArray(colors, 4 * vertex), length);
      totalWeight += length;
    }
  });
  return sum.divideScalar(totalWeight).toArray();
}
