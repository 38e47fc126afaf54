"""Cutting lines into dashes. A "stroke" is a chain of segments that are joined end to end."""

from numbers import Real
from typing import NamedTuple

import numpy as np

from ..fields import values
from ..transforms import Array
from .mesh import Mesh

DashPattern = bool | tuple[float, ...]
"""False for a solid line, True for dashes that suit its size, or the lengths (dash, gap)."""

_GAP_PER_DASH = 0.6
_DASHES_ACROSS = 12  # By default, a straight line has this many dashes.
_MAX_DASHES = 1_000_000
_NEGLIGIBLE = 1e-9  # A piece of a dash that is shorter than this share of a period is dropped.


def dash_pattern(value: object) -> DashPattern:
    """Convert True, False, the length of a dash, or the lengths (dash, gap)."""
    if isinstance(value, bool | np.bool_):
        return bool(value)
    try:
        if isinstance(value, Real):
            dash = values.positive(value)
            return dash, _GAP_PER_DASH * dash
        return values.Numbers(2, component=values.positive)(value)
    except (TypeError, ValueError):
        raise ValueError(
            "expected True, False, the length of a dash, or (dash, gap), with lengths above 0"
        ) from None


class Cuts(NamedTuple):
    """The places at which dashes start and end, each on a segment between two vertices."""

    segments: Array
    """The (n, 2) vertices at the ends of each cut's segment."""
    fractions: Array
    """How far along its segment each cut is, from 0 to 1."""

    def interpolate(self, rows: Array) -> Array:
        """Return a row for each vertex, followed by one that is interpolated for each cut."""
        start, end = rows[self.segments[:, 0]], rows[self.segments[:, 1]]
        weights = self.fractions.reshape(-1, *[1] * (rows.ndim - 1))
        with np.errstate(invalid="ignore"):  # Between infinite values, NaN will do.
            return np.concatenate([rows, (1 - weights) * start + weights * end])

    def nearest_vertices(self, vertex_count: int) -> Array:
        """Return each vertex's own index, followed by the nearest vertex to each cut."""
        nearest = np.where(self.fractions < 0.5, *self.segments.T)
        return np.concatenate([np.arange(vertex_count), nearest]).astype(np.int32)


def find_cuts(mesh: Mesh, pattern: DashPattern) -> Cuts:
    """Return the two ends of each straight piece of a dash along a mesh's lines, in order.

    The pattern is stretched a little, so that each open stroke starts and ends with a whole dash,
    and a closed one has no seam.
    """
    positions = mesh.positions.astype(float)
    segments = mesh.lines[np.isfinite(positions).all(1)[mesh.lines].all(1)]
    lengths = np.linalg.norm(positions[segments[:, 1]] - positions[segments[:, 0]], axis=1)
    if not lengths.any():
        return Cuts(np.empty((0, 2), np.int32), np.empty(0))

    is_first = np.append(True, segments[1:, 0] != segments[:-1, 1])
    is_last = np.append(is_first[1:], True)
    stroke = np.cumsum(is_first) - 1
    stroke_lengths = np.bincount(stroke, lengths)
    is_closed = segments[is_first, 0] == segments[is_last, 1]

    if isinstance(pattern, bool):
        diagonal = np.linalg.norm(np.ptp(positions[segments.ravel()], axis=0))
        extent = min(diagonal, stroke_lengths.max())
        dash = extent / (_DASHES_ACROSS + (_DASHES_ACROSS - 1) * _GAP_PER_DASH)
        pattern = dash, _GAP_PER_DASH * dash
    period = sum(pattern)
    if float(lengths.sum()) > _MAX_DASHES * period:
        raise ValueError(f"that is over {_MAX_DASHES:,} dashes; give a longer dash")
    dash_share = pattern[0] / period

    # From here on, distances along a stroke are in periods, so dash number k starts at k.
    missing_gap = np.where(is_closed, 0, 1 - dash_share)
    periods = np.maximum(np.rint(stroke_lengths / period + missing_gap), 1) - missing_gap
    periods_per_unit = periods / np.where(stroke_lengths > 0, stroke_lengths, 1)
    distances = np.cumsum(lengths) - lengths
    starts = (distances - distances[is_first][stroke]) * periods_per_unit[stroke]
    spans = lengths * periods_per_unit[stroke]

    counts = (np.ceil(starts + spans) - np.floor(starts)).astype(np.intp)
    segment = np.repeat(np.arange(len(segments)), counts)
    number_in_segment = np.arange(len(segment)) - (np.cumsum(counts) - counts)[segment]
    dash_starts = np.floor(starts)[segment] + number_in_segment - starts[segment]
    pieces = np.column_stack([dash_starts, dash_starts + dash_share]).clip(0, spans[segment, None])

    is_kept = pieces[:, 1] - pieces[:, 0] > _NEGLIGIBLE
    segment = segment[is_kept]
    fractions = pieces[is_kept] / spans[segment, None]
    return Cuts(np.repeat(segments[segment], 2, axis=0), fractions.ravel())


def dashed_mesh(mesh: Mesh, cuts: Cuts) -> Mesh:
    """Return a mesh of lines as the dashes between these cuts, with its colours and data.

    The new mesh starts with the old one's vertices, and a pick answers with the nearest of those.
    """
    if not len(cuts.fractions):
        return mesh
    vertex_count = len(mesh.positions)
    nearest = cuts.nearest_vertices(vertex_count)
    dashed = Mesh(())
    dashed._field_values["_file_vertices"] = values.frozen(nearest)
    return dashed.update(
        positions=cuts.interpolate(mesh.positions),
        lines=np.arange(vertex_count, len(nearest)).reshape(-1, 2),
        colors=None if mesh.colors is None else cuts.interpolate(mesh.colors).clip(0, 1),
        data={
            name: cuts.interpolate(rows) if rows.dtype.kind == "f" else rows[nearest]
            for name, rows in mesh.data.items()
        },
    )


def with_dashes(mesh: Mesh, pattern: DashPattern) -> Mesh:
    """Return a mesh of lines in a dash pattern. With False, that is the mesh itself."""
    return dashed_mesh(mesh, find_cuts(mesh, pattern)) if pattern else mesh
