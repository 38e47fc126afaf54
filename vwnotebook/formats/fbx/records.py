"""The tree of records that both encodings of FBX hold."""

import zlib
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from ...transforms import Array


class PackedArray(NamedTuple):
    """An array of a binary file, which is unpacked only if it is read."""

    dtype: np.dtype[Any]
    length: int
    data: memoryview
    is_deflated: bool

    @property
    def byte_count(self) -> int:
        """The size of the array once it is unpacked."""
        return self.length * self.dtype.itemsize

    def unpack(self) -> Array:
        """Return the numbers, or raise a ValueError if they are damaged."""
        if not (self.is_deflated and self.length):
            return np.frombuffer(self.data, self.dtype, self.length)
        try:
            data = zlib.decompressobj().decompress(self.data, self.byte_count)
        except zlib.error:
            raise ValueError("an array's compressed data is damaged") from None
        return np.frombuffer(data, self.dtype, self.length)


@dataclass(slots=True, eq=False)
class Record:
    """A name, with a list of values and the records that are nested in it."""

    name: str
    values: list[Any] = field(default_factory=list)
    """Each is a number, a string, bytes, an array or a PackedArray."""
    children: list["Record"] = field(default_factory=list)

    def find_all(self, name: str) -> list["Record"]:
        """Return the children that have a name."""
        return [child for child in self.children if child.name == name]

    def find(self, name: str) -> "Record":
        """Return the first child that has a name, or else an empty record."""
        for child in self.children:
            if child.name == name:
                return child
        return Record(name)

    def value(self, name: str, default: Any = None) -> Any:
        """Return the first value of the first child that has a name."""
        values = self.find(name).values
        return values[0] if values else default
