"""Conversion of a file's separately indexed attributes to meshes with one index per vertex.

Files such as OBJ give each corner of a face one index for its position, another for its normal,
and so on. A Mesh has a single index, so a vertex is split wherever its corners disagree.

A *part* is a set of primitives that becomes one mesh, such as the faces of one material.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from .. import transforms
from ..geometry.algorithms.normals import creased_normals
from ..geometry.algorithms.vectors import transpose_contiguous
from ..geometry.arrays import are_too_far_for_float32, with_alpha
from ..geometry.mesh import Mesh, trusted_mesh
from ..transforms import Array

_CORNERS_PER_PRIMITIVE = {"triangles": 3, "lines": 2, "points": 1}
_MAX_SPARE_ROWS = 1000  # A table with fewer unused rows than this is not worth compacting.
# A part that is within this many times its size of the model's centre uses that as its offset.
_MAX_SHARED_OFFSET_DISTANCE = 100

Fields = dict[str, Any]
"""Keyword arguments for a Mesh or a Shape."""


class Attribute(NamedTuple):
    """A vertex attribute (normals, uvs or colours) that may have its own indices."""

    table: Array
    """The attribute's values, as (n, 2), (n, 3) or (n, 4)."""
    rows: Array | None = None
    """The row of `table` for each corner, or -1 for none. If None, it is indexed as positions."""


class AssembledMesh(NamedTuple):
    """An assembled mesh, with the fields that a Shape needs to put it where the file has it."""

    mesh: Mesh
    shape_fields: Fields
    """A `local_matrix` if the mesh was moved to the origin for precision, and otherwise empty."""


@dataclass
class IndexedGeometry:
    """Geometry as files store it, with separate indices for each attribute."""

    positions: Array
    corners: Array
    """A flat array of indices into `positions`: all triangles, then all lines, then all points."""
    triangles: int = 0
    """The number of triangles in `corners`."""
    lines: int = 0
    """The number of line segments in `corners`."""
    points: int = 0
    """The number of points in `corners`."""
    attributes: dict[str, Attribute] = field(default_factory=dict)
    """Any of "normals", "uvs" and "colors"."""
    crease_angle: float = Mesh.crease_angle.default_value
    """The `Mesh.crease_angle` of the meshes. At 0, every face is flat."""
    polygon: Array | None = None
    """The index of the polygon that each triangle was cut from."""

    def smooth_across_seams(self) -> None:
        """Add smooth normals, if there are none and `assemble` may split vertices.

        Normals that were computed after the split would show a crease along each UV or colour seam.
        """
        will_split = any(attribute.rows is not None for attribute in self.attributes.values())
        needs_normals = self.triangles and self.crease_angle and "normals" not in self.attributes
        if not (will_split and needs_normals):
            return

        triangles = self.corners[: 3 * self.triangles].reshape(-1, 3)
        smoothed = creased_normals(self.positions, triangles, self.crease_angle)
        other_corner_count = len(self.corners) - triangles.size
        normal_rows = np.pad(
            smoothed.triangles.ravel(), (0, other_corner_count), constant_values=-1
        )
        self.attributes["normals"] = Attribute(smoothed.normals, normal_rows)


def compact_rows(count: int, indices: Array) -> tuple[Array | slice, Array]:
    """Compact a table of `count` rows, which many meshes may share, to the rows in `indices`.

    Return the rows to keep, and `indices` renumbered for them. A small table is kept whole.
    """
    if count <= _MAX_SPARE_ROWS + len(indices):
        return slice(None), indices
    rows_to_keep, renumbered = np.unique(indices, return_inverse=True)
    return rows_to_keep, renumbered.astype(np.int32)


