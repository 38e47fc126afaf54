"""Cutting away what is out of view."""

from collections.abc import Sequence

from ..transforms import Array

Point = tuple[float, float]
Window = tuple[float, float, float, float]
X_LOW, X_HIGH, Y_LOW, Y_HIGH = 1, 2, 4, 8


def outcode(point: Point, window: Window) -> int:
    """A bit for each side of the window (xmin, ymin, xmax, ymax) that the point is beyond."""
    (x, y), (xmin, ymin, xmax, ymax) = point, window
    return X_LOW * (x < xmin) | X_HIGH * (x > xmax) | Y_LOW * (y < ymin) | Y_HIGH * (y > ymax)


def clip_line(p: Point, q: Point, window: Window) -> tuple[Point, Point] | None:
    """Cohen-Sutherland: the part of a line inside (xmin, ymin, xmax, ymax), or None."""
    xmin, ymin, xmax, ymax = window
    for _ in range(5):  # each end moves at most twice
        p_code, q_code = outcode(p, window), outcode(q, window)
        if not p_code | q_code:  # both inside
            return p, q
        if p_code & q_code:  # both beyond one side
            return None
        code = p_code or q_code
        dx, dy = q[0] - p[0], q[1] - p[1]
        if code & (X_LOW | X_HIGH):
            x = xmin if code & X_LOW else xmax
            crossing = x, p[1] + dy * (x - p[0]) / dx
        else:
            y = ymin if code & Y_LOW else ymax
            crossing = p[0] + dx * (y - p[1]) / dy, y
        p, q = (crossing, q) if p_code else (p, crossing)
    return None


def clip_near(polygon: Sequence[Array], near: float) -> list[Array]:
    """Sutherland-Hodgman: the part of a polygon, in eye coordinates, beyond the near plane."""
    kept = []
    for a, b in zip(polygon, [*polygon[1:], polygon[0]]):
        a_depth, b_depth = -a[2] - near, -b[2] - near
        if a_depth >= 0:
            kept.append(a)
        if (a_depth >= 0) != (b_depth >= 0):
            kept.append(a + (b - a) * a_depth / (a_depth - b_depth))
    return kept
