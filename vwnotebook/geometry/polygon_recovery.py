"""Recovering the polygons that a file loader or a primitive cut into triangles."""

import numpy as np

from ..transforms import Array
from .algorithms.welding import weld
from .arrays import Faces, Polygons


def renumber_polygons(polygon_ids: Array) -> Array:
    """Return polygon numbers that count from 0, with no gaps.

    `polygon_ids` has the polygon of each triangle. A polygon's triangles must be consecutive.
    """
    return np.cumsum(np.diff(polygon_ids, prepend=polygon_ids[:1]) != 0, dtype=np.int32)


def recover_faces(positions: Array, triangles: Array, face_of_triangle: Array) -> Faces:
    """Return the faces that were cut into these triangles, in the form of `Mesh.faces`.

    `face_of_triangle` has the face of each triangle. A face's holes are left out.
    """
    # First read every face as a fan: all of its first triangle, then the last corner of the rest.
    starts_face = np.diff(face_of_triangle, prepend=-1) != 0
    first_triangles = np.flatnonzero(starts_face)
    is_new_corner = np.column_stack([starts_face, starts_face, np.ones(len(triangles), bool)])
    corners: Array = triangles[is_new_corner]
    sizes = np.diff(first_triangles, append=len(triangles)) + 2
    first_corners = np.cumsum(sizes) - sizes

    # Vertices are compared by position, since a corner may have been split for its normals.
    welded = weld(positions)[triangles]
    continues_fan = (welded[1:, 0] == welded[:-1, 0]) & (welded[1:, 1] == welded[:-1, 2])
    non_fan_faces = np.unique(face_of_triangle[1:][~continues_fan & ~starts_face[1:]])

    # Then trace the boundary of each face that is not a fan. It may have fewer corners.
    is_used = np.ones(len(corners), bool)
    for face in non_fan_faces.tolist():
        face_triangles = slice(first_triangles[face], first_triangles[face] + sizes[face] - 2)
        boundary = _longest_boundary(welded[face_triangles], triangles[face_triangles])
        if 3 <= len(boundary) <= sizes[face]:
            start = first_corners[face]
            corners[start : start + len(boundary)] = boundary
            is_used[start + len(boundary) : start + sizes[face]] = False

    corners = corners[is_used]
    sizes = np.add.reduceat(is_used, first_corners, dtype=np.int32)
    if sizes.min() == sizes.max():
        return corners.reshape(len(sizes), -1)
    return Polygons(corners, sizes)


def _longest_boundary(welded: Array, triangles: Array) -> list[int]:
    """Return the vertices of the longest loop of edges that belong to only one triangle.

    `welded` is `triangles` with one index for all the vertices that have the same position.
    """
    edge_starts = welded.ravel().tolist()
    edge_ends = np.roll(welded, -1, axis=1).ravel().tolist()
    edges = dict.fromkeys(zip(edge_starts, edge_ends))
    next_vertex = {start: end for start, end in edges if (end, start) not in edges}

    longest: list[int] = []
    while next_vertex:
        loop = []
        vertex = min(next_vertex)
        while vertex in next_vertex:
            loop.append(vertex)
            vertex = next_vertex.pop(vertex)
        if len(loop) > len(longest):
            longest = loop

    unwelded = dict(zip(edge_starts, triangles.ravel().tolist()))
    return [unwelded[vertex] for vertex in longest]
