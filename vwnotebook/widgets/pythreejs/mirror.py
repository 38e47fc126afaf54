"""A scene kept live in pythreejs."""

import functools
import threading
import warnings
from collections import Counter
from contextlib import suppress
from typing import Any

import numpy as np
import pythreejs as three

from ... import hosts
from ...drawlist.draw_item import DrawItem
from ...drawlist.draw_list import DrawList
from ...drawlist.lights import PlacedLight
from ...drawlist.render_view import RenderView
from ...fields import changes, values
from ...fields.field import FieldError
from ...frame import Frame
from ...geometry.draw_styles import DrawStyle, styled
from ...geometry.mesh import Geometry
from ...geometry.mesh_data import ELEMENTS, MeshData
from ...scene.graph.links import IDENTITY, parent_to_scene
from ...scene.nodes.camera import Camera
from ...scene.nodes.node import Node
from ...scene.nodes.preview_scene import as_scene
from ...transforms import Array, transform_points
from ...view.following import Following
from ..closing import withdraw
from ..still import Still, display_with_stills, still_frame
from ..sync.sender import sender
from . import parts
from .pool import Pool, close_whole

_OBJECTS = {"triangles": three.Mesh, "lines": three.LineSegments, "points": three.Points}
_open: set["_Mirror"] = set()  # listeners are weak


def to_pythreejs(
    scene: Node | Geometry, camera: Camera | None = None, size: tuple[int, int] = (640, 480)
) -> Any:
    """A `pythreejs.Renderer` that follows the scene, and whose orbiting moves the camera.

    Add your own objects with `renderer.scene.add(...)`. It has three.js's stock lighting, which
    differs from OpenGL's as docs/coming-from.md says. Its `left_out` lists what it cannot show.
    """
    return _Mirror(DrawList(as_scene(scene)), camera, size).renderer


class _Renderer(three.Renderer):
    def close(self) -> None:
        withdraw(self)
        super().close()

    def _ipython_display_(self) -> None:
        display_with_stills(self, "Renderer")
        if self.left_out:
            print(f"pythreejs does not show this scene's {', '.join(self.left_out)}.")