def assemble(
    tables: IndexedGeometry,
    parts: Array | None = None,
    count: int = 1,
    sources: list[Array] | None = None,
) -> list[AssembledMesh]:
    """Build a mesh for each of `count` parts, such as the faces of each material.

    `parts` gives the part of each triangle, line and point. Vertices keep the file's order, and
    a vertex that needs several sets of attributes is copied. If a list is passed as `sources`, it
    receives an array for each mesh, with the row of `tables.positions` of each vertex.
    """
    corner_keys: dict[str, Array] = {}
    parts_by_kind = None
    if parts is not None and count > 1:
        parts_by_kind = np.split(parts, [tables.triangles, tables.triangles + tables.lines])
        corner_keys["part"] = np.concatenate(
            [
                np.repeat(kind_parts, corner_count)
                for kind_parts, corner_count in zip(parts_by_kind, _CORNERS_PER_PRIMITIVE.values())
            ]
        )
    for name, attribute in tables.attributes.items():
        if attribute.rows is not None:
            corner_keys[name] = attribute.rows
    corners, vertex_keys = _split_vertices(tables.corners, len(tables.positions), corner_keys)

    if parts_by_kind is None:
        vertex_ends = np.array([len(vertex_keys["position"])])
    else:
        corners, vertex_keys, vertex_ends = _sort_vertices_by_part(corners, vertex_keys, count)

    mesh_fields: list[Fields] = [{"crease_angle": tables.crease_angle} for _ in range(count)]
    _add_primitives(mesh_fields, tables, corners, parts_by_kind)
    _add_attributes(mesh_fields, tables, vertex_keys, vertex_ends)
    offsets = _add_positions(mesh_fields, tables, vertex_keys, vertex_ends)
    if sources is not None:
        sources += np.split(vertex_keys["position"], vertex_ends[:-1])

    meshes = []
    for fields, offset in zip(mesh_fields, offsets.tolist()):
        shape_fields = {"local_matrix": transforms.translation(*offset)} if any(offset) else {}
        meshes.append(AssembledMesh(trusted_mesh(**fields), shape_fields))
    return meshes


def _split_vertices(
    corners: Array, position_count: int, corner_keys: dict[str, Array]
) -> tuple[Array, dict[str, Array]]:
    """Copy vertices until all the corners of each vertex agree on every key.

    A key is an integer for each corner: its part, or its row of an attribute. Return the new
    vertex of each corner, and the keys of each vertex (-1 if no corner uses it). Those include
    "position", the vertex's row of the positions.

    Only corners that disagree are sorted, and in most files few do.
    """
    vertex_keys = {"position": np.arange(position_count, dtype=np.int32)}
    for name, corner_key in corner_keys.items():
        # The last write wins, so writing in reverse gives each vertex the key of its first corner.
        vertex_key = np.full(len(vertex_keys["position"]), -1, np.int32)
        vertex_key[corners[::-1]] = corner_key[::-1]
        conflicts = np.flatnonzero(vertex_key.take(corners) != corner_key)
        if len(conflicts):
            # Each distinct (vertex, key) pair becomes a new vertex. A pair is packed in 64 bits,
            # with the vertex above and the key below, plus 1 so that -1 is not negative.
            pairs = (corners[conflicts].astype(np.int64) << 32) | (corner_key[conflicts] + 1)
            new_vertices = np.sort(pairs)  # `np.unique` would take three times the memory.
            new_vertices = new_vertices[np.append(True, new_vertices[1:] != new_vertices[:-1])]
            corners = corners.copy()
            corners[conflicts] = len(vertex_key) + np.searchsorted(new_vertices, pairs)
            del pairs, conflicts

            vertex_keys = {
                earlier_name: np.concatenate([earlier_key, earlier_key[new_vertices >> 32]])
                for earlier_name, earlier_key in vertex_keys.items()
            }
            vertex_key = np.concatenate(
                [vertex_key, (new_vertices & 0xFFFFFFFF).astype(np.int32) - 1]
            )
        vertex_keys[name] = vertex_key
    return corners, vertex_keys


def _sort_vertices_by_part(
    corners: Array, vertex_keys: dict[str, Array], part_count: int
) -> tuple[Array, dict[str, Array], Array]:
    """Sort vertices by part and then by their order in the file, and drop the unused ones.

    Return the corners as indices within their part, the sorted keys, and the index at which each
    part's vertices end.
    """
    part_of_vertex = vertex_keys["part"]
    order = np.flatnonzero(part_of_vertex >= 0)
    sort_key = (part_of_vertex[order].astype(np.int64) << 32) | vertex_keys["position"][order]
    order = order[np.argsort(sort_key, kind="stable")]

    vertex_ends = np.cumsum(np.bincount(part_of_vertex[order], minlength=part_count))
    vertex_starts = np.append(0, vertex_ends[:-1])
    index_in_part = np.empty(len(part_of_vertex), np.int32)
    index_in_part[order] = np.arange(len(order)) - vertex_starts[part_of_vertex[order]]
    sorted_keys = {name: key[order] for name, key in vertex_keys.items()}
    return index_in_part.take(corners), sorted_keys, vertex_ends


def _distribute(
    mesh_fields: list[Fields], name: str, array: Array, ends: Array, mask: Array | None = None
) -> None:
    """Give each mesh its slice of an array. Meshes for which `mask` is false get nothing."""
    for part, (start, end) in enumerate(pairwise([0, *ends.tolist()])):
        if mask is None or mask[part]:
            mesh_fields[part][name] = array[start:end]


