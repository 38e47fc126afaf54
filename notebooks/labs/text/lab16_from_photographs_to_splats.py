# %% [markdown]
# # Lab 16: From photographs to splats
#
# The other labs go from a scene to a picture. This one goes back. You will lift photographs into 3D points, make each point a soft blob called a **Gaussian splat**, draw those as 3D Gaussian Splatting does, and last fit splats to a picture by gradient descent:
#
# ![The goal](goals/lab16.png)
#
# Cameras here follow OpenCV, and not OpenGL. In camera space **+X is right, +Y is down, and the camera looks along +Z**. A pixel $(u, v)$ is a column and a row, and the *centre* of the top left pixel is $(0, 0)$.
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, replace that line and the `raise` below it. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
import numpy as np
from PIL import Image

import vwnotebook as vw
from vwnotebook import labs

labs.limit_time(20)
SIZE = (96, 72)

subject = vw.Scene(
    vw.Shape(vw.Sphere(0.55), "tomato").translate(-0.65, 0.55, 0.25),
    vw.Shape(vw.Cone(0.45, 1.4), "gold").translate(0.15, 0.7, -0.55),
    vw.Shape(vw.Box(0.6), "dodgerblue").translate(0.7, 0.3, 0.5).rotate(25, (0, 1, 0)),
    vw.Shape(vw.Cylinder(1.5, 0.1), "darkseagreen").translate(0, -0.05, 0),
    vw.Light(position=(1, 3, 2, 0), diffuse=(0.7, 0.7, 0.7)),
    ambient=(0.4, 0.4, 0.4),
    background="black",
)
cameras = [
    vw.Camera(target=(0, 0.3, 0), azimuth=azimuth, elevation=28, distance=5, fovy=32)
    for azimuth in range(10, 360, 90)
]
photographs = [vw.render(subject, camera, SIZE) for camera in cameras]


def enlarged(picture, zoom=4):
    """Return an array of colours from 0 to 1 as an image."""
    levels = (np.clip(picture, 0, 1) * 255).astype(np.uint8)
    return Image.fromarray(levels.repeat(zoom, 0).repeat(zoom, 1))


def pixel_grid(width, height):
    """Return the (u, v) of every pixel, as height by width by 2."""
    return np.stack(np.meshgrid(np.arange(width), np.arange(height)), axis=-1).astype(float)


# %% [markdown]
# ## Play
#
# These are the four photographs that you will work from, each where its camera stood. Turn the view until you look through one of them.

# %%
frusta = [
    vw.helpers.Frustum(camera, size=1.6, image=photograph.image)
    for camera, photograph in zip(cameras, photographs)
]
vw.show(
    *(shape.copy() for shape in subject.shapes()), *frusta, direction=(1, 0.9, 0.7), size=(560, 340)
)

# %% [markdown]
# A splat has no edge: it fades away from its centre, at its own rate along each of three axes. Stretch this one, and look at it from all sides.


# %%
@vw.interact(length=(0.05, 1.0), width=(0.05, 1.0), opacity=(0.0, 1.0), size=(560, 260))
def one_splat(length=0.6, width=0.2, opacity=0.9):
    splat = vw.Splats([(0, 0, 0)], [(length, 0.1, width)], [(1, 0, 0, 0)], [opacity], [(1, 0.4, 0)])
    return vw.Group(splat, vw.helpers.Grid(3, 6))


# %% [markdown]
# ## 1. A calibrated camera (3 points)
#
# A camera is two matrices. The $4 \times 4$ `world_to_camera` holds a rotation $R$ in its top left and a translation $\mathbf t$ in its last column, and takes a point to $(x, y, z) = R\,\mathbf p + \mathbf t$. The $3 \times 3$ `K` holds the focal lengths and the principal point, in pixels:
#
# $$K = \begin{pmatrix} f_x & 0 & c_x \\ 0 & f_y & c_y \\ 0 & 0 & 1 \end{pmatrix}, \qquad u = f_x \frac xz + c_x, \quad v = f_y \frac yz + c_y.$$
#
# `points` is $n \times 3$, so `points @ R.T` turns them all. Return their pixels as $n \times 2$, and their $n$ depths $z$.


# %% answer="project"
def project(K, world_to_camera, points):
    ### BEGIN SOLUTION
    in_camera = points @ world_to_camera[:3, :3].T + world_to_camera[:3, 3]
    depths = in_camera[:, 2]
    return (in_camera @ K.T)[:, :2] / depths[:, None], depths
    ### END SOLUTION


