// Draws one view's scene, pass after pass.
import { Camera, Matrix3 } from "three";
import { MAX_LIGHTS } from "../generated/records";
import type { Lighting, Pose, Vec4, ViewModel } from "../protocol";
import type { DrawItem } from "../scene/draw-items";
import type { DrawList } from "../scene/draw-list";
import { computeLens, type DepthProbe, type Lens } from "../scene/lens";
import type { LevelsOfDetail } from "../scene/levels-of-detail";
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
import type { Frame, Pass } from "./passes/pass";
import { nearestFragmentZ } from "./passes/pick";
import { ResolvePass } from "./passes/resolve";
import { ShadowPass } from "./passes/shadow";
import { SplatPass } from "./passes/splats";
import { Picture } from "./picture";
import type { Quality } from "./quality";
import type { RenderTargets } from "./render-targets";
import { SceneUniforms } from "./scene-uniforms";
import type { ShaderVariant } from "./shader-source";
import { MAX_OBJECT_COST, type Slicer, type Steps } from "./slices";
import { UserShaders } from "./user-shaders";

/** The draw items, sorted into passes. Blended ones are batched in each frame, by their depths. */
interface PassLists {
  /** A cache key, which changes whenever the lists must be built again. */
  key: string;
  items: DrawItem[];
  shadow: DrawCall[];
  opaque: DrawCall[];
  blend: ItemWithState[];
}

/** The pixels in which a picture is drawn. They may be fewer than the canvas's. */
interface Resolution {
  size: number[];
  viewport: Vec4;
  /** The picture's size over the canvas's, which is at most 1. */
  scale: number;
}

/** What one frame is to show, and how it is to be drawn. */
export interface FrameRequest {
  context: Context;
  /** The view's own canvas. */
  output: CanvasRenderingContext2D;
  pose: Pose;
  /** The time that shaders read, in seconds. */
  time: number;
  quality: Quality;
  targets: RenderTargets;
  /** This is for a frame that is drawn in slices. */
  slicer?: Slicer;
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
  private readonly passLists: { full?: PassLists; coarse?: PassLists } = {};
  /** The last frame that was begun. Its uniforms are the ones that are set. */
  private lastFrame?: Frame;
  /** The draw list's version in the last frame in slices, if that was given up. */
  private abandonedVersion?: number;

  constructor(
    private readonly model: ViewModel,
    private readonly drawList: DrawList,
    private readonly levelsOfDetail: LevelsOfDetail,
  ) {
    this.materials = new Materials(this.userShaders, drawList);
    this.objectBuilder = new ObjectBuilder(this.materials, drawList);
    this.uniforms = new SceneUniforms(this.materials, drawList);
  }

