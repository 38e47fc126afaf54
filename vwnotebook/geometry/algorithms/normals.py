"""Computing the normals of triangles: smooth, flat, or split along creases.

The public functions take (v, 3) positions and (n, 3) triangles. A "fan" is the corners of all the
triangles that meet at one vertex, and that vertex's valence is their number.
"""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ...transforms import Array
from .vectors import cross, dot, normalize_columns, transpose_contiguous

# Comparing the faces of a fan pair by pair is quadratic, so those of a larger fan stay flat.
_MAX_VALENCE = 128
_MAX_PAIRS_PER_BLOCK = 1 << 20  # About this many pairs of faces are compared at once.
_TRIANGLES_PER_BLOCK = 1 << 15  # The temporary arrays of a block fit in the processor's cache.
_MIN_SQUARED_SUM = 1e-10  # A shorter sum of normals has cancelled out.
_MIN_TRIANGLE_SIZE = 1e-30  # It avoids dividing by zero for a triangle that is a point.
_MIN_RELATIVE_AREA = 1e-7  # A thinner triangle is degenerate, and gets a zero normal.
_COSINE_EPSILON = 1e-6  # This allows for rounding when the angle between normals is tested.
_MIN_SAME_SIDE_COSINE = 0.01  # Normals with a larger dot product face the same side.

SmoothingRule = Callable[[Array], Array]
"""A function from the (m, k) triangles of m fans to an (m, k, k) mask of the pairs to smooth."""


class SplitNormals(NamedTuple):
    """Vertex normals, where a copy of a vertex is appended for each further normal it needs."""

    normals: Array
    """The (w, 3) normals of the original vertices, and then of the copies."""
    triangles: Array
    """The (n, 3) triangles, which index `normals`."""
    source: Array
    """The (w,) original vertex of each normal."""


def vertex_normals(positions: Array, triangles: Array) -> Array:
    """Return (v, 3) normals: the mean of the faces at each vertex, weighted by their angles."""
    face_normals, angles = _face_normals_and_angles(positions, triangles)
    return transpose_contiguous(_smooth_normals(triangles, face_normals, angles, len(positions)))


def flat_normals(positions: Array, triangles: Array) -> SplitNormals:
    """Give each triangle three new vertices, which have its face normal."""
    face_normals, _ = _face_normals_and_angles(positions, triangles)
    corner_normals = np.repeat(face_normals.T, 3, axis=0)
    source = np.concatenate([np.arange(len(positions)), triangles.ravel()])
    new_triangles = np.arange(len(positions), len(source), dtype=np.int32).reshape(-1, 3)
    return SplitNormals(
        np.concatenate([np.zeros_like(positions), corner_normals]), new_triangles, source
    )


def creased_normals(positions: Array, triangles: Array, crease_angle: float) -> SplitNormals:
    """Smooth between faces whose normals are within `crease_angle` degrees of each other."""
    face_normals, angles = _face_normals_and_angles(positions, triangles)
    smooth_normals = _smooth_normals(triangles, face_normals, angles, len(positions))
    max_angle = math.radians(crease_angle)

    # Faces that are within half the angle of their mean are within the angle of each other.
    is_creased = np.zeros(len(positions), bool)
    has_area = face_normals.any(0)
    for vertices in transpose_contiguous(triangles):
        is_apart = dot(smooth_normals.take(vertices, 1), face_normals) < math.cos(max_angle / 2)
        is_creased[vertices[has_area & is_apart]] = True

    def are_within_angle(fan_triangles: Array) -> Array:
        normals = face_normals.T[fan_triangles]
        mask: Array = normals @ normals.transpose(0, 2, 1) >= math.cos(max_angle) - _COSINE_EPSILON
        return mask

    return _split_vertices(
        triangles, face_normals, angles, smooth_normals, is_creased, are_within_angle
    )


