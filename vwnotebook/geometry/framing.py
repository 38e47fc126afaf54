"""Where a camera must stand, and where its clipping planes must lie, to show a scene."""

import itertools
import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from .. import transforms
from ..transforms import Array
from .volumes import Volumes, bounds

_MARGIN = 1.15


def fit_view(
    placed: Volumes, pose: Array, up: ArrayLike, slopes: tuple[float, float]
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


def _outline(placed: Volumes) -> Iterator[Array]:
    """Points that enclose a scene: the vertices of a few meshes, or the boxes of many."""
    if len(placed.surfaces) > 300:
        signs = np.array(list(itertools.product((-1, 1), repeat=3)))
        yield (placed.centres[:, None] + signs @ placed.half_axes.transpose(0, 2, 1)).reshape(-1, 3)
        return
    for surface, matrix in zip(placed.surfaces, placed.matrices):
        yield surface.drawn_positions @ matrix[:3, :3].T + matrix[:3, 3]


def fit_clip_planes(
    near: float | None,
    far: float | None,
    depths: tuple[float, float] | None,
    distance: float,
    orthographic: bool,
) -> tuple[float, float]:
    """Fill in a missing near or far from a range of depths, as js/src/scene/lens.ts does."""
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
