"""Shapes from formats that have one list of vertices: PLY, OFF, STL and tables of points."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from ..geometry.algorithms.triangulation import take_corners, triangulate
from ..geometry.algorithms.welding import unique_rows
from ..geometry.mesh import Mesh
from ..geometry.named_arrays import combine_named_arrays
from ..scene.materials.material import Material
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape
from ..transforms import Array
from . import limits
from .assembly import Attribute, IndexedGeometry
from .errors import LoadError, limit_error
from .load_context import LoadContext
from .naming import with_unique_names
from .repair.vertex_colors import clamp_colors, drop_zero_alpha

Domain = Literal["vertex", "face", "corner"]
"""What an attribute has one value for."""

_ATTRIBUTE_NOUNS = {"normals": "normals", "uvs": "texture coordinates", "colors": "colours"}


@dataclass
class PolygonFile:
    """The contents of a file of polygons and lines. With neither, it is a point cloud."""

    positions: Array
    corners: Array
    """The vertex indices of all the faces, as one flat array."""
    sizes: Array
    """The number of corners of each face."""
    attributes: dict[str, tuple[Domain, Array]] = field(default_factory=dict)
    """The domain and the values of any of "normals", "uvs" and "colors"."""
    lines: Array | None = None
    """The vertex indices of line segments, as (n, 2)."""
    materials: Sequence[Material] = ()
    material_of_face: Array | None = None
    """An index into `materials` for each face. If None, all faces have the first."""
    data: dict[str, tuple[Domain, Array]] = field(default_factory=dict)
    """Other values of vertices or faces by name, which go to `mesh.data`."""


def build_shapes(context: LoadContext, file: PolygonFile, name: str) -> list[Node]:
    """Build a shape for each material in use. This empties `file.attributes`, to save memory.

    A single shape is called `name`. Several are named after their materials.
    """
    tables = _triangulate(context, file)
    materials = list(file.materials) or [Material()]
    if file.material_of_face is not None and tables.triangles:
        # A part is the geometry of one material. `parts` has that of each triangle and line.
        used_indices, parts = np.unique(file.material_of_face[tables.polygon], return_inverse=True)
        parts = np.pad(parts.astype(np.int32), (0, tables.lines))  # Lines join the first part.
        materials = [materials[index] for index in used_indices]
    else:
        parts = None
        materials = materials[:1]

    source_vertices: list[Array] = []
    meshes = context.assemble(tables, parts, count=len(materials), sources=source_vertices)
    shapes = []
    for part, (material, (mesh, shape_fields)) in enumerate(zip(materials, meshes)):
        if file.data:
            faces = tables.polygon
            assert faces is not None
            if parts is not None:
                faces = faces[parts[: tables.triangles] == part]
            _attach_data(mesh, file, source_vertices[part], np.unique(faces))
        shape_name = material.name if len(materials) > 1 and material.name else name
        shapes.append(Shape(mesh, material, name=shape_name, **shape_fields))
    return with_unique_names(shapes)


def _attach_data(mesh: Mesh, file: PolygonFile, vertices: Array, faces: Array) -> None:
    """Set `mesh.data` from the file's values at these indices of its vertices and faces."""
    vertex_data = {}
    face_data = {}
    for name, (domain, values) in file.data.items():
        if domain == "vertex" and len(vertices):
            vertex_data[name] = values[vertices]
        elif domain == "face" and len(faces):
            face_data[name] = values[faces]
    mesh.data = combine_named_arrays(vertex_data, face_data, len(vertices))


