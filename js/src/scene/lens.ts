// The view and projection matrices, as geometry/lens.py and geometry/framing.py compute them.
import { MathUtils, Matrix3, Matrix4, Vector2, Vector3, Vector4 } from "three";
import {
  CLIP_TOLERANCE,
  COLORBAR_LAYOUT,
  EDGE_LIFT,
  MAX_EDGE_LIFT,
  SHADER_REACH,
} from "../generated/records";
import type { CameraState, Lighting, Pose, Vec4 } from "../protocol";
import { cameraAxes } from "./camera-axes";
import type { DrawItem } from "./draw-items";
import type { DrawList } from "./draw-list";
import type { Primitive } from "./mesh-data";

/** A camera as it applies to one frame. */
export interface Lens {
  view: Matrix4;
  projection: Matrix4;
  /** The x and y of the picture's centre, and half its width and height, at unit distance. */
  imagePlane: Vec4;
  /** The left, top, width and height, in the canvas's pixels. */
  viewport: Vec4;
  orthographic: boolean;
  /** The distance from the eye to the target. */
  distance: number;
  near: number;
  far: number;
  /** The scene's clip planes, in eye space. */
  clipPlanes: Vector4[];
  /** The matrix that has moved edges towards the eye, so that their faces do not hide them. */
  edgeLift: Matrix4;
  /** The renderer sets this once it has drawn a picture through the lens. */
  probeDepth?: DepthProbe;
}

/**
 * Return the eye-space z of an item's nearest fragment within `radius` of a pixel, or null if none
 * shows there. Return undefined if no alpha test cuts the item, so that a ray test is enough.
 */
export type DepthProbe = (
  item: DrawItem,
  primitive: Primitive,
  pixel: number[],
  radius: number,
) => number | null | undefined;

type DepthRange = [near: number, far: number];

/** Return the world matrix of a camera's parent. */
export function cameraParent({ carrier, parent }: CameraState, drawList: DrawList): Matrix4 {
  // `carrier` is the placement of the camera's parent, if an animation may move it.
  return drawList.placements[carrier]?.world ?? new Matrix4().fromArray(parent);
}

/** Return half the picture's height at unit distance from the eye. */
export function tanHalfFovy(camera: CameraState, pose: Pose, aspect: number): number {
  // The field of view widens in a narrow page, or beside colour bars, to show all that was framed.
  const framedAspect = Math.max(aspect, camera.room?.aspect ?? camera.pageAspect ?? 0);
  const tangent = Math.tan(MathUtils.degToRad(pose.fovy) / 2);
  const widened = camera.widen ? tangent / Math.min(framedAspect, 1) : tangent;
  return widened * (framedAspect / aspect);
}

/** Return a lens's `imagePlane`, for a viewport whose width over its height is `aspect`. */
function imagePlaneOf(camera: CameraState, pose: Pose, aspect: number): Vec4 {
  const halfHeight = tanHalfFovy(camera, pose, aspect);
  const xScale = halfHeight * camera.pixelAspect;
  const [x, y] = camera.shift;
  return [2 * x * xScale, 2 * y * halfHeight, aspect * xScale, halfHeight];
}

/** Return how much of a picture's width goes to colour bars of a full width, in CSS pixels. */
export function fittedWidth(barsWidth: number, width: number, height: number): number {
  if (Math.min(width, height) < COLORBAR_LAYOUT.smallest) return 0;
  return Math.min(barsWidth, Math.floor((width * COLORBAR_LAYOUT.percent) / 100));
}

/** Return a camera's viewport as fractions of a picture whose size is given in CSS pixels. */
export function viewportOf(camera: CameraState, width: number, height: number): Vec4 {
  if (!camera.room) return camera.viewport;
  return [0, 0, 1 - fittedWidth(camera.room.width, width, height) / Math.max(width, 1), 1];
}

/** Return a projection matrix whose near plane is centred on the axis, with these half sizes. */
export function symmetricProjection(
  orthographic: boolean,
  halfWidth: number,
  halfHeight: number,
  near: number,
  far: number,
): Matrix4 {
  const bounds = [-halfWidth, halfWidth, halfHeight, -halfHeight, near, far] as const;
  if (orthographic) return new Matrix4().makeOrthographic(...bounds);
  return new Matrix4().makePerspective(...bounds);
}

