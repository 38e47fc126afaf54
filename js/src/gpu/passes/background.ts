// The background pass: a panorama behind the shapes.
import type { Frame, Pass } from "./pass";

const SAMPLER = { wrapU: "repeat", wrapV: "clamp", nearest: false } as const;

export class BackgroundPass implements Pass {
  draw({ context, drawList, lighting, materials, picture, slopes, toSky }: Frame): void {
    const panorama = drawList.resource(lighting.panorama);
    if (!panorama?.bitmap) return;
    const map = materials.textures.of(panorama, SAMPLER);
    picture.addBehind(context.sky.showing({ map, slopes, vw_toSky: toSky }));
  }
}
