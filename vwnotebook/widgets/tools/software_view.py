"""A view that no GPU touches."""

import threading
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from ... import hosts
from ...drawlist.render_view import RenderView
from ...fields import changes, values
from ...frame import Frame
from ...geometry.mesh import Geometry
from ...images import png
from ...pipeline.running.draw import draw_view
from ...pipeline.running.framebuffer import Framebuffer
from ...pipeline.running.stages import Stages
from ...render.explain.explanation import Explanation, explain_stages
from ...scene.nodes.camera import Camera
from ...scene.nodes.node import Node
from ...view.input_dispatcher import KeyEvent
from ...view.view import View
from ...view.wire.scene import SceneWire
from ..viewer import Viewer

_RUN_AGAIN = "Run the view's cell again to go on."
_ZOOM = 5
_STEP = 10  # degrees
_KEYS = {
    "ArrowLeft": (-1, 0, 0),
    "ArrowRight": (1, 0, 0),
    "ArrowUp": (0, 1, 0),
    "ArrowDown": (0, -1, 0),
    "w": (0, 0, -1),
    "s": (0, 0, 1),
}


class SoftwareView(Viewer):
    """A small view drawn by the plain stages of `vw.pipeline`, or by your own.

        vw.SoftwareView(cube, draw_line=my_line)

    The arrow keys walk around the scene, and W and S walk in and out. Stages are given as to
    `pipeline.draw`; or give `draw(camera)`, which returns a Framebuffer, to draw it all yourself.
    """

    __signature__ = None  # its own, not the Viewer's

    def __init__(
        self,
        scene: Node | Geometry,
        camera: Camera | None = None,
        resolution: tuple[int, int] = (96, 72),
        *,
        draw: Callable[[Camera], Framebuffer] | None = None,
        samples: int = 1,
        **stages: Callable[..., Any],
    ) -> None:
        self._resolution, self._stages = values.pixel_size(resolution), Stages.of(stages, samples)
        self._own_draw, self._own_stages = draw, list(stages)
        self._stale = self._stopped = False
        self._drawing: threading.Thread | None = None
        self._rested_at = 0.0
        zoom = max(min(_ZOOM, 640 // self._resolution[0]), 1)
        super().__init__(scene, camera, size=tuple(zoom * side for side in self._resolution))
        self.on_key(*_KEYS, self._walk)

    def shot(self, size: tuple[int, int] | None = None, camera: Camera | None = None) -> RenderView:
        """Snapshots, clicks and explanations are in the view's own large pixels."""
        return super().shot(size or self._resolution, camera)

    def still(self) -> Frame:
        """The picture to leave in the notebook: the last one drawn."""
        return self._frame

    def _before_opening(self) -> None:
        try:
            self._show(self.snapshot())  # so that a mistake raises in the cell
        except BaseException:
            View.close(self)
            raise

    def _sends(self, resource: object) -> bool:
        return False

    def _draw(self, shot: RenderView, antialias: bool) -> Frame:
        frame = self._own_draw(shot.camera) if self._own_draw else draw_view(shot, self._stages)
        if not isinstance(frame, Framebuffer):
            raise TypeError(f"draw must return a Framebuffer, not {frame!r}")
        self._stopped = False
        return frame

    def _pixel(self, event: dict[str, Any]) -> tuple[RenderView, int, int]:
        place = event["x"] + 0.5, event["y"] + 0.5
        x, y = (int(a * b / c) for a, b, c in zip(place, self._resolution, event["size"]))
        return self.shot(), x, y

    def _explain(self, shot: RenderView, x: int, y: int) -> Explanation:
        if self._stopped:  # the stages that had to be interrupted would hang again
            return self._explain_without_stages(shot, x, y)
        try:
            return self._run_and_explain(shot, x, y)
        except KeyboardInterrupt as interrupt:
            self._stop(interrupt)
            raise

    def _explain_without_stages(self, shot: RenderView, x: int, y: int) -> Explanation:
        cause = (
            "Drawing has stopped, so your code was not run, and this is the pixel as the built-in "
            f"renderer draws it. {_RUN_AGAIN}"
        )
        result = super()._explain(shot, x, y)
        result.causes.insert(0, cause)
        return result

    def _run_and_explain(self, shot: RenderView, x: int, y: int) -> Explanation:
        if self._own_draw is None:
            return explain_stages(shot, self._stages, self._own_stages, x, y)
        result, color = super()._explain(shot, x, y), self._draw(shot, False).color
        height, width = color.shape[:2]
        place = y * height // shot.size[1], x * width // shot.size[0]
        result.color = tuple(color[place].tolist())
        result.causes.insert(0, "Your draw function made this colour; the rest is what lies here.")
        return result

    def _note(self, change: changes.Change) -> None:
        super()._note(change)
        if (
            self._wire
            and self._drawing is not threading.current_thread()
            and (self.follows(change.source) or change.source is self)
        ):
            self._stale = True
            hosts.current().call_soon(self._redraw)
            if hosts.current().in_cell and time.monotonic() >= self._rested_at:
                changes.tell(hosts.current().catch_up)  # so that a cell's loop shows as it goes

    def _redraw(self) -> None:
        """The stages are the user's code, which may never end. Here an interrupt can stop it."""
        if not self._stale or self._stopped or self._closed:
            return
        self._drawing, self._stale, started = threading.current_thread(), False, time.monotonic()
        try:
            self._show(self.snapshot())
        except Exception as error:
            self._console.report_error(error)
        except KeyboardInterrupt as interrupt:
            self._stop(interrupt)
            raise
        finally:
            self._drawing = None
            self._rested_at = (now := time.monotonic()) + max(now - started, 1 / 60)

    def _stop(self, interrupt: KeyboardInterrupt) -> None:
        self._stopped = True
        interrupt.add_note(f"Drawing has stopped. {_RUN_AGAIN}")
        self._console.report_error(interrupt)

    def _show(self, frame: Frame) -> None:
        self._frame, self._picture = frame, png(frame.image)
        self._touch()

    def _walk(self, event: KeyEvent) -> None:
        around, up, out = _KEYS[event.key]
        camera = self.camera
        camera.update(
            azimuth=camera.azimuth + _STEP * around,
            elevation=np.clip(camera.elevation + _STEP * up, -85, 85),
            distance=camera.distance * 1.1**out,
        )

    def _small_state(self, wire: SceneWire) -> dict[str, Any]:
        is_new = self._picture is not self._published.get("_picture")
        return super()._small_state(wire) | ({"_picture": self._picture} if is_new else {})
