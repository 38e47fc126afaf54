"""Rasterisation, which turns lines and polygons into pixels, and the depth test.

Pixel (x, y) covers x..x+1 and y..y+1, so its centre is at (x + 0.5, y + 0.5).
"""

import math
from collections.abc import Sequence

from ..transforms import Array

Pixel = tuple[int, int]
"""A pixel's column x and row y, counted from the top left."""

_TIE_BREAK = 1e-9  # With this, a line midway between two pixels takes the greater x or y.


def dda_line(x0: int, y0: int, x1: int, y1: int) -> list[Pixel]:
    """Return the pixels of a line, by the incremental (DDA) algorithm.

    It steps one pixel at a time along the longer axis, and rounds the other coordinate.

    Parameters
    ----------
    x0, y0 : int
        The first pixel.
    x1, y1 : int
        The last pixel.

    Returns
    -------
    list of (int, int)
        The (x, y) of each pixel, in order, with both ends included.
    """
    steps = max(abs(x1 - x0), abs(y1 - y0))
    dx, dy = (x1 - x0) / max(steps, 1), (y1 - y0) / max(steps, 1)

    # Starting at the pixel's centre makes `floor` round to the nearest pixel.
    x, y = x0 + 0.5 + _TIE_BREAK, y0 + 0.5 + _TIE_BREAK
    pixels = []
    for _ in range(steps + 1):
        pixels.append((math.floor(x), math.floor(y)))
        x, y = x + dx, y + dy
    return pixels


def midpoint_line(x0: int, y0: int, x1: int, y1: int) -> list[Pixel]:
    """Return the pixels of a line, by the midpoint (Bresenham) algorithm.

    It finds the same pixels as `dda_line`, using only whole numbers.

    Parameters
    ----------
    x0, y0 : int
        The first pixel.
    x1, y1 : int
        The last pixel.

    Returns
    -------
    list of (int, int)
        The (x, y) of each pixel, in order, with both ends included.
    """
    if abs(y1 - y0) > abs(x1 - x0):  # The line is steep, so swap the axes.
        return [(x, y) for y, x in midpoint_line(y0, x0, y1, x1)]
    if y1 < y0:  # Draw it from the other end, so that y never decreases.
        return midpoint_line(x1, y1, x0, y0)[::-1]

    dx, dy = abs(x1 - x0), y1 - y0
    x_step = 1 if x1 >= x0 else -1
    # The decision variable's sign says on which side of the next midpoint the line passes.
    decision = 2 * dy - dx
    y = y0
    pixels = []
    for x in range(x0, x1 + x_step, x_step):
        pixels.append((x, y))
        if decision >= 0:
            y += 1
            decision -= 2 * dx
        decision += 2 * dy
    return pixels


def fill_polygon(
    corners: Sequence[Sequence[float]], window: tuple[int, int, int, int] | None = None
) -> list[Pixel]:
    """Return the pixels whose centres are inside a polygon, by scan-line filling.

    A centre on a top or left edge is inside, so polygons that share an edge share no pixel.

    Parameters
    ----------
    corners : sequence of (float, float)
        The x and y of each corner in pixels, in order around the polygon. It may be concave.
    window : (int, int, int, int) or None, default None
        The xmin, ymin, xmax and ymax to which the result is limited, in pixels. The column xmax
        and the row ymax are left out. None sets no limit.

    Returns
    -------
    list of (int, int)
        The (x, y) of each pixel, row by row from the top left.
    """
    xmin, ymin, xmax, ymax = window or (-math.inf, -math.inf, math.inf, math.inf)

    edges = []  # Each edge has its top end first.
    for start, end in zip(corners, [*corners[1:], corners[0]]):
        edges.append((start, end) if start[1] <= end[1] else (end, start))

    corner_ys = [corner[1] for corner in corners]
    pixels = []
    for y in _pixels_between(max(min(corner_ys), ymin), min(max(corner_ys), ymax)):
        scan_y = y + 0.5
        crossings = sorted(
            top[0] + (scan_y - top[1]) * (bottom[0] - top[0]) / (bottom[1] - top[1])
            for top, bottom in edges
            if top[1] <= scan_y < bottom[1]
        )
        # The scan line enters the polygon at one crossing, and leaves it at the next.
        for left, right in zip(crossings[::2], crossings[1::2]):
            pixels += [(x, y) for x in _pixels_between(max(left, xmin), min(right, xmax))]
    return pixels


def _pixels_between(low: float, high: float) -> range:
    """Return the rows or columns whose centres are at least `low` and less than `high`."""
    return range(math.ceil(low - 0.5), math.ceil(high - 0.5))


def depth_test(depth_buffer: Array, x: int, y: int, depth: float) -> bool:
    """Test a fragment against the depth buffer, and store its depth if it passes.

    Parameters
    ----------
    depth_buffer : ndarray
        The (height, width) depths of the nearest fragments so far. It is changed in place.
    x, y : int
        The fragment's column and row.
    depth : float
        The fragment's depth, from 0 at the near plane to 1 at the far plane.

    Returns
    -------
    bool
        Whether the fragment is no farther away than the depth that its pixel had.
    """
    passes = bool(depth <= depth_buffer[y, x])
    if passes:
        depth_buffer[y, x] = depth
    return passes
