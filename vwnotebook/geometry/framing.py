"""Framing: finding where a camera must stand to show a whole scene."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from .. import transforms
from ..transforms import Array
from .bounding_volumes import BoundingVolumes, bounds
from .extent import BOX_CORNERS

_MARGIN = 1.15  # The picture is this many times as wide and as tall as the scene needs.
_MAX_MEASURED_MESHES = 300  # With more meshes, their boxes stand in for their vertices.

# These two are fractions of the target's largest coordinate. A scene that fits at the first
# distance is a single point, and the camera then stands at least the second distance from it.
_NEGLIGIBLE_DISTANCE = 1e-12
_MIN_DISTANCE_FROM_POINT = 1e-6


def fit_view(
    volumes: BoundingVolumes, camera_matrix: Array, up: ArrayLike, slopes: tuple[float, float]
) -> tuple[Array, Array] | None:
    """Place a camera so that a scene stays in view all round an orbit about the `up` axis.

    The camera keeps the viewing direction of its 4x4 `camera_matrix`. `slopes` are half the
    picture's width and half its height at unit distance. Returns the target and the offset from it
    to the eye, or None if the scene draws nothing.
    """
    box = bounds(volumes)
    if box is None:
        return None
    target = box.mean(0)
    up = transforms.normalize(up)
    backward = transforms.normalize(camera_matrix[:3, 2])
    sin_elevation = float(backward @ up)

    distance = 0.0
    for points in _enclosing_points(volumes):
        distance = max(distance, _orbit_distance(points - target, up, sin_elevation, slopes))

    max_coordinate = np.abs(target).max()
    is_single_point = distance <= _NEGLIGIBLE_DISTANCE * max_coordinate
    if is_single_point:
        distance = max(1, _MIN_DISTANCE_FROM_POINT * max_coordinate)
    return target, backward * distance


def _orbit_distance(
    offsets: Array, up: Array, sin_elevation: float, slopes: tuple[float, float]
) -> float:
    """Return how far an orbiting eye must be from its target to see these (n, 3) offsets."""
    cos_elevation = math.sqrt(max(1 - sin_elevation**2, 0))
    horizontal_slope, vertical_slope = slopes

    # As the camera sees it, each point sweeps a circle about the up axis.
    heights = offsets @ up
    radii = np.sqrt(np.maximum((offsets**2).sum(1) - heights**2, 0))

    # The circle must clear the sides of the frustum, and then its top and its bottom.
    distances = [
        heights * sin_elevation + radii * math.hypot(cos_elevation, _MARGIN / horizontal_slope)
    ]
    for cotangent in _MARGIN / vertical_slope, -_MARGIN / vertical_slope:
        distances.append(
            heights * (sin_elevation + cos_elevation * cotangent)
            + radii * abs(cos_elevation - sin_elevation * cotangent)
        )
    return float(np.max(distances))


def _enclosing_points(volumes: BoundingVolumes) -> Iterator[Array]:
    """Yield (n, 3) world-space points that enclose a scene: its vertices, or its boxes' corners."""
    if len(volumes.meshes) > _MAX_MEASURED_MESHES:
        corners = volumes.centres[:, None] + BOX_CORNERS @ volumes.half_axes.transpose(0, 2, 1)
        yield corners.reshape(-1, 3)
        return
    for mesh, matrix in zip(volumes.meshes, volumes.matrices):
        yield mesh.drawn_positions @ matrix[:3, :3].T + matrix[:3, 3]
