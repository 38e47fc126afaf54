// The scene, read from the kernel's tables. World matrices are computed here, so that a move sends
// only one row. A placement is one path from the root to a node, and a copy is one instance.
import type { Matrix4 } from "three";
import { Deformer } from "../animation/deformer";
import { type ClipTime, Overrides, type TableEdit } from "../animation/overrides";
import {
  LIGHT,
  MATERIAL,
  NODE,
  PLACEMENT,
  type ShapeRow,
  SPLATS,
  TEXTURE,
} from "../generated/records";
import type { Lighting, StateSource, ViewState } from "../protocol";
import { JobQueue, type JobRunner } from "../worker/job-queue";
import { readAffine } from "./affine";
import { turnToEye } from "./billboard";
import { crossedSolids, cutItems } from "./cuts";
import { type DrawItem, DrawItemBuilder } from "./draw-items";
import type { DragOffset } from "./instances";
import type { UnstyledMesh } from "./mesh-data";
import { Placement } from "./placement";
import { ShownFrames } from "./sequences";
import { PlacedSplats } from "./splats";
import type { Resource, ResourceRows, Store } from "./store";
import { Table } from "./tables";

/** The format of the table of resources, in which each row is an id in the store. */
const RESOURCE_ID = {
  Kind: Int32Array,
  width: 1,
  read: (rows: ArrayLike<number>, offset: number) => rows[offset],
};
/** What draw items depend on besides tables: skins and morphs, clips, and shaders' attributes. */
const ITEM_STATE_KEYS = ["_rigs", "_clips", "_data"];
/** The column that says whether a node is a billboard. It follows the three of the axis. */
const BILLBOARD_FLAG_COLUMN = NODE.at.billboard + 3;
/** Where the translation starts among a Matrix4's elements. */
const TRANSLATION_START = 12;

/** A placed shape whose mesh may change from frame to frame. */
interface DeformableShape {
  placement: Placement;
  /** Its row in the table of shapes. */
  shapeIndex: number;
  shape: ShapeRow;
  restMesh: UnstyledMesh;
  currentMesh: UnstyledMesh;
  dragOffsets: DragOffset[];
  /** The index of its first draw item. */
  firstItem: number;
}

/** One view's scene as flat lists, with its animations and drags applied. */
export class DrawList {
  /** The placements, indexed by their rows in the kernel's table. */
  placements: Placement[] = [];
  /** The items of the shapes, and then those of the cuts that clipping planes make. */
  items: DrawItem[] = [];
  splats: PlacedSplats[] = [];
  /** The placements whose nodes have captions. */
  captioned: Placement[] = [];
  hasDraggables = false;
  lightCount = 0;
  primitiveCount = 0;
  /** This rises whenever draw items or materials change. */
  version = 0;
  /** This rises whenever the world matrices are computed again. */
  transformVersion = 0;
  readonly materials = new Table("materials", MATERIAL);
  readonly textures = new Table("textures", TEXTURE);
  readonly lights = new Table("lights", LIGHT);
  readonly nodes = new Table("nodes", NODE);
  readonly shownFrames = new ShownFrames(this.nodes);
  readonly overrides: Overrides;

  private readonly jobs: JobQueue;
  private readonly builder: DrawItemBuilder;
  /** A change to any of these tables means that the draw items must be built again. */
  private readonly structure = {
    placements: new Table("placements", PLACEMENT),
    splats: new Table("splats", SPLATS),
    textures: this.textures,
    resources: new Table("resources", RESOURCE_ID),
  };
  private readonly deformer: Deformer;
  private depthFirst: Placement[] = [];
  /** The first placement of each node, indexed by the node's row. */
  private firstPlacements: Placement[] = [];
  private deformables: DeformableShape[] = [];
  private dragOffsets: DragOffset[] = [];
  private resources: ResourceRows = [];
  /** The values of the ITEM_STATE_KEYS at the last update. */
  private itemState: unknown[] = [];
  private hasAllResources = false;
  private hasBillboards = false;
  /** How many of the items come before those of cuts. */
  private uncutItemCount = 0;
  /** What the cuts among the items were made from. */
  private cutInputs: unknown[] = [];

