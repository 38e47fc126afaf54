// The lights that shine, taken to eye coordinates as `PlacedLight` in drawlist/lights.py is.
import { Matrix3, Matrix4, Vector3, Vector4 } from "three";
import { LIGHT } from "../generated/records";
import type { Lighting } from "../protocol";
import type { DrawList } from "./draw-list";

export const LIGHT_WIDTH = 4 * LIGHT.vec4s;

/** A row for each, with zeros for the rest of the `room`. */
export function lightRows(
  drawList: DrawList,
  { activeLights, headlightScale }: Lighting,
  view: Matrix4,
  room: number,
): Float32Array {
  const rows = new Float32Array(room * LIGHT_WIDTH);
  let shadowed = 0;
  activeLights.forEach(([row, placement, scope, shadows], i) => {
    const light = drawList.lights.get(row);
    const world = drawList.placements[placement]?.world;
    const toEye = world ? view.clone().multiply(world) : new Matrix4();
    const linear = new Matrix3().setFromMatrix4(toEye);
    const position = new Vector4().fromArray(light.position).applyMatrix4(toEye);
    const axis = new Vector3().fromArray(light.spotDirection).applyMatrix3(linear);
    const { index, end } = drawList.placements[scope];

    const own = rows.subarray(i * LIGHT_WIDTH);
    own.set(drawList.lights.numbers.subarray(row * LIGHT.width).subarray(0, LIGHT_WIDTH));
    position.divideScalar(position.w || position.length() || 1).toArray(own, LIGHT.at.position);
    axis.normalize().toArray(own, LIGHT.at.spotDirection);
    own[LIGHT.at.unit] =
      (light.equation === "x3d" && Math.cbrt(Math.abs(linear.determinant()))) || 1;
    own.set([index, end], LIGHT.at.scope);
    own[LIGHT.at.shadow] = shadows ? shadowed++ : -1;
    if (!world)
      own.set(
        light.radiance.map((c) => c * headlightScale),
        LIGHT.at.radiance,
      );
  });
  return rows;
}

/** Whether a light is as strong everywhere. */
export function isDistant(drawList: DrawList, row: number): boolean {
  const { position, spotCutoff } = drawList.lights.get(row);
  return position[3] === 0 && spotCutoff === 180;
}
