"""What a displayed widget leaves in the notebook, for when there is no kernel."""

import base64
import functools
import math
import time
import uuid
import weakref
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import anywidget
import ipywidgets
import numpy as np

from .. import hosts
from ..drawlist.render_view import RenderView
from ..frame import Frame, picture_html
from ..render.picture import render_frame
from .closing import open_widgets

Data = dict[str, Any]  # by MIME type
_FRAGMENTS = 50e6  # about a second of drawing
# With no model to draw, JupyterLab puts bare words in a widget's output. The still says more.
# It is not needed itself while a widget that has its class is on the page.
_STYLE = """<style>
.jp-OutputArea-child:has(~ * .{0}):has(> .lm-Panel):not(:has(> .lm-Panel > *)),
body:has(.{1}) .{0},
body:has(.{1}) .jp-OutputArea-child:has(.{0}):not(:has(.jp-OutputArea-child))
{{ display: none !important }}</style>"""
_REST_SECONDS = 1.0
_stills: dict[Any, "Still"] = {}
_captured: "weakref.WeakKeyDictionary[Any, _Captured]" = weakref.WeakKeyDictionary()


class Still:
    """An output of its own after the widget's, which is hidden while the widget is live.

    `make` gives its contents. `ask`, if there is one, has the browser send them to `show` instead.
    """

    def __init__(
        self, widget: Any, make: Callable[[], Frame | Data], ask: hosts.Job | None = None
    ) -> None:
        name = uuid.uuid4().hex
        self.css_class, self.live_class = f"vw-still-{name}", f"vw-live-{name}"
        self._widget, self._make, self._ask = widget, make, ask
        self._places: list[_Place] = []
        self._refresh_at = 0.0
        _stills[widget] = self
        widget.observe(lambda _: widget.comm or _stills.pop(widget, None), "comm")
        for container in ipywidgets.Box, ipywidgets.Output:
            hosts.current().on_display(container, _leave_after_cell)

    def leave(self, live_class: str = "") -> "_Place | None":
        """Take a place in the notebook now, and fill it in as the cell ends.

        It is hidden while an element of the `live_class` is shown, which by default is the widget.
        """
        css_class = f"vw-still-{uuid.uuid4().hex}" if live_class else self.css_class
        host = hosts.current()
        if output := host.display({"text/html": f'<div class="{css_class}"></div>'}):
            place = _Place(output, css_class, live_class or self.live_class)
            self.take_over(place)
            return place
        return None

    def take_over(self, place: "_Place") -> None:
        """Fill a place from now on, which another widget may have filled before."""
        place.owner = self
        self._places.append(place)
        if self._ask is not None and hosts.current().in_callback:
            self._ask()
        else:
            hosts.current().after_cell(functools.partial(self._fill, [place]))

    def show(self, picture: bytes, notes: tuple[str, ...]) -> None:
        """Put a PNG in each place that it has taken."""
        for place in (place for place in self._places if place.owner is self):
            place.show_picture(picture, notes)

    def invalidate(self) -> None:
        """Have the contents made again, once the widget has stopped changing."""
        is_waiting, self._refresh_at = self._refresh_at > 0, time.monotonic() + _REST_SECONDS
        if not self._places:
            self._refresh_at = 0.0
        elif not is_waiting:
            self._refresh_at_rest()

    def _refresh_at_rest(self) -> None:
        host = hosts.current()
        if (wait := self._refresh_at - time.monotonic()) > 0:
            return host.call_later(wait, self._refresh_at_rest)
        self._refresh_at = 0.0
        # Drawing may take a second, for which the timer's thread could send nothing.
        host.call_soon(functools.partial(self._fill, self._places))

    def _fill(self, places: list["_Place"]) -> None:
        places = [place for place in places if place.owner is self]
        if self._widget.comm is None or not places:
            return
        made = self._make()
        for place in places:
            if isinstance(made, Frame):
                place.show_picture(made._repr_png_(), made.notes, repr(made))
            else:
                place.show_markup(made)


@dataclass
class _Place:
    """One of a cell's outputs, which holds a still."""

    output: hosts.Output
    css_class: str
    live_class: str
    owner: Still | None = None

    def show_picture(
        self, picture: bytes, notes: tuple[str, ...], text: str = "A picture of the view"
    ) -> None:
        markup = picture_html(picture, notes, self.css_class) + self._style()
        png = base64.b64encode(picture).decode()  # not every kernel does that
        self.output.update({"image/png": png, "text/html": markup, "text/plain": text})

    def show_markup(self, data: Data) -> None:
        markup = f'<div class="{self.css_class}">{data["text/html"]}</div>'
        self.output.update(data | {"text/html": markup + self._style()})

    def _style(self) -> str:
        return _STYLE.format(self.css_class, self.live_class)


