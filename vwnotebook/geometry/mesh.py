"""The Mesh class: vertices, and the faces, lines and points between them.

A "reader" is the code that loads one file format. A Mesh's state, the dict `_field_values`, has
these private keys beside its fields:

- "_mesh_data" is the MeshData of its present fields.
- "_triangulation" is the triangles and the face of each, if a reader or primitive made them.
- "_file_vertices" is the file's index of each vertex, if a reader split any.
- "_cell_of_face" is the solid cell that each face belongs to, if there are solid cells.
- "_grid_shape" is the height and width of its vertices, if they were given as a grid.
- "_labelled_data" is the names in `data` that are known to be per vertex or per face.
- "_notes" is its notes on arrays that it may have misread, by subject.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ..fields import changes, values
from ..fields.controls import CONTROL_ON_REQUEST
from ..fields.field import Derived, Field, FieldError
from ..fields.live import Live, without_none
from ..fields.values import FieldValues
from ..tensors import as_array
from ..transforms import Array
from . import arrays, grids
from .algorithms.triangulation import grid_quads
from .ambiguities import TRIANGLE_SOUP_NOTE, notes_for_assignment
from .grids import VertexField
from .mesh_cells import fields_implied_by_cells
from .mesh_checks import check_mesh, count_faces
from .mesh_data import ATTRIBUTES, ELEMENTS, MeshData
from .named_arrays import Data, LabelledArrays, is_per_face, named_arrays
from .point_clouds import read_extra_columns
from .polygon_recovery import recover_faces, renumber_polygons
from .tessellation import CELL_FIELDS, MESH_DATA_FIELDS, count_cells, tessellate

VERTEX_OR_FACE = values.Choice(None, "vertex", "face")
"""The converter for whether an array is per vertex or per face. With None, its length decides."""

_FIELDS_OUTSIDE_MESH_DATA = {"data", "morphs", "morph_normals"}


class Geometry(Live):
    """The base class of what a Shape draws: a Mesh, or a primitive such as a Box."""

    @property
    def mesh(self) -> Mesh:
        """The geometry as a Mesh of vertices and indices."""
        raise NotImplementedError


class Mesh(Geometry):
    """Faces, lines and points that index one list of vertices.

        Mesh([(0, 0, 0), (1, 0, 0), (0, 1, 0)], [(0, 1, 2)], colors=["red", "lime", "blue"])

    With no faces, lines or points, every vertex is drawn as a point. A face's front is the side
    from which its corners run anticlockwise. The arrays are read-only: assign a new one, or use
    `update` when the number of vertices changes.

    Parameters
    ----------
    positions : array_like
        The vertices, as (n, 3), (n, 2) or a grid of (h, w, 3), in the shape's units. With 6 or 9
        columns, those after x, y and z are read as normals or colours.
    faces : array_like or list of lists, optional
        The vertex indices of each face, counted from 0. By default there are no faces.
    **fields
        Values for any of the fields below.
    """

    positions = VertexField(
        (),
        arrays.positions,
        "The (n, 3) vertices, also given as (n, 2) or (h, w, 3). Whatever uses a vertex with NaN "
        "or inf is not drawn.",
    )
    faces: Field[Any] = Derived(
        (),
        arrays.faces,
        "The vertex indices of each face: triangles, quads or lists of any length.",
    )
    triangles = Field(
        (), arrays.indices(3), "The (n, 3) triangles of the faces. Assigning them sets `faces`."
    )
    tetrahedra = Field(
        (),
        arrays.indices(4),
        "The (n, 4) vertex indices of solid cells. Assigning them sets `faces` to their outer "
        "faces, and a clipping plane shows the cut through them.",
    )
    hexahedra = Field(
        (),
        arrays.indices(8),
        "The (n, 8) vertex indices of solid cells in VTK's order, in place of `tetrahedra`. "
        "Repeated corners make a wedge or a pyramid.",
    )
    lines = Field((), arrays.indices(2), "The (n, 2) vertex indices of the line segments.")
    points = Field((), arrays.indices(), "The (n,) indices of the vertices to draw as points.")
    normals = VertexField(
        None,
        values.Optional(arrays.float_rows(3)),
        "The (n, 3) normals of the vertices, or None to compute them.",
    )
    uvs = VertexField(
        None,
        values.Optional(arrays.float_rows(2)),
        "The (n, 2) texture coordinates of the vertices; (0, 0) is the image's bottom left.",
    )
    uvs2 = VertexField(
        None,
        values.Optional(arrays.float_rows(2)),
        'A second set of texture coordinates, for a Texture with `coordinates="uvs2"`.',
    )
    tangents = VertexField(
        None,
        values.Optional(arrays.float_rows(4)),
        "The (n, 4) tangents for normal maps and anisotropy, as glTF has them: x, y, z, and the "
        "sign of the bitangent. With None, they follow the texture coordinates.",
    )
    colors = VertexField(
        None,
        values.Optional(arrays.colors),
        "A colour for each vertex or for each face, which is used in place of the material's.",
    )
    colors_per = Field(
        None,
        VERTEX_OR_FACE,
        'Whether `colors` are per "vertex" or per "face". With None, their number decides.',
        CONTROL_ON_REQUEST,
    )
    morphs = Field(
        None,
        values.Optional(arrays.morph_targets),
        "The (targets, n, 3) offsets by which each morph target moves the positions.",
    )
    morph_normals = Field(
        None,
        values.Optional(arrays.morph_targets),
        "The (targets, n, 3) offsets that each morph target adds to the normals.",
    )
    crease_angle = Field(
        40,
        values.Between(0, 180),
        "The angle between faces, in degrees, above which computed normals keep an edge sharp.",
    )
    data: Field[Any] = Derived(
        None,
        named_arrays,
        "A dict of named arrays, each with a row per vertex, face or solid cell.",
    )

    _made_by = ""  # For a shared, read-only mesh, this is the name of the class that made it.

    def __init__(
        self,
        positions: ArrayLike,
        faces: ArrayLike | Sequence[ArrayLike] | None = None,
        **fields: object,
    ) -> None:
        fields |= without_none(faces=faces)
        array = _as_position_array(positions)
        if array is None:
            super().__init__(positions=positions, **fields)
            return

        notes = {}
        positions = array
        is_grid = array.ndim == 3 and len(array) > 1
        if is_grid:
            self._field_values["_grid_shape"] = array.shape[:2]
        has_extra_columns = array.shape[-1] in (6, 9)  # They are normals, colours or both.
        if has_extra_columns and array.size:
            extra_columns = read_extra_columns(array.reshape(-1, array.shape[-1]))
            positions = array[..., :3]
            fields = extra_columns.fields | fields
            notes["columns"] = extra_columns.note
        super().__init__(positions=positions, **fields)

        if is_grid:
            grids.refuse_batch(array.shape, self.triangles)
            is_point_cloud = len(mesh_data_of(self).points) > 0 and "points" not in fields
            if is_point_cloud and array.shape[1:] == (3, 3):
                notes["faces"] = TRIANGLE_SOUP_NOTE
        self._update_notes(notes)

    @classmethod
    def grid(cls, x: ArrayLike, y: ArrayLike, z: ArrayLike, **fields: Any) -> Mesh:
        """Create a mesh of quads through a grid of points, as Matplotlib's `plot_surface` does.

        Parameters
        ----------
        x, y, z : array_like
            The coordinates, which must broadcast to one (h, w) shape, as those from `np.meshgrid`
            do. A quad that has a NaN or masked corner is not drawn.
        **fields
            Values for the mesh's other fields. Per-vertex arrays may have the grid's shape.

        Returns
        -------
        Mesh
            A mesh of h * w vertices and (h - 1) * (w - 1) quads.
        """
        coordinates = map(as_array, (x, y, z))
        try:
            points = np.stack(np.broadcast_arrays(*coordinates), -1)
            height, width, _ = points.shape
        except ValueError:
            shapes = ", ".join(str(as_array(coordinate).shape) for coordinate in (x, y, z))
            raise ValueError(f"x, y and z must make one 2D grid, but are {shapes}") from None
        if as_array(x).ndim == as_array(y).ndim == 1:
            raise ValueError("x and y both run along the rows; use np.meshgrid(x, y)")
        return cls(points, grid_quads(height, width), **fields)

    @property
    def mesh(self) -> Mesh:
        """The mesh itself, so that every geometry has a `mesh`."""
        return self

    def copy(self) -> Mesh:
        """Return a mesh with the same arrays, which can be edited without changing this one."""
        duplicate = Mesh.__new__(Mesh)
        duplicate._field_values.update(self._field_values)
        return duplicate

    def update(self, **fields: object) -> Self:
        """Assign several fields as one change, and return the mesh.

        Use this when the number of vertices changes, since the arrays must agree after each change.

        Parameters
        ----------
        **fields
            The new values, by field name. If any value is refused, none is assigned.
        """
        is_new_point_cloud = "positions" in fields and not len(self.triangles)
        can_be_another_grid = is_new_point_cloud or "faces" in fields or "triangles" in fields
        if can_be_another_grid:
            with changes.lock:
                self._field_values.pop("_grid_shape", None)
        return super().update(**fields)

    def __repr__(self) -> str:
        mesh_data = mesh_data_of(self)
        counts = [f"{len(self.positions):,} vertices"]
        for element in ELEMENTS:
            if count := len(getattr(mesh_data, element)):
                counts.append(f"{count:,} {element}")
        for name in CELL_FIELDS:
            if count := len(getattr(self, name)):
                counts.append(f"{count:,} {name}")
        return f"Mesh({', '.join(counts)})"

    def __getstate__(self) -> FieldValues:
        state = super().__getstate__()
        del state["_field_values"]["_mesh_data"]
        return state

    def __setstate__(self, state: FieldValues) -> None:
        super().__setstate__(state)
        if not self._field_values.get("_triangulation"):
            self._field_values.setdefault("faces", self.triangles)
        mesh_data, triangles = tessellate(_DEFAULTS | self._field_values)
        self._field_values.update(triangles=triangles, _mesh_data=mesh_data)

    def _store(self, values: FieldValues) -> None:
        """Check that converted values agree with the rest, then store them and tessellate."""
        if self._made_by:
            raise FieldError(
                f"this Mesh is made by a {self._made_by}; "
                "to edit it, first do shape.geometry = shape.mesh.copy()"
            )
        needs_tessellation = not values.keys() <= _FIELDS_OUTSIDE_MESH_DATA
        has_faces = len(values.get("faces", ())) > 0
        is_edit = "positions" in self._field_values

        if "triangles" in values and not has_faces:
            values = values | {"faces": values["triangles"]}
        values = values | fields_implied_by_cells(_DEFAULTS | self._field_values, values, is_edit)
        if is_edit and ("faces" in values or "positions" in values):
            values = values | self._private_keys_to_clear(values)
        if "data" in values:
            values = values | {"data": grids.flatten_grid_data(self, values["data"])}

        state = _DEFAULTS | self._field_values | values
        check_mesh(state, values, is_edit=is_edit)
        if isinstance(values.get("data"), LabelledArrays):
            values = values | {"_labelled_data": frozenset(values["data"])}
        if not needs_tessellation:
            self._field_values.update(values)
            return

        mesh_data, triangles = tessellate(state)
        has_both = has_faces and len(values.get("triangles", ())) > 0
        if has_both and not np.array_equal(triangles, values["triangles"]):
            raise FieldError("Mesh: give faces or triangles, not both")
        self._field_values.update(values, triangles=triangles, _mesh_data=mesh_data)

        has_equal_counts = len(state["positions"]) == count_faces(state)
        self._update_notes(notes_for_assignment(values, state, has_equal_counts=has_equal_counts))

    def _private_keys_to_clear(self, values: FieldValues) -> dict[str, None]:
        """Return a dict that maps to None each private key that these new values make untrue."""
        # Read the faces now, since a reader's faces are recovered with the old positions.
        old_faces = self.faces
        if not arrays.are_same_faces(values.get("faces", old_faces), old_faces):
            return {"_triangulation": None, "_file_vertices": None, "_grid_shape": None}

        is_resized = len(values.get("positions", self.positions)) != len(self.positions)
        if is_resized or not len(old_faces):  # No faces tie a point cloud to its grid.
            return {"_grid_shape": None}
        return {}

    def _update_notes(self, notes: dict[str, str]) -> None:
        """Replace the notes on these subjects. An empty note withdraws the earlier one."""
        if any(notes.values()) or "_notes" in self._field_values:
            self._field_values["_notes"] = self._field_values.get("_notes", {}) | notes

    def _derive(self, name: str) -> object:
        """Return the value of `data` or of `faces`. Faces are stored once they are recovered."""
        state = self._field_values
        if name == "data":
            return Data(self, state.get("data", {}))
        # A reader's faces are recovered only now, since most are never asked for.
        if "faces" not in state and state.get("_triangulation"):
            state["faces"] = arrays.faces(recover_faces(self.positions, *state["_triangulation"]))
        return state.get("faces", _DEFAULTS["faces"])


_DEFAULTS = {
    name: getattr(Mesh, name).default_value for name in (*MESH_DATA_FIELDS, *CELL_FIELDS, "faces")
}


def _as_position_array(positions: ArrayLike) -> Array | None:
    """Return positions as a numeric array of two or three axes, or None if they are not one."""
    try:
        array = as_array(positions)
    except (TypeError, ValueError):
        return None
    is_batch_of_one = array.ndim == 4 and len(array) == 1
    if is_batch_of_one:
        array = array[0]
    return array if array.ndim in (2, 3) and array.dtype.kind in "biuf" else None


def mesh_data_of(geometry: Geometry) -> MeshData:
    """Return a geometry's present MeshData. An edit replaces it, rather than changing it."""
    mesh_data: MeshData = geometry.mesh._field_values["_mesh_data"]
    return mesh_data