def _add_primitives(
    mesh_fields: list[Fields],
    tables: IndexedGeometry,
    corners: Array,
    parts_by_kind: list[Array] | None,
) -> None:
    """Give each mesh its triangles, lines and points, and the polygon of each triangle."""
    lines_start = 3 * tables.triangles
    points_start = lines_start + 2 * tables.lines
    corners = corners.astype(np.int32, copy=False)
    primitives_by_kind = {
        "triangles": corners[:lines_start].reshape(-1, 3),
        "lines": corners[lines_start:points_start].reshape(-1, 2),
        "points": corners[points_start:],
    }
    for i, (kind, primitives) in enumerate(primitives_by_kind.items()):
        if not len(primitives):
            continue
        order: Array | slice = slice(None)
        ends = np.array([len(primitives)])
        if parts_by_kind is not None:
            order = np.argsort(parts_by_kind[i], kind="stable")
            primitives = primitives.take(order, axis=0)
            ends = np.bincount(parts_by_kind[i], minlength=len(mesh_fields)).cumsum()
        _distribute(mesh_fields, kind, primitives, ends)

        # Polygons need recording only if some were cut into more than one triangle.
        polygon = tables.polygon
        if kind == "triangles" and polygon is not None and (np.diff(polygon) == 0).any():
            _distribute(mesh_fields, "polygon", polygon[order], ends)


def _add_attributes(
    mesh_fields: list[Fields],
    tables: IndexedGeometry,
    vertex_keys: dict[str, Array],
    vertex_ends: Array,
) -> None:
    """Give each mesh its normals, uvs and colours, if any of its vertices has them."""
    vertex_starts = np.append(0, vertex_ends[:-1])
    for name, attribute in tables.attributes.items():
        row_of_vertex = vertex_keys.get(name, vertex_keys["position"])
        table = with_alpha(attribute.table) if name == "colors" else attribute.table
        table = table.astype(np.float32, copy=False)
        if not len(table) or not len(row_of_vertex):
            continue
        values = table.take(row_of_vertex, axis=0, mode="clip")
        # A vertex with no row is white, or has a zero normal or uv.
        values[row_of_vertex < 0] = 1 if name == "colors" else 0
        part_has_values = np.maximum.reduceat(row_of_vertex, vertex_starts) >= 0
        _distribute(mesh_fields, name, values, vertex_ends, part_has_values)


def _add_positions(
    mesh_fields: list[Fields],
    tables: IndexedGeometry,
    vertex_keys: dict[str, Array],
    vertex_ends: Array,
) -> Array:
    """Give each mesh its positions. Return the offsets subtracted from them, as (parts, 3)."""
    source_rows = vertex_keys["position"]
    vertex_starts = np.append(0, vertex_ends[:-1])
    if "part" in vertex_keys:
        positions, offsets = _recentre(tables.positions.take(source_rows, axis=0), vertex_starts)
    else:
        positions, offsets = _recentre(tables.positions, vertex_starts)
        if len(source_rows) > len(positions):  # Some vertices were split.
            positions = positions.take(source_rows, axis=0)
            mesh_fields[0]["file_vertices"] = source_rows
    _distribute(mesh_fields, "positions", positions, vertex_ends)
    return offsets


def _recentre(positions: Array, starts: Array) -> tuple[Array, Array]:
    """Convert positions to float32, centring any part that float32 could not hold precisely.

    `starts` gives the first vertex of each part. Return the positions, and the offset that was
    subtracted from each part, as (parts, 3). It is zero for most parts.
    """
    if not len(positions):
        return positions.astype(np.float32), np.zeros((len(starts), 3))

    # These hold the bounding box of each part, as (3, parts).
    low = np.array([np.minimum.reduceat(axis, starts) for axis in positions.T], float)
    high = np.array([np.maximum.reduceat(axis, starts) for axis in positions.T], float)
    centres = transpose_contiguous(low + high) / 2
    sizes = (high - low).max(axis=0)
    is_far = are_too_far_for_float32(np.abs(centres).max(axis=1), sizes)

    # Parts that lie together share an offset, so that the corners they share stay equal.
    model_centre = (low.min(axis=1) + high.max(axis=1)) / 2
    is_central = np.abs(centres - model_centre).max(axis=1) < _MAX_SHARED_OFFSET_DISTANCE * sizes
    offsets = np.where(is_central[:, None], model_centre, centres)
    offsets[~is_far] = 0
    if is_far.any():
        positions = positions - np.repeat(offsets, np.diff(starts, append=len(positions)), axis=0)
    return positions.astype(np.float32, order="C"), offsets
