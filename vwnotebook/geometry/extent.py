"""How far a surface reaches."""

import itertools
from collections.abc import Sequence

import numpy as np

from ..transforms import Array
from .mesh_data import ELEMENTS, MeshData

BOX_CORNERS = np.array(list(itertools.product((-1.0, 1.0), repeat=3)))


def extents(meshes: Sequence[MeshData]) -> Array:
    """A row for each surface: its box's centre and half size, and its radius about that centre.

    The row of one that draws nothing is NaN.
    """
    distinct = {mesh_data: row for row, mesh_data in enumerate(dict.fromkeys(meshes))}
    if new := [mesh_data for mesh_data in distinct if "extent" not in mesh_data.cache]:
        for mesh_data, row in zip(new, _measure(*_drawn(new))):
            mesh_data.cache["extent"] = row
    rows = np.array([mesh_data.cache["extent"] for mesh_data in distinct]).reshape(-1, 7)
    return rows[[distinct[mesh_data] for mesh_data in meshes]]


def _drawn(meshes: list[MeshData]) -> tuple[Array, Array]:
    """Their `drawn_positions` end to end, and how many each has."""
    if len(meshes) == 1:
        return (own := meshes[0].drawn_positions), np.array([len(own)])
    counts = np.array([len(mesh_data.positions) for mesh_data in meshes])
    ends = np.cumsum(counts)
    used = np.zeros(ends[-1], bool)
    for kind in ELEMENTS:
        tables = [getattr(mesh_data, kind) for mesh_data in meshes]
        starts = np.repeat(ends - counts, list(map(len, tables)))
        used[np.concatenate(tables).T + starts] = True
    positions = np.concatenate([mesh_data.positions for mesh_data in meshes])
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
