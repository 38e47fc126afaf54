"""`Polyline`, a shape that draws a line through points."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from ...fields import values
from ...fields.field import Field, FieldError, describe
from ...fields.live import cache_of
from ...fields.values import FieldValues, UserValue
from ...geometry import arrays
from ...geometry.dashes import Cuts, dash_pattern, dashed_mesh, find_cuts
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
    dashed = Field(
        False,
        dash_pattern,
        "True for dashes that suit the line's size, or the length of a dash in the node's units, "
        "or (dash, gap).",
    )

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
        """Store the fields, with a new mesh if they change the line's shape."""
        if "points" in fields or "closed" in fields or "dashed" in fields:
            mesh = self._solid_mesh(
                fields.get("points", self.points), fields.get("closed", self.closed)
            )
            cuts = None
            if pattern := fields.get("dashed", self.dashed):
                try:
                    cuts = find_cuts(mesh, pattern)
                except ValueError as error:
                    raise FieldError(f"{describe(self)} cannot be dashed: {error}") from None
                mesh = dashed_mesh(mesh, cuts)
            fields = fields | {"geometry": mesh, "_cuts": cuts}
        super()._store(fields)

    def _solid_mesh(self, points: Array, closed: bool) -> Mesh:
        """Return the line with no dashes. It keeps its colours and data if its segments stay."""
        count = len(points)
        if self.geometry is None or count != len(self.points) or closed != self.closed:
            return Mesh(points, lines=_segment_indices(count, closed))

        mesh = self.geometry.mesh
        if self._field_values.get("_cuts") is None:
            # A copy of the mesh shares its indices, so views need not send them again.
            return mesh.copy().update(positions=points)
        return Mesh(
            points,
            lines=_segment_indices(count, closed),
            colors=None if mesh.colors is None else mesh.colors[:count],
            data={name: rows[:count] for name, rows in mesh.data.items()},
        )

    def _drawn_scalars(self) -> str | Array:
        """Return the scalars, with quantities interpolated to the ends of any dashes."""
        scalars: str | Array = self.scalars
        cuts: Cuts | None = self._field_values.get("_cuts")
        if cuts is None or isinstance(scalars, str) or len(scalars) != len(self.points):
            return scalars
        # A category is that of the nearest point, which the mesh knows.
        if scalars.dtype.kind not in "iuf" or self.categorical:
            return scalars
        return cache_of(self).get(
            "dash scalars", lambda: cuts.interpolate(scalars), (scalars, cuts)
        )
