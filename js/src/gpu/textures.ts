// Images on the GPU, once for each way in which they are read.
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
import { LINE } from "./data";

export const WHITE = Object.assign(new DataTexture(new Uint8Array(4).fill(255)), {
  needsUpdate: true,
});
const WRAPS = {
  repeat: RepeatWrapping,
  clamp: ClampToEdgeWrapping,
  mirror: MirroredRepeatWrapping,
};

export type Sampling = Pick<TextureRow, "wrapU" | "wrapV" | "nearest">;

export class Textures extends Cache<Texture> {
  /** With `asLight`, its colours are taken from sRGB before they are mixed. */
  of(image: Resource, { wrapU, wrapV, nearest }: Sampling, asLight = false): Texture {
    return this.get([image.id, wrapU, wrapV, nearest, asLight].join(), () =>
      Object.assign(
        new Texture(image.bitmap),
        { wrapS: WRAPS[wrapU], wrapT: WRAPS[wrapV], flipY: false, needsUpdate: true },
        nearest && { minFilter: NearestFilter, magFilter: NearestFilter },
        asLight && { internalFormat: "SRGB8_ALPHA8" },
      ),
    );
  }

  ofTable(table: Resource, [width, height]: number[]): Texture {
    return this.get(table.id, () => {
      const texture = new DataTexture(table.as(Float32Array), width, height, RedFormat, FloatType);
      return Object.assign(texture, { needsUpdate: true });
    });
  }

  /** Of float16 RGBA, for `vw_texel`. */
  ofHalves({ id, bytes }: Resource): Texture {
    return this.get(id, () => {
      const halves = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
      const texture = new DataTexture(
        halves,
        LINE,
        halves.length / 4 / LINE,
        RGBAFormat,
        HalfFloatType,
      );
      return Object.assign(texture, { needsUpdate: true });
    });
  }
}
