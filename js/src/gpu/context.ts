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
import { copier, sky } from "./full-screen";
import { limits, readLimits } from "./limits";

// OpenGL lights the values that are displayed, with no conversion.
ColorManagement.enabled = false;

const RETRY_MS = 500;
/** Called when the context is lost, once it is worth asking for another. */
export const onLost = new Set<() => void>();
let current: Context | undefined;

// Images are decoded before the first frame, which may be before the limits have been read.
Resource.maxImageSide = () => (Context.get() ? limits.textureSize : Infinity);

export class Context {
  readonly renderer = new WebGLRenderer({ alpha: true, antialias: false });
  readonly software = this.isSoftware();
  private readonly failures = new WeakMap<object, string>();
  readonly sky = sky();
  readonly peels = [depthTarget(), depthTarget(), depthTarget()];
  readonly counts = new WebGLRenderTarget(192, 192, { depthBuffer: false });
  private readonly smooth = new WebGLRenderTarget(1, 1, { samples: 4, resolveDepthBuffer: false });
  private readonly plain = new WebGLRenderTarget();
  private readonly behind = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  private readonly copier = copier();
  private readonly scene = new Scene();
  private viewport: Vec4 = [0, 0, 1, 1];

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
    readLimits(this.gl);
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

  /** Make room for a picture. Returns what to draw it in: a target if it must be, or the canvas. */
  begin(
    [width, height]: number[],
    viewport: Vec4,
    antialias: boolean,
    isRead: boolean,
  ): WebGLRenderTarget | null {
    const canvas = this.renderer.domElement;
    if (canvas.width !== width || canvas.height !== height)
      this.renderer.setSize(width, height, false);
    const [left, top, w, h] = viewport;
    this.viewport = [left, height - top - h, w, h];
    this.renderer.setViewport(...this.viewport);
    return antialias || isRead ? this.likePicture(antialias ? this.smooth : this.plain) : null;
  }

  /** A target, with the picture's size and viewport. */
  likePicture(target: WebGLRenderTarget): WebGLRenderTarget {
    target.setSize(this.renderer.domElement.width, this.renderer.domElement.height);
    target.viewport.set(...this.viewport);
    return target;
  }

  /** With a `background`, it is cleared first. */
  render(
    objects: Object3D[],
    camera: Camera,
    target: WebGLRenderTarget | null,
    background?: Vec4,
  ): void {
    const { renderer, scene } = this;
    renderer.setRenderTarget(target);
    renderer.autoClear = background !== undefined;
    if (background) renderer.setClearColor(new Color().fromArray(background), background[3]);
    scene.children = objects;
    renderer.render(scene, camera);
    scene.children = [];
  }

  /** The picture so far, which can be read while it is drawn on. */
  copyOf(picture: WebGLRenderTarget): Texture {
    this.behind.setSize(picture.width, picture.height);
    this.render([this.copier.showing({ map: picture.texture })], new Camera(), this.behind);
    return this.behind.texture;
  }

  end(picture: WebGLRenderTarget | null, target: CanvasRenderingContext2D): void {
    const canvas = this.renderer.domElement;
    if (picture) {
      this.renderer.setViewport(0, 0, canvas.width, canvas.height);
      this.render([this.copier.showing({ map: picture.texture })], new Camera(), null);
    }
    const { width, height } = target.canvas;
    target.clearRect(0, 0, width, height);
    target.drawImage(canvas, 0, 0, width, height);
  }
}

function depthTarget(): WebGLRenderTarget {
  return new WebGLRenderTarget(1, 1, {
    format: RedFormat,
    depthTexture: new DepthTexture(1, 1, FloatType),
  });
}
