"""A group that turns to face the eye. js/src/scene/billboard.ts does the same in the browser."""

from dataclasses import replace

import numpy as np

from ...fields import values
from ...fields.field import Field
from ...transforms import Array, cross, normalize
from ..graph.drawable import Drawable
from ..graph.placements import Placements
from .group import Group

_Z_AXIS = np.array([0.0, 0.0, 1.0])


class Billboard(Group):
    """A Group that is drawn turned, so that its +Z faces the eye: `Billboard(tree)`.

    Its matrices and bounds are those of an ordinary group, without the turn.

    Parameters
    ----------
    *children : Node
        The nodes that turn together.
    **fields
        Any of the attributes below.
    """

    axis = Field(
        (0, 1, 0),
        values.point,
        "The axis that the group turns about, in its own space. "
        "With (0, 0, 0) it turns freely, and stays upright on the screen.",
    )

    def drawable(self) -> Drawable:
        """Return a Drawable with the axis about which this node turns to face the eye."""
        return Drawable(billboard_axis=self.axis)


def turn_billboards(
    placements: Placements, billboard_indices: list[int], view_matrix: Array
) -> Placements:
    """Return the placements with the billboards at these indices turned to face the eye."""
    local_matrices = np.array(placements.local_matrices)
    eye_to_world = np.linalg.inv(view_matrix)
    for index in billboard_indices:
        # This is worked out afresh, since a billboard above this one may just have been turned.
        to_world = _world_matrix(local_matrices, placements.parents, index)
        eye_to_billboard = np.linalg.pinv(to_world) @ eye_to_world
        screen_up, eye = eye_to_billboard[:3, 1], eye_to_billboard[:3, 3]

        axis = normalize(placements.nodes[index].drawable().billboard_axis)
        rotation = _rotation_to_eye(axis, normalize(eye), screen_up)
        local_matrices[index, :3, :3] = local_matrices[index, :3, :3] @ rotation
    return replace(placements, local_matrices=local_matrices)


def _world_matrix(local_matrices: Array, parents: list[int], index: int) -> Array:
    """Return the product of the local matrices from the root down to a placement."""
    matrix: Array = np.eye(4)
    while index >= 0:
        matrix = local_matrices[index] @ matrix
        index = parents[index]
    return matrix


def _rotation_to_eye(axis: Array, to_eye: Array, screen_up: Array) -> Array:
    """Return the 3x3 rotation that turns +Z towards the eye.

    It turns about `axis`, or freely if that is zero. The vectors are in the billboard's space.
    """
    if axis.any():
        old_basis = _basis_about(axis, _Z_AXIS)
        new_basis = _basis_about(axis, to_eye)
        rotation: Array = new_basis @ old_basis.T
    else:
        right = normalize(cross(screen_up, to_eye))
        rotation = np.column_stack([right, cross(to_eye, right), to_eye])

    # A rotation's determinant is 1. It is 0 where parallel vectors leave the turn undefined.
    return rotation if np.linalg.det(rotation) > 0.5 else np.eye(3)


def _basis_about(axis: Array, front: Array) -> Array:
    """Return orthonormal columns: X, then `axis` as Y, then a Z that is nearest to `front`."""
    right = normalize(cross(axis, front))
    return np.column_stack([right, axis, cross(right, axis)])
