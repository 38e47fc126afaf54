// Fits the camera that draws a light's shadow maps, as drawlist/shadow_camera.py does.
import { Box3, MathUtils, Matrix3, Matrix4, Sphere, Vector3, Vector4 } from "three";
import { type LightRow, SHADOWS } from "../generated/records";
import { cameraAxes } from "./camera-axes";
import type { DrawItem } from "./draw-items";
import { symmetricProjection } from "./lens";

/**
 * The projections that a shadow camera may have, in the order in which shadows.glsl numbers them.
 */
export const SHADOW_KINDS = ["orthographic", "perspective", "cube"] as const;
/** A mesh is flat if its thinnest side is no more than this fraction of its longest. */
const MAX_FLAT_THICKNESS = 1e-6;
// These two keep a shadow camera's projection from having no width.
const MIN_RADIUS = 1e-20;
const MIN_CONE_DEGREES = 0.01;

/** The camera through which a light sees the scene. */
export interface ShadowCamera {
  /** The matrix from the world to the light's own space. */
  view: Matrix4;
  kind: (typeof SHADOW_KINDS)[number];
  /** Half a map's width. In perspective, this is measured at unit distance. */
  halfWidth: number;
  near: number;
  far: number;
}

/** The world-space spheres to which shadow cameras are fitted. */
export interface ShadowBounds {
  /** The sphere around every solid (an item with triangles), which sets the range of depths. */
  scene: Sphere;
  /** The sphere that the maps cover. It leaves out the largest solid if that is flat or convex. */
  casters: Sphere;
}

interface MeasuredItem {
  worldBox: Box3;
  radius: number;
  /** Whether it is flat or convex, so that it casts no shadow on itself. */
  canBeFloor: boolean;
}

/**
 * Return the bounds of the visible solids, or undefined if there are none.
 * `shaderBoxes` has the world box of each item that a vertex shader moves.
 */
export function shadowBounds(
  items: DrawItem[],
  shaderBoxes: Map<DrawItem, Box3>,
): ShadowBounds | undefined {
  const solids = items.filter(isVisibleSolid).map((item) => {
    const shaderBox = shaderBoxes.get(item);
    return shaderBox ? measureBox(shaderBox) : measureItem(item);
  });
  if (!solids.length) return undefined;
  const largest = solids.reduce((a, b) => (b.radius > a.radius ? b : a));
  const hasFloor = largest.canBeFloor && solids.length > 1;
  const casters = hasFloor ? solids.filter((solid) => solid !== largest) : solids;
  return { scene: sphereAround(solids), casters: sphereAround(casters) };
}

/** Return the shadow camera for a light, given the light's world matrix. */
export function fitShadowCamera(
  light: LightRow,
  world: Matrix4,
  { scene, casters }: ShadowBounds,
): ShadowCamera {
  const { x, y, z, w } = new Vector4().fromArray(light.position).applyMatrix4(world);
  const isDirectional = w === 0;
  if (isDirectional) {
    const view = lookAlong(casters.center, new Vector3(x, y, z).negate());
    const depth = -scene.center.clone().applyMatrix4(view).z;
    const near = depth - scene.radius;
    const far = depth + scene.radius;
    return { view, kind: "orthographic", halfWidth: casters.radius, near, far };
  }

  const eye = new Vector3(x, y, z).divideScalar(w);
  const sceneDistance = eye.distanceTo(scene.center);
  const far = sceneDistance + scene.radius;
  const near = Math.max(sceneDistance - scene.radius, far / SHADOWS.depthRatio);

  // The map covers the cone around the casters, or the spotlight's cone if that is narrower.
  const casterDistance = eye.distanceTo(casters.center);
  const isOutside = casterDistance > casters.radius;
  let halfAngle = isOutside ? MathUtils.radToDeg(Math.asin(casters.radius / casterDistance)) : 180;
  const direction = casters.center.clone().sub(eye);
  if (light.spotCutoff < halfAngle) {
    halfAngle = Math.max(light.spotCutoff, MIN_CONE_DEGREES);
    direction.fromArray(light.spotDirection).applyMatrix3(new Matrix3().setFromMatrix4(world));
  }
  if (halfAngle > SHADOWS.widest) {
    // The cone is too wide for one map, so six maps form a cube around the light.
    const view = new Matrix4().makeTranslation(eye.negate());
    return { view, kind: "cube", halfWidth: SHADOWS.margin, near, far };
  }
  const halfWidth = Math.tan(MathUtils.degToRad(halfAngle)) * SHADOWS.margin;
  return { view: lookAlong(eye, direction), kind: "perspective", halfWidth, near, far };
}

/** Return the matrix from the light's space to clip space, for its one map or a cube's six. */
export function shadowProjections({ kind, halfWidth, near, far }: ShadowCamera): Matrix4[] {
  const orthographic = kind === "orthographic";
  const halfSize = orthographic ? halfWidth : halfWidth * near;
  const projection = symmetricProjection(orthographic, halfSize, halfSize, near, far);
  if (kind !== "cube") return [projection];
  const unitVector = (axis: number) => new Vector3().setComponent(axis % 3, 1);
  return [0, 1, 2].flatMap((axis) =>
    [1, -1].map((sign) => {
      const back = unitVector(axis).multiplyScalar(-sign);
      const faceBasis = new Matrix4().makeBasis(unitVector(axis + 1), unitVector(axis + 2), back);
      return projection.clone().multiply(faceBasis.transpose());
    }),
  );
}

function isVisibleSolid({ placement, meshData, culledSide, cut }: DrawItem): boolean {
  if (cut) return false; // It lies inside its shape.
  return placement.visible && meshData.indices.triangles.length > 0 && culledSide !== "front";
}

function measureBox(worldBox: Box3): MeasuredItem {
  const sides = worldBox.getSize(new Vector3());
  const isFlat = Math.min(...sides) <= SHADOWS.flat * Math.max(...sides);
  return { worldBox, radius: sides.length() / 2, canBeFloor: isFlat };
}

function measureItem({ instances, meshData, placement, shape }: DrawItem): MeasuredItem {
  const { box, originMatrix } = instances ?? meshData;
  const toWorld = originMatrix ? placement.world.clone().multiply(originMatrix) : placement.world;
  const center = new Vector3().fromArray(box);
  const halfSize = new Vector3().fromArray(box, 3);
  const localBox = new Box3(center.clone().sub(halfSize), center.add(halfSize));
  const halfSides = [0, 1, 2].map(
    (axis) => new Vector3().setFromMatrixColumn(toWorld, axis).length() * box[3 + axis],
  );
  const isFlat = Math.min(...halfSides) <= MAX_FLAT_THICKNESS * Math.max(...halfSides);
  return {
    worldBox: localBox.applyMatrix4(toWorld),
    radius: Math.hypot(...halfSides),
    canBeFloor: isFlat || (shape.convex && !instances),
  };
}

function sphereAround(solids: MeasuredItem[]): Sphere {
  const box = new Box3();
  for (const { worldBox } of solids) box.union(worldBox);
  const radius = (box.min.distanceTo(box.max) / 2) * SHADOWS.margin;
  return new Sphere(box.getCenter(new Vector3()), Math.max(radius, MIN_RADIUS));
}

/** Return the view matrix of an eye that looks in a direction. */
function lookAlong(eye: Vector3, direction: Vector3): Matrix4 {
  const axes = cameraAxes(new Vector3(), direction, new Vector3().fromArray(SHADOWS.up));
  const eyeToWorld = new Matrix4().makeBasis(...axes);
  return eyeToWorld.setPosition(eye).invert();
}
