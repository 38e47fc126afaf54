"""Buffer views that are compressed with meshopt, and primitives that are compressed with Draco."""

import importlib
from types import ModuleType

import numpy as np

from ...transforms import Array
from ..load_context import LoadContext
from . import meshopt, meshopt_filters
from .container import JsonObject
from .meshopt_attributes import decode_attributes

DRACO = "KHR_draco_mesh_compression"
MESHOPT_EXTENSIONS = "KHR_meshopt_compression", "EXT_meshopt_compression"

# These are the byte strides that the meshopt specification allows.
_INDEX_STRIDES = (2, 4)
_ATTRIBUTE_STRIDES = range(4, 257, 4)
_FILTER_STRIDES = {"OCTAHEDRAL": (4, 8), "QUATERNION": (8,), "COLOR": (4, 8)}

_INDEX_DECODERS = {"TRIANGLES": meshopt.decode_triangles, "INDICES": meshopt.decode_indices}


def decompress_buffer_view(
    data: memoryview, extension: JsonObject, context: LoadContext
) -> memoryview:
    """Decode a buffer view's bytes as the object of its meshopt extension describes."""
    count = int(extension["count"])
    stride = int(extension["byteStride"])
    mode = extension["mode"]
    filter_name = extension.get("filter", "NONE")
    if mode == "ATTRIBUTES":
        is_stride_allowed = stride in _FILTER_STRIDES.get(filter_name, _ATTRIBUTE_STRIDES)
    else:
        is_stride_allowed = stride in _INDEX_STRIDES
    if count < 1 or not is_stride_allowed or (mode == "TRIANGLES" and count % 3):
        raise ValueError("its count or byteStride does not suit its mode")

    context.spend_unpacked(count * stride, context.path)
    if mode == "ATTRIBUTES":
        filtered = decode_attributes(bytes(data), count, stride)
        elements = meshopt_filters.decode_filter(filtered, filter_name)
    else:
        elements = _INDEX_DECODERS[mode](bytes(data), count).astype(f"<u{stride}")
    return elements.data.cast("B")


def import_draco() -> ModuleType | None:
    """Return the DracoPy module, or None if it is not installed."""
    try:
        return importlib.import_module("DracoPy")
    except ImportError:
        return None


def decompress_primitive(
    data: memoryview, attribute_ids: dict[str, int], context: LoadContext
) -> tuple[dict[str, Array], Array | None]:
    """Decode a Draco primitive. Return its attributes by semantic, and its indices.

    `attribute_ids` gives Draco's id for each semantic. A point cloud has None for its indices.
    """
    draco = import_draco()
    if draco is None:
        raise ValueError(
            "it is packed with Draco, which needs the `compression` extra: pip install DracoPy"
        )
    try:
        mesh = draco.decode(bytes(data))
    except (draco.FileTypeException, ValueError, TypeError):
        raise ValueError("its Draco data is damaged") from None

    data_by_id = {attribute["unique_id"]: attribute["data"] for attribute in mesh.attributes}
    attributes = {
        semantic: np.asarray(data_by_id[unique_id]) for semantic, unique_id in attribute_ids.items()
    }
    context.spend_unpacked(sum(values.nbytes for values in attributes.values()), context.path)
    indices = np.ravel(mesh.faces) if hasattr(mesh, "faces") else None
    return attributes, indices
