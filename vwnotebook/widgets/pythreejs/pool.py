"""pythreejs widgets by key, each kept for as long as it is asked for."""

from collections.abc import Callable
from typing import Any

import ipywidgets
import numpy as np

from ..sync.sender import sender


class Pool:
    """Ask for each that is needed with `want`, and then `sweep`."""

    def __init__(self) -> None:
        self._widgets: dict[Any, Any] = {}
        self._wanted: dict[Any, Any] = {}

    def want(self, key: Any, make: Callable[..., Any], **fields: Any) -> Any:
        """The widget for `key`, made or brought up to date."""
        widget = self._wanted.get(key) or self._widgets.get(key)
        if widget is None:
            widget = make(**fields)
        elif stale := {
            name: v for name, v in fields.items() if not _same(getattr(widget, name), v)
        }:
            with widget.hold_sync():
                for name, value in stale.items():
                    setattr(widget, name, value)
            sender.count_message()
        self._wanted[key] = widget
        return widget

    def sweep(self) -> None:
        """Close those that were not asked for since the last sweep."""
        unwanted = [widget for key, widget in self._widgets.items() if key not in self._wanted]
        self._widgets, self._wanted = self._wanted, {}
        for widget in unwanted:
            close_whole(widget)


def _same(a: Any, b: Any) -> bool:
    if isinstance(b, tuple) and b and isinstance(b[0], float):
        return bool(np.allclose(a, b, rtol=1e-12, atol=1e-12))
    return bool(a == b)


def close_whole(widget: ipywidgets.Widget) -> None:
    """Close a widget, with the parts that only it has."""
    for attribute in (
        *getattr(widget, "attributes", {}).values(),
        *(getattr(widget, name, None) for name in ("index", "shadow", "camera")),
    ):
        if isinstance(attribute, ipywidgets.Widget):
            close_whole(attribute)
    widget.close()
