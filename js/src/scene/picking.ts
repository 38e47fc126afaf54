// Finds what lies under the pointer, so that a drag or a tooltip never waits for the kernel.
import { Line3, Matrix4, Ray, Sphere, Triangle, Vector3, Vector4 } from "three";
import { AFFINE_FLOATS, readAffine } from "./affine";
import { type Block, blocksOf } from "./blocks";
import type { DrawItem } from "./draw-items";
import type { Lens } from "./lens";
import { PRIMITIVES, type Primitive } from "./mesh-data";

/** The pointer may miss a line or a point by this many CSS pixels, and still hit it. */
const PICK_TOLERANCE = 2;

/** A place where a ray meets a draw item. */
export interface Hit {
  item: DrawItem;
  primitive: Primitive;
  /** The index of the instance that was hit, or -1 if the item has no instances. */
  copy: number;
  /** The index of the triangle, or -1 for a line, a point or a cut. */
  triangle: number;
  /** The primitive's vertices, in the item's mesh as it is before any colormap (`uncolored`). */
  corners: number[];
  /** The barycentric weight of each corner. */
  weights: number[];
  meshToEye: Matrix4;
  /** The point in eye space. */
  point: Vector3;
}

/** Return the eye-space ray through a point of the canvas, starting at the near plane. */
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

/** Return the nearest hit among some items. `x` and `y` are in the canvas's own pixels. */
export function pick(items: DrawItem[], lens: Lens, x: number, y: number): Hit | undefined {
  const [left, top, width, height] = lens.viewport;
  if (x < left || y < top || x > left + width || y > top + height) return undefined;
  const raycaster = new Raycaster(lens, rayThrough(lens, x, y));
  for (const item of items) raycaster.intersectItem(item);
  return nearestVisibleHit(raycaster.hits, lens, [x, y]);
}

/** Return the nearest hit whose fragment was drawn, and not discarded for its alpha. */
function nearestVisibleHit(hits: Hit[], { probeDepth }: Lens, pixel: number[]): Hit | undefined {
  // Among hits at one depth, the last is drawn on top.
  let candidates = hits.reverse().sort((a, b) => b.point.z - a.point.z);
  const confirmed = new Set<Hit>();
  while (candidates.length && !confirmed.has(candidates[0])) {
    const { item, primitive } = candidates[0];
    const radius =
      primitive === "triangles" ? 0 : Math.ceil((PICK_TOLERANCE + 1) * devicePixelRatio);
    const visibleZ = probeDepth?.(item, primitive, pixel, radius);
    if (visibleZ === undefined) break;

    // Of this item's hits, only the one at the depth that shows is kept.
    const wasProbed = (hit: Hit) => hit.item === item && hit.primitive === primitive;
    if (visibleZ !== null) {
      const error = (hit: Hit) => Math.abs(hit.point.z - visibleZ);
      confirmed.add(candidates.filter(wasProbed).reduce((a, b) => (error(b) < error(a) ? b : a)));
    }
    candidates = candidates.filter((hit) => !wasProbed(hit) || confirmed.has(hit));
  }
  return candidates[0];
}

/** Collects the hits of one ray. */
class Raycaster {
  /** Everything that the ray meets between the near and far planes, and inside the clip planes. */
  readonly hits: Hit[] = [];
  // These are reused, so that testing a primitive allocates nothing.
  private readonly localRay = new Ray();
  private readonly eyeToMesh = new Matrix4();
  private readonly copyMatrix = new Matrix4();
  private readonly copyToEye = new Matrix4();
  private readonly triangle = new Triangle();
  private readonly point = new Vector3();

  constructor(
    private readonly lens: Lens,
    private readonly ray: Ray,
  ) {}

  /** Add the hits on an item, or on each of its copies. */
  intersectItem(item: DrawItem): void {
    const { instances, uncolored, modelView } = item;
    if (!this.passesNear(item, (instances ?? uncolored).box, modelView)) return;
    if (!instances) {
      this.intersectMesh(item, -1, modelView);
      return;
    }
    const { copyMatrix, copyToEye } = this;
    for (let copy = 0; copy < instances.count; copy++) {
      readAffine(copyMatrix, instances.matrices, AFFINE_FLOATS * copy);
      copyToEye.multiplyMatrices(modelView, copyMatrix);
      if (this.passesNear(item, uncolored.box, copyToEye)) {
        this.intersectMesh(item, copy, copyToEye);
      }
    }
  }

  /** Return whether the ray comes near the sphere around a box. */
  private passesNear({ shape }: DrawItem, box: number[], boxToEye: Matrix4): boolean {
    const center = this.point.fromArray(box).applyMatrix4(boxToEye);
    const m = boxToEye.elements;
    let radius = 0;
    for (let i = 0; i < 3; i++) {
      radius += box[3 + i] * Math.sqrt(m[4 * i] ** 2 + m[4 * i + 1] ** 2 + m[4 * i + 2] ** 2);
    }
    radius += this.pickRadius(Math.max(shape.lineWidth, shape.pointSize), radius - center.z);
    radius += shape.pointRadius;
    return this.ray.distanceSqToPoint(center) <= radius * radius;
  }

