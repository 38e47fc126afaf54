// Batches draw items into draw calls.
import type { DrawItem } from "../scene/draw-items";
import type { MeshData } from "../scene/mesh-data";
import type { DrawState } from "./draw-states";
import { copiesPerInstance } from "./instancing";

/** A mesh that is placed once, and has no more vertices than this, is merged with others. */
const MAX_MERGED_VERTICES = 2048;

/**
 * One WebGL draw call. It takes one of three forms: one mesh, instanced for each item; several
 * meshes merged, with an item for each; or an instanced item's mesh repeated, so that each WebGL
 * instance draws several of the item's copies.
 */
export interface DrawCall {
  drawState: DrawState;
  meshes: MeshData[];
  /** A cache key for the vertex buffers, which names the meshes and their kind of primitive. */
  geometryKey: string;
  items: DrawItem[];
}

/** A draw item, and the state in which one kind of its primitives is drawn. */
export interface ItemWithState {
  item: DrawItem;
  drawState: DrawState;
}

/** Batch items that have the same draw state into shared calls, in no particular order. */
export function batchCalls(itemsWithStates: ItemWithState[]): DrawCall[] {
  const calls: DrawCall[] = [];
  const groups = new Map<
    string,
    { drawState: DrawState; itemsByMesh: Map<MeshData, DrawItem[]> }
  >();
  for (const { item, drawState } of itemsWithStates) {
    if (!canShareCall(item)) {
      calls.push(createCall(drawState, [item.meshData], [item]));
      continue;
    }
    const group = groups.get(drawState.key) ?? { drawState, itemsByMesh: new Map() };
    groups.set(drawState.key, group);
    const items = group.itemsByMesh.get(item.meshData);
    if (items) items.push(item);
    else group.itemsByMesh.set(item.meshData, [item]);
  }

  for (const { drawState, itemsByMesh } of groups.values()) {
    const mergedItems: DrawItem[] = [];
    for (const [mesh, items] of itemsByMesh) {
      const canMerge =
        items.length === 1 && mesh.vertexCount <= MAX_MERGED_VERTICES && !mesh.isDeforming;
      if (canMerge) mergedItems.push(items[0]);
      else calls.push(createCall(drawState, [mesh], items));
    }
    const mergedMeshes = mergedItems.map((item) => item.meshData);
    if (mergedItems.length) calls.push(createCall(drawState, mergedMeshes, mergedItems));
  }
  return calls;
}

/** Return calls for the visible items, farthest centre first. The order breaks ties in depth. */
export function backToFrontCalls(itemsWithStates: ItemWithState[]): DrawCall[] {
  const visible = itemsWithStates.filter(({ item }) => item.placement.visible);
  visible.sort((a, b) => b.item.centerDepth - a.item.centerDepth);
  const calls: DrawCall[] = [];
  for (const { item, drawState } of visible) {
    const last = calls.at(-1);
    const joinsLast =
      canShareCall(item) &&
      last?.meshes[0] === item.meshData &&
      last.drawState.key === drawState.key;
    if (joinsLast) last.items.push(item);
    else calls.push(createCall(drawState, [item.meshData], [item]));
  }
  return calls;
}

/** Drop a call's hidden items. A merged call keeps them, and the vertex shader hides them. */
export function withoutHiddenItems(call: DrawCall): DrawCall {
  const isMerged = call.meshes.length > 1 && !call.drawState.variant.copies;
  if (isMerged) return call;
  return { ...call, items: call.items.filter((item) => item.placement.visible) };
}

/** Return whether an item needs no texture of its own, for copies or for a shader's attributes. */
function canShareCall({ instances, shaderAttributes }: DrawItem): boolean {
  return !instances && !shaderAttributes;
}

function createCall(drawState: DrawState, meshes: MeshData[], items: DrawItem[]): DrawCall {
  const geometryKey = `${drawState.primitive} ${meshes.map(({ id }) => id)}`;
  if (!items[0].instances) return { drawState, meshes, geometryKey, items };
  const repeats = copiesPerInstance(items[0]);
  const repeated = Array<MeshData>(repeats).fill(meshes[0]);
  return { drawState, meshes: repeated, geometryKey: `${geometryKey} times ${repeats}`, items };
}
