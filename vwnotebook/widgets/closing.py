"""Closing a widget that others may still name."""

import sys
from typing import Any

import ipywidgets


def open_widgets() -> list[Any]:
    """All of the kernel's. ipywidgets 7 and 8 list them in different places."""
    listed = vars(ipywidgets.widgets.widget).get("_instances", None)
    return list((ipywidgets.Widget.widgets if listed is None else listed).values())


def withdraw(widget: Any) -> None:
    """Take a widget out of every box, and close the links to it, before it is closed itself.

    One that names a closed widget cannot give its state, and then a reloaded page gets none at all.
    """
    if widget.comm is None or sys.is_finalizing():
        return
    for other in open_widgets():
        if isinstance(other, ipywidgets.Box):
            if widget in other.children:
                other.children = [child for child in other.children if child is not widget]
        elif isinstance(other, ipywidgets.widgets.widget_link.Link) and any(
            end[0] is widget for end in (other.source, other.target)
        ):
            other.close()
