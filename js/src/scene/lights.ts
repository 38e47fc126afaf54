// Takes the active lights to eye space, as drawlist/lights.py does.
import { Matrix3, Matrix4, Vector3, Vector4 } from "three";
import { LIGHT } from "../generated/records";
import type { ActiveLight, Lighting } from "../protocol";
import type { DrawList } from "./draw-list";

/** The number of floats in GLSL's `Light` struct. */
export const LIGHT_FLOATS = 4 * LIGHT.vec4s;
/** The `spotCutoff` of a light that is not a spotlight. */
const NO_CONE_DEGREES = 180;

/** Return the active lights as `Light` structs in eye space, padded with zeros to `capacity`. */
export function packLights(
  drawList: DrawList,
  { activeLights, headlightScale }: Lighting,
  view: Matrix4,
  capacity: number,
): Float32Array {
  const packed = new Float32Array(capacity * LIGHT_FLOATS);
  let shadowCount = 0;
  activeLights.forEach(([row, placementRow, scopeRow, hasShadows], i) => {
    const light = drawList.lights.get(row);
    const struct = packed.subarray(i * LIGHT_FLOATS);
    const rowStart = row * LIGHT.width;
    struct.set(drawList.lights.numbers.subarray(rowStart, rowStart + LIGHT_FLOATS));

    // The headlight has no placement, since it is in eye space already.
    const world = drawList.placements[placementRow]?.world;
    const toEye = world ? view.clone().multiply(world) : new Matrix4();
    if (!world) {
      const radiance = light.radiance.map((channel) => channel * headlightScale);
      struct.set(radiance, LIGHT.at.radiance);
    }

    // A point gets a w of 1. A direction, whose w is 0, gets unit length.
    const position = new Vector4().fromArray(light.position).applyMatrix4(toEye);
    position.divideScalar(position.w || position.length() || 1).toArray(struct, LIGHT.at.position);
    const linear = new Matrix3().setFromMatrix4(toEye);
    const spotDirection = new Vector3().fromArray(light.spotDirection).applyMatrix3(linear);
    spotDirection.normalize().toArray(struct, LIGHT.at.spotDirection);

    // X3D measures distances in the light's own space.
    const scale = light.equation === "x3d" ? Math.cbrt(Math.abs(linear.determinant())) : 1;
    struct[LIGHT.at.unit] = scale || 1;
    // A light shines on one subtree, its scope, which is a range of depth-first indices.
    const scope = drawList.placements[scopeRow];
    struct.set([scope.index, scope.subtreeEnd], LIGHT.at.scope);
    struct[LIGHT.at.shadow] = hasShadows ? shadowCount++ : -1;
  });
  return packed;
}

/** Return whether an active light casts shadows. */
export function castsShadows([, , , hasShadows]: ActiveLight): boolean {
  return hasShadows;
}

/** Return whether the light in a row is directional and has no cone, so is as strong everywhere. */
export function isDistant(drawList: DrawList, row: number): boolean {
  const { position, spotCutoff } = drawList.lights.get(row);
  return position[3] === 0 && spotCutoff === NO_CONE_DEGREES;
}
