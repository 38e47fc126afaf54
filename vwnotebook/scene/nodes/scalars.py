"""The matching of a shape's scalars to the vertices, faces or copies that it has now.

Scalars are the numbers or labels that a shape shows through a colormap. A "copy" is one instance
of a `Copies` shape.
"""

import math
from typing import NamedTuple

import numpy as np

from ...fields.field import suggestion
from ...geometry.grids import check_orientation
from ...geometry.instances import Instances
from ...geometry.labels import encode_labels, is_numeric
from ...geometry.mesh import Mesh, cell_rows, is_labelled, mesh_data_of
from ...shading.normalized_scalars import NormalizedScalars
from ...transforms import Array

_PLURALS = {"vertex": "positions", "face": "faces", "cell": "cells", "copy": "copies"}


class ScalarBinding(NamedTuple):
    """An array of scalars, with the elements of a shape that its rows belong to."""

    table: Array
    """The scalars as they were given, in any shape that can be cut into `row_count` rows."""
    per: str
    """What has one row each: "vertex", "face", "cell" or "copy"."""
    row_count: int
    row_indices: Array | None
    """The index of the row for each drawn vertex, triangle or instance. None is in order."""
    file_vertex_indices: Array | None = None
    """The index of the row for each of the Mesh's vertices, or None if each has its own row.

    It is set when the array has a row for each vertex of a model file, some of which were split
    in two on loading.
    """
    is_ambiguous: bool = False
    """Whether the array is treated as per vertex, but its length would suit per face too."""

    is_categorical: bool = False
    """Whether each distinct value is a category, rather than a quantity."""

    def normalized(self, norm: str) -> NormalizedScalars:
        """Return the values, scaled for the colormap. A row of several columns gives its length."""
        normalized = self._normalized_for_surface(norm)
        return normalized.with_cell_values() if self.per == "cell" else normalized

    def _normalized_for_surface(self, norm: str) -> NormalizedScalars:
        if self.is_categorical:
            codes, categories = encode_labels(self.table.ravel())
            return NormalizedScalars.of_categories(
                self._for_mesh(codes), self.row_indices, categories
            )
        rows = self.table.reshape(self.row_count, -1).astype(float)
        numbers = rows[:, 0] if rows.shape[1] == 1 else np.linalg.norm(rows, axis=1)
        float_type = self.table.dtype if self.table.dtype.kind == "f" else float
        precision = float(np.finfo(float_type).eps)
        return NormalizedScalars.of(self._for_mesh(numbers), self.row_indices, precision, norm)

    def interpreted(self, categorical: bool | None) -> "ScalarBinding":
        """Return the binding as a shape's `categorical` takes it, or raise a ValueError."""
        has_one_column = self.table.size == self.row_count
        if categorical is None:
            are_flags = self.table.dtype.kind == "b" and has_one_column
            categorical = are_flags or not is_numeric(self.table)
        if categorical and not has_one_column:
            columns = self.table.size // self.row_count
            raise ValueError(f"categories need one value for each {self.per}, not {columns}")
        if not categorical and not is_numeric(self.table) and _has_text(self.table):
            raise ValueError("names can only be shown as categories, so leave `categorical` None")
        return self._replace(is_categorical=categorical)

    def _for_mesh(self, numbers: Array) -> Array:
        """Repeat the numbers of a file's vertices for those that were split on loading."""
        return numbers if self.file_vertex_indices is None else numbers[self.file_vertex_indices]


def bind_scalars(
    scalars: str | Array, mesh: Mesh, instances: Instances | None, per: str | None
) -> ScalarBinding:
    """Match scalars to a mesh, or raise a ValueError that says why they do not fit it.

    `scalars` is an array, or a name in `mesh.data`. `per` is "vertex", "face" or "cell" if the
    user has said which they are, and otherwise None.
    """
    name = scalars if isinstance(scalars, str) else None
    table = _named_data(mesh, scalars) if isinstance(scalars, str) else scalars
    # A name such as "face quality" says that the data is per face.
    is_named_for_faces = name is not None and name.startswith("face ")

    candidates = _mesh_bindings(table, mesh, faces_first=is_named_for_faces)
    if per:
        candidates = [binding for binding in candidates if binding.per == per]
        if not candidates:  # The mesh has no faces, or no cells.
            candidates = [ScalarBinding(table, per, row_count=0, row_indices=None)]
    elif instances and name is None:
        candidates = [ScalarBinding(table, "copy", instances.count, instances.copy_of)]
    if candidates[0].per != "copy":
        check_orientation(mesh, table.shape[:2])  # This refuses a grid of the wrong shape.

    # A row may be each number, each cell of a grid, or each item along the first axis.
    for row_count in (table.size, math.prod(table.shape[:2]), len(table)):
        matches = [binding for binding in candidates if binding.row_count == row_count]
        if matches:
            is_tie = len({binding.per for binding in matches}) > 1
            is_settled = is_named_for_faces or (name is not None and is_labelled(mesh, name))
            return matches[0]._replace(is_ambiguous=is_tie and not is_settled)

    expected = " or ".join(map(_describe_rows, candidates))
    raise ValueError(f"{table.size} scalars for {expected}")


def _has_text(labels: Array) -> bool:
    return any(isinstance(label, str) for label in labels.flat)


def _named_data(mesh: Mesh, name: str) -> Array:
    """Return `mesh.data[name]`, or raise a ValueError that says which names there are."""
    if name not in mesh.data:
        listing = ", ".join(mesh.data) or "none"
        hint = suggestion(name, mesh.data) or f"; it has {listing}"
        raise ValueError(f"the mesh has no data named {name!r}{hint}")
    table: Array = mesh.data[name]
    return table


def _mesh_bindings(table: Array, mesh: Mesh, *, faces_first: bool) -> list[ScalarBinding]:
    """Return the bindings that an array might have to a mesh, with the likeliest first."""
    mesh_data = mesh_data_of(mesh)
    bindings = [ScalarBinding(table, "vertex", len(mesh.positions), mesh_data.source_vertices)]
    if len(mesh.faces):
        per_face = ScalarBinding(table, "face", len(mesh.faces), mesh_data.face_of_triangle)
        bindings.insert(0 if faces_first else 1, per_face)
    if cells := cell_rows(mesh):
        cell_count, cell_of_face = cells
        faces = slice(None) if mesh_data.face_of_triangle is None else mesh_data.face_of_triangle
        rows = mesh_data.cache.get("cell of triangle", lambda: cell_of_face[faces])
        bindings.insert(0 if faces_first else 1, ScalarBinding(table, "cell", cell_count, rows))

    file_vertex_indices = mesh_data.file_vertices
    if file_vertex_indices is not None:
        row_count = int(file_vertex_indices.max()) + 1
        bindings.append(
            ScalarBinding(
                table, "vertex", row_count, mesh_data.source_vertices, file_vertex_indices
            )
        )
    return bindings


def _describe_rows(binding: ScalarBinding) -> str:
    """Return words for how many rows a binding needs, such as "12 faces"."""
    noun = _PLURALS[binding.per] if binding.file_vertex_indices is None else "vertices in its file"
    return f"{binding.row_count} {noun}"
