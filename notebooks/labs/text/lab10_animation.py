# %% [markdown]
# # Lab 10: Animation
#
# An animator sets a few poses, and the computer finds all those between. You will interpolate positions and rotations, work a jointed arm from either end, and put a skin on it:
#
# ![The goal](goals/lab10.png)
#
# Angles are in degrees, and NumPy's functions want radians. Vectors are arrays of floats.
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, replace that line and the `raise` below it. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
import numpy as np

import vwnotebook as vw
from vwnotebook import labs, transforms

labs.limit_time(20)
X, Y, Z = np.eye(3)


def plane(color):
    body = vw.Shape(vw.Cone(0.25, 1.6), color).rotate(-90, Z)
    fin = vw.Shape(vw.Box((0.3, 0.5, 0.05)), color).translate(-0.65, 0.35, 0)
    return vw.Group(body, fin, vw.Shape(vw.Box((0.4, 0.05, 1.8)), color))


# %% [markdown]
# ## Play
#
# Both planes go between the same two attitudes. The red one mixes three angles, about X, Y and Z, and the green one turns about a single axis. Drag the timeline. Which takes the shorter way? By task 3 you will have written it.

# %%
red, green = plane("tomato").translate(-1.3, 0, 0), plane("seagreen").translate(1.3, 0, 0)
start, finish, times = np.array([0, 0, 0]), np.array([170, 60, 170]), np.linspace(0, 3, 31)
turns = vw.Animation(
    vw.Track(red, "rotation", times, np.linspace(start, finish, 31)),
    vw.Track(green, "rotation", [0, 3], [start, finish]),
)
vw.show(vw.Scene(red, green, animations=[turns]), size=(560, 280))


# %% [markdown]
# ## 1. Keyframes (3 points)
#
# `times` is an array that rises, and `values` is an array with a row for each. Between two keys, go in a straight line:
#
# $$\mathbf v = (1 - s)\,\mathbf v_i + s\,\mathbf v_{i+1}, \qquad s = \frac{t - t_i}{t_{i+1} - t_i}.$$
#
# Before the first key, and after the last, hold that key's value.


# %% answer="keyframes"
def sample(times, values, t):
    ### BEGIN SOLUTION
    t = np.clip(t, times[0], times[-1])
    i = min(np.searchsorted(times, t, side="right"), len(times) - 1) - 1
    s = (t - times[i]) / (times[i + 1] - times[i])
    return (1 - s) * values[i] + s * values[i + 1]
    ### END SOLUTION


ball, hops = (
    vw.Shape(vw.Sphere(0.3), "gold"),
    np.array([(-2.0, 0, 0), (0, 2, 0), (2, 0, 0), (-2, 0, 0)]),
)
beats = np.array([0, 0.5, 1, 3])
ball.translation = sample(beats, hops, 0)
hopping = vw.show(ball, vw.Polyline(hops, "grey"), size=(560, 260))
hopping.on_frame(lambda time, dt: ball.update(translation=sample(beats, hops, time % 3)))
hopping

# %% check="keyframes" points=3
from vwnotebook.labs.sealed import labs

times, values = np.array([1.0, 2, 6]), np.array([(0.0, 0, 0), (4, 0, 2), (0, 8, 2)])
for t, value in [
    (1.25, (1, 0, 0.5)),
    (2, (4, 0, 2)),
    (5, (1, 6, 2)),
    (6, (0, 8, 2)),
    (0, (0, 0, 0)),
    (9, (0, 8, 2)),
]:
    labs.close_to(sample(times, values, t), value, f"with keys at 1, 2 and 6, the value at {t}")


# %% [markdown]
# ## 2. Quaternions (3 points)
#
# A turn by $\theta$ about the unit axis $\mathbf n$ is the **quaternion** $q = (\mathbf n \sin\frac\theta2,\ \cos\frac\theta2)$, which we keep as an array $(x, y, z, w)$. Write its two parts as $(\mathbf u, s)$. The product
#
# $$(\mathbf u, s)\,(\mathbf v, t) = (s\,\mathbf v + t\,\mathbf u + \mathbf u \times \mathbf v,\ \ s\,t - \mathbf u \cdot \mathbf v)$$
#
# is the second turn followed by the first. To turn a point $\mathbf p$, work out $q\,(\mathbf p, 0)\,q^*$, where $q^* = (-\mathbf u, s)$, and keep the first three numbers.
#
# Write all three functions. The `axis` may not be of unit length.


