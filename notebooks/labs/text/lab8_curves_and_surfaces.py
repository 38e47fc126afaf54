# %% [markdown]
# # Lab 8: Curves and surfaces
#
# Fonts, car bodies and camera paths are all made the same way: a few **control points**, mixed by polynomials. You will write curves that you can drag, and then a surface:
#
# ![The goal](goals/lab8.png)
#
# Throughout, `points` is an $n \times 3$ array of floats. Leave it as it is, and return new arrays.
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, replace that line and the `raise` below it. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
import numpy as np

import vwnotebook as vw
from vwnotebook import labs

labs.limit_time(20)


def draggable_curve(start, make):
    """A view of control points, and of the line through `make(points)`."""
    knobs = vw.Copies(vw.Sphere(0.08), start, "gold", draggable=True)
    hull = vw.Polyline(knobs.positions, "grey", line_width=1)
    curve = vw.Polyline(make(np.array(knobs.positions, float)), "deepskyblue", line_width=4)
    view = vw.show(knobs, hull, curve, vw.Camera((2.5, 0.6, 5), (2.5, 0.6, 0)), size=(560, 300))

    @view.on_drag
    def follow(event):
        hull.points, curve.points = knobs.positions, make(np.array(knobs.positions, float))

    return view


ZIGZAG = np.array([(0, 0, 0), (1, 2, 0), (2, -0.8, 0), (3, 1.6, 0), (4, -0.5, 0), (5, 1, 0)])


# %% [markdown]
# ## Play
#
# Drag the gold points. The blue line is made by cutting each corner off the grey one, a quarter of the way along each side, and doing so again and again. Change `range(4)` to `range(1)` to see the first cut. How much of the curve does one point move?


# %%
def cut_corners(points):
    for _ in range(4):
        a, b = points[:-1], points[1:]
        points = np.stack([0.75 * a + 0.25 * b, 0.25 * a + 0.75 * b], axis=1).reshape(-1, 3)
    return points


draggable_curve(ZIGZAG, cut_corners)


# %% [markdown]
# ## 1. De Casteljau's algorithm (3 points)
#
# To find the point at $t$ on a **Bézier curve**, go the share $t$ along each side of the control polygon:
#
# $$\mathbf p_i' = (1 - t)\,\mathbf p_i + t\,\mathbf p_{i+1}.$$
#
# That leaves one point fewer. Repeat until only one is left, and return it. There may be any number of points to begin with.


# %% answer="casteljau"
def bezier(points, t):
    ### BEGIN SOLUTION
    while len(points) > 1:
        points = (1 - t) * points[:-1] + t * points[1:]
    return points[0]
    ### END SOLUTION


draggable_curve(ZIGZAG, lambda points: [bezier(points, t) for t in np.linspace(0, 1, 60)])

# %% check="casteljau" points=3
from vwnotebook.labs.sealed import labs

arch = np.array([(0.0, 0, 0), (0, 4, 0), (4, 4, 0), (4, 0, 8)])
for t, point in (0, (0, 0, 0)), (1, (4, 0, 8)), (0.5, (2, 3, 1)), (0.25, (0.625, 2.25, 0.125)):
    labs.close_to(bezier(given := arch.copy(), t), point, f"the point at t = {t} of a cubic")
    labs.require((given == arch).all(), "bezier has changed the control points that it was given")
labs.close_to(bezier(arch[:3], 0.5), (1, 3, 0), "the middle of a curve with three control points")
### BEGIN HIDDEN TESTS
labs.close_to(
    bezier(np.eye(6)[:, :3], 0.5), np.array([1, 5, 10]) / 32, "with six points, the middle"
)
### END HIDDEN TESTS

# %% [markdown]
# ## 2. Its tangent (2 points)
#
# The derivative of a Bézier curve with $n$ control points is itself a Bézier curve. Its $n - 1$ control points are
#
# $$(n - 1)\,(\mathbf p_{i+1} - \mathbf p_i).$$
#
# Return the derivative at $t$. Do not normalise it: its length is the speed.


# %% answer="tangent"
def tangent(points, t):
    ### BEGIN SOLUTION
    return bezier((len(points) - 1) * (points[1:] - points[:-1]), t)
    ### END SOLUTION


# %% check="tangent" points=2
from vwnotebook.labs.sealed import labs

