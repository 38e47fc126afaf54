// Assigns to the fields of a camera's pose, as scene/nodes/camera.py and orbit.py do.
import { MathUtils, Vector3 } from "three";
import { CAMERA_ORBIT } from "../generated/records";
import type { Pose } from "../protocol";
import { reportValue } from "./previews";
import { type Preview, withValue } from "./rules";

const VECTOR_FIELDS = ["eye", "target", "up"] as const;

/** Return a pose with a preview's value assigned, or undefined if a camera would refuse it. */
export function assignToPose(pose: Pose, preview: Preview): Pose | undefined {
  const { field } = preview.rule;
  const value = Number(preview.value);
  if (field === "fovy") return { ...pose, fovy: value };

  const vector = VECTOR_FIELDS.find((name) => name === field);
  const next = vector
    ? { ...pose, [vector]: withValue(pose[vector], preview) }
    : { ...pose, eye: eyeAt(pose, { ...orbitOf(pose), [field]: value }) };
  const isValid = next.up.some(Boolean) && next.eye.some((x, i) => x !== next.target[i]);
  return isValid ? next : undefined;
}

/** Tell the controls of a camera about its pose. */
export function reportPose(target: string, pose: Pose): void {
  for (const [field, value] of Object.entries({ ...orbitOf(pose), fovy: pose.fovy })) {
    reportValue({ target, field, index: null }, value);
  }
  for (const field of VECTOR_FIELDS) {
    for (const [index, value] of pose[field].entries())
      reportValue({ target, field, index }, value);
  }
}

/** Return the eye's angles about the target in degrees, and its distance. */
function orbitOf({ eye, target, up }: Pose) {
  const offset = new Vector3(...eye).sub(new Vector3(...target));
  const [x, y, z] = orbitAxes(up).map((axis) => axis.dot(offset));
  return {
    azimuth: MathUtils.radToDeg(Math.atan2(x, z)),
    elevation: MathUtils.radToDeg(Math.atan2(y, Math.hypot(x, z))),
    distance: offset.length(),
  };
}

function eyeAt({ target, up }: Pose, orbit: ReturnType<typeof orbitOf>): Pose["eye"] {
  const { maxElevation } = CAMERA_ORBIT;
  const azimuth = MathUtils.degToRad(orbit.azimuth);
  const elevation = MathUtils.degToRad(
    MathUtils.clamp(orbit.elevation, -maxElevation, maxElevation),
  );
  const [side, pole, front] = orbitAxes(up);
  return new Vector3(...target)
    .addScaledVector(side, orbit.distance * Math.sin(azimuth) * Math.cos(elevation))
    .addScaledVector(pole, orbit.distance * Math.sin(elevation))
    .addScaledVector(front, orbit.distance * Math.cos(azimuth) * Math.cos(elevation))
    .toArray();
}

/** Return the directions of azimuth 90, of up, and of azimuth 0. */
function orbitAxes(up: Pose["up"]): Vector3[] {
  const pole = new Vector3(...up).normalize();
  const isAlongZ = Math.abs(pole.z) >= CAMERA_ORBIT.minCosineAlongZ;
  const front = isAlongZ ? new Vector3(0, -pole.z, 0) : new Vector3(0, 0, 1);
  front.projectOnPlane(pole).normalize();
  return [pole.clone().cross(front), pole, front];
}
