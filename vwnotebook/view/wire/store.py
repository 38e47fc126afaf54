"""Arrays and textures packed for the browser, each sent once however many views use it."""

import itertools
import struct
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...shading.bitmap import Bitmap
from ...transforms import Array

Resource = Array | Bitmap
IMAGE, TRANSLUCENT = 1, 2
_ALONE = 1 << 18  # bytes; what is this large has a pack of its own, and so is never sent again
_PACK = 1 << 20
PIECE = 2 << 20  # what is larger is cut up
_MAX_SMALL_PACKS = 16


def size(resource: Resource) -> int:
    """How many bytes something takes to send."""
    return len(resource.encoded) if isinstance(resource, Bitmap) else resource.nbytes


@dataclass(eq=False, slots=True)
class _Entry:
    """A resource, or a piece of one."""

    resource: Resource
    number: int
    start: int
    size: int
    pack: "_Pack | None" = None

    def parts(self) -> tuple[Any, ...]:
        """Its number, flags, start, size and the whole's size, then its bytes, yet to be copied."""
        resource = self.resource
        if isinstance(resource, Bitmap):
            flags, data = IMAGE | TRANSLUCENT * resource.translucent, memoryview(resource.encoded)
        else:
            flags, data = 0, np.ascontiguousarray(resource).data.cast("B")
        head = struct.pack("<5I", self.number, flags, self.start, self.size, len(data))
        return head, data[self.start : self.start + self.size], bytes(-self.size % 4)


@dataclass(eq=False)
class _Pack:
    slot: int
    size: int = 0
    live: int = 0
    entries: dict[_Entry, None] = field(default_factory=dict)


class Store:
    """The state is `_pack0`, `_pack1` and so on, and in `_packs` how many of those there are."""

    def __init__(self) -> None:
        self._entries: dict[int, list[_Entry]] = {}
        self._uses: dict[int, int] = {}
        self._numbers = itertools.count(1)
        self._loose: dict[_Entry, None] = {}
        self._packs: dict[int, _Pack] = {}
        self._thinned: set[_Pack] = set()
        self._slots = 0
        self._torn = False

    @property
    def unpacked(self) -> int:
        """How many bytes have been added since the last `news`."""
        return sum(entry.size for entry in self._loose)

    def hold(self, resource: Resource) -> int:
        """The number that browsers know a resource by. It is kept until each hold is released."""
        if (pieces := self._entries.get(key := id(resource))) is None:
            number, whole = next(self._numbers), size(resource)
            step = -(-whole // -(-whole // PIECE))  # even, so that each has a pack of its own
            pieces = self._entries[key] = []
            for at in range(0, whole, step):
                pieces.append(entry := _Entry(resource, number, at, min(step, whole - at)))
                self._loose[entry] = None
        self._uses[key] = self._uses.get(key, 0) + 1
        return pieces[0].number

    def release(self, resource: Resource) -> None:
        """Undo a `hold`."""
        if uses := self._uses.pop(key := id(resource)) - 1:
            self._uses[key] = uses
            return
        for entry in self._entries.pop(key):
            self._loose.pop(entry, None)
            if pack := entry.pack:
                del pack.entries[entry]
                pack.live -= entry.size
                self._thinned.add(pack)

    def news(self) -> dict[str, Any]:
        """The state that differs since the last call."""
        if not (self._loose or self._thinned or self._torn):
            return {}
        emptied = [pack for pack in self._thinned if 2 * pack.live < pack.size]
        small = [p for p in self._packs.values() if p.size < _ALONE and p not in emptied]
        if len(small) > _MAX_SMALL_PACKS:
            emptied += sorted(small, key=lambda pack: pack.size)[: _MAX_SMALL_PACKS // 2]
        loose = [*self._loose, *(entry for pack in emptied for entry in pack.entries)]
        freed = [pack.slot for pack in emptied]
        if self._torn:  # an interrupt cut the last call short
            loose = [entry for pieces in self._entries.values() for entry in pieces]
            freed = list(range(self._slots))
        self._torn, self._loose, self._thinned = True, {}, set()
        state: dict[str, Any] = {}
        for slot in freed:
            self._packs.pop(slot, None)
            state[f"_pack{slot}"] = b""
        for pack in self._pack(loose):
            records = (part for entry in pack.entries for part in entry.parts())
            state[f"_pack{pack.slot}"] = b"".join(records)
        self._torn = False
        return state | {"_packs": self._slots} if state else {}

    def _pack(self, entries: list[_Entry]) -> list[_Pack]:
        free = (slot for slot in itertools.count() if slot not in self._packs)
        packs, shared = [], None
        for entry in entries:
            pack = None if entry.size >= _ALONE else shared
            if pack is None or pack.size + entry.size > _PACK:
                packs.append(pack := _Pack(next(free)))
                self._packs[pack.slot], self._slots = pack, max(self._slots, pack.slot + 1)
                shared = shared if entry.size >= _ALONE else pack
            pack.entries[entry], entry.pack = None, pack
            pack.size = pack.live = pack.size + entry.size
        return packs
