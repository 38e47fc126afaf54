// The one WebGL context of a page. Views draw in it in turn, and copy the result out.
import {
  type Camera,
  Color,
  ColorManagement,
  LinearSRGBColorSpace,
  type Material,
  type Scene,
  WebGLRenderer,
} from "three";
import type { Vec4 } from "../protocol";
import { ResolvePass } from "./passes/resolve";

// OpenGL lights the values that are displayed, with no conversion.
ColorManagement.enabled = false;

const RETRY_MS = 500;
/** Called when the context is lost, once it is worth asking for another. */
export const onLost = new Set<() => void>();
let current: Context | undefined;

export class Context {
  readonly renderer = new WebGLRenderer({ alpha: true, antialias: false });
  readonly software = this.isSoftware();
  private readonly failures = new WeakMap<object, string>();
  private readonly resolve = new ResolvePass();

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
    this.renderer.debug.onShaderError = (gl, program, vertex, fragment) => {
      const logs = [
        gl.getProgramInfoLog(program),
        ...[vertex, fragment].map((s) => gl.getShaderInfoLog(s)),
      ];
      const log = logs.join("\n").replaceAll("\0", "").trim();
      this.failures.set(
        program,
        `This graphics card could not link a shader, so shapes are missing: ${log}`,
      );
    };
    this.renderer.domElement.addEventListener("webglcontextlost", () => {
      this.renderer.dispose();
      for (const redraw of onLost) setTimeout(redraw, RETRY_MS);
    });
  }

  get gl(): WebGL2RenderingContext {
    return this.renderer.getContext() as WebGL2RenderingContext;
  }

  /** Why a material that has been drawn with shows nothing, if it does not. */
  failureOf(material: Material): string | undefined {
    const known = this.renderer.properties.get(material) as {
      currentProgram?: { program: object };
    };
    return known.currentProgram && this.failures.get(known.currentProgram.program);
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
    const { renderer } = this;
    const smooth = this.resolve.target;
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
    if (options.antialias) this.resolve.draw(renderer);
    target.clearRect(0, 0, width, height);
    target.drawImage(canvas, 0, 0);
  }
}
