// Turns draw calls into three.js objects, each of which sets its own uniforms as it is drawn.
import {
  type BufferGeometry,
  LineSegments,
  type Material,
  Mesh,
  type Object3D,
  Points,
} from "three";
import { MIN_POINT_RADIUS } from "../generated/records";
import type { DrawItem } from "../scene/draw-items";
import type { DrawList } from "../scene/draw-list";
import { COSTS } from "../scene/levels-of-detail";
import { type Primitive, VERTICES_PER_PRIMITIVE } from "../scene/mesh-data";
import { Cache } from "./cache";
import type { DrawCall } from "./draw-calls";
import type { FloatTexture } from "./float-texture";
import { Geometry } from "./geometry";
import { copyColorOf, packCopies } from "./instancing";
import { limits, MAX_INDICES, tooManyMessage } from "./limits";
import type { Materials } from "./materials";
import { leftOutMapsMessage } from "./samplers";
import { materialStruct } from "./scene-uniforms";
import { packShaderAttributes } from "./shader-attributes";
import type { ShaderVariant } from "./shader-source";
import { setCost, splitRange } from "./slices";

/**
 * The widest point that is drawn with gl.POINTS, in CSS pixels. WebGL may drop a point whose
 * centre is outside the picture, which shows if the point is wide.
 */
const MAX_GL_POINT_SIZE = 8;

type ObjectClass = new (geometry: BufferGeometry, material: Material) => Object3D;
const OBJECT_CLASSES: Record<Primitive, ObjectClass> = {
  triangles: Mesh,
  lines: LineSegments,
  points: Points,
};

/** What all the draw calls of a frame share. */
export interface FrameSettings {
  /** The slot of each call's first item: its index in the texture of item data (slots.ts). */
  firstSlots: Map<DrawCall, number>;
  /** How many lights the shaders have room for. */
  lightCapacity: number;
  /** The distance from the eye to the near plane. */
  near: number;
  antialias: boolean;
  /** How many of the picture's pixels a CSS pixel spans. */
  pixelRatio: number;
  /** Whether the frame is at a coarse level of detail. */
  isCoarse: boolean;
  /** The most that one object may cost to draw, in triangles. */
  maxObjectCost: number;
}

/** The geometries and textures that some frames keep on the GPU. */
class Buffers {
  readonly geometries = new Cache<Geometry>();
  readonly floatTextures = new Cache<FloatTexture>();
}

/** Builds three.js objects for each frame, and keeps their buffers on the GPU between frames. */
export class ObjectBuilder {
  /** The materials of the objects that have been built since the last sweep. */
  readonly usedMaterials = new Set<Material>();
  /** A sentence for each kind of thing that this frame had to leave out. */
  readonly problems = new Set<string>();
  /** Coarse frames have their own, so that neither kind of frame frees what the other needs. */
  private readonly buffers = { full: new Buffers(), coarse: new Buffers() };

  constructor(
    private readonly materials: Materials,
    private readonly drawList: DrawList,
  ) {}

  /** Return the objects that draw a call. There are several if it is too large for one. */
  build(call: DrawCall, settings: FrameSettings, passVariant: ShaderVariant): Object3D[] {
    const { geometryKey, drawState, meshes, items } = call;
    const { geometries, floatTextures } = this.buffers[settings.isCoarse ? "coarse" : "full"];
    if (!items.length) {
      // What is hidden stays on the GPU, so that showing it again is quick.
      for (const ribbons of [false, true]) geometries.retain(`${geometryKey} ${ribbons}`);
      return [];
    }
    const { primitive } = drawState;
    const minWidth = primitive === "points" ? 2 * MIN_POINT_RADIUS : 1;
    const pixelWidth = Math.max(drawState.width * settings.pixelRatio, minWidth);
    const ribbons = this.needsRibbons(call, pixelWidth, settings.near);
    const geometry = geometries.get(
      `${geometryKey} ${ribbons}`,
      () => new Geometry(meshes, primitive, ribbons),
    );

    // An item that has copies or shader attributes is alone in its call.
    const [item] = items;
    const attributeCount =
      this.materials.userShaders.lastCompiled(drawState.shader)?.attributes ?? 0;
    const copyTexture = copyTextureOf(item, floatTextures);
    const attributeTexture = attributeTextureOf(item, attributeCount, floatTextures);
    const fits =
      this.fitsOrReport(geometry.vertexTexture, "lines or points") &&
      this.fitsOrReport(copyTexture, "copies") &&
      this.fitsOrReport(attributeTexture, "vertices with data");
    if (!fits) return [];
    if (drawState.leftOutMaps.length) this.problems.add(leftOutMapsMessage(drawState.leftOutMaps));

    const drawnCount = item.instances?.count ?? items.length;
    const uniforms = {
      vw_firstSlot: settings.firstSlots.get(call),
      vw_firstInstance: 0,
      vw_sharesMaterial: items.every(({ shape }) => shape.material === item.shape.material),
      vw_material: materialStruct(this.drawList, item.shape.material),
      vw_extensions: drawState.variant.extended && this.drawList.materials.get(item.shape.material),
      vw_stroke: [
        drawState.variant.spheres ? drawState.width : pixelWidth,
        settings.antialias ? 1 : 0,
      ],
      vw_vertices: geometry.vertexTexture.texture,
      vw_attributeStarts: geometry.attributeStarts,
      vw_userAttributes: attributeTexture?.texture ?? null,
      vw_userAttributeSize: [item.meshData.vertexCount, attributeCount],
      vw_copyTexels: copyTexture?.texture,
      vw_copies: [drawnCount, meshes.length, copyColorOf(item)],
    };
    this.materials.setSharedUniforms(uniforms);
    const variant = { ...passVariant, ribbons };
    const material = this.materials.get(drawState, settings.lightCapacity, variant);
    this.usedMaterials.add(material);

    const drawnPrimitive = ribbons ? "triangles" : primitive;
    const instanceCount = Math.ceil(drawnCount / meshes.length);
    const parts = splitCall(geometry, drawnPrimitive, instanceCount, settings.maxObjectCost);
    return parts.map(({ instances, indices, cost }) => {
      const object = new OBJECT_CLASSES[drawnPrimitive](geometry, material);
      object.frustumCulled = false;
      setCost(object, cost);
      object.onBeforeRender = () => {
        geometry.setDrawRange(...indices);
        [uniforms.vw_firstInstance, geometry.instanceCount] = instances;
        this.materials.setSharedUniforms(uniforms);
        material.uniformsNeedUpdate = true;
      };
      return object;
    });
  }

