"""One moment of a draw list, seen through a camera."""

import copy
import functools
from typing import Any

import numpy as np

from .. import transforms
from ..fields import changes, values
from ..geometry.bounding_volumes import depth_range
from ..geometry.mesh import Geometry
from ..scene.graph import links
from ..scene.graph.captions import Caption
from ..scene.nodes.billboard import facing
from ..scene.nodes.camera import Camera, lens
from ..scene.nodes.node import Node
from ..scene.nodes.preview_scene import as_scene
from ..transforms import Array
from .defaults import first_camera
from .draw_item import DrawItem
from .draw_list import DrawList
from .lights import PlacedLight
from .records import CUT_SLACK, EDGE_LIFT, MAX_EDGE_LIFT
from .scene_cache import draw_list_of
from .snapshot import SceneSnapshot


class RenderView(SceneSnapshot):
    """What a picture of `size` pixels is drawn from. `with_hidden` is for mirrors."""

    time = 0.0
    """For shaders."""
    home: "RenderView | None" = None
    """The shot that a light's is drawn for."""

    def __init__(
        self,
        draw_list: DrawList,
        camera: Camera | None,
        size: tuple[int, int],
        *,
        with_hidden: bool = False,
    ) -> None:
        if camera is not None and not isinstance(camera, Camera):
            raise TypeError(f"expected a Camera, not a {type(camera).__name__}")
        self.size = size = values.pixel_size(size)
        with changes.lock:
            super().__init__(draw_list, with_hidden)
            self.camera = camera or first_camera(self.placements, size, len(self.colorbars))
            self.lens = lens(self.camera, links.parent_to_scene(self.camera, draw_list.scene))

        x, y, width, height = self.lens.viewport
        edges = np.array([x, y, x + width, y + height]) * np.tile(size, 2)
        left, top, right, bottom = np.floor(edges + 0.5).astype(int).tolist()
        left, top = min(left, size[0] - 1), min(top, size[1] - 1)
        self.viewport = left, top, max(right - left, 1), max(bottom - top, 1)
        self.viewport_matrix = transforms.viewport(*self.viewport)
        self.view_matrix = self.lens.view_matrix
        if self._turning:
            self.placements = facing(self.placements, self._turning, self.view_matrix)
        self.to_sky: Array = self.surroundings.to_sky @ self.view_matrix[:3, :3].T
        """From the eye's directions to those of the environment."""
        self.cuts: Array = np.reshape(self._planes, (-1, 4)) @ np.linalg.inv(self.view_matrix)
        """The scene's clipping planes, in eye coordinates."""
        self.cuts[:, 3] += CUT_SLACK * self.lens.distance * np.linalg.norm(self.cuts[:, :3], axis=1)
        self.perspective = not self.lens.orthographic
        self.depths = depth_range(self.placements.volumes, self.view_matrix)
        self.moved_by_shaders = self.has_shaders and any(
            item.custom and item.custom.program.moves_vertices for item in self.shapes
        )
        planes = self.lens.clip_planes(self.depths, moved_by_shaders=self.moved_by_shaders)
        self.set_clip_planes(*planes)

    @classmethod
    def of(
        cls, thing: Node | Geometry, camera: Camera | None, size: tuple[int, int]
    ) -> "RenderView":
        """A shot of something that no view follows."""
        return cls(draw_list_of(as_scene(thing)), camera, size)

    def set_clip_planes(self, near: float, far: float) -> None:
        """Set `near`, `far` and the `projection_matrix` that has them."""
        self.near, self.far = near, far
        aspect = self.viewport[2] / self.viewport[3]
        self.projection_matrix = self.lens.projection_matrix(aspect, near, far)

    @functools.cached_property
    def captions(self) -> list[tuple[Caption, float, float]]:
        """Those whose points are in view, with where those are in the window."""
        found: list[Any] = []
        for index, captions in self.placements.captions.items():
            for caption in captions:
                eye = (
                    self.view_matrix @ self.placements.node_matrices[index] @ (*caption.position, 1)
                )
                x, y, _, w = self.projection_matrix @ eye
                if max(abs(x), abs(y)) < w and (self.cuts @ eye >= 0).all():
                    found.append((caption, *(self.viewport_matrix @ (x / w, y / w, 0, 1))[:2]))
        return found

    @property
    def edge_lift(self) -> Array:
        """Moves edges towards the eye, in eye coordinates, and not across the picture."""
        lift = EDGE_LIFT * 2 / (self.projection_matrix[1, 1] * self.viewport[3])
        if self.perspective:
            return transforms.scale(1 - min(lift, MAX_EDGE_LIFT))
        return transforms.translation(0, 0, min(lift, MAX_EDGE_LIFT * self.lens.distance))

    @functools.cached_property
    def lights(self) -> list[PlacedLight]:
        """The lights that shine, the headlight among them."""
        index = {row: i for i, row in enumerate(self._rows)} if self._shining else {}
        placed, lights = self.placements, []
        for (_, placement, scope, shadows), node, row in self._shining:
            at = index.get(placement, -1)
            to_eye = self.view_matrix @ placed.matrices[at] if at >= 0 else links.IDENTITY
            lit = placed.subtree(index[scope]) if scope else range(len(placed.nodes))
            lights.append(light := PlacedLight.of(node, to_eye, row, at, lit))
            light.radiance = light.radiance * (
                1 if placement >= 0 else self.surroundings.headlight_scale
            )
            light.shadows = shadows
        return lights

    def lights_on(self, item: DrawItem) -> list[PlacedLight]:
        """Those of the `lights` that have a shape in their scope."""
        return [light for light in self.lights if item.placement in light.scope]

    def through(
        self, view: Array, projection: Array, near: float, far: float, side: int
    ) -> "RenderView":
        """The same shapes, in a square picture from elsewhere."""
        other = copy.copy(self)
        other.home = self
        other.view_matrix, other.projection_matrix, other.near, other.far = (
            view,
            projection,
            near,
            far,
        )
        other.size, other.viewport = (side, side), (0, 0, side, side)
        other.viewport_matrix, other.perspective = (
            transforms.viewport(*other.viewport),
            bool(projection[3, 2]),
        )
        other.cuts = self.cuts @ self.view_matrix @ np.linalg.inv(view)
        return other
