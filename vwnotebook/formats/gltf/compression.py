"""Draco and meshopt, through their libraries."""

import importlib
from typing import Any

import numpy as np

from ...transforms import Array
from ..reading import Reading

_FILTERS = {"OCTAHEDRAL": "oct", "QUATERNION": "quat", "EXPONENTIAL": "exp"}
_STRIDES = {"OCTAHEDRAL": (4, 8), "QUATERNION": (8,)}


def _library(name: str, what: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError:
        raise ValueError(
            f"it is packed with {what}, which needs the `compression` extra: pip install {name}"
        ) from None


def unpack_view(data: memoryview, entry: Any, reading: Reading) -> memoryview:
    """A buffer view of EXT_meshopt_compression."""
    meshopt = _library("meshoptimizer", "meshopt")
    count, stride, mode = int(entry["count"]), int(entry["byteStride"]), entry["mode"]
    kind = entry.get("filter", "NONE")
    strides = _STRIDES.get(kind, range(4, 257, 4)) if mode == "ATTRIBUTES" else (2, 4)
    if count < 0 or stride not in strides or (mode == "TRIANGLES" and count % 3):  # it would abort
        raise ValueError("its count or byteStride does not suit its mode")
    reading.unpacked(count * stride, reading.path)
    try:
        if mode != "ATTRIBUTES":
            decode = {
                "TRIANGLES": meshopt.decode_index_buffer,
                "INDICES": meshopt.decode_index_sequence,
            }
            return decode[mode](count, 4, bytes(data)).astype(f"<u{stride}").data.cast("B")  # type: ignore[no-any-return]
        table = meshopt.decode_vertex_buffer(count, stride, bytes(data)).view(np.uint8).ravel()
    except RuntimeError:
        raise ValueError("its meshopt data is damaged") from None
    if kind != "NONE":
        table = getattr(meshopt, f"decode_filter_{_FILTERS[kind]}")(table, count, stride)
    return memoryview(table)


def unpack_primitive(
    data: memoryview, ids: dict[str, int], reading: Reading
) -> tuple[dict[str, Array], Array | None]:
    """The attributes and any indices of KHR_draco_mesh_compression."""
    draco = _library("DracoPy", "Draco")
    try:
        mesh = draco.decode(bytes(data))
    except (draco.FileTypeException, ValueError, TypeError):
        raise ValueError("its Draco data is damaged") from None
    found = {attribute["unique_id"]: attribute["data"] for attribute in mesh.attributes}
    tables = {name: np.asarray(found[number]) for name, number in ids.items()}
    reading.unpacked(sum(table.nbytes for table in tables.values()), reading.path)
    return tables, np.ravel(mesh.faces) if hasattr(mesh, "faces") else None
