// Batches draw items into draw calls.
import type { DrawItem } from "../scene/draw-items";
import type { MeshData } from "../scene/mesh-data";
import type { DrawState } from "./draw-states";
import { repeatsPerInstance } from "./instancing";

/** A mesh that is placed once, and has no more vertices than this, is merged with others. */
export const MAX_MERGED_VERTICES = 2048;

/**
 * One WebGL draw call. It has several meshes merged, with an item for each, or else one mesh that
 * is instanced for each item or copy. That mesh may be repeated, so that each WebGL instance draws
 * several of those.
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
      calls.push(instancedCall(drawState, [item]));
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
      else calls.push(instancedCall(drawState, items));
    }
    if (mergedItems.length) calls.push(mergedCall(drawState, mergedItems));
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
    else calls.push(instancedCall(drawState, [item]));
  }
  return calls;
}

/** Drop a call's hidden items. A merged call keeps them, and the vertex shader hides them. */
export function withoutHiddenItems(call: DrawCall): DrawCall {
  const isMerged = call.meshes[0] !== call.meshes.at(-1);
  if (isMerged) return call;
  return { ...call, items: call.items.filter((item) => item.placement.visible) };
}

/** Return whether an item needs no texture of its own, for copies or for a shader's attributes. */
function canShareCall({ instances, shaderAttributes }: DrawItem): boolean {
  return !instances && !shaderAttributes;
}

function mergedCall(drawState: DrawState, items: DrawItem[]): DrawCall {
  const meshes = items.map((item) => item.meshData);
  const geometryKey = `${drawState.primitive} ${meshes.map(({ id }) => id)}`;
  return { drawState, meshes, geometryKey, items };
}

/** Return a call that draws one mesh for each of some items, or for each copy of a single item. */
function instancedCall(drawState: DrawState, items: DrawItem[]): DrawCall {
  const [item] = items;
  const repeats = repeatsPerInstance(item, items.length);
  const geometryKey = `${drawState.primitive} ${item.meshData.id} times ${repeats}`;
  const meshes = Array<MeshData>(repeats).fill(item.meshData);
  return { drawState, meshes, geometryKey, items };
}
