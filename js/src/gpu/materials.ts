// three.js materials for our programs, and the uniforms and textures that they read.
import {
  ClampToEdgeWrapping,
  CustomBlending,
  DataTexture,
  DoubleSide,
  type IUniform,
  MaxEquation,
  NearestFilter,
  OneFactor,
  RawShaderMaterial,
  RepeatWrapping,
  Texture,
  ZeroFactor,
} from "three";
import { Cache } from "./cache";
import type { Program } from "./passes/pass";
import type { Shaders } from "./shaders";
import { source, uniformName } from "./source";

const WHITE = Object.assign(new DataTexture(new Uint8Array(4).fill(255)), { needsUpdate: true });

/** A point's alpha says how many of a pixel's samples it covers, and must leave them opaque. */
const SOFT_RIMS = {
  alphaToCoverage: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: ZeroFactor,
  blendEquationAlpha: MaxEquation,
};

/** Disposing would free only its program, of which there are few, and the next view needs it. */
class LastingMaterial extends RawShaderMaterial {
  override dispose(): void {}
}

export class Materials {
  private readonly materials = new Cache<RawShaderMaterial>();
  private readonly textures = new Cache<Texture>();
  private readonly shared: Record<string, IUniform> = {};

  constructor(private readonly shaders: Shaders) {}

  /** Set uniforms that every program has. */
  share(values: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(values)) {
      this.shared[name] ??= { value };
      this.shared[name].value = value;
    }
  }

  get(program: Program, lights: number, ribbons: boolean): RawShaderMaterial {
    const variant = { ...program.variant, ribbons };
    const custom = this.shaders.usable(program.shader);
    const material = this.materials.get(
      `${program.key} ${lights} ${ribbons} ${custom?.code}`,
      () =>
        new (custom ? RawShaderMaterial : LastingMaterial)({
          glslVersion: "300 es",
          vertexShader: source("vertex", variant, lights, custom?.state),
          fragmentShader: source("fragment", variant, lights, custom?.state),
          uniforms: { ...this.shared, map: { value: null } },
          side: DoubleSide,
          transparent: variant.blended,
          depthWrite: !variant.blended,
          ...(variant.points && !variant.blended && SOFT_RIMS),
        }),
    );
    material.uniforms.map.value = this.texture(program);
    for (const [name, { value }] of Object.entries(custom?.state.uniforms ?? {})) {
      material.uniforms[uniformName(name)] = { value };
    }
    return material;
  }

  sweep(): void {
    this.materials.sweep();
    this.textures.sweep();
  }

  private texture({ picture, sampling }: Program): Texture {
    if (!picture) return WHITE;
    return this.textures.get(`${picture.id} ${sampling}`, () => {
      const [wrapS, wrapT] = sampling.map((clamp) =>
        clamp ? ClampToEdgeWrapping : RepeatWrapping,
      );
      const filters = sampling[2] && { minFilter: NearestFilter, magFilter: NearestFilter };
      const texture = new Texture(picture.bitmap);
      return Object.assign(texture, { wrapS, wrapT, flipY: false, needsUpdate: true }, filters);
    });
  }
}
