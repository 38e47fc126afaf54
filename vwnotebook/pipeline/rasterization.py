"""Lines and polygons into pixels. Pixel (x, y) covers x..x+1 and y..y+1."""

import math
from collections.abc import Sequence

from ..transforms import Array

Pixel = tuple[int, int]


def dda_line(x0: int, y0: int, x1: int, y1: int) -> list[Pixel]:
    """The incremental algorithm: step one pixel along the longer axis, and round the other."""
    steps = max(abs(x1 - x0), abs(y1 - y0))
    dx, dy = (x1 - x0) / (steps or 1), (y1 - y0) / (steps or 1)
    # Starting half a pixel on makes floor round; the hair more keeps ties from wavering.
    x, y = x0 + 0.5 + 1e-9, y0 + 0.5 + 1e-9
    pixels = []
    for _ in range(steps + 1):
        pixels.append((math.floor(x), math.floor(y)))
        x, y = x + dx, y + dy
    return pixels


def midpoint_line(x0: int, y0: int, x1: int, y1: int) -> list[Pixel]:
    """The midpoint (Bresenham) algorithm: the pixels of `dda_line`, in whole numbers alone."""
    if abs(y1 - y0) > abs(x1 - x0):  # steep: swap the axes
        return [(x, y) for y, x in midpoint_line(y0, x0, y1, x1)]
    if y1 < y0:  # falling: draw it from the other end
        return midpoint_line(x1, y1, x0, y0)[::-1]
    dx, dy, step = abs(x1 - x0), y1 - y0, 1 if x1 >= x0 else -1
    decision = 2 * dy - dx  # the side of the next midpoint on which the line passes
    pixels, y = [], y0
    for x in range(x0, x1 + step, step):
        pixels.append((x, y))
        if decision >= 0:
            y += 1
            decision -= 2 * dx
        decision += 2 * dy
    return pixels


def fill_polygon(
    corners: Sequence[Sequence[float]], window: tuple[int, int, int, int] | None = None
) -> list[Pixel]:
    """Scan-line fill: the pixels whose centres are inside, and in (xmin, ymin, xmax, ymax).

    A centre on a top or left edge is inside, so polygons that share an edge share no pixel.
    """
    xmin, ymin, xmax, ymax = window or (-math.inf, -math.inf, math.inf, math.inf)
    edges = [
        (a, b) if a[1] <= b[1] else (b, a) for a, b in zip(corners, [*corners[1:], corners[0]])
    ]

    def centres(low: float, high: float) -> range:
        return range(math.ceil(low - 0.5), math.ceil(high - 0.5))

    heights = [corner[1] for corner in corners]
    pixels = []
    for y in centres(max(min(heights), ymin), min(max(heights), ymax)):
        scan = y + 0.5
        crossings = sorted(
            a[0] + (scan - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
            for a, b in edges
            if a[1] <= scan < b[1]
        )
        for left, right in zip(crossings[::2], crossings[1::2]):
            pixels += [(x, y) for x in centres(max(left, xmin), min(right, xmax))]
    return pixels


def depth_test(depth_buffer: Array, x: int, y: int, depth: float) -> bool:
    """Whether a fragment is no farther than what its pixel holds; if so, its depth is stored."""
    passes = bool(depth <= depth_buffer[y, x])
    if passes:
        depth_buffer[y, x] = depth
    return passes
