"""The binary encoding of FBX. From version 7.5 on, its offsets have 64 bits."""

import struct
from typing import Any

import numpy as np

from .. import limits
from ..errors import LoadError, limit_error
from ..load_context import LoadContext
from ..text import LATIN_1_FALLBACK
from .records import PackedArray, Record

MAGIC = b"Kaydara FBX Binary  \0\x1a"

_BYTE_ORDER_OFFSET, _VERSION_OFFSET, _RECORDS_OFFSET = 22, 23, 27
_FIRST_64_BIT_VERSION = 7500
# These give the code of `struct` for each of FBX's types of number, and of array.
_NUMBER_CODES = dict(zip(b"BCZYILFD", "?Bbhiqfd"))
_ARRAY_CODES = dict(zip(b"bcilfd", "BBiqfd"))
_TEXT_KINDS = _STRING, _BYTES = tuple(b"SR")


def read_version(data: bytes) -> int:
    """Return a binary file's version, such as 7400, or 0 if it ends before that."""
    if len(data) < _RECORDS_OFFSET:
        return 0
    return int(struct.unpack_from(_byte_order(data) + "I", data, _VERSION_OFFSET)[0])


def _byte_order(data: bytes) -> str:
    return ">" if data[_BYTE_ORDER_OFFSET] == 1 else "<"


def parse(data: bytes, context: LoadContext) -> Record:
    """Return the root of a binary file's records."""
    parser = _Parser(data, context)
    try:
        return Record("", [], parser.read_records(_RECORDS_OFFSET, len(data)))
    except (struct.error, KeyError, IndexError, OverflowError):
        raise LoadError(
            context.path, "it is damaged or cut short", f"byte {parser.offset}"
        ) from None


class _Parser:
    def __init__(self, data: bytes, context: LoadContext) -> None:
        self.offset = 0
        """Where the record that is being read starts."""
        self._data = data
        self._context = context
        self._item_count = 0
        order = _byte_order(data)
        self._numbers = {kind: struct.Struct(order + code) for kind, code in _NUMBER_CODES.items()}
        self._dtypes = {kind: np.dtype(order + code) for kind, code in _ARRAY_CODES.items()}
        self._length = struct.Struct(order + "I")
        self._array_header = struct.Struct(order + "3I")
        is_64_bit = read_version(data) >= _FIRST_64_BIT_VERSION
        self._record_header = struct.Struct(order + ("3QB" if is_64_bit else "3IB"))

    def read_records(self, offset: int, end: int) -> list[Record]:
        """Read sibling records, up to an offset or to the empty one that ends their list."""
        data, header = self._data, self._record_header
        records = []
        while offset < end:
            self.offset = offset
            record_end, value_count, values_size, name_size = header.unpack_from(data, offset)
            if not record_end:
                break
            name_start = offset + header.size
            values_start = name_start + name_size
            children_start = values_start + values_size
            if not children_start <= record_end <= end or value_count > values_size:
                raise IndexError("the record does not fit")
            self._item_count += 1 + value_count
            if self._item_count > limits.MAX_FBX_ITEMS:
                raise limit_error(self._context.path, limits.MAX_FBX_ITEMS, "records and values")

            name = data[name_start:values_start].decode("latin-1")
            values = self._read_values(values_start, value_count, children_start)
            children = (
                self.read_records(children_start, record_end) if children_start < record_end else []
            )
            records.append(Record(name, values, children))
            offset = record_end
        return records

    def _read_values(self, offset: int, count: int, end: int) -> list[Any]:
        data = self._data
        values: list[Any] = []
        for _ in range(count):
            kind = data[offset]
            offset += 1
            if kind in _TEXT_KINDS:
                start = offset + self._length.size
                offset = start + self._length.unpack_from(data, offset)[0]
                if offset > end:
                    raise IndexError("the string does not fit")
                text = data[start:offset]
                values.append(text.decode("utf-8", LATIN_1_FALLBACK) if kind == _STRING else text)
            elif number := self._numbers.get(kind):
                values += number.unpack_from(data, offset)
                offset += number.size
            else:
                length, encoding, size = self._array_header.unpack_from(data, offset)
                start = offset + self._array_header.size
                offset = start + size
                dtype = self._dtypes[kind]
                values.append(
                    PackedArray(dtype, length, memoryview(data)[start:offset], encoding == 1)
                )
        return values
