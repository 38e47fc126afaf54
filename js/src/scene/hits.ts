// What a hit comes to in the user's terms, as `Hit` in render/picking.py has it.
import { Matrix3, Triangle, Vector3 } from "three";
import { cornerOf, type Hit } from "./picking";

/** A vertex as the kernel's surface counts them, before any was split for its normals. */
function unsplit({ shape: { plain } }: Hit, vertex: number): number {
  return plain.copyOf[vertex - plain.vertices + plain.copyOf.length] ?? vertex;
}

/** The nearest of its face's. */
export function nearestVertex(hit: Hit): number {
  const { faceOf, indices } = hit.shape.plain;
  let { corners } = hit;
  if (faceOf && hit.triangle >= 0) {
    const face = faceOf[hit.triangle];
    const [first, last] = [faceOf.indexOf(face), faceOf.lastIndexOf(face)];
    corners = [...indices.triangles.subarray(3 * first, 3 * last + 3)];
  }
  const away = (vertex: number) => cornerOf(hit.shape, vertex, hit.toEye).distanceTo(hit.point);
  return unsplit(
    hit,
    corners.reduce((best, vertex) => (away(vertex) < away(best) ? vertex : best)),
  );
}

/** In eye coordinates, on the side that `ray` comes from; zero for a line or point with none. */
export function normalAt({ shape, corners, weights, toEye }: Hit, ray: Vector3): Vector3 {
  const [normals, normal] = [shape.plain.attributes.normal, new Vector3()];
  corners.forEach((vertex, i) => {
    if (normals) normal.addScaledVector(new Vector3().fromArray(normals, 3 * vertex), weights[i]);
  });
  normal.applyNormalMatrix(new Matrix3().getNormalMatrix(toEye));
  if (!normal.lengthSq() && corners.length === 3) {
    new Triangle(...corners.map((vertex) => cornerOf(shape, vertex, toEye))).getNormal(normal);
  }
  return normal.dot(ray) > 0 ? normal.negate() : normal;
}

export function scalarAt(hit: Hit): number | undefined {
  const { coloring } = hit.shape;
  if (!coloring || (coloring.per === "face" && hit.triangle < 0)) return undefined;
  const { values, scale, per } = coloring;
  const mixed = (sum: number, vertex: number, i: number) =>
    sum + hit.weights[i] * values[unsplit(hit, vertex)];
  const own = { copy: hit.copy, face: hit.triangle };
  return scale[0] + scale[1] * (per === "vertex" ? hit.corners.reduce(mixed, 0) : values[own[per]]);
}

/** Its value and where that is from, if it has one. */
export function tipOf(hit: Hit): string {
  const [value, { coloring, plain }] = [scalarAt(hit), hit.shape];
  if (value === undefined || !coloring) return "";
  const own = (row: number) => coloring.numbers?.[row] ?? row;
  const face = hit.triangle < 0 ? "" : `face ${plain.faceOf?.[hit.triangle] ?? hit.triangle}, `;
  const where =
    coloring.per === "copy" ? `index ${own(hit.copy)}` : `${face}vertex ${own(nearestVertex(hit))}`;
  // As many digits as tell a thousandth of the range, and no float32 noise.
  const digits = Math.log10(Math.abs(value) / (coloring.range * coloring.scale[1])) + 4;
  const rounded =
    digits < -2 ? 0 : Number(value.toPrecision(Math.min(Math.max(digits || 4, 4), 15)));
  return `${rounded}  (${where})`;
}
