"""Where a camera must stand, and where its clipping planes must lie, to show a scene."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from .. import transforms
from ..transforms import Array
from .bounding_volumes import BoundingVolumes, bounds
from .extent import BOX_CORNERS

_MARGIN = 1.15


def fit_view(
    placed: BoundingVolumes, pose: Array, up: ArrayLike, slopes: tuple[float, float]
) -> tuple[Array, Array] | None:
    """The target, and the way from it to the eye, that keep a scene in view all round an orbit.

    `slopes` are half the picture's width and height at unit distance.
    """
    box = bounds(placed)
    if box is None:
        return None
    centre, up, back = box.mean(0), transforms.normalize(up), transforms.normalize(pose[:3, 2])
    sin = float(back @ up)
    cos = math.sqrt(max(1 - sin**2, 0))
    distance = 0.0
    for points in _outline(placed):
        # In an orbit, each point sweeps a circle about the up axis.
        heights = (points - centre) @ up
        radii = np.sqrt(np.maximum(((points - centre) ** 2).sum(1) - heights**2, 0))
        needs = [heights * sin + radii * math.hypot(cos, _MARGIN / slopes[0])]
        for edge in _MARGIN / slopes[1], -_MARGIN / slopes[1]:
            needs.append(heights * (sin + cos * edge) + radii * abs(cos - sin * edge))
        distance = max(distance, np.max(needs))
    if distance <= 1e-12 * np.abs(centre).max():  # a single point
        distance = max(1, 1e-6 * np.abs(centre).max())
    return centre, back * distance


def _outline(placed: BoundingVolumes) -> Iterator[Array]:
    """Points that enclose a scene: the vertices of a few meshes, or the boxes of many."""
    if len(placed.meshes) > 300:
        yield (placed.centres[:, None] + BOX_CORNERS @ placed.half_axes.transpose(0, 2, 1)).reshape(
            -1, 3
        )
        return
    for mesh_data, matrix in zip(placed.meshes, placed.matrices):
        yield mesh_data.drawn_positions @ matrix[:3, :3].T + matrix[:3, 3]
