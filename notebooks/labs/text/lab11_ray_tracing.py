# %% [markdown]
# # Lab 11: Ray tracing
#
# A rasteriser asks which pixels a triangle covers. A ray tracer asks what each pixel sees, and can then go on asking: what does that point see, towards the lamp or in the mirror? You will write one, and then let chance choose the rays:
#
# ![The goal](goals/lab11.png)
#
# A ray is $\mathbf o + t\,\mathbf d$ for $t > 0$. Vectors are arrays of three floats, and every direction and normal is of **unit** length. Your functions take one ray at a time, so the pictures are small.
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, replace that line and the `raise` below it. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
from typing import NamedTuple

import numpy as np
from PIL import Image

import vwnotebook as vw
from vwnotebook import labs

labs.limit_time(20)
EPSILON = 1e-6  # a ray that leaves a surface must not hit it again, nearer than this
SKY = np.array([0.35, 0.5, 0.8])
TO_SUN = np.array([-2, 6, 3]) / 7
rng = np.random.default_rng(11)


def vector(*numbers):
    return np.array(numbers, float)


def unit(v):
    return v / np.sqrt(v @ v)


class Ball(NamedTuple):
    centre: np.ndarray
    radius: float
    color: np.ndarray = vector(1, 1, 1)
    kind: str = "matte"  # or "mirror", "glass" or "lamp"


def developed(light, zoom=5):
    """An array of linear light as an image."""
    levels = (np.clip(light, 0, 1) ** (1 / 2.2) * 255).astype(np.uint8)
    return Image.fromarray(levels.repeat(zoom, 0).repeat(zoom, 1))


GROUND = Ball(vector(0, -101, -5), 100, vector(0.6, 0.6, 0.55))
BALLS = [
    GROUND,
    Ball(vector(-1.9, -0.1, -5.6), 0.9, vector(0.8, 0.15, 0.1)),
    Ball(vector(0.1, 0, -6.4), 1, vector(0.9, 0.8, 0.5), "mirror"),
    Ball(vector(1.3, -0.3, -4.4), 0.7, kind="glass"),
]

# %% [markdown]
# ## Play
#
# The library can cast rays too. This casts one through each pixel of a small picture, and draws them. Turn the view, and find the camera. Then change its `eye` or `fovy`.

# %%
teapot = vw.load(vw.sample("teapot.x3d"))["teapot"].copy()
origins, directions = vw.Camera(eye=(0, 2, 4), target=(0, 0.8, 0), fovy=25).rays((12, 8))
hits = vw.cast_rays(teapot, origins, directions)
is_hit = np.isfinite(hits.distance)
lines = [
    vw.Polyline([o, p], "gold", line_width=1) for o, p in zip(origins[is_hit], hits.point[is_hit])
]
vw.show(teapot, *lines, vw.Camera((6, 3.5, 3.5), (0, 1, 1.2), fovy=30), size=(560, 300))


# %% [markdown]
# ## 1. Camera rays (2 points)
#
# The eye is at the origin and looks down $-Z$, with Y up. At $z = -1$, the picture reaches from $-h$ to $h$ in $y$, where $h = \tan(\text{fovy}/2)$, and its pixels are square. `fovy` is in degrees.
#
# Return the unit direction through the **centre** of pixel $(x, y)$. Pixel $(0, 0)$ is the top left.


# %% answer="camera"
def camera_ray(x, y, width, height, fovy):
    ### BEGIN SOLUTION
    pixel = 2 * np.tan(np.radians(fovy) / 2) / height
    return unit(vector((x + 0.5 - width / 2) * pixel, (height / 2 - y - 0.5) * pixel, -1))
    ### END SOLUTION


def picture(see, size=(72, 48)):
    """`see(origin, direction)` for each pixel."""
    rows = [[camera_ray(x, y, *size, 36) for x in range(size[0])] for y in range(size[1])]
    return np.array([[see(np.zeros(3), direction) for direction in row] for row in rows])


