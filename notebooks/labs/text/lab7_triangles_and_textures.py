# %% [markdown]
# # Lab 7: Triangles and textures
#
# A triangle knows its depth, colour and texture coordinates only at its three corners. In this lab you fill in the rest, as a graphics card does, and then cure the jagged edges and the false patterns on the left:
#
# ![The goal](goals/lab7.png)
#
# Pixel $(x, y)$ is counted from the top left, and its centre is at $(x + 0.5,\ y + 0.5)$. An array of pixels is indexed `[y, x]`.
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, replace that line and the `raise` below it. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
import math

import numpy as np

import vwnotebook as vw
from vwnotebook import labs, pipeline

labs.limit_time(20)

# %% [markdown]
# ## Play
#
# This view is drawn in plain Python, by the library's version of the steps that you will write. Click it, and walk with the arrow keys, **W** and **S**. **Esc** gives the keys back to the notebook. Then try `samples=2`. What happens to the edges, and to the far end of the floor?

# %%
board = np.where((np.indices((64, 64)) // 2).sum(axis=0) % 2, 0.95, 0.15)
floor = vw.Shape(vw.Plane(12), vw.Material(diffuse="white", lit=False, texture=board))
crate = vw.Shape(vw.Box(1.2), "tomato").translate(-0.3, 0.4, 1.5).rotate(35, (0, 1, 0))
stage = vw.Scene(floor, crate, background="#2b3340")
camera = vw.Camera(eye=(1, 1.5, 5.5), target=(0, 0.2, 0))
vw.SoftwareView(stage, camera.copy(), resolution=(80, 60), samples=1)


# %% [markdown]
# ## 1. Barycentric coordinates (3 points)
#
# Any point of a triangle's plane is a mix of its corners: $\mathbf p = \alpha\mathbf a + \beta\mathbf b + \gamma\mathbf c$, with $\alpha + \beta + \gamma = 1$. A corner's weight is the share of the area that lies opposite it. With
#
# $$A(\mathbf p, \mathbf q, \mathbf r) = (q_x - p_x)(r_y - p_y) - (q_y - p_y)(r_x - p_x),$$
#
# which is twice the **signed** area of a triangle,
#
# $$\alpha = \frac{A(\mathbf p, \mathbf b, \mathbf c)}{A(\mathbf a, \mathbf b, \mathbf c)}, \qquad \beta = \frac{A(\mathbf a, \mathbf p, \mathbf c)}{A(\mathbf a, \mathbf b, \mathbf c)}.$$
#
# Each argument is an $(x, y)$. Return the three weights as an array. Outside the triangle, one or two are negative.


# %% answer="barycentric"
def barycentric(p, a, b, c):
    ### BEGIN SOLUTION
    def area(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return np.array([area(p, b, c), area(a, p, c), area(a, b, p)]) / area(a, b, c)
    ### END SOLUTION


# %% check="barycentric" points=3
from vwnotebook.labs.sealed import labs

corners = np.array([(1.0, 1), (5, 1), (1, 9)])
for p, weights in ((1, 1), (1, 0, 0)), ((2, 5), (0.25, 0.25, 0.5)), ((7, 1), (-0.5, 1.5, 0)):
    labs.close_to(
        barycentric(np.array(p, float), *corners), weights, f"at {p}, the list of weights"
    )
labs.agrees(barycentric, pipeline.barycentric, [(np.array([2.0, 3]), *corners[::-1])])
### BEGIN HIDDEN TESTS
labs.agrees(barycentric, pipeline.barycentric, np.random.default_rng(7).normal(size=(9, 4, 2)))
### END HIDDEN TESTS

# %% [markdown]
# ## 2. The z-buffer (2 points)
#
# `depth_buffer` has, for each pixel, the depth of the nearest thing drawn there so far. Depths run from 0 at the near plane to 1 at the far plane, and the buffer starts full of ones.
#
# If `depth` is less than or equal to what pixel $(x, y)$ has, store it and return `True`: the fragment may be drawn. Otherwise change nothing, and return `False`.


# %% answer="depth"
def depth_test(depth_buffer, x, y, depth):
    ### BEGIN SOLUTION
    if depth > depth_buffer[y, x]:
        return False
    depth_buffer[y, x] = depth
    return True
    ### END SOLUTION


# %% check="depth" points=2
from vwnotebook.labs.sealed import labs

labs.own_work(depth_test, pipeline.depth_test)
depths = np.ones((3, 3))
for depth, passes, left in (0.6, True, 0.6), (0.8, False, 0.6), (0.6, True, 0.6), (0.2, True, 0.2):
    what = f"for a fragment at depth {depth} in pixel (2, 0), which held {depths[0, 2]},"
    labs.require(depth_test(depths, 2, 0, depth) == passes, f"{what} the result should be {passes}")
    labs.close_to(depths, [[1, 1, left], [1, 1, 1], [1, 1, 1]], f"{what} the buffer afterwards")


# %% [markdown]
# ## 3. A rasteriser (4 points)
#
# Draw a triangle into `screen`, which is a `Framebuffer`. `corners` is a $3 \times 3$ array with a row $(x, y, \text{depth})$ for each corner, and `colors` has a row of RGB in $0 \dots 1$ for each.
#
# 1. Go through the pixels of the triangle's bounding box that are on the screen. `screen.depth.shape` is `(height, width)`.
# 2. Find the weights at the pixel's **centre**. Skip it if any is negative.
# 3. Mix the depths by those weights, as in `weights @ corners[:, 2]`, and try the result against `screen.depth`.
# 4. If it passes, call `screen.set_pixel(x, y, color)` with the mixed colour.
#
# The two triangles below pass through each other, so no order of painting could get them right.


# %% answer="rasterise"
def draw_triangle(screen, corners, colors):
    ### BEGIN SOLUTION
    height, width = screen.depth.shape
    (left, top, _), (right, bottom, _) = corners.min(axis=0), corners.max(axis=0)
    for y in range(max(math.floor(top), 0), min(math.ceil(bottom), height)):
        for x in range(max(math.floor(left), 0), min(math.ceil(right), width)):
            weights = barycentric(np.array([x + 0.5, y + 0.5]), *corners[:, :2])
            if weights.min() >= 0 and depth_test(screen.depth, x, y, weights @ corners[:, 2]):
                screen.set_pixel(x, y, np.clip(weights @ colors, 0, 1))
    ### END SOLUTION


screen = pipeline.Framebuffer(48, 24)
draw_triangle(screen, np.array([(3, 21, 0.2), (18, 1, 0.3), (44, 17, 0.8)]), np.eye(3))
draw_triangle(screen, np.array([(2, 7, 0.9), (45, 3, 0.2), (29, 23, 0.3)]), np.full((3, 3), 0.9))
screen

# %% check="rasterise" points=4
from vwnotebook.labs.sealed import labs

found, goal = pipeline.Framebuffer(16, 12), pipeline.Framebuffer(16, 12)
for corners, colors in [
    ([(1.2, 10.3, 0.2), (7.1, 0.4, 0.3), (14.7, 8.2, 0.8)], np.eye(3)),
    ([(-3.3, 3.1, 0.9), (9.4, 14.6, 0.3), (19.2, -1.7, 0.1)], 1 - np.eye(3)),
    ([(-4.3, -3.1, 0.05), (4.4, -2.2, 0.05), (-2.6, 5.3, 0.05)], np.eye(3)),
    ([(9.3, 6.3, 0.02), (13.7, 6.3, 0.02), (9.3, 9.8, 0.02)], np.eye(3)),
    ([(6.7, 10.7, 0.01), (2.2, 10.7, 0.01), (6.7, 7.3, 0.01)], np.eye(3)),
]:
    corners = np.array(corners)
    draw_triangle(found, corners.copy(), colors.copy())
    for x, y in pipeline.fill_polygon(corners[:, :2], (0, 0, 16, 12)):
        weights = pipeline.barycentric((x + 0.5, y + 0.5), *corners)
        if pipeline.depth_test(goal.depth, x, y, weights @ corners[:, 2]):
            goal.set_pixel(x, y, weights @ colors)
difference = pipeline.Comparison(found, goal)
if difference.count:
    raise labs.CheckFailed(
        f"for triangles that cross, and that leave the screen, {difference}", difference.image
    )
labs.close_to(found.depth, goal.depth, "the depth buffer")

found = pipeline.Framebuffer(6, 6)
draw_triangle(found, np.array([(0.5, 0.5, 0.5), (4.5, 0.5, 0.5), (0.5, 4.5, 0.5)]), np.eye(3))
labs.close_to(found.depth[0, 2], 0.5, "the depth of a pixel whose centre is exactly on a side")

# %% [markdown]
# ## 4. Perspective-correct interpolation (3 points)
#
# The middle of a road on the screen is not the middle of the road: its far half looks shorter. Depth may be mixed by the screen's weights, but whatever belongs to the surface may not. Here is the floor with that mistake. Find the diagonal between its two triangles.

# %%
pipeline.compare(stage, camera, (80, 60), perspective_correct=lambda weights, w: weights)


# %% [markdown]
# Each corner has a $w$, its distance in front of the eye. What varies evenly across the screen is a value **divided by** $w$. So the weights in space are
#
# $$\alpha' = \frac{\alpha / w_a}{\alpha / w_a + \beta / w_b + \gamma / w_c},$$
#
# and likewise for $\beta'$ and $\gamma'$. Both arguments are arrays of three, and so is the result.


# %% answer="perspective"
def perspective_correct(weights, w):
    ### BEGIN SOLUTION
    return (weights / w) / np.sum(weights / w)
    ### END SOLUTION


pipeline.compare(stage, camera, (80, 60), perspective_correct=perspective_correct)

# %% check="perspective" points=3
from vwnotebook.labs.sealed import labs

found = perspective_correct(np.array([0.5, 0.5, 0]), np.array([1.0, 3, 2]))
labs.close_to(
    found, (0.75, 0.25, 0), "halfway between corners with w = 1 and 3, the list of weights"
)
cases = np.random.default_rng(4).uniform(0.1, 2, (5, 2, 3))
cases[:, 0] /= cases[:, 0].sum(axis=1, keepdims=True)
labs.agrees(perspective_correct, pipeline.perspective_correct, cases)


# %% [markdown]
# ## 5. Bilinear filtering (3 points)
#
# `image` is an array of (height, width, 3) floats. $u$ runs from 0 at its left edge to 1 at its right, and $v$ from 0 at its **bottom** edge to 1 at its top. Texels have their values at their centres, so in units of columns and rows the point is at
#
# $$x = u \cdot \text{width} - 0.5, \qquad y = (1 - v) \cdot \text{height} - 0.5.$$
#
# Take the columns $\lfloor x \rfloor$ and $\lfloor x \rfloor + 1$, and the rows likewise. Mix each row's two texels by $x - \lfloor x \rfloor$, and the two results by $y - \lfloor y \rfloor$. The image repeats, so take indices modulo its size. Mind that `int(-0.3)` is not the floor.


# %% answer="bilinear"
def bilinear(image, u, v):
    ### BEGIN SOLUTION
    height, width, _ = image.shape
    (left, s), (top, t) = divmod(u * width - 0.5, 1), divmod((1 - v) * height - 0.5, 1)

    def along(row):
        line = image[int(row) % height]
        return (1 - s) * line[int(left) % width] + s * line[int(left + 1) % width]

    return (1 - t) * along(top) + t * along(top + 1)
    ### END SOLUTION


tiny = np.array([[(1, 0, 0), (1, 1, 0)], [(0, 0, 1), (1, 1, 1)]], float)
screen = pipeline.Framebuffer(24, 24)
for y, x in np.ndindex(24, 24):
    screen.set_pixel(x, y, np.clip(bilinear(tiny, (x + 0.5) / 24, 1 - (y + 0.5) / 24), 0, 1))
screen.enlarged(240)

# %% check="bilinear" points=3
from vwnotebook.labs.sealed import labs

image = np.arange(24.0).reshape(2, 4, 3) ** 2
labs.close_to(bilinear(image, 0.375, 0.75), image[0, 1], "the colour at the centre of image[0, 1]")
labs.close_to(bilinear(image, 0.5, 0.25), image[1, 1:3].mean(0), "the colour between two texels")
labs.close_to(bilinear(image, 0, 0.75), image[0, [0, 3]].mean(0), "the colour on the left edge")
labs.agrees(bilinear, pipeline.bilinear, [(image, 0.3, 0.6), (image, -1.45, 2.9)])
labs.agrees(bilinear, pipeline.bilinear, [(np.arange(27.0).reshape(3, 3, 3) ** 2, 0.3, 0.4)])


# %% [markdown]
# ## 6. Mip levels (2 points)
#
# Far away, one pixel covers many texels, and reading four of them gives patterns that are not there. A **mipmap** keeps the image at half size (level 1), quarter size (level 2) and so on, so that some level has texels about as big as the pixel.
#
# `across` is how far the next pixel to the right lands from this one, as $(\Delta u, \Delta v)$ in texels of level 0. `down` is the same for the next pixel down. Return
#
# $$\log_2 \max(\lVert\text{across}\rVert,\ \lVert\text{down}\rVert),$$
#
# not rounded, but never below 0. Both lengths may be 0.


# %% answer="mip"
def mip_level(across, down):
    ### BEGIN SOLUTION
    longest = max(np.linalg.norm(across), np.linalg.norm(down))
    return np.log2(longest) if longest > 1 else 0
    ### END SOLUTION


# %% check="mip" points=2
from vwnotebook.labs.sealed import labs

cases = [
    ((4, 0), (0, 1)),
    ((1, 0), (-3, 4)),
    ((1.5, 0), (0, 1)),
    ((0.2, 0), (0, 0.3)),
    ((0, 0), (0, 0)),
]
labs.agrees(mip_level, pipeline.mip_level, np.array(cases, float))


# %% [markdown]
# ## 7. Supersampling (3 points)
#
# A mipmap smooths textures, but not edges. For those, draw the picture `factor` times as wide and high, and average each block of `factor` by `factor` samples into a pixel. With a factor of 2, the same function makes each level of a mipmap.
#
# `image` is (height, width, channels), with any number of channels, and `factor` divides its height and width.


# %% answer="downsample"
def downsample(image, factor):
    ### BEGIN SOLUTION
    height, width, channels = image.shape
    blocks = image.reshape(height // factor, factor, width // factor, factor, channels)
    return blocks.mean(axis=(1, 3))
    ### END SOLUTION


# %% check="downsample" points=3
from vwnotebook.labs.sealed import labs

image = np.array([[0, 4, 1, 1], [8, 0, 1, 5]], float)[:, :, None]
labs.close_to(downsample(image, 2), [[[3], [2]]], "[[0, 4, 1, 1], [8, 0, 1, 5]] at half size")
labs.agrees(downsample, pipeline.downsample, [(np.random.default_rng(1).random((6, 9, 4)), 3)])

# %% [markdown]
# ## All together
#
# This view uses six of your functions. Walk around. Then put `lambda across, down: 0` in place of your `mip_level`, and watch the far squares crawl.

# %%
vw.SoftwareView(
    stage,
    camera.copy(),
    resolution=(64, 48),
    samples=2,
    barycentric=barycentric,
    depth_test=depth_test,
    perspective_correct=perspective_correct,
    bilinear=bilinear,
    mip_level=mip_level,
    downsample=downsample,
)
