// Builds draw items from the rows of shapes, and reuses whatever has not changed since last time.
import { Matrix4 } from "three";
import {
  COLORING,
  GEOMETRY,
  INSTANCES,
  MESH,
  type MeshRow,
  OUTLINE_WIDTH,
  SHAPE,
  type ShapeRow,
} from "../generated/records";
import type { JobQueue } from "../worker/job-queue";
import { type Job, type JobName, type JobResult, runJob } from "../worker/jobs";
import type { Coloring } from "./coloring";
import { needsNormals } from "./draw-styles";
import { createInstances, type DragOffset, type Instances } from "./instances";
import { type MeshData, NO_INDICES, newId, type UnstyledMesh } from "./mesh-data";
import type { Placement } from "./placement";
import type { Resource, ResourceRows } from "./store";
import { Table } from "./tables";

// `MESH.at` has each column's offset in a row. All columns but these three refer to an array.
const {
  creaseAngle: _creaseAngle,
  origin: _origin,
  cellSize: _cellSize,
  ...ARRAY_OFFSETS
} = MESH.at;
const ARRAY_COLUMNS = Object.keys(ARRAY_OFFSETS) as (keyof typeof ARRAY_OFFSETS)[];

/** How the front or the back of a shape is drawn. drawlist/classify.py works this out. */
export interface Side {
  /** A bit for each of the material's maps that is in use, in the order of MAPS. */
  mapBits: number;
  /** Where its alpha comes from. This indexes each of the material's flags, such as `isOpaque`. */
  alphaSource: number;
  /** Whether it is lit per vertex. */
  isGouraud: boolean;
  /** Whether it casts a shadow, provided that its material blocks light. */
  mayCastShadow: boolean;
}

const EDGE_SIDE: Side = { mapBits: 0, alphaSource: 0, isGouraud: false, mayCastShadow: false };

/** One mesh with one material at one placement. It is a shape's front, back or lines. */
export interface DrawItem {
  placement: Placement;
  shape: ShapeRow;
  side: Side;
  meshData: MeshData;
  /** The mesh before `coloring` was applied. Picking uses this one. */
  uncolored: MeshData;
  /** The shape's mesh as it is now posed, before any style was applied. */
  unstyled: UnstyledMesh;
  coloring?: Coloring;
  instances?: Instances;
  /** The values of the vertex attributes that the user's shader reads. */
  shaderAttributes?: Resource;
  /** The side that is not drawn. Only the item for a back material culls its front. */
  culledSide: "none" | "back" | "front";
  /** Whether this item is lines over a shape's faces: edges, isolines or an outline. */
  isEdges?: boolean;
  /** On the cut that a clipping plane makes, each vertex's copy, or -1 if there are no copies. */
  cut?: { copyOfVertex: Int32Array };
  /** For a coarse level of detail, the item that it stands for, and each vertex's index in that. */
  source?: { item: DrawItem; vertices?: Uint32Array };
  /** The matrix to eye space. `computeLens` sets this and the two depths for each frame. */
  modelView: Matrix4;
  /** The depth of the centre of the bounding box, in front of the eye. */
  centerDepth: number;
  /** The depth of the nearest corner of the bounding box. */
  nearestDepth: number;
}

/** The tables that describe shapes, and a cache of the meshes that are built from them. */
export class DrawItemBuilder {
  readonly tables = {
    shapes: new Table("shapes", SHAPE),
    colorings: new Table("colorings", COLORING),
    instances: new Table("instances", INSTANCES),
    geometries: new Table("geometries", GEOMETRY),
    meshes: new Table("meshes", MESH),
  };
  private resources: ResourceRows = [];
  private cache = new Map<string, unknown>();
  private previousCache = new Map<string, unknown>();
  /** Each mesh's id in cache keys and, if it is deforming, what has been derived from it. */
  private readonly perMesh = new WeakMap<object, { id: number; cache: Map<string, unknown> }>();

