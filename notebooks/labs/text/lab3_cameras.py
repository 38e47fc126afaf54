# %% [markdown]
# # Lab 3: Cameras
#
# A camera is two matrices. The **view** matrix $V$ moves the world until the eye is at the origin, looking down $-Z$ with $Y$ up. The **projection** matrix $P$ then squeezes what the camera can see, its **frustum**, into the cube from $-1$ to $1$:
#
# $$\begin{pmatrix}x_c\\y_c\\z_c\\w_c\end{pmatrix} = P\,V\begin{pmatrix}x\\y\\z\\1\end{pmatrix}, \qquad \text{normalised} = \left(\frac{x_c}{w_c}, \frac{y_c}{w_c}, \frac{z_c}{w_c}\right).$$
#
# You will write both matrices, and then the three moves of a model viewer: orbit, tilt and zoom.
#
# ![The goal](goals/lab3.png)
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, replace that line and the `raise` below it. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
import numpy as np

import vwnotebook as vw
from vwnotebook import labs, transforms

labs.limit_time(20)


def unit(vector):
    return np.asarray(vector, float) / np.linalg.norm(vector)


# %% [markdown]
# ## Play
#
# The left view is what the camera sees, and the right one shows its frustum. Drag either, and move the sliders. Which sliders change only the view matrix, and which only the projection? Push `near` into the car.

# %%
car = vw.load(vw.sample("car.obj"))
camera = vw.Camera(eye=(4, 2, 5), target=(0, 0, 0), fovy=30, near=2.5, far=10)
both = vw.FrustumView(car, camera)
both


# %% [markdown]
# ## 1. The view matrix (3 points)
#
# The camera's own axes, in world coordinates, are
#
# $$\mathbf w = \frac{\mathbf{eye} - \mathbf{target}}{\lVert\mathbf{eye} - \mathbf{target}\rVert}, \qquad \mathbf u = \frac{\mathbf{up} \times \mathbf w}{\lVert\mathbf{up} \times \mathbf w\rVert}, \qquad \mathbf v = \mathbf w \times \mathbf u.$$
#
# $V$ first moves the eye to the origin, and then turns those axes onto X, Y and Z:
#
# $$V = \begin{pmatrix} u_x & u_y & u_z & 0\\ v_x & v_y & v_z & 0\\ w_x & w_y & w_z & 0\\ 0 & 0 & 0 & 1\end{pmatrix} \begin{pmatrix} 1 & 0 & 0 & -\text{eye}_x\\ 0 & 1 & 0 & -\text{eye}_y\\ 0 & 0 & 1 & -\text{eye}_z\\ 0 & 0 & 0 & 1\end{pmatrix}.$$
#
# The arguments are NumPy arrays. `np.cross`, `np.eye(4)` and `@` will help.


# %% answer="look_at"
def look_at(eye, target, up):
    ### BEGIN SOLUTION
    w = unit(eye - target)
    u = unit(np.cross(up, w))
    turn, move = np.eye(4), np.eye(4)
    turn[:3, :3] = u, np.cross(w, u), w
    move[:3, 3] = -eye
    return turn @ move
    ### END SOLUTION


# This is the view matrix shown above.
look_at(np.array(camera.eye), np.array(camera.target), np.array(camera.up)).round(3)

# %% check="look_at" points=3
from vwnotebook.labs.sealed import labs

cases = [[(0, 0, 5), (0, 0, 0), (0, 1, 0)], [(5, 0, 0), (0, 0, 0), (0, 1, 0)]]
cases += [[(3, 4, 5), (1, 0, -1), (0, 1, 0)]]
labs.agrees(look_at, transforms.look_at, np.array(cases, float))
### BEGIN HIDDEN TESTS
labs.agrees(look_at, transforms.look_at, np.random.default_rng(1).normal(size=(5, 3, 3)))
### END HIDDEN TESTS