# If all is well, a white dot marks the tip of the cone in each photograph.
marked = [photograph.color[..., :3] / 255 for photograph in photographs]
for camera, picture in zip(cameras, marked):
    [(u, v)], _ = project(*camera.to_opencv(SIZE), np.array([(0.15, 1.4, -0.55)]))
    picture[np.linalg.norm(pixel_grid(*SIZE) - (u, v), axis=-1) < 2] = 1
enlarged(np.hstack(marked), 2)

# %% check="project" points=3
from vwnotebook.labs.sealed import labs

K = np.array([(100.0, 0, 40), (0, 200, 30), (0, 0, 1)])
points = np.array([(0.0, 0, 2), (1, -2, 4)])
pixels, depths = project(K, np.eye(4), points)
what = "with the camera at the origin, for (0, 0, 2) and (1, -2, 4), the list of"
labs.close_to(pixels, [(40, 30), (65, -70)], f"{what} pixels")
labs.close_to(depths, [2, 4], f"{what} depths")

pose = np.array([(0.0, 0, 1, 1), (1, 0, 0, 2), (0, 1, 0, 10), (0, 0, 0, 1)])
pixels, depths = project(K, pose, points)
labs.close_to(pixels, [(70, 70), (102.5, 105)], "with the camera moved, the list of pixels")
labs.close_to(depths, [10, 8], "with the camera moved, the list of depths")

# %% [markdown]
# ## 2. Unprojecting depth (3 points)
#
# A pixel alone gives only a ray. With its depth it gives a point. `depths[v, u]` is the $z$ of that point in camera space, as a depth camera reports it, and not its distance from the eye.
#
# Solve the equations above for $x$ and $y$, and then undo the pose: $\mathbf p = R^\top((x, y, z) - \mathbf t)$. `pixel_grid(width, height)` gives every $(u, v)$. Return the points in the world, as height $\times$ width $\times$ 3.


# %% answer="unproject"
def unproject(K, world_to_camera, depths):
    height, width = depths.shape
    ### BEGIN SOLUTION
    xy = (pixel_grid(width, height) - K[:2, 2]) / (K[0, 0], K[1, 1])
    in_camera = np.dstack([xy, np.ones_like(depths)]) * depths[..., None]
    return (in_camera - world_to_camera[:3, 3]) @ world_to_camera[:3, :3]
    ### END SOLUTION


def lift(camera, photograph, stride=1):
    """Return the points and colours of a photograph's pixels, without its background."""
    is_seen = np.isfinite(photograph.z)
    points = unproject(*camera.to_opencv(SIZE), np.where(is_seen, photograph.z, 1))
    is_taken = is_seen & (pixel_grid(*SIZE) % stride == 0).all(axis=-1)
    return points[is_taken], photograph.color[is_taken][:, :3] / 255


points, colors = map(np.concatenate, zip(*map(lift, cameras, photographs)))
vw.show(vw.Mesh(points, colors=colors), size=(560, 320))

# %% check="unproject" points=3
from vwnotebook.labs.sealed import labs

K = np.array([(2.0, 0, 1), (0, 4, 0.5), (0, 0, 1)])
depths = np.array([(2.0, 4, 6), (8, 8, 4)])
found = unproject(K, np.eye(4), depths.copy())
labs.close_to(np.shape(found), (2, 3, 3), "for a picture 3 wide and 2 high, the result's shape")
what = "with fx = 2, fy = 4, cx = 1, cy = 0.5 and the camera at the origin, the point at"
labs.close_to(found[0, 2], (3, -0.75, 6), f"{what} u = 2, v = 0, z = 6")
labs.close_to(found[1, 0], (-4, 1, 8), f"{what} u = 0, v = 1, z = 8")

pose = np.array([(0.0, 0, 1, 1), (1, 0, 0, 2), (0, 1, 0, 10), (0, 0, 0, 1)])
found = unproject(K, pose, depths.copy())
labs.close_to(found[0, 2], (-2.75, -4, 2), "with the camera moved, the point at u = 2, v = 0")

# %% [markdown]
# ## 3. The shape of a Gaussian (2 points)
#
# Points leave gaps when you come close, and Gaussians do not. A Gaussian's shape is its $3 \times 3$ **covariance** $\Sigma$. Splats store it as three `scales`, which are its standard deviations along its own axes, and a `rotation`. Here that is a $3 \times 3$ matrix $Q$, whose columns are those axes. With the scales on the diagonal of $S$,
#
# $$\Sigma = Q\,S\,S\,Q^\top.$$
#
# Any scales and rotation give a valid covariance, which is why training adjusts those and not $\Sigma$ itself. Return $\Sigma$ for one splat.


