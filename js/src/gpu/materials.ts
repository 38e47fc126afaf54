// three.js materials for our shaders, and the uniforms that they read.
import {
  CustomBlending,
  DoubleSide,
  type IUniform,
  MaxEquation,
  OneFactor,
  RawShaderMaterial,
  type ShaderMaterialParameters,
  ZeroFactor,
} from "three";
import { COORDINATES, MAPS } from "../generated/records";
import type { ShaderState, Uniform } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import { Cache } from "./cache";
import type { DrawState } from "./draw-states";
import { holdsColors } from "./samplers";
import { type ShaderVariant, samplerName, shaderSource } from "./shader-source";
import { Textures, WHITE } from "./textures";
import type { UserShaders } from "./user-shaders";

/** Unused pick materials are freed each time that more than this many have been used. */
const MAX_PICK_MATERIALS = 16;
/** Each map has two vec4s in `vw_mapRows`, which maps.glsl describes. */
const MAP_FLOATS = 8;
const ADDITIVE = { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneFactor };

/** A material whose compiled program is never freed. They are few, and later views reuse them. */
class PersistentMaterial extends RawShaderMaterial {
  override dispose(): void {}
}

/** One view's three.js materials, with their textures and the uniforms that they all share. */
export class Materials {
  readonly textures = new Textures();
  private readonly frameMaterials = new Cache<RawShaderMaterial>();
  /** Picking comes between frames. These outlive frames, so that a hover need not compile again. */
  private readonly pickMaterials = new Cache<RawShaderMaterial>();
  private readonly sharedUniforms: Record<string, IUniform> = {};

  constructor(
    readonly userShaders: UserShaders,
    private readonly drawList: DrawList,
  ) {}

  /** Set uniforms in every material. A name must first be set before a material is made. */
  setSharedUniforms(values: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(values)) {
      this.sharedUniforms[name] ??= { value };
      this.sharedUniforms[name].value = value;
    }
  }

  /** Return the material for a draw state and a pass, with its textures and uniforms set. */
  get(drawState: DrawState, lightCapacity: number, passVariant: ShaderVariant): RawShaderMaterial {
    const variant = { ...drawState.variant, ...passVariant };
    const userShader = this.userShaders.lastCompiled(drawState.shader);
    const cache = variant.pickPass ? this.pickMaterials : this.frameMaterials;
    const passKey = JSON.stringify(passVariant);
    const key = `${drawState.key} ${lightCapacity} ${passKey} ${userShader?.serial}`;
    const material = cache.get(key, () => this.create(variant, lightCapacity, userShader));
    if (variant.pickPass) cache.sweepIfOver(MAX_PICK_MATERIALS);

    // A user's shader gets its maps as they are stored, so that it can show them.
    const decodesSrgb = Boolean(variant.physical) && !userShader;
    this.bindMaps(material, drawState, decodesSrgb);
    for (const [name, uniform] of Object.entries(userShader?.uniforms ?? {})) {
      material.uniforms[name] = { value: this.uniformValue(uniform) };
    }
    return material;
  }

  /** Free the materials and textures that the last frame did not use. */
  sweep(): void {
    this.frameMaterials.sweep();
    this.textures.sweep();
  }

  dispose(): void {
    for (const cache of [this.frameMaterials, this.pickMaterials, this.textures]) cache.dispose();
  }

  private create(variant: ShaderVariant, lightCapacity: number, userShader?: ShaderState) {
    const parameters: ShaderMaterialParameters = {
      glslVersion: "300 es",
      vertexShader: shaderSource("vertex", variant, lightCapacity, userShader),
      fragmentShader: shaderSource("fragment", variant, lightCapacity, userShader),
      uniforms: { ...this.sharedUniforms },
      side: DoubleSide,
      ...renderState(variant),
    };
    return userShader ? new RawShaderMaterial(parameters) : new PersistentMaterial(parameters);
  }

  /** Set each map's sampler and transform. A map that the draw state lacks reads as white. */
  private bindMaps(material: RawShaderMaterial, drawState: DrawState, decodesSrgb: boolean): void {
    const mapRows = new Float32Array(MAP_FLOATS * MAPS.length);
    material.uniforms.vw_mapRows = { value: mapRows };
    MAPS.forEach((name, mapIndex) => {
      const map = drawState.maps[mapIndex];
      const isSrgb = decodesSrgb && holdsColors(name);
      const texture = map ? this.textures.forImage(map.image, map, isSrgb) : WHITE;
      material.uniforms[samplerName(name)] = { value: texture };
      if (!map) return;
      const coordinates = COORDINATES.indexOf(map.coordinates);
      const hasAlpha = Number(map.image.isTranslucent);
      mapRows.set([...map.toU, coordinates, ...map.toV, hasAlpha], MAP_FLOATS * mapIndex);
    });
  }

  /** Convert a user's uniform from the form in which it travels to the form that three.js takes. */
  private uniformValue(uniform: Uniform): unknown {
    if (uniform === null || typeof uniform === "number" || Array.isArray(uniform)) return uniform;
    if ("elements" in uniform) return uniform.elements.map((element) => this.uniformValue(element));
    if ("fields" in uniform) {
      const fields = Object.entries(uniform.fields);
      return Object.fromEntries(fields.map(([name, field]) => [name, this.uniformValue(field)]));
    }
    if ("image" in uniform) {
      const image = this.drawList.resource(uniform.image);
      return image ? this.textures.forImage(image, uniform) : WHITE;
    }
    const table = this.drawList.resource(uniform.table);
    return table ? this.textures.forTable(table, uniform.size) : WHITE;
  }
}

/** Return how a variant blends, and which buffers it tests and writes. */
function renderState(variant: ShaderVariant): ShaderMaterialParameters {
  if (variant.countPass) return { ...ADDITIVE, depthTest: false };
  if (variant.peelPass || variant.shadowPass) return { colorWrite: false };
  if (variant.pickPass || variant.surfacePass) return {};
  if (variant.blendPass) return { transparent: true, depthWrite: false };
  if (!variant.points) return {};
  // A point's alpha says how many of a pixel's samples it covers, and must leave them opaque.
  return {
    ...ADDITIVE,
    alphaToCoverage: true,
    blendDst: ZeroFactor,
    blendEquationAlpha: MaxEquation,
  };
}
