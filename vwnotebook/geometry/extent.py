"""How far a mesh reaches."""

from collections.abc import Sequence

import numpy as np

from ..transforms import Array
from .mesh import ELEMENTS, Mesh


def drawn_positions(mesh: Mesh) -> Array:
    """The positions that some triangle, line or point uses."""
    return mesh._cached(_used_positions)


def _used_positions(mesh: Mesh) -> Array:
    used = np.zeros(len(mesh.positions), bool)
    for kind in ELEMENTS:
        if len(indices := getattr(mesh, kind)):
            used[indices] = True
    return mesh.positions if np.count_nonzero(used) == len(used) else mesh.positions[used]


def extents(meshes: Sequence[Mesh]) -> Array:
    """A row for each mesh: its box's centre and half size, and its radius about that centre.

    The row of a mesh that draws nothing is NaN.
    """
    distinct = {mesh: row for row, mesh in enumerate(dict.fromkeys(meshes))}
    return _distinct_extents(list(distinct))[[distinct[mesh] for mesh in meshes]]


def _distinct_extents(meshes: list[Mesh]) -> Array:
    memos = [mesh._memo for mesh in meshes]
    if new := [(mesh, memo) for mesh, memo in zip(meshes, memos) if extents not in memo]:
        rows = _measure([drawn_positions(mesh) for mesh, _ in new])
        for (_, memo), row in zip(new, rows):
            memo[extents] = row
    return np.array([memo[extents] for memo in memos]).reshape(-1, 7)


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
