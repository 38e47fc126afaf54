// Finds the page's previews that concern one view, and gives the view its state with those applied.
import type { TableEdit } from "../animation/overrides";
import type { Colorbar, Pose, Targets, ViewModel } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import type { Lens } from "../scene/lens";
import type { Orbit } from "../ui/orbit";
import { assignToPose } from "./camera-pose";
import { areValidLimits, ownLimits, previewedBars } from "./color-limits";
import {
  hasValidPlanes,
  previewedCamera,
  previewedLighting,
  previewedShaders,
} from "./previewed-state";
import { addView, type PreviewListener, reportValue, standingPreviews } from "./previews";
import { keyOf, type Preview, type Rule } from "./rules";
import { tableEdits, zeroesVector } from "./table-edits";

/** For each key of the state that previews change, the function that applies them. */
const APPLIERS = {
  _camera: previewedCamera,
  _lighting: previewedLighting,
  _shaders: previewedShaders,
} as Record<string, (kernel: unknown, targets: Targets, previews: Preview[]) => unknown>;

/** The previews of one view. */
export class ViewPreviews implements PreviewListener {
  /** The view's model, with the previews applied to its JSON. */
  readonly model: ViewModel;
  /** The previews whose targets the view has, with the latest last. */
  private previews: Preview[] = [];
  /** Each result is kept while it holds, since a view takes a new object for a change. */
  private results = new Map<string, { kernel: unknown; result: unknown }>();

  constructor(
    private readonly kernelModel: ViewModel,
    private readonly orbit: Orbit,
    private readonly drawList: DrawList,
    /** Returns whether the kernel has gone, so that no answer would ever end a preview. */
    private readonly isKernelLost: () => boolean,
    private readonly onChange: () => void,
    signal: AbortSignal,
  ) {
    this.model = Object.create(kernelModel, { get: { value: (key: string) => this.get(key) } });
    addView(this, signal);
    this.update();
  }

  /** Whether the picture shows anything that the kernel may not have. */
  get isActive(): boolean {
    return this.previews.length > 0;
  }

  get tableEdits(): TableEdit[] {
    return this.isActive ? tableEdits(this.kernelModel, this.previews) : [];
  }

  /** Find the view's previews again, and return whether they differ from before. */
  update(): boolean {
    const standing = this.isKernelLost() ? [] : standingPreviews();
    const previews = standing.filter(({ rule }) => this.hasTarget(rule));
    const isSame =
      previews.length === this.previews.length &&
      previews.every((preview, i) => preview === this.previews[i]);
    if (isSame) return false;
    this.previews = previews;
    this.results = new Map();
    this.orbit.setPreviews(previews.filter(({ rule }) => rule.kind === "pose"));
    return true;
  }

  onPreview(): void {
    if (this.update()) this.onChange();
  }

  onReset(target: string): void {
    if (target === this.kernelModel.get("_targets")?.camera) this.orbit.reset();
  }

  refuses(candidate: Preview): boolean {
    const { kernelModel: model } = this;
    const { rule } = candidate;
    const targets = model.get("_targets");
    if (!targets || !this.hasTarget(rule)) return false;
    const others = this.previews.filter((preview) => keyOf(preview.rule) !== keyOf(rule));
    const previews = [...others, candidate];
    switch (rule.kind) {
      case "pose":
        return !assignToPose(this.orbit.pose, candidate);
      case "lens":
        return !hasValidPlanes(previewedCamera(model.get("_camera"), targets, previews));
      case "limits":
        return this.scalesOf(rule.target).some(
          (scale) => !areValidLimits(scale, ownLimits(scale, rule.target, previews)),
        );
      case "row":
        return zeroesVector(
          rule,
          candidate,
          this.drawList[rule.table],
          targets[rule.table][rule.target],
        );
      default:
        return false;
    }
  }

  /** Return a pose that an animation gives the camera, with any previewed field of view. */
  withFieldOfView(pose: Pose | undefined): Pose | undefined {
    const preview = this.previews.find(({ rule }) => rule.kind === "pose" && rule.field === "fovy");
    return pose && preview ? assignToPose(pose, preview) : pose;
  }

  /** Return the view's colour bars, with the numbers of any limits that are previewed. */
  get colorbars(): Colorbar[] {
    return ViewPreviews.colorbarsOf(this.kernelModel.get("_colorbars"), [this]);
  }

  /** Tell controls the values that follow from others: fitted planes, and mirrored limits. */
  reportValues({ near, far, orthographic }: Lens): void {
    const target = this.kernelModel.get("_targets")?.camera;
    const projection = orthographic ? "orthographic" : "perspective";
    for (const [field, value] of Object.entries({ near, far, projection })) {
      if (target) reportValue({ target, field, index: null }, value);
    }
    for (const { rule } of this.previews.filter(({ rule }) => rule.kind === "limits")) {
      for (const scale of this.scalesOf(rule.target)) {
        const limits = ownLimits(scale, rule.target, this.previews);
        for (const [index, limit] of limits.entries()) reportValue({ ...rule, index }, limit);
      }
    }
  }

  /** Return colour bars with the numbers of the limits that are previewed in some views. */
  static colorbarsOf(bars: Colorbar[], views: ViewPreviews[]): Colorbar[] {
    const previews = views.flatMap((view) => view.previews);
    if (!previews.some(({ rule }) => rule.kind === "limits")) return bars;
    const states = views.flatMap((view) => view.kernelModel.get("_scales") ?? []);
    return previewedBars(bars, states, previews);
  }

  private get(key: string): unknown {
    const kernel = this.kernelModel.get(key);
    const targets = this.isActive && key in APPLIERS && this.kernelModel.get("_targets");
    if (!targets) return kernel;
    if (this.results.get(key)?.kernel !== kernel) {
      this.results.set(key, { kernel, result: APPLIERS[key](kernel, targets, this.previews) });
    }
    return this.results.get(key)?.result;
  }

  private scalesOf(target: string) {
    const scales = this.kernelModel.get("_scales")?.scales ?? [];
    return scales.filter(({ limits }) => target in limits);
  }

  private hasTarget(rule: Rule): boolean {
    const targets = this.kernelModel.get("_targets");
    if (!targets) return false;
    switch (rule.kind) {
      case "row":
        return rule.target in targets[rule.table];
      case "switch":
        return rule.target in targets.lights;
      case "transform":
        return rule.target in targets.nodes;
      case "uniform":
        return rule.target in targets.shaders;
      case "limits":
        return this.scalesOf(rule.target).length > 0;
      case "plane":
      case "scene":
        return rule.target === targets.scene;
      default:
        return rule.target === targets.camera;
    }
  }
}
