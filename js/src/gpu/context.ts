// The one WebGL context of a page. Views draw in it in turn, and copy the result out.
import {
  Camera,
  Color,
  ColorManagement,
  DepthTexture,
  FloatType,
  LinearSRGBColorSpace,
  type Material,
  type Object3D,
  RedFormat,
  Scene,
  type Texture,
  WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import type { Vec4 } from "../protocol";
import { Resource } from "../scene/store";
import { createCopyMesh, createOpaqueAlphaMesh, createSkyMesh } from "./full-screen";
import { limits, readLimits } from "./limits";

// As in classic OpenGL, lighting works on display values, so three.js must not convert colours.
ColorManagement.enabled = false;

/** How long to wait after losing the context before asking for another. */
const RETRY_MS = 500;
/** The side, in pixels, of the small picture in which overlapping fragments are counted. */
const COUNT_TARGET_SIZE = 192;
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
  /** The blend pass peels layers of depth into these in turn. */
  readonly peelTargets = [createDepthTarget(), createDepthTarget(), createDepthTarget()];
  /** The blend pass counts the fragments at each pixel in this. */
  readonly countTarget = new WebGLRenderTarget(COUNT_TARGET_SIZE, COUNT_TARGET_SIZE, {
    depthBuffer: false,
  });
  /** The occlusion pass draws the distance and the kind of each pixel's surface in this. */
  readonly surfaceTarget = new WebGLRenderTarget();
  /** It finds the occlusion in the first of these, and blurs it into the second. */
  readonly occlusionTargets = [0, 1].map(
    () => new WebGLRenderTarget(1, 1, { format: RedFormat, depthBuffer: false }),
  );
  private readonly multisampleTarget = new WebGLRenderTarget(1, 1, {
    samples: 4,
    resolveDepthBuffer: false,
  });
  private readonly singleSampleTarget = new WebGLRenderTarget();
  private readonly copyTarget = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  private readonly savedTarget = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  private readonly copyMesh = createCopyMesh();
  /** The message for each WebGL program that failed to link. */
  private readonly linkErrors = new WeakMap<object, string>();
  private readonly scene = new Scene();
  /** The picture's viewport, measured from the bottom left as WebGL does. */
  private viewport: Vec4 = [0, 0, 1, 1];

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

  /** Return why a material that has been drawn with failed to link, if it did. */
  linkErrorOf(material: Material): string | undefined {
    const { currentProgram } = this.renderer.properties.get(material) as {
      currentProgram?: { program: object };
    };
    return currentProgram && this.linkErrors.get(currentProgram.program);
  }

  /**
   * Make room for a picture, whose viewport is measured from the top left. Return a target to draw
   * it in if it is antialiased or will be read back. Otherwise return null, which is the canvas.
   */
  beginPicture(
    [width, height]: number[],
    viewport: Vec4,
    { antialias, isReadBack }: { antialias: boolean; isReadBack: boolean },
  ): WebGLRenderTarget | null {
    const canvas = this.renderer.domElement;
    if (canvas.width !== width || canvas.height !== height) {
      this.renderer.setSize(width, height, false);
    }
    const [left, top, viewportWidth, viewportHeight] = viewport;
    this.viewport = [left, height - top - viewportHeight, viewportWidth, viewportHeight];
    this.renderer.setViewport(...this.viewport);
    if (antialias) return this.fitToPicture(this.multisampleTarget);
    return isReadBack ? this.fitToPicture(this.singleSampleTarget) : null;
  }

  /** Give a target the picture's size and viewport, and return it. */
  fitToPicture(target: WebGLRenderTarget): WebGLRenderTarget {
    target.setSize(this.renderer.domElement.width, this.renderer.domElement.height);
    target.viewport.set(...this.viewport);
    return target;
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

  /** Return a copy of the picture so far, which shaders can read while they draw on the picture. */
  copyPicture(picture: WebGLRenderTarget): Texture {
    this.copyTarget.setSize(picture.width, picture.height);
    this.blit(picture, this.copyTarget);
    return this.copyTarget.texture;
  }

  /** Save the picture's colours, and return a function that puts them back. */
  savePicture(picture: WebGLRenderTarget): () => void {
    this.savedTarget.setSize(picture.width, picture.height);
    this.blit(picture, this.savedTarget);
    return () => this.blit(this.savedTarget, picture);
  }

  /** Copy the finished picture to a view's own canvas, stretching it to fit. */
  endPicture(picture: WebGLRenderTarget | null, output: CanvasRenderingContext2D): void {
    const canvas = this.renderer.domElement;
    if (picture) {
      this.renderer.setViewport(0, 0, canvas.width, canvas.height);
      this.blit(picture, null);
    }
    const { width, height } = output.canvas;
    output.clearRect(0, 0, width, height);
    output.drawImage(canvas, 0, 0, width, height);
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
  private blit(source: WebGLRenderTarget, destination: WebGLRenderTarget | null): void {
    this.render([this.copyMesh.setUniforms({ map: source.texture })], new Camera(), destination);
  }
}

function isSoftwareRenderer(gl: WebGL2RenderingContext): boolean {
  const debugInfo = gl.getExtension("WEBGL_debug_renderer_info");
  const name = gl.getParameter(debugInfo?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  return /swiftshader|llvmpipe|basic render/i.test(name);
}

/** Return a square target whose depths can be read as a texture. */
export function createDepthTarget(size = 1): WebGLRenderTarget {
  return new WebGLRenderTarget(size, size, {
    format: RedFormat,
    depthTexture: new DepthTexture(size, size, FloatType),
  });
}
