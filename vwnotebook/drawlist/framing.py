"""The camera that a picture gets when it is given none."""

import weakref
from collections.abc import Sequence

import numpy as np

from ..animation.evaluate import swept_volumes
from ..geometry.bounding_volumes import bounding_volumes, bounds
from ..geometry.point_clouds import without_strays
from ..geometry.up_axes import TO_Y_UP, up_vector
from ..scene.graph.placements import Placements
from ..scene.nodes.camera import Camera, frame_volumes
from .colorbar_layout import COLORBAR_LAYOUT
from .colorbars import Colorbar

# A scene counts as a floor, or as a flat drawing, if it is thinner than this share of its shorter
# side.
_MAX_FLOOR_HEIGHT = 0.1
_MAX_DRAWING_DEPTH = 0.03

# Each of these is a camera's azimuth and elevation, in degrees.
_DRAWING_ANGLES = 0, 0
_FLOOR_ANGLES = 35, 45
_DEFAULT_ANGLES = 35, 22

_framing_cameras: weakref.WeakSet[Camera] = weakref.WeakSet()


def first_camera(placements: Placements, size: tuple[int, int], bars: Sequence[Colorbar]) -> Camera:
    """Return the scene's first `default` camera, or else a new one that frames the scene.

    The new one leaves room for these colour bars in a picture of `size` pixels.
    """
    for _, camera in placements.of_type(Camera):
        if camera.default:
            return camera
    width, height = size
    # Framing leaves a margin of about half a bar anyway.
    bars_width = max(len(bars) - 0.5, 0) * COLORBAR_LAYOUT["column"]
    free_width = max(width - 2 * bars_width, min(width, height))
    return framing_camera(placements, free_width / height)


def framing_camera(placements: Placements, aspect: float) -> Camera:
    """Return a camera that shows the whole scene from the front right and a little above.

    A flat drawing is seen face on, and a floor from higher up. A point cloud's far outliers may
    be out of view. The camera allows for all that the scene's animations sweep through.
    """
    volumes = swept_volumes(placements)
    meshes = [without_strays(mesh_data) for mesh_data in volumes.meshes]
    if meshes != volumes.meshes:
        volumes = bounding_volumes(meshes, volumes.matrices)
    box = bounds(volumes)
    size = np.ones(3) if box is None else box[1] - box[0]
    up = getattr(placements.nodes[0], "up", "y") if placements.nodes else "y"
    width, height, depth = np.abs(TO_Y_UP[up]) @ size
    if not up.endswith("z") and depth < _MAX_DRAWING_DEPTH * min(width, height):
        azimuth, elevation = _DRAWING_ANGLES
    elif height < _MAX_FLOOR_HEIGHT * min(width, depth):
        azimuth, elevation = _FLOOR_ANGLES
    else:
        azimuth, elevation = _DEFAULT_ANGLES

    # This eye is a placeholder, which the angles and the framing then move.
    right = TO_Y_UP[up][0]
    camera = Camera(name="camera", fovy=35, widen=True, eye=5 * right, up=up_vector(up))
    camera.update(azimuth=azimuth, elevation=elevation)
    frame_volumes(camera, volumes, aspect)
    _framing_cameras.add(camera)
    return camera


def is_framing(camera: Camera) -> bool:
    """Return whether `framing_camera` made this camera."""
    return camera in _framing_cameras
