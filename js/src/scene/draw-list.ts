// The kernel's draw list, with world matrices worked out here so that a move is one row.
import { Matrix4 } from "three";
import {
  COLORING,
  type ColoringRow,
  GEOMETRY,
  LIGHT,
  MATERIAL,
  NODE,
  PLACEMENT,
  SHAPE,
  type ShapeRow,
  SURFACE,
} from "../generated/records";
import type { Lighting, Source } from "../protocol";
import { painted } from "./coloring";
import type { Resource, Store } from "./store";
import { bareEdges, NONE, needsNormals, type Surface, styled } from "./styles";
import { Table } from "./tables";

export class Placement {
  readonly world = new Matrix4();
  visible = true;
  /** The index after the last placement below this one. */
  end: number;

  constructor(
    /** Its place in depth-first order. */
    readonly index: number,
    readonly parent: Placement | undefined,
    readonly node: number,
  ) {
    this.end = index + 1;
  }
}

export interface Shape {
  placement: Placement;
  row: ShapeRow;
  surface: Surface;
  /** Worn in place of the material's texture. */
  colormap?: Resource;
  /** Whether it is the edges of the shape before it. */
  isEdges?: boolean;
  // Set for each frame.
  modelView: Matrix4;
  depth: number;
}

const ID = { Kind: Int32Array, width: 1, read: (rows: ArrayLike<number>, at: number) => rows[at] };

export class DrawList {
  /** By row. */
  placements: Placement[] = [];
  shapes: Shape[] = [];
  lightCount = 0;
  /** Whether the scene has clipping planes. */
  clipped = false;
  triangles = 0;
  /** Rises whenever shapes or materials change. */
  version = 0;
  readonly materials = new Table("materials", MATERIAL);
  readonly lights = new Table("lights", LIGHT);
  private readonly nodes = new Table("nodes", NODE);
  private readonly structure = {
    placements: new Table("placements", PLACEMENT),
    shapes: new Table("shapes", SHAPE),
    colorings: new Table("colorings", COLORING),
    geometries: new Table("geometries", GEOMETRY),
    surfaces: new Table("surfaces", SURFACE),
    resources: new Table("resources", ID),
  };
  private ordered: Placement[] = [];
  private surfaces = new Map<string, Surface>();
  private resources: (Resource | undefined)[] = [];
  private whole = false;

  constructor(
    private readonly source: Source,
    private readonly store: Store,
    private readonly onDecoded: () => void,
  ) {}

  /** Returns whether it can be drawn. If not, its resources have yet to arrive or be decoded. */
  update(): boolean {
    const { source } = this;
    const restructured = Object.values(this.structure).filter((table) => table.update(source));
    const [moved, repainted] = [this.nodes.update(source), this.materials.update(source)];
    this.lights.update(source);
    const rebuilds = restructured.length > 0 || !this.whole;
    if (rebuilds) {
      this.whole = this.findResources();
      if (!this.whole) return false;
      this.rebuild();
    }
    const clipped = (source.get("_lighting") as Lighting).clipPlanes.length > 0;
    if (rebuilds || repainted || clipped !== this.clipped) this.version++;
    this.clipped = clipped;
    if (rebuilds || moved) this.place();
    return true;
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
    const { placements, shapes } = this.structure;
    const rows = Array.from({ length: placements.count }, (_, row) => placements.get(row));
    const below: number[][] = [];
    for (let row = 1; row < rows.length; row++) {
      if (rows[row].node < 0) continue;
      below[rows[row].parent] ??= [];
      below[rows[row].parent].push(row);
    }
    const earlier = this.surfaces;
    Object.assign(this, { placements: [], ordered: [], shapes: [], surfaces: new Map() });
    this.lightCount = this.triangles = 0;
    for (const stack = [0]; stack.length; ) {
      const at = stack.pop() as number;
      const { parent, node } = rows[at];
      const placement = new Placement(this.ordered.length, this.placements[parent], node);
      this.ordered.push(placement);
      this.placements[at] = placement;
      for (const child of below[at]?.sort((a, b) => rows[b].rank - rows[a].rank) ?? []) {
        stack.push(child);
      }
      const link = (column: "shape" | "light") =>
        this.nodes.numbers[node * NODE.width + NODE.at[column]];
      if (link("light") >= 0) this.lightCount++;
      const row = link("shape") < 0 ? undefined : shapes.get(link("shape"));
      const plain = row && this.surfaceOf(row, earlier);
      if (!plain) continue;
      const coloring = row.coloring < 0 ? undefined : this.structure.colorings.get(row.coloring);
      const surface = coloring ? this.paint(plain, coloring, earlier) : plain;
      const colormap = coloring && this.resources[coloring.colormap];
      this.shapes.push({ placement, row, surface, colormap, modelView: new Matrix4(), depth: 0 });
      this.triangles += surface.indices.triangles.length / 3;
      if (row.edgeMaterial >= 0 && row.drawMode === "solid") this.addEdges(placement, row, earlier);
    }
    for (const { parent, end } of this.ordered.toReversed()) {
      if (parent) parent.end = Math.max(parent.end, end);
    }
  }