# %% check="camera" points=2
from vwnotebook.labs.sealed import labs

labs.close_to(camera_ray(1, 1, 3, 3, 60), (0, 0, -1), "the ray through the middle pixel")
_, goal = vw.Camera(eye=(0, 0, 0), target=(0, 0, -1), fovy=50).rays((8, 4))
for x, y in (0, 0), (7, 1), (2, 3):
    labs.close_to(
        camera_ray(x, y, 8, 4, 50), goal[y, x], f"the ray through ({x}, {y}) of 8 by 4, at 50°,"
    )
labs.require("rays" not in camera_ray.__code__.co_names, "work the ray out, with no Camera.rays")


# %% [markdown]
# ## 2. Hitting a sphere (2 points)
#
# Put the ray into $\lVert\mathbf p - \mathbf c\rVert^2 = r^2$. With $\mathbf m = \mathbf o - \mathbf c$ and $b = \mathbf m \cdot \mathbf d$, that gives
#
# $$t = -b \pm \sqrt{b^2 - \mathbf m \cdot \mathbf m + r^2}.$$
#
# Return the smallest $t$ that is above `EPSILON`, or `np.inf` if there is none. The ray may start inside the sphere, or on it.


# %% answer="sphere"
def hit_sphere(origin, direction, centre, radius):
    ### BEGIN SOLUTION
    m = origin - centre
    b = m @ direction
    square = b * b - m @ m + radius**2
    if square < 0:
        return np.inf
    return next((t for t in (-b - square**0.5, -b + square**0.5) if t > EPSILON), np.inf)
    ### END SOLUTION


def nearest(origin, direction, balls):
    """The first ball that a ray hits, the point, and the outward normal there; or three Nones."""
    distances = [hit_sphere(origin, direction, ball.centre, ball.radius) for ball in balls]
    if (t := min(distances)) == np.inf:
        return None, None, None
    ball, point = balls[distances.index(t)], origin + t * direction
    return ball, point, unit(point - ball.centre)


def normals(origin, direction):
    ball, _, normal = nearest(origin, direction, BALLS)
    return (0.5 + 0.5 * normal) ** 2 if ball else SKY


developed(picture(normals))

# %% check="sphere" points=2
from vwnotebook.labs.sealed import labs

for z, x, t, where in [
    (5, 0, 3, "in front of"),
    (5, 1.2, 3.4, "in front of"),
    (1, 0, 3, "inside"),
    (2, 0, 4, "on"),
    (-5, 0, np.inf, "past"),
    (5, 3, np.inf, "beside"),
]:
    found = hit_sphere(vector(x + 1, 0, z), vector(0, 0, -1), vector(1, 0, 0), 2)
    labs.close_to(found, t, f"t for a ray that starts {where} the sphere")
for z, t, where in (2, 1.6, "in front of"), (0, 0.4, "inside"):
    found = hit_sphere(vector(0.3, 0, z), vector(0, 0, -1), np.zeros(3), 0.5)
    labs.close_to(found, t, f"t for a ray that starts {where} a sphere of radius 0.5")
found = hit_sphere(vector(0, 0, 2 + 1e-9), vector(0, 0, -1), np.zeros(3), 2)
labs.close_to(found, 4, "t for a ray that starts nearer than EPSILON to the sphere")


