"""A group that turns to the eye. js/src/scene/billboard.ts does the same in the browser."""

from dataclasses import replace

import numpy as np

from ...fields import values
from ...fields.field import Field
from ...transforms import Array, cross, normalize
from ..graph.drawable import Drawable
from ..graph.placements import Placements
from .group import Group


class Billboard(Group):
    """A Group that is drawn turned, so that its +Z faces the eye: `Billboard(tree)`.

    Its matrices and bounds are those of a plain group.
    """

    axis = Field((0, 1, 0), values.point, "What it turns about; with zeros, it lies as the screen.")

    def drawable(self) -> Drawable:
        """Return that this node turns to face the eye."""
        return Drawable(billboard_axis=self.axis)


def facing(placements: Placements, turning: list[int], view_matrix: Array) -> Placements:
    """The placements, with the billboards at these indices turned to an eye."""
    local, to_world = np.array(placements.local_matrices), np.linalg.inv(view_matrix)
    for index in turning:
        matrix, at = np.eye(4), index
        while at >= 0:
            matrix, at = local[at] @ matrix, placements.parents[at]
        _, up, _, eye = (np.linalg.pinv(matrix) @ to_world)[:3].T
        axis = normalize(placements.nodes[index].drawable().billboard_axis)
        local[index, :3, :3] = local[index, :3, :3] @ _turn(axis, normalize(eye), up)
    return replace(placements, local_matrices=local)


def _turn(axis: Array, eye: Array, up: Array) -> Array:
    """From the axes that a billboard has to those that it wants."""
    if axis.any():
        has, wants = (normalize(cross(axis, way)) for way in (np.array([0, 0, 1.0]), eye))
        before, after = (np.column_stack([x, axis, cross(x, axis)]) for x in (has, wants))
    else:
        right = normalize(cross(up, eye))
        before, after = np.eye(3), np.column_stack([right, cross(eye, right), eye])
    turn: Array = after @ before.T
    return turn if np.linalg.det(turn) > 0.5 else np.eye(3)
