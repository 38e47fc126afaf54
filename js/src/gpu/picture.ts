// The picture that a frame draws, and the targets that go with it.
import type { Camera, Object3D, Texture, WebGLRenderTarget } from "three";
import type { Vec4 } from "../protocol";
import type { Context } from "./context";
import type { RenderTargets } from "./render-targets";
import type { Slicer, Steps } from "./slices";

/** How a picture is to be drawn. */
export interface PictureSettings {
  size: number[];
  /** The camera's viewport, measured from the top left. */
  viewport: Vec4;
  background: Vec4;
  antialias: boolean;
  /** Whether its pixels will be read before it is finished, which the canvas does not allow. */
  isReadBack: boolean;
  targets: RenderTargets;
  /** This is for a frame that is drawn in slices. */
  slicer?: Slicer;
}

/**
 * three.js resolves a multisampled target after each render, so objects wait in a queue, and are
 * rendered together when a pass needs the result.
 */
export class Picture {
  readonly targets: RenderTargets;
  /** This is null if the picture is drawn straight onto the WebGL canvas. */
  readonly target: WebGLRenderTarget | null = null;
  /** The camera's viewport, measured from the bottom left as WebGL does. */
  private readonly viewport: Vec4;
  private queue: Object3D[] = [];
  private isCleared = false;

  constructor(
    private readonly context: Context,
    private readonly camera: Camera,
    private readonly settings: PictureSettings,
  ) {
    const { size, antialias, isReadBack, targets, slicer } = settings;
    const [left, top, width, height] = settings.viewport;
    this.viewport = [left, size[1] - top - height, width, height];
    this.targets = targets;
    // Other views use the canvas between slices.
    if (antialias) this.target = this.fit(targets.multisample);
    else if (isReadBack || slicer) this.target = this.fit(targets.singleSample);
    else context.fitCanvas(size, this.viewport);
  }

  /** Give a target the picture's size and viewport, and return it. */
  fit(target: WebGLRenderTarget): WebGLRenderTarget {
    const [width, height] = this.settings.size;
    target.setSize(width, height);
    target.viewport.set(...this.viewport);
    return target;
  }

  /** Queue objects to be drawn after those that are waiting. */
  add(objects: Object3D[]): void {
    this.queue = this.queue.concat(objects);
  }

  /** Render the queue, after clearing the picture if this is the first time. */
  *flush(): Steps {
    if (this.isCleared && !this.queue.length) return;
    const clearColor = this.isCleared ? undefined : this.settings.background;
    yield* this.render(this.queue, this.camera, this.target, clearColor);
    this.queue = [];
    this.isCleared = true;
  }

  /** Draw the scene's objects in any target, as `Context.render` does, but in the frame's slices. */
  *render(...call: Parameters<Context["render"]>): Steps {
    const { slicer } = this.settings;
    if (slicer) yield* slicer.render(...call);
    else this.context.render(...call);
  }

  /** Return a copy of a target's colours, which shaders can read while they draw on that. */
  copy(target: WebGLRenderTarget): Texture {
    const { copy } = this.targets;
    copy.setSize(target.width, target.height);
    this.context.blit(target, copy);
    return copy.texture;
  }

  /** Save a target's colours, and return a function that puts them back. */
  save(target: WebGLRenderTarget): () => void {
    const { saved } = this.targets;
    saved.setSize(target.width, target.height);
    this.context.blit(target, saved);
    return () => this.context.blit(saved, target);
  }

  /** Copy the finished picture to a view's own canvas, stretching it to fit. */
  copyTo(output: CanvasRenderingContext2D): void {
    const { context, target } = this;
    if (target) {
      context.fitCanvas(this.settings.size, [0, 0, target.width, target.height]);
      context.blit(target, null);
    }
    const { width, height } = output.canvas;
    output.clearRect(0, 0, width, height);
    output.drawImage(context.renderer.domElement, 0, 0, width, height);
  }
}
