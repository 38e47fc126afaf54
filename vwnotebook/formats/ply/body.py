"""Vectorised access to the records after a PLY header, whether they are binary or ASCII."""

import itertools
from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from ...geometry.algorithms.vectors import concatenate_ranges
from ...transforms import Array
from .header import Property

_RECORDS_PER_BLOCK = 1 << 16
_MAX_STRIDED_LIST_LENGTH = 7  # Lists of equal length, up to this, are copied a column at a time.
_MIN_UNCOPIED_PROPERTIES = 14
_PADDING = b"\0\x1a \t\r\n"
_MAX_PADDING_BYTES = 4096  # Padding is sought only this far from the end of the data.


class ListColumn(NamedTuple):
    """The values of a list property for all the records of an element."""

    values: Array
    """All the lists, as one flat array."""
    sizes: Array
    """The length of each record's list."""


Columns = dict[str, Array | ListColumn]
"""The values of an element's properties, by name."""


class _ListLayout(NamedTuple):
    """What is needed to step over one list property of a record."""

    gap: int
    """The size of the previous list's length, if any, plus that of the properties in between."""
    lengths: Array
    """A view of the body in which the list's length can be read at its offset."""
    value_size: int


class Body(ABC):
    """The data after the header, addressed by offsets. Reading past its end raises IndexError."""

    length: int
    """The offset of the end of the data."""
    padding_start: int
    """The offset after which there is only padding, such as NULs and newlines."""

    @abstractmethod
    def size_of(self, type_code: str) -> int:
        """Return how far the offset advances over one value of a type."""

    @abstractmethod
    def view_as(self, type_code: str) -> Array:
        """Return an array whose item i is the value of this type that starts at offset i."""

    def read_columns(self, starts: Array, properties: list[Property]) -> tuple[Columns, Array]:
        """Return the columns of the records at these offsets, and the offset where each ends."""
        columns: Columns = {}
        offsets = starts.astype(np.int64)
        for name, value_type, length_type in properties:
            if length_type is None:
                columns[name] = self.view_as(value_type)[offsets]
                offsets += self.size_of(value_type)
                continue

            lengths = self.view_as(length_type)[offsets]
            offsets += self.size_of(length_type)
            sizes = lengths.astype(np.int32)
            are_valid = (sizes == lengths).all() and (sizes >= 0).all()
            if not are_valid or sizes.sum(dtype=np.int64) > self.length:
                raise IndexError("the lengths of a list do not fit the data")
            columns[name] = ListColumn(self._read_lists(value_type, offsets, sizes), sizes)
            offsets += sizes * np.int64(self.size_of(value_type))
        return columns, offsets

    def _read_lists(self, value_type: str, starts: Array, sizes: Array) -> Array:
        """Return the values of the lists at these offsets, as one flat array."""
        view = self.view_as(value_type)
        value_size = self.size_of(value_type)
        values = np.empty(sizes.sum(), view.dtype)

        # Faces are usually all triangles or all quads, and are then copied a corner at a time.
        longest = sizes.max(initial=0)
        if longest <= _MAX_STRIDED_LIST_LENGTH and sizes.min(initial=longest) == longest:
            for i in range(longest):
                values[i::longest] = view[i * value_size :][starts]
            return values

        # The values' offsets take more memory than the values, so they are made in blocks.
        filled = 0
        for first in range(0, len(sizes), _RECORDS_PER_BLOCK):
            block = slice(first, first + _RECORDS_PER_BLOCK)
            offsets = concatenate_ranges(starts[block], sizes[block], value_size)
            values[filled : filled + len(offsets)] = view[offsets]
            filled += len(offsets)
        return values

    def find_record_starts(self, start: int, count: int, properties: list[Property]) -> Array:
        """Return the offsets of up to `count` records that follow one another from `start`."""
        if not count or start >= self.length:
            return np.empty(0, np.int64)
        layouts, tail_size = self._describe_record(properties)
        lists = [(gap, lengths, size) for gap, lengths, size in layouts]  # Tuples unpack faster.

        def skip_record(offset: int, _record_number: int = 0) -> int:
            """Return the offset after a record. `accumulate` passes the unused argument."""
            for gap, lengths, value_size in lists:
                offset += gap + max(int(lengths.item(offset + gap)), 0) * value_size
            return offset + tail_size

        # Records nearly always have the same size, so that is assumed and then checked.
        stride = skip_record(start) - start
        if stride > self.length:
            raise IndexError("a record is longer than the data")
        starts = np.arange(start, min(start + count * stride, self.length), stride)
        if _have_equal_list_lengths(starts, layouts):
            return starts

        # Otherwise each record must be stepped over in turn, until the data ends.
        offsets = itertools.accumulate(range(count - 1), skip_record, initial=start)
        is_within_data = self.length.__gt__  # It runs for each record, and a lambda is slower.
        return np.fromiter(itertools.takewhile(is_within_data, offsets), np.int64)

    def _describe_record(self, properties: list[Property]) -> tuple[list[_ListLayout], int]:
        """Return what is needed to step over a record: its lists, and the size of its tail.

        The tail is the last list's length, and all the properties after that list.
        """
        lists = []
        fixed_size = 0
        for _, value_type, length_type in properties:
            if length_type is None:
                fixed_size += self.size_of(value_type)
            else:
                lists.append(
                    _ListLayout(fixed_size, self.view_as(length_type), self.size_of(value_type))
                )
                fixed_size = self.size_of(length_type)
        return lists, fixed_size


