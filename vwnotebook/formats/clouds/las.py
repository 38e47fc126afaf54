"""The reader of LAS and LAZ, through laspy."""

import io
import struct

import numpy as np

from ...scene.nodes.group import Scene
from .. import limits
from ..errors import LoadError, limit_error
from ..libraries.child_process import convert_in_child
from ..load_context import LoadContext
from .named_columns import build_cloud

# The header has the minor version, the size of a point, and the number of points in 32 bits.
_HEADER = struct.Struct("<4s21xB79xHI")
_LONG_COUNT = struct.Struct("<247xQ")  # From version 1.4 on, this has the number of points.


def read(context: LoadContext) -> Scene:
    """Read a .las or .laz file as one point cloud, with z up."""
    path, data = context.path, context.read(context.path)
    if not data.startswith(b"LASF") or len(data) < _HEADER.size:
        raise LoadError(path, "it has no LAS header", "byte 0")
    _, minor_version, point_size, count = _HEADER.unpack_from(data)
    if minor_version >= 4 and len(data) >= _LONG_COUNT.size:
        (count,) = _LONG_COUNT.unpack_from(data)
    if count * point_size > limits.MAX_FILE_BYTES:
        raise limit_error(path, limits.MAX_FILE_BYTES, "bytes of points")

    arrays = np.load(io.BytesIO(convert_in_child(context, data, extra="las", library="laspy")))
    columns = {name: arrays[f"arr_{i}"] for i, name in enumerate(arrays["names"].tolist())}
    if len(columns["x"]) < count:
        raise LoadError(path, f"it is cut short: it has {len(columns['x']):,} of {count:,} points")
    return build_cloud(context, columns).update(up="z")
