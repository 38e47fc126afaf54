"""Sending the arrays and images of views, in messages that any host and link can take."""

from collections.abc import Callable, Iterable, Iterator

from ...parallel import parallel_map
from ...view.protocol import State
from ...view.wire.store import MAX_CHUNK_BYTES, Pack, Store
from .publisher import STOPPED, Transient
from .sender import sender

LARGE_SCENE_BYTES = 2 * MAX_CHUNK_BYTES
"""More than this takes long enough to send that it is compressed, and a view shows its progress."""


class ResourceSender:
    """Sends a store of arrays and textures as the state of some widget."""

    def __init__(self, publish: Callable[[State], None]) -> None:
        self.store = Store(defers_large_packs=True)
        self._publish = publish
        self._unsent: State = {}  # It outlasts a call of `send` only if that is interrupted.
        self._large_packs: dict[str, Pack] = {}  # by their names in the state

    @property
    def has_large_backlog(self) -> bool:
        """Whether what is waiting takes so many messages that a view should show their progress."""
        return self.store.pending_bytes > LARGE_SCENE_BYTES

    def send(self) -> None:
        """Send what has changed, smallest first. `_arrived` is the fraction that has been sent.

        If a large backlog is interrupted, the rest of it waits until a browser asks for it.
        """
        self._take_changes()
        total_bytes = sum(map(_byte_count, self._unsent.values()))
        is_large = total_bytes > LARGE_SCENE_BYTES
        encode = _compress_packs if is_large else _encode_packs

        messages = list(_split_into_messages(self._unsent))
        sent_bytes = 0
        try:
            for message, encoded in zip(messages, parallel_map(encode, messages)):
                sent_bytes += sum(map(_byte_count, message.values()))
                self._publish(
                    encoded | {"_arrived": sent_bytes / total_bytes if total_bytes else 1}
                )
                sender.count_bytes(sum(map(_byte_count, encoded.values())))
                for name in message:
                    del self._unsent[name]
        except KeyboardInterrupt:
            if is_large:
                self.stop()
            raise

    def stop(self) -> None:
        """Have the next `send` say of each large pack that waits that it was stopped."""
        self._take_changes()
        for name, value in self._unsent.items():
            if isinstance(value, Pack):
                self._unsent[name] = Transient(STOPPED, value.encode)

    def send_again(self, names: Iterable[str]) -> None:
        """Have the next `send` include these large packs, which a browser has asked for."""
        packs = self._large_packs
        self._unsent |= {name: packs[name] for name in names if name in packs}

    def _take_changes(self) -> None:
        changes = self.store.changed_state()
        self._unsent |= changes
        for name, value in changes.items():
            if isinstance(value, Pack):
                self._large_packs[name] = value
            else:
                self._large_packs.pop(name, None)


def _byte_count(value: object) -> int:
    """Return the size of a value of a store's state, or of one that has been encoded."""
    if isinstance(value, Transient):
        value = value.value
    if isinstance(value, Pack):
        return value.size
    return len(value) if isinstance(value, bytes) else 0


def _split_into_messages(state: State) -> Iterator[State]:
    """Yield the parts of a state, from its smallest values up. Some hosts take no large message."""
    message: State = {}
    message_bytes = 0
    for name in sorted(state, key=lambda name: _byte_count(state[name])):
        size = _byte_count(state[name])
        if message_bytes > 0 and message_bytes + size > MAX_CHUNK_BYTES:
            yield message
            message = {}
            message_bytes = 0
        message[name] = state[name]
        message_bytes += size
    if message:
        yield message


def _encode_packs(message: State, encode: Callable[[Pack], bytes] = Pack.encode) -> State:
    """Return a message with its large packs encoded. The widget keeps no copy of their bytes."""
    return {
        name: Transient(encode(value), value.encode) if isinstance(value, Pack) else value
        for name, value in message.items()
    }


def _compress_packs(message: State) -> State:
    return _encode_packs(message, Pack.encode_compressed)
