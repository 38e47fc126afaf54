# %% [markdown]
# # Lab 2: OBJ files
#
# An OBJ file is text. A `v` line is a position and a `vn` line is a normal. An `f` line is a face, and each of its corners is written `position//normal`: two **separate indices, counted from 1**. A graphics card wants one index for each vertex, so a loader has some work to do.
#
# You will do that work by hand for a small file. Then you will put three real models in one street, drive the car and walk the figure:
#
# ![The goal](goals/lab2.png)
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, replace that line and the `raise` below it. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
import numpy as np

import vwnotebook as vw
from vwnotebook import labs

labs.limit_time(20)

X, Y, Z = (1, 0, 0), (0, 1, 0), (0, 0, 1)

# %% [markdown]
# ## Play
#
# Here is a whole file, and what it draws. Drag to orbit. Which line of the file is the base?

# %%
print(vw.sample("pyramid.obj").read_text())
vw.show(vw.sample("pyramid.obj"), size=(400, 260))


# %% [markdown]
# ## 1. Read the file (3 points)
#
# Return four lists: the positions, the normals, and for each face, its position indices and its normal indices, **counted from 0**. So `f 1//5 2//5 3//5` adds `[0, 1, 2]` to the third list and `[4, 4, 4]` to the fourth. Skip other lines, and blank ones.
#
# `line.split()` gives a line's words, and `word.split("//")` a corner's two numbers.


# %% answer="parse"
def parse_obj(text):
    positions, normals, position_faces, normal_faces = [], [], [], []
    ### BEGIN SOLUTION
    for line in text.splitlines():
        keyword, *words = line.split() or [""]
        if keyword == "v":
            positions.append([float(word) for word in words])
        elif keyword == "vn":
            normals.append([float(word) for word in words])
        elif keyword == "f":
            corners = [[int(number) - 1 for number in word.split("//")] for word in words]
            position_faces.append([corner[0] for corner in corners])
            normal_faces.append([corner[1] for corner in corners])
    ### END SOLUTION
    return positions, normals, position_faces, normal_faces


# %% check="parse" points=3
from vwnotebook.labs.sealed import labs

found, tables = (
    parse_obj(vw.sample("pyramid.obj").read_text()),
    vw.read_obj(vw.sample("pyramid.obj")),
)
labs.close_to(found[0], tables.positions, "the list of positions")
labs.close_to(found[1], tables.normals, "the list of normals")
labs.close_to(found[2], tables.position_indices, "the list of position indices")
labs.close_to(found[3], tables.normal_indices, "the list of normal indices")
### BEGIN HIDDEN TESTS
found = parse_obj("v 1 2 3\n\ng a\nvn 0 0 1\nf 1//1 1//1 1//1\n")
labs.close_to(found[2], [(0, 0, 0)], "with a blank line and a g line, the list of position indices")
### END HIDDEN TESTS

# %% [markdown]
# ## 2. Build a mesh (3 points)
#
# `vw.Mesh(positions, triangles, normals=normals)` has **one** normal for each position, and triangles that index both. The pyramid's tip has four normals, so it must become four vertices. The simplest way is a new vertex for every corner of every face.
#
# A face with $n$ corners becomes the $n - 2$ triangles $(0, 1, 2), (0, 2, 3), \dots$ Keep the corners in order: a triangle's front is the side from which they run anticlockwise.


# %% answer="mesh"
def build_mesh(positions, normals, position_faces, normal_faces):
    ### BEGIN SOLUTION
    points, directions, triangles = [], [], []
    for position_face, normal_face in zip(position_faces, normal_faces):
        first = len(points)
        points += [positions[i] for i in position_face]
        directions += [normals[i] for i in normal_face]
        triangles += [(first, first + i, first + i + 1) for i in range(1, len(position_face) - 1)]
    return vw.Mesh(points, triangles, normals=directions)
    ### END SOLUTION


tables = vw.read_obj(vw.sample("pyramid.obj"))
pyramid = build_mesh(
    tables.positions, tables.normals, tables.position_indices, tables.normal_indices
)
shape = vw.Shape(pyramid, cull_back_faces=True)
vw.show(vw.Scene(shape, vw.helpers.Normals(shape, 0.3)), size=(400, 260))

# %% check="mesh" points=3
from vwnotebook.labs.sealed import labs

