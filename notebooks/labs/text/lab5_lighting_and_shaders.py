# %% [markdown]
# # Lab 5: Lighting and shaders
#
# OpenGL's classic lighting equation gives the colour of a point on a surface:
#
# $$\mathbf c = M_e + M_a A + \sum_\text{lights} \text{att}\cdot\text{spot}\cdot\bigl(M_a L_a + d\,M_d L_d + s\,M_s L_s\bigr).$$
#
# The $M$ are the material's emission, ambient, diffuse and specular colours, the $L$ are a light's, and $A$ is the scene's ambient light. Colours multiply channel by channel. You will write the factors $d$, $s$, att and spot in Python, and then the same equation in GLSL, for the graphics card to run at every pixel.
#
# ![The goal](goals/lab5.png)
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, replace that line and the `raise` below it. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
import numpy as np

import vwnotebook as vw
from vwnotebook import labs, pipeline

labs.limit_time(20)


def unit(vector):
    return np.asarray(vector, float) / np.linalg.norm(vector)


# %% [markdown]
# ## Play
#
# Move the two lights. Then **Alt-click** the teapot: the table shows every factor and term for that pixel. Find a place where $\mathbf N\cdot\mathbf L$ is negative, and one where $\mathbf N\cdot\mathbf H$ is nearly 1.


# %%
def make_scene():
    teapot = vw.load(vw.sample("teapot.x3d"))["teapot"].copy("teapot")
    warm = vw.Light(
        name="warm", position=(-2, 4, 4, 1), diffuse="bisque", attenuation=(0.7, 0.05, 0)
    )
    cool = vw.Light(name="cool", position=(5, 1, 2, 1), diffuse="slateblue", specular="lightblue")
    return vw.Scene(teapot, warm, cool, ambient=(0.3, 0.3, 0.3))


scene, camera = make_scene(), vw.Camera(eye=(0, 2.4, 4.6), target=(0, 0.75, 0), fovy=30)
vw.show(scene, vw.Camera(eye=(0, 3, 6), target=(0, 0.75, 0), fovy=38), controls=True)


# %% [markdown]
# ## 1. Diffuse (1 point)
#
# $\mathbf N$ is the surface's normal, and $\mathbf L$ points from the surface to the light. Both must be **unit** vectors, and the arguments here may not be.
#
# $$d = \max(\mathbf N\cdot\mathbf L,\ 0)$$


# %% answer="diffuse"
def diffuse_factor(normal, to_light):
    ### BEGIN SOLUTION
    return max(unit(normal) @ unit(to_light), 0)
    ### END SOLUTION


# %% check="diffuse" points=1
from vwnotebook.labs.sealed import labs

up = np.array([0.0, 1, 0])
labs.close_to(diffuse_factor(up, unit((0, 1, 1))), 0.5**0.5, "d for a light 45° from the normal")
labs.close_to(diffuse_factor(up, -up), 0, "d for a light behind the surface")
labs.close_to(diffuse_factor(2 * up, 3 * up), 1, "d for vectors that are not of unit length")


# %% [markdown]
# ## 2. Specular (2 points)
#
# $\mathbf V$ points from the surface to the eye. A mirror would show the light if its normal were the **halfway vector** $\mathbf H$:
#
# $$\mathbf H = \frac{\mathbf L + \mathbf V}{\lVert\mathbf L + \mathbf V\rVert}, \qquad s = \begin{cases}\max(\mathbf N\cdot\mathbf H,\ 0)^\text{shininess} & \text{if } \mathbf N\cdot\mathbf L > 0\\ 0 & \text{otherwise.}\end{cases}$$


# %% answer="specular"
def specular_factor(normal, to_light, to_viewer, shininess):
    ### BEGIN SOLUTION
    n, light, viewer = unit(normal), unit(to_light), unit(to_viewer)
    return max(n @ unit(light + viewer), 0) ** shininess if n @ light > 0 else 0
    ### END SOLUTION


# %% check="specular" points=2
from vwnotebook.labs.sealed import labs

