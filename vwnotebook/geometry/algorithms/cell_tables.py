"""The corners, faces and edges of solid cells, and the tables of marching cubes and tetrahedra.

Corners are in VTK's order. A cell's "case" has a bit set for each corner that is inside a surface.
"""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...transforms import Array

CUBE_CORNERS = np.array(
    [(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0), (0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)]
)
CELL_FACES: dict[int, list[tuple[int, ...]]] = {
    4: [(0, 2, 1), (0, 1, 3), (1, 2, 3), (2, 0, 3)],
    8: [(0, 3, 2, 1), (4, 5, 6, 7), (0, 1, 5, 4), (1, 2, 6, 5), (2, 3, 7, 6), (3, 0, 4, 7)],
}
"""The faces of a tetrahedron and of a hexahedron, wound outwards, by their numbers of corners."""

_Edge = tuple[int, int]


class MarchingTable(NamedTuple):
    """Where a surface passes through one kind of cell, for each of the cell's cases.

    The surface has a vertex on each edge that it crosses, so the members hold indices of `edges`.
    """

    edges: Array
    """The (e, 2) corners at the ends of each edge."""
    polygons: list[list[list[int]]]
    """Each case's polygons, whose fronts face the outside. Each may be cut into a fan."""
    triangles: Array
    """The (cases, t, 3) triangles of those fans, padded with -1."""
    sides: Array
    """The (cases, s, 2) sides of the polygons, padded with -1."""


@functools.cache
def marching_table(corner_count: int) -> MarchingTable:
    """Return the table for tetrahedra (4) or hexahedra (8)."""
    faces = CELL_FACES[corner_count]
    edges = sorted({_edge(face[i - 1], face[i]) for face in faces for i in range(len(face))})
    polygons = [
        [list(map(edges.index, polygon)) for polygon in _polygons_of_case(case, faces)]
        for case in range(1 << corner_count)
    ]
    triangles = [
        [(ring[0], ring[i - 1], ring[i]) for ring in rings for i in range(2, len(ring))]
        for rings in polygons
    ]
    sides = [
        [(ring[i - 1], ring[i]) for ring in rings for i in range(len(ring))] for rings in polygons
    ]
    return MarchingTable(np.array(edges), polygons, _padded(triangles, 3), _padded(sides, 2))


def look_up(table: Array, cases: Array) -> tuple[Array, Array]:
    """Return the rows that a padded table has for these cases, and the index of each one's case."""
    counts = (table[:, :, 0] >= 0).sum(1).take(cases)
    cell = np.repeat(np.arange(len(cases)), counts)
    first_rows = cases.astype(np.intp) * table.shape[1] - (np.cumsum(counts) - counts)
    rows = first_rows.take(cell) + np.arange(len(cell))
    return table.reshape(-1, table.shape[2]).take(rows, axis=0), cell


def _edge(first: int, second: int) -> _Edge:
    return min(first, second), max(first, second)


def _polygons_of_case(case: int, faces: list[tuple[int, ...]]) -> list[list[_Edge]]:
    """Return the polygons that part the inside corners of a cell from the others.

    On each face, a side cuts off each run of inside corners. That depends on the face alone, so
    two cells agree on the face between them, and the surface has no cracks.
    """
    next_edge: dict[_Edge, _Edge] = {}
    for face in faces:
        is_inside = [case >> corner & 1 for corner in face]
        crossings = [i for i in range(len(face)) if is_inside[i - 1] != is_inside[i]]
        for start, end in zip(crossings, crossings[1:] + crossings[:1]):
            if is_inside[start]:
                next_edge[_edge(face[start - 1], face[start])] = _edge(face[end - 1], face[end])

    polygons = []
    while next_edge:
        polygon = [min(next_edge)]
        while (edge := next_edge.pop(polygon[-1])) != polygon[0]:
            polygon.append(edge)
        polygons.append(_rotated_for_fan(polygon, faces))
    return polygons


def _rotated_for_fan(polygon: list[_Edge], faces: list[tuple[int, ...]]) -> list[_Edge]:
    """Start a polygon where no diagonal of its fan lies in a face, as the next cell's may too."""

    def has_diagonal_in_face(ring: list[_Edge]) -> bool:
        return any({*ring[0], *edge} <= set(face) for edge in ring[2:-1] for face in faces)

    return min((polygon[i:] + polygon[:i] for i in range(len(polygon))), key=has_diagonal_in_face)


def _padded(rows_by_case: Sequence[Sequence[tuple[int, ...]]], width: int) -> Array:
    table = np.full((len(rows_by_case), max(map(len, rows_by_case)), width), -1, np.intp)
    for case, rows in enumerate(rows_by_case):
        table[case, : len(rows)] = np.reshape(rows, (-1, width))
    return table