  constructor(
    private readonly source: StateSource,
    private readonly store: Store,
    /** This is called when images or a worker that an update had to wait for are done. */
    private readonly onReady: () => void,
    /** This works on large meshes in the background. With none, an update does all the work. */
    runJobs?: JobRunner,
  ) {
    this.jobs = new JobQueue(runJobs, onReady);
    this.builder = new DrawItemBuilder(this.jobs);
    const { nodes, materials, lights, textures } = this;
    const { shapes, colorings } = this.builder.tables;
    this.overrides = new Overrides(source, {
      nodes,
      materials,
      lights,
      textures,
      shapes,
      colorings,
    });
    this.deformer = new Deformer(source, this.overrides);
  }

  /**
   * Take the kernel's changes, and apply drags, animations and sliders. Return whether the list can
   * be drawn. If it cannot, some of its resources have yet to arrive, or to be worked on.
   */
  update(
    dragOffsets: DragOffset[] = [],
    clipTimes: ClipTime[] = [],
    edits: TableEdit[] = [],
  ): boolean {
    const { source, overrides } = this;
    overrides.undo();
    const structureTables = Object.values({ ...this.structure, ...this.builder.tables });
    const changedTables = structureTables.filter((table) => table.update(source));
    const nodesChanged = this.nodes.update(source);
    const materialsChanged = this.materials.update(source);
    this.lights.update(source);

    const dragsChanged = JSON.stringify(dragOffsets) !== JSON.stringify(this.dragOffsets);
    const copiesMoved =
      dragsChanged && [...dragOffsets, ...this.dragOffsets].some(({ copy }) => copy >= 0);
    this.dragOffsets = dragOffsets;

    const itemState = ITEM_STATE_KEYS.map((key) => source.get(key));
    const itemStateChanged = itemState.some((value, i) => value !== this.itemState[i]);
    this.itemState = itemState;

    const structureChanged =
      changedTables.length > 0 ||
      copiesMoved ||
      itemStateChanged ||
      !this.hasAllResources ||
      this.jobs.isWaiting;
    if (structureChanged) this.hasAllResources = this.resolveResources();
    if (!this.hasAllResources) return false;

    overrides.apply(clipTimes, this.resources, edits);
    const animated = overrides.changedTables;
    const framesChanged = this.shownFrames.update(
      source.get("_loadedFrames") as ViewState["_loadedFrames"],
    );
    const needsRebuild =
      structureChanged || framesChanged || animated.has("shapes") || animated.has("colorings");
    // A slider or an animation must show in the next frame, so only the kernel's changes may wait.
    if (needsRebuild && !this.rebuildUnlessWaiting(structureChanged)) return false;
    if (needsRebuild || materialsChanged || animated.has("materials") || animated.has("textures")) {
      this.version++;
    }
    if (needsRebuild || nodesChanged || dragsChanged || animated.size > 0) {
      this.updatePlacements();
      this.updateDeformables();
    }
    return true;
  }

  /** Whether a worker has yet to finish with some of the meshes. */
  get isWaitingForWorker(): boolean {
    return this.jobs.isWaiting;
  }

  dispose(): void {
    this.jobs.dispose();
  }

  /** Return whether the pointer can hit any part of an item, by the rule in query/hit_filter.py. */
  canHit({ placement, isEdges, shape, side }: DrawItem): boolean {
    if (!placement.visible || isEdges) return false;
    const column = MATERIAL.at.isVisible + side.alphaSource;
    return this.materials.numbers[shape.material * MATERIAL.width + column] > 0;
  }

  /** Turn any billboards to face the eye of a view matrix. */
  turnBillboards(view: Matrix4): void {
    if (this.hasBillboards) this.updatePlacements(view.clone().invert());
  }

