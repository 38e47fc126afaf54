"""Buffer views that are compressed with meshopt, and primitives that are compressed with Draco."""

import importlib
from typing import Any

import numpy as np

from ...transforms import Array
from ..load_context import LoadContext
from . import meshopt

DRACO = "KHR_draco_mesh_compression"
_STRIDES = {"OCTAHEDRAL": (4, 8), "QUATERNION": (8,)}


def unpack_view(data: memoryview, entry: Any, context: LoadContext) -> memoryview:
    """The bytes of a buffer view that has EXT_meshopt_compression."""
    count, stride, mode = int(entry["count"]), int(entry["byteStride"]), entry["mode"]
    filter_name = entry.get("filter", "NONE")
    strides = _STRIDES.get(filter_name, range(4, 257, 4)) if mode == "ATTRIBUTES" else (2, 4)
    if count < 1 or stride not in strides or (mode == "TRIANGLES" and count % 3):
        raise ValueError("its count or byteStride does not suit its mode")
    context.unpacked(count * stride, context.path)
    if mode == "ATTRIBUTES":
        table = meshopt.undo_filter(
            meshopt.decode_attributes(bytes(data), count, stride), filter_name
        )
    else:
        decode = {"TRIANGLES": meshopt.decode_triangles, "INDICES": meshopt.decode_indices}[mode]
        table = decode(bytes(data), count).astype(f"<u{stride}")
    return table.data.cast("B")


def draco_library() -> Any:
    """The DracoPy module, or None if it is not installed."""
    try:
        return importlib.import_module("DracoPy")
    except ImportError:
        return None


def unpack_primitive(
    data: memoryview, ids: dict[str, int], context: LoadContext
) -> tuple[dict[str, Array], Array | None]:
    """The attributes and any indices of a primitive that has KHR_draco_mesh_compression."""
    if (draco := draco_library()) is None:
        raise ValueError(
            "it is packed with Draco, which needs the `compression` extra: pip install DracoPy"
        )
    try:
        mesh = draco.decode(bytes(data))
    except (draco.FileTypeException, ValueError, TypeError):
        raise ValueError("its Draco data is damaged") from None
    found = {attribute["unique_id"]: attribute["data"] for attribute in mesh.attributes}
    tables = {name: np.asarray(found[number]) for name, number in ids.items()}
    context.unpacked(sum(table.nbytes for table in tables.values()), context.path)
    return tables, np.ravel(mesh.faces) if hasattr(mesh, "faces") else None
