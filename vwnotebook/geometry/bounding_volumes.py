"""Bounding boxes and spheres around meshes that have been placed in a scene."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..fields.values import frozen
from ..transforms import Array
from .extent import CENTRE, HALF_SIZE, RADIUS, extents
from .mesh_data import MeshData


class BoundingVolumes(NamedTuple):
    """An oriented box and a sphere, in world space, for each mesh that draws something."""

    meshes: list[MeshData]
    matrices: Array
    """The (n, 4, 4) matrices from each mesh's space to world space."""
    centres: Array
    """The (n, 3) centres, which a mesh's box and sphere share."""
    half_axes: Array
    """The (n, 3, 3) vectors from each box's centre to its sides, with one vector in a column."""
    radii: Array
    """The (n,) radii of the spheres."""


def bounding_volumes(meshes: Sequence[MeshData], matrices: Array) -> BoundingVolumes:
    """Return the bounding volumes of meshes that have these (n, 4, 4) world matrices."""
    local_extents = extents(meshes)
    is_drawn = ~np.isnan(local_extents[:, 0])  # The extent of a mesh that draws nothing is NaN.
    local_extents = local_extents[is_drawn]
    matrices = matrices[is_drawn]
    linear = matrices[:, :3, :3]

    # The largest row sum of the Gram matrix bounds the stretch, and is exact with no shear.
    max_stretch = np.sqrt(np.abs(linear.transpose(0, 2, 1) @ linear).sum(2).max(1))
    return BoundingVolumes(
        meshes=list(itertools.compress(meshes, is_drawn)),
        matrices=matrices,
        centres=np.einsum("nij,nj->ni", linear, local_extents[:, CENTRE]) + matrices[:, :3, 3],
        half_axes=linear * local_extents[:, None, HALF_SIZE],
        radii=local_extents[:, RADIUS] * max_stretch,
    )


def bounds(volumes: BoundingVolumes) -> Array | None:
    """Return the low and high corners, as (2, 3), of the tight box round every drawn vertex.

    Returns None if nothing is drawn.
    """
    if not volumes.meshes:
        return None
    half_sizes = np.abs(volumes.half_axes).sum(2)

    corners = np.empty((2, 3))
    for corner, sign in zip(corners, (-1, 1)):
        upper_bounds = sign * volumes.centres + half_sizes
        for axis in range(3):
            farthest = _farthest_along(volumes, axis, sign, upper_bounds[:, axis])
            corner[axis] = sign * farthest + 0.0  # Adding zero turns -0.0 into 0.0.
    return frozen(corners)


def _farthest_along(volumes: BoundingVolumes, axis: int, sign: int, upper_bounds: Array) -> float:
    """Return the greatest value of `sign` times this world coordinate among the drawn vertices.

    `upper_bounds` has that value for each mesh's box. The box of a rotated mesh overstates it, so
    such a mesh's vertices are measured, but only while they could still matter.
    """
    farthest = -np.inf
    for i in np.argsort(-upper_bounds):
        if upper_bounds[i] <= farthest:
            break
        matrix_row = sign * volumes.matrices[i, axis]
        is_axis_aligned = np.count_nonzero(matrix_row[:3]) <= 1
        if is_axis_aligned:
            farthest = upper_bounds[i]
        else:
            positions = volumes.meshes[i].drawn_positions
            farthest = max(farthest, (positions @ matrix_row[:3]).max() + matrix_row[3])
    return farthest


def depth_range(volumes: BoundingVolumes, view_matrix: Array) -> tuple[float, float] | None:
    """Return the least and greatest distances in front of the eye at which anything may lie.

    Returns None if nothing is drawn.
    """
    if not volumes.meshes:
        return None
    depths = -(volumes.centres @ view_matrix[2, :3] + view_matrix[2, 3])
    half_depths = np.abs(view_matrix[2, :3] @ volumes.half_axes).sum(1)
    return float((depths - half_depths).min()), float((depths + half_depths).max())
