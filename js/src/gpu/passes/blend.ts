// The blend pass: translucent fragments in the right order at each pixel, by peeling.
//
// A peel finds each pixel's farthest depth that is yet to be drawn, and then all that is at that
// depth is blended. The last band has whatever is left, so nothing is lost if the count is short.
//
// Peels have one depth for each pixel. In a multisampled picture, a triangle that covers only a part
// of a pixel lies near one of those depths and not on it, so there bands end midway between layers.
import type { Call } from "../draw-calls";
import type { Frame, Pass } from "./pass";

const MAX_BANDS = 32;
/** Each band draws every primitive twice. This many keep a frame under about a second. */
const BUDGET = { software: 1e6, hardware: 1e8 };

export class BlendPass implements Pass {
  draw(frame: Frame): void {
    if (frame.calls.blend.length) blend(frame, frame.calls.blend);
  }
}

function blend(frame: Frame, calls: Call[]): void {
  const { context, camera, materials, picture } = frame;
  const hasGlass = calls.some(({ program }) => program.variant.glass);
  const bands = Math.max(Math.min(depthOf(frame, calls), mostBands(frame, calls)), 1);
  const endsMidway = Boolean(picture.target?.samples);
  const peels = (previous: number, current: number, next: number) => {
    const texture = (layer: number) => (layer < 0 ? null : targetOf(layer).depthTexture);
    materials.share({
      vw_previousPeel: texture(previous),
      vw_currentPeel: texture(current),
      vw_nextPeel: texture(next),
      vw_bounded: [+(previous >= 0), +(previous < bands - 2)],
    });
  };
  const targetOf = (layer: number) => context.peels[layer % (endsMidway ? 3 : 2)];
  materials.share({ vw_endsMidway: endsMidway, vw_behind: null });
  peels(-1, -1, -1);
  const [peeling, blending] = [true, false].map((peeling) =>
    frame.objects(calls, { banded: true, peeling }),
  );
  const layers = endsMidway && bands > 1 ? bands : bands - 1;
  let peeled = 0;
  for (let band = 0; band < bands; band++) {
    for (; peeled < Math.min(band + (endsMidway ? 2 : 1), layers); peeled++) {
      peels(peeled - 1, -1, -1);
      context.render(peeling, camera, context.likePicture(targetOf(peeled)), [0, 0, 0, 0]);
    }
    if (hasGlass && picture.target) {
      picture.flush();
      materials.share({ vw_behind: context.copyOf(picture.target) });
    }
    peels(band - 1, band < peeled ? band : -1, band + 1 < peeled ? band + 1 : -1);
    picture.add(blending);
    picture.flush();
  }
}

/** The most fragments at any pixel of a small picture. */
function depthOf({ context, camera, objects }: Frame, calls: Call[]): number {
  const { counts, renderer } = context;
  context.render(objects(calls, { counting: true }), camera, counts, [0, 0, 0, 0]);
  const levels = new Uint8Array(4 * counts.width * counts.height);
  renderer.readRenderTargetPixels(counts, 0, 0, counts.width, counts.height, levels);
  return levels.reduce((a, b) => Math.max(a, b));
}

function mostBands({ context }: Frame, calls: Call[]): number {
  let corners = 0;
  for (const { program, surfaces, shapes } of calls) {
    corners +=
      surfaces[0].indices[program.kind].length * (shapes[0].layout?.count ?? shapes.length);
  }
  const budget = BUDGET[context.software ? "software" : "hardware"];
  return Math.min(Math.floor(budget / (corners / 3)), MAX_BANDS);
}
