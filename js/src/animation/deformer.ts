// The surfaces of shapes that bend: by a skin, by morphs, or by a track of their arrays.
import type { Matrix4 } from "three";
import type { Source, ViewState } from "../protocol";
import type { Resource } from "../scene/store";
import type { Plain } from "../scene/styles";
import type { Overrides } from "./overrides";
import { jointMatrices, posed } from "./posing";

export class Deformer {
  /** By the row of a shape: what it was made of, and the result. */
  private made = new Map<number, { sources: unknown[]; numbers: string; plain: Plain }>();

  constructor(
    private readonly source: Source,
    private readonly overrides: Overrides,
  ) {}

  get rigs(): NonNullable<ViewState["_rigs"]> {
    return (this.source.get("_rigs") as ViewState["_rigs"]) ?? {};
  }

  /** The geometries that some animation may bend. */
  get geometries(): Set<number> {
    const clips = (this.source.get("_clips") as ViewState["_clips"]) ?? [];
    const channels = clips.flatMap((clip) => clip.channels);
    return new Set(channels.filter(({ table }) => table === "geometries").map(({ row }) => row));
  }

  forget(): void {
    this.made.clear();
  }

  /** The same object as the last time, if nothing has changed. */
  bent(
    plain: Plain,
    [shape, geometry]: [number, number],
    resources: (Resource | undefined)[],
    world: Matrix4,
    worldOf: (node: number) => Matrix4,
  ): Plain {
    const [rig, arrays] = [this.rigs[shape], this.overrides.arrays.get(geometry)];
    const weights = this.overrides.weights.get(shape) ?? rig?.weights ?? [];
    const matrices = rig && jointMatrices(rig, plain.origin, resources, world, worldOf);
    const [sources, numbers] = [[plain, rig, arrays], `${weights} ${matrices}`];
    const last = this.made.get(shape);
    if (last?.numbers === numbers && sources.every((one, i) => one === last.sources[i])) {
      return last.plain;
    }
    const moved = { ...plain, attributes: { ...plain.attributes, ...arrays }, moving: true };
    const result = rig ? posed(moved, rig, weights, matrices, resources) : moved;
    this.made.set(shape, { sources, numbers, plain: result });
    return result;
  }
}