up = np.array([0.0, 1, 0])
for to_light, to_viewer, expected, where in [
    ((1, 1, 0), (-1, 1, 0), 1, "in the mirror direction"),
    ((1, 1, 0), (-5, 5, 0), 1, "in the mirror direction, for a long V"),
    ((3**0.5, 1, 0), (0, 1, 0), 0.5625, "with H 30° from N"),
    ((1, -0.1, 0), (-1, 1, 0), 0, "with the light just behind the surface"),
    ((1, 0, 0), (0, 1, 0), 0, "with the light level with the surface"),
    ((1, 0.1, 0), (0, -1, 0), 0, "with H below the surface"),
]:
    found = specular_factor(2 * up, np.array(to_light, float), np.array(to_viewer, float), 4)
    labs.close_to(found, expected, f"s {where}, at shininess 4,")


# %% [markdown]
# ## 3. Attenuation and the spot (2 points)
#
# At a distance $r$ from the light, with $(k_0, k_1, k_2)$ = `light.attenuation`,
#
# $$\text{att} = \frac{1}{k_0 + k_1 r + k_2 r^2}.$$
#
# Let $\alpha$ be the angle between `light.spot_direction` and the way from the light to the point. If `light.spot_cutoff` is 180, there is no cone and spot = 1. Otherwise spot is $\cos^e\alpha$ while $\alpha$ is within the cutoff, which is in degrees, and 0 outside it. $e$ is `light.spot_exponent`.
#
# Return att · spot. The light is at `light.position[:3]`.


# %% answer="reach"
def reach(point, light):
    ### BEGIN SOLUTION
    way = point - light.position[:3]
    r, (k0, k1, k2) = np.linalg.norm(way), light.attenuation
    cosine, spot = unit(way) @ unit(light.spot_direction), 1
    if light.spot_cutoff != 180:
        inside = cosine >= np.cos(np.radians(light.spot_cutoff))
        spot = cosine**light.spot_exponent if inside else 0
    return spot / (k0 + k1 * r + k2 * r**2)
    ### END SOLUTION


# %% check="reach" points=2
from vwnotebook.labs.sealed import labs

bulb = vw.Light(position=(0, 4, 0, 1), attenuation=(1, 0.5, 0.25), spot_exponent=3)
labs.close_to(reach(np.zeros(3), bulb), 1 / 7, "the reach of a plain light at distance 4")
torch = vw.Light(position=(0, 4, 0, 1), spot_direction=(0, -2, 0), spot_cutoff=40, spot_exponent=2)
labs.close_to(
    reach(np.array([3.0, 0, 0]), torch), 0.64, "the reach 37° from the axis of a 40° cone"
)
labs.close_to(reach(np.array([4.0, 0, 0]), torch), 0, "the reach 45° from the axis of a 40° cone")


# %% [markdown]
# ## 4. The whole equation (3 points)
#
# Put the equation at the top together, for point lights. Return an RGB array, with each channel clamped to $0 \dots 1$. A material has `emission`, `ambient`, `diffuse` and `specular` colours and a `shininess`. A light has `ambient`, `diffuse` and `specular` colours. All of these, and `scene_ambient`, are RGBA: `rgb` drops the alpha and makes an array.


# %% answer="shade"
def rgb(color):
    return np.array(color[:3])


def shade(point, normal, to_viewer, material, lights, scene_ambient):
    ### BEGIN SOLUTION
    color = rgb(material.emission) + rgb(material.ambient) * rgb(scene_ambient)
    for light in lights:
        to_light = light.position[:3] - point
        d = diffuse_factor(normal, to_light)
        s = specular_factor(normal, to_light, to_viewer, material.shininess)
        color += reach(point, light) * (
            rgb(material.ambient) * rgb(light.ambient)
            + d * rgb(material.diffuse) * rgb(light.diffuse)
            + s * rgb(material.specular) * rgb(light.specular)
        )
    return np.clip(color, 0, 1)
    ### END SOLUTION


# %% [markdown]
# Your function has the same arguments as the pipeline's own, so the pipeline can draw with it:

# %%
ball = make_scene().remove("teapot")
gloss = vw.Material(diffuse="teal", specular="white", shininess=30)
ball.add(vw.Shape(vw.Sphere(slices=20, stacks=10), gloss))
pipeline.compare(ball, size=(60, 45), lighting=shade)

# %% check="shade" points=3
from vwnotebook.labs.sealed import labs

