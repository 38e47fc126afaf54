// One view's scene as draw calls, pass after pass.
import { Camera, Matrix3 } from "three";
import { MATERIAL, MAX_LIGHTS, MAX_PLANES, TONE_MAPPINGS } from "../generated/records";
import type { Lighting, Pose, Vec4, ViewModel } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import { focus, type Lens, type Probe, slope } from "../scene/lens";
import { isDistant, LIGHT_WIDTH, lightRows } from "../scene/lights";
import type { Context } from "./context";
import { Texels } from "./data";
import { type Call, fewestCalls, type Planned, shown, sortedCalls } from "./draw-calls";
import { limits, reducedMessage, takeError, tooManyMessage } from "./limits";
import { Materials } from "./materials";
import { MATERIAL_WIDTH, Objects } from "./objects";
import { BackgroundPass } from "./passes/background";
import { BlendPass } from "./passes/blend";
import { OpaquePass } from "./passes/opaque";
import { type Frame, type Pass, Picture } from "./passes/pass";
import { ResolvePass } from "./passes/resolve";
import { ShadowPass } from "./passes/shadow";
import { nearestFragment } from "./probe";
import { programsOf } from "./programs";
import { Shaders } from "./shaders";
import { SLOT_WIDTH, writeSlots } from "./slots";

const CHECK_EVERY_MS = 1000;

export class Drawing {
  private lastTime = 0;
  private checkedAt = -Infinity;
  readonly shaders = new Shaders();
  /** What the graphics card could not draw in the last frame, in sentences. */
  failures: string[] = [];
  private readonly materials: Materials;
  private readonly objects: Objects;
  /** The passes of a frame, in order. vwnotebook/render/renderer.py has the same list. */
  private readonly passes: Pass[] = [
    new ShadowPass(this.shaders),
    new OpaquePass(),
    new BackgroundPass(),
    new BlendPass(),
    new ResolvePass(),
  ];
  private readonly slots = new Texels();
  private readonly materialRows = new Texels();
  private readonly lightRows = new Texels();
  /** What WebGL last reported, and for what. Asking stalls the card, so not every frame does. */
  private checked?: { key: string; context: Context; error?: string };
  private plan?: { key: string; opaque: Call[]; casting: Call[]; blended: Planned };

  constructor(
    private readonly model: ViewModel,
    private readonly drawList: DrawList,
  ) {
    this.materials = new Materials(this.shaders, drawList);
    this.objects = new Objects(this.materials, drawList);
  }

  draw(
    context: Context,
    target: CanvasRenderingContext2D,
    pose: Pose,
    time: number,
    antialias: boolean,
  ): Lens {
    const { model, drawList, materials } = this;
    const lighting = model.get("_lighting");
    const fullSize = [target.canvas.width, target.canvas.height];
    const lens = focus(
      model.get("_camera"),
      pose,
      drawList,
      fullSize,
      lighting.clipPlanes,
      (shape) => this.shaders.movesVertices(shape.row.shader),
    );
    // A picture that is too large for the card is drawn smaller, and stretched.
    const scale = Math.min(limits.pictureSize / Math.max(...fullSize), 1);
    const size = fullSize.map((side) => Math.max(Math.round(side * scale), 1));
    const viewport = lens.viewport.map((length) => Math.round(length * scale)) as Vec4;
    const key = `${drawList.version} ${size} ${antialias} ${lighting.activeLights}`;
    // A clip changes the version in every frame, so while time runs it is checked less often.
    const waits = time !== this.lastTime && performance.now() < this.checkedAt + CHECK_EVERY_MS;
    const checks = context !== this.checked?.context || (key !== this.checked.key && !waits);
    this.lastTime = time;
    if (checks) this.checkedAt = performance.now();
    if (checks) takeError(context.gl); // any so far are another view's
    const shadows = lighting.activeLights.some(([, , , shadows]) => shadows);
    const plan = this.planned(shadows);
    const [opaque, casting] = [plan.opaque.map(shown), plan.casting.map(shown)];
    const blended = sortedCalls(plan.blended);

    // Programs are sized for every light in the graph, so that switching one compiles nothing.
    const lights = Math.min(drawList.lightCount, MAX_LIGHTS) + 1;
    const firstSlots = this.place([...opaque, ...casting, ...blended]);
    const setting = {
      firstSlots,
      lights,
      near: lens.near,
      antialias,
      pixelRatio: devicePixelRatio * scale,
    };
    const { environment, fog, clipPlanes } = lighting;
    const variant = {
      shadows,
      clipped: clipPlanes.length > 0,
      fog: !!fog,
      environment: !!environment,
      // With no GPU, the code for lamps and cones is a third of a frame, even where it is not run.
      distant:
        !drawList.lightCount && lighting.activeLights.every(([row]) => isDistant(drawList, row)),
    };
    const camera = Object.assign(new Camera(), { matrixWorldAutoUpdate: false });
    camera.projectionMatrix.copy(lens.projection);
    camera.matrixWorldInverse.copy(lens.view);
    const toWorld = lens.view.clone().invert();
    const toSky = new Matrix3()
      .fromArray(lighting.toSky)
      .multiply(new Matrix3().setFromMatrix4(toWorld));
    const aspect = lens.viewport[2] / lens.viewport[3];
    const verticalSlope = slope(model.get("_camera"), pose, aspect);
    // Glass reads the picture behind it, which it cannot do on the canvas.
    const hasGlass = blended.some(({ program }) => program.variant.glass);
    const renderTarget = context.begin(size, viewport, antialias, hasGlass);
    const frame: Frame = {
      context,
      camera,
      materials,
      drawList,
      lighting,
      picture: new Picture(context, camera, renderTarget, lighting.background),
      output: target,
      calls: { shadow: casting, opaque, blend: blended },
      firstSlots,
      distance: lens.distance,
      toWorld,
      toSky,
      slopes: [verticalSlope * aspect, verticalSlope],
      objects: (calls, more) =>
        calls.flatMap((call) => this.objects.of(call, setting, { ...variant, ...more })),
    };
    materials.share({
      ...this.uniforms(lighting, lens, lights),
      vw_inverseView: toWorld,
      vw_toSky: toSky,
      vw_viewport: viewport.slice(2),
      resolution: size,
      time,
    });
    for (const pass of this.passes) pass.draw(frame);
    if (checks) this.checked = { key, context, error: takeError(context.gl) };
    this.failures = this.problems(context);
    if (scale < 1) this.failures.push(reducedMessage("A picture", fullSize, size));
    this.objects.sweep();
    return { ...lens, probe: this.prober(frame, size, viewport, scale) };
  }

