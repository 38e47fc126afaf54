"""Scenes with shaders of the kinds that students write. Each function returns (scene, camera)."""

import numpy as np
import scenes

import vwnotebook as vw

NOISE = """
float hash(ivec3 p) {
  uint h = uint(p.x) * 73856093u ^ uint(p.y) * 19349663u ^ uint(p.z) * 83492791u;
  h = (h ^ h >> 15) * 2246822519u;
  return float((h ^ h >> 13) & 65535u) / 65535.0;
}
float noise(vec3 p) {
  vec3 t = smoothstep(0.0, 1.0, fract(p));
  float sum = 0.0;
  for (int i = 0; i < 8; i++) {
    ivec3 corner = ivec3(i, i >> 1, i >> 2) & 1;
    vec3 weight = mix(1.0 - t, t, vec3(corner));
    sum += hash(ivec3(floor(p)) + corner) * weight.x * weight.y * weight.z;
  }
  return sum;
}
"""


def _on_solids(fragment, vertex=None, uniforms=None):
    """Put a shader on the three solids, above a floor on which they cast shadows."""
    shader = vw.Shader(fragment, vertex, uniforms)
    assert shader.errors == ()
    light = vw.Light(position=(1, 3, 2, 1), shadows=True)
    floor = vw.Shape(vw.Plane(6)).translate(0, -1, 0)
    return vw.Scene(*scenes.solids(shader=shader), floor, light), scenes.oblique_camera()


def ray_marched():
    """Fill the picture with the example ray marcher."""
    return vw.Scene(vw.shaders.preview_shape(vw.shaders.ray_marcher())), None


def bricks():
    """Put the example brick shader on the solids."""
    return _on_solids(vw.shaders.brick().fragment, uniforms=vw.shaders.brick().uniforms)


def displaced():
    """Displace vertices by noise, and pass a smooth and a flat varying to the fragment shader."""
    vertex = """out float lift; flat out int side;
    void main() {
      lift = noise(3.0 * position); side = int(normal.y > 0.0);
      vPosition = (modelViewMatrix * vec4(position + 0.4 * lift * normal, 1)).xyz;
      gl_Position = projectionMatrix * vec4(vPosition, 1);
    }"""
    fragment = """in float lift; flat in int side;
    void main() {
      material.diffuse = vec3(lift, noise(6.0 * vObjectPosition), side);
      fragColor = standardColor(vPosition, normalize(cross(dFdx(vPosition), dFdy(vPosition))));
    }"""
    return _on_solids(NOISE + fragment, NOISE + vertex)


def cut_out():
    """Discard a grid of holes, and use shadows, `gl_FrontFacing` and alpha."""
    return _on_solids("""void main() {
      if (length(fract(vUv * 4.0) - 0.5) < 0.3) discard;
      float lit = unshadowed(lights[0], vPosition, surfaceNormal);
      fragColor = vec4(material.diffuse * (gl_FrontFacing ? 0.5 + 0.5 * lit : 0.3), vUv.x < 0.5 ? 1.0 : 0.6);
    }""")


def refracted():
    """Sample a rendered picture, its depth and a texture, and index uniform arrays."""
    backdrop = vw.render(*scenes.per_pixel(), size=(64, 48))
    uniforms = {
        "picture": backdrop,
        "depth": backdrop.depth,
        "tiles": scenes.checker(),
        "tints": ["red", "gold", "teal"],
        "weights": [0.1, 0.2, 0.3, 0.4, 0.5],
    }
    code = """void main() {
      vec3 direction = refract(normalize(vPosition), surfaceNormal, 0.75);
      vec2 coord = gl_FragCoord.xy / resolution + 0.2 * direction.xy;
      vec3 color = textureLod(picture, coord, 0.0).rgb + 0.3 * texture(depth, coord).r * tints[int(vUv.y * 2.99)];
      color += weights[2] * texture(tiles, vUv).rgb + weights[0] * texelFetch(tiles, textureSize(tiles, 1) * ivec2(0, 1), 0).rgb;
      fragColor = vec4(color, 1);
    }"""
    return _on_solids(code, uniforms=uniforms)


