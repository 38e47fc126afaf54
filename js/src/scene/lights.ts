// The lights that shine, in eye coordinates, as `lightAt` in common.glsl reads them.
import { MathUtils, Matrix3, Matrix4, Vector3, Vector4 } from "three";
import type { LightState, Settings } from "../protocol";
import type { Mirror } from "./mirror";

export const MOST_LIGHTS = 32;
export const LIGHT_WIDTH = 28;

export function shining(
  mirror: Mirror,
  states: LightState[],
  headlight: Settings["headlight"],
  view: Matrix4,
): number[][] {
  const everything = [0, mirror.placements.length];
  const rows = mirror.lights
    .filter(({ visible, row }) => visible && states[row].on)
    .slice(0, MOST_LIGHTS)
    .map(({ row, world, parent }) => {
      const scope = states[row].scoped && parent ? [parent.index, parent.end] : everything;
      return pack(states[row], view.clone().multiply(world), scope);
    });
  const own = states[states.length - 1];
  if (own.on && (headlight === true || (headlight === "auto" && !rows.length))) {
    rows.push(pack(own, new Matrix4(), everything));
  }
  return rows;
}

function pack(light: LightState, toEye: Matrix4, scope: number[]): number[] {
  const position = new Vector4(...light.position).applyMatrix4(toEye);
  position.divideScalar(position.w || position.length() || 1);
  const linear = new Matrix3().setFromMatrix4(toEye);
  const axis = new Vector3(...light.spot_direction).applyMatrix3(linear).normalize();
  const x3d = light.equation === "x3d";
  const unit = (x3d && Math.cbrt(Math.abs(linear.determinant()))) || 1;
  return [
    position.toArray(),
    [...light.ambient.slice(0, 3), light.spot_exponent],
    [...light.diffuse.slice(0, 3), light.spot_cutoff],
    [...light.specular.slice(0, 3), light.beam_width ?? -1],
    [...axis.toArray(), light.radius ?? -1],
    [...light.attenuation, unit],
    [...scope, Number(x3d), Math.cos(MathUtils.degToRad(light.spot_cutoff))],
  ].flat();
}
