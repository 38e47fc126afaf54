# %% [markdown]
# # Lab 4: An X3D viewer
#
# X3D is a scene graph written in XML. A viewer has to turn its nodes into what OpenGL understands: triangles with normals, matrices, and the parameters of lights and materials. You will write each of those steps, and at the end they draw `teapot.x3d` together:
#
# ![The goal](goals/lab4.png)
#
# **How to work.** Run the cells in order with Shift+Enter. Where a cell says `YOUR CODE HERE`, replace that line and the `raise` below it. The cell after your answer checks it: it prints nothing when all is well, and otherwise says what it found. Shift+Tab inside any call shows its help. Before you hand in, restart the kernel and run every cell.

# %%
from xml.etree import ElementTree

import numpy as np

import vwnotebook as vw
from vwnotebook import labs, transforms

labs.limit_time(20)


def numbers(element, name, default):
    """A field of an XML element as an array, or `default` if the file leaves it out."""
    text = element.get(name)
    return np.array(default if text is None else text.replace(",", " ").split(), float)


def area_vectors(mesh):
    """For each triangle: its normal, as long as its area."""
    a, b, c = mesh.positions[mesh.triangles].transpose(1, 0, 2)
    return np.cross(b - a, c - a) / 2


# %% [markdown]
# ## Play
#
# This is the file as the library reads it. Unfold the tree, click the nodes, and try the draw modes and normal modes. `print(vw.sample("teapot.x3d").read_text())` shows the file itself: look at it too, and find the same nodes there.

# %%
vw.Explorer(vw.sample("teapot.x3d"))


# %% [markdown]
# ## 1. Tessellate a cylinder (4 points)
#
# X3D's `Cylinder` stands along Y, centred on the origin, and each cap can be left off. With $\theta_i = 2\pi i / \text{slices}$, the points of its two rims are
#
# $$(r\sin\theta_i,\ \pm h/2,\ r\cos\theta_i).$$
#
# Return a `vw.Mesh(positions, triangles)`. Each triangle's corners run **anticlockwise as seen from outside**. The view culls back faces, so a triangle that is wound the wrong way shows as a hole.


# %% answer="cylinder"
def cylinder(radius, height, slices, top=True, bottom=True):
    ### BEGIN SOLUTION
    turn = 2 * np.pi * np.arange(slices) / slices
    rim = [(radius * np.sin(t), radius * np.cos(t)) for t in turn]
    positions = [(x, y, z) for y in (-height / 2, height / 2) for x, z in rim]
    triangles = []
    for i in range(slices):
        j = (i + 1) % slices
        triangles += [(i, j, slices + j), (i, slices + j, slices + i)]
    for i in range(1, slices - 1):
        if top:
            triangles.append((slices, slices + i, slices + i + 1))
        if bottom:
            triangles.append((0, i + 1, i))
    return vw.Mesh(positions, triangles)
    ### END SOLUTION


vw.show(vw.Shape(cylinder(1, 2, 16), cull_back_faces=True), size=(400, 280))

# %% check="side" points=2
from vwnotebook.labs.sealed import labs

tube = cylinder(2, 3, 6, top=False, bottom=False)
vectors, centres = area_vectors(tube), tube.positions[tube.triangles].mean(axis=1)
labs.close_to(vw.Shape(tube).bounds[:, 1], (-1.5, 1.5), "the range of y for a height of 3")
labs.close_to(np.linalg.norm(vectors, axis=1).sum(), 36, "the area of 6 sides at radius 2")
inward = ((vectors * centres).sum(axis=1) < 0).sum()
labs.require(inward == 0, f"{inward} triangles of the side face inwards")

# %% check="caps" points=2
from vwnotebook.labs.sealed import labs

for top, bottom in (True, False), (False, True), (True, True):
    can = cylinder(1, 2, 4, top, bottom)
    upward, heights = area_vectors(can)[:, 1], can.positions[can.triangles, 1].mean(axis=1)
    for name, wanted, side in ("top", top, 1), ("bottom", bottom, -1):
        outward = side * upward[side * heights > 0.99].sum()
        what = f"with {top=}, {bottom=} and 4 slices, the area of the {name} that faces outwards"
        labs.close_to(outward, 2 if wanted else 0, what)


# %% [markdown]
# ## 2. A Transform about its centre (3 points)
#
# A `Transform` scales and rotates about its `center` $C$, and then translates:
#
# $$M = T\;C\;R\;S\;C^{-1}.$$
#
# Its `rotation` is an axis and then an angle in **radians**. Build $M$ from `transforms.translation(x, y, z)`, `transforms.scale(x, y, z)` and `transforms.rotation(degrees, axis)`. `numbers` is defined at the top.


