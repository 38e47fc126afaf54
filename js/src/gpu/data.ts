import { DataTexture, FloatType, RGBAFormat } from "three";

/** Rows of floats that shaders fetch by number, 256 to a line of the texture. */
export class DataRows {
  texture = new DataTexture();
  private data = new Float32Array(0);

  constructor(private readonly width: number) {}

  /** Room for this many rows, which is uploaded at the next draw. */
  write(count: number): Float32Array {
    const lines = Math.ceil(count / 256) || 1;
    if (this.data.length !== lines * 256 * this.width) {
      this.texture.dispose();
      this.data = new Float32Array(lines * 256 * this.width);
      this.texture = new DataTexture(this.data, 64 * this.width, lines, RGBAFormat, FloatType);
    }
    this.texture.needsUpdate = true;
    return this.data;
  }
}
