"""Passing keys, clicks and frames to handlers, whether a browser or a program causes them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ..scene.graph.handlers import Handlers
from .pointing import ClickEvent

Handler = Callable[..., object]

_NAMED_KEYS = (
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
    "Space",
    "Enter",
    "Backspace",
    "Delete",
    "Insert",
    "Home",
    "End",
    "PageUp",
    "PageDown",
    "Shift",
)


@dataclass(frozen=True)
class KeyEvent:
    """A key going down or up."""

    key: str
    """The browser's name for the key, such as "a", "ArrowLeft" or " "."""
    type: str = "press"
    """Either "press" or "release"."""
    repeat: bool = False
    """Whether this press comes from holding the key down."""
    shift: bool = False
    """Whether Shift is down."""
    held: frozenset[str] = frozenset()
    """The keys that are down after this event."""


class KeyBinding(NamedTuple):
    """A key handler, and the events that it is called for."""

    handler: Handler
    keys: frozenset[str]
    """The names of the keys. An empty set stands for all keys."""
    event_type: str
    """One of "press", "release" and "both"."""

    def matches(self, event: KeyEvent) -> bool:
        """Return whether the handler is to be called for an event."""
        matches_key = not self.keys or event.key in self.keys
        return matches_key and self.event_type in (event.type, "both")


def normalize_key(key: object) -> str:
    """Return the browser's name for a key: a letter in lower case, and " " for "Space"."""
    if not isinstance(key, str) or not key:
        raise TypeError(f'a key is named by text, such as "a" or "ArrowLeft", not {key!r}')
    if len(key) == 1:
        return key.lower()

    for name in _NAMED_KEYS:
        if key.lower() in (name.lower(), name.lower().removeprefix("arrow")):
            return " " if name == "Space" else name
    raise ValueError(
        f"no key is named {key!r}; use one character or one of {', '.join(_NAMED_KEYS)}"
    )


class InputDispatcher:
    """A view's key, pointer and frame handlers, and the keys that are down."""

    def __init__(self, on_handlers_changed: Callable[[], None]) -> None:
        self.key_bindings = Handlers[KeyBinding](on_handlers_changed)
        self.pointer_handlers = {
            kind: Handlers[Handler](on_handlers_changed) for kind in ("click", "hover", "drag")
        }
        self.frame_handlers = Handlers[Handler](self._on_frame_handlers_changed)
        self.pressed_keys: frozenset[str] = frozenset()
        self.has_frame_failed = False
        """Whether a frame handler has raised. A browser's frames stop until the handlers change."""
        self._on_handlers_changed = on_handlers_changed

    def dispatch_key(self, key: str, event_type: str, *, shift: bool = False) -> None:
        """Call the handlers of a key that goes down ("press") or up ("release")."""
        if event_type == "press":
            is_repeat = key in self.pressed_keys
            self.pressed_keys |= {key}
        else:
            is_repeat = False
            self.pressed_keys -= {key}

        event = KeyEvent(key, event_type, is_repeat, shift, self.pressed_keys)
        for binding in self.key_bindings:
            if binding.matches(event):
                binding.handler(event)

    def dispatch_pointer(self, kind: str, event: ClickEvent) -> None:
        """Call the handlers of a "click", "hover" or "drag"."""
        for handler in self.pointer_handlers[kind]:
            handler(event)

    def dispatch_frame(self, time: float, dt: float) -> None:
        """Call the frame handlers for a frame that lasted `dt` seconds and ended at `time`."""
        for handler in self.frame_handlers:
            handler(time, dt)

    def remove_handler(self, handler: Handler | None = None) -> None:
        """Remove a handler wherever it is registered. With None, remove all handlers."""

        def is_removed(registered: Handler) -> bool:
            return handler is None or handler == registered

        self.key_bindings.remove(lambda binding: is_removed(binding.handler))
        for handlers in self.pointer_handlers.values():
            handlers.remove(is_removed)
        self.frame_handlers.remove(is_removed)

    def _on_frame_handlers_changed(self) -> None:
        self.has_frame_failed = False
        self._on_handlers_changed()
