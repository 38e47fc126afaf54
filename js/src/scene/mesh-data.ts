// The arrays of a mesh, as the kernel sends them and as they are drawn.
import { Matrix4 } from "three";

/** The number of floats that each vertex has, for each attribute. `size` is for points. */
export const ATTRIBUTE_SIZES = {
  position: 3,
  normal: 3,
  uv: 2,
  color: 4,
  uv2: 2,
  size: 1,
  tangent: 4,
} as const;
/** The name of a vertex attribute. */
export type AttributeName = keyof typeof ATTRIBUTE_SIZES;

/** The kinds of primitive that a mesh may have. */
export const PRIMITIVES = ["triangles", "lines", "points"] as const;
/** One kind of primitive. */
export type Primitive = (typeof PRIMITIVES)[number];
/** The number of vertices in each kind of primitive. */
export const VERTICES_PER_PRIMITIVE: Record<Primitive, number> = {
  triangles: 3,
  lines: 2,
  points: 1,
};

/** The index array of a mesh that has no primitives of some kind. */
export const NO_INDICES = new Uint32Array();

/** Vertex attributes, and the primitives that index them. */
export interface MeshArrays {
  attributes: { position: Float32Array } & Partial<Record<AttributeName, Float32Array>>;
  indices: Record<Primitive, Uint32Array>;
  /** The last vertices may be copies of earlier ones. This holds the source of each copy. */
  copiedFrom?: ArrayLike<number>;
}

/** A mesh's arrays before a draw mode or a normal mode has been applied. */
export interface UnstyledMesh extends MeshArrays {
  /** The face that each triangle was cut from. */
  faceOfTriangle?: Uint32Array;
  /** The point that the positions are relative to, which keeps a far-off mesh precise. */
  origin?: number[];
  /** The vertices of the solid cells, which are sent only if a plane may cut them. */
  cells?: Uint32Array;
  /** The number of vertices in each solid cell, or 0 if the mesh has none. */
  cellSize?: number;
  /** Whether an animation deforms the mesh, so that the next frame is likely to replace it. */
  isDeforming?: boolean;
}

/** A mesh's arrays, ready to draw. They never change, so `id` serves as a cache key. */
export interface MeshData extends MeshArrays {
  id: number;
  /** The translation from the positions to the shape's local space, if there is one. */
  originMatrix?: Matrix4;
  /** The face that each triangle was cut from. */
  faceOfTriangle?: Uint32Array;
  isDeforming?: boolean;
  copiedFrom: ArrayLike<number>;
  vertexCount: number;
  /** For an outline, the vertex of each of the two faces at each line that is not on that line. */
  opposites?: Uint32Array;
  /** The bounding box as six numbers: its centre, and then half its size. */
  box: number[];
}

let nextId = 0;

/** Return a number that no earlier call has returned. */
export function newId(): number {
  return nextId++;
}

/** Return the translation to an origin, or undefined if the origin is zero or absent. */
export function originMatrixOf([x, y, z]: number[] = []): Matrix4 | undefined {
  return x || y || z ? new Matrix4().makeTranslation(x, y, z) : undefined;
}

/** Return a mesh with copies of the `sources` vertices appended, and triangles that use them. */
export function appendVertexCopies(
  { attributes, indices }: MeshArrays,
  triangles: Uint32Array,
  sources: ArrayLike<number>,
): MeshArrays {
  const extend = (values: Float32Array, size: number) => {
    if (!sources.length) return values;
    const extended = new Float32Array(values.length + size * sources.length);
    extended.set(values);
    let offset = values.length;
    for (let copy = 0; copy < sources.length; copy++) {
      for (let i = 0; i < size; i++) extended[offset++] = values[size * sources[copy] + i];
    }
    return extended;
  };
  const { position, normal, uv, color, uv2, tangent } = attributes;
  return {
    attributes: {
      position: extend(position, ATTRIBUTE_SIZES.position),
      normal: normal && extend(normal, ATTRIBUTE_SIZES.normal),
      uv: uv && extend(uv, ATTRIBUTE_SIZES.uv),
      color: color && extend(color, ATTRIBUTE_SIZES.color),
      uv2: uv2 && extend(uv2, ATTRIBUTE_SIZES.uv2),
      tangent: tangent && extend(tangent, ATTRIBUTE_SIZES.tangent),
    },
    indices: { ...indices, triangles },
    copiedFrom: sources,
  };
}

/** Return a mask that is 1 for each vertex that some primitive uses. */
export function usedVertexMask({ attributes, indices }: MeshArrays): Uint8Array {
  const isUsed = new Uint8Array(attributes.position.length / 3);
  for (const primitive of PRIMITIVES) {
    const corners = indices[primitive];
    for (let i = 0; i < corners.length; i++) isUsed[corners[i]] = 1;
  }
  return isUsed;
}

/** Return the box around the vertices that are in use: its centre, and then half its size. */
export function boundingBox(mesh: MeshArrays): number[] {
  const isUsed = usedVertexMask(mesh);
  const { position } = mesh.attributes;
  const box = [];
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let vertex = 0; vertex < isUsed.length; vertex++) {
      if (!isUsed[vertex]) continue;
      low = Math.min(low, position[3 * vertex + axis]);
      high = Math.max(high, position[3 * vertex + axis]);
    }
    box[axis] = (low + high) / 2;
    box[axis + 3] = (high - low) / 2;
  }
  return box;
}
