"""Arrays and textures packed for the browser, each sent once however many views use it."""

import itertools
import struct
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...scene.texture import Texture
from ...transforms import Array

Resource = Array | Texture
_IMAGE, _TRANSLUCENT = 1, 2
_ALONE = 1 << 18  # bytes; what is this large has a pack of its own, and so is never sent again
_PACK = 1 << 20
_MOST_SMALL_PACKS = 16


def size(resource: Resource) -> int:
    """How many bytes something takes to send."""
    return len(resource.encoded) if isinstance(resource, Texture) else resource.nbytes


@dataclass(eq=False, slots=True)
class _Entry:
    resource: Resource
    number: int
    size: int
    uses: int = 0
    pack: "_Pack | None" = None

    def parts(self) -> tuple[Any, ...]:
        """Its number, flags and length, then its bytes. `join` copies them just once."""
        resource = self.resource
        if isinstance(resource, Texture):
            head = self.number, _IMAGE | _TRANSLUCENT * resource.translucent, self.size
            return struct.pack("<3I", *head), resource.encoded, bytes(-self.size % 4)
        return struct.pack("<3I", self.number, 0, self.size), np.ascontiguousarray(resource)


@dataclass(eq=False)
class _Pack:
    slot: int
    size: int = 0
    live: int = 0
    entries: dict[_Entry, None] = field(default_factory=dict)


class Store:
    """The state is `_pack0`, `_pack1` and so on, and in `_packs` how many of those there are."""

    def __init__(self) -> None:
        self._entries: dict[int, _Entry] = {}
        self._numbers = itertools.count(1)
        self._loose: dict[_Entry, None] = {}
        self._packs: dict[int, _Pack] = {}
        self._thinned: set[_Pack] = set()
        self._slots = 0
        self._torn = False

    def hold(self, resource: Resource) -> int:
        """The number that browsers know a resource by. It is kept until each hold is released."""
        if (entry := self._entries.get(id(resource))) is None:
            entry = _Entry(resource, next(self._numbers), size(resource))
            self._loose[entry], self._entries[id(resource)] = None, entry
        entry.uses += 1
        return entry.number

    def release(self, resource: Resource) -> None:
        """Undo a `hold`."""
        entry = self._entries[id(resource)]
        entry.uses -= 1
        if not entry.uses:
            del self._entries[id(resource)]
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
        if len(small) > _MOST_SMALL_PACKS:
            emptied += sorted(small, key=lambda pack: pack.size)[: _MOST_SMALL_PACKS // 2]
        loose = [*self._loose, *(entry for pack in emptied for entry in pack.entries)]
        freed = [pack.slot for pack in emptied]
        if self._torn:  # an interrupt cut the last call short
            loose, freed = list(self._entries.values()), list(range(self._slots))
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