class _Captured:
    """The widgets that an Output has captured, as under `interact`.

    A notebook does not keep what is in an Output, so their stills go among the cell's own outputs.
    """

    def __init__(self, output: Any) -> None:
        self._live_class = f"vw-live-{uuid.uuid4().hex}"
        self._output = weakref.ref(output)
        self._stills: list[Still] = []
        self._places: list[_Place] = []
        self._run: object = None
        self._reserved_in: object = None
        output.add_class(self._live_class)

    def add(self, stills: list[Still]) -> None:
        """Record what was just displayed. It replaces what an earlier cell or callback did."""
        host = hosts.current()
        if (run := host.running_cell[0]) != self._run:
            self._run, self._stills = run, []
            if host.in_cell:
                watching = ExitStack()
                watching.enter_context(host.diverting(self._notice_clearing))
                host.after_cell(watching.close)
                host.after_cell(self._reserve_if_unplaced)
        for still in (still for still in stills if still not in self._stills):
            if len(self._stills) < len(self._places):
                still.take_over(self._places[len(self._stills)])
            self._stills.append(still)

    def reserve_outputs(self) -> None:
        """Give each still an output of the running cell, outside the Output's `with` block."""
        host = hosts.current()
        if (run := host.running_cell[0]) != self._reserved_in:
            self._reserved_in = run
            self._places = list(filter(None, (s.leave(self._live_class) for s in self._stills)))
            host.before_rerun(functools.partial(list.clear, self._places), or_deletion=True)

    def _reserve_if_unplaced(self) -> None:
        """An earlier cell may have displayed the Output while it held nothing of ours."""
        if not self._places:
            self.reserve_outputs()

    def _notice_clearing(self, displayed: Data | None) -> bool:
        if displayed is None and capturing_output() is self._output():
            self._stills = []
        return False  # the message goes on to the Output


def display_with_stills(widget: Any, text: str) -> None:
    """Display a widget, and then the still of each view in it."""
    # This has what Colab needs to be told of a widget that is not its own.
    data, metadata = anywidget.AnyWidget._repr_mimebundle_(widget) or ({}, {})
    if hosts.current().display(data | {"text/plain": text}, metadata) is None:
        return print(text)
    if not _capture(widget):
        _leave(widget)


def capturing_output() -> Any:
    """The Output whose `with` block the caller is in, or None."""
    outputs = (w for w in open_widgets() if isinstance(w, ipywidgets.Output) and w.msg_id)
    return next(outputs, None)


def _capture(widget: Any) -> bool:
    """If a widget is being displayed into an Output, record that and return True."""
    if (output := capturing_output()) is None:
        return False
    if stills := _stills_in(widget):
        if output not in _captured:
            _captured[output] = _Captured(output)
        _captured[output].add(stills)
    return True


def _leave(widget: Any) -> None:
    for still in _stills_in(widget):
        still.leave()
    for output in (part for part in _parts(widget) if part in _captured):
        _captured[output].reserve_outputs()


def _leave_after_cell(container: Any) -> None:
    leaves_its_own = type(container).__module__.startswith("vwnotebook.")
    if not leaves_its_own and not _capture(container) and hosts.current().in_cell:
        hosts.current().after_cell(functools.partial(_leave, container))


def _stills_in(widget: Any) -> list[Still]:
    found = [part for part in dict.fromkeys(_parts(widget)) if part in _stills]
    views = [part for part in found if not isinstance(part, ipywidgets.Box)]
    return [_stills[part] for part in views or found]  # beside a picture, values are only clutter


def _parts(widget: Any) -> Iterator[Any]:
    """The widgets in a box, at any depth. One that has a still of its own is not looked into."""
    if isinstance(widget, ipywidgets.Box) and widget not in _stills:
        for child in widget.children:
            yield from _parts(child)
    else:
        yield widget


def still_frame(shot_at: Callable[..., RenderView], antialias: bool) -> Frame:
    """A view's picture, coarser if shapes cover each other so often that the cell would wait."""
    shot = shot_at()
    placed, (width, height) = shot.placements.volumes, shot.size
    w = np.insert(placed.centres, 3, 1, 1) @ (shot.projection_matrix @ shot.view_matrix)[3]
    radii = placed.radii * shot.projection_matrix[1, 1] * height / 2 / np.abs(w).clip(1e-30)
    load = np.minimum(np.pi * radii**2, width * height).sum() / _FRAGMENTS
    if load <= 1:
        return render_frame(shot, antialias and load <= 1 / 4)
    shrink = min(load**0.5, 5)
    small = render_frame(shot_at((math.ceil(width / shrink), math.ceil(height / shrink))))
    return Frame(np.asarray(small.image.resize(shot.size)), np.ones((height, width)), small.notes)
