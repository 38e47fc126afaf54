"""The setting that chooses whether views display as widgets or as plain HTML."""

import os
import sys
import traceback
import weakref
from typing import Any, Literal

from .closing import open_widgets

_VARIABLE = "VWNOTEBOOK_DISPLAY"
_FORMS = "widgets", "html"

_is_html = False
_create_host_comm: Any = None  # the kernel's own `comm.create_comm`, while ours stands in for it
_dummy_comms = weakref.WeakSet[object]()


def set_display(form: Literal["widgets", "html"]) -> None:
    """Choose how views, figures, panels and `interact` are displayed in a notebook from now on.

        vw.set_display("html")

    The environment variable VWNOTEBOOK_DISPLAY gives the initial setting.

    Parameters
    ----------
    form : "widgets" or "html"
        Widgets, which are the default, stay connected to Python. HTML shows each view as it is at
        the end of its cell, and stays live with no kernel, in a book that is built from the
        notebook. Going back to widgets closes the views that were made meanwhile.
    """
    global _is_html
    if form not in _FORMS:
        raise ValueError(f'the display is "widgets" or "html", not {form!r}')
    if (form == "html") != _is_html:
        _is_html = form == "html"
        if "comm" in sys.modules:  # ipywidgets 7 may do without it.
            (_disconnect_new_widgets if _is_html else _connect_new_widgets)()


def displays_html() -> bool:
    """Return whether views are displayed as HTML."""
    return _is_html


def _disconnect_new_widgets() -> None:
    """Give the widgets that this package makes from now on a comm that sends nothing.

    A book's builder would otherwise save their state in its page, hidden shapes and all, and load
    ipywidgets from the network to show it. Other packages' widgets are left as they are.
    """
    global _create_host_comm
    comm = sys.modules["comm"]
    create_host_comm = _create_host_comm = comm.create_comm

    def create_comm(*arguments: object, **options: object) -> object:
        if not _is_made_by_us():
            return create_host_comm(*arguments, **options)
        dummy_comm = comm.DummyComm(*arguments, **options)
        _dummy_comms.add(dummy_comm)
        return dummy_comm

    vars(comm)["create_comm"] = create_comm


def _connect_new_widgets() -> None:
    """Undo `_disconnect_new_widgets`, and close its widgets, so that no new one refers to them."""
    comm = sys.modules["comm"]
    vars(comm)["create_comm"] = _create_host_comm
    for widget in open_widgets():
        if widget.comm in _dummy_comms:
            widget.close()


def _is_made_by_us() -> bool:
    """Return whether the code that has called ipywidgets to make a widget is this package's."""
    for frame, _ in traceback.walk_stack(None):
        module_name = frame.f_globals.get("__name__", "")
        package = module_name.partition(".")[0]
        if module_name != __name__ and package not in ("ipywidgets", "traitlets", "anywidget"):
            return bool(package == "vwnotebook")
    return False


def _read_environment() -> None:
    form: Any = os.environ.get(_VARIABLE, "").strip().lower() or "widgets"
    if form not in _FORMS:
        raise ValueError(f'{_VARIABLE} must be "widgets" or "html", not {form!r}')
    set_display(form)


_read_environment()
