// Draw calls as three.js objects, each of which sets its own uniforms as it is drawn.
import {
  type BufferGeometry,
  LineSegments,
  type Material,
  Mesh,
  type Object3D,
  Points,
} from "three";
import { MATERIAL, MIN_POINT_RADIUS } from "../generated/records";
import type { DrawList } from "../scene/draw-list";
import type { Kind } from "../scene/styles";
import { Cache } from "./cache";
import { paintOf, texelsOf } from "./copies";
import { attributeTexels, type Texels } from "./data";
import type { Call } from "./draw-calls";
import { Geometry } from "./geometry";
import { limits, MAX_INDICES, tooManyMessage } from "./limits";
import type { Materials } from "./materials";
import type { Variant } from "./source";

export const MATERIAL_WIDTH = 4 * MATERIAL.vec4s;
/** In CSS pixels. WebGL may drop a point whose centre is outside the picture, which shows if it is wide. */
const MAX_PLAIN_POINT = 8;
type Drawable = new (geometry: BufferGeometry, material: Material) => Object3D;
const OBJECTS: Record<Kind, Drawable> = { triangles: Mesh, lines: LineSegments, points: Points };

/** What all the calls of a frame share. */
export interface Setting {
  firstSlots: Map<Call, number>;
  lights: number;
  near: number;
  antialias: boolean;
  /** How many of the picture's pixels a CSS pixel spans. */
  pixelRatio: number;
}

export class Objects {
  /** Those of this frame. */
  used = new Set<Material>();
  /** A sentence for each kind of thing that this frame had to leave out. */
  readonly problems = new Set<string>();
  private readonly geometries = new Cache<Geometry>();
  private readonly copies = new Cache<Texels>();

  constructor(
    private readonly materials: Materials,
    private readonly drawList: DrawList,
  ) {}

  of(call: Call, setting: Setting, more: Variant): Object3D[] {
    const { key, program, surfaces, shapes } = call;
    if (!shapes.length) {
      // What is hidden stays on the GPU, so that showing it again is quick.
      for (const ribbons of [false, true]) this.geometries.keep(`${key} ${ribbons}`);
      return [];
    }
    const [{ kind, width }, [shape]] = [program, shapes];
    const { layout, coloring, row } = shape;
    const pixels = Math.max(
      width * setting.pixelRatio,
      kind === "points" ? 2 * MIN_POINT_RADIUS : 1,
    );
    const ribbons = this.needsRibbons(call, pixels, setting.near);
    const geometry = this.geometries.get(
      `${key} ${ribbons}`,
      () => new Geometry(surfaces, kind, ribbons),
    );
    const copies =
      layout && this.copies.get(`${layout.id} ${coloring?.key}`, () => texelsOf(layout, shape));
    const attributes = this.materials.attributes(program);
    const data =
      shape.data &&
      attributes &&
      this.copies.get(`data ${shape.data.id} ${shape.surface.id}`, () =>
        attributeTexels(shape, attributes),
      );
    const tables = { "lines or points": geometry.texels, copies, "vertices with data": data };
    const overflow = Object.entries(tables).find(([, texels]) => texels && !texels.fits);
    if (overflow) {
      this.problems.add(tooManyMessage(overflow[0]));
      return [];
    }
    const start = row.material * MATERIAL.width;
    const own = {
      vw_firstSlot: setting.firstSlots.get(call),
      vw_sharesMaterial: shapes.every((other) => other.row.material === row.material),
      vw_material: this.drawList.materials.numbers.subarray(start, start + MATERIAL_WIDTH),
      vw_stroke: [pixels, setting.antialias ? 1 : 0],
      vw_vertices: geometry.texels.texture,
      vw_tables: geometry.starts,
      vw_data: data ? data.texture : null,
      vw_dataSize: [shape.surface.vertices, attributes],
      vw_copyTexels: copies?.texture,
      vw_copies: [layout?.count, surfaces.length, paintOf(shape)],
    };
    this.materials.share(own);
    const material = this.materials.get(program, setting.lights, { ...more, ribbons });
    this.used.add(material);
    const parts = Math.ceil((geometry.index?.count ?? 0) / MAX_INDICES);
    return Array.from({ length: parts }, (_, part) => {
      const object = new (ribbons ? Mesh : OBJECTS[kind])(geometry, material);
      object.frustumCulled = false;
      object.onBeforeRender = () => {
        geometry.setDrawRange(part * MAX_INDICES, MAX_INDICES);
        geometry.instanceCount = Math.ceil((layout?.count ?? shapes.length) / surfaces.length);
        this.materials.share(own);
        material.uniformsNeedUpdate = true;
      };
      return object;
    });
  }

  /** Whether lines or points are drawn as triangles. WebGL's own are far quicker, where they serve. */
  private needsRibbons({ program, shapes }: Call, pixels: number, near: number): boolean {
    const { kind, width, shader } = program;
    if (kind === "points") {
      const isLarge = width > MAX_PLAIN_POINT || pixels + 1 > limits.pointSize;
      return isLarge || this.materials.sizesPoints(program);
    }
    // WebGL's own lines are thin, and some drop out behind the eye.
    const isRisky = () => shader >= 0 || shapes.some(({ nearest }) => nearest < near);
    return kind === "lines" && (pixels > 1 || width > 1 || isRisky());
  }

  /** Free what this frame did not use. */
  sweep(): void {
    this.used = new Set();
    this.problems.clear();
    for (const cache of [this.geometries, this.copies, this.materials]) cache.sweep();
  }

  dispose(): void {
    for (const cache of [this.geometries, this.copies, this.materials]) cache.dispose();
  }
}