# %% answer="covariance"
def covariance(scales, rotation):
    ### BEGIN SOLUTION
    return rotation @ np.diag(scales**2) @ rotation.T
    ### END SOLUTION


# %% check="covariance" points=2
from vwnotebook.labs.sealed import labs

scales = np.array([5.0, 10, 3])
labs.close_to(covariance(scales, np.eye(3)), np.diag([25, 100, 9]), "with no rotation, Σ")
turn = np.array([(0.6, -0.8, 0), (0.8, 0.6, 0), (0, 0, 1)])
goal = [(73, -36, 0), (-36, 52, 0), (0, 0, 9)]
labs.close_to(covariance(scales, turn), goal, "for the scales (5, 10, 3), turned 53° about Z, Σ")

# %% [markdown]
# ## 4. Projecting a Gaussian (4 points)
#
# A linear map $A$ takes a Gaussian to another, with the covariance $A\,\Sigma\,A^\top$. Perspective is not linear, but near the splat's centre it almost is. There its **Jacobian** $J$, the derivatives of $(u, v)$ by $(x, y, z)$, stands for it:
#
# $$J = \begin{pmatrix} f_x / z & 0 & -f_x\,x / z^2 \\ 0 & f_y / z & -f_y\,y / z^2 \end{pmatrix}, \qquad \Sigma' = (J R)\,\Sigma\,(J R)^\top.$$
#
# `centre` is in the world, so move it into **camera** space to get $(x, y, z)$. Return the $2 \times 2$ covariance $\Sigma'$, in square pixels.


# %% answer="ellipse"
def project_covariance(K, world_to_camera, centre, covariance):
    ### BEGIN SOLUTION
    rotation = world_to_camera[:3, :3]
    x, y, z = rotation @ centre + world_to_camera[:3, 3]
    fx, fy = K[0, 0], K[1, 1]
    jacobian = np.array([(fx / z, 0, -fx * x / z**2), (0, fy / z, -fy * y / z**2)])
    linear = jacobian @ rotation
    return linear @ covariance @ linear.T
    ### END SOLUTION


# %% check="ellipse" points=4
from vwnotebook.labs.sealed import labs

K = np.array([(12.0, 0, 40), (0, 24, 30), (0, 0, 1)])
pose = np.array([(0.0, 0, 1, 1), (1, 0, 0, 2), (0, 1, 0, 10), (0, 0, 0, 1)])
for camera_pose, centre, variances, goal, what in [
    (np.eye(4), (0, 0, 4), (1, 1, 1), [(9, 0), (0, 36)], "a round splat straight ahead"),
    (np.eye(4), (8, -2, 4), (1, 1, 1), [(45, -18), (-18, 45)], "a round splat off to one side"),
    (pose, (-4, -6, 7), (1, 2, 3), [(99, -36), (-36, 54)], "a long splat, with the camera moved,"),
]:
    found = project_covariance(K, camera_pose, np.array(centre, float), np.diag(variances) * 1.0)
    labs.close_to(found, goal, f"the covariance in the picture of {what}")

slanted = np.array([(1.0, 1, 0), (1, 2, 1), (0, 1, 3)])
found = project_covariance(K, pose, np.array([-4.0, -6, 7]), slanted)
labs.close_to(found, [(63, -63), (-63, 90)], "the covariance in the picture of a slanted splat")

# %% [markdown]
# ## 5. Compositing (4 points)
#
# In the picture, a splat is an ellipse that fades. At a pixel that is $\mathbf d$ from its centre, it covers the share
#
# $$\alpha = \text{opacity} \cdot \exp\left(-\tfrac12\,\mathbf d^\top\,\Sigma'^{-1}\,\mathbf d\right).$$
#
# `footprint` returns $\alpha$ for one splat at each of $m$ `pixels`, which is $m \times 2$. For all the rows of `d` at once, $\mathbf d^\top M \mathbf d$ is `(d @ M * d).sum(axis=1)`. Avoid `d @ M @ d.T`, which makes an $m \times m$ array.
#
# `composite` blends $n$ splats. `alphas` is $n \times m$, `colors` is $n \times 3$, and the $n$ `depths` are in no order. Take the splats from **near to far**. Each adds $T\,\alpha\,\mathbf c$ to a pixel, where the transmittance $T$ starts at 1, and then multiplies $T$ by $1 - \alpha$. The background is black. Return the $m \times 3$ colours.