# %% answer="transform"
def transform_matrix(element):
    translation = numbers(element, "translation", (0, 0, 0))
    center = numbers(element, "center", (0, 0, 0))
    rotation = numbers(element, "rotation", (0, 0, 1, 0))
    scale = numbers(element, "scale", (1, 1, 1))
    ### BEGIN SOLUTION
    turn = transforms.rotation(np.degrees(rotation[3]), rotation[:3])
    there, back = transforms.translation(*translation + center), transforms.translation(*-center)
    return there @ turn @ transforms.scale(*scale) @ back
    ### END SOLUTION


# %% check="transform" points=3
from vwnotebook.labs.sealed import labs

for fields, expected in [
    ('rotation="0 0 1 1.5707963"', (0, 3, 0)),
    ('rotation="0 0 1 1.5707963" center="1 0 0"', (1, 2, 0)),
    ('rotation="0 0 1 1.5707963" center="1 0 0" scale="2 1 1" translation="5 0 1"', (6, 4, 1)),
]:
    matrix = transform_matrix(ElementTree.fromstring(f"<Transform {fields}/>"))
    found = transforms.transform_points(matrix, (3, 0, 0))
    labs.close_to(found, expected, f"the point (3, 0, 0) after <Transform {fields}/>")


# %% [markdown]
# ## 3. Find the lights first (3 points)
#
# A `PointLight` lights the whole scene, even shapes that come before it in the file. So a viewer walks the graph once just to find the lights, before it draws anything.
#
# Return a list of `(element, world_position)` for every `PointLight` at or below `element`, where `matrix` is the world matrix of the element's parent. A light's own position is its `location`, by default the origin. `element.tag` is an element's type, and `for child in element` visits its children.


# %% answer="lights"
def point_lights(element, matrix):
    ### BEGIN SOLUTION
    if element.tag == "PointLight":
        location = numbers(element, "location", (0, 0, 0))
        return [(element, transforms.transform_points(matrix, location))]
    if element.tag == "Transform":
        matrix = matrix @ transform_matrix(element)
    return [light for child in element for light in point_lights(child, matrix)]
    ### END SOLUTION


# %% check="lights" points=3
from vwnotebook.labs.sealed import labs

sample = ElementTree.fromstring("""
<Scene>
  <Transform scale="2 2 2">
    <Group><Transform translation="1 0 0"><PointLight DEF="a" location="0 1 0"/></Transform></Group>
    <PointLight DEF="b" location="0 0 1"/>
  </Transform>
  <PointLight DEF="c"/>
</Scene>""")
found = {light.get("DEF"): position for light, position in point_lights(sample, np.eye(4))}
labs.close_to(found, {"a": (2, 2, 0), "b": (0, 0, 2), "c": (0, 0, 0)}, "where the lights are")


# %% [markdown]
# ## 4. X3D's fields as OpenGL's (3 points)
#
# X3D describes lights and materials with fewer numbers than OpenGL does:
#
# | OpenGL | from X3D |
# |:--|:--|
# | light: ambient | `color` × `ambientIntensity` |
# | light: diffuse and specular | `color` × `intensity` |
# | material: ambient | `diffuseColor` × `ambientIntensity` |
# | material: diffuse | `diffuseColor`, with alpha = 1 − `transparency` |
# | material: specular, emission | `specularColor`, `emissiveColor` |
# | material: shininess | 128 × `shininess` |
#
# Return a `vw.Light` at the point `position`, and a `vw.Material`. Their keywords are OpenGL's names.


# %% answer="mapping"
def gl_light(element, position):
    color = numbers(element, "color", (1, 1, 1))
    intensity = numbers(element, "intensity", 1).item()
    ambient_intensity = numbers(element, "ambientIntensity", 0).item()
    ### BEGIN SOLUTION
    bright = color * intensity
    return vw.Light(
        position=(*position, 1), ambient=color * ambient_intensity, diffuse=bright, specular=bright
    )
    ### END SOLUTION


def gl_material(element):
    diffuse = numbers(element, "diffuseColor", (0.8, 0.8, 0.8))
    specular = numbers(element, "specularColor", (0, 0, 0))
    emissive = numbers(element, "emissiveColor", (0, 0, 0))
    ambient_intensity = numbers(element, "ambientIntensity", 0.2).item()
    shininess = numbers(element, "shininess", 0.2).item()
    transparency = numbers(element, "transparency", 0).item()
    ### BEGIN SOLUTION
    return vw.Material(
        ambient=diffuse * ambient_intensity,
        diffuse=(*diffuse, 1 - transparency),
        specular=specular,
        emission=emissive,
        shininess=128 * shininess,
    )
    ### END SOLUTION


# %% check="mapping" points=3
from vwnotebook.labs.sealed import labs

xml = '<PointLight color="1 0.5 0" intensity="0.8" ambientIntensity="0.2"/>'
light = gl_light(ElementTree.fromstring(xml), np.array([1.0, 2, 3]))
labs.close_to(light.position, (1, 2, 3, 1), "the light's position")
for name, color in (
    ("ambient", (0.2, 0.1, 0)),
    ("diffuse", (0.8, 0.4, 0)),
    ("specular", (0.8, 0.4, 0)),
):
    labs.close_to(getattr(light, name)[:3], color, f"the light's {name} colour")

