// What lies under the pointer, found here so that a drag or a value never waits for the kernel.
import { Line3, Matrix4, Ray, Triangle, Vector3, Vector4 } from "three";
import type { Lens } from "./lens";
import type { Shape } from "./shapes";
import type { Kind } from "./styles";

const SLACK = 2; // pixels, by which a line or point may be missed

export interface Hit {
  shape: Shape;
  /** The layout's row, or -1. */
  copy: number;
  /** -1 for a line or point. */
  triangle: number;
  /** Of the shape's plain surface. */
  corners: number[];
  weights: number[];
  /** From that surface to eye coordinates. */
  toEye: Matrix4;
  /** In eye coordinates. */
  point: Vector3;
}

/** The ray through a window point, from the near plane, in eye coordinates. */
export function rayThrough(
  { projection, viewport, orthographic }: Lens,
  x: number,
  y: number,
): Ray {
  const [left, top, width, height] = viewport;
  const origin = new Vector3((2 * (x - left)) / width - 1, 1 - (2 * (y - top)) / height, -1);
  origin.applyMatrix4(projection.clone().invert());
  return new Ray(origin, orthographic ? new Vector3(0, 0, -1) : origin.clone().normalize());
}

export function cornerOf({ plain }: Shape, vertex: number, toEye: Matrix4): Vector3 {
  return new Vector3().fromArray(plain.attributes.position, 3 * vertex).applyMatrix4(toEye);
}

/** Return the nearest hit among shapes that can be hit. `x` and `y` are in the canvas's own pixels. */
export function pick(shapes: Shape[], lens: Lens, x: number, y: number): Hit | undefined {
  const [left, top, width, height] = lens.viewport;
  if (x < left || y < top || x > left + width || y > top + height) return undefined;
  const search = new Search(lens, rayThrough(lens, x, y));
  const [toEye, own] = [new Matrix4(), new Matrix4()];
  for (const shape of shapes) {
    if (!search.passesNear(shape, (shape.layout ?? shape.plain).box, shape.modelView)) continue;
    if (!shape.layout) search.visit(shape, -1, shape.modelView);
    for (let copy = 0; shape.layout && copy < shape.layout.count; copy++) {
      for (let i = 0; i < 12; i++) {
        own.elements[(i % 4) * 4 + (i >> 2)] = shape.layout.matrices[12 * copy + i];
      }
      toEye.multiplyMatrices(shape.modelView, own);
      if (search.passesNear(shape, shape.plain.box, toEye)) search.visit(shape, copy, toEye);
    }
  }
  return nearestShown(search.hits, lens, [x, y]);
}

/** The nearest hit that is not in a hole, which a map, a vertex colour or a shader may leave. */
function nearestShown(hits: Candidate[], { probe }: Lens, pixel: number[]): Hit | undefined {
  // Of equals, the last is drawn on top.
  let left = hits.reverse().sort((a, b) => b.point.z - a.point.z);
  const confirmed = new Set<Hit>();
  while (left.length && !confirmed.has(left[0])) {
    const [{ shape, kind }] = left;
    const radius = kind === "triangles" ? 0 : Math.ceil((SLACK + 1) * devicePixelRatio);
    const z = probe?.(shape, kind, pixel, radius);
    if (z === undefined) break;
    // Of this shape's hits, only the one at the depth that shows is kept.
    const isOwn = (hit: Candidate) => hit.shape === shape && hit.kind === kind;
    const off = (hit: Hit) => Math.abs(hit.point.z - (z ?? 0));
    if (z !== null) confirmed.add(left.filter(isOwn).reduce((a, b) => (off(b) < off(a) ? b : a)));
    left = left.filter((hit) => !isOwn(hit) || confirmed.has(hit));
  }
  return left[0];
}

type Candidate = Hit & { kind: Kind };

class Search {
  /** Everything that the ray meets between the near and far planes. */
  readonly hits: Candidate[] = [];
  private readonly local = new Ray();
  private readonly inverse = new Matrix4();
  private readonly corners = new Triangle();
  private readonly point = new Vector3();

  constructor(
    private readonly lens: Lens,
    private readonly ray: Ray,
  ) {}