  constructor(private readonly jobs: JobQueue) {}

  /**
   * Run `buildAll`, which builds every item, and then drop whatever it did not ask for. With
   * `mayWait`, large meshes are left to a worker. Return whether no item is missing for that.
   */
  rebuild(resources: ResourceRows, mayWait: boolean, buildAll: () => void): boolean {
    this.resources = resources;
    this.previousCache = this.cache;
    this.cache = new Map();
    const isComplete = this.jobs.round(mayWait, buildAll);
    if (!isComplete) this.cache = new Map([...this.previousCache, ...this.cache]);
    this.previousCache = new Map();
    return isComplete;
  }

  /** Return the items that draw a placed shape: the shape itself, its back and lines over it. */
  build(
    placement: Placement,
    shape: ShapeRow,
    mesh: UnstyledMesh,
    dragOffsets: DragOffset[],
    shaderAttributes?: Resource,
  ): DrawItem[] {
    const styled = this.styledMesh(mesh, shape);
    if (!styled) return [];
    const uncolored = this.withPointSizes(styled, shape);
    const isInstanced = shape.instances >= 0;
    const instances = isInstanced ? this.instancesOf(shape, uncolored, dragOffsets) : undefined;
    if (isInstanced && !instances) return [];
    const coloring = this.coloringOf(shape);
    const meshData = coloring ? this.coloredMesh(uncolored, coloring) : uncolored;
    if (!meshData) return [];

    const hasBackMaterial = shape.backMaterial >= 0;
    const front: DrawItem = {
      placement,
      shape,
      side: sideOf(shape, "front"),
      meshData,
      uncolored,
      unstyled: mesh,
      coloring,
      instances,
      shaderAttributes,
      culledSide: shape.cullBackFaces || hasBackMaterial ? "back" : "none",
      modelView: new Matrix4(),
      centerDepth: 0,
      nearestDepth: 0,
    };
    const items = [front];
    if (hasBackMaterial && !shape.cullBackFaces) items.push(backItem(front));
    if (shape.drawMode === "solid") items.push(...this.lineItems(front, mesh));
    return items;
  }

  /** Return a shape's arrays as the kernel sent them, or undefined if it draws nothing. */
  unstyledMesh(shape: ShapeRow): UnstyledMesh | undefined {
    const row = this.meshRowOf(shape);
    const resourceIds = ARRAY_COLUMNS.map((column) => this.resources[row[column]]?.id);
    return this.cached([...resourceIds, ...row.origin], () => this.readMesh(row));
  }

  private readMesh(row: MeshRow): UnstyledMesh | undefined {
    const position = this.floats(row.positions);
    const triangles = this.integers(row.triangles) ?? NO_INDICES;
    const lines = this.integers(row.lines) ?? NO_INDICES;
    const points = this.integers(row.points) ?? NO_INDICES;
    if (!position || triangles.length + lines.length + points.length === 0) return undefined;
    return {
      attributes: {
        position,
        normal: this.floats(row.normals),
        uv: this.floats(row.uvs),
        color: this.floats(row.colors),
        uv2: this.floats(row.uvs2),
        tangent: this.floats(row.tangents),
      },
      indices: { triangles, lines, points },
      faceOfTriangle: this.integers(row.faceOfTriangle),
      cells: this.integers(row.cells),
      cellSize: row.cellSize,
      origin: row.origin,
    };
  }

