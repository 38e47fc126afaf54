# %% [markdown]
# # Lab 13: Cloth
#
# Cloth is a grid of masses, joined by springs. You will make the springs, find out why the obvious way to move the masses blows up, and drape the result over a ball:
#
# ![The goal](goals/lab13.png)
#
# `x` is an $n \times 3$ array of positions, in metres. Every mass is 1, so a force is also an acceleration. Leave your arguments as they are, and return new arrays. Use NumPy on whole arrays where you can: the last task has 2,000 springs, many times a frame.
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, replace that line and the `raise` below it. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
import numpy as np

import vwnotebook as vw
from vwnotebook import labs

labs.limit_time(20)
GRAVITY = np.array([0, -9.8, 0])


def sheet(side):
    """A level square of 2 metres. The mass in row i and column j has the number i * side + j."""
    x, z = np.meshgrid(*[np.linspace(-1, 1, side)] * 2)
    return vw.Mesh.grid(x, 0 * x, z)


# %% [markdown]
# ## Play
#
# One mass on one spring. Drag it and let go. Then raise `STIFFNESS` tenfold, again and again, until something goes wrong.

# %%
STIFFNESS = 30
bob = vw.Shape(vw.Sphere(0.15), "gold", draggable=True).translate(1, -0.5, 0)
speed = np.zeros(3)
is_held = False
string = vw.Polyline([(0, 0, 0), bob.translation], "grey")
swinging = vw.show(bob, string, vw.Camera((0, -1, 4), (0, -1, 0)), size=(420, 300))


@swinging.on_drag
def hold(event):
    global is_held
    is_held = event.type != "end"
    speed[:] = 0


@swinging.on_frame
def swing(time, dt):
    x, dt = np.array(bob.translation), 1 / 60
    if not is_held:
        speed[:] += dt * (GRAVITY - STIFFNESS * (x - x / np.linalg.norm(x)) - 0.2 * speed)
        bob.translation = np.clip(x + dt * speed, -9, 9)
    string.points = [(0, 0, 0), bob.translation]


swinging


# %% [markdown]
# ## 1. The springs (3 points)
#
# In a grid of `side` by `side` masses, the one in row $i$ and column $j$ has the number $i \cdot \text{side} + j$. Three kinds of spring keep its shape:
#
# | kind | joins $(i, j)$ to | and resists |
# |:--|:--|:--|
# | structural | $(i, j + 1)$ and $(i + 1, j)$ | stretching |
# | shear | $(i + 1, j + 1)$ and $(i + 1, j - 1)$ | skewing |
# | bending | $(i, j + 2)$ and $(i + 2, j)$ | folding |
#
# Return an $m \times 2$ array of ints, with a row for each spring whose two ends are both in the grid. Any order will do.


# %% answer="springs"
def springs(side):
    ### BEGIN SOLUTION
    pairs = []
    for i, j in np.ndindex(side, side):
        for down, across in (0, 1), (1, 0), (1, 1), (1, -1), (0, 2), (2, 0):
            if i + down < side and 0 <= j + across < side:
                pairs.append((i * side + j, (i + down) * side + j + across))
    return np.array(pairs)
    ### END SOLUTION


vw.show(vw.Mesh(sheet(5).positions, lines=springs(5)), color="gold", size=(420, 260))

# %% check="springs" points=3
from vwnotebook.labs.sealed import labs

for side in 2, 3, 6:
    found = [tuple(sorted(pair)) for pair in np.asarray(springs(side)).tolist()]
    labs.require(len(found) == len(set(found)), f"with side {side}, some springs are there twice")
    places = np.argwhere(np.ones((side, side)))
    squared = ((places[:, None] - places) ** 2).sum(axis=2)
    goal = set(map(tuple, np.argwhere(np.triu(np.isin(squared, (1, 2, 4)))).tolist()))
    labs.require(
        goal >= set(found),
        f"with side {side}, {sorted(set(found) - goal)[:3]} should not be springs",
    )
    labs.require(
        goal <= set(found), f"with side {side}, {sorted(goal - set(found))[:3]} are missing"
    )
