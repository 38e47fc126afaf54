"""A vertex's way from its object to the window, and the back-face test."""

import numpy as np
from numpy.typing import ArrayLike

from ..transforms import Array


def _homogeneous(point: ArrayLike) -> Array:
    return np.append(np.asarray(point, float)[:3], 1)


def model_transform(point: ArrayLike, model_matrix: Array) -> Array:
    """Object coordinates (x, y, z) to world coordinates."""
    world: Array = model_matrix @ _homogeneous(point)
    return world[:3]


def view_transform(point: ArrayLike, view_matrix: Array) -> Array:
    """World coordinates to eye coordinates, where the eye is at the origin and looks down -Z."""
    eye: Array = view_matrix @ _homogeneous(point)
    return eye[:3]


def projection_transform(point: ArrayLike, projection_matrix: Array) -> Array:
    """Eye coordinates to clip coordinates (x, y, z, w)."""
    clip: Array = projection_matrix @ _homogeneous(point)
    return clip


def perspective_divide(clip: ArrayLike) -> Array:
    """Clip coordinates to normalised ones, in which all that is in view lies from -1 to 1."""
    x, y, z, w = np.asarray(clip, float)
    return np.array([x / w, y / w, z / w])


def project(point: ArrayLike, projection_matrix: Array) -> Array:
    """Eye coordinates to normalised coordinates: the projection, then the divide."""
    return perspective_divide(projection_transform(point, projection_matrix))


def viewport_transform(point: ArrayLike, viewport: tuple[int, int, int, int]) -> Array:
    """Normalised coordinates to window coordinates: pixels from the top left, and depth in 0..1.

    `viewport` is (left, top, width, height) in pixels.
    """
    x, y, z = np.asarray(point, float)
    left, top, width, height = viewport
    return np.array([left + (1 + x) / 2 * width, top + (1 - y) / 2 * height, (1 + z) / 2])


def is_back_face(normal: ArrayLike, line_of_sight: ArrayLike) -> bool:
    """Whether a face looks away: its normal points along the line from the eye to it."""
    return bool(np.dot(normal, line_of_sight) >= 0)
