# %% [markdown]
# # Lab 12: Materials in GLSL
#
# Most of what makes a game look real is four tricks: bumps that are not there, a world that is only a picture, shadows from a picture of depths, and a surface of tiny mirrors. You will write each in GLSL:
#
# ![The goal](goals/lab12.png)
#
# Each answer is a string with GLSL **functions** in it. The cell puts a `main` after them to draw with, and the check calls them on numbers of its own. Floats need a point: `2.0`, not `2`. Mistakes show under the view, with their line numbers. **Alt-click** a pixel to see the value of every line there.
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, edit the string above it, and delete that line and the `raise`. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
import numpy as np
from ipywidgets import FloatSlider, VBox

import vwnotebook as vw
from vwnotebook import labs, pipeline, transforms

labs.limit_time(20)
PI = "const float PI = 3.14159265;"


def on_a_ball(code, **uniforms):
    ball = vw.Shape(vw.Sphere(slices=64, stacks=32), shader=vw.Shader(code, uniforms=uniforms))
    return vw.Viewer(ball, vw.Camera((0, 0.8, 3.3)), size=(360, 260))


# A normal map of studs. Each normal's x, y and z are moved from -1..1 into the colours 0..1.
u, v = np.meshgrid(np.arange(512) / 32 % 1 - 0.5, 0.5 - np.arange(256) / 32 % 1)
dome = np.hypot(u, v) < 0.38
STUDS = 0.5 + 0.5 * transforms.normalize(np.stack([2.5 * u * dome, 2.5 * v * dome, 1 + 0 * u], 2))

# A panorama: a sky with a sun, over a chequered plain.
east, north = np.meshgrid(np.linspace(-np.pi, np.pi, 512), np.linspace(1.57, -1.57, 256))
x, y, z = np.sin(east) * np.cos(north), np.sin(north), -np.cos(east) * np.cos(north)
squares = ((np.floor(x / y) + np.floor(z / y)) % 2)[..., None]
sky = (0.9, 0.8, 0.7) - np.abs(y[..., None]) ** 0.5 * (0.7, 0.4, -0.1)
WORLD = np.where(y[..., None] > 0, sky, 0.2 + squares * (0.5, 0.4, 0.2))
WORLD[0.5 * x + 0.6 * y + 0.62 * z > 0.98] = 1

# %% [markdown]
# ## Play
#
# This shader wears the normal map as plain colours. Change it as you like: try `fragColor.rgb = abs(surfaceNormal)`, or `texture(world, vUv)`. Alt-click the ball, and click a variable in the listing to paint with it.

# %%
play = """void main() {
  vec3 texel = texture(studs, vUv).rgb;
  float facing = max(dot(surfaceNormal, normalize(-vPosition)), 0.0);
  fragColor = vec4(texel * facing, 1.0);
}"""
on_a_ball(play, studs=STUDS, world=WORLD)

# %% [markdown]
# ## 1. Normal maps (4 points)
#
# A texel of a normal map is a direction in **tangent space**: x is along the texture's $u$, y along its $v$, and z out of the surface. Write `bumped`:
#
# 1. Make `normal` a unit vector $\mathbf N$.
# 2. `tangent` runs along $u$, but may lean out of the surface. Take away its part along $\mathbf N$, and normalise what is left: that is $\mathbf T$.
# 3. $\mathbf B = \mathbf N \times \mathbf T$.
# 4. Decode the texel from $0 \dots 1$ to $(x, y, z)$ in $-1 \dots 1$, and return $x\,\mathbf T + y\,\mathbf B + z\,\mathbf N$, normalised.
#
# When it works, look at the ball's outline: is it bumpy?

# %% answer="normal_map"
BUMPED = """
vec3 bumped(vec3 normal, vec3 tangent, vec3 texel) {
  return normal;
}
"""
### BEGIN SOLUTION
BUMPED = """
vec3 bumped(vec3 normal, vec3 tangent, vec3 texel) {
  vec3 N = normalize(normal);
  vec3 T = normalize(tangent - dot(tangent, N) * N);
  return normalize(mat3(T, cross(N, T), N) * (2.0 * texel - 1.0));
}
"""
### END SOLUTION

MAIN = """void main() {
  vec3 tangent = normalMatrix * cross(vec3(0.0, 1.0, 0.0), vObjectPosition);
  vec3 N = bumped(vNormal, tangent, texture(studs, vUv).rgb);
  float light = max(dot(N, normalize(vec3(-1.0, 1.0, 1.0))), 0.0);
  fragColor = vec4(vec3(0.9, 0.45, 0.25) * (0.15 + 0.85 * light), 1.0);
}"""
bumpy = on_a_ball(BUMPED + MAIN, studs=STUDS)
bumpy

