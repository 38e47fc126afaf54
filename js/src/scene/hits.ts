// Describes a hit in the user's terms, as `Hit` in render/picking.py does.
import { Matrix3, Triangle, Vector3 } from "three";
import type { Coloring } from "./coloring";
import type { Hit } from "./picking";

const FLOAT32_EPSILON = 2 ** -23;
// These are numbers of significant digits in a tooltip.
const MIN_DIGITS = 4;
const MAX_DIGITS = 15;

/** Return the vertex of the hit face that is nearest the hit, as the kernel numbers them. */
export function nearestVertex(hit: Hit): number {
  const { faceOfTriangle, indices } = hit.item.uncolored;
  let { corners } = hit;
  if (faceOfTriangle && hit.triangle >= 0) {
    const face = faceOfTriangle[hit.triangle];
    const firstTriangle = faceOfTriangle.indexOf(face);
    const lastTriangle = faceOfTriangle.lastIndexOf(face);
    corners = [...indices.triangles.subarray(3 * firstTriangle, 3 * lastTriangle + 3)];
  }
  const distanceTo = (vertex: number) => eyePositionOf(hit, vertex).distanceTo(hit.point);
  const nearest = corners.reduce((a, b) => (distanceTo(b) < distanceTo(a) ? b : a));
  return originalVertex(hit, nearest);
}

/** Return the eye-space normal on the side that a ray comes from. A line or point may have zero. */
export function normalAt(hit: Hit, rayDirection: Vector3): Vector3 {
  const { corners, weights, meshToEye } = hit;
  const normals = hit.item.uncolored.attributes.normal;
  const normal = new Vector3();
  if (normals) {
    corners.forEach((vertex, i) => {
      normal.addScaledVector(new Vector3().fromArray(normals, 3 * vertex), weights[i]);
    });
  }
  normal.applyNormalMatrix(new Matrix3().getNormalMatrix(meshToEye));
  if (!normal.lengthSq() && corners.length === 3) {
    new Triangle(...corners.map((vertex) => eyePositionOf(hit, vertex))).getNormal(normal);
  }
  return normal.dot(rayDirection) > 0 ? normal.negate() : normal;
}

/** Return the user's scalar at a hit, or undefined if there is none. */
export function scalarAt(hit: Hit): number | undefined {
  const { coloring } = hit.item;
  if (!coloring || (coloring.per === "face" && hit.triangle < 0)) return undefined;
  const { values, scale, per } = coloring;
  const [base, unit] = scale; // The user's scalar is base + unit * the stored value.
  if (per === "vertex") return base + unit * sum(weightedCornerValues(hit, values));
  return base + unit * values[per === "copy" ? hit.copy : hit.triangle];
}

/** Return the scalar at a hit and where it comes from, as text. It is empty if there is none. */
export function tooltipText(hit: Hit): string {
  const { coloring, uncolored } = hit.item;
  const scalar = scalarAt(hit);
  if (scalar === undefined || !coloring) return "";
  const rounded = roundScalar(scalar, hit, coloring);
  const userIndex = (index: number) => coloring.numbers?.[index] ?? index;
  if (coloring.per === "copy") return `${rounded}  (index ${userIndex(hit.copy)})`;
  const vertex = userIndex(nearestVertex(hit));
  if (hit.triangle < 0) return `${rounded}  (vertex ${vertex})`;
  const face = uncolored.faceOfTriangle?.[hit.triangle] ?? hit.triangle;
  return `${rounded}  (face ${face}, vertex ${vertex})`;
}

/**
 * Round a scalar to four digits, or to as many as resolve a thousandth of the colormap's range.
 * Digits that float32 has lost are never shown.
 */
function roundScalar(scalar: number, hit: Hit, { values, per, range, scale }: Coloring): number {
  if (!Number.isFinite(scalar)) return scalar;
  // A value travels as its difference from the base, so its error does not depend on the range.
  const [base, unit] = scale;
  const terms =
    per === "vertex"
      ? weightedCornerValues(hit, values).map((term) => unit * Math.abs(term))
      : [Math.abs(scalar - base)];
  const error = FLOAT32_EPSILON * sum(terms);
  const magnitude = Math.abs(scalar);
  if (magnitude <= error) return 0;
  const wantedDigits = Math.max(Math.log10(magnitude / (range * unit)) + MIN_DIGITS, MIN_DIGITS);
  const accurateDigits = Math.max(Math.log10(magnitude / error), 1);
  return Number(scalar.toPrecision(Math.min(wantedDigits, accurateDigits, MAX_DIGITS)));
}

/** Return the value at each corner of the hit primitive, times its barycentric weight. */
function weightedCornerValues(hit: Hit, values: Float32Array): number[] {
  return hit.corners.map((vertex, i) => hit.weights[i] * values[originalVertex(hit, vertex)]);
}

/** Return the kernel's index for a vertex, which may be a copy that was made to split a normal. */
function originalVertex({ item }: Hit, vertex: number): number {
  const { copiedFrom, vertexCount } = item.uncolored;
  const firstCopy = vertexCount - copiedFrom.length;
  return vertex < firstCopy ? vertex : copiedFrom[vertex - firstCopy];
}

function eyePositionOf({ item, meshToEye }: Hit, vertex: number): Vector3 {
  const { position } = item.uncolored.attributes;
  return new Vector3().fromArray(position, 3 * vertex).applyMatrix4(meshToEye);
}

function sum(terms: number[]): number {
  return terms.reduce((total, term) => total + term, 0);
}