  /** Whether the ray comes near the sphere around a box. */
  passesNear({ row }: Shape, box: number[], toEye: Matrix4): boolean {
    const centre = this.point.fromArray(box).applyMatrix4(toEye);
    const m = toEye.elements;
    let radius = 0;
    for (let i = 0; i < 3; i++) {
      radius += box[3 + i] * Math.sqrt(m[4 * i] ** 2 + m[4 * i + 1] ** 2 + m[4 * i + 2] ** 2);
    }
    radius += this.reach(Math.max(row.lineWidth, row.pointSize), radius - centre.z);
    return this.ray.distanceSqToPoint(centre) <= radius * radius;
  }

  /** How near a line or point the ray must pass, at a depth. */
  private reach(width: number, depth: number): number {
    const { projection, viewport, orthographic } = this.lens;
    const pixel =
      (2 * (orthographic ? 1 : Math.abs(depth))) / (projection.elements[5] * viewport[3]);
    return (width / 2 + SLACK) * devicePixelRatio * pixel;
  }

  visit(shape: Shape, copy: number, toEye: Matrix4): void {
    const offer =
      (kind: Kind): Offer =>
      (triangle, corners, weights, point) => {
        const isCut = this.lens.cuts.some((plane) => plane.dot(new Vector4(...point, 1)) < 0);
        if (isCut || -point.z > this.lens.far || -point.z < this.lens.near) return;
        this.hits.push({
          shape,
          copy,
          kind,
          triangle,
          corners,
          weights,
          point,
          toEye: toEye.clone(),
        });
      };
    const { triangles, lines, points } = shape.plain.indices;
    if (triangles.length) this.faces(shape, toEye, offer("triangles"));
    if (shape.hiddenSide > 0) return;
    if (lines.length) this.strokes(shape, lines, 2, shape.row.lineWidth, toEye, offer("lines"));
    if (points.length) this.strokes(shape, points, 1, shape.row.pointSize, toEye, offer("points"));
  }

  private faces({ plain, hiddenSide }: Shape, toEye: Matrix4, offer: Offer): void {
    const { local, point } = this;
    const { a, b, c } = this.corners;
    // Taking the ray to the faces is quicker, but a matrix that flattens has no inverse.
    const isFlat = toEye.determinant() === 0;
    local.copy(this.ray);
    if (!isFlat) local.applyMatrix4(this.inverse.copy(toEye).invert());
    const [{ position }, { triangles }] = [plain.attributes, plain.indices];
    for (let at = 0; at < triangles.length; at += 3) {
      a.fromArray(position, 3 * triangles[at]);
      b.fromArray(position, 3 * triangles[at + 1]);
      c.fromArray(position, 3 * triangles[at + 2]);
      if (isFlat) for (const corner of [a, b, c]) corner.applyMatrix4(toEye);
      const isBack = hiddenSide > 0;
      if (!local.intersectTriangle(a, isBack ? c : b, isBack ? b : c, hiddenSide !== 0, point))
        continue;
      const weights = this.corners.getBarycoord(point, new Vector3())?.toArray() ?? [1, 0, 0];
      offer(
        at / 3,
        [...triangles.subarray(at, at + 3)],
        weights,
        isFlat ? point.clone() : point.clone().applyMatrix4(toEye),
      );
    }
  }

  private strokes(
    { plain }: Shape,
    indices: Uint32Array,
    ends: number,
    width: number,
    toEye: Matrix4,
    offer: Offer,
  ): void {
    const { ray, point } = this;
    const { a, b } = this.corners;
    for (let at = 0; at < indices.length; at += ends) {
      a.fromArray(plain.attributes.position, 3 * indices[at]).applyMatrix4(toEye);
      b.fromArray(plain.attributes.position, 3 * indices[at + ends - 1]).applyMatrix4(toEye);
      const isDot = a.equals(b);
      const square = isDot
        ? ray.distanceSqToPoint(point.copy(a))
        : ray.distanceSqToSegment(a, b, undefined, point);
      if (square > this.reach(width, point.z) ** 2) continue;
      const along = isDot ? 0 : new Line3(a, b).closestPointToPointParameter(point, true);
      offer(-1, [indices[at], indices[at + ends - 1]], [1 - along, along], point.clone());
    }
  }
}

type Offer = (triangle: number, corners: number[], weights: number[], point: Vector3) => void;
