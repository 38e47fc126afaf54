# %% [markdown]
# # Lab 15: Implicit surfaces and volumes
#
# A mesh lists where a surface is. An **implicit surface** is a function that any point can ask: it is negative inside, positive outside, and zero on the surface. You will model with such functions, draw them with rays, turn them into meshes, and last let the surface dissolve into a cloud:
#
# ![The goal](goals/lab15.png)
#
# `points` is always an $n \times 3$ array, and a function of them returns $n$ numbers. `values[:, None]` makes $n$ numbers into a column that can multiply $n$ vectors.
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, replace that line and the `raise` below it. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
import itertools

import numpy as np
from PIL import Image

import vwnotebook as vw
from vwnotebook import labs

labs.limit_time(20)


def length(vectors):
    """Return the length of each row."""
    return np.sqrt(np.einsum("...i,...i", vectors, vectors))


def sphere(points, radius):
    """Return the signed distance to a sphere about the origin."""
    return length(points) - radius


def developed(light, zoom=2):
    """Return an array of linear light as an image."""
    levels = (np.clip(light, 0, 1) ** (1 / 2.2) * 255).astype(np.uint8)
    return Image.fromarray(levels.repeat(zoom, 0).repeat(zoom, 1))


# %% [markdown]
# ## Play
#
# Each of two drops adds a field that falls off with distance, and the surface is where the sum reaches a threshold. Move `gap` until they part. A mesh would need new faces for that, and the function needs nothing.


# %%
@vw.interact(gap=(0.0, 1.6, 0.02), size=(560, 280), direction=(0, 0.3, 1))
def drops(gap=1.1):
    def field(points):
        left, right = (length(points - (x, 0, 0)) for x in (-gap / 2, gap / 2))
        return 0.5 - np.exp(-4 * left**2) - np.exp(-5 * right**2)

    return vw.Shape(vw.Isosurface(field, bounds=(-1.3, 1.3), resolution=48), "steelblue")


# %% [markdown]
# ## 1. Distance functions (3 points)
#
# The most useful implicit function is the **signed distance** to the surface, as `sphere` is. Write two more, each about the origin.
#
# A **torus** lies flat in the XZ plane. Its tube, of radius `minor`, follows a circle of radius `major`. A point is $\sqrt{x^2 + z^2} - \text{major}$ outside that circle and $y$ above it, and those two are at right angles. That gives its distance from the circle; take `minor` from it.
#
# A **box** reaches $\mathbf h$ to each side, and `half_size` has those three numbers. Let $\mathbf q = |\mathbf p| - \mathbf h$, one axis at a time. Outside the box, the distance is the length of $\mathbf q$ with its negative parts set to 0. Inside, where all three parts are negative, it is the largest of them.


# %% answer="distances"
def torus(points, major, minor):
    ### BEGIN SOLUTION
    x, y, z = points.T
    return np.hypot(np.hypot(x, z) - major, y) - minor
    ### END SOLUTION


def box(points, half_size):
    ### BEGIN SOLUTION
    q = np.abs(points) - half_size
    return length(np.maximum(q, 0)) + np.minimum(q.max(axis=1), 0)
    ### END SOLUTION


ring = vw.Shape(vw.Isosurface(lambda points: torus(points, 0.7, 0.25)), "goldenrod")
# Taking 0.15 from a distance grows the shape by 0.15, and rounds its edges.
soap = vw.Shape(vw.Isosurface(lambda points: box(points, (0.6, 0.1, 0.35)) - 0.15), "teal")
vw.show(ring.translate(-1, 0, 0), soap.translate(1, 0, 0), size=(560, 260))

# %% check="distances" points=3
from vwnotebook.labs.sealed import labs

for point, distance in ((0, 0, 5), -1), ((0, 12, 0), 12), ((-3, 3, 4), 2), ((6, 0, -8), 4):
    found = torus(np.array([point, point], float), 5, 1)
    labs.close_to(np.shape(found), [2], "for two points, the shape of torus's result")
    labs.close_to(found[0], distance, f"the distance from {point} to a torus of radii 5 and 1")
