"""The rasteriser for lines and points. js/src/gpu/primitives.glsl covers the same pixels."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...drawlist.constants import MIN_POINT_RADIUS
from ...geometry.algorithms.vectors import concatenate_ranges
from ...transforms import Array
from .coverage import MAX_PRIMITIVES_PER_BLOCK, Coverage, chunks_by_total
from .viewport import ViewportTransform

_MIN_DIVISOR = 1e-30  # This avoids a division by zero for a line with no length.
_ROUNDING_SLACK = 1e-9  # An end that rounding has put just short of a pixel is still in it.
_TIE_BREAK = 1e-6  # This decides for one side of a line when both are exactly a radius away.

_WindowPoints = Array | tuple[Array, ...]
"""Points in window coordinates, whose first two rows are x and y."""


class ClippedLines(NamedTuple):
    """Lines that have been cut at the near plane."""

    start: Array
    """The (3, n) eye-space point at which each now starts."""
    end: Array
    start_fraction: Array
    """How far along the uncut line `start` is, from 0 to 1."""
    end_fraction: Array
    """The same for `end`. It equals `start_fraction` if nothing is left of the line."""


def clip_to_near_plane(
    viewport: ViewportTransform, eye: Array, vertex_indices: Array
) -> ClippedLines:
    """Cut lines, which are (2, n) indices into the positions `eye`, at the near plane."""
    start, end = (eye.take(indices, 1).astype(float) for indices in vertex_indices)
    start_depth = -start[2] - viewport.near
    end_depth = -end[2] - viewport.near
    crossing = start_depth / np.where(start_depth == end_depth, 1, start_depth - end_depth)
    start_fraction = np.where(start_depth < 0, crossing, 0)
    end_fraction = np.where(end_depth < 0, crossing, 1)
    is_cut_away = (start_depth < 0) & (end_depth < 0)
    return ClippedLines(
        start + start_fraction * (end - start),
        start + end_fraction * (end - start),
        start_fraction,
        np.where(is_cut_away, start_fraction, end_fraction),
    )


def fraction_along(start: _WindowPoints, end: _WindowPoints, x: Array, y: Array) -> Array:
    """Return how far along each line its nearest point to (x, y) is, from 0 to 1."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    squared_length = np.maximum(dx * dx + dy * dy, _MIN_DIVISOR)
    fraction: Array = ((x - start[0]) * dx + (y - start[1]) * dy) / squared_length
    return fraction.clip(0, 1)


def rasterize_lines_or_points(
    viewport: ViewportTransform, eye: Array, vertex_indices: Array, widths: Array
) -> Iterator[Coverage]:
    """Yield the fragments of (2, n) lines or (1, n) points, which index the positions `eye`.

    `widths` has a width in pixels for each primitive, or a single one for all.
    """
    rasterize = _rasterize_points if len(vertex_indices) == 1 else _rasterize_lines
    for width in np.unique(widths).tolist():
        with_width = np.flatnonzero(np.broadcast_to(widths == width, vertex_indices.shape[1]))
        for start in range(0, len(with_width), MAX_PRIMITIVES_PER_BLOCK):
            block = with_width[start : start + MAX_PRIMITIVES_PER_BLOCK]
            for coverage in rasterize(viewport, eye, vertex_indices.take(block, 1), width):
                yield Coverage(coverage.pixel, block.take(coverage.primitive), coverage.depth)


def _rasterize_lines(
    viewport: ViewportTransform, eye: Array, vertex_indices: Array, width: float
) -> Iterator[Coverage]:
    """Yield the fragments of lines that all have the same width."""
    lines = clip_to_near_plane(viewport, eye, vertex_indices)
    starts = np.array(viewport.project(lines.start))
    ends = np.array(viewport.project(lines.end))
    radius = width * viewport.samples / 2 if width > 1 else 0  # A thin line has no radius.

    margin = np.reshape([-radius, radius], (2, 1, 1))
    low, high = np.reshape(viewport.bounds, (2, 2, 1)) + margin
    is_drawn = lines.start_fraction != lines.end_fraction
    visible, start, end = _clip_to_box(starts[:2], ends[:2], low, high, is_drawn)
    if radius > 0:
        chunks = _wide_line_pixels(start, end, radius)
    else:
        chunks = _thin_line_pixels(start, end, viewport.samples)

    for x, y, line in chunks:
        x, y, primitive = _scissor_test(viewport, x, y, visible.take(line))
        line_start, line_end = starts.take(primitive, 1), ends.take(primitive, 1)
        fraction = fraction_along(line_start, line_end, x + 0.5, y + 0.5)
        depth = line_start[2] + fraction * (line_end[2] - line_start[2])
        yield Coverage(y * viewport.width + x, primitive, depth)


def _clip_to_box(
    start: Array, end: Array, low: Array, high: Array, is_drawn: Array
) -> tuple[Array, Array, Array]:
    """Return the indices of the drawn lines that meet a 2D box, and their (2, n) ends inside it.

    This is Liang-Barsky clipping, which unlike Cohen-Sutherland needs no loop.
    """
    direction = end - start
    direction = np.where(direction == 0, _MIN_DIVISOR, direction)
    t_low, t_high = (low - start) / direction, (high - start) / direction
    t_enter = np.minimum(t_low, t_high).max(0).clip(min=0)  # A line runs from t = 0 to t = 1.
    t_leave = np.maximum(t_low, t_high).min(0).clip(max=1)
    visible = np.flatnonzero((t_enter <= t_leave) & is_drawn)
    clipped_start = (start + t_enter * direction)[:, visible].clip(low, high)
    clipped_end = (start + t_leave * direction)[:, visible].clip(low, high)
    return visible, clipped_start, clipped_end


