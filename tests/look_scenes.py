"""Scenes with no Light, which are drawn in the studio look. Each function returns a Scene."""

import numpy as np

import vwnotebook as vw

STANDARD = "void main() { fragColor = standardColor(vPosition, surfaceNormal); }"


def car():
    return vw.load(vw.sample("car.obj"))


def corner():
    """Return uncoloured shapes that touch, one of them turned, so that there are hollows."""
    block = vw.Shape(vw.Box(1.2), name="block").rotate(30, (1, 1, 0))
    ball = vw.Shape(vw.Sphere(0.6), name="ball").translate(1.1, -0.2, 0.4)
    post = vw.Shape(vw.Cylinder(0.25, 2), "tomato", name="post").translate(-0.8, 0.1, 0.7)
    return vw.Scene(block, ball, post)


def materials():
    """Return a row of balls, with each kind of material and way of shading."""
    board = np.indices((4, 4)).sum(0) % 2 * 0.6 + 0.3
    shapes = [
        vw.Shape(vw.Sphere(), vw.PhysicalMaterial(base_color="lightblue")),
        vw.Shape(vw.Sphere(), vw.PhysicalMaterial(base_color="gold", metallic=1, roughness=0.3)),
        vw.Shape(vw.Sphere(), vw.Material(diffuse="red", specular="white", shininess=8)),
        vw.Shape(vw.Sphere(), "seagreen", shading="gouraud"),
        vw.Shape(vw.Sphere(), vw.Material(texture=board, emission=(0.2, 0, 0))),
        vw.Shape(vw.Sphere(), vw.Material(opacity=0.6)),
        vw.Shape(vw.Sphere(), vw.Material(diffuse="orange", lit=False)),
        vw.Shape(vw.Sphere(), shader=vw.Shader(STANDARD)),
    ]
    for index, shape in enumerate(shapes):
        shape.translate(index % 4 * 1.9, index // 4 * 1.9, 0)
    return vw.Scene(*shapes)


def waves():
    """Return a surface with scalars and edges, on a grid, with z up and far from the origin."""
    x, y = np.meshgrid(np.linspace(-3, 3, 13), np.linspace(-3, 3, 13))
    z = np.sin(x) * np.cos(y)
    surface = vw.Shape(vw.Mesh.grid(x, y, z), scalars=z, edges=True, colorbar=False)
    return vw.Scene(surface.translate(1000.3, -500, 20), up="z", ground="grid", look="paper")


def cloud():
    """Return an uncoloured cloud with no normals, on two balls of which one is behind the other."""
    points = np.random.default_rng(0).normal(size=(20_000, 3))
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    points[::2] += 1, 0.3, -1.5
    return vw.Scene(vw.Shape(vw.Mesh(points), point_size=4))


def sized_points():
    """Return discs of many sizes, some hidden, and the corners of copies of a box."""
    rng = np.random.default_rng(2)
    sizes = rng.uniform(2, 24, 60) * (np.arange(60) % 7 > 0)
    discs = vw.Shape(vw.Mesh(rng.normal(size=(60, 3)), colors=rng.random((60, 3))), name="discs")
    corners = vw.Copies(vw.Box(), [(3, 0, 0), (3, 2, 0)], draw_mode="points", name="corners")
    corners.point_size = np.linspace(4, 14, len(corners.mesh.positions))
    return vw.Scene(discs.update(point_size=sizes), corners)


def spheres():
    """Return points as spheres that cut each other, a box and a plane. Some are translucent."""
    rng = np.random.default_rng(3)
    points = rng.normal(size=(30, 3))
    solid = vw.Shape(vw.Mesh(points), name="solid", scalars=points[:, 0], colorbar=False)
    solid.point_radius = rng.uniform(0.2, 0.7, 30)
    pale = vw.Shape(vw.Mesh([(-3, 0, 1), (-3.5, 0.4, 1)]), vw.PhysicalMaterial(), name="pale")
    pale.update(point_radius=0.8, color=(1, 0.3, 0.2, 0.6)).scale(0.8)
    box = vw.Shape(vw.Box(2), name="box")
    return vw.Scene(solid, pale, box, clip_planes=[(0, -1, 0, 1.3)])


def atoms():
    """Return spheres with categories and radii of their own, on a grid."""
    positions = [(0, 0, 0), (1, 0.5, 0), (-1, 0.5, 0), (0, 1.2, 0)]
    shape = vw.Shape(vw.Mesh(positions), scalars=list("OHHC"), point_radius=[0.7, 0.3, 0.3, 0])
    return vw.Scene(shape, ground="grid")


def copies():
    positions = np.random.default_rng(1).uniform(-1, 1, (30, 3))
    balls = vw.Copies(vw.Sphere(0.3), positions).rotate(40, (1, 0, 1))
    return vw.Scene(balls, background="transparent", up="-x")


def cut():
    return corner().update(clip_planes=[(0, 0, -1, 0.3)], fog=12, background="environment")


def lit_with_occlusion():
    """Return a scene in the plain look that has asked for occlusion and a ground by themselves."""
    scene = corner().add(vw.Light(position=(1, 2, 3, 0), shadows=True))
    return scene.update(ambient_occlusion=True, ground="shadow", background="silver")


def lit_in_the_studio():
    lamp = vw.Light(position=(2, 3, 2, 1), diffuse="orange", shadows=True)
    return corner().add(lamp).update(look="studio")


ALL = [
    car,
    corner,
    materials,
    waves,
    cloud,
    sized_points,
    spheres,
    atoms,
    copies,
    cut,
    lit_with_occlusion,
    lit_in_the_studio,
]
