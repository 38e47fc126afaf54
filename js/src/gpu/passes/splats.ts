// The splat pass sorts Gaussian splats and prepares their mesh. The blend pass then draws that
// between its layers.
import { Vector4 } from "three";
import { AFFINE_FLOATS, writeAffine } from "../../scene/affine";
import { COSTS } from "../../scene/levels-of-detail";
import { LEVEL_RATIO } from "../../scene/simplify";
import type { PlacedSplats } from "../../scene/splats";
import { FloatTexture } from "../float-texture";
import { tooManyMessage } from "../limits";
import { clipPlaneUniforms, fogDensity } from "../scene-uniforms";
import { MAX_OBJECT_COST, type Steps } from "../slices";
import { SplatMeshes } from "../splat-meshes";
import { SplatTextures } from "../splat-textures";
import type { Frame, Pass } from "./pass";

/** splats.glsl describes the five texels that each cloud has. */
const CLOUD_FLOATS = 20;

/** Sets a frame's `splats`, if it has any whose order is known. */
export class SplatPass implements Pass {
  private readonly full: SplatSource;
  /** Coarse frames draw a sample. The full splats stay on the card meanwhile. */
  private readonly coarse: SplatSource;
  private lastUsed: SplatSource;

  /** `onSorted` is called when a frame that had to wait can be drawn again. */
  constructor(onSorted: () => void) {
    const onAnySorted = () => {
      if (this.isWaiting) onSorted();
    };
    this.full = new SplatSource(onAnySorted);
    this.coarse = new SplatSource(onAnySorted);
    this.lastUsed = this.full;
  }

  /** Whether the last frame's splats were old or out of order, and will be drawn again. */
  get isWaiting(): boolean {
    return this.lastUsed.isWaiting;
  }

  /** Why the last frame has no splats, if the graphics card cannot hold them. */
  get problem(): string | undefined {
    return this.lastUsed.problem;
  }

  *draw(frame: Frame): Steps {
    const visible = frame.drawList.splats.filter(({ placement }) => placement.visible);
    const stride = LEVEL_RATIO ** frame.level;
    const clouds = frame.level ? visible.map((cloud) => cloud.sample(stride)) : visible;
    this.lastUsed = frame.level ? this.coarse : this.full;
    yield* this.lastUsed.draw(frame, clouds);
  }

  dispose(): void {
    this.full.dispose();
    this.coarse.dispose();
  }
}

/** Keeps some splats on the graphics card, and in order. */
class SplatSource {
  isWaiting = false;
  problem?: string;
  private meshes?: SplatMeshes;
  private readonly cloudTexture = new FloatTexture();
  /** The latest arrays whose order is known. They stay while newer ones are sorted. */
  private shown?: SplatTextures;
  private unsorted?: SplatTextures;

  constructor(private readonly onSorted: () => void) {}

  *draw(frame: Frame, clouds: PlacedSplats[]): Steps {
    for (const cloud of clouds) cloud.moveToEyeSpace(frame.lens.view);
    if (frame.isSliced) {
      // Such a frame takes too long to be drawn twice, so it waits for the order.
      this.isWaiting = false;
      while (!this.follow(clouds) || this.shown?.sort() === false) yield;
      if (this.shown?.fitsOnCard) frame.context.renderer.initTexture(this.shown.attributes);
      if (this.shown) yield;
    }
    this.isWaiting = !this.follow(clouds);
    const textures = this.shown;
    this.problem = textures?.fitsOnCard === false ? tooManyMessage("splats") : undefined;
    if (!textures || this.problem) return;

    // Older arrays may still be shown, and must follow the camera too.
    for (const cloud of textures.clouds) cloud.moveToEyeSpace(frame.lens.view);
    if (!textures.sort()) this.isWaiting = true;
    this.uploadClouds(textures, frame.lens.orthographic);
    const { fog } = frame.lighting;
    this.meshes ??= new SplatMeshes();
    this.meshes.count = textures.count;
    this.meshes.maxCountPerMesh = frame.isSliced ? MAX_OBJECT_COST / COSTS.splats : Infinity;
    frame.splats = this.meshes.setUniforms({
      viewport: frame.viewport.slice(2),
      clipPlanes: clipPlaneUniforms(frame.lens),
      fog: [...(fog?.color.slice(0, 3) ?? [0, 0, 0]), fogDensity(fog)],
      splatCount: textures.count,
      order: textures.order,
      centers: textures.centers.texture,
      attributes: textures.attributes,
      clouds: this.cloudTexture.texture,
    });
  }

  dispose(): void {
    this.follow([]);
    this.cloudTexture.dispose();
    this.meshes?.dispose();
  }

  /** Take the scene's arrays, and return whether they are the ones that are shown. */
  private follow(clouds: PlacedSplats[]): boolean {
    if (!clouds.length) {
      this.unsorted?.dispose();
      this.show(undefined);
      return true;
    }
    if (this.shown?.adopt(clouds)) {
      this.unsorted?.dispose();
      this.unsorted = undefined;
      return true;
    }
    // Arrays that come faster than they can be sorted are skipped, or none would ever show.
    if (this.unsorted?.hasOrder) {
      this.show(this.unsorted);
      return this.follow(clouds);
    }
    this.unsorted ??= new SplatTextures(clouds, this.onSorted);
    if (!this.unsorted.sort()) return false;
    this.show(this.unsorted);
    return this.follow(clouds);
  }

  private show(textures: SplatTextures | undefined): void {
    this.shown?.dispose();
    this.shown = textures;
    this.unsorted = undefined;
  }

  private uploadClouds(textures: SplatTextures, isParallel: boolean): void {
    const { clouds } = textures;
    const floats = this.cloudTexture.allocate(CLOUD_FLOATS * clouds.length);
    clouds.forEach(({ modelView, texelsPerSplat, row }, index) => {
      const eye = isParallel ? new Vector4(0, 0, 1, 0) : new Vector4(0, 0, 0, 1);
      eye.applyMatrix4(modelView.clone().invert());
      const layout = [...textures.starts[index], texelsPerSplat, Number(row.antialiased)];
      writeAffine(modelView, floats, CLOUD_FLOATS * index);
      floats.set([...layout, ...eye], CLOUD_FLOATS * index + AFFINE_FLOATS);
    });
  }
}
