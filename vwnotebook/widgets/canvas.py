"""The half of a Viewer that keeps a browser showing its scene."""

from typing import Any

import traitlets

from ..fields import values
from ..fields.live import Field, refuse_stray_attribute, suggestion
from ..geometry.mesh import Geometry
from ..scene import cells
from ..scene.camera import Camera
from ..scene.defaults import as_scene, first_camera, new_headlight
from ..scene.group import Scene
from ..scene.light import Light
from ..scene.node import Node
from ..scene.placements import flatten
from ..scene.shape import Shape
from ..scene.stage import MOST_LIGHTS, TOO_MANY_LIGHTS, Stage
from ..transforms import Array
from .bundle import BundledWidget
from .sync import throttle
from .sync.camera import CameraLink, pose
from .sync.graph import Graph
from .sync.mirror import Mirror
from .sync.packs import SLOTS

_NOTHING = {"scene": Scene()._unlisted(), "camera": Camera()._unlisted()}


def _sent() -> Any:
    return traitlets.Any(b"").tag(sync=True)


def received() -> Any:
    """A trait that only the browser writes."""
    return traitlets.Dict().tag(sync=True, echo_update=False)


class Canvas(BundledWidget):
    """State goes in traits, split by how often it changes, so reloading needs no more code."""

    scene = Field(None, as_scene, "What is shown. Any node or geometry may be assigned.")
    camera: Field[Any] = Field(
        None, values.optional(values.instance(Camera)), "The active camera; None picks one."
    )
    size = Field((640, 480), values.pixel_size, "(width, height) of the view and its snapshots.")
    fill = Field(True, values.flag, "Whether the live view takes the cell's width instead.")
    antialias = Field(True, values.flag, "Whether the live view smooths edges.")

    _pack0, _pack1, _pack2, _pack3, _pack4, _pack5, _pack6, _pack7 = (_sent() for _ in range(SLOTS))
    _poses, _poses_older, _poses_recent = _sent(), _sent(), _sent()
    _looks, _looks_older, _looks_recent = _sent(), _sent(), _sent()
    _structure, _lights, _shaders, _picture = _sent(), _sent(), _sent(), _sent()
    _camera, _settings, _status = _sent(), _sent(), _sent()
    _drag, _compiled = received(), received()
    _closed = True

    def __init__(self, scene: Node | Geometry, camera: Camera | None = None, **fields: Any) -> None:
        for name in fields.keys() - self.trait_names():
            raise TypeError(f"Viewer has no field {name!r}{suggestion(name, self.trait_names())}")
        fields = {"scene": scene, "camera": camera, "fill": "size" not in fields} | fields
        for name in fields.keys() & Canvas.class_own_traits():
            self._trait_values[name] = self._traits[name].validate(self, fields.pop(name))
        self._headlight = new_headlight()
        self._outline: tuple[tuple[str, ...], Array] | None = None
        self._outlined: tuple[Any, Any] = None, None  # that, and its placement
        self._own_camera: Camera | None = None
        self._framed: int | None = None  # how many shapes, in a view that began with none
        self._trait_values["camera"] = self.camera or self._default_camera()
        self._link = CameraLink(self.camera)
        self._mirror = Mirror(self._headlight, self._touch)
        self._closed = False
        with throttle.lock:
            self._push()
            super().__init__(**fields)
        self.observe(self._on_field, list(Canvas.class_own_traits(sync=None)))
        cells.on_rerun(self.close)

    @property
    def headlight(self) -> Light:
        """The light that `scene.headlight` switches, in eye coordinates. It is not in the graph."""
        return self._headlight

    def reset_camera(self) -> None:
        """Put the camera back where the view started, as the reset button does."""
        self.camera.update(**self._link.home)

    def close(self) -> None:
        """Take the view off the page, and release its scene, widgets and GPU buffers."""
        if not self._closed:
            with throttle.lock:
                self._closed = True
                self._mirror.close()
                super().close()
                # IPython keeps what cells return, so a closed view may well live on.
                self._trait_values.update(dict.fromkeys(self._state(), b""), **_NOTHING)
                self._link, self._own_camera = CameraLink(self.camera), None

    def __setattr__(self, name: str, value: Any) -> None:
        refuse_stray_attribute(self, name)
        if name == "size":
            self._traits[name].validate(self, value)
            self.fill = False
        super().__setattr__(name, value)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({'closed' if self._closed else repr(self.scene.name)})"

    def _state(self) -> dict[str, Any]:
        """All that the browser draws from."""
        names = Canvas.class_own_traits(sync=True, echo_update=None)
        return {name: getattr(self, name) for name in names}

    def _stage(self, size: Any = None, camera: Camera | None = None) -> Stage:
        graph = self._current_graph()
        return Stage(
            self.scene,
            camera or self.camera,
            values.pixel_size(self.size if size is None else size),
            headlight=self._headlight,
            background=graph.backdrop,
        )

    def _default_camera(self) -> Camera:
        placements = flatten(self.scene)
        self._framed = None if placements.of_type(Shape) else 0
        self._own_camera = first_camera(placements, self.size[0] / self.size[1])
        return self._own_camera

    @traitlets.validate("camera")
    def _never_none(self, proposal: Any) -> Any:
        return proposal.value or self._default_camera()

    def _on_field(self, change: Any) -> None:
        if change.name == "scene" and self.camera is self._own_camera:
            self.camera = None
        if self.camera is not self._link.camera:
            self._link = CameraLink(self.camera)
        self._touch()

    @traitlets.observe("_drag")
    def _on_drag(self, change: Any) -> None:
        with throttle.lock:
            self._link.drag(change.new)
            self._touch()
            throttle.flush_if_due()

    @traitlets.observe("_compiled")
    def _on_compiled(self, change: Any) -> None:
        for shader in self._mirror.graph.shaders if self._mirror.graph else ():
            shader.errors = change.new.get(str(shader._number), shader.errors)

    def _follows(self, source: object) -> bool:
        """Whether a change to `source` may change the picture."""
        return self._mirror.follows(source)

    def _current_graph(self) -> Graph:
        """The scene as the browser is about to have it."""
        if self._closed:
            raise ValueError("this view is closed, which happens when its cell is run again")
        with throttle.lock:
            self._push()
            assert self._mirror.graph is not None
            return self._mirror.graph

    def _touch(self) -> None:
        throttle.request(self._push)

    def _push(self) -> None:
        if self._closed:
            return
        try:
            state = self._mirror.changes(self.scene, self.camera)
            if self._mirror.rebuilt:
                self._frame_first_shapes()
            small = self._small_state()
            self._publish(
                state | {name: v for name, v in small.items() if v != getattr(self, name)}
            )
        except BaseException:
            self._mirror.start_again()
            self._trait_values.update(dict.fromkeys(self._state(), b""))
            raise

    def _frame_first_shapes(self) -> None:
        """A view that began empty frames what is added, until something else moves its camera."""
        untouched = pose(self.camera) == self._link.home and self.camera is self._own_camera
        if self._framed is None or not untouched or self.camera.parents:
            return
        placements = flatten(self.scene)
        if (count := len(placements.of_type(Shape))) > self._framed:
            self._framed = count
            self.camera._frame(placements, self.size[0] / self.size[1])
            self._link.home = pose(self.camera)

    def _small_state(self) -> dict[str, Any]:
        """The traits that are cheap enough to work out at every flush."""
        scene, graph = self.scene, self._mirror.graph
        assert graph is not None
        if self._mirror.rebuilt or self._outline is not self._outlined[0]:
            index = self._outline and graph.index(self._outline[0])
            self._outlined = self._outline, index
        outline, index = self._outlined
        notes = list(scene.notes)
        if graph.has_bare_mesh:
            notes.append("A Mesh has positions but no triangles, lines or points to draw.")
        if len(graph.lights) > MOST_LIGHTS and TOO_MANY_LIGHTS not in notes:
            notes.append(TOO_MANY_LIGHTS)
        return {
            "_camera": self._link.state(scene),
            "_settings": {
                "ambient": scene.ambient,
                "background": scene.background or graph.backdrop,
                "headlight": scene.headlight,
                "localViewer": scene.local_viewer,
                "size": self.size,
                "fill": self.fill,
                "antialias": self.antialias,
                "outline": None
                if outline is None or index is None
                else {"placement": index, "box": outline[1].tolist()},
            },
            "_status": {"notes": notes, "refusal": graph.refusal},
        }
