# %% [markdown]
# # Lab 6: 3D with no GPU
#
# All that a graphics card does to a cube fits on a page: turn its corners, project them, drop the faces that look away, clip, and set pixels. In this lab you write every step in plain Python, and walk around the result:
#
# ![The goal](goals/lab6.png)
#
# Pixel $(0, 0)$ is the top left. The eye is at the origin and looks down $-Z$.
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, replace that line and the `raise` below it. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
import math

import numpy as np

import vwnotebook as vw
from vwnotebook import labs, pipeline
from vwnotebook.pipeline import Framebuffer

labs.limit_time(20)

# %% [markdown]
# ## Play
#
# A `Framebuffer` is a grid of pixels. Change the numbers, and run the cell again.

# %%
screen = Framebuffer(28, 12)
screen.set_pixel(1, 1, "gold")
screen.plot(pipeline.dda_line(2, 9, 17, 2), "tomato")
screen.plot(pipeline.fill_polygon([(16, 11), (22, 1), (27, 9)]), "steelblue")

# %% [markdown]
# This view is drawn by the library's own version of those steps. Click it, then walk with the arrow keys, **W** and **S**. **Esc** gives the keys back to the notebook.

# %%
vw.SoftwareView(vw.Box(), vw.Camera(eye=(2, 2, 5)), resolution=(64, 48))


# %% [markdown]
# ## 1. Rotation (2 points)
#
# Turning by $\theta$ anticlockwise about an axis mixes the other two coordinates:
#
# $$\text{about X:}\ \begin{aligned} y' &= y\cos\theta - z\sin\theta\\ z' &= y\sin\theta + z\cos\theta\end{aligned} \qquad\qquad \text{about Y:}\ \begin{aligned} x' &= x\cos\theta + z\sin\theta\\ z' &= -x\sin\theta + z\cos\theta\end{aligned}$$
#
# Return the new $(x, y, z)$. The angle is in degrees, and `math.cos` wants radians.


# %% answer="rotation"
def rotate_x(point, degrees):
    ### BEGIN SOLUTION
    x, y, z = point
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x, y * c - z * s, y * s + z * c
    ### END SOLUTION


def rotate_y(point, degrees):
    ### BEGIN SOLUTION
    y, z, x = rotate_x((point[1], point[2], point[0]), degrees)
    return x, y, z
    ### END SOLUTION


# %% check="rotation" points=2
from vwnotebook.labs.sealed import labs

labs.close_to(rotate_x((1, 2, 3), 90), (1, -3, 2), "(1, 2, 3) turned 90° about X")
labs.close_to(rotate_y((1, 2, 3), 90), (3, 2, -1), "(1, 2, 3) turned 90° about Y")
angle = math.degrees(math.atan2(3, 4))
labs.close_to(rotate_x((1, 10, 5), angle), (1, 5, 10), "(1, 10, 5) turned 36.87° about X")
labs.close_to(rotate_y((5, 1, 10), angle), (10, 1, 5), "(5, 1, 10) turned 36.87° about Y")
### BEGIN HIDDEN TESTS
labs.close_to(rotate_x((0, 2, 0), 30), (0, 3**0.5, 1), "(0, 2, 0) turned 30° about X")
labs.close_to(rotate_y((2, 0, 0), -30), (3**0.5, 0, 1), "(2, 0, 0) turned -30° about Y")
### END HIDDEN TESTS

# %% [markdown]
# ## 2. Projection (2 points)
#
# Put the screen at a distance $f$ in front of the eye, measured in pixels. By similar triangles, a point lands at
#
# $$x_s = \frac{\text{width}}{2} + f\,\frac{x}{-z}, \qquad y_s = \frac{\text{height}}{2} - f\,\frac{y}{-z}.$$
#
# Return $(x_s, y_s)$, not rounded.


# %% answer="projection"
def project(point, f, width, height):
    ### BEGIN SOLUTION
    x, y, z = point
    return width / 2 + f * x / -z, height / 2 - f * y / -z
    ### END SOLUTION


# %% check="projection" points=2
from vwnotebook.labs.sealed import labs

labs.close_to(project((0, 0, -3), 80, 96, 72), (48, 36), "the place of a point straight ahead")
labs.close_to(project((1, 0.5, -4), 80, 96, 72), (68, 26), "the place of (1, 0.5, -4) with f = 80")


