"""Assembling a glTF file's JSON document and its one binary buffer."""

import base64
import json
import struct
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ....fields.live import Live
from ....transforms import Array
from ...export.save_context import SaveContext
from ..container import JsonObject
from ..document import COMPONENT_COUNTS, COMPONENT_DTYPES

# These are the targets of buffer views, for vertex attributes and for indices.
ARRAY_BUFFER = 34962
ELEMENT_ARRAY_BUFFER = 34963

_COMPONENT_TYPES = {
    np.dtype(dtype): component_type for component_type, dtype in COMPONENT_DTYPES.items()
}
_ACCESSOR_TYPES = {width: name for name, width in COMPONENT_COUNTS.items()}
_ALIGNMENT = 4  # Buffer views and GLB chunks start at multiples of this many bytes.
_GLB_HEADER = struct.Struct("<4s2I")  # It has the magic, the version and the file's length.
_CHUNK_HEADER = struct.Struct("<I4s")  # It has the chunk's length and its type.


class PointerTarget(NamedTuple):
    """An entry of the JSON whose properties KHR_animation_pointer can animate."""

    pointer: str
    entry: JsonObject
    entry_for: Callable[[Any], JsonObject]
    """A function that gives the entry that a clone of the object would have."""


class GltfBuilder:
    """A glTF file that is being written."""

    def __init__(self, context: SaveContext) -> None:
        self.context = context
        self.document: JsonObject = {"asset": {"version": "2.0", "generator": "vwnotebook"}}
        self.animated_fields: dict[Live, set[str]] = defaultdict(set)
        """The fields that the scene's tracks drive, by their object."""
        self.pointer_targets: dict[Live, list[PointerTarget]] = defaultdict(list)
        """The entries that have been written for each material, texture, light and camera."""
        self._buffer = bytearray()

    def add(self, list_name: str, entry: object) -> int:
        """Append an entry to a top-level list, such as "nodes", and return its index."""
        entries = self.document.setdefault(list_name, [])
        entries.append(entry)
        return len(entries) - 1

    def node(self, index: int) -> JsonObject:
        """Return the entry of a node that has been added, so that it can be changed."""
        entry: JsonObject = self.document["nodes"][index]
        return entry

    def add_child(self, parent: int, entry: JsonObject) -> int:
        """Add a node as a child of another, and return its index."""
        index = self.add("nodes", entry)
        self.node(parent).setdefault("children", []).append(index)
        return index

    def add_extension(self, entry: JsonObject, name: str, properties: JsonObject) -> JsonObject:
        """Give an entry an extension unless it has it, and return the extension's object."""
        if name not in self.document.get("extensionsUsed", ()):
            self.add("extensionsUsed", name)
        extension: JsonObject = entry.setdefault("extensions", {}).setdefault(name, properties)
        return extension

    def require_extension(self, name: str) -> None:
        """Declare that the file cannot be shown without an extension."""
        if name not in self.document.get("extensionsRequired", ()):
            self.add("extensionsRequired", name)

    def add_buffer_view(self, data: bytes, target: int | None = None) -> int:
        """Append bytes to the buffer, and return the index of a buffer view of them."""
        entry = {"buffer": 0, "byteOffset": len(self._buffer), "byteLength": len(data)}
        if target is not None:
            entry["target"] = target
        self._buffer += _aligned(data, b"\0")
        return self.add("bufferViews", entry)

    def add_accessor(
        self, elements: Array, target: int | None = None, *, with_bounds: bool = False
    ) -> int:
        """Store an array with a row for each element, and return the index of its accessor.

        Floats of any precision are stored as float32.
        """
        dtype = "<f4" if elements.dtype.kind == "f" else elements.dtype
        elements = elements.astype(dtype).reshape(len(elements), -1)
        entry: JsonObject = {
            "bufferView": self.add_buffer_view(elements.tobytes(), target),
            "componentType": _COMPONENT_TYPES[elements.dtype],
            "count": len(elements),
            "type": _ACCESSOR_TYPES[elements.shape[1]],
        }
        if with_bounds:
            entry |= {"min": elements.min(0), "max": elements.max(0)}
        return self.add("accessors", entry)

    def encode(self) -> bytes:
        """Return the finished file: GLB, or JSON that embeds its buffer so as to stand alone."""
        is_glb = self.context.path.suffix.lower() == ".glb"
        data = bytes(self._buffer)
        if data:
            buffer: JsonObject = {"byteLength": len(data)}
            if not is_glb:
                encoded = base64.b64encode(data).decode()
                buffer["uri"] = f"data:application/octet-stream;base64,{encoded}"
            self.add("buffers", buffer)

        text = json.dumps(self.document, default=lambda array: array.tolist(), allow_nan=False)
        return _pack_glb(text.encode(), data) if is_glb else text.encode()


def _pack_glb(json_text: bytes, buffer: bytes) -> bytes:
    """Return a GLB container with a JSON chunk, and a binary chunk if the buffer is not empty."""
    json_text = _aligned(json_text, b" ")
    byte_strings = [_CHUNK_HEADER.pack(len(json_text), b"JSON"), json_text]
    if buffer:
        byte_strings += [_CHUNK_HEADER.pack(len(buffer), b"BIN\0"), buffer]
    length = _GLB_HEADER.size + sum(map(len, byte_strings))
    return b"".join([_GLB_HEADER.pack(b"glTF", 2, length), *byte_strings])


def _aligned(data: bytes, padding: bytes) -> bytes:
    """Pad data with a byte to a multiple of the alignment."""
    return data + padding * (-len(data) % _ALIGNMENT)
