"""The nested chunks that a 3DS file is made of."""

import struct
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path

import numpy as np

from ...transforms import Array
from .. import limits
from ..errors import LoadError

_HEADER = struct.Struct("<HI")  # A chunk starts with its id, and its length including this header.


class ChunkId(IntEnum):
    """The ids of the chunks that are read."""

    # These hold a colour or a percentage for their parent.
    COLOR_FLOAT = 0x0010
    COLOR_BYTE = 0x0011
    LINEAR_COLOR_BYTE = 0x0012
    LINEAR_COLOR_FLOAT = 0x0013
    PERCENT_INTEGER = 0x0030
    PERCENT_FLOAT = 0x0031

    # These are the root of a file, and its two sections.
    MAIN = 0x4D4D
    PROJECT = 0xC23D
    EDITOR = 0x3D3D
    KEYFRAMER = 0xB000

    # These are settings of the editor section.
    MASTER_SCALE = 0x0100
    SOLID_BACKGROUND = 0x1200
    USE_SOLID_BACKGROUND = 0x1201
    AMBIENT_LIGHT = 0x2100

    # These make up a named object: a mesh, a light or a camera.
    NAMED_OBJECT = 0x4000
    MESH = 0x4100
    VERTICES = 0x4110
    FACES = 0x4120
    MATERIAL_GROUP = 0x4130
    UVS = 0x4140
    SMOOTHING_GROUPS = 0x4150
    MESH_MATRIX = 0x4160
    LIGHT = 0x4600
    SPOTLIGHT = 0x4610
    LIGHT_OFF = 0x4620
    LIGHT_MULTIPLIER = 0x465B
    CAMERA = 0x4700

    # These make up a material.
    MATERIAL = 0xAFFF
    MATERIAL_NAME = 0xA000
    AMBIENT = 0xA010
    DIFFUSE = 0xA020
    SPECULAR = 0xA030
    SHININESS = 0xA040
    SHININESS_STRENGTH = 0xA041
    TRANSPARENCY = 0xA050
    SELF_ILLUMINATION = 0xA084
    TEXTURE_MAP = 0xA200
    SPECULAR_MAP = 0xA204
    OPACITY_MAP = 0xA210
    REFLECTION_MAP = 0xA220
    BUMP_MAP = 0xA230
    SECOND_TEXTURE_MAP = 0xA33A
    SHININESS_MAP = 0xA33C
    SELF_ILLUMINATION_MAP = 0xA33D
    TEXTURE_MASK = 0xA33E
    REFLECTION_MASK = 0xA34C

    # These make up a map of a material.
    MAP_NAME = 0xA300
    MAP_TILING = 0xA351
    MAP_U_SCALE = 0xA354
    MAP_V_SCALE = 0xA356
    MAP_U_OFFSET = 0xA358
    MAP_V_OFFSET = 0xA35A
    MAP_ANGLE = 0xA35C

    # These are the kinds of node in the keyframer.
    AMBIENT_NODE = 0xB001
    OBJECT_NODE = 0xB002
    CAMERA_NODE = 0xB003
    CAMERA_TARGET_NODE = 0xB004
    LIGHT_NODE = 0xB005
    LIGHT_TARGET_NODE = 0xB006
    SPOTLIGHT_NODE = 0xB007

    # These make up a keyframer node.
    NODE_HEADER = 0xB010
    INSTANCE_NAME = 0xB011
    PIVOT = 0xB013
    POSITION_TRACK = 0xB020
    ROTATION_TRACK = 0xB021
    SCALE_TRACK = 0xB022
    FOV_TRACK = 0xB023
    ROLL_TRACK = 0xB024
    COLOR_TRACK = 0xB025
    MORPH_TRACK = 0xB026
    HOTSPOT_TRACK = 0xB027
    FALLOFF_TRACK = 0xB028
    HIDE_TRACK = 0xB029
    NODE_ID = 0xB030


_BYTE_COLORS = (ChunkId.COLOR_BYTE, ChunkId.LINEAR_COLOR_BYTE)
_COLORS_BY_PREFERENCE = (
    ChunkId.COLOR_BYTE,
    ChunkId.COLOR_FLOAT,
    ChunkId.LINEAR_COLOR_BYTE,
    ChunkId.LINEAR_COLOR_FLOAT,
)


