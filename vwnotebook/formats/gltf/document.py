"""A glTF file's JSON, and the binary data behind its buffers, buffer views and accessors."""

import base64
import functools
import re
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from ..side_files import BUFFER_SUFFIXES
from .compression import MESHOPT_EXTENSIONS, decompress_buffer_view
from .container import JsonObject, parse_container

COMPONENT_DTYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
"""The NumPy dtype for each `componentType` of an accessor."""
COMPONENT_COUNTS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
"""The number of components for each `type` of an accessor."""
_MAX_MESSAGE_LENGTH = 300  # An error may quote the file, so it is cut to this many characters.


def get_extension(entry: JsonObject, name: str) -> JsonObject | None:
    """Return the object that an entry has for the named extension, or None if it has none."""
    extension: JsonObject | None = entry.get("extensions", {}).get(name)
    return extension


class Document:
    """A parsed glTF file. Each buffer, buffer view and accessor is read once, on first use."""

    def __init__(self, context: LoadContext, content: bytes) -> None:
        self.context = context
        self.root, self._binary_chunk = parse_container(memoryview(content), context.path)
        with self.locating_errors("the header"):
            _check_version(self.root.get("asset", {}))
        # Each of these three functions takes an index, and caches its result.
        self.buffer = functools.cache(self._read_buffer)
        self.buffer_view = functools.cache(self._read_buffer_view)
        self.accessor = functools.cache(self._read_accessor)

    @contextmanager
    def locating_errors(self, place: str) -> Iterator[None]:
        """Turn the exceptions that malformed JSON causes into a LoadError that names `place`.

        The JSON is not validated beforehand, so a wrong value shows as an exception where used.
        """
        path = self.context.path
        try:
            yield
        except LoadError:
            raise
        except KeyError as error:
            cause = f"{excerpt(str(error.args[0]))} is missing or unknown"
            raise LoadError(path, cause, place) from None
        except (TypeError, AttributeError, IndexError, ArithmeticError):
            raise LoadError(path, "a value is of the wrong kind or size", place) from None
        except ValueError as error:
            raise LoadError(path, str(error)[:_MAX_MESSAGE_LENGTH], place) from None

    @contextmanager
    def entry(self, array_name: str, index: int) -> Iterator[JsonObject]:
        """Yield an entry of a top-level array such as "nodes". Errors in the block name it."""
        entries = self.root.get(array_name, [])
        noun = "mesh" if array_name == "meshes" else array_name.removesuffix("s")
        # Some files write an index as 1.0. `isinstance` would also let a bool through.
        if type(index) not in (int, float) or index not in range(len(entries)):
            raise ValueError(f"there is no {noun} {excerpt(str(index))}")
        with self.locating_errors(f"{noun} {index}"):
            yield entries[int(index)]

    def read_floats(self, accessor_index: int, *widths: int) -> Array:
        """Return an accessor's data as (count, width) float32. The width must be in `widths`."""
        stored = self.accessor(accessor_index)
        return dequantize(stored, self.root["accessors"][int(accessor_index)], widths)

    def _read_buffer(self, index: int) -> memoryview:
        """Return a buffer's bytes, from the binary chunk, a data URI or a side file."""
        context = self.context
        with self.entry("buffers", index) as buffer:
            uri = buffer.get("uri")
            if uri is None:
                if self._binary_chunk is None:
                    raise ValueError("it has no uri, and the file has no binary chunk")
                return self._binary_chunk
            if uri.startswith("data:"):
                return memoryview(base64.b64decode(uri.partition(",")[2]))
            path = context.locate(uri, context.path, BUFFER_SUFFIXES)
            if path is None:
                raise ValueError(
                    f"the buffer {context.explain_missing([uri], context.path, BUFFER_SUFFIXES)}"
                )
            return memoryview(context.read(path))

    def _read_buffer_view(self, index: int) -> memoryview:
        """Return a buffer view's bytes, decompressed if it uses meshopt."""
        with self.entry("bufferViews", index) as view:
            for name in MESHOPT_EXTENSIONS:
                if compressed := get_extension(view, name):
                    data = self._slice_buffer(compressed)
                    return decompress_buffer_view(data, compressed, self.context)
            return self._slice_buffer(view)

    def _slice_buffer(self, view: JsonObject) -> memoryview:
        """Return the range of a buffer that a buffer view, or its meshopt extension, names."""
        data = self.buffer(view["buffer"])
        start = view.get("byteOffset", 0)
        end = start + view["byteLength"]
        if not 0 <= start <= end <= len(data):
            raise ValueError(f"its buffer is cut short: it has {len(data):,} of {end:,} bytes")
        return data[int(start) : int(end)]

    def _read_accessor(self, index: int) -> Array:
        """Return an accessor's data as (count, width), in the type that it is stored in."""
        with self.entry("accessors", index) as accessor:
            count = int(accessor["count"])
            width = COMPONENT_COUNTS[accessor["type"]]
            component_type = accessor["componentType"]
            elements = self._read_elements(accessor, component_type, count, width)
            if sparse := accessor.get("sparse"):
                return self._apply_sparse(elements, sparse, component_type)
            return elements

    def _apply_sparse(self, elements: Array, sparse: JsonObject, component_type: int) -> Array:
        """Return a copy of `elements` in which a sparse accessor's values replace some rows."""
        count = int(sparse["count"])
        indices = sparse["indices"]
        row_indices = self._read_elements(indices, indices["componentType"], count, width=1).ravel()
        if row_indices.max(initial=0) >= len(elements):
            raise ValueError(f"a sparse index is not among its {len(elements):,} rows")
        replaced = elements.copy()
        width = elements.shape[1]
        replaced[row_indices] = self._read_elements(sparse["values"], component_type, count, width)
        return replaced

    def _read_elements(
        self, source: JsonObject, component_type: int, count: int, width: int
    ) -> Array:
        """Return a (count, width) array over the buffer view of `source`, without copying it.

        `source` is an accessor, or the indices or values of a sparse one. If it names no buffer
        view, the array is all zeros.
        """
        context = self.context
        dtype = np.dtype(COMPONENT_DTYPES[component_type])
        if "bufferView" not in source:
            limit = limits.MAX_GENERATED_VERTICES
            context.spend(max(count, 0), limit, "generated vertices", context.path, "accessors")
            return np.zeros((count, width), dtype)

        data = self.buffer_view(source["bufferView"])
        start = int(source.get("byteOffset", 0))
        element_bytes = width * dtype.itemsize
        view = self.root["bufferViews"][int(source["bufferView"])]
        stride = max(int(view.get("byteStride") or 0), element_bytes)
        end = start + (count - 1) * stride
        if count:
            end += element_bytes
        if count < 0 or start < 0 or end > len(data):
            raise ValueError(f"its {count:,} rows do not fit in its buffer view")
        context.count_toward_work_limit(count * element_bytes, context.path, "accessors")
        offset = start if count else 0
        return np.ndarray((count, width), dtype, data, offset, (stride, dtype.itemsize))