# %% [markdown]
# ## 2. The projection matrix (3 points)
#
# With $c = 1 / \tan(\text{fovy} / 2)$, and $n$ and $f$ the distances to the near and far planes,
#
# $$P = \begin{pmatrix} c / \text{aspect} & 0 & 0 & 0\\ 0 & c & 0 & 0\\ 0 & 0 & \dfrac{f + n}{n - f} & \dfrac{2 f n}{n - f}\\ 0 & 0 & -1 & 0\end{pmatrix}.$$
#
# The last row copies the distance into $w_c$, and dividing by it is what makes far things small. `fovy` is in degrees, and `np.tan` wants radians.


# %% answer="perspective"
def perspective(fovy, aspect, near, far):
    ### BEGIN SOLUTION
    c = 1 / np.tan(np.radians(fovy) / 2)
    return np.array(
        [
            [c / aspect, 0, 0, 0],
            [0, c, 0, 0],
            [0, 0, (far + near) / (near - far), 2 * far * near / (near - far)],
            [0, 0, -1, 0],
        ]
    )
    ### END SOLUTION


# %% check="perspective" points=3
from vwnotebook.labs.sealed import labs

labs.agrees(perspective, transforms.perspective, [(90, 1, 1, 3), (30, 4 / 3, 2.5, 10)])


# %% [markdown]
# ## 3. From a point to a pixel (2 points)
#
# Take a world point through both matrices, and divide by $w_c$. Then map the normalised $x$ from $-1 \dots 1$ to $0 \dots \text{width}$, and $y$ from $1 \dots -1$ to $0 \dots \text{height}$, since pixels count from the **top** left. Return $(x, y)$, not rounded.


# %% answer="pixel"
def to_pixel(point, view_matrix, projection_matrix, width, height):
    ### BEGIN SOLUTION
    x, y, _, w = projection_matrix @ view_matrix @ [*point, 1]
    return (1 + x / w) / 2 * width, (1 - y / w) / 2 * height
    ### END SOLUTION


# %% check="pixel" points=2
from vwnotebook.labs.sealed import labs

probe = vw.Viewer(car, vw.Camera(eye=(4, 2, 5), fovy=30, near=2.5, far=10), size=(400, 300))
for x, y in (200, 150), (140, 120), (260, 190):
    trace = probe.explain(x, y)  # display one of these to see every step
    matrices = trace.matrices["view"], trace.matrices["projection"]
    found = to_pixel(trace.points["world"], *matrices, 400, 300)
    labs.close_to(found, (x + 0.5, y + 0.5), "the pixel of a point on the car", 1e-3)


# %% [markdown]
# ## 4. Orbit (2 points)
#
# Return the new eye, after it has gone `degrees` round the **target**, anticlockwise as seen from above. Its height and its distance stay the same. A turn by $\theta$ about Y is
#
# $$x' = x\cos\theta + z\sin\theta, \qquad z' = -x\sin\theta + z\cos\theta.$$


# %% answer="orbit"
def orbit(eye, target, degrees):
    ### BEGIN SOLUTION
    x, y, z = eye - target
    c, s = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return target + np.array([x * c + z * s, y, -x * s + z * c])
    ### END SOLUTION


# %% check="orbit" points=2
from vwnotebook.labs.sealed import labs

found = orbit(np.array([1.0, 3, 6]), np.array([1.0, 1, 1]), 90)
labs.close_to(found, (6, 3, 1), "the eye after orbiting from (1, 3, 6) by 90° about (1, 1, 1)")
found = orbit(np.array([5.0, 1, 10]), np.zeros(3), np.degrees(np.arctan2(3, 4)))
labs.close_to(
    found, (10, 1, 5), "the eye after orbiting from (5, 1, 10) by 36.87° about the origin"
)
### BEGIN HIDDEN TESTS
found = orbit(np.array([1.0, 3, 6]), np.array([1.0, 1, 1]), -30)
labs.close_to(found, (-1.5, 3, 5.330127), "the eye after orbiting by -30°")
### END HIDDEN TESTS

# %% [markdown]
# ## 5. Tilt (3 points)
#
# Raise the eye by `degrees` over the target, at the same distance $r$ and on the same side. From the target, the eye is at
#
# $$r\,(\cos\varphi\sin\theta,\ \sin\varphi,\ \cos\varphi\cos\theta),$$
#
# where $\theta$ is `np.arctan2(x, z)` and $\varphi$ is the elevation. Keep $\varphi$ between $-89°$ and $89°$: straight above, $\mathbf{up} \times \mathbf w$ would be zero.


