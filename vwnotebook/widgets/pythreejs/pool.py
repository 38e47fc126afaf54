"""A pool of pythreejs widgets, each of which lives for as long as it is asked for."""

from collections.abc import Callable

import numpy as np
from ipywidgets import Widget

from ..sync.sender import sender


class WidgetPool:
    """Widgets by key. Call `acquire` for each one that is needed now, and then `close_unused`."""

    def __init__(self) -> None:
        self._previous: dict[object, Widget] = {}
        self._current: dict[object, Widget] = {}

    def acquire(self, key: object, create: Callable[..., Widget], **traits: object) -> Widget:
        """Return the widget for a key with these traits. Call `create(**traits)` if it is new."""
        widget = self._current.get(key) or self._previous.get(key)
        if widget is None:
            widget = create(**traits)
        else:
            _update_traits(widget, traits)
        self._current[key] = widget
        return widget

    def close_unused(self) -> None:
        """Close the widgets that have not been acquired since the last call."""
        unused = [widget for key, widget in self._previous.items() if key not in self._current]
        self._previous = self._current
        self._current = {}
        for widget in unused:
            close_with_owned_widgets(widget)


def close_with_owned_widgets(widget: Widget) -> None:
    """Close a widget, and the widgets that only it refers to, such as its buffer attributes."""
    owned_values = list(getattr(widget, "attributes", {}).values())
    owned_values += [getattr(widget, name, None) for name in ("index", "shadow", "camera")]
    for value in owned_values:
        if isinstance(value, Widget):
            close_with_owned_widgets(value)
    widget.close()


def _update_traits(widget: Widget, traits: dict[str, object]) -> None:
    """Assign those of the traits that have changed, in one message."""
    changed = {
        name: value for name, value in traits.items() if not _is_same(getattr(widget, name), value)
    }
    if not changed:
        return
    with widget.hold_sync():
        for name, value in changed.items():
            setattr(widget, name, value)
    sender.throttle_message()


def _is_same(current: object, new: object) -> bool:
    """Return whether two values of a trait are equal, allowing for rounding in vectors."""
    if isinstance(new, tuple) and new and isinstance(new[0], float):
        return np.allclose(np.asarray(current), new, rtol=1e-12, atol=1e-12)
    return current == new
