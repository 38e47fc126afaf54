// The splat pass sorts Gaussian splats and prepares their mesh. The blend pass then draws that
// between its layers.
import {
  BufferAttribute,
  DoubleSide,
  InstancedBufferGeometry,
  Mesh,
  RawShaderMaterial,
  Sphere,
  type Texture,
  Vector4,
} from "three";
import definitions from "../../../../vwnotebook/glsl/declared/records.glsl";
import { AFFINE_FLOATS, writeAffine } from "../../scene/affine";
import type { PlacedSplats } from "../../scene/splats";
import { FloatTexture } from "../float-texture";
import fog from "../fog.glsl";
import { log2TextureWidth, tooManyMessage } from "../limits";
import { clipPlaneUniforms, fogDensity } from "../scene-uniforms";
import { SplatTextures } from "../splat-textures";
import splats from "../splats.glsl";
import type { Frame, Pass } from "./pass";

/** Software WebGL is slow for each instance, so one has many quads. */
const QUADS_PER_INSTANCE = 1024;
const QUAD_INDICES = [0, 1, 2, 0, 2, 3];
/** splats.glsl describes the five texels that each cloud has. */
const CLOUD_FLOATS = 20;

/** The quads of all of a view's splats. */
export class SplatMesh extends Mesh<InstancedBufferGeometry, RawShaderMaterial> {
  splatCount = 0;

  constructor() {
    const indices = new Uint16Array(6 * QUADS_PER_INSTANCE).map(
      (_, i) => 4 * Math.floor(i / 6) + QUAD_INDICES[i % 6],
    );
    const geometry = new InstancedBufferGeometry().setIndex(new BufferAttribute(indices, 1));
    geometry.boundingSphere = new Sphere();
    const header = `precision highp float;
      precision highp int;
      #define VW_LOG2_TEXTURE_WIDTH ${log2TextureWidth()}
      #define VW_QUADS_PER_INSTANCE ${QUADS_PER_INSTANCE}
      ${definitions}`;
    const material = new RawShaderMaterial({
      glslVersion: "300 es",
      vertexShader: `#define VW_VERTEX\n#define VW_VARYING out\n${header}\n${fog}\n${splats}`,
      fragmentShader: `#define VW_VARYING in\n${header}\n${splats}`,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    super(geometry, material);
    this.frustumCulled = false;
  }

  setUniforms(values: Record<string, unknown>): this {
    for (const [name, value] of Object.entries(values)) this.material.uniforms[name] = { value };
    return this;
  }

  /** Have only the splats between two peeled layers drawn. Null stands for no limit. */
  between(fartherPeel: Texture | null, nearerPeel: Texture | null): this {
    const hasPeels = [fartherPeel, nearerPeel].map((peel) => Number(peel !== null));
    return this.setUniforms({ fartherPeel, nearerPeel, hasPeels });
  }
}

/** Sets a frame's `splats`, if it has any whose order is known. */
export class SplatPass implements Pass {
  /** Whether the last frame's splats were old or out of order, and will be drawn again. */
  isWaiting = false;
  /** Why the last frame has no splats, if the graphics card cannot hold them. */
  problem?: string;
  private mesh?: SplatMesh;
  private readonly cloudTexture = new FloatTexture();
  /** The latest arrays whose order is known. They stay while newer ones are sorted. */
  private shown?: SplatTextures;
  private unsorted?: SplatTextures;

  /** `onSorted` is called when a frame that had to wait can be drawn again. */
  constructor(private readonly onSorted: () => void) {}

  draw(frame: Frame): void {
    const clouds = frame.drawList.splats.filter(({ placement }) => placement.visible);
    for (const cloud of clouds) cloud.moveToEyeSpace(frame.lens.view);
    this.isWaiting = !this.follow(clouds);
    const textures = this.shown;
    this.problem = textures?.fitsOnCard === false ? tooManyMessage("splats") : undefined;
    if (!textures || this.problem) return;

    // Older arrays may still be shown, and must follow the camera too.
    for (const cloud of textures.clouds) cloud.moveToEyeSpace(frame.lens.view);
    if (!textures.sort()) this.isWaiting = true;
    this.uploadClouds(textures, frame.lens.orthographic);
    const { fog } = frame.lighting;
    this.mesh ??= new SplatMesh();
    this.mesh.splatCount = textures.count;
    this.mesh.geometry.instanceCount = Math.ceil(textures.count / QUADS_PER_INSTANCE);
    frame.splats = this.mesh.setUniforms({
      viewport: frame.viewport.slice(2),
      clipPlanes: clipPlaneUniforms(frame.lens),
      fog: [...(fog?.color.slice(0, 3) ?? [0, 0, 0]), fogDensity(fog)],
      splatCount: textures.count,
      order: textures.order,
      centers: textures.centers.texture,
      attributes: textures.attributes,
      clouds: this.cloudTexture.texture,
    });
  }

  dispose(): void {
    this.follow([]);
    this.cloudTexture.dispose();
    this.mesh?.geometry.dispose();
    this.mesh?.material.dispose();
  }

  /** Take the scene's arrays, and return whether they are the ones that are shown. */
  private follow(clouds: PlacedSplats[]): boolean {
    if (!clouds.length) {
      this.unsorted?.dispose();
      this.show(undefined);
      return true;
    }
    if (this.shown?.adopt(clouds)) {
      this.unsorted?.dispose();
      this.unsorted = undefined;
      return true;
    }
    // Arrays that come faster than they can be sorted are skipped, or none would ever show.
    if (this.unsorted?.hasOrder) {
      this.show(this.unsorted);
      return this.follow(clouds);
    }
    this.unsorted ??= new SplatTextures(clouds, this.onSorted);
    if (!this.unsorted.sort()) return false;
    this.show(this.unsorted);
    return this.follow(clouds);
  }

  private show(textures: SplatTextures | undefined): void {
    this.shown?.dispose();
    this.shown = textures;
    this.unsorted = undefined;
  }

  private uploadClouds(textures: SplatTextures, isParallel: boolean): void {
    const { clouds } = textures;
    const floats = this.cloudTexture.allocate(CLOUD_FLOATS * clouds.length);
    clouds.forEach(({ modelView, texelsPerSplat, row }, index) => {
      const eye = isParallel ? new Vector4(0, 0, 1, 0) : new Vector4(0, 0, 0, 1);
      eye.applyMatrix4(modelView.clone().invert());
      const layout = [...textures.starts[index], texelsPerSplat, Number(row.antialiased)];
      writeAffine(modelView, floats, CLOUD_FLOATS * index);
      floats.set([...layout, ...eye], CLOUD_FLOATS * index + AFFINE_FLOATS);
    });
  }
}
