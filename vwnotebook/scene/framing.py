"""Where a camera must stand, and where its clipping planes must lie, to show a scene."""

import itertools

import numpy as np
from numpy.typing import ArrayLike

from .. import transforms
from ..transforms import Array
from .bounds import bounds, volumes
from .placements import Placements

_MARGIN = 1.08


def fit_view(
    placements: Placements, pose: Array, up: ArrayLike, slopes: tuple[float, float]
) -> tuple[Array, Array] | None:
    """The target, and the way from it to the eye, that keep a scene in view all round an orbit.

    `slopes` are half the picture's width and height at unit distance.
    """
    box = bounds(placements)
    if box is None:
        return None
    centre, placed = box.mean(0), volumes(placements)
    radius = (np.linalg.norm(placed.centres - centre, axis=1) + placed.radii).max()
    around_sphere = radius * np.hypot(1, 1 / min(slopes))
    axes = transforms.normalize(pose[:3, :3].T)
    corners = np.array(list(itertools.product(*(box - centre).T)))
    turns = np.array([transforms.rotation(angle, up)[:3, :3] for angle in range(0, 180, 10)])
    x, y, z = (axes @ turns @ corners.T).transpose(1, 0, 2)
    around_box = (z + np.maximum(np.abs(x) / slopes[0], np.abs(y) / slopes[1])).max()
    distance = min(around_sphere, around_box) * _MARGIN
    if distance <= 1e-12 * np.abs(centre).max():  # a single point
        distance = max(1, 1e-6 * np.abs(centre).max())
    return centre, axes[2] * distance


def fit_clip_planes(
    near: float | None,
    far: float | None,
    depths: tuple[float, float] | None,
    distance: float,
    orthographic: bool,
) -> tuple[float, float]:
    """Fill in a missing near or far from the scene's range of depths. js/src/lens.ts does the same."""
    least, most = depths or (distance / 100, distance * 100)
    slack = max(most - least, distance) / 100
    if far is None:
        far = max(most, near or 0.0, distance / 100) + slack
    if near is None and orthographic:
        near = min(least, far) - slack
    elif near is None:
        # Closer than this, the depth buffer would have no precision left for the rest.
        closest = min(max(distance / 100, far * 1e-6), far * 1e-3)
        near = min(max(least - slack, closest), far * 0.99)
    return near, far
