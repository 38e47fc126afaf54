"""A line through points."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...fields import values
from ...fields.field import Field
from ...geometry import arrays
from ...geometry.mesh import Mesh
from ...tensors import as_array
from ...transforms import Array
from .shape import Shape


def _points(value: Any) -> Array:
    """Several lines of one length, as (lines, n, 3), are parted by rows of NaN."""
    table = as_array(value)
    if table.ndim == 3 and table.size:
        gaps = np.full((len(table), 1, table.shape[2]), np.nan, np.float32)
        table = np.concatenate([table, gaps], axis=1).reshape(-1, table.shape[2])[:-1]
    return arrays.positions(table)


class Polyline(Shape):
    """A line through points, in order: `Polyline(points, "gold", line_width=4)`."""

    points = Field((), _points, "(n, 3) or (n, 2). A NaN breaks the line.")
    closed = Field(False, values.flag, "Whether the last point is joined to the first.")

    _is_mark = True

    def __init__(self, points: ArrayLike, color: Any = "#4cb8ff", **fields: Any) -> None:
        usual = {"material": color, "line_width": 2}
        super().__init__(Mesh(()), points=points, **usual | fields)

    def _store(self, fields: dict[str, Any]) -> None:
        if "points" in fields or "closed" in fields:
            points, closed = (fields.get(n, getattr(self, n)) for n in ("points", "closed"))
            if self.geometry and (len(points), closed) == (len(self.points), self.closed):
                mesh = self.geometry.mesh.copy().update(
                    positions=points
                )  # its lines are not resent
            else:
                starts = np.arange(max(len(points) - (not closed), 0))
                mesh = Mesh(
                    points, lines=np.column_stack([starts, (starts + 1) % (len(points) or 1)])
                )
            fields = fields | {"geometry": mesh}
        super()._store(fields)
