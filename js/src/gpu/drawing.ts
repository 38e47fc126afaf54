// One view's scene as draw calls. Each drawn shape has a slot in a texture that the shaders read,
// so that instancing and merging need no attributes of their own.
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
} from "three";
import { Flag, LOOK_WIDTH, type Pose, type ViewModel } from "../protocol";
import { focus, type Lens } from "../scene/lens";
import { LIGHT_WIDTH, MOST_LIGHTS, shining } from "../scene/lights";
import type { Mirror, Shape } from "../scene/mirror";
import type { Kind } from "../scene/packs";
import { type Batch, type Plan, plan } from "./batches";
import { Cache } from "./cache";
import type { Context } from "./context";
import { DataRows } from "./data";
import { geometryOf } from "./geometry";
import { Materials } from "./materials";
import { Shaders } from "./shaders";

const POINT_SIZE = 3;
const SLOT_WIDTH = 16;
const SlotFlag = { culled: 1, mirrored: 2, colored: 4, frontOnly: 8, backOnly: 16 };
type Drawable = new (geometry: BufferGeometry, material: Material) => Object3D;
const OBJECTS: Record<Kind, Drawable> = { triangles: Mesh, lines: LineSegments, points: Points };

interface Call {
  batch: Batch;
  slots: [Shape, number][];
}

export class Drawing {
  readonly shaders = new Shaders();
  private readonly materials = new Materials(this.shaders);
  private readonly geometries = new Cache<InstancedBufferGeometry>();
  private readonly slots = new DataRows(SLOT_WIDTH);
  private readonly looks = new DataRows(LOOK_WIDTH);
  private readonly scene = new Scene();
  private plan: Plan = { opaque: [], blended: [] };
  private planned = -1;

  constructor(
    private readonly model: ViewModel,
    private readonly mirror: Mirror,
  ) {}

  draw(
    context: Context,
    target: CanvasRenderingContext2D,
    pose: Pose,
    time: number,
    antialias: boolean,
  ): Lens {
    const { model, mirror, materials } = this;
    const settings = model.get("_settings");
    const size = [target.canvas.width, target.canvas.height];
    if (this.planned !== mirror.version) {
      this.planned = mirror.version;
      this.plan = plan(mirror);
      this.looks.write(mirror.looks.rows.length / LOOK_WIDTH).set(mirror.looks.rows);
    }
    const lens = focus(model.get("_camera"), pose, mirror.shapes, size);
    const calls = [...this.opaqueCalls(), ...this.blendedCalls()];
    this.writeSlots(calls);

    // Programs are sized for every light in the graph, so that switching one compiles nothing.
    const room = Math.min(mirror.lights.length, MOST_LIGHTS) + 1;
    const lights = shining(mirror, model.get("_lights"), settings.headlight, lens.view);
    const lightData = new Float32Array(room * LIGHT_WIDTH);
    lightData.set(lights.flat());
    const camera = new Camera();
    camera.projectionMatrix.copy(lens.projection);
    camera.matrixWorldAutoUpdate = false;
    camera.matrixWorldInverse.copy(lens.view);
    materials.share({
      vw_slots: this.slots.texture,
      vw_looks: this.looks.texture,
      vw_lights: lightData,
      vw_lightCount: lights.length,
      vw_localViewer: settings.localViewer,
      vw_orthographic: lens.orthographic,
      vw_inverseView: lens.view.clone().invert(),
      vw_pointSize: POINT_SIZE * devicePixelRatio,
      sceneAmbient: settings.ambient.slice(0, 3),
      resolution: size,
      time,
    });
    this.stage(calls, room);
    context.draw(this.scene, camera, target, { ...settings, antialias, viewport: lens.viewport });
    this.geometries.sweep();
    materials.sweep();
    return lens;
  }

  dispose(): void {
    this.geometries.dispose();
    this.materials.sweep();
    this.materials.sweep();
    this.slots.texture.dispose();
    this.looks.texture.dispose();
  }

  private opaqueCalls(): Call[] {
    return this.plan.opaque.map((batch) => {
      const merged = batch.surfaces.length > 1;
      const shapes = merged ? batch.shapes : batch.shapes.filter((shape) => shape.visible);
      return { batch, slots: shapes.map((shape) => [shape, 0]) };
    });
  }

  /** From back to front, and of each shape its back faces and then its front faces. */
  private blendedCalls(): Call[] {
    const calls: Call[] = [];
    const visible = this.plan.blended.filter(({ shapes }) => shapes[0].visible);
    for (const batch of visible.sort((a, b) => b.shapes[0].depth - a.shapes[0].depth)) {
      const last = calls.at(-1)?.batch;
      if (last?.key !== batch.key || last.style.key !== batch.style.key)
        calls.push({ batch, slots: [] });
      const sides = batch.style.variant.triangles ? [SlotFlag.backOnly, SlotFlag.frontOnly] : [0];
      for (const side of sides) calls[calls.length - 1].slots.push([batch.shapes[0], side]);
    }
    return calls;
  }

  private writeSlots(calls: Call[]): void {
    const data = this.slots.write(calls.reduce((sum, call) => sum + call.slots.length, 0));
    let at = 0;
    for (const [shape, side] of calls.flatMap((call) => call.slots)) {
      const m = shape.modelView.elements;
      let size = 0;
      for (let i = 0; i < 12; i++) {
        data[at + i] = m[(i % 4) * 4 + (i >> 2)];
        if (i % 4 < 3) size = Math.max(size, Math.abs(data[at + i]));
      }
      data[at + 12] = shape.row;
      data[at + 13] =
        side |
        (shape.flags & Flag.culled && SlotFlag.culled) |
        (shape.modelView.determinant() < 0 ? SlotFlag.mirrored : 0) |
        (shape.surface.attributes.color ? SlotFlag.colored : 0);
      data[at + 14] = shape.index;
      data[at + 15] = shape.visible && size ? 1 / size : 0;
      at += SLOT_WIDTH;
    }
  }

  private stage(calls: Call[], lights: number): void {
    let next = 0;
    this.scene.children = calls.map(({ batch: { key, style, surfaces }, slots }) => {
      const geometry = this.geometries.get(key, () => geometryOf(surfaces, style.kind));
      const material = this.materials.get(style, lights);
      const object = new OBJECTS[style.kind](geometry, material);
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
