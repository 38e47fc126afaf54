// Where users' vertex shaders put shapes, measured on the graphics card with bounds.glsl.
// render/passes/shader_bounds.py measures the same boxes.
import { Box3, type Matrix4, type Mesh, Points, Vector3, WebGLRenderTarget } from "three";
import type { Shape } from "../../scene/shapes";
import type { Call } from "../draw-calls";
import type { Frame } from "./pass";

const MAX_WIDTH = 1024;
/** The lower corner of a box is measured along -X, -Y and -Z, and then the upper. */
const SIDES = [-1, 1].flatMap((sign) => [0, 1, 2].map((axis) => ({ sign, axis })));

export class ShaderBounds {
  private readonly target = new WebGLRenderTarget();

  /** The world box of each shape of these calls that has any vertex off the far plane. */
  measure(frame: Frame, calls: Call[], toWorld: Matrix4): Map<Shape, Box3> {
    const { context, camera, materials, firstSlots } = frame;
    const slots = calls.flatMap((call) =>
      call.shapes.map((shape, i) => ({ shape, slot: (firstSlots.get(call) ?? 0) + i })),
    );
    if (!slots.length) return new Map();
    const count = slots.reduce((most, { slot }) => Math.max(most, slot + 1), 0);
    const width = Math.min(count, MAX_WIDTH);
    const height = Math.ceil(count / width);
    materials.share({
      vw_inverseProjection: camera.projectionMatrix.clone().invert(),
      vw_boundsGrid: [width, height, frame.distance],
      vw_direction: new Vector3(),
    });
    const variant = { measuring: true, casting: false, shadows: false };
    const points = (frame.objects(calls, variant) as Mesh[]).map((mesh) => {
      const object = new Points(mesh.geometry, mesh.material);
      object.frustumCulled = false;
      object.onBeforeRender = mesh.onBeforeRender;
      return object;
    });

    // The six sides are a column of tiles, so that they are read back together.
    this.target.setSize(width, SIDES.length * height);
    SIDES.forEach(({ sign, axis }, side) => {
      const direction = new Vector3().setComponent(axis, sign);
      materials.share({ vw_direction: direction.transformDirection(camera.matrixWorldInverse) });
      this.target.viewport.set(0, side * height, width, height);
      context.render(points, camera, this.target, side ? undefined : [0, 0, 0, 0]);
    });
    const bytes = new Uint8Array(4 * width * this.target.height);
    context.renderer.readRenderTargetPixels(this.target, 0, 0, width, this.target.height, bytes);
    const extents = new Float32Array(bytes.map((byte) => ~byte).buffer);

    const boxes = new Map<Shape, Box3>();
    for (const { shape, slot } of slots) {
      const corners = SIDES.map(({ sign }, side) => sign * extents[side * width * height + slot]);
      if (!corners.every(Number.isFinite)) continue;
      const origin = new Vector3().setFromMatrixPosition(shape.modelView).applyMatrix4(toWorld);
      const [low, high] = [0, 3].map((start) => new Vector3().fromArray(corners, start));
      boxes.set(shape, new Box3(low, high).translate(origin));
    }
    return boxes;
  }

  dispose(): void {
    this.target.dispose();
  }
}
