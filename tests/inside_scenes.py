"""Scenes that are cut open, calibrated or played, and the meshes that they are made of."""

import itertools

import numpy as np
import scenes

import vwnotebook as vw

HALF_CUT = (0, 0, -1, 0)
CORNER_EYE = (2.5, 2, 5)


def hexahedral_grid(count):
    """Return the positions and the count³ hexahedra of a cube from -1 to 1."""
    steps = np.linspace(-1, 1, count + 1)
    positions = np.stack(np.meshgrid(steps, steps, steps, indexing="ij"), -1).reshape(-1, 3)
    ids = np.arange(len(positions)).reshape((count + 1,) * 3)
    offsets = [(x, y, z) for z in (0, 1) for x, y in [(0, 0), (1, 0), (1, 1), (0, 1)]]
    corners = [ids[x : x + count, y : y + count, z : z + count].ravel() for x, y, z in offsets]
    return positions, np.column_stack(corners)


def tetrahedral_grid(count):
    """Return that cube with six tetrahedra for each hexahedron, half of them inside out."""
    positions, hexahedra = hexahedral_grid(count)
    paths = [(0, a, b, 6) for a, b in [(1, 2), (3, 2), (3, 7), (4, 7), (4, 5), (1, 5)]]
    return positions, hexahedra[:, paths].reshape(-1, 4)


def joined(*parts, **fields):
    """Return one mesh of (geometry, offset) parts. A third item, True, turns one inside out."""
    positions, triangles = [], []
    for geometry, offset, *is_inside_out in parts:
        corners = geometry.mesh.triangles + sum(map(len, positions))
        triangles.append(corners[:, ::-1] if is_inside_out else corners)
        positions.append(geometry.mesh.positions + offset)
    return vw.Mesh(np.concatenate(positions), np.concatenate(triangles), **fields)


def torus(points):
    return np.hypot(np.hypot(points[:, 0], points[:, 1]) - 0.65, points[:, 2]) - 0.25


def opencv_camera(size=(200, 150), eye=CORNER_EYE, **fields):
    """Return a camera whose principal point is well off centre, and whose pixels are oblong."""
    width, height = size
    matrix = [[1.3 * height, 0, 0.42 * width], [0, 1.1 * height, 0.58 * height], [0, 0, 1]]
    _, pose = vw.Camera(eye).to_opencv()
    return vw.Camera.from_opencv(matrix, pose, size, **fields)


def random_calibration(rng):
    """Return the K, the pose and the size of a random camera, as OpenCV has them."""
    size = tuple(rng.integers(40, 90, 2).tolist())
    (fx, fy), (cx, cy) = rng.uniform(50, 120, 2), rng.uniform(0.2, 0.8, 2) * size
    pose = vw.Node(rotation=rng.uniform(0, 360, 3), translation=rng.normal(size=3)).local_matrix
    return np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]]), pose, size


def project(matrix, pose, points):
    """Return the pixels of some points of the world, by the pinhole model."""
    homogeneous = (np.asarray(points, float) @ pose[:3, :3].T + pose[:3, 3]) @ matrix.T
    return homogeneous[:, :2] / homogeneous[:, 2:]


def capped_solids():
    """A hollow ball, a ring, a painted cone, a textured box and an open tube, cut by two planes."""
    hollow = joined((vw.Sphere(0.8), 0), (vw.Sphere(0.45), 0, True))
    cone = vw.Cone(0.7, 1.4).mesh.copy()
    cone.colors = np.clip(0.5 + cone.positions, 0, 1)
    shapes = [
        vw.Shape(hollow, "tomato", name="ball", cull_back_faces=True).translate(-1.7, 0.9, 0),
        vw.Shape(vw.Isosurface(torus, resolution=20), "gold", name="ring").translate(0, 0.9, 0),
        vw.Shape(cone, name="cone").translate(1.7, 0.9, 0).scale(-1, 1, 1),
        vw.Shape(vw.Box(1.2), vw.Material(texture=scenes.checker()), name="box", edge_angle=30),
        vw.Shape(vw.Cylinder(0.6, 1.3, top=False, bottom=False), "teal", name="tube"),
    ]
    shapes[3].translate(-1.2, -0.9, 0).rotate(20, (1, 1, 0))
    shapes[4].translate(0.9, -0.9, 0).rotate(90, (1, 0, 0))
    planes = [(0, 0, -1, 0.1), (0, -2, 0, 2.4)]
    return vw.Scene(*shapes, clip_planes=planes), vw.Camera(CORNER_EYE)