xml = '<Material diffuseColor="1 0 1" transparency="0.3" specularColor="0 1 0" emissiveColor="0 0 1"/>'
material = gl_material(ElementTree.fromstring(xml))
labs.close_to(material.diffuse, (1, 0, 1, 0.7), "the material's diffuse colour")
labs.close_to(material.shininess, 25.6, "the material's shininess")
for name, color in ("ambient", (0.2, 0, 0.2)), ("specular", (0, 1, 0)), ("emission", (0, 0, 1)):
    labs.close_to(getattr(material, name)[:3], color, f"the material's {name} colour")


# %% [markdown]
# ## 5. Averaged vertex normals (3 points)
#
# An `IndexedFaceSet` often comes with no normals. A face with corners $\mathbf a, \mathbf b, \mathbf c, \dots$ has the normal $\mathbf n = (\mathbf b - \mathbf a) \times (\mathbf c - \mathbf a)$. To look smooth, each vertex takes the average of the faces that meet there:
#
# $$\mathbf N = \frac{\sum \hat{\mathbf n}}{\lVert \sum \hat{\mathbf n} \rVert}, \qquad \hat{\mathbf n} = \frac{\mathbf n}{\lVert\mathbf n\rVert}.$$
#
# `points` is an $n \times 3$ array, and `faces` is a list of index lists: triangles and quads. A quad counts **once** at each of its corners. Return an $n \times 3$ array.


# %% answer="normals"
def vertex_normals(points, faces):
    ### BEGIN SOLUTION
    sums = np.zeros(points.shape)
    for face in faces:
        a, b, c = points[face[:3]]
        normal = np.cross(b - a, c - a)
        sums[face] += normal / np.linalg.norm(normal)
    return sums / np.linalg.norm(sums, axis=1, keepdims=True)
    ### END SOLUTION


# %% check="normals" points=3
from vwnotebook.labs.sealed import labs

box = np.array([(x, y, z) for x in (-1.0, 1) for y in (-2, 2) for z in (-4, 4)])
quads = [[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]]
found = vertex_normals(box, quads)
labs.close_to(np.linalg.norm(found, axis=1), np.ones(8), "the list of the normals' lengths")
labs.close_to(found, np.sign(box) / 3**0.5, "the list of normals of a box with unequal faces")
### BEGIN HIDDEN TESTS
gem = np.vstack([np.eye(3), -np.eye(3)])
faces = [[0, 1, 2], [1, 3, 2], [3, 4, 2], [4, 0, 2], [1, 0, 5], [3, 1, 5], [4, 3, 5], [0, 4, 5]]
labs.close_to(vertex_normals(gem, faces), gem, "the list of an octahedron's vertex normals")
### END HIDDEN TESTS

# %% [markdown]
# ## 6. The viewer (2 points)
#
# There is nothing to write here: this is your five steps put together, in two passes. If it differs from the goal, the check shows where.


# %%
def geometry_of(shape):
    if (element := shape.find("Cylinder")) is not None:
        return cylinder(
            numbers(element, "radius", 1).item(), numbers(element, "height", 2).item(), 48
        )
    element = shape.find("IndexedFaceSet")
    points = numbers(element.find("Coordinate"), "point", []).reshape(-1, 3)
    faces = [list(map(int, run.split())) for run in element.get("coordIndex").split("-1")[:-1]]
    triangles = [(f[0], f[i], f[i + 1]) for f in faces for i in range(1, len(f) - 1)]
    return vw.Mesh(points, triangles, normals=vertex_normals(points, faces))


def build(element):
    if element.tag == "Shape":
        return vw.Shape(geometry_of(element), gl_material(element.find("Appearance/Material")))
    group = vw.Group(*map(build, element))
    if element.tag == "Transform":
        group.local_matrix = transform_matrix(element)
    return group


root = ElementTree.parse(vw.sample("teapot.x3d")).find("Scene")
lights = [gl_light(*found) for found in point_lights(root, np.eye(4))]
scene = vw.Scene(*lights, build(root), ambient="black", background="#2b3340")
camera = vw.Camera(eye=(0, 2.8, 5.4), target=(0, 0.45, 0), fovy=32)
vw.Viewer(scene, camera, size=(560, 320))

# %% check="viewer" points=2
from vwnotebook.labs.sealed import labs

front = vw.Camera(eye=(0, 2.8, 5.4), target=(0, 0.45, 0), fovy=32)
goal = vw.load(vw.sample("teapot.x3d")).update(background="#2b3340")
labs.resembles(vw.render(scene, front, (320, 200)), vw.render(goal, front, (320, 200)), share=0.95)
