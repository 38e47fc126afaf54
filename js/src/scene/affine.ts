// Affine matrices travel as their top three rows, whereas three.js stores matrices by columns.
import type { Matrix4 } from "three";

/** The number of floats in the top three rows of a 4 × 4 matrix. */
export const AFFINE_FLOATS = 12;

/** Set the top three rows of a matrix from the twelve numbers that start at `offset`. */
export function readAffine(matrix: Matrix4, numbers: ArrayLike<number>, offset: number): void {
  const { elements } = matrix;
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 4; column++) {
      elements[4 * column + row] = numbers[offset + 4 * row + column];
    }
  }
}

/** Write the top three rows of a matrix as twelve numbers that start at `offset`. */
export function writeAffine({ elements }: Matrix4, numbers: Float32Array, offset: number): void {
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 4; column++) {
      numbers[offset + 4 * row + column] = elements[4 * column + row];
    }
  }
}