def _have_equal_list_lengths(starts: Array, lists: list[_ListLayout]) -> bool:
    """Return whether each list has the same length in all the records at these offsets."""
    offsets = starts
    for gap, lengths, value_size in lists:
        sizes = lengths.take(offsets + gap, mode="clip")
        if (sizes != sizes[0]).any():
            return False
        offsets = offsets + gap + int(sizes[0]) * value_size
    return True


class BinaryBody(Body):
    """Binary data, in which an offset counts bytes."""

    def __init__(self, data: bytes, byte_order: str) -> None:
        self._data = data
        self._byte_order = byte_order
        self.length = len(data)
        tail = data[-_MAX_PADDING_BYTES:]
        self.padding_start = len(data) - len(tail) + len(tail.rstrip(_PADDING))

    def size_of(self, type_code: str) -> int:
        return np.dtype(type_code).itemsize

    def read_columns(self, starts: Array, properties: list[Property]) -> tuple[Columns, Array]:
        """Return the columns. Wide records with no lists, as splats have, are not copied."""
        has_lists = any(length_type for _, _, length_type in properties)
        if has_lists or len(properties) < _MIN_UNCOPIED_PROPERTIES or not len(starts):
            return super().read_columns(starts, properties)

        offsets = np.cumsum([0, *(self.size_of(value_type) for _, value_type, _ in properties)])
        ends = starts + offsets[-1]
        if ends[-1] > self.length:
            raise IndexError("the last record is cut short")
        columns: Columns = {
            name: self.view_as(value_type)[starts[0] + offset :: offsets[-1]][: len(starts)]
            for (name, value_type, _), offset in zip(properties, offsets)
        }
        return columns, ends

    def view_as(self, type_code: str) -> Array:
        # With a stride of one byte the items overlap, so a value can start at any offset.
        count = max(self.length - self.size_of(type_code) + 1, 0)
        return np.ndarray(count, self._byte_order + type_code, self._data, strides=(1,))


class AsciiBody(Body):
    """Text that has been parsed as floats, in which an offset counts numbers."""

    def __init__(self, numbers: Array) -> None:
        self._numbers = numbers
        self.length = len(numbers)
        self.padding_start = len(numbers)

    def size_of(self, type_code: str) -> int:
        return 1

    def view_as(self, type_code: str) -> Array:
        return self._numbers
