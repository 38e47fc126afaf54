"""The rasteriser for triangles, which finds the samples that each covers and its depth there."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...geometry.algorithms.vectors import concatenate_ranges
from ...transforms import Array
from .coverage import MAX_PRIMITIVES_PER_BLOCK, Coverage, chunks_by_total
from .viewport import ViewportTransform

_SUBPIXEL_STEPS = 256  # Vertices are snapped to a grid with this many steps across a sample.


class _DepthPlanes(NamedTuple):
    """The window depth of each triangle, as `at_origin + per_x * x + per_y * y`."""

    at_origin: Array
    per_x: Array
    per_y: Array


class _Edges(NamedTuple):
    """One edge of each triangle, from its upper end to its lower one, in window coordinates."""

    top_x: Array
    top_y: Array
    bottom_x: Array
    bottom_y: Array

    def x_in_rows(self, triangle: Array, row: Array) -> Array:
        """Return the x at which each of these triangles' edges crosses the matching row."""
        # Both triangles at an edge compute it alike, from its top, so they leave no gap.
        width = self.bottom_x - self.top_x
        height = self.bottom_y - self.top_y
        x: Array = self.top_x.take(triangle) + (
            (row - self.top_y.take(triangle)) * width.take(triangle) / height.take(triangle)
        )
        return x


def rasterize_triangles(
    viewport: ViewportTransform, eye: Array, vertex_indices: Array, winding: Array | None
) -> Iterator[Coverage]:
    """Yield the fragments of triangles, which are (3, n) indices into the positions `eye`.

    `winding` says which triangles survive culling, with a value for each vertex: 1 for only the
    anticlockwise ones, -1 for only the clockwise ones, and 0 for all. None also keeps all.
    """
    x, y, z = viewport.project(eye)
    x, y = _snap(x), _snap(y)
    left, top, right, bottom = viewport.scissor
    # These are the column and row of the first pixel centre at or after each vertex.
    next_column = np.ceil(x).clip(left, right).astype(np.int16)
    next_row = np.ceil(y).clip(top, bottom).astype(np.int16)
    is_too_near = -eye[2] < viewport.near
    needs_clipping = is_too_near.any()

    for start in range(0, vertex_indices.shape[1], MAX_PRIMITIVES_PER_BLOCK):
        block = vertex_indices[:, start : start + MAX_PRIMITIVES_PER_BLOCK]
        block = block.astype(np.intp, order="C")
        # A triangle whose vertices all lie before the same pixel centre covers none.
        is_drawn = _vertices_differ(next_column.take(block)) & _vertices_differ(
            next_row.take(block)
        )

        if needs_clipping:
            too_near_count = is_too_near.take(block).sum(0)
            is_drawn &= too_near_count == 0
            crossing = np.flatnonzero((too_near_count == 1) | (too_near_count == 2))
            if len(crossing):
                yield from _rasterize_clipped(
                    viewport, eye, block[:, crossing], crossing + start, winding
                )

        drawn = np.flatnonzero(is_drawn)
        block = block.take(drawn, 1)
        block_winding = None if winding is None else winding.take(block[0])
        yield from _scan_convert(
            viewport, x.take(block), y.take(block), z.take(block), drawn + start, block_winding
        )


def _snap(coordinate: Array) -> Array:
    """Round to 1/256 of a pixel as GPUs do, and shift so that pixel centres are whole numbers."""
    snapped: Array = np.rint(coordinate * _SUBPIXEL_STEPS) / _SUBPIXEL_STEPS - 0.5
    return snapped


def _vertices_differ(values: Array) -> Array:
    """Return whether each triangle's vertices differ in a value, which is given as (3, n)."""
    differ: Array = (values[0] != values[1]) | (values[0] != values[2])
    return differ


def _rasterize_clipped(
    viewport: ViewportTransform,
    eye: Array,
    vertex_indices: Array,
    primitive: Array,
    winding: Array | None,
) -> Iterator[Coverage]:
    """Yield the fragments of triangles that cross the near plane, with `primitive` as indices."""
    pieces, source = _clip_to_near_plane(eye.take(vertex_indices, 1).astype(float), viewport.near)
    x, y, z = viewport.project(pieces)
    piece_winding = None if winding is None else winding[vertex_indices[0, source]]
    yield from _scan_convert(viewport, _snap(x), _snap(y), z, primitive[source], piece_winding)


def _clip_to_near_plane(triangles: Array, near: float) -> tuple[Array, Array]:
    """Cut triangles that cross the near plane, given as (xyz, vertex, n) eye coordinates.

    Return the triangles that remain in the same form, and the index of the source of each.
    """
    is_inside = -triangles[2] >= near
    has_one_inside = is_inside.sum(0) == 1
    has_two_inside = ~has_one_inside

    # Vertex a is alone on its side of the plane, and the edges from it meet the plane at ab and ac.
    lone_vertex = (is_inside == has_one_inside).argmax(0)
    source = np.arange(len(lone_vertex))
    a, b, c = (triangles[:, (lone_vertex + i) % 3, source] for i in range(3))
    ab, ac = (a + (end - a) * (a[2] + near) / (a[2] - end[2]) for end in (b, c))

    pieces = [
        np.stack([a, ab, ac], 1)[..., has_one_inside],
        np.stack([ab, b, c], 1)[..., has_two_inside],
        np.stack([ab, c, ac], 1)[..., has_two_inside],
    ]
    sources = [source[has_one_inside], source[has_two_inside], source[has_two_inside]]
    return np.concatenate(pieces, 2), np.concatenate(sources)


