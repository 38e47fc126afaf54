# %% [markdown]
# # Lab 14: Sampling and light transport
#
# The light at a point is an integral over every direction, and a renderer estimates it from a few random ones. Any choice of directions is right on average, but a good choice is right much sooner. You will write the standard choices, and join them into a path tracer:
#
# ![The goal](goals/lab14.png)
#
# Your functions work on many samples at once. A batch of $n$ vectors is an $n \times 3$ array, and `values[:, None]` makes $n$ numbers into a column that can multiply it. Directions and normals are of **unit** length. The argument `u` holds uniform random numbers from 0 to 1, and is the only randomness that a sampling function needs.
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, replace that line and the `raise` below it. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
from typing import NamedTuple

import numpy as np
from PIL import Image

import vwnotebook as vw
from vwnotebook import labs

labs.limit_time(20)
rng = np.random.default_rng(14)


def dot(a, b):
    """Return the dot product of each pair of rows."""
    return np.einsum("...i,...i", a, b)


def length(vectors):
    return np.sqrt(dot(vectors, vectors))


def unit(vectors):
    return vectors / length(vectors)[..., None]


def to_world(x, y, z, axes):
    """Turn the vectors (x, y, z), given as three arrays of n, so that +Z goes to each of `axes`."""
    other = np.where(np.abs(axes[:, :1]) < 0.9, (1, 0, 0), (0, 1, 0))
    across = unit(np.cross(other, axes))
    return x[:, None] * across + y[:, None] * np.cross(axes, across) + z[:, None] * axes


def developed(light, zoom=2):
    """Return an array of linear light as an image."""
    levels = (np.clip(light, 0, 1) ** (1 / 2.2) * 255).astype(np.uint8)
    return Image.fromarray(levels.repeat(zoom, 0).repeat(zoom, 1))


# %% [markdown]
# ## Play
#
# This throws darts into a cube of volume 8, and estimates the volume of the ball from the share that land in it. The true volume is 4.19. Move `seed` to throw again, and watch how far the estimate jumps. How many darts does it take to make the jumps half as large?


# %%
@vw.interact(darts=(10, 4000, 10), seed=(0, 20), size=(560, 340))
def throw(darts=300, seed=0):
    points = np.random.default_rng(seed).uniform(-1, 1, (darts, 3))
    is_inside = length(points) < 1
    colors = np.where(is_inside[:, None], (1, 0.4, 0.1), (0.5, 0.6, 0.7))
    label = vw.Label(f"volume ≈ {8 * is_inside.mean():.2f}").translate(0, 1.4, 0)
    return vw.Group(vw.Copies(vw.Sphere(0.03, slices=8, stacks=4), points, colors=colors), label)


# %% [markdown]
# ## 1. An estimator and its error (3 points)
#
# Draw $n$ samples $x_i$ with the probability density $p$. The **Monte Carlo estimate** of $\int f$ is the mean of the ratios $y_i = f(x_i) / p(x_i)$. Their variance tells how far to trust it:
#
# $$\bar y = \frac1n \sum y_i, \qquad s^2 = \frac1{n - 1} \sum (y_i - \bar y)^2, \qquad \text{standard error} = \frac{s}{\sqrt n}.$$
#
# `values` holds each $f(x_i)$, and `densities` each $p(x_i)$. Return the estimate and its standard error.
#
# The cell then estimates $\int_0^1 4x^3\,dx = 1$ three times. The more $p$ is shaped like $f$, the smaller the error. That is **importance sampling**.


# %% answer="estimate"
def estimate(values, densities):
    ### BEGIN SOLUTION
    ratios = values / densities
    return ratios.mean(), ratios.std(ddof=1) / np.sqrt(len(ratios))
    ### END SOLUTION


for power in 0, 1, 3:
    x = rng.random(1000) ** (1 / (power + 1))  # These have the density (power + 1) x^power.
    mean, error = estimate(4 * x**3, (power + 1) * x**power)
    print(f"with a density shaped like x^{power}: {mean:.3f} ± {error:.3f}")

