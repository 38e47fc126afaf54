"""Clipping, which cuts away the parts of lines and polygons that are out of view."""

from collections.abc import Sequence

from ..transforms import Array

Point = tuple[float, float]
"""A point (x, y)."""
Window = tuple[float, float, float, float]
"""A rectangle (xmin, ymin, xmax, ymax)."""

X_LOW, X_HIGH, Y_LOW, Y_HIGH = 1, 2, 4, 8
"""The bits of an outcode."""

# Each end of a line is moved at most twice, and one more step accepts or rejects the result.
_MAX_CLIP_STEPS = 5


def outcode(point: Point, window: Window) -> int:
    """Return a point's outcode, which has a bit for each side of the window that it is beyond.

    Parameters
    ----------
    point : (float, float)
        The point's x and y, in the units of the window.
    window : (float, float, float, float)
        The window's xmin, ymin, xmax and ymax.

    Returns
    -------
    int
        The sum of 1 if x < xmin, 2 if x > xmax, 4 if y < ymin and 8 if y > ymax. It is 0 for a
        point that is inside the window or on its border.
    """
    x, y = point
    xmin, ymin, xmax, ymax = window

    code = 0
    if x < xmin:
        code |= X_LOW
    if x > xmax:
        code |= X_HIGH
    if y < ymin:
        code |= Y_LOW
    if y > ymax:
        code |= Y_HIGH
    return code


def clip_line(p: Point, q: Point, window: Window) -> tuple[Point, Point] | None:
    """Clip a line to a rectangle, by the Cohen-Sutherland algorithm.

    Parameters
    ----------
    p, q : (float, float)
        The x and y of each end of the line, in the units of the window.
    window : (float, float, float, float)
        The window's xmin, ymin, xmax and ymax.

    Returns
    -------
    ((float, float), (float, float)) or None
        The ends of the part that is inside, in the order of `p` and `q`, or None if no part is.
    """
    xmin, ymin, xmax, ymax = window
    for _ in range(_MAX_CLIP_STEPS):
        p_code, q_code = outcode(p, window), outcode(q, window)
        if p_code == 0 and q_code == 0:  # Both ends are inside.
            return p, q
        if p_code & q_code:  # Both ends are beyond the same side.
            return None

        # Move an end that is outside to where the line crosses a side that the end is beyond.
        code = p_code if p_code != 0 else q_code
        dx, dy = q[0] - p[0], q[1] - p[1]
        if code & (X_LOW | X_HIGH):
            x = xmin if code & X_LOW else xmax
            crossing = x, p[1] + dy * (x - p[0]) / dx
        else:
            y = ymin if code & Y_LOW else ymax
            crossing = p[0] + dx * (y - p[1]) / dy, y

        if p_code != 0:
            p = crossing
        else:
            q = crossing
    return None


def clip_near(polygon: Sequence[Array], near: float) -> list[Array]:
    """Clip a polygon to the near plane, by the Sutherland-Hodgman algorithm.

    Parameters
    ----------
    polygon : sequence of ndarray
        The (x, y, z) of each corner, in order, in eye coordinates.
    near : float
        The distance from the eye to the near plane, which is at z = -near.

    Returns
    -------
    list of ndarray
        The corners of the part that is on or beyond the plane. The list is empty if no part is.
    """
    clipped = []
    for start, end in zip(polygon, [*polygon[1:], polygon[0]]):
        # A distance is positive beyond the plane, on the side that is in view.
        start_distance, end_distance = -start[2] - near, -end[2] - near
        if start_distance >= 0:
            clipped.append(start)
        if (start_distance >= 0) != (end_distance >= 0):
            crossing = start + (end - start) * start_distance / (start_distance - end_distance)
            clipped.append(crossing)
    return clipped
