"""The polygons that a reader or a primitive cut its triangles from, put together again."""

import numpy as np

from ..transforms import Array
from .algorithms.welding import weld
from .arrays import Polygons


def numbered(polygon: Array) -> Array:
    """Each triangle's polygon, counted from 0 with none left out. A polygon's are consecutive."""
    return np.cumsum(np.diff(polygon, prepend=polygon[:1]) != 0, dtype=np.int32)


def outlines(positions: Array, triangles: Array, face_of: Array) -> Array | Polygons:
    """The corners of each face, as a mesh's `faces` has them. Holes are left out."""
    is_first = np.diff(face_of, prepend=-1) != 0
    firsts = np.flatnonzero(is_first)
    taken = np.column_stack([is_first, is_first, np.ones(len(triangles), bool)])
    corners, sizes = triangles[taken], np.diff(firsts, append=len(triangles)) + 2
    starts = np.cumsum(sizes) - sizes
    same = weld(positions)[triangles]  # a corner may have been split, for its normals
    goes_on = (same[1:, 0] == same[:-1, 0]) & (same[1:, 1] == same[:-1, 2])
    kept = np.ones(len(corners), bool)
    for face in np.unique(face_of[1:][~goes_on & ~is_first[1:]]).tolist():  # those that are no fans
        own = slice(firsts[face], firsts[face] + sizes[face] - 2)
        if 3 <= len(rim := _rim(same[own], triangles[own])) <= sizes[face]:
            corners[starts[face] :][: len(rim)] = rim
            kept[starts[face] + len(rim) : starts[face] + sizes[face]] = False
    corners, sizes = corners[kept], np.add.reduceat(kept, starts, dtype=np.int32)
    is_even = sizes.min() == sizes.max()
    return corners.reshape(len(sizes), -1) if is_even else Polygons(corners, sizes)


def _rim(same: Array, triangles: Array) -> list[int]:
    """The longest loop of the edges that only one triangle has."""
    edges = dict.fromkeys(zip(same.ravel().tolist(), np.roll(same, -1, 1).ravel().tolist()))
    following = {a: b for a, b in edges if (b, a) not in edges}
    loops: list[list[int]] = [[]]
    while following:
        loops.append([min(following)])
        while (vertex := following.pop(loops[-1][-1], None)) in following:
            loops[-1].append(vertex)
    own = dict(zip(same.ravel().tolist(), triangles.ravel().tolist()))
    return [own[vertex] for vertex in max(loops, key=len)]