  /** Free what this frame did not use. */
  sweep({ isCoarse }: { isCoarse: boolean }): void {
    this.usedMaterials.clear();
    this.problems.clear();
    const { geometries, floatTextures } = this.buffers[isCoarse ? "coarse" : "full"];
    for (const cache of [geometries, floatTextures, this.materials]) cache.sweep();
  }

  dispose(): void {
    for (const { geometries, floatTextures } of Object.values(this.buffers)) {
      geometries.dispose();
      floatTextures.dispose();
    }
    this.materials.dispose();
  }

  /** Return whether lines or points must be ribbons (quads). gl.LINES and POINTS are quicker. */
  private needsRibbons({ drawState, items }: DrawCall, pixelWidth: number, near: number): boolean {
    const { primitive, width, shader } = drawState;
    if (primitive === "triangles") return false;
    const { silhouettes, spheres, sizedPoints } = drawState.variant;
    if (silhouettes || spheres || sizedPoints) return true;
    if (primitive === "points") {
      const isLarge = width > MAX_GL_POINT_SIZE || pixelWidth + 1 > limits.pointSize;
      return isLarge || this.materials.userShaders.setsPointSize(shader);
    }
    // WebGL's own lines are one pixel wide, and some drop out if they reach behind the eye.
    if (pixelWidth > 1 || width > 1) return true;
    return shader >= 0 || items.some(({ nearestDepth }) => nearestDepth < near);
  }

  /** Return whether the card can hold a texture, and record a problem if it cannot. */
  private fitsOrReport(texture: FloatTexture | undefined, contents: string): boolean {
    if (!texture || texture.fitsOnCard) return true;
    this.problems.add(tooManyMessage(contents));
    return false;
  }
}

function copyTextureOf(
  { instances, coloring }: DrawItem,
  cache: Cache<FloatTexture>,
): FloatTexture | undefined {
  if (!instances) return undefined;
  const key = `copies ${instances.id} ${coloring?.key}`;
  return cache.get(key, () => packCopies(instances, coloring));
}

function attributeTextureOf(
  item: DrawItem,
  attributeCount: number,
  cache: Cache<FloatTexture>,
): FloatTexture | undefined {
  if (!item.shaderAttributes || attributeCount === 0) return undefined;
  const key = `attributes ${item.shaderAttributes.id} ${item.meshData.id}`;
  return cache.get(key, () => packShaderAttributes(item, attributeCount));
}

/** Return the ranges of instances and of indices that draw a call in order, each within a cost. */
function splitCall(
  geometry: Geometry,
  primitive: Primitive,
  instanceCount: number,
  maxCost: number,
) {
  const indexCount = geometry.index?.count ?? 0;
  const costPerIndex = COSTS[primitive] / VERTICES_PER_PRIMITIVE[primitive];
  const maxIndices = Math.min(
    MAX_INDICES,
    VERTICES_PER_PRIMITIVE[primitive] * Math.ceil(maxCost / COSTS[primitive]),
  );
  const indexRanges = splitRange(indexCount, maxIndices);
  return splitRange(instanceCount, maxCost / (costPerIndex * indexCount)).flatMap((instances) =>
    indexRanges.map((indices) => ({
      instances,
      indices,
      cost: costPerIndex * instances[1] * indices[1],
    })),
  );
}
