// The coarse draw items that stand in for a large scene's own while it moves.
import type { JobQueue } from "../worker/job-queue";
import { AFFINE_FLOATS } from "./affine";
import type { DrawItem } from "./draw-items";
import type { DrawList } from "./draw-list";
import {
  ATTRIBUTE_SIZES,
  type AttributeName,
  type MeshData,
  NO_INDICES,
  newId,
  PRIMITIVES,
  type Primitive,
  VERTICES_PER_PRIMITIVE,
} from "./mesh-data";
import {
  coarsestLevel,
  gather,
  LEVEL_RATIO,
  type Level,
  levelsBetween,
  sampleIndices,
  samplePoints,
} from "./simplify";

/** About how long each kind of primitive takes to draw. The unit of cost is one triangle. */
export const COSTS = { triangles: 1, lines: 2, points: 4, splats: 12 };
/** A sample of points is drawn this much larger, so that the cloud still looks solid. */
const POINT_GROWTH = 2;
/** An instanced shape keeps at least this many of its copies. */
const MIN_COPIES = 256;

/** Return the cost of drawing all that is visible once. */
export function sceneCost({ items, splats }: DrawList): number {
  let cost = 0;
  for (const item of items) {
    if (item.placement.visible) cost += itemCost(item);
  }
  for (const cloud of splats) {
    if (cloud.placement.visible) cost += COSTS.splats * cloud.count;
  }
  return cost;
}

/** Makes one view's coarse items, and keeps them for as long as their meshes live. */
export class LevelsOfDetail {
  /** The levels of each array of triangles or lines. */
  private readonly levels = new WeakMap<Uint32Array, Level[]>();
  private readonly derived = new WeakMap<object, Map<string, unknown>>();

  constructor(private readonly jobs: JobQueue) {}

  get isWaitingForWorker(): boolean {
    return this.jobs.isWaiting;
  }

  /** Simplify the meshes of some items. Return whether that is done, or else a worker is at it. */
  prepare(items: DrawItem[]): boolean {
    return this.jobs.round(true, () => {
      for (const item of items) {
        if (item.cut || item.meshData.opposites) continue;
        this.prepareLevels(item, "triangles");
        this.prepareLevels(item, "lines");
      }
    });
  }

  /** Return items that cost about LEVEL_RATIO to the power of `level` times less than these. */
  coarseItems(items: DrawItem[], level: number): DrawItem[] {
    const totalCost = items.reduce((sum, item) => sum + itemCost(item), 0);
    // Simple shapes beside a detailed one would lose much and save little, so they stay whole.
    const minCost = totalCost / LEVEL_RATIO ** level / (2 * items.length);
    return items.flatMap((item) => {
      const itemLevel = Math.min(Math.floor(levelsBetween(itemCost(item), minCost)), level);
      if (!(itemLevel > 0) || item.cut || !canBeCoarser(item)) return [item];
      // An outline is found from the faces on each side of its edges, which a level does not keep.
      if (item.meshData.opposites) return [];
      const primitives = PRIMITIVES.filter((primitive) => item.meshData.indices[primitive].length);
      return primitives.map((primitive) => this.coarseItem(item, primitive, itemLevel));
    });
  }

  dispose(): void {
    this.jobs.dispose();
  }

  private prepareLevels(item: DrawItem, primitive: Primitive): void {
    const corners = indicesToSimplify(item, primitive);
    const count = corners.length / VERTICES_PER_PRIMITIVE[primitive];
    if (coarsestLevel(count) === 0 || this.levels.has(corners)) return;
    const levels = this.jobs.resultOf(corners, count, {
      name: "simplify",
      args: [item.meshData.attributes.position, corners, VERTICES_PER_PRIMITIVE[primitive]],
    });
    if (levels) this.levels.set(corners, levels);
  }