  private addEdges(placement: Placement, solid: ShapeRow, earlier: Map<string, Surface>): void {
    const plain = { shader: -1, shading: "phong", cullBackFaces: false } as const;
    const row: ShapeRow = {
      ...solid,
      ...plain,
      material: solid.edgeMaterial,
      drawMode: "wireframe",
    };
    const surface = this.surfaceOf(row, earlier, true);
    if (!surface) return;
    this.shapes.push({
      placement,
      row,
      surface,
      isEdges: true,
      modelView: new Matrix4(),
      depth: 0,
    });
  }

  private surfaceOf(
    shape: ShapeRow,
    earlier: Map<string, Surface>,
    bare = false,
  ): Surface | undefined {
    const { geometries, surfaces } = this.structure;
    const { creaseAngle, origin, ...links } = surfaces.get(geometries.get(shape.geometry).surface);
    const ids = Object.values(links).map((row) => this.resources[row]?.id);
    const key = [
      ids,
      creaseAngle,
      origin,
      shape.drawMode,
      shape.normalMode,
      needsNormals(shape),
      bare,
    ].join();
    let surface = this.surfaces.get(key) ?? earlier.get(key);
    if (!surface) {
      const floats = (row: number) => this.resources[row]?.as(Float32Array);
      const [triangles, lines, points] = [links.triangles, links.lines, links.points].map(
        (row) => this.resources[row]?.as(Uint32Array) ?? NONE,
      );
      const position = floats(links.positions);
      if (!position || !(triangles.length + lines.length + points.length)) return undefined;
      const [normal, uv, color] = [links.normals, links.uvs, links.colors].map(floats);
      const attributes = { position, normal, uv, color };
      const faceOf = this.resources[links.polygonOf]?.as(Uint32Array);
      const plain = { attributes, indices: { triangles, lines, points }, faceOf, origin };
      surface = bare ? bareEdges(plain, shape) : styled(plain, creaseAngle, shape);
    }
    this.surfaces.set(key, surface);
    return surface;
  }

  private paint(plain: Surface, row: ColoringRow, earlier: Map<string, Surface>): Surface {
    const values = this.resources[row.values];
    if (!values) return plain;
    const key = ["painted", plain.id, values.id, row.perFace, row.start, row.range].join();
    const known = this.surfaces.get(key) ?? earlier.get(key);
    const surface = known ?? painted(plain, values.as(Float32Array), row);
    this.surfaces.set(key, surface);
    return surface;
  }

  private place(): void {
    const { numbers } = this.nodes;
    for (const placement of this.ordered) {
      const { world, parent } = placement;
      const at = placement.node * NODE.width;
      for (let i = 0; i < 12; i++) {
        world.elements[(i % 4) * 4 + (i >> 2)] = numbers[at + NODE.at.localMatrix + i];
      }
      if (parent) world.premultiply(parent.world);
      placement.visible = numbers[at + NODE.at.visible] > 0 && (parent?.visible ?? true);
    }
  }
}
