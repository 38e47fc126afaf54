# %% [markdown]
# # Lab 1: Scene graphs
#
# A scene graph is a tree of nodes. Each node has a **local matrix** $L$, which places it in its parent's space, so its **world matrix** is
#
# $$W = W_\text{parent}\,L.$$
#
# Move a node, and everything below it moves too. In this lab you build a still life, a jointed arm and a cart:
#
# ![The goal](goals/lab1.png)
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
# A `Shape` is a geometry with a material. Y is up, and the axes are red for X, green for Y and blue for Z. Drag to orbit, and try the sliders.

# %%
cone = vw.Shape(vw.Cone(radius=0.5, height=1), vw.Material(diffuse="orange"), name="cone")
cone.translate(0, 0.5, 0)
sun = vw.Light(position=(1, 2, 2, 0))  # w = 0 makes it a direction

playground = vw.Scene(cone, sun, vw.helpers.Grid(4, 4), vw.helpers.Axes(1.5))
display(vw.Viewer(playground, vw.Camera(eye=(2, 2, 4), target=(0, 0.5, 0)), size=(520, 300)))
vw.sliders(cone)


# %% [markdown]
# ## 1. A still life (3 points)
#
# Return a `vw.Scene` that has as its children a light and three shapes named `"box"`, `"sphere"` and `"cylinder"`. They rest on the floor, $y = 0$, and do not cut into each other. The sphere is shiny: give its material a `specular` colour and a `shininess`.
#
# `vw.Box(size)`, `vw.Sphere(radius)` and `vw.Cylinder(radius, height)` are all centred on their origin. Then make `camera`, a `vw.Camera` that sees the whole of all three.


# %% answer="still_life"
def still_life():
    ### BEGIN SOLUTION
    shiny = vw.Material(diffuse="seagreen", specular="white", shininess=80)
    return vw.Scene(
        vw.Shape(vw.Box(1), vw.Material(diffuse="tomato"), name="box").translate(-1.4, 0.5, 0),
        vw.Shape(vw.Sphere(0.6), shiny, name="sphere").translate(0, 0.6, 0),
        vw.Shape(vw.Cylinder(0.4, 1.5), name="cylinder").translate(1.3, 0.75, 0),
        vw.Light(position=(1, 2, 2, 0), diffuse=(0.7, 0.7, 0.7)),
    )
    ### END SOLUTION


### BEGIN SOLUTION
camera = vw.Camera(eye=(1, 2, 5), target=(0, 0.6, 0))
### END SOLUTION
vw.Viewer(still_life(), camera, size=(520, 300))

# %% check="still_life" points=3
from vwnotebook.labs.sealed import labs

scene = still_life()
view = vw.Viewer(scene, camera, size=(520, 300))
for name, kind in ("box", vw.Box), ("sphere", vw.Sphere), ("cylinder", vw.Cylinder):
    labs.require(name in scene, f"the scene has no child named {name!r}")
    labs.require(isinstance(scene[name].geometry, kind), f"{name} should be a vw.{kind.__name__}")
    labs.rests_on_floor(scene[name])
    labs.is_in_view(view, scene[name], wholly=True)
for a, b in ("box", "sphere"), ("box", "cylinder"), ("sphere", "cylinder"):
    labs.does_not_overlap(scene[a], scene[b])
gloss = scene["sphere"].material
labs.require(any(gloss.specular[:3]) and gloss.shininess, "the sphere is not shiny")
labs.require(any(isinstance(i.node, vw.Light) for i in scene.instances()), "there is no light")


# %% [markdown]
# ## 2. The order of transforms (2 points)
#
# `translate`, `rotate` and `scale` multiply the local matrix **on the right**. So `node.translate(...).rotate(...)` makes $L = T\,R$, and a vertex $\mathbf p$ goes to $T\,R\,\mathbf p$: the *last* call is the *first* to act. `node.rotate(angle, Y)` turns about an axis, in degrees.
#
# Transform `moon` so that it starts `radius` along X, and is then carried `angle` degrees about the Y axis through the origin.


# %% answer="orbit"
def put_in_orbit(moon, radius, angle):
    ### BEGIN SOLUTION
    moon.rotate(angle, Y).translate(radius, 0, 0)
    ### END SOLUTION
    return moon


moons = [put_in_orbit(vw.Shape(vw.Box(0.4)), 2, angle) for angle in range(0, 360, 30)]
vw.show(vw.Group(vw.Shape(vw.Sphere()), *moons), size=(520, 300))

# %% check="orbit" points=2
from vwnotebook.labs.sealed import labs

moon = put_in_orbit(vw.Node(), 2, 90)
labs.close_to(moon.translation, (0, 0, -2), "the position at radius 2 and 90°")
### BEGIN HIDDEN TESTS
moon = put_in_orbit(vw.Node(), 4, -30)
labs.close_to(moon.translation, (12**0.5, 0, 2), "the position at radius 4 and -30°")
### END HIDDEN TESTS

