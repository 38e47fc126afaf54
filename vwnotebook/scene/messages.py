"""Messages between nodes."""

import weakref
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..fields.live import Live
from .handlers import Handlers, check_signature


@dataclass(frozen=True)
class Message:
    """What `on_message` receives: `text`, the `sender` node, and any `data`."""

    text: str
    sender: Any
    data: Any


class Messenger(Live):
    """The part of a node that sends and receives. A subscription keeps neither end alive."""

    _receivers: "weakref.WeakKeyDictionary[Messenger, None] | None" = None
    _handlers: Handlers[Callable[[Message], Any]] | None = None

    def send_message(self, text: str, data: Any = None) -> None:
        """Call `on_message` of each node that added this one as a sender, in the order they did."""
        message = Message(text, self, data)
        for receiver in list(self._receivers or ()):
            receiver.on_message(message)

    def add_sender(self, sender: "Messenger") -> None:
        """Receive the messages that `sender` sends from now on."""
        if not isinstance(sender, Messenger):
            raise TypeError(f"a sender is a node, not {sender!r}")
        if sender._receivers is None:
            sender._receivers = weakref.WeakKeyDictionary()
        sender._receivers[self] = None

    def remove_sender(self, sender: "Messenger") -> None:
        """Stop receiving the messages of `sender`."""
        if sender._receivers:
            sender._receivers.pop(self, None)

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
