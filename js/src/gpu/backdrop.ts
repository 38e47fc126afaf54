// The picture that is seen through glass that bends or blurs. refraction.glsl reads it.
import { Camera, LinearMipmapLinearFilter, MathUtils, WebGLRenderTarget } from "three";
import type { Vec4 } from "../protocol";
import type { Context } from "./context";
import { FullScreenMesh } from "./full-screen";
import { limits } from "./limits";

// The target encodes what is written to it as sRGB, so that its mipmaps are means of linear light.
const squareMesh = new FullScreenMesh(
  `uniform vec2 stretch;
  void main() {
    color = textureLod(map, 0.5 + 0.5 * ndc * stretch, 0.0);
    vec3 curve = pow((color.rgb + 0.055) / 1.055, vec3(2.4));
    color.rgb = mix(curve, color.rgb / 12.92, step(color.rgb, vec3(0.04045)));
  }`,
  ["stretch"],
);

/** The mipmaps of a picture, which is centred in a square whose side is a power of two. */
export class Backdrop {
  private readonly target = new WebGLRenderTarget(1, 1, {
    depthBuffer: false,
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
    internalFormat: "SRGB8_ALPHA8",
  });

  /**
   * Copy a picture, and return the uniforms with which shaders read it. The camera's viewport is
   * measured from the top left.
   */
  capture(context: Context, picture: WebGLRenderTarget, viewport: Vec4) {
    const { width, height } = picture;
    const longer = Math.max(width, height);
    const side = Math.min(MathUtils.ceilPowerOfTwo(longer), limits.pictureSize);
    this.target.setSize(side, side);
    const stretch = [longer / width, longer / height];
    context.render(
      [squareMesh.withUniforms({ map: picture.texture, stretch })],
      new Camera(),
      this.target,
    );

    const [left, top, viewportWidth, viewportHeight] = viewport;
    const centerX = left + (viewportWidth - width) / 2;
    const centerY = (height - viewportHeight) / 2 - top;
    const scale = [viewportWidth, viewportHeight].map((length) => length / 2 / longer);
    const offset = [centerX, centerY].map((length) => 0.5 + length / longer);
    return { vw_backdrop: this.target.texture, vw_ndcToBackdrop: [...scale, ...offset] };
  }

  dispose(): void {
    this.target.dispose();
  }
}
