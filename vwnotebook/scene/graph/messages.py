"""Messages that one node sends to the nodes that subscribe to it."""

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
from ...fields.values import FieldValues
from .handlers import Handlers, check_signature
from .node_types import AnyNode, CopiesById
from .references import Reference


@dataclass(frozen=True)
class Message:
    """A message from another node, as `on_message` receives it.

    Attributes
    ----------
    text : str
        The text that was sent.
    sender : Node
        The node that sent it.
    data : object
        Whatever was sent with the text, or None.
    """

    text: str
    """The text that was sent."""
    sender: AnyNode
    """The node that sent it."""
    data: Any
    """Whatever was sent with the text, or None."""


MessageHandler = Callable[[Message], object]


class Messenger(Live):
    """The base of Node that sends and receives messages. A subscription keeps neither end alive."""

    # `_receivers` subscribe to this node, and it subscribes to `_senders`. Both are ordered sets.
    # Those and `_handlers` are None until they are first needed.
    _receivers: "weakref.WeakKeyDictionary[Messenger, None] | None" = None
    _senders: "weakref.WeakKeyDictionary[Messenger, None] | None" = None
    _handlers: Handlers[MessageHandler] | None = None

    _UNCOPIED_ATTRIBUTES = (
        *Live._UNCOPIED_ATTRIBUTES,
        "_receivers",
        "_senders",
        "_handlers",
        changes.FINISHING_JOBS_ATTRIBUTE,
    )

    def send_message(self, text: str, data: object = None) -> None:
        """Call `on_message` of each node that added this one as a sender, in the order they did.

        Parameters
        ----------
        text : str
            The message's text.
        data : object, default None
            Anything else to send with it.
        """
        changes.run_pending_updates()
        message = Message(text, self, data)
        for receiver in list(self._receivers or ()):
            receiver.on_message(message)

    def add_sender(self, sender: "Messenger") -> None:
        """Receive the messages that another node sends from now on.

        Parameters
        ----------
        sender : Node
            The node to subscribe to. The subscription keeps neither node alive.
        """
        if not isinstance(sender, Messenger):
            raise TypeError(f"a sender is a node, not {sender!r}")
        if sender._receivers is None:
            sender._receivers = weakref.WeakKeyDictionary()
        if self._senders is None:
            self._senders = weakref.WeakKeyDictionary()
        sender._receivers[self] = None
        self._senders[sender] = None

    def remove_sender(self, sender: "Messenger") -> None:
        """Stop receiving the messages of another node.

        Parameters
        ----------
        sender : Node
            A node that was passed to `add_sender`. Any other node is ignored.
        """
        changes.run_pending_updates()
        if sender._receivers and self._senders:
            sender._receivers.pop(self, None)
            self._senders.pop(sender, None)

    def on_message(self, message: Message | MessageHandler) -> MessageHandler | None:
        """Receive a Message. Override this in a subclass, or use it as a decorator.

            @lamp.on_message
            def switch(message):
                lamp.on = message.text == "night"

        Parameters
        ----------
        message : Message or callable
            A Message is passed to each of the node's handlers. A function of one argument is
            added to those handlers.

        Returns
        -------
        callable or None
            The function, if one was given.
        """
        if isinstance(message, Message):
            for handler in self._handlers or ():
                handler(message)
            return None

        check_signature(message, "message")
        self._add_handler(message)
        return message

    def __getstate__(self) -> FieldValues:
        changes.finish_copies(self)
        state = super().__getstate__()
        if self._senders or self._handlers:
            senders = [Reference(sender) for sender in self._senders or ()]
            state["_subscriptions"] = senders, _SavedHandlers(self._handlers or ())
        return state

    def __setstate__(self, state: FieldValues) -> None:
        senders, handlers = state.pop("_subscriptions", ((), ()))
        super().__setstate__(state)
        for handler in handlers:
            self._add_handler(handler)
        if senders:
            changes.after_copying(self, functools.partial(self._resubscribe, senders))

    def _add_handler(self, handler: MessageHandler) -> None:
        if self._handlers is None:
            self._handlers = Handlers()
        self._handlers.add(handler)

    def _resubscribe(self, senders: list[Reference]) -> None:
        """Subscribe this copy to its original's senders, or to their copies."""
        for sender in senders:
            self.add_sender(sender.follow())


class _SavedHandlers(tuple[MessageHandler, ...]):
    """A node's handlers. A deep copy has them all, and a pickle has those that can be pickled."""

    def __deepcopy__(self, memo: CopiesById) -> tuple[MessageHandler, ...]:
        return tuple(copy.deepcopy(handler, memo) for handler in self)

    def __reduce__(self) -> tuple[type, tuple[list[MessageHandler]]]:
        return tuple, (list(filter(_can_be_pickled, self)),)


def _can_be_pickled(handler: MessageHandler) -> bool:
    """Return whether a handler is a method or a module-level function, which pickle can name."""
    if not inspect.isfunction(handler):
        return inspect.ismethod(handler)
    module = sys.modules.get(handler.__module__)
    return getattr(module, handler.__qualname__, None) is handler
