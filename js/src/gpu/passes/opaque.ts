// The opaque pass: fragments that hide what is behind them, sorted by the depth test.
import type { Frame, Pass } from "./pass";

export class OpaquePass implements Pass {
  draw({ picture, objects, calls }: Frame): void {
    picture.add(objects(calls.opaque, {}));
  }
}
