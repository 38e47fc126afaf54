# %% [markdown]
# # Lab 9: Meshes
#
# A list of triangles is enough to draw a surface. To change one, you need to know what is next to what. You will build that knowledge as **half-edges**, and use it to edit, subdivide, smooth and measure a mesh:
#
# ![The goal](goals/lab9.png)
#
# Throughout, `positions` is an $n \times 3$ array, and `faces` is a list of triples of vertex numbers, anticlockwise from outside. Every mesh is closed: each edge has exactly two faces. Leave your arguments as they are, and return new ones.
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, replace that line and the `raise` below it. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
from itertools import combinations, product

import numpy as np

import vwnotebook as vw
from vwnotebook import labs

labs.limit_time(20)


def octahedron():
    positions = np.array(
        [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)], float
    )
    triples = product((0, 1), (2, 3), (4, 5))
    return positions, [(x, y, z) if (x + y + z) % 2 == 0 else (x, z, y) for x, y, z in triples]


def spiked(positions, faces):
    """With a pyramid on each face."""
    tips = [1.25 * positions[list(face)].sum(axis=0) for face in faces]
    sides = [(f[k - 1], f[k], len(positions) + i) for i, f in enumerate(faces) for k in range(3)]
    return np.vstack([positions, tips]), sides


def look(positions, faces, **fields):
    return vw.show(vw.Mesh(positions, faces), color="tan", edges=True, size=(420, 300), **fields)


STAR = spiked(*octahedron())

# %% [markdown]
# ## Play
#
# Find the first of these faces on the octahedron: do its corners run anticlockwise? Then count the vertices $V$, edges $E$ and faces $F$, and work out $V - E + F$. Does the star, `look(*STAR)`, give the same?

# %%
positions, faces = octahedron()
print(faces)
names = [vw.Label(str(i), position) for i, position in enumerate(positions)]
vw.show(vw.Shape(vw.Mesh(positions, faces), "tan", edges=True), *names, size=(420, 300))


# %% [markdown]
# ## 1. Half-edges (3 points)
#
# The face $(a, b, c)$ has three **half-edges**: $a \to b$, $b \to c$ and $c \to a$. Number those of face $f$ as $3f$, $3f + 1$ and $3f + 2$. Then a half-edge's face, its origin and the next one round the face all follow from its number, as in the functions below.
#
# What does not follow is its **twin**: the half-edge of the neighbouring face that runs the other way. Return a list with the twin of each half-edge. A dict from (from, to) to the number finds them all in one pass.