# %% answer="quaternions"
def quaternion(axis, degrees):
    ### BEGIN SOLUTION
    half = np.radians(degrees) / 2
    return np.append(axis / np.linalg.norm(axis) * np.sin(half), np.cos(half))
    ### END SOLUTION


def multiply(p, q):
    ### BEGIN SOLUTION
    (u, s), (v, t) = (p[:3], p[3]), (q[:3], q[3])
    return np.append(s * v + t * u + np.cross(u, v), s * t - u @ v)
    ### END SOLUTION


def turn(q, point):
    ### BEGIN SOLUTION
    return multiply(multiply(q, np.append(point, 0)), q * (-1, -1, -1, 1))[:3]
    ### END SOLUTION


# %% check="quaternions" points=3
from vwnotebook.labs.sealed import labs

labs.close_to(
    quaternion(2 * Y, 60), (0, 0.5, 0, 0.75**0.5), "the quaternion for 60° about (0, 2, 0)"
)
i, j, k, one = np.eye(4)
labs.close_to(multiply(i, j), k, "(1, 0, 0, 0) times (0, 1, 0, 0)")
labs.close_to(multiply(i + 2 * one, i + 3 * one), (5, 0, 0, 5), "(1, 0, 0, 2) times (1, 0, 0, 3)")
labs.close_to(turn(quaternion(Z, 90), X), Y, "the X axis, turned by 90° about Z,")
both = multiply(quaternion(X + Y, 40), quaternion(Z - Y, 110))
matrix = transforms.rotation(40, X + Y) @ transforms.rotation(110, Z - Y)
labs.close_to(turn(both, X + 2 * Z), matrix[:3, :3] @ (1, 0, 2), "(1, 0, 2) after two turns")


# %% [markdown]
# ## 3. Slerp (3 points)
#
# Unit quaternions lie on a sphere, and the steadiest way between two is along it. With $\cos\Omega = p \cdot q$, a dot product of all four numbers,
#
# $$\text{slerp}(p, q, s) = \frac{\sin((1 - s)\,\Omega)\,p + \sin(s\,\Omega)\,q}{\sin\Omega}.$$
#
# There are two traps. $q$ and $-q$ are the same turn, so if $p \cdot q < 0$, use $-q$, or you will go the long way round. And if $p$ and $q$ are nearly equal, $\sin\Omega$ is nearly 0: then just return $p$.


# %% answer="slerp"
def slerp(p, q, s):
    ### BEGIN SOLUTION
    q = -q if p @ q < 0 else q
    if p @ q > 1 - 1e-10:
        return p
    angle = np.arccos(p @ q)
    return (np.sin((1 - s) * angle) * p + np.sin(s * angle) * q) / np.sin(angle)
    ### END SOLUTION


def attitude(time):
    q = slerp(quaternion(X, -40), quaternion(Y + Z, 150), 0.5 - 0.5 * np.cos(time))
    matrix = np.eye(4)
    matrix[:3, :3] = np.column_stack([turn(q, axis) for axis in (X, Y, Z)])
    return matrix


glider = plane("seagreen").update(local_matrix=attitude(0))
flying = vw.show(glider, vw.Camera((1, 1.5, 3)), size=(420, 280))
flying.on_frame(lambda time, dt: glider.update(local_matrix=attitude(time)))
flying

# %% check="slerp" points=3
from vwnotebook.labs.sealed import labs


def about_z(degrees):
    return np.array([0, 0, np.sin(np.radians(degrees) / 2), np.cos(np.radians(degrees) / 2)])


for a, b, s, angle in (0, 160, 0.25, 40), (20, 100, 1, 100), (30, 330, 0.25, 15), (50, 50, 0.5, 50):
    with np.errstate(all="ignore"):
        found = np.array(slerp(about_z(a), about_z(b), s))
    what = f"at s = {s} from {a}° to {b}° about Z, the quaternion"
    labs.close_to(found * np.sign(found[3]), about_z(angle), what)