for point, distance in ((-3, 0, 0), 2), ((4, -6, 1), 5), ((0, 1.5, 0), -0.5), ((0, 0, 0), -1):
    found = box(np.array([point, (9, 9, 9)], float), (1, 2, 3))
    labs.close_to(np.shape(found), [2], "for two points, the shape of box's result")
    labs.close_to(found[0], distance, f"the distance from {point} to a box of half size (1, 2, 3)")

# %% [markdown]
# ## 2. Cutting and blending (2 points)
#
# `a` and `b` are the values of two functions at the same points. A point is in the union of two shapes if either value is negative, so the union is `np.minimum(a, b)`. Their intersection is `np.maximum(a, b)`, and $-b$ is the shape $b$ turned inside out. From those, write `cut`, which is what is left of $a$ when $b$ is taken away.
#
# `blend` is a union with a fillet. It sinks below the minimum wherever the two values are within $k$ of each other:
#
# $$h = \max(k - |a - b|,\ 0), \qquad \text{blend} = \min(a, b) - \frac{h^2}{4k}.$$


# %% answer="combining"
def cut(a, b):
    ### BEGIN SOLUTION
    return np.maximum(a, -b)
    ### END SOLUTION


def blend(a, b, k):
    ### BEGIN SOLUTION
    h = np.maximum(k - np.abs(a - b), 0)
    return np.minimum(a, b) - h**2 / (4 * k)
    ### END SOLUTION


def sculpture(points):
    """A hollowed cube, with a ring melted onto it and a ball inside. Change it as you like."""
    cage = cut(box(points, (0.55, 0.55, 0.55)) - 0.05, sphere(points, 0.75))
    return np.minimum(blend(cage, torus(points, 0.95, 0.11), 0.25), sphere(points, 0.35))


vw.show(vw.Isosurface(sculpture, bounds=(-1.2, 1.2)), size=(520, 300))

# %% check="combining" points=2
from vwnotebook.labs.sealed import labs

a, b = np.array([-1.0, -1, 2, -3]), np.array([3.0, -2, -1, 0.5])
labs.close_to(cut(a, b), (-1, 2, 2, -0.5), "cut((-1, -1, 2, -3), (3, -2, -1, 0.5))")
labs.close_to(blend(a, b, 2.5), (-1, -2.225, -1, -3), "the same values, blended with k = 2.5,")

# %% [markdown]
# ## 3. Sphere tracing (4 points)
#
# A ray can safely go forward by its distance from the nearest surface. So for the ray from $\mathbf o$ along $\mathbf d$, start at $t = 0$, and repeat `steps` times:
#
# $$t \leftarrow t + \text{distance}(\mathbf o + t\,\mathbf d).$$
#
# `origins` and `directions` are $n \times 3$, the directions are of unit length, and all the rays step together. Keep $t$ at or below `far`, so that a miss does not run off to infinity. After the last step, measure the distance once more, since `steps` may be 0. The ray has hit if that is below 0.001. Return the $n$ values of $t$, with `np.inf` for the misses.
#
# The normal is the direction in which the distance grows fastest. In `surface_normals`, estimate each of its three parts by a **central difference**, such as $\text{distance}(\mathbf p + h\mathbf x) - \text{distance}(\mathbf p - h\mathbf x)$ with $\mathbf x = (1, 0, 0)$, and scale the result to unit length. Return $n \times 3$.


# %% answer="tracing"
def sphere_trace(distance, origins, directions, steps=64, far=20):
    ### BEGIN SOLUTION
    t = np.zeros(len(origins))
    for _ in range(steps):
        t = np.minimum(t + distance(origins + t[:, None] * directions), far)
    return np.where(distance(origins + t[:, None] * directions) < 0.001, t, np.inf)
    ### END SOLUTION


def surface_normals(distance, points, h=1e-4):
    ### BEGIN SOLUTION
    slopes = np.column_stack([distance(points + d) - distance(points - d) for d in h * np.eye(3)])
    return slopes / length(slopes)[:, None]
    ### END SOLUTION


