// A group that turns to the eye, as scene/nodes/billboard.py turns it.
import { Matrix4, Vector3 } from "three";

/** `toWorld` is from eye coordinates. */
export function turnToEye(world: Matrix4, given: number[], toWorld: Matrix4): void {
  const seen = world.clone().invert().multiply(toWorld);
  const [up, eye] = [1, 3].map((column) => new Vector3().setFromMatrixColumn(seen, column));
  const axis = new Vector3().fromArray(given).normalize();
  const turn = new Matrix4();
  eye.normalize();
  if (axis.lengthSq()) {
    const [before, after] = [new Vector3(0, 0, 1), eye].map((way) => {
      const x = axis.clone().cross(way).normalize();
      return new Matrix4().makeBasis(x, axis, x.clone().cross(axis));
    });
    turn.multiplyMatrices(after, before.transpose());
  } else {
    const right = up.cross(eye).normalize();
    turn.makeBasis(right, eye.clone().cross(right), eye);
  }
  if (turn.determinant() > 0.5) world.multiply(turn);
}