# %% [markdown]
# ## 3. Local and world matrices (2 points)
#
# Compute a node's world matrix from `node.local_matrix` and `node.parent`, which is `None` at the top. Do not use `node.world_matrix`. In NumPy, `@` multiplies matrices.


# %% answer="world"
def world_matrix(node):
    ### BEGIN SOLUTION
    if node.parent is None:
        return node.local_matrix
    return world_matrix(node.parent) @ node.local_matrix
    ### END SOLUTION


# %% check="world" points=2
from vwnotebook.labs.sealed import labs

leaf = vw.Node(name="leaf").translate(1, 0, 0)
branch = vw.Group(leaf, name="branch").rotate(90, Z)
trunk = vw.Group(branch, name="trunk").translate(0, 0, 5).scale(2)
labs.agrees(world_matrix, vw.Node.world_matrix.fget, [(trunk,), (branch,), (leaf,)])


# %% [markdown]
# ## 4. A jointed arm (3 points)
#
# A joint is a `Group` whose origin is the hinge. Build this tree, lying along +X:
#
# ```
# Group 'shoulder'        at the origin
# ├─ limb(2)              the upper arm
# └─ Group 'elbow'        2 along X from the shoulder
#    ├─ limb(1.5)         the forearm
#    └─ Shape 'hand'      a small sphere, 1.5 along X from the elbow
# ```
#
# Then write `pose`, which bends both joints about Z. Assigning `joint.rotation = (x, y, z)` *replaces* a node's rotation and keeps its translation, so posing twice does not add up. `arm["elbow"]` is a child by name.


# %% answer="arm"
def limb(length):
    """A bar from the origin to (length, 0, 0)."""
    bar = vw.Shape(vw.Box((length, 0.3, 0.3)), vw.Material(diffuse="steelblue"))
    return bar.translate(length / 2, 0, 0)


def make_arm():
    """Return the shoulder."""
    ### BEGIN SOLUTION
    hand = vw.Shape(vw.Sphere(0.3), vw.Material(diffuse="gold"), name="hand").translate(1.5, 0, 0)
    elbow = vw.Group(limb(1.5), hand, name="elbow").translate(2, 0, 0)
    return vw.Group(limb(2), elbow, name="shoulder")
    ### END SOLUTION


def pose(arm, shoulder_angle, elbow_angle):
    ### BEGIN SOLUTION
    arm.rotation = (0, 0, shoulder_angle)
    arm["elbow"].rotation = (0, 0, elbow_angle)
    ### END SOLUTION
    return arm


# %%
arm = make_arm()
arm_view = vw.Viewer(arm, vw.Camera(eye=(1.5, 1.5, 7), target=(1.5, 1.5, 0)), size=(520, 300))


@arm_view.on_frame
def wave(time, dt):
    pose(arm, 45 + 20 * np.sin(time), 50 * np.sin(3 * time))


arm_view

# %% check="arm" points=3
from vwnotebook.labs.sealed import labs

test_arm = make_arm()
labs.require("elbow" in test_arm, "the shoulder has no child named 'elbow'")
labs.require("hand" in test_arm["elbow"], "the elbow has no child named 'hand'")
for angles, place in ((0, 0), (3.5, 0, 0)), ((90, 0), (0, 3.5, 0)), ((90, -90), (1.5, 2, 0)):
    hand = pose(test_arm, *angles).find("elbow/hand")
    labs.close_to(hand.world_matrix[:3, 3], place, f"the hand's position in the pose {angles}")
    labs.close_to(hand.parent.world_matrix[:3, 2], Z, f"the elbow's Z axis in the pose {angles}")
for joint, middle in (test_arm, (0, 1, 0)), (test_arm["elbow"], (0.75, 2, 0)):
    bars = [node for node in joint if node.name not in ("elbow", "hand")]
    labs.require(bars, f"the {joint.name} has no limb of its own")
    what = f"the middle of the {joint.name}'s limb in the pose (90, -90)"
    labs.close_to(bars[0].world_bounds.mean(axis=0), middle, what)


# %% [markdown]
# ## 5. One node, used four times (2 points)
#
# A node may have several parents, and is drawn once under each. That is why the graph is not quite a tree. A group cannot hold the same child twice, so each use gets a `Group` of its own, which also says where it goes. `cart.add(node)` adds a child.
#
# Add **the one** `wheel` to the cart four times, with its centre at $x = \pm 0.8$, $y = 0.4$, $z = \pm 0.7$.