def photograph(shape, size=(220, 170)):
    """Draw a shape on a floor. A second ray from each point finds its shadow."""

    def distance(points):
        return np.minimum(shape(points), points[:, 1] + 0.6)

    camera = vw.Camera((1.7, 1.9, 3), (0, -0.1, 0), fovy=32)
    origins, directions = (rays.reshape(-1, 3) for rays in camera.rays(size))
    t = sphere_trace(distance, origins, directions, steps=150)
    points = origins + np.minimum(t, 20)[:, None] * directions
    normals = surface_normals(distance, points)

    to_sun = np.tile(np.array([-2, 6, 3]) / 7, (len(points), 1))
    is_lit = sphere_trace(distance, points + 0.02 * normals, to_sun, steps=100) == np.inf
    sun = is_lit * np.maximum(normals @ to_sun[0], 0)
    sky = (0.6 + 0.4 * normals[:, 1]) * np.clip(distance(points + 0.25 * normals) / 0.25, 0.2, 1)
    colors = np.where(points[:, [1]] < -0.598, (0.55, 0.55, 0.55), (0.85, 0.35, 0.1))
    light = colors * (sun[:, None] * (0.9, 0.8, 0.65) + sky[:, None] * (0.25, 0.32, 0.45))
    return light.reshape(size[1], size[0], 3)


developed(photograph(sculpture))

# %% check="tracing" points=4
from vwnotebook.labs.sealed import labs

for start, settings, t, what in [
    ((0, 0, 9), {}, 4, "aimed at its middle"),
    ((3, 0, 9), {}, 5, "aimed to one side of its middle"),
    ((0, 0, 5.5), {}, 0.5, "that starts near it"),
    ((0, 0, 5), {"steps": 0}, 0, "that starts on it, and takes no steps,"),
    ((0, 0, 5.0015), {"steps": 0}, np.inf, "that starts 0.0015 from it, and takes no steps,"),
    ((6, 0, 9), {}, np.inf, "that passes it"),
    ((0, 0, -9), {}, np.inf, "that leads away from it"),
    ((3, 0, 9), {"steps": 3}, np.inf, "that is still 0.02 away after its 3 steps"),
    ((0, 0, 9), {"far": 3.5}, np.inf, "that would meet it only beyond far"),
]:
    starts, ways = np.array([start, (0, 9, 9)], float), np.array([(0.0, 0, -1), (0, 1, 0)])
    found = sphere_trace(lambda points: sphere(points, 5), starts, ways, **settings)
    labs.close_to(np.shape(found), [2], "for two rays, the shape of the result")
    labs.close_to(found[0], t, f"t for a sphere, and a ray {what}", 0.002)

points = np.array([(2.0, -3, 6), (0, 7, 0)])
found = surface_normals(lambda points: 3 * sphere(points, 7), points)
labs.close_to(found, points / 7, "on a sphere at (2, -3, 6) and (0, 7, 0), the list of normals")
found = surface_normals(lambda points: sphere(points, 7), points[1:], h=1)
labs.close_to(
    found, [(0, 1, 0)], "with h = 1, where only a central difference is exact, the normal"
)

# %% [markdown]
# ## 4. Marching squares (3 points)
#
# To get a mesh, sample the function on a grid, and find the piece of surface in each cell. Start in two dimensions, where a cell is a square and the surface is a curve. A corner is **inside** if its value is below 0.
#
# If one end of an edge is inside and the other is not, the curve crosses that edge. `crossing` returns where, by taking the function to be linear between the value $a$ at $\mathbf p$ and the value $b$ at $\mathbf q$: at $\mathbf p + \frac{a}{a - b}\,(\mathbf q - \mathbf p)$.
#
# `march_square` gets the four `corners` in order round the square, as a $4 \times 2$ array, and their four `values`. It returns a list of segments, each a pair of points in either order:
#
# - With no crossings, the list is empty. With two, one segment joins them.
# - With four, the square is ambiguous. Let the mean of the values stand for its centre. Two corners then differ from the centre: they are inside if it is outside, or the reverse. Cut off each of those with a segment between its own two edges.


# %% answer="squares"
def crossing(p, q, a, b):
    ### BEGIN SOLUTION
    return p + a / (a - b) * (q - p)
    ### END SOLUTION