# %% [markdown]
# ## 3. Back faces (2 points)
#
# A face's corners $\mathbf a, \mathbf b, \mathbf c$ run anticlockwise as seen from its front, so its normal is $\mathbf n = (\mathbf b - \mathbf a) \times (\mathbf c - \mathbf a)$. The **line of sight** runs from the eye to any point of the face, so it is simply $\mathbf a$. The face looks away if $\mathbf n\cdot\mathbf a \ge 0$.
#
# It is not enough to look at $n_z$: in perspective you can see the side of a box that is off to one side.


# %% answer="culling"
def faces_away(a, b, c):
    ### BEGIN SOLUTION
    normal = np.cross(np.subtract(b, a), np.subtract(c, a))
    return normal @ a >= 0
    ### END SOLUTION


# %% check="culling" points=2
from vwnotebook.labs.sealed import labs

for corners, away, what in [
    ([(0, 0, -5), (1, 0, -5), (0, 1, -5)], False, "an anticlockwise triangle straight ahead"),
    ([(0, 0, -5), (0, 1, -5), (1, 0, -5)], True, "a clockwise triangle straight ahead"),
    ([(4, 0, -5), (3.9, 0, -4), (4, 1, -5)], False, "a wall on the right that faces left"),
    ([(4, 0, -5), (4, 1, -5), (3.9, 0, -4)], True, "a wall on the right that faces right"),
    ([(0, 0, -5), (0, 1, -5), (0, 0, -4)], True, "a wall that is seen exactly edge on"),
]:
    labs.require(bool(faces_away(*corners)) == away, f"faces_away should be {away} for {what}")


# %% [markdown]
# ## 4. Lines by increments: the DDA (2 points)
#
# Take $n = \max(|\Delta x|, |\Delta y|)$ steps of $(\Delta x / n, \Delta y / n)$, and round each point to a pixel. Return the list of whole $(x, y)$, with both ends. A line may have no length.


# %% answer="dda"
def dda(x0, y0, x1, y1):
    ### BEGIN SOLUTION
    steps = max(abs(x1 - x0), abs(y1 - y0))
    x, y, pixels = x0, y0, [(x0, y0)]
    for _ in range(steps):
        x, y = x + (x1 - x0) / steps, y + (y1 - y0) / steps
        pixels.append((round(x), round(y)))
    return pixels
    ### END SOLUTION


Framebuffer(28, 12).plot(dda(1, 1, 26, 7), "gold").plot(dda(8, 11, 5, 3), "tomato")

# %% check="dda" points=2
from vwnotebook.labs.sealed import labs

labs.draws_lines(dda)


# %% [markdown]
# ## 5. Lines in whole numbers: the midpoint algorithm (3 points)
#
# For a line with $0 \le \Delta y \le \Delta x$, each step goes right, and may also go one along $y$. The sign of $D$ says on which side of the midpoint between the two choices the line passes:
#
# 1. Start with $D = 2\Delta y - \Delta x$.
# 2. Set the pixel, and step $x$.
# 3. If $D > 0$, step $y$ and subtract $2\Delta x$ from $D$.
# 4. Add $2\Delta y$ to $D$, and go back to 2.
#
# Make it work in **all** directions, with no division and no floats. Steps may be $-1$, and in a steep line $x$ and $y$ swap roles.


# %% answer="midpoint"
def midpoint(x0, y0, x1, y1):
    ### BEGIN SOLUTION
    dx, dy = abs(x1 - x0), abs(y1 - y0)
    if dy > dx:
        return [(x, y) for y, x in midpoint(y0, x0, y1, x1)]
    step_x, step_y = (1 if x1 >= x0 else -1), (1 if y1 >= y0 else -1)
    decision, y, pixels = 2 * dy - dx, y0, []
    for x in range(x0, x1 + step_x, step_x):
        pixels.append((x, y))
        if decision > 0:
            y, decision = y + step_y, decision - 2 * dx
        decision += 2 * dy
    return pixels
    ### END SOLUTION


star = Framebuffer(31, 31)
for angle in np.radians(range(0, 360, 24)):
    star.plot(midpoint(15, 15, round(15 + 14 * np.cos(angle)), round(15 + 14 * np.sin(angle))))
star.enlarged(320)

