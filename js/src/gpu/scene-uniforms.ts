import { MATERIAL, MAX_PLANES, TONE_MAPPINGS } from "../generated/records";
import type { Lighting } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import type { Lens } from "../scene/lens";
import { LIGHT_FLOATS, packLights } from "../scene/lights";
import type { DrawCall } from "./draw-calls";
import { FloatTexture } from "./float-texture";
import type { Materials } from "./materials";
import { SLOT_FLOATS, writeSlots } from "./slots";

/** The number of floats in GLSL's `Material` struct. */
export const MATERIAL_FLOATS = 4 * MATERIAL.vec4s;

/** Return the part of a material's row that is GLSL's `Material` struct, without copying it. */
export function materialStruct(drawList: DrawList, row: number) {
  const start = row * MATERIAL.width;
  return drawList.materials.numbers.subarray(start, start + MATERIAL_FLOATS);
}

/** Uploads what every shader reads: each item's record (its slot), the materials and lighting. */
export class SceneUniforms {
  private readonly slotTexture = new FloatTexture();
  private readonly materialTexture = new FloatTexture();
  private readonly lightTexture = new FloatTexture();

  constructor(
    private readonly materials: Materials,
    private readonly drawList: DrawList,
  ) {}

  /** Whether the graphics card can hold every slot and material. */
  get fitsOnCard(): boolean {
    return this.slotTexture.fitsOnCard && this.materialTexture.fitsOnCard;
  }

  /** Give each item of each call a slot. Return the slot of each call's first item. */
  uploadSlots(calls: DrawCall[]): Map<DrawCall, number> {
    const items = calls.flatMap((call) => call.items);
    writeSlots(this.slotTexture.allocate(SLOT_FLOATS * items.length), items, this.drawList);
    this.materials.setSharedUniforms({ vw_slots: this.slotTexture.texture });
    const firstSlots = new Map<DrawCall, number>();
    let nextSlot = 0;
    for (const call of calls) {
      firstSlots.set(call, nextSlot);
      nextSlot += call.items.length;
    }
    return firstSlots;
  }

  /** Upload every material, for the calls whose items do not all have the same one. */
  uploadMaterials(): void {
    const { count } = this.drawList.materials;
    const floats = this.materialTexture.allocate(MATERIAL_FLOATS * count);
    for (let row = 0; row < count; row++) {
      floats.set(materialStruct(this.drawList, row), row * MATERIAL_FLOATS);
    }
    this.materials.setSharedUniforms({ vw_materials: this.materialTexture.texture });
  }

  /** Upload the lights, the environment, the fog and the clip planes, as a lens sees them. */
  uploadLighting(lighting: Lighting, lens: Lens, lightCapacity: number): void {
    const { fog, environment } = lighting;
    const lights = packLights(this.drawList, lighting, lens.view, lightCapacity);
    this.lightTexture.allocate(LIGHT_FLOATS * lightCapacity).set(lights);
    const environmentTexels = environment && this.drawList.resource(environment.texels);
    this.materials.setSharedUniforms({
      vw_clipPlanes: clipPlaneUniforms(lens),
      vw_edgeLift: [lens.edgeLift.elements[10], lens.edgeLift.elements[14]],
      vw_lights: lights,
      vw_lightTexels: this.lightTexture.texture,
      vw_lightCount: lighting.activeLights.length,
      vw_localViewer: lighting.localViewer,
      vw_orthographic: lens.orthographic,
      vw_environment: environmentTexels && this.materials.textures.forHalfFloats(environmentTexels),
      vw_levels: environment ? environmentLevels(environment.widths) : undefined,
      vw_exposure: lighting.exposure,
      vw_toneMapping: TONE_MAPPINGS.indexOf(lighting.toneMapping),
      vw_fog: fog && [...fog.color.slice(0, 3), fogDensity(fog)],
      sceneAmbient: lighting.ambient.slice(0, 3),
    });
  }

  dispose(): void {
    this.slotTexture.dispose();
    this.materialTexture.dispose();
    this.lightTexture.dispose();
  }
}

/** Return a lens's clipping planes, followed by zeros, which cut nothing. */
export function clipPlaneUniforms(lens: Lens): Float32Array {
  const clipPlanes = new Float32Array(4 * MAX_PLANES);
  clipPlanes.set(lens.clipPlanes.flatMap((plane) => plane.toArray()));
  return clipPlanes;
}

/** Return the first texel and the width of each level. A level is half as tall as it is wide. */
function environmentLevels(widths: number[]): number[] {
  const levels = [];
  let start = 0;
  for (const width of widths) {
    levels.push(start, width);
    start += (width * width) / 2;
  }
  return levels;
}

/** Return 1 / the fog's distance, which is negated for exponential fog. It is 0 for no fog. */
export function fogDensity(fog: Lighting["fog"]): number {
  if (!fog) return 0;
  return (fog.falloff === "linear" ? 1 : -1) / fog.distance;
}