def march_square(corners, values):
    ### BEGIN SOLUTION
    is_inside = values < 0
    points = [
        crossing(corners[i], corners[j], values[i], values[j])
        for i, j in ((0, 1), (1, 2), (2, 3), (3, 0))
        if is_inside[i] != is_inside[j]
    ]
    if len(points) == 4 and is_inside[0] != (values.mean() < 0):
        points = points[1:] + points[:1]
    return list(zip(points[::2], points[1::2]))
    ### END SOLUTION


def contour(function, level, cells=36):
    """Return the segments where a function has one level in the plane z = 0, as n by 2 by 3."""
    grid = np.stack(np.meshgrid(*[np.linspace(-1.5, 1.5, cells + 1)] * 2, 0), axis=-1)[:, :, 0]
    values = function(grid.reshape(-1, 3)).reshape(cells + 1, cells + 1) - level
    segments = []
    for row, column in np.ndindex(cells, cells):
        square = [row, row, row + 1, row + 1], [column, column + 1, column + 1, column]
        segments.extend(march_square(grid[square][:, :2], values[square]))
    return np.pad(np.reshape(segments, (-1, 2, 2)), ((0, 0), (0, 0), (0, 1)))


slices = vw.Group()
for level, color in (0, "tomato"), (0.1, "goldenrod"), (0.25, "seagreen"), (0.4, "steelblue"):
    ends = contour(sculpture, level).reshape(-1, 3)
    lines = vw.Mesh(ends, lines=np.arange(len(ends)).reshape(-1, 2))
    slices.add(vw.Shape(lines, color, line_width=2))
vw.show(slices, direction="front", size=(520, 320))

# %% check="squares" points=3
from vwnotebook.labs.sealed import labs

found = crossing(np.array([1.0, 2]), np.array([5.0, 10]), -2, 6)
labs.close_to(found, (2, 4), "the crossing from -2 at (1, 2) to 6 at (5, 10)")


def in_order(segments):
    return sorted(sorted(np.round(ends, 6).tolist()) for ends in segments)


corners = np.array([(0.0, 0), (4, 0), (4, 4), (0, 4)])
for values, segments in [
    ((1, 2, 3, 4), []),
    ((-1, -2, -3, -4), []),
    ((0, 1, 1, 1), []),
    ((-0.5, 1.5, 1, 0.5), [[(0, 2), (1, 0)]]),
    ((-1, -1, 3, -1), [[(1, 4), (4, 1)]]),
    ((-1, -3, 1, 1), [[(0, 2), (4, 3)]]),
    ((-1, 3, -1, 3), [[(0, 1), (1, 0)], [(3, 4), (4, 3)]]),
    ((-0.1, 0.3, -0.1, 0.3), [[(0, 1), (1, 0)], [(3, 4), (4, 3)]]),
    ((-3, 1, -3, 1), [[(0, 3), (1, 4)], [(3, 0), (4, 1)]]),
    ((-1, 1, -1, 1), [[(0, 2), (2, 0)], [(2, 4), (4, 2)]]),
    ((1, -3, 1, -3), [[(0, 1), (1, 0)], [(3, 4), (4, 3)]]),
    ((3, -1, 3, -1), [[(0, 3), (1, 4)], [(3, 0), (4, 1)]]),
]:
    found = in_order(march_square(corners, np.array(values, float)))
    what = f"for a square of side 4 with the values {values}, the list of segments"
    count = len(segments)
    labs.require(
        len(found) == count,
        f"{what} has {len(found)}, and should have {count}; only a value below 0 is inside",
    )
    labs.close_to(found, segments, what)

# %% [markdown]
# ## 5. Marching tetrahedra (4 points)
#
# A cube has 256 cases, and some are ambiguous. Cut it into six tetrahedra, and only three kinds are left. `march_tetrahedron` gets four `corners`, as $4 \times 3$, and their `values`. It returns a list of triangles, each a list of three points.
#
# - If no corner is inside, or all are, there are no triangles.
# - If one corner differs from the rest, one triangle joins the crossings on its three edges.
# - If $a$ and $b$ are inside, and $c$ and $d$ are not, the crossings on $ac$, $ad$, $bd$ and $bc$ go round a quadrilateral, in that order. Split it into two triangles.
#
# Each triangle $(\mathbf p, \mathbf q, \mathbf r)$ must face outwards. Its normal is $(\mathbf q - \mathbf p) \times (\mathbf r - \mathbf p)$. If that points against the way from an inside corner to an outside one, reverse the triangle.