# %% check="midpoint" points=3
from vwnotebook.labs.sealed import labs

labs.draws_lines(midpoint)
far = 10**18  # floats cannot count this high by ones
found = sorted((x - far, y - far) for x, y in midpoint(far, far, far + 3, far + 1))
labs.require(found == [(0, 0), (1, 0), (2, 1), (3, 1)], "midpoint should use whole numbers alone")


# %% [markdown]
# ## 6. Cohen–Sutherland clipping (3 points)
#
# Give each end of a line an **outcode**, with one bit for each side of the window that it is beyond. Then repeat:
#
# - If both codes are 0, the line is inside: return its ends `(p, q)`.
# - If the codes share a bit, the line is all beyond one side: return `None`.
# - Otherwise move an end that is outside along the line, onto a side that it is beyond. For the side $x = x_\text{min}$, it gets $y = y_p + (y_q - y_p)\,\dfrac{x_\text{min} - x_p}{x_q - x_p}$.


# %% answer="clipping"
def clip(p, q, window):
    xmin, ymin, xmax, ymax = window
    ### BEGIN SOLUTION

    def outcode(x, y):
        return (x < xmin) | (x > xmax) << 1 | (y < ymin) << 2 | (y > ymax) << 3

    while code := outcode(*p) or outcode(*q):
        if outcode(*p) & outcode(*q):
            return None
        (px, py), (qx, qy) = p, q
        if code & 3:
            x = xmin if code & 1 else xmax
            moved = x, py + (qy - py) * (x - px) / (qx - px)
        else:
            y = ymin if code & 4 else ymax
            moved = px + (qx - px) * (y - py) / (qy - py), y
        p, q = (moved, q) if outcode(*p) else (p, moved)
    return p, q
    ### END SOLUTION


# %% check="clipping" points=3
from vwnotebook.labs.sealed import labs


def either_way(ends):
    return None if ends is None else sorted(np.round(ends, 6).tolist())


lines = [((2, 2), (8, 5)), ((-5, 2), (-1, 9)), ((5, 3), (15, 8)), ((5, -4), (5, 20))]
lines += [((-2, -1), (14, 7)), ((-3, 4), (2, 11)), ((1, -3), (9, 11))]
cases = [(p, q, (0, 0, 10, 6)) for p, q in lines]
labs.agrees(clip, pipeline.clip_line, cases, key=either_way)
### BEGIN HIDDEN TESTS
ends = np.random.default_rng(2).uniform(-6, 6, (40, 2, 2)).tolist()
cases = [(tuple(p), tuple(q), (-2, -3, 3, 1)) for p, q in ends]
labs.agrees(clip, pipeline.clip_line, cases, key=either_way)
### END HIDDEN TESTS

# %% [markdown]
# ## 7. Filling (3 points)
#
# Return the pixels of a convex polygon: those whose **centres** $(x + 0.5,\ y + 0.5)$ are inside it. The corners are floats, and may run either way round.
#
# For each row, find where the line through the row's centres crosses the edges, and take the pixels between the two crossings. A centre exactly on an edge may go either way.


# %% answer="filling"
def fill(corners):
    ### BEGIN SOLUTION
    heights, pixels = [y for _, y in corners], []
    for row in range(math.floor(min(heights)), math.ceil(max(heights))):
        y = row + 0.5
        crossings = [
            ax + (bx - ax) * (y - ay) / (by - ay)
            for (ax, ay), (bx, by) in zip(corners, [*corners[1:], corners[0]])
            if (ay <= y) != (by <= y)
        ]
        if crossings:
            columns = range(math.ceil(min(crossings) - 0.5), math.ceil(max(crossings) - 0.5))
            pixels += [(x, row) for x in columns]
    return pixels
    ### END SOLUTION


Framebuffer(28, 12).plot(fill([(2.2, 3.1), (20.6, 0.7), (26.3, 8.4), (9.1, 11.3)]), "steelblue")

# %% check="filling" points=3
from vwnotebook.labs.sealed import labs

polygons = [
    [(1.2, 1.1), (3.1, 1.1), (3.1, 2.9), (1.2, 2.9)],
    [(0.31, 0.2), (2.43, 5.1), (6.17, 1.3)],
]
polygons += [[(-2.21, 3.1), (3.63, -1.7), (9.37, 4.4), (4.11, 8.3)]]
cases = [(polygon,) for polygon in polygons]
labs.agrees(fill, pipeline.fill_polygon, cases, key=lambda pixels: sorted(set(map(tuple, pixels))))

