"""Messages between nodes."""

import copy
import functools
import inspect
import sys
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ...fields import changes
from ...fields.live import Live
from .handlers import Handlers, check_signature
from .references import Reference


@dataclass(frozen=True)
class Message:
    """What `on_message` receives: `text`, the `sender` node, and any `data`."""

    text: str
    """What was sent."""
    sender: Any
    """The node that sent it."""
    data: Any
    """Whatever was sent with it, or None."""


class Messenger(Live):
    """The part of a node that sends and receives. A subscription keeps neither end alive."""

    _receivers: "weakref.WeakKeyDictionary[Messenger, None] | None" = None
    _senders: "weakref.WeakKeyDictionary[Messenger, None] | None" = None
    _handlers: Handlers[Callable[[Message], Any]] | None = None
    _UNCOPIED_ATTRIBUTES = (
        *Live._UNCOPIED_ATTRIBUTES,
        "_receivers",
        "_senders",
        "_handlers",
        changes.FINISHING_JOBS_ATTRIBUTE,
    )  # no copy shares these

    def send_message(self, text: str, data: Any = None) -> None:
        """Call `on_message` of each node that added this one as a sender, in the order they did."""
        changes.settle()
        message = Message(text, self, data)
        for receiver in list(self._receivers or ()):
            receiver.on_message(message)

    def add_sender(self, sender: "Messenger") -> None:
        """Receive the messages that `sender` sends from now on."""
        if not isinstance(sender, Messenger):
            raise TypeError(f"a sender is a node, not {sender!r}")
        if sender._receivers is None:
            sender._receivers = weakref.WeakKeyDictionary()
        if self._senders is None:
            self._senders = weakref.WeakKeyDictionary()
        sender._receivers[self] = self._senders[sender] = None

    def remove_sender(self, sender: "Messenger") -> None:
        """Stop receiving the messages of `sender`."""
        changes.settle()
        if sender._receivers and self._senders:
            sender._receivers.pop(self, None)
            self._senders.pop(sender, None)

    def on_message(self, message: Any) -> Any:
        """Receive a Message. Override this in a subclass, or use it as a decorator:

        @lamp.on_message
        def switch(message):
            lamp.on = message.text == "night"
        """
        if isinstance(message, Message):
            for handler in self._handlers or ():
                handler(message)
            return None
        check_signature(message, "message")
        if self._handlers is None:
            self._handlers = Handlers()
        self._handlers.add(message)
        return message

    def __getstate__(self) -> dict[str, Any]:
        changes.finish_copies(self)
        state = super().__getstate__()
        if self._senders or self._handlers:
            senders = [Reference(sender) for sender in self._senders or ()]
            state["_subscriptions"] = senders, _Functions(self._handlers or ())
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        senders, handlers = state.pop("_subscriptions", ((), ()))
        super().__setstate__(state)
        for handler in handlers:
            self._handlers = self._handlers or Handlers()
            self._handlers.add(handler)
        if senders:
            changes.after_copying(self, functools.partial(self._subscribe, senders))

    def _subscribe(self, senders: list[Reference]) -> None:
        for sender in senders:
            self.add_sender(sender.follow())


class _Functions(tuple[Any, ...]):
    """Handlers. A deep copy has them all, and a pickle those that can be pickled."""

    def __deepcopy__(self, memo: dict[int, Any]) -> tuple[Any, ...]:
        return tuple(copy.deepcopy(function, memo) for function in self)

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (list(filter(_has_a_name, self)),)


def _has_a_name(function: Any) -> bool:
    """Whether unpickling could find a function again, as it cannot a lambda or a closure."""
    if not inspect.isfunction(function):
        return inspect.ismethod(function)
    return getattr(sys.modules.get(function.__module__), function.__qualname__, None) is function
