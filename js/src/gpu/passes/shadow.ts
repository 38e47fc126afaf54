// Each light's shadow maps, as layers of one texture. They are drawn again only when something moves.
import type { Matrix4 } from "three";
import { SHADOWS } from "../../generated/records";
import {
  fitShadow,
  projectionsOf,
  SHADOW_KINDS,
  type ShadowView,
  shadowedSpheres,
} from "../../scene/shadows";
import type { Context } from "../context";
import type { Shaders } from "../shaders";
import { ShadowMaps } from "../shadow-maps";
import type { Frame, Pass } from "./pass";
import { ShaderBounds } from "./shader-bounds";

export class ShadowPass implements Pass {
  private readonly maps = new ShadowMaps();
  private views: ShadowView[] = [];
  private drawn?: { key: string; context: Context };
  private readonly bounds = new ShaderBounds();

  constructor(private readonly shaders: Shaders) {}

  /** Draw the maps if they are stale, and set the uniforms that read them. */
  draw(frame: Frame): void {
    const { context, drawList, lighting, toWorld } = frame;
    const activeLights = lighting.activeLights.filter(([, , , shadows]) => shadows);
    if (!activeLights.length) return;
    const calls = frame.calls.shadow;
    const objects = frame.objects(calls, { shadows: false, environment: false, fog: false });
    const lights = activeLights.map(([row]) => drawList.lights.get(row));
    const key = JSON.stringify([
      drawList.moves,
      drawList.version,
      activeLights,
      lights,
      lighting.clipPlanes,
    ]);
    const isCustom = calls.some(({ program }) => program.shader >= 0);
    const isStale = isCustom || key !== this.drawn?.key || context !== this.drawn.context;
    if (isStale) {
      const moved = calls.filter(({ program }) => this.shaders.movesVertices(program.shader));
      const spheres = shadowedSpheres(drawList.shapes, this.bounds.measure(frame, moved, toWorld));
      const worlds = activeLights.map(([, placement]) => drawList.placements[placement].world);
      this.views = spheres ? lights.map((light, i) => fitShadow(light, worlds[i], spheres)) : [];
      this.drawn = { key, context };
    }
    const numbers = new Float32Array(16 * SHADOWS.lights);
    const layers: Matrix4[] = [];
    this.views.forEach((view, i) => {
      const toLight = view.view.clone().multiply(toWorld);
      const facts = [
        4 * layers.length + SHADOW_KINDS.indexOf(view.kind),
        view.half,
        view.near,
        view.far,
      ];
      numbers.set([...toLight.clone().transpose().elements.slice(0, 12), ...facts], 16 * i);
      layers.push(...projectionsOf(view).map((projection) => projection.multiply(toLight)));
    });
    if (isStale && layers.length) {
      const camera = frame.camera.clone();
      layers.forEach((projection, i) => {
        camera.projectionMatrix.copy(projection);
        const target = this.maps.targetFor(context, i, layers.length);
        context.render(objects, camera, target, [0, 0, 0, 0]);
      });
    }
    frame.materials.share({
      vw_shadowViews: numbers,
      vw_shadowMaps: layers.length ? this.maps.texture : null,
    });
  }

  dispose(): void {
    this.maps.dispose();
    this.bounds.dispose();
  }
}
