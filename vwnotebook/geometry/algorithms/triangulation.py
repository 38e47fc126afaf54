"""Polygons into triangles."""

import numpy as np

from ...parallel import parallel_map
from ...transforms import Array
from .vectors import cross, dot, ranges, rows

try:
    from mapbox_earcut import triangulate_float64 as earcut
except ImportError:  # it has no wheel for Pyodide
    from .ear_clipping import earcut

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

    def mend_fans(faces: Array) -> None:
        """Of faces of one size."""
        size = int(sizes[faces[0]])
        outlines = xyz.take(corners.take(starts[faces] + np.arange(size)[:, None]), 1)
        spokes = (outlines[:, 1:] - outlines[:, :1]).astype(float, copy=False)
        fan = cross(spokes[:, :-1], spokes[:, 1:])
        if size == 4:
            folded = faces[dot(fan[:, 0], fan[:, 1]) < 0]
            other_diagonal = starts[folded, None, None] + [(1, 2, 3), (1, 3, 0)]
            triangles[firsts[folded, None] + [0, 1]] = other_diagonal
            return
        normals = fan.sum(1)
        for i in np.flatnonzero((dot(fan, normals[:, None]) < 0).any(0)).tolist():
            ears = _clip_ears(outlines[:, :, i].T, normals[:, i])
            triangles[firsts[faces[i]] :][: size - 2] = starts[faces[i]] + ears

    for size in np.flatnonzero(np.bincount(sizes[sizes > 3])).tolist():
        alike = np.flatnonzero(sizes == size)
        blocks = np.array_split(alike, min(len(alike), 1 + len(alike) * size // _BLOCK))
        list(parallel_map(mend_fans, blocks))
    return triangles, polygon


def at_places(table: Array, places: Array) -> Array:
    """The rows of a table of corners at some `places`: the table itself, if those are all of it."""
    is_all = places.size == len(table) and (places.ravel()[1:] > places.ravel()[:-1]).all()
    return table if is_all else table.take(places.ravel(), 0)


def triangulate_holes(points: Array, sizes: Array) -> Array:
    """Triangles, as places in `points`, for an outline and then its holes, of these `sizes`."""
    spokes = rows(points[: sizes[0]] - points[:1])
    if sizes[0] < 3:
        return np.empty((0, 3), np.int32)
    return _ears(points, cross(spokes[:, :-1], spokes[:, 1:]).sum(1), np.unique(np.cumsum(sizes)))


def _clip_ears(outline: Array, normal: Array) -> Array:
    ears = _ears(outline, normal, np.array([len(outline)]))[: len(outline) - 2]
    # Repeated and collinear corners make no ear; triangles of no area take their place.
    return np.pad(ears, ((0, len(outline) - 2 - len(ears)), (0, 0)))


def _ears(points: Array, normal: Array, ring_ends: Array) -> Array:
    axis = int(np.abs(normal).argmax())
    flat = np.ascontiguousarray((points - points[0])[:, [axis - 2, axis - 1]], float)
    found = earcut(flat, ring_ends.astype(np.uint32))
    ears = found.reshape(-1, 3).astype(np.int32)
    u, v = flat[ears[:, 1]] - flat[ears[:, 0]], flat[ears[:, 2]] - flat[ears[:, 0]]
    backwards = (u[:, 0] * v[:, 1] - u[:, 1] * v[:, 0]).sum() * normal[axis] < 0
    return ears[:, ::-1] if backwards else ears


def runs(index: Array) -> tuple[Array, Array]:
    """A list's indices without the -1s, and the size of each run that those end."""
    ends = np.flatnonzero(index < 0)
    if len(index) and index[-1] >= 0:
        ends = np.append(ends, len(index))
    return index[index >= 0], np.diff(ends, prepend=-1) - 1


def grid_quads(rows: int, columns: int) -> Array:
    """The (n, 4) cells of a grid of vertices stored row by row."""
    corner = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
    quads: Array = corner + np.array([0, 1, columns + 1, columns])
    return quads


def strip_triangles(sizes: Array) -> tuple[Array, Array]:
    """The triangles of strips as (n, 3) places in their corners, and the strip of each."""
    start, step, strip = _steps(sizes)
    odd = step % 2
    return np.column_stack([start + step + odd, start + step + 1 - odd, start + step + 2]), strip


def fan_triangles(sizes: Array) -> tuple[Array, Array]:
    """The triangles of fans as (n, 3) places in their corners, and the fan of each."""
    start, step, fan = _steps(sizes)
    return np.column_stack([start, start + step + 1, start + step + 2]), fan


def _steps(sizes: Array) -> tuple[Array, Array, Array]:
    """For each triangle: where its run starts, its number within the run, and the run's."""
    counts = np.maximum(sizes - 2, 0)
    run = np.repeat(np.arange(len(sizes)), counts)
    return (np.cumsum(sizes) - sizes)[run], ranges(np.zeros_like(counts), counts), run


def polyline_segments(sizes: Array) -> tuple[Array, Array]:
    """The segments of polylines as (n, 2) places in their corners, and the polyline of each."""
    counts = np.maximum(sizes - 1, 0)
    first = ranges(np.cumsum(sizes) - sizes, counts)
    return np.column_stack([first, first + 1]), np.repeat(np.arange(len(sizes)), counts)


def _edge_keys(triangles: Array) -> Array:
    a, b = triangles.astype(np.int64), np.roll(triangles, -1, axis=1)
    keys: Array = (np.minimum(a, b) << 32 | np.maximum(a, b)).ravel()
    return keys


def diagonals(triangles: Array, face_of: Array) -> Array:
    """For the edge from each corner to the next, whether it lies inside a face that was cut up."""
    keys, face = _edge_keys(triangles), np.repeat(face_of, 3)
    order = np.lexsort((face, keys))
    first = np.flatnonzero((np.diff(keys[order]) == 0) & (np.diff(face[order]) == 0))
    result = np.zeros(len(keys), bool)
    result[order[first]] = result[order[first + 1]] = True
    return result


def edges(triangles: Array, left_out: Array | None = None) -> Array:
    """The (n, 2) edges of triangles, each once."""
    keys = _edge_keys(triangles)
    keys = np.sort(keys if left_out is None else keys[~left_out])
    keys = keys[np.diff(keys, prepend=-1) != 0]
    return np.column_stack([keys >> 32, keys & 0xFFFFFFFF]).astype(np.int32)
