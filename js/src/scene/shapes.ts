// Rows of shapes made ready to draw. What has not changed since the last time is not made again.
import { Matrix4 } from "three";
import {
  COLORING,
  GEOMETRY,
  INSTANCES,
  MESH,
  type MeshRow,
  SHAPE,
  type ShapeRow,
} from "../generated/records";
import { type Coloring, painted } from "./coloring";
import { type Layout, layoutOf, type Nudge } from "./layout";
import type { Placement } from "./placement";
import type { Resource } from "./store";
import { bareEdges, NONE, needsNormals, newId, type Plain, type Surface, styled } from "./styles";
import { Table } from "./tables";

const { creaseAngle: _angle, origin: _origin, ...LINKS } = MESH.at;
const ARRAYS = Object.keys(LINKS) as (keyof typeof LINKS)[];

/** What the kernel has decided about one side of a shape, in drawlist/classify.py. */
export interface Side {
  /** A bit for each of the MAPS that is in use. */
  maps: number;
  /** The index into each of the material's decisions, such as `isOpaque`. */
  alphaSource: number;
  needsPixelLighting: boolean;
}

const EDGES: Side = { maps: 0, alphaSource: 0, needsPixelLighting: true };

function sideOf(row: ShapeRow, name: "front" | "back"): Side {
  const index = name === "front" ? 0 : 1;
  return {
    maps: row.maps[index],
    alphaSource: row.alphaSource[index],
    needsPixelLighting: row.needsPixelLighting[index] > 0,
  };
}

export interface Shape {
  placement: Placement;
  row: ShapeRow;
  side: Side;
  surface: Surface;
  /** The surface before its colouring. */
  plain: Surface;
  coloring?: Coloring;
  layout?: Layout;
  /** The attributes that its shader reads. */
  data?: Resource;
  /** -1 for the back, 1 for the front, or 0. Only a back material's shape hides its front. */
  hiddenSide: number;
  /** Whether it is the edges of the shape before it. */
  isEdges?: boolean;
  // Set for each frame.
  modelView: Matrix4;
  /** From the eye to the middle of its box, and to the nearest of that. */
  depth: number;
  nearest: number;
}

export class Shapes {
  readonly tables = {
    shapes: new Table("shapes", SHAPE),
    colorings: new Table("colorings", COLORING),
    instances: new Table("instances", INSTANCES),
    geometries: new Table("geometries", GEOMETRY),
    meshes: new Table("meshes", MESH),
  };
  private resources: (Resource | undefined)[] = [];
  private made = new Map<string, unknown>();
  private earlier = new Map<string, unknown>();
  private readonly derived = new WeakMap<object, { id: number; made: Map<string, unknown> }>();

  /** Call `at` for each placed shape within `visit`. What is not asked for is let go of. */
  renew(resources: (Resource | undefined)[], visit: () => void): void {
    Object.assign(this, { resources, earlier: this.made, made: new Map() });
    visit();
    this.earlier = new Map();
  }

  /** The shape, if it draws anything, its back and its edges. */
  at(
    placement: Placement,
    row: ShapeRow,
    arrays: Plain | undefined,
    nudges: Nudge[],
    data?: Resource,
  ): Shape[] {
    const plain = arrays && this.surfaceOf(arrays, row);
    const layout = plain && row.instances >= 0 ? this.layoutOf(row, plain, nudges) : undefined;
    if (!arrays || !plain || (row.instances >= 0 && !layout)) return [];
    const coloring = this.coloringOf(row);
    const surface = coloring
      ? this.derive(plain, [coloring.key], () => painted(plain, coloring))
      : plain;
    const common = { placement, layout, data, depth: 0, nearest: 0, hiddenSide: 0 };
    const shapes: Shape[] = [
      {
        ...common,
        row,
        side: sideOf(row, "front"),
        surface,
        plain,
        coloring,
        modelView: new Matrix4(),
      },
    ];
    if (row.cullBackFaces || row.backMaterial >= 0) shapes[0].hiddenSide = -1;
    if (!row.cullBackFaces && row.backMaterial >= 0) {
      const back = {
        row: { ...row, material: row.backMaterial },
        side: sideOf(row, "back"),
        hiddenSide: 1,
      };
      shapes.push({ ...common, ...back, surface: plain, plain, modelView: new Matrix4() });
    }
    if (row.edgeMaterial >= 0 && row.drawMode === "solid") {
      const look = { shader: -1, shading: "phong", cullBackFaces: false } as const;
      const own: ShapeRow = { ...row, ...look, material: row.edgeMaterial, drawMode: "wireframe" };
      const surface = this.surfaceOf(arrays, own, true);
      const modelView = new Matrix4();
      shapes.push({
        ...common,
        row: own,
        side: EDGES,
        surface,
        plain: surface,
        isEdges: true,
        modelView,
      });
    }
    return shapes;
  }

