// Translucent fragments: from back to front, and of each shape its back faces and then its front.
import type { DrawList } from "../../scene/draw-list";
import type { Shape } from "../../scene/shapes";
import { SlotFlag } from "../slots";
import { type Call, callOfCopies, keyOf, type Pass, type Program, programsOf } from "./pass";

export class BlendedPass implements Pass {
  private planned: [Shape, Program][] = [];

  plan(drawList: DrawList): void {
    this.planned = drawList.shapes.flatMap((shape) =>
      programsOf(shape, drawList, true).map((program): [Shape, Program] => [shape, program]),
    );
  }

  calls(): Call[] {
    const calls: Call[] = [];
    const visible = this.planned.filter(([shape]) => shape.placement.visible);
    for (const [shape, program] of visible.sort(([a], [b]) => b.depth - a.depth)) {
      const sides = program.variant.triangles ? [SlotFlag.BACK_ONLY, SlotFlag.FRONT_ONLY] : [0];
      if (shape.layout) {
        calls.push(...sides.map((side) => callOfCopies(shape, program, side)));
        continue;
      }
      let call = calls.at(-1);
      if (call?.surfaces[0] !== shape.surface || call.program.key !== program.key) {
        call = {
          program,
          surfaces: [shape.surface],
          key: keyOf(program, [shape.surface]),
          slots: [],
        };
        calls.push(call);
      }
      for (const side of sides) call.slots.push([shape, side]);
    }
    return calls;
  }
}