# %% answer="composite"
def footprint(pixels, centre, covariance, opacity):
    ### BEGIN SOLUTION
    offsets = pixels - centre
    return opacity * np.exp(-0.5 * (offsets @ np.linalg.inv(covariance) * offsets).sum(axis=1))
    ### END SOLUTION


def composite(alphas, colors, depths):
    ### BEGIN SOLUTION
    picture, transmittance = np.zeros((alphas.shape[1], 3)), np.ones(alphas.shape[1])
    for i in np.argsort(depths):
        picture += (transmittance * alphas[i])[:, None] * colors[i]
        transmittance *= 1 - alphas[i]
    return picture
    ### END SOLUTION


def draw_splats(camera, centres, scales, colors, opacity=0.9, size=SIZE):
    """Draw splats that all have the same scales and no rotation."""
    K, world_to_camera = camera.to_opencv(size)
    pixels, shape = pixel_grid(*size).reshape(-1, 2), covariance(scales, np.eye(3))
    spots, depths = project(K, world_to_camera, centres)
    alphas = []
    for centre, spot in zip(centres, spots):
        # Adding 0.3 keeps a splat from falling between the pixels.
        ellipse = project_covariance(K, world_to_camera, centre, shape) + 0.3 * np.eye(2)
        alphas.append(footprint(pixels, spot, ellipse, opacity))
    return composite(np.array(alphas), colors, depths).reshape(size[1], size[0], 3)


# No photograph was taken from here. Yours is on the left, and the library's is on the right.
lifted = [lift(camera, photograph, stride=3) for camera, photograph in zip(cameras, photographs)]
centres, tints = map(np.concatenate, zip(*lifted))
splats = vw.Splats(centres, [(0.05, 0.05, 0.05)], [(1, 0, 0, 0)], [0.9], tints)
new_camera = vw.Camera(target=(0, 0.3, 0), azimuth=50, elevation=40, distance=5, fovy=33)
yours = draw_splats(new_camera, centres, np.full(3, 0.05), tints)
theirs = vw.render(splats, new_camera, SIZE, background="black", look="plain")
enlarged(np.hstack([yours, theirs.color[..., :3] / 255]), 3)

# %% check="composite" points=4
from vwnotebook.labs.sealed import labs

pixels, ellipse = np.array([(5.0, 3), (7, 3), (6, 4), (6, 2)]), np.array([(4.0, 1), (1, 1)])
found = footprint(pixels, np.array([5.0, 3]), ellipse, 0.8)
what = "for a slanted splat of opacity 0.8, at (0, 0), (2, 0), (1, 1) and (1, -1) from it, alpha"
labs.close_to(found, 0.8 * np.exp([0, -2 / 3, -1 / 2, -7 / 6]), what)

alphas = np.array([(0.5, 1), (0.5, 0), (0.5, 0.25)])
found = composite(alphas.copy(), np.eye(3), np.array([1.0, 2, 3]))
what = "for a red, a green and a blue splat at the depths"
labs.close_to(found, [(0.5, 0.25, 0.125), (1, 0, 0)], f"{what} 1, 2 and 3, the picture")
found = composite(alphas.copy(), np.eye(3), np.array([2.0, 3, 1]))
labs.close_to(found, [(0.25, 0.125, 0.5), (0.75, 0, 0.25)], f"{what} 2, 3 and 1, the picture")

# %% [markdown]
# ## 6. Fitting splats to a picture (4 points)
#
# Real captures have no depths. They start from a rough guess, and move every splat a little at a time until the pictures match. You will do that in 2D, with splats that simply add up. Splat $i$ has a centre $\boldsymbol\mu_i$, a colour $\mathbf c_i$, and a $2 \times 2$ matrix $A_i$ that squeezes its ellipse into a unit circle. At the pixel $\mathbf x$,
#
# $$\mathbf d = \mathbf x - \boldsymbol\mu_i, \qquad \mathbf y = A_i\,\mathbf d, \qquad g = e^{-\frac12\,\mathbf y \cdot \mathbf y}, \qquad \text{picture} = \sum_i g\,\mathbf c_i.$$
#
# With the error $\mathbf e = \text{picture} - \text{target}$ at each pixel, the **loss** is $L = \frac12 \sum \mathbf e \cdot \mathbf e$. Let $w = g\,(\mathbf e \cdot \mathbf c_i)$. The chain rule then gives these sums over the pixels:
#
# $$\frac{\partial L}{\partial \boldsymbol\mu_i} = \sum w\,A_i^\top \mathbf y, \qquad \frac{\partial L}{\partial A_i} = -\sum w\,\mathbf y\,\mathbf d^\top, \qquad \frac{\partial L}{\partial \mathbf c_i} = \sum g\,\mathbf e.$$
#
# Return those three for **one** splat, with the shapes of its `centre`, `matrix` and `color`. `pixels` is $m \times 2$, and `errors` is $m \times 3$. With the vectors as rows, `y = d @ matrix.T`, a sum such as $\sum g\,\mathbf e$ is `g @ errors`, and a sum of outer products $\sum \mathbf a\,\mathbf b^\top$ is `a.T @ b`. A loop over the pixels would be too slow.


