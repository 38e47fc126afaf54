"""How far a surface reaches."""

from collections.abc import Sequence

import numpy as np

from ..transforms import Array
from .surface import Surface


def extents(surfaces: Sequence[Surface]) -> Array:
    """A row for each surface: its box's centre and half size, and its radius about that centre.

    The row of one that draws nothing is NaN.
    """
    distinct = {surface: row for row, surface in enumerate(dict.fromkeys(surfaces))}
    if new := [surface for surface in distinct if "extent" not in surface.derived]:
        for surface, row in zip(new, _measure([surface.drawn_positions for surface in new])):
            surface.derived["extent"] = row
    rows = np.array([surface.derived["extent"] for surface in distinct]).reshape(-1, 7)
    return rows[[distinct[surface] for surface in surfaces]]


def _measure(clouds: list[Array]) -> Array:
    counts = np.array([len(cloud) for cloud in clouds])
    rows = np.full((len(clouds), 7), np.nan)
    drawn = counts > 0
    if drawn.any():
        starts = (np.cumsum(counts) - counts)[drawn]
        xyz = np.concatenate(clouds).T.astype(float, order="C")
        low, high = np.minimum.reduceat(xyz, starts, 1), np.maximum.reduceat(xyz, starts, 1)
        centre = (low + high) / 2
        xyz -= np.repeat(centre, counts[drawn], 1)
        radius = np.sqrt(np.maximum.reduceat(np.einsum("in,in->n", xyz, xyz), starts))
        rows[drawn] = np.vstack([centre, (high - low) / 2, radius]).T
    return rows