  /** Bring the cuts up to date with the clipping planes, and with where the shapes are now. */
  updateCuts(lighting: Lighting, isMovedByShader: (item: DrawItem) => boolean): void {
    const { clipPlanes, cutTints } = lighting;
    const hadCuts = this.items.length > this.uncutItemCount;
    if (!clipPlanes.length && !hadCuts) return;

    const uncut = this.items.slice(0, this.uncutItemCount);
    const solids = crossedSolids(uncut, lighting).filter((item) => !isMovedByShader(item));
    // An item is replaced whenever its mesh or its style changes, so only its matrix is read.
    const inputs = [
      JSON.stringify([clipPlanes, cutTints]),
      ...solids.flatMap((item) => [item, ...item.placement.world.elements]),
    ];
    const { cutInputs } = this;
    if (inputs.length === cutInputs.length && inputs.every((x, i) => x === cutInputs[i])) return;

    const tintOf = ({ placement }: DrawItem) => cutTints[this.nodes.get(placement.node).shape];
    const cuts = cutItems(solids, lighting, tintOf);
    this.items = uncut.concat(cuts);
    if (hadCuts || cuts.length) this.version++;
    this.cutInputs = inputs;
  }

  /** Return the array or image in a row of the resources, or undefined for the row -1. */
  resource(row: number): Resource | undefined {
    return this.resources[row];
  }

  /**
   * Look the resources up in the store, and start decoding images. Return whether all are ready.
   */
  private resolveResources(): boolean {
    const table = this.structure.resources;
    const ids = Array.from(table.numbers.subarray(0, table.count));
    this.store.update();
    this.resources = ids.map((id) => this.store.get(id));
    const undecoded = this.resources.filter((resource) => resource?.needsDecoding);
    if (undecoded.length) {
      Promise.all(undecoded.map((image) => image?.decode())).then(this.onReady);
      return false;
    }
    return ids.every((id, row) => id <= 0 || this.resources[row]);
  }

  /** Build the items, and return true, or keep those that are shown while a worker is busy. */
  private rebuildUnlessWaiting(mayWait: boolean): boolean {
    const { items, splats, placements, primitiveCount } = this;
    if (this.builder.rebuild(this.resources, mayWait, () => this.rebuild())) return true;
    Object.assign(this, { items, splats, placements, primitiveCount });
    return false;
  }

  /** Build the placements and the draw items afresh. */
  private rebuild(): void {
    this.buildPlacements();
    this.items = [];
    this.splats = [];
    this.cutInputs = [];
    this.deformables = [];
    this.lightCount = 0;
    this.primitiveCount = 0;
    this.deformer.clearCache();
    const animatedGeometries = this.deformer.animatedGeometries();
    const { numbers } = this.nodes;
    // The frames that are not shown get no items, so a long sequence costs as much as one frame.
    let endOfHiddenFrame = 0;
    for (const placement of this.depthFirst) {
      const nodeStart = placement.node * NODE.width;
      if (numbers[nodeStart + NODE.at.light] >= 0) this.lightCount++;
      if (placement.index < endOfHiddenFrame) continue;
      if (this.shownFrames.shows(placement) === false) endOfHiddenFrame = placement.subtreeEnd;
      const shapeIndex = numbers[nodeStart + NODE.at.shape];
      if (shapeIndex >= 0) this.addShape(placement, shapeIndex, animatedGeometries);
      const splatsIndex = numbers[nodeStart + NODE.at.splats];
      if (splatsIndex >= 0) this.addSplats(placement, splatsIndex);
    }
    this.uncutItemCount = this.items.length;
  }

  /** Walk the kernel's table of placements depth first, with siblings in order of rank. */
  private buildPlacements(): void {
    const table = this.structure.placements;
    const rows = Array.from({ length: table.count }, (_, row) => table.get(row));
    const childRows: number[][] = [];
    for (let row = 1; row < rows.length; row++) {
      const { parent, node } = rows[row];
      if (node < 0) continue; // The row is not in use.
      childRows[parent] ??= [];
      childRows[parent].push(row);
    }

    this.placements = [];
    this.depthFirst = [];
    this.firstPlacements = [];
    const stack = [0];
    while (stack.length) {
      const row = stack.pop() as number;
      const { parent, node } = rows[row];
      const placement = new Placement(this.depthFirst.length, row, this.placements[parent], node);
      this.depthFirst.push(placement);
      this.placements[row] = placement;
      this.firstPlacements[node] ??= placement;
      const lastChildFirst = childRows[row]?.sort((a, b) => rows[b].rank - rows[a].rank) ?? [];
      for (const child of lastChildFirst) stack.push(child);
    }
    for (const { parent, subtreeEnd } of this.depthFirst.toReversed()) {
      if (parent) parent.subtreeEnd = Math.max(parent.subtreeEnd, subtreeEnd);
    }
  }

