"""Where the ground lies under a scene. js/src/scene/ground.ts places it in the same way."""

import math
from typing import NamedTuple

import numpy as np

from ..animation.evaluate import swept_volumes
from ..geometry.bounding_volumes import BoundingVolumes, bounding_volumes, bounds
from ..scene.graph.placements import Placements
from ..transforms import Array
from .draw_item import DrawItem
from .studio import STUDIO


class Ground(NamedTuple):
    """A level plane that the shapes stand on. It is drawn behind them, and hides nothing."""

    to_ground: Array
    """The 4x4 matrix from the world to a space in which the ground is y = 0.

    The origin of that space is under the middle of the shapes. It has the world's scale.
    """
    radius: float
    """Half the size of what stands on it."""
    casters: list[DrawItem]
    """The items that cast its shadow."""

    @classmethod
    def under(
        cls,
        items: list[DrawItem],
        placements: Placements,
        to_y_up: Array,
        max_height: float | None,
    ) -> "Ground | None":
        """Return the ground under the lowest solid item, or None if nothing is drawn.

        `to_y_up` is the 3x3 rotation that stands the scene upright. The ground is no higher than
        `max_height`, if that is given.
        """
        casters = [item for item in items if _casts_on_ground(item)]
        indices = [item.placement for item in casters or items]
        hulls = [placements.hulls[index] for index in indices]
        to_ground = np.eye(4)
        to_ground[:3, :3] = to_y_up
        volumes = bounding_volumes(hulls, to_ground @ placements.matrices[indices])
        box = bounds(volumes)
        if box is None:
            return None

        (left, bottom, back), (right, top, front) = box.tolist()
        radius = max(right - left, front - back, (top - bottom) / 2) / 2
        if not 0 < radius < math.inf:
            return None
        height = bottom if max_height is None else min(bottom, max_height)
        to_ground[:3, 3] = -(left + right) / 2, -height, -(back + front) / 2
        return cls(to_ground, radius, [] if _is_largest_a_floor(volumes) else casters)

    @property
    def grid_spacing(self) -> float:
        """The distance between the grid's lines, which is 1, 2 or 5 times a power of ten."""
        widest = self.radius / STUDIO["grid_cells"]
        power = 10.0 ** math.floor(math.log10(widest) + 1e-6)
        return next(step * power for step in (5, 2, 1) if step * power <= widest * (1 + 1e-5))


def lowest_animated_height(placements: Placements, to_y_up: Array) -> float | None:
    """Return the least height that anything reaches while the scene's animations play."""
    volumes = swept_volumes(placements)
    if volumes is placements.volumes:  # Nothing is playing.
        return None
    upright = np.eye(4)
    upright[:3, :3] = to_y_up
    box = bounds(bounding_volumes(volumes.meshes, upright @ volumes.matrices))
    return None if box is None else float(box[0, 1])


def _casts_on_ground(item: DrawItem) -> bool:
    """Return whether an item is a solid with a shadow. A user's shader may move it anywhere."""
    return item.casts_shadow and item.shader is None and len(item.mesh_data.triangles) > 0


def _is_largest_a_floor(upright_volumes: BoundingVolumes) -> bool:
    """Return whether the widest shape is flat and level, as a floor or a drawing is."""
    width, height, depth = np.abs(upright_volumes.half_axes).sum(2).T
    widest = np.maximum(width, depth)
    largest = widest.argmax()
    return bool(height[largest] <= STUDIO["max_floor_thickness"] * widest[largest])
