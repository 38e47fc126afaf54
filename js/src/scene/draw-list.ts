// The kernel's draw list, with world matrices worked out here so that a move is one row.
import type { Matrix4 } from "three";
import { Deformer } from "../animation/deformer";
import { Overrides } from "../animation/overrides";
import { LIGHT, MATERIAL, NODE, PLACEMENT, type ShapeRow, TEXTURE } from "../generated/records";
import type { Clip, Source, ViewState } from "../protocol";
import { turnToEye } from "./billboard";
import type { Nudge } from "./layout";
import { Placement } from "./placement";
import { type Shape, Shapes } from "./shapes";
import type { Resource, Store } from "./store";
import type { Plain } from "./styles";
import { Table } from "./tables";

const ID = { Kind: Int32Array, width: 1, read: (rows: ArrayLike<number>, at: number) => rows[at] };

/** A placed shape whose surface may change from frame to frame. */
interface Bending {
  placement: Placement;
  number: number;
  row: ShapeRow;
  plain: Plain;
  bent: Plain;
  nudges: Nudge[];
  /** Where it is among the `shapes`. */
  first: number;
}

export class DrawList {
  /** By row. */
  placements: Placement[] = [];
  shapes: Shape[] = [];
  captioned: Placement[] = [];
  hasDraggables = false;
  lightCount = 0;
  primitives = 0;
  /** Rises whenever shapes or materials change. */
  version = 0;
  /** Rises whenever anything is placed again. */
  moves = 0;
  private hasBillboards = false;
  readonly materials = new Table("materials", MATERIAL);
  readonly textures = new Table("textures", TEXTURE);
  readonly lights = new Table("lights", LIGHT);
  readonly nodes = new Table("nodes", NODE);
  private readonly maker = new Shapes();
  private readonly structure = {
    placements: new Table("placements", PLACEMENT),
    textures: this.textures,
    resources: new Table("resources", ID),
    ...this.maker.tables,
  };
  private ordered: Placement[] = [];
  private nudges: Nudge[] = [];
  private resources: (Resource | undefined)[] = [];
  private whole = false;
  readonly overrides: Overrides;
  private readonly deformer: Deformer;
  private bending: Bending[] = [];
  private rigs: unknown[] = [];
  /** Of each node, by its row. */
  private firsts: Placement[] = [];

  constructor(
    private readonly source: Source,
    private readonly store: Store,
    private readonly onDecoded: () => void,
  ) {
    const { nodes, materials, lights, textures } = this;
    const { shapes } = this.maker.tables;
    this.overrides = new Overrides(source, { nodes, materials, lights, textures, shapes });
    this.deformer = new Deformer(source, this.overrides);
  }

  /** Returns whether it can be drawn. If not, its resources have yet to arrive or be decoded. */
  update(nudges: Nudge[] = [], moments: [Clip, number][] = []): boolean {
    const { source, overrides } = this;
    overrides.undo();
    const restructured = Object.values(this.structure).filter((table) => table.update(source));
    const [moved, repainted] = [this.nodes.update(source), this.materials.update(source)];
    this.lights.update(source);
    const nudged = JSON.stringify(nudges) !== JSON.stringify(this.nudges);
    const spread = nudged && [...nudges, ...this.nudges].some(({ copy }) => copy >= 0);
    this.nudges = nudges;
    const rigs = [source.get("_rigs"), source.get("_clips"), source.get("_data")];
    const rerigged = rigs.some((one, i) => one !== this.rigs[i]);
    const renews = restructured.length > 0 || spread || rerigged || !this.whole;
    this.rigs = rigs;
    if (renews) this.whole = this.findResources();
    if (!this.whole) return false;
    overrides.apply(moments, this.resources);
    const { changed } = overrides;
    const rebuilds = renews || changed.has("shapes");
    if (rebuilds) this.maker.renew(this.resources, () => this.rebuild());
    if (rebuilds || repainted || changed.has("materials") || changed.has("textures"))
      this.version++;
    if (rebuilds || moved || nudged || changed.size) {
      this.place();
      this.bend();
    }
    return true;
  }

  /** Whether the pointer can hit any of a shape, by the rule in query/hit_filter.py. */
  canHit({ placement, isEdges, row, side }: Shape): boolean {
    if (!placement.visible || isEdges) return false;
    const { numbers } = this.materials;
    return numbers[row.material * MATERIAL.width + MATERIAL.at.isVisible + side.alphaSource] > 0;
  }

  /** Turn any billboards to an eye. */
  face(view: Matrix4): void {
    if (this.hasBillboards) this.place(view.clone().invert());
  }

