"""Where a view's code, meshes and textures are kept: with the kernel's other views, if it may."""

import hashlib
from collections.abc import Callable
from typing import Any

from traitlets import Unicode

from ...view.page import front_end
from ...view.wire.store import PIECE, Store
from .publisher import Publisher


class Depot:
    """A store, sent as some widget's state. No message is large, since some hosts choke on that."""

    def __init__(self, publish: Callable[[dict[str, Any]], None]) -> None:
        self.store, self._publish = Store(), publish
        self._unsent: dict[str, Any] = {}

    @property
    def has_much_to_send(self) -> bool:
        """Whether what is waiting takes so many messages that a view should show their progress."""
        return self.store.unpacked > 2 * PIECE

    def send(self) -> None:
        """Send what has changed."""
        self._unsent |= self.store.news()
        sizes = {k: len(v) if isinstance(v, bytes) else 0 for k, v in self._unsent.items()}
        message, size, done, total = dict[str, Any](), 0, 0, sum(sizes.values())
        for name in sorted(sizes, key=sizes.__getitem__):
            if size and size + sizes[name] > PIECE:
                self._publish(message | {"_arrived": done / total})
                message, size = {}, 0
            message[name] = self._unsent[name]
            size, done = size + sizes[name], done + sizes[name]
        if message:
            self._publish(message | {"_arrived": 1})
        self._unsent = {}


class Bundle(Publisher):
    """A widget with no view. A kernel has one, so each thing in it is sent and saved once."""

    code = Unicode().tag(sync=True)
    digest = Unicode().tag(sync=True)

    _shared: "Bundle | None" = None

    def __init__(self) -> None:
        self.depot = Depot(self._publish)
        super().__init__(code=front_end(), digest=hashlib.sha256(front_end().encode()).hexdigest())

    @classmethod
    def shared(cls) -> "Bundle":
        """The one of this kernel."""
        if cls._shared is None or cls._shared.comm is None:
            cls._shared = cls()
        return cls._shared
