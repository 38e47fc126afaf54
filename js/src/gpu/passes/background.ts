// The background pass: a panorama behind the shapes.
import type { Frame, Pass } from "./pass";

const SAMPLER = { wrapU: "repeat", wrapV: "clamp", nearest: false } as const;

/** Queues the scene's panorama, if it has one. */
export class BackgroundPass implements Pass {
  draw({ context, drawList, lighting, materials, picture, lens, eyeToSky }: Frame): void {
    const panorama = drawList.resource(lighting.panorama);
    if (!panorama?.bitmap) return;
    const map = materials.textures.forImage(panorama, SAMPLER);
    picture.add([
      context.skyMesh.withUniforms({ map, window: lens.imagePlane, vw_toSky: eyeToSky }),
    ]);
  }
}
