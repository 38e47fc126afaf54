"""The outer layers of a glTF file: the chunks of a GLB, and the JSON text."""

import json
import struct
from pathlib import Path
from typing import Any

from ..errors import LoadError
from ..text import decode

JsonObject = dict[str, Any]
"""An object in a glTF file's JSON. Its values are unchecked, and may be of any type."""

_GLB_MAGIC = b"glTF"
_GLB_HEADER_BYTES = 12  # The header is the magic, the version and the file's length.
_CHUNK_HEADER_BYTES = 8  # A chunk starts with its length and its type.
_JSON_CHUNK = b"JSON"
_BINARY_CHUNK = b"BIN\0"


def parse_container(content: memoryview, path: Path) -> tuple[JsonObject, memoryview | None]:
    """Return the root JSON object of a .gltf or .glb file, and its binary chunk if it has one."""
    if bytes(content[:4]) != _GLB_MAGIC:
        return _parse_json(bytes(content), path), None
    chunks = _split_glb(content, path)
    return _parse_json(bytes(chunks.get(_JSON_CHUNK, b"")), path), chunks.get(_BINARY_CHUNK)


def _split_glb(content: memoryview, path: Path) -> dict[bytes, memoryview]:
    """Return the first two chunks of a GLB by type. Any later ones belong to extensions."""
    if len(content) < _GLB_HEADER_BYTES + _CHUNK_HEADER_BYTES:
        raise LoadError(path, "it is cut short", f"byte {len(content)}")
    version, file_length = struct.unpack_from("<2I", content, len(_GLB_MAGIC))
    if version != 2:
        raise LoadError(path, f"glTF {version} is not read; export it as glTF 2", "byte 4")

    chunks: dict[bytes, memoryview] = {}
    offset = _GLB_HEADER_BYTES
    while offset < file_length and len(chunks) < 2:
        data_start = offset + _CHUNK_HEADER_BYTES
        length, chunk_type = 0, b""  # If the header is cut off, the check below reports it.
        if data_start <= len(content):
            length, chunk_type = struct.unpack_from("<I4s", content, offset)
        end = data_start + length
        if end > len(content):
            cause = f"it is cut short: it has {len(content):,} of {max(end, file_length):,} bytes"
            raise LoadError(path, cause, f"byte {len(content)}")
        if chunk_type in chunks:
            break
        chunks[chunk_type] = content[data_start:end]
        offset = end
    return chunks


def _parse_json(data: bytes, path: Path) -> JsonObject:
    """Parse the JSON text, ignoring the padding that some exporters put after it."""
    try:
        text = decode(data).rstrip("\0\x1a \r\n")
        root: JsonObject = json.loads(text)
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or "Unterminated" in error.msg:
            cause = "it ends too soon, so it may have been cut short"
        else:
            cause = f"it is not JSON: {error.msg}"
        raise LoadError(path, cause, f"line {error.lineno}") from None
    except ValueError as error:
        raise LoadError(path, str(error), "the header") from None
    return root