# %% answer="tilt"
def tilt(eye, target, degrees):
    ### BEGIN SOLUTION
    x, y, z = eye - target
    r, theta = np.linalg.norm(eye - target), np.arctan2(x, z)
    phi = np.radians(np.clip(np.degrees(np.arcsin(y / r)) + degrees, -89, 89))
    way = np.cos(phi) * np.sin(theta), np.sin(phi), np.cos(phi) * np.cos(theta)
    return target + r * np.array(way)
    ### END SOLUTION


# %% check="tilt" points=3
from vwnotebook.labs.sealed import labs


def check_tilt(start, degrees, end):
    probe = vw.Camera(target=(1, 2, 0), azimuth=-120, elevation=start, distance=4)
    probe.eye = tilt(np.array(probe.eye), np.array(probe.target), degrees)
    found = probe.distance, probe.azimuth, probe.elevation
    labs.close_to(found, (4, -120, end), f"(r, θ, φ) after tilting from φ = {start}° by {degrees}°")


check_tilt(0, 30, 30)
check_tilt(40, 20, 60)
check_tilt(0, 120, 89)
check_tilt(-20, -80, -89)
### BEGIN HIDDEN TESTS
check_tilt(35, -170, -89)
### END HIDDEN TESTS

# %% [markdown]
# ## 6. Zoom (1 point)
#
# Multiply the eye's distance from the target by `factor`.


# %% answer="zoom"
def zoom(eye, target, factor):
    ### BEGIN SOLUTION
    return target + factor * (eye - target)
    ### END SOLUTION


# %% check="zoom" points=1
from vwnotebook.labs.sealed import labs

eye, target = np.array([5.0, 3, 1]), np.array([1.0, 1, 1])
labs.close_to(zoom(eye, target, 0.5), (3, 2, 1), "the eye after zooming by 0.5")

# %% [markdown]
# ## 7. Your own controls (2 points)
#
# Set `camera.eye` from your three functions. The right and left arrows orbit by plus and minus a few degrees, the up and down arrows tilt, **W** zooms in and **S** zooms out.
#
# Click the left view to give it the keys. **Esc** gives them back to the notebook.

# %% answer="keys"
controls = vw.FrustumView(car, camera)


@controls.inside.on_key("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "w", "s")
def steer(event):
    eye, target = np.array(camera.eye), np.array(camera.target)
    ### BEGIN SOLUTION
    move, amount = {
        "ArrowRight": (orbit, 5),
        "ArrowLeft": (orbit, -5),
        "ArrowUp": (tilt, 5),
        "ArrowDown": (tilt, -5),
        "w": (zoom, 0.9),
        "s": (zoom, 1 / 0.9),
    }[event.key]
    camera.eye = move(eye, target, amount)
    ### END SOLUTION


controls

# %% check="keys" points=2
from vwnotebook.labs.sealed import labs

for field, more, less in [
    ("azimuth", "ArrowRight", "ArrowLeft"),
    ("elevation", "ArrowUp", "ArrowDown"),
    ("distance", "s", "w"),
]:
    for key, sign, word in (more, 1, "raise"), (less, -1, "lower"):
        before = getattr(camera.look_at((4, 2, 5), (0, 0, 0)), field)
        controls.inside.press(key)
        change = getattr(camera, field) - before
        labs.require(sign * change > 1e-6, f"{key} should {word} the {field}; it adds {change:.3g}")

# %% [markdown]
# ## 8. Zooming and walking (2 points, marked by a person)
#
# In the play view, make the car twice as large in two ways: by narrowing the field of view, and by shortening the distance. How do the two pictures differ, and which entries of $P$ or $V$ explain it?

# %% [markdown] manual="dolly" points=2
# Narrowing the field of view changes only $c$ in $P$, which scales $x_c$ and $y_c$ alike for every point: it is the same picture, cropped and enlarged. Moving in changes the translation in $V$, and so each point's $w_c$ by the same *amount*, which is a larger *share* for near points. The near end of the car grows more than the far end, and what hides what can change.