labs.require(pyramid.normals is not None, "the mesh has no normals")
labs.close_to(len(pyramid.triangles), 6, "the number of triangles")
unused = len(pyramid.positions) - len(np.unique(pyramid.triangles))
labs.require(
    unused == 0,
    f"{unused} vertices are in no triangle: add the number of each face's first vertex to its indices",
)
a, b, c = pyramid.positions[pyramid.triangles].transpose(1, 0, 2)
fronts = vw.transforms.normalize(np.cross(b - a, c - a))
inward = ((fronts * (a - (0, 0.5, 0))).sum(axis=1) < 0).sum()
labs.require(inward == 0, f"{inward} triangles face inwards: their corners run clockwise")
astray = ((pyramid.normals[pyramid.triangles] * fronts[:, None]).sum(axis=2) < 0.99).sum()
labs.require(astray == 0, f"{astray} corners have the normal of another face")
goal = vw.load(vw.sample("pyramid.obj"))
for eye in (3, 2, 4), (-3, -4, -2):
    yours = vw.render(vw.Shape(pyramid, cull_back_faces=True), vw.Camera(eye), (160, 120))
    labs.resembles(yours, vw.render(goal, vw.Camera(eye), (160, 120)))


# %% [markdown]
# ## 3. Colour by position (2 points)
#
# Give each vertex the colour
#
# $$\mathbf c = \frac{\mathbf p - \mathbf p_{\min}}{\mathbf p_{\max} - \mathbf p_{\min}},$$
#
# one axis at a time, so that red grows along X, green along Y and blue along Z. `positions` is an $n \times 3$ array, and `positions.min(axis=0)` is $\mathbf p_{\min}$.


# %% answer="colors"
def position_colors(positions):
    ### BEGIN SOLUTION
    low, high = positions.min(axis=0), positions.max(axis=0)
    return (positions - low) / (high - low)
    ### END SOLUTION


colored = vw.load(vw.sample("pyramid.obj")).shapes()[0].mesh
colored.colors = position_colors(colored.positions)
vw.show(colored, size=(400, 260))

# %% check="colors" points=2
from vwnotebook.labs.sealed import labs

points = np.array([(0.0, -1, 10), (4, 1, 20), (1, 0, 30)])
labs.close_to(position_colors(points), [(0, 0, 0), (1, 1, 0.5), (0.25, 0.5, 1)], "the colour list")

# %% [markdown]
# ## 4. Stand a model on the floor (3 points)
#
# OBJ files do not say what their units are, which way is up, or where their origin is. Look at these three. `bounds` is the lowest and the highest corner of a node's box, in its parent's space.

# %%
for name in "house.obj", "car.obj", "figure.obj":
    model = vw.load(vw.sample(name))
    print(name, "reaches from", model.bounds[0].round(1), "to", model.bounds[1].round(1))
    axes = vw.helpers.Axes(np.abs(model.bounds).max())  # X red, Y green, Z blue
    display(vw.show(vw.Group(model, axes), size=(400, 220)))


# %% [markdown]
# Write `stand`. It leaves `model` as it is, and transforms the group `fitted` around it, so that the model is `height` high, rests on $y = 0$, and has the middle of its box over the origin.
#
# The last transform that you call is the first to act. The outer group stays untransformed, so that you can move it later in metres.


# %% answer="stand"
def stand(model, height, name):
    low, high = model.bounds
    fitted = vw.Group(model)
    ### BEGIN SOLUTION
    x, _, z = (low + high) / 2
    fitted.scale(height / (high[1] - low[1])).translate(-x, -low[1], -z)
    ### END SOLUTION
    return vw.Group(fitted, name=name)


# %% check="stand" points=3
from vwnotebook.labs.sealed import labs

crate = stand(vw.Shape(vw.Box((200, 100, 50))).translate(70, 300, -20), 2, "the crate")
labs.rests_on_floor(crate)
labs.close_to(crate.bounds, [(-2, 0, -0.5), (2, 2, 0.5)], "the box of a 200 by 100 by 50 crate")

# %% [markdown]
# ## 5. The street (3 points)
#
# Load each model as above, with `vw.load(vw.sample(name))`. Make `house`, `car` and `figure` with `stand`, at sizes in metres that you would believe. Rotate a model *before* you stand it, if it lies on its side. The car faces its own +X. Put the house at the origin, and move the other two clear of it and of each other.