# %% check="normal_map" points=4
from vwnotebook.labs.sealed import labs

shader = vw.Shader(BUMPED)
for normal, tangent, texel, goal, what in [
    ((0, 2, 0), (1, 0, 0), (0.5, 0.5, 1), (0, 1, 0), "a flat texel"),
    ((0, 1, 0), (1, 0, 0), (0.8, 0.5, 0.9), (0.6, 0.8, 0), "a texel that leans along u"),
    ((0, 1, 0), (1, 0, 0), (0.5, 0.8, 0.9), (0, 0.8, -0.6), "a texel that leans along v"),
    (
        (0, 0, 3),
        (0, 2, 1),
        (0.8, 0.5, 0.9),
        (0, 0.6, 0.8),
        "a long normal and a tangent that leans",
    ),
    ((0, 0, 1), (1, 0, 0), (0.65, 0.5, 0.7), (0.6, 0, 0.8), "a texel that filtering has shortened"),
]:
    labs.close_to(shader.call("bumped", normal, tangent, texel), goal, f"for {what}, the normal")

# %% [markdown]
# ## 2. Environment maps (4 points)
#
# If the world is far away, what a mirror shows depends only on the direction of the reflected ray, so one panorama will do. For a **unit** direction $(x, y, z)$, its texture coordinates are
#
# $$u = \frac12 + \frac{\operatorname{atan}(x, -z)}{2\pi}, \qquad v = \frac12 + \frac{\arcsin y}{\pi}.$$
#
# Write `panorama` for a direction of any length; `PI` is declared. Then write `mirrored`, which gives the texture coordinates of what an eye sees in a mirror, at a point with a unit normal. GLSL's `reflect(d, n)` takes the direction in which the ray **arrives**.

# %% answer="environment"
MIRRORED = """
vec2 panorama(vec3 direction) {
  return vec2(0.5);
}

vec2 mirrored(vec3 eye, vec3 point, vec3 normal) {
  return vec2(0.5);
}
"""
### BEGIN SOLUTION
MIRRORED = """
vec2 panorama(vec3 direction) {
  vec3 d = normalize(direction);
  return 0.5 + vec2(atan(d.x, -d.z) / 2.0, asin(d.y)) / PI;
}

vec2 mirrored(vec3 eye, vec3 point, vec3 normal) {
  return panorama(reflect(point - eye, normal));
}
"""
### END SOLUTION

MAIN = """void main() {
  vec3 eye = inverse(viewMatrix)[3].xyz;
  vec2 at = mirrored(eye, vObjectPosition, normalize(vObjectPosition));
  fragColor = textureLod(world, at, 0.0);
}"""
chrome = on_a_ball(PI + MIRRORED + MAIN, world=WORLD)
chrome

# %% check="environment" points=4
from vwnotebook.labs.sealed import labs

shader = vw.Shader(PI + MIRRORED)
for way, at in (
    ((0, 0, -1), (0.5, 0.5)),
    ((1, 0, 0), (0.75, 0.5)),
    ((-3, 3, 0), (0.25, 0.75)),
    ((1, 0, 1), (0.875, 0.5)),
):
    labs.close_to(shader.call("panorama", way), at, f"panorama{way}")
found = shader.call("mirrored", (0, 3, 5), (2, 1, 5), (0, 1, 0))
labs.close_to(
    found, (0.75, 0.75), "for an eye that looks down at a floor at 45°, along +X, mirrored"
)

# %% [markdown]
# ## 3. A shadow map (5 points)
#
# First draw the scene from the lamp, and keep only the depths. A point is in shadow if the lamp saw something nearer in its direction. Two uniforms are declared for you: `mat4 toLamp`, from the world to the lamp's clip coordinates, and `sampler2D depths`, whose `.r` is the depth, from 0 to 1.
#
# `inLamp` returns where a point is in that picture. Multiply by `toLamp`, divide by $w$, and move all three coordinates from $-1 \dots 1$ to $0 \dots 1$. Then `.xy` are texture coordinates, and `.z` is a depth.
#
# `lit` returns 0.0 if the point's depth is more than `bias` beyond the stored one, and otherwise 1.0. A point whose `.x` or `.y` is outside $0 \dots 1$ is lit.
#
# When it works, slide `bias` to 0 and to its end. The stripes are called acne: where do they come from?