def _triangulate(context: LoadContext, file: PolygonFile) -> IndexedGeometry:
    """Validate a file's geometry, and convert it to triangles, lines or points.

    The attributes are repaired and moved from `file` to the result.
    """
    no_indices = np.empty(0, np.int32)
    vertex_count = len(file.positions)
    file.corners = _to_vertex_indices(context, file.corners, vertex_count, place="the faces")
    line_corners = no_indices if file.lines is None else file.lines.ravel()
    line_corners = _to_vertex_indices(context, line_corners, vertex_count, place="the edges")
    _check_face_sizes(context, file.sizes)
    positions, is_valid = _repair_positions(context, file, line_corners)

    # Each triangle is three indices into `file.corners`.
    triangles, face_of_triangle = triangulate(positions, file.corners, file.sizes)
    is_point_cloud = not len(triangles) and not len(line_corners)
    points = np.flatnonzero(is_valid).astype(np.int32) if is_point_cloud else no_indices
    corners = take_corners(file.corners, triangles)
    if len(line_corners) or len(points):
        corners = np.concatenate([corners, line_corners, points])
    tables = IndexedGeometry(
        positions,
        corners,
        triangles=len(triangles),
        lines=len(line_corners) // 2,
        points=len(points),
        polygon=face_of_triangle,
    )

    while file.attributes:
        name, (domain, values) = file.attributes.popitem()  # Popping frees each in turn.
        is_drawn = is_valid if domain == "vertex" else None
        values = _zero_invalid_values(context, name, values, is_drawn)
        if name == "colors":
            values = drop_zero_alpha(clamp_colors(values, context), context)
        rows = None
        if domain != "vertex":
            values, rows = unique_rows(values)  # Corners with equal values can then share a vertex.
            if domain == "face":
                rows = rows[np.repeat(face_of_triangle, 3)]
            else:
                rows = rows[triangles.ravel()]
            # The corners of lines and points come last, and have no value.
            rows = np.pad(rows, (0, len(corners) - len(rows)), constant_values=-1)
        tables.attributes[name] = Attribute(values, rows)
    tables.smooth_across_seams()
    return tables


def _zero_invalid_values(
    context: LoadContext, name: str, values: Array, is_drawn: Array | None
) -> Array:
    """Return an attribute as float32, with 0 for each number that is NaN or too large.

    That leaves a note, unless it only affects rows for which the mask `is_drawn` is false.
    """
    is_valid = limits.is_valid_coordinate(values)
    if not is_valid.all() and (is_drawn is None or not is_valid[is_drawn].all()):
        noun = _ATTRIBUTE_NOUNS[name]
        context.note_repair(f"Some {noun} hold NaN or huge numbers, which were replaced with 0.")
    return np.where(is_valid, values, 0).astype(np.float32, copy=False)


def _to_vertex_indices(
    context: LoadContext, numbers: Array, vertex_count: int, place: str
) -> Array:
    """Return numbers as int32 vertex indices, or raise a LoadError if some are not valid."""
    if len(numbers) and not 0 <= numbers.min() <= numbers.max() < vertex_count:
        raise LoadError(context.path, f"an index is not among the {vertex_count:,} vertices", place)
    indices = numbers.astype(np.int32, copy=False)
    if numbers.dtype.kind == "f" and (indices != numbers).any():
        raise LoadError(context.path, "an index is not a whole number", place)
    return indices


def _check_face_sizes(context: LoadContext, sizes: Array) -> None:
    """Refuse a face with too many corners, and leave a note if any has too few."""
    if sizes.max(initial=0) > limits.MAX_POLYGON_CORNERS:
        raise limit_error(
            context.path, limits.MAX_POLYGON_CORNERS, "corners", f"face {sizes.argmax()}"
        )
    if sizes.min(initial=3) < 3:
        context.note("Faces with fewer than three corners were skipped.")


def _repair_positions(
    context: LoadContext, file: PolygonFile, line_corners: Array
) -> tuple[Array, Array]:
    """Return positions that are all finite, and a mask of those that were valid in the file.

    Scanners write NaN for points that they missed. That is an error only if a face or a line uses
    the vertex. Otherwise it is moved onto a valid vertex, so that the others keep their indices.
    """
    is_valid = np.logical_and.reduce(list(limits.is_valid_coordinate(file.positions).T))
    if len(is_valid) and is_valid.all():
        return file.positions, is_valid

    if not (is_valid.any() and is_valid[file.corners].all() and is_valid[line_corners].all()):
        place = f"vertex {is_valid.argmin()}" if len(is_valid) else "the header"
        raise LoadError(context.path, "a coordinate is NaN, too large or missing", place)
    context.note("Vertices with NaN coordinates were left out.")
    first_valid_position = file.positions[is_valid.argmax()]
    return np.where(is_valid[:, None], file.positions, first_valid_position), is_valid
