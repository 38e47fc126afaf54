"""Sending a view's code, meshes and textures, which a kernel's views share if the host allows."""

import hashlib
from collections.abc import Callable

from traitlets import Unicode

from ... import hosts
from ...view.page import front_end
from ...view.protocol import State
from ...view.wire.store import MAX_CHUNK_BYTES, Store
from .publisher import Publisher


class ResourceSender:
    """Sends a store of arrays and textures as the state of some widget.

    No message is large, since some hosts cannot take large ones.
    """

    def __init__(self, publish: Callable[[State], None]) -> None:
        self.store = Store()
        self._publish = publish
        self._unsent: State = {}  # It outlasts a call of `send` only if that is interrupted.

    @property
    def has_large_backlog(self) -> bool:
        """Whether what is waiting takes so many messages that a view should show their progress."""
        return self.store.pending_bytes > 2 * MAX_CHUNK_BYTES

    def send(self) -> None:
        """Send what has changed, smallest first. `_arrived` is the fraction that has been sent."""
        self._unsent |= self.store.changed_state()
        sizes = {
            name: len(value) if isinstance(value, bytes) else 0
            for name, value in self._unsent.items()
        }
        total_bytes = sum(sizes.values())

        message: State = {}
        message_bytes = 0
        packed_bytes = 0
        for name in sorted(sizes, key=lambda name: sizes[name]):
            if message_bytes > 0 and message_bytes + sizes[name] > MAX_CHUNK_BYTES:
                self._publish(message | {"_arrived": packed_bytes / total_bytes})
                message = {}
                message_bytes = 0
            message[name] = self._unsent[name]
            message_bytes += sizes[name]
            packed_bytes += sizes[name]

        if message:
            self._publish(message | {"_arrived": 1})
        self._unsent = {}


class Bundle(Publisher):
    """An invisible widget that holds the front end's code and the views' resources.

    A kernel's views share one, so that everything in it is sent only once.
    """

    code = Unicode().tag(sync=True)  # the JavaScript that draws a view
    digest = Unicode().tag(sync=True)  # the SHA-256 of `code`

    _current: "Bundle | None" = None  # the one that new views are given

    def __init__(self) -> None:
        self.resources = ResourceSender(self._publish)
        self.front_end_id = hosts.current().front_end
        """An id for the page or editor that was connected when the bundle was made."""
        self.view_count = 0
        code = front_end()
        super().__init__(code=code, digest=hashlib.sha256(code.encode()).hexdigest())

    @classmethod
    def acquire(cls) -> "Bundle":
        """Return the bundle for a new view, which must `release` it when it closes.

        A front end that has newly connected gets a new one, as VS Code knows no earlier widgets.
        """
        bundle = cls._current
        front_end_id = hosts.current().front_end
        if bundle is None or bundle.comm is None or bundle.front_end_id != front_end_id:
            previous = bundle
            bundle = cls._current = cls()
            if previous is not None:
                previous.close_if_unused()

        bundle.view_count += 1
        return bundle

    def release(self) -> None:
        """Record that a view no longer needs the bundle."""
        self.view_count -= 1
        self.close_if_unused()

    def close_if_unused(self) -> None:
        """Close the bundle if it has no views, and no new view would be given it."""
        if self.view_count == 0 and self is not self._current:
            self.close()
            self._published.clear()
