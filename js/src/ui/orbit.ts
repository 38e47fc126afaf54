// The camera's pose as this view has it. The view owns it during a drag, and reports throughout.
import { MathUtils, Vector3 } from "three";
import { STEEPEST } from "../generated/records";
import type { CameraDrag, CameraState, Pose, ViewModel } from "../protocol";
import { axes, slope } from "../scene/lens";

const MAX_TILT = MathUtils.degToRad(STEEPEST);
const PAUSE_MS = 200; // with no more turns of the wheel or keys, after which their move has ended

type Part = CameraDrag["moved"][number];

export class Orbit {
  pose: Pose;
  dragging = false;
  private known: CameraState;
  private serial = 0;
  /** The last report of a move whose end has yet to be reported. */
  private report?: CameraDrag;
  private timer = 0;

  constructor(
    private readonly model: ViewModel,
    private readonly view: string,
    private readonly onChange: () => void,
  ) {
    this.known = model.get("_camera");
    this.pose = this.known.pose;
  }

  /** Take the kernel's pose, unless it is an old report of ours coming back. */
  follow(): void {
    const [before, state] = [this.known, this.model.get("_camera")];
    this.known = state;
    const ours = state.origin?.view === this.view;
    const moved = JSON.stringify(state.pose) !== JSON.stringify(before.pose);
    const news =
      (ours && state.origin?.serial === this.serial) || (moved && !(ours && state.isFromDrag));
    if (state.id !== before.id || (news && !this.dragging)) this.pose = state.pose;
  }

  /** About the up axis, and over the target, in radians. */
  turn(around: number, over: number): void {
    const { eye, target, up } = this.vectors();
    const [right, , back] = axes(eye, target, up);
    const elevation = Math.asin(MathUtils.clamp(back.dot(up), -1, 1));
    const tilt = MathUtils.clamp(elevation + over, -MAX_TILT, MAX_TILT) - elevation;
    eye.sub(target).applyAxisAngle(right, -tilt).applyAxisAngle(up, around).add(target);
    this.move({ eye: eye.toArray() }, "direction");
  }

  zoom(factor: number): void {
    const { eye, target } = this.vectors();
    const home = this.known.home;
    const start = new Vector3(...home.eye).distanceTo(new Vector3(...home.target));
    const distance = eye.distanceTo(target);
    const allowed = factor < 1 ? distance > start * 1e-5 : distance < start * 1e5;
    if (!allowed) return;
    this.move({ eye: eye.sub(target).multiplyScalar(factor).add(target).toArray() }, "distance");
  }

  /** So that what is at the target follows the pointer by these pixels. */
  pan(dx: number, dy: number, width: number, height: number): void {
    const { eye, target, up } = this.vectors();
    const [right, upward] = axes(eye, target, up);
    const [, , w, h] = this.known.viewport;
    const half = slope(this.known, this.pose, (w * width) / (h * height)) * eye.distanceTo(target);
    const shift = right.multiplyScalar(-dx).addScaledVector(upward, dy);
    shift.multiplyScalar((2 * half) / (h * height));
    this.move({ eye: eye.add(shift).toArray(), target: target.add(shift).toArray() }, "target");
  }

  reset(): void {
    this.move(this.known.home, "all");
    this.endMove();
  }

  /** Report the pose once more, so that the drag has the last word. */
  release(): void {
    if (this.dragging) this.move({});
    this.dragging = false;
    this.endMove();
  }

  /**
   * A busy kernel gets a trait's last value only after all that the user did next, such as moving
   * a slider. So the end of a move is also sent as a message, which keeps its place in the queue.
   */
  endMove(): void {
    if (this.dragging) return;
    clearTimeout(this.timer);
    if (this.report) this.model.send({ type: "orbit", ...this.report });
    this.report = undefined;
  }

  private vectors(): Record<"eye" | "target" | "up", Vector3> {
    const { eye, target, up } = this.pose;
    return {
      eye: new Vector3(...eye),
      target: new Vector3(...target),
      up: new Vector3(...up).normalize(),
    };
  }

  private move(change: Partial<Pose>, ...parts: Part[]): void {
    this.pose = { ...this.pose, ...change };
    const origin = { view: this.view, serial: ++this.serial };
    const moved = [...new Set([...(this.report?.moved ?? []), ...parts])];
    this.report = { camera: this.known.id, pose: this.pose, moved, origin };
    this.model.set("_drag", this.report);
    this.model.save_changes();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.endMove(), PAUSE_MS);
    this.onChange();
  }
}
