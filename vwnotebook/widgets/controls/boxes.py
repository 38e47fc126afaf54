"""Boxes that close their children, and the layouts and styles that widgets share."""

import ipywidgets

from ... import hosts
from ..closing import Closable
from ..marimo_display import to_marimo

_shared_widgets: dict[object, ipywidgets.Widget] = {}


def shared_style(style_class: type, **traits: str) -> ipywidgets.Widget:
    """Return one Style or Layout for all the widgets that look alike.

    Each is a widget itself, and so costs messages. A front end that has newly connected gets new
    ones, as VS Code knows no earlier widgets.
    """
    key = hosts.current().front_end, style_class, *traits.items()
    if key not in _shared_widgets or _shared_widgets[key].comm is None:
        _shared_widgets[key] = style_class(**traits)
    return _shared_widgets[key]


def shared_layout(**css: str) -> ipywidgets.Layout:
    """Return the shared Layout that has these CSS properties."""
    return shared_style(ipywidgets.Layout, **css)


class Box(Closable, ipywidgets.Box):
    """A box that closes its children when it is closed. Keywords are those of a Layout."""

    children: tuple[ipywidgets.Widget, ...]

    _shares_layout = True  # A box that the user is given must not, since they may change it.
    _unshared_layout: ipywidgets.Layout | None = None

    def __init__(self, *children: ipywidgets.Widget, **css: str) -> None:
        if self._shares_layout:
            layout = shared_layout(**css)
        else:
            layout = self._unshared_layout = ipywidgets.Layout(**css)
        self.add_class("vw-widget")  # Before the widget opens, this costs no message.
        super().__init__(children, layout=layout)

    def close(self) -> None:
        """Close the box and its children."""
        children = self.children
        super().close()
        self.children = ()
        for child in children:
            child.close()
        if self._unshared_layout is not None:
            self._unshared_layout.close()

    def _display_(self) -> object:
        """Return what marimo displays for the box."""
        return to_marimo(self)


class Slot(Box):
    """A column whose children are closed when others replace them."""

    def __init__(self) -> None:
        super().__init__(flex_flow="column", flex="0 0 auto")

    def replace_children(self, *children: ipywidgets.Widget) -> None:
        """Show these widgets, and close those that were there."""
        old_children = self.children
        self.children = children
        for child in old_children:
            child.close()