  /** Return an item with one kind of another's primitives: simplified, and then on fewer copies. */
  private coarseItem(item: DrawItem, primitive: Primitive, level: number): DrawItem {
    const { meshData, shape } = item;
    const indices = indicesToSimplify(item, primitive);
    const meshLevel = Math.min(
      level,
      coarsestLevel(indices.length / VERTICES_PER_PRIMITIVE[primitive]),
    );
    const part = this.cached(meshData, `${primitive} ${meshLevel}`, () =>
      partOf(meshData, primitive, this.levelOf(indices, primitive, meshLevel)),
    );
    const growth = primitive === "points" && meshLevel > 0 ? POINT_GROWTH : 1;
    const { pointSize, pointRadius } = shape;
    return {
      ...item,
      ...this.fewerCopies(item, LEVEL_RATIO ** (level - meshLevel)),
      shape: { ...shape, pointSize: growth * pointSize, pointRadius: growth * pointRadius },
      meshData: part.meshData,
      source: { item, vertices: part.vertices },
    };
  }

  private levelOf(indices: Uint32Array, primitive: Primitive, level: number): Level | undefined {
    if (level === 0) return undefined;
    if (primitive === "points") return samplePoints(indices, level);
    return this.levels.get(indices)?.[level - 1];
  }

  /** Return an item's instances and scalars, for about one copy in every `stride`. */
  private fewerCopies({ instances, coloring }: DrawItem, stride: number): Partial<DrawItem> {
    const allowedStride = Math.min(stride, Math.floor((instances?.count ?? 0) / MIN_COPIES));
    if (!instances || allowedStride <= 1) return {};
    const copies = sampleIndices(instances.count, allowedStride);
    const sample = this.cached(instances, `${allowedStride}`, () => ({
      ...instances,
      id: newId(),
      count: copies.length,
      matrices: gather(instances.matrices, copies, AFFINE_FLOATS),
      colors: instances.colors && gather(instances.colors, copies, 4),
    }));
    if (coloring?.per !== "copy") return { instances: sample };
    const values = gather(coloring.values, copies, 1);
    return { instances: sample, coloring: { ...coloring, values } };
  }

  private cached<T>(owner: object, key: string, create: () => T): T {
    const cache = this.derived.get(owner) ?? new Map();
    this.derived.set(owner, cache);
    if (!cache.has(key)) cache.set(key, create());
    return cache.get(key);
  }
}

/** Return an item's indices. If each pose has new ones, return some that last, or else none. */
function indicesToSimplify(item: DrawItem, primitive: Primitive): Uint32Array {
  const { meshData, unstyled, coloring } = item;
  const indices = meshData.indices[primitive];
  const lasting = unstyled.indices[primitive];
  if (!meshData.isDeforming || primitive === "points" || indices === lasting) return indices;
  // Creases only add copies of vertices, so the triangles from before that still draw the mesh.
  const hasOnlyCreases =
    primitive === "triangles" && indices.length > 0 && coloring?.per !== "face";
  return hasOnlyCreases ? lasting : NO_INDICES;
}

function canBeCoarser({ meshData, instances }: DrawItem): boolean {
  const hasLevels = (primitive: Primitive) =>
    coarsestLevel(meshData.indices[primitive].length / VERTICES_PER_PRIMITIVE[primitive]) > 0;
  return PRIMITIVES.some(hasLevels) || (instances?.count ?? 0) > MIN_COPIES;
}

function itemCost({ meshData, instances }: DrawItem): number {
  let cost = 0;
  for (const primitive of PRIMITIVES) {
    cost +=
      (COSTS[primitive] * meshData.indices[primitive].length) / VERTICES_PER_PRIMITIVE[primitive];
  }
  return cost * (instances?.count ?? 1);
}

/** Return a mesh of one kind of another's primitives, at a level of detail or else in full. */
function partOf(full: MeshData, primitive: Primitive, level: Level | undefined) {
  const indices: MeshData["indices"] = {
    triangles: NO_INDICES,
    lines: NO_INDICES,
    points: NO_INDICES,
  };
  indices[primitive] = level?.indices ?? full.indices[primitive];
  const meshData: MeshData = { ...full, id: newId(), indices };
  if (!level) return { meshData };

  const attributes = { ...full.attributes };
  for (const name of Object.keys(attributes) as AttributeName[]) {
    const values = attributes[name];
    const rows = name === "position" ? level.anchors : level.vertices;
    if (values) attributes[name] = gather(values, rows, ATTRIBUTE_SIZES[name]);
  }
  const { vertices } = level;
  return { meshData: { ...meshData, attributes, vertexCount: vertices.length }, vertices };
}
