"""FBX's meshes, with their layers of normals, texture coordinates, colours and materials."""

from typing import NamedTuple

import numpy as np

from ...geometry.algorithms.triangulation import triangulate
from ...transforms import Array
from .. import limits
from ..assembly import AssembledMesh, Attribute, IndexedGeometry
from ..repair.vertex_colors import drop_zero_alpha
from .document import Document, FbxObject
from .records import Record

# For each attribute, this has its layer's name, the names of its values and indices, and its width.
_LAYERS = {
    "normals": ("LayerElementNormal", "Normals", "NormalsIndex", 3),
    "uvs": ("LayerElementUV", "UV", "UVIndex", 2),
    "colors": ("LayerElementColor", "Colors", "ColorIndex", 4),
}


class MeshPart(NamedTuple):
    """The polygons of a geometry that have one material."""

    assembled: AssembledMesh
    material_index: int
    """The index among the materials that are connected to a model."""
    control_points: Array
    """For each of the mesh's vertices, its row in the geometry's `Vertices`."""


class _Polygons(NamedTuple):
    corners: Array
    """The control point of each corner of each polygon."""
    polygon_of_corner: Array
    sizes: Array


def read_mesh(document: Document, geometry: FbxObject, *, with_colors: bool) -> list[MeshPart]:
    """Return a mesh for each material of a geometry."""
    record = geometry.record
    positions = document.array(record, "Vertices").reshape(-1, 3)
    if not limits.is_valid_coordinate(positions).all():
        raise ValueError("a coordinate is NaN or too large")
    polygons = _read_polygons(
        document.array(record, "PolygonVertexIndex", np.int32), len(positions)
    )
    triangles, polygon_of_triangle = triangulate(positions, polygons.corners, polygons.sizes)
    if not len(triangles):
        return []

    used_corners = triangles.ravel()
    tables = IndexedGeometry(
        positions, polygons.corners.take(used_corners), len(triangles), polygon=polygon_of_triangle
    )
    for name in _LAYERS:
        if (attribute := _read_attribute(document, record, name, polygons)) is None:
            continue
        table, rows = attribute
        if name == "colors":
            if not with_colors or (table[:, :3] == table[0, 0]).all():
                continue  # Exporters write a plain white or black layer where there are no colours.
            table = drop_zero_alpha(table.clip(0, 1), document.context)
        tables.attributes[name] = Attribute(table, rows.take(used_corners))
    tables.smooth_across_seams()

    material_of_polygon = _material_indices(document, record, len(polygons.sizes))
    indices, part_of_polygon = np.unique(material_of_polygon, return_inverse=True)
    parts: Array = part_of_polygon[polygon_of_triangle]
    is_used = np.bincount(parts, minlength=len(indices)) > 0
    parts = (np.cumsum(is_used, dtype=np.int32) - 1)[parts]
    sources: list[Array] = []
    meshes = document.context.assemble(tables, parts, int(is_used.sum()), sources)
    return list(map(MeshPart, meshes, indices[is_used].tolist(), sources))


def _read_polygons(indices: Array, point_count: int) -> _Polygons:
    """Split a list in which the last corner of each polygon has its bits inverted."""
    is_last = indices < 0
    corners = np.where(is_last, ~indices, indices)
    is_last[-1:] = True
    if corners.max(initial=-1) >= point_count:
        raise ValueError(f"an index is not among the {point_count:,} vertices")
    sizes = np.diff(np.flatnonzero(is_last), prepend=-1)
    if sizes.max(initial=0) > limits.MAX_POLYGON_CORNERS:
        raise ValueError(f"a polygon is over the limit of {limits.MAX_POLYGON_CORNERS:,} corners")
    return _Polygons(corners, np.repeat(np.arange(len(sizes), dtype=np.int32), sizes), sizes)


def _read_attribute(
    document: Document, record: Record, name: str, polygons: _Polygons
) -> tuple[Array, Array] | None:
    """Return the values of an attribute's first layer, and the row of each corner or else -1."""
    layer_name, values_name, indices_name, width = _LAYERS[name]
    layer = record.find(layer_name)
    table = document.array(layer, values_name, np.float32).reshape(-1, width)
    corners = polygons.corners
    match layer.value("MappingInformationType"):
        case _ if not len(table):
            return None
        case "ByPolygonVertex":
            rows = np.arange(len(corners), dtype=np.int32)
        case "ByVertice" | "ByVertex" | "ByControlPoint":
            rows = corners
        case "ByPolygon":
            rows = polygons.polygon_of_corner
        case "AllSame":
            rows = np.zeros_like(corners)
        case _:
            return None

    if layer.value("ReferenceInformationType") != "Direct":
        indices = document.array(layer, indices_name, np.int32)
        if len(indices):
            rows = np.where(rows < len(indices), indices.take(rows, mode="clip"), -1)
    if not 0 <= rows.min() <= rows.max() < len(table):
        rows = np.where((rows >= 0) & (rows < len(table)), rows, -1)
    if not (is_valid := limits.is_valid_coordinate(table)).all():
        table = np.where(is_valid, table, 0)

    # Files repeat a value at each corner. Those that equal their vertex's first share its row.
    first_rows = np.empty(corners.max() + 1, np.int32)
    first_rows[corners[::-1]] = rows[::-1]
    first_rows = first_rows.take(corners)
    if (first_rows == rows).all():
        return table, rows
    is_same = (rows >= 0) & (first_rows >= 0)
    for is_equal in (table.take(rows, axis=0) == table.take(first_rows, axis=0)).T:
        is_same &= is_equal
    return table, np.where(is_same, first_rows, rows)


def _material_indices(document: Document, record: Record, polygon_count: int) -> Array:
    """Return the index of each polygon's material."""
    layer = record.find("LayerElementMaterial")
    indices = document.array(layer, "Materials", np.int32)
    if layer.value("MappingInformationType") == "ByPolygon" and len(indices) >= polygon_count:
        return indices[:polygon_count]
    return np.full(polygon_count, indices[0] if len(indices) else 0)
