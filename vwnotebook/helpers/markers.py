"""Helpers that follow a light or a camera: LightMarker and Frustum."""

from typing import Any

import numpy as np

from ..fields import values
from ..geometry.bounding_volumes import depth_range
from ..geometry.extent import BOX_CORNERS
from ..scene.graph import links
from ..scene.nodes.camera import Camera, lens_of
from ..scene.nodes.light import Light
from ..scene.nodes.node import Node
from ..transforms import Array, look_at, normalize, transform_points
from .follower import Follower, flatten_without_followers
from .lines import BOX_EDGES, ColorLike

_CIRCLE_SEGMENTS = 32
_ARROW_COUNT = 4
_CONE_LINE_COUNT = 8  # This many lines run from a cone's apex to its rim.
_CUTOFF_OF_NO_CONE = 180  # A light with this `spot_cutoff`, in degrees, is a point light.

# These lengths are fractions of a marker's size.
_STAR_RADIUS = 0.08
_ARROW_RING_RADIUS = 0.15
_ARROW_LINES = (0, 0, 1), (0.04, 0, 0.12), (-0.04, 0, 0.12)
"""The offsets from an arrow's tip to its tail, and to the two ends of its head."""

_UP_MARK = [[(-0.3, 1, -1), (0, 1.3, -1)], [(0, 1.3, -1), (0.3, 1, -1)]]
"""The two lines over the top of the near plane, in normalised device coordinates."""

FRUSTUM_EDGES = np.concatenate([BOX_CORNERS[BOX_EDGES], _UP_MARK])
"""The (14, 2, 3) lines with which a Frustum starts, in normalised device coordinates."""
FRUSTUM_NEAR_CORNERS = BOX_CORNERS[BOX_CORNERS[:, 2] < 0]
"""The (4, 3) points to which the rest of its lines run from the eye, in the same coordinates."""

# With no scene, a frustum is fitted to depths at these multiples of the target's distance.
_DEFAULT_MIN_DEPTH = 0.25
_DEFAULT_MAX_DEPTH = 1.5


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
    to_rim = _lines_from_origin(_evenly_spaced(rim, _CONE_LINE_COUNT))
    return np.concatenate([around_rim, to_rim])


def _lines_from_origin(points: Array) -> Array:
    """Return the (n, 2, 3) lines from the origin to (n, 3) points."""
    return np.stack([np.zeros_like(points), points], axis=1)


class Frustum(Follower):
    """The edges of the volume that a camera sees, with a mark over the top of its near plane.

    Parameters
    ----------
    camera : Camera
        The camera to follow.
    aspect : float, default 4 / 3
        The picture's width over its height, above 0.
    scene : Node, optional
        The scene to fit the planes to, if the camera's `near` or `far` is None. With no scene,
        such a plane is drawn in front of the camera's target or behind it.
    color : colour, default "#ffb020"
        The colour of the lines, as a CSS name, a hex string or numbers from 0 to 1.
    **fields
        Values for the fields of a Shape, such as `line_width`.
    """

    def __init__(
        self,
        camera: Camera,
        aspect: float = 4 / 3,
        scene: Node | None = None,
        color: ColorLike = "#ffb020",
        **fields: Any,
    ) -> None:
        self._aspect = values.positive(aspect)
        self._dependencies = () if scene is None else (scene,)
        super().__init__(camera, subject_type=Camera, color=color, **fields)

    def _build_segments(self) -> Array:
        camera: Camera = self._subject
        camera_lens = lens_of(camera, links.parent_matrices(camera)[0])
        view_matrix = camera_lens.view_matrix
        near, far = camera_lens.clip_planes(self._depths_to_fit(view_matrix, camera_lens.distance))

        clip_to_eye = np.linalg.inv(camera_lens.projection_matrix(self._aspect, near, far))
        edges = transform_points(clip_to_eye, FRUSTUM_EDGES)
        near_corners = transform_points(clip_to_eye, FRUSTUM_NEAR_CORNERS)

        segments = np.concatenate([edges, _lines_from_origin(near_corners)])
        return transform_points(np.linalg.inv(view_matrix), segments)

    def _depths_to_fit(self, view_matrix: Array, target_distance: float) -> tuple[float, float]:
        """Return the scene's range of depths, or a range about the target if there is none."""
        if self._dependencies:  # The only dependency is the scene, if one was given.
            (scene,) = self._dependencies
            depths = depth_range(flatten_without_followers(scene, np.eye(4)).volumes, view_matrix)
            if depths is not None:
                return depths
        return target_distance * _DEFAULT_MIN_DEPTH, target_distance * _DEFAULT_MAX_DEPTH
