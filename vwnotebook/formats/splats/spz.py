"""The reader of Niantic's SPZ files, in versions 2 to 4.

Up to version 3 the whole file is gzipped. In version 4 each array is a zstd stream of its own.
"""

import importlib
import struct
import sys

import numpy as np

from ...geometry.harmonics import HARMONIC_COUNTS
from ...scene.nodes.group import Scene
from ...transforms import Array
from ..errors import LoadError, missing_extra_error
from ..load_context import LoadContext
from .decoding import MAX_SMALLER_COMPONENT, bit_fields, build_splats, with_largest_component

_HEADER = struct.Struct("<4s2I4B")  # The last byte is the number of streams, in version 4.
_TABLE_OFFSET = struct.Struct("<I")  # In version 4, this follows the header.
_TABLE_ENTRY = struct.Struct("<2Q")  # It has a stream's packed size, and its unpacked size.
_ANTIALIASED = 1  # This is a bit of the flags.
_MAX_DEGREE = 4
_CONSTANT_TERM_SCALE = 0.15


def read(context: LoadContext) -> Scene:
    """Read an .spz file."""
    path, data = context.path, context.read(context.path)
    if len(data) < _HEADER.size or not data.startswith(b"NGSP"):
        raise LoadError(path, "it has no SPZ header", "byte 0")
    _, version, count, degree, fraction_bits, flags, _ = _HEADER.unpack_from(data)
    if version not in (2, 3, 4):
        raise LoadError(path, f"SPZ {version} is not read; convert it to version 3, or to PLY")
    if not count or degree > _MAX_DEGREE:
        raise LoadError(path, "it has no splats, or harmonics of too high a degree", "the header")

    directional_count = (degree + 1) ** 2 - 1
    widths = [9, 1, 3, 3, 3 if version == 2 else 4, 3 * directional_count]
    sizes = [count * width for width in widths]
    body = _unpack_streams(context, data, sizes) if version == 4 else data[_HEADER.size :]
    if len(body) < sum(sizes):
        raise LoadError(path, f"it is cut short: it has too few bytes for {count:,} splats")
    sections = np.split(np.frombuffer(body, np.uint8, sum(sizes)), np.cumsum(sizes[:-1]))
    positions, opacities, constants, scales, rotations, directional = (
        section.reshape(count, width) for section, width in zip(sections, widths)
    )

    if degree >= len(HARMONIC_COUNTS):
        context.note("Spherical harmonics above degree 3 are left out.")
    harmonics = np.empty((count, min(directional_count + 1, HARMONIC_COUNTS[-1]), 3), np.float32)
    harmonics[:, 0] = (constants / np.float32(255) - 0.5) / _CONSTANT_TERM_SCALE
    directional = directional.reshape(count, directional_count, 3)[:, : HARMONIC_COUNTS[-1] - 1]
    harmonics[:, 1:] = directional / np.float32(128) - 1
    splats = build_splats(
        context,
        antialiased=bool(flags & _ANTIALIASED),
        positions=np.ldexp(_signed_24_bits(positions).astype(np.float32), -fraction_bits),
        scales=np.exp(scales / np.float32(16) - 10),
        rotations=np.roll(_decode_rotations(rotations), 1, axis=1),
        opacities=opacities[:, 0] / np.float32(255),
        harmonics=harmonics,
    )
    return Scene(splats)


def _unpack_streams(context: LoadContext, data: bytes, sizes: list[int]) -> bytes:
    """Return the arrays of a file of version 4 end to end, given the size that each must have."""
    try:
        zstd = importlib.import_module(
            "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"
        )
    except ImportError:
        raise missing_extra_error(context.path, "SPZ 4", "compression") from None
    context.spend_unpacked(sum(sizes), context.path)

    sizes = [size for size in sizes if size]
    streams = []
    try:
        (table_offset,) = _TABLE_OFFSET.unpack_from(data, _HEADER.size)
        start = table_offset + data[_HEADER.size - 1] * _TABLE_ENTRY.size
        for index, size in enumerate(sizes):
            packed_size, _ = _TABLE_ENTRY.unpack_from(
                data, table_offset + index * _TABLE_ENTRY.size
            )
            packed = data[start : start + packed_size]
            streams.append(zstd.ZstdDecompressor().decompress(packed, max_length=size))
            start += packed_size
    except (struct.error, zstd.ZstdError):
        raise LoadError(context.path, "its zstd streams are damaged") from None
    return b"".join(streams)


def _signed_24_bits(packed: Array) -> Array:
    """Return (n, 3) integers from (n, 9) little-endian bytes."""
    words = np.zeros((len(packed), 3, 4), np.uint8)
    words[..., 1:] = packed.reshape(-1, 3, 3)
    integers: Array = words.view("<i4")[..., 0] >> 8
    return integers


def _decode_rotations(packed: Array) -> Array:
    """Return (n, 4) quaternions as x, y, z and w, from three or four bytes each."""
    if packed.shape[1] == 3:
        return with_largest_component(packed / np.float32(127.5) - 1, np.full(len(packed), 3))
    fields = bit_fields(packed.copy().view("<u4")[:, 0], 2, *[1, 9] * 3)
    sizes = fields[:, 2::2].astype(np.float32) * (MAX_SMALLER_COMPONENT / 511)
    return with_largest_component(np.where(fields[:, 1::2], -sizes, sizes), fields[:, 0])