  /** Return the items that draw the edges, the isolines and the outline of another's faces. */
  private lineItems(front: DrawItem, mesh: UnstyledMesh): DrawItem[] {
    const { shape, coloring } = front;
    const { edgeMaterial, edgeAngle, isolineMaterial, outlineMaterial } = shape;
    const items: DrawItem[] = [];
    const add = (lines: MeshData | undefined, material: number, width?: number) => {
      if (lines) items.push(lineItem(front, lines, material, width));
    };
    if (edgeMaterial >= 0 && edgeAngle < 0) {
      const wireframe: ShapeRow = { ...shape, drawMode: "wireframe" };
      add(this.derive(mesh, [], { name: "faceEdges", args: [mesh, wireframe] }), edgeMaterial);
    } else if (edgeMaterial >= 0) {
      const edges = this.adjacentEdgesOf(mesh);
      const lines =
        edges &&
        this.derive(mesh, [edgeAngle], { name: "creaseEdges", args: [mesh, edges, edgeAngle] });
      add(lines, edgeMaterial);
    }
    if (isolineMaterial >= 0 && coloring?.levels) {
      const { values, levels } = coloring;
      const lines = this.derive(mesh, [coloring.key, levels.id], {
        name: "isolines",
        args: [mesh, values, levels.asArray(Float32Array)],
      });
      add(lines, isolineMaterial);
    }
    if (outlineMaterial >= 0) {
      const edges = this.adjacentEdgesOf(mesh);
      const lines =
        edges && this.derive(mesh, [], { name: "silhouetteCandidates", args: [mesh, edges] });
      add(lines, outlineMaterial, OUTLINE_WIDTH * shape.lineWidth);
    }
    return items;
  }

  private adjacentEdgesOf(mesh: UnstyledMesh): Uint32Array | undefined {
    const { attributes, indices } = mesh;
    return this.derive(mesh, [], {
      name: "adjacentEdges",
      args: [attributes.position, indices.triangles],
    });
  }

  /** Return a mesh with a shape's normal mode and draw mode applied. */
  private styledMesh(mesh: UnstyledMesh, shape: ShapeRow): MeshData | undefined {
    const { creaseAngle } = this.meshRowOf(shape);
    const style = [creaseAngle, shape.drawMode, shape.normalMode, needsNormals(shape)];
    return this.derive(mesh, style, { name: "applyStyle", args: [mesh, creaseAngle, shape] });
  }

  private coloredMesh(mesh: MeshData, coloring: Coloring): MeshData | undefined {
    const { key, values, per, start, range, names } = coloring;
    const scalars = { values, per, start, range, names };
    return this.derive(mesh, [key], { name: "applyColoring", args: [mesh, scalars] });
  }

  /** Return a mesh with each vertex's size as a share of the largest, if its points differ. */
  private withPointSizes(meshData: MeshData, shape: ShapeRow): MeshData {
    const resource = this.resources[shape.pointFractions];
    if (!resource) return meshData;
    return this.cachedFor(meshData, ["sizes", resource.id], () => {
      const fractions = resource.asArray(Float32Array);
      const size = new Float32Array(meshData.vertexCount).map(
        (_, vertex) =>
          fractions[vertex] ?? fractions[meshData.copiedFrom[vertex - fractions.length]],
      );
      return { ...meshData, id: newId(), attributes: { ...meshData.attributes, size } };
    });
  }

  private instancesOf(
    shape: ShapeRow,
    meshData: MeshData,
    dragOffsets: DragOffset[],
  ): Instances | undefined {
    const row = this.tables.instances.get(shape.instances);
    const matrices = this.floats(row.matrices);
    if (!matrices) return undefined;
    const colors = this.floats(row.colors);
    const resourceIds = [this.resources[row.matrices]?.id, this.resources[row.colors]?.id];
    const key = ["instances", resourceIds, row.origin, JSON.stringify(dragOffsets)];
    return this.cachedFor(meshData, key, () =>
      createInstances({ matrices, colors }, row.origin, meshData, dragOffsets),
    );
  }

