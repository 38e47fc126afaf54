// The interface of a pass, and what the passes of one frame share.
import type { Camera, Matrix3, Matrix4, Object3D } from "three";
import type { Lighting, Vec4 } from "../../protocol";
import type { DrawList } from "../../scene/draw-list";
import type { Lens } from "../../scene/lens";
import type { Context } from "../context";
import type { DrawCall } from "../draw-calls";
import type { Materials } from "../materials";
import type { Picture } from "../picture";
import type { ShaderVariant } from "../shader-source";
import type { Steps } from "../slices";
import type { SplatMeshes } from "../splat-meshes";

/** One step in drawing a frame. vwnotebook/render/passes/ has the same ones. */
export interface Pass {
  /** A pass that renders the scene's objects is a generator, so that a frame can pause in it. */
  draw: ((frame: Frame) => Steps) | ((frame: Frame) => void);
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
  /** The level of detail. At 0 everything is drawn. */
  level: number;
  isSliced: boolean;
  hasGround: boolean;
  materials: Materials;
  drawList: DrawList;
  lighting: Lighting;
  picture: Picture;
  /** The view's own canvas, which gets the finished picture. */
  output: CanvasRenderingContext2D;
  calls: { shadow: DrawCall[]; opaque: DrawCall[]; blend: DrawCall[] };
  /** The Gaussian splats, once the splat pass has found any to draw. */
  splats?: SplatMeshes;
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