# %% answer="street"
### BEGIN SOLUTION
house = stand(vw.load(vw.sample("house.obj")), 6, "house")
car = stand(vw.load(vw.sample("car.obj")), 1.5, "car").translate(0, 0, 8.5)
figure = stand(vw.load(vw.sample("figure.obj")).rotate(-90, X), 1.8, "figure").translate(2, 0, 5)
### END SOLUTION

lawn = vw.Shape(vw.Cylinder(12, 0.2), vw.Material(diffuse="darkseagreen")).translate(0, -0.1, 0)
sun = vw.Light(position=(1, 2, 2, 0), diffuse=(0.85, 0.85, 0.8))
street = vw.Scene(house, car, figure, lawn, sun, ambient=(0.35, 0.35, 0.4))
camera = vw.Camera(eye=(11, 9, 22), target=(0, 1, 1), fovy=30)
vw.Viewer(street, camera, size=(640, 340))

# %% check="street" points=3
from vwnotebook.labs.sealed import labs

for node in house, car, figure:
    labs.rests_on_floor(node)
width, height, depth = np.ptp(figure.bounds, axis=0)
labs.require(height > 0.9 * max(width, depth), "the figure is lying down")
for head in (i.node for i in figure.instances() if i.node.name == "head"):
    labs.require(head.world_bounds[0, 1] > height / 2, "the figure is standing on its head")
length, height, width = np.ptp(car.copy().reset_transform().bounds, axis=0)
labs.require(length > max(width, height), "the car does not lie along its own X axis")
for wheel in (i.node for i in car.instances() if i.node.name == "front_left_wheel"):
    x, y, _, _ = np.linalg.inv(car.world_matrix) @ [*wheel.world_bounds.mean(axis=0), 1]
    labs.require(y < height / 2, "the car is lying on its roof")
    labs.require(x > 0, "the car faces its own -X, and should face +X")
tall = figure.bounds[1, 1]
labs.require(0.8 < tall < 2.6, f"the figure is {tall:.3g} metres tall, which is hard to believe")
labs.larger_than(house, figure, times=1.5)
labs.larger_than(house, car, times=2)
labs.larger_than(car, figure, by="side")
labs.larger_than(figure, car, times=0.7)
for a, b in (house, car), (house, figure), (car, figure):
    labs.does_not_overlap(a, b)

# %% [markdown]
# ## 6. Drive around the house (3 points)
#
# An `on_frame` handler is called for every frame, with the `time` so far and the seconds `dt` since the last frame. Drive the car round the house, front first and without hitting it. A lap takes a few seconds, and at most 30.
#
# You could `reset_transform()` and place the car afresh from `time`, or move it a little for each `dt`.

# %% answer="drive"
view = vw.Viewer(street, camera, size=(640, 340))


@view.on_frame
def drive(time, dt):
    ### BEGIN SOLUTION
    car.reset_transform().rotate(40 * time, Y).translate(0, 0, 8.5)
    ### END SOLUTION


view

# %% check="drive" points=3
from vwnotebook.labs.sealed import labs


def stays_on_the_road():
    labs.rests_on_floor(car)
    labs.does_not_overlap(car, house)


labs.circles(view, car, house, seconds=30, always=stays_on_the_road)
labs.moves_forwards(view, car, front=X)

# %% [markdown]
# ## 7. Walk the figure (3 points)
#
# Make the arrow keys move the figure over the floor: left and right along −X and +X, up and down along −Z and +Z. `event.key` is the key's name. If you like, turn the figure to face the way it walks. Mind that `translate` moves along its own, turned axes, while `figure.translation += (x, y, z)` moves along the street's.
#
# Click the view to give it the keys, and press **Esc** to give them back to the notebook.

# %% answer="walk"
walk_view = vw.Viewer(street, camera, size=(640, 340))


@walk_view.on_key("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")
def walk(event):
    ### BEGIN SOLUTION
    heading = {"ArrowDown": 0, "ArrowRight": 90, "ArrowUp": 180, "ArrowLeft": 270}[event.key]
    figure.rotation = (0, heading, 0)
    figure.translate(0, 0, 0.25)
    ### END SOLUTION


walk_view

# %% check="walk" points=3
from vwnotebook.labs.sealed import labs

ways = {"ArrowLeft": (-1, 0, 0), "ArrowRight": X, "ArrowUp": (0, 0, -1), "ArrowDown": Z}
for key, direction in ways.items():
    labs.moves_on_key(walk_view, figure, key, direction)
    labs.rests_on_floor(figure)
