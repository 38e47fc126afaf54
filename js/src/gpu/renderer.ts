// Draws one view's scene, pass after pass.
import { Camera, Matrix3 } from "three";
import { MAX_LIGHTS } from "../generated/records";
import type { Lighting, Pose, Vec4, ViewModel } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import { computeLens, type DepthProbe, type Lens } from "../scene/lens";
import { castsShadows, isDistant } from "../scene/lights";
import type { Context } from "./context";
import {
  backToFrontCalls,
  batchCalls,
  type DrawCall,
  type ItemWithState,
  withoutHiddenItems,
} from "./draw-calls";
import { drawStatesFor, type PassName } from "./draw-states";
import { ErrorPoller } from "./error-poller";
import { limits, reducedMessage, tooManyMessage } from "./limits";
import { Materials } from "./materials";
import { ObjectBuilder } from "./objects";
import { BackgroundPass } from "./passes/background";
import { BlendPass } from "./passes/blend";
import { GroundPass } from "./passes/ground";
import { OcclusionPass } from "./passes/occlusion";
import { LinePass, OpaquePass } from "./passes/opaque";
import { type Frame, type Pass, Picture } from "./passes/pass";
import { nearestFragmentZ } from "./passes/pick";
import { ResolvePass } from "./passes/resolve";
import { ShadowPass } from "./passes/shadow";
import { SplatPass } from "./passes/splats";
import type { Quality } from "./quality";
import { SceneUniforms } from "./scene-uniforms";
import type { ShaderVariant } from "./shader-source";
import { UserShaders } from "./user-shaders";

/** The draw items, sorted into passes. Blended ones are batched in each frame, by their depths. */
interface PassLists {
  /** A cache key, which changes whenever the lists must be built again. */
  key: string;
  shadow: DrawCall[];
  opaque: DrawCall[];
  blend: ItemWithState[];
}

/**
 * The pixels in which a picture is drawn. They are fewer than the canvas's past the GPU's limit.
 */
interface Resolution {
  size: number[];
  viewport: Vec4;
  /** The picture's size over the canvas's, which is at most 1. */
  scale: number;
}

/** Draws one view's draw list in the shared WebGL context. */
export class Renderer {
  readonly userShaders = new UserShaders();
  /** What the graphics card could not draw in the last frame, in sentences. */
  problems: string[] = [];
  /** This is called when the last frame was provisional, and a better one can now be drawn. */
  onOutdated?: () => void;
  private readonly splatPass = new SplatPass(() => this.onOutdated?.());
  /** The passes of a frame, in order. vwnotebook/render/renderer.py has the same list. */
  private readonly passes: Pass[] = [
    new ShadowPass(this.userShaders),
    new BackgroundPass(),
    new GroundPass(),
    new OpaquePass(),
    new OcclusionPass(),
    new LinePass(),
    this.splatPass,
    new BlendPass(),
    new ResolvePass(),
  ];
  private readonly materials: Materials;
  private readonly objectBuilder: ObjectBuilder;
  private readonly uniforms: SceneUniforms;
  private readonly errorPoller = new ErrorPoller();
  private passLists?: PassLists;

  constructor(
    private readonly model: ViewModel,
    private readonly drawList: DrawList,
  ) {
    this.materials = new Materials(this.userShaders, drawList);
    this.objectBuilder = new ObjectBuilder(this.materials, drawList);
    this.uniforms = new SceneUniforms(this.materials, drawList);
  }

  /** Draw the scene onto a view's canvas, at a time in seconds. Return the lens that was used. */
  draw(
    context: Context,
    output: CanvasRenderingContext2D,
    pose: Pose,
    time: number,
    quality: Quality,
  ): Lens {
    const { model, drawList } = this;
    const lighting = model.get("_lighting");
    const canvasSize = [output.canvas.width, output.canvas.height];
    const lens = computeLens(model.get("_camera"), pose, drawList, canvasSize, lighting, (item) =>
      this.userShaders.movesVertices(item.shape.shader),
    );
    const resolution = resolutionWithinLimits(canvasSize, lens.viewport);
    const { size, viewport, scale } = resolution;

    const frameKey = `${drawList.version} ${size} ${JSON.stringify(quality)} ${lighting.activeLights}`;
    this.errorPoller.watch(context, frameKey, time, () => {
      const frame = this.beginFrame(context, output, lens, resolution, quality);
      this.materials.setSharedUniforms({
        vw_inverseView: frame.eyeToWorld,
        vw_toSky: frame.eyeToSky,
        vw_viewport: viewport.slice(2),
        resolution: size,
        time,
      });
      for (const pass of this.passes) pass.draw(frame);
      lens.probeDepth = this.createDepthProbe(frame, resolution);
    });

    this.problems = this.collectProblems(context);
    if (scale < 1) this.problems.push(reducedMessage("A picture", canvasSize, size));
    this.objectBuilder.sweep();
    return lens;
  }

  /** Whether the last frame had to do without an order of its splats that is still being found. */
  get isProvisional(): boolean {
    return this.splatPass.isWaiting;
  }

  dispose(): void {
    this.objectBuilder.dispose();
    this.uniforms.dispose();
    for (const pass of this.passes) pass.dispose?.();
  }

