// Opaque fragments, in as few draw calls as their programs and textures allow.
import type { DrawList } from "../../scene/draw-list";
import type { Shape } from "../../scene/shapes";
import type { Surface } from "../../scene/styles";
import { type Call, callOfCopies, keyOf, type Pass, type Program, programsOf } from "./pass";

/** A surface with no more vertices than this, and one placement, is merged with others like it. */
const SMALL = 2048;

export class OpaquePass implements Pass {
  private planned: Call[] = [];

  plan(drawList: DrawList): void {
    const groups = new Map<string, { program: Program; shapes: Map<Surface, Shape[]> }>();
    this.planned = [];
    for (const shape of drawList.shapes) {
      for (const program of programsOf(shape, drawList, false)) {
        if (shape.layout) {
          this.planned.push(callOfCopies(shape, program));
          continue;
        }
        const group = groups.get(program.key) ?? { program, shapes: new Map() };
        groups.set(program.key, group);
        if (!group.shapes.get(shape.surface)?.push(shape)) group.shapes.set(shape.surface, [shape]);
      }
    }
    for (const { program, shapes } of groups.values()) {
      const add = (surfaces: Surface[], placed: Shape[]) => {
        const slots = placed.map((shape): [Shape, number] => [shape, 0]);
        this.planned.push({ program, surfaces, key: keyOf(program, surfaces), slots });
      };
      const small: Shape[] = [];
      for (const [surface, placed] of shapes) {
        if (placed.length === 1 && surface.vertices <= SMALL) small.push(placed[0]);
        else add([surface], placed);
      }
      const surfaces = small.map((shape) => shape.surface);
      if (small.length) add(surfaces, small);
    }
  }

  /** A merged call keeps its hidden shapes, which the vertex shader moves out of sight. */
  calls(): Call[] {
    return this.planned.map((call) =>
      call.surfaces.length > 1 && !call.program.variant.copies
        ? call
        : { ...call, slots: call.slots.filter(([shape]) => shape.placement.visible) },
    );
  }
}