# %% [markdown]
# ## 4. Forward kinematics (3 points)
#
# An arm starts at the origin and lies along X. Joint $i$ turns by `angles[i]` about Z, and carries a bone of `lengths[i]`, at whose end is the next joint. Each angle is measured from the bone before.
#
# Return a list of $4 \times 4$ matrices, one more than there are bones. Matrix $i$ takes bone $i$'s own space to the world: there the joint is the origin, and the bone lies along X. The last matrix is the hand's, at the end of the last bone and turned as that is.
#
# `transforms.rotation(degrees, Z)` and `transforms.translation(x, y, z)` make matrices, and `@` multiplies them.


# %% answer="forward"
def forward(lengths, angles):
    ### BEGIN SOLUTION
    matrix, matrices = np.eye(4), []
    for length, angle in zip(lengths, angles):
        matrices.append(matrix @ transforms.rotation(angle, Z))
        matrix = matrices[-1] @ transforms.translation(length, 0, 0)
    return [*matrices, matrix]
    ### END SOLUTION


def joints(lengths, angles):
    """Where each joint is, and then the hand."""
    return np.array([matrix[:3, 3] for matrix in forward(lengths, angles)])


# %% check="forward" points=3
from vwnotebook.labs.sealed import labs

found = np.array(forward([2, 1, 3], [90, -90, 180]), float)
labs.close_to(found.shape, (4, 4, 4), "for three bones, the shape of the list of matrices")
what = "with lengths 2, 1, 3 and angles 90, -90, 180, the list of"
labs.close_to(found[:, :3, 3], [(0, 0, 0), (0, 2, 0), (1, 2, 0), (-2, 2, 0)], f"{what} origins")
labs.close_to(found[:, :2, 0], [(0, 1), (1, 0), (-1, 0), (-1, 0)], f"{what} X axes in x and y")


# %% [markdown]
# ## 5. Inverse kinematics (4 points)
#
# Now go the other way: find angles that put the hand on a `target`. **Cyclic coordinate descent** takes the joints one at a time, from the last to the first. It turns each so that the way from that joint to the hand points at the target. The hand has then moved, so find it again for the next joint.
#
# Start from `angles`, and make such sweeps until the hand is within 0.01 of the target. It may be out of reach, so stop after 100 in any case. Return the new angles. `np.arctan2(y, x)` is the direction of a vector, in radians.
#
# Drag the white ball.


# %% answer="inverse"
def reach(lengths, angles, target):
    ### BEGIN SOLUTION
    angles = list(angles)
    for _ in range(100):
        for i in reversed(range(len(angles))):
            places = joints(lengths, angles)
            (x, y, _), (u, v, _) = places[-1] - places[i], target - places[i]
            angles[i] += np.degrees(np.arctan2(v, u) - np.arctan2(y, x))
        if np.linalg.norm(joints(lengths, angles)[-1] - target) < 0.01:
            break
    return angles
    ### END SOLUTION


LENGTHS = [1.2, 1, 0.8]
aim = vw.Shape(vw.Sphere(0.12), "white", draggable=True).translate(1.5, 1.5, 0)
pose = list(reach(LENGTHS, [0.0, 0.0, 0.0], np.array(aim.translation)))
bones = vw.Polyline(joints(LENGTHS, pose), "tomato", line_width=8)
reaching = vw.show(bones, aim, vw.Camera((0.5, 0.8, 6), (0.5, 0.8, 0)), size=(560, 320))


@reaching.on_drag
def follow(event):
    pose[:] = reach(LENGTHS, pose, np.array(aim.translation) * (1, 1, 0))
    bones.points = joints(LENGTHS, pose)


reaching

# %% check="inverse" points=4
from vwnotebook.labs.sealed import labs

