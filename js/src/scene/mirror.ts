// The kernel's flattened graph, with world matrices worked out here so that a move is one row.
import { Matrix4 } from "three";
import { Flag, LOOK_WIDTH, PACKS, PLACEMENT_WIDTH, POSE_WIDTH, type ViewModel } from "../protocol";
import { Packs, type Surface } from "./packs";
import { bytesOf, Table } from "./tables";

export class Placement {
  readonly world = new Matrix4();
  visible = true;
  /** The index after the last placement below this one. */
  end: number;
  // Set for each frame.
  readonly modelView = new Matrix4();
  depth = 0;

  constructor(
    readonly index: number,
    readonly parent: Placement | undefined,
    readonly pose: number,
    readonly surface: Surface | undefined,
    /** The row of its material, or of its light. */
    readonly row: number,
    readonly flags: number,
    readonly shader: number,
  ) {
    this.end = index + 1;
  }
}

export type Shape = Placement & { surface: Surface };

export class Mirror {
  placements: Placement[] = [];
  shapes: Shape[] = [];
  lights: Placement[] = [];
  triangles = 0;
  readonly packs: Packs;
  readonly looks = new Table<Float32Array>(Float32Array, LOOK_WIDTH);
  /** Rises whenever shapes or materials change. */
  version = 0;
  private readonly poses = new Table<Float64Array>(Float64Array, POSE_WIDTH);
  private structure?: DataView;

  constructor(
    private readonly model: ViewModel,
    onDecoded: () => void,
  ) {
    this.packs = new Packs(onDecoded);
  }

  update(): void {
    const { model } = this;
    const layers = (name: "_poses" | "_looks") =>
      ([name, `${name}_older`, `${name}_recent`] as const).map((layer) => model.get(layer));
    this.packs.update(PACKS.map((slot) => model.get(`_pack${slot}`)));
    const rebuilt = this.structure !== model.get("_structure");
    if (rebuilt) this.rebuild(model.get("_structure"));
    if (this.looks.update(...layers("_looks")) || rebuilt) this.version++;
    if (this.poses.update(...layers("_poses")) || rebuilt) this.place();
  }

  private rebuild(structure: DataView): void {
    this.structure = structure;
    const table = new Int32Array(bytesOf(structure));
    const all: Placement[] = [];
    for (let at = 0; at < table.length; at += PLACEMENT_WIDTH) {
      const [parent, pose, id, row, flags, shader] = table.subarray(at, at + PLACEMENT_WIDTH);
      const surface = this.packs.surfaces.get(id);
      all.push(new Placement(all.length, all[parent], pose, surface, row, flags, shader));
    }
    for (const { parent, end } of all.toReversed())
      if (parent) parent.end = Math.max(parent.end, end);
    this.placements = all;
    this.shapes = all.filter((placement): placement is Shape => placement.surface !== undefined);
    this.triangles = this.shapes.reduce(
      (n, { surface }) => n + surface.indices.triangles.length / 3,
      0,
    );
    this.lights = all.filter((placement) => placement.flags & Flag.light);
  }

  private place(): void {
    const { rows } = this.poses;
    for (const placement of this.placements) {
      const { world, parent } = placement;
      const at = placement.pose * POSE_WIDTH;
      for (let i = 0; i < 12; i++) world.elements[(i % 4) * 4 + (i >> 2)] = rows[at + i];
      if (parent) world.premultiply(parent.world);
      placement.visible = rows[at + 12] > 0 && (parent?.visible ?? true);
    }
  }
}
