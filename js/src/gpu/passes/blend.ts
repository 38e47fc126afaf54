// The blend pass: translucent fragments in the right order at each pixel, by depth peeling.
//
// A peel finds each pixel's farthest depth that is yet to be drawn, which is a layer. Then the band
// of fragments at that depth is blended. The last band has whatever is left, so nothing is lost if
// there are too few bands.
//
// A layer has one depth for each pixel. In a multisampled picture, a triangle that covers only a
// part of a pixel lies near that depth and not on it, so there bands end midway between layers.
import type { Texture } from "three";
import { Backdrop } from "../backdrop";
import { TRANSPARENT } from "../context";
import type { DrawCall } from "../draw-calls";
import type { Steps } from "../slices";
import type { Frame, Pass } from "./pass";

const MAX_BANDS = 32;
/** The most triangles times bands that keep a frame under about a second, by kind of renderer. */
const TRIANGLE_BUDGET = { software: 1e6, hardware: 1e8 };
const NO_LAYER = -1;

/** Blends translucent fragments over the picture, from back to front. */
export class BlendPass implements Pass {
  private readonly backdrop = new Backdrop();

  *draw(frame: Frame): Steps {
    const calls = frame.calls.blend;
    frame.materials.setSharedUniforms({ vw_backdrop: null, vw_ndcToBackdrop: [0, 0, 0, 0] });
    if (calls.some(({ drawState }) => drawState.variant.refracts))
      yield* this.captureBackdrop(frame);
    yield* blend(frame, calls);
  }

  dispose(): void {
    this.backdrop.dispose();
  }

  /** Give glass that bends or blurs a picture of all else, and leave the picture as it was. */
  private *captureBackdrop(frame: Frame): Steps {
    const { context, materials, picture, viewport } = frame;
    const { target } = picture;
    if (!target) return;
    const others = frame.calls.blend.filter(({ drawState }) => !drawState.variant.refracts);
    yield* picture.flush();
    const restore = others.length || frame.splats ? picture.save(target) : undefined;
    yield* blend(frame, others);
    materials.setSharedUniforms(this.backdrop.capture(context, target, viewport));
    restore?.();
  }
}

/** Blend calls over the picture, in as many bands as they need and as can be afforded. */
function* blend(frame: Frame, calls: DrawCall[]): Steps {
  if (!calls.length) {
    yield* blendSplats(frame, null, null);
    return;
  }
  const bandCount = Math.min(yield* depthComplexity(frame, calls), affordableBands(frame, calls));
  yield* drawBands(frame, calls, Math.max(bandCount, 1));
}

/** Blend any splats that lie between two peeled layers. Null stands for no limit. */
function* blendSplats(
  { splats, picture }: Frame,
  farther: Texture | null,
  nearer: Texture | null,
): Steps {
  if (!splats) return;
  picture.add(splats.between(farther, nearer));
  yield* picture.flush();
}

/** Peel the layers and blend `bandCount` bands over the picture, farthest first. */
function* drawBands(frame: Frame, calls: DrawCall[], bandCount: number): Steps {
  const { camera, materials, picture } = frame;
  const hasClearGlass = calls.some(
    ({ drawState: { variant } }) => variant.glass && !variant.refracts,
  );
  const endsMidway = Boolean(picture.target?.samples);
  // A band that ends midway needs the layer after its own, as well as the one before.
  const layersAhead = endsMidway ? 2 : 1;
  const needsLastLayer = (endsMidway && bandCount > 1) || frame.splats;
  const layerCount = needsLastLayer ? bandCount : bandCount - 1;
  let peeledCount = 0;

  const targetOf = (layer: number) => picture.targets.peels[layer % (layersAhead + 1)];
  const depthTextureOf = (layer: number) =>
    layer >= 0 && layer < peeledCount ? targetOf(layer).depthTexture : null;
  const bindLayers = (previous: number, current = NO_LAYER, next = NO_LAYER) => {
    const hasFarEnd = previous >= 0;
    const hasNearEnd = previous < bandCount - 2;
    materials.setSharedUniforms({
      vw_previousPeel: depthTextureOf(previous),
      vw_currentPeel: depthTextureOf(current),
      vw_nextPeel: depthTextureOf(next),
      vw_bandHasEnds: [Number(hasFarEnd), Number(hasNearEnd)],
    });
  };

  materials.setSharedUniforms({ vw_endsMidway: endsMidway, vw_behind: null });
  bindLayers(NO_LAYER);
  const peelObjects = frame.buildObjects(calls, { banded: true, peelPass: true });
  const blendObjects = frame.buildObjects(calls, { banded: true, peelPass: false });
  for (let band = 0; band < bandCount; band++) {
    while (peeledCount < Math.min(band + layersAhead, layerCount)) {
      bindLayers(peeledCount - 1);
      yield* picture.render(peelObjects, camera, picture.fit(targetOf(peeledCount)), TRANSPARENT);
      peeledCount++;
    }
    yield* blendSplats(frame, depthTextureOf(band - 1), depthTextureOf(band));
    if (hasClearGlass && picture.target) {
      yield* picture.flush();
      materials.setSharedUniforms({ vw_behind: picture.copy(picture.target) });
    }
    bindLayers(band - 1, band, band + 1);
    picture.add(blendObjects);
    yield* picture.flush();
  }
  yield* blendSplats(frame, depthTextureOf(bandCount - 1), null);
}

/** Return the greatest number of fragments at any pixel, as counted in a small picture. */
function* depthComplexity(frame: Frame, calls: DrawCall[]): Steps<number> {
  const { context, camera, picture, buildObjects } = frame;
  const countTarget = picture.targets.count;
  const { width, height } = countTarget;
  yield* picture.render(buildObjects(calls, { countPass: true }), camera, countTarget, TRANSPARENT);
  const counts = new Uint8Array(4 * width * height);
  context.renderer.readRenderTargetPixels(countTarget, 0, 0, width, height, counts);
  return counts.reduce((a, b) => Math.max(a, b));
}

/** Return how many bands of these calls fit in the budget. */
function affordableBands({ context, splats }: Frame, calls: DrawCall[]): number {
  let indexCount = 6 * (splats?.count ?? 0);
  for (const { drawState, meshes, items } of calls) {
    const repeats = items[0].instances?.count ?? items.length;
    indexCount += meshes[0].indices[drawState.primitive].length * repeats;
  }
  const budget = context.isSoftware ? TRIANGLE_BUDGET.software : TRIANGLE_BUDGET.hardware;
  return Math.min(Math.floor(budget / (indexCount / 3)), MAX_BANDS);
}