/**
 * Return the lens for a frame of `size` pixels. This also turns the billboards, makes the cuts of
 * the `lighting`'s clipping planes, and sets each item's `modelView` and depths in double precision.
 */
export function computeLens(
  camera: CameraState,
  pose: Pose,
  drawList: DrawList,
  size: number[],
  lighting: Lighting | undefined,
  isMovedByShader: (item: DrawItem) => boolean = () => false,
  pixelRatio = globalThis.devicePixelRatio ?? 1,
): Lens {
  const { orthographic } = camera;
  const parent = cameraParent(camera, drawList);
  const eye = new Vector3(...pose.eye).applyMatrix4(parent);
  const target = new Vector3(...pose.target).applyMatrix4(parent);
  const up = new Vector3(...pose.up).applyMatrix3(new Matrix3().setFromMatrix4(parent));
  const axes = cameraAxes(eye, target, up);
  const view = new Matrix4().makeBasis(...axes);
  view.setPosition(eye).invert();
  const distance = eye.distanceTo(target) || 1;

  drawList.turnBillboards(view);
  if (lighting) drawList.updateCuts(lighting, isMovedByShader);
  const { items } = drawList;
  const depths = drawList.splats
    .filter(({ placement }) => placement.visible)
    .flatMap((splats) => splats.moveToEyeSpace(view))
    .concat(moveItemsToEyeSpace(items, view) ?? []);
  const depthRange: DepthRange = [Math.min(...depths), Math.max(...depths)];
  const fitted = fitNearAndFar(camera, depths.length ? depthRange : null, distance);
  const needsRoom = items.some((item) => item.placement.visible && isMovedByShader(item));
  const [near, far] = needsRoom ? withRoomForShaders(camera, fitted, distance) : fitted;

  const [cssWidth, cssHeight] = size.map((side) => Math.round(side / pixelRatio));
  const viewport = viewportInPixels(viewportOf(camera, cssWidth, cssHeight), size);
  const aspect = viewport[2] / viewport[3];
  const imagePlane = imagePlaneOf(camera, pose, aspect);
  const [x, y, halfWidth, halfHeight] = imagePlane.map(
    (side) => side * (orthographic ? distance : near),
  );
  const sides = [x - halfWidth, x + halfWidth, y + halfHeight, y - halfHeight] as const;
  const projection = orthographic
    ? new Matrix4().makeOrthographic(...sides, near, far)
    : new Matrix4().makePerspective(...sides, near, far);

  const planeToEye = view.clone().invert().transpose();
  const clipPlanes = (lighting?.clipPlanes ?? []).map(([a, b, c, d]) => {
    const tolerance = CLIP_TOLERANCE * distance * Math.hypot(a, b, c);
    return new Vector4(a, b, c, d + tolerance).applyMatrix4(planeToEye);
  });
  const edgeLift = edgeLiftFor(projection, viewport, orthographic, distance);
  for (const item of items) {
    if (item.isEdges) item.modelView.premultiply(edgeLift);
  }
  return {
    view,
    projection,
    imagePlane,
    viewport,
    distance,
    near,
    far,
    clipPlanes,
    orthographic,
    edgeLift,
  };
}

/** Return where an eye-space point is in the canvas, in its own pixels from the top left. */
export function toCanvas({ projection, viewport }: Lens, point: Vector3): Vector2 {
  const [left, top, width, height] = viewport;
  const { x, y } = point.clone().applyMatrix4(projection);
  return new Vector2(left + ((1 + x) * width) / 2, top + ((1 - y) * height) / 2);
}

/** Return the ends in the canvas of the part of an eye-space line that is past the near plane. */
export function lineToCanvas(lens: Lens, start: Vector3, end: Vector3): Vector2[] {
  const isSeen = (point: Vector3) => lens.orthographic || point.z <= -lens.near;
  if (!isSeen(start) && !isSeen(end)) return [];
  const onNearPlane = () => start.clone().lerp(end, (start.z + lens.near) / (start.z - end.z));
  return [start, end].map((point) => toCanvas(lens, isSeen(point) ? point : onNearPlane()));
}

