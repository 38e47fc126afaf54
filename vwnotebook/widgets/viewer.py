"""The widget of a View: its life, and the state that it sends to a browser."""

import copy
import sys
from collections.abc import Sequence
from typing import Any

import ipywidgets
import traitlets

from .. import hosts
from ..fields import changes
from ..fields.field import suggestion
from ..frame import Frame
from ..geometry.mesh import Geometry
from ..render.explain.display import as_html
from ..render.picture import render_frame
from ..scene.materials.shader import compiled
from ..scene.nodes.camera import Camera
from ..scene.nodes.node import Node
from ..transforms import Array
from ..view.page import STATIC, front_end
from ..view.view import View
from ..view.wire.camera import settings
from ..view.wire.grabs import GrabLink
from ..view.wire.scene import SceneWire
from .driven import Driven
from .marimo_display import to_marimo
from .still import Still, display_with_stills, still_frame
from .sync.bundle import Bundle, ResourceSender
from .sync.publisher import FrontEndWidget
from .sync.sender import sender


class Viewer(Driven):
    """A live view of a scene: `Viewer(scene, camera, size=(400, 300))`.

    Drag to orbit, right-drag to zoom, Shift-drag to pan, and Alt-click to explain a pixel. With
    no camera it uses the scene's first, or one that frames it. With no `size` it fills the cell.
    """

    _esm = (STATIC / "stub.js").read_text("utf-8")
    _bundle = traitlets.Instance(Bundle, allow_none=True).tag(
        sync=True, **ipywidgets.widget_serialization
    )
    _wire: SceneWire | None = None
    _torn = False
    _tried: frozenset[Any] = frozenset()
    _still_state = "none"
    _outline: tuple[Sequence[Node], Array] | None = None
    _surround: Any = None

    def __init__(self, scene: Node | Geometry, camera: Camera | None = None, **fields: Any) -> None:
        for name in fields.keys() - self.trait_names():
            raise TypeError(f"Viewer has no field {name!r}{suggestion(name, self.trait_names())}")
        own = {name: fields.pop(name) for name in View.class_trait_names() if name in fields}
        View.__init__(self, scene, camera, **own)
        bundle = Bundle.acquire() if hosts.current().shares_widgets else None
        self._depot = bundle.resources if bundle else ResourceSender(self._publish)
        if bundle is None:
            self._esm = front_end()
        self._before_opening()
        self._grabs = GrabLink()
        self._still = Still(self, self._noted_still, self._ask_for_still)
        with sender.sending():
            self._push()
            FrontEndWidget.__init__(self, _bundle=bundle, **fields)
        if self._published["_loading"]:
            hosts.current().after_cell(self._load)
        self.on_msg(self._on_event)
        hosts.current().before_rerun(self.close)
        if hosts.current().in_callback:  # as under `interact`, where no cell is rerun to close it
            self._view_count = 0
            self.observe(lambda change: None if change.new else self.close(), "_view_count")

    def still(self) -> Frame:
        """The picture to leave in the notebook. Reset also comes back to what it shows."""
        if not self._link.was_dragged:
            self._link.home = settings(self.camera)
            self._touch()
        return still_frame(self.shot, self.antialias)

    def outline(self, nodes: Sequence[Node] = (), box: Array | None = None) -> None:
        """Draw a box over the live picture, in the space of the last of a line of nodes."""
        self._outline = None if box is None else (nodes, box)
        self._touch()

    def display_in(self, box: Any, controls: Any = None) -> None:
        """Display as this widget, which holds the view, and close it along with the view.

        In any other box, the view draws the `controls` beside itself.
        """
        self._surround, self._controls = box, controls

    def close(self) -> None:
        """Take the view off the page, and release its scene, handlers, widgets and GPU buffers."""
        # At exit, widgets are closed after threads have been stopped, perhaps holding a lock.
        if not self._closed and not sys.is_finalizing():
            self._paint(None)
            with sender.sending():
                View.close(self)
                FrontEndWidget.close(self)
                self._let_go(self._wire, of_all=True)
                if self._bundle is not None:
                    self._bundle.release()
            surround = self._surround
            self._wire = self._explanation = self._outline = self._surround = self._controls = None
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
        return to_marimo(self._surround or self)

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

    def _ask_for_still(self) -> None:
        """Have the browser send the picture once it is at rest, so the kernel need not draw."""
        self._still_state = "stale"
        self._touch()

    def _before_opening(self) -> None:
        """Called once the View is made, and before the widget opens."""

    def _sends(self, resource: object) -> bool:
        """Whether the browser needs one of the scene's arrays or textures."""
        return True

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
                    wire = self._wire = SceneWire(draw_list, self._depot.store, self._sends)
                self._torn = True
                state = wire.news(self.camera)
            state |= self._small_state(wire)
            if is_much := self._depot.has_large_backlog:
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
            render_frame(self.shot((16, 12)))
        self._tried = frozenset(risky)

    def _let_go(self, wire: SceneWire | None, *, of_all: bool) -> None:
        if wire is not None and wire.let_go(of_all=of_all):
            sender.request(self._depot.send)

    def _small_state(self, wire: SceneWire) -> dict[str, Any]:
        """What is cheap enough to work out at every flush."""
        outline = None
        if (given := self._outline) and (row := wire.draw_list.tree.find(given[0])) is not None:
            outline = {"placement": row, "box": given[1].tolist()}
        state = self._shown_state(wire.draw_list, self._link)
        state["_settings"]["outline"] = outline
        return state | {
            "_still": self._still_state,
            "_stills": self._stills_taken,
            "_grabbed": self._grabs.answers,
            "_status": {
                "notes": wire.notes,
                "refusal": wire.refusal,
                "errors": self._console.errors,
                "printed": self._console.printed,
                "displayed": self._console.displayed,
                "explanation": as_html(self._explanation, live=True) if self._explanation else "",
                "keys": bool(self._input.key_bindings or self._input.frame_handlers),
                **{
                    f"{kind}s": bool(handlers)
                    for kind, handlers in self._input.pointer_handlers.items()
                },
                "frames": (self.animated or bool(wire.motion.unplayed))
                and not self._input.has_frame_failed,
                "stillClass": self._still.css_class,
            },
        }
