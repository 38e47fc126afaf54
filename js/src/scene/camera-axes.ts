import { Vector3 } from "three";

/** Return a camera's right, up and back axes. They match those of Python's `look_at`. */
export function cameraAxes(
  eye: Vector3,
  target: Vector3,
  up: Vector3,
): [Vector3, Vector3, Vector3] {
  const back = eye.clone().sub(target).normalize();
  const right = up.clone().normalize().cross(back);
  const looksAlongUp = right.lengthSq() < 1e-20;
  if (looksAlongUp) {
    // Use the X axis for right, unless the camera looks nearly along that too.
    if (Math.abs(back.x) < 0.9) right.set(1, 0, 0);
    else right.set(0, 1, 0);
    right.projectOnPlane(back);
  }
  right.normalize();
  return [right, back.clone().cross(right), back];
}

/** Return two unit vectors at right angles in the plane that has this normal. */
export function planeAxes(normal: Vector3): Vector3[] {
  return cameraAxes(normal, new Vector3(), new Vector3(0, 1, 0)).slice(0, 2);
}
