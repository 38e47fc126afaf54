// The pick pass: where an item really shows near one pixel. It runs between frames, since only the
// graphics card knows which fragments a map or a shader leaves out.
import type { Object3D, WebGLRenderTarget } from "three";
import { TRANSPARENT } from "../context";
import type { Frame } from "./pass";

/**
 * Return the eye-space z of the nearest fragment within `radius` of a pixel, or null if there is
 * none. The objects are in the `pickPass` variant, and the target is fitted to the picture.
 */
export function nearestFragmentZ(
  { context, camera }: Frame,
  objects: Object3D[],
  target: WebGLRenderTarget,
  [x, y]: number[],
  radius: number,
): number | null {
  const column = Math.floor(x);
  const row = target.height - 1 - Math.floor(y);
  const left = Math.max(column - radius, 0);
  const bottom = Math.max(row - radius, 0);
  const width = Math.min(column + radius + 1, target.width) - left;
  const height = Math.min(row + radius + 1, target.height) - bottom;
  if (width <= 0 || height <= 0) return null;

  target.scissor.set(left, bottom, width, height);
  target.scissorTest = true;
  context.render(objects, camera, target, TRANSPARENT);
  target.scissorTest = false;
  const zValues = context.readFloats(target, [left, bottom, width, height]).filter(Number.isFinite);
  return zValues.length ? Math.max(...zValues) : null;
}