arch = np.array([(0.0, 0, 0), (0, 4, 0), (4, 4, 0), (4, 0, 8)])
labs.close_to(tangent(arch, 0), (0, 12, 0), "the derivative at the start of a cubic")
labs.close_to(tangent(arch, 0.5), (6, 0, 6), "the derivative in the middle of a cubic")
labs.close_to(tangent(arch[:3], 0.25), (2, 6, 0), "with three points, the derivative at t = 0.25")


# %% [markdown]
# ## 3. A spline through the points (3 points)
#
# In a Bézier curve every point moves the whole curve. A **spline** is a chain of cubic pieces, each of which depends on only four points $\mathbf p_0 \dots \mathbf p_3$ in a row.
#
# The **Catmull–Rom** piece runs from $\mathbf p_1$ to $\mathbf p_2$. Its derivative at each end is half the vector from the point before that end to the point after it: $(\mathbf p_2 - \mathbf p_0)/2$ at the start, and $(\mathbf p_3 - \mathbf p_1)/2$ at the finish.
#
# Return that piece's four **Bézier control points**, as a $4 \times 3$ array. By task 2, a cubic leaves its first control point with a derivative of 3 times the way to its second, and arrives likewise.


# %% answer="catmull_rom"
def catmull_rom(p0, p1, p2, p3):
    ### BEGIN SOLUTION
    return np.array([p1, p1 + (p2 - p0) / 6, p2 - (p3 - p1) / 6, p2])
    ### END SOLUTION


def spline(points, piece):
    pieces = [piece(*points[i : i + 4]) for i in range(len(points) - 3)]
    return [bezier(np.array(own), t) for own in pieces for t in np.linspace(0, 1, 20)]


draggable_curve(ZIGZAG, lambda points: spline(points, catmull_rom))

# %% check="catmull_rom" points=3
from vwnotebook.labs.sealed import labs

p = np.array([(1.0, 0, 0), (7, 6, 0), (13, 0, 6), (13, -12, 0)])
piece = np.array(catmull_rom(*p), float)
labs.close_to(piece.shape, (4, 3), "the shape of the result")
labs.close_to(piece[[0, 3]], p[1:3], "the pair of ends")
labs.close_to(3 * (piece[1] - piece[0]), (6, 0, 3), "the derivative at the start")
labs.close_to(3 * (piece[3] - piece[2]), (3, -9, 0), "the derivative at the finish")


# %% [markdown]
# ## 4. A smoother spline (3 points)
#
# Catmull–Rom pieces share their derivative where they meet, but their curvature jumps. A **uniform cubic B-spline** gives up passing through the points, and has no such jump. To find a piece's Bézier control points:
#
# 1. Mark each of the three sides $\mathbf p_0\mathbf p_1$, $\mathbf p_1\mathbf p_2$ and $\mathbf p_2\mathbf p_3$ at one third and at two thirds.
# 2. The two marks on the middle side are the inner control points.
# 3. The first control point is halfway between the two marks next to $\mathbf p_1$, and the last is halfway between the two next to $\mathbf p_2$.


# %% answer="b_spline"
def b_spline(p0, p1, p2, p3):
    ### BEGIN SOLUTION
    return np.array([p0 + 4 * p1 + p2, 4 * p1 + 2 * p2, 2 * p1 + 4 * p2, p1 + 4 * p2 + p3]) / 6
    ### END SOLUTION


draggable_curve(ZIGZAG, lambda points: spline(points, b_spline))

# %% check="b_spline" points=3
from vwnotebook.labs.sealed import labs

p = np.array([(0.0, 0, 0), (6, 6, 0), (12, 0, 6), (12, -12, 0), (0, 6, 18)])
first, second = np.array(b_spline(*p[:4]), float), np.array(b_spline(*p[1:]), float)
labs.close_to(first.shape, (4, 3), "the shape of the result")
labs.close_to(first[1:3], [(8, 4, 2), (10, 2, 4)], "the pair of inner control points")
labs.close_to(first[0], (6, 4, 1), "the first control point")
for order, what in enumerate(["point", "derivative", "second derivative"]):
    ends = np.diff(first, order, axis=0)[-1], np.diff(second, order, axis=0)[0]
    labs.require(np.allclose(*ends), f"two pieces in a row differ in their {what} where they meet")


# %% [markdown]
# ## 5. A Bézier patch (3 points)
#
# `net` is a $4 \times 4 \times 3$ array, so each `net[i]` is the control polygon of a curve. Find the point at $u$ on each of those four curves. They are the control points of a fifth curve: return its point at $v$.


# %% answer="patch"
def patch(net, u, v):
    ### BEGIN SOLUTION
    return bezier(np.array([bezier(row, u) for row in net]), v)
    ### END SOLUTION


