"""What a triangle has at a point between its corners."""

from collections.abc import Sequence

import numpy as np

from ..transforms import Array

Point = Sequence[float]


def barycentric(p: Point, a: Point, b: Point, c: Point) -> Array:
    """The weights of a, b and c that give p: the areas opposite them, over the whole area."""
    corners = np.array([a, b, c], float)[:, :2] - np.array(p, float)[:2]
    (x1, y1), (x2, y2) = np.roll(corners, -1, 0).T, np.roll(corners, -2, 0).T
    areas = x1 * y2 - x2 * y1
    return np.asarray(areas / areas.sum())


def perspective_correct(weights: Point, w: Point) -> Array:
    """From weights in the window to weights in space. `w` is each corner's, in clip coordinates."""
    over_w = np.divide(weights, w)
    return np.asarray(over_w / over_w.sum())
