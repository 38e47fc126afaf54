"""Keys, clicks and frames, the same whether a browser or a grader drives them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..scene.graph.handlers import Handlers
from .pointing import ClickEvent

Handler = Callable[..., Any]


@dataclass(frozen=True)
class KeyEvent:
    """A key going down or up. `key` is the browser's name for it: "a", "ArrowLeft", " "."""

    key: str
    type: str = "press"
    """"press" or "release"."""
    repeat: bool = False
    """Whether this press comes from holding the key down."""
    shift: bool = False
    held: frozenset[str] = frozenset()
    """The keys that are down after this event."""


def key_name(key: str) -> str:
    """One spelling for each key: letters in lower case, and "Space" as " "."""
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


_NAMED_KEYS = (
    *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Enter", "Backspace"),
    *("Delete", "Insert", "Home", "End", "PageUp", "PageDown", "Shift"),
)


class Interaction:
    """A view's handlers, and its held keys."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.keys: Handlers[tuple[Handler, frozenset[str], str]] = Handlers(changed)
        self.pointer = {kind: Handlers[Handler](changed) for kind in ("click", "hover", "drag")}
        self.frames: Handlers[Handler] = Handlers(self._resume)
        self._changed = changed
        self.held: frozenset[str] = frozenset()
        self.halted = False
        """Whether a frame handler has failed, which stops a browser's frames until they change."""

    def _resume(self) -> None:
        self.halted = False
        self._changed()

    def key(self, key: str, type: str, *, shift: bool = False) -> None:
        """A key goes down ("press") or up ("release")."""
        repeat = type == "press" and key in self.held
        self.held = self.held | {key} if type == "press" else self.held - {key}
        event = KeyEvent(key, type, repeat, shift, self.held)
        for handler, keys, wanted in self.keys:
            if wanted in (type, "both") and (key in keys or not keys):
                handler(event)

    def point(self, kind: str, event: ClickEvent) -> None:
        """The pointer does one of the things that `pointer` has handlers for."""
        for handler in self.pointer[kind]:
            handler(event)

    def frame(self, time: float, dt: float) -> None:
        """`dt` seconds have passed in one frame, up to `time`."""
        for handler in self.frames:
            handler(time, dt)

    def forget(self, handler: Handler | None = None) -> None:
        """Remove one handler, or all."""
        self.keys.remove(lambda entry: handler in (None, entry[0]))
        for handlers in *self.pointer.values(), self.frames:
            handlers.remove(lambda entry: handler in (None, entry))