# %% [markdown]
# ## 3. Hitting a triangle (3 points)
#
# A point of the triangle is $\mathbf a + \beta\,(\mathbf b - \mathbf a) + \gamma\,(\mathbf c - \mathbf a)$, with $\beta \ge 0$, $\gamma \ge 0$ and $\beta + \gamma \le 1$. Setting that equal to $\mathbf o + t\,\mathbf d$ gives three equations, which Möller and Trumbore solve like this. With $\mathbf e_1 = \mathbf b - \mathbf a$, $\mathbf e_2 = \mathbf c - \mathbf a$ and $\mathbf s = \mathbf o - \mathbf a$,
#
# $$\mathbf p = \mathbf d \times \mathbf e_2, \quad \mathbf q = \mathbf s \times \mathbf e_1, \qquad (t, \beta, \gamma) = \frac{(\mathbf q \cdot \mathbf e_2,\ \ \mathbf p \cdot \mathbf s,\ \ \mathbf q \cdot \mathbf d)}{\mathbf p \cdot \mathbf e_1}.$$
#
# Return $t$ if it is above `EPSILON` and the point is in the triangle, and otherwise `np.inf`. Either side counts. If the denominator is 0, the ray is parallel, and misses.


# %% answer="triangle"
def hit_triangle(origin, direction, a, b, c):
    ### BEGIN SOLUTION
    e1, e2, s = b - a, c - a, origin - a
    p, q = np.cross(direction, e2), np.cross(s, e1)
    if abs(p @ e1) < 1e-12:
        return np.inf
    t, beta, gamma = vector(q @ e2, p @ s, q @ direction) / (p @ e1)
    return t if t > EPSILON and beta >= 0 and gamma >= 0 and beta + gamma <= 1 else np.inf
    ### END SOLUTION


# %% check="triangle" points=3
from vwnotebook.labs.sealed import labs

corners = np.array([(0.0, 0, -2), (4, 0, -2), (0, 4, -6)])
for start, way, t, what in [
    ((1, 2, 0), (0, 0, -1), 4, "meets its front"),
    ((1, 1, -9), (0, 0, 1), 6, "meets its back"),
    ((2, 0, 0), (0, 0, -1), 2, "meets the side ab exactly"),
    ((0, 2, 0), (0, 0, -1), 4, "meets the side ac exactly"),
    ((2, 2, 0), (0, 0, -1), 4, "meets the side bc exactly"),
    ((3, 3, 0), (0, 0, -1), np.inf, "passes beyond the side bc"),
    ((-1, 1, 0), (0, 0, -1), np.inf, "passes beyond the side ac"),
    ((1, -1, 0), (0, 0, -1), np.inf, "passes beyond the side ab"),
    ((1, 1, 0), (0, 0, 1), np.inf, "leads away from it"),
    ((1, 1, 0), (1, 0, 0), np.inf, "is parallel to it"),
]:
    with np.errstate(all="ignore"):
        found = hit_triangle(vector(*start), vector(*way), *corners)
    labs.close_to(found, t, f"t for a triangle, and a ray that {what},")
found = hit_triangle(vector(1, 1, -3 + 1e-9), vector(0, 0, -1), *corners)
labs.close_to(found, np.inf, "t for a ray that starts nearer than EPSILON to the triangle")


# %% [markdown]
# ## 4. Shadows (2 points)
#
# Return how much sunlight falls on a point: $\max(\mathbf n \cdot \mathbf l,\ 0)$, where $\mathbf l$ is `TO_SUN`; or 0 if a ray from the point towards the sun hits any of the `balls`. Use `nearest`.


# %% answer="shadow"
def sunlight(point, normal, balls):
    ### BEGIN SOLUTION
    blocker, _, _ = nearest(point, TO_SUN, balls)
    return 0 if blocker else max(normal @ TO_SUN, 0)
    ### END SOLUTION


# %% check="shadow" points=2
from vwnotebook.labs.sealed import labs

up, here = vector(0, 1, 0), np.zeros(3)
below, above = Ball(-up, 1), Ball(5 * TO_SUN, 1)
labs.close_to(sunlight(here, up, [below]), 6 / 7, "the sunlight on top of a ball")
labs.close_to(sunlight(here, up, [below, above]), 0, "the sunlight with another ball in the way")
labs.close_to(
    sunlight(here, -up, [Ball(-5 * up, 1)]), 0, "the sunlight on a surface that faces down"
)


