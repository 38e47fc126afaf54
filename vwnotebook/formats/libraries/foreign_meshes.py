"""Conversion of other libraries' meshes to scenes, with their data arrays.

Objects are recognised by the module of their class, so no library is imported to test for it.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ...geometry.algorithms.triangulation import polyline_segments
from ...geometry.arrays import Polygons
from ...geometry.mesh import Mesh, set_colors
from ...geometry.named_arrays import combine_named_arrays, is_per_face
from ...scene.nodes.group import Scene
from ...scene.nodes.shape import Shape
from ...transforms import Array

ForeignObject = Any
"""An object of an optional library, whose types cannot be imported."""

# These are the faces of each solid cell, wound outwards. Corners are in VTK's order, as in meshio.
_SOLID_CELL_FACES: dict[str, list[tuple[int, ...]]] = {
    "tetra": [(0, 2, 1), (0, 1, 3), (1, 2, 3), (2, 0, 3)],
    "pyramid": [(0, 3, 2, 1), (0, 1, 4), (1, 2, 4), (2, 3, 4), (3, 0, 4)],
    "wedge": [(0, 2, 1), (3, 4, 5), (0, 1, 4, 3), (1, 2, 5, 4), (2, 0, 3, 5)],
    "hexahedron": [
        (0, 3, 2, 1),
        (4, 5, 6, 7),
        (0, 1, 5, 4),
        (1, 2, 6, 5),
        (2, 3, 7, 6),
        (3, 0, 4, 7),
    ],
}
# A cell of higher order lists its corners first, and then more nodes. A polygon has only corners,
# so its count is None, which slices them all.
_FLAT_CELL_CORNER_COUNTS = {"triangle": 3, "quad": 4, "polygon": None}


def find_converter(source: object) -> Callable[[ForeignObject], Scene] | None:
    """Return the function that converts an object to a Scene, or None if its library is unknown."""
    if isinstance(source, np.ndarray):
        return None  # The libraries have their own subclasses of arrays, which are not meshes.
    packages = {base.__module__.partition(".")[0] for base in type(source).__mro__}
    return next((convert for name, convert in _CONVERTERS.items() if name in packages), None)


def _from_trimesh(source: ForeignObject) -> Scene:
    """Convert a trimesh scene or geometry."""
    from .from_trimesh import from_trimesh  # This imports trimesh, which is slow.

    return from_trimesh(source)


def _from_pyvista(data_set: ForeignObject) -> Scene:
    """Convert the surface of a pyvista data set, or of each block of a MultiBlock."""
    if hasattr(data_set, "n_blocks"):  # It is a MultiBlock.
        scenes = [_from_pyvista(block) for block in data_set if block is not None]
        notes = list(dict.fromkeys(note for scene in scenes for note in scene.notes))
        return Scene(*(shape for scene in scenes for shape in scene.shapes()), notes=notes)

    poly_data = _to_poly_data(data_set)
    face_corners, face_sizes = _read_cell_array(poly_data.GetPolys())
    line_corners, line_sizes = _read_cell_array(poly_data.GetLines())
    points, _ = _read_cell_array(poly_data.GetVerts())
    segments, _ = polyline_segments(line_sizes)

    first_face = poly_data.n_cells - len(face_sizes)  # VTK numbers points and lines before faces.
    face_data = {}
    if len(face_sizes):
        face_data = {name: values[first_face:] for name, values in poly_data.cell_data.items()}
    mesh = Mesh(
        poly_data.points,
        Polygons(face_corners, face_sizes) if len(face_sizes) else None,
        lines=line_corners[segments],
        points=points,
        data=combine_named_arrays(
            dict(poly_data.point_data.items()), face_data, poly_data.n_points
        ),
    )
    shape = Shape(mesh)
    _show_active_scalars(shape, mesh, poly_data)

    notes = []
    if len(poly_data.cell_data) and first_face > 0:
        notes.append("The cell data of lines and points was skipped.")
    return Scene(shape, notes=notes)


def _to_poly_data(data_set: ForeignObject) -> ForeignObject:
    """Return the surface of a pyvista data set, as PolyData with no triangle strips."""
    if hasattr(data_set, "cast_to_polydata"):  # It is a PointSet, which has no cells.
        data_set = data_set.cast_to_polydata()
    elif not hasattr(data_set, "GetPolys"):  # It is a grid or a volume, and not yet PolyData.
        data_set = data_set.extract_surface(pass_pointid=False, pass_cellid=False, algorithm=None)
    if data_set.n_strips:
        return data_set.triangulate(pass_verts=True, pass_lines=True)
    return data_set


def _read_cell_array(cells: ForeignObject) -> tuple[Array, Array]:
    """Return the vertex indices of a vtkCellArray as one flat array, and the size of each cell."""
    offsets = np.asarray(cells.GetOffsetsArray())
    return np.array(cells.GetConnectivityArray(), np.int32), np.diff(offsets).astype(np.int32)


def _show_active_scalars(shape: Shape, mesh: Mesh, poly_data: ForeignObject) -> None:
    """Colour a shape by pyvista's active array: directly if it is RGB bytes, or else as scalars."""
    name = poly_data.active_scalars_name
    # Where a point array and a cell array share a name, the cell array has the prefix "face ".
    if poly_data.active_scalars_info.association.name == "CELL" and f"face {name}" in mesh.data:
        name = f"face {name}"
    values = mesh.data.get(name)
    if values is None:
        return
    if values.dtype == np.uint8 and values.shape[1:] in ((3,), (4,)):
        set_colors(mesh, values, "face" if is_per_face(name, values, mesh) else "vertex")
    else:
        shape.scalars = name


