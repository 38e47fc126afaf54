"""The nodes of X3D's Geometry2D component, as meshes in the plane z = 0."""

import math

import numpy as np

from ...geometry.mesh import Mesh
from ...transforms import Array
from .document import ANGLE, LENGTH, X3dNode

_FILLED_TYPES = ("ArcClose2D", "Disk2D", "Rectangle2D", "TriangleSet2D")
_LINE_AND_POINT_TYPES = ("Arc2D", "Circle2D", "Polyline2D", "Polypoint2D")
GEOMETRY_2D_TYPES = (*_FILLED_TYPES, *_LINE_AND_POINT_TYPES)
_SEGMENTS_PER_CIRCLE = 64
_MIN_SEGMENTS = 2  # Even the shortest arc has this many.


def is_lines_or_points_2d(node: X3dNode) -> bool:
    """Return whether a node is 2D lines or points. A Disk2D with equal radii is a circle."""
    if node.type == "Disk2D":
        return node.read_float("innerRadius", default=0) == node.read_float(
            "outerRadius", default=1
        )
    return node.type in _LINE_AND_POINT_TYPES


def build_geometry_2d(node: X3dNode) -> Mesh:
    """Return the mesh for a node of any of the `GEOMETRY_2D_TYPES`."""
    if node.type == "Polypoint2D":
        return Mesh(node.read_array("point", width=2, unit=LENGTH))
    if node.type == "Polyline2D":
        return _polyline(node.read_array("lineSegments", width=2, unit=LENGTH))
    if node.type == "TriangleSet2D":
        return _triangle_set(node.read_array("vertices", width=2, unit=LENGTH))
    if node.type == "Rectangle2D":
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2
        size = node.read_vector("size", (2, 2), LENGTH)
        return Mesh(corners * size, [[0, 1, 2, 3]], uvs=corners + 0.5)
    return _build_circular(node)


def _polyline(points: Array) -> Mesh:
    """Return a mesh of the segments that join (n, 2) points in order."""
    return Mesh(points, lines=np.arange(len(points) - 1)[:, None] + np.arange(2))


def _triangle_set(points: Array) -> Mesh:
    """Return a mesh with a triangle for every three points, and uvs from their bounding box."""
    triangles = np.arange(len(points) // 3 * 3).reshape(-1, 3)
    uvs = None
    if len(points):
        uvs = (points - points.min(0)) / (np.ptp(points, axis=0).max() or 1)
    return Mesh(points, triangles.tolist(), uvs=uvs)


def _build_circular(node: X3dNode) -> Mesh:
    """Return the mesh for an Arc2D, an ArcClose2D, a Circle2D or a Disk2D."""
    start, sweep = _read_arc(node)
    segment_count = max(math.ceil(_SEGMENTS_PER_CIRCLE * sweep / math.tau), _MIN_SEGMENTS)
    angles = start + np.linspace(0, sweep, segment_count + 1)
    unit_points = np.column_stack([np.cos(angles), np.sin(angles)])
    radius = node.read_float("outerRadius" if node.type == "Disk2D" else "radius", 1, LENGTH)
    if is_lines_or_points_2d(node):
        return _polyline(unit_points * radius)

    rim_count = len(unit_points)
    inner_radius = (
        node.read_float("innerRadius", default=0, unit=LENGTH) if node.type == "Disk2D" else 0
    )
    if inner_radius and radius:  # A ring is a strip of quads between two rims.
        unit_points = np.vstack([unit_points, unit_points * inner_radius / radius])
        faces = [[i, i + 1, rim_count + i + 1, rim_count + i] for i in range(segment_count)]
    elif sweep == math.tau:  # The last point of a whole circle repeats the first.
        faces = [list(range(rim_count - 1))]
    elif node.read_string("closureType", "PIE") == "PIE":
        unit_points = np.vstack([unit_points, (0, 0)])
        faces = [list(range(rim_count + 1))]
    else:  # The closure is a chord between the ends of the arc.
        faces = [list(range(rim_count))]
    return Mesh(unit_points * radius, faces, uvs=unit_points / 2 + 0.5)


def _read_arc(node: X3dNode) -> tuple[float, float]:
    """Return a circular node's start angle and its anticlockwise sweep, in radians."""
    if node.type not in ("Arc2D", "ArcClose2D"):
        return 0.0, math.tau
    start = node.read_float("startAngle", default=0, unit=ANGLE)
    end = node.read_float("endAngle", math.pi / 2, ANGLE)
    sweep = (end - start) % math.tau
    return start, sweep or math.tau  # Equal angles make a whole circle.
