// Textures for images, and for tables, which here are 2D arrays of floats in users' uniforms.
import {
  ClampToEdgeWrapping,
  DataTexture,
  FloatType,
  HalfFloatType,
  MirroredRepeatWrapping,
  NearestFilter,
  RedFormat,
  RepeatWrapping,
  RGBAFormat,
  Texture,
} from "three";
import type { TextureRow } from "../generated/records";
import type { Resource } from "../scene/store";
import { Cache } from "./cache";
import { limits, log2TextureWidth, reducedMessage } from "./limits";

/** One white texel, which stands in for a missing texture. */
export const WHITE = new DataTexture(new Uint8Array(4).fill(255));
WHITE.needsUpdate = true;

const WRAP_MODES = {
  repeat: RepeatWrapping,
  clamp: ClampToEdgeWrapping,
  mirror: MirroredRepeatWrapping,
};

/** How a texture is wrapped and filtered. */
export type Sampler = Pick<TextureRow, "wrapU" | "wrapV" | "nearest">;

/** One view's textures. An image is uploaded once for each way in which it is sampled. */
export class Textures extends Cache<Texture> {
  /** A sentence for each texture asked for since the last sweep that is not at its full size. */
  readonly problems = new Set<string>();

  override sweep(): void {
    this.problems.clear();
    super.sweep();
  }

  /** Return the texture for an image. With `isSrgb`, texels become linear before they are mixed. */
  forImage(image: Resource, { wrapU, wrapV, nearest }: Sampler, isSrgb = false): Texture {
    if (image.fullSize && image.bitmap) {
      const { width, height } = image.bitmap;
      this.problems.add(reducedMessage("A texture", image.fullSize, [width, height]));
    }
    return this.get([image.id, wrapU, wrapV, nearest, isSrgb].join(), () => {
      const texture = new Texture(image.bitmap);
      texture.wrapS = WRAP_MODES[wrapU];
      texture.wrapT = WRAP_MODES[wrapV];
      texture.flipY = false;
      if (nearest) {
        texture.minFilter = NearestFilter;
        texture.magFilter = NearestFilter;
      }
      if (isSrgb) texture.internalFormat = "SRGB8_ALPHA8";
      texture.needsUpdate = true;
      return texture;
    });
  }

  /** Return a one-channel float texture for a 2D array that a user's shader has as a uniform. */
  forTable(table: Resource, size: number[]): Texture {
    const [width, height] = size.map((side) => Math.min(side, limits.textureSize));
    const fits = width === size[0] && height === size[1];
    if (!fits) this.problems.add(reducedMessage("A shader's table", size, [width, height]));
    return this.get(table.id, () => {
      const fullTable = table.asArray(Float32Array);
      const floats = fits ? fullTable : shrinkTable(fullTable, size, [width, height]);
      const texture = new DataTexture(floats, width, height, RedFormat, FloatType);
      texture.needsUpdate = true;
      return texture;
    });
  }

  /** Return a texture of float16 RGBA texels, which shaders fetch by index with `vw_texel`. */
  forHalfFloats({ id, bytes }: Resource): Texture {
    return this.get(id, () => {
      const halfFloats = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
      const width = 1 << log2TextureWidth();
      const height = Math.floor(halfFloats.length / 4 / width);
      const texture = new DataTexture(halfFloats, width, height, RGBAFormat, HalfFloatType);
      texture.needsUpdate = true;
      return texture;
    });
  }
}

/** Return a table at a smaller size, with the nearest value for each texel. */
function shrinkTable(
  table: Float32Array,
  [fullWidth, fullHeight]: number[],
  [width, height]: number[],
): Float32Array {
  const shrunk = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    const rowStart = Math.floor(((y + 0.5) * fullHeight) / height) * fullWidth;
    for (let x = 0; x < width; x++) {
      shrunk[y * width + x] = table[rowStart + Math.floor(((x + 0.5) * fullWidth) / width)];
    }
  }
  return shrunk;
}