class _FaceSet(NamedTuple):
    """One face from each cell of a meshio cell block, which is a list of cells of one type."""

    block_index: int
    corners: Array
    """The vertex indices, as (cells, corners per face)."""
    is_of_solid: bool
    """Whether the cells are solids, such as tetrahedra. A flat cell is its own only face."""


def from_meshio(source: ForeignObject) -> Scene:
    """Convert a meshio Mesh. Of its solid cells, only the faces on the outside are kept."""
    face_sets = []
    lines = [np.empty((0, 2), int)]
    points = [np.empty(0, int)]
    notes = []
    for index, block in enumerate(source.cells):
        cell_type = block.type.rstrip("0123456789")  # A "tetra10" is drawn as a "tetra".
        if cell_type in _SOLID_CELL_FACES:
            for face in _SOLID_CELL_FACES[cell_type]:
                face_sets.append(_FaceSet(index, block.data[:, face], is_of_solid=True))
        elif cell_type in _FLAT_CELL_CORNER_COUNTS:
            corners = block.data[:, : _FLAT_CELL_CORNER_COUNTS[cell_type]]
            face_sets.append(_FaceSet(index, corners, is_of_solid=False))
        elif cell_type == "line":
            lines.append(block.data[:, :2])
        elif cell_type == "vertex":
            points.append(block.data.ravel())
        else:
            notes.append(f"Cells of the type {block.type!r} were skipped.")

    polygons, face_data = _join_visible_faces(face_sets, source.cell_data)
    mesh = Mesh(
        source.points,
        polygons,
        lines=np.concatenate(lines),
        points=np.concatenate(points),
        data=combine_named_arrays(source.point_data, face_data, len(source.points)),
    )
    return Scene(Shape(mesh), notes=list(dict.fromkeys(notes)))


def _join_visible_faces(
    face_sets: list[_FaceSet], cell_data: dict[str, list[Array]]
) -> tuple[Polygons | None, dict[str, Array]]:
    """Return the faces that can be seen, if any, and for each the data of its cell."""
    if not face_sets:
        return None, {}
    selections = list(zip(face_sets, _select_visible_faces(face_sets)))

    face_data = {}
    for name, values_by_block in cell_data.items():
        face_data[name] = np.concatenate(
            [
                np.asarray(values_by_block[faces.block_index])[visible]
                for faces, visible in selections
            ]
        )

    corner_tables = [faces.corners[visible] for faces, visible in selections]
    sizes = np.concatenate(
        [np.full(len(table), table.shape[1], np.int32) for table in corner_tables]
    )
    if not len(sizes):
        return None, face_data
    return Polygons(np.concatenate([table.ravel() for table in corner_tables]), sizes), face_data


def _select_visible_faces(face_sets: list[_FaceSet]) -> Sequence[Array | slice]:
    """Return for each set a mask or slice that selects the faces that can be seen.

    A face of a solid cell is hidden if another solid cell shares it. A flat cell is left out if
    it coincides with a face of any solid cell.
    """
    if not any(faces.is_of_solid for faces in face_sets):
        return [slice(None)] * len(face_sets)

    # A face's key is its sorted vertex indices, counted from 1 so that 0 can pad short faces.
    width = max(faces.corners.shape[1] for faces in face_sets)
    keys = np.concatenate(
        [
            np.pad(corners.astype(np.int64) + 1, ((0, 0), (0, width - corners.shape[1])))
            for _, corners, _ in face_sets
        ]
    )
    keys.sort(axis=1)
    order = np.lexsort(keys.T)
    face_ids = np.zeros(len(keys), np.intp)  # Faces with equal keys get the same number.
    face_ids[order[1:]] = np.cumsum(np.diff(keys[order], axis=0).any(axis=1))

    set_sizes = [len(faces.corners) for faces in face_sets]
    is_of_solid = np.repeat([faces.is_of_solid for faces in face_sets], set_sizes)
    solid_counts = np.bincount(face_ids, weights=is_of_solid)[face_ids]
    is_visible = np.where(is_of_solid, solid_counts == 1, solid_counts == 0)
    return np.split(is_visible, np.cumsum(set_sizes)[:-1])


def _from_open3d(source: ForeignObject) -> Scene:
    """Convert an Open3D triangle mesh, point cloud or line set."""
    if hasattr(source, "to_legacy"):  # It is of the tensor API.
        source = source.to_legacy()

    positions = _first_nonempty_array(source, "vertices", "points")
    if positions is None:
        raise TypeError(
            f"expected an Open3D mesh, point cloud or line set with points, not {source}"
        )
    triangles = _first_nonempty_array(source, "triangles")
    lines = _first_nonempty_array(source, "lines")
    normals = _first_nonempty_array(source, "vertex_normals", "normals")
    colors = _first_nonempty_array(source, "vertex_colors", "colors")
    if lines is not None and colors is not None:
        # A line set has a colour for each line, so each line gets two vertices of its own.
        positions = positions[lines.ravel()]
        colors = colors.repeat(2, axis=0)
        lines = np.arange(len(positions))

    mesh = Mesh(positions, triangles, lines=lines, normals=normals)
    set_colors(mesh, None if colors is None else colors.clip(0, 1), "vertex")
    return Scene(Shape(mesh))


def _first_nonempty_array(source: object, *attribute_names: str) -> Array | None:
    """Return the first of an object's attributes that exists and is not empty, as an array."""
    arrays = (np.asarray(getattr(source, name, ())) for name in attribute_names)
    return next((array for array in arrays if len(array)), None)


_CONVERTERS = {
    "trimesh": _from_trimesh,
    "pyvista": _from_pyvista,
    "meshio": from_meshio,
    "open3d": _from_open3d,
}
