// Meshes that cover the whole viewport: copying a picture, and the panorama behind a scene.
import { BufferAttribute, BufferGeometry, Mesh, NoBlending, RawShaderMaterial } from "three";
import panorama from "./panorama.glsl";

export class Cover extends Mesh<BufferGeometry, RawShaderMaterial> {
  constructor(fragment: string, ...uniforms: string[]) {
    const corners = new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3);
    super(
      new BufferGeometry().setAttribute("position", corners),
      new RawShaderMaterial({
        glslVersion: "300 es",
        vertexShader:
          "in vec4 position; out vec2 at; void main() { gl_Position = position; at = position.xy; }",
        fragmentShader: `precision highp float; uniform highp sampler2D map; in vec2 at; out vec4 color;\n${fragment}`,
        uniforms: Object.fromEntries(["map", ...uniforms].map((name) => [name, { value: null }])),
        blending: NoBlending,
        depthTest: false,
      }),
    );
    this.frustumCulled = false;
  }

  showing(values: Record<string, unknown>): this {
    for (const [name, value] of Object.entries(values)) this.material.uniforms[name].value = value;
    return this;
  }
}

export const copier = () =>
  new Cover("void main() { color = texelFetch(map, ivec2(gl_FragCoord), 0); }");

/** `slopes` are half the picture's width and height at unit distance. */
export const sky = () =>
  new Cover(
    `${panorama}
    uniform vec2 slopes;
    void main() {
      vec2 uv = vw_panorama(normalize(vec3(at * slopes, -1.0)));
      color = vec4(textureLod(map, vec2(uv.x, 1.0 - uv.y), 0.0).rgb, 1.0);
    }`,
    "slopes",
    "vw_toSky",
  );
