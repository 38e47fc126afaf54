"""A glTF file's header and buffers, put in the plain form that trimesh reads right."""

import base64
import json
import struct
from collections.abc import Iterable
from typing import Any

import numpy as np
import trimesh

from ...transforms import Array
from .. import limits
from ..errors import LoadError
from ..reading import Reading

_BINARY = "the binary chunk"
_FLOAT = 5126
_DTYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", _FLOAT: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}


class Resolver(trimesh.resolvers.Resolver):
    """Gives trimesh the buffers that have been read, and no other file."""

    def __init__(self, known: dict[str, bytes]) -> None:
        self._known = known

    def get(self, key: str) -> bytes:
        return self._known[key]

    def write(self, name: str, data: Any) -> None:
        raise PermissionError("loading writes nothing")

    def namespaced(self, namespace: str) -> "Resolver":
        return self

    def keys(self) -> Iterable[str]:
        return self._known.keys()


class Buffers:
    """The `header`, and each buffer's `data` by its URI."""

    def __init__(self, reading: Reading) -> None:
        self.data: dict[str, bytes] = {}
        content = reading.read(reading.path)
        if content.startswith(b"glTF"):
            (length,) = struct.unpack_from("<I", content, 12)
            content, self.data[_BINARY] = content[20 : 20 + length], content[28 + length :]
        self.header: Any = json.loads(content)
        for index, accessor in enumerate(self.header.get("accessors", [])):
            if "bufferView" not in accessor:
                count, limit = max(accessor["count"], 0), limits.GENERATED_VERTICES
                reading.spend(count, limit, "generated vertices", reading.path, f"accessor {index}")
        for index, buffer in enumerate(self.header.setdefault("buffers", [])):
            if (uri := buffer.setdefault("uri", _BINARY)).startswith("data:"):
                buffer["uri"] = f"buffer {index}"
                self.data[buffer["uri"]] = base64.b64decode(uri.partition(",")[2])
            elif uri not in self.data:
                if not (path := reading.locate(uri, reading.path)):
                    cause = f"the buffer {reading.absence([uri], reading.path)}"
                    raise LoadError(reading.path, cause, f"buffer {index}")
                self.data[uri] = reading.read(path)

    def view(self, index: int) -> bytes:
        """The bytes of a buffer view."""
        entry = self.header["bufferViews"][index]
        start = entry.get("byteOffset", 0)
        data = self.data[self.header["buffers"][entry["buffer"]]["uri"]]
        return data[start : start + entry["byteLength"]]

    def make_plain(self, index: int) -> None:
        """Rewrite a normalised or sparse accessor as dense floats."""
        accessor = self.header["accessors"][index]
        if not accessor.get("normalized") and "sparse" not in accessor:
            return
        shape, kind = (accessor["count"], _WIDTHS[accessor["type"]]), accessor["componentType"]
        table = self._table(accessor, kind, shape).astype("<f4")
        if sparse := accessor.pop("sparse", None):
            rows = self._table(
                sparse["indices"], sparse["indices"]["componentType"], (sparse["count"], 1)
            )
            table[rows.ravel()] = self._table(sparse["values"], kind, (len(rows), shape[1]))
        if accessor.pop("normalized", False):
            table = (table / np.iinfo(_DTYPES[kind]).max).clip(-1)
        buffers, views = self.header["buffers"], self.header.setdefault("bufferViews", [])
        self.data[f"accessor {index}"] = table.tobytes()
        accessor.update(bufferView=len(views), byteOffset=0, componentType=_FLOAT)
        views.append({"buffer": len(buffers), "byteLength": table.nbytes})
        buffers.append({"uri": f"accessor {index}", "byteLength": table.nbytes})

    def _table(self, source: Any, kind: int, shape: tuple[int, int]) -> Array:
        dtype = np.dtype(_DTYPES[kind])
        if "bufferView" not in source:
            return np.zeros(shape, dtype)
        stride = self.header["bufferViews"][source["bufferView"]].get("byteStride")
        strides = max(stride or 0, shape[1] * dtype.itemsize), dtype.itemsize
        data = self.view(source["bufferView"])
        return np.ndarray(shape, dtype, data, source.get("byteOffset", 0), strides)
