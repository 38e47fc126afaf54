"""The transforms that take a vertex from its object to the window, and the back-face test."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from ..transforms import Array


def _homogeneous(point: ArrayLike) -> Array:
    """Return a point as (x, y, z, 1)."""
    return np.append(np.asarray(point, float)[:3], 1)


def model_transform(point: ArrayLike, model_matrix: Array) -> Array:
    """Transform a point from object coordinates to world coordinates.

    Parameters
    ----------
    point : array_like
        The point's (x, y, z) in object coordinates.
    model_matrix : ndarray
        The 4x4 matrix that places the object, such as a node's `world_matrix`.

    Returns
    -------
    ndarray
        The point's (x, y, z) in world coordinates.
    """
    world: Array = model_matrix @ _homogeneous(point)
    return world[:3]


def view_transform(point: ArrayLike, view_matrix: Array) -> Array:
    """Transform a point from world coordinates to eye coordinates.

    Parameters
    ----------
    point : array_like
        The point's (x, y, z) in world coordinates.
    view_matrix : ndarray
        The camera's 4x4 view matrix.

    Returns
    -------
    ndarray
        The point's (x, y, z) in eye coordinates, where the eye is at the origin and looks down -Z.
    """
    eye: Array = view_matrix @ _homogeneous(point)
    return eye[:3]


def projection_transform(point: ArrayLike, projection_matrix: Array) -> Array:
    """Transform a point from eye coordinates to clip coordinates.

    Parameters
    ----------
    point : array_like
        The point's (x, y, z) in eye coordinates.
    projection_matrix : ndarray
        The camera's 4x4 perspective or orthographic matrix.

    Returns
    -------
    ndarray
        The point's (x, y, z, w) in clip coordinates.
    """
    clip: Array = projection_matrix @ _homogeneous(point)
    return clip


def perspective_divide(clip: ArrayLike) -> Array:
    """Divide clip coordinates by their w, to give normalised device coordinates.

    Parameters
    ----------
    clip : array_like
        The point's (x, y, z, w) in clip coordinates. Its w must not be 0.

    Returns
    -------
    ndarray
        The point's normalised (x, y, z). Each is in -1..1 if the point is in view.
    """
    x, y, z, w = np.asarray(clip, float)
    return np.array([x / w, y / w, z / w])


def project(point: ArrayLike, projection_matrix: Array) -> Array:
    """Transform a point from eye coordinates to normalised device coordinates.

    This is `projection_transform` followed by `perspective_divide`.

    Parameters
    ----------
    point : array_like
        The point's (x, y, z) in eye coordinates.
    projection_matrix : ndarray
        The camera's 4x4 perspective or orthographic matrix.

    Returns
    -------
    ndarray
        The point's normalised (x, y, z). Each is in -1..1 if the point is in view.
    """
    return perspective_divide(projection_transform(point, projection_matrix))


def viewport_transform(point: ArrayLike, viewport: tuple[int, int, int, int]) -> Array:
    """Transform a point from normalised device coordinates to window coordinates.

    Parameters
    ----------
    point : array_like
        The point's normalised (x, y, z), with y pointing up.
    viewport : (int, int, int, int)
        The left, top, width and height of the part of the window that is drawn in, in pixels.

    Returns
    -------
    ndarray
        The point's x and y in pixels from the window's top left corner, and its depth, from 0 at
        the near plane to 1 at the far plane.
    """
    x, y, z = np.asarray(point, float)
    left, top, width, height = viewport
    return np.array([left + (1 + x) / 2 * width, top + (1 - y) / 2 * height, (1 + z) / 2])


def is_back_face(normal: ArrayLike, line_of_sight: ArrayLike) -> bool:
    """Return whether a face is turned away from the eye.

    Parameters
    ----------
    normal : array_like
        The normal of the face's front, of any length.
    line_of_sight : array_like
        The direction from the eye to any point of the face, in the same space, of any length.

    Returns
    -------
    bool
        Whether the normal points along the line of sight. A face seen edge on counts as a back.
    """
    return bool(np.dot(normal, line_of_sight) >= 0)
