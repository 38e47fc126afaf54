"""The colours of fragments, by whichever equation each has."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ...geometry.algorithms.vectors import dot
from ...shading.fog import clearness
from ...transforms import Array
from .fragments import Looks, Spots
from .lights import column
from .phong import phong
from .physical import physical


def alike(looks: Looks, corners: Array, pixel: Array) -> Iterator[tuple[Any, Spots]]:
    """Fragments in sets that have one equation, each with its places among them all."""
    owner = looks.batch.owner.take(corners[0])
    kinds = looks.of("gouraud", owner) + 2 * looks.of("physical", owner)
    if kinds.min() == kinds.max():
        yield slice(None), looks.spots(corners, pixel)
        return
    for which in (np.flatnonzero(kinds == kind) for kind in np.unique(kinds)):
        yield which, looks.spots(corners[:, which], pixel[which])


def colors(looks: Looks, corners: Array, pixel: Array) -> Array:
    """Rows of RGBA in 0..1. If the batch has glass, three more say how much light passes."""
    result = np.zeros((7 if looks.ever("transmission") else 4, len(pixel)), np.float32)
    for which, spots in alike(looks, corners, pixel):
        color, passes = standard_color(spots, gouraud=bool(spots["gouraud"][0]))
        result[:3, which], result[3, which] = color, spots.alpha
        if len(result) > 4:
            result[4:, which] = passes
    return result


def alphas(looks: Looks, corners: Array, pixel: Array) -> Array:
    """The fourth of those rows, for less work."""
    result = np.empty(len(pixel), np.float32)
    for which, spots in alike(looks, corners, pixel):
        result[which] = spots.alpha
    return result


def standard_color(spots: Spots, *, gouraud: bool = False) -> tuple[Array, Any]:
    """The (3, n) colour as the eye sees it, and what passes through if it is glass."""
    color, passes = physical(spots) if spots.is_physical else (phong(spots, gouraud=gouraud), 0)
    if fog := spots.shot.surroundings.fog:
        clear = clearness(fog, np.sqrt(dot(spots.position, spots.position)) * spots.batch.unit)
        color, passes = color * clear + column(fog.color) * (1 - clear), passes * clear
    return color, passes