  private once<T>(parts: unknown[], make: () => T): T {
    const key = parts.join();
    const found = (this.made.get(key) ?? this.earlier.get(key) ?? make()) as T;
    this.made.set(key, found);
    return found;
  }

  private floats(row: number): Float32Array | undefined {
    return this.resources[row]?.as(Float32Array);
  }

  /** A shape's arrays as the kernel sent them, unless it draws nothing. */
  plainOf(shape: ShapeRow): Plain | undefined {
    const links = this.rowOf(shape);
    const { origin } = links;
    return this.once([...ARRAYS.map((name) => this.resources[links[name]]?.id), ...origin], () => {
      const [triangles, lines, points] = [links.triangles, links.lines, links.points].map(
        (row) => this.resources[row]?.as(Uint32Array) ?? NONE,
      );
      const position = this.floats(links.positions);
      if (!position || !(triangles.length + lines.length + points.length)) return undefined;
      const [normal, uv, color, uv2] = [links.normals, links.uvs, links.colors, links.uvs2].map(
        (row) => this.floats(row),
      );
      const attributes = { position, normal, uv, color, uv2 };
      const faceOf = this.resources[links.faceOf]?.as(Uint32Array);
      return { attributes, indices: { triangles, lines, points }, faceOf, origin };
    });
  }

  private rowOf(shape: ShapeRow): MeshRow {
    const { geometries, meshes } = this.tables;
    return meshes.get(geometries.get(shape.geometry).mesh);
  }

  private surfaceOf(arrays: Plain, shape: ShapeRow, bare = false): Surface {
    const { creaseAngle } = this.rowOf(shape);
    const style = [creaseAngle, shape.drawMode, shape.normalMode, needsNormals(shape), bare];
    return this.derive(arrays, style, () =>
      bare ? bareEdges(arrays, shape) : styled(arrays, creaseAngle, shape),
    );
  }

  /** As `once`; but what comes of a moving surface goes when that does. */
  private derive<T>(source: Plain | Surface, parts: unknown[], make: () => T): T {
    const own = this.derived.get(source) ?? { id: newId(), made: new Map() };
    this.derived.set(source, own);
    if (!source.moving) return this.once([own.id, ...parts], make);
    if (!own.made.has(`${parts}`)) own.made.set(`${parts}`, make());
    return own.made.get(`${parts}`) as T;
  }

  private layoutOf(shape: ShapeRow, surface: Surface, nudges: Nudge[]): Layout | undefined {
    const row = this.tables.instances.get(shape.instances);
    const [matrices, colors] = [this.floats(row.matrices), this.floats(row.colors)];
    const ids = [row.matrices, row.colors].map((link) => this.resources[link]?.id);
    const key = ["layout", ids, row.origin, JSON.stringify(nudges)];
    return (
      matrices &&
      this.derive(surface, key, () => layoutOf({ matrices, colors }, row.origin, surface, nudges))
    );
  }

  private coloringOf(shape: ShapeRow): Coloring | undefined {
    if (shape.coloring < 0) return undefined;
    const row = this.tables.colorings.get(shape.coloring);
    const values = this.resources[row.values];
    return (
      values && {
        ...row,
        key: ["coloring", values.id, row.per, row.start, row.range].join(),
        values: values.as(Float32Array),
        colormap: this.resources[row.colormap],
        numbers: this.resources[row.numbers]?.as(Uint32Array),
      }
    );
  }
}
