// Where a shape really shows near one pixel. Picking asks this, since only the graphics card knows
// which fragments a map or a shader leaves out.
import type { Object3D, WebGLRenderTarget } from "three";
import type { Frame } from "./passes/pass";

/**
 * The eye-space z of the nearest fragment within `radius` of a pixel, or null if there is none.
 * The objects are in the "probing" variant, and the target has the picture's size and viewport.
 */
export function nearestFragment(
  { context, camera }: Frame,
  objects: Object3D[],
  target: WebGLRenderTarget,
  [x, y]: number[],
  radius: number,
): number | null {
  const [column, row] = [Math.floor(x), target.height - 1 - Math.floor(y)];
  const [left, bottom] = [Math.max(column - radius, 0), Math.max(row - radius, 0)];
  const width = Math.min(column + radius + 1, target.width) - left;
  const height = Math.min(row + radius + 1, target.height) - bottom;
  if (width <= 0 || height <= 0) return null;
  target.scissor.set(left, bottom, width, height);
  target.scissorTest = true;
  context.render(objects, camera, target, [0, 0, 0, 0]);
  target.scissorTest = false;
  const bytes = new Uint8Array(4 * width * height);
  context.renderer.readRenderTargetPixels(target, left, bottom, width, height, bytes);
  const depths = new Float32Array(bytes.map((byte) => ~byte).buffer).filter(Number.isFinite);
  return depths.length ? Math.max(...depths) : null;
}