def notes_of(geometry: Geometry) -> list[str]:
    """Return the notes on arrays that a geometry was given, and may have misread."""
    return [note for note in geometry._field_values.get("_notes", {}).values() if note]


def is_labelled(mesh: Mesh, name: str) -> bool:
    """Return whether a file or library has said if `mesh.data[name]` is per vertex or per face."""
    return name in mesh._field_values.get("_labelled_data", ())


def cell_rows(mesh: Mesh) -> tuple[int, Array] | None:
    """Return the length of an array that is per cell and the row of each face, or else None."""
    count = count_cells(mesh._field_values)
    return (count, mesh._field_values["_cell_of_face"]) if count else None


def values_on_faces(mesh: Mesh, array: Array) -> Array:
    """Return a row for each face, from a named array that is per face or per cell."""
    cell_count, cell_of_face = cell_rows(mesh) or (None, None)
    return array[cell_of_face] if len(array) == cell_count else array


def share_equal_arrays(mesh: Mesh, other: Mesh) -> None:
    """Have a mesh use another's arrays where they are equal, so that each is held and sent once."""
    mesh_data, other_data = mesh_data_of(mesh), mesh_data_of(other)
    for name in "positions", *ATTRIBUTES, *ELEMENTS, "face_of_triangle", "cells":
        array, other_array = getattr(mesh_data, name), getattr(other_data, name)
        if array is None or array is other_array or not np.array_equal(array, other_array):
            continue
        setattr(mesh_data, name, other_array)
        fields = [field for field, value in mesh._field_values.items() if value is array]
        mesh._field_values.update(dict.fromkeys(fields, other_array))
    faces, other_faces = mesh._field_values.get("faces"), other._field_values.get("faces")
    if isinstance(faces, np.ndarray) and isinstance(other_faces, np.ndarray):
        mesh._field_values["faces"] = other_faces if np.array_equal(faces, other_faces) else faces


