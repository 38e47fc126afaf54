"""Samples of points and splats, from which a draft of a large scene is quick to draw."""

import copy
import math
from dataclasses import replace

import numpy as np

from ..geometry.splat_data import SplatData
from ..scene.graph.placements import Placements
from ..transforms import Array
from .draw_item import DrawItem

_MAX_POINTS = 500_000
_MAX_SPLATS = 200_000
_SPLAT_ARRAYS = "positions", "scales", "rotations", "opacities", "colors"


def with_fewer_points(items: list[DrawItem]) -> list[DrawItem]:
    """Return the items, with only a sample of their points if they have very many."""
    stride = math.ceil(sum(len(item.mesh_data.points) for item in items) / _MAX_POINTS)
    if stride <= 1:
        return items

    def thinned(item: DrawItem) -> DrawItem:
        points = item.mesh_data.points
        mesh_data = replace(item.mesh_data, points=points[_sample(len(points), stride)])
        return item._replace(mesh_data=mesh_data)

    return [thinned(item) if len(item.mesh_data.points) else item for item in items]


def with_fewer_splats(placements: Placements) -> Placements:
    """Return the placements, with only a sample of their splats if they have very many."""
    stride = math.ceil(sum(map(len, placements.splats.values())) / _MAX_SPLATS)
    if stride <= 1:
        return placements

    def thinned(splats: SplatData) -> SplatData:
        rows = _sample(len(splats), stride)
        arrays = {name: getattr(splats, name)[rows] for name in _SPLAT_ARRAYS}
        arrays["scales"] *= stride ** (1 / 3)  # Each fills the volume of those that it stands for.
        return replace(splats, harmonics=None, **arrays)

    thinned_placements = copy.copy(placements)
    thinned_placements.splats = {i: thinned(splats) for i, splats in placements.splats.items()}
    return thinned_placements


def _sample(count: int, stride: int) -> Array:
    """Return an index from each run of `stride`. Even steps would draw stripes on a grid."""
    starts = np.arange(0, count, stride)
    offsets = np.random.default_rng(0).integers(stride, size=len(starts))
    indices: Array = np.minimum(starts + offsets, count - 1)
    return indices