fresh = make_scene()
fresh["warm"].ambient = (0.2, 0.1, 0)
fresh.find("teapot/body").material.emission = (0, 0, 0.1)
probe = vw.Viewer(fresh, vw.Camera(eye=(0, 2.4, 4.6), target=(0, 0.75, 0), fovy=30))
for x, y in (320, 300), (285, 250), (450, 280), (320, 105):
    trace = probe.explain(x, y)  # display one of these to compare your terms with it
    point, lights = trace.points["world"], [fresh["warm"], fresh["cool"]]
    found = shade(
        point, trace.normal, probe.camera.eye - point, trace.material, lights, fresh.ambient
    )
    labs.close_to(found, np.divide(trace.color[:3], 255), f"the colour of pixel ({x}, {y})", 0.006)

up, white = np.array([0.0, 1, 0]), vw.Material(ambient="white", diffuse="white", specular="white")
near = vw.Light(position=(0, 1, 0, 1))
found = shade(np.zeros(3), up, up, white, [near], (0, 0, 0, 1))
labs.close_to(found, (1, 1, 1), "the colour of a point that gets more light than it can show")
far = vw.Light(position=(3.2, -2.4, 0, 1), ambient="white", specular="black", attenuation=(0, 1, 0))
found = shade(np.zeros(3), up, up, white, [far], (0, 0, 0, 1))
labs.close_to(found, [0.25] * 3, "the colour from a light's ambient term alone, with att = 0.25,")

# %% [markdown]
# ## 5. Per-pixel Phong in GLSL (4 points)
#
# A **fragment shader** runs once for each pixel, and sets `fragColor`. These are already declared, in eye coordinates, where the eye is at the origin:
#
# | name | meaning |
# |:--|:--|
# | `vec3 vPosition`, `vec3 vNormal` | the point and its normal, interpolated, so not of unit length |
# | `material.emission`, `.ambient`, `.diffuse`, `.specular`, `.shininess` | four `vec3` and a `float` |
# | `lights[i].position`, `.ambient`, `.diffuse`, `.specular` | a `vec4` and three `vec3`, for `i` below `lightCount` |
# | `vec3 sceneAmbient`, `float time` | $A$, and the seconds so far |
# | `float reach(lights[i], vPosition)` | att · spot |
#
# GLSL has `normalize`, `dot`, `max` and `pow`, and its floats need a point: `0.0`, not `0`. Set `PHONG` to the text of a shader that lights the teapot with both lights. The two views should then look the same. Mistakes show under the left one, with their line numbers.
#
# Write out the equation: do not use `standardColor`. **Alt-click** the left teapot to see the value of each line at that pixel.

# %% answer="phong"
PHONG = """
void main() {
  fragColor = vec4(material.diffuse, 1.0);
}
"""
### BEGIN SOLUTION
PHONG = """
void main() {
  vec3 N = normalize(vNormal), V = normalize(-vPosition);
  vec3 color = material.emission + material.ambient * sceneAmbient;
  for (int i = 0; i < lightCount; i++) {
    vec3 L = normalize(lights[i].position.xyz - vPosition);
    float d = max(dot(N, L), 0.0);
    float s = d > 0.0 ? pow(max(dot(N, normalize(L + V)), 0.0), material.shininess) : 0.0;
    color += reach(lights[i], vPosition) * (material.ambient * lights[i].ambient
      + d * material.diffuse * lights[i].diffuse + s * material.specular * lights[i].specular);
  }
  fragColor = vec4(color, 1.0);
}
"""
### END SOLUTION

# %%
from ipywidgets import HBox

phong = vw.Shader(PHONG)
yours, standard = make_scene().set_style(shader=phong), make_scene()
HBox([vw.Viewer(each, camera, size=(400, 260)) for each in (yours, standard)])

# %% check="phong" points=4
from vwnotebook.labs.sealed import labs

labs.require(not vw.Shader(PHONG).errors, "\n".join(vw.Shader(PHONG).errors))
labs.require("standardColor" not in PHONG, "write out the equation, with no standardColor")
labs.own_work(PHONG, vw.shaders.phong().fragment)
fresh, eye = make_scene(), vw.Camera(eye=(0, 2.4, 4.6), target=(0, 0.75, 0), fovy=30)
fresh["warm"].ambient = (0.5, 0.2, 0)
fresh.find("teapot/body").material.update(emission=(0, 0, 0.15), specular="white", shininess=20)
goal = vw.render(fresh, eye, (160, 120))
labs.resembles(vw.render(fresh.set_style(shader=vw.Shader(PHONG)), eye, (160, 120)), goal, levels=6)