# %% answer="tetrahedra"
def march_tetrahedron(corners, values):
    inside, outside = np.flatnonzero(values < 0), np.flatnonzero(values >= 0)
    ### BEGIN SOLUTION
    points = [
        crossing(corners[i], corners[j], values[i], values[j]) for i in inside for j in outside
    ]
    if len(points) == 4:
        ac, ad, bc, bd = points
        triangles = [[ac, ad, bd], [ac, bd, bc]]
    else:
        triangles = [points] if points else []
    for triangle in triangles:
        p, q, r = triangle
        if np.cross(q - p, r - p) @ (corners[outside[0]] - corners[inside[0]]) < 0:
            triangle.reverse()
    return triangles
    ### END SOLUTION


# Each tetrahedron goes from one corner of the cube to the opposite one, along the axes in turn.
TETRAHEDRA = np.array(
    [np.cumsum([(0, 0, 0), *axes], axis=0) for axes in itertools.permutations(np.eye(3, dtype=int))]
)


def polygonize(function, cells=22, reach=1.21):
    """Return the mesh of a function's surface, from a grid of cubes about the origin."""
    cubes = np.indices([cells] * 3).reshape(3, -1, 1, 1).transpose(1, 2, 3, 0)
    corners = (cubes + TETRAHEDRA).reshape(-1, 4, 3) * (2 * reach / cells) - reach
    values = function(corners.reshape(-1, 3)).reshape(-1, 4)
    is_crossed = (values < 0).any(axis=1) & (values >= 0).any(axis=1)
    triangles = []
    for tetrahedron in zip(corners[is_crossed], values[is_crossed]):
        triangles.extend(march_tetrahedron(*tetrahedron))
    points = np.reshape(triangles, (-1, 3))
    return vw.Mesh(points, np.arange(len(points)).reshape(-1, 3))


carved = vw.Shape(polygonize(sculpture), "tan", edges="sienna", cull_back_faces=True)
vw.show(carved, size=(520, 340))

# %% check="tetrahedra" points=4
from vwnotebook.labs.sealed import labs

corners = np.array([(1.0, 0, 0), (1.3, 0.1, 0), (0.9, 0.4, 0.1), (1.1, 0.1, 0.5)])
for signs in itertools.product((-1, 1), repeat=4):
    values = np.array(signs) * (1.0, 2, 3, 5)
    what = f"for the values {values.tolist()},"
    triangles = march_tetrahedron(corners.copy(), values.copy())
    inside_count = signs.count(-1)
    count = min(inside_count, 4 - inside_count)
    labs.close_to(len(triangles), count, f"{what} the number of triangles")
    if count == 0:
        continue
    labs.close_to(np.shape(triangles), (count, 3, 3), f"{what} the shape of the list of triangles")

    # The function is linear, so its surface is flat, and its gradient points outwards.
    gradient = np.linalg.solve(corners[1:] - corners[0], values[1:] - values[0])
    pairs = itertools.combinations(zip(corners, values), 2)
    goal = {tuple(((b * p - a * q) / (b - a)).round(6)) for (p, a), (q, b) in pairs if a * b < 0}
    found = {tuple(point) for point in np.reshape(triangles, (-1, 3)).round(6)}
    labs.close_to(sorted(found), sorted(goal), f"{what} the list of different points")
    p, q, r = np.transpose(triangles, (1, 0, 2))
    labs.require((np.cross(q - p, r - p) @ gradient > 0).all(), f"{what} a triangle faces inwards")
    sides = [tuple(np.round([t[i - 1], t[i]], 6).ravel()) for t in triangles for i in range(3)]
    labs.require(len(set(sides)) == len(sides), f"{what} the two triangles overlap")

