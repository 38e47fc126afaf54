// The shadow pass: each light's shadow maps, as layers of one texture.
import type { Matrix4, Object3D } from "three";
import { SHADOWS } from "../../generated/records";
import type { ActiveLight } from "../../protocol";
import { AFFINE_FLOATS, writeAffine } from "../../scene/affine";
import { castsShadows } from "../../scene/lights";
import {
  fitShadowCamera,
  SHADOW_KINDS,
  type ShadowCamera,
  shadowBounds,
  shadowProjections,
} from "../../scene/shadow-camera";
import { type Context, TRANSPARENT } from "../context";
import { ShadowMaps } from "../shadow-maps";
import type { Steps } from "../slices";
import type { UserShaders } from "../user-shaders";
import type { Frame, Pass } from "./pass";
import { ShaderBounds } from "./shader-bounds";

/** Each light has four vec4s in `vw_shadowCameras`, which shadows.glsl describes. */
const CAMERA_FLOATS = 16;

/** Draws the shadow maps, and keeps them until something moves. */
export class ShadowPass implements Pass {
  private readonly maps = new ShadowMaps();
  private readonly shaderBounds = new ShaderBounds();
  private cameras: ShadowCamera[] = [];
  /** The state of the scene for which the maps were drawn, and the context that holds them. */
  private lastDrawn?: { key: string; context: Context; level: number };

  constructor(private readonly userShaders: UserShaders) {}

  /** Draw the maps if they are stale, and set the uniforms that read them. */
  *draw(frame: Frame): Steps {
    const { context, drawList, lighting, calls } = frame;
    const lights = lighting.activeLights.filter(castsShadows);
    if (!lights.length) return;
    // These are built even if the maps are current, so that their buffers stay on the GPU.
    const variant = { shadows: false, environment: false, fog: false };
    const objects = frame.buildObjects(calls.shadow, variant);

    const key = JSON.stringify([
      drawList.transformVersion,
      drawList.version,
      lights,
      lights.map(([row]) => drawList.lights.get(row)),
      lighting.clipPlanes,
    ]);
    const hasUserShader = calls.shadow.some(({ drawState }) => drawState.shader >= 0);
    const { lastDrawn } = this;
    const isCurrent =
      key === lastDrawn?.key && context === lastDrawn.context && lastDrawn.level <= frame.level;
    const isStale = hasUserShader || !isCurrent;
    if (isStale) {
      this.cameras = this.fitCameras(frame, lights);
      this.lastDrawn = undefined; // The frame may be given up before the maps are done.
    }
    const { packedCameras, layerMatrices } = packCameras(this.cameras, frame.eyeToWorld);
    if (isStale) {
      yield* this.drawMaps(frame, objects, layerMatrices);
      this.lastDrawn = { key, context, level: frame.level };
    }
    frame.materials.setSharedUniforms({
      vw_shadowCameras: packedCameras,
      vw_shadowMaps: layerMatrices.length ? this.maps.texture : null,
    });
  }

  dispose(): void {
    this.maps.dispose();
    this.shaderBounds.dispose();
  }

  private fitCameras(frame: Frame, lights: ActiveLight[]): ShadowCamera[] {
    const { drawList, calls } = frame;
    const movedCalls = calls.shadow.filter(({ drawState }) =>
      this.userShaders.movesVertices(drawState.shader),
    );
    const bounds = shadowBounds(drawList.items, this.shaderBounds.measure(frame, movedCalls));
    if (!bounds) return [];
    return lights.map(([row, placementRow]) =>
      fitShadowCamera(drawList.lights.get(row), drawList.placements[placementRow].world, bounds),
    );
  }

  private *drawMaps(frame: Frame, objects: Object3D[], layerMatrices: Matrix4[]): Steps {
    const camera = frame.camera.clone();
    for (const [layer, eyeToClip] of layerMatrices.entries()) {
      camera.projectionMatrix.copy(eyeToClip);
      const target = this.maps.targetFor(frame.context, layer, layerMatrices.length);
      yield* frame.picture.render(objects, camera, target, TRANSPARENT);
    }
  }
}

/** Return the cameras as shadows.glsl reads them, and each map's matrix from eye to clip space. */
function packCameras(cameras: ShadowCamera[], eyeToWorld: Matrix4) {
  const packedCameras = new Float32Array(CAMERA_FLOATS * SHADOWS.lights);
  const layerMatrices: Matrix4[] = [];
  cameras.forEach((camera, i) => {
    const { view, kind, halfWidth, near, far } = camera;
    const eyeToLight = view.clone().multiply(eyeToWorld);
    const layerAndKind = 4 * layerMatrices.length + SHADOW_KINDS.indexOf(kind);
    writeAffine(eyeToLight, packedCameras, CAMERA_FLOATS * i);
    packedCameras.set([layerAndKind, halfWidth, near, far], CAMERA_FLOATS * i + AFFINE_FLOATS);
    for (const projection of shadowProjections(camera)) {
      layerMatrices.push(projection.multiply(eyeToLight));
    }
  });
  return { packedCameras, layerMatrices };
}
