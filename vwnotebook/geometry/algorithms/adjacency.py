"""The edges of a surface with the faces on either side, from which creases and silhouettes follow.

js/src/scene/adjacency.ts does the same in the browser.
"""

import math

import numpy as np

from ...transforms import Array
from .vectors import cross, dot, transpose_contiguous
from .welding import weld

WELD_STEPS = 1 << 22
"""Positions are compared in steps of the largest coordinate over this, which hides rounding."""
ANGLE_TOLERANCE = 0.05
"""An edge must be sharper than a given angle by this many degrees to count as a crease."""

_EDGES_PER_CHUNK = 1 << 15  # Measuring this many at a time stays in cache.


def welded_vertices(positions: Array) -> Array:
    """Return for each vertex the first that has the same position, but for rounding."""
    step = float(np.abs(positions).max(initial=0)) / WELD_STEPS or 1.0
    return weld(np.floor(positions.astype(float) / step + 0.5))


def has_three_vertices(triangles: Array) -> Array:
    """Return a mask of the triangles that use no vertex twice."""
    first, second, third = triangles.T
    mask: Array = (first != second) & (second != third) & (third != first)
    return mask


def adjacent_edges(positions: Array, triangles: Array) -> Array:
    """Return each edge once, as a row of four vertices: its two ends, and the two opposite it.

    Vertices at one position count as one, and the winding of triangles does not matter. An edge on
    a boundary, or where over two faces meet, has one opposite vertex twice. So it reads as a
    surface that is folded right back, which is both a crease and a silhouette.
    """
    corners = welded_vertices(positions)[triangles]
    corners = corners[has_three_vertices(corners)]
    if not len(corners):
        return np.empty((0, 4), np.int32)

    starts, ends, opposites = (np.roll(corners, shift, axis=1).ravel() for shift in range(3))
    keys = np.minimum(starts, ends).astype(np.int64) << 32 | np.maximum(starts, ends)
    order = np.argsort(keys)
    keys, opposites = keys[order], opposites[order]
    is_first = np.diff(keys, prepend=-1) != 0
    firsts = np.flatnonzero(is_first)

    # A face that is repeated, as for the two sides of a sheet, adds no new opposite vertex.
    lowest = np.minimum.reduceat(opposites, firsts)
    highest = np.maximum.reduceat(opposites, firsts)
    edge_of_side = np.cumsum(is_first) - 1
    is_third_face = (opposites != lowest[edge_of_side]) & (opposites != highest[edge_of_side])
    branching = edge_of_side[is_third_face]
    highest[branching] = lowest[branching]
    keys = keys[firsts]
    return np.column_stack([keys >> 32, keys & 0xFFFFFFFF, lowest, highest]).astype(np.int32)


def is_crease(positions: Array, edges: Array, degrees: float) -> Array:
    """Return a mask of the `adjacent_edges` that are boundaries, or are sharper than an angle."""
    max_cosine = math.cos(math.radians(min(degrees + ANGLE_TOLERANCE, 180)))
    is_boundary: Array = edges[:, 2] == edges[:, 3]
    is_sharp: Array = _fold_cosines(positions, edges) < max_cosine
    return is_boundary | is_sharp


def has_two_normals(positions: Array, edges: Array) -> Array:
    """Return a mask of the `adjacent_edges` at which neither face is without area."""
    return np.isfinite(_fold_cosines(positions, edges))


def is_silhouette(eye_positions: Array, edges: Array, perspective: bool) -> Array:
    """Return a mask of the `adjacent_edges` whose faces are both to one side, seen from the eye."""
    points = transpose_contiguous(eye_positions)
    mask = np.empty(len(edges), bool)
    for chunk in _chunks(len(edges)):
        start, along, first, second = _edge_vectors(points, edges[chunk])
        sight = start if perspective else np.broadcast_to([[0.0], [0.0], [1.0]], start.shape)
        across = cross(along, sight)
        mask[chunk] = dot(across, first) * dot(across, second) >= 0
    return mask


def _fold_cosines(positions: Array, edges: Array) -> Array:
    """Return the cosine between the normals of each edge's faces, or NaN if one has no area."""
    points = transpose_contiguous(positions).astype(float)
    cosines = np.empty(len(edges))
    for chunk in _chunks(len(edges)):
        _, along, first, second = _edge_vectors(points, edges[chunk])
        left, right = cross(along, first), cross(second, along)
        with np.errstate(invalid="ignore", divide="ignore"):
            cosines[chunk] = dot(left, right) / np.sqrt(dot(left, left) * dot(right, right))
    return cosines


def _edge_vectors(points: Array, edges: Array) -> tuple[Array, Array, Array, Array]:
    """Return each edge's (3, n) start, and the vectors from there to its other vertices."""
    start, end, first, second = (points.take(vertices, axis=1) for vertices in edges.T)
    return start, end - start, first - start, second - start


def _chunks(count: int) -> list[slice]:
    return [slice(start, start + _EDGES_PER_CHUNK) for start in range(0, count, _EDGES_PER_CHUNK)]
