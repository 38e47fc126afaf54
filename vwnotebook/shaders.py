"""Example shaders to read and change. Each call makes a new one: `vw.shaders.toon()`."""

from .geometry.mesh import Geometry, Mesh
from .geometry.primitives import Plane, Sphere
from .glsl.host_inputs import CLIP_POSITION
from .scene.materials.material import Material
from .scene.materials.shader import Shader, compiled_or_fallback
from .scene.nodes.shape import Shape

__all__ = ["brick", "normals", "phong", "ray_marcher", "toon"]

_FULL_SCREEN_QUAD_Z = 0.9999  # In clip space, this is just in front of the far plane.

_PHONG = """\
// OpenGL's lighting equation, for every pixel.
void main() {
  vec3 N = surfaceNormal;
  vec3 V = toViewer(vPosition);
  vec3 color = material.emission + material.ambient * sceneAmbient;

  for (int i = 0; i < lightCount; i++) {
    vec3 L = toLight(lights[i], vPosition);
    vec3 H = normalize(L + V);
    float diffuse = max(dot(N, L), 0.0);
    float specular = pow(max(dot(N, H), 1e-6), material.shininess);
    if (diffuse == 0.0) specular = 0.0;

    color += reach(lights[i], vPosition) * (
      material.ambient * lights[i].ambient +
      material.diffuse * lights[i].diffuse * diffuse +
      material.specular * lights[i].specular * specular);
  }
  fragColor = vec4(min(color, 1.0), material.opacity) * texture(map, vUv);
}
"""

_TOON = """\
// A few flat bands of light, and ink where the surface turns away.
void main() {
  vec3 N = surfaceNormal;
  float light = 0.0;
  for (int i = 0; i < lightCount; i++) {
    vec3 L = toLight(lights[i], vPosition);
    light += max(dot(N, L), 0.0) * reach(lights[i], vPosition);
  }
  float steps = max(floor(bands), 1.0);
  float band = ceil(min(light, 1.0) * steps) / steps;
  vec3 color = material.diffuse * texture(map, vUv).rgb * mix(0.25, 1.0, band);

  if (dot(N, normalize(-vPosition)) < outline) color = inkColor;
  fragColor = vec4(color, material.opacity);
}
"""

_BRICK = """\
// Bricks from the object's own coordinates, with no texture.
void main() {
  vec3 cell = vObjectPosition / (size * vec3(1.0, 0.4, 1.0)) + 0.27;
  cell.xz += 0.5 * mod(floor(cell.y), 2.0);  // stagger the rows

  vec3 inside = fract(cell);
  vec3 joint = mortar * vec3(0.4, 1.0, 0.4);
  bool isMortar = any(lessThan(inside, joint));

  material.diffuse = isMortar ? mortarColor : brickColor;
  material.ambient = material.diffuse;
  fragColor = standardColor(vPosition, surfaceNormal);
}
"""

_NORMALS = """\
// The normal in eye coordinates, with -1..1 shown as 0..1.
void main() {
  fragColor = vec4(0.5 * surfaceNormal + 0.5, 1.0);
}
"""

_RAY_MARCHER = """\
// A whole picture, as on Shadertoy: each pixel's ray steps towards the nearest surface.
float scene(vec3 p) {
  float ball = length(p - vec3(0.0, 0.2 * sin(iTime), 0.0)) - 0.6;
  float ring = length(vec2(length(p.xz) - 1.0, p.y)) - 0.15;
  return min(min(ball, ring), p.y + 0.9);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  vec2 uv = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
  vec3 eye = vec3(0.0, 1.2, 3.0);
  vec3 ray = normalize(vec3(uv.x, uv.y - 0.9, -2.2));
  float t = 0.0;
  for (int i = 0; i < 64; i++) {
    float d = scene(eye + t * ray);
    if (d < 0.001 || t > 20.0) break;
    t += d;
  }
  vec3 p = eye + t * ray;
  vec2 e = vec2(0.01, 0.0);
  vec3 normal = normalize(vec3(scene(p + e.xyy), scene(p + e.yxy), scene(p + e.yyx)) - scene(p));
  float light = 0.25 + 0.75 * max(dot(normal, normalize(vec3(1.0, 2.0, 1.5))), 0.0);
  vec3 color = p.y < -0.89 ? vec3(0.7 + 0.15 * mod(floor(p.x) + floor(p.z), 2.0)) : tint;
  fragColor = vec4(mix(color * light, vec3(0.6, 0.75, 0.9), smoothstep(4.0, 12.0, t)), 1.0);
}
"""