# %% answer="shadow_map"
SHADOW = """
vec3 inLamp(vec3 point) {
  return point;
}

float lit(vec3 point, float bias) {
  return 1.0;
}
"""
### BEGIN SOLUTION
SHADOW = """
vec3 inLamp(vec3 point) {
  vec4 clip = toLamp * vec4(point, 1.0);
  return 0.5 + 0.5 * clip.xyz / clip.w;
}

float lit(vec3 point, float bias) {
  vec3 at = inLamp(point);
  if (at.xy != clamp(at.xy, 0.0, 1.0)) return 1.0;
  return at.z > texture(depths, at.xy).r + bias ? 0.0 : 1.0;
}
"""
### END SOLUTION

pot = vw.load(vw.sample("teapot.x3d"))["teapot"].copy()
table = vw.Scene(pot, vw.Shape(vw.Plane(7), "wheat"))
lamp = vw.Camera(eye=(-4, 6, 2), target=(0, 0.5, 0), fovy=45, near=4, far=12)
seen = {
    "depths": vw.render(table, lamp, (512, 512)).depth,
    "toLamp": lamp.projection_matrix(1) @ lamp.view_matrix,
}
MAIN = """void main() {
  vec3 point = (inverse(viewMatrix) * vec4(vPosition, 1.0)).xyz;
  vec3 L = normalize((viewMatrix * vec4(-4.0, 6.0, 2.0, 1.0)).xyz - vPosition);
  float light = max(dot(surfaceNormal, L), 0.0) * lit(point, bias);
  fragColor = vec4(material.diffuse * (0.3 + 0.7 * light), 1.0);
}"""
shading = vw.Shader(SHADOW + MAIN, uniforms=seen | {"bias": 0.006})
shadowed = vw.Viewer(
    table.set_style(shader=shading), vw.Camera((2, 4, 6), (0.4, 0.4, 0)), size=(420, 280)
)
slider = FloatSlider(0.006, max=0.1, step=0.001, description="bias", readout_format=".3f")
slider.observe(lambda change: shading.uniforms.update(bias=change.new), "value")
VBox([slider, shadowed])

# %% check="shadow_map" points=5
from vwnotebook.labs.sealed import labs

stored = np.ones((8, 8))
stored[-1] = 0.1
stored[:4, 4:] = 0.5  # something fills the top right of the lamp's picture, 1.5 in front of it
shader = vw.Shader(
    SHADOW, uniforms={"depths": stored, "toLamp": transforms.perspective(90, 1, 1, 3)}
)
labs.close_to(shader.call("inLamp", (1, -1, -2)), (0.75, 0.25, 0.75), "inLamp(1, -1, -2)")
for point, bias, goal, where in [
    ((1, 1, -2), 0.01, 0, "behind something"),
    ((0.6, 0.6, -1.2), 0.01, 1, "in front of it"),
    ((-1, 1, -2), 0.01, 1, "beside it"),
    ((0.7, 0.7, -1.51), 0.01, 1, "behind it by less than the bias"),
    ((0.7, 0.7, -1.51), 0.001, 0, "behind it by more than the bias"),
    ((5, 1, -2), 0.01, 1, "to the right of the lamp's picture"),
    ((-3, 1, -2), 0.01, 1, "to the left of the lamp's picture"),
    ((1, 5, -2), 0.01, 1, "above the lamp's picture"),
    ((1, -3, -2), 0.01, 1, "below the lamp's picture"),
]:
    labs.close_to(shader.call("lit", point, bias), goal, f"for a point {where}, lit")

# %% [markdown]
# ## 4. Microfacets (7 points)
#
# Think of a rough metal as countless tiny mirrors. Only those that face along $\mathbf H$, halfway between $\mathbf L$ and $\mathbf V$, send the light to the eye. With $\alpha = \text{roughness}^2$, three factors say how much that is.
#
# **How many face that way** (GGX), where $c = \mathbf N \cdot \mathbf H$:
#
# $$D = \frac{\alpha^2}{\pi\,\bigl(c^2(\alpha^2 - 1) + 1\bigr)^2}$$
#
# **How many of those are neither shaded nor hidden** by others (Smith), where $l = \mathbf N \cdot \mathbf L$ and $v = \mathbf N \cdot \mathbf V$:
#
# $$G = g(l)\,g(v), \qquad g(c) = \frac{2c}{c + \sqrt{\alpha^2 + (1 - \alpha^2)\,c^2}}$$
#
# **How much each reflects** (Schlick), where $c = \mathbf V \cdot \mathbf H$, and $\mathbf F_0$ is the metal's colour:
#
# $$\mathbf F = \mathbf F_0 + (1 - \mathbf F_0)(1 - c)^5$$
#
# `brdf` takes unit vectors and returns $\dfrac{D\,G\,\mathbf F}{4\,l\,v}$, or black unless both $l$ and $v$ are above 0. Each factor has a check of its own, so write them one at a time.