def _thin_line_pixels(
    start: Array, end: Array, samples: int
) -> Iterator[tuple[Array, Array, Array]]:
    """Yield the x, y and line index of the samples that the midpoint algorithm chooses."""
    start, end = (np.floor(point + _ROUNDING_SLACK).astype(np.intp) for point in (start, end))
    step_counts = np.abs(end - start).max(0, initial=0)
    for chunk in chunks_by_total(step_counts + 1):
        counts = step_counts[chunk] + 1
        line = np.repeat(np.arange(chunk.start, chunk.stop), counts)
        step = concatenate_ranges(np.zeros_like(counts), counts)
        step_count = np.maximum(step_counts, 1).take(line)
        direction = (end - start).take(line, 1)
        x, y = start.take(line, 1) + (2 * step * direction + step_count) // (2 * step_count)

        # The line is repeated sideways, so that it is a whole pixel wide at any sample count.
        is_steep = np.abs(direction[1]) > np.abs(direction[0])
        for offset in range(-(samples // 2), samples - samples // 2):
            yield x + offset * is_steep, y + offset * ~is_steep, line


def _wide_line_pixels(
    start: Array, end: Array, radius: float
) -> Iterator[tuple[Array, Array, Array]]:
    """Yield the x, y and line index of the samples whose centres are within a radius of a line."""
    # Steep lines are transposed, and all are turned to run along increasing x.
    is_steep = np.abs(end - start).argmax(0) == 1
    start, end = (np.where(is_steep, point[::-1], point) for point in (start, end))
    is_forward = start[0] <= end[0]
    start, end = np.where(is_forward, start, end), np.where(is_forward, end, start)

    first_column = np.ceil(start[0] - radius - 0.5).astype(np.intp)
    column_counts = np.ceil(end[0] + radius - 0.5).astype(np.intp) - first_column
    slope = (end[1] - start[1]) / np.maximum(end[0] - start[0], _MIN_DIVISOR)
    max_offset = math.ceil(radius * math.sqrt(2) + 0.5)
    for chunk in chunks_by_total(column_counts):
        line = np.repeat(np.arange(chunk.start, chunk.stop), column_counts[chunk])
        x = concatenate_ranges(first_column[chunk], column_counts[chunk])
        line_start, line_end = start.take(line, 1), end.take(line, 1)
        centre_y = line_start[1] + (x + 0.5 - line_start[0]) * slope.take(line)
        centre_row = np.floor(centre_y).astype(np.intp)

        for offset in range(-max_offset, max_offset + 1):
            y = centre_row + offset
            fraction = fraction_along(line_start, line_end, x + 0.5, y + 0.5)
            nearest = line_start + fraction * (line_end - line_start)
            distance = np.hypot(x + 0.5 - nearest[0], y + 0.5 + _TIE_BREAK - nearest[1])
            is_covered = distance <= radius
            u, v, covering_line = x[is_covered], y[is_covered], line[is_covered]
            is_transposed = is_steep[covering_line]
            yield np.where(is_transposed, v, u), np.where(is_transposed, u, v), covering_line


def _rasterize_points(
    viewport: ViewportTransform, eye: Array, vertex_indices: Array, diameter: float
) -> Iterator[Coverage]:
    """Yield the fragments whose centres lie in a disc around each point."""
    positions = eye.take(vertex_indices[0], 1)
    in_front = np.flatnonzero(-positions[2] >= viewport.near)
    x, y, depth = viewport.project(positions.take(in_front, 1))
    radius = max(diameter * viewport.samples / 2, MIN_POINT_RADIUS)
    x, y, visible = _scissor_test(
        viewport, x - 0.5, y - 0.5, np.arange(len(in_front)), margin=radius
    )

    # The square around every disc is searched a row at a time.
    left = np.ceil(x - radius).astype(np.intp)
    top = np.ceil(y - radius).astype(np.intp)
    offsets = np.arange(math.floor(2 * radius) + 1)
    squared_dx = (left + offsets[:, None] - x) ** 2
    for row_offset in offsets.tolist():
        column_offset, disc = np.nonzero(squared_dx <= radius**2 - (top + row_offset - y) ** 2)
        column, row, point = _scissor_test(
            viewport, left[disc] + column_offset, top[disc] + row_offset, visible[disc]
        )
        yield Coverage(row * viewport.width + column, in_front[point], depth[point])


def _scissor_test(
    viewport: ViewportTransform, x: Array, y: Array, indices: Array, margin: float = 0
) -> tuple[Array, Array, Array]:
    """Return the x, y and indices of the points that are within a margin of the scissor box."""
    left, top, right, bottom = np.add(viewport.scissor, (-margin, -margin, margin, margin))
    is_inside = (left <= x) & (x < right) & (top <= y) & (y < bottom)
    return x[is_inside], y[is_inside], indices[is_inside]
