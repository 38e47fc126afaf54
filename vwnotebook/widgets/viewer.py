"""The widget: a live view that also takes input, and draws and explains itself with no browser."""

import contextlib
import time
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import traitlets
from PIL import Image

from ..fields import values
from ..fields.live import document_fields
from ..geometry.mesh import Geometry
from ..outputs import PathLike, check_output
from ..pipeline.explanation import Explanation, explain
from ..pipeline.frame import Frame, render_stage
from ..pipeline.picking import pick
from ..scene import cells
from ..scene.camera import Camera
from ..scene.handlers import check_signature
from ..scene.interaction import FRAME_RATE, ClickEvent, Handler, Interaction, key_name
from ..scene.node import Node
from ..scene.sources import source_files
from ..scene.stage import Stage
from . import export
from .canvas import Canvas, received
from .console import Console
from .still import display_with_stills, still_frame
from .sync import throttle
from .sync.camera import pose
from .sync.mirror import visible_state

_LONGEST_FRAME = 0.25  # seconds; after a longer gap an animation goes on rather than jumps


class Viewer(Canvas):
    """A live view of a scene: `Viewer(scene, camera, size=(400, 300))`.

    Drag to orbit, right-drag to zoom, Shift-drag to pan, and Alt-click to explain a pixel. With
    no camera it uses the scene's first, or one that frames it. With no `size` it fills the cell.
    """

    _tick, _repeat = received(), received()

    def __init__(self, scene: Node | Geometry, camera: Camera | None = None, **fields: Any) -> None:
        self._console = Console(self._touch)
        self._input = Interaction(self._console.clear)
        self._explanation: Explanation | None = None
        self._still_class = f"vw-still-{uuid.uuid4().hex}"
        self._last_tick = 0.0
        self._frames_failed = False
        self._surround: Any = None  # a widget that holds this view, and displays in its place
        super().__init__(scene, camera, **fields)
        self.on_msg(self._on_event)
        if cells.in_callback():  # as under `interact`, where no cell will be rerun to close it
            self._view_count = 0
            self.observe(lambda change: None if change.new else self.close(), "_view_count")

    @property
    def held(self) -> frozenset[str]:
        """The keys that are down."""
        return self._input.held

    @property
    def time(self) -> float:
        """The seconds that frames have added up to."""
        return self._input.time

    @property
    def errors(self) -> list[str]:
        """The tracebacks of handlers, as shown under the view."""
        return self._console.errors

    def on_key(self, *keys: Any, type: str = "press") -> Any:
        """Register `handler(event)` for these keys, or for all. Use it as a decorator:

            @view.on_key("ArrowLeft", "a")
            def step_left(event): ...

        `type` is "press" (which repeats while the key is held), "release" or "both". The event has
        `key`, `type`, `repeat`, `shift` and `held`. Click the view to give it the keys.
        """
        if keys and callable(keys[-1]):
            return self.on_key(*keys[:-1], type=type)(keys[-1])
        entry = frozenset(map(key_name, keys)), values.choice("press", "release", "both")(type)

        def register(handler: Handler) -> Handler:
            check_signature(handler, "event")
            self._input.keys.add((handler, *entry))
            return handler

        return register

    def on_click(self, handler: Handler) -> Handler:
        """Register `handler(event)` for clicks. The event has `node`, `path`, `point`, `normal`."""
        check_signature(handler, "event")
        self._input.clicks.add(handler)
        return handler

    def on_frame(self, handler: Handler) -> Handler:
        """Register `handler(time, dt)` for each frame, while the view is on screen and playing."""
        check_signature(handler, "time", "dt")
        self._frames_failed = False
        self._input.frames.add(handler)
        return handler

    def off(self, handler: Handler | None = None) -> None:
        """Remove a key, click or frame handler; or with no argument, all of them."""
        self._input.forget(handler)

    def press(self, key: str, seconds: float = 0, *, shift: bool = False) -> None:
        """Press a key, let `seconds` of frames pass, and release it. Needs no browser."""
        key = key_name(key)
        with self._driven():
            try:
                self._input.key(key, "press", shift=shift)
                self._input.advance(seconds)
            finally:
                self._input.key(key, "release", shift=shift)

    def click(self, x: int, y: int) -> ClickEvent:
        """Click a pixel of the snapshot, and return the event. Needs no browser."""
        event = self._click_event(x, y, None)
        with self._driven():
            self._input.click(event)
        return event

    def advance(self, seconds: float, fps: float = FRAME_RATE) -> None:
        """Run the frame handlers through `seconds`, in equal steps. Needs no browser."""
        with self._driven():
            self._input.advance(seconds, values.positive(fps))

    def snapshot(self, size: tuple[int, int] | None = None, *, antialias: bool = False) -> Frame:
        """The view's picture, drawn in NumPy: `.image`, `.color` and `.depth`."""
        return self._draw(self._stage(size), antialias)

    def explain(self, x: int, y: int) -> Explanation:
        """Trace a pixel of the snapshot through the pipeline, and say why it has its colour."""
        return explain(self._stage(), x, y)

    def to_html(self, path: PathLike) -> Path:
        """Write one file that shows the scene, and orbits, with no kernel and no network.

        It holds only what is visible.
        """
        self._current_graph()
        path = check_output(path, (".html", ".htm"), source_files(self.scene))
        state = self._state() | visible_state(self.scene, self._headlight)
        state["_picture"] = b""
        state["_settings"] = state["_settings"] | {"fill": True, "outline": None}
        state["_camera"] = state["_camera"] | {"home": pose(self.camera)}
        notes = [export.without_folders(note) for note in state["_status"]["notes"]]
        quiet = {"keys": False, "clicks": False, "errors": [], "printed": "", "explanation": ""}
        state["_status"] = state["_status"] | quiet | {"refusal": "", "notes": notes}
        export.write_page(path, self.scene.name, state)
        return path

    def record(
        self,
        path: PathLike,
        seconds: float = 4,
        *,
        fps: float = 20,
        size: tuple[int, int] | None = None,
    ) -> Path:
        """Write an animated GIF: of the frame handlers if there are any, else of a turntable."""
        count = max(
            round(values.between(0, 60, ends=False)(seconds) * values.between(1, 50)(fps)), 1
        )
        path = check_output(path, (".gif",), source_files(self.scene))

        def frames() -> Iterator[Image.Image]:
            turning = None if self._input.frames else self.camera._twin()
            for i in range(count):
                if turning:
                    turning._parents = self.camera._parents
                    turning.azimuth = self.camera.azimuth + 360 * i / count
                yield self._draw(self._stage(size, turning), self.antialias).image
                if not turning:
                    self.advance(seconds / count)

        export.write_gif(path, frames(), fps)
        return path

    def close(self) -> None:
        """Take the view off the page, and release its scene, handlers, widgets and GPU buffers."""
        if not self._closed:
            super().close()
            self._input.forget()
            self._explanation = None
            if self._surround is not None:
                self._surround.close()
                self._surround = None

    def _ipython_display_(self) -> None:
        if self._closed:
            print(repr(self))
        else:
            display_with_stills(self._surround or self, [self])

    def _draw(self, stage: Stage, antialias: bool) -> Frame:
        return render_stage(stage, antialias)

    def _still(self) -> Frame:
        """The picture to leave in the notebook. Reset also comes back to what it shows."""
        if not self._link.dragged:
            self._link.home = pose(self.camera)
        return still_frame(self._stage, self.antialias)

    def _small_state(self) -> dict[str, Any]:
        state = super()._small_state()
        state["_status"] |= {
            "errors": self._console.errors,
            "printed": self._console.printed.rstrip(),
            "explanation": self._explanation._repr_html_() if self._explanation else "",
            "keys": bool(self._input.keys or self._input.frames),
            "clicks": bool(self._input.clicks),
            "frames": bool(self._input.frames) and not self._frames_failed,
            "stillClass": self._still_class,
        }
        return state

    def _click_event(self, x: int, y: int, size: Any) -> ClickEvent:
        stage = self._stage(size)
        hit = pick(stage, x, y)
        if hit is None:
            return ClickEvent(x, y)
        point, normal = values.point(hit.world_point), values.point(hit.world_normal())
        return ClickEvent(x, y, hit.shape, stage.placements.path(hit.placement), point, normal)

    @contextlib.contextmanager
    def _driven(self) -> Iterator[None]:
        """Around handlers that a program set off: it gets their errors too, as a grader must."""
        try:
            yield
        except Exception as error:
            self._console.report(error)
            raise

    def _respond(self, action: Callable[[], None]) -> None:
        """Run what the browser set off, and send all that it changes as one update."""
        with throttle.gathering(), self._console.capturing():
            action()
        throttle.flush_if_due()

    def _on_event(self, _widget: Any, event: dict[str, Any], _buffers: Any) -> None:
        def act() -> None:
            kind = event["type"]
            if kind in ("press", "release"):
                self._input.key(event["key"], kind, shift=event["shift"])
            elif kind == "click":
                self._input.click(self._click_event(event["x"], event["y"], event["size"]))
            else:
                stage = self._stage(event["size"]) if kind == "explain" else None
                self._explanation = explain(stage, event["x"], event["y"]) if stage else None
                self._touch()

        self._respond(act)

    @traitlets.observe("_repeat")
    def _on_repeat(self, change: Any) -> None:
        if (key := change.new["key"]) in self.held:  # it may arrive after the release
            self._respond(lambda: self._input.key(key, "press", shift=change.new["shift"]))

    @traitlets.observe("_tick")
    def _on_tick(self, change: Any) -> None:
        def frame() -> None:
            self._frames_failed = True
            self._input.frame(1 / FRAME_RATE if change.new["resumed"] else min(gap, _LONGEST_FRAME))
            self._frames_failed = False

        # The kernel's clock, so that two tabs do not make time run twice as fast.
        now = time.monotonic()
        gap, self._last_tick = now - self._last_tick, now
        if not self._frames_failed:
            self._respond(frame)


document_fields(Viewer)
