// three.js materials for our programs, and the uniforms that they read.
import {
  CustomBlending,
  DoubleSide,
  type IUniform,
  MaxEquation,
  OneFactor,
  RawShaderMaterial,
  ZeroFactor,
} from "three";
import { COORDINATES, MAPS } from "../generated/records";
import type { Uniform } from "../protocol";
import type { DrawList } from "../scene/draw-list";
import { Cache } from "./cache";
import type { Program } from "./programs";
import type { Shaders } from "./shaders";
import { samplerName, source, type Variant } from "./source";
import { Textures, WHITE } from "./textures";

const MAX_PROBES = 16;
const COLOR_MAPS = ["color", "emission", "specular"];

/** Disposing would free only its program, of which there are few, and the next view needs it. */
class LastingMaterial extends RawShaderMaterial {
  override dispose(): void {}
}

function stateOf({ counting, peeling, casting, probing, blended, points }: Variant) {
  const adding = { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneFactor };
  if (counting) return { ...adding, depthTest: false };
  if (peeling || casting) return { colorWrite: false };
  if (probing) return {};
  if (blended) return { transparent: true, depthWrite: false };
  // A point's alpha says how many of a pixel's samples it covers, and must leave them opaque.
  const rims = { alphaToCoverage: true, blendDst: ZeroFactor, blendEquationAlpha: MaxEquation };
  return points ? { ...adding, ...rims } : {};
}

export class Materials {
  readonly textures = new Textures();
  private readonly materials = new Cache<RawShaderMaterial>();
  /** Probes come between frames. These outlive frames, so that a hover need not compile again. */
  private readonly probes = new Cache<RawShaderMaterial>();
  private readonly shared: Record<string, IUniform> = {};

  constructor(
    private readonly shaders: Shaders,
    private readonly drawList: DrawList,
  ) {}

  /** Set uniforms that every program has. */
  share(values: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(values)) {
      this.shared[name] ??= { value };
      this.shared[name].value = value;
    }
  }

  /** `more` is what the frame and the pass add to the program's own variant. */
  get(program: Program, lights: number, more: Variant): RawShaderMaterial {
    const variant = { ...program.variant, ...more };
    const custom = this.shaders.usable(program.shader);
    const material = (variant.probing ? this.probes : this.materials).get(
      `${program.key} ${lights} ${JSON.stringify(more)} ${custom?.serial}`,
      () =>
        new (custom ? RawShaderMaterial : LastingMaterial)({
          glslVersion: "300 es",
          vertexShader: source("vertex", variant, lights, custom),
          fragmentShader: source("fragment", variant, lights, custom),
          uniforms: { ...this.shared },
          side: DoubleSide,
          ...stateOf(variant),
        }),
    );
    if (variant.probing) this.probes.sweepBeyond(MAX_PROBES);
    const rows = new Float32Array(8 * MAPS.length);
    material.uniforms.vw_mapRows = { value: rows };
    MAPS.forEach((name, slot) => {
      const map = program.maps[slot];
      const asLight = variant.physical && !custom && COLOR_MAPS.includes(name);
      const value = map ? this.textures.of(map.image, map, asLight) : WHITE;
      material.uniforms[samplerName(name)] = { value };
      if (!map) return;
      const source = COORDINATES.indexOf(map.coordinates);
      rows.set([...map.toU, source, ...map.toV, Number(map.image.translucent)], 8 * slot);
    });
    for (const [name, given] of Object.entries(custom?.uniforms ?? {})) {
      material.uniforms[name] = { value: this.uniformOf(given) };
    }
    return material;
  }

  /** How many attributes a program's shader reads. */
  attributes(program: Program): number {
    return this.shaders.usable(program.shader)?.attributes ?? 0;
  }

  /** Whether a program's shader may give points a size of its own. */
  sizesPoints(program: Program): boolean {
    return this.shaders.sizesPoints(program.shader);
  }

  private uniformOf(given: Uniform): unknown {
    if (given === null || typeof given === "number" || Array.isArray(given)) return given;
    if ("elements" in given) return given.elements.map((element) => this.uniformOf(element));
    if ("fields" in given) {
      const fields = Object.entries(given.fields);
      return Object.fromEntries(fields.map(([name, field]) => [name, this.uniformOf(field)]));
    }
    const resource = this.drawList.resource("image" in given ? given.image : given.table);
    if (!resource) return WHITE;
    return "image" in given
      ? this.textures.of(resource, given)
      : this.textures.ofTable(resource, given.size);
  }

  sweep(): void {
    this.materials.sweep();
    this.textures.sweep();
  }

  dispose(): void {
    for (const cache of [this.materials, this.probes, this.textures]) cache.dispose();
  }
}