# %% check="patch" points=3
from vwnotebook.labs.sealed import labs

saddle = np.array([[(j, i * j, i) for j in range(4)] for i in range(4)], float)
labs.close_to(patch(saddle, 1, 0), saddle[0, 3], "the point at u = 1, v = 0")
labs.close_to(patch(saddle, 0.5, 0.2), (1.5, 0.9, 0.6), "the point at u = 0.5, v = 0.2")
saddle[1, 2, 1] += 64
labs.close_to(patch(saddle, 0.5, 0.5), (1.5, 11.25, 1.5), "with net[1, 2] raised, the middle")


# %% [markdown]
# ## 6. Its normals (3 points)
#
# The fifth curve's tangent is $\partial\mathbf S/\partial v$. For $\partial\mathbf S/\partial u$, do the same with `net.transpose(1, 0, 2)`, and with $u$ and $v$ swapped. Both lie in the surface, so the normal is
#
# $$\frac{\partial\mathbf S}{\partial v} \times \frac{\partial\mathbf S}{\partial u},$$
#
# in that order. Return it at **unit** length.


# %% answer="normal"
def patch_normal(net, u, v):
    ### BEGIN SOLUTION
    along_v = tangent(np.array([bezier(row, u) for row in net]), v)
    along_u = tangent(np.array([bezier(column, v) for column in net.transpose(1, 0, 2)]), u)
    normal = np.cross(along_v, along_u)
    return normal / np.linalg.norm(normal)
    ### END SOLUTION


# %% check="normal" points=3
from vwnotebook.labs.sealed import labs

saddle = np.array([[(j, i * j, i) for j in range(4)] for i in range(4)], float)
labs.close_to(patch_normal(saddle * (1, 0, 1), 0.3, 0.6), (0, 1, 0), "a level patch's normal")
found = patch_normal(saddle, 2 / 3, 1 / 3)
labs.close_to(found, np.array([-1, 1, -2]) / 6**0.5, "a saddle's normal at u = 2/3, v = 1/3", 1e-3)


# %% [markdown]
# ## 7. A mesh of it (3 points)
#
# Return `vw.Mesh(positions, faces, normals=normals)` for a patch cut into `steps` by `steps` quads. It has $(\text{steps} + 1)^2$ vertices, at even steps of $u$ and $v$ from 0 to 1. A face is four vertex numbers, which run anticlockwise as seen from the side that the normals point to.
#
# Then drag the points. Drag the background to turn the view.


# %% answer="mesh"
def patch_mesh(net, steps):
    ### BEGIN SOLUTION
    places = [(u / steps, v / steps) for v, u in np.ndindex(steps + 1, steps + 1)]
    starts = [v * (steps + 1) + u for v, u in np.ndindex(steps, steps)]
    faces = [(i, i + steps + 1, i + steps + 2, i + 1) for i in starts]
    normals = [patch_normal(net, u, v) for u, v in places]
    return vw.Mesh([patch(net, u, v) for u, v in places], faces, normals=normals)
    ### END SOLUTION


heights = [(0, 0.6, 0.2, -0.4), (0.3, 2, 1.4, 0.3), (0.4, -0.6, -1, 0.9), (-0.2, 0.7, 0.2, 0)]
net = np.array([[(j, heights[i][j], i) for j in range(4)] for i in range(4)], float)
knobs = vw.Copies(vw.Sphere(0.06), net.reshape(16, 3), "gold", draggable=True)
glaze = vw.Material(ambient="teal", diffuse="teal", specular="grey", shininess=50)
sheet = vw.Shape(patch_mesh(net, 14), glaze, edges=True)
view = vw.show(knobs, sheet, size=(560, 360))


@view.on_drag
def follow(event):
    sheet.geometry = patch_mesh(np.array(knobs.positions, float).reshape(4, 4, 3), 14)


view

# %% check="mesh" points=3
from vwnotebook.labs.sealed import labs

saddle = np.array([[(j, i * j, i) for j in range(4)] for i in range(4)], float)
for steps in 1, 3:
    found = patch_mesh(saddle, steps)
    z, x = np.meshgrid(*[np.linspace(0, 3, steps + 1)] * 2)
    labs.same_mesh(found, vw.Mesh.grid(x, x * z, z))
    labs.require(found.normals is not None, "the mesh has no normals")
    x, _, z = found.positions.T
    normals = vw.transforms.normalize(np.column_stack([-z, np.ones_like(x), -x]))
    labs.close_to(found.normals, normals, "the list of normals", 1e-3)
