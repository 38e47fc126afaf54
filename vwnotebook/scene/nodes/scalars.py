"""What a shape's scalars come to on the geometry that it has now."""

import math
from typing import NamedTuple

import numpy as np

from ...fields.field import suggestion
from ...geometry.grids import check_orientation
from ...geometry.instances import Instances
from ...geometry.mesh import Mesh, is_labelled, mesh_data_of
from ...shading.color_mapping import Spread
from ...transforms import Array


class Fit(NamedTuple):
    """An array, with a row per "vertex", "face" or "copy"."""

    table: Array
    per: str
    rows: int
    row_of: Array | None
    """The row for each of the surface's vertices or triangles, or the layout's rows."""
    original: Array | None = None
    """If it leaves out the vertices that a reader added, the row for each of the mesh's."""
    is_ambiguous: bool = False
    """Whether it is taken as per vertex, but could as well be per face."""

    @classmethod
    def of(
        cls, scalars: str | Array, mesh: Mesh, instances: Instances | None, per: str | None
    ) -> "Fit":
        """Match scalars to a mesh, or raise a ValueError that says why they do not fit it.

        `per` is "vertex" or "face" if the user has said which they are, and otherwise None.
        """
        if isinstance(scalars, str) and scalars not in mesh.data:
            hint = suggestion(scalars, mesh.data) or f"; it has {', '.join(mesh.data) or 'none'}"
            raise ValueError(f"the mesh has no data named {scalars!r}{hint}")
        table = mesh.data[scalars] if isinstance(scalars, str) else scalars
        mesh_data = mesh_data_of(mesh)
        fits = [cls(table, "vertex", len(mesh.positions), mesh_data.vertex_of)]
        if len(mesh.faces):
            is_first = isinstance(scalars, str) and scalars.startswith("face ")
            fits.insert(not is_first, cls(table, "face", len(mesh.faces), mesh_data.face_of))
        if (original := mesh_data.original) is not None:
            fits.append(
                cls(table, "vertex", int(original.max()) + 1, mesh_data.vertex_of, original)
            )
        if per:
            fits = [fit for fit in fits if fit.per == per] or [cls(table, per, 0, None)]
        elif instances and not isinstance(scalars, str):
            fits = [cls(table, "copy", instances.count, instances.copy_of)]
        if fits[0].per != "copy":
            check_orientation(mesh, table.shape[:2])
        for count in table.size, math.prod(table.shape[:2]), len(table):
            if matches := [fit for fit in fits if fit.rows == count]:
                is_named = isinstance(scalars, str) and (
                    scalars.startswith("face ") or is_labelled(mesh, scalars)
                )
                is_tie = len({fit.per for fit in matches}) > 1
                return matches[0]._replace(is_ambiguous=is_tie and not is_named)
        nouns = {"vertex": "positions", "face": "faces", "copy": "copies"}
        wanted = (
            f"{f.rows} {nouns[f.per] if f.original is None else 'vertices in its file'}"
            for f in fits
        )
        raise ValueError(f"{table.size} scalars for {' or '.join(wanted)}")

    def spread(self) -> Spread:
        """Of rows with several columns, their lengths."""
        rows = self.table.reshape(self.rows, -1).astype(float)
        numbers = rows[:, 0] if rows.shape[1] == 1 else np.linalg.norm(rows, axis=1)
        precision = float(np.finfo(self.table.dtype if self.table.dtype.kind == "f" else float).eps)
        numbers = numbers if self.original is None else numbers[self.original]
        return Spread.of(numbers, self.row_of, precision)