def phong() -> Shader:
    """Create a shader with per-pixel lighting written out, which draws as the standard one does.

        shape.shader = vw.shaders.phong()

    Returns
    -------
    Shader
        A new shader, whose GLSL is in its `fragment` field.
    """
    return Shader(_PHONG)


def toon(bands: float = 3, outline: float = 0.25) -> Shader:
    """Create a shader that draws flat bands of light, with a dark outline.

    Parameters
    ----------
    bands : float, default 3
        The number of lit bands. It is rounded down, to no fewer than 1.
    outline : float, default 0.25
        The width of the outline, from 0 for none to 1. A pixel is inked if the cosine between its
        normal and the direction to the eye is below this.

    Returns
    -------
    Shader
        A new shader with the uniforms `bands`, `outline` and `inkColor`.
    """
    return Shader(_TOON, uniforms={"bands": bands, "outline": outline, "inkColor": "#14161c"})


def brick(size: float = 0.4) -> Shader:
    """Create a shader that draws procedural bricks, with no texture.

    Parameters
    ----------
    size : float, default 0.4
        The length of a brick, in the shape's units. Its height is 0.4 times that.

    Returns
    -------
    Shader
        A new shader with the uniforms `size`, `mortar`, `brickColor` and `mortarColor`.
    """
    uniforms = {"size": size, "mortar": 0.14, "brickColor": "#b5482f", "mortarColor": "#d9d4c7"}
    return Shader(_BRICK, uniforms=uniforms)


def normals() -> Shader:
    """Create a shader that shows normals as colours: right is red, up green and towards you blue.

    Returns
    -------
    Shader
        A new shader with no uniforms.
    """
    return Shader(_NORMALS)


def ray_marcher() -> Shader:
    """Create a shader that fills the picture with a ball in a ring, by 64 steps along each ray.

    Returns
    -------
    Shader
        A new shader in Shadertoy's style, with the uniform `tint`.
    """
    return Shader(_RAY_MARCHER, uniforms={"tint": "#f0883c"})


def preview_shape(shader: Shader, geometry: Geometry | None = None) -> Shape:
    """Return a glossy blue shape to try a shader on. The default geometry suits the shader."""
    if geometry is None:
        geometry = _preview_geometry(shader)
    material = Material(ambient="steelblue", diffuse="steelblue", specular="white", shininess=60)
    return Shape(geometry, material, shader=shader)


def _preview_geometry(shader: Shader) -> Geometry:
    """Return a square for a shader that fills the picture, and a sphere for any other."""
    compiled_shader = compiled_or_fallback(shader)
    if not compiled_shader:
        return Sphere()
    if CLIP_POSITION in compiled_shader.program.attributes:
        return _full_screen_quad()
    return Plane() if compiled_shader.program.fills_picture else Sphere()


def _full_screen_quad() -> Mesh:
    """Return a square that covers the picture, behind all else.

    It is for a shader that reads clip-space positions from the attribute named `CLIP_POSITION`.
    """
    square = Plane().mesh
    assert square.uvs is not None
    clip_corners = [(2 * u - 1, 2 * v - 1, _FULL_SCREEN_QUAD_Z, 1) for u, v in square.uvs]
    return Mesh(square.positions, square.faces, uvs=square.uvs, data={CLIP_POSITION: clip_corners})
