// The matrices and colours of a mesh's instances, called copies here, as in geometry/instances.py.
import type { Matrix4 } from "three";
import { AFFINE_FLOATS } from "./affine";
import { type MeshData, newId, originMatrixOf } from "./mesh-data";

/** The copies of one mesh. They never change, so `id` serves as a cache key. */
export interface Instances {
  id: number;
  count: number;
  /** The top three rows of each copy's matrix. */
  matrices: Float32Array;
  /** An RGBA colour for each copy. */
  colors?: Float32Array;
  /** The box around all the copies, as its centre and then half its size. */
  box: number[];
  /** The translation from the matrices' space to the shape's local space, if there is one. */
  originMatrix?: Matrix4;
}

/** How far the mouse has dragged a node, or one of its copies, from where the kernel has it. */
export interface DragOffset {
  /** A row of the nodes. */
  node: number;
  /** The index of the copy, or -1 for the whole node. */
  copy: number;
  translation: number[];
}

/**
 * Return the instances of a mesh, with any dragged copies moved. `origin` is that of the matrices.
 */
export function createInstances(
  arrays: Pick<Instances, "matrices" | "colors">,
  origin: number[],
  { box, originMatrix }: MeshData,
  dragOffsets: DragOffset[],
): Instances {
  const needsCopy = originMatrix !== undefined || dragOffsets.length > 0;
  const matrices = needsCopy ? arrays.matrices.slice() : arrays.matrices;
  for (const { copy, translation } of dragOffsets) {
    for (let axis = 0; axis < 3; axis++) {
      matrices[AFFINE_FLOATS * copy + 4 * axis + 3] += translation[axis];
    }
  }
  const shift = originMatrix ? absorbMeshOrigin(matrices, originMatrix) : [0, 0, 0];
  return {
    id: newId(),
    count: matrices.length / AFFINE_FLOATS,
    matrices,
    colors: arrays.colors,
    box: boxAroundCopies(matrices, box),
    originMatrix: originMatrixOf(origin.map((coordinate, axis) => coordinate + shift[axis])),
  };
}

/**
 * Fold a mesh's far-off origin into the matrices, in place. To keep their numbers small, the shift
 * that this gives the first copy is left out of them all, and is returned.
 */
function absorbMeshOrigin(matrices: Float32Array, originMatrix: Matrix4): number[] {
  const meshOrigin = originMatrix.elements.slice(12, 15);
  const shift = [0, 1, 2].map((axis) => dotWithRow(matrices, 4 * axis, meshOrigin));
  for (let axis = 0; axis < 3; axis++) {
    for (let rowStart = 4 * axis; rowStart < matrices.length; rowStart += AFFINE_FLOATS) {
      matrices[rowStart + 3] += dotWithRow(matrices, rowStart, meshOrigin) - shift[axis];
    }
  }
  return shift;
}

/** Return the box around every copy of a mesh's box. Each is a centre and then a half size. */
function boxAroundCopies(matrices: Float32Array, meshBox: number[]): number[] {
  const box = [];
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let rowStart = 4 * axis; rowStart < matrices.length; rowStart += AFFINE_FLOATS) {
      const center = dotWithRow(matrices, rowStart, meshBox) + matrices[rowStart + 3];
      let halfSize = 0;
      for (let i = 0; i < 3; i++) halfSize += Math.abs(matrices[rowStart + i]) * meshBox[3 + i];
      low = Math.min(low, center - halfSize);
      high = Math.max(high, center + halfSize);
    }
    box[axis] = (low + high) / 2;
    box[axis + 3] = (high - low) / 2;
  }
  return box;
}

/** Return the dot product of a vector with the first three numbers of a matrix's row. */
function dotWithRow(matrices: Float32Array, rowStart: number, v: number[]): number {
  return matrices[rowStart] * v[0] + matrices[rowStart + 1] * v[1] + matrices[rowStart + 2] * v[2];
}
