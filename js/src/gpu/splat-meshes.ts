// The meshes with which splats.glsl draws a view's splats.
import {
  BufferAttribute,
  DoubleSide,
  InstancedBufferGeometry,
  Mesh,
  RawShaderMaterial,
  Sphere,
  type Texture,
} from "three";
import definitions from "../../../vwnotebook/glsl/declared/records.glsl";
import { COSTS } from "../scene/levels-of-detail";
import fog from "./fog.glsl";
import { log2TextureWidth } from "./limits";
import { setCost, splitRange } from "./slices";
import splats from "./splats.glsl";

/** Software WebGL is slow for each instance, so one has many quads. */
const QUADS_PER_INSTANCE = 1024;
const QUAD_INDICES = [0, 1, 2, 0, 2, 3];

/** The quads of all of a view's splats. */
export class SplatMeshes {
  count = 0;
  /** The most splats that one mesh draws. */
  maxCountPerMesh = Infinity;
  private readonly geometry: InstancedBufferGeometry;
  private readonly material: RawShaderMaterial;

  constructor() {
    const indices = new Uint16Array(6 * QUADS_PER_INSTANCE).map(
      (_, i) => 4 * Math.floor(i / 6) + QUAD_INDICES[i % 6],
    );
    this.geometry = new InstancedBufferGeometry().setIndex(new BufferAttribute(indices, 1));
    this.geometry.boundingSphere = new Sphere();
    const header = `precision highp float;
      precision highp int;
      #define VW_LOG2_TEXTURE_WIDTH ${log2TextureWidth()}
      #define VW_QUADS_PER_INSTANCE ${QUADS_PER_INSTANCE}
      ${definitions}`;
    this.material = new RawShaderMaterial({
      glslVersion: "300 es",
      vertexShader: `#define VW_VERTEX\n#define VW_VARYING out\n${header}\n${fog}\n${splats}`,
      fragmentShader: `#define VW_VARYING in\n${header}\n${splats}`,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.setUniforms({ firstRank: 0 });
  }

  setUniforms(values: Record<string, unknown>): this {
    for (const [name, value] of Object.entries(values)) this.material.uniforms[name] = { value };
    return this;
  }

  /** Return meshes that draw the splats between two peeled layers. Null stands for no limit. */
  between(fartherPeel: Texture | null, nearerPeel: Texture | null): Mesh[] {
    const { geometry, material } = this;
    const hasPeels = [fartherPeel, nearerPeel].map((peel) => Number(peel !== null));
    this.setUniforms({ fartherPeel, nearerPeel, hasPeels });
    const instanceCount = Math.ceil(this.count / QUADS_PER_INSTANCE);
    const ranges = splitRange(instanceCount, this.maxCountPerMesh / QUADS_PER_INSTANCE);
    return ranges.map(([firstInstance, count]) => {
      const mesh = new Mesh(geometry, material);
      mesh.frustumCulled = false;
      setCost(mesh, COSTS.splats * QUADS_PER_INSTANCE * count);
      mesh.onBeforeRender = () => {
        geometry.instanceCount = count;
        material.uniforms.firstRank.value = QUADS_PER_INSTANCE * firstInstance;
        material.uniformsNeedUpdate = true;
      };
      return mesh;
    });
  }

  dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
