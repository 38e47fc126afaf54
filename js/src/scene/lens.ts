// The view and projection matrices, as geometry/lens.py and geometry/framing.py compute them.
import { MathUtils, Matrix3, Matrix4, Vector3, Vector4 } from "three";
import { CLIP_TOLERANCE, EDGE_LIFT, MAX_EDGE_LIFT, SHADER_REACH } from "../generated/records";
import type { CameraState, Pose, Vec4 } from "../protocol";
import type { DrawList } from "./draw-list";
import type { Shape } from "./shapes";
import type { Kind } from "./styles";

export interface Lens {
  view: Matrix4;
  projection: Matrix4;
  /** Left, top, width and height in pixels. */
  viewport: Vec4;
  orthographic: boolean;
  /** From the eye to the target. */
  distance: number;
  near: number;
  far: number;
  /** The scene's clipping planes, in eye coordinates. */
  cuts: Vector4[];
  /** Given by the renderer that drew a picture through this lens. */
  probe?: Probe;
}

/**
 * The eye-space z of a shape's nearest fragment within `radius` of a pixel, or null if none shows
 * there. It is undefined if the shape has no holes, so that its geometry tells all.
 */
export type Probe = (
  shape: Shape,
  kind: Kind,
  pixel: number[],
  radius: number,
) => number | null | undefined;

/** The camera's right, up and back. Looking along `up` falls back as `look_at` does. */
export function axes(eye: Vector3, target: Vector3, up: Vector3): [Vector3, Vector3, Vector3] {
  const back = eye.clone().sub(target).normalize();
  const right = up.clone().normalize().cross(back);
  if (right.lengthSq() < 1e-20) {
    right.set(...((Math.abs(back.x) < 0.9 ? [1, 0, 0] : [0, 1, 0]) as [number, number, number]));
    right.projectOnPlane(back);
  }
  right.normalize();
  return [right, back.clone().cross(right), back];
}

/** Half the picture's height at unit distance. */
export function slope(camera: CameraState, pose: Pose, aspect: number): number {
  // A page in a window that is narrower than the view was still shows all that the view did.
  const framed = Math.max(aspect, camera.pageAspect ?? 0);
  const half = Math.tan(MathUtils.degToRad(pose.fovy) / 2);
  return (half / (camera.widen ? Math.min(framed, 1) : 1)) * (framed / aspect);
}

/** Also sets each shape's `modelView` and `depth`, in double precision. */
export function focus(
  camera: CameraState,
  pose: Pose,
  drawList: DrawList,
  size: number[],
  planes: Vec4[],
  isMovedByShader: (shape: Shape) => boolean = () => false,
): Lens {
  const parent =
    drawList.placements[camera.carrier]?.world ?? new Matrix4().fromArray(camera.parent);
  const eye = new Vector3(...pose.eye).applyMatrix4(parent);
  const target = new Vector3(...pose.target).applyMatrix4(parent);
  const up = new Vector3(...pose.up).applyMatrix3(new Matrix3().setFromMatrix4(parent));
  const view = new Matrix4()
    .makeBasis(...axes(eye, target, up))
    .setPosition(eye)
    .invert();
  drawList.face(view);
  const { shapes } = drawList;
  const distance = eye.distanceTo(target) || 1;
  const fitted = clipPlanes(camera, placeShapes(shapes, view), distance);
  const needsRoom = shapes.some((shape) => shape.placement.visible && isMovedByShader(shape));
  const [near, far] = needsRoom ? withRoomForShaders(camera, fitted, distance) : fitted;

  const [x, y, w, h] = camera.viewport;
  const [left, top, right, bottom] = [x, y, x + w, y + h].map((f, i) =>
    Math.round(f * size[i % 2]),
  );
  const viewport: Vec4 = [left, top, Math.max(right - left, 1), Math.max(bottom - top, 1)];
  const aspect = viewport[2] / viewport[3];
  const half = slope(camera, pose, aspect) * (camera.orthographic ? distance : near);
  const make = camera.orthographic ? "makeOrthographic" : "makePerspective";
  const projection = new Matrix4()[make](-half * aspect, half * aspect, half, -half, near, far);
  const lift = (EDGE_LIFT * 2) / (projection.elements[5] * viewport[3]);
  const toEye = camera.orthographic
    ? new Matrix4().makeTranslation(0, 0, Math.min(lift, MAX_EDGE_LIFT * distance))
    : new Matrix4().scale(new Vector3().setScalar(1 - Math.min(lift, MAX_EDGE_LIFT)));
  for (const shape of shapes) if (shape.isEdges) shape.modelView.premultiply(toEye);
  const planeToEye = view.clone().invert().transpose();
  const cuts = planes.map(([a, b, c, d]) =>
    new Vector4(a, b, c, d + CLIP_TOLERANCE * distance * Math.hypot(a, b, c)).applyMatrix4(
      planeToEye,
    ),
  );
  return {
    view,
    projection,
    viewport,
    distance,
    near,
    far,
    cuts,
    orthographic: camera.orthographic,
  };
}

function placeShapes(shapes: Shape[], view: Matrix4): [number, number] | null {
  let least = Infinity;
  let most = -Infinity;
  for (const shape of shapes) {
    if (!shape.placement.visible) continue;
    const { box, offset } = shape.layout ?? shape.surface;
    const m = shape.modelView.multiplyMatrices(view, shape.placement.world).elements;
    if (offset) shape.modelView.multiply(offset);
    shape.depth = -(m[2] * box[0] + m[6] * box[1] + m[10] * box[2] + m[14]);
    const reach = Math.abs(m[2] * box[3]) + Math.abs(m[6] * box[4]) + Math.abs(m[10] * box[5]);
    shape.nearest = shape.depth - reach;
    least = Math.min(least, shape.nearest);
    most = Math.max(most, shape.depth + reach);
  }
  return least <= most ? [least, most] : null;
}

function clipPlanes(camera: CameraState, depths: number[] | null, distance: number): number[] {
  const [least, most] = depths ?? [distance / 100, distance * 100];
  const slack = Math.max(most - least, distance) / 100;
  const far = camera.far ?? Math.max(most, camera.near ?? 0, distance / 100) + slack;
  if (camera.near !== null) return [camera.near, far];
  if (camera.orthographic) return [Math.min(least, far) - slack, far];
  const closest = MathUtils.clamp(distance / 100, far * 1e-6, far * 1e-3);
  return [Math.min(Math.max(least - slack, closest), far * 0.99), far];
}

/** Planes that are fitted leave room for wherever a vertex shader may move things, at any time. */
function withRoomForShaders(camera: CameraState, [near, far]: number[], distance: number) {
  const size = Math.max(far - near, distance);
  const room = size * SHADER_REACH[camera.orthographic ? "orthographic" : "perspective"];
  const nearest = camera.orthographic ? near - room : Math.min(near, distance / 100);
  return [camera.near ?? nearest, camera.far ?? far + room];
}
