// The targets in which a frame is drawn. Views share one set, and a frame in slices has its own.
import { DepthTexture, FloatType, RedFormat, WebGLRenderTarget } from "three";

/** The side, in pixels, of the small picture in which overlapping fragments are counted. */
const COUNT_TARGET_SIZE = 192;

/** A set of targets. Each takes memory only once it has been drawn in. */
export class RenderTargets {
  /** The picture is drawn in this if it is antialiased. */
  readonly multisample = new WebGLRenderTarget(1, 1, { samples: 4, resolveDepthBuffer: false });
  readonly singleSample = new WebGLRenderTarget();
  /** These two hold copies of the picture's colours. */
  readonly copy = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  readonly saved = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  /** The blend pass peels layers of depth into these in turn. */
  readonly peels = [createDepthTarget(), createDepthTarget(), createDepthTarget()];
  /** The blend pass counts the fragments at each pixel in this. */
  readonly count = new WebGLRenderTarget(COUNT_TARGET_SIZE, COUNT_TARGET_SIZE, {
    depthBuffer: false,
  });
  /** The occlusion pass draws the distance and the kind of each pixel's surface in this. */
  readonly surface = new WebGLRenderTarget();
  /** It finds the occlusion in the first of these, and blurs it into the second. */
  readonly occlusion = [0, 1].map(
    () => new WebGLRenderTarget(1, 1, { format: RedFormat, depthBuffer: false }),
  );

  dispose(): void {
    for (const target of Object.values(this).flat()) target.dispose();
  }
}

/** Return a square target whose depths can be read as a texture. */
export function createDepthTarget(size = 1): WebGLRenderTarget {
  return new WebGLRenderTarget(size, size, {
    format: RedFormat,
    depthTexture: new DepthTexture(size, size, FloatType),
  });
}