  resource(row: number): Resource | undefined {
    return this.resources[row];
  }

  private findResources(): boolean {
    const table = this.structure.resources;
    const ids = Array.from(table.numbers.subarray(0, table.count));
    this.store.update();
    this.resources = ids.map((id) => this.store.get(id));
    const pending = this.resources.filter((resource) => resource?.pending);
    if (pending.length) Promise.all(pending.map((one) => one?.decode())).then(this.onDecoded);
    return !pending.length && ids.every((id, row) => id <= 0 || this.resources[row]);
  }

  private rebuild(): void {
    const { placements } = this.structure;
    const rows = Array.from({ length: placements.count }, (_, row) => placements.get(row));
    const below: number[][] = [];
    for (let row = 1; row < rows.length; row++) {
      if (rows[row].node < 0) continue;
      below[rows[row].parent] ??= [];
      below[rows[row].parent].push(row);
    }
    Object.assign(this, { placements: [], ordered: [], shapes: [], bending: [], firsts: [] });
    const { rigs, geometries } = this.deformer;
    this.deformer.forget();
    this.lightCount = this.primitives = 0;
    for (const stack = [0]; stack.length; ) {
      const at = stack.pop() as number;
      const { parent, node } = rows[at];
      const placement = new Placement(this.ordered.length, at, this.placements[parent], node);
      this.ordered.push(placement);
      this.placements[at] = placement;
      this.firsts[node] ??= placement;
      for (const child of below[at]?.sort((a, b) => rows[b].rank - rows[a].rank) ?? []) {
        stack.push(child);
      }
      const link = (column: "shape" | "light") =>
        this.nodes.numbers[node * NODE.width + NODE.at[column]];
      if (link("light") >= 0) this.lightCount++;
      if (link("shape") < 0) continue;
      const nudges = this.nudges.filter((nudge) => nudge.node === node && nudge.copy >= 0);
      const [number, row] = [link("shape"), this.maker.tables.shapes.get(link("shape"))];
      const plain = this.maker.plainOf(row);
      if (plain && (number in rigs || geometries.has(row.geometry))) {
        const first = this.shapes.length;
        this.bending.push({ placement, number, row, plain, bent: plain, nudges, first });
      }
      for (const shape of this.maker.at(placement, row, plain, nudges, this.dataOf(number))) {
        this.shapes.push(shape);
        const { triangles, lines, points } = shape.surface.indices;
        const each = triangles.length / 3 + lines.length / 2 + points.length;
        this.primitives += each * (shape.layout?.count ?? 1);
      }
    }
    for (const { parent, end } of this.ordered.toReversed()) {
      if (parent) parent.end = Math.max(parent.end, end);
    }
  }

  private dataOf(shape: number): Resource | undefined {
    return this.resources[(this.source.get("_data") as ViewState["_data"])?.[shape]];
  }

  private bend(): void {
    const worldOf = (node: number) => this.firsts[node].world;
    for (const one of this.bending) {
      const { placement, number, row, plain, nudges, first } = one;
      const world = worldOf(placement.node);
      const bent = this.deformer.bent(
        plain,
        [number, row.geometry],
        this.resources,
        world,
        worldOf,
      );
      if (bent === one.bent) continue;
      const shapes = this.maker.at(placement, row, bent, nudges, this.dataOf(number));
      this.shapes.splice(first, shapes.length, ...shapes);
      one.bent = bent;
      this.version++;
    }
  }

  private place(eye?: Matrix4): void {
    this.moves++;
    const { numbers } = this.nodes;
    Object.assign(this, { captioned: [], hasDraggables: false, hasBillboards: false });
    for (const placement of this.ordered) {
      const { world, parent } = placement;
      const at = placement.node * NODE.width;
      for (let i = 0; i < 12; i++) {
        world.elements[(i % 4) * 4 + (i >> 2)] = numbers[at + NODE.at.localMatrix + i];
      }
      for (const { node, copy, way } of this.nudges) {
        if (node !== placement.node || copy >= 0) continue;
        for (let i = 0; i < 3; i++) world.elements[12 + i] += way[i];
      }
      if (numbers[at + NODE.at.captions] >= 0) this.captioned.push(placement);
      this.hasDraggables ||= numbers[at + NODE.at.draggable] > 0;
      if (parent) world.premultiply(parent.world);
      if (numbers[at + NODE.at.billboard + 3] > 0) {
        this.hasBillboards = true;
        if (eye) turnToEye(world, this.nodes.get(placement.node).billboard, eye);
      }
      placement.visible = numbers[at + NODE.at.visible] > 0 && (parent?.visible ?? true);
    }
  }
}