def _check_version(asset: JsonObject) -> None:
    """Refuse what is not glTF 2. A later 2.x is read as 2.0, unless `minVersion` forbids it."""
    version = str(asset.get("version", "2.0"))
    min_version = str(asset.get("minVersion", "2.0"))
    if version.partition(".")[0] != "2":
        raise ValueError(f"glTF {excerpt(version)} is not read; export it as glTF 2")
    if not re.fullmatch(r"1(\.\d+)*|2(\.0+)*", min_version):
        raise ValueError(f"its minVersion is {excerpt(min_version)}, and only glTF 2.0 is read")


def dequantize(stored: Array, accessor: JsonObject, widths: tuple[int, ...]) -> Array:
    """Convert an accessor's (count, width) data to float32. The width must be in `widths`.

    Normalized integers become numbers from 0 to 1, or from -1 to 1 if they are signed.
    """
    if stored.shape[1] not in widths:
        raise ValueError(f"an accessor has {stored.shape[1]} numbers in a row, not {widths[0]}")
    with np.errstate(invalid="ignore"):
        values: Array = np.require(stored, np.float32, ["C_CONTIGUOUS", "ALIGNED"])
    if accessor.get("normalized") and stored.dtype.kind != "f":
        values = np.maximum(values / np.float32(np.iinfo(stored.dtype).max), -1)
    return values
