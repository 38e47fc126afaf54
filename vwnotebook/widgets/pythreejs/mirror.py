"""A mirror that keeps a scene live in a `pythreejs.Renderer`."""

import functools
import threading
import warnings
from collections import Counter
from collections.abc import Hashable
from contextlib import suppress

import numpy as np
import pythreejs as three

from ... import hosts
from ...drawlist.draw_item import DrawItem, disc_size
from ...drawlist.draw_list import DrawList
from ...drawlist.lights import PlacedLight
from ...drawlist.render_view import RenderView
from ...fields import changes, values
from ...fields.field import FieldError
from ...frame import Frame
from ...geometry.draw_styles import DrawStyle, apply_styles
from ...geometry.mesh import Geometry
from ...geometry.mesh_data import ELEMENTS, MeshData
from ...scene.graph.links import IDENTITY, parent_to_scene
from ...scene.graph.placements import Placements
from ...scene.nodes.camera import Camera
from ...scene.nodes.node import Node
from ...scene.nodes.preview_scene import as_scene
from ...transforms import Array, transform_points
from ...view.page import Control, PageBuilder
from ...view.page.builder import column, note, picture
from ...view.page.notes import needs_python
from ...view.scene_tracker import SceneTracker
from ..closing import detach_widget
from ..still import Still, display_with_stills, render_still
from ..sync.sender import sender
from . import convert
from .capabilities import CAPABILITIES
from .pool import WidgetPool, close_with_owned_widgets

_OBJECT_CLASSES = {"triangles": three.Mesh, "lines": three.LineSegments, "points": three.Points}
_open_mirrors: set["_Mirror"] = set()  # Listeners are held weakly, so this keeps them alive.


def to_pythreejs(
    scene: Node | Geometry, camera: Camera | None = None, size: tuple[int, int] = (640, 480)
) -> three.Renderer:
    """Return a `pythreejs.Renderer` that follows the scene, and whose orbiting moves the camera.

    Add your own objects with `renderer.scene.add(...)`. It uses three.js's stock lighting, which
    differs from OpenGL's as docs/coming-from.md says.

    Parameters
    ----------
    scene : Node or Geometry
        The scene, node or geometry to show.
    camera : Camera, optional
        The camera to look through. The default is the scene's first `default` camera, or else a
        new one that frames the scene.
    size : (int, int), default (640, 480)
        The width and height, in pixels.

    Returns
    -------
    pythreejs.Renderer
        The live widget. Its `left_out` lists what the scene has that it cannot show.
    """
    return _Mirror(DrawList(as_scene(scene), plain=True), camera, size).renderer


class _Renderer(three.Renderer):
    """A renderer that leaves a still picture in the notebook, and says what it does not show."""

    left_out: list[str]
    still: Still

    def close(self) -> None:
        detach_widget(self)
        super().close()

    def _describe_for_page_(self, page: PageBuilder) -> Control:
        frame = self.still.render()
        assert isinstance(frame, Frame)
        return column(picture(frame, self.still.alt_text), note(needs_python("A pythreejs view")))

    def _ipython_display_(self) -> None:
        display_with_stills(self, "Renderer")
        if self.left_out:
            print(f"pythreejs does not show this scene's {', '.join(self.left_out)}.")