  private coloringOf(shape: ShapeRow): Coloring | undefined {
    if (shape.coloring < 0) return undefined;
    const row = this.tables.colorings.get(shape.coloring);
    const values = this.resources[row.values];
    if (!values) return undefined;
    const names = this.resources[row.names];
    return {
      ...row,
      key: ["coloring", values.id, names?.id, row.per, row.start, row.range].join(),
      values: values.asArray(Float32Array),
      colormap: this.resources[row.colormap],
      numbers: this.integers(row.numbers),
      names: names && this.cached(["names", names.id], () => decodeNames(names)),
      levels: this.resources[row.levels],
      linearValues: this.floats(row.linearValues),
      cellValues: this.floats(row.cellValues),
    };
  }

  private meshRowOf(shape: ShapeRow): MeshRow {
    const { geometries, meshes } = this.tables;
    return meshes.get(geometries.get(shape.geometry).mesh);
  }

  private floats(resourceRow: number): Float32Array | undefined {
    return this.resources[resourceRow]?.asArray(Float32Array);
  }

  private integers(resourceRow: number): Uint32Array | undefined {
    return this.resources[resourceRow]?.asArray(Uint32Array);
  }

  /** Return the value for a key from this rebuild or the last, creating it if neither has one. */
  private cached<T>(keyParts: unknown[], create: (key: string) => T): T {
    const key = keyParts.join();
    const value = (this.cache.get(key) ?? this.previousCache.get(key) ?? create(key)) as T;
    this.cache.set(key, value);
    return value;
  }

  /** Return the cached result of a job on a mesh, or undefined while a worker has the job. */
  private derive<Name extends JobName>(
    mesh: UnstyledMesh | MeshData,
    keyParts: unknown[],
    job: Job<Name>,
  ): JobResult<Name> | undefined {
    const size = (mesh.attributes.position.length + mesh.indices.triangles.length) / 3;
    return this.cachedFor(mesh, [job.name, ...keyParts], (key) =>
      mesh.isDeforming ? runJob(job) : this.jobs.resultOf(key, size, job),
    );
  }

  /** Cache a value that is derived from a mesh. That of a deforming mesh is freed with the mesh. */
  private cachedFor<T>(
    mesh: UnstyledMesh | MeshData,
    keyParts: unknown[],
    create: (key: string) => T,
  ): T {
    const entry = this.perMesh.get(mesh) ?? { id: newId(), cache: new Map() };
    this.perMesh.set(mesh, entry);
    if (!mesh.isDeforming) return this.cached([entry.id, ...keyParts], create);
    const key = keyParts.join();
    if (!entry.cache.has(key)) entry.cache.set(key, create(key));
    return entry.cache.get(key) as T;
  }
}

/** Return the item that draws the back of another's faces, in the back material. */
function backItem(front: DrawItem): DrawItem {
  return {
    ...front,
    shape: { ...front.shape, material: front.shape.backMaterial },
    side: sideOf(front.shape, "back"),
    meshData: front.uncolored,
    coloring: undefined,
    culledSide: "front",
    modelView: new Matrix4(),
  };
}

/** Return an item that draws lines over another's faces. */
export function lineItem(
  front: DrawItem,
  lines: MeshData,
  material: number,
  lineWidth = front.shape.lineWidth,
): DrawItem {
  return {
    ...front,
    shape: {
      ...front.shape,
      material,
      lineWidth,
      drawMode: "wireframe",
      shader: -1,
      shading: "phong",
      cullBackFaces: false,
    },
    side: EDGE_SIDE,
    meshData: lines,
    uncolored: lines,
    coloring: undefined,
    culledSide: "none",
    isEdges: true,
    modelView: new Matrix4(),
  };
}

function decodeNames(json: Resource): string[] {
  return JSON.parse(new TextDecoder().decode(new Uint8Array(json.asArray(Uint32Array))));
}

function sideOf(shape: ShapeRow, name: "front" | "back"): Side {
  const index = name === "front" ? 0 : 1;
  return {
    mapBits: shape.mapBits[index],
    alphaSource: shape.alphaSource[index],
    isGouraud: shape.isGouraud[index] > 0,
    mayCastShadow: shape.mayCastShadow[index] > 0,
  };
}
