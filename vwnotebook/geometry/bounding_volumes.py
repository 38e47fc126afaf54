"""Boxes and spheres around placed surfaces."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..fields.values import frozen
from ..transforms import Array
from .extent import extents
from .mesh_data import MeshData


class BoundingVolumes(NamedTuple):
    """For each surface that draws something, an oriented box and a sphere about its centre."""

    meshes: list[MeshData]
    matrices: Array
    centres: Array  # (n, 3)
    half_axes: Array  # (n, 3, 3), one axis a column
    radii: Array


def bounding_volumes(meshes: Sequence[MeshData], matrices: Array) -> BoundingVolumes:
    """The volumes of surfaces that stand at these matrices."""
    rows = extents(meshes)
    drawn = ~np.isnan(rows[:, 0])
    rows, matrices = rows[drawn], matrices[drawn]
    linear = matrices[:, :3, :3]
    # The largest row sum of the Gram matrix bounds the stretch, and is exact with no shear.
    stretch = np.sqrt(np.abs(linear.transpose(0, 2, 1) @ linear).sum(2).max(1))
    return BoundingVolumes(
        [mesh_data for mesh_data, keep in zip(meshes, drawn) if keep],
        matrices,
        np.einsum("nij,nj->ni", linear, rows[:, :3]) + matrices[:, :3, 3],
        linear * rows[:, None, 3:6],
        rows[:, 6] * stretch,
    )


def bounds(placed: BoundingVolumes) -> Array | None:
    """The tight (2, 3) box of every drawn vertex, or None if there is none."""
    if not placed.meshes:
        return None
    reach = np.abs(placed.half_axes).sum(2)
    corners = []
    for sign in -1, 1:
        # A turned mesh's box overstates it, so measure vertices, but only while they could matter.
        most = sign * placed.centres + reach
        corner = []
        for axis in range(3):
            best = -np.inf
            for i in np.argsort(-most[:, axis]):
                row = sign * placed.matrices[i, axis]
                if most[i, axis] <= best:
                    break
                if np.count_nonzero(row[:3]) <= 1:
                    best = most[i, axis]
                else:
                    positions = placed.meshes[i].drawn_positions
                    best = max(best, (positions @ row[:3]).max() + row[3])
            corner.append(sign * best + 0.0)
        corners.append(corner)
    return frozen(np.array(corners))


def depth_range(placed: BoundingVolumes, view_matrix: Array) -> tuple[float, float] | None:
    """The least and greatest distance in front of the eye at which anything may lie."""
    if not placed.meshes:
        return None
    depths = -(placed.centres @ view_matrix[2, :3] + view_matrix[2, 3])
    reach = np.abs(view_matrix[2, :3] @ placed.half_axes).sum(1)
    return float((depths - reach).min()), float((depths + reach).max())
