"""Cameras that look at a scene from one of its sides."""

import numpy as np

from ..fields.values import Vector
from ..geometry.up_axes import TO_Y_UP
from ..scene.graph.placements import flatten
from ..scene.nodes.camera import Camera, frame_volumes
from ..scene.nodes.group import Scene
from .framing import framing_camera

SIDES = {
    "front": (0, 0),
    "back": (180, 0),
    "left": (-90, 0),
    "right": (90, 0),
    "top": (0, 90),
    "bottom": (0, -90),
}
"""The azimuth and elevation, in degrees, of a camera on each side of a scene."""


def camera_from_direction(scene: Scene, direction: str | Vector, aspect: float) -> Camera:
    """Return a camera that frames a scene from one of the `SIDES`, or from a world direction."""
    placements = flatten(scene)
    camera = framing_camera(placements, aspect)
    if isinstance(direction, str):
        azimuth, elevation = SIDES[direction]
    else:
        right, up, front = TO_Y_UP[scene.up] @ direction
        azimuth = np.degrees(np.arctan2(right, front))
        elevation = np.degrees(np.arctan2(up, np.hypot(right, front)))
    camera.update(azimuth=azimuth, elevation=elevation)
    frame_volumes(camera, placements.volumes, aspect)
    return camera
