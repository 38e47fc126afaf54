"""Closing a widget that other widgets may still refer to."""

import sys

import ipywidgets
from ipywidgets.widgets.widget_link import Link


class Closable(ipywidgets.Widget):
    """A widget that removes itself from the boxes that hold it when it is closed."""

    _last_model_id = ""

    @property
    def model_id(self) -> str:
        """The id of the widget's model in the browser, which it keeps after it is closed.

        A closed widget may be put back in a box, which needs this id to serialise its children.
        """
        return str(self._last_model_id if self.comm is None else self.comm.comm_id)

    def close(self) -> None:
        """Take the widget off the page."""
        self._last_model_id = self.model_id
        detach_widget(self)
        super().close()


def open_widgets() -> list[ipywidgets.Widget]:
    """Return all of the kernel's open widgets, oldest first."""
    # ipywidgets 8 deprecates the public list that 7 has, and offers none in its place.
    widgets_by_id = vars(ipywidgets.widgets.widget).get("_instances")
    if widgets_by_id is None:
        widgets_by_id = ipywidgets.Widget.widgets
    return list(widgets_by_id.values())


def detach_widget(widget: ipywidgets.Widget) -> None:
    """Take a widget out of every box, and close each `jslink` to it, before it is closed itself.

    A widget that refers to a closed one cannot serialise its state. A reloaded page would then get
    no state at all, for any widget.
    """
    if widget.comm is None or sys.is_finalizing():
        return

    for other in open_widgets():
        if isinstance(other, ipywidgets.Box):
            if widget in other.children:
                _remove_from_box(widget, other)
        elif isinstance(other, Link) and _is_linked(widget, other):
            other.close()


def _is_linked(widget: ipywidgets.Widget, link: Link) -> bool:
    """Return whether a widget is at either end of a link. Each end is (widget, trait name)."""
    return link.source[0] is widget or link.target[0] is widget


def _remove_from_box(widget: ipywidgets.Widget, box: ipywidgets.Box) -> None:
    """Remove a widget from a box, along with any closed children, which would break its state."""
    # Titles go by position, so a box with titles gets an empty child in place of each.
    has_titles = isinstance(box, ipywidgets.Tab | ipywidgets.Accordion)
    placeholder = ipywidgets.Box() if has_titles else None

    children = []
    for child in box.children:
        if child is not widget and child.comm is not None:
            children.append(child)
        elif placeholder is not None:
            children.append(placeholder)
    box.children = children
