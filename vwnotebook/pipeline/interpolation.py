"""The weights that interpolate the values at a triangle's corners to a point between them."""

from collections.abc import Sequence

import numpy as np

from ..transforms import Array


def barycentric(
    p: Sequence[float], a: Sequence[float], b: Sequence[float], c: Sequence[float]
) -> Array:
    """Return the barycentric coordinates of a point in a 2D triangle.

    A corner's weight is the signed area of the triangle that `p` makes with the other two corners,
    divided by the area of the whole triangle.

    Parameters
    ----------
    p : sequence of float
        The point's x and y. Any further coordinates are ignored.
    a, b, c : sequence of float
        The x and y of each corner, in the same units. They must not lie on one line.

    Returns
    -------
    ndarray
        The three weights of `a`, `b` and `c` whose weighted sum is `p`. They add up to 1, and at
        least one is negative if `p` is outside the triangle.
    """
    corners = np.array([a, b, c], float)[:, :2] - np.array(p, float)[:2]
    # For each corner, these are the next corner and the one after it, as seen from p.
    x1, y1 = np.roll(corners, -1, axis=0).T
    x2, y2 = np.roll(corners, -2, axis=0).T
    doubled_areas = x1 * y2 - x2 * y1
    return np.asarray(doubled_areas / doubled_areas.sum())


def perspective_correct(weights: Sequence[float], w: Sequence[float]) -> Array:
    """Convert barycentric weights in the window to weights on the triangle in space.

    Parameters
    ----------
    weights : sequence of float
        The weight of each corner in window coordinates, as `barycentric` returns them.
    w : sequence of float
        The w of each corner in clip coordinates. With perspective, it is the corner's depth.

    Returns
    -------
    ndarray
        The weights with which to mix the corners' colours, normals or texture coordinates. They
        add up to 1.
    """
    weights_over_w = np.divide(weights, w)
    return np.asarray(weights_over_w / weights_over_w.sum())
