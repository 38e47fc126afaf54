"""`LightMarker`, the helper that follows a light."""

from typing import Any

import numpy as np

from ..fields import values
from ..geometry.extent import BOX_CORNERS
from ..scene.graph import links
from ..scene.nodes.light import Light
from ..transforms import Array, look_at, normalize
from .follower import Follower
from .lines import ColorLike, lines_from_origin

_CIRCLE_SEGMENTS = 32
_ARROW_COUNT = 4
_CONE_LINE_COUNT = 8  # This many lines run from a cone's apex to its rim.
_CUTOFF_OF_NO_CONE = 180  # A light with this `spot_cutoff`, in degrees, is a point light.

# These lengths are fractions of a marker's size.
_STAR_RADIUS = 0.08
_ARROW_RING_RADIUS = 0.15
_ARROW_LINES = (0, 0, 1), (0.04, 0, 0.12), (-0.04, 0, 0.12)
"""The offsets from an arrow's tip to its tail, and to the two ends of its head."""


class LightMarker(Follower):
    """A star where a light is, with its cone if it is a spot; or arrows for a directional light.

    Parameters
    ----------
    light : Light
        The light to follow.
    size : float, default 1
        The length of the cone's side or of the arrows, in world units and above 0.
    color : colour, default "#ffe066"
        The colour of the lines, as a CSS name, a hex string or numbers from 0 to 1.
    **fields
        Values for the fields of a Shape, such as `line_width`.
    """

    def __init__(
        self, light: Light, size: float = 1, color: ColorLike = "#ffe066", **fields: Any
    ) -> None:
        self._size = values.positive(size)
        super().__init__(light, subject_type=Light, color=color, **fields)

    def _build_segments(self) -> Array:
        light: Light = self._subject
        markers = [
            self._build_marker(light, parent_matrix @ light.local_matrix)
            for parent_matrix in links.parent_matrices(light)
        ]
        return np.array(markers)

    def _build_marker(self, light: Light, world_matrix: Array) -> Array:
        """Return the (n, 2, 3) world-space lines for one placement of a light."""
        position = world_matrix @ light.position
        is_directional = position[3] == 0
        if is_directional:
            centre = world_matrix[:3, 3]
            segments = _arrows(position[:3])
        else:
            centre = position[:3] / position[3]
            segments = _star()
            if light.spot_cutoff < _CUTOFF_OF_NO_CONE:
                direction = world_matrix[:3, :3] @ light.spot_direction
                segments = np.concatenate([segments, _cone(direction, light.spot_cutoff)])
        return np.array(centre + self._size * segments)


def _unit_circle() -> Array:
    """Return points round the unit circle in the XY plane, with the first repeated at the end."""
    angles = np.linspace(0, 2 * np.pi, _CIRCLE_SEGMENTS + 1)
    return np.column_stack([np.cos(angles), np.sin(angles), np.zeros_like(angles)])


def _evenly_spaced(circle: Array, count: int) -> Array:
    """Return `count` evenly spaced points of a circle that is laid out as `_unit_circle` is."""
    return circle[: -1 : _CIRCLE_SEGMENTS // count]


def _star() -> Array:
    """Return the (7, 2, 3) lines through the origin along the axes and a cube's diagonals."""
    diagonals = normalize(BOX_CORNERS[:4])  # The other four corners are opposite these.
    tips = np.concatenate([np.eye(3), diagonals]) * _STAR_RADIUS
    return np.stack([-tips, tips], axis=1)


def _arrows(to_light: Array) -> Array:
    """Return the (n, 2, 3) lines of parallel arrows that come towards the origin from a light."""
    ring = _evenly_spaced(_unit_circle(), _ARROW_COUNT)
    tips = ring * _ARROW_RING_RADIUS + (0, 0, 1)  # The light is along +Z until they are turned.
    along_z = np.array([(tip, tip + offset) for tip in tips for offset in _ARROW_LINES])

    # Row vectors times a view matrix's rotation go from that view's space to the world's.
    segments: Array = along_z @ look_at(to_light, (0, 0, 0))[:3, :3]
    return segments


def _cone(direction: Array, half_angle: float) -> Array:
    """Return the (n, 2, 3) lines of a cone from the origin, with a half angle in degrees."""
    radians = np.radians(half_angle)
    rim_down_z = _unit_circle() * np.sin(radians) - (0, 0, np.cos(radians))
    rim = rim_down_z @ look_at((0, 0, 0), direction)[:3, :3]

    around_rim = np.stack([rim[:-1], rim[1:]], axis=1)
    to_rim = lines_from_origin(_evenly_spaced(rim, _CONE_LINE_COUNT))
    return np.concatenate([around_rim, to_rim])