# %% answer="twins"
def origin(faces, h):
    return faces[h // 3][h % 3]


def following(h):
    return h - h % 3 + (h + 1) % 3


def twins(faces):
    ### BEGIN SOLUTION
    ends = [(origin(faces, h), origin(faces, following(h))) for h in range(3 * len(faces))]
    numbers = {pair: h for h, pair in enumerate(ends)}
    return [numbers[b, a] for a, b in ends]
    ### END SOLUTION


# %% check="twins" points=3
from vwnotebook.labs.sealed import labs

tetrahedron = [(0, 1, 2), (0, 3, 1), (1, 3, 2), (2, 3, 0)]
labs.close_to(
    twins(tetrahedron), [5, 8, 11, 10, 6, 0, 4, 9, 1, 7, 3, 2], "a tetrahedron's list of twins"
)
for h, twin in enumerate(twins(STAR[1])):
    own, other = STAR[1][h // 3], STAR[1][twin // 3]
    is_back = (own[h % 3], own[(h + 1) % 3]) == (other[(twin + 1) % 3], other[twin % 3])
    labs.require(is_back, f"in the star, half-edge {twin} does not run back along half-edge {h}")


# %% [markdown]
# ## 2. Round a vertex (3 points)
#
# If $h$ leaves a vertex, then so does `following(twin[h])`, one face further round. Keep going until you are back at $h$. The vertices at which those half-edges end are the vertex's **ring**.
#
# Return a list with the ring of each vertex, from 0 to `count - 1`. A ring may start anywhere, but goes in that order, which is clockwise from outside, and has each neighbour once.


# %% answer="rings"
def rings(faces, count):
    ### BEGIN SOLUTION
    twin, found = twins(faces), [[] for _ in range(count)]
    for start in range(len(twin)):
        ring, h = found[origin(faces, start)], start
        while not ring or h != start:
            ring.append(origin(faces, twin[h]))
            h = following(twin[h])
    return found
    ### END SOLUTION


# %% check="rings" points=3
from vwnotebook.labs.sealed import labs

found = rings(STAR[1], 14)
labs.close_to(
    [len(ring) for ring in found], [8] * 6 + [3] * 8, "in the star, the list of rings' sizes"
)
turns = {face[k:] + face[:k] for face in STAR[1] for k in range(3)}
for vertex, ring in enumerate(np.array(own).tolist() for own in found):
    in_order = all((vertex, ring[k], ring[k - 1]) in turns for k in range(len(ring)))
    labs.require(in_order, f"{ring} are not the neighbours of vertex {vertex} in clockwise order")


# %% [markdown]
# ## 3. Flip and split (4 points)
#
# Let half-edge $h$ run $a \to b$ in the face $(a, b, c)$, so that its twin's face is $(b, a, d)$.
#
# ```text
#       c             c             c
#     /   \         / | \         / | \
#    a --- b       a  |  b       a--m--b
#     \   /         \ | /         \ | /
#       d             d             d
#     before         flip         split
# ```
#
# `flip` returns new faces, in which the edge joins $c$ and $d$ instead. `split` returns new positions and faces, with a vertex $m$ at the edge's middle, and four faces in place of those two. The faces may come in any order, but each still runs anticlockwise.


# %% answer="flip"
def flip(faces, h):
    ### BEGIN SOLUTION
    twin = twins(faces)[h]
    a, b, c, d = (
        origin(faces, k) for k in (h, twin, *(following(following(e)) for e in (h, twin)))
    )
    others = [face for f, face in enumerate(faces) if f not in (h // 3, twin // 3)]
    return [*others, (a, d, c), (b, c, d)]
    ### END SOLUTION


positions, faces = octahedron()
look(positions, flip(faces, 0))

# %% check="flip" points=2
from vwnotebook.labs.sealed import labs

positions, faces = octahedron()
for h, gone, new in (
    (0, (0, 1), [(0, 5, 4), (2, 4, 5)]),
    (5, (1, 0), [(0, 5, 4), (2, 4, 5)]),
    (13, (4, 0), [(2, 1, 0), (4, 0, 1)]),
    (1, (0, 4), [(2, 1, 0), (4, 0, 1)]),
):
    goal = [face for f, face in enumerate(faces) if f not in gone] + new
    labs.same_mesh((positions, flip(list(faces), h)), (positions, goal))
flip(given := list(faces), 0)
labs.require(given == faces, "flip has changed the list that it was given")


# %% answer="split"
def split(positions, faces, h):
    ### BEGIN SOLUTION
    m, twin = len(positions), twins(faces)[h]
    made = [face for f, face in enumerate(faces) if f not in (h // 3, twin // 3)]
    for edge in h, twin:
        for side in following(edge), following(following(edge)):
            made.append((origin(faces, side), origin(faces, following(side)), m))
    middle = (positions[origin(faces, h)] + positions[origin(faces, twin)]) / 2
    return np.vstack([positions, middle]), made
    ### END SOLUTION


look(*split(*octahedron(), 0))

# %% check="split" points=2
from vwnotebook.labs.sealed import labs

positions, faces = octahedron()
for h, gone, middle, ring in (
    (0, (0, 1), (0.5, 0.5, 0), (0, 5, 2, 4)),
    (1, (0, 4), (0, 0.5, 0.5), (2, 1, 4, 0)),
    (13, (4, 0), (0, 0.5, 0.5), (2, 1, 4, 0)),
):
    goal = [face for f, face in enumerate(faces) if f not in gone]
    goal += [(ring[k - 1], ring[k], 6) for k in range(4)]
    labs.same_mesh(split(positions.copy(), list(faces), h), ([*positions, middle], goal))


# %% [markdown]
# ## 4. Loop subdivision (4 points)
#
# Give each edge one new vertex, and cut each face into four: one at each corner, and one in the middle. Charles Loop's weights make the result smoother each time. Both rules read only the **old** positions.
#
# - The new vertex on the edge $ab$, with $c$ and $d$ as in the figure, is at $\frac38(\mathbf a + \mathbf b) + \frac18(\mathbf c + \mathbf d)$.
# - An old vertex $\mathbf v$ with $n$ neighbours moves to $(1 - n\beta)\,\mathbf v + \beta \sum_\text{ring} \mathbf p$. Here $\beta = \frac{3}{16}$ if $n = 3$, and otherwise $\frac{3}{8n}$.
#
# A half-edge and its twin must get the same new vertex. Return the positions as an array, and the faces.


# %% answer="loop"
def subdivide(positions, faces):
    ### BEGIN SOLUTION
    points, twin, on_edge = [], twins(faces), {}
    for v, ring in zip(positions, rings(faces, len(positions))):
        beta = 3 / 16 if len(ring) == 3 else 3 / (8 * len(ring))
        points.append((1 - len(ring) * beta) * v + beta * positions[ring].sum(axis=0))
    for h, other in enumerate(twin):
        if h < other:
            on_edge[h] = on_edge[other] = len(points)
            ends = [origin(faces, e) for e in (h, other)]
            wings = [origin(faces, following(following(e))) for e in (h, other)]
            points.append(3 / 8 * positions[ends].sum(axis=0) + positions[wings].sum(axis=0) / 8)
    made = []
    for f, (a, b, c) in enumerate(faces):
        ab, bc, ca = (on_edge[3 * f + k] for k in range(3))
        made += [(a, ab, ca), (b, bc, ab), (c, ca, bc), (ab, bc, ca)]
    return np.array(points), made
    ### END SOLUTION


look(*subdivide(*subdivide(*STAR)))

# %% check="loop" points=4
from vwnotebook.labs.sealed import labs

positions, faces = octahedron()
found = subdivide(positions.copy(), list(faces))
labs.close_to(
    [len(found[0]), len(found[1])], (18, 32), "for an octahedron, the count of vertices and faces"
)
# Its old vertices go to 5/8 along the axes, and the new ones to (3/8, 3/8, 0) and the like.
points = np.array([p for p in product((-5, -3, 0, 3, 5), repeat=3) if np.dot(p, p) in (18, 25)]) / 8
close = np.linalg.norm(points[:, None] - points, axis=2) < 0.54
goal = [f for f in combinations(range(18), 3) if close[np.ix_(f, f)].all()]
labs.same_mesh(
    found, (points, [f if np.linalg.det(points[list(f)]) > 0 else f[::-1] for f in goal])
)
found, _ = subdivide(STAR[0].copy(), list(STAR[1]))
radii = np.unique(np.linalg.norm(np.array(found, float), axis=1).round(4))
labs.close_to(
    radii,
    (0.8594, 0.9723, 1.19, 1.272),
    "in the subdivided star, the list of distances from the centre",
    1e-3,
)


# %% [markdown]
# ## 5. Smoothing (3 points)
#
# Move every vertex the share `rate` of the way to the mean of its ring, all at once, and return the new positions. Each such step is a little **Laplacian smoothing**.
#
# Try the slider. The noise goes first, but what else happens?


# %% answer="smooth"
def smooth(positions, faces, rate):
    ### BEGIN SOLUTION
    means = np.array([positions[ring].mean(axis=0) for ring in rings(faces, len(positions))])
    return positions + rate * (means - positions)
    ### END SOLUTION


# %% check="smooth" points=3
from vwnotebook.labs.sealed import labs

positions, faces = octahedron()
labs.close_to(
    smooth(positions.copy(), faces, 0.25), 0.75 * positions, "the octahedron, at rate 0.25,"
)
found = smooth(STAR[0].copy(), STAR[1], 1)
labs.close_to(
    found[[0, 6]], [(0.625, 0, 0), [1 / 3] * 3], "the star's pair of vertices 0 and 6, at rate 1,"
)
smooth(given := positions.copy(), faces, 0.5)
labs.require((given == positions).all(), "smooth has changed the array that it was given")

# %%
from ipywidgets import IntSlider, VBox

fine = subdivide(*subdivide(*subdivide(*STAR)))
steps = [fine[0] + np.random.default_rng(0).normal(0, 0.02, fine[0].shape)]
for _ in range(30):
    steps.append(smooth(steps[-1], fine[1], 0.5))
rough, slider = vw.Mesh(steps[0], fine[1]), IntSlider(max=30, description="steps")
slider.observe(lambda change: rough.update(positions=steps[change.new]), "value")
VBox([slider, vw.show(rough, color="tan", size=(420, 300))])


# %% [markdown]
# ## 6. Curvature (3 points)
#
# Round a flat vertex, the faces' angles add up to $2\pi$. At a tip they come to less, and at a saddle to more. The **Gaussian curvature** at a vertex is what they lack, for each unit of area:
#
# $$K = \frac{2\pi - \sum \theta}{\frac13 \sum A}.$$
#
# Both sums are over the faces that have the vertex: $\theta$ is a face's angle there, in radians, and $A$ is its area. Return an array with $K$ for each vertex. You need no half-edges: go through the faces, and add to their corners.
#
# Point at the picture to read the values. Where are the saddles?


# %% answer="curvature"
def curvature(positions, faces):
    ### BEGIN SOLUTION
    lack, area = np.full(len(positions), 2 * np.pi), np.zeros(len(positions))
    for face in faces:
        for k, vertex in enumerate(face):
            u, v = (
                positions[face[k - 1]] - positions[vertex],
                positions[face[k - 2]] - positions[vertex],
            )
            doubled = np.linalg.norm(np.cross(u, v))
            lack[vertex] -= np.arctan2(doubled, u @ v)
            area[vertex] += doubled / 6
    return lack / area
    ### END SOLUTION


fine = subdivide(*subdivide(*subdivide(*STAR)))
vw.show(*fine, scalars=curvature(*fine), colormap="coolwarm", limits=(-4, 4), colorbar="K")

# %% check="curvature" points=3
from vwnotebook.labs.sealed import labs

positions, faces = octahedron()
labs.close_to(curvature(positions, faces), [np.pi / 3**0.5] * 6, "an octahedron's curvature")
labs.close_to(
    curvature(*STAR)[[0, 6]],
    (-0.9787, 3.313),
    "at the star's vertices 0 and 6, the curvature",
    1e-3,
)
