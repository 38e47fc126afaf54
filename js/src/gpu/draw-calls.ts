// Batches draw items into draw calls.
import type { DrawItem } from "../scene/draw-items";
import type { MeshData } from "../scene/mesh-data";
import { copiesPerInstance } from "./instancing";
import type { Program } from "./programs";

/** A mesh that is placed once, and has no more vertices than this, is merged with others. */
const MAX_MERGED_VERTICES = 2048;

/**
 * One WebGL draw call. It takes one of three forms: one mesh, instanced for each item; several
 * meshes merged, with an item for each; or one item's mesh repeated, to draw its copies in runs.
 */
export interface DrawCall {
  program: Program;
  meshes: MeshData[];
  /** A cache key for the vertex buffers, which names the meshes and their kind of primitive. */
  geometryKey: string;
  items: DrawItem[];
}

/** A draw item, and one of the programs that draw it. */
export interface ProgramItem {
  item: DrawItem;
  program: Program;
}

/** Return as few draw calls as the items' programs allow, in any order. */
export function batchCalls(programItems: ProgramItem[]): DrawCall[] {
  const calls: DrawCall[] = [];
  const groups = new Map<string, { program: Program; itemsByMesh: Map<MeshData, DrawItem[]> }>();
  for (const { item, program } of programItems) {
    if (!canShareCall(item)) {
      calls.push(createCall(program, [item.meshData], [item]));
      continue;
    }
    const group = groups.get(program.key) ?? { program, itemsByMesh: new Map() };
    groups.set(program.key, group);
    const items = group.itemsByMesh.get(item.meshData);
    if (items) items.push(item);
    else group.itemsByMesh.set(item.meshData, [item]);
  }

  for (const { program, itemsByMesh } of groups.values()) {
    const mergedItems: DrawItem[] = [];
    for (const [mesh, items] of itemsByMesh) {
      const canMerge =
        items.length === 1 && mesh.vertexCount <= MAX_MERGED_VERTICES && !mesh.isDeforming;
      if (canMerge) mergedItems.push(items[0]);
      else calls.push(createCall(program, [mesh], items));
    }
    const mergedMeshes = mergedItems.map((item) => item.meshData);
    if (mergedItems.length) calls.push(createCall(program, mergedMeshes, mergedItems));
  }
  return calls;
}

/** Return calls for the visible items, farthest centre first. That orders fragments of one depth. */
export function backToFrontCalls(programItems: ProgramItem[]): DrawCall[] {
  const visible = programItems.filter(({ item }) => item.placement.visible);
  visible.sort((a, b) => b.item.centerDepth - a.item.centerDepth);
  const calls: DrawCall[] = [];
  for (const { item, program } of visible) {
    const last = calls.at(-1);
    const joinsLast =
      canShareCall(item) && last?.meshes[0] === item.meshData && last.program.key === program.key;
    if (joinsLast) last.items.push(item);
    else calls.push(createCall(program, [item.meshData], [item]));
  }
  return calls;
}

/** Drop a call's hidden items. A merged call keeps them, and the vertex shader hides them. */
export function withoutHiddenItems(call: DrawCall): DrawCall {
  const isMerged = call.meshes.length > 1 && !call.program.variant.copies;
  if (isMerged) return call;
  return { ...call, items: call.items.filter((item) => item.placement.visible) };
}

/** Return whether an item needs no texture of its own, for copies or for a shader's attributes. */
function canShareCall({ instances, shaderAttributes }: DrawItem): boolean {
  return !instances && !shaderAttributes;
}

function createCall(program: Program, meshes: MeshData[], items: DrawItem[]): DrawCall {
  const geometryKey = `${program.primitive} ${meshes.map(({ id }) => id)}`;
  if (!items[0].instances) return { program, meshes, geometryKey, items };
  const repeats = copiesPerInstance(items[0]);
  const repeated = Array<MeshData>(repeats).fill(meshes[0]);
  return { program, meshes: repeated, geometryKey: `${geometryKey} times ${repeats}`, items };
}
