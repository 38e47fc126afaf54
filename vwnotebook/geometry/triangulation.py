"""Polygons into triangles."""

import mapbox_earcut
import numpy as np

from ..transforms import Array
from .vectors import cross, dot, ranges, rows

_BLOCK = 1 << 16  # corners at a time


def triangulate(
    positions: Array, corners: Array, sizes: Array, *, convex: bool = False
) -> tuple[Array, Array]:
    """Cut polygons, each of `size` consecutive `corners`, into `size - 2` triangles.

    Returns the triangles as (n, 3) places in `corners`, in order and wound as their polygons are,
    and the polygon that each comes from. `convex` promises that fans will do.
    """
    if (sizes == 3).all():
        places = np.arange(len(corners), dtype=np.int32).reshape(-1, 3)
        return places, np.arange(len(sizes), dtype=np.int32)
    counts = np.maximum(sizes - 2, 0)
    starts, firsts = np.cumsum(sizes) - sizes, np.cumsum(counts) - counts
    polygon = np.repeat(np.arange(len(sizes), dtype=np.int32), counts)
    triangles = np.empty((len(polygon), 3), np.int32)
    triangles[:, 0] = np.repeat(starts, counts)
    triangles[:, 1] = ranges(starts + 1, counts)
    triangles[:, 2] = triangles[:, 1] + 1
    if convex:
        return triangles, polygon
    xyz = rows(positions)
    for size in np.flatnonzero(np.bincount(sizes[sizes > 3])).tolist():
        alike = np.flatnonzero(sizes == size)
        for faces in np.array_split(alike, min(len(alike), 1 + len(alike) * size // _BLOCK)):
            outlines = xyz.take(corners[starts[faces] + np.arange(size)[:, None]], 1)
            spokes = (outlines[:, 1:] - outlines[:, :1]).astype(float, copy=False)
            fan = cross(spokes[:, :-1], spokes[:, 1:])
            if size == 4:
                folded = faces[dot(fan[:, 0], fan[:, 1]) < 0]
                other_diagonal = starts[folded, None, None] + [(1, 2, 3), (1, 3, 0)]
                triangles[firsts[folded, None] + [0, 1]] = other_diagonal
                continue
            normals = fan.sum(1)
            for i in np.flatnonzero((dot(fan, normals[:, None]) < 0).any(0)).tolist():
                ears = _clip_ears(outlines[:, :, i].T, normals[:, i])
                triangles[firsts[faces[i]] :][: size - 2] = starts[faces[i]] + ears
    return triangles, polygon


def _clip_ears(outline: Array, normal: Array) -> Array:
    axis = int(np.abs(normal).argmax())
    flat = np.ascontiguousarray((outline - outline[0])[:, [axis - 2, axis - 1]], float)
    ears = mapbox_earcut.triangulate_float64(flat, np.array([len(flat)], np.uint32))
    ears = ears.reshape(-1, 3)[: len(flat) - 2]
    u, v = flat[ears[:, 1]] - flat[ears[:, 0]], flat[ears[:, 2]] - flat[ears[:, 0]]
    backwards = (u[:, 0] * v[:, 1] - u[:, 1] * v[:, 0]).sum() * normal[axis] < 0
    # Repeated and collinear corners make no ear; triangles of no area take their place.
    result = np.zeros((len(flat) - 2, 3), np.int32)
    result[: len(ears)] = ears[:, ::-1] if backwards else ears
    return result


def polyline_segments(sizes: Array) -> tuple[Array, Array]:
    """The segments of polylines as (n, 2) places in their corners, and the polyline of each."""
    counts = np.maximum(sizes - 1, 0)
    first = ranges(np.cumsum(sizes) - sizes, counts)
    return np.column_stack([first, first + 1]), np.repeat(np.arange(len(sizes)), counts)


def edges(triangles: Array) -> Array:
    """The (n, 2) edges of triangles, each once."""
    a, b = triangles.astype(np.int64), np.roll(triangles, -1, axis=1)
    keys = np.sort(np.minimum(a, b) << 32 | np.maximum(a, b), axis=None)
    keys = keys[np.diff(keys, prepend=-1) != 0]
    return np.column_stack([keys >> 32, keys & 0xFFFFFFFF]).astype(np.int32)
