"""Solid cells: their outer faces, and the polygons in which a plane cuts them.

Cells are an (n, 4) array of tetrahedra, or an (n, 8) array of hexahedra. A hexahedron with repeated
corners stands for a wedge, a pyramid or a tetrahedron. js/src/scene/cells.ts cuts them in the same
way in the browser.
"""

from typing import NamedTuple

import numpy as np

from ..transforms import Array
from . import arrays
from .algorithms.cell_tables import CELL_FACES, look_up, marching_table
from .algorithms.welding import mix_bits
from .arrays import Faces, Polygons


def outer_faces(positions: Array, cells: Array) -> tuple[Faces, Array]:
    """Return the faces that belong to only one cell, wound outwards, and the cell of each."""
    face_table = np.array(CELL_FACES[cells.shape[1]])
    cell_of_face, face_in_cell = np.divmod(_unrepeated(_cell_face_keys(cells)), len(face_table))
    corners = cells[cell_of_face[:, None], face_table[face_in_cell]]

    # Meshers disagree on the order of a cell's corners, so each face is turned from its centre.
    points = positions[corners].astype(float)
    normals = np.cross(points[:, 2] - points[:, 0], points[:, -1] - points[:, 1])
    outwards = points.mean(1) - positions[cells[cell_of_face]].mean(1, dtype=float)
    is_inward = (normals * outwards).sum(1) < 0
    corners[is_inward] = corners[is_inward, ::-1]

    is_distinct = corners != np.roll(corners, 1, axis=1)
    is_polygon = is_distinct.sum(1) >= 3
    is_distinct[~is_polygon] = False
    polygons = Polygons(corners[is_distinct], is_distinct.sum(1, dtype=np.int32)[is_polygon])
    return arrays.faces(polygons if len(polygons) else None), cell_of_face[is_polygon]


def cells_of_faces(cells: Array, faces: Faces) -> Array:
    """Return a cell that each face belongs to, or -1 for a face of none."""
    corners, sizes = arrays.corners_and_sizes(faces)
    if not len(sizes):
        return np.empty(0, np.intp)
    face_keys = np.add.reduceat(_vertex_keys(corners), np.cumsum(sizes, dtype=np.intp) - sizes)
    keys = _cell_face_keys(cells)
    order = np.argsort(keys)
    matches = order[np.searchsorted(keys, face_keys, sorter=order).clip(max=len(keys) - 1)]
    return np.where(keys[matches] == face_keys, matches // len(CELL_FACES[cells.shape[1]]), -1)


def _unrepeated(keys: Array) -> Array:
    """Return the indices of the hashes that occur once, without the cost of an argsort."""
    ordered = np.sort(keys)
    is_repeated = np.concatenate([[False], ordered[1:] == ordered[:-1], [False]])
    singles = ordered[~(is_repeated[1:] | is_repeated[:-1])]

    # A table of their first bits rules out most of the other keys.
    bit_count = len(keys).bit_length()
    has_single = np.zeros(1 << bit_count, bool)
    has_single[(singles >> (64 - bit_count)).astype(np.intp)] = True
    candidates = np.flatnonzero(has_single.take((keys >> (64 - bit_count)).astype(np.intp)))
    return candidates[np.isin(keys[candidates], singles)]


def _vertex_keys(indices: Array) -> Array:
    """Return a 64-bit hash of each vertex index. Their sum is a face's key, in any order."""
    return mix_bits(mix_bits(mix_bits(indices.astype(np.uint64) + np.uint64(1))))


def _cell_face_keys(cells: Array) -> Array:
    """Return the key of each face of each cell, one cell after another."""
    columns = np.ascontiguousarray(cells.T)
    corner_keys = _vertex_keys(np.arange(cells.max() + 1)).take(columns)
    faces = CELL_FACES[len(columns)]
    keys = np.zeros((len(faces), len(cells)), np.uint64)
    for face_keys, face in zip(keys, faces):
        for corner, previous in zip(face, np.roll(face, 1)):
            is_distinct = columns[corner] != columns[previous]
            np.add(face_keys, corner_keys[corner], out=face_keys, where=is_distinct)
    return keys.T.ravel()


class CellCut(NamedTuple):
    """The polygons in which a plane cuts cells. Each has its own vertices, on its cell's edges."""

    kept_ends: Array
    """For each vertex, the mesh's vertex at the end of its edge that is kept."""
    removed_ends: Array
    fractions: Array
    """How far each vertex is from the kept end to the removed one, from 0 to 1."""
    cell_of_vertex: Array
    triangles: Array
    lines: Array
    """The sides of the polygons."""

    def interpolate(self, values: Array) -> Array:
        """Return the values at the vertices of the cut, from those at the mesh's vertices."""
        kept = values.take(self.kept_ends, axis=0).astype(float)
        removed = values.take(self.removed_ends, axis=0)
        with np.errstate(invalid="ignore"):  # Infinities may give NaN.
            interpolated: Array = kept + (self.fractions * (removed - kept).T).T
        return interpolated

    def nearest(self, values: Array) -> Array:
        """Return for each vertex of the cut the value at the nearer end of its edge."""
        return values.take(np.where(self.fractions < 0.5, self.kept_ends, self.removed_ends))


def cut_cells(cells: Array, distances: Array) -> CellCut:
    """Cut cells where the signed distances of the mesh's vertices from a plane pass through zero.

    A plane that runs between two cells cuts the one on its positive side, which is kept.
    """
    corner_count = cells.shape[1]
    table = marching_table(corner_count)
    is_kept = (distances > 0).view(np.uint8)
    cases = np.zeros(len(cells), np.uint8)
    for corner in range(corner_count):
        cases |= (is_kept << corner).take(cells[:, corner])
    cut = np.flatnonzero((cases > 0) & (cases < (1 << corner_count) - 1))
    cases = cases[cut]

    ends = cells[cut][:, table.edges]
    is_crossed = is_kept[ends[..., 0]] != is_kept[ends[..., 1]]
    vertex_of_edge = np.cumsum(is_crossed, dtype=np.int32).reshape(is_crossed.shape) - 1

    def vertices_of(padded_table: Array) -> Array:
        edges, cell = look_up(padded_table, cases)
        vertices: Array = vertex_of_edge[cell[:, None], edges]
        return vertices

    # Both cells at an edge measure from the same end, so they get exactly the same point.
    first, second = ends[is_crossed].T
    kept, removed = np.where(is_kept[first], (first, second), (second, first))
    fractions = distances[kept] / (distances[kept] - distances[removed])
    cell_of_vertex = np.repeat(cut, is_crossed.sum(1))
    triangles, lines = vertices_of(table.triangles), vertices_of(table.sides)
    return CellCut(kept, removed, fractions, cell_of_vertex, triangles, lines)
