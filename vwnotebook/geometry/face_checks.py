"""Checks that recognise index arrays which are valid as faces, but were meant as something else."""

import itertools

import numpy as np

from ..transforms import Array

_MAX_CHECKED_FACES = 100  # This many size prefixes in a row show that a flat list has them.
_SAMPLED_CELLS = 5  # At most this many rows are tested for being tetrahedra.
# Columns can be faces if this fraction of them repeat no vertex. Real meshes have a few that do.
_MIN_PROPER_FACE_FRACTION = 0.9
# Rows cannot be faces if a smaller fraction than this of their edges are distinct.
_MIN_UNIQUE_EDGE_FRACTION = 0.75
_MAX_RUNS_OF_REPEATS = 2  # A polygon may be padded, and have one corner doubled by mistake.


def has_size_prefixes(indices: Array) -> bool:
    """Return whether each face is preceded by its number of corners, as in VTK's cell arrays."""
    if indices.ndim == 1:
        return _has_size_prefixes_in_flat_list(indices)
    if indices.ndim != 2 or len(indices) < 2:
        return False

    size = indices.shape[1] - 1
    if not (indices[:, 0] == size).all() or size < 3:
        return False
    # The faces of a fan also begin with one number, but they never use that vertex again.
    return bool((indices[:, 1:] == size).any())


def _has_size_prefixes_in_flat_list(indices: Array) -> bool:
    """Return whether reading a size and skipping that many indices keeps landing on a 3 or a 4."""
    offset = 0
    face_count = 0
    while offset < len(indices) and indices[offset] in (3, 4):
        offset += int(indices[offset]) + 1
        face_count += 1
        if face_count == _MAX_CHECKED_FACES:
            return True
    return face_count > 1 and offset == len(indices)


def are_in_columns(indices: Array) -> bool:
    """Return whether the columns of a (3, m) or (4, m) array are faces, and its rows cannot be."""
    if indices.ndim != 2 or len(indices) not in (3, 4) or indices.shape[1] <= len(indices):
        return False
    has_distinct_corners = np.diff(np.sort(indices, axis=0), axis=0).all(0)
    if has_distinct_corners.mean() < _MIN_PROPER_FACE_FRACTION:
        return False

    # For the faces of a regular grid, each row visits no vertex twice, but the rows share edges.
    edges = np.stack([indices[:, :-1], indices[:, 1:]], axis=-1).reshape(-1, 2)
    has_overlapping_rows = len(np.unique(edges, axis=0)) < _MIN_UNIQUE_EDGE_FRACTION * len(edges)
    return has_overlapping_rows or not all(_can_be_polygon(row) for row in indices)


def _can_be_polygon(corners: Array) -> bool:
    """Return whether these vertex indices could be the outline of a polygon.

    An outline returns to a vertex only along a bridge to a hole, which it walks in both directions.
    """
    is_repeat = corners == np.roll(corners, 1)  # Padding repeats a corner, in a single run.
    if np.count_nonzero(is_repeat & ~np.roll(is_repeat, 1)) > _MAX_RUNS_OF_REPEATS:
        return False
    outline = corners[~is_repeat].tolist()
    edges = set(itertools.pairwise(outline + outline[:1]))
    on_bridges = {start for start, end in edges if (end, start) in edges}
    off_bridges = [vertex for vertex in outline if vertex not in on_bridges]
    return len(set(outline)) >= 3 and len(set(off_bridges)) == len(off_bridges)


def are_tetrahedra(indices: Array) -> bool:
    """Return whether an (m, 4) array holds tetrahedra rather than quads.

    A tetrahedron shares three corners with a neighbour, which a quad does not.
    """
    if indices.shape[1:] != (4,) or len(indices) < 2:
        return False
    samples = indices[:: 1 + len(indices) // _SAMPLED_CELLS]
    return all(_has_shared_triangle(cell, indices) for cell in samples)


def _has_shared_triangle(cell: Array, cells: Array) -> bool:
    """Return whether a cell has four distinct corners, and shares just three with another cell."""
    if len(set(cell.tolist())) < 4:
        return False
    shared_corners = sum((cells == corner).any(1).astype(np.int8) for corner in cell)
    return bool(np.any(shared_corners == 3))
