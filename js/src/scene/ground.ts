// Where the ground lies under a scene, as in drawlist/ground.py.
import { Box3, Matrix4, Vector3 } from "three";
import { STUDIO } from "../generated/records";
import { AFFINE_FLOATS } from "./affine";
import type { DrawItem } from "./draw-items";
import { type MeshData, PRIMITIVES } from "./mesh-data";

/** Copies that have more vertices than this in all are measured by their boxes, as in Python. */
const MAX_MEASURED_VERTICES = 1 << 20;

/** A level plane that the shapes stand on. It is drawn behind them, and hides nothing. */
export interface Ground {
  /** The matrix from the world to a space in which it is y = 0, centred under the shapes. */
  toGround: Matrix4;
  /** Half the size of what stands on it. */
  radius: number;
  /** Whether the widest shape is flat and level, as a floor is. There is no shadow then. */
  hasFloor: boolean;
}

/**
 * Return the ground under these items, or undefined if they have no size. `toYUp` stands the scene
 * upright, and the ground is no higher than `maxHeight`.
 */
export function groundUnder(
  items: DrawItem[],
  toYUp: Matrix4,
  maxHeight: number | null,
): Ground | undefined {
  const bounds = new Box3();
  const widest = { width: -1, height: 0 };
  const matrix = new Matrix4();
  const size = new Vector3();
  for (const item of items) {
    const { box, originMatrix } = item.instances ?? item.meshData;
    matrix.multiplyMatrices(toYUp, item.placement.world);
    if (originMatrix) matrix.multiply(originMatrix);
    const sphereRadius = item.shape.pointRadius * item.placement.world.getMaxScaleOnAxis();
    const looseBox = boxOf(box).applyMatrix4(matrix).expandByScalar(sphereRadius);
    looseBox.getSize(size);
    const width = Math.max(size.x, size.z);
    if (width > widest.width) Object.assign(widest, { width, height: size.y });
    if (sphereRadius) bounds.union(looseBox);
    else if (!bounds.containsBox(looseBox)) addTightly(bounds, item, matrix, looseBox);
  }

  bounds.getSize(size);
  const radius = Math.max(size.x, size.z, size.y / 2) / 2;
  if (!(radius > 0 && radius < Infinity)) return undefined;
  const origin = bounds.getCenter(new Vector3());
  origin.y = Math.min(bounds.min.y, maxHeight ?? Infinity);
  return {
    toGround: toYUp.clone().setPosition(origin.negate()),
    radius,
    hasFloor: widest.height <= STUDIO.maxFloorThickness * widest.width,
  };
}

/** Return the distance between the grid's lines, which is 1, 2 or 5 times a power of ten. */
export function gridSpacing({ radius }: Ground): number {
  const widest = radius / STUDIO.gridCells;
  const power = 10 ** Math.floor(Math.log10(widest) + 1e-6);
  return power * ([5, 2].find((step) => step * power <= widest * (1 + 1e-5)) ?? 1);
}

function boxOf(centerAndHalfSize: number[]): Box3 {
  const center = new Vector3().fromArray(centerAndHalfSize);
  const halfSize = new Vector3().fromArray(centerAndHalfSize, 3);
  return new Box3(center.clone().sub(halfSize), center.add(halfSize));
}

/** Grow a box to hold an item. A turned mesh's own box overstates it, so its vertices are read. */
function addTightly(bounds: Box3, item: DrawItem, matrix: Matrix4, looseBox: Box3): void {
  const { instances, meshData } = item;
  const hasManyCopies = (instances?.count ?? 0) * meshData.vertexCount > MAX_MEASURED_VERTICES;
  if (isAxisAligned(matrix) && (!instances || hasManyCopies)) {
    bounds.union(looseBox);
  } else if (!instances) {
    addVertices(bounds, meshData, matrix);
  } else {
    const meshBox = boxOf(meshData.box);
    for (let start = 0; start < instances.matrices.length; start += AFFINE_FLOATS) {
      const rows = [...instances.matrices.subarray(start, start + AFFINE_FLOATS), 0, 0, 0, 1];
      const copyMatrix = new Matrix4().fromArray(rows).transpose().premultiply(matrix);
      const copyBox = meshBox.clone().applyMatrix4(copyMatrix);
      if (hasManyCopies) bounds.union(copyBox);
      else if (!bounds.containsBox(copyBox)) addVertices(bounds, meshData, copyMatrix);
    }
  }
}

function isAxisAligned({ elements }: Matrix4): boolean {
  const nonZeroCount = (row: number) => [0, 4, 8].filter((column) => elements[row + column]).length;
  return [0, 1, 2].every((row) => nonZeroCount(row) <= 1);
}

function addVertices(bounds: Box3, { attributes, indices }: MeshData, matrix: Matrix4): void {
  const isMeasured = new Uint8Array(attributes.position.length / 3);
  const point = new Vector3();
  for (const primitive of PRIMITIVES) {
    for (const vertex of indices[primitive]) {
      if (isMeasured[vertex]) continue;
      isMeasured[vertex] = 1;
      bounds.expandByPoint(point.fromArray(attributes.position, 3 * vertex).applyMatrix4(matrix));
    }
  }
}
