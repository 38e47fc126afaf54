"""The reader of LAS and LAZ, through laspy."""

import importlib.util
import io
import struct
from pathlib import Path

import numpy as np

from ...scene.nodes.group import Scene
from ...transforms import Array
from .. import limits
from ..errors import LoadError, limit_error, missing_extra_error
from ..libraries.child_process import convert_in_child
from ..load_context import LoadContext
from .named_columns import build_cloud

# The header has the minor version, the offset of the points, the number of variable-length
# records, the format and the size of a point, and the number of points in 32 bits.
_HEADER = struct.Struct("<25xB70x2IBHI")
_LONG_COUNT = struct.Struct("<247xQ")  # From version 1.4 on, this has the number of points.
_COMPRESSED = 0x80  # This is a bit of the points' format.
_MIN_RECORD_BYTES = 54
_MAX_DEGREES = 360, 90
_MIN_HEIGHT_PER_DEGREE = 100  # A survey whose x and y are in degrees is this much taller than wide.


def read(context: LoadContext) -> Scene:
    """Read a .las or .laz file as one point cloud, with z up."""
    path, data = context.path, context.read(context.path)
    count = _check_header(path, data)
    arrays = np.load(io.BytesIO(convert_in_child(context, data, extra="las", library="laspy")))
    columns = {name: arrays[f"arr_{i}"] for i, name in enumerate(arrays["names"].tolist())}
    if len(columns["x"]) < count:
        raise _cut_short_error(path, count)
    scene = build_cloud(context, columns).update(up="z")
    if _seems_to_be_in_degrees(columns):
        context.note(
            "Its x and y seem to be degrees of longitude and latitude, so it looks like a line. "
            "Reproject it, as PDAL or QGIS can."
        )
    return scene


def _check_header(path: Path, data: bytes) -> int:
    """Return the number of points, once the counts that laspy would trust are known to fit."""
    if not data.startswith(b"LASF") or len(data) < _HEADER.size:
        raise LoadError(path, "it has no LAS header", "byte 0")
    minor_version, start, record_count, point_format, point_size, count = _HEADER.unpack_from(data)
    if minor_version >= 4 and len(data) >= _LONG_COUNT.size:
        (count,) = _LONG_COUNT.unpack_from(data)
    if not count:
        raise LoadError(path, "it has no points", "the header")

    is_compressed = point_format & _COMPRESSED
    end = start if is_compressed else start + count * point_size
    if end > len(data) or record_count * _MIN_RECORD_BYTES > start:
        raise _cut_short_error(path, count)
    if count * point_size > limits.MAX_FILE_BYTES:
        raise limit_error(path, limits.MAX_FILE_BYTES, "bytes of points", "the header")
    if is_compressed and importlib.util.find_spec("lazrs") is None:
        raise missing_extra_error(path, "LAZ", "las")
    return int(count)


def _cut_short_error(path: Path, count: int) -> LoadError:
    return LoadError(path, f"it is damaged, or cut short for its {count:,} points", "the header")


def _seems_to_be_in_degrees(columns: dict[str, Array]) -> bool:
    x, y, z = (columns[axis] for axis in "xyz")
    with np.errstate(all="ignore"):
        is_in_range = all(np.abs(axis).max() <= most for axis, most in zip((x, y), _MAX_DEGREES))
        return bool(
            is_in_range and np.ptp(z) > _MIN_HEIGHT_PER_DEGREE * np.hypot(np.ptp(x), np.ptp(y))
        )
