// The opaque pass: fragments that hide what is behind them, sorted by the depth test.
import type { Frame, Pass } from "./pass";

/** Queues the opaque draw calls. */
export class OpaquePass implements Pass {
  draw({ picture, buildObjects, calls }: Frame): void {
    picture.add(buildObjects(calls.opaque, {}));
  }
}