  /** Append a placed shape's draw items, and record the shape if it can deform. */
  private addShape(placement: Placement, shapeIndex: number, animatedGeometries: Set<number>) {
    const shape = this.builder.tables.shapes.get(shapeIndex);
    const mesh = this.builder.unstyledMesh(shape);
    if (!mesh) return;
    const dragOffsets = this.dragOffsets.filter(
      ({ node, copy }) => node === placement.node && copy >= 0,
    );
    if (this.deformer.rigOf(shapeIndex) || animatedGeometries.has(shape.geometry)) {
      this.deformables.push({
        placement,
        shapeIndex,
        shape,
        restMesh: mesh,
        currentMesh: mesh,
        dragOffsets,
        firstItem: this.items.length,
      });
    }
    const attributes = this.shaderAttributesOf(shapeIndex);
    for (const item of this.builder.build(placement, shape, mesh, dragOffsets, attributes)) {
      this.items.push(item);
      this.primitiveCount += countPrimitives(item);
    }
  }

  private addSplats(placement: Placement, splatsIndex: number): void {
    const row = this.structure.splats.get(splatsIndex);
    const [positions, texels] = [this.resources[row.positions], this.resources[row.texels]];
    if (!positions || !texels) return;
    const splats = new PlacedSplats(placement, row, positions, texels);
    this.splats.push(splats);
    this.primitiveCount += 2 * splats.count;
  }

  private shaderAttributesOf(shapeIndex: number): Resource | undefined {
    const resourceRows = this.source.get("_data") as ViewState["_data"];
    return this.resources[resourceRows?.[shapeIndex]];
  }

  /** Replace the draw items of each shape whose skin, morphs or animated arrays have changed. */
  private updateDeformables(): void {
    const worldOf = (node: number) => this.firstPlacements[node].world;
    for (const deformable of this.deformables) {
      const { placement, shapeIndex, shape, restMesh, dragOffsets, firstItem } = deformable;
      const rows = { shape: shapeIndex, geometry: shape.geometry, node: placement.node };
      const mesh = this.deformer.deform(restMesh, rows, this.resources, worldOf);
      if (mesh === deformable.currentMesh) continue;
      const attributes = this.shaderAttributesOf(shapeIndex);
      const items = this.builder.build(placement, shape, mesh, dragOffsets, attributes);
      this.items.splice(firstItem, items.length, ...items);
      deformable.currentMesh = mesh;
      this.version++;
    }
  }

  /** Compute each placement's world matrix and visibility. Billboards turn if an eye is given. */
  private updatePlacements(eyeToWorld?: Matrix4): void {
    this.transformVersion++;
    this.captioned = [];
    this.hasDraggables = false;
    this.hasBillboards = false;
    const { numbers } = this.nodes;
    for (const placement of this.depthFirst) {
      const { world, parent } = placement;
      const nodeStart = placement.node * NODE.width;
      readAffine(world, numbers, nodeStart + NODE.at.localMatrix);
      for (const { node, copy, translation } of this.dragOffsets) {
        if (node !== placement.node || copy >= 0) continue;
        for (let axis = 0; axis < 3; axis++)
          world.elements[TRANSLATION_START + axis] += translation[axis];
      }
      if (parent) world.premultiply(parent.world);
      if (numbers[nodeStart + BILLBOARD_FLAG_COLUMN] > 0) {
        this.hasBillboards = true;
        if (eyeToWorld) turnToEye(world, this.nodes.get(placement.node).billboard, eyeToWorld);
      }

      const isShown = this.shownFrames.shows(placement) ?? numbers[nodeStart + NODE.at.visible] > 0;
      placement.visible = isShown && (parent?.visible ?? true);
      if (numbers[nodeStart + NODE.at.captions] >= 0) this.captioned.push(placement);
      if (numbers[nodeStart + NODE.at.draggable] > 0) this.hasDraggables = true;
    }
  }
}

function countPrimitives({ meshData, instances }: DrawItem): number {
  const { triangles, lines, points } = meshData.indices;
  return (triangles.length / 3 + lines.length / 2 + points.length) * (instances?.count ?? 1);
}
