// Applies a shape's normal mode and draw mode to its mesh, as geometry/draw_styles.py does.
import type { ShapeRow } from "../generated/records";
import {
  appendVertexCopies,
  boundingBox,
  type MeshArrays,
  type MeshData,
  NO_INDICES,
  newId,
  originMatrixOf,
  type UnstyledMesh,
  usedVertexMask,
} from "./mesh-data";
import { creasedNormals, flatNormals, type SplitNormals, vertexNormals } from "./normals";

/** Return a mesh with the normals and primitives that a shape asks for. The angle is in degrees. */
export function applyStyle(mesh: UnstyledMesh, creaseAngle: number, shape: ShapeRow): MeshData {
  return createMeshData(mesh, applyNormalMode(mesh, creaseAngle, shape), shape);
}

/** Return only the edges of a mesh's faces, with no attribute but their positions. */
export function faceEdges(mesh: UnstyledMesh, wireframeShape: ShapeRow): MeshData {
  const faces = {
    ...mesh,
    attributes: { position: mesh.attributes.position },
    indices: { ...mesh.indices, lines: NO_INDICES, points: NO_INDICES },
  };
  return createMeshData(faces, faces, wireframeShape);
}

/**
 * Return whether a shape needs a normal attribute even if its faces are flat. The fragment shader
 * can light a flat face by its plane, but vertices, edges and users' shaders cannot do that.
 */
export function needsNormals({ shading, shader, drawMode }: ShapeRow): boolean {
  return shading === "gouraud" || shader >= 0 || drawMode !== "solid";
}

/**
 * Apply the draw mode to `solid`, which is `mesh` with its final normals, and measure the result.
 */
function createMeshData(mesh: UnstyledMesh, solid: MeshArrays, shape: ShapeRow): MeshData {
  const { attributes } = solid;
  return {
    id: newId(),
    originMatrix: originMatrixOf(mesh.origin),
    faceOfTriangle: mesh.faceOfTriangle,
    isDeforming: mesh.isDeforming,
    copiedFrom: solid.copiedFrom ?? NO_INDICES,
    attributes,
    indices: indicesForDrawMode(mesh, solid, shape),
    vertexCount: attributes.position.length / 3,
    box: boundingBox(mesh),
  };
}

/** Return a mesh with the normals that a shape asks for, or none if the shader derives them. */
function applyNormalMode(mesh: MeshArrays, creaseAngle: number, shape: ShapeRow): MeshArrays {
  const { attributes, indices } = mesh;
  const { position } = attributes;
  const { triangles } = indices;
  if (!triangles.length || (shape.normalMode === "auto" && attributes.normal)) return mesh;
  if (shape.normalMode === "vertex") {
    return { indices, attributes: { ...attributes, normal: vertexNormals(position, triangles) } };
  }
  if (shape.normalMode === "auto" && creaseAngle) {
    return withSplitNormals(mesh, creasedNormals(position, triangles, creaseAngle));
  }
  if (needsNormals(shape)) return withSplitNormals(mesh, flatNormals(position, triangles));
  return { indices, attributes: { ...attributes, normal: undefined } };
}

/** Return a mesh with new normals, and with the copies of vertices that they need. */
function withSplitNormals(mesh: MeshArrays, split: SplitNormals): MeshArrays {
  const withoutNormals = { ...mesh, attributes: { ...mesh.attributes, normal: undefined } };
  const splitMesh = appendVertexCopies(withoutNormals, split.triangles, split.sources);
  splitMesh.attributes.normal = split.normals;
  return splitMesh;
}

/** Return the primitives that draw `solid`, the mesh with normals, as faces, edges or points. */
function indicesForDrawMode(
  mesh: UnstyledMesh,
  solid: MeshArrays,
  { drawMode }: ShapeRow,
): MeshArrays["indices"] {
  const { attributes, indices } = solid;
  if (drawMode === "solid") return indices;
  if (drawMode === "wireframe") {
    const vertexCount = attributes.position.length / 3;
    const edges = uniqueEdges(indices.triangles, vertexCount, diagonalMask(mesh));
    const lines = new Uint32Array(edges.length + indices.lines.length);
    lines.set(edges);
    lines.set(indices.lines, edges.length);
    return { ...indices, triangles: NO_INDICES, lines };
  }
  const isUsed = usedVertexMask(solid);
  const points = Uint32Array.from(isUsed.keys()).filter((vertex) => isUsed[vertex]);
  return { triangles: NO_INDICES, lines: NO_INDICES, points };
}

/** Return a number for the edge that ends at each corner, which is the same in either direction. */
function edgeKeys(triangles: Uint32Array, vertexCount: number): Float64Array {
  return Float64Array.from(triangles, (end, corner) => {
    const start = triangles[corner % 3 === 0 ? corner + 2 : corner - 1];
    return Math.min(start, end) * vertexCount + Math.max(start, end);
  });
}

/** Return a mask that is 1 for each corner whose edge lies inside a triangulated face. */
function diagonalMask({ attributes, indices, faceOfTriangle }: UnstyledMesh): Uint8Array {
  const isDiagonal = new Uint8Array(indices.triangles.length);
  if (!faceOfTriangle) return isDiagonal;
  const cornerByEdge = new Map<number, number>();
  edgeKeys(indices.triangles, attributes.position.length / 3).forEach((key, corner) => {
    const startsFace =
      corner % 3 === 0 && faceOfTriangle[corner / 3] !== faceOfTriangle[corner / 3 - 1];
    if (startsFace) cornerByEdge.clear();
    const earlierCorner = cornerByEdge.get(key);
    if (earlierCorner === undefined) {
      cornerByEdge.set(key, corner);
    } else {
      isDiagonal[earlierCorner] = 1;
      isDiagonal[corner] = 1;
    }
  });
  return isDiagonal;
}

/** Return each edge of the triangles once, as a pair of vertices, leaving out the diagonals. */
function uniqueEdges(
  triangles: Uint32Array,
  vertexCount: number,
  isDiagonal: Uint8Array,
): Uint32Array {
  const keys = edgeKeys(triangles, vertexCount).filter((_, corner) => !isDiagonal[corner]);
  keys.sort();
  const uniqueKeys = keys.filter((key, i) => key !== keys[i - 1]);
  const edges = new Uint32Array(2 * uniqueKeys.length);
  for (let edge = 0; edge < uniqueKeys.length; edge++) {
    edges[2 * edge] = Math.floor(uniqueKeys[edge] / vertexCount);
    edges[2 * edge + 1] = uniqueKeys[edge] % vertexCount;
  }
  return edges;
}
