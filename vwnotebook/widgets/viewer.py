"""The widget of a View: it sends the view's state to a browser, and takes the input from there."""

import copy
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import ipywidgets
import traitlets

from .. import hosts
from ..drawlist.shot import Shot
from ..fields import changes
from ..fields.field import suggestion
from ..frame import Frame
from ..geometry.mesh import Geometry
from ..render.explanation import Explanation
from ..render.explanation_display import as_html
from ..render.picture import render_shot
from ..scene.camera import Camera
from ..scene.node import Node
from ..scene.shader import compiled
from ..transforms import Array
from ..view.numbering import number_of
from ..view.page import STATIC
from ..view.pointing import point_at
from ..view.view import View
from ..view.wire.camera import settings
from ..view.wire.grabs import GrabLink
from ..view.wire.scene import SceneWire
from .closing import open_widgets
from .controls.sheet import in_marimo
from .still import Still, display_with_stills, still_frame
from .sync.bundle import Bundle, Depot, front_end
from .sync.publisher import OwnWidget
from .sync.sender import sender


def _received() -> Any:
    """A trait that only the browser writes. ipywidgets keeps one update of it in flight at most."""
    return traitlets.Dict().tag(sync=True, echo_update=False)


def _is_in_an_output() -> bool:
    """Whether the caller is inside `with output:`."""
    return any(isinstance(w, ipywidgets.Output) and w.msg_id for w in open_widgets())


