// One view's scene as draw calls, pass after pass.
import {
  type BufferGeometry,
  Camera,
  LineSegments,
  type Material,
  Mesh,
  type Object3D,
  Points,
  Scene,
} from "three";
import { LEAST_RADIUS, MATERIAL, MOST_LIGHTS, MOST_PLANES } from "../generated/records";
import type { Pose, ViewModel } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import { focus, type Lens } from "../scene/lens";
import { LIGHT_WIDTH, lightRows } from "../scene/lights";
import type { Kind } from "../scene/styles";
import { Cache } from "./cache";
import type { Context } from "./context";
import { paintOf, texelsOf } from "./copies";
import { Texels } from "./data";
import { Geometry } from "./geometry";
import { Materials } from "./materials";
import { BlendedPass } from "./passes/blended";
import { OpaquePass } from "./passes/opaque";
import type { Call, Pass } from "./passes/pass";
import { Shaders } from "./shaders";
import { SLOT_WIDTH, writeSlots } from "./slots";

const MATERIAL_WIDTH = 4 * MATERIAL.vec4s;
type Drawable = new (geometry: BufferGeometry, material: Material) => Object3D;
const OBJECTS: Record<Kind, Drawable> = { triangles: Mesh, lines: LineSegments, points: Points };

export class Drawing {
  readonly shaders = new Shaders();
  /** Why programs of the last frame could not be linked. */
  failures: string[] = [];
  private readonly passes: Pass[] = [new OpaquePass(), new BlendedPass()];
  private readonly materials = new Materials(this.shaders);
  private readonly geometries = new Cache<Geometry>();
  private readonly copies = new Cache<Texels>();
  private readonly slots = new Texels();
  private readonly materialRows = new Texels();
  private readonly lightRows = new Texels();
  private readonly scene = new Scene();
  private planned = -1;

  constructor(
    private readonly model: ViewModel,
    private readonly drawList: DrawList,
  ) {}

  draw(
    context: Context,
    target: CanvasRenderingContext2D,
    pose: Pose,
    time: number,
    antialias: boolean,
  ): Lens {
    const { model, drawList, materials } = this;
    const { shining, ambient, background, localViewer, clipPlanes } = model.get("_lighting");
    const size = [target.canvas.width, target.canvas.height];
    if (this.planned !== drawList.version) this.plan();
    const lens = focus(model.get("_camera"), pose, drawList.shapes, size, clipPlanes);
    const calls = this.passes.flatMap((pass) => pass.calls());
    const slots = calls.flatMap((call) => call.slots);
    writeSlots(this.slots.write(SLOT_WIDTH * slots.length), slots);

    // Programs are sized for every light in the graph, so that switching one compiles nothing.
    const room = Math.min(drawList.lightCount, MOST_LIGHTS) + 1;
    const camera = new Camera();
    camera.projectionMatrix.copy(lens.projection);
    camera.matrixWorldAutoUpdate = false;
    camera.matrixWorldInverse.copy(lens.view);
    const lights = lightRows(drawList, shining, lens.view, room);
    this.lightRows.write(LIGHT_WIDTH * room).set(lights);
    const cuts = new Float32Array(4 * MOST_PLANES);
    cuts.set(lens.cuts.flatMap((plane) => plane.toArray()));
    materials.share({
      vw_cuts: cuts,
      vw_slots: this.slots.texture,
      vw_materials: this.materialRows.texture,
      vw_lights: lights,
      vw_lightTexels: this.lightRows.texture,
      vw_lightCount: shining.length,
      vw_localViewer: localViewer,
      vw_orthographic: lens.orthographic,
      vw_inverseView: lens.view.clone().invert(),
      vw_viewport: lens.viewport.slice(2),
      sceneAmbient: ambient.slice(0, 3),
      resolution: size,
      time,
    });
    let next = 0;
    this.scene.children = calls.flatMap((call) => {
      const first = next;
      next += call.slots.length;
      return first < next ? this.objectOf(call, first, room, lens, antialias) : this.keep(call);
    });
    context.draw(this.scene, camera, target, { background, antialias, viewport: lens.viewport });
    const used = this.scene.children.map((object) => (object as Mesh).material as Material);
    this.failures = [...new Set(used.flatMap((material) => context.failureOf(material) ?? []))];
    this.geometries.sweep();
    this.copies.sweep();
    materials.sweep();
    return lens;
  }

  dispose(): void {
    this.geometries.dispose();
    this.copies.dispose();
    this.materials.sweep();
    this.materials.sweep();
    this.slots.dispose();
    this.materialRows.dispose();
    this.lightRows.dispose();
  }

  private plan(): void {
    const { version, materials } = this.drawList;
    this.planned = version;
    for (const pass of this.passes) pass.plan(this.drawList);
    const data = this.materialRows.write(MATERIAL_WIDTH * materials.count);
    for (let row = 0; row < materials.count; row++) {
      const at = row * MATERIAL.width;
      data.set(materials.numbers.subarray(at, at + MATERIAL_WIDTH), row * MATERIAL_WIDTH);
    }
  }

  /** What is hidden stays on the GPU, so that showing it again is quick. */
  private keep({ key }: Call): never[] {
    for (const ribbons of [false, true]) this.geometries.keep(`${key} ${ribbons}`);
    return [];
  }

  private objectOf(
    call: Call,
    firstSlot: number,
    lights: number,
    lens: Lens,
    soft: boolean,
  ): Object3D {
    const { key, program, surfaces, slots } = call;
    const { kind, width, shader } = program;
    const pixels = Math.max(width * devicePixelRatio, kind === "points" ? 2 * LEAST_RADIUS : 1);
    // WebGL's own lines are far quicker. But they are thin, and some drop out behind the eye.
    const isRisky = () => shader >= 0 || slots.some(([shape]) => shape.nearest < lens.near);
    const ribbons = kind === "lines" && (pixels > 1 || width > 1 || isRisky());
    const geometry = this.geometries.get(
      `${key} ${ribbons}`,
      () => new Geometry(surfaces, kind, ribbons),
    );
    const shape = slots[0][0];
    const { layout, coloring } = shape;
    const copies =
      layout && this.copies.get(`${layout.id} ${coloring?.key}`, () => texelsOf(layout, shape));
    const own = {
      vw_firstSlot: firstSlot,
      vw_stroke: [pixels, soft ? 1 : 0],
      vw_vertices: geometry.texels.texture,
      vw_tables: geometry.starts,
      vw_copyTexels: copies?.texture,
      vw_copies: [layout?.count, surfaces.length, paintOf(shape)],
    };
    this.materials.share(own);
    const material = this.materials.get(program, lights, ribbons);
    const object = new (ribbons ? Mesh : OBJECTS[kind])(geometry, material);
    object.frustumCulled = false;
    object.onBeforeRender = () => {
      geometry.instanceCount = Math.ceil((layout?.count ?? slots.length) / surfaces.length);
      this.materials.share(own);
      material.uniformsNeedUpdate = true;
    };
    return object;
  }
}