  /** Draw the scene onto a view's canvas, and return the lens that was used. */
  *draw(request: FrameRequest): Steps<Lens> {
    const { context, output, pose, time, quality } = request;
    const { model, drawList } = this;
    const lighting = model.get("_lighting");
    const canvasSize = [output.canvas.width, output.canvas.height];
    const lens = computeLens(model.get("_camera"), pose, drawList, canvasSize, lighting, (item) =>
      this.userShaders.movesVertices(item.shape.shader),
    );
    const maxScale = limits.pictureSize / Math.max(...canvasSize);
    const resolution = scaledResolution(
      canvasSize,
      lens.viewport,
      Math.min(maxScale, quality.scale),
    );
    const { size } = resolution;

    if (request.slicer) {
      // A frame frees old meshes as it ends, so frames that never end would pile them up.
      const hasOldMeshes = (this.abandonedVersion ?? drawList.version) !== drawList.version;
      if (hasOldMeshes) this.objectBuilder.sweep({ isCoarse: false });
      this.abandonedVersion = drawList.version;
    }
    const frameKey = `${drawList.version} ${size} ${JSON.stringify(quality)} ${lighting.activeLights}`;
    yield* this.errorPoller.watch(
      context,
      frameKey,
      time,
      this.runPasses(request, lens, resolution),
    );

    if (request.slicer) this.abandonedVersion = undefined;
    this.problems = this.collectProblems(context);
    if (maxScale < 1) {
      const limited = scaledResolution(canvasSize, lens.viewport, maxScale);
      this.problems.push(reducedMessage("A picture", canvasSize, limited.size));
    }
    this.objectBuilder.sweep({ isCoarse: quality.level > 0 });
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

  private *runPasses(request: FrameRequest, lens: Lens, resolution: Resolution): Steps {
    const frame = this.beginFrame(request, lens, resolution);
    this.lastFrame = frame;
    this.materials.setSharedUniforms({
      vw_inverseView: frame.eyeToWorld,
      vw_toSky: frame.eyeToSky,
      vw_viewport: resolution.viewport.slice(2),
      resolution: resolution.size,
      time: request.time,
    });
    for (const pass of this.passes) yield* pass.draw(frame) ?? [];
    if (frame.level === 0) lens.probeDepth = this.createDepthProbe(frame, resolution);
  }

  /** Batch the draw calls, upload the scene, and return what the passes share. */
  private beginFrame(
    { context, output, quality, targets, slicer }: FrameRequest,
    lens: Lens,
    { size, viewport, scale }: Resolution,
  ): Frame {
    const { antialias, isDraft, isDense, isFirst, level } = quality;
    const { model, drawList, materials } = this;
    const lighting = model.get("_lighting");
    const hasGround = lighting.look.ground !== null && !(isFirst && isDraft);
    const lists = this.updatePassLists(
      hasGround || lighting.activeLights.some(castsShadows),
      level,
    );
    for (const item of level ? lists.items : []) followSource(item);
    const shadow = lists.shadow.map(withoutHiddenItems);
    const opaque = lists.opaque.map(withoutHiddenItems);
    const blend = backToFrontCalls(lists.blend);
    const firstSlots = this.uniforms.uploadSlots([...opaque, ...shadow, ...blend]);

    // Shaders have room for every light and the headlight, so switching one on compiles nothing.
    const lightCapacity = Math.min(drawList.lightCount, MAX_LIGHTS) + 1;
    this.uniforms.uploadLighting(lighting, lens, lightCapacity);
    const pixelRatio = devicePixelRatio * scale;
    const settings = {
      firstSlots,
      lightCapacity,
      near: lens.near,
      antialias,
      pixelRatio,
      isCoarse: level > 0,
      maxObjectCost: slicer ? MAX_OBJECT_COST : Infinity,
    };
    const variant = sceneVariant(drawList, lighting);

    const camera = cameraFor(lens);
    const eyeToWorld = lens.view.clone().invert();
    const worldToSky = new Matrix3().fromArray(lighting.toSky);
    // Glass reads the picture behind it, which it cannot do on the canvas.
    const hasGlass = blend.some(({ drawState }) => drawState.variant.glass);
    const { background } = lighting;
    const pictureSettings = { size, viewport, background, antialias, targets, slicer };
    return {
      context,
      camera,
      lens,
      viewport,
      pixelRatio,
      isDraft,
      isDense,
      level,
      isSliced: slicer !== undefined,
      hasGround,
      materials,
      drawList,
      lighting,
      picture: new Picture(context, camera, { ...pictureSettings, isReadBack: hasGlass }),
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
  private updatePassLists(hasShadows: boolean, level: number): PassLists {
    const { drawList } = this;
    const kind = level > 0 ? "coarse" : "full";
    const key = `${drawList.version} ${hasShadows} ${level}`;
    if (this.passLists[kind]?.key === key) return this.passLists[kind];
    this.uniforms.uploadMaterials();
    const items =
      level > 0 ? this.levelsOfDetail.coarseItems(drawList.items, level) : drawList.items;
    const itemsIn = (pass: PassName): ItemWithState[] =>
      items.flatMap((item) =>
        drawStatesFor(item, drawList, pass).map((drawState) => ({ item, drawState })),
      );
    this.passLists[kind] = {
      key,
      items,
      shadow: hasShadows ? batchCalls(itemsIn("shadow")) : [],
      opaque: batchCalls(itemsIn("opaque")),
      blend: itemsIn("blend"),
    };
    return this.passLists[kind];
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
  private createDepthProbe(frame: Frame, { scale }: Resolution): DepthProbe {
    const { context, firstSlots } = frame;
    return (item, primitive, pixel, radius) => {
      const drawStates = drawStatesFor(item, this.drawList, "pick");
      const drawState = drawStates.find((candidate) => candidate.primitive === primitive);
      if (!drawState || frame !== this.lastFrame || context.gl.isContextLost()) return undefined;
      const [call] = batchCalls([{ item, drawState }]);
      // This overwrites the frame's item data, which the next frame uploads afresh.
      this.uniforms.uploadSlots([call]);
      firstSlots.set(call, 0);
      const objects = frame.buildObjects([call], {});
      firstSlots.delete(call);
      const target = frame.picture.fit(context.targets.singleSample);
      const scaledPixel = pixel.map((coordinate) => coordinate * scale);
      return nearestFragmentZ(frame, objects, target, scaledPixel, radius);
    };
  }
}

/** Give a coarse item the depths that its source has in this frame. They share their matrix. */
function followSource(item: DrawItem): void {
  if (!item.source) return;
  item.centerDepth = item.source.item.centerDepth;
  item.nearestDepth = item.source.item.nearestDepth;
}

/** Return the pixels of a picture that may be smaller than its canvas. It is stretched when shown. */
function scaledResolution(canvasSize: number[], viewport: Vec4, scale: number): Resolution {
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
