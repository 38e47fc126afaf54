"""One stream of every change to every live object.

Views listen here instead of observing nodes one by one, so opening a view costs nothing per node
and a node holds no reference to its views.
"""

import weakref
from collections.abc import Callable, Collection
from contextlib import suppress

Listener = Callable[[object, Collection[str]], None]

EVERYTHING = object()
"""The source of a change that may have touched any object, and gone unannounced."""

_listeners: list[weakref.WeakMethod[Listener]] = []
_deferred: dict[Callable[[], None], None] = {}


def listen(method: Listener) -> None:
    """Call `method(source, field_names)` after each change, for as long as its object lives."""
    _listeners.append(weakref.WeakMethod(method))


def ignore(method: Listener) -> None:
    """Undo `listen`."""
    _drop(weakref.WeakMethod(method))


def _drop(reference: weakref.WeakMethod[Listener]) -> None:
    with suppress(ValueError):
        _listeners.remove(reference)


def publish(source: object, names: Collection[str]) -> None:
    """Tell the listeners that these fields of `source` have new values."""
    for reference in tuple(_listeners):
        if listener := reference():
            listener(source, names)
        else:
            _drop(reference)


def defer(update: Callable[[], None]) -> None:
    """Run `update` once, before anything next reads the graph as a whole."""
    _deferred[update] = None


def settle() -> None:
    """Run the deferred updates."""
    while _deferred:
        try:
            update, _ = _deferred.popitem()
        except KeyError:  # another thread took it
            return
        update()
