"""The camera that a picture gets when it is given none."""

import weakref
from collections.abc import Sequence

import numpy as np

from ..animation.evaluate import swept_volumes
from ..geometry.bounding_volumes import BoundingVolumes, bounding_volumes, bounds
from ..geometry.directions import Direction, angles_of
from ..geometry.mesh_data import MeshData
from ..geometry.point_clouds import without_strays
from ..geometry.up_axes import TO_Y_UP, up_vector
from ..scene.graph.placements import Placements
from ..scene.nodes.camera import Camera, frame_volumes
from ..transforms import translation
from .colorbar_layout import full_width
from .colorbar_room import frame_beside_bars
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


def first_camera(
    placements: Placements,
    size: tuple[int, int],
    bars: Sequence[Colorbar],
    direction: Direction | None = None,
) -> Camera:
    """Return the scene's first `default` camera, or else a new one that frames the scene.

    The new one leaves room for these colour bars in a picture of `size` pixels. With a
    `direction`, there is always a new one.
    """
    own_camera = default_camera(placements) if direction is None else None
    return own_camera or whole_scene_camera(placements, size, bars, direction)


def default_camera(placements: Placements) -> Camera | None:
    """Return the scene's first `default` camera, or None if it has none."""
    return next((camera for _, camera in placements.of_type(Camera) if camera.default), None)


def whole_scene_camera(
    placements: Placements,
    size: tuple[int, int],
    bars: Sequence[Colorbar],
    direction: Direction | None = None,
) -> Camera:
    """Return a camera that shows the whole scene beside these bars, in a picture of this size."""
    volumes = framed_volumes(placements)
    return camera_for_volumes(volumes, _up_axis_of(placements), size, bars, direction)


def framing_camera(placements: Placements, aspect: float) -> Camera:
    """Return a camera that shows the whole scene, in a picture that has no colour bars."""
    volumes = framed_volumes(placements)
    camera = _aimed_camera(volumes, _up_axis_of(placements), direction=None)
    frame_volumes(camera, volumes, aspect)
    return camera


def camera_for_volumes(
    volumes: BoundingVolumes,
    up: str,
    size: tuple[int, int],
    bars: Sequence[Colorbar],
    direction: Direction | None = None,
) -> Camera:
    """Return a camera that shows some volumes beside these bars, in a picture of `size` pixels."""
    camera = _aimed_camera(volumes, up, direction)
    frame_beside_bars(camera, volumes, size, full_width(bars))
    return camera


def framed_volumes(placements: Placements) -> BoundingVolumes:
    """Return what a camera must show: all that the scene's animations sweep through.

    A point cloud's far outliers are left out, and the anchors of a shape's captions are added.
    """
    volumes = swept_volumes(placements)
    meshes = [without_strays(mesh_data) for mesh_data in volumes.meshes]
    captioned = [index for index in placements.captions if index in placements.meshes]
    if meshes == volumes.meshes and not captioned:
        return volumes

    matrices = list(volumes.matrices)
    for index in captioned:
        anchors = np.array([caption.position for caption in placements.captions[index]], float)
        meshes.append(MeshData.from_points((anchors - anchors[0]).astype(np.float32)))
        matrices.append(placements.node_matrices[index] @ translation(*anchors[0]))
    return bounding_volumes(meshes, np.array(matrices))


def _up_axis_of(placements: Placements) -> str:
    """Return the `up` of the scene at the root, or "y" if the root is no scene."""
    return getattr(placements.nodes[0], "up", "y") if placements.nodes else "y"


def _aimed_camera(volumes: BoundingVolumes, up: str, direction: Direction | None) -> Camera:
    """Return a camera that looks from a direction, and has yet to frame.

    With None, it looks from the front right and a little above. A flat drawing is then seen face
    on, and a floor from higher up.
    """
    box = bounds(volumes)
    size = np.ones(3) if box is None else box[1] - box[0]
    width, height, depth = np.abs(TO_Y_UP[up]) @ size
    if direction is not None:
        azimuth, elevation = angles_of(direction, up)
    elif not up.endswith("z") and depth < _MAX_DRAWING_DEPTH * min(width, height):
        azimuth, elevation = _DRAWING_ANGLES
    elif height < _MAX_FLOOR_HEIGHT * min(width, depth):
        azimuth, elevation = _FLOOR_ANGLES
    else:
        azimuth, elevation = _DEFAULT_ANGLES

    # This eye is a placeholder, which the angles and the framing then move.
    right = TO_Y_UP[up][0]
    camera = Camera(name="camera", fovy=35, widen=True, eye=5 * right, up=up_vector(up))
    camera.update(azimuth=azimuth, elevation=elevation)
    _framing_cameras.add(camera)
    return camera


def is_framing(camera: Camera) -> bool:
    """Return whether this camera was made here, to frame a scene."""
    return camera in _framing_cameras
