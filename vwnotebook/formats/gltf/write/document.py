"""A glTF file's header and its one buffer, as they are put together."""

import base64
import json
import struct
from typing import Any

import numpy as np

from ....transforms import Array
from ...export.save_context import SaveContext
from ..document import DTYPES, WIDTHS

VERTICES, INDICES = 34962, 34963
_KINDS = {np.dtype(dtype): kind for kind, dtype in DTYPES.items()}
_TYPES = {width: name for name, width in WIDTHS.items()}


class GltfBuilder:
    """Each method adds an entry, and returns its index."""

    def __init__(self, context: SaveContext) -> None:
        self.context = context
        self.header: dict[str, Any] = {"asset": {"version": "2.0", "generator": "vwnotebook"}}
        self._data = bytearray()

    def add(self, kind: str, entry: Any) -> int:
        """To one of the header's lists."""
        self.header.setdefault(kind, []).append(entry)
        return len(self.header[kind]) - 1

    def extend(self, entry: dict[str, Any], name: str, content: Any) -> Any:
        """Give an entry an extension. Returns what it then has for that."""
        if name not in self.header.get("extensionsUsed", ()):
            self.add("extensionsUsed", name)
        return entry.setdefault("extensions", {}).setdefault(name, content)

    def require(self, name: str) -> None:
        """Say that the file cannot be shown without an extension."""
        if name not in self.header.get("extensionsRequired", ()):
            self.add("extensionsRequired", name)

    def view(self, data: bytes, target: int | None = None) -> int:
        """A buffer view."""
        entry = {"buffer": 0, "byteOffset": len(self._data), "byteLength": len(data)}
        self._data += data + bytes(-len(data) % 4)
        return self.add("bufferViews", entry | ({"target": target} if target else {}))

    def accessor(self, table: Array, target: int | None = None, *, bounded: bool = False) -> int:
        """Of a table. Floats become float32."""
        table = table.astype("<f4" if table.dtype.kind == "f" else table.dtype).reshape(
            len(table), -1
        )
        entry = {
            "bufferView": self.view(table.tobytes(), target),
            "componentType": _KINDS[table.dtype],
            "count": len(table),
            "type": _TYPES[table.shape[1]],
        }
        return self.add(
            "accessors", entry | ({"min": table.min(0), "max": table.max(0)} if bounded else {})
        )

    def file(self) -> bytes:
        """GLB; or glTF that holds its own buffer, so that it has no side files."""
        is_binary, data = self.context.path.suffix.lower() == ".glb", bytes(self._data)
        if data:
            uri = (
                {}
                if is_binary
                else {
                    "uri": f"data:application/octet-stream;base64,{base64.b64encode(data).decode()}"
                }
            )
            self.add("buffers", {"byteLength": len(data)} | uri)
        text = json.dumps(
            self.header, default=lambda value: value.tolist(), allow_nan=False
        ).encode()
        if not is_binary:
            return text
        chunks = (b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", data)
        body = b"".join(struct.pack("<I4s", len(own), kind) + own for kind, own in chunks if own)
        return struct.pack("<4s2I", b"glTF", 2, 12 + len(body)) + body
