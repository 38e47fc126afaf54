// The occlusion pass: it darkens hollows and corners, and shades points by their depths.
import { Camera, CustomBlending, GreaterDepth, OneFactor, SrcColorFactor, ZeroFactor } from "three";
import type { DrawItem } from "../../scene/draw-items";
import type { Lens } from "../../scene/lens";
import { hasOcclusionPass } from "../../scene/look";
import { TRANSPARENT } from "../context";
import type { FullScreenMesh } from "../full-screen";
import occlusionShader from "../occlusion.glsl";
import { fogDensity } from "../scene-uniforms";
import type { Steps } from "../slices";
import { createStages } from "../staged-shader";
import type { Frame, Pass } from "./pass";

const UNIFORMS = [
  "surfaces",
  "viewport",
  "pixelSize",
  "isPerspective",
  "sceneDistances",
  "fogDensity",
  "shadedKinds",
];

// All views share these, so that their programs are compiled once.
const [findMesh, acrossMesh, downMesh, applyMesh] = createStages(occlusionShader, 4, UNIFORMS);
multiplyCoveredSamples(applyMesh);

/** Multiplies the lit, opaque pixels by a factor that is worked out from their depths. */
export class OcclusionPass implements Pass {
  *draw(frame: Frame): Steps {
    const { lens, picture, lighting, viewport } = frame;
    const { look } = lighting;
    const calls = frame.calls.opaque.filter(({ drawState }) => drawState.primitive !== "lines");
    const hasReceivers = calls.some(({ drawState }) => drawState.shader < 0);
    if (frame.isDraft || !hasOcclusionPass(look) || !hasReceivers) return;

    const surfaces = picture.fit(picture.targets.surface);
    const objects = frame.buildObjects(calls, { surfacePass: true });
    yield* picture.render(objects, frame.camera, surfaces, TRANSPARENT);

    const uniforms = {
      surfaces: surfaces.texture,
      viewport,
      pixelSize: 2 / (lens.projection.elements[5] * viewport[3]),
      isPerspective: !lens.orthographic,
      sceneDistances: sceneDistances(frame.drawList.items, lens),
      fogDensity: fogDensity(lighting.fog),
      shadedKinds: [Number(look.ambientOcclusion), Number(look.isStudio)],
    };
    const [first, second] = picture.targets.occlusion.map((target) => picture.fit(target));
    const camera = new Camera();
    yield* picture.render([findMesh.withUniforms(uniforms)], camera, first);
    yield* picture.render(
      [acrossMesh.withUniforms({ ...uniforms, map: first.texture })],
      camera,
      second,
    );
    yield* picture.render(
      [downMesh.withUniforms({ ...uniforms, map: second.texture })],
      camera,
      first,
    );
    picture.add([applyMesh.withUniforms({ ...uniforms, map: first.texture })]);
  }
}

/** Have a mesh multiply the colours of the samples that something has been drawn in. */
function multiplyCoveredSamples(mesh: FullScreenMesh): void {
  mesh.material.setValues({
    depthTest: true,
    depthFunc: GreaterDepth,
    depthWrite: false,
    blending: CustomBlending,
    blendSrc: ZeroFactor,
    blendDst: SrcColorFactor,
    blendSrcAlpha: ZeroFactor,
    blendDstAlpha: OneFactor,
  });
}

/** Return the least and greatest distances at which anything may be drawn. */
function sceneDistances(items: DrawItem[], { near, far }: Lens): number[] {
  let nearest = Infinity;
  let farthest = -Infinity;
  for (const { placement, nearestDepth, centerDepth } of items) {
    if (!placement.visible) continue;
    nearest = Math.min(nearest, nearestDepth);
    farthest = Math.max(farthest, 2 * centerDepth - nearestDepth);
  }
  return [Math.max(nearest, near), Math.min(farthest, far)];
}
