"""A scene kept live in pythreejs."""

import functools
import math
import warnings
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

import ipywidgets
import numpy as np
import pythreejs as three
from trimesh.transformations import quaternion_from_matrix

from ..fields import changes, values
from ..fields.live import FieldError
from ..geometry.mesh import ELEMENTS, Geometry
from ..geometry.surface import Surface, surfaces
from ..scene import cells
from ..scene.camera import Camera
from ..scene.defaults import new_headlight
from ..scene.light import Light
from ..scene.node import Node
from ..scene.placements import flatten
from ..scene.shape import Shape
from ..scene.stage import Stage, mount, opacity_range
from ..transforms import Array, transform_points
from . import pythreejs_parts as parts
from .sync import throttle

_OBJECTS = {"triangles": three.Mesh, "lines": three.LineSegments, "points": three.Points}


def to_pythreejs(
    scene: Node | Geometry, camera: Camera | None = None, size: tuple[int, int] = (640, 480)
) -> Any:
    """A `pythreejs.Renderer` that follows the scene, and whose orbiting moves the camera.

    Add your own objects with `renderer.scene.add(...)`. It has three.js's stock lighting, which
    differs from OpenGL's as docs/coming-from.md says.
    """
    return _Mirror(Stage(scene, camera, values.pixel_size(size))).renderer


