"""Drawing a live view in the kernel, with the stages of `vw.pipeline` or the user's own code."""

import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from ... import hosts
from ...drawlist.render_view import RenderView
from ...fields import changes
from ...frame import Frame
from ...images import encode_png
from ...pipeline.running.draw import draw_view
from ...pipeline.running.framebuffer import Framebuffer
from ...pipeline.running.stages import Stages
from ...render.explain.explanation import Explanation, explain_stages
from ...scene.nodes.camera import Camera
from ...view.console import Console
from ...view.renderer import Renderer
from ...view.view import View

_HOW_TO_RESUME = "Run the view's cell again to go on."
_MIN_PAUSE = 1 / 60  # seconds between the pictures that a running cell's changes cause


class SoftwareSettings(NamedTuple):
    """What a SoftwareRenderer draws with."""

    resolution: tuple[int, int]
    stages: Stages
    user_stage_names: list[str]
    """The stages that the user has replaced."""
    user_draw: Callable[[Camera], Framebuffer] | None
    """The user's function that draws the whole picture in place of the stages, if there is one."""


class SoftwareRenderer(Renderer):
    """A renderer that draws a view's live picture again in the kernel whenever the scene changes.

    It runs the user's code, which may never end, so it draws only where an interrupt can stop it.
    After an interrupt, it draws no more live pictures until a snapshot succeeds.
    """

    last_frame: Frame
    """The latest live picture. It exists once `start` has been called."""

    def __init__(
        self,
        view: View,
        settings: SoftwareSettings,
        console: Console,
        on_new_picture: Callable[[], None],
    ) -> None:
        self.resolution = settings.resolution
        self._view = view
        self._settings = settings
        self._console = console
        self._on_new_picture = on_new_picture
        self._is_stale = False
        self._was_interrupted = False
        self._is_closed = False
        self._drawing_thread: threading.Thread | None = None
        self._next_draw_time = 0.0

    def start(self) -> None:
        """Draw the first picture at once, so that a mistake raises in the cell."""
        self._draw_live_picture()

    def follow_changes(self) -> None:
        """From now on, draw a new picture after each change to the view or its scene."""
        changes.listen(self._on_change)

    def close(self) -> None:
        self._is_closed = True
        changes.stop_listening(self._on_change)

    def draw(self, render_view: RenderView, antialias: bool | None) -> Frame:
        """Draw with the user's function or the stages, and if that works, resume live pictures.

        `antialias` is ignored, since the stages have their own number of samples.
        """
        if self._settings.user_draw is None:
            frame = draw_view(render_view, self._settings.stages)
        else:
            frame = self._settings.user_draw(render_view.camera)
        if not isinstance(frame, Framebuffer):
            raise TypeError(f"draw must return a Framebuffer, not {frame!r}")

        self._was_interrupted = False
        return frame

    def explain(self, render_view: RenderView, x: int, y: int) -> Explanation:
        if self._was_interrupted:  # The code that had to be interrupted would hang again.
            return self._explain_without_user_code(render_view, x, y)

        settings = self._settings
        try:
            if settings.user_draw is None:
                return explain_stages(render_view, settings.stages, settings.user_stage_names, x, y)
            return self._explain_user_draw(render_view, x, y)
        except KeyboardInterrupt as interrupt:
            self._stop_drawing(interrupt)
            raise

    def _explain_without_user_code(self, render_view: RenderView, x: int, y: int) -> Explanation:
        explanation = super().explain(render_view, x, y)
        cause = (
            "Drawing has stopped, so your code was not run, and this is the pixel as the built-in "
            f"renderer draws it. {_HOW_TO_RESUME}"
        )
        explanation.causes.insert(0, cause)
        return explanation

    def _explain_user_draw(self, render_view: RenderView, x: int, y: int) -> Explanation:
        """Explain what lies at a pixel, with the colour that the user's `draw` gives it."""
        explanation = super().explain(render_view, x, y)
        color = self.draw(render_view, antialias=False).color

        # The user's picture may have another size than the view.
        height, width = color.shape[:2]
        view_width, view_height = render_view.size
        explanation.color = tuple(
            color[y * height // view_height, x * width // view_width].tolist()
        )
        cause = "Your draw function made this colour; the rest is what lies here."
        explanation.causes.insert(0, cause)
        return explanation

    def _on_change(self, change: changes.Change) -> None:
        if self._drawing_thread is threading.current_thread():  # The user's stages made the change.
            return
        if not self._view.follows(change.source) and change.source is not self._view:
            return

        self._is_stale = True
        host = hosts.current()
        host.call_soon(self._redraw_if_stale)
        if host.in_cell and time.monotonic() >= self._next_draw_time:
            # This draws now, so that a cell's loop shows as it goes.
            changes.run_outside_lock(host.catch_up)

    def _redraw_if_stale(self) -> None:
        """Draw a new live picture, and show any error under the view."""
        if not self._is_stale or self._was_interrupted or self._is_closed:
            return

        self._drawing_thread = threading.current_thread()
        self._is_stale = False
        start_time = time.monotonic()
        try:
            self._draw_live_picture()
        except Exception as error:
            self._console.report_error(error)
        except KeyboardInterrupt as interrupt:
            self._stop_drawing(interrupt)
            raise
        finally:
            self._drawing_thread = None
            # A running cell gets at least as much time as the drawing took.
            end_time = time.monotonic()
            self._next_draw_time = end_time + max(end_time - start_time, _MIN_PAUSE)

    def _draw_live_picture(self) -> None:
        frame = self._view.snapshot()
        self.png = encode_png(frame.image)
        self.last_frame = frame
        self._on_new_picture()

    def _stop_drawing(self, interrupt: KeyboardInterrupt) -> None:
        """Draw no more after an interrupt, and say so under the view."""
        self._was_interrupted = True
        interrupt.add_note(f"Drawing has stopped. {_HOW_TO_RESUME}")
        self._console.report_error(interrupt)