def set_colors(mesh: Mesh, colors: Array | None, per: str) -> None:
    """Assign colours that are known to be per "vertex" or per "face"."""
    is_ambiguous = colors is not None and len(mesh.faces) == len(mesh.positions)
    mesh.update(colors=colors, colors_per=per if is_ambiguous else None)


def trusted_mesh(
    polygon: Array | None = None, file_vertices: Array | None = None, **fields: object
) -> Mesh:
    """Create a mesh from arrays that already suit a MeshData, without checking or copying them.

    `polygon` has the face that each triangle is cut from. `file_vertices` has the file's vertex
    that each vertex is a copy of. The arrays become read-only.
    """
    for value in fields.values():
        if isinstance(value, np.ndarray):
            values.frozen(value)
    arguments: FieldValues = _DEFAULTS | fields
    mesh_data = MeshData(*[arguments[name] for name in MESH_DATA_FIELDS])

    mesh = Mesh.__new__(Mesh)
    state = mesh._field_values
    state.update(fields, _mesh_data=mesh_data)
    if file_vertices is not None:
        mesh_data.file_vertices = state["_file_vertices"] = values.frozen(file_vertices)
    if polygon is not None and (polygon[1:] == polygon[:-1]).any():
        # Some face has several triangles.
        mesh_data.face_of_triangle = values.frozen(renumber_polygons(polygon))
        state["_triangulation"] = mesh_data.triangles, mesh_data.face_of_triangle
    else:  # Every face is one triangle.
        state["faces"] = mesh_data.triangles
    return mesh


def select_triangles(mesh: Mesh, is_selected: Array, **replacements: object) -> Mesh:
    """Return a mesh of the triangles that a mask selects, with their faces, data and morphs.

    The keywords replace other arrays of the new mesh, such as its `lines`.
    """
    face_of_triangle = mesh_data_of(mesh).face_of_triangle
    if face_of_triangle is None:
        face_of_triangle = np.arange(len(is_selected))
    selected_faces = np.unique(face_of_triangle[is_selected])

    fields: FieldValues = {name: getattr(mesh, name) for name in MESH_DATA_FIELDS} | replacements
    fields["triangles"] = mesh.triangles[is_selected]
    selection = trusted_mesh(face_of_triangle[is_selected], **fields)

    data = LabelledArrays()
    for name, array in mesh.data.items():
        is_of_faces = is_per_face(name, array, mesh)
        data[name] = values_on_faces(mesh, array)[selected_faces] if is_of_faces else array
    return selection.update(data=data, morphs=mesh.morphs, morph_normals=mesh.morph_normals)


def make_read_only(mesh: Mesh, made_by: str) -> Mesh:
    """Make a shared mesh refuse edits, and return it. `made_by` names its owner in the error."""
    mesh._made_by = made_by
    return mesh
