"""`Polyline`, a shape that draws a line through points."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from ...fields import values
from ...fields.field import Field
from ...fields.values import FieldValues, UserValue
from ...geometry import arrays
from ...geometry.mesh import Mesh
from ...tensors import as_array
from ...transforms import Array
from .shape import MaterialLike, Shape


def _convert_points(value: ArrayLike) -> Array:
    """Convert points to (n, 3). Several lines, as (lines, n, 3), are joined by rows of NaN."""
    points = as_array(value)
    if points.ndim == 3 and points.size:
        line_count, _, dimensions = points.shape
        gaps = np.full((line_count, 1, dimensions), np.nan, np.float32)
        with_gaps = np.concatenate([points, gaps], axis=1).reshape(-1, dimensions)
        points = with_gaps[:-1]  # The last line needs no gap after it.
    return arrays.positions(points)


def _segment_indices(point_count: int, closed: bool) -> Array:
    """Return the (n, 2) indices of the segments that join points in order."""
    segment_count = point_count if closed else max(point_count - 1, 0)
    starts = np.arange(segment_count)
    return np.column_stack([starts, (starts + 1) % max(point_count, 1)])


class Polyline(Shape):
    """A line through points, in order: `Polyline(points, "gold", line_width=4)`.

    Parameters
    ----------
    points : array_like of shape (n, 3), (n, 2) or (lines, n, 3)
        The points, in this node's space. A NaN breaks the line.
    color : colour or Material, default "#4cb8ff"
        The line's colour or material.
    line_width : float in [0.1, 128], default 2
        The line's width, in pixels.
    **fields
        Any of the attributes below.
    """

    points = Field(
        (),
        _convert_points,
        "The points in the node's space, as (n, 3), (n, 2), or (lines, n, 3) for several lines. "
        "A NaN breaks the line.",
    )
    closed = Field(False, values.flag, "Whether the last point is joined to the first.")

    _is_annotation = True

    def __init__(
        self,
        points: ArrayLike,
        color: MaterialLike = "#4cb8ff",
        *,
        line_width: float = 2,
        **fields: UserValue,
    ) -> None:
        fields = {"material": color} | fields
        super().__init__(Mesh(()), points=points, line_width=line_width, **fields)

    def _store(self, fields: FieldValues) -> None:
        """Store the fields, with a new mesh if the points or `closed` are among them."""
        if "points" in fields or "closed" in fields:
            points = fields.get("points", self.points)
            closed = fields.get("closed", self.closed)
            has_same_segments = len(points) == len(self.points) and closed == self.closed
            if self.geometry is not None and has_same_segments:
                # A copy of the mesh shares its indices, so views need not send them again.
                mesh = self.geometry.mesh.copy().update(positions=points)
            else:
                mesh = Mesh(points, lines=_segment_indices(len(points), closed))
            fields = fields | {"geometry": mesh}
        super()._store(fields)
