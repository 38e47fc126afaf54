// The one WebGL context of a page. Views draw in it in turn, and copy the result out.
import {
  Camera,
  Color,
  ColorManagement,
  LinearSRGBColorSpace,
  type Material,
  type Object3D,
  Scene,
  WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import type { Vec4 } from "../protocol";
import { Resource } from "../scene/store";
import { createCopyMesh, createOpaqueAlphaMesh, createSkyMesh } from "./full-screen";
import { limits, readLimits } from "./limits";
import { RenderTargets } from "./render-targets";

// As in classic OpenGL, lighting works on display values, so three.js must not convert colours.
ColorManagement.enabled = false;

/** How long to wait after losing the context before asking for another. */
const RETRY_MS = 500;
/** The clear colour of a target that holds something other than the picture. */
export const TRANSPARENT: Vec4 = [0, 0, 0, 0];
/** These are called RETRY_MS after the context is lost, so that views can draw in a new one. */
export const contextLossListeners = new Set<() => void>();
let sharedContext: Context | undefined;

// Images are decoded before the first frame, which may be before the limits have been read.
Resource.maxImageSide = () => (Context.get() ? limits.textureSize : Infinity);

/** The three.js renderer, and the render targets that all views share. */
export class Context {
  readonly renderer = new WebGLRenderer({ alpha: true, antialias: false });
  /** Whether WebGL runs on the processor, as it does in virtual machines. */
  readonly isSoftware = isSoftwareRenderer(this.gl);
  readonly skyMesh = createSkyMesh();
  readonly opaqueAlphaMesh = createOpaqueAlphaMesh();
  readonly targets = new RenderTargets();
  private readonly copyMesh = createCopyMesh();
  /** The message for each WebGL program that failed to link. */
  private readonly linkErrors = new WeakMap<object, string>();
  private readonly scene = new Scene();

  /** Return the shared context, creating it if need be, or undefined where there is no WebGL 2. */
  static get(): Context | undefined {
    if (sharedContext?.gl.isContextLost()) sharedContext = undefined;
    try {
      sharedContext ??= new Context();
    } catch {
      return undefined;
    }
    return sharedContext;
  }

  private constructor() {
    const { renderer } = this;
    readLimits(this.gl);
    renderer.sortObjects = false;
    renderer.outputColorSpace = LinearSRGBColorSpace;
    renderer.debug.onShaderError = (gl, program, vertexShader, fragmentShader) => {
      const logs = [
        gl.getProgramInfoLog(program),
        gl.getShaderInfoLog(vertexShader),
        gl.getShaderInfoLog(fragmentShader),
      ];
      const log = logs.join("\n").replaceAll("\0", "").trim();
      this.linkErrors.set(
        program,
        `This graphics card could not link a shader, so shapes are missing: ${log}`,
      );
    };
    renderer.domElement.addEventListener("webglcontextlost", () => {
      renderer.dispose();
      for (const listener of contextLossListeners) setTimeout(listener, RETRY_MS);
    });
  }

  get gl(): WebGL2RenderingContext {
    return this.renderer.getContext() as WebGL2RenderingContext;
  }

  /** How many shader programs have been compiled, and are still in use. */
  get programCount(): number {
    return this.renderer.info.programs?.length ?? 0;
  }

  /** Return why a material that has been drawn with failed to link, if it did. */
  linkErrorOf(material: Material): string | undefined {
    const { currentProgram } = this.renderer.properties.get(material) as {
      currentProgram?: { program: object };
    };
    return currentProgram && this.linkErrors.get(currentProgram.program);
  }

  /** Give the WebGL canvas a size, and a viewport that is measured from the bottom left. */
  fitCanvas([width, height]: number[], viewport: Vec4): void {
    const canvas = this.renderer.domElement;
    if (canvas.width !== width || canvas.height !== height) {
      this.renderer.setSize(width, height, false);
    }
    this.renderer.setViewport(...viewport);
  }

  /** Draw objects in order. The target is cleared first only if a colour is given. */
  render(
    objects: Object3D[],
    camera: Camera,
    target: WebGLRenderTarget | null,
    clearColor?: Vec4,
  ): void {
    const { renderer, scene } = this;
    renderer.setRenderTarget(target);
    renderer.autoClear = clearColor !== undefined;
    if (clearColor) renderer.setClearColor(new Color().fromArray(clearColor), clearColor[3]);
    scene.children = objects;
    renderer.render(scene, camera);
    scene.children = [];
  }

  /** Wait, without holding up the page, until the card has done all that it has been given. */
  async finish(): Promise<void> {
    const { gl } = this;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    do {
      await new Promise((resolve) => setTimeout(resolve));
    } while (fence && gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED);
    gl.deleteSync(fence);
  }

  /** Wait until the card has finished the picture on the canvas, by reading one of its pixels. */
  finishNow(): void {
    const { gl } = this;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  /**
   * Read back a rectangle of floats that a shader wrote as RGBA bytes. Shaders invert the bits, so
   * that a pixel that is still clear reads as NaN.
   */
  readFloats(target: WebGLRenderTarget, [left, bottom, width, height]: Vec4): Float32Array {
    const bytes = new Uint8Array(4 * width * height);
    this.renderer.readRenderTargetPixels(target, left, bottom, width, height, bytes);
    return new Float32Array(bytes.map((byte) => ~byte).buffer);
  }

  /** Copy a target's pixels to another target, or to the WebGL canvas if that is null. */
  blit(source: WebGLRenderTarget, destination: WebGLRenderTarget | null): void {
    this.render([this.copyMesh.withUniforms({ map: source.texture })], new Camera(), destination);
  }
}

function isSoftwareRenderer(gl: WebGL2RenderingContext): boolean {
  const debugInfo = gl.getExtension("WEBGL_debug_renderer_info");
  const name = gl.getParameter(debugInfo?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  return /swiftshader|llvmpipe|basic render/i.test(name);
}
