// Antialiasing: the scene is drawn with several samples a pixel, and their mean is copied out.
import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  Mesh,
  NoBlending,
  RawShaderMaterial,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";

export class ResolvePass {
  readonly target = new WebGLRenderTarget(1, 1, { samples: 4, resolveDepthBuffer: false });
  private readonly copy = copyOf(this.target);

  draw(renderer: WebGLRenderer): void {
    renderer.setRenderTarget(null);
    renderer.render(this.copy, new Camera());
  }
}

/** A triangle over the whole viewport that shows a render target. */
function copyOf(target: WebGLRenderTarget): Mesh {
  const corners = new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3);
  const material = new RawShaderMaterial({
    glslVersion: "300 es",
    vertexShader: "in vec4 position; void main() { gl_Position = position; }",
    fragmentShader: `uniform highp sampler2D map; out highp vec4 color;
      void main() { color = texelFetch(map, ivec2(gl_FragCoord), 0); }`,
    uniforms: { map: { value: target.texture } },
    blending: NoBlending,
    depthTest: false,
  });
  const mesh = new Mesh(new BufferGeometry().setAttribute("position", corners), material);
  return Object.assign(mesh, { frustumCulled: false });
}