# %% [markdown]
# ## 5. Mirrors and glass (3 points)
#
# In both functions $\mathbf d$ arrives at the surface, and $\mathbf n$ faces against it. A mirror sends it on along $\mathbf d - 2\,(\mathbf d \cdot \mathbf n)\,\mathbf n$.
#
# Glass bends it, by Snell's law. $\eta$ is the refractive index of what the ray leaves, over that of what it enters. With $c = -\mathbf d \cdot \mathbf n$ and $k = 1 - \eta^2(1 - c^2)$, it goes on along
#
# $$\eta\,\mathbf d + (\eta\,c - \sqrt k)\,\mathbf n.$$
#
# If $k < 0$ it cannot get out, and `refract` returns the reflection instead. `trace` is written for you: read how it calls itself.


# %% answer="bounce"
def reflect(direction, normal):
    ### BEGIN SOLUTION
    return direction - 2 * (direction @ normal) * normal
    ### END SOLUTION


def refract(direction, normal, eta):
    ### BEGIN SOLUTION
    c = -direction @ normal
    k = 1 - eta**2 * (1 - c**2)
    return reflect(direction, normal) if k < 0 else eta * direction + (eta * c - k**0.5) * normal
    ### END SOLUTION


def trace(origin, direction, balls, bounces=5):
    ball, point, normal = nearest(origin, direction, balls)
    if ball is None or bounces == 0:
        return SKY
    if ball.kind == "matte":
        return ball.color * (0.3 * SKY + sunlight(point, normal, balls))
    if ball.kind == "mirror":
        onward = reflect(direction, normal)
    elif direction @ normal < 0:  # into the glass
        onward = refract(direction, normal, 1 / 1.5)
    else:
        onward = refract(direction, -normal, 1.5)
    return ball.color * trace(point, unit(onward), balls, bounces - 1)


developed(picture(lambda origin, direction: trace(origin, direction, BALLS), (120, 80)), 4)

# %% check="bounce" points=3
from vwnotebook.labs.sealed import labs

up, slanted = vector(0, 1, 0), vector(0.8, -0.6, 0)
labs.close_to(reflect(slanted, up), (0.8, 0.6, 0), "(0.8, -0.6, 0), reflected in a floor,")
labs.close_to(refract(-up, up, 0.75), -up, "a ray that enters head on")
labs.close_to(
    refract(slanted, up, 0.75), (0.6, -0.8, 0), "(0.8, -0.6, 0), refracted with eta = 0.75,"
)
with np.errstate(all="ignore"):
    labs.close_to(refract(slanted, up, 1.5), (0.8, 0.6, 0), "a ray that cannot get out")


# %% [markdown]
# ## 6. A hierarchy of boxes (4 points)
#
# Trying every triangle for every ray is hopeless. Put the triangles in a box, split them into two halves with a box each, and so on. A ray that misses a box misses all that is in it.
#
# `hit_box` says whether a ray meets the box from `low` to `high`. On each axis the ray is between the two walls from $t = (\text{low} - o)/d$ to $(\text{high} - o)/d$, whichever way round those are. It meets the box if the latest entry is no later than the earliest exit, and that exit is not below 0. No component of `direction` is 0.
#
# `build` is written for you. Write `hit_tree`, which returns the nearest $t$ among a tree's triangles, or `np.inf`. It calls `hit_triangle` only in leaves whose boxes the ray meets.


# %% answer="hierarchy"
class Tree(NamedTuple):
    low: np.ndarray
    high: np.ndarray
    children: list  # two Trees, or in a leaf none
    triangles: list  # only in a leaf; each has the rows a, b and c


def build(triangles):
    low, high = triangles.min(axis=(0, 1)), triangles.max(axis=(0, 1))
    if len(triangles) <= 2:
        return Tree(low, high, [], list(triangles))
    order = np.argsort(triangles.mean(axis=1)[:, np.argmax(high - low)])
    return Tree(low, high, [build(half) for half in np.array_split(triangles[order], 2)], [])


