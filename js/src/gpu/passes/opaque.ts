// The opaque pass: fragments that hide what is behind them, sorted by the depth test.
import type { Frame, Pass } from "./pass";

/** Queues the opaque draw calls. */
export class OpaquePass implements Pass {
  draw({ context, lighting, picture, buildObjects, calls }: Frame): void {
    picture.add(buildObjects(calls.opaque, {}));
    // The rim of a point writes its coverage as its alpha, which only an opaque background hides.
    const hasPoints = calls.opaque.some(({ drawState }) => drawState.variant.points);
    if (hasPoints && picture.target?.samples && lighting.background[3] < 1) {
      picture.add([context.opaqueAlphaMesh]);
    }
  }
}
