"""What a displayed widget leaves in the notebook, for when there is no kernel."""

import base64
import functools
import math
import uuid
from collections.abc import Callable, Iterator
from typing import Any

import anywidget
import ipywidgets
import numpy as np

from .. import hosts
from ..drawlist.shot import Shot
from ..frame import Frame, picture_html
from ..render.picture import render_shot

Data = dict[str, Any]  # by MIME type
_FRAGMENTS = 50e6  # about a second of drawing
# With no model to draw, JupyterLab puts bare words in a widget's output. The still says more.
# It is not needed itself while a widget that has its class is on the page.
_STYLE = """<style>
.jp-OutputArea-child:has(~ * .{0}):has(> .lm-Panel):not(:has(> .lm-Panel > *)),
body:has(.{1}) .{0},
body:has(.{1}) .jp-OutputArea-child:has(.{0}):not(:has(.jp-OutputArea-child))
{{ display: none !important }}</style>"""
_stills: dict[Any, "Still"] = {}


class Still:
    """An output of its own after the widget's, which is hidden while the widget is live."""

    def __init__(self, widget: Any, make: Callable[[], Frame | Data]) -> None:
        name = uuid.uuid4().hex
        self.css_class, self.live_class = f"vw-still-{name}", f"vw-live-{name}"
        self._widget, self._make = widget, make
        self._outputs: list[hosts.Output] = []
        _stills[widget] = self
        widget.observe(lambda _: widget.comm or _stills.pop(widget, None), "comm")
        hosts.current().on_display(ipywidgets.Box, _leave_after_cell)

    def leave(self) -> None:
        """Take a place in the notebook now, and fill it in as the cell ends."""
        host = hosts.current()
        if output := host.display({"text/html": f'<div class="{self.css_class}"></div>'}):
            self._outputs.append(output)
            host.after_cell(functools.partial(self._fill, output))

    def show(self, picture: bytes, notes: tuple[str, ...]) -> None:
        """Put a PNG in each place that it has taken."""
        for output in self._outputs:
            output.update(self._picture(picture, notes))

    def _fill(self, output: hosts.Output) -> None:
        if self._widget.comm is None:
            return
        if isinstance(made := self._make(), Frame):
            output.update(self._picture(made._repr_png_(), made.notes) | {"text/plain": repr(made)})
        else:
            markup = f'<div class="{self.css_class}">{made["text/html"]}</div>'
            output.update(made | {"text/html": markup + self._style()})

    def _picture(self, picture: bytes, notes: tuple[str, ...]) -> Data:
        markup = picture_html(picture, notes, self.css_class) + self._style()
        png = base64.b64encode(picture).decode()  # not every kernel does that
        return {"image/png": png, "text/html": markup, "text/plain": "A picture of the view"}

    def _style(self) -> str:
        return _STYLE.format(self.css_class, self.live_class)


def display_with_stills(widget: Any, text: str) -> None:
    """Display a widget, and then the still of each view in it."""
    # This has what Colab needs to be told of a widget that is not its own.
    data, metadata = anywidget.AnyWidget._repr_mimebundle_(widget) or ({}, {})
    if hosts.current().display(data | {"text/plain": text}, metadata) is None:
        return print(text)
    _leave(widget)


def _leave(widget: Any) -> None:
    found = list(dict.fromkeys(_having_stills(widget)))
    views = [one for one in found if not isinstance(one, ipywidgets.Box)]
    for one in views or found:  # beside a picture, a panel's values are only clutter
        _stills[one].leave()


def _leave_after_cell(box: Any) -> None:
    leaves_its_own = type(box).__module__.startswith("vwnotebook.")
    if hosts.current().in_cell and not leaves_its_own:
        hosts.current().after_cell(functools.partial(_leave, box))


def _having_stills(widget: Any) -> Iterator[Any]:
    if widget in _stills:
        yield widget
    elif isinstance(widget, ipywidgets.Box):
        for child in widget.children:
            yield from _having_stills(child)


def still_frame(shot_at: Callable[..., Shot], antialias: bool) -> Frame:
    """A view's picture, coarser if shapes cover each other so often that the cell would wait."""
    shot = shot_at()
    placed, (width, height) = shot.placements.volumes, shot.size
    w = np.insert(placed.centres, 3, 1, 1) @ (shot.projection_matrix @ shot.view_matrix)[3]
    radii = placed.radii * shot.projection_matrix[1, 1] * height / 2 / np.abs(w).clip(1e-30)
    load = np.minimum(np.pi * radii**2, width * height).sum() / _FRAGMENTS
    if load <= 1:
        return render_shot(shot, antialias and load <= 1 / 4)
    shrink = min(load**0.5, 5)
    small = render_shot(shot_at((math.ceil(width / shrink), math.ceil(height / shrink))))
    return Frame(np.asarray(small.image.resize(shot.size)), np.ones((height, width)), small.notes)
