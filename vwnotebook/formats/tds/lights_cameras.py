"""The conversion of 3DS lights and cameras to nodes."""

import math

import numpy as np

from ... import transforms
from ...fields.values import FieldValues
from ...scene.nodes.camera import Camera
from ...scene.nodes.light import Light
from ...transforms import Array
from .chunks import Chunk, ChunkId, read_color
from .meshes import TO_Y_UP

# 3D Studio divides this by the focal length in millimetres to get the horizontal field of view in
# degrees, for a 4:3 picture.
_FOV_TIMES_LENS = 2400
_HEIGHT_OVER_WIDTH = 3 / 4
# These are horizontal fields of view, in degrees.
_MIN_FOV = 1
_DEFAULT_FOV = 45
_MAX_FOV = 170


def build_light_or_camera(
    chunk: Chunk,
    name: str,
    parent_matrix: Array,
    keyed_position: Array | None,
    keyed_target: Array | None,
) -> Light | Camera:
    """Build a LIGHT or CAMERA chunk, for a parent that has this Z-up world matrix.

    The chunk stores its position and target in world space. `keyed_position` and `keyed_target`
    are those from the file's animation keys, also in world space. Each that is not None is used
    instead of the stored one.
    """
    to_parent = TO_Y_UP
    if np.isfinite(parent_matrix).all():
        to_parent = TO_Y_UP @ np.linalg.pinv(parent_matrix)
    position = _read_point(chunk, keyed_position, to_parent)
    if chunk.id == ChunkId.CAMERA:
        return _build_camera(chunk, name, position, keyed_target, to_parent)
    return _build_light(chunk, name, position, keyed_target, to_parent)


def _read_point(chunk: Chunk, override: Array | None, to_parent: Array) -> Array:
    """Read a world-space point, and return it or its override in the parent's space."""
    stored = chunk.read_floats(3)
    world_point = stored if override is None else override
    point: Array = to_parent[:3] @ (*world_point, 1)
    return point


def _build_camera(
    chunk: Chunk, name: str, eye: Array, keyed_target: Array | None, to_parent: Array
) -> Camera:
    """Build a camera from the rest of its chunk: the target, the roll and the lens."""
    target = _read_point(chunk, keyed_target, to_parent)
    roll, lens = chunk.read_floats(2)
    if (eye == target).all():  # Look down -Z, far enough that rounding cannot undo the step.
        target = eye - (0, 0, 1 + np.abs(eye).max())
    world_up = to_parent[:3, 2]
    up = transforms.rotation(roll, target - eye)[:3, :3] @ world_up

    fovx = min(max(_FOV_TIMES_LENS / lens, _MIN_FOV), _MAX_FOV) if lens > 0 else _DEFAULT_FOV
    fovy = math.degrees(2 * math.atan(_HEIGHT_OVER_WIDTH * math.tan(math.radians(fovx) / 2)))
    return Camera(eye, target, up=up, fovy=fovy, name=name or "camera")


def _build_light(
    chunk: Chunk, name: str, position: Array, keyed_target: Array | None, to_parent: Array
) -> Light:
    """Build a point light or a spotlight from the children of its chunk."""
    children = chunk.children_by_id()
    multiplier_chunk = children.get(ChunkId.LIGHT_MULTIPLIER)
    multiplier = multiplier_chunk.read_float() if multiplier_chunk else 1
    color = np.clip(read_color(chunk, default_grey=1) * multiplier, 0, 1)
    is_on = ChunkId.LIGHT_OFF not in children
    fields: FieldValues = {"diffuse": color, "specular": color, "on": is_on}

    if spotlight := children.get(ChunkId.SPOTLIGHT):
        direction = _read_point(spotlight, keyed_target, to_parent) - position
        if direction.any():
            # The file gives the whole angle of each cone, and a Light takes half of it.
            hotspot, falloff = np.clip(spotlight.read_floats(2), 0, 180) / 2
            fields.update(spot_direction=direction, beam_width=hotspot, spot_cutoff=falloff)
    return Light(name=name or "light", position=position, **fields)
