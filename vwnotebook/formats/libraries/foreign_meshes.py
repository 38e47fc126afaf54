"""Other libraries' meshes, with their data. None of those libraries is imported for this."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...geometry.algorithms.triangulation import polyline_segments
from ...geometry.arrays import Polygons
from ...geometry.mesh import Mesh, set_colors
from ...geometry.named_arrays import is_per_face, joined
from ...scene.nodes.group import Scene
from ...scene.nodes.shape import Shape
from ...transforms import Array

# The faces of a solid cell, wound outwards, with its corners in VTK's order as meshio has them.
_SIDES: dict[str, list[tuple[int, ...]]] = {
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
_CORNERS = {"triangle": 3, "quad": 4, "polygon": None}  # those of higher order come first


def converter(thing: object) -> Callable[[Any], Scene] | None:
    """What makes a Scene of this, if it is of a library that is known."""
    libraries = {kind.__module__.partition(".")[0] for kind in type(thing).__mro__}
    if isinstance(thing, np.ndarray):  # they have arrays of their own
        return None
    return next((make for name, make in _CONVERTERS.items() if name in libraries), None)


def _from_trimesh(thing: Any) -> Scene:
    from .from_trimesh import from_trimesh

    return from_trimesh(thing)


def _cells(cells: Any) -> tuple[Array, Array]:
    """The corners and sizes of a vtkCellArray."""
    offsets = np.asarray(cells.GetOffsetsArray())
    return np.array(cells.GetConnectivityArray(), np.int32), np.diff(offsets).astype(np.int32)


def _from_pyvista(thing: Any) -> Scene:
    if hasattr(thing, "n_blocks"):
        blocks = [_from_pyvista(block) for block in thing if block is not None]
        notes = dict.fromkeys(note for block in blocks for note in block.notes)
        return Scene(*(shape for block in blocks for shape in block.shapes()), notes=list(notes))
    if hasattr(thing, "cast_to_polydata"):  # a PointSet, which has no cells
        thing = thing.cast_to_polydata()
    elif not hasattr(thing, "GetPolys"):
        thing = thing.extract_surface(pass_pointid=False, pass_cellid=False, algorithm=None)
    thing = thing.triangulate(pass_verts=True, pass_lines=True) if thing.n_strips else thing
    corners, sizes = _cells(thing.GetPolys())
    ends, lengths = _cells(thing.GetLines())
    first = thing.n_cells - len(sizes)  # VTK counts the points and lines before the faces
    of_faces = {name: table[first:] for name, table in thing.cell_data.items() if len(sizes)}
    mesh = Mesh(
        thing.points,
        Polygons(corners, sizes) if len(sizes) else None,
        lines=ends[polyline_segments(lengths)[0]],
        points=_cells(thing.GetVerts())[0],
        data=joined(dict(thing.point_data.items()), of_faces, thing.n_points),
    )
    shape, active = Shape(mesh), thing.active_scalars_name
    if thing.active_scalars_info.association.name == "CELL" and f"face {active}" in mesh.data:
        active = f"face {active}"
    if (table := mesh.data.get(active)) is not None:
        if table.dtype == np.uint8 and table.shape[1:] in ((3,), (4,)):
            set_colors(mesh, table, "face" if is_per_face(active, table, mesh) else "vertex")
        else:
            shape.scalars = active
    is_lost = len(thing.cell_data) and first
    return Scene(shape, notes=["The cell data of lines and points was skipped."] * bool(is_lost))


def from_meshio(thing: Any) -> Scene:
    """Of solid cells, the faces that are on the outside."""
    faces, lines, points, notes = [], [np.empty((0, 2), int)], [np.empty(0, int)], []
    for number, block in enumerate(thing.cells):
        kind = block.type.rstrip("0123456789")
        if kind in _SIDES:
            faces += [(number, block.data[:, side]) for side in _SIDES[kind]]
        elif kind in _CORNERS:
            faces.append((number, block.data[:, : _CORNERS[kind]]))
        elif kind == "line":
            lines.append(block.data[:, :2])
        elif kind == "vertex":
            points.append(block.data.ravel())
        else:
            notes.append(f"Cells of the type {block.type!r} were skipped.")
    are_sides = [thing.cells[n].type.rstrip("0123456789") in _SIDES for n, _ in faces]
    kept = _outside([table for _, table in faces], are_sides)
    tables = [table[rows] for (_, table), rows in zip(faces, kept)]
    of_faces = {
        name: np.concatenate([np.asarray(blocks[n])[rows] for (n, _), rows in zip(faces, kept)])
        for name, blocks in (thing.cell_data.items() if faces else ())
    }
    polygons = None
    if sum(map(len, tables)):
        sizes = np.concatenate([np.full(len(table), table.shape[1], np.int32) for table in tables])
        polygons = Polygons(np.concatenate([table.ravel() for table in tables]), sizes)
    others = {"lines": np.concatenate(lines), "points": np.concatenate(points)}
    mesh = Mesh(
        thing.points, polygons, data=joined(thing.point_data, of_faces, len(thing.points)), **others
    )
    return Scene(Shape(mesh), notes=list(dict.fromkeys(notes)))


def _outside(tables: list[Array], are_sides: list[bool]) -> list[Any]:
    """The sides that belong to only one solid cell, and other faces that are on no such cell."""
    if not any(are_sides):
        return [slice(None)] * len(tables)
    width, lengths = max(table.shape[1] for table in tables), list(map(len, tables))
    padded = (np.pad(t.astype(np.int64) + 1, ((0, 0), (0, width - t.shape[1]))) for t in tables)
    keys = np.sort(np.concatenate(list(padded)))
    order = np.lexsort(keys.T)
    group = np.zeros(len(keys), np.intp)
    group[order[1:]] = np.cumsum(np.diff(keys[order], axis=0).any(1))
    is_side = np.repeat(are_sides, lengths)
    return np.split(np.bincount(group, is_side)[group] == is_side, np.cumsum(lengths)[:-1])


def _from_open3d(thing: Any) -> Scene:
    thing = thing.to_legacy() if hasattr(thing, "to_legacy") else thing

    def table(*names: str) -> Array | None:
        found = (np.asarray(getattr(thing, name, ())) for name in names)
        return next((one for one in found if len(one)), None)

    if (positions := table("vertices", "points")) is None:
        raise TypeError(
            f"expected an Open3D mesh, point cloud or line set with points, not {thing}"
        )
    colors, normals = table("vertex_colors", "colors"), table("vertex_normals", "normals")
    if (lines := table("lines")) is not None and colors is not None:  # one for each line
        positions, colors = positions[lines.ravel()], colors.repeat(2, 0)
        lines = np.arange(len(positions))
    colors = None if colors is None else colors.clip(0, 1)
    mesh = Mesh(positions, table("triangles"), lines=lines, normals=normals)
    set_colors(mesh, colors, "vertex")
    return Scene(Shape(mesh))


_CONVERTERS = {
    "trimesh": _from_trimesh,
    "pyvista": _from_pyvista,
    "meshio": from_meshio,
    "open3d": _from_open3d,
}
