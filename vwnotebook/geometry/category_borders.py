"""Cutting a mesh along the borders between its vertices' categories, so that none is interpolated.

A point of a triangle or line belongs to the category whose corners have the most weight there.
js/src/scene/category-borders.ts does the same in the browser.
"""

from dataclasses import replace

import numpy as np

from ..transforms import Array
from .mesh_data import MeshData

_PIECES_PER_TRIANGLE = 6


def cut_at_borders(mesh: MeshData, codes: Array) -> tuple[MeshData, Array]:
    """Return a mesh in which each triangle and line has one category, and its vertices' codes.

    `codes` has the index of each vertex's category, or NaN. New vertices come after the old ones.
    The result has no texture coordinates or colours.
    """
    categories = np.nan_to_num(codes, nan=-1)
    vertex_count = len(mesh.positions)
    is_mixed = np.ptp(categories[mesh.triangles.T], axis=0) > 0
    is_mixed_line = np.ptp(categories[mesh.lines.T], axis=0) > 0
    corners, ends = mesh.triangles[is_mixed], mesh.lines[is_mixed_line]

    # Each corner gets a quad: itself, a point on the next side, the centre, and one on the last.
    new_vertices = vertex_count + np.arange(3 * corners.size, dtype=np.int32).reshape(-1, 3)
    quads = np.column_stack([corners.ravel(), new_vertices])
    piece_counts = np.where(is_mixed, _PIECES_PER_TRIANGLE, 1)
    triangles = mesh.triangles.repeat(piece_counts, axis=0)
    triangles[is_mixed.repeat(piece_counts)] = quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    faces = mesh.face_of_triangle
    if faces is None or not len(triangles):  # A wireframe still lists its solid's faces.
        faces = np.arange(len(mesh.triangles), dtype=np.int32)

    # Each end of a line gets the half that reaches to the middle.
    middles = vertex_count + new_vertices.size + np.arange(ends.size, dtype=np.int32)
    lines = np.concatenate([mesh.lines[~is_mixed_line], np.column_stack([ends.ravel(), middles])])

    weights = _quad_weights(categories[corners])

    def extended(vectors: Array) -> Array:
        in_triangles = (weights @ vectors[corners]).reshape(-1, 3)
        return np.concatenate([vectors, in_triangles, vectors[ends].mean(1).repeat(2, axis=0)])

    owners = np.concatenate([np.arange(vertex_count), corners.ravel().repeat(3), ends.ravel()])
    cut = replace(mesh, uvs=None, uvs2=None, tangents=None, colors=None).with_vertices(
        owners,
        positions=extended(mesh.positions),
        normals=None if mesh.normals is None else extended(mesh.normals),
        triangles=triangles,
        lines=lines,
        face_of_triangle=faces.repeat(piece_counts),
        first_cut_vertex=vertex_count,
    )
    return cut, codes[owners]


def _quad_weights(categories: Array) -> Array:
    """Return the (n, 9, 3) barycentric weights of the new vertices of n triangles' quads."""
    identity = np.eye(3, dtype=np.float32)
    is_border = categories != np.roll(categories, -1, axis=1)  # of the side after each corner
    # Any other side is left whole, since the triangle beyond it may not be cut.
    midpoints = (identity + np.roll(identity, -1, axis=0)) / 2
    on_sides = np.where(is_border[..., None], midpoints, identity)
    centres = np.mean(on_sides, axis=1, keepdims=True, where=is_border[..., None])
    points = np.broadcast_arrays(on_sides, centres, np.roll(on_sides, 1, axis=1))
    return np.stack(points, axis=2).reshape(-1, 9, 3)