def hit_box(origin, direction, low, high):
    ### BEGIN SOLUTION
    ends = (low - origin) / direction, (high - origin) / direction
    return max(np.minimum(*ends).max(), 0) <= np.maximum(*ends).min()
    ### END SOLUTION


def hit_tree(origin, direction, tree):
    ### BEGIN SOLUTION
    if not hit_box(origin, direction, tree.low, tree.high):
        return np.inf
    own = [hit_triangle(origin, direction, *corners) for corners in tree.triangles]
    return min(own + [hit_tree(origin, direction, child) for child in tree.children])
    ### END SOLUTION


parts = [i for i in teapot.instances() if isinstance(i.node, vw.Shape)]
soup = [
    vw.transforms.transform_points(i.matrix, i.node.mesh.positions)[i.node.mesh.triangles]
    for i in parts
]
tree = build(np.concatenate(soup) - (0, 0.8, 3.6))
distances = picture(lambda origin, direction: hit_tree(origin, direction, tree), (54, 36))
developed(np.clip(4 - distances, 0, 2) ** 2 / 2, 6)

# %% check="hierarchy" points=4
from vwnotebook.labs.sealed import labs

for start, meets, where in (
    ((-1, -2, -2), True, "aimed at"),
    ((0.5, 0.5, 0.5), True, "inside"),
    ((2, 3, 3), False, "past"),
    ((2, -2, -2), False, "beside"),
):
    for sign in 1, -1:
        found = hit_box(
            0.5 + sign * (vector(*start) - 0.5), sign * vector(1, 2, 2) / 3, np.zeros(3), np.ones(3)
        )
        labs.require(found == meets, f"hit_box should be {meets} for a ray {where} the box")

flat = vector(0, 0, 0.5), vector(1, 1, 0.5)
found = hit_box(vector(0, -0.5, -0.5), vector(1, 2, 2) / 3, *flat)
labs.require(found, "hit_box should be True for a flat box, which a ray enters and leaves at once")

corners = np.array([(-1.0, -1, 0), (2, -1, 0), (-1, 2, 0)])
for depths in (-5, -3), (-3, -5):
    leaf = build(np.array([corners + vector(0, 0, z) for z in depths]))
    found = hit_tree(np.zeros(3), vector(2, 3, -60) / np.sqrt(3613), leaf)
    labs.close_to(found, np.sqrt(3613) / 20, f"t for a leaf with triangles at z = {depths}")

globe = vw.Sphere(slices=24, stacks=12).mesh
globe_tree = build(np.array(globe.positions, float)[globe.triangles])
starts = np.random.default_rng(6).normal(size=(20, 3)) * 0.6 + (0, 0, 4)
way, tried, plain = unit(vector(0.02, -0.01, -1)), [], hit_triangle
try:
    hit_triangle = lambda *arguments: tried.append(1) or plain(*arguments)  # noqa: E731
    found = [hit_tree(start, way, globe_tree) for start in starts]
finally:
    hit_triangle = plain
labs.close_to(
    found, vw.cast_rays(globe, starts, way).distance, "for 20 rays at a globe, the list of t"
)
labs.require(tried, "hit_tree never calls hit_triangle")
labs.require(len(tried) < 800, f"a ray tries {len(tried) / 20:.0f} triangles, and needs under 40")