# With a light from behind and a wide highlight, s must be 0 where the light does not reach.
fresh.set_style(shader=None)["cool"].position = (5, 1, -3, 1)
fresh.find("teapot/body").material.shininess = 1
goal = vw.render(fresh, eye, (160, 120))
labs.resembles(vw.render(fresh.set_style(shader=vw.Shader(PHONG)), eye, (160, 120)), goal, levels=6)

# %% [markdown]
# ## 6. A shader of your own (4 points)
#
# Set `MINE` to the text of any shader that shows something the lighting equation cannot: stripes, a glowing rim, hatching, ripples that move with `time`. `vObjectPosition` is the point in the teapot's own coordinates. Say in a comment how it works. `print(vw.shaders.toon().fragment)` shows an example, and there is a `brick()` too.
#
# It must be your own, differ from the standard lighting over a tenth of the teapot, and still change when the lights do. `standardColor(vPosition, surfaceNormal)` is the standard lighting, with `material` as you have left it.

# %% answer="own_shader"
MINE = """
void main() {
  fragColor = vec4(fract(vObjectPosition), 1.0);
}
"""
### BEGIN SOLUTION
MINE = """
// Stripes that climb the pot change the material before it is lit,
// and a rim glows where the surface turns away from the eye.
void main() {
  float stripe = smoothstep(-0.1, 0.1, sin(25.0 * vObjectPosition.y - 2.0 * time));
  material.diffuse = mix(material.diffuse, vec3(1.0), stripe);
  float rim = pow(1.0 - max(dot(surfaceNormal, normalize(-vPosition)), 0.0), 3.0);
  fragColor = standardColor(vPosition, surfaceNormal) + vec4(rim * vec3(0.9, 0.5, 0.2), 0.0);
}
"""
### END SOLUTION

# %% check="own_shader" points=4
from vwnotebook.labs.sealed import labs

own = vw.Shader(MINE)
labs.require(not own.errors, "\n".join(own.errors))
examples = vw.shaders.phong, vw.shaders.toon, vw.shaders.brick
labs.own_work(MINE, *(example().fragment for example in examples))
labs.require("//" in MINE or "/*" in MINE, "the shader has no comment that says how it works")
fresh, eye = make_scene(), vw.Camera(eye=(0, 2.4, 4.6), target=(0, 0.75, 0), fovy=30)
probe = vw.View(fresh, eye, size=(160, 120))
standard = probe.snapshot()
teapot_pixels = (standard.depth < 1).sum()
fresh.set_style(shader=own)
probe.time = 0.7
yours = probe.snapshot()
labs.require(not yours.errors, "\n".join(yours.errors))
labs.require(
    pipeline.Comparison(yours, standard, 12).count > teapot_pixels / 10,
    "the shader looks much like the standard lighting",
)
fresh["warm"].position, fresh["cool"].position = (3, -1, 3, 1), (-4, 3, 1, 1)
labs.require(
    pipeline.Comparison(yours, probe.snapshot(), 6).count > teapot_pixels / 20,
    "the picture hardly changes when the lights move",
)

# %% [markdown]
# ## 7. Toggle it with a key (2 points)
#
# Make **T** put your shader on the teapot, and take it off at the next press. `group.set_style(shader=...)` sets the shader of every shape in a group, and `None` is the standard lighting. To see which is on, look at one shape: `teapot["body"].shader`.
#
# Click the view to give it the keys. **Esc** gives them back to the notebook.

# %% answer="toggle"
mine = vw.Shader(MINE)
view = vw.Viewer(make_scene(), camera, size=(560, 320))
teapot = view.scene["teapot"]


@view.on_key("t")
def toggle(event):
    ### BEGIN SOLUTION
    teapot.set_style(shader=None if teapot["body"].shader else mine)
    ### END SOLUTION


view

# %% check="toggle" points=2
from vwnotebook.labs.sealed import labs

worn = []
for _ in range(4):
    view.press("t")
    worn.append({shape.shader is not None for shape in teapot.shapes()})
labs.require(all(len(state) == 1 for state in worn), "T changes only some of the teapot's shapes")
states = ["on" if True in state else "off" for state in worn]
alternates = states in (["on", "off"] * 2, ["off", "on"] * 2)
labs.require(
    alternates, f"four presses of T leave your shader {', '.join(states)}; it should alternate"
)
