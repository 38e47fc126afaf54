"""A scene as every renderer takes it: placed shapes, lights and a camera, with defaults settled."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .. import transforms
from ..fields.values import Color
from ..geometry.mesh import Geometry
from ..geometry.surface import Surface, surfaces
from ..transforms import Array
from .bounds import depth_range, volumes
from .camera import Camera
from .defaults import as_scene, backdrop, first_camera, new_headlight
from .group import Scene
from .light import Light
from .node import IDENTITY, Node
from .placements import flatten
from .shape import Shape

MOST_LIGHTS = 32
TOO_MANY_LIGHTS = f"Only the first {MOST_LIGHTS} lights that are on shine."
POINT_SIZE = 3  # pixels
OPAQUE = 0.998  # a fragment with this alpha hides what is behind it


def mount(node: Node, scene: Scene) -> Array:
    """From a node's parent space to the space that `scene` is drawn in, by its first path there."""
    stack, seen = [(node, IDENTITY)], set[Node]()
    outside = None
    while stack:
        at, matrix = stack.pop()
        if at in scene:
            result: Array = scene.local_matrix @ matrix
            return result
        if outside is None and not at.parents:
            outside = matrix
        stack += [(p, p.local_matrix @ matrix) for p in reversed(at.parents) if p not in seen]
        seen.update(at.parents)
    return IDENTITY if outside is None else outside


def opacity_range(shape: Shape, surface: Surface) -> tuple[float, float]:
    """Bounds on the alpha of a shape's fragments."""
    material = shape.material
    texture = None if surface.uvs is None else material.texture
    varies = surface.translucent or (texture is not None and texture.translucent)
    return 0 if varies else material.diffuse[3], material.diffuse[3]


@dataclass
class PlacedLight:
    """A light that is on, in eye coordinates. Its other fields are those of its node."""

    node: Light
    position: Array  # (x, y, z, 1), or a unit vector and 0
    spot_direction: Array
    unit: float  # the length that counts as a distance of 1
    scope: range  # the placements that it lights

    def __getattr__(self, name: str) -> Any:
        return getattr(self.node, name)

    @classmethod
    def of(
        cls, light: Light, to_eye: Array = IDENTITY, scope: range = range(2**31)
    ) -> "PlacedLight":
        """`light`, with its own space taken to the eye's by `to_eye`."""
        position = to_eye @ light.position
        position = position / position[3] if position[3] else transforms.normalize(position)
        axis = transforms.normalize(to_eye[:3, :3] @ light.spot_direction)
        scale = float(abs(np.linalg.det(to_eye[:3, :3])) ** (1 / 3)) or 1.0
        return cls(light, position, axis, scale if light.equation == "x3d" else 1.0, scope)


class Stage:
    """One moment of a scene, seen through a camera in a picture of `size` pixels."""

    def __init__(
        self,
        scene: Node | Geometry,
        camera: Camera | None,
        size: tuple[int, int],
        *,
        headlight: Light | None = None,
        background: Color | None = None,
    ) -> None:
        self.scene, self.size = as_scene(scene), size
        self.placements = flatten(self.scene)
        if camera is not None and not isinstance(camera, Camera):
            raise TypeError(f"expected a Camera, not a {type(camera).__name__}")
        self.camera = camera or first_camera(self.placements, size[0] / size[1])
        self.background = self.scene.background or background or backdrop(self.placements)
        self._headlight = headlight

        x, y, width, height = self.camera.viewport
        edges = np.array([x, y, x + width, y + height]) * np.tile(size, 2)
        left, top, right, bottom = np.floor(edges + 0.5).astype(int).tolist()
        left, top = min(left, size[0] - 1), min(top, size[1] - 1)
        self.viewport = left, top, max(right - left, 1), max(bottom - top, 1)
        self.viewport_matrix = transforms.viewport(*self.viewport)

        parent = mount(self.camera, self.scene)
        self.view_matrix = self.camera._view_matrix(parent)
        self.perspective = self.camera.projection == "perspective"
        self.depths = depth_range(volumes(self.placements), self.view_matrix)
        self._distance = self.camera._world_distance(parent)
        self.set_clip_planes(*self.camera._clip_planes(self.depths, self._distance))

    def set_clip_planes(self, near: float, far: float) -> None:
        """Set `near`, `far` and the `projection_matrix` that has them."""
        self.near, self.far = near, far
        aspect = self.viewport[2] / self.viewport[3]
        self.projection_matrix = self.camera._projection_matrix(aspect, self._distance, near, far)

    @cached_property
    def shapes(self) -> list[tuple[int, Shape, Surface]]:
        """Each placed shape, with its placement's index and its surface."""
        placed = self.placements.of_type(Shape)
        ready = surfaces([(shape.mesh, shape._style()) for _, shape in placed])
        return [(index, shape, surface) for (index, shape), surface in zip(placed, ready)]

    @cached_property
    def lights(self) -> list[PlacedLight]:
        """The lights that shine, the headlight among them."""
        lights: list[PlacedLight] = []
        for index, light in self.placements.of_type(Light):
            if light.on and len(lights) < MOST_LIGHTS:
                to_eye = self.view_matrix @ self.placements.matrices[index]
                parent = self.placements.parents[index] if light.scoped else 0
                lights.append(PlacedLight.of(light, to_eye, self.placements.subtree(parent)))
        if self.scene.headlight is True or (self.scene.headlight == "auto" and not lights):
            headlight = self._headlight or new_headlight()
            if headlight.on:
                lights.append(PlacedLight.of(headlight))
        return lights
