"""Conversion of other libraries' meshes to scenes, with their data arrays.

Objects are recognised by the module of their class, so no library is imported to test for it.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...geometry.algorithms.triangulation import polyline_segments
from ...geometry.arrays import Polygons
from ...geometry.mesh import Mesh, set_colors, values_on_faces
from ...geometry.named_arrays import combine_named_arrays, is_per_face
from ...scene.nodes.group import Scene
from ...scene.nodes.shape import Shape
from ...transforms import Array
from .cell_blocks import CellBlock, mesh_from_blocks

ForeignObject = Any
"""An object of an optional library, whose types cannot be imported."""

# These are meshio's names for VTK's types of cell, of which it lacks only the voxel.
_VTK_CELL_TYPES = {
    1: "vertex",
    3: "line",
    5: "triangle",
    9: "quad",
    10: "tetra",
    11: "voxel",
    12: "hexahedron",
    13: "wedge",
    14: "pyramid",
}
_MAX_PYVISTA_CELLS = 2_500_000  # An image's cells take no memory until they are listed.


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
    """Convert a pyvista data set, or each block of a MultiBlock."""
    if hasattr(data_set, "n_blocks"):  # It is a MultiBlock.
        scenes = [_from_pyvista(block) for block in data_set if block is not None]
        notes = list(dict.fromkeys(note for scene in scenes for note in scene.notes))
        return Scene(*(shape for scene in scenes for shape in scene.shapes()), notes=notes)

    notes = []
    is_grid = not hasattr(data_set, "GetPolys") and not hasattr(data_set, "cast_to_polydata")
    if is_grid and data_set.n_cells > _MAX_PYVISTA_CELLS:
        notes.append(f"There are over {_MAX_PYVISTA_CELLS:,} cells, so only the surface is kept.")
    elif is_grid and _has_solid_cells(grid := data_set.cast_to_unstructured_grid()):
        return _from_solid_grid(grid)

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

    if len(poly_data.cell_data) and first_face > 0:
        notes.append("The cell data of lines and points was skipped.")
    return Scene(shape, notes=notes)


def _has_solid_cells(grid: ForeignObject) -> bool:
    """Return whether any cell of an UnstructuredGrid has three dimensions."""
    _, first_of_each_type = np.unique(grid.celltypes, return_index=True)
    return any(grid.GetCell(index).GetCellDimension() == 3 for index in first_of_each_type.tolist())


def _from_solid_grid(grid: ForeignObject) -> Scene:
    """Convert an UnstructuredGrid that has solid cells."""
    if not set(np.unique(grid.celltypes).tolist()) <= _VTK_CELL_TYPES.keys():
        grid = grid.triangulate()  # VTK cuts curved cells and polyhedra into tetrahedra.
    corners, sizes = _read_cell_array(grid.GetCells())
    first_corners = np.cumsum(sizes) - sizes
    blocks = []
    for cell_type in np.unique(grid.celltypes).tolist():
        rows = np.flatnonzero(grid.celltypes == cell_type)
        cells = corners[first_corners[rows, None] + np.arange(sizes[rows[0]])]
        blocks.append(CellBlock(_VTK_CELL_TYPES[cell_type], cells, rows))

    point_data, cell_data = dict(grid.point_data.items()), dict(grid.cell_data.items())
    mesh, notes = mesh_from_blocks(grid.points, blocks, point_data, cell_data)
    shape = Shape(mesh)
    _show_active_scalars(shape, mesh, grid)
    if mesh.colors is not None and mesh.colors_per == "face":
        notes.append("The colours of cells show only on the outside; a cut needs `scalars`.")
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


def _show_active_scalars(shape: Shape, mesh: Mesh, data_set: ForeignObject) -> None:
    """Colour a shape by pyvista's active array: directly if it is RGB bytes, or else as scalars."""
    name = data_set.active_scalars_name
    # Where a point array and a cell array share a name, the cell array has the prefix "face ".
    if data_set.active_scalars_info.association.name == "CELL" and f"face {name}" in mesh.data:
        name = f"face {name}"
    values = mesh.data.get(name)
    if values is None:
        return
    if values.dtype == np.uint8 and values.shape[1:] in ((3,), (4,)):
        if is_per_face(name, values, mesh):
            set_colors(mesh, values_on_faces(mesh, values), "face")
        else:
            set_colors(mesh, values, "vertex")
    else:
        shape.scalars = name


def from_meshio(source: ForeignObject) -> Scene:
    """Convert a meshio Mesh, with its solid cells and its data."""
    ends = np.cumsum([len(block.data) for block in source.cells], dtype=np.intp)
    blocks = [
        CellBlock(block.type, block.data, np.arange(end - len(block.data), end))
        for block, end in zip(source.cells, ends)
    ]
    cell_data, data_notes = {}, []
    for name, arrays in source.cell_data.items():
        if len({np.shape(array)[1:] for array in arrays}) > 1:
            data_notes.append(f"The cell data {name!r} was skipped, as its width varies.")
        elif arrays:
            cell_data[name] = np.concatenate(arrays)
    mesh, notes = mesh_from_blocks(source.points, blocks, source.point_data, cell_data)
    notes += data_notes
    return Scene(Shape(mesh), notes=notes)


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
