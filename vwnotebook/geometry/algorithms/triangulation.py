"""Cutting polygons, strips and fans into triangles, and finding the edges of triangles.

Polygons of different sizes are stored as two arrays: `corners` has the vertex indices of them all,
end to end, and `sizes` has the number of corners in each. A "corner index" is an index into
`corners`, so it can also look up attributes that are stored for each corner.
"""

import numpy as np

from ...parallel import parallel_map
from ...transforms import Array
from .vectors import concatenate_ranges, cross, dot, transpose_contiguous

try:
    from mapbox_earcut import triangulate_float64 as _earcut
except ImportError:  # It has no wheel for Pyodide.
    from .ear_clipping import earcut as _earcut

earcut = _earcut
"""A function from (n, 2) points, and the end of each ring of them, to triangles."""

_CORNERS_PER_BLOCK = 1 << 16  # A thread checks about this many corners at a time.
# A fan cuts a quad from corner 0 to corner 2. These two triangles cut it from 1 to 3 instead.
_QUAD_ACROSS_OTHER_DIAGONAL = [(1, 2, 3), (1, 3, 0)]


def triangulate(
    positions: Array, corners: Array, sizes: Array, *, convex: bool = False
) -> tuple[Array, Array]:
    """Cut each polygon into `size - 2` triangles.

    Returns the triangles as (n, 3) corner indices, and the (n,) polygon that each comes from. They
    keep the order and the winding of the polygons. With `convex`, the caller promises that every
    polygon is convex, so each is cut as a fan without being checked.
    """
    if (sizes == 3).all():
        triangles = np.arange(len(corners), dtype=np.int32).reshape(-1, 3)
        return triangles, np.arange(len(sizes), dtype=np.int32)

    # Begin with a fan for every polygon, since that is right for nearly all of them.
    triangle_counts = np.maximum(sizes - 2, 0)
    first_corners = np.cumsum(sizes) - sizes
    first_triangles = np.cumsum(triangle_counts) - triangle_counts
    polygon_ids = np.repeat(np.arange(len(sizes), dtype=np.int32), triangle_counts)
    triangles = np.empty((len(polygon_ids), 3), np.int32)
    triangles[:, 0] = np.repeat(first_corners, triangle_counts)
    triangles[:, 1] = concatenate_ranges(first_corners + 1, triangle_counts)
    triangles[:, 2] = triangles[:, 1] + 1
    if convex:
        return triangles, polygon_ids

    xyz = transpose_contiguous(positions)

    def replace_folded_fans(polygons: Array) -> None:
        """Triangulate again those of these polygons, all of one size, whose fans fold over."""
        size = int(sizes[polygons[0]])
        outlines = xyz.take(corners.take(first_corners[polygons] + np.arange(size)[:, None]), 1)
        spokes = (outlines[:, 1:] - outlines[:, :1]).astype(float, copy=False)
        fan_normals = cross(spokes[:, :-1], spokes[:, 1:])
        if size == 4:
            folded = polygons[dot(fan_normals[:, 0], fan_normals[:, 1]) < 0]
            replacements = first_corners[folded, None, None] + _QUAD_ACROSS_OTHER_DIAGONAL
            triangles[first_triangles[folded, None] + [0, 1]] = replacements
            return

        normals = fan_normals.sum(1)
        is_folded = (dot(fan_normals, normals[:, None]) < 0).any(0)
        for i in np.flatnonzero(is_folded).tolist():
            ears = _triangulate_concave(outlines[:, :, i].T, normals[:, i])
            start = first_triangles[polygons[i]]
            triangles[start : start + size - 2] = first_corners[polygons[i]] + ears

    for size in np.flatnonzero(np.bincount(sizes[sizes > 3])).tolist():
        polygons = np.flatnonzero(sizes == size)
        block_count = min(len(polygons), 1 + len(polygons) * size // _CORNERS_PER_BLOCK)
        list(parallel_map(replace_folded_fans, np.array_split(polygons, block_count)))
    return triangles, polygon_ids


def take_corners(table: Array, corner_indices: Array) -> Array:
    """Return the rows at these corner indices, from a table that has a row for each corner.

    If those are all of its rows in order, the table itself is returned, with no copy.
    """
    indices = corner_indices.ravel()
    is_whole_table = len(indices) == len(table) and (indices[1:] > indices[:-1]).all()
    return table if is_whole_table else table.take(indices, 0)


def triangulate_holes(points: Array, sizes: Array) -> Array:
    """Triangulate one polygon with holes, and return (n, 3) indices into its (m, 3) `points`.

    The outline's points come first, and then each hole's. `sizes` has the number in each.
    """
    if sizes[0] < 3:
        return np.empty((0, 3), np.int32)
    spokes = transpose_contiguous(points[: sizes[0]] - points[:1])
    normal = cross(spokes[:, :-1], spokes[:, 1:]).sum(1)
    return _clip_ears(points, normal, np.unique(np.cumsum(sizes)))


def _triangulate_concave(outline: Array, normal: Array) -> Array:
    """Return exactly m - 2 triangles for the (m, 3) outline of a polygon with no holes."""
    triangle_count = len(outline) - 2
    ears = _clip_ears(outline, normal, np.array([len(outline)]))[:triangle_count]
    # Repeated and collinear corners make no ear, so triangles of no area take their place.
    return np.pad(ears, ((0, triangle_count - len(ears)), (0, 0)))


def _clip_ears(points: Array, normal: Array, ring_ends: Array) -> Array:
    """Triangulate (m, 3) points in the nearest coordinate plane, wound to face along `normal`."""
    axis = int(np.abs(normal).argmax())
    # These are the other two axes in cyclic order, since negative indices wrap round.
    projected = np.ascontiguousarray((points - points[0])[:, [axis - 2, axis - 1]], float)
    ears = earcut(projected, ring_ends.astype(np.uint32)).reshape(-1, 3).astype(np.int32)

    u = projected[ears[:, 1]] - projected[ears[:, 0]]
    v = projected[ears[:, 2]] - projected[ears[:, 0]]
    signed_area = (u[:, 0] * v[:, 1] - u[:, 1] * v[:, 0]).sum()
    return ears[:, ::-1] if signed_area * normal[axis] < 0 else ears


def split_index_list(indices: Array) -> tuple[Array, Array]:
    """Convert an index list in which -1 ends each polygon, as in X3D, to `corners` and `sizes`."""
    ends = np.flatnonzero(indices < 0)
    if len(indices) and indices[-1] >= 0:
        ends = np.append(ends, len(indices))
    return indices[indices >= 0], np.diff(ends, prepend=-1) - 1


def grid_quads(height: int, width: int) -> Array:
    """Return the (n, 4) quads of a grid of `height` by `width` vertices, stored row by row."""
    first_corners = np.arange(height * width).reshape(height, width)[:-1, :-1].reshape(-1, 1)
    quads: Array = first_corners + np.array([0, 1, width + 1, width])
    return quads


def strip_triangles(sizes: Array) -> tuple[Array, Array]:
    """Return the triangles of triangle strips as (n, 3) corner indices, and the strip of each."""
    start, step, strip_ids = _number_triangles(sizes)
    swap = step % 2  # Every second triangle swaps two corners, to keep the winding.
    triangles = np.column_stack([start + step + swap, start + step + 1 - swap, start + step + 2])
    return triangles, strip_ids


def fan_triangles(sizes: Array) -> tuple[Array, Array]:
    """Return the triangles of triangle fans as (n, 3) corner indices, and the fan of each."""
    start, step, fan_ids = _number_triangles(sizes)
    return np.column_stack([start, start + step + 1, start + step + 2]), fan_ids


def _number_triangles(sizes: Array) -> tuple[Array, Array, Array]:
    """Number the triangles of strips or fans.

    Returns, for each triangle, its strip's first corner, its place in that strip, and the strip.
    """
    counts = np.maximum(sizes - 2, 0)
    strip_ids = np.repeat(np.arange(len(sizes)), counts)
    first_corners = np.cumsum(sizes) - sizes
    return first_corners[strip_ids], concatenate_ranges(np.zeros_like(counts), counts), strip_ids


def polyline_segments(sizes: Array) -> tuple[Array, Array]:
    """Return the segments of polylines as (n, 2) corner indices, and the polyline of each."""
    counts = np.maximum(sizes - 1, 0)
    starts = concatenate_ranges(np.cumsum(sizes) - sizes, counts)
    return np.column_stack([starts, starts + 1]), np.repeat(np.arange(len(sizes)), counts)


def _edge_keys(triangles: Array) -> Array:
    """Return an int64 for the edge from each corner to the next, the same in either direction.

    The lower vertex index is in the upper 32 bits, and the higher index is in the lower 32.
    """
    starts = triangles.astype(np.int64)
    ends = np.roll(triangles, -1, axis=1)
    keys: Array = (np.minimum(starts, ends) << 32 | np.maximum(starts, ends)).ravel()
    return keys


def find_diagonals(triangles: Array, face_of_triangle: Array) -> Array:
    """Return a (3 * n,) mask of the triangles' edges that lie inside a triangulated polygon.

    `face_of_triangle` has each triangle's polygon. The edges lead from each corner to the next.
    """
    keys = _edge_keys(triangles)
    face_ids = np.repeat(face_of_triangle, 3)
    order = np.lexsort((face_ids, keys))
    repeats = np.flatnonzero((np.diff(keys[order]) == 0) & (np.diff(face_ids[order]) == 0))

    is_diagonal = np.zeros(len(keys), bool)
    is_diagonal[order[repeats]] = True
    is_diagonal[order[repeats + 1]] = True
    return is_diagonal


def unique_edges(triangles: Array, is_diagonal: Array | None = None) -> Array:
    """Return the (m, 2) edges of triangles, each once, without those that `is_diagonal` selects."""
    keys = _edge_keys(triangles)
    keys = np.sort(keys if is_diagonal is None else keys[~is_diagonal])
    keys = keys[np.diff(keys, prepend=-1) != 0]
    return np.column_stack([keys >> 32, keys & 0xFFFFFFFF]).astype(np.int32)
