"""Closing a widget that others may still name."""

import sys
from typing import Any

import ipywidgets


def open_widgets() -> list[Any]:
    """All of the kernel's. ipywidgets 7 and 8 list them in different places."""
    listed = vars(ipywidgets.widgets.widget).get("_instances", None)
    return list((ipywidgets.Widget.widgets if listed is None else listed).values())


class Closable(ipywidgets.Widget):
    """A widget that leaves its boxes when it is closed."""

    _last_id = ""

    @property
    def model_id(self) -> str:
        """It stays, since a layout may put a closed widget back, and must still give its state."""
        return str(self._last_id if self.comm is None else self.comm.comm_id)

    def close(self) -> None:
        """Take the widget off the page."""
        self._last_id = self.model_id
        withdraw(self)
        super().close()


def _take_out(widget: Any, box: Any) -> None:
    keeps_place = isinstance(box, ipywidgets.Tab | ipywidgets.Accordion)  # for the titles' sake
    filler = [ipywidgets.Box()] if keeps_place else []
    # Any other that is closed goes too, as the box could not give its state with it.
    goes = [old is widget or old.comm is None for old in box.children]
    box.children = [
        new for old, gone in zip(box.children, goes) for new in (filler if gone else [old])
    ]


def withdraw(widget: Any) -> None:
    """Take a widget out of every box, and close the links to it, before it is closed itself.

    One that names a closed widget cannot give its state, and then a reloaded page gets none at all.
    """
    if widget.comm is None or sys.is_finalizing():
        return
    for other in open_widgets():
        if isinstance(other, ipywidgets.Box):
            if widget in other.children:
                _take_out(widget, other)
        elif isinstance(other, ipywidgets.widgets.widget_link.Link) and any(
            end[0] is widget for end in (other.source, other.target)
        ):
            other.close()
