"""What a browser reports of keys, the pointer and the clock, passed on to a View."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import ipywidgets
import traitlets

from .. import hosts
from ..drawlist.render_view import RenderView
from ..fields import changes
from ..render.explain.explanation import Explanation
from ..scene.materials.shader import compiled
from ..view.numbering import number_of
from ..view.pointing import point_at
from ..view.view import View
from ..view.wire.grabs import GrabLink
from .still import Still, capturing_output
from .sync.publisher import FrontEndWidget
from .sync.sender import sender

VIEW_OPENED = object()
"""The source of the change that is published when a new view opens."""


def _received() -> Any:
    """A trait that only the browser writes. ipywidgets keeps one update of it in flight at most."""
    return traitlets.Dict().tag(sync=True, echo_update=False)


def _is_in_an_output() -> bool:
    """Whether the caller is inside `with output:`."""
    return capturing_output() is not None


class Driven(View, FrontEndWidget):
    """The half of a Viewer that takes input."""

    _drag, _compiled, _tick, _repeat, _pause, _hover, _grab = (_received() for _ in range(7))
    _controls = traitlets.Instance(ipywidgets.Widget, allow_none=True).tag(
        sync=True, **ipywidgets.widget_serialization
    )
    _grabs: GrabLink
    _still: Still
    _stills_taken = 0
    _explanation: Explanation | None = None
    _painted: tuple[Any, Any] = None, None

    @traitlets.observe("comm")
    def _on_opened(self, change: Any) -> None:
        """Tell any sliders that were made for its camera before it."""
        if change.new is not None:
            changes.publish(VIEW_OPENED, ())

    def _respond(self, action: Callable[[], None]) -> None:
        """Run what the browser set off, and send all that it changes as one update."""
        with sender.batching(), self._console.capture(_is_in_an_output):
            action()
            hosts.current().catch_up()
        sender.flush_if_due()

    def _on_event(self, _widget: Any, event: dict[str, Any], buffers: list[Any]) -> None:
        def act() -> None:
            match event["type"]:
                case "press" | "release":
                    self._input.dispatch_key(event["key"], event["type"], shift=event["shift"])
                case "open":  # the page that held them down has gone
                    for key in self.held:
                        self._input.dispatch_key(key, "release")
                case "click":
                    self._input.dispatch_pointer("click", point_at(*self._pixel(event))[0])
                case "drop":
                    self._follow_grab(event)
                case "explain":
                    self._paint(None)
                    self._explanation = self._explain(*self._pixel(event))
                    self._touch()
                case "paint":
                    self._paint((event["name"], event["line"]))
                case "dismiss":
                    self._paint(None)
                    self._explanation = None
                    self._touch()
                case "orbit":
                    self._follow_drag(event)
                case "reset":
                    self._link.reset_lens()
                case "rest":
                    self._still.show_picture(bytes(buffers[0]), self.scene.notes)
                    self._stills_taken += 1
                    self._touch()

        self._respond(act)

    def _paint(self, variable: tuple[str, int] | None) -> None:
        """Have the explained shape show a variable of its shader; the second time, no longer."""
        explanation, (shader, before) = self._explanation, self._painted
        if shader and shader.watch == before:
            shader.watch = None
        self._painted = None, None
        if (
            variable not in (None, before)
            and explanation
            and explanation.node
            and (shader := explanation.node.shader)
        ):
            shader.watch, self._painted = variable, (shader, variable)
        self._explanation = explanation and replace(explanation, painted=self._painted[1])
        self._touch()

    def _pixel(self, event: dict[str, Any]) -> tuple[RenderView, int, int]:
        """What a browser shows, and where in that an event is."""
        self._follow_clips(event)
        return self.shot(event["size"]), event["x"], event["y"]

    def _follow_clips(self, report: dict[str, Any]) -> None:
        if not self.animated:  # frame handlers have seen time only as far as their last frame
            self._clock.adopt_browser_time(report)
        self._playback.apply_report(self.draw_list.animations, report.get("clips", {}))
        self._touch()

    @traitlets.observe("_drag")
    def _on_drag(self, change: Any) -> None:
        self._respond(lambda: self._follow_drag(change.new))

    def _follow_drag(self, report: dict[str, Any]) -> None:
        self._link.drag(report)
        self._touch()

    @traitlets.observe("_hover")
    def _on_hover(self, change: Any) -> None:
        self._respond(
            lambda: self._input.dispatch_pointer("hover", point_at(*self._pixel(change.new))[0])
        )

    @traitlets.observe("_grab")
    def _on_grab(self, change: Any) -> None:
        self._respond(lambda: self._follow_grab(change.new))

    def _follow_grab(self, report: dict[str, Any]) -> None:
        self._touch()
        for event in self._grabs.events(self.draw_list, report):
            with self._console.capture(_is_in_an_output):  # so that the node moves all the same
                self._input.dispatch_pointer("drag", event)

    @traitlets.observe("_compiled")
    def _on_compiled(self, change: Any) -> None:
        """What a graphics card refuses, though the language allows it."""
        for shader in filter(None, self.draw_list.tables["shaders"].things):
            serial, errors = change.new.get(str(number_of(shader)), (None, ()))
            if (
                errors
                and not shader.errors
                and (made := compiled(shader))
                and made.serial == serial
            ):
                shader.errors = errors

    @traitlets.observe("_repeat")
    def _on_repeat(self, change: Any) -> None:
        if (key := change.new["key"]) in self.held:  # it may arrive after the release
            self._respond(lambda: self._input.dispatch_key(key, "press", shift=change.new["shift"]))

    @traitlets.observe("_pause")
    def _on_pause(self, change: Any) -> None:
        self._clock.apply_timeline_report(change.new, has_frame_handlers=self.animated)
        self._respond(lambda: self._follow_clips(change.new))

    @traitlets.observe("_tick")
    def _on_tick(self, change: Any) -> None:
        def frame() -> None:
            try:
                self._follow_clips(change.new)
                self._input.dispatch_frame(self.time, step)
            except BaseException:
                self._input.has_frame_failed = True
                self._touch()
                raise

        halted = self._input.has_frame_failed
        if not self.animated:  # the kernel only has to play the tracks that a browser cannot
            self._respond(lambda: self._follow_clips(change.new))
        elif not halted and (
            step := self._clock.advance_to_frame(change.new["epoch"], change.new["time"])
        ):
            self._respond(frame)


def planes_in_use(view: Driven) -> tuple[float, float]:
    """A view's near and far. Unlike `view.shot()`, this never frames a scene that is half built."""
    draw_list = view._following.updated(view.camera)  # noqa: SLF001
    shot = RenderView(draw_list, view.camera, view.size)
    return shot.near, shot.far
