// Shadow maps as the layers of one array texture. WebGL 2 promises 256 layers, where an atlas of
// the promised 2048 texels would hold only four maps.
import {
  DataArrayTexture,
  DepthFormat,
  FloatType,
  RedFormat,
  type Texture,
  WebGLRenderTarget,
} from "three";
import { SHADOWS } from "../generated/records";
import type { Context } from "./context";

/** The depth textures of one view's shadows. */
export class ShadowMaps {
  private layers?: DataArrayTexture;
  private readonly target = new WebGLRenderTarget(SHADOWS.size, SHADOWS.size, {
    format: RedFormat,
    depthBuffer: false,
  });

  get texture(): Texture | undefined {
    return this.layers;
  }

  /** Return a target whose depth buffer is one layer, in a texture of `count` layers. */
  targetFor({ renderer, gl }: Context, layer: number, count: number): WebGLRenderTarget {
    if (this.layers?.image.depth !== count) {
      this.layers?.dispose();
      this.layers = new DataArrayTexture(null, SHADOWS.size, SHADOWS.size, count);
      Object.assign(this.layers, {
        format: DepthFormat,
        internalFormat: "DEPTH_COMPONENT32F",
        type: FloatType,
        needsUpdate: true,
      });
      this.layers.source.dataReady = false; // There is nothing to upload.
    }
    // three.js can attach a layer only as a colour buffer.
    renderer.initTexture(this.layers);
    renderer.setRenderTarget(this.target);
    const { __webglTexture: glTexture } = renderer.properties.get(this.layers) as {
      __webglTexture: WebGLTexture;
    };
    gl.framebufferTextureLayer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, glTexture, 0, layer);
    return this.target;
  }

  dispose(): void {
    this.layers?.dispose();
    this.target.dispose();
  }
}
