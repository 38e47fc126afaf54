// Turns a billboard to face the eye, as scene/nodes/billboard.py does.
import { Matrix4, Vector3 } from "three";

/**
 * Rotate a world matrix in place, to turn its local +Z towards the eye.
 *
 * If `localAxis` is zero, it turns freely: +Z points straight at the eye, and +Y up the screen.
 * Otherwise it turns only about that axis, until +Z is as near the eye's direction as it can be.
 */
export function turnToEye(world: Matrix4, localAxis: number[], eyeToWorld: Matrix4): void {
  const eyeToLocal = world.clone().invert().multiply(eyeToWorld);
  const up = new Vector3().setFromMatrixColumn(eyeToLocal, 1);
  const toEye = new Vector3().setFromMatrixPosition(eyeToLocal).normalize();
  const axis = new Vector3().fromArray(localAxis).normalize();

  const rotation = new Matrix4();
  if (axis.lengthSq() > 0) {
    const restBasis = basisAround(axis, new Vector3(0, 0, 1));
    rotation.multiplyMatrices(basisAround(axis, toEye), restBasis.transpose());
  } else {
    const right = up.cross(toEye).normalize();
    rotation.makeBasis(right, toEye.clone().cross(right), toEye);
  }
  // No rotation is defined if the eye is at the origin or on the axis, if the axis is along Z, if a
  // free billboard sees the eye along the screen's up, or if `world` has no inverse. A cross
  // product is then zero, so the determinant is 0 instead of 1, and the matrix is left as it is.
  const isDefined = rotation.determinant() > 0.5;
  if (isDefined) world.multiply(rotation);
}

/**
 * Return the orthonormal basis whose Y is `axis`, and whose Z is as near `forward` as it can be.
 */
function basisAround(axis: Vector3, forward: Vector3): Matrix4 {
  const x = axis.clone().cross(forward).normalize();
  return new Matrix4().makeBasis(x, axis, x.clone().cross(axis));
}