class Viewer(View, OwnWidget):
    """A live view of a scene: `Viewer(scene, camera, size=(400, 300))`.

    Drag to orbit, right-drag to zoom, Shift-drag to pan, and Alt-click to explain a pixel. With
    no camera it uses the scene's first, or one that frames it. With no `size` it fills the cell.
    """

    _esm = (STATIC / "stub.js").read_text("utf-8")
    _bundle = traitlets.Instance(Bundle, allow_none=True).tag(
        sync=True, **ipywidgets.widget_serialization
    )
    _drag, _compiled, _tick, _repeat, _pause, _hover, _grab = (_received() for _ in range(7))
    _wire: SceneWire | None = None
    _torn = False
    _tried: frozenset[Any] = frozenset()
    _still_state, _stills_taken = "none", 0
    _explanation: Explanation | None = None
    _outline: tuple[Sequence[Node], Array] | None = None
    _surround: Any = None
    _painted: tuple[Any, Any] = None, None

    def __init__(self, scene: Node | Geometry, camera: Camera | None = None, **fields: Any) -> None:
        for name in fields.keys() - self.trait_names():
            raise TypeError(f"Viewer has no field {name!r}{suggestion(name, self.trait_names())}")
        own = {name: fields.pop(name) for name in View.class_trait_names() if name in fields}
        bundle = Bundle.shared() if hosts.current().shares_widgets else None
        self._depot = bundle.depot if bundle else Depot(self._publish)
        if bundle is None:
            self._esm = front_end()
        View.__init__(self, scene, camera, **own)
        self._before_opening()
        self._grabs = GrabLink()
        self._still = Still(self, self._noted_still)
        with sender.sending():
            self._push()
            OwnWidget.__init__(self, _bundle=bundle, **fields)
        if self._published["_loading"]:
            hosts.current().after_cell(self._load)
        self.on_msg(self._on_event)
        hosts.current().before_rerun(self.close)
        if hosts.current().in_callback:  # as under `interact`, where no cell is rerun to close it
            self._view_count = 0
            self.observe(lambda change: None if change.new else self.close(), "_view_count")

    def still(self) -> Frame:
        """The picture to leave in the notebook. Reset also comes back to what it shows."""
        if not self._link.dragged:
            self._link.home = settings(self.camera)
            self._touch()
        return still_frame(self.shot, self.antialias)

    def outline(self, nodes: Sequence[Node] = (), box: Array | None = None) -> None:
        """Draw a box over the live picture, in the space of the last of a line of nodes."""
        self._outline = None if box is None else (nodes, box)
        self._touch()

    def display_in(self, box: Any) -> None:
        """Display as this widget, which holds the view, and close it along with the view."""
        self._surround = box

    def close(self) -> None:
        """Take the view off the page, and release its scene, handlers, widgets and GPU buffers."""
        # At exit, widgets are closed after threads have been stopped, perhaps holding a lock.
        if not self._closed and not sys.is_finalizing():
            self._paint(None)
            with sender.sending():
                View.close(self)
                OwnWidget.close(self)
                self._let_go(self._wire, of_all=True)
            surround = self._surround
            self._wire = self._explanation = self._outline = self._surround = None
            if surround is not None:
                surround.close()

    def _ipython_display_(self) -> None:
        if self._closed:
            print(repr(self))
        else:
            display_with_stills(self._surround or self, repr(self))
            self._load()

    def _display_(self) -> Any:
        self._load()
        return in_marimo(self._surround or self)

    def _load(self) -> None:
        """Send a large scene, now that there is a view to show the progress."""
        if self._published.get("_loading"):
            self._touch()
            sender.flush()

    def _noted_still(self) -> Frame:
        frame = self.still()
        self._still_state = "fresh"
        self._touch()
        notes = tuple(dict.fromkeys(self.scene.notes + frame.notes))
        shown = copy.copy(frame)
        shown.notes = notes
        return shown

    def _before_opening(self) -> None:
        """For a subclass that may yet refuse its arguments."""

    def _touch(self) -> None:
        if self._wire is not None:
            sender.request(self._push)

    def _outdate(self) -> None:
        self._explanation = None
        self._still_state = "none" if self._still_state == "none" else "stale"
        self._touch()

    def _push(self) -> None:
        if self._closed:
            return
        self._try_shaders()
        draw_list, old = self.draw_list, self._wire
        wire = old
        try:
            with changes.lock:
                if wire is None or not wire.follows(draw_list) or self._torn:
                    wire = self._wire = SceneWire(draw_list, self._depot.store)
                self._torn = True
                state = wire.news(self.camera)
            state |= self._small_state(wire)
            if is_much := self._depot.has_much_to_send:
                self._publish({"_loading": True})
            waits = old is None and is_much  # until it is displayed
            if not waits:
                self._depot.send()
            self._publish(state | {"_loading": waits})
            self._torn = False
        finally:
            self._let_go(old, of_all=old is not wire)

    def _try_shaders(self) -> None:
        """Draw a few pixels with new code whose loops may not end, before a GPU has to."""
        made = filter(None, map(compiled, self.draw_list.tables["shaders"].things))
        risky = {one.program for one in made if one.program.uses("endless")}
        if risky - self._tried:
            render_shot(self.shot((16, 12)))
        self._tried = frozenset(risky)

    def _let_go(self, wire: SceneWire | None, *, of_all: bool) -> None:
        if wire is not None and wire.let_go(of_all=of_all):
            sender.request(self._depot.send)

    def _small_state(self, wire: SceneWire) -> dict[str, Any]:
        """What is cheap enough to work out at every flush."""
        outline = None
        if (given := self._outline) and (row := wire.draw_list.tree.find(given[0])) is not None:
            outline = {"placement": row, "box": given[1].tolist()}
        return {
            "_camera": self._link.state(wire.draw_list),
            "_playheads": self._playback.state(wire.draw_list.animations),
            "_still": self._still_state,
            "_stills": self._stills_taken,
            "_grabbed": self._grabs.answers,
            "_clock": self._clock.state,
            "_settings": {
                "size": self.size,
                "fill": self.fill,
                "antialias": self.antialias,
                "outline": outline,
            },
            "_status": {
                "notes": wire.notes,
                "refusal": wire.refusal,
                "errors": self._console.errors,
                "printed": self._console.printed,
                "displayed": self._console.displayed,
                "explanation": as_html(self._explanation, live=True) if self._explanation else "",
                "keys": bool(self._input.keys or self._input.frames),
                **{f"{kind}s": bool(handlers) for kind, handlers in self._input.pointer.items()},
                "frames": (self.animated or bool(wire.motion.unplayed)) and not self._input.halted,
                "stillClass": self._still.css_class,
            },
        }

    def _respond(self, action: Callable[[], None]) -> None:
        """Run what the browser set off, and send all that it changes as one update."""
        with sender.gathering(), self._console.capturing(_is_in_an_output):
            action()
            hosts.current().catch_up()
        sender.flush_if_due()

    def _on_event(self, _widget: Any, event: dict[str, Any], buffers: list[Any]) -> None:
        def act() -> None:
            match event["type"]:
                case "press" | "release":
                    self._input.key(event["key"], event["type"], shift=event["shift"])
                case "open":  # the page that held them down has gone
                    for key in self.held:
                        self._input.key(key, "release")
                case "click":
                    self._input.point("click", point_at(*self._pixel(event))[0])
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
                case "reset":
                    self._link.reset_lens()
                case "rest":
                    self._still.show(bytes(buffers[0]), self.scene.notes)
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

    def _pixel(self, event: dict[str, Any]) -> tuple[Shot, int, int]:
        """What a browser shows, and where in that an event is."""
        self._follow_clips(event)
        return self.shot(event["size"]), event["x"], event["y"]

    def _follow_clips(self, report: dict[str, Any]) -> None:
        self._playback.follow(self.draw_list.animations, report.get("clips", {}))
        self._touch()

    @traitlets.observe("_drag")
    def _on_drag(self, change: Any) -> None:
        def drag() -> None:
            self._link.drag(change.new)
            self._touch()

        self._respond(drag)

    @traitlets.observe("_hover")
    def _on_hover(self, change: Any) -> None:
        self._respond(lambda: self._input.point("hover", point_at(*self._pixel(change.new))[0]))

    @traitlets.observe("_grab")
    def _on_grab(self, change: Any) -> None:
        self._respond(lambda: self._follow_grab(change.new))

    def _follow_grab(self, report: dict[str, Any]) -> None:
        self._touch()
        for event in self._grabs.events(self.draw_list, report):
            with self._console.capturing(_is_in_an_output):  # so that the node moves all the same
                self._input.point("drag", event)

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
            self._respond(lambda: self._input.key(key, "press", shift=change.new["shift"]))

    @traitlets.observe("_pause")
    def _on_pause(self, change: Any) -> None:
        report, clock = change.new, self._clock
        clock.speed = report["speed"]
        # Frame handlers have seen time only as far as their last frame.
        clock.time = report["time"] if report["scrubbed"] or not self.animated else self.time
        clock.set(clock.time if report["paused"] or self.animated else None, report["paused"])
        self._respond(lambda: self._follow_clips(change.new))

    @traitlets.observe("_tick")
    def _on_tick(self, change: Any) -> None:
        def frame() -> None:
            try:
                self._follow_clips(change.new)
                self._input.frame(self.time, step)
            except BaseException:
                self._input.halted = True
                self._touch()
                raise

        halted = self._input.halted
        if not halted and (step := self._clock.follow(change.new["epoch"], change.new["time"])):
            self._respond(frame)