def _scan_convert(
    viewport: ViewportTransform,
    x: Array,
    y: Array,
    z: Array,
    primitive: Array,
    winding: Array | None,
) -> Iterator[Coverage]:
    """Cull triangles and yield the fragments of the rest. `x`, `y` and `z` are each (3, n)."""
    dx1, dx2 = x[1] - x[0], x[2] - x[0]
    dy1, dy2 = y[1] - y[0], y[2] - y[0]
    area = dx1 * dy2 - dx2 * dy1  # Since y runs down, anticlockwise is negative.
    is_drawn = area != 0
    if winding is not None:
        is_drawn &= area * winding <= 0
    drawn = np.flatnonzero(is_drawn)
    if len(drawn) < len(area):
        x, y, z = x.take(drawn, 1), y.take(drawn, 1), z.take(drawn, 1)
        dx1, dx2, dy1, dy2 = dx1.take(drawn), dx2.take(drawn), dy1.take(drawn), dy2.take(drawn)
        area = area.take(drawn)
        primitive = primitive.take(drawn)

    dz1, dz2 = (z[1] - z[0]) / area, (z[2] - z[0]) / area
    z_per_x = dz1 * dy2 - dz2 * dy1
    z_per_y = dz2 * dx1 - dz1 * dx2
    planes = _DepthPlanes(z[0] - z_per_x * x[0] - z_per_y * y[0], z_per_x, z_per_y)

    # Above the middle vertex b, a row lies between the edges ac and ab. Below it, ac and bc.
    (ax, bx, cx), (ay, by, cy) = _sort_top_down(x, y)
    long_edges = _Edges(ax, ay, cx, cy)
    for short_edges in _Edges(ax, ay, bx, by), _Edges(bx, by, cx, cy):
        yield from _fill_between(viewport, long_edges, short_edges, planes, primitive)


def _sort_top_down(x: Array, y: Array) -> tuple[list[Array], list[Array]]:
    """Return the (3, n) x and y of triangles, with the vertices of each sorted by y."""
    xs, ys = list(x), list(y)
    for i in 0, 1, 0:  # These are the three comparisons of a bubble sort.
        swap = ys[i] > ys[i + 1]
        xs[i], xs[i + 1] = np.where(swap, xs[i + 1], xs[i]), np.where(swap, xs[i], xs[i + 1])
        ys[i], ys[i + 1] = np.minimum(ys[i], ys[i + 1]), np.maximum(ys[i], ys[i + 1])
    return xs, ys


def _fill_between(
    viewport: ViewportTransform,
    long_edges: _Edges,
    short_edges: _Edges,
    planes: _DepthPlanes,
    primitive: Array,
) -> Iterator[Coverage]:
    """Yield the fragments between two edges of each triangle, in the rows of the short edge."""
    left, top, right, bottom = viewport.scissor
    first_row = _next_centre(short_edges.top_y, top, bottom)
    row_counts = _next_centre(short_edges.bottom_y, top, bottom) - first_row

    for triangles in chunks_by_total(row_counts):
        # Each row of a triangle is one span, and these arrays have a value for each span.
        triangle = np.repeat(np.arange(triangles.start, triangles.stop), row_counts[triangles])
        row = concatenate_ranges(first_row[triangles], row_counts[triangles])
        long_x = long_edges.x_in_rows(triangle, row)
        short_x = short_edges.x_in_rows(triangle, row)
        first_column = _next_centre(np.minimum(long_x, short_x), left, right)
        lengths = _next_centre(np.maximum(long_x, short_x), left, right) - first_column
        slope = planes.per_x.take(triangle)
        first_depth = (
            planes.at_origin.take(triangle)
            + planes.per_y.take(triangle) * row
            + slope * first_column
        )
        first_pixel = row * viewport.width + first_column
        span_primitive = primitive.take(triangle)

        for spans in chunks_by_total(lengths):
            counts = lengths[spans]
            span = np.repeat(np.arange(spans.start, spans.stop), counts)
            span_starts = np.cumsum(counts) - counts
            step = np.arange(len(span)) - span_starts.take(span - spans.start)
            depth = first_depth.take(span) + slope.take(span) * step
            yield Coverage(first_pixel.take(span) + step, span_primitive.take(span), depth)


def _next_centre(coordinate: Array, low: int, high: int) -> Array:
    """Return the first pixel centre at or after each snapped coordinate, clamped to low..high."""
    centre: Array = np.ceil(coordinate).clip(low, high).astype(np.intp)
    return centre