# %% check="estimate" points=3
from vwnotebook.labs.sealed import labs

mean, error = estimate(np.array([1.0, 6, 2, 3]), np.array([0.5, 1, 0.25, 0.75]))
labs.close_to(mean, 5, "the estimate from the ratios 2, 6, 8 and 4")
labs.close_to(error, (5 / 3) ** 0.5, "the standard error of the ratios 2, 6, 8 and 4")

# %% [markdown]
# ## 2. A disc (2 points)
#
# Turn each row $(u_0, u_1)$ of the $n \times 2$ array `u` into a point of the unit disc, so that equal areas get equal numbers of points. Return them as $n \times 2$; `np.column_stack([x, y])` joins two columns.
#
# The angle is easy: $\varphi = 2\pi u_1$. But $r = u_0$ would crowd the middle. The share of the disc that lies within the radius $r$ is $r^2$, so set that equal to $u_0$, and solve for $r$. This is the **inversion method**.


# %% answer="disc"
def sample_disc(u):
    ### BEGIN SOLUTION
    radius, angle = np.sqrt(u[:, 0]), 2 * np.pi * u[:, 1]
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])
    ### END SOLUTION


dots = vw.Copies(vw.Sphere(0.015, slices=8, stacks=4), sample_disc(rng.random((1500, 2))), "teal")
vw.show(dots, direction="front", size=(360, 300))

# %% check="disc" points=2
from vwnotebook.labs.sealed import labs

chance = np.random.default_rng(2)
points = sample_disc(chance.random((100_000, 2)))
labs.has_density(points, lambda xy: (xy**2).sum(axis=1) < 1, [(-1, -1), (1, 1)], "the points")
u = chance.random((3, 2))
labs.require(
    np.array_equal(sample_disc(u), sample_disc(u)), "the same u should give the same points"
)

# %% [markdown]
# ## 3. A hemisphere (3 points)
#
# A matte surface weights the light from each direction by $\cos\theta$, where $\theta$ is measured from the normal. So that is the density to sample with: $p = \cos\theta / \pi$. To get it, take a point $(x, y)$ of the disc, and lift it straight up onto the hemisphere, to $z = \sqrt{1 - x^2 - y^2}$.
#
# `to_world(x, y, z, normals)` turns those directions so that they lie about each normal. Return the $n \times 3$ directions, and the $n$ densities.


# %% answer="hemisphere"
def sample_cosine(normals, u):
    ### BEGIN SOLUTION
    x, y = sample_disc(u).T
    z = np.sqrt(np.maximum(1 - x**2 - y**2, 0))
    return to_world(x, y, z, normals), z / np.pi
    ### END SOLUTION


ways, densities = sample_cosine(np.tile([0.0, 1, 0], (1500, 1)), rng.random((1500, 2)))
vw.show(vw.Copies(vw.Sphere(0.015, slices=8, stacks=4), ways, scalars=densities), size=(520, 300))

# %% check="hemisphere" points=3
from vwnotebook.labs.sealed import labs

chance = np.random.default_rng(3)
axes = np.array([(2, 2, -1), (-1, 2, 2), (2, -1, 2)]) / 3
normals = np.tile(axes[2], (100_000, 1))
normals[::2] *= -1
ways, densities = sample_cosine(normals, chance.random((100_000, 2)))
labs.close_to(np.shape(ways), normals.shape, "the shape of the directions")
labs.require(np.allclose(length(ways), 1), "the directions are not of unit length")
labs.require(dot(ways, normals).min() > -1e-9, "some directions go below the surface")
what = "the directions, seen from above the surface,"
labs.has_density(ways @ axes[:2].T, lambda xy: (xy**2).sum(axis=1) < 1, [(-1, -1), (1, 1)], what)
labs.close_to(densities, dot(ways, normals) / np.pi, "the list of densities")