def overlapping_solids():
    """A yolk inside an egg, and a row of copies that overlap, under a light with shadows."""
    copies = vw.Copies(
        vw.Sphere(0.5, slices=12, stacks=8),
        [(x, -1.1, 0.1 * x) for x in (-1.4, -0.7, 0, 0.7, 1.4)],
        scalars=[1, 2, 3, 4, 5],
        colorbar=False,
        name="copies",
    )
    yolk = vw.Shape(vw.Sphere(0.5), "orange", name="yolk").translate(0.2, 0.6, 0)
    egg = vw.Shape(vw.Sphere(1), "skyblue", name="egg").translate(0, 0.6, 0)
    floor = vw.Shape(vw.Plane(7), "tan", name="floor").translate(0, -1.7, 0)
    light = vw.Light(position=(1, 3, 2, 0), shadows=True)
    scene = vw.Scene(yolk, egg, copies, floor, light, clip_planes=[(0, 0, -1, 0.07)], caps=True)
    return scene, vw.Camera(CORNER_EYE)


def cut_cells():
    """Solid cells with values at vertices, values of cells, and categories, far from the origin."""
    positions, tetrahedra = tetrahedral_grid(3)
    _, hexahedra = hexahedral_grid(3)
    far_off = np.array([3e6, 0, 0])
    solids = [
        (vw.Mesh(positions + far_off, tetrahedra=tetrahedra), (positions**2).sum(1)),
        (vw.Mesh(positions + far_off, hexahedra=hexahedra), np.arange(27.0)),
        (vw.Mesh(positions + far_off, tetrahedra=tetrahedra), positions @ (1, 2, 0) > 0.1),
    ]
    shapes = [
        vw.Shape(mesh, scalars=scalars, colorbar=False, name=f"solid {i}").translate(x, 0, 0)
        for (i, (mesh, scalars)), x in zip(enumerate(solids), itertools.count(-2.3, 2.3))
    ]
    shapes[0].isolines = 4
    shapes[1].edges = True
    scene = vw.Scene(*shapes, clip_planes=[(0, -0.4, -1, 0.05)])
    return scene, vw.Camera(np.add(far_off, (1, 2, 6.5)), far_off)


def calibrated_view():
    """A view through a calibrated camera of a panorama, a ground, spheres and a photograph."""
    ball = vw.Shape(vw.Sphere(0.9), "tomato", name="ball", colorbar=False)
    ball.scalars = ball.mesh.positions[:, 0]
    dots = vw.Shape(vw.Mesh([(-1.6, 0, 0), (-1.6, 0.9, 0)]), "gold", point_radius=0.4, name="dots")
    camera = vw.Camera((1.8, 0.4, 1.4), (1.8, 0.4, 0))
    frustum = vw.helpers.Frustum(camera, size=1.4, image=scenes.checker(), name="frustum")
    sky = np.linspace(0.3, 1, 16 * 32 * 3).reshape(3, 16, 32).transpose(1, 2, 0)
    return vw.Scene(ball, dots, frustum, background=sky, ground="grid"), opencv_camera()


def wave(count=12, side=9):
    """Return the frames of a sheet whose ripple grows, as shapes with their heights as scalars."""
    x, z = np.meshgrid(*[np.linspace(-1, 1, side)] * 2)
    heights = [(step + 1) / count * 0.4 * np.sin(3 * x + step / 2) for step in range(count)]
    return [vw.Shape(vw.Mesh.grid(x, y, z), scalars=y) for y in heights]


def paused_sequence():
    """A sequence whose faces differ, stopped at a frame other than its first."""
    frames = [vw.Sphere(0.5 + step / 5, slices=5 + 3 * step) for step in range(4)]
    shapes = [vw.Shape(frame, scalars=frame.mesh.positions[:, 1]) for frame in frames]
    sequence = vw.Sequence(shapes, index=2, colorbar=False, clip_planes=[(-1, 0, -1, 0.5)])
    sequence.animation.pause()
    return sequence, vw.Camera(CORNER_EYE)


SCENES = [capped_solids, overlapping_solids, cut_cells, calibrated_view, paused_sequence]