  /** What the frame that has just been drawn lacks. */
  private problems(context: Context): string[] {
    const { objects, materials, checked } = this;
    const problems = new Set([...objects.problems, ...materials.textures.problems]);
    for (const material of objects.used) {
      const failure = context.failureOf(material);
      if (failure) problems.add(failure);
    }
    if (!this.slots.fits || !this.materialRows.fits) problems.add(tooManyMessage("shapes"));
    if (checked?.error) problems.add(checked.error);
    return [...problems];
  }

  /** Probes the shapes as a frame drew them. It uses the slots, which each frame writes afresh. */
  private prober(frame: Frame, size: number[], viewport: Vec4, scale: number): Probe {
    const { drawList } = this;
    return (shape, kind, pixel, radius) => {
      const program = programsOf(shape, drawList, "probing").find((one) => one.kind === kind);
      if (!program || frame.context.gl.isContextLost()) return undefined;
      const [call] = fewestCalls([[shape, program]]);
      this.place([call]);
      frame.firstSlots.set(call, 0);
      this.materials.share({ vw_slots: this.slots.texture });
      const objects = frame.objects([call], {});
      frame.firstSlots.delete(call);
      const target = frame.context.begin(size, viewport, false, true);
      const scaled = pixel.map((offset) => offset * scale);
      return target ? nearestFragment(frame, objects, target, scaled, radius) : undefined;
    };
  }

  dispose(): void {
    this.objects.dispose();
    for (const pass of this.passes) pass.dispose?.();
    for (const texels of [this.slots, this.materialRows, this.lightRows]) texels.dispose();
  }

  /** The shapes sorted into passes, which is done again when they or their materials change. */
  private planned(shadows: boolean): NonNullable<Drawing["plan"]> {
    const { drawList } = this;
    const key = `${drawList.version} ${shadows}`;
    if (this.plan?.key === key) return this.plan;
    const { count, numbers } = drawList.materials;
    const data = this.materialRows.write(MATERIAL_WIDTH * count);
    for (let row = 0; row < count; row++) {
      data.set(
        numbers.subarray(row * MATERIAL.width, row * MATERIAL.width + MATERIAL_WIDTH),
        row * MATERIAL_WIDTH,
      );
    }
    const of = (pass: Parameters<typeof programsOf>[2]): Planned =>
      drawList.shapes.flatMap((shape) =>
        programsOf(shape, drawList, pass).map((program): Planned[0] => [shape, program]),
      );
    const casting = shadows ? fewestCalls(of("casting")) : [];
    this.plan = { key, opaque: fewestCalls(of("opaque")), casting, blended: of("blended") };
    return this.plan;
  }

  /** Give each shape of each call a slot. */
  private place(calls: Call[]): Map<Call, number> {
    const shapes = calls.flatMap((call) => call.shapes);
    writeSlots(this.slots.write(SLOT_WIDTH * shapes.length), shapes);
    let next = 0;
    return new Map(
      calls.map((call) => {
        next += call.shapes.length;
        return [call, next - call.shapes.length];
      }),
    );
  }

  private uniforms(lighting: Lighting, lens: Lens, room: number): Record<string, unknown> {
    const { fog, environment } = lighting;
    const lights = lightRows(this.drawList, lighting, lens.view, room);
    this.lightRows.write(LIGHT_WIDTH * room).set(lights);
    const cuts = new Float32Array(4 * MAX_PLANES);
    cuts.set(lens.cuts.flatMap((plane) => plane.toArray()));
    const texels = environment && this.drawList.resource(environment.texels);
    const start = (level: number) =>
      environment?.widths.slice(0, level).reduce((sum, w) => sum + (w * w) / 2, 0);
    return {
      vw_cuts: cuts,
      vw_slots: this.slots.texture,
      vw_materials: this.materialRows.texture,
      vw_lights: lights,
      vw_lightTexels: this.lightRows.texture,
      vw_lightCount: lighting.activeLights.length,
      vw_localViewer: lighting.localViewer,
      vw_orthographic: lens.orthographic,
      vw_environment: texels && this.materials.textures.ofHalves(texels),
      vw_levels: environment?.widths.flatMap((width, level) => [start(level), width]),
      vw_exposure: lighting.exposure,
      vw_toneMapping: TONE_MAPPINGS.indexOf(lighting.toneMapping),
      vw_fog: fog && [...fog.color.slice(0, 3), (fog.falloff === "linear" ? 1 : -1) / fog.distance],
      sceneAmbient: lighting.ambient.slice(0, 3),
    };
  }
}