labs.require(np.asarray(springs(2)).dtype.kind in "iu", "the springs should be ints, to index with")


# %% [markdown]
# ## 2. Hooke's law (3 points)
#
# A spring from $a$ to $b$, with $\mathbf d = \mathbf x_b - \mathbf x_a$ and a rest length $\ell$, pulls $a$ with the force
#
# $$k\,(\lVert\mathbf d\rVert - \ell)\,\frac{\mathbf d}{\lVert\mathbf d\rVert},$$
#
# and $b$ with the opposite one. `pairs` has a row $(a, b)$ for each spring, and `rest` its length. Return the sum of the springs' forces on each mass, with no gravity.
#
# Beware: `f[a] += pull` adds only once to a mass that is in `a` several times. `np.add.at(f, a, pull)` adds them all.


# %% answer="forces"
def forces(x, pairs, rest, k):
    ### BEGIN SOLUTION
    a, b = pairs.T
    d = x[b] - x[a]
    length = np.linalg.norm(d, axis=1, keepdims=True)
    pull, f = k * (length - rest[:, None]) * d / length, np.zeros_like(x)
    np.add.at(f, a, pull)
    np.add.at(f, b, -pull)
    return f
    ### END SOLUTION


# %% check="forces" points=3
from vwnotebook.labs.sealed import labs

x, one = np.array([(0.0, 0, 0), (3, 4, 0), (0, 0, 2)]), np.array([(0, 1)])
labs.close_to(
    forces(x, one, np.array([4.0]), 10),
    [(6, 8, 0), (-6, -8, 0), (0, 0, 0)],
    "for a stretched spring, the list of forces",
)
labs.close_to(
    forces(x, one, np.array([7.0]), 10)[0], (-12, -16, 0), "a squeezed spring's force on a"
)
for both in [(0, 1), (0, 2)], [(1, 0), (2, 0)]:
    found = forces(x, np.array(both), np.array([4.0, 1]), 10)
    labs.close_to(found[0], (6, 8, 10), "the force on a mass that has two springs")


# %% [markdown]
# ## 3. Euler against Verlet (4 points)
#
# Each function takes one step of `dt` seconds, and `acceleration(x)` gives $\mathbf a$ at any positions.
#
# **Euler's method** keeps velocities, and goes straight on with the old values. Return both new ones:
#
# $$\mathbf x' = \mathbf x + \Delta t\,\mathbf v, \qquad \mathbf v' = \mathbf v + \Delta t\,\mathbf a(\mathbf x).$$
#
# **Verlet's method** keeps the positions of one step `before` instead. Return just the new positions:
#
# $$\mathbf x' = \mathbf x + (1 - \text{damping})(\mathbf x - \mathbf x_\text{before}) + \Delta t^2\,\mathbf a(\mathbf x).$$
#
# The picture follows a mass on a spring that should go round the grey circle for ever: Euler's in red, and Verlet's in green. Try a smaller `dt`. Does Euler's ever stop gaining energy?


# %% answer="integrate"
def euler(x, v, acceleration, dt):
    ### BEGIN SOLUTION
    return x + dt * v, v + dt * acceleration(x)
    ### END SOLUTION


def verlet(x, before, acceleration, dt, damping=0):
    ### BEGIN SOLUTION
    return x + (1 - damping) * (x - before) + dt**2 * acceleration(x)
    ### END SOLUTION


dt = 0.1
circle = np.array([(np.cos(t), np.sin(t), 0) for t in np.arange(0, 19, dt)])
reds, greens, v = [circle[0]], [circle[0], circle[1]], np.array([0.0, 1, 0])
for _ in circle:
    x, v = euler(reds[-1], v, np.negative, dt)
    reds.append(x)
    greens.append(verlet(greens[-1], greens[-2], np.negative, dt))
paths = (
    vw.Polyline(circle, "grey", line_width=8),
    vw.Polyline(reds, "tomato"),
    vw.Polyline(np.add(greens, (0, 0, 0.02)), "lime"),
)
vw.show(*paths, vw.Camera((0, 0, 7)), size=(420, 320))

