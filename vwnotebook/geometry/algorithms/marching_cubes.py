"""Marching cubes: the surface on which a grid of values has one level."""

from typing import NamedTuple

import numpy as np

from ...transforms import Array
from .cell_tables import CUBE_CORNERS, look_up, marching_table


class LevelSurface(NamedTuple):
    """A triangle mesh in the space of a grid's indices."""

    positions: Array
    gradients: Array
    """The (n, 3) rates at which the values rise along each axis, for each step of the grid."""
    triangles: Array
    """The (m, 3) vertex indices. Each triangle's front faces the higher values."""

    def interpolate(self, volume: Array) -> Array:
        """Return the values of another volume at the vertices, each of which is on a grid edge."""
        starts, ends = np.floor(self.positions), np.ceil(self.positions)
        at_starts, at_ends = (volume[tuple(points.T.astype(np.intp))] for points in (starts, ends))
        with np.errstate(invalid="ignore"):  # Infinities may give NaN.
            values: Array = at_starts + (self.positions - starts).sum(1) * (at_ends - at_starts)
        return values


def marching_cubes(values: Array, level: float, is_missing: Array | None = None) -> LevelSurface:
    """Return the surface between the values that are below a level and the rest.

    `values` is a contiguous 3D array. A cube with a corner that `is_missing` is left out. There is
    one vertex for each edge of the grid that is crossed, so a surface inside the grid is closed.
    """
    is_inside = values < np.float64(level)
    cases = _cube_cases(is_inside)
    if is_missing is not None:
        cases[_cube_cases(is_missing) > 0] = 0
    cubes = np.flatnonzero(cases + np.uint8(1) > 1)  # The cases 0 and 255 have no surface.

    # An edge of the grid has the key 3 * (its lower end's flat index) + (its axis).
    table = marching_table(8)
    strides = np.array(values.strides) // values.itemsize
    edge_ends = CUBE_CORNERS[table.edges]
    edge_keys = 3 * edge_ends.min(1) @ strides + np.ptp(edge_ends, axis=1).argmax(1)
    edges, cube_of_triangle = look_up(table.triangles, cases.take(cubes))
    corner_keys = edge_keys.take(edges) + 3 * cubes.take(cube_of_triangle)[:, None]

    is_crossed = np.zeros(3 * values.size, bool)
    is_crossed[corner_keys] = True
    vertex_keys = np.flatnonzero(is_crossed)
    vertex_of_key = np.empty(len(is_crossed), np.int32)
    vertex_of_key[vertex_keys] = np.arange(len(vertex_keys), dtype=np.int32)
    positions, gradients = _interpolate(values, level, *np.divmod(vertex_keys, 3))
    return LevelSurface(positions, gradients, vertex_of_key.take(corner_keys))


def _cube_cases(flags: Array) -> Array:
    """Return each cube's case at its lowest corner, in an array of the grid's shape."""
    bits = flags.view(np.uint8)
    cases = np.zeros(flags.shape, np.uint8)
    x_count, y_count, z_count = np.subtract(flags.shape, 1)
    for corner, (x, y, z) in enumerate(CUBE_CORNERS):
        corner_bits = bits[x : x + x_count, y : y + y_count, z : z + z_count]
        cases[:-1, :-1, :-1] |= corner_bits * np.uint8(1 << corner)
    return cases


def _interpolate(values: Array, level: float, starts: Array, axes: Array) -> tuple[Array, Array]:
    """Return the points and the gradients where a level crosses some edges of the grid.

    Each edge runs along one of the `axes`, from the sample whose flat index is in `starts`.
    """
    strides = np.array(values.strides) // values.itemsize
    ends = starts + strides.take(axes)
    start_values, end_values = values.take(starts).astype(float), values.take(ends).astype(float)
    fractions = (level - start_values) / (end_values - start_values)

    positions, gradients = np.empty((2, 3, len(starts)))
    for axis, indices in enumerate(np.unravel_index(starts, values.shape)):
        is_along = axes == axis
        positions[axis] = indices + fractions * is_along
        at_start = _derivatives(values, axis, starts, indices)
        at_end = _derivatives(values, axis, ends, indices + is_along)
        gradients[axis] = at_start + fractions * (at_end - at_start)
    return positions.T, gradients.T


def _derivatives(values: Array, axis: int, samples: Array, indices: Array) -> Array:
    """Return central differences along an axis, which are one-sided at the grid's ends.

    `samples` are flat indices into the values, and `indices` are their indices along that axis.
    """
    stride = values.strides[axis] // values.itemsize
    has_before, has_after = indices > 0, indices < values.shape[axis] - 1
    before = values.take(samples - stride * has_before)
    after = values.take(samples + stride * has_after)
    derivatives: Array = (after - before) / (1 + (has_before & has_after))
    return derivatives