# %% answer="cart"
def make_cart():
    wheel = vw.Shape(vw.Cylinder(0.4, 0.15), vw.Material(diffuse="peru"), name="wheel")
    wheel.rotate(90, X)
    bed = vw.Shape(vw.Box((2.4, 0.5, 1.2)), vw.Material(diffuse="firebrick"), name="bed")
    cart = vw.Group(bed.translate(0, 0.7, 0), name="cart")
    ### BEGIN SOLUTION
    for x in -0.8, 0.8:
        for z in -0.7, 0.7:
            cart.add(vw.Group(wheel).translate(x, 0.4, z))
    ### END SOLUTION
    return cart


print(make_cart())
vw.show(make_cart(), size=(520, 300))

# %% check="cart" points=2
from vwnotebook.labs.sealed import labs

test_cart = make_cart()
wheels = [i for i in test_cart.instances() if i.node.name == "wheel"]
labs.require(len(wheels) == 4, f"the wheel is drawn {len(wheels)} times, and should be 4 times")
labs.require(len(test_cart.shapes()) == 2, "there are copies of the wheel; share the one node")
labs.close_to(
    sorted(i.matrix[:3, 3].round(6).tolist() for i in wheels),
    [(x, 0.4, z) for x in (-0.8, 0.8) for z in (-0.7, 0.7)],
    "the list of the wheels' centres",
)


# %% [markdown]
# ## 6. A camera that rides (2 points)
#
# A camera is a node too, and its `eye` and `target` are in its parent's space. Add a camera to `vehicle`, which faces its own +X, and return the camera. The vehicle reaches from $x = -1.2$ to $1.2$, and is 1 high. The camera sits behind and above it and looks ahead, with the vehicle in the picture.


# %% answer="chase"
def add_chase_camera(vehicle):
    ### BEGIN SOLUTION
    chase = vw.Camera(eye=(-5, 2.5, 0), target=(1, 0.5, 0))
    vehicle.add(chase)
    return chase
    ### END SOLUTION


# %%
cart = make_cart()
ride = vw.Viewer(vw.Scene(cart, vw.helpers.Grid(40, 40)), add_chase_camera(cart), size=(520, 300))


@ride.on_frame
def drive(time, dt):
    cart.translate(3 * dt, 0, 0).rotate(20 * dt, Y)


ride

# %% check="chase" points=2
from vwnotebook.labs.sealed import labs

vehicle = vw.Group(vw.Shape(vw.Box((2.4, 1, 1.2))).translate(0, 0.5, 0), name="the vehicle")
chase = add_chase_camera(vehicle)
labs.require(isinstance(chase, vw.Camera), "add_chase_camera should return the camera")
labs.require(chase.parent, "the camera is not a child of the vehicle, so it will stay behind")
x, y, z = chase.world_matrix[:3, 3]
labs.require(x < -1.2 and y > 1, f"a camera at x = {x:.3g}, y = {y:.3g} is not behind and above")
ahead, _, aside = -chase.world_matrix[:3, 2]
labs.require(ahead > abs(aside), "the camera does not look ahead, along +X")
view = vw.Viewer(vw.Scene(vehicle), chase)
before = view.snapshot()
vehicle.translate(30, 0, 10).rotate(120, Y)
labs.is_in_view(view, vehicle)
labs.resembles(view, before)


# %% [markdown]
# ## 7. Messages (2 points)
#
# Nodes can talk without knowing of each other. `receiver.add_sender(sender)` subscribes. After that, `sender.send_message(text, data)` calls the receiver's `on_message(message)`, and the message has `.text`, `.data` and `.sender`.
#
# Finish `StreetLamp`, so that `"night"` sets its `on` to `True`, `"day"` sets it to `False`, and other messages change nothing. Then finish `connect`.


# %% answer="messages"
class StreetLamp(vw.Light):
    def on_message(self, message):
        ### BEGIN SOLUTION
        if message.text in ("night", "day"):
            self.on = message.text == "night"
        ### END SOLUTION


def connect(clock, lamps):
    """Make every lamp listen to the clock."""
    ### BEGIN SOLUTION
    for lamp in lamps:
        lamp.add_sender(clock)
    ### END SOLUTION


# %% check="messages" points=2
from vwnotebook.labs.sealed import labs

clock, lamps = vw.Node(name="clock"), [StreetLamp(), StreetLamp()]
connect(clock, lamps)
for text, on in ("day", False), ("rain", False), ("night", True), ("rain", True):
    clock.send_message(text)
    for lamp in lamps:
        labs.require(lamp.on == on, f"after {text!r} a lamp has on={lamp.on}, and should have {on}")

# %% [markdown]
# Click the view below to give it the keys, then press **N** for night and **D** for day. **Esc** gives the keys back to the notebook.

# %%
clock = vw.Node(name="clock")
lamp = StreetLamp(position=(0, 3, 1, 1), diffuse="khaki", on=False)
connect(clock, [lamp])
street = vw.Viewer(vw.Scene(make_cart(), vw.Shape(vw.Plane(4)), lamp), size=(520, 300))


@street.on_key("n", "d")
def change_the_hour(event):
    clock.send_message("night" if event.key == "n" else "day")


street