def grouped_normals(
    positions: Array, triangles: Array, groups: Array, *, masks: bool
) -> SplitNormals:
    """Smooth between the triangles that share a smoothing group. Those in group 0 are flat.

    `groups` has a number for each triangle. With `masks`, the numbers are bit masks, and it is
    enough that two overlap. Otherwise they must be equal.
    """
    face_normals, angles = _face_normals_and_angles(positions, triangles)
    smooth_normals = _smooth_normals(triangles, face_normals, angles, len(positions))

    is_creased = np.zeros(len(positions), bool)
    is_all_smooth = len(groups) == 0 or groups.min() == groups.max() != 0
    if not is_all_smooth:
        # Each vertex takes the group of any one of its triangles, and the rest are compared to it.
        vertex_groups = np.zeros(len(positions), groups.dtype)
        vertex_groups[triangles] = groups[:, None]
        is_mixed = (vertex_groups[triangles] != groups[:, None]) | (groups == 0)[:, None]
        is_creased[triangles[is_mixed]] = True

    def are_in_same_group(fan_triangles: Array) -> Array:
        first = groups[fan_triangles][:, :, None]
        second = groups[fan_triangles][:, None, :]
        mask: Array = (first & second) != 0 if masks else (first == second) & (first != 0)
        return mask

    return _split_vertices(
        triangles, face_normals, angles, smooth_normals, is_creased, are_in_same_group
    )


def _face_normals_and_angles(positions: Array, triangles: Array) -> tuple[Array, Array]:
    """Return the triangles' (3, n) unit normals, and their (3, n) corner angles in radians."""
    xyz = transpose_contiguous(positions)
    normals, angles = np.empty((2, 3, len(triangles)), np.float32)
    for start in range(0, len(triangles), _TRIANGLES_PER_BLOCK):
        block = slice(start, start + _TRIANGLES_PER_BLOCK)
        a, b, c = (xyz.take(vertices, 1) for vertices in triangles[block].T)
        ab = b - a
        ac = c - a

        # At unit size, products neither overflow nor vanish in float32.
        size = np.maximum(np.abs(ab).max(0), np.abs(ac).max(0))
        scale = 1 / np.maximum(size, _MIN_TRIANGLE_SIZE)
        ab = (ab * scale).astype(np.float32)
        ac = (ac * scale).astype(np.float32)

        normal = cross(ab, ac)
        area = np.sqrt(dot(normal, normal))
        normals[:, block] = normal * np.where(
            area > _MIN_RELATIVE_AREA, 1 / np.maximum(area, _MIN_RELATIVE_AREA), 0
        )

        ab_dot_ac = dot(ab, ac)
        angles[0, block] = np.arctan2(area, ab_dot_ac)
        angles[1, block] = np.arctan2(area, dot(ab, ab) - ab_dot_ac)
    angles[2] = np.maximum(np.pi - angles[0] - angles[1], 0)
    return normals, angles


def _smooth_normals(
    triangles: Array, face_normals: Array, angles: Array, vertex_count: int
) -> Array:
    """Return the (3, v) angle-weighted mean of the face normals at each vertex."""
    sums = np.zeros((3, vertex_count), np.float32)
    for corner_vertices, corner_angles in zip(triangles.T, angles):
        vertices = corner_vertices.astype(np.intp)
        for axis in range(3):
            np.add.at(sums[axis], vertices, face_normals[axis] * corner_angles)

    # Faces that lie back to back cancel, and leave only rounding error.
    is_significant = dot(sums, sums) > _MIN_SQUARED_SUM
    return normalize_columns(sums * is_significant)