# %% [markdown]
# ## 7. A path tracer (4 points)
#
# Real light bounces off matte things too. The light that leaves one is its `color` times the mean of what arrives from all directions above it, weighted by their cosines. A **path tracer** estimates that mean from a single random direction, and averages many tries.
#
# `scatter` picks the direction, and must favour those near the normal by their cosine. One way: add a random **unit** vector to the normal, and normalise the sum. `unit(rng.normal(size=3))` is such a vector.
#
# `path` returns the light that comes back along a ray. Here every ball is matte or a lamp, and there is no sun or sky:
#
# - If the ray hits nothing, or `bounces` is 0, it is black: `np.zeros(3)`.
# - If it hits a ball whose `kind` is `"lamp"`, it is that ball's `color`.
# - Otherwise it is the ball's `color` times the `path` along a scattered ray, with one bounce fewer.
#
# When that works, raise the 8 tries for each pixel. How many more do you need to halve the noise? `labs.limit_time(300)`, in a cell of its own, allows a longer wait; put both back before you hand in.


# %% answer="path"
def scatter(normal, rng):
    ### BEGIN SOLUTION
    return unit(normal + unit(rng.normal(size=3)))
    ### END SOLUTION


def path(origin, direction, balls, rng, bounces=5):
    ### BEGIN SOLUTION
    ball, point, normal = nearest(origin, direction, balls)
    if ball is None or bounces == 0:
        return np.zeros(3)
    if ball.kind == "lamp":
        return ball.color
    return ball.color * path(point, scatter(normal, rng), balls, rng, bounces - 1)
    ### END SOLUTION


ROOM = [ball._replace(kind="matte") for ball in BALLS] + [
    Ball(vector(-4, 9, -2), 7, vector(2.6, 2.4, 2), "lamp")
]
developed(
    picture(lambda o, d: np.mean([path(o, d, ROOM, rng) for _ in range(8)], axis=0), (54, 36)), 6
)

# %% check="path" points=4
from vwnotebook.labs.sealed import labs

chance, up, normal = np.random.default_rng(3), vector(0, 1, 0), vector(2, -1, 2) / 3
ways = np.array([scatter(normal, chance) for _ in range(3000)])
labs.require(
    np.allclose(np.linalg.norm(ways, axis=1), 1), "scatter's directions are not of unit length"
)
labs.close_to(ways.mean(axis=0), 2 / 3 * normal, "the mean of many scattered directions", 0.025)

# A lamp of radius r at height h and distance d gives a floor the share r² h / d³ of its light.
lit = [Ball(-1000 * up, 1000, vector(0.8, 0.5, 0.2)), Ball(3 * up, 2, vector(2, 2, 2), "lamp")]
x, z = np.meshgrid(*[np.linspace(-2.5, 2.5, 24)] * 2)
spots = np.stack([x, 0 * x + 0.5, z], axis=2)
found = [
    [np.mean([path(o, -up, lit, chance) for _ in range(12)], axis=0) for o in row] for row in spots
]
labs.right_on_average(found, (4 * 3 / (x**2 + z**2 + 9) ** 1.5)[..., None] * 2 * lit[0].color)

# A ball rests on a floor, inside a lamp. Under it, much of the light has bounced between the two.
white = vector(1, 1, 1)
niche = [Ball(-1000 * up, 1000, white), Ball(up, 1, white), Ball(np.zeros(3), 50, white, "lamp")]
found = np.mean([path(vector(0.7, 0.1, 0), -up, niche, chance, 30) for _ in range(300)])
labs.close_to(found, 1, "the light in a white niche, where all paths end on a lamp of 1,", 0.02)

lamp = [Ball(-3 * up, 1, white, "lamp")]
labs.close_to(path(up, -up, lamp, chance, 1), white, "with bounces=1, the light from a lamp")
labs.close_to(path(up, -up, lamp, chance, 0), np.zeros(3), "with bounces=0, the light from a lamp")
found = np.mean([path(0.5 * up, -up, lit, chance, 2) for _ in range(20)])
labs.require(found > 0, "with bounces=2, a matte floor under a lamp should not be black")
dark = [path(0.5 * up, -up, lit, chance, 1) for _ in range(20)]
labs.close_to(np.max(dark), 0, "with bounces=1, the light from a matte floor")
