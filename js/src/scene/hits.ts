// Describes a hit in the user's terms, as `Hit` in render/picking.py does.
import { Matrix3, Triangle, Vector3 } from "three";
import type { Coloring } from "./coloring";
import type { Hit } from "./picking";

const FLOAT32_EPSILON = 2 ** -23;
// These are numbers of significant digits in a tooltip.
const MIN_DIGITS = 4;
const MAX_DIGITS = 15;

/** Return the hit face's nearest vertex as the kernel numbers them, or -1 on a cut. */
export function nearestVertex(hit: Hit): number {
  if (hit.item.cut) return -1;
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

/** Return the user's scalar at a hit or the index of its category, or undefined if it has none. */
export function scalarAt(hit: Hit): number | undefined {
  const { coloring } = hit.item;
  if (!coloring || (coloring.per === "face" && hit.triangle < 0)) return undefined;
  const { values, scale, names, isLog, linearValues } = coloring;
  if (names) return categoryAt(hit, coloring);
  const [base, unit] = scale; // The user's scalar, or its logarithm, is base + unit * the value.
  const scaled = base + unit * valueAt(hit, coloring, values);
  if (!isLog) return scaled;
  return Number.isNaN(scaled) && linearValues ? valueAt(hit, coloring, linearValues) : 10 ** scaled;
}

/** Return a result of `scalarAt` as a tooltip shows it. */
function scalarText(scalar: number, hit: Hit, coloring: Coloring): string {
  const { names, isLog, range, scale } = coloring;
  if (names) return names[scalar] ?? "missing";
  if (!isLog) return `${roundScalar(scalar, hit, coloring)}`;
  // A scale that spans less than a power of ten needs more digits.
  const digits = MIN_DIGITS + Math.max(-Math.log10(range * scale[1]), 0);
  return `${Number(scalar.toPrecision(Math.min(digits, MAX_DIGITS)))}`;
}

/** Return what an array with a number for each vertex, triangle or copy has at a hit. */
function valueAt(hit: Hit, { per }: Coloring, values: Float32Array): number {
  if (per === "vertex") return sum(weightedCornerValues(hit, values));
  return values[per === "copy" ? hit.copy : hit.triangle];
}

/** Return the index of the category at a hit: that whose corners have the most weight there. */
function categoryAt(hit: Hit, coloring: Coloring): number {
  if (coloring.per !== "vertex") return valueAt(hit, coloring, coloring.values);
  const codes = hit.corners.map((vertex) => coloring.values[originalVertex(hit, vertex)]);
  const weightOf = (code: number) => sum(hit.weights.filter((_, i) => Object.is(codes[i], code)));
  return codes.reduce((a, b) => (weightOf(b) > weightOf(a) ? b : a));
}

/** Return the scalar at a hit and where it comes from, as text. It is empty if there is none. */
export function tooltipText(hit: Hit): string {
  const { coloring, uncolored } = hit.item;
  const scalar = scalarAt(hit);
  if (scalar === undefined || !coloring) return "";
  const value = scalarText(scalar, hit, coloring);
  if (hit.item.cut) return `${value}  (on the cut)`;
  const userIndex = (index: number) => coloring.numbers?.[index] ?? index;
  if (coloring.per === "copy") return `${value}  (index ${userIndex(hit.copy)})`;
  const vertex = userIndex(nearestVertex(hit));
  if (hit.triangle < 0) return `${value}  (vertex ${vertex})`;
  const face = uncolored.faceOfTriangle?.[hit.triangle] ?? hit.triangle;
  return `${value}  (face ${face}, vertex ${vertex})`;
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

/** Return where a vertex of the mesh that is hit lies in eye space. */
export function eyePositionOf({ item, meshToEye }: Hit, vertex: number): Vector3 {
  const { position } = item.uncolored.attributes;
  return new Vector3().fromArray(position, 3 * vertex).applyMatrix4(meshToEye);
}

function sum(terms: number[]): number {
  return terms.reduce((total, term) => total + term, 0);
}