class _Mirror:
    """At each flush, asks for the widgets that the scene needs now, and closes the rest."""

    renderer: Any = None

    def __init__(self, stage: Stage) -> None:
        throttle.start()
        self._scene, self._camera, self._size = stage.scene, stage.camera, stage.size
        self._backdrop = stage.background
        self._widgets: dict[Any, Any] = {}
        self._wanted: dict[Any, Any] = {}
        self._watched: set[object] = set()
        self._updating = False
        self._headlight = new_headlight()
        self._root = three.Group(name="vwnotebook")
        self._world = three.Scene(children=[self._root], background=None)
        self._update()
        changes.listen(self._note)
        self.renderer.observe(self._on_close, "comm")
        cells.on_rerun(self.renderer.close)

    def _on_close(self, _change: Any) -> None:
        with throttle.lock:
            changes.ignore(self._note)
            self._watched = set()
            self.renderer.unobserve(self._on_close, "comm")
            for widget in (
                self.renderer.layout,
                self.renderer.shadowMap,
                *self._widgets.values(),
                self._world,
                self._root,
            ):
                _close(widget)
            self._widgets = {}

    def _note(self, source: object, _names: Collection[str]) -> None:
        if source in self._watched:
            throttle.request(self._update)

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
            throttle.count_message()
        self._wanted[key] = widget
        return widget

    def _update(self) -> None:
        if self._root.comm is None:
            return
        self._updating, self._wanted = True, {}
        try:
            # ipydatawidgets warns that float32 is not float32.
            with warnings.catch_warnings(action="ignore"):
                self._mirror()
        finally:
            self._updating = False
        unwanted = [widget for key, widget in self._widgets.items() if key not in self._wanted]
        self._widgets = self._wanted
        for widget in unwanted:
            _close(widget)

    def _mirror(self) -> None:
        scene, everything = self._scene, flatten(self._scene, hidden=True)
        shapes = [shape for _, shape in everything.of_type(Shape)]
        self._watched = {*everything.nodes, *self._camera._lineage()}
        self._watched.update(part for shape in shapes for part in (shape.geometry, shape.material))
        styles = [(shape.mesh, shape._style()._replace(needs_normals=True)) for shape in shapes]
        surface_of = dict(zip(shapes, surfaces(styles)))
        shown: list[bool] = []
        seen: dict[Node, int] = {}
        children, ambient, lit = [], np.array(scene.ambient[:3]), False
        for node, parent, matrix in zip(everything.nodes, everything.parents, everything.matrices):
            shown.append(node.visible and (parent < 0 or shown[parent]))
            key = node, seen.setdefault(node, 0)
            seen[node] += 1
            if isinstance(node, Shape):
                children += self._shape(key, node, surface_of[node], matrix, shown[-1])
            elif isinstance(node, Light) and node.on and shown[-1]:
                children += self._light(key, node, matrix)
                ambient, lit = ambient + node.ambient[:3], True
        children.append(self._want("ambient", three.AmbientLight, color=values.css(ambient)))
        children.append(
            self._lens(scene.headlight is True or (scene.headlight == "auto" and not lit))
        )
        self._root.children = children
        self.renderer.clearColor = values.css(scene.background or self._backdrop)

    def _shape(
        self, key: Any, shape: Shape, surface: Surface, matrix: Array, shown: bool
    ) -> list[Any]:
        source, objects = shape.material, []
        for kind in (kind for kind in ELEMENTS if len(getattr(surface, kind))):
            fixed: dict[str, Any] = {
                "vertexColors": "NoColors" if surface.colors is None else "VertexColors",
                "transparent": bool(opacity_range(shape, surface)[0] < 1),
                "side": "FrontSide" if shape.cull_back_faces else "DoubleSide",
            }
            if source.texture and surface.uvs is not None and kind == "triangles":
                look = source.texture, source.texture_wrap, source.texture_filter == "linear"
                fixed["map"] = self._want(
                    (id(look[0]), *look[1:]), functools.partial(parts.texture, *look)
                )
            kind_of = parts.material_class(source, kind)
            fields = parts.material_fields(source, kind, surface.colors is not None)
            # three.js compiles these into a program, so a change of them takes a new material.
            material = self._want((source, kind_of, *fixed.values()), kind_of, **fixed, **fields)
            geometry = self._want((surface, kind), functools.partial(parts.geometry, surface, kind))
            objects.append(
                self._want(
                    (key, geometry, material),
                    functools.partial(_OBJECTS[kind], geometry, material, matrixAutoUpdate=False),
                    name=shape.name,
                    matrix=tuple(matrix.T.ravel().tolist()),
                    visible=shown,
                )
            )
        return objects

    def _light(self, key: Any, light: Light, matrix: Array) -> list[Any]:
        kind, (fields, aim) = parts.light_class(light), parts.light_fields(light, matrix)
        if kind is three.PointLight:
            return [self._want((key, kind), kind, **fields)]
        target = self._want((key, "target"), three.Object3D, position=aim)
        return [self._want((key, kind), kind, target=target, **fields), target]

    def _lens(self, headlight: bool) -> Any:
        """The camera, with its controls and headlight."""
        stage = Stage(self._scene, self._camera, self._size, background=self._backdrop)
        parent, source = mount(self._camera, self._scene), self._camera
        eye, target = transform_points(parent, [source.eye, source.target]).tolist()
        turn = np.eye(4)
        turn[:3, :3] = stage.view_matrix[:3, :3].T
        w, x, y, z = quaternion_from_matrix(turn).tolist()
        # The browser orbits on its own, so fitted planes need room for that.
        fields: dict[str, Any] = {
            "near": source.near or (stage.near / 20 if stage.perspective else -20 * stage.far),
            "far": source.far or stage.far * 20,
            "position": tuple(eye),
            "quaternion": (x, y, z, w),
            "up": tuple((parent[:3, :3] @ source.up).tolist()),
        }
        right, top = 1 / np.diag(stage.projection_matrix)[:2]
        if stage.perspective:
            kind = three.PerspectiveCamera
            fields |= {"fov": math.degrees(2 * math.atan(top)), "aspect": right / top}
        else:
            kind = three.OrthographicCamera
            fields |= {"left": -right, "right": right, "top": top, "bottom": -top, "zoom": 1}
        lamp = self._light("headlight", self._headlight, np.eye(4))
        lamp[0].visible = headlight
        camera = self._want(kind, kind, children=tuple(lamp), **fields)
        controls = self._want(
            (kind, "controls"), functools.partial(self._controls, camera), target=tuple(target)
        )
        if self.renderer is None:
            width, height = self._size
            self.renderer = three.Renderer(
                self._world, camera, [controls], antialias=True, width=width, height=height
            )
            self.renderer._vwnotebook = self  # listeners are weak, so the renderer keeps this alive
        self.renderer.camera, self.renderer.controls = camera, [controls]
        return camera

    def _controls(self, camera: Any, **fields: Any) -> Any:
        controls = three.OrbitControls(controlling=camera, **fields)
        controls.exec_three_obj_method("update")  # it starts by facing the origin, not its target

        def orbited(_change: Any) -> None:
            with throttle.lock, suppress(FieldError):
                if not self._updating:
                    to_parent = np.linalg.pinv(mount(self._camera, self._scene))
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
