"""The camera and background that a picture gets when it is given none."""

import weakref

import numpy as np

from ..animation.evaluate import swept_volumes
from ..fields.values import Color
from ..geometry.bounding_volumes import bounding_volumes as volumes_of
from ..geometry.bounding_volumes import bounds
from ..geometry.extent import extents
from ..geometry.mesh_data import MeshData
from ..geometry.point_clouds import without_strays
from ..scene.graph.placements import Placements
from ..scene.materials.material import AnyMaterial, color_of, textures_of
from ..scene.nodes.camera import Camera, frame_volumes
from ..transforms import Array
from .colorbars import LAYOUT

_SLATE, _MIST = (0.17, 0.2, 0.25, 1.0), (0.66, 0.71, 0.78, 1.0)
_framing: weakref.WeakSet[Camera] = weakref.WeakSet()


def framing_camera(placements: Placements, aspect: float) -> Camera:
    """A camera that shows all from the front right and a little above; or a drawing, face on."""
    bounding_volumes = swept_volumes(placements)
    bulks = [without_strays(mesh_data) for mesh_data in bounding_volumes.meshes]
    if bulks != bounding_volumes.meshes:
        bounding_volumes = volumes_of(bulks, bounding_volumes.matrices)
    box = bounds(bounding_volumes)
    size = np.ones(3) if box is None else box[1] - box[0]
    axis = 2 if placements.nodes and getattr(placements.nodes[0], "up", None) == "z" else 1
    is_floor = size[axis] < 0.1 * np.delete(size, axis).min()
    camera = Camera(name="camera", fovy=35, widen=True, eye=(5, 0, 0), up=np.eye(3)[axis])
    is_drawing = axis == 1 and size[2] < 0.03 * size[:2].min()
    camera.update(
        azimuth=35 * (not is_drawing), elevation=0 if is_drawing else 45 if is_floor else 22
    )
    frame_volumes(camera, bounding_volumes, aspect)
    _framing.add(camera)
    return camera


def is_framing(camera: Camera) -> bool:
    """Whether `framing_camera` made it."""
    return camera in _framing


def first_camera(placements: Placements, size: tuple[int, int], bars: int) -> Camera:
    """The scene's first `default` camera, or else one that frames it clear of its colour bars."""
    (width, height), taken = size, max(bars - 0.5, 0) * LAYOUT["column"]  # it leaves some anyway
    aspect = max(width - 2 * taken, min(width, height)) / height
    cameras = (camera for _, camera in placements.of_type(Camera) if camera.default)
    return next(cameras, None) or framing_camera(placements, aspect)


def backdrop(placements: Placements) -> Color:
    """A background that the largest shapes stand out from: dark, unless they are."""
    placed = list(placements.meshes.items())
    if not placed:
        return _SLATE
    placed = placed[:: 1 + len(placed) // 1000]
    radii = np.nan_to_num(extents([mesh_data for _, mesh_data in placed])[:, 6])
    sizes = radii * np.abs(placements.matrices[[i for i, _ in placed], :3, :3]).max((1, 2))
    largest = np.argsort(-sizes, kind="stable")[:50]
    chosen = (placed[i] for i in largest)
    colors = [_mean_color(placements.nodes[at].material, mesh_data) for at, mesh_data in chosen]
    luma = np.array(colors) @ (0.35, 0.5, 0.15)
    weights = (sizes[largest] / (sizes.max() or 1)) ** 2
    return _MIST if luma @ weights < 0.27 * weights.sum() else _SLATE


def _mean_color(material: AnyMaterial, mesh_data: MeshData) -> Array:
    color, colors = np.array(color_of(material)[:3]), mesh_data.colors
    if colors is not None and len(colors):
        color = colors[:: 1 + len(colors) // 1000, :3].mean(0)
    means = {
        n: t.image.mean
        for n, t in textures_of(material).items()
        if mesh_data.uvs is not None and n in ("color", "emission")
    }
    result: Array = color * means.get("color", 1) + np.multiply(
        material.emission[:3], means.get("emission", 1)
    )
    return result
