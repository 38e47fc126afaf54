// Packs the vertex attributes of a user's shader into a texture, for `vw_datum` in vertex.glsl.
import type { DrawItem } from "../scene/draw-items";
import { gather } from "../scene/simplify";
import { FloatTexture } from "./float-texture";

/** Return a texture with one texel for each attribute of each vertex that an item draws. */
export function packShaderAttributes(item: DrawItem, attributeCount: number): FloatTexture {
  const stride = 4 * attributeCount;
  const { source } = item;
  const allFloats = attributesOfVertices(source?.item ?? item, stride);
  const floats = source?.vertices ? gather(allFloats, source.vertices, stride) : allFloats;
  const texture = new FloatTexture();
  texture.allocate(floats.length).set(floats);
  return texture;
}

function attributesOfVertices(item: DrawItem, stride: number): Float32Array {
  const { shaderAttributes, uncolored, meshData } = item;
  const floats = new Float32Array(stride * meshData.vertexCount);
  if (shaderAttributes) floats.set(shaderAttributes.asArray(Float32Array).slice(0, floats.length));

  // Splitting normals and colouring faces both append vertices, which take their sources' values.
  for (const { copiedFrom, vertexCount } of new Set([uncolored, meshData])) {
    const firstCopy = vertexCount - copiedFrom.length;
    for (let copy = 0; copy < copiedFrom.length; copy++) {
      const sourceStart = stride * copiedFrom[copy];
      floats.copyWithin(stride * (firstCopy + copy), sourceStart, sourceStart + stride);
    }
  }
  return floats;
}
