// Meshes that cover the whole viewport, to copy a picture, to draw a panorama or to set alpha.
import {
  BufferAttribute,
  BufferGeometry,
  CustomBlending,
  GreaterDepth,
  Mesh,
  NoBlending,
  OneFactor,
  RawShaderMaterial,
  ZeroFactor,
} from "three";
import panorama from "./panorama.glsl";

/** The triangle's three corners in clip space, as x, y and z. They lie on the far plane. */
const CORNERS = [-1, -1, 1, 3, -1, 1, -1, 3, 1];
const VERTEX_SHADER = `
in vec4 position;
out vec2 ndc;
void main() {
  gl_Position = position;
  ndc = position.xy;
}`;
const FRAGMENT_HEADER = `
precision highp float;
uniform highp sampler2D map;
in vec2 ndc;
out vec4 color;
`;

/** One triangle that covers the viewport. Its fragment shader reads `map` and writes `color`. */
export class FullScreenMesh extends Mesh<BufferGeometry, RawShaderMaterial> {
  constructor(fragmentShader: string, extraUniforms: string[] = []) {
    const positions = new BufferAttribute(new Float32Array(CORNERS), 3);
    const uniformNames = ["map", ...extraUniforms];
    super(
      new BufferGeometry().setAttribute("position", positions),
      new RawShaderMaterial({
        glslVersion: "300 es",
        vertexShader: VERTEX_SHADER,
        fragmentShader: FRAGMENT_HEADER + fragmentShader,
        uniforms: Object.fromEntries(uniformNames.map((name) => [name, { value: null }])),
        blending: NoBlending,
        depthTest: false,
      }),
    );
    this.frustumCulled = false;
  }

  /** Return a mesh that draws this one with these uniforms, whatever other views draw first. */
  withUniforms(values: Record<string, unknown>): Mesh {
    const { geometry, material } = this;
    const mesh = new Mesh(geometry, material);
    mesh.frustumCulled = false;
    mesh.onBeforeRender = () => {
      for (const [name, value] of Object.entries(values)) material.uniforms[name].value = value;
      material.uniformsNeedUpdate = true;
    };
    return mesh;
  }
}

/** Return a mesh that copies `map`, pixel for pixel. */
export function createCopyMesh(): FullScreenMesh {
  return new FullScreenMesh("void main() { color = texelFetch(map, ivec2(gl_FragCoord), 0); }");
}

/** Return a mesh that sets the alpha to 1 at each sample that has been given a depth. */
export function createOpaqueAlphaMesh(): FullScreenMesh {
  const mesh = new FullScreenMesh("void main() { color = vec4(1.0); }");
  mesh.material.setValues({
    depthTest: true,
    depthFunc: GreaterDepth,
    depthWrite: false,
    blending: CustomBlending,
    blendSrc: ZeroFactor,
    blendDst: OneFactor,
    blendSrcAlpha: OneFactor,
    blendDstAlpha: ZeroFactor,
  });
  return mesh;
}

/** Return a mesh that draws `map` as an equirectangular panorama around the eye. */
export function createSkyMesh(): FullScreenMesh {
  const fragmentShader = `${panorama}
    uniform vec4 window;  // the picture's centre, and half its size, at unit distance
    void main() {
      vec2 uv = vw_panoramaUv(normalize(vec3(window.xy + ndc * window.zw, -1.0)));
      color = vec4(textureLod(map, vec2(uv.x, 1.0 - uv.y), 0.0).rgb, 1.0);
    }`;
  return new FullScreenMesh(fragmentShader, ["window", "vw_toSky"]);
}
