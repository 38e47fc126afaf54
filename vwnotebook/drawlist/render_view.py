"""A snapshot of a scene as one camera sees it, with its lights. A picture is drawn from this."""

import copy
import functools
from collections.abc import Callable
from typing import TypeVar

import numpy as np

from .. import transforms
from ..cache import Cache
from ..fields import changes, values
from ..geometry.bounding_volumes import depth_range
from ..geometry.directions import Direction
from ..geometry.draw_styles import DrawStyle
from ..geometry.mesh import Geometry
from ..scene.graph import links
from ..scene.graph.captions import Caption
from ..scene.nodes.billboard import turn_billboards
from ..scene.nodes.camera import Camera, default_size, fit_lens, lens_of
from ..scene.nodes.node import Node
from ..scene.nodes.preview_scene import as_scene
from ..transforms import Array
from .constants import CLIP_TOLERANCE, EDGE_LIFT, MAX_EDGE_LIFT
from .cuts import cut_items
from .draft import with_fewer_points, with_fewer_splats
from .draw_item import DrawItem
from .draw_list import DrawList
from .framing import default_camera, first_camera
from .ground import Ground
from .lights import PlacedLight
from .outlines import outline_items
from .records import MATERIAL
from .scene_cache import draw_list_of
from .snapshot import SceneSnapshot
from .studio import STUDIO

T = TypeVar("T")