# %% answer="microfacets"
FACETS = """
float distribution(float NdotH, float roughness) {
  return 1.0;
}

float geometry(float NdotL, float NdotV, float roughness) {
  return 1.0;
}

vec3 fresnel(vec3 F0, float VdotH) {
  return F0;
}

vec3 brdf(vec3 N, vec3 V, vec3 L, vec3 F0, float roughness) {
  return F0 / PI;
}
"""
### BEGIN SOLUTION
FACETS = """
float distribution(float NdotH, float roughness) {
  float a2 = pow(roughness, 4.0), below = NdotH * NdotH * (a2 - 1.0) + 1.0;
  return a2 / (PI * below * below);
}

float geometry(float NdotL, float NdotV, float roughness) {
  vec2 c = vec2(NdotL, NdotV);
  vec2 g = 2.0 * c / (c + sqrt(mix(c * c, vec2(1.0), pow(roughness, 4.0))));
  return g.x * g.y;
}

vec3 fresnel(vec3 F0, float VdotH) {
  return F0 + (1.0 - F0) * pow(max(1.0 - VdotH, 0.0), 5.0);
}

vec3 brdf(vec3 N, vec3 V, vec3 L, vec3 F0, float roughness) {
  float l = dot(N, L), v = dot(N, V);
  if (l <= 0.0 || v <= 0.0) return vec3(0.0);
  vec3 H = normalize(L + V);
  return distribution(dot(N, H), roughness) * geometry(l, v, roughness) * fresnel(F0, dot(V, H)) / (4.0 * l * v);
}
"""
### END SOLUTION

MAIN = """const vec3 LAMPS[3] = vec3[](vec3(-1, 1, 1), vec3(2, 0.2, 0.3), vec3(0, -1, -0.2));
void main() {
  vec3 N = surfaceNormal, V = normalize(-vPosition), light = 0.02 * pow(tint, vec3(2.2));
  for (int i = 0; i < 3; i++) {
    vec3 L = normalize(LAMPS[i]);
    light += brdf(N, V, L, pow(tint, vec3(2.2)), max(roughness, 0.05)) * max(dot(N, L), 0.0);
  }
  fragColor = vec4(pow(light, vec3(1.0 / 2.2)), 1.0);
}"""
metal = on_a_ball(PI + FACETS + MAIN, tint="gold", roughness=0.45)
VBox([vw.sliders(metal.scene.shapes()[0].shader), metal])

# %% check="distribution" points=2
from vwnotebook.labs.sealed import labs

shader = vw.Shader(PI + FACETS)
for case in (1.0, 0.5), (0.9, 0.3), (0.4, 0.8):
    labs.close_to(
        shader.call("distribution", *case), pipeline.ggx(*case), f"distribution{case}", 1e-3
    )

# %% check="geometry" points=2
from vwnotebook.labs.sealed import labs

shader = vw.Shader(PI + FACETS)
for case in (1.0, 1.0, 0.5), (0.2, 0.9, 0.7), (0.6, 0.1, 0.4):
    goal = 4 * case[0] * case[1] * pipeline.visibility(*case)
    labs.close_to(shader.call("geometry", *case), goal, f"geometry{case}", 1e-3)

# %% check="fresnel" points=1
from vwnotebook.labs.sealed import labs

shader, copper = vw.Shader(PI + FACETS), np.array([0.95, 0.64, 0.54])
for c in 1.0, 0.3, 0.0:
    labs.close_to(
        shader.call("fresnel", copper, c), pipeline.fresnel(copper, c), f"copper's fresnel at {c}"
    )

# %% check="brdf" points=2
from vwnotebook.labs.sealed import labs

shader, up = vw.Shader(PI + FACETS), (0, 1, 0)
yellow = vw.PhysicalMaterial(base_color=(1, 1, 0), metallic=1, roughness=0.6)
for v, to_light in transforms.normalize([((1, 2, 0), (-1, 1, 1)), ((5, 1, 0), (-4, 1, 0))]):
    found = shader.call("brdf", up, v, to_light, (1, 1, 0), 0.6)
    labs.close_to(found, pipeline.brdf(up, v, to_light, yellow)[1], "a yellow metal's brdf", 1e-3)
for low, where in ((0.8, -0.6, 0), "below"), ((1, 0, 0), "level with"):
    for v, to_light, what in (up, low, "light"), (low, up, "eye"):
        found = shader.call("brdf", up, v, to_light, (1, 1, 0), 0.6)
        labs.close_to(found, (0, 0, 0), f"with the {what} {where} the surface, brdf")