def _split_vertices(
    triangles: Array,
    face_normals: Array,
    angles: Array,
    smooth_normals: Array,
    is_creased: Array,
    smoothing_rule: SmoothingRule,
) -> SplitNormals:
    """Split each vertex that `is_creased` selects into one for each normal that its corners need.

    The other vertices keep their `smooth_normals`. Those whose smooth normals have cancelled out
    are split too, and are added to `is_creased` in place.
    """
    vertex_count = len(is_creased)
    normal_blocks = [transpose_contiguous(smooth_normals)]
    source_blocks = [np.arange(vertex_count)]

    is_cancelled: Array = dot(smooth_normals, smooth_normals) == 0
    if is_cancelled.any():
        is_creased[triangles[is_cancelled[triangles]]] = True
    if not is_creased.any():
        return SplitNormals(normal_blocks[0], triangles, source_blocks[0])

    # Sort the corners at creased vertices, so that each fan is consecutive.
    corner_vertices = triangles.astype(np.int32).ravel()
    corners = np.flatnonzero(is_creased[corner_vertices])
    corners = corners[np.argsort(corner_vertices[corners], kind="stable")]
    valences = np.bincount(corner_vertices[corners])
    fan_starts = np.cumsum(valences) - valences

    for valence, vertices in _blocks_of_equal_valence(valences):
        fans = corners[fan_starts[vertices, None] + np.arange(valence)]
        normals, first_equal = _fan_normals(fans, face_normals, angles, smoothing_rule)

        # A fan's first corner keeps the vertex. Each further normal gets a new one.
        is_new = np.zeros(fans.shape, bool)
        np.put_along_axis(is_new, first_equal, values=True, axis=1)
        is_new[:, 0] = False
        new_vertices = vertex_count + np.cumsum(is_new).reshape(fans.shape) - 1
        new_vertices[:, 0] = vertices
        corner_vertices[fans] = np.take_along_axis(new_vertices, first_equal, axis=1)

        normal_blocks[0][vertices] = normals[:, 0]
        normal_blocks.append(normals[is_new])
        source_blocks.append(np.repeat(vertices, is_new.sum(1)))
        vertex_count += len(normal_blocks[-1])

    return SplitNormals(
        np.concatenate(normal_blocks), corner_vertices.reshape(-1, 3), np.concatenate(source_blocks)
    )


def _blocks_of_equal_valence(valences: Array) -> Iterator[tuple[int, Array]]:
    """Yield each nonzero valence with the vertices that have it, in blocks of a limited size."""
    for valence in np.unique(valences[valences > 0]).tolist():
        vertices = np.flatnonzero(valences == valence)
        pair_count = len(vertices) * min(valence, _MAX_VALENCE) ** 2
        for block in np.array_split(vertices, 1 + pair_count // _MAX_PAIRS_PER_BLOCK):
            yield valence, block


def _fan_normals(
    fans: Array, face_normals: Array, angles: Array, smoothing_rule: SmoothingRule
) -> tuple[Array, Array]:
    """Give each of the (m, k) corners of some fans the mean of the faces that it is smoothed with.

    Returns the (m, k, 3) normals, and for each corner the first in its fan with the same normal.
    """
    valence = fans.shape[1]
    fan_triangles = fans // 3
    flat = face_normals.T[fan_triangles]
    if valence > _MAX_VALENCE:
        return flat, np.broadcast_to(np.arange(valence), fans.shape)

    is_itself = np.eye(valence, dtype=bool)
    is_smoothed = smoothing_rule(fan_triangles) | is_itself
    weights = is_smoothed * angles[fans % 3, fan_triangles][:, None, :]
    sums = weights @ flat

    # Where the sum cancels out, count only the faces on the same side as the corner's.
    is_cancelled = (sums**2).sum(2) <= _MIN_SQUARED_SUM
    if is_cancelled.any():
        is_same_side = flat @ flat.transpose(0, 2, 1) > _MIN_SAME_SIDE_COSINE
        sums[is_cancelled] = ((weights * is_same_side) @ flat)[is_cancelled]

    normals = np.moveaxis(normalize_columns(np.moveaxis(sums, -1, 0)), 0, -1)
    is_equal = normals @ normals.transpose(0, 2, 1) > 1 - _COSINE_EPSILON
    return normals, (is_equal | is_itself).argmax(2)
