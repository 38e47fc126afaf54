// Turns scalars into texture coordinates in a colormap, as shading/color_mapping.py does.
import {
  BORDER_MARGIN,
  COLORMAP_SIZE,
  type ColoringRow,
  MAX_COLORMAP_COORDINATE,
  NAN_ROW,
} from "../generated/records";
import { cutAtBorders } from "./category-borders";
import { appendVertexCopies, type MeshArrays, type MeshData, newId } from "./mesh-data";
import type { Resource } from "./store";

type ResourceColumn =
  "values" | "colormap" | "numbers" | "names" | "levels" | "linearValues" | "cellValues";

/** A shape's scalars and their colormap. */
export interface Coloring extends Omit<ColoringRow, ResourceColumn> {
  /** A cache key, which differs whenever the texture coordinates do. */
  key: string;
  /** A scalar for each vertex, triangle or copy (instance), as `per` says. */
  values: Float32Array;
  colormap?: Resource;
  /** The user's own index for each vertex or copy, where that differs from ours. */
  numbers?: Uint32Array;
  /** The names of the categories, if the values are indices of categories. */
  names?: string[];
  /** The ascending values of the isolines. */
  levels?: Resource;
  /** The user's scalars in the order of `values`, if a logarithmic scale has no place for some. */
  linearValues?: Float32Array;
  /** The scalar of every solid cell, if they are per cell and a plane may cut the cells. */
  cellValues?: Float32Array;
}

/** The part of a Coloring that gives a mesh its texture coordinates. */
export type Scalars = Pick<Coloring, "values" | "per" | "start" | "range" | "names">;

/** Return a pair of texture coordinates for each of `count` scalars. A NaN gets v = NAN_ROW. */
export function colormapCoordinates(
  { start, range, names }: Scalars,
  count: number,
  scalarAt: (index: number) => number,
): Float32Array {
  const uvs = new Float32Array(2 * count);
  for (let i = 0; i < count; i++) {
    const scalar = names ? scalarAt(i) % COLORMAP_SIZE : scalarAt(i); // The colours repeat.
    const u = (scalar - start) / range;
    if (Number.isNaN(u)) {
      uvs[2 * i + 1] = NAN_ROW;
    } else {
      const clamped = Math.max(Math.min(u, MAX_COLORMAP_COORDINATE), -MAX_COLORMAP_COORDINATE);
      uvs[2 * i] = moveOffBorder(clamped);
    }
  }
  return uvs;
}

/** Move a coordinate off the border of two colours, where rounding would pick either at random. */
function moveOffBorder(u: number): number {
  const border = Math.round(u * COLORMAP_SIZE);
  return Math.abs(u * COLORMAP_SIZE - border) < BORDER_MARGIN
    ? (border + BORDER_MARGIN) / COLORMAP_SIZE
    : u;
}

/**
 * Return a white version of a mesh, whose texture coordinates look its scalars up in the colormap.
 */
export function applyColoring(meshData: MeshData, coloring: Scalars): MeshData {
  let mesh: MeshArrays = coloring.per === "face" ? unshareCorners(meshData) : meshData;
  let scalarAt = vertexScalars(meshData, coloring);
  let { copiedFrom } = meshData;
  if (coloring.names && coloring.per === "vertex") {
    const codeAt = scalarAt;
    const oldCount = meshData.vertexCount;
    const cut = cutAtBorders(meshData, codeAt);
    mesh = cut;
    copiedFrom = cut.copiedFrom;
    scalarAt = (vertex) => codeAt(vertex < oldCount ? vertex : cut.copiedFrom[vertex - oldCount]);
  }
  const { attributes, indices } = mesh;
  const vertexCount = attributes.position.length / 3;
  const uv = colormapCoordinates(coloring, vertexCount, scalarAt);
  const color = new Float32Array(4 * vertexCount).fill(1);
  return {
    ...meshData,
    id: newId(),
    attributes: { ...attributes, uv, color },
    indices,
    copiedFrom,
    vertexCount,
  };
}

/** Give each corner of each triangle a vertex of its own, after the existing vertices. */
function unshareCorners({ attributes, indices, vertexCount }: MeshData): MeshArrays {
  const { position, normal } = attributes;
  const triangles = indices.triangles.map((_, corner) => vertexCount + corner);
  const mesh = { attributes: { position, normal }, indices };
  return appendVertexCopies(mesh, triangles, indices.triangles);
}

/** Return a function that gives the scalar at each vertex of the coloured mesh. */
function vertexScalars(
  { vertexCount, copiedFrom }: MeshData,
  { values, per }: Scalars,
): (vertex: number) => number {
  // The vertex shader replaces the coordinates of a copy with that copy's own.
  if (per === "copy") return () => 0;
  if (per === "face") {
    return (vertex) => values[Math.floor((vertex - vertexCount) / 3)] ?? Number.NaN;
  }
  return (vertex) => values[vertex < values.length ? vertex : copiedFrom[vertex - values.length]];
}
