// A mesh's arrays made ready to draw, as geometry/draw_styles.py makes them.
import { Matrix4 } from "three";
import type { ShapeRow } from "../generated/records";
import { creasedNormals, flatNormals, type Split, vertexNormals } from "./normals";

export const ATTRIBUTES = { position: 3, normal: 3, uv: 2, color: 4, uv2: 2 } as const;
export const KINDS = ["triangles", "lines", "points"] as const;
export type Kind = (typeof KINDS)[number];
export type Attribute = keyof typeof ATTRIBUTES;

export interface Arrays {
  attributes: { position: Float32Array } & Partial<Record<Attribute, Float32Array>>;
  indices: Record<Kind, Uint32Array>;
  /** The original of each vertex that was appended. */
  copyOf?: ArrayLike<number>;
}

export interface Plain extends Arrays {
  /** For each triangle, the face that it is cut from. */
  faceOf?: Uint32Array;
  origin?: number[];
  /** Whether it is likely to be another at the next frame. */
  moving?: boolean;
}

export interface Surface extends Arrays {
  /** From its positions to its shape's space, if those differ. */
  offset?: Matrix4;
  faceOf?: Uint32Array;
  id: number;
  moving?: boolean;
  copyOf: ArrayLike<number>;
  vertices: number;
  /** The centre of its box, then half the box's size. */
  box: number[];
}

export const NONE = new Uint32Array();
let made = 0;
export const newId = () => made++;

export function styled(plain: Plain, creaseAngle: number, shape: ShapeRow): Surface {
  return finished(plain, withNormals(plain, creaseAngle, shape), shape);
}

/** The edges of a mesh's faces, with nothing else of it. */
export function bareEdges(plain: Plain, wireframe: ShapeRow): Surface {
  const attributes = { position: plain.attributes.position };
  const bare = { ...plain, attributes, indices: { ...plain.indices, lines: NONE, points: NONE } };
  return finished(bare, bare, wireframe);
}

function finished(plain: Plain, solid: Arrays, shape: ShapeRow): Surface {
  const { attributes, indices } = inDrawMode(plain, solid, shape);
  const vertices = attributes.position.length / 3;
  return {
    id: newId(),
    offset: offsetBy(plain.origin),
    faceOf: plain.faceOf,
    moving: plain.moving,
    copyOf: solid.copyOf ?? NONE,
    attributes,
    indices,
    vertices,
    box: boxOf(plain),
  };
}

export function offsetBy([x, y, z]: number[] = []): Matrix4 | undefined {
  return x || y || z ? new Matrix4().makeTranslation(x, y, z) : undefined;
}

/** Flat faces can be lit by their planes, but not at their vertices or along their edges. */
export function needsNormals({ shading, shader, drawMode }: ShapeRow): boolean {
  return shading === "gouraud" || shader >= 0 || drawMode !== "solid";
}

function withNormals(plain: Arrays, creaseAngle: number, shape: ShapeRow): Arrays {
  const { attributes, indices } = plain;
  const { position } = attributes;
  if (!indices.triangles.length || (shape.normalMode === "auto" && attributes.normal)) return plain;
  const having = (normal?: Float32Array) => ({ indices, attributes: { ...attributes, normal } });
  if (shape.normalMode === "vertex") return having(vertexNormals(position, indices.triangles));
  if (shape.normalMode === "auto" && creaseAngle) {
    return splitBy(plain, creasedNormals(position, indices.triangles, creaseAngle));
  }
  return needsNormals(shape) ? splitBy(plain, flatNormals(position, indices.triangles)) : having();
}

function splitBy(plain: Arrays, { normals, triangles, sources }: Split): Arrays {
  const result = split(
    { ...plain, attributes: { ...plain.attributes, normal: undefined } },
    triangles,
    sources,
  );
  result.attributes.normal = normals;
  return result;
}