# %% [markdown]
# ## 6. The volume rendering integral (4 points)
#
# Smoke has no surface. At each point it has a **density** $\sigma$, which is how much light it stops for each unit of length, and a colour $\mathbf c$. The light that reaches the eye along a ray is
#
# $$\int T(t)\,\sigma(t)\,\mathbf c(t)\,dt, \qquad T(t) = \exp\left(-\int_0^t \sigma\right),$$
#
# where the **transmittance** $T$ is the share that gets through all that lies in front. Cut the ray into $m$ steps of the length $\delta$, with the nearest first, and that becomes a sum. It is the sum by which a NeRF is drawn.
#
# $$\alpha_i = 1 - e^{-\sigma_i \delta}, \qquad T_i = \prod_{j < i} (1 - \alpha_j), \qquad \text{light} = \sum_i T_i\,\alpha_i\,\mathbf c_i.$$
#
# For $n$ rays, `densities` is $n \times m$ and `colors` is $n \times m \times 3$. Return the light, as $n \times 3$, and the $n$ transmittances that are left after all the steps. A loop over the $m$ steps is quick enough.


# %% answer="volume"
def integrate(densities, colors, step):
    ### BEGIN SOLUTION
    light, transmittance = np.zeros((len(densities), 3)), np.ones(len(densities))
    for i in range(densities.shape[1]):
        alpha = 1 - np.exp(-densities[:, i] * step)
        light += (transmittance * alpha)[:, None] * colors[:, i]
        transmittance *= 1 - alpha
    return light, transmittance
    ### END SOLUTION


def cloud(points):
    """Return the density of a ring of smoke. Waves of three sizes push its surface about."""
    distance = torus(points, 0.75, 0.26)
    for frequency in 5, 11, 23:
        x, y, z = (frequency * points + frequency).T
        distance += 0.4 / frequency * (np.sin(x + np.sin(z)) * np.cos(y) + np.sin(z + np.sin(y)))
    return 12 * np.clip((0.06 - distance) / 0.3, 0, 1) ** 2


def photograph_volume(density, size=(170, 125), steps=40):
    camera = vw.Camera((0, 2.2, 3.2), (0, -0.08, 0), fovy=33)
    origins, directions = (rays.reshape(-1, 1, 3) for rays in camera.rays(size))
    t, step = np.linspace(2.7, 5.1, steps, retstep=True)
    points = (origins + t[:, None] * directions).reshape(-1, 3)
    densities = density(points)

    # Two more samples towards the sun estimate how much of it reaches each point of the smoke.
    in_smoke, to_sun = densities > 0, np.array([-0.6, 0.8, 0])
    depth = sum(density(points[in_smoke] + reach * to_sun) * 0.15 for reach in (0.07, 0.22))
    colors = np.zeros_like(points)
    colors[in_smoke] = np.exp(-depth)[:, None] * (1.1, 0.75, 0.45) + (0.08, 0.1, 0.2)

    light, left = integrate(densities.reshape(-1, steps), colors.reshape(-1, steps, 3), step)
    return (light + left[:, None] * (0.01, 0.02, 0.05)).reshape(size[1], size[0], 3)


developed(photograph_volume(cloud), 3)

# %% check="volume" points=4
from vwnotebook.labs.sealed import labs

red_green_blue = np.array([np.eye(3), np.eye(3)])
for densities, light, left, what in [
    ((0, 0, 0), (0, 0, 0), 1, "empty space"),
    ((4, 4, 4), (0.5, 0.25, 0.125), 0.125, "three steps that each stop half of the light"),
    ((0, 8, 400), (0, 0.75, 0.25), 0, "an empty step, one that stops 3/4, and an opaque one"),
]:
    found = integrate(np.log(2) * np.array([densities, (1, 2, 3)]), red_green_blue.copy(), 0.25)
    labs.close_to(np.shape(found[0]), (2, 3), "for two rays, the shape of the light")
    labs.close_to(np.shape(found[1]), [2], "for two rays, the shape of the transmittances")
    labs.close_to(found[0][0], light, f"with red, green and blue in turn, the light from {what}")
    labs.close_to(found[1][0], left, f"the transmittance of {what}")
