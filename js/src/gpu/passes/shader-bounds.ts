// Measures where users' vertex shaders put items, on the graphics card, with bounds.glsl.
// render/passes/shader_bounds.py measures the same boxes.
import { Box3, type Mesh, Points, Vector3, WebGLRenderTarget } from "three";
import type { DrawItem } from "../../scene/draw-items";
import { TRANSPARENT } from "../context";
import type { DrawCall } from "../draw-calls";
import type { Frame } from "./pass";

/** A tile has a pixel for each slot, which is an item's index in the frame. Rows are this long. */
const MAX_TILE_WIDTH = 1024;
/** The lower corner of a box is measured along -X, -Y and -Z, and then the upper. */
const BOX_SIDES = [-1, 1].flatMap((sign) => [0, 1, 2].map((axis) => ({ sign, axis })));

/**
 * Measures the boxes of items whose vertices a shader moves, so that shadow maps can cover them.
 */
export class ShaderBounds {
  private readonly target = new WebGLRenderTarget();

  /** Return the world box of each item of these calls that has any vertex off the far plane. */
  measure(frame: Frame, calls: DrawCall[]): Map<DrawItem, Box3> {
    const boxes = new Map<DrawItem, Box3>();
    const slots = calls.flatMap((call) =>
      call.items.map((item, i) => ({ item, slot: (frame.firstSlots.get(call) ?? 0) + i })),
    );
    if (!slots.length) return boxes;
    const slotCount = slots.reduce((count, { slot }) => Math.max(count, slot + 1), 0);
    const width = Math.min(slotCount, MAX_TILE_WIDTH);
    const height = Math.ceil(slotCount / width);
    const extents = this.renderExtents(frame, calls, width, height);

    for (const { item, slot } of slots) {
      const bounds = BOX_SIDES.map(
        ({ sign }, side) => sign * extents[side * width * height + slot],
      );
      if (!bounds.every(Number.isFinite)) continue;
      const origin = new Vector3().setFromMatrixPosition(item.modelView);
      const box = new Box3(new Vector3().fromArray(bounds), new Vector3().fromArray(bounds, 3));
      boxes.set(item.source?.item ?? item, box.translate(origin.applyMatrix4(frame.eyeToWorld)));
    }
    return boxes;
  }

  dispose(): void {
    this.target.dispose();
  }

  /**
   * Return how far each slot's item reaches from its origin, as a tile for each of the BOX_SIDES.
   */
  private renderExtents(frame: Frame, calls: DrawCall[], width: number, height: number) {
    const { context, camera, materials } = frame;
    materials.setSharedUniforms({
      vw_inverseProjection: camera.projectionMatrix.clone().invert(),
      vw_boundsGrid: [width, height, frame.distance],
      vw_direction: new Vector3(),
    });
    const variant = { boundsPass: true, shadowPass: false, shadows: false };
    const points = (frame.buildObjects(calls, variant) as Mesh[]).map(verticesAsPoints);

    // The tiles are a column in one target, so that they are read back together.
    this.target.setSize(width, BOX_SIDES.length * height);
    BOX_SIDES.forEach(({ sign, axis }, side) => {
      const direction = new Vector3().setComponent(axis, sign);
      direction.transformDirection(camera.matrixWorldInverse);
      materials.setSharedUniforms({ vw_direction: direction });
      this.target.viewport.set(0, side * height, width, height);
      context.render(points, camera, this.target, side === 0 ? TRANSPARENT : undefined);
    });
    return context.readFloats(this.target, [0, 0, width, this.target.height]);
  }
}

function verticesAsPoints(mesh: Mesh): Points {
  const points = new Points(mesh.geometry, mesh.material);
  points.frustumCulled = false;
  points.onBeforeRender = mesh.onBeforeRender;
  return points;
}