/** With copies of the `sources` appended, which these triangles use. */
export function split(
  { attributes, indices }: Arrays,
  triangles: Uint32Array,
  sources: ArrayLike<number>,
): Arrays {
  const copied = (table: Float32Array, width: number) => {
    if (!sources.length) return table;
    const result = new Float32Array(table.length + width * sources.length);
    result.set(table);
    for (let copy = 0, at = table.length; copy < sources.length; copy++) {
      for (let i = 0; i < width; i++) result[at++] = table[width * sources[copy] + i];
    }
    return result;
  };
  const { position, normal, uv, color, uv2 } = attributes;
  return {
    attributes: {
      position: copied(position, 3),
      normal: normal && copied(normal, 3),
      uv: uv && copied(uv, 2),
      color: color && copied(color, 4),
      uv2: uv2 && copied(uv2, 2),
    },
    indices: { ...indices, triangles },
    copyOf: sources,
  };
}

function inDrawMode(plain: Plain, solid: Arrays, { drawMode }: ShapeRow): Arrays {
  const { attributes, indices } = solid;
  if (drawMode === "wireframe") {
    const own = edges(indices.triangles, attributes.position.length / 3, diagonals(plain));
    const lines = new Uint32Array(own.length + indices.lines.length);
    lines.set(own);
    lines.set(indices.lines, own.length);
    return { attributes, indices: { ...indices, triangles: NONE, lines } };
  }
  if (drawMode === "solid") return solid;
  const used = usedVertices(solid);
  const points = Uint32Array.from(used.keys()).filter((vertex) => used[vertex]);
  return { attributes, indices: { triangles: NONE, lines: NONE, points } };
}

/** A number for the edge that ends at each corner. */
function edgeKeys(triangles: Uint32Array, vertices: number): Float64Array {
  return Float64Array.from(triangles, (a, corner) => {
    const b = triangles[corner % 3 ? corner - 1 : corner + 2];
    return Math.min(a, b) * vertices + Math.max(a, b);
  });
}

/** Which of those edges lie inside a face that was cut up. */
function diagonals({ attributes, indices, faceOf }: Plain): Uint8Array {
  const inner = new Uint8Array(indices.triangles.length);
  if (!faceOf) return inner;
  const seen = new Map<number, number>();
  edgeKeys(indices.triangles, attributes.position.length / 3).forEach((key, corner) => {
    if (corner % 3 === 0 && faceOf[corner / 3] !== faceOf[corner / 3 - 1]) seen.clear();
    const twin = seen.get(key);
    if (twin === undefined) seen.set(key, corner);
    else inner[twin] = inner[corner] = 1;
  });
  return inner;
}

/** The edges of triangles, each once. */
function edges(triangles: Uint32Array, vertices: number, leftOut: Uint8Array): Uint32Array {
  const keys = edgeKeys(triangles, vertices).filter((_, corner) => !leftOut[corner]);
  const distinct = keys.sort().filter((key, i) => key !== keys[i - 1]);
  return new Uint32Array(2 * distinct.length).map((_, i) =>
    i % 2 ? distinct[i >> 1] % vertices : distinct[i >> 1] / vertices,
  );
}

function usedVertices({ attributes, indices }: Arrays): Uint8Array {
  const used = new Uint8Array(attributes.position.length / 3);
  for (const kind of KINDS) {
    const corners = indices[kind];
    for (let i = 0; i < corners.length; i++) used[corners[i]] = 1;
  }
  return used;
}

function boxOf(plain: Arrays): number[] {
  const [used, { position }] = [usedVertices(plain), plain.attributes];
  const box = [];
  for (let axis = 0; axis < 3; axis++) {
    let [low, high] = [Infinity, -Infinity];
    for (let vertex = 0; vertex < used.length; vertex++) {
      if (!used[vertex]) continue;
      low = Math.min(low, position[3 * vertex + axis]);
      high = Math.max(high, position[3 * vertex + axis]);
    }
    box[axis] = (low + high) / 2;
    box[axis + 3] = (high - low) / 2;
  }
  return box;
}
