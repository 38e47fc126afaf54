"""The colours of fragments, by whichever equation each has."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ...geometry.algorithms.vectors import dot
from ...shading.fog import transmittance
from ...transforms import Array
from .fragments import BatchMaterials, Fragments
from .lights import column
from .phong import phong
from .physical import physical


def alike(
    materials: BatchMaterials, corners: Array, pixel: Array
) -> Iterator[tuple[Any, Fragments]]:
    """Fragments in sets that have one equation, each with its places among them all."""
    owner = materials.batch.owner.take(corners[0])
    kinds = materials.of("gouraud", owner) + 2 * materials.of("physical", owner)
    if kinds.min() == kinds.max():
        yield slice(None), materials.fragments(corners, pixel)
        return
    for which in (np.flatnonzero(kinds == kind) for kind in np.unique(kinds)):
        yield which, materials.fragments(corners[:, which], pixel[which])


def colors(materials: BatchMaterials, corners: Array, pixel: Array) -> Array:
    """Rows of RGBA in 0..1. If the batch has glass, three more say how much light passes."""
    result = np.zeros((7 if materials.ever("transmission") else 4, len(pixel)), np.float32)
    for which, fragments in alike(materials, corners, pixel):
        color, passes = standard_color(fragments, gouraud=bool(fragments["gouraud"][0]))
        result[:3, which], result[3, which] = color, fragments.alpha
        if len(result) > 4:
            result[4:, which] = passes
    return result


def alphas(materials: BatchMaterials, corners: Array, pixel: Array) -> Array:
    """The fourth of those rows, for less work."""
    result = np.empty(len(pixel), np.float32)
    for which, fragments in alike(materials, corners, pixel):
        result[which] = fragments.alpha
    return result


def standard_color(fragments: Fragments, *, gouraud: bool = False) -> tuple[Array, Any]:
    """The (3, n) colour as the eye sees it, and what passes through if it is glass."""
    color, passes = (
        physical(fragments) if fragments.is_physical else (phong(fragments, gouraud=gouraud), 0)
    )
    if fog := fragments.render_view.surroundings.fog:
        clear = transmittance(
            fog, np.sqrt(dot(fragments.position, fragments.position)) * fragments.batch.unit
        )
        color, passes = color * clear + column(fog.color) * (1 - clear), passes * clear
    return color, passes