class _Mirror:
    """Keeps a set of pythreejs widgets in step with a scene.

    After each batch of changes, it acquires the widgets that the scene needs now from a pool, and
    closes the rest.
    """

    renderer: three.Renderer = None
    _still: Still | None = None

    def __init__(self, draw_list: DrawList, camera: Camera | None, size: tuple[int, int]) -> None:
        sender.flush_after_cells()
        render_view = RenderView(draw_list, camera, size)
        self._camera = render_view.camera
        self._size = render_view.size
        self._tracker = SceneTracker(draw_list)
        self._pool = WidgetPool()
        self._merged_copies: dict[Hashable, MeshData] = {}
        self._previous_merged_copies: dict[Hashable, MeshData] = {}
        self._updating_thread: threading.Thread | None = None
        self._root = three.Group(name="vwnotebook")
        self._three_scene = three.Scene(children=[self._root], background=None)

        changes.listen(self._on_change)
        with sender.locked():
            self._update()
        self.renderer.observe(self._on_close, "comm")
        self._still = self.renderer.still = Still(self.renderer, self._render_still)
        self.renderer.add_class(self._still.live_class)
        # The controls start by facing the origin, not their target, on each page that shows them.
        self.renderer.set_trait("_view_count", 0)
        self.renderer.observe(self._aim_controls, "_view_count")
        hosts.current().before_rerun(self.renderer.close)

    def _aim_controls(self, _change: object) -> None:
        for controls in self.renderer.controls:
            controls.exec_three_obj_method("update")

    def _render_still(self) -> Frame:
        """Render the picture that stays in the notebook, with our own renderer."""
        draw_list = self._tracker.updated_draw_list(self._camera)

        def get_render_view(size: tuple[int, int] = self._size) -> RenderView:
            return RenderView(draw_list, self._camera, size)

        return render_still(get_render_view, antialias=True)

    def _on_close(self, _change: object) -> None:
        renderer = self.renderer
        with sender.locked():
            changes.stop_listening(self._on_change)
            _open_mirrors.discard(self)
            renderer.unobserve(self._on_close, "comm")
            renderer.unobserve(self._aim_controls, "_view_count")
            self._pool.close_unused()  # None has been acquired since the last update ended.
            for widget in renderer.layout, renderer.shadowMap, self._three_scene, self._root:
                close_with_owned_widgets(widget)

    def _on_change(self, change: changes.Change) -> None:
        if self._tracker.record_change(change):
            sender.request(self._update)
            if self._still is not None:
                self._still.invalidate()

    def _update(self) -> None:
        """Bring the widgets up to date with the scene, unless the mirror has been closed."""
        if self._root.comm is None:
            return
        self._updating_thread = threading.current_thread()
        try:
            # ipydatawidgets warns that float32 is not float32.
            with warnings.catch_warnings(action="ignore"):
                self._acquire_widgets()
        finally:
            self._updating_thread = None
        self._pool.close_unused()

    def _acquire_widgets(self) -> None:
        """Acquire the widgets of every shape and light and of the camera, and put them in place."""
        draw_list = self._tracker.updated_draw_list(self._camera)
        render_view = RenderView(draw_list, self._camera, self._size, with_hidden=True)
        placements = render_view.placements
        keys = _placement_keys(placements)
        is_shown = _inherited_visibility(placements)
        self._previous_merged_copies = self._merged_copies
        self._merged_copies = {}

        children = []
        # The browser orbits without asking Python, so an outline would be left behind.
        lines = [item for item in render_view.edges if not item.is_outline]
        for item in render_view.shapes + lines:
            index = item.placement
            children += self._acquire_shape_objects(render_view, item, keys[index], is_shown[index])

        headlight = []
        ambient = np.array(render_view.ambient[:3], float)
        for light in render_view.lights:
            ambient += light["ambient"]
            index = light.placement
            is_headlight = index < 0
            if is_headlight:
                headlight = self._acquire_light_objects("headlight", light, IDENTITY)
            else:
                children += self._acquire_light_objects(
                    keys[index], light, placements.matrices[index]
                )
        ambient_color = values.css(ambient)
        children.append(self._pool.acquire("ambient", three.AmbientLight, color=ambient_color))

        children.append(self._acquire_camera(render_view, headlight))
        self._root.children = children
        self.renderer.left_out = CAPABILITIES.left_out(render_view)
        if not render_view.lens.is_symmetric:
            self.renderer.left_out.append("camera's shift and pixel aspect")
        self.renderer.clearColor = values.css(render_view.background)

    def _acquire_shape_objects(
        self, render_view: RenderView, item: DrawItem, placement_key: Hashable, is_shown: bool
    ) -> list[three.Object3D]:
        """Return one object each for an item's triangles, its lines and its points."""
        mesh_data = self._mesh_to_show(item)
        column_major = render_view.placements.matrices[item.placement].T.ravel()
        objects = []
        for kind in ELEMENTS:
            if not len(getattr(mesh_data, kind)):
                continue
            material = self._acquire_material(render_view, item, mesh_data, kind)
            geometry = self._pool.acquire(
                (mesh_data, kind), functools.partial(convert.create_geometry, mesh_data, kind)
            )
            three_object = self._pool.acquire(
                (placement_key, geometry, material),
                functools.partial(
                    _OBJECT_CLASSES[kind], geometry, material, matrixAutoUpdate=False
                ),
                name=item.node.name,
                matrix=tuple(column_major.tolist()),
                visible=is_shown,
            )
            objects.append(three_object)
        return objects

    def _mesh_to_show(self, item: DrawItem) -> MeshData:
        """Return an item's mesh with any copies merged, and with normals unless it is edges."""
        mesh_data = item.mesh_data
        if item.instances is not None:
            key = item.mesh_data, item.instances, item.coloring
            merged = self._previous_merged_copies.get(key)
            if merged is None:
                all_copies = slice(0, None)
                merged = item.part(all_copies).mesh_data
            mesh_data = merged
            self._merged_copies[key] = mesh_data
        # Stock materials cannot light a face by its plane.
        if mesh_data.normals is None and not item.is_edges:
            (mesh_data,) = apply_styles([(mesh_data, DrawStyle(normal_mode="face"))])
        return mesh_data

    def _acquire_material(
        self, render_view: RenderView, item: DrawItem, mesh_data: MeshData, kind: str
    ) -> three.Material:
        """Return the material of an item's "triangles", "lines" or "points"."""
        program_traits = convert.program_traits(render_view, item, mesh_data, kind)
        if kind == "triangles" and "color" in item.maps:
            sampler = render_view.samplers[item.maps["color"]]
            if sampler.coordinates == "uvs" and sampler.transform is None:
                image, wraps, is_nearest = sampler.bitmap, sampler.wraps, sampler.nearest
                program_traits["map"] = self._pool.acquire(
                    (id(image), wraps, is_nearest),
                    functools.partial(convert.create_texture, image, wraps, is_nearest),
                )

        row = render_view.material_rows[item.material]
        material_class = convert.material_class(row, kind)
        has_vertex_colors = mesh_data.colors is not None
        traits = convert.material_traits(row, kind, has_vertex_colors, disc_size(item))
        # A change to the shader program takes a new material, so its traits are in the key.
        key = item.material, material_class, *program_traits.values()
        return self._pool.acquire(key, material_class, **program_traits, **traits)

    def _acquire_light_objects(
        self, placement_key: Hashable, light: PlacedLight, world_matrix: Array
    ) -> list[three.Object3D]:
        """Return a light's object, and then the object that it aims at if it has a direction."""
        light_class = convert.light_class(light)
        traits, target_position = convert.light_traits_and_target(light, world_matrix)
        key = placement_key, light_class
        if light_class is three.PointLight:
            return [self._pool.acquire(key, light_class, **traits)]
        target = self._pool.acquire(
            (placement_key, "target"), three.Object3D, position=target_position
        )
        return [self._pool.acquire(key, light_class, target=target, **traits), target]

    def _acquire_camera(
        self, render_view: RenderView, headlight: list[three.Object3D]
    ) -> three.Camera:
        """Return the camera, after giving it and its orbit controls to the renderer.

        The first call creates the renderer, which cannot exist without a camera.
        """
        camera_class, traits = convert.camera_class_and_traits(render_view)
        camera = self._pool.acquire(
            key=camera_class, create=camera_class, children=tuple(headlight), **traits
        )
        controls = self._pool.acquire(
            (camera_class, "controls"),
            functools.partial(self._create_controls, camera),
            target=tuple(render_view.lens.target.tolist()),
        )
        if self.renderer is None:
            width, height = self._size
            self.renderer = _Renderer(
                self._three_scene, camera, [controls], antialias=True, width=width, height=height
            )
            _open_mirrors.add(self)
        self.renderer.camera = camera
        self.renderer.controls = [controls]
        return camera

    def _create_controls(self, camera: three.Camera, **traits: object) -> three.OrbitControls:
        """Create orbit controls for a pythreejs camera, which pass its moves on to our camera."""
        controls = three.OrbitControls(controlling=camera, **traits)
        controls.exec_three_obj_method("update")

        def on_orbit(_change: object) -> None:
            if self._updating_thread is threading.current_thread():  # The mirror itself moved it.
                return
            with suppress(FieldError):
                to_scene = parent_to_scene(self._camera, self._tracker.draw_list.scene)
                eye, target = transform_points(
                    np.linalg.pinv(to_scene), [camera.position, controls.target]
                )
                self._camera.look_at(target + (eye - target) / camera.zoom, target)

        camera.observe(on_orbit, ["position", "zoom"])
        controls.observe(on_orbit, "target")
        return controls


def _placement_keys(placements: Placements) -> list[tuple[Node, int]]:
    """Return each placement's node and occurrence, which outlast changes elsewhere in the scene."""
    occurrences: Counter[Node] = Counter()
    keys = []
    for node in placements.nodes:
        keys.append((node, occurrences[node]))
        occurrences[node] += 1
    return keys


def _inherited_visibility(placements: Placements) -> list[bool]:
    """Return whether each placement is visible, along with all that is above it."""
    is_shown: list[bool] = []
    for node, parent in zip(placements.nodes, placements.parents):
        is_shown.append(node.visible and (parent < 0 or is_shown[parent]))
    return is_shown
