// The opaque pass: fragments that hide what is behind them, sorted by the depth test.
import { hasOcclusionPass, type Look } from "../../scene/look";
import type { DrawCall } from "../draw-calls";
import type { Frame, Pass } from "./pass";

/** Queues the opaque draw calls. */
export class OpaquePass implements Pass {
  draw({ context, lighting, picture, buildObjects, calls }: Frame): void {
    const firstCalls = calls.opaque.filter((call) => !isDrawnAfterOcclusion(call, lighting.look));
    picture.add(buildObjects(firstCalls, {}));
    // The rim of a point writes its coverage as its alpha, which only an opaque background hides.
    const hasPoints = calls.opaque.some(({ drawState }) => drawState.variant.points);
    if (hasPoints && picture.target?.samples && lighting.background[3] < 1) {
      picture.add([context.opaqueAlphaMesh]);
    }
  }
}

/** Queues the opaque lines that were held back, so that the occlusion pass leaves them clean. */
export class LinePass implements Pass {
  draw({ lighting, picture, buildObjects, calls }: Frame): void {
    const lineCalls = calls.opaque.filter((call) => isDrawnAfterOcclusion(call, lighting.look));
    picture.add(buildObjects(lineCalls, {}));
  }
}

function isDrawnAfterOcclusion({ drawState }: DrawCall, look: Look): boolean {
  return drawState.primitive === "lines" && hasOcclusionPass(look);
}