# %% [markdown]
# ## 4. A lamp (3 points)
#
# Few such directions would find a small lamp, so aim at it instead. From a point at the distance $d$ from its centre, a round lamp of radius $r$ fills a cone, with
#
# $$\cos\theta_\text{max} = \sqrt{1 - r^2 / d^2}, \qquad \text{solid angle} = 2\pi\,(1 - \cos\theta_\text{max}).$$
#
# To spread directions evenly over the cone, make $\cos\theta$ uniform from $\cos\theta_\text{max}$ to 1, and $\varphi$ uniform from 0 to $2\pi$. The direction is $(\sin\theta\cos\varphi,\ \sin\theta\sin\varphi,\ \cos\theta)$, turned by `to_world` so that +Z points at the lamp; it needs that axis at unit length. Its density is 1 over the solid angle.
#
# `points` is $n \times 3$, and none is inside the lamp. Return the $n \times 3$ directions, and the $n$ densities.


# %% answer="lamp"
def sample_lamp(points, centre, radius, u):
    ### BEGIN SOLUTION
    to_lamp = centre - points
    cos_max = np.sqrt(1 - radius**2 / dot(to_lamp, to_lamp))
    cos = cos_max + u[:, 0] * (1 - cos_max)
    sin, angle = np.sqrt(1 - cos**2), 2 * np.pi * u[:, 1]
    directions = to_world(sin * np.cos(angle), sin * np.sin(angle), cos, unit(to_lamp))
    return directions, 1 / (2 * np.pi * (1 - cos_max))
    ### END SOLUTION


# %% check="lamp" points=3
from vwnotebook.labs.sealed import labs

chance = np.random.default_rng(4)
axes, centre = np.array([(2, 2, -1), (-1, 2, 2), (2, -1, 2)]) / 3, np.array([1.0, 2, 3])
points = np.array([centre - 5 * axes[2]] * 100_000 + [centre + 3.75 * axes[0]])
ways, densities = sample_lamp(points, centre, 3, chance.random((len(points), 2)))
labs.close_to(np.shape(ways), points.shape, "the shape of the directions")
labs.close_to(np.shape(densities), [len(points)], "the shape of the densities")
labs.require(np.allclose(length(ways), 1), "the directions are not of unit length")
labs.require(
    -ways[-1] @ axes[0] > 0.6,
    "a direction misses the lamp; each point has its own axis, from it to the centre",
)
x, y, z = axes @ ways[:-1].T
angles = np.column_stack([z, np.arctan2(y, x)])
what = "the pairs (cos θ, φ) for a lamp of radius 3 at the distance 5"
labs.has_density(angles, lambda pairs: 1, [(0.8, -np.pi), (1, np.pi)], what)
labs.close_to(densities[0], 2.5 / np.pi, "the density for a radius of 3 and a distance of 5")
labs.close_to(densities[-1], 1.25 / np.pi, "the density for a radius of 3 and a distance of 3.75")

# %% [markdown]
# ## 5. Multiple importance sampling (3 points)
#
# On a glossy surface neither choice is always good. Aiming at the lamp fails when the lamp is large and the reflection sharp. Following the reflection fails when the lamp is small and the reflection blurred. So take one sample each way, and trust each where its density is the higher. By Veach's **power heuristic**, a sample that was drawn with the density $p$, and that the other way would have drawn with $q$, adds
#
# $$\frac{p^2}{p^2 + q^2} \cdot \frac{f}{p}.$$
#
# The two weights of any direction sum to 1, so nothing is counted twice. Return the whole product for each sample. `values` has $f$, `densities` has $p$, which is never 0, and `other_densities` has $q$. Each is an array of $n$.
#
# The picture has lamps of three sizes, reflected in four plates that go from smooth at the top to rough at the bottom. On the left it aims at the lamps, in the middle it follows the reflections, and on the right it uses both.


# %% answer="combining"
def weighted_term(values, densities, other_densities):
    ### BEGIN SOLUTION
    return values * densities / (densities**2 + other_densities**2)
    ### END SOLUTION


