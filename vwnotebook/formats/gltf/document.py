"""A glTF file's header, and the numbers that it points to."""

import base64
import functools
import json
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from ..side_files import BUFFERS
from ..text import decode
from .compression import unpack_view

FLOAT = 5126
DTYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", FLOAT: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_SINGULAR = {"meshes": "mesh"}


def extension(entry: Any, name: str) -> Any:
    """What an entry has for an extension, or None."""
    return entry.get("extensions", {}).get(name)


class Document:
    """One file. Each buffer and accessor is read once, when it is first needed."""

    def __init__(self, context: LoadContext) -> None:
        self.context, content = context, memoryview(context.read(context.path))
        chunks = self._chunks(content) if bytes(content[:4]) == b"glTF" else {b"JSON": content}
        self._binary = chunks.get(b"BIN\0")
        try:
            text = decode(bytes(chunks.get(b"JSON", b""))).rstrip("\0\x1a \r\n")
            self.header: Any = json.loads(text)
        except json.JSONDecodeError as error:
            is_cut = error.pos >= len(text) or "Unterminated" in error.msg
            cause = (
                "it ends too soon, so it may have been cut short"
                if is_cut
                else f"it is not JSON: {error.msg}"
            )
            raise LoadError(context.path, cause, f"line {error.lineno}") from None
        except ValueError as error:
            raise LoadError(context.path, str(error), "the header") from None
        with self.at("the header"):
            _check_version(self.header.get("asset", {}))
        self.view, self.accessor = functools.cache(self._view), functools.cache(self._accessor)
        self.buffer = functools.cache(self._buffer)

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Around the reading of an entry, whose JSON may have any shape."""
        try:
            yield
        except LoadError:
            raise
        except KeyError as error:
            raise LoadError(
                self.context.path, f"{excerpt(str(error.args[0]))} is missing or unknown", place
            ) from None
        except (TypeError, AttributeError, IndexError, ArithmeticError):
            raise LoadError(
                self.context.path, "a value is of the wrong kind or size", place
            ) from None
        except ValueError as error:
            raise LoadError(self.context.path, str(error)[:300], place) from None

    @contextmanager
    def entry(self, kind: str, index: Any) -> Iterator[Any]:
        """One of a list in the header, with its place in any error."""
        entries, noun = self.header.get(kind, []), _SINGULAR.get(kind, kind[:-1])
        if type(index) not in (int, float) or index not in range(len(entries)):
            raise ValueError(f"there is no {noun} {excerpt(str(index))}")
        with self.at(f"{noun} {index}"):
            yield entries[int(index)]

    def floats(self, index: int, *widths: int) -> Array:
        """An accessor as float32, which must have one of these widths."""
        return as_floats(self.accessor(index), self.header["accessors"][int(index)], widths)

    def _chunks(self, content: memoryview) -> dict[bytes, memoryview]:
        chunks: dict[bytes, memoryview] = {}
        if len(content) < 20:
            raise LoadError(self.context.path, "it is cut short", f"byte {len(content)}")
        (version, total), at = struct.unpack_from("<2I", content, 4), 12
        if version != 2:
            raise LoadError(
                self.context.path, f"glTF {version} is not read; export it as glTF 2", "byte 4"
            )
        while at < total and len(chunks) < 2:
            length, kind = (
                struct.unpack_from("<I4s", content, at) if at + 8 <= len(content) else (0, b"")
            )
            if (end := at + 8 + length) > len(content):
                cause = f"it is cut short: it has {len(content):,} of {max(end, total):,} bytes"
                raise LoadError(self.context.path, cause, f"byte {len(content)}")
            chunks[kind if kind not in chunks else b""], at = content[at + 8 : end], end
        return chunks

    def _buffer(self, index: int) -> memoryview:
        context = self.context
        with self.entry("buffers", index) as entry:
            if (uri := entry.get("uri")) is None:
                if self._binary is None:
                    raise ValueError("it has no uri, and the file has no binary chunk")
                return self._binary
            if uri.startswith("data:"):
                return memoryview(base64.b64decode(uri.partition(",")[2]))
            if not (path := context.locate(uri, context.path, BUFFERS)):
                raise ValueError(f"the buffer {context.absence([uri], context.path, BUFFERS)}")
            return memoryview(context.read(path))

    def bytes_of(self, entry: Any) -> memoryview:
        """The part of a buffer that a view, or its packed form, names."""
        data, start, length = (
            self.buffer(entry["buffer"]),
            entry.get("byteOffset", 0),
            entry["byteLength"],
        )
        if not 0 <= start <= start + length <= len(data):
            raise ValueError(
                f"its buffer is cut short: it has {len(data):,} of {start + length:,} bytes"
            )
        return data[int(start) : int(start + length)]

    def _view(self, index: int) -> memoryview:
        with self.entry("bufferViews", index) as entry:
            if packed := extension(entry, "EXT_meshopt_compression"):
                return unpack_view(self.bytes_of(packed), packed, self.context)
            return self.bytes_of(entry)

    def _accessor(self, index: int) -> Array:
        """(count, width) numbers as they are stored."""
        with self.entry("accessors", index) as entry:
            shape, kind = (int(entry["count"]), WIDTHS[entry["type"]]), entry["componentType"]
            table = self._table(entry, kind, shape)
            if sparse := entry.get("sparse"):
                count, table = int(sparse["count"]), table.copy()
                rows = self._table(
                    sparse["indices"], sparse["indices"]["componentType"], (count, 1)
                )
                if rows.max(initial=0) >= len(table):
                    raise ValueError(f"a sparse index is not among its {len(table):,} rows")
                table[rows.ravel()] = self._table(sparse["values"], kind, (count, shape[1]))
            return table

    def _table(self, source: Any, kind: int, shape: tuple[int, int]) -> Array:
        dtype, context = np.dtype(DTYPES[kind]), self.context
        if "bufferView" not in source:
            context.spend(
                max(shape[0], 0),
                limits.GENERATED_VERTICES,
                "generated vertices",
                context.path,
                "accessors",
            )
            return np.zeros(shape, dtype)
        data, start, row = (
            self.view(source["bufferView"]),
            int(source.get("byteOffset", 0)),
            shape[1] * dtype.itemsize,
        )
        stride = max(
            int(self.header["bufferViews"][int(source["bufferView"])].get("byteStride") or 0), row
        )
        if shape[0] < 0 or not 0 <= start <= len(data) - (shape[0] - 1) * stride - row * bool(
            shape[0]
        ):
            raise ValueError(f"its {shape[0]:,} rows do not fit in its buffer view")
        context.work(shape[0] * row, context.path, "accessors")
        return np.ndarray(shape, dtype, data, start if shape[0] else 0, (stride, dtype.itemsize))


def _check_version(asset: Any) -> None:
    """A later 2.x is read as 2.0, unless its `minVersion` says that 2.0 will not do."""
    version, minimum = str(asset.get("version", "2.0")), str(asset.get("minVersion", "2.0"))
    if version.partition(".")[0] != "2":
        raise ValueError(f"glTF {excerpt(version)} is not read; export it as glTF 2")
    if not re.fullmatch(r"1(\.\d+)*|2(\.0+)*", minimum):
        raise ValueError(f"its minVersion is {excerpt(minimum)}, and only glTF 2.0 is read")


def as_floats(table: Array, accessor: Any, widths: tuple[int, ...]) -> Array:
    """Stored numbers as what they stand for."""
    if table.shape[1] not in widths:
        raise ValueError(f"an accessor has {table.shape[1]} numbers in a row, not {widths[0]}")
    with np.errstate(invalid="ignore"):
        result: Array = np.require(table, np.float32, ["C", "A"])
    if accessor.get("normalized") and table.dtype.kind != "f":
        result = np.maximum(result / np.float32(np.iinfo(table.dtype).max), -1)
    return result
