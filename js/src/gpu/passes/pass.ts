// The interface of a pass, and what the passes of one frame share.
import type { Camera, Matrix3, Matrix4, Object3D, WebGLRenderTarget } from "three";
import type { Lighting, Vec4 } from "../../protocol";
import type { DrawList } from "../../scene/draw-list";
import type { Lens } from "../../scene/lens";
import type { Context } from "../context";
import type { DrawCall } from "../draw-calls";
import type { Materials } from "../materials";
import type { ShaderVariant } from "../shader-source";
import type { SplatMesh } from "./splats";

/** One step in drawing a frame. vwnotebook/render/passes/ has the same ones. */
export interface Pass {
  draw(frame: Frame): void;
  dispose?(): void;
}

/** What the passes of one frame share. */
export interface Frame {
  context: Context;
  camera: Camera;
  lens: Lens;
  /** The left, top, width and height of the camera's viewport, in the picture's pixels. */
  viewport: Vec4;
  /** How many of the picture's pixels a CSS pixel spans. */
  pixelRatio: number;
  /** Whether a better picture will follow, so that slow refinements can be left out. */
  isDraft: boolean;
  /** Whether the scene has so many primitives that each further pass over them is slow. */
  isDense: boolean;
  hasGround: boolean;
  materials: Materials;
  drawList: DrawList;
  lighting: Lighting;
  picture: Picture;
  /** The view's own canvas, which gets the finished picture. */
  output: CanvasRenderingContext2D;
  calls: { shadow: DrawCall[]; opaque: DrawCall[]; blend: DrawCall[] };
  /** The Gaussian splats, once the splat pass has found any to draw. */
  splats?: SplatMesh;
  /** The slot of each call's first item: its index in the texture of item data (slots.ts). */
  firstSlots: Map<DrawCall, number>;
  /** The distance from the eye to the camera's target. */
  distance: number;
  /** The matrix from eye space to the world. */
  eyeToWorld: Matrix4;
  /** The rotation from the eye's directions to those of the panorama. */
  eyeToSky: Matrix3;
  /** Return draw calls as three.js objects, with these additions to their shader variants. */
  buildObjects(calls: DrawCall[], variant: ShaderVariant): Object3D[];
}

/**
 * The picture that a frame draws. three.js resolves a multisampled target after each render, so
 * objects wait in a queue, and are rendered together when a pass needs the result.
 */
export class Picture {
  private queue: Object3D[] = [];
  private isCleared = false;

  constructor(
    private readonly context: Context,
    private readonly camera: Camera,
    /** This is null if the picture is drawn straight onto the WebGL canvas. */
    readonly target: WebGLRenderTarget | null,
    private readonly background: Vec4,
  ) {}

  /** Queue objects to be drawn after those that are waiting. */
  add(objects: Object3D[]): void {
    this.queue = this.queue.concat(objects);
  }

  /** Render the queue, after clearing the picture if this is the first time. */
  flush(): void {
    if (this.isCleared && !this.queue.length) return;
    const clearColor = this.isCleared ? undefined : this.background;
    this.context.render(this.queue, this.camera, this.target, clearColor);
    this.queue = [];
    this.isCleared = true;
  }
}