def fractal():
    """Draw the Mandelbrot set in a `mainImage`, whose loop count differs between pixels."""
    code = """void mainImage(out vec4 color, in vec2 coord) {
      vec2 c = (2.0 * coord - iResolution.xy) / iResolution.y - vec2(0.6, 0), z = c;
      int n = 0;
      while (n < rounds && dot(z, z) < 4.0) { z = mat2(z, -z.y, z.x) * z + c; n++; }
      color = vec4(0.5 + 0.5 * cos(0.3 * float(n) + vec3(0, 1, 2)), 0);
    }"""
    shader = vw.Shader(f"uniform int rounds;\n{code}", uniforms={"rounds": 30})
    return vw.Scene(vw.shaders.preview_shape(shader)), None


def custom_attributes():
    """Read a mesh's `data` as attributes, on a shape, on copies and on points."""
    x, z = np.meshgrid(*[np.linspace(-1, 1, 6)] * 2)
    mesh = vw.Mesh.grid(
        x, np.abs(x), z, data={"heat": (x * z).ravel(), "flow": np.dstack([x, z]).reshape(-1, 2)}
    )
    heat_shader = vw.Shader("in float heat; void main() { fragColor = vec4(heat, -heat, 0.5, 1); }")
    vertex = "in vec2 flow; void main() { vColor.rg = flow; gl_Position.xy += 0.2 * flow; gl_PointSize = 12.0; }"
    flow_shader = vw.Shader(
        "void main() { fragColor = vColor * vec4(1, 1, gl_PointCoord.x, 1); }", vertex
    )
    copies = vw.Copies(mesh, [(0, -1, 0), (2, -1, 0)], shader=heat_shader, normal_mode="face")
    return vw.Scene(
        vw.Shape(mesh, shader=heat_shader),
        copies,
        vw.Shape(mesh, shader=flow_shader, draw_mode="points").translate(-2, 0, 0),
    ), None


def writes_depth():
    """Use the built-in matrices, and assign `gl_FragDepth`."""
    return _on_solids("""void main() {
      mat4 toWorld = modelMatrix * inverse(modelViewMatrix);
      fragColor = vec4(0.5 + 0.5 * normalize(normalMatrix * vObjectPosition) * (toWorld * vec4(vPosition, 1)).x, 1);
      gl_FragDepth = vUv.x < 0.5 ? gl_FragCoord.z : 0.99 + 0.01 * gl_FragCoord.z;
    }""")


def redeclares_builtins():
    """Declare built-in attributes and uniforms again, as shaders from other hosts do."""
    vertex = """layout(location = 0) in vec3 position; attribute vec2 uv; uniform mat4 modelViewMatrix;
    out vec4 color;
    void main() { color = vec4(uv, 0, 1); gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1); }"""
    fragment = "in vec4 color; uniform float iTime; void main() { vec4 fragColor = color; gl_FragColor = fragColor; }"
    return vw.Scene(*scenes.solids(shader=vw.Shader(fragment, vertex))), None


def watched_variable():
    """Paint the value of a shader's local variable in place of its colour."""
    scene, camera = _on_solids(
        "void main() {\nfloat x = 3.0 * vNormal.x;\nif (x < 2.0) x = sqrt(x + 1.0) - 0.5;\n}"
    )
    scene.shapes()[0].shader.watch = "x", 2
    return scene, camera


def syntax_error():
    """Give the solids a shader that has never compiled."""
    return vw.Scene(*scenes.solids(shader=vw.Shader("void main() { oops }"))), None


SCENE_BUILDERS = [
    ray_marched,
    bricks,
    displaced,
    cut_out,
    refracted,
    fractal,
    custom_attributes,
    writes_depth,
    redeclares_builtins,
    watched_variable,
    syntax_error,
]
