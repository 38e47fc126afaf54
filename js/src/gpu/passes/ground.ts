// The ground pass: a soft shadow, and perhaps a grid, on a plane under the shapes.
import {
  Camera,
  CustomBlending,
  MathUtils,
  Matrix3,
  Matrix4,
  type Object3D,
  OneFactor,
  OneMinusSrcAlphaFactor,
  type Texture,
  Vector3,
  WebGLRenderTarget,
} from "three";
import { STUDIO } from "../../generated/records";
import type { DrawItem } from "../../scene/draw-items";
import { type Ground, gridSpacing, groundUnder } from "../../scene/ground";
import { symmetricProjection } from "../../scene/lens";
import { type Context, TRANSPARENT } from "../context";
import type { FullScreenMesh } from "../full-screen";
import groundShader from "../ground.glsl";
import { createDepthTarget } from "../render-targets";
import { fogDensity } from "../scene-uniforms";
import type { Steps } from "../slices";
import { createStages } from "../staged-shader";
import type { Frame, Pass } from "./pass";

/** The heights, in radii, between which the shapes are seen from below. */
const HEIGHT_RANGE = [-STUDIO.groundMargin, Math.max(...STUDIO.groundHeights)];
/** This turns the ground's space into that of an eye which looks straight up from it. */
const LOOK_UP = new Matrix4().makeRotationX(-Math.PI / 2);
const UNIFORMS = [
  "heightRange",
  "eyeToGround",
  "window",
  "isPerspective",
  "fogDensity",
  "middleDistance",
  "grid",
];

// All views share these, so that their programs are compiled once.
const [blurAcrossMesh, blurAlongMesh, groundMesh] = createStages(groundShader, 3, UNIFORMS);
groundMesh.material.setValues({
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
});

/** Queues the ground, behind the shapes. Its shadow is kept until the scene changes. */
export class GroundPass implements Pass {
  private readonly heights = createDepthTarget(STUDIO.groundSize);
  private readonly layers = createColorTarget();
  private readonly shadow = createColorTarget();
  private ground?: Ground;
  /** The state of the scene for which the shadow was drawn, and the context that holds it. */
  private lastDrawn?: { key: string; context: Context };

  *draw(frame: Frame): Steps {
    const { context, drawList, lighting } = frame;
    if (!frame.hasGround) return;

    // A user's shader may move a shape anywhere, so such a shape has no shadow on the ground.
    const calls = frame.calls.shadow.filter(({ drawState }) => drawState.shader < 0);
    // These are built even if the shadow is current, so that their buffers stay on the GPU.
    const objects = frame.buildObjects(calls, {});
    const { transformVersion, version } = drawList;
    const { look, toSky, clipPlanes } = lighting;
    const key = JSON.stringify([transformVersion, version, look, toSky, clipPlanes]);
    if (key !== this.lastDrawn?.key || context !== this.lastDrawn.context) {
      if (frame.isDraft && frame.isDense) return;
      const casters = calls.flatMap(({ items }) => items).filter(isVisible);
      this.lastDrawn = undefined; // The frame may be given up before the shadow is done.
      yield* this.fitAndDrawShadow(frame, casters, objects);
      this.lastDrawn = { key, context };
    }
    if (this.ground) this.queueGround(frame, this.ground);
  }

  dispose(): void {
    for (const target of [this.heights, this.layers, this.shadow]) target.dispose();
  }

  private *fitAndDrawShadow(frame: Frame, casters: DrawItem[], objects: Object3D[]): Steps {
    const { context, drawList, lighting } = frame;
    this.ground = undefined;
    if (!casters.length && lighting.look.ground !== "grid") return;
    const toYUp = new Matrix4().setFromMatrix3(new Matrix3().fromArray(lighting.toSky));
    const visible = casters.length ? casters : drawList.items.filter(isVisible);
    const standing = visible.filter(({ cut }) => !cut); // A cut lies inside its shape.
    this.ground = groundUnder(standing, toYUp, lighting.look.maxGroundHeight);
    if (!this.ground) return;

    const { radius, toGround, hasFloor } = this.ground;
    const half = STUDIO.groundExtent * radius;
    const [near, far] = HEIGHT_RANGE.map((height) => height * radius);
    const camera = frame.camera.clone();
    camera.projectionMatrix = symmetricProjection(true, half, half, near, far)
      .multiply(LOOK_UP)
      .multiply(toGround.clone().multiply(frame.eyeToWorld));
    yield* frame.picture.render(hasFloor ? [] : objects, camera, this.heights, TRANSPARENT);
    const blur = (mesh: FullScreenMesh, map: Texture | null, target: WebGLRenderTarget) =>
      context.render([mesh.withUniforms({ map, heightRange: HEIGHT_RANGE })], new Camera(), target);
    blur(blurAcrossMesh, this.heights.depthTexture, this.layers);
    blur(blurAlongMesh, this.layers.texture, this.shadow);
  }

  private queueGround(
    { lens, lighting, eyeToWorld, picture, pixelRatio }: Frame,
    ground: Ground,
  ): void {
    const { radius, toGround } = ground;
    const eyeToGround = toGround.clone().multiply(eyeToWorld);
    const eye = new Vector3().setFromMatrixPosition(eyeToGround);
    eyeToGround.setPosition(eye.clone().divideScalar(radius));
    const windowScale = lens.orthographic ? lens.distance / radius : 1;

    // The grid's lines lie at round coordinates of the world.
    const spacing = gridSpacing(ground);
    const { x, z } = new Vector3().setFromMatrixPosition(toGround);
    const crossing = [x, z].map((offset) => MathUtils.euclideanModulo(offset / spacing, 1));
    const cellsPerRadius = lighting.look.ground === "grid" ? radius / spacing : 0;
    const mesh = groundMesh.withUniforms({
      map: this.shadow.texture,
      eyeToGround,
      window: lens.imagePlane.map((side) => side * windowScale),
      isPerspective: !lens.orthographic,
      fogDensity: fogDensity(lighting.fog),
      middleDistance: eye.length(),
      grid: [...crossing, cellsPerRadius, pixelRatio],
    });
    picture.add([mesh]);
  }
}

function isVisible({ placement }: DrawItem): boolean {
  return placement.visible;
}

function createColorTarget(): WebGLRenderTarget {
  return new WebGLRenderTarget(STUDIO.groundSize, STUDIO.groundSize, { depthBuffer: false });
}
