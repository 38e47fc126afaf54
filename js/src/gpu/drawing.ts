// One view's scene as draw calls, pass after pass.
import {
  type BufferGeometry,
  Camera,
  type InstancedBufferGeometry,
  LineSegments,
  type Material,
  Mesh,
  type Object3D,
  Points,
  Scene,
  Vector4,
} from "three";
import { CUT_SLACK, MATERIAL, MOST_LIGHTS, MOST_PLANES, POINT_SIZE } from "../generated/records";
import type { Pose, ViewModel } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import { focus, type Lens } from "../scene/lens";
import { LIGHT_WIDTH, lightRows } from "../scene/lights";
import type { Kind } from "../scene/styles";
import { Cache } from "./cache";
import type { Context } from "./context";
import { DataRows } from "./data";
import { geometryOf } from "./geometry";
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
  private readonly geometries = new Cache<InstancedBufferGeometry>();
  private readonly slots = new DataRows(SLOT_WIDTH);
  private readonly materialRows = new DataRows(MATERIAL_WIDTH);
  private readonly lightRows = new DataRows(LIGHT_WIDTH);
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
    const lens = focus(model.get("_camera"), pose, drawList.shapes, size);
    const calls = this.passes.flatMap((pass) => pass.calls());
    const slots = calls.flatMap((call) => call.slots);
    writeSlots(this.slots.write(slots.length), slots);

    // Programs are sized for every light in the graph, so that switching one compiles nothing.
    const room = Math.min(drawList.lightCount, MOST_LIGHTS) + 1;
    const camera = new Camera();
    camera.projectionMatrix.copy(lens.projection);
    camera.matrixWorldAutoUpdate = false;
    camera.matrixWorldInverse.copy(lens.view);
    const lights = lightRows(drawList, shining, lens.view, room);
    this.lightRows.write(room).set(lights);
    const cuts = new Float32Array(4 * MOST_PLANES);
    const planeToEye = lens.view.clone().invert().transpose();
    for (const [i, plane] of clipPlanes.entries()) {
      new Vector4(...plane).applyMatrix4(planeToEye).toArray(cuts, 4 * i);
      cuts[4 * i + 3] += CUT_SLACK * lens.distance * Math.hypot(...plane.slice(0, 3));
    }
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
      vw_pointSize: POINT_SIZE * devicePixelRatio,
      sceneAmbient: ambient.slice(0, 3),
      resolution: size,
      time,
    });
    this.arrange(calls, room);
    context.draw(this.scene, camera, target, { background, antialias, viewport: lens.viewport });
    const used = this.scene.children.map((object) => (object as Mesh).material as Material);
    this.failures = [...new Set(used.flatMap((material) => context.failureOf(material) ?? []))];
    this.geometries.sweep();
    materials.sweep();
    return lens;
  }

  dispose(): void {
    this.geometries.dispose();
    this.materials.sweep();
    this.materials.sweep();
    this.slots.texture.dispose();
    this.materialRows.texture.dispose();
    this.lightRows.texture.dispose();
  }

  private plan(): void {
    const { version, materials } = this.drawList;
    this.planned = version;
    for (const pass of this.passes) pass.plan(this.drawList);
    const data = this.materialRows.write(materials.count);
    for (let row = 0; row < materials.count; row++) {
      const at = row * MATERIAL.width;
      data.set(materials.numbers.subarray(at, at + MATERIAL_WIDTH), row * MATERIAL_WIDTH);
    }
  }

  private arrange(calls: Call[], lights: number): void {
    let next = 0;
    this.scene.children = calls.map(({ key, program, surfaces, slots }) => {
      const geometry = this.geometries.get(key, () => geometryOf(surfaces, program.kind));
      const material = this.materials.get(program, lights);
      const object = new OBJECTS[program.kind](geometry, material);
      const first = next;
      next += slots.length;
      object.frustumCulled = false;
      object.visible = slots.length > 0;
      object.onBeforeRender = () => {
        geometry.instanceCount = surfaces.length > 1 ? 1 : slots.length;
        material.uniforms.vw_firstSlot.value = first;
        material.uniformsNeedUpdate = true;
      };
      return object;
    });
  }
}
