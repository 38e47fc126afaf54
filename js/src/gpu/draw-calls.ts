// Shapes as draw calls.
import type { Shape } from "../scene/shapes";
import type { Surface } from "../scene/styles";
import { copiesInAnInstance } from "./copies";
import type { Program } from "./programs";

/** A surface with no more vertices than this, and one placement, is merged with others like it. */
const SMALL = 2048;

/** Instances of one surface; one each of several merged ones; or runs of one shape's copies. */
export interface Call {
  program: Program;
  surfaces: Surface[];
  /** Names the surfaces and their kind. */
  key: string;
  shapes: Shape[];
}

export type Planned = [Shape, Program][];

function callOf(program: Program, surfaces: Surface[], shapes: Shape[]): Call {
  const key = `${program.kind} ${surfaces.map(({ id }) => id)}`;
  if (!shapes[0].layout) return { program, surfaces, key, shapes };
  const run = Array<Surface>(copiesInAnInstance(shapes[0])).fill(surfaces[0]);
  return { program, surfaces: run, key: `${key} times ${run.length}`, shapes };
}

/** As few as their programs allow, in any order. */
export function fewestCalls(planned: Planned): Call[] {
  const calls: Call[] = [];
  const groups = new Map<string, { program: Program; shapes: Map<Surface, Shape[]> }>();
  for (const [shape, program] of planned) {
    if (shape.layout || shape.data) {
      calls.push(callOf(program, [shape.surface], [shape]));
      continue;
    }
    const group = groups.get(program.key) ?? { program, shapes: new Map() };
    groups.set(program.key, group);
    if (!group.shapes.get(shape.surface)?.push(shape)) group.shapes.set(shape.surface, [shape]);
  }
  for (const { program, shapes } of groups.values()) {
    const small: Shape[] = [];
    for (const [surface, placed] of shapes) {
      if (placed.length === 1 && surface.vertices <= SMALL && !surface.moving)
        small.push(placed[0]);
      else calls.push(callOf(program, [surface], placed));
    }
    const surfaces = small.map((shape) => shape.surface);
    if (small.length) calls.push(callOf(program, surfaces, small));
  }
  return calls;
}

/** A merged call keeps its hidden shapes, which the vertex shader moves out of sight. */
export function shown(call: Call): Call {
  const isMerged = call.surfaces.length > 1 && !call.program.variant.copies;
  return isMerged ? call : { ...call, shapes: call.shapes.filter((s) => s.placement.visible) };
}

/** From back to front by their centres, which decides among fragments of one depth. */
export function sortedCalls(planned: Planned): Call[] {
  const calls: Call[] = [];
  const visible = planned.filter(([shape]) => shape.placement.visible);
  for (const [shape, program] of visible.sort(([a], [b]) => b.depth - a.depth)) {
    const last = calls.at(-1);
    const joins =
      !(shape.layout || shape.data) &&
      last?.surfaces[0] === shape.surface &&
      last.program.key === program.key;
    if (joins) last.shapes.push(shape);
    else calls.push(callOf(program, [shape.surface], [shape]));
  }
  return calls;
}