class _Mirror:
    """At each flush, asks for the widgets that the scene needs now, and closes the rest."""

    renderer: Any = None
    _still: Still | None = None

    def __init__(self, draw_list: DrawList, camera: Camera | None, size: tuple[int, int]) -> None:
        sender.start()
        render_view = RenderView(draw_list, camera, size)
        self._following, self._camera, self._size = (
            Following(draw_list),
            render_view.camera,
            render_view.size,
        )
        self._pool = Pool()
        self._merged: dict[object, MeshData] = {}
        self._updating: threading.Thread | None = None
        self._root = three.Group(name="vwnotebook")
        self._world = three.Scene(children=[self._root], background=None)
        changes.listen(self._note)
        with sender.sending():
            self._update()
        self.renderer.observe(self._on_close, "comm")
        self._still = Still(self.renderer, self._picture)
        self.renderer.add_class(self._still.live_class)
        # The controls start by facing the origin, not their target, on each page that shows them.
        self.renderer.set_trait("_view_count", 0)
        self.renderer.observe(self._aim, "_view_count")
        hosts.current().before_rerun(self.renderer.close)

    def _aim(self, _change: Any) -> None:
        for controls in self.renderer.controls:
            controls.exec_three_obj_method("update")

    def _picture(self) -> Frame:
        draw_list = self._following.updated(self._camera)
        return still_frame(lambda size=self._size: RenderView(draw_list, self._camera, size), True)

    def _on_close(self, _change: Any) -> None:
        with sender.sending():
            changes.ignore(self._note)
            _open.discard(self)
            self.renderer.unobserve(self._on_close, "comm")
            self.renderer.unobserve(self._aim, "_view_count")
            self._pool.sweep()
            for widget in self.renderer.layout, self.renderer.shadowMap, self._world, self._root:
                close_whole(widget)

    def _note(self, change: changes.Change) -> None:
        if self._following.note(change):
            sender.request(self._update)
            if self._still is not None:
                self._still.invalidate()

    def _update(self) -> None:
        if self._root.comm is None:
            return
        self._updating = threading.current_thread()
        try:
            # ipydatawidgets warns that float32 is not float32.
            with warnings.catch_warnings(action="ignore"):
                self._mirror()
        finally:
            self._updating = None
        self._pool.sweep()

    def _mirror(self) -> None:
        draw_list = self._following.updated(self._camera)
        render_view = RenderView(draw_list, self._camera, self._size, with_hidden=True)
        placed, shown, seen = render_view.placements, list[bool](), Counter[Node]()
        keys = []
        for node, parent in zip(placed.nodes, placed.parents):
            shown.append(node.visible and (parent < 0 or shown[parent]))
            keys.append((node, seen[node]))
            seen[node] += 1
        children, on_camera = [], []
        self._were_merged, self._merged = self._merged, {}
        for item in render_view.shapes + render_view.edges:
            children += self._shape(render_view, item, keys[item.placement], shown[item.placement])
        for light in render_view.lights:
            if light.placement < 0:
                on_camera = self._light("headlight", light, IDENTITY)
            else:
                children += self._light(
                    keys[light.placement], light, placed.matrices[light.placement]
                )
        ambient = sum(
            (light["ambient"] for light in render_view.lights), np.array(render_view.ambient[:3])
        )
        children.append(self._pool.want("ambient", three.AmbientLight, color=values.css(ambient)))
        self._root.children = [*children, self._lens(render_view, on_camera)]
        self.renderer.left_out = parts.left_out(render_view)
        self.renderer.clearColor = values.css(render_view.background)

    def _shape(self, render_view: RenderView, item: DrawItem, key: Any, shown: bool) -> list[Any]:
        mesh_data, source, objects = item.mesh_data, render_view.material_rows[item.material], []
        if item.instances:
            made_of = item.mesh_data, item.instances, item.coloring
            self._merged[made_of] = mesh_data = (
                self._were_merged.get(made_of) or item.part(slice(0, None)).mesh_data
            )
        # Stock materials cannot light a face by its plane.
        if mesh_data.normals is None and not item.is_edges:
            (mesh_data,) = styled([(mesh_data, DrawStyle(normal_mode="face"))])
        for kind in (kind for kind in ELEMENTS if len(getattr(mesh_data, kind))):
            fixed = parts.compiled_fields(render_view, item, mesh_data, kind)
            sampler = (
                render_view.samplers[maps["color"]]
                if "color" in (maps := render_view.maps(item))
                else None
            )
            if sampler and kind == "triangles" and parts.is_carried("color", sampler):
                image, *sampling = sampler[:3]
                make = functools.partial(parts.texture, *sampler[:3])
                fixed["map"] = self._pool.want((id(image), *sampling), make)
            kind_of = parts.material_class(source, kind)
            fields = parts.material_fields(
                source, kind, mesh_data.colors is not None, item.point_size
            )
            # A change of what is compiled takes a new material.
            material = self._pool.want(
                (item.material, kind_of, *fixed.values()), kind_of, **fixed, **fields
            )
            geometry = self._pool.want(
                (mesh_data, kind), functools.partial(parts.geometry, mesh_data, kind)
            )
            objects.append(
                self._pool.want(
                    (key, geometry, material),
                    functools.partial(_OBJECTS[kind], geometry, material, matrixAutoUpdate=False),
                    name=item.node.name,
                    matrix=tuple(
                        render_view.placements.matrices[item.placement].T.ravel().tolist()
                    ),
                    visible=shown,
                )
            )
        return objects

    def _light(self, key: Any, light: PlacedLight, matrix: Array) -> list[Any]:
        kind, (fields, aim) = parts.light_class(light), parts.light_fields(light, matrix)
        if kind is three.PointLight:
            return [self._pool.want((key, kind), kind, **fields)]
        target = self._pool.want((key, "target"), three.Object3D, position=aim)
        return [self._pool.want((key, kind), kind, target=target, **fields), target]

    def _lens(self, render_view: RenderView, lamp: list[Any]) -> Any:
        """The camera, with its controls and any headlight."""
        kind, fields = parts.camera_class_and_fields(render_view)
        camera = self._pool.want(kind, kind, children=tuple(lamp), **fields)
        controls = self._pool.want(
            (kind, "controls"),
            functools.partial(self._controls, camera),
            target=tuple(render_view.lens.target.tolist()),
        )
        if self.renderer is None:
            width, height = self._size
            self.renderer = _Renderer(
                self._world, camera, [controls], antialias=True, width=width, height=height
            )
            _open.add(self)
        self.renderer.camera, self.renderer.controls = camera, [controls]
        return camera

    def _controls(self, camera: Any, **fields: Any) -> Any:
        controls = three.OrbitControls(controlling=camera, **fields)
        controls.exec_three_obj_method("update")

        def orbited(_change: Any) -> None:
            with suppress(FieldError):
                if self._updating is not threading.current_thread():
                    to_parent = np.linalg.pinv(
                        parent_to_scene(self._camera, self._following.draw_list.scene)
                    )
                    eye, target = transform_points(to_parent, [camera.position, controls.target])
                    self._camera.look_at(target + (eye - target) / camera.zoom, target)

        camera.observe(orbited, ["position", "zoom"])
        controls.observe(orbited, "target")
        return controls
