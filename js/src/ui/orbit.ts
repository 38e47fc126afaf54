import { MathUtils, type Matrix3, Vector3 } from "three";
import { assignToPose, reportPose } from "../controls/camera-pose";
import { endPreviewsOf } from "../controls/previews";
import { keyOf, type Preview } from "../controls/rules";
import { CAMERA_ORBIT, MAX_ORBIT_ELEVATION, SIDES } from "../generated/records";
import type { CameraDrag, CameraState, Pose, ViewModel } from "../protocol";
import { cameraAxes } from "../scene/camera-axes";
import { tanHalfFovy, viewportOf } from "../scene/lens";
import type { Side } from "./side-menu";

const MAX_ELEVATION = MathUtils.degToRad(MAX_ORBIT_ELEVATION);
/** A move by the wheel or the keys has ended once there has been no more of it for this long. */
const PAUSE_MS = 200;
/** Zooming stops at this many times the home distance, and at its reciprocal. */
const MAX_ZOOM = 1e5;

type PosePart = CameraDrag["moved"][number];

/**
 * The camera's pose as this view has it. The view owns it during a drag, and reports throughout.
 * The panels of a figure that have one camera share one Orbit.
 */
export class Orbit {
  /** The pose that is shown, with any sliders' previews applied. */
  pose: Pose;
  isDragging = false;
  /** The pose without the previews. */
  private basePose: Pose;
  private previews: Preview[] = [];
  /** The previews that a later move by the mouse or the keys has taken over. */
  private readonly absorbed = new WeakSet<Preview>();
  /** Whether the kernel has yet to answer such a move. It may first send the sliders' poses. */
  private isAheadOfSliders = false;
  private kernelCamera: CameraState;
  /** How many poses have been reported. Each report carries its number, as `serial`. */
  private reportCount = 0;
  /** The last report of a move whose end has yet to be reported. */
  private pendingReport?: CameraDrag;
  private endTimer = 0;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly model: ViewModel,
    private readonly viewId: string,
  ) {
    this.kernelCamera = model.get("_camera");
    this.pose = this.basePose = this.kernelCamera.pose;
  }

  /** Call a function whenever the pose changes, until a signal aborts. */
  onChange(listener: () => void, signal: AbortSignal): void {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }

  /** Take the kernel's pose, unless it is an old report of ours coming back. */
  syncFromKernel(): void {
    const previous = this.kernelCamera;
    const state = this.model.get("_camera");
    this.kernelCamera = state;
    const answersThisView = state.origin?.view === this.viewId;
    const answersLastReport = answersThisView && state.origin?.serial === this.reportCount;
    const isEcho = answersThisView && state.isFromDrag;
    const hasMoved = JSON.stringify(state.pose) !== JSON.stringify(previous.pose);
    const isCurrent = answersLastReport || (hasMoved && !isEcho && !this.isAheadOfSliders);
    const isNewCamera = state.id !== previous.id;
    if (isNewCamera || answersLastReport) this.isAheadOfSliders = false;
    const isTaken = isNewCamera || (isCurrent && !this.isDragging);
    if (!isTaken || JSON.stringify(state.pose) === JSON.stringify(this.basePose)) return;
    this.basePose = state.pose;
    this.applyPreviews(this.basePose, this.previews);
  }

  /** Show the values of the camera's sliders, which are given with the latest last. */
  setPreviews(previews: Preview[]): void {
    const previous = this.previews;
    this.previews = previews;
    const keys = previews.map(({ rule }) => keyOf(rule));
    const hasAnyEnded = previous.some(({ rule }) => !keys.includes(keyOf(rule)));
    // Each move starts from the pose that is shown, as each assignment does in Python.
    const added = previews.filter((preview) => !previous.includes(preview));
    if (hasAnyEnded) this.applyPreviews(this.basePose, previews);
    else this.applyPreviews(this.pose, added);
  }

  /** Turn the eye about the target, by changes of azimuth and elevation in radians. */
  turn(azimuthChange: number, elevationChange: number): void {
    const { eye, target, up } = this.poseVectors();
    const [right, , back] = cameraAxes(eye, target, up);
    const elevation = Math.asin(MathUtils.clamp(back.dot(up), -1, 1));
    const tilt =
      MathUtils.clamp(elevation + elevationChange, -MAX_ELEVATION, MAX_ELEVATION) - elevation;
    eye.sub(target).applyAxisAngle(right, -tilt).applyAxisAngle(up, azimuthChange).add(target);
    this.move({ eye: eye.toArray() }, "direction");
  }

  /** Multiply the distance from the eye to the target. */
  zoom(factor: number): void {
    const { eye, target } = this.poseVectors();
    const home = this.kernelCamera.home;
    const homeDistance = new Vector3(...home.eye).distanceTo(new Vector3(...home.target));
    const distance = eye.distanceTo(target);
    const isAllowed =
      factor < 1 ? distance > homeDistance / MAX_ZOOM : distance < homeDistance * MAX_ZOOM;
    if (!isAllowed) return;
    this.move({ eye: eye.sub(target).multiplyScalar(factor).add(target).toArray() }, "distance");
  }

  /** Slide the camera, so that the target moves by (dx, dy) pixels in a view of this size. */
  pan(dx: number, dy: number, width: number, height: number): void {
    const { eye, target, up } = this.poseVectors();
    const [right, upward] = cameraAxes(eye, target, up);
    const viewport = viewportOf(this.kernelCamera, width, height);
    const viewportWidth = viewport[2] * width;
    const viewportHeight = viewport[3] * height;
    const halfHeight =
      tanHalfFovy(this.kernelCamera, this.pose, viewportWidth / viewportHeight) *
      eye.distanceTo(target);
    const shift = right.multiplyScalar(-dx * this.kernelCamera.pixelAspect);
    shift.addScaledVector(upward, dy);
    shift.multiplyScalar((2 * halfHeight) / viewportHeight);
    this.move({ eye: eye.add(shift).toArray(), target: target.add(shift).toArray() }, "target");
  }

  /**
   * Look at the target from one side of the scene, from the same distance. `toUpright` leads from
   * the space of the camera's parent to one in which the scene's up is +Y.
   */
  lookFrom(side: Side, toUpright: Matrix3): void {
    const { eye, target } = this.poseVectors();
    const [azimuth, elevation] = SIDES[side];
    const { maxElevation } = CAMERA_ORBIT;
    const polarAngle = 90 - MathUtils.clamp(elevation, -maxElevation, maxElevation);
    const toParent = toUpright.clone().invert();
    const offset = new Vector3()
      .setFromSphericalCoords(1, MathUtils.degToRad(polarAngle), MathUtils.degToRad(azimuth))
      .applyMatrix3(toParent)
      .setLength(eye.distanceTo(target));
    const up = new Vector3(0, 1, 0).applyMatrix3(toParent).normalize();
    this.move({ eye: target.add(offset).toArray(), up: up.toArray() }, "all");
    this.endMove();
  }

  /** Return to the camera's home pose. */
  reset(): void {
    const camera = this.model.get("_targets")?.camera;
    this.absorbPreviews();
    if (camera) endPreviewsOf(camera);
    this.move(this.kernelCamera.home, "all");
    this.endMove();
  }

  /** End a drag, and report its pose again, in case the kernel has set another meanwhile. */
  endDrag(): void {
    if (this.isDragging) this.move({});
    this.isDragging = false;
    this.endMove();
  }

  /**
   * Report the end of a move, unless a drag is still under way.
   *
   * A busy kernel gets synced state's last value only after all that the user did next, such as
   * moving a slider. So a move's end is also sent as a message, which keeps its place in the queue.
   */
  endMove(): void {
    if (this.isDragging) return;
    clearTimeout(this.endTimer);
    if (this.pendingReport) this.model.send({ type: "orbit", ...this.pendingReport });
    this.pendingReport = undefined;
  }

  private setPose(pose: Pose): void {
    const hasChanged = JSON.stringify(pose) !== JSON.stringify(this.pose);
    this.pose = pose;
    if (!hasChanged) return;
    for (const listener of this.listeners) listener();
    const camera = this.model.get("_targets")?.camera;
    if (camera) reportPose(camera, pose);
  }

  private applyPreviews(start: Pose, previews: Preview[]): void {
    const standing = previews.filter((preview) => !this.absorbed.has(preview));
    this.setPose(standing.reduce((pose, preview) => assignToPose(pose, preview) ?? pose, start));
  }

  /** Make the pose that the sliders have given the start of a move. */
  private absorbPreviews(): void {
    for (const preview of this.previews) this.absorbed.add(preview);
    this.isAheadOfSliders ||= this.previews.length > 0;
    this.basePose = this.pose;
  }

  private poseVectors(): Record<"eye" | "target" | "up", Vector3> {
    const { eye, target, up } = this.pose;
    return {
      eye: new Vector3(...eye),
      target: new Vector3(...target),
      up: new Vector3(...up).normalize(),
    };
  }

  /** Change the pose, and report it with all the parts that have changed during this move. */
  private move(change: Partial<Pose>, ...parts: PosePart[]): void {
    this.absorbPreviews();
    this.basePose = { ...this.pose, ...change };
    this.setPose(this.basePose);
    const origin = { view: this.viewId, serial: ++this.reportCount };
    const moved = [...new Set([...(this.pendingReport?.moved ?? []), ...parts])];
    this.pendingReport = { camera: this.kernelCamera.id, pose: this.pose, moved, origin };
    this.model.set("_drag", this.pendingReport);
    this.model.save_changes();
    clearTimeout(this.endTimer);
    this.endTimer = setTimeout(() => this.endMove(), PAUSE_MS);
  }
}