# %% check="euler" points=2
from vwnotebook.labs.sealed import labs

x, v = np.array([(1.0, 0, 0)]), np.array([(2.0, 4, 0)])
found = euler(x, v, lambda at: -8 * at, 0.5)
labs.require(x[0, 0] == 1 and v[0, 0] == 2, "euler has changed the arrays that it was given")
labs.close_to(found[0], [(2, 2, 0)], "after half a second, the position")
labs.close_to(found[1], [(-2, 4, 0)], "after half a second, the velocity")

# %% check="verlet" points=2
from vwnotebook.labs.sealed import labs

x, before = np.array([(1.0, 0, 0)]), np.array([(1.0, -2, 0)])
labs.close_to(
    verlet(x.copy(), before.copy(), lambda at: -8 * at, 0.5), [(-1, 2, 0)], "the new position"
)
labs.close_to(
    verlet(x.copy(), before.copy(), np.zeros_like, 0.5, 0.25),
    [(1, 1.5, 0)],
    "with damping 0.25, the new position",
)


# %% [markdown]
# ## 4. Constraints (3 points)
#
# Soft springs make rubber, and stiff ones need tiny steps. So games keep the springs soft, and after each step simply move the masses back. Verlet's method takes that well, as it has no velocities to correct.
#
# For each spring that is **longer** than its rest length, move each end towards the other by half of the excess. Work all these moves out from the same `x`. A mass may get several, so add them up, and divide by the number of **all** the springs that it has. Return the new positions.
#
# `np.bincount(pairs.ravel())` counts each mass's springs.


# %% answer="constraints"
def tighten(x, pairs, rest):
    ### BEGIN SOLUTION
    lengths = np.linalg.norm(x[pairs[:, 1]] - x[pairs[:, 0]], axis=1)
    moves = forces(x, pairs, np.minimum(rest, lengths), 0.5)
    return x + moves / np.bincount(pairs.ravel())[:, None]
    ### END SOLUTION


# %% check="constraints" points=3
from vwnotebook.labs.sealed import labs

x, one = np.array([(0.0, 0, 0), (0, 4, 0)]), np.array([(0, 1)])
labs.close_to(
    tighten(x.copy(), one, np.array([2.0])),
    [(0, 1, 0), (0, 3, 0)],
    "a spring of twice its length, tightened,",
)
labs.close_to(tighten(x.copy(), one, np.array([5.0])), x, "a slack spring, tightened,")
found = tighten(x - (0, 2, 0), one, np.array([2.0]))
labs.close_to(found, [(0, -1, 0), (0, 1, 0)], "a long spring across the origin, tightened,")
x, both = np.array([(0.0, 0, 0), (0, 4, 0), (6, 0, 0)]), np.array([(0, 1), (0, 2)])
labs.close_to(
    tighten(x.copy(), both, np.array([2.0, 2]))[0], (1, 0.5, 0), "a mass with two long springs"
)
labs.close_to(
    tighten(x.copy(), both, np.array([2.0, 9]))[0],
    (0, 0.5, 0),
    "a mass with a long and a slack spring",
)
tighten(given := x.copy(), both, np.array([2.0, 2]))
labs.require((given == x).all(), "tighten has changed the array that it was given")


# %% [markdown]
# ## 5. Collisions (3 points)
#
# Move each mass that is inside the ball straight out from its centre, onto its surface. After that, lift each that is below the height `floor` up to it. Leave the others where they are, and return the new positions.


# %% answer="collisions"
def collide(x, centre, radius, floor):
    ### BEGIN SOLUTION
    distance = np.linalg.norm(x - centre, axis=1, keepdims=True)
    outside = centre + (x - centre) * np.maximum(radius / distance, 1)
    return np.maximum(outside, (-np.inf, floor, -np.inf))
    ### END SOLUTION


# %% check="collisions" points=3
from vwnotebook.labs.sealed import labs

