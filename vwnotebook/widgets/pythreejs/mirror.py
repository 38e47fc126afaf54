"""A scene kept live in pythreejs."""

import functools
import math
import threading
import warnings
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import ipywidgets
import numpy as np
import pythreejs as three
from trimesh.transformations import quaternion_from_matrix

from ... import hosts
from ...drawlist.draw_list import DrawList
from ...drawlist.drawn import Drawn
from ...drawlist.lights import PlacedLight
from ...drawlist.shot import Shot
from ...fields import changes, values
from ...fields.field import FieldError
from ...frame import Frame
from ...geometry.mesh import Geometry
from ...geometry.styles import Style, styled
from ...geometry.surface import ELEMENTS, Surface
from ...scene.camera import Camera
from ...scene.links import IDENTITY, lineage, mount
from ...scene.node import Node
from ...scene.setting import as_scene
from ...transforms import Array, transform_points
from ..closing import withdraw
from ..still import Still, display_with_stills, still_frame
from ..sync.sender import sender
from . import parts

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

    def __init__(self, draw_list: DrawList, camera: Camera | None, size: tuple[int, int]) -> None:
        sender.start()
        shot = Shot(draw_list, camera, size)
        self._draw_list, self._camera, self._size = draw_list, shot.camera, shot.size
        self._widgets: dict[Any, Any] = {}
        self._wanted: dict[Any, Any] = {}
        self._merged: dict[object, Surface] = {}
        self._carriers: set[object] = set()  # of the camera
        self._updating: threading.Thread | None = None
        self._root = three.Group(name="vwnotebook")
        self._world = three.Scene(children=[self._root], background=None)
        changes.listen(self._note)
        with sender.sending():
            self._update()
        self.renderer.observe(self._on_close, "comm")
        self.renderer.add_class(Still(self.renderer, self._still).live_class)
        # The controls start by facing the origin, not their target, on each page that shows them.
        self.renderer.set_trait("_view_count", 0)
        self.renderer.observe(self._aim, "_view_count")
        hosts.current().before_rerun(self.renderer.close)

    def _aim(self, _change: Any) -> None:
        for controls in self.renderer.controls:
            controls.exec_three_obj_method("update")

    def _still(self) -> Frame:
        self._draw_list.update()
        return still_frame(lambda size=self._size: Shot(self._draw_list, self._camera, size), True)

    def _on_close(self, _change: Any) -> None:
        with sender.sending():
            changes.ignore(self._note)
            _open.discard(self)
            self.renderer.unobserve(self._on_close, "comm")
            self.renderer.unobserve(self._aim, "_view_count")
            for widget in (
                self.renderer.layout,
                self.renderer.shadowMap,
                *self._widgets.values(),
                self._world,
                self._root,
            ):
                _close(widget)
            self._widgets = {}

    def _note(self, change: changes.Change) -> None:
        if self._draw_list.note(change) or change.source in self._carriers:
            sender.request(self._update)

    def _want(self, key: Any, make: Callable[..., Any], **fields: Any) -> Any:
        """The widget for `key`, made or brought up to date."""
        widget = self._wanted.get(key) or self._widgets.get(key)
        if widget is None:
            widget = make(**fields)
        elif stale := {
            name: v for name, v in fields.items() if not _same(getattr(widget, name), v)
        }:
            with widget.hold_sync():
                for name, value in stale.items():
                    setattr(widget, name, value)
            sender.count_message()
        self._wanted[key] = widget
        return widget

    def _update(self) -> None:
        if self._root.comm is None:
            return
        self._updating, self._wanted = threading.current_thread(), {}
        try:
            # ipydatawidgets warns that float32 is not float32.
            with warnings.catch_warnings(action="ignore"):
                self._mirror()
        finally:
            self._updating = None
        unwanted = [widget for key, widget in self._widgets.items() if key not in self._wanted]
        self._widgets = self._wanted
        for widget in unwanted:
            _close(widget)

    def _mirror(self) -> None:
        self._draw_list.update()
        self._carriers = set(lineage(self._camera))
        shot = Shot(self._draw_list, self._camera, self._size, with_hidden=True)
        placed, shown, seen = shot.placements, list[bool](), Counter[Node]()
        keys = []
        for node, parent in zip(placed.nodes, placed.parents):
            shown.append(node.visible and (parent < 0 or shown[parent]))
            keys.append((node, seen[node]))
            seen[node] += 1
        children, on_camera = [], []
        self._were_merged, self._merged = self._merged, {}
        for drawn in shot.shapes + shot.edges:
            children += self._shape(shot, drawn, keys[drawn.placement], shown[drawn.placement])
        for light in shot.lights:
            if light.placement < 0:
                on_camera = self._light("headlight", light, IDENTITY)
            else:
                children += self._light(
                    keys[light.placement], light, placed.matrices[light.placement]
                )
        ambient = sum((light["ambient"] for light in shot.lights), np.array(shot.ambient[:3]))
        children.append(self._want("ambient", three.AmbientLight, color=values.css(ambient)))
        self._root.children = [*children, self._lens(shot, on_camera)]
        self.renderer.left_out = parts.left_out(shot)
        self.renderer.clearColor = values.css(shot.background)

    def _shape(self, shot: Shot, drawn: Drawn, key: Any, shown: bool) -> list[Any]:
        surface, source, objects = drawn.surface, shot.materials[drawn.material], []
        if drawn.layout:
            made_of = drawn.surface, drawn.layout, drawn.coloring
            self._merged[made_of] = surface = (
                self._were_merged.get(made_of) or drawn.part(slice(0, None)).surface
            )
        if (
            surface.normals is None and not drawn.is_edges
        ):  # stock materials cannot light a face by its plane
            (surface,) = styled([(surface, Style(normal_mode="face"))])
        clear = (
            shot.is_clear_in_places(drawn)
            or shot.material(drawn, "opacity") < 1
            or shot.material(drawn, "transmission")
        )
        for kind in (kind for kind in ELEMENTS if len(getattr(surface, kind))):
            fixed: dict[str, Any] = {
                "vertexColors": "NoColors" if surface.colors is None else "VertexColors",
                "transparent": bool(clear),
                "side": ("FrontSide", "DoubleSide", "BackSide")[drawn.hidden_side + 1],
                "alphaTest": max(float(shot.material(drawn, "cutoff")), 0),
            }
            sampler = (
                shot.samplers[maps["color"]] if "color" in (maps := shot.maps(drawn)) else None
            )
            if sampler and kind == "triangles" and parts.is_carried("color", sampler):
                image, *sampling = sampler[:3]
                make = functools.partial(parts.texture, *sampler[:3])
                fixed["map"] = self._want((id(image), *sampling), make)
            if kind == "triangles" and drawn.node.edges:
                fixed |= {"polygonOffset": True, "polygonOffsetFactor": 1, "polygonOffsetUnits": 1}
            kind_of = parts.material_class(source, kind)
            fields = parts.material_fields(
                source, kind, surface.colors is not None, drawn.point_size
            )
            # three.js compiles these into a program, so a change of them takes a new material.
            material = self._want(
                (drawn.material, kind_of, *fixed.values()), kind_of, **fixed, **fields
            )
            geometry = self._want((surface, kind), functools.partial(parts.geometry, surface, kind))
            objects.append(
                self._want(
                    (key, geometry, material),
                    functools.partial(_OBJECTS[kind], geometry, material, matrixAutoUpdate=False),
                    name=drawn.node.name,
                    matrix=tuple(shot.placements.matrices[drawn.placement].T.ravel().tolist()),
                    visible=shown,
                )
            )
        return objects

    def _light(self, key: Any, light: PlacedLight, matrix: Array) -> list[Any]:
        kind, (fields, aim) = parts.light_class(light), parts.light_fields(light, matrix)
        if kind is three.PointLight:
            return [self._want((key, kind), kind, **fields)]
        target = self._want((key, "target"), three.Object3D, position=aim)
        return [self._want((key, kind), kind, target=target, **fields), target]

    def _lens(self, shot: Shot, lamp: list[Any]) -> Any:
        """The camera, with its controls and any headlight."""
        source = shot.lens
        eye, target = source.eye.tolist(), source.target.tolist()
        turn = np.eye(4)
        turn[:3, :3] = shot.view_matrix[:3, :3].T
        w, x, y, z = quaternion_from_matrix(turn).tolist()
        # The browser orbits on its own, so fitted planes need room for that.
        fields: dict[str, Any] = {
            "near": source.near or (shot.near / 20 if shot.perspective else -20 * shot.far),
            "far": source.far or shot.far * 20,
            "position": tuple(eye),
            "quaternion": (x, y, z, w),
            "up": tuple(source.up.tolist()),
        }
        right, top = 1 / np.diag(shot.projection_matrix)[:2]
        if shot.perspective:
            kind = three.PerspectiveCamera
            fields |= {"fov": math.degrees(2 * math.atan(top)), "aspect": right / top}
        else:
            kind = three.OrthographicCamera
            fields |= {"left": -right, "right": right, "top": top, "bottom": -top, "zoom": 1}
        camera = self._want(kind, kind, children=tuple(lamp), **fields)
        controls = self._want(
            (kind, "controls"), functools.partial(self._controls, camera), target=tuple(target)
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
                    to_parent = np.linalg.pinv(mount(self._camera, self._draw_list.scene))
                    eye, target = transform_points(to_parent, [camera.position, controls.target])
                    self._camera.look_at(target + (eye - target) / camera.zoom, target)

        camera.observe(orbited, ["position", "zoom"])
        controls.observe(orbited, "target")
        return controls


def _same(a: Any, b: Any) -> bool:
    if isinstance(b, tuple) and b and isinstance(b[0], float):
        return bool(np.allclose(a, b, rtol=1e-12, atol=1e-12))
    return bool(a == b)


def _close(widget: ipywidgets.Widget) -> None:
    for attribute in (
        *getattr(widget, "attributes", {}).values(),
        *(getattr(widget, name, None) for name in ("index", "shadow", "camera")),
    ):
        if isinstance(attribute, ipywidgets.Widget):
            _close(attribute)
    widget.close()
