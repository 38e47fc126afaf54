"""A scene, a camera, handlers and a clock. It draws and takes input with no browser."""

import contextlib
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..drawlist.draw_list import DrawList, new_headlight
from ..drawlist.render_view import RenderView
from ..fields import changes, values
from ..fields.field import Field
from ..fields.live import Live
from ..frame import Frame
from ..geometry.mesh import Geometry
from ..outputs import PathLike, check_output
from ..render.explain.explanation import Explanation, explain
from ..render.picture import render_frame
from ..scene.graph.handlers import check_signature
from ..scene.materials.shader import reads_time
from ..scene.nodes.camera import Camera, turned
from ..scene.nodes.group import Scene
from ..scene.nodes.light import Light
from ..scene.nodes.node import Node, unlisted
from ..scene.nodes.preview_scene import as_scene
from ..scene.source_files import source_files
from .clock import FRAME_RATE, Clock
from .console import Console
from .default_camera import DefaultCamera
from .following import Following
from .input_dispatcher import Handler, InputDispatcher, KeyBinding, normalize_key
from .page import write_page
from .playback import Playback
from .pointing import ClickEvent, DragEvent, point_at, pressable_items, simulate_drag
from .recording import WRITERS, write_recording
from .wire.camera import CameraLink


class View(Live):
    """All that a Viewer does but show itself: `View(scene, camera, size=(400, 300))`.

    With no camera it uses the scene's first, or one that frames it.
    """

    scene = Field(None, as_scene, "What is shown. Any node or geometry may be assigned.")
    camera: Field[Any] = Field(
        None, values.Optional(values.instance(Camera)), "The active camera; None picks one."
    )
    size = Field((640, 480), values.pixel_size, "(width, height) of the view and its snapshots.")
    fill = Field(True, values.flag, "Whether the live view takes the cell's width instead.")
    antialias = Field(True, values.flag, "Whether the live view smooths edges.")

    _closed = True
    _following: Following
    _own: DefaultCamera | None = None

    def __init__(self, scene: Node | Geometry, camera: Camera | None = None, **fields: Any) -> None:
        self._console, self._clock = Console(self._touch), Clock(self._touch)
        self._input = InputDispatcher(self._console.clear_errors)
        self._headlight, self._playback = new_headlight(), Playback()
        self._link = CameraLink(unlisted(Camera()))
        self._closed = False
        changes.listen(self._note)
        Live.__init__(self, scene=scene, camera=camera, **fields)

    @property
    def headlight(self) -> Light:
        """The light that `scene.headlight` switches, in eye coordinates. It is not in the graph."""
        return self._headlight

    @property
    def held(self) -> frozenset[str]:
        """The keys that are down."""
        return self._input.pressed_keys

    @property
    def time(self) -> float:
        """The seconds that frames have added up to, which are a shader's `time`.

        It never wraps. Setting it puts the timeline's clip to that time, wrapped or stopped at the
        clip's end, and moves other playing animations on by as much. Scrubbing the timeline, or
        choosing a clip there, sets it to the clip's time. So does `play()`, or assigning that
        clip's `time`, unless a frame handler or a shader goes by it. Nothing else puts it back.
        """
        self._keep_clock_in_step()
        return self._clock.time

    @time.setter
    def time(self, seconds: float) -> None:
        seconds, before = float(values.finite(seconds)), self.time
        animations = self.draw_list.animations
        with changes.lock:
            self._playback.seek(animations, before, seconds)
            self._clock.set(seconds, self.paused)
        changes.tell()

    @property
    def speed(self) -> float:
        """The seconds of the live view's clock for each real one, as its timeline sets."""
        return self._clock.speed

    @speed.setter
    def speed(self, speed: float) -> None:
        self._clock.speed = values.Between(0, 100, ends=False)(speed)
        self.paused = self.paused

    @property
    def paused(self) -> bool:
        """Whether the live view's clock stands still, as its pause button sets."""
        return self._clock.paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        self._clock.set(self.time if self.animated else None, values.flag(paused))

    @property
    def animated(self) -> bool:
        """Whether it has a frame handler."""
        return bool(self._input.frame_handlers)

    @property
    def errors(self) -> list[str]:
        """The tracebacks of handlers, as shown under the view."""
        return self._console.errors

    @property
    def draw_list(self) -> DrawList:
        """The scene as renderers read it, up to date."""
        if self._closed:
            raise ValueError("this view is closed, which happens when its cell is run again")
        draw_list = self._following.updated(self.camera)
        if self._own:
            self._own.frame_new_shapes(draw_list, self._link, self.size)
        return draw_list

    def shot(self, size: tuple[int, int] | None = None, camera: Camera | None = None) -> RenderView:
        """What a snapshot is drawn from: this moment's shapes, lights and matrices."""
        shot = RenderView(
            self.draw_list, camera or self.camera, self.size if size is None else size
        )
        shot.time = self.time
        return shot

    def follows(self, thing: object) -> bool:
        """Whether a change to a node, material, geometry or shader may change the picture."""
        return not self._closed and self._following.is_tracking(thing)

    def reset_camera(self) -> None:
        """Put the camera back where the view started, as the reset button does."""
        self.camera.update(**self._link.home)

    def on_key(self, *keys: Any, type: str = "press") -> Any:
        """Register `handler(event)` for these keys, or for all. Use it as a decorator:

            @view.on_key("ArrowLeft", "a")
            def step_left(event): ...

        `type` is "press" (which repeats while the key is held), "release" or "both". The event has
        `key`, `type`, `repeat`, `shift` and `held`. Click the view to give it the keys.
        """
        if keys and callable(keys[-1]):
            return self.on_key(*keys[:-1], type=type)(keys[-1])
        entry = frozenset(map(normalize_key, keys)), values.Choice("press", "release", "both")(type)

        def register(handler: Handler) -> Handler:
            check_signature(handler, "event")
            self._input.key_bindings.add(KeyBinding(handler, *entry))
            return handler

        return register

    def on_click(self, handler: Handler) -> Handler:
        """Register `handler(event)` for clicks.

        The event has `node`, `path`, `point`, `normal`, `face`, `vertex`, `value` and `index`.
        """
        return self._on_pointer("click", handler)

    def on_hover(self, handler: Handler) -> Handler:
        """Register `handler(event)` for the pointer's moves. The event is as for a click."""
        return self._on_pointer("hover", handler)

    def on_drag(self, handler: Handler) -> Handler:
        """Register `handler(event)` for drags of draggable nodes; or if none is, of any shape.

        The event is as for a click, with `type`, `start` and `shape`; its `point` follows along.
        """
        return self._on_pointer("drag", handler)

    def on_frame(self, handler: Handler) -> Handler:
        """Register `handler(time, dt)` for each frame, while the view is on screen and playing."""
        check_signature(handler, "time", "dt")
        self._keep_clock_in_step()
        self._input.frame_handlers.add(handler)
        return handler

    def off(self, handler: Handler | None = None) -> None:
        """Remove a handler; or with no argument, all of them."""
        self._keep_clock_in_step()
        self._input.remove_handler(handler)

    def press(self, key: str, seconds: float = 0, *, shift: bool = False) -> None:
        """Press a key, let `seconds` of frames pass, and release it. Needs no browser."""
        key = normalize_key(key)
        with self._driven():
            try:
                self._input.dispatch_key(key, "press", shift=shift)
                self.advance(seconds)
            finally:
                self._input.dispatch_key(key, "release", shift=shift)

    def click(self, x: int, y: int) -> ClickEvent:
        """Click a pixel of the snapshot, and return the event. Needs no browser."""
        event, animations = point_at(shot := self.shot(), x, y)[0], self.draw_list.animations
        can_start = any(animation.triggers for animation in animations)
        if can_start and (node := point_at(shot, x, y, pressable_items(shot))[0].node):
            self._playback.trigger(animations, node)
        return self._point("click", event)

    def hover(self, x: int, y: int) -> ClickEvent:
        """Point at a pixel of the snapshot, and return the event. Needs no browser."""
        return self._point("hover", point_at(self.shot(), x, y)[0])

    def drag(self, start: tuple[int, int], end: tuple[int, int], steps: int = 1) -> DragEvent:
        """Drag from one pixel of the snapshot to another, and return the last event.

        As the mouse would, it moves a node, calls the handlers, or orbits. Needs no browser.
        """
        wants_any = bool(self._input.pointer_handlers["drag"])
        wants_any &= not (self.draw_list.tables["nodes"]["draggable"] > 0).any()
        last = DragEvent(*end, type="end")
        for last in simulate_drag(self.shot(), start, end, steps, wants_any):
            self._point("drag", last)
        return last

    def advance(self, seconds: float, fps: float = FRAME_RATE) -> None:
        """Run the animations and frame handlers through `seconds`. Needs no browser."""
        if not 0 <= seconds < math.inf:
            raise ValueError(f"time goes forwards, so cannot advance by {seconds} seconds")
        frames = math.ceil(seconds * values.positive(fps) - 1e-9)
        frames = frames if self.animated else min(frames, 1)
        with self._driven():
            for _ in range(frames):
                self._clock.set(self.time + seconds / frames, self.paused)
                self._playback.step(self.draw_list.animations, seconds / frames)
                self._input.dispatch_frame(self.time, seconds / frames)

    def snapshot(self, size: tuple[int, int] | None = None, *, antialias: bool = False) -> Frame:
        """The view's picture, drawn in NumPy: `.image`, `.color` and `.depth`."""
        return self._draw(self.shot(size), antialias)

    def explain(self, x: int, y: int) -> Explanation:
        """Trace a pixel of the snapshot through the pipeline, and say why it has its colour."""
        return self._explain(self.shot(), x, y)

    def to_html(self, path: PathLike) -> Path:
        """Write one file that shows the scene, and orbits, with no kernel and no network.

        It holds only what is visible.
        """
        path = check_output(path, (".html", ".htm"), source_files(self.draw_list.scene))
        own = DrawList(self.scene, self._headlight, with_hidden=False)
        state = self._shown_state(own, CameraLink(self.camera))
        state["_clock"] = state["_clock"] | {"time": self.time}
        state["_settings"]["fill"] = True
        write_page(path, own, self.camera, state)
        return path

    def record(
        self,
        path: PathLike,
        seconds: float = 4,
        *,
        fps: float = 20,
        size: tuple[int, int] | None = None,
    ) -> Path:
        """Write a GIF or MP4 film: of the animations and frame handlers, or else of a turntable."""
        path = check_output(path, tuple(WRITERS), source_files(self.scene))

        turns = not (self.animated or any(one.playing for one in self.draw_list.animations))
        self._playback.step(self.draw_list.animations, 0)

        def draw(i: int, count: int) -> Frame:
            camera = turned(self.camera, 360 * i / count) if turns else None
            frame = self._draw(self.shot(size, camera), self.antialias)
            self.advance(0 if turns else seconds / count)
            return frame

        write_recording(path, seconds, fps, draw)
        return path

    def close(self) -> None:
        """Release the scene and the handlers."""
        if not self._closed:
            self._closed = True
            changes.ignore(self._note)
            self._input.remove_handler()
            # IPython keeps what cells return, so a closed view may well live on.
            self._commit_quietly({"scene": unlisted(Scene()), "camera": unlisted(Camera())})
            self._own = None

    def __repr__(self) -> str:
        return f"{type(self).__name__}({'closed' if self._closed else repr(self.scene.name)})"

    def __getstate__(self) -> dict[str, Any]:
        raise TypeError("a view cannot be copied or pickled; its scene and camera can")

    def _touch(self) -> None:
        """Called when anything that is shown with the picture may have changed."""

    def _outdate(self) -> None:
        """Called when the picture may have changed."""

    def _draw(self, shot: RenderView, antialias: bool) -> Frame:
        return render_frame(shot, antialias)

    def _explain(self, shot: RenderView, x: int, y: int) -> Explanation:
        return explain(shot, x, y)

    def _note(self, change: changes.Change) -> None:
        following = self.__dict__.get("_following")
        self._playback.on_change(change)
        is_turned = change.source is self.scene and "up" in change.names
        matters = following is not None and following.note(change)
        if is_turned and self._has_own_camera:
            changes.tell(lambda: self.update(camera=None))
        if matters or change.source is self:
            self._outdate()

    @property
    def _has_own_camera(self) -> bool:
        return self.camera is (self._own and self._own.camera)

    def _keep_clock_in_step(self) -> None:
        """Follow a clip that a program has started or given a time, here and in browsers.

        A jump would upset a frame handler, or a shader that uses the time.
        """
        if self._closed or not self._playback.cues:
            return
        # Unlike `self.draw_list`, this does not frame a scene that is half built.
        draw_list = None if self.animated else self._following.updated(self.camera)
        with changes.lock:
            cue = None
            if draw_list is not None and not reads_time(draw_list.tables["shaders"].things):
                cue = self._playback.last_cue(draw_list.animations)
            self._playback.cues.clear()
            if cue:
                self._clock.set(cue.matching_clock_time(self._clock.time), self.paused)
        changes.tell()

    def _shown_state(self, draw_list: DrawList, link: CameraLink) -> dict[str, Any]:
        """What a live view and a page are both told, beside the scene."""
        self._keep_clock_in_step()
        return {
            "_camera": link.state(draw_list),
            "_playheads": self._playback.playheads(draw_list.animations),
            "_clock": self._clock.state,
            "_settings": {"size": self.size, "fill": self.fill, "antialias": self.antialias},
        }

    def _store(self, fields: dict[str, Any]) -> None:
        if "size" in fields:
            fields = {"fill": False} | fields
        if "scene" in fields:
            self._following = Following(DrawList(fields["scene"], self._headlight))
            if self._has_own_camera:
                fields = {"camera": None} | fields
        if "camera" in fields and fields["camera"] is None:
            self._own = DefaultCamera(self._following.draw_list, fields.get("size", self.size))
            fields = fields | {"camera": self._own.camera}
        super()._store(fields)
        if self.camera is not self._link.camera:
            self._link = self._link.switched_to(self.camera)
        self._following.track_camera(self.camera)

    def _restore(self, saved: dict[str, Any]) -> None:
        self._store({"scene": saved["scene"], "camera": saved["camera"]})
        super()._restore(saved)

    def _on_pointer(self, kind: str, handler: Handler) -> Handler:
        check_signature(handler, "event")
        self._input.pointer_handlers[kind].add(handler)
        return handler

    def _point(self, kind: str, event: ClickEvent) -> ClickEvent:
        with self._driven():
            self._input.dispatch_pointer(kind, event)
        return event

    @contextlib.contextmanager
    def _driven(self) -> Iterator[None]:
        """Around handlers that a program set off: it gets their errors too, as a grader must."""
        try:
            yield
        except Exception as error:
            self._console.report_error(error)
            raise