for lengths, target, gap in [
    ([1.2, 1, 0.8], (1.5, 1.5, 0), 0),
    ([1.2, 1, 0.8], (-1, -0.7, 0), 0),
    ([1, 1, 1, 1, 1], (-2, 3, 0), 0),
    ([1, 1], (0, 5, 0), 3),
]:
    found = reach(lengths, [10.0] * len(lengths), np.array(target, float))
    labs.close_to(np.shape(found), [len(lengths)], "the shape of the list of angles")
    hand = np.dot(lengths, np.exp(1j * np.radians(np.cumsum(found))))
    miss = abs(hand - complex(*target[:2]))
    labs.require(
        miss < (gap + 0.02 if gap else 0.01),
        f"an arm of {lengths} ends {miss:.3f} from {target}, and should end {gap} from it",
    )

# Two bones can reach a point with the elbow on either side, and the start decides which.
for start, end in ([10.0, 70.0], (0, 90)), ([80.0, -70.0], (90, -90)):
    found = (np.array(reach([1, 1], list(start), np.array([1.0, 1, 0]))) + 180) % 360 - 180
    what = f"from the angles {start}, the way that two bones of length 1 reach (1, 1, 0)"
    labs.require(np.allclose(found, end, atol=3), f"{what} is {found.round()}, and should be {end}")


# %% [markdown]
# ## 6. Skinning (4 points)
#
# A skin is one mesh that follows several bones. `matrices` is a list of $4 \times 4$ arrays, and `matrices[j]` takes a point from where it is in the **rest pose** to where bone $j$ would carry it: that is the bone's matrix now, times the inverse of its matrix at rest. `weights[i, j]` is how much vertex $i$ belongs to bone $j$, and each row sums to 1. **Linear blend skinning** mixes the results:
#
# $$\mathbf p_i' = \sum_j w_{ij}\,M_j\,\mathbf p_i.$$
#
# `rest` is $n \times 3$; give each point a fourth coordinate of 1, and return $n \times 3$. Then drag the ball, and bend the elbow hard. What happens to its thickness?


# %% answer="skinning"
def skin(rest, weights, matrices):
    ### BEGIN SOLUTION
    points = np.column_stack([rest, np.ones(len(rest))])
    return sum(weights[:, [j]] * (points @ matrix.T)[:, :3] for j, matrix in enumerate(matrices))
    ### END SOLUTION


# %% check="skinning" points=4
from vwnotebook.labs.sealed import labs

rest, weights = (
    np.array([(1.0, 0, 0), (2, 0, 0), (3, 0, 1)]),
    np.array([(1, 0), (0.25, 0.75), (0, 1)]),
)
lifted = [np.eye(4), transforms.translation(0, 4, 0)]
labs.close_to(
    skin(rest, weights, lifted),
    [(1, 0, 0), (2, 3, 0), (3, 4, 1)],
    "with bone 1 lifted by 4, the skin",
)
turned = [np.eye(4), transforms.rotation(90, Z)]
labs.close_to(
    skin(rest, weights, turned),
    [(1, 0, 0), (0.5, 1.5, 0), (0, 3, 1)],
    "with bone 1 turned by 90°, the skin",
)

# %%
around, along = np.meshgrid(np.linspace(0, 2 * np.pi, 17), np.linspace(0, 3, 41))
radius = 0.22 * (1 - np.abs(along / 1.5 - 1) ** 8) ** 0.5 * (1 - along / 6)
tube = vw.Mesh.grid(along, radius * np.cos(around), radius * np.sin(around))
REST = np.array(tube.positions, float)
elbow, wrist = (np.clip((REST[:, 0] - x) / 0.6 + 0.5, 0, 1) for x in (1.2, 2.2))
SHARES = np.column_stack([1 - elbow, elbow - wrist, wrist])
grip = vw.Shape(vw.Sphere(0.12), "white", draggable=True).translate(1.5, 1.5, 0)


def bend(event=None):
    angles = reach(LENGTHS, [0.0, 20.0, 20.0], np.array(grip.translation) * (1, 1, 0))
    pairs = zip(forward(LENGTHS, angles)[:3], forward(LENGTHS, [0, 0, 0]))
    tube.positions = skin(REST, SHARES, [now @ np.linalg.inv(before) for now, before in pairs])


bend()
arm = vw.show(vw.Shape(tube, "goldenrod"), grip, vw.Camera((0.5, 0.8, 6), (0.5, 0.8, 0)))
arm.on_drag(bend)
arm
