"""How far a surface reaches."""

import itertools
from collections.abc import Sequence

import numpy as np

from ..transforms import Array
from .mesh_data import ELEMENTS, Surface

BOX_CORNERS = np.array(list(itertools.product((-1.0, 1.0), repeat=3)))


def extents(surfaces: Sequence[Surface]) -> Array:
    """A row for each surface: its box's centre and half size, and its radius about that centre.

    The row of one that draws nothing is NaN.
    """
    distinct = {surface: row for row, surface in enumerate(dict.fromkeys(surfaces))}
    if new := [surface for surface in distinct if "extent" not in surface.derived]:
        for surface, row in zip(new, _measure(*_drawn(new))):
            surface.derived["extent"] = row
    rows = np.array([surface.derived["extent"] for surface in distinct]).reshape(-1, 7)
    return rows[[distinct[surface] for surface in surfaces]]


def _drawn(surfaces: list[Surface]) -> tuple[Array, Array]:
    """Their `drawn_positions` end to end, and how many each has."""
    if len(surfaces) == 1:
        return (own := surfaces[0].drawn_positions), np.array([len(own)])
    counts = np.array([len(surface.positions) for surface in surfaces])
    ends = np.cumsum(counts)
    used = np.zeros(ends[-1], bool)
    for kind in ELEMENTS:
        tables = [getattr(surface, kind) for surface in surfaces]
        starts = np.repeat(ends - counts, list(map(len, tables)))
        used[np.concatenate(tables).T + starts] = True
    positions = np.concatenate([surface.positions for surface in surfaces])
    if used.all():
        return positions, counts
    return positions[used], np.diff(np.append(0, np.cumsum(used))[ends], prepend=0)


def _measure(positions: Array, counts: Array) -> Array:
    rows = np.full((len(counts), 7), np.nan)
    drawn = counts > 0
    if drawn.any():
        starts = (np.cumsum(counts) - counts)[drawn]
        xyz = positions.T.astype(float, order="C")
        low, high = np.minimum.reduceat(xyz, starts, 1), np.maximum.reduceat(xyz, starts, 1)
        centre = (low + high) / 2
        xyz -= np.repeat(centre, counts[drawn], 1)
        radius = np.sqrt(np.maximum.reduceat(np.einsum("in,in->n", xyz, xyz), starts))
        rows[drawn] = np.vstack([centre, (high - low) / 2, radius]).T
    return rows