  /**
   * Return how near the ray must pass, in eye space, to a line or point `width` CSS pixels wide.
   */
  private pickRadius(width: number, depth: number): number {
    const { projection, viewport, orthographic } = this.lens;
    const perspectiveScale = orthographic ? 1 : Math.abs(depth);
    const pixelSize = (2 * perspectiveScale) / (projection.elements[5] * viewport[3]);
    return (width / 2 + PICK_TOLERANCE) * devicePixelRatio * pixelSize;
  }

  private intersectMesh(item: DrawItem, copy: number, meshToEye: Matrix4): void {
    for (const primitive of PRIMITIVES) {
      if (primitive !== "triangles" && item.culledSide === "front") continue;
      if (!item.uncolored.indices[primitive].length) continue;
      for (const block of blocksOf(item.uncolored, primitive)) {
        if (block.box && !this.passesNear(item, block.box, meshToEye)) continue;
        if (primitive === "triangles") this.intersectTriangles(item, copy, meshToEye, block);
        else this.intersectLinesOrPoints(item, copy, meshToEye, primitive, block);
      }
    }
  }

  private intersectTriangles(item: DrawItem, copy: number, meshToEye: Matrix4, block: Block): void {
    const { localRay, point } = this;
    const { a, b, c } = this.triangle;
    const { position } = item.uncolored.attributes;
    const { triangles } = item.uncolored.indices;
    // Taking the ray to the faces is quicker, but a matrix that flattens has no inverse.
    const isSingular = meshToEye.determinant() === 0;
    localRay.copy(this.ray);
    if (!isSingular) localRay.applyMatrix4(this.eyeToMesh.copy(meshToEye).invert());
    // three.js can cull only back faces, so the winding is reversed in order to cull front ones.
    const [second, third] = item.culledSide === "front" ? [c, b] : [b, c];
    const isCulled = item.culledSide !== "none";

    for (let first = block.start; first < block.end; first += 3) {
      a.fromArray(position, 3 * triangles[first]);
      b.fromArray(position, 3 * triangles[first + 1]);
      c.fromArray(position, 3 * triangles[first + 2]);
      if (isSingular) {
        for (const corner of [a, b, c]) corner.applyMatrix4(meshToEye);
      }
      if (!localRay.intersectTriangle(a, second, third, isCulled, point)) continue;
      this.addUnlessClipped({
        item,
        primitive: "triangles",
        copy: item.cut?.copyOfVertex[triangles[first]] ?? copy,
        triangle: item.cut ? -1 : first / 3,
        corners: [...triangles.subarray(first, first + 3)],
        weights: this.triangle.getBarycoord(point, new Vector3())?.toArray() ?? [1, 0, 0],
        meshToEye: meshToEye.clone(),
        point: isSingular ? point.clone() : point.clone().applyMatrix4(meshToEye),
      });
    }
  }

  /** Add the hits on a mesh's lines, or on its points, which count as lines with no length. */
  private intersectLinesOrPoints(
    item: DrawItem,
    copy: number,
    meshToEye: Matrix4,
    primitive: "lines" | "points",
    block: Block,
  ): void {
    const { ray, point } = this;
    const { a, b } = this.triangle;
    const { position, size } = item.uncolored.attributes;
    const indices = item.uncolored.indices[primitive];
    const stride = primitive === "lines" ? 2 : 1;
    const width = primitive === "lines" ? item.shape.lineWidth : item.shape.pointSize;

    for (let first = block.start; first < block.end; first += stride) {
      const start = indices[first];
      const end = indices[first + stride - 1];
      a.fromArray(position, 3 * start).applyMatrix4(meshToEye);
      b.fromArray(position, 3 * end).applyMatrix4(meshToEye);
      const isPoint = a.equals(b);
      const distanceSquared = isPoint
        ? ray.distanceSqToPoint(point.copy(a))
        : ray.distanceSqToSegment(a, b, undefined, point);
      const fraction = primitive === "points" ? (size?.[start] ?? 1) : 1;
      const sphereRadius = primitive === "points" ? item.shape.pointRadius * fraction : 0;
      const isOnSphere = distanceSquared < sphereRadius ** 2;
      if (isOnSphere) ray.intersectSphere(new Sphere(a, sphereRadius), point);
      const reach = this.pickRadius(width * fraction, point.z);
      if (!fraction || (!isOnSphere && distanceSquared > reach ** 2)) continue;
      const t = isPoint ? 0 : new Line3(a, b).closestPointToPointParameter(point, true);
      this.addUnlessClipped({
        item,
        primitive,
        copy,
        triangle: -1,
        corners: [start, end],
        weights: [1 - t, t],
        meshToEye: meshToEye.clone(),
        point: point.clone(),
      });
    }
  }

  private addUnlessClipped(hit: Hit): void {
    const { clipPlanes, near, far } = this.lens;
    const depth = -hit.point.z;
    if (depth < near || depth > far) return;
    if (clipPlanes.some((plane) => plane.dot(new Vector4(...hit.point, 1)) < 0)) return;
    this.hits.push(hit);
  }
}
