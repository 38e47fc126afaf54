"""What a shape's scalars come to on the geometry that it has now."""

from typing import NamedTuple

import numpy as np

from ..fields.field import suggestion
from ..geometry.layout import Layout
from ..geometry.mesh import Mesh, surface_of
from ..transforms import Array
from .coloring import Spread


class Fit(NamedTuple):
    """An array, with a row per "vertex", "face" or "copy"."""

    table: Array
    per: str
    rows: int
    row_of: Array | None
    """The row for each of the surface's vertices or triangles, or the layout's rows."""
    original: Array | None = None
    """If it leaves out the vertices that a reader added, the row for each of the mesh's."""

    @classmethod
    def of(cls, scalars: str | Array, mesh: Mesh, layout: Layout | None) -> "Fit":
        """Raises a ValueError that says why, if they do not fit."""
        if isinstance(scalars, str) and scalars not in mesh.data:
            hint = suggestion(scalars, mesh.data) or f"; it has {', '.join(mesh.data) or 'none'}"
            raise ValueError(f"the mesh has no data named {scalars!r}{hint}")
        table = mesh.data[scalars] if isinstance(scalars, str) else scalars
        surface = surface_of(mesh)
        fits = [cls(table, "vertex", len(mesh.positions), surface.vertex_of)]
        if len(mesh.faces):
            is_first = isinstance(scalars, str) and scalars.startswith("face ")
            fits.insert(not is_first, cls(table, "face", len(mesh.faces), surface.face_of))
        if (original := surface.original) is not None:
            fits.append(cls(table, "vertex", int(original.max()) + 1, surface.vertex_of, original))
        if layout and not isinstance(scalars, str):
            fits = [cls(table, "copy", layout.count, layout.copy_of)]
        for count in table.size, len(table):
            if found := next((fit for fit in fits if fit.rows == count), None):
                return found
        nouns = {"vertex": "positions", "face": "faces", "copy": "copies"}
        wanted = (
            f"{f.rows} {nouns[f.per] if f.original is None else 'vertices in its file'}"
            for f in fits
        )
        raise ValueError(f"{table.size} scalars for {' or '.join(wanted)}")

    def is_same(self, other: "Fit") -> bool:
        """Whether they come to the same numbers, at a constant cost."""
        arrays = (getattr(self, n) is getattr(other, n) for n in ("table", "row_of", "original"))
        return (self.per, self.rows) == (other.per, other.rows) and all(arrays)

    def spread(self) -> Spread:
        """Of rows with several columns, their lengths."""
        rows = self.table.reshape(self.rows, -1).astype(float)
        numbers = rows[:, 0] if rows.shape[1] == 1 else np.linalg.norm(rows, axis=1)
        precision = float(np.finfo(self.table.dtype if self.table.dtype.kind == "f" else float).eps)
        numbers = numbers if self.original is None else numbers[self.original]
        return Spread.of(numbers, self.row_of, precision)