def reflections(rng, width=120, plate_height=36):
    """Return three pictures of the plates, each from one sample for each lamp in each way."""
    y, x = np.mgrid[: 4 * plate_height, :width].reshape(2, -1) + 0.5
    points = np.column_stack([x - width / 2, y % plate_height - plate_height / 2, 0 * x]) / 20
    exponents = np.array([20000, 3000, 500, 90])[(y // plate_height).astype(int)]

    def lobe(directions):
        """Return the share of light that a plate reflects, which is also a density."""
        return (exponents + 1) / (2 * np.pi) * directions[:, 2] ** exponents

    pictures = np.zeros((3, len(points), 3))
    for side, radius, color in (
        (-2, 0.06, (9, 3, 1)),
        (-0.4, 0.25, (2, 8, 3)),
        (1.7, 0.8, (2, 4, 9)),
    ):
        centre, glow = np.array([side, 0, 5]), np.array(color) * 0.05 / radius**1.5
        aimed, lamp_density = sample_lamp(points, centre, radius, rng.random((len(points), 2)))
        cos = rng.random(len(points)) ** (1 / (exponents + 1))
        sideways = unit(rng.normal(size=(len(points), 2))) * np.sqrt(1 - cos**2)[:, None]
        reflected = np.column_stack([sideways, cos])
        is_lit = length(np.cross(centre - points, reflected)) < radius

        both = weighted_term(lobe(aimed), lamp_density, lobe(aimed))
        both = both + weighted_term(is_lit * lobe(reflected), lobe(reflected), lamp_density)
        pictures += np.array([lobe(aimed) / lamp_density, is_lit, both])[..., None] * glow
    panels = pictures.reshape(3, -1, width, 3)
    panels[:2, :, -1] = 0.3  # A grey line parts the pictures.
    return np.hstack(panels)


developed(reflections(rng))

# %% check="combining" points=3
from vwnotebook.labs.sealed import labs

for f, p, q, term in (6, 3, 0, 2), (6, 2, 2, 1.5), (10, 3, 4, 1.2), (0, 1, 5, 0):
    found = weighted_term(np.full(2, f, float), np.full(2, p, float), np.full(2, q, float))
    labs.close_to(
        found, [term, term], f"for two samples with f = {f}, p = {p}, q = {q}, the result"
    )

# %% [markdown]
# ## 6. Russian roulette (2 points)
#
# A path's **throughput** is the product of the colours that it has bounced off: the share of any light found next that will reach the eye. Stopping every path after a few bounces would lose light. Instead, let each survive with a probability $s$, and divide the survivors by $s$. On average nothing changes.
#
# `throughputs` is $n \times 3$, and `u` is $n$ numbers. Let $s$ be the largest of a path's three channels, but at least 0.05 and at most 0.95. The path survives if $u < s$. Return the new throughputs as a new array, with zeros for the paths that end.


# %% answer="roulette"
def roulette(throughputs, u):
    ### BEGIN SOLUTION
    survival = np.clip(throughputs.max(axis=1), 0.05, 0.95)
    return throughputs * ((u < survival) / survival)[:, None]
    ### END SOLUTION


# %% check="roulette" points=2
from vwnotebook.labs.sealed import labs

for before, u, after in [
    ((0.1, 0.5, 0.2), 0.4, (0.2, 1, 0.4)),
    ((0.1, 0.5, 0.2), 0.5, (0, 0, 0)),
    ((1.9, 0, 0.95), 0.9, (2, 0, 1)),
    ((1.9, 0, 0.95), 0.96, (0, 0, 0)),
    ((0, 0, 0.01), 0.04, (0, 0, 0.2)),
]:
    found = roulette(given := np.array([before, (0.8, 0.4, 0.2)]), np.array([u, 0]))
    labs.require(tuple(given[0]) == before, "roulette has changed the array that it was given")
    labs.close_to(np.shape(found), (2, 3), "for two paths, the shape of the result")
    labs.close_to(found[0], after, f"the throughput {before}, after roulette with u = {u},")

# %% [markdown]
# ## 7. A path tracer (4 points)
#
# Here are a room of matte balls with one lamp, and `nearest`, which finds what rays hit. Its result has `.points`, `.normals`, `.colors` and `.is_lamp`, each with a row for each ray. A lamp reflects nothing, and nor does empty space, so there `.colors` is black.


# %%
class Room(NamedTuple):
    centres: np.ndarray  # The first ball is the lamp.
    radii: np.ndarray
    colors: np.ndarray  # The first is the light that the lamp gives.


class Hits(NamedTuple):
    points: np.ndarray
    normals: np.ndarray  # Each faces against its ray.
    colors: np.ndarray
    is_lamp: np.ndarray


def make_room(*balls):
    """Return a Room from the (centre, radius, colour) of its lamp, and then of its other balls."""
    return Room(*(np.array(column, float) for column in zip(*balls)))


def nearest(origins, directions, room):
    """Return the Hits of n rays. A ray that hits nothing keeps its origin as its point."""
    half_b = dot(origins, directions)[:, None] - directions @ room.centres.T
    c = dot(origins, origins)[:, None] - 2 * origins @ room.centres.T
    c += dot(room.centres, room.centres) - room.radii**2
    with np.errstate(invalid="ignore"):
        root = np.sqrt(half_b**2 - c)
    t = np.where(-half_b - root > 1e-4, -half_b - root, root - half_b)
    t = np.where(t > 1e-4, t, np.inf)
    ball, t = t.argmin(axis=1), t.min(axis=1)

    is_hit = np.isfinite(t)
    points = origins + np.where(is_hit, t, 0)[:, None] * directions
    normals = unit(points - room.centres[ball])
    normals *= np.where(dot(normals, directions) > 0, -1, 1)[:, None]
    is_lamp = is_hit & (ball == 0)
    points[is_lamp] += 1e-6 * normals[is_lamp]  # This keeps them outside, despite rounding.
    return Hits(points, normals, room.colors[ball] * (is_hit & ~is_lamp)[:, None], is_lamp)


ROOM = make_room(
    ((0.3, 0.9, 0.2), 0.3, (20, 17, 13)),
    ((0, -1001.5, 0), 1000, (0.75, 0.75, 0.75)),
    ((0, 1002, 0), 1000, (0.75, 0.75, 0.75)),
    ((0, 0, -1002.5), 1000, (0.75, 0.75, 0.75)),
    ((-1002.6, 0, 0), 1000, (0.8, 0.25, 0.1)),
    ((1002.6, 0, 0), 1000, (0.1, 0.45, 0.6)),
    ((-1.1, -0.6, -1), 0.9, (0.85, 0.85, 0.85)),
    ((1.2, -0.85, 0), 0.65, (0.85, 0.65, 0.15)),
    ((-0.1, -1.2, 0.9), 0.3, (0.5, 0.15, 0.55)),
)

# %% [markdown]
# Write `direct_light`. For each of the `hits`, it estimates the light that comes straight from the lamp and is reflected:
#
# 1. Get a direction $\omega$ and its density $p$ from `sample_lamp`. The lamp is at `room.centres[0]`, with the radius `room.radii[0]`, and `rng.random((n, 2))` makes `u`.
# 2. Cast a **shadow ray** that way with `nearest`. If it does not reach the lamp, the light is 0.
# 3. Otherwise it is $\dfrac{\rho}{\pi}\,L\,\dfrac{\max(\mathbf n \cdot \omega,\ 0)}{p}$, where $\rho$ is the hit's colour and $L$ is `room.colors[0]`.
#
# Then finish the loop in `radiance`, whose `hits` and `throughputs` have a row for each path that is still alive. Each time round:
#
# 1. Add the throughputs times `direct_light` to `light[alive]`.
# 2. Choose new directions with `sample_cosine`, and store them in `directions`. Multiply the throughputs by $\dfrac{\rho}{\pi}\,\dfrac{\cos\theta}{p}$, which comes to just $\rho$.
# 3. Put them through `roulette`, with `rng.random(len(alive))` as `u`, and store the result in `throughputs`.
#
# A later bounce that happens to hit the lamp adds nothing, since `direct_light` has counted that light already.


# %% answer="tracer"
def direct_light(hits, room, rng):
    """Return an n by 3 array."""
    ### BEGIN SOLUTION
    u = rng.random((len(hits.points), 2))
    directions, densities = sample_lamp(hits.points, room.centres[0], room.radii[0], u)
    is_lit = nearest(hits.points, directions, room).is_lamp
    weights = is_lit * np.maximum(dot(hits.normals, directions), 0) / densities
    return hits.colors / np.pi * room.colors[0] * weights[:, None]
    ### END SOLUTION


def radiance(origins, directions, room, rng):
    """Return the light that comes back along each of n rays, from one path each."""
    hits = nearest(origins, directions, room)
    light = hits.is_lamp[:, None] * room.colors[0]
    throughputs = np.ones_like(light)
    alive = np.arange(len(light))  # These are the numbers of the paths that go on.
    while len(alive):
        ### BEGIN SOLUTION
        light[alive] += throughputs * direct_light(hits, room, rng)
        directions, _ = sample_cosine(hits.normals, rng.random((len(alive), 2)))
        throughputs = roulette(throughputs * hits.colors, rng.random(len(alive)))
        ### END SOLUTION
        goes_on = throughputs.any(axis=1)
        alive, throughputs = alive[goes_on], throughputs[goes_on]
        hits = nearest(hits.points[goes_on], directions[goes_on], room)
    return light


# %% check="tracer" points=4
from vwnotebook.labs.sealed import labs

chance, up = np.random.default_rng(7), np.array([0.0, 1, 0])
lamp, floor = ((0, 3, 0), 1, (9, 6, 12)), ((0, -1e4, 0), 1e4, (0.8, 0.5, 0.2))
starts, down = np.tile([4, 0.5, 0], (4000, 1)), np.tile(-up, (4000, 1))

# A lamp of radius r, at the height h and the distance d, gives a floor r² h / d³ of its light.
for room, share, where in [
    (make_room(lamp, floor), 3 / 125, "beside a lamp"),
    (make_room(lamp, floor, ((2, 1.5, 0), 0.9, (1, 1, 1))), 0, "in a shadow"),
]:
    found = direct_light(nearest(starts, down, room), room, chance)
    labs.close_to(np.shape(found), starts.shape, "the shape of direct_light's result")
    goal = share * room.colors[0] * room.colors[1]
    labs.close_to(found.mean(axis=0), goal, f"the mean direct light on a floor {where}", 0.003)

# Inside a hollow ball with a lamp in the middle, the sum over all bounces has a closed form.
room = make_room(((0, 0, 0), 1, (8, 8, 8)), ((0, 0, 0), 4, (0.85, 0.5, 0.2)))
rounds, your_roulette = [], roulette
try:
    roulette = lambda *arguments: rounds.append(1) or your_roulette(*arguments)  # noqa: E731
    found = radiance(np.tile(2 * up, (20_000, 1)), np.tile(up, (20_000, 1)), room, chance)
finally:
    roulette = your_roulette
labs.require(rounds, "radiance never calls roulette")
goal = room.colors[1] * 8 / 16 / (1 - room.colors[1] * 15 / 16)
labs.close_to(found.mean(axis=0), goal, "the mean light from the wall of a hollow ball", 0.015)

# %% [markdown]
# Here is the room. Find the colour that the walls throw on the white ball. To keep a picture, raise `samples` and the size; `labs.limit_time(300)`, in a cell of its own, allows a longer wait. Put both back before you hand in.


# %%
def photograph(room, width=210, height=140, samples=16):
    total = 0
    for _ in range(samples):
        y, x = np.mgrid[:height, :width].reshape(2, -1) + rng.random((2, width * height))
        ways = unit(np.column_stack([x - width / 2, height / 2 - y, 0 * x - 1.35 * height]))
        total += radiance(np.tile([0, -0.1, 5.5], (len(ways), 1)), ways, room, rng)
    return total.reshape(height, width, 3) / samples


developed(photograph(ROOM), 3)
