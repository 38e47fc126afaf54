"""Recovering a triangulated mesh's polygons, for the formats that can hold them."""

import numpy as np

from ...geometry.algorithms.triangulation import triangulate
from ...geometry.arrays import Polygons
from ...geometry.mesh_data import MeshData
from ...geometry.polygon_recovery import recover_faces
from ...transforms import Array

# These primes keep the products and sums of the hash exact in float64.
_VERTEX_MODULUS = 8191
_HASH_MODULUS = 1_000_003


def triangles_as_polygons(triangles: Array) -> Polygons:
    """Return (n, 3) triangles as polygons of three corners."""
    return Polygons(triangles.ravel(), np.full(len(triangles), 3))


def recover_polygons(mesh_data: MeshData) -> Polygons:
    """Return the mesh's faces as they were before triangulation, in their order.

    A face that a reader would cut into other triangles than those drawn is left as triangles.
    """
    triangles, face_of_triangle = mesh_data.triangles, mesh_data.face_of_triangle
    if face_of_triangle is None or not len(triangles):
        return triangles_as_polygons(triangles)

    faces = recover_faces(mesh_data.positions, triangles, face_of_triangle)
    if isinstance(faces, Polygons):
        corners, sizes = faces.corners, faces.sizes
    else:  # All faces have the same number of corners, and come as one table.
        corners, sizes = faces.ravel(), np.full(len(faces), faces.shape[1])
    # This numbers the faces that are present from 0, with no gaps.
    face_of_triangle = np.cumsum(np.diff(face_of_triangle, prepend=face_of_triangle[0]) != 0)

    # Triangulate the outlines again, as a reader would, and see which come out the same.
    recut_corners, face_of_recut = triangulate(mesh_data.positions, corners, sizes)
    drawn_hashes = _triangulation_hashes(triangles, face_of_triangle, len(sizes))
    recut_hashes = _triangulation_hashes(corners[recut_corners], face_of_recut, len(sizes))
    stays_whole = drawn_hashes == recut_hashes
    stays_triangle = ~stays_whole[face_of_triangle]

    # Append the remaining triangles to the whole faces, and then restore the order of the faces.
    source_face = np.append(np.flatnonzero(stays_whole), face_of_triangle[stays_triangle])
    corners = np.append(corners[stays_whole.repeat(sizes)], triangles[stays_triangle])
    sizes = np.append(sizes[stays_whole], np.full(stays_triangle.sum(), 3))
    return Polygons(
        corners[np.argsort(source_face.repeat(sizes), kind="stable")],
        sizes[np.argsort(source_face, kind="stable")],
    )


def _triangulation_hashes(triangles: Array, face_of_triangle: Array, face_count: int) -> Array:
    """Return a hash of each face's triangles that ignores their order and that of their corners."""
    a, b, c = np.sort(triangles, 1).T % _VERTEX_MODULUS
    triangle_hashes = (a + 1.0) * (b + 2) * (c + 3) % _HASH_MODULUS
    return np.bincount(face_of_triangle, triangle_hashes, face_count)
