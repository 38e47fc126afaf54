import { DataTexture, FloatType, RGBAFormat } from "three";
import { limits, log2TextureWidth } from "./limits";

/** Sizes are rounded up to this many texels, so that a small change needs no new texture. */
const TEXELS_PER_BLOCK = 64;

/** An array of floats that shaders fetch by index, four at a time, with `vw_texel`. */
export class FloatTexture {
  texture = new DataTexture();
  private floats = new Float32Array(0);

  /** Whether the graphics card can hold it. */
  get fitsOnCard(): boolean {
    return this.texture.image.height <= limits.textureSize;
  }

  /**
   * Return an array of at least `floatCount` floats to fill for the next draw. It may be reused.
   */
  allocate(floatCount: number): Float32Array {
    const blockCount = Math.ceil(floatCount / (4 * TEXELS_PER_BLOCK));
    const texelCount = Math.max(blockCount * TEXELS_PER_BLOCK, 1);
    const maxWidth = 1 << log2TextureWidth();
    const width = Math.min(texelCount, maxWidth);
    const height = Math.ceil(texelCount / maxWidth);
    if (this.floats.length !== 4 * width * height) {
      this.texture.dispose();
      this.floats = new Float32Array(4 * width * height);
      this.texture = new DataTexture(this.floats, width, height, RGBAFormat, FloatType);
    }
    this.texture.needsUpdate = true;
    return this.floats;
  }

  dispose(): void {
    this.texture.dispose();
  }
}