class RenderView(SceneSnapshot):
    """All that is needed to draw one picture of `size` pixels.

    With no camera, it takes the scene's first `default` camera, or else one that frames the scene.
    A `direction` has it frame the scene from there.
    A `scale` above 1 gives the same picture with more pixels: it multiplies the size, and all
    lengths that are given in pixels.
    """

    time = 0.0
    """The time that shaders read, in seconds."""
    camera_view: "RenderView | None" = None
    """In the view from a light that draws a shadow map, the camera's view; otherwise None."""
    _is_draft = False

    def __init__(
        self,
        draw_list: DrawList,
        camera: Camera | None,
        size: tuple[int, int],
        *,
        scale: float = 1,
        with_hidden: bool = False,
        direction: Direction | None = None,
    ) -> None:
        if camera is not None and not isinstance(camera, Camera):
            raise TypeError(f"expected a Camera, not a {type(camera).__name__}")
        size = values.pixel_size(size)
        self.size = values.scaled_pixel_size(size, scale)
        """The picture's (width, height) in pixels, with the scale applied."""
        self.scale = float(scale)
        self._pass_cache = Cache()
        with changes.lock:
            super().__init__(draw_list, with_hidden)
            self.surroundings = draw_list.surroundings
            self.colorbars = draw_list.colorbars
            self._copy_lights_and_settings(draw_list)
            self.camera = camera or first_camera(self.placements, size, self.colorbars, direction)
            lens = lens_of(self.camera, links.parent_to_scene(self.camera, self.scene))
            self.lens = fit_lens(lens, self.camera, size)
            self._world_planes = np.reshape(self.scene.clip_planes, (-1, 4))
            # The column holds an axis and then a flag, which is 1 for a billboard.
            is_billboard = draw_list.tables["nodes"]["billboard"][self._node_indices, 3] > 0

        self.perspective = not self.lens.orthographic
        """Whether the projection is a perspective one."""
        self.viewport = self.lens.viewport_in_pixels(self.size)
        """(left, top, width, height), in pixels."""
        self.viewport_matrix = transforms.viewport(*self.viewport)
        self.view_matrix = self.lens.view_matrix
        if is_billboard.any():
            billboards = np.flatnonzero(is_billboard).tolist()
            self.placements = turn_billboards(self.placements, billboards, self.view_matrix)
        self.to_sky: Array = self.surroundings.to_sky @ self.view_matrix[:3, :3].T
        """The 3x3 matrix from the eye's directions to those of the environment."""
        self.clip_planes: Array = self._world_planes @ np.linalg.inv(self.view_matrix)
        """The scene's (n, 4) clipping planes, in eye coordinates."""
        tolerance = CLIP_TOLERANCE * self.lens.distance
        self.clip_planes[:, 3] += tolerance * np.linalg.norm(self.clip_planes[:, :3], axis=1)

        self.depths = self._depth_range()
        """The least and greatest depth of what is drawn, or None if nothing is."""
        self.moved_by_shaders = self.has_shaders and any(
            item.shader and item.shader.program.moves_vertices for item in self.shapes
        )
        """Whether a vertex shader may move vertices outside those depths."""
        near, far = self.lens.clip_planes(self.depths, moved_by_shaders=self.moved_by_shaders)
        self.set_near_and_far(near, far)

    def _depth_range(self) -> tuple[float, float] | None:
        """Return the range of depths of all that is drawn, with the floaters of splats."""
        depths = [*(depth_range(self.placements.volumes, self.view_matrix) or ())]
        for index, splats in self.placements.splats.items():
            to_eye = self.view_matrix @ self.placements.matrices[index]
            depths += (-transforms.transform_points(to_eye, splats.box_corners)[:, 2]).tolist()
        return (min(depths), max(depths)) if depths else None

    def _copy_lights_and_settings(self, draw_list: DrawList) -> None:
        """Store the lights' rows, the scene's settings and the notes. Hold `changes.lock`."""
        scene, lights = draw_list.scene, draw_list.tables["lights"]
        self._active_lights = [
            (active, lights.objects[active.light], lights.rows[active.light].copy())
            for active in draw_list.active_lights
        ]
        self.background = self.surroundings.background
        self.ambient = scene.ambient
        self.local_viewer = scene.local_viewer
        self.exposure = scene.exposure
        self.tone_mapping = self.surroundings.tone_mapping
        self.look = draw_list.look
        self._max_ground_height = draw_list.max_ground_height
        if self.look.is_studio:
            self._apply_studio_color()
        self.notes = draw_list.notes

    def _apply_studio_color(self) -> None:
        """Give the look's colour to the rows of the materials that were given none."""
        is_uncolored = MATERIAL.get(self.material_rows, "is_uncolored") > 0
        is_uncolored &= MATERIAL.get(self.material_rows, "color_map") < 0  # Scalars have their own.
        for column in "ambient", "diffuse":
            MATERIAL.get(self.material_rows, column)[is_uncolored] = STUDIO["color"]

    def reduce_to_draft(self) -> "RenderView":
        """Leave out some of a large scene's detail, so that it is quick to draw. Return the view.

        A draft has no edges, computes no normals, and has only a sample of many points or splats.
        """
        self._is_draft = True
        self._cache = Cache()  # Other snapshots must not get its items.
        self.placements = with_fewer_splats(self.placements)
        self.shapes = with_fewer_points(self._list_items(*self._styled_meshes()))
        self.edges = []
        return self

    def _styles(self) -> list[DrawStyle]:
        styles = super()._styles()
        if not self._is_draft:
            return styles
        return [
            style._replace(normal_mode="face")
            if mesh.normals is None and not style.needs_normals
            else style
            for mesh, style in zip(self.placements.meshes.values(), styles)
        ]

    def cached(self, name: str, compute: Callable[[], T]) -> T:
        """Return something that a pass works out once for this view, and for its copies."""
        return self._pass_cache.get(name, compute)

    @functools.cached_property
    def ground(self) -> Ground | None:
        """The ground under the shapes, or None if the look has none or nothing is drawn."""
        if self.look.ground is None:
            return None
        to_y_up = self.surroundings.to_sky
        return Ground.under(self.shapes, self.placements, to_y_up, self._max_ground_height)

    @staticmethod
    def from_node(
        subject: Node | Geometry,
        camera: Camera | None,
        size: tuple[int, int] | None,
        scale: float = 1,
        direction: Direction | None = None,
    ) -> "RenderView":
        """Return a view of a node or geometry as it is now, for a caller with no draw list.

        A size of None is the default size of the camera that is used.
        """
        draw_list = draw_list_of(as_scene(subject))
        if size is None:
            if camera is None and direction is None:
                with changes.lock:
                    camera = default_camera(draw_list.placements_in_order()[0])
            size = default_size(camera)
        return RenderView(draw_list, camera, size, scale=scale, direction=direction)

    def set_near_and_far(self, near: float, far: float) -> None:
        """Set `near` and `far`, and the `projection_matrix` that has them."""
        self.near, self.far = near, far
        _, _, width, height = self.viewport
        aspect = width / height
        self.projection_matrix = self.lens.projection_matrix(aspect, near, far)

    @functools.cached_property
    def captions(self) -> list[tuple[Caption, float, float]]:
        """Each caption whose point is in view, with the x and y of that point in pixels."""
        in_view = []
        for index, captions in self.placements.captions.items():
            model_view = self.view_matrix @ self.placements.node_matrices[index]
            for caption in captions:
                eye_point = model_view @ (*caption.position, 1)
                x, y, _, w = self.projection_matrix @ eye_point
                if max(abs(x), abs(y)) < w and (self.clip_planes @ eye_point >= 0).all():
                    window_x, window_y, _, _ = self.viewport_matrix @ (x / w, y / w, 0, 1)
                    in_view.append((caption, window_x, window_y))
        return in_view

    @functools.cached_property
    def shapes(self) -> list[DrawItem]:
        """The items of the shapes' fronts and backs, and then those of the cuts through them."""
        cuts = [item for item in self._cut_items if not item.is_edges]
        return [*super().shapes, *cuts] if cuts else super().shapes

    @functools.cached_property
    def _cut_items(self) -> list[DrawItem]:
        def compute() -> list[DrawItem]:
            return cut_items(self, self._world_planes, self.look)

        # Cuts depend on the camera only if a billboard turns to face it.
        return self._cache.get("cuts", compute, self.placements)

    @functools.cached_property
    def edges(self) -> list[DrawItem]:
        """The items of lines that are drawn over surfaces: edges, and then outlines."""
        on_cuts = [item for item in self._cut_items if item.is_edges]
        return [*super().edges, *on_cuts, *outline_items(self, self.view_matrix, self.perspective)]

    @property
    def edge_lift(self) -> Array:
        """The matrix that moves edges towards the eye, without moving them across the picture."""
        _, _, _, height = self.viewport
        # This is `EDGE_LIFT` pixels in eye units, at unit distance if in perspective.
        lift = EDGE_LIFT * self.scale * 2 / (self.projection_matrix[1, 1] * height)
        if self.perspective:
            return transforms.scale(1 - min(lift, MAX_EDGE_LIFT))
        return transforms.translation(0, 0, min(lift, MAX_EDGE_LIFT * self.lens.distance))

    @functools.cached_property
    def lights(self) -> list[PlacedLight]:
        """The lights that shine, in eye coordinates. The headlight is among them if it is on."""
        placements = self.placements
        index_of_row = {row: index for index, row in enumerate(self._tree_indices)}
        lights = []
        for active, node, row in self._active_lights:
            index = index_of_row.get(active.placement, -1)
            to_eye = self.view_matrix @ placements.matrices[index] if index >= 0 else links.IDENTITY
            if active.scope != 0:  # Row 0 is the root's, which has everything below it.
                scope = placements.subtree(index_of_row[active.scope])
            else:
                scope = range(len(placements.nodes))
            light = PlacedLight.of(node, to_eye, row, index, scope)
            light.shadows = active.shadows
            if active.is_headlight:
                light.radiance = light.radiance * self.surroundings.headlight_scale
            lights.append(light)
        return lights

    def lights_on(self, item: DrawItem) -> list[PlacedLight]:
        """Return the lights that have an item in their scope."""
        return [light for light in self.lights if item.placement in light.scope]

    def from_light(
        self, view_matrix: Array, projection_matrix: Array, near: float, far: float, size: int
    ) -> "RenderView":
        """Return a view of the same shapes for a shadow map, which is `size` texels square."""
        view = copy.copy(self)
        view.camera_view = self
        view.view_matrix = view_matrix
        view.projection_matrix = projection_matrix
        view.perspective = bool(projection_matrix[3, 2])
        view.near, view.far = near, far
        view.size = size, size
        view.viewport = 0, 0, size, size
        view.viewport_matrix = transforms.viewport(*view.viewport)
        view.clip_planes = self.clip_planes @ self.view_matrix @ np.linalg.inv(view_matrix)
        return view
