// Packs the vertex attributes of a user's shader into a texture, for `vw_datum` in vertex.glsl.
import type { DrawItem } from "../scene/draw-items";
import { FloatTexture } from "./float-texture";

/** Return a texture with one texel for each attribute of each vertex that an item draws. */
export function packShaderAttributes(item: DrawItem, attributeCount: number): FloatTexture {
  const { shaderAttributes, uncolored, meshData } = item;
  const stride = 4 * attributeCount;
  const texture = new FloatTexture();
  const floats = texture.allocate(stride * meshData.vertexCount);
  if (shaderAttributes) floats.set(shaderAttributes.asArray(Float32Array).slice(0, floats.length));

  // Splitting normals and colouring faces both append vertices, which take their sources' values.
  for (const { copiedFrom, vertexCount } of new Set([uncolored, meshData])) {
    const firstCopy = vertexCount - copiedFrom.length;
    for (let copy = 0; copy < copiedFrom.length; copy++) {
      const sourceStart = stride * copiedFrom[copy];
      floats.copyWithin(stride * (firstCopy + copy), sourceStart, sourceStart + stride);
    }
  }
  return texture;
}