# %% [markdown]
# ## 8. The cube (3 points)
#
# Now use your functions to draw the cube from where `camera` stands.
#
# 1. Take each corner to eye coordinates: turn it by `-camera.azimuth` about Y, then by `camera.elevation` about X, and then subtract `camera.distance` from its $z$.
# 2. Skip the faces that look away, and project the corners of the others.
# 3. Fill each of those faces with its colour. `screen.plot(pixels, color)` ignores pixels that are off the screen.
# 4. Then draw their edges in white: clip each to `WINDOW`, take `math.floor` of its ends, and use `midpoint`.
#
# A cube is convex, so once the back faces are gone, nothing hides anything, and you need no depth buffer. Click the view, and walk around the cube with the arrow keys, **W** and **S**.

# %% answer="cube"
WIDTH, HEIGHT, F = 96, 72, 90
WINDOW = (0, 0, WIDTH, HEIGHT)
CORNERS = [(x, y, z) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)]
FACES = {
    "mediumorchid": (0, 1, 3, 2),
    "tomato": (4, 6, 7, 5),
    "goldenrod": (0, 4, 5, 1),
    "mediumseagreen": (2, 3, 7, 6),
    "lightseagreen": (0, 2, 6, 4),
    "royalblue": (1, 5, 7, 3),
}


def draw(camera):
    screen = Framebuffer(WIDTH, HEIGHT)
    if camera.distance < 2:  # a corner could be behind the eye, which needs clipping in 3D
        return screen
    ### BEGIN SOLUTION
    turned = [rotate_x(rotate_y(p, -camera.azimuth), camera.elevation) for p in CORNERS]
    in_eye = [(x, y, z - camera.distance) for x, y, z in turned]
    edges = []
    for color, face in FACES.items():
        if not faces_away(*(in_eye[i] for i in face[:3])):
            outline = [project(in_eye[i], F, WIDTH, HEIGHT) for i in face]
            screen.plot(fill(outline), color)
            edges += zip(outline, [*outline[1:], outline[0]])
    for p, q in edges:
        if ends := clip(p, q, WINDOW):
            screen.plot(midpoint(*(math.floor(c) for end in ends for c in end)), "white")
    ### END SOLUTION
    return screen


start = vw.Camera(azimuth=30, elevation=25, distance=6)
vw.SoftwareView(vw.Box(), start, (WIDTH, HEIGHT), draw=draw)

# %% check="cube" points=3
from vwnotebook.labs.sealed import labs


def goal(camera):
    """The cube by the library's pipeline: the faces in view, with their edges drawn over them."""
    faces, edges = vw.Scene(background="#2b3340"), vw.Scene(background="black")
    for color, (a, b, c, d) in FACES.items():
        centre = np.add(CORNERS[a], CORNERS[c]) / 2
        if centre @ (camera.eye - centre) > 0:
            mesh = vw.Mesh(CORNERS, [(a, b, c), (a, c, d)])
            faces.add(vw.Shape(mesh, vw.Material(diffuse=color, lit=False)))
            edges.add(vw.Shape(vw.Mesh(CORNERS, lines=[(a, b), (b, c), (c, d), (d, a)])))
    picture, lines = (vw.render(part, camera, (WIDTH, HEIGHT)) for part in (faces, edges))
    picture.color[lines.depth < 1] = 255
    return picture


fovy = math.degrees(2 * math.atan(HEIGHT / 2 / F))
for azimuth, elevation, distance in (30, 25, 6), (200, -40, 5), (-65, 10, 3):
    camera = vw.Camera(azimuth=azimuth, elevation=elevation, distance=distance, fovy=fovy)
    labs.resembles(draw(camera), goal(camera))

# %% [markdown]
# Your functions fit the library's pipeline too, so they can draw any small scene. Pixels in red are ties that you break the other way, which is just as right.

# %%
frame = vw.Shape(vw.Sphere(slices=10, stacks=5), vw.Material(lit=False), draw_mode="wireframe")
pipeline.compare(frame, vw.Camera(eye=(1, 1, 2)), draw_line=midpoint, clip_line=clip)
