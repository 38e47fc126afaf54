"""Displaying a widget as plain HTML, which is live in any page with no kernel."""

import base64
import functools
import html
import logging
from collections.abc import Callable
from typing import NamedTuple

import ipywidgets

from .. import hosts
from ..frame import Frame
from ..view.embedding import embed_html, script_element, still_only_html
from ..view.page import encode_state
from ..view.protocol import MimeBundle
from .pages import page_state_of

# With the script in two cells, the views outlive the removal of any one cell's output.
_SCRIPT_COPIES = 2

RenderStills = Callable[[], list[tuple[str, Frame | MimeBundle]]]
"""A function that returns the alt text and the still of each view or panel in a widget."""


class _Waiting(NamedTuple):
    """An output that is to be filled when its cell ends."""

    widget: ipywidgets.Widget
    text: str
    render_stills: RenderStills
    output: hosts.Output | None
    """None if the output is yet to be made."""


_waiting: list[_Waiting] = []
_runs_with_script: set[object] = set()


def display_as_html(
    widget: ipywidgets.Widget, text: str, render_stills: RenderStills, *, is_captured: bool
) -> None:
    """Add an output to the running cell, which shows the widget as it is when the cell ends.

    If an Output widget is capturing what is displayed, the output comes after the cell's others.
    """
    host = hosts.current()
    output = None
    if not is_captured:
        output = host.display({"text/plain": text})
        if output is None:
            print(text)
            return
    _waiting.append(_Waiting(widget, text, render_stills, output))
    host.after_cell(_fill_outputs)


def _fill_outputs() -> None:
    """Fill the cell's outputs. The last has the script, as `clear_output` spares that one."""
    while _waiting:
        widget, text, render_stills, output = _waiting.pop(0)
        bundle = {"text/plain": text}
        if widget.comm is not None:
            bundle |= _html_bundle(widget, render_stills)
            if all(later.widget.comm is None for later in _waiting) and _takes_script():
                bundle["text/html"] += script_element()
        elif output is None:
            continue

        if output is None:
            hosts.current().display(bundle)
        else:
            output.update(bundle)


def _html_bundle(widget: ipywidgets.Widget, render_stills: RenderStills) -> MimeBundle:
    """Return a widget as HTML, and as a PNG for a book's printed form."""
    bundle: MimeBundle = {}
    still_html = ""
    try:
        # This comes first, as drawing a still also sets the camera that a reset goes back to.
        for alt_text, still in render_stills():
            if isinstance(still, Frame):
                png = base64.b64encode(still._repr_png_()).decode()
                bundle.setdefault("image/png", png)
                still_html += _picture_html(png, still, alt_text)
            else:
                still_html += still["text/html"]
        markup = embed_html(still_html, encode_state(page_state_of(widget)))
    except Exception as error:  # The cell has ended, so there is no caller to raise in.
        reason = f"{type(error).__name__}: {error}"
        logging.getLogger("vwnotebook").warning("This view is only a picture. %s", reason)
        markup = still_only_html(still_html, type(error).__name__)
    return bundle | {"text/html": markup}


def _picture_html(png: str, frame: Frame, alt_text: str) -> str:
    height, width = frame.color.shape[:2]
    label = html.escape(alt_text)
    return (
        f'<img src="data:image/png;base64,{png}" alt="{label}" width="{width}" height="{height}" '
        'style="max-width:100%;height:auto">'
    )


def _takes_script() -> bool:
    """Return whether the running cell is to hold a copy of the script, and record it if so."""
    host = hosts.current()
    run, _ = host.running_cell
    if run in _runs_with_script or len(_runs_with_script) >= _SCRIPT_COPIES:
        return False
    _runs_with_script.add(run)
    host.before_rerun(functools.partial(_runs_with_script.discard, run), or_deletion=True)
    return True
