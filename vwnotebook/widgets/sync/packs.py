"""Surfaces and textures packed into a few traits, so that each is sent once."""

import itertools
import operator
import struct
from collections.abc import Mapping
from typing import Any

import numpy as np

from ...geometry.mesh import ATTRIBUTES, ELEMENTS
from ...geometry.surface import Surface
from ...scene.texture import Texture

SLOTS = 8
_IMAGE, _TRANSLUCENT = 1, 2
Blob = Surface | Texture


_arrays = operator.attrgetter("positions", *ATTRIBUTES, *ELEMENTS)


def size(blob: Blob) -> int:
    """About how many bytes something takes to send."""
    if isinstance(blob, Texture):
        return len(blob.encoded)
    return sum(array.nbytes for array in _arrays(blob) if array is not None)


def _record(number: int, blob: Blob, box: list[float] | None) -> list[Any]:
    """Bytes and arrays, which `join` copies just once."""
    parts: list[Any]
    if isinstance(blob, Texture):
        parts, length = [blob.encoded], len(blob.encoded)
    else:
        assert box is not None
        arrays = _arrays(blob)
        sizes = [0 if array is None else array.size for array in arrays]
        parts, length = [struct.pack("<7I6f", *sizes, *box[:6])], 4 * (13 + sum(sizes))
        parts += [np.ascontiguousarray(array) for array, size in zip(arrays, sizes) if size]
    flags = _IMAGE * isinstance(blob, Texture) | _TRANSLUCENT * blob.translucent
    return [struct.pack("<3I", number, flags, length), *parts, bytes(-length % 4)]


class Packs:
    """What is in each of the traits. New things go together in a free one."""

    def __init__(self) -> None:
        self.numbers: dict[int, int] = {}
        """The number that the browser knows each thing by, from its `id`."""
        self._slots: list[dict[int, tuple[Blob, int]]] = [{} for _ in range(SLOTS)]
        self._counter = itertools.count(1)

    def forget(self) -> None:
        """Send everything again at the next `hold`."""
        self._slots = [{} for _ in range(SLOTS)]
        self.numbers = {}

    def hold(self, wanted: Mapping[int, tuple[Blob, list[float] | None]]) -> dict[str, bytes]:
        """Hold these, each by its `id` and a surface with its box. Returns the traits to send."""
        live = [sum(n for key, (_, n) in slot.items() if key in wanted) for slot in self._slots]
        total = [sum(n for _, n in slot.values()) for slot in self._slots]
        cleared = {i for i in range(SLOTS) if 2 * live[i] < total[i]}
        held = {key for i, slot in enumerate(self._slots) if i not in cleared for key in slot}
        if wanted.keys() - held and all(self._slots) and not cleared:
            cleared = set(sorted(range(SLOTS), key=live.__getitem__)[:2])  # merge the smallest
        for i in cleared:
            self._slots[i] = {}
        held = {key for slot in self._slots for key in slot}
        self.numbers = {key: n for key, n in self.numbers.items() if key in held or key in wanted}
        state = {f"_pack{i}": b"" for i, slot in enumerate(self._slots) if not slot}
        if loose := [key for key in wanted if key not in held]:
            free = self._slots.index({})
            parts = []
            for key in loose:
                number = self.numbers.setdefault(key, next(self._counter))
                parts += (record := _record(number, *wanted[key]))
                self._slots[free][key] = wanted[key][0], int.from_bytes(record[0][8:], "little")
            state[f"_pack{free}"] = b"".join(parts)
        return state