class Chunk:
    """One chunk of a 3DS file: its id, its range of the file's bytes, and a cursor for reading.

    A chunk's data comes before its children. So read all the data first, and then iterate.
    """

    def __init__(self, path: Path, data: bytes, chunk_id: int, start: int, end: int) -> None:
        self.path = path
        self.data = data
        """The bytes of the whole file, into which `start` and `end` are offsets."""
        self.id = chunk_id
        self.start = start
        self.end = end
        self._cursor = start + _HEADER.size

    def error(self, cause: str) -> LoadError:
        """Return a LoadError that names this chunk and its offset, for the caller to raise."""
        return LoadError(self.path, cause, f"chunk {self.id:04X} at byte {self.start}")

    def _advance(self, size: int) -> int:
        """Move the cursor over `size` bytes, and return the offset of the first."""
        start = self._cursor
        if start + size > self.end:
            raise self.error("it ends before its data does")
        self._cursor += size
        return start

    def read_integers(self, struct_format: str) -> tuple[int, ...]:
        """Read little-endian integers, which are described in the notation of `struct`."""
        struct_format = f"<{struct_format}"
        start = self._advance(struct.calcsize(struct_format))
        return struct.unpack_from(struct_format, self.data, start)

    def read_uint16(self) -> int:
        """Read an unsigned 16-bit integer."""
        return self.read_integers("H")[0]

    def read_floats(self, count: int) -> tuple[float, ...]:
        """Read 32-bit floats, which must be finite and not too large."""
        values = struct.unpack_from(f"<{count}f", self.data, self._advance(4 * count))
        if not all(abs(value) <= limits.MAX_COORDINATE for value in values):
            raise self.error("a number is NaN or too large")
        return values

    def read_float(self) -> float:
        """Read one 32-bit float, which must be finite and not too large."""
        return self.read_floats(1)[0]

    def read_array(self, dtype: str, width: int, count: int | None = None) -> Array:
        """Read a (count, width) array. Without `count`, a 16-bit count is read first."""
        if count is None:
            count = self.read_uint16()
        start = self._advance(count * width * np.dtype(dtype).itemsize)
        return np.frombuffer(self.data, dtype, count * width, start).reshape(count, width).copy()

    def read_string(self) -> str:
        """Read a null-terminated string."""
        end = self.data.find(b"\0", self._cursor, self.end)
        if end < 0:
            raise self.error("a name has no end")
        start = self._advance(end + 1 - self._cursor)
        return self.data[start:end].decode("cp1252", "replace")

    def __iter__(self) -> Iterator["Chunk"]:
        """Yield the child chunks, which start at the cursor. The cursor does not move."""
        offset = self._cursor
        while offset + _HEADER.size <= self.end:
            chunk_id, length = _HEADER.unpack_from(self.data, offset)
            child = Chunk(self.path, self.data, chunk_id, offset, offset + length)
            if length < _HEADER.size or child.end > self.end:
                raise child.error(f"its length, {length}, does not fit in its parent")
            yield child
            offset = child.end

    def children_by_id(self) -> dict[int, "Chunk"]:
        """Return the child chunks by id. Of several with one id, only the last is returned."""
        return {child.id: child for child in self}


def root_chunk(path: Path, data: bytes) -> Chunk:
    """Return the chunk that spans a whole file."""
    chunk_id, length = _HEADER.unpack_from(data.ljust(_HEADER.size, b"\0"))
    if chunk_id not in (ChunkId.MAIN, ChunkId.PROJECT):
        raise LoadError(path, "this is not a 3DS file", "byte 0")
    if length > len(data):
        cause = f"it is cut short: it should have {length:,} bytes"
        raise LoadError(path, cause, f"byte {len(data)}")
    return Chunk(path, data, chunk_id, start=0, end=length)


def read_color(parent: Chunk | None, default_grey: float) -> Array:
    """Return the RGB, from 0 to 1, of a chunk's colour child, or a grey if it has none."""
    children = parent.children_by_id() if parent else {}
    for chunk_id in _COLORS_BY_PREFERENCE:
        if chunk_id not in children:
            continue
        color: Array
        if chunk_id in _BYTE_COLORS:
            color = np.array(children[chunk_id].read_integers("3B")) / 255
        else:
            color = np.clip(children[chunk_id].read_floats(3), 0, 1)
        return color
    return np.full(3, float(default_grey))


def read_percentage(parent: Chunk | None, default: float) -> float:
    """Return a chunk's percentage child as a fraction from 0 to 1, or `default` if it has none."""
    children = parent.children_by_id() if parent else {}
    fraction = default
    if ChunkId.PERCENT_INTEGER in children:
        fraction = children[ChunkId.PERCENT_INTEGER].read_integers("h")[0] / 100
    elif ChunkId.PERCENT_FLOAT in children:
        fraction = children[ChunkId.PERCENT_FLOAT].read_float()
        if fraction > 1:  # Exporters write either a fraction or a percentage here.
            fraction /= 100
    return min(max(fraction, 0), 1)
