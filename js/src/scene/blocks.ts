// Boxes around runs of a large mesh's primitives, by which picking skips most of them. Primitives
// that are neighbours in a file are usually neighbours in space, so nothing needs to be sorted.
import { type MeshData, type Primitive, VERTICES_PER_PRIMITIVE } from "./mesh-data";

const BLOCK_PRIMITIVES = 512;

/** A run of primitives. */
export interface Block {
  /** The range of its indices. */
  start: number;
  end: number;
  /** Its centre and then half its size. It is absent if the block is all that there is. */
  box?: number[];
}

const blocksByIndices = new WeakMap<Uint32Array, { position: Float32Array; blocks: Block[] }>();

/** Return blocks that cover one kind of a mesh's primitives. */
export function blocksOf(mesh: MeshData, primitive: Primitive): Block[] {
  const { position } = mesh.attributes;
  const indices = mesh.indices[primitive];
  const blockLength = BLOCK_PRIMITIVES * VERTICES_PER_PRIMITIVE[primitive];
  if (indices.length <= blockLength || mesh.isDeforming) return [{ start: 0, end: indices.length }];
  const cached = blocksByIndices.get(indices);
  if (cached?.position === position) return cached.blocks;

  const blocks = [];
  for (let start = 0; start < indices.length; start += blockLength) {
    const end = Math.min(start + blockLength, indices.length);
    blocks.push({ start, end, box: boxAround(position, indices.subarray(start, end)) });
  }
  blocksByIndices.set(indices, { position, blocks });
  return blocks;
}

function boxAround(position: Float32Array, vertices: Uint32Array): number[] {
  const box = [];
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = 0; i < vertices.length; i++) {
      const coordinate = position[3 * vertices[i] + axis];
      if (coordinate < low) low = coordinate;
      if (coordinate > high) high = coordinate;
    }
    box[axis] = (low + high) / 2;
    box[axis + 3] = (high - low) / 2;
  }
  return box;
}
