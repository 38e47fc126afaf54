"""The extent of a mesh: its bounding box and bounding sphere, in its own space."""

import itertools
from collections.abc import Sequence

import numpy as np

from ..transforms import Array
from .mesh_data import ELEMENTS, MeshData

BOX_CORNERS = np.array(list(itertools.product((-1.0, 1.0), repeat=3)))
"""The (8, 3) corners of the cube from -1 to 1. The bits of a corner's index are x, y and z."""

# These are the columns of the array that `extents` returns.
CENTRE = slice(0, 3)
HALF_SIZE = slice(3, 6)
RADIUS = 6
_COLUMN_COUNT = 7


def extents(meshes: Sequence[MeshData]) -> Array:
    """Return an (n, 7) array: the extent of each mesh, in the columns CENTRE, HALF_SIZE and RADIUS.

    The box and the sphere share that centre. The row of a mesh that draws nothing is NaN. The rows
    are cached on the meshes.
    """
    row_by_mesh = {mesh: row for row, mesh in enumerate(dict.fromkeys(meshes))}
    unmeasured = [mesh for mesh in row_by_mesh if "extent" not in mesh.cache]
    if unmeasured:
        positions, counts = _concatenate_drawn_positions(unmeasured)
        for mesh, extent in zip(unmeasured, _measure_extents(positions, counts)):
            mesh.cache["extent"] = extent

    table = np.array([mesh.cache["extent"] for mesh in row_by_mesh]).reshape(-1, _COLUMN_COUNT)
    return table[[row_by_mesh[mesh] for mesh in meshes]]


def _concatenate_drawn_positions(meshes: list[MeshData]) -> tuple[Array, Array]:
    """Return the `drawn_positions` of all the meshes end to end, and how many each mesh has."""
    if len(meshes) == 1:
        positions = meshes[0].drawn_positions
        return positions, np.array([len(positions)])

    counts = np.array([len(mesh.positions) for mesh in meshes])
    ends = np.cumsum(counts)
    is_used = np.zeros(ends[-1], bool)
    for element in ELEMENTS:
        indices = [getattr(mesh, element) for mesh in meshes]
        first_vertices = np.repeat(ends - counts, list(map(len, indices)))
        is_used[np.concatenate(indices).T + first_vertices] = True

    positions = np.concatenate([mesh.positions for mesh in meshes])
    if is_used.all():
        return positions, counts
    used_ends = np.append(0, np.cumsum(is_used))[ends]
    return positions[is_used], np.diff(used_ends, prepend=0)


def _measure_extents(positions: Array, counts: Array) -> Array:
    """Return the (n, 7) extents of n consecutive runs of positions, which have these lengths."""
    table = np.full((len(counts), _COLUMN_COUNT), np.nan)
    is_drawn = counts > 0
    if not is_drawn.any():
        return table

    starts = (np.cumsum(counts) - counts)[is_drawn]
    xyz = positions.T.astype(float, order="C")
    low = np.minimum.reduceat(xyz, starts, axis=1)
    high = np.maximum.reduceat(xyz, starts, axis=1)
    centres = (low + high) / 2

    xyz -= np.repeat(centres, counts[is_drawn], axis=1)
    radii = np.sqrt(np.maximum.reduceat(np.einsum("in,in->n", xyz, xyz), starts))
    table[is_drawn] = np.vstack([centres, (high - low) / 2, radii]).T
    return table
