"""The scene, camera, light and background that a picture gets when it is given none."""

import numpy as np

from ..fields.values import Color
from ..geometry.extent import extents
from ..geometry.mesh import Geometry
from ..transforms import Array
from .bounds import bounds
from .camera import Camera
from .group import Scene, Setting
from .light import Light
from .node import Node
from .placements import Placements
from .shape import Shape

_SLATE, _MIST = (0.17, 0.2, 0.25, 1.0), (0.66, 0.71, 0.78, 1.0)


def as_scene(thing: Node | Geometry) -> Scene:
    """A Scene that shows a node or geometry and leaves its parents as they are."""
    if isinstance(thing, Geometry):
        thing = Shape(thing)
    if not isinstance(thing, Node):
        raise TypeError(f"expected a scene, a node or a geometry, not a {type(thing).__name__}")
    return thing if isinstance(thing, Scene) else Setting(thing)


def framing_camera(placements: Placements, aspect: float) -> Camera:
    """A camera that shows everything, from the front right and a little above."""
    box = bounds(placements)
    size = np.ones(3) if box is None else box[1] - box[0]
    is_floor = size[1] < 0.1 * min(size[0], size[2])
    camera = Camera(
        name="camera", fovy=35, widen=True, azimuth=35, elevation=45 if is_floor else 22
    )
    camera._frame(placements, aspect)
    return camera


def new_headlight() -> Light:
    """A light along the line of sight, in eye coordinates."""
    return Light(name="headlight")._unlisted()


def first_camera(placements: Placements, aspect: float) -> Camera:
    """The scene's first `default` camera, or else a framing one."""
    cameras = (camera for _, camera in placements.of_type(Camera) if camera.default)
    return next(cameras, None) or framing_camera(placements, aspect)


def backdrop(placements: Placements) -> Color:
    """A background that the largest shapes stand out from: dark, unless they are."""
    placed = placements.of_type(Shape)
    if not placed:
        return _SLATE
    placed = placed[:: 1 + len(placed) // 1000]
    radii = np.nan_to_num(extents([shape.mesh for _, shape in placed])[:, 6])
    sizes = radii * np.abs(placements.matrices[[i for i, _ in placed], :3, :3]).max((1, 2))
    largest = np.argsort(-sizes, kind="stable")[:50]
    luma = np.array([_mean_color(placed[i][1]) for i in largest]) @ (0.35, 0.5, 0.15)
    weights = (sizes[largest] / (sizes.max() or 1)) ** 2
    return _MIST if luma @ weights < 0.27 * weights.sum() else _SLATE


def _mean_color(shape: Shape) -> Array:
    material, colors = shape.material, shape.mesh.colors
    color = np.array(material.diffuse[:3])
    if colors is not None and len(colors):
        color = colors[:: 1 + len(colors) // 1000, :3].mean(0)
    if material.texture and shape.mesh.uvs is not None:
        color = color * material.texture.mean
    result: Array = color + material.emission[:3]
    return result
