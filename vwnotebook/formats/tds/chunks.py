"""The nested chunks that a 3DS file is made of."""

import struct
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from typing import Any

import numpy as np

from ...transforms import Array
from .. import limits
from ..errors import LoadError


class Id(IntEnum):
    """The chunks that are read."""

    COLOR_FLOAT, COLOR_BYTE, LINEAR_BYTE, LINEAR_FLOAT = 0x10, 0x11, 0x12, 0x13
    PERCENT_INTEGER, PERCENT_FLOAT = 0x30, 0x31
    FILE, PROJECT, SCENE, KEYFRAMER = 0x4D4D, 0xC23D, 0x3D3D, 0xB000
    MASTER_SCALE = 0x0100
    SOLID_BACKGROUND, USE_SOLID_BACKGROUND, AMBIENT_LIGHT = 0x1200, 0x1201, 0x2100
    OBJECT, MESH, LIGHT, CAMERA = 0x4000, 0x4100, 0x4600, 0x4700
    VERTICES, FACES, FACE_MATERIAL, UVS = 0x4110, 0x4120, 0x4130, 0x4140
    SMOOTHING, MESH_MATRIX = 0x4150, 0x4160
    SPOT, LIGHT_OFF, MULTIPLIER = 0x4610, 0x4620, 0x465B
    MATERIAL, MATERIAL_NAME, AMBIENT, DIFFUSE, SPECULAR = 0xAFFF, 0xA000, 0xA010, 0xA020, 0xA030
    SHININESS, SHINE_STRENGTH, TRANSPARENCY, SELF_LIGHT = 0xA040, 0xA041, 0xA050, 0xA084
    TEXTURE, MAP_NAME, TILING = 0xA200, 0xA300, 0xA351
    U_SCALE, V_SCALE, U_OFFSET, V_OFFSET, MAP_ANGLE = 0xA354, 0xA356, 0xA358, 0xA35A, 0xA35C
    SPECULAR_MAP, OPACITY_MAP, REFLECTION_MAP, BUMP_MAP = 0xA204, 0xA210, 0xA220, 0xA230
    SELF_LIGHT_MAP = 0xA33D
    AMBIENT_NODE, OBJECT_NODE, CAMERA_NODE, CAMERA_TARGET_NODE = 0xB001, 0xB002, 0xB003, 0xB004
    LIGHT_NODE, LIGHT_TARGET_NODE, SPOT_NODE = 0xB005, 0xB006, 0xB007
    NODE_HEADER, INSTANCE_NAME, PIVOT, NODE_ID = 0xB010, 0xB011, 0xB013, 0xB030
    POSITION_TRACK, ROTATION_TRACK, SCALE_TRACK = 0xB020, 0xB021, 0xB022
    HIDE_TRACK = 0xB029


class Chunk:
    """A chunk's bytes, read from the front: first its own values, then its children."""

    def __init__(self, path: Path, data: bytes, id: int, start: int, end: int) -> None:
        self.path, self.data, self.id, self.start, self.end = path, data, id, start, end
        self._at = start + 6

    def fail(self, cause: str) -> LoadError:
        """An error at this chunk."""
        return LoadError(self.path, cause, f"chunk {self.id:04X} at byte {self.start}")

    def _take(self, size: int) -> int:
        if self._at + size > self.end:
            raise self.fail("it ends before its data does")
        self._at += size
        return self._at - size

    def values(self, layout: str) -> tuple[Any, ...]:
        """The next values, in `struct`'s notation."""
        found = struct.unpack_from(
            f"<{layout}", self.data, self._take(struct.calcsize(f"<{layout}"))
        )
        if not all(abs(value) <= limits.COORDINATE for value in found):
            raise self.fail("a number is NaN or too large")
        return found

    def table(self, dtype: str, width: int, count: int | None = None) -> Array:
        """The next (count, width) numbers; the count comes first unless it is given."""
        rows: int = self.values("H")[0] if count is None else count
        start = self._take(rows * width * np.dtype(dtype).itemsize)
        return np.frombuffer(self.data, dtype, rows * width, start).reshape(rows, width).copy()

    def text(self) -> str:
        """The next zero-ended string."""
        end = self.data.find(b"\0", self._at, self.end)
        if end < 0:
            raise self.fail("a name has no end")
        return self.data[self._take(end + 1 - self._at) : end].decode("cp1252", "replace")

    def __iter__(self) -> Iterator["Chunk"]:
        at = self._at
        while at + 6 <= self.end:
            id, length = struct.unpack_from("<HI", self.data, at)
            child = Chunk(self.path, self.data, id, at, at + length)
            if length < 6 or child.end > self.end:
                raise child.fail(f"its length, {length}, does not fit in its parent")
            yield child
            at = child.end

    def children(self) -> dict[int, "Chunk"]:
        """The children by id, for kinds that occur once."""
        return {child.id: child for child in self}


def root(path: Path, data: bytes) -> Chunk:
    """The chunk that is the whole file."""
    id, length = struct.unpack_from("<HI", data.ljust(6, b"\0"))
    if id not in (Id.FILE, Id.PROJECT):
        raise LoadError(path, "this is not a 3DS file", "byte 0")
    if length > len(data):
        raise LoadError(path, f"cut short: it should have {length:,} bytes", f"byte {len(data)}")
    return Chunk(path, data, id, 0, length)


def color(chunk: Chunk | None, default: float) -> Array:
    """The colour inside a chunk."""
    inside = chunk.children() if chunk else {}
    for id, layout, full in (
        (Id.COLOR_BYTE, "3B", 255),
        (Id.COLOR_FLOAT, "3f", 1),
        (Id.LINEAR_BYTE, "3B", 255),
        (Id.LINEAR_FLOAT, "3f", 1),
    ):
        if id in inside:
            result: Array = np.clip(np.array(inside[id].values(layout)) / full, 0, 1)
            return result
    return np.full(3, float(default))


def fraction(chunk: Chunk | None, default: float) -> float:
    """The percentage inside a chunk, from 0 to 1."""
    inside = chunk.children() if chunk else {}
    if Id.PERCENT_INTEGER in inside:
        default = inside[Id.PERCENT_INTEGER].values("h")[0] / 100
    elif Id.PERCENT_FLOAT in inside:
        default = inside[Id.PERCENT_FLOAT].values("f")[0]
        default /= 100 if default > 1 else 1
    return min(max(default, 0), 1)
