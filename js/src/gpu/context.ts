// The one WebGL context of a page. Views draw in it in turn, and copy the result out.
import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  Color,
  ColorManagement,
  LinearSRGBColorSpace,
  Mesh,
  NoBlending,
  RawShaderMaterial,
  type Scene,
  WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import type { Vec4 } from "../protocol";

// OpenGL lights the values that are displayed, with no conversion.
ColorManagement.enabled = false;

const RETRY_MS = 500;
/** Called when the context is lost, once it is worth asking for another. */
export const onLost = new Set<() => void>();
let current: Context | undefined;

export class Context {
  readonly renderer = new WebGLRenderer({ alpha: true, antialias: false });
  readonly software = this.isSoftware();
  private readonly smooth = new WebGLRenderTarget(1, 1, { samples: 4, resolveDepthBuffer: false });
  private readonly copy = copyOf(this.smooth);

  /** The shared context, or undefined where there is no WebGL 2. */
  static get(): Context | undefined {
    if (current?.gl.isContextLost()) current = undefined;
    try {
      current ??= new Context();
    } catch {
      return undefined;
    }
    return current;
  }

  private constructor() {
    Object.assign(this.renderer, { sortObjects: false, outputColorSpace: LinearSRGBColorSpace });
    this.renderer.domElement.addEventListener("webglcontextlost", () => {
      this.renderer.dispose();
      for (const redraw of onLost) setTimeout(redraw, RETRY_MS);
    });
  }

  get gl(): WebGL2RenderingContext {
    return this.renderer.getContext() as WebGL2RenderingContext;
  }

  /** Whether WebGL runs on the processor, as it does in virtual machines. */
  private isSoftware(): boolean {
    const info = this.gl.getExtension("WEBGL_debug_renderer_info");
    const name = this.gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? this.gl.RENDERER);
    return /swiftshader|llvmpipe|basic render/i.test(name);
  }

  draw(
    scene: Scene,
    camera: Camera,
    target: CanvasRenderingContext2D,
    options: { background: Vec4; viewport: Vec4; antialias: boolean },
  ): void {
    const { renderer, smooth } = this;
    const { width, height } = target.canvas;
    const canvas = renderer.domElement;
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    const [left, top, w, h] = options.viewport;
    const viewport: Vec4 = [left, height - top - h, w, h];
    if (options.antialias) {
      smooth.setSize(width, height);
      smooth.viewport.set(...viewport);
    }
    renderer.setViewport(...(options.antialias ? ([0, 0, width, height] as Vec4) : viewport));
    renderer.setRenderTarget(options.antialias ? smooth : null);
    const [r, g, b, alpha] = options.background;
    renderer.setClearColor(new Color(r, g, b), alpha);
    renderer.render(scene, camera);
    if (options.antialias) {
      renderer.setRenderTarget(null);
      renderer.render(this.copy, new Camera());
    }
    target.clearRect(0, 0, width, height);
    target.drawImage(canvas, 0, 0);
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