/** Convert a viewport from fractions of the picture to whole pixels, at least one each way. */
function viewportInPixels([x, y, width, height]: Vec4, size: number[]): Vec4 {
  const left = Math.round(x * size[0]);
  const top = Math.round(y * size[1]);
  const right = Math.round((x + width) * size[0]);
  const bottom = Math.round((y + height) * size[1]);
  return [left, top, Math.max(right - left, 1), Math.max(bottom - top, 1)];
}

/** Return the matrix that moves edges a few pixels' worth towards the eye. */
function edgeLiftFor(projection: Matrix4, viewport: Vec4, orthographic: boolean, distance: number) {
  // This is EDGE_LIFT pixels as a length in eye space, which in perspective is at unit distance.
  const lift = (EDGE_LIFT * 2) / (projection.elements[5] * viewport[3]);
  return orthographic
    ? new Matrix4().makeTranslation(0, 0, Math.min(lift, MAX_EDGE_LIFT * distance))
    : new Matrix4().scale(new Vector3().setScalar(1 - Math.min(lift, MAX_EDGE_LIFT)));
}

/** Set each visible item's `modelView` and depths. Return the depths that they span, if any. */
function moveItemsToEyeSpace(items: DrawItem[], view: Matrix4): DepthRange | null {
  let minDepth = Infinity;
  let maxDepth = -Infinity;
  for (const item of items) {
    if (!item.placement.visible) continue;
    const { box, originMatrix } = item.instances ?? item.meshData;
    item.modelView.multiplyMatrices(view, item.placement.world);
    if (originMatrix) item.modelView.multiply(originMatrix);
    // Elements 2, 6, 10 and 14 are the row that gives z.
    const m = item.modelView.elements;
    const halfDepth =
      sphereMargin(item) +
      Math.abs(m[2] * box[3]) +
      Math.abs(m[6] * box[4]) +
      Math.abs(m[10] * box[5]);
    item.centerDepth = -(m[2] * box[0] + m[6] * box[1] + m[10] * box[2] + m[14]);
    item.nearestDepth = item.centerDepth - halfDepth;
    minDepth = Math.min(minDepth, item.nearestDepth);
    maxDepth = Math.max(maxDepth, item.centerDepth + halfDepth);
  }
  return minDepth <= maxDepth ? [minDepth, maxDepth] : null;
}

/** Return the depth that spheres add to each side of an item's box, which Python pads likewise. */
function sphereMargin({ shape, modelView }: DrawItem): number {
  if (!shape.pointRadius) return 0;
  const scales = new Vector3().setFromMatrixScale(modelView).toArray().filter(Boolean);
  const m = modelView.elements;
  const depthPerPadding = Math.abs(m[2]) + Math.abs(m[6]) + Math.abs(m[10]);
  return shape.pointRadius * Math.max(depthPerPadding / Math.min(...scales), 1);
}

/** Return the camera's near and far distances, fitting to the scene any that it leaves unset. */
function fitNearAndFar(
  camera: CameraState,
  sceneDepths: DepthRange | null,
  distance: number,
): DepthRange {
  // A hundredth of the distance to the target serves as a small length at the scene's scale.
  const [minDepth, maxDepth] = sceneDepths ?? [distance / 100, distance * 100];
  const margin = Math.max(maxDepth - minDepth, distance) / 100;
  const far = camera.far ?? Math.max(maxDepth, camera.near ?? 0, distance / 100) + margin;
  if (camera.near !== null) return [camera.near, far];
  if (camera.orthographic) return [Math.min(minDepth, far) - margin, far];
  // In perspective, a near plane that is too close to the eye wastes the depth buffer's precision.
  const minNear = MathUtils.clamp(distance / 100, far * 1e-6, far * 1e-3);
  return [Math.min(Math.max(minDepth - margin, minNear), far * 0.99), far];
}

/** Widen fitted planes, to leave room for wherever a vertex shader may move things at any time. */
function withRoomForShaders(
  camera: CameraState,
  [near, far]: DepthRange,
  distance: number,
): DepthRange {
  const reach = camera.orthographic ? SHADER_REACH.orthographic : SHADER_REACH.perspective;
  const room = Math.max(far - near, distance) * reach;
  const widenedNear = camera.orthographic ? near - room : Math.min(near, distance / 100);
  return [camera.near ?? widenedNear, camera.far ?? far + room];
}