for point, goal, where in [
    ((1.6, 2.8, 0), (2.2, 3.6, 0), "inside the ball"),
    ((5, 3, -4), (5, 3, -4), "that touches nothing"),
    ((-4, -3, -2), (-4, -1, -2), "under the floor"),
]:
    found = collide(np.array([point, (9, 9, 9)], float), np.array([1.0, 2, 0]), 2, -1)
    labs.close_to(found, [goal, (9, 9, 9)], f"with a mass {where} and one far off, the result")
found = collide(given := np.array([(0.3, -0.4, 0)]), np.zeros(3), 2, -1)
labs.close_to(found, [(1.2, -1, 0)], "with a mass that the ball pushes under the floor, the result")
labs.require(given[0, 0] == 0.3, "collide has changed the array that it was given")

# %% [markdown]
# ## 6. The cloth (4 points)
#
# Put one step together, and return the new positions:
#
# 1. Take a Verlet step of `DT` with `DAMPING`. The acceleration is `GRAVITY` plus the springs' forces, with the stiffness `K`.
# 2. Do this three times: `tighten`; `collide` with the ball at `centre`, of `RADIUS`, and with the `FLOOR`; and put the masses whose numbers are in `pins`, a list that may be empty, back where they are in `x`.
#
# Then drag the ball through the cloth. Try `PINS = []`.

# %% answer="cloth"
DT, DAMPING, K, RADIUS, FLOOR = 1 / 120, 0.01, 1500, 0.5, -1.5


def step(x, before, pairs, rest, pins, centre):
    ### BEGIN SOLUTION
    new = verlet(x, before, lambda at: GRAVITY + forces(at, pairs, rest, K), DT, DAMPING)
    for _ in range(3):
        new = collide(tighten(new, pairs, rest), centre, RADIUS, FLOOR)
        new[pins] = x[pins]
    return new
    ### END SOLUTION


SIDE = 20
PINS = [0, SIDE - 1]
cloth, pairs = sheet(SIDE), springs(SIDE)
state = [np.array(cloth.positions, float)] * 2
rest = np.linalg.norm(state[0][pairs[:, 0]] - state[0][pairs[:, 1]], axis=1)
ball = vw.Shape(vw.Sphere(0.94 * RADIUS), "silver", draggable=True).translate(0, -0.7, 0.1)
ground = vw.Shape(vw.Plane(5), "slategrey").translate(0, FLOOR - 0.01, 0)
draping = vw.show(
    vw.Shape(cloth, "crimson"), ball, ground, vw.Camera((3, 0.8, 3), (0, -0.7, 0), fovy=32)
)


@draping.on_frame
def drape(time, dt):
    for _ in range(4):
        state[:] = step(*state, pairs, rest, PINS, np.array(ball.translation)), state[0]
    cloth.positions = state[0]


drape(0, 0)
draping

# %% check="cloth" points=4
from vwnotebook.labs.sealed import labs

start, links = np.array(sheet(6).positions, float), np.array(springs(6))
lengths = np.linalg.norm(start[links[:, 0]] - start[links[:, 1]], axis=1)
far, near = np.array([9.0, 9, 9]), np.array([0.2, -0.7, -0.7])
found = step(start.copy(), start + np.array([0, 0.1, 0]), links, lengths, [], far)
labs.close_to(
    found[7] - start[7],
    (0, -0.1 * (1 - DAMPING) - 9.8 * DT**2, 0),
    "a falling cloth's move in one step",
    1e-6,
)

x = before = start
for _ in range(300):
    x, before = step(x.copy(), before.copy(), links, lengths, [0, 5], near), x
    labs.close_to(x[[0, 5]], start[[0, 5]], "the pair of pinned corners")
    labs.require(
        np.linalg.norm(x - near, axis=1).min() > RADIUS - 1e-3, "a mass is inside the ball"
    )
    labs.require(x[:, 1].min() > FLOOR - 1e-3, "a mass is under the floor")
labs.require(x[:, 1].min() < -1, "the cloth does not fall")

pulled = start * (1.5, 1, 1)
found = step(pulled.copy(), pulled.copy(), links, lengths, [], far)
labs.close_to(
    np.ptp(found[:, 0]),
    2.608,
    "one step after it is stretched to 3 metres, the cloth's width",
    1e-3,
)
