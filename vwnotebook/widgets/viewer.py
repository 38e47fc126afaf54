"""The widget of a View: it sends the view's state to a browser, and takes the input from there."""

import sys
from collections.abc import Callable, Sequence
from typing import Any

import traitlets

from .. import hosts
from ..fields import changes
from ..fields.field import suggestion
from ..frame import Frame
from ..geometry.mesh import Geometry
from ..render.explanation import Explanation, explain
from ..render.explanation_display import as_html
from ..scene.camera import Camera
from ..scene.node import Node
from ..transforms import Array
from ..view.view import View
from ..view.wire.camera import pose
from ..view.wire.scene import SceneWire, shader_number
from .still import display_with_stills, still_class, still_frame
from .sync.bundle import Bundle, BundledWidget
from .sync.sender import sender


def _received() -> Any:
    """A trait that only the browser writes. ipywidgets keeps one update of it in flight at most."""
    return traitlets.Dict().tag(sync=True, echo_update=False)


class Viewer(View, BundledWidget):
    """A live view of a scene: `Viewer(scene, camera, size=(400, 300))`.

    Drag to orbit, right-drag to zoom, Shift-drag to pan, and Alt-click to explain a pixel. With
    no camera it uses the scene's first, or one that frames it. With no `size` it fills the cell.
    """

    _drag, _compiled, _tick, _repeat, _pause = (_received() for _ in range(5))
    _wire: SceneWire | None = None
    _torn = False
    _explanation: Explanation | None = None
    _outline: tuple[Sequence[Node], Array] | None = None
    _surround: Any = None

    def __init__(self, scene: Node | Geometry, camera: Camera | None = None, **fields: Any) -> None:
        for name in fields.keys() - self.trait_names():
            raise TypeError(f"Viewer has no field {name!r}{suggestion(name, self.trait_names())}")
        own = {name: fields.pop(name) for name in View.class_trait_names() if name in fields}
        self._shared = Bundle.shared()
        View.__init__(self, scene, camera, **own)
        self._before_opening()
        with sender.sending():
            self._push()
            BundledWidget.__init__(self, **fields)
        self.on_msg(self._on_event)
        hosts.current().before_rerun(self.close)
        if hosts.current().in_callback:  # as under `interact`, where no cell is rerun to close it
            self._view_count = 0
            self.observe(lambda change: None if change.new else self.close(), "_view_count")

    def still(self) -> Frame:
        """The picture to leave in the notebook. Reset also comes back to what it shows."""
        if not self._link.dragged:
            self._link.home = pose(self.camera)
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
            with sender.sending():
                View.close(self)
                BundledWidget.close(self)
                self._let_go(self._wire, of_all=True)
            surround = self._surround
            self._wire = self._explanation = self._outline = self._surround = None
            if surround is not None:
                surround.close()

    def _ipython_display_(self) -> None:
        if self._closed:
            print(repr(self))
        else:
            display_with_stills(self._surround or self, [self])

    def _before_opening(self) -> None:
        """For a subclass that may yet refuse its arguments."""

    def _touch(self) -> None:
        if self._wire is not None:
            sender.request(self._push)

    def _push(self) -> None:
        if self._closed:
            return
        draw_list, old = self.draw_list, self._wire
        wire = old
        try:
            with changes.lock:
                if wire is None or not wire.follows(draw_list) or self._torn:
                    wire = self._wire = SceneWire(draw_list, self._shared.store)
                self._torn = True
                state = wire.news()
            state |= self._small_state(wire)
            self._shared.send_store()
            self._publish(state)
            self._torn = False
        finally:
            self._let_go(old, of_all=old is not wire)

    def _let_go(self, wire: SceneWire | None, *, of_all: bool) -> None:
        if wire is not None and wire.let_go(of_all=of_all):
            sender.request(self._shared.send_store)

    def _small_state(self, wire: SceneWire) -> dict[str, Any]:
        """What is cheap enough to work out at every flush."""
        outline = None
        if (given := self._outline) and (row := wire.draw_list.tree.find(given[0])) is not None:
            outline = {"placement": row, "box": given[1].tolist()}
        return {
            "_camera": self._link.state(self.scene),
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
                "printed": self._console.printed.rstrip(),
                "explanation": as_html(self._explanation) if self._explanation else "",
                "keys": bool(self._input.keys or self._input.frames),
                "clicks": bool(self._input.clicks),
                "frames": self.animated and not self._input.halted,
                "stillClass": still_class(self),
            },
        }

    def _respond(self, action: Callable[[], None]) -> None:
        """Run what the browser set off, and send all that it changes as one update."""
        with sender.gathering(), self._console.capturing():
            action()
            hosts.current().catch_up()
        sender.flush_if_due()

    def _on_event(self, _widget: Any, event: dict[str, Any], _buffers: Any) -> None:
        def act() -> None:
            kind = event["type"]
            if kind in ("press", "release"):
                self._input.key(event["key"], kind, shift=event["shift"])
            elif kind == "click":
                self._input.click(self._click_event(event["x"], event["y"], event["size"]))
            else:
                shot = self.shot(event["size"]) if kind == "explain" else None
                self._explanation = explain(shot, event["x"], event["y"]) if shot else None
                self._touch()

        self._respond(act)

    @traitlets.observe("_drag")
    def _on_drag(self, change: Any) -> None:
        def drag() -> None:
            self._link.drag(change.new)
            self._touch()

        self._respond(drag)

    @traitlets.observe("_compiled")
    def _on_compiled(self, change: Any) -> None:
        for shader in filter(None, self.draw_list.tables["shaders"].things):
            shader.errors = change.new.get(str(shader_number(shader)), shader.errors)

    @traitlets.observe("_repeat")
    def _on_repeat(self, change: Any) -> None:
        if (key := change.new["key"]) in self.held:  # it may arrive after the release
            self._respond(lambda: self._input.key(key, "press", shift=change.new["shift"]))

    @traitlets.observe("_pause")
    def _on_pause(self, change: Any) -> None:
        # Frame handlers have seen time only as far as their last frame.
        self._clock.set(self.time if self.animated else change.new["time"], change.new["paused"])

    @traitlets.observe("_tick")
    def _on_tick(self, change: Any) -> None:
        def frame() -> None:
            try:
                self._input.frame(self.time, step)
            except BaseException:
                self._input.halted = True
                self._touch()
                raise

        halted = self._input.halted
        if not halted and (step := self._clock.follow(change.new["epoch"], change.new["time"])):
            self._respond(frame)