# %% answer="fit"
def gradients(pixels, errors, centre, matrix, color):
    ### BEGIN SOLUTION
    d = pixels - centre
    y = d @ matrix.T
    g = np.exp(-0.5 * np.einsum("mi,mi->m", y, y))
    w = g * (errors @ color)
    return w @ y @ matrix, -(y.T * w) @ d, g @ errors
    ### END SOLUTION


def paint(pixels, centres, matrices, colors):
    """Return the sum of 2D splats at each pixel."""
    y = matrices @ pixels.T - matrices @ centres[..., None]
    return np.exp(-0.5 * (y[:, 0] ** 2 + y[:, 1] ** 2)).T @ colors


def fit(picture, count=80, steps=120):
    """Yield the splats after each step of Adam, a gradient descent that scales its own steps."""
    height, width, _ = picture.shape
    pixels, target = pixel_grid(width, height).reshape(-1, 2), picture.reshape(-1, 3)
    starts = np.random.default_rng(16).choice(np.flatnonzero(target.any(axis=1)), count)
    radius = 0.4 * np.sqrt(len(pixels) / count)
    splats = [pixels[starts], np.tile(np.eye(2) / radius, (count, 1, 1)), 0.3 * target[starts]]

    means, squares = ([np.zeros_like(array) for array in splats] for _ in range(2))
    for step in range(1, steps + 1):
        errors = paint(pixels, *splats) - target
        slopes = zip(*(gradients(pixels, errors, *splat) for splat in zip(*splats)))
        for i, (slope, rate) in enumerate(zip(map(np.array, slopes), (0.3, 0.02, 0.03))):
            means[i] = 0.9 * means[i] + 0.1 * slope
            squares[i] = 0.99 * squares[i] + 0.01 * slope**2
            spread = np.sqrt(squares[i] / (1 - 0.99**step)) + 1e-9
            splats[i] = splats[i] - rate * means[i] / (1 - 0.9**step) / spread
        yield list(splats)


# %% check="fit" points=4
from vwnotebook.labs.sealed import labs

chance = np.random.default_rng(6)
pixels, target = pixel_grid(6, 5).reshape(-1, 2), chance.random((30, 3))
splat = [np.array([2.3, 1.6]), np.array([(0.7, 0.3), (-0.1, 0.5)]), np.array([0.9, 0.2, 0.5])]


def errors_of(centre, matrix, color):
    return (
        np.exp(-0.5 * (((pixels - centre) @ matrix.T) ** 2).sum(axis=1))[:, None] * color - target
    )


found = gradients(pixels, errors_of(*splat), *(array.copy() for array in splat))
labs.close_to(len(found), 3, "the number of gradients")

# Each derivative is measured by moving one number a little to either side.
for array, gradient, name in zip(splat, found, ["centre", "matrix", "colour"]):
    measured = np.zeros_like(array)
    for index in np.ndindex(array.shape):
        for nudge in 1e-5, -1e-5:
            array[index] += nudge
            measured[index] += 0.5 * (errors_of(*splat) ** 2).sum() / (2 * nudge)
            array[index] -= nudge
    labs.close_to(gradient, measured, f"the gradient of the {name}")

# %% [markdown]
# Here are 80 splats after 1, 15 and 120 steps, and then the picture that they are fitted to. Splats have no pixels of their own, so they are drawn at three times its resolution. Try more of them, or a picture of your own. `labs.limit_time(300)`, in a cell of its own, allows a longer wait; put it back before you hand in.

# %%
target = vw.render(subject, cameras[0], (56, 42), antialias=True).color[..., :3] / 255
history = list(fit(target))
fine_pixels = (pixel_grid(168, 126).reshape(-1, 2) - 1) / 3
stages = [paint(fine_pixels, *history[step - 1]).reshape(126, 168, 3) for step in (1, 15, 120)]
panels = [*stages, target.repeat(3, 0).repeat(3, 1)]
enlarged(np.vstack([np.hstack(panels[:2]), np.hstack(panels[2:])]), 2)
