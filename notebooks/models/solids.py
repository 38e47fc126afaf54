"""A few ways to make a solid. Each returns a node."""

import numpy as np

import vwnotebook as vw
from vwnotebook.geometry.algorithms.triangulation import grid_quads


def paint(name, color, gloss=0.0, shininess=40, **fields):
    fields |= {"ambient": color, "diffuse": color, "specular": (gloss,) * 3}
    return vw.Material(name=name, shininess=shininess, **fields)


def loft(rings, material, choose=None, crease_angle=50):
    """The surface through closed rings. `choose(ring, corner)` may give a cell another material."""
    rings = np.asarray(rings, float)
    count, around = rings.shape[:2]
    vertex = np.arange(count * around).reshape(count, around)
    quads = np.column_stack([vertex, vertex[:, 0]]).ravel()[grid_quads(count, around + 1)]
    points = rings.reshape(-1, 3)
    a, b, c = points[quads[:, :3].T] - points.mean(0)
    if (np.cross(a, b) * c).sum() < 0:  # inside out
        quads = quads[:, ::-1]
    cells = {}
    for i, quad in enumerate(quads):
        cell_material = choose(*divmod(i, around)) if choose else None
        cells.setdefault(cell_material or material, []).extend([quad[[0, 1, 2]], quad[[0, 2, 3]]])
    shapes = []
    for shape_material, triangles in cells.items():
        a, b, c = points[np.transpose(triangles)]
        kept = np.array(triangles)[np.linalg.norm(np.cross(b - a, c - a), axis=1) > 1e-12]
        shapes.append(vw.Shape(vw.Mesh(points, kept, crease_angle=crease_angle), shape_material))
    return vw.Group(*shapes)


def outline(corners, squareness=2.0):
    """A closed curve from a circle (2) towards a square."""
    turn = np.arange(corners) * 2 * np.pi / corners
    circle = np.column_stack([np.cos(turn), np.sin(turn)]).round(12)
    return np.sign(circle) * np.abs(circle) ** (2 / squareness)


def lathe(profile, material, corners=24, **options):
    """Return the surface of revolution of (radius, height) pairs about Y."""
    x, z = outline(corners).T
    return loft(
        [np.column_stack([r * x, np.full_like(x, y), r * z]) for r, y in profile],
        material,
        **options,
    )


def smooth(points, rounds=2):
    """A polyline with its corners cut off, which keeps its ends."""
    points = np.asarray(points, float)
    for _ in range(rounds):
        a, b = points[:-1], points[1:]
        cut = np.stack([0.75 * a + 0.25 * b, 0.25 * a + 0.75 * b], 1).reshape(-1, points.shape[1])
        points = np.vstack([points[0], cut[1:-1], points[-1]])
    return points


def tube(path, material, corners=12):
    """A pipe through (x, y, radius) points in the XY plane."""
    path = np.asarray(path, float)
    along = vw.transforms.normalize(np.gradient(path[:, :2], axis=0))
    u, v = outline(corners).T
    rings = [
        np.column_stack([x - r * u * dy, y + r * u * dx, r * v])
        for (x, y, r), (dx, dy) in zip(path, along)
    ]
    return loft(rings, material)


def blob(size, at, material, squareness=2.0, corners=16):
    """An ellipsoid, or with more `squareness`, a rounded box."""
    meridian = np.roll(outline(corners, squareness), corners // 4, 0)[: corners // 2 + 1]
    x, z = outline(corners, squareness).T
    rings = [np.column_stack([r * x, np.full_like(x, y), r * z]) for r, y in meridian]
    return loft(np.multiply(rings, size) / 2 + at, material, crease_angle=70)


def box(size, at, material):
    return vw.Shape(vw.Box(size), material).translate(*at)