  /** Batch the draw calls, upload the scene, and return what the passes share. */
  private beginFrame(
    context: Context,
    output: CanvasRenderingContext2D,
    lens: Lens,
    { size, viewport, scale }: Resolution,
    { antialias, isDraft, isDense, isFirst }: Quality,
  ): Frame {
    const { model, drawList, materials } = this;
    const lighting = model.get("_lighting");
    const hasGround = lighting.look.ground !== null && !(isFirst && isDraft);
    const lists = this.updatePassLists(hasGround || lighting.activeLights.some(castsShadows));
    const shadow = lists.shadow.map(withoutHiddenItems);
    const opaque = lists.opaque.map(withoutHiddenItems);
    const blend = backToFrontCalls(lists.blend);
    const firstSlots = this.uniforms.uploadSlots([...opaque, ...shadow, ...blend]);

    // Shaders have room for every light and the headlight, so switching one on compiles nothing.
    const lightCapacity = Math.min(drawList.lightCount, MAX_LIGHTS) + 1;
    this.uniforms.uploadLighting(lighting, lens, lightCapacity);
    const pixelRatio = devicePixelRatio * scale;
    const settings = { firstSlots, lightCapacity, near: lens.near, antialias, pixelRatio };
    const variant = sceneVariant(drawList, lighting);

    const camera = cameraFor(lens);
    const eyeToWorld = lens.view.clone().invert();
    const worldToSky = new Matrix3().fromArray(lighting.toSky);
    // Glass reads the picture behind it, which it cannot do on the canvas.
    const hasGlass = blend.some(({ drawState }) => drawState.variant.glass);
    const target = context.beginPicture(size, viewport, { antialias, isReadBack: hasGlass });
    return {
      context,
      camera,
      lens,
      viewport,
      pixelRatio,
      isDraft,
      isDense,
      hasGround,
      materials,
      drawList,
      lighting,
      picture: new Picture(context, camera, target, lighting.background),
      output,
      calls: { shadow, opaque, blend },
      firstSlots,
      distance: lens.distance,
      eyeToWorld,
      eyeToSky: worldToSky.multiply(new Matrix3().setFromMatrix4(eyeToWorld)),
      buildObjects: (calls, passVariant) =>
        calls.flatMap((call) =>
          this.objectBuilder.build(call, settings, { ...variant, ...passVariant }),
        ),
    };
  }

  /** Upload the materials and sort the items into passes, unless neither has changed. */
  private updatePassLists(hasShadows: boolean): PassLists {
    const { drawList } = this;
    const key = `${drawList.version} ${hasShadows}`;
    if (this.passLists?.key === key) return this.passLists;
    this.uniforms.uploadMaterials();
    const itemsIn = (pass: PassName): ItemWithState[] =>
      drawList.items.flatMap((item) =>
        drawStatesFor(item, drawList, pass).map((drawState) => ({ item, drawState })),
      );
    this.passLists = {
      key,
      shadow: hasShadows ? batchCalls(itemsIn("shadow")) : [],
      opaque: batchCalls(itemsIn("opaque")),
      blend: itemsIn("blend"),
    };
    return this.passLists;
  }

  /** Return a sentence for each thing that the frame that has just been drawn lacks. */
  private collectProblems(context: Context): string[] {
    const { objectBuilder, materials, errorPoller } = this;
    const problems = new Set([...objectBuilder.problems, ...materials.textures.problems]);
    for (const material of objectBuilder.usedMaterials) {
      const linkError = context.linkErrorOf(material);
      if (linkError) problems.add(linkError);
    }
    if (!this.uniforms.fitsOnCard) problems.add(tooManyMessage("shapes"));
    if (this.splatPass.problem) problems.add(this.splatPass.problem);
    if (errorPoller.message) problems.add(errorPoller.message);
    return [...problems];
  }

  /** Return a function that redraws one item around a pixel, to find its depth there. */
  private createDepthProbe(frame: Frame, { size, viewport, scale }: Resolution): DepthProbe {
    const { context, firstSlots } = frame;
    return (item, primitive, pixel, radius) => {
      const drawStates = drawStatesFor(item, this.drawList, "pick");
      const drawState = drawStates.find((candidate) => candidate.primitive === primitive);
      if (!drawState || context.gl.isContextLost()) return undefined;
      const [call] = batchCalls([{ item, drawState }]);
      // This overwrites the frame's item data, which the next frame uploads afresh.
      this.uniforms.uploadSlots([call]);
      firstSlots.set(call, 0);
      const objects = frame.buildObjects([call], {});
      firstSlots.delete(call);
      const target = context.beginPicture(size, viewport, { antialias: false, isReadBack: true });
      const scaledPixel = pixel.map((coordinate) => coordinate * scale);
      return target ? nearestFragmentZ(frame, objects, target, scaledPixel, radius) : undefined;
    };
  }
}

/** Shrink a picture that is too large for the graphics card. It is stretched again when shown. */
function resolutionWithinLimits(canvasSize: number[], viewport: Vec4): Resolution {
  const scale = Math.min(limits.pictureSize / Math.max(...canvasSize), 1);
  return {
    size: canvasSize.map((side) => Math.max(Math.round(side * scale), 1)),
    viewport: viewport.map((length) => Math.round(length * scale)) as Vec4,
    scale,
  };
}

/** Return the variant switches that a scene sets for all of its draw calls. */
function sceneVariant(drawList: DrawList, lighting: Lighting): ShaderVariant {
  const { activeLights, clipPlanes, fog, environment } = lighting;
  return {
    studio: lighting.look.isStudio,
    shadows: activeLights.some(castsShadows),
    clipped: clipPlanes.length > 0,
    fog: Boolean(fog),
    environment: Boolean(environment),
    // With no GPU, the code for point and spot lights takes a third of a frame, even if unused.
    onlyDistantLights:
      drawList.lightCount === 0 && activeLights.every(([row]) => isDistant(drawList, row)),
  };
}

/** Return a three.js camera that has a lens's matrices. */
function cameraFor({ projection, view }: Lens): Camera {
  const camera = new Camera();
  camera.matrixWorldAutoUpdate = false;
  camera.projectionMatrix.copy(projection);
  camera.matrixWorldInverse.copy(view);
  return camera;
}
