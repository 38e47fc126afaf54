"""Finding faces that lie back to back: the same corners, wound both ways."""

from collections.abc import Sequence

import numpy as np

from ...parallel import parallel_map
from ...transforms import Array
from .vectors import cross, dot, rows, unit
from .welding import scramble, weld

_BLOCK = 1 << 15
_SIEVE = 1 << 18


def doubled(marks: Array, triangles: Array, faces: Sequence[Array]) -> Array:
    """Which triangles have a twin. Vertices with equal uint64 `marks` count as one.

    Each of `faces` numbers the triangles that make one face, whose twin may be cut otherwise.
    """
    keys = _shoelace(marks, triangles)
    found = _opposed(keys)
    for face in faces:
        sums = np.zeros(face.max(initial=0) + 1, np.int64)
        np.add.at(sums, face, keys)
        found |= _opposed(sums)[face]
    return found


def planes(positions: Array, triangles: Array) -> Array:
    """A number for each triangle, shared by those that lie in one plane and face the same way."""
    a, b, c = rows(positions).take(triangles.T, 1).astype(float).transpose(1, 0, 2)
    normal = unit(cross(b - a, c - a) / (np.abs(b - a).max(0) ** 2).clip(1e-300))
    offset = dot(normal, a) / (np.abs(a).max() or 1)
    # Steps of an odd size keep round numbers away from where rounding flips.
    return weld(np.rint(np.vstack([normal, offset]).T * 1013.37))


def borders(
    marks: Array, triangles: Array, faces: Sequence[Array], twins: Array
) -> tuple[Array, Array]:
    """For each of the `twins`: whether it ends in the open, and whether between two other faces.

    Where two solids touch, their walls meet all round the doubled patch, and hide it.
    """
    edges = marks[triangles]
    edges += np.roll(edges, 1, axis=1)
    own = edges[twins]
    walls, layers = _occurrences(own, edges[~twins]), _occurrences(own, own)
    for face in faces:
        within = own + scramble(face[twins].astype(np.uint64))[:, None]
        layers[_occurrences(within, within) > 1] = 0  # a diagonal is no edge
    rim: Array = (walls == 1) | ((walls == 0) & (layers == 2))
    return rim.max(1), (walls >= 2).max(1)


def _shoelace(marks: Array, triangles: Array) -> Array:
    """Twice each triangle's signed area, with marks as points of a plane that wraps at 64 bits.

    So reversing a face negates its sum, and that is the same however it is cut into triangles.
    """
    x, y = marks, scramble(marks.copy())
    keys = np.empty(len(triangles), np.uint64)

    def fill(start: int) -> None:
        corners = triangles[start:][:_BLOCK].T.astype(np.intp, order="C")
        (xa, xb, xc), (ya, yb, yc) = x.take(corners), y.take(corners)
        keys[start:][:_BLOCK] = (xb - xa) * (yc - ya) - (xc - xa) * (yb - ya)

    list(parallel_map(fill, range(0, len(keys), _BLOCK)))
    return keys.view(np.int64)


def _opposed(keys: Array) -> Array:
    """Which keys have their negative among the others."""
    # Halves of keys sort three times as fast, and clash so seldom that few are left to compare.
    halves = np.abs(keys).view(np.uint32)[1::2].copy()
    ordered, repeated = np.sort(halves), np.zeros(_SIEVE, bool)
    repeated[ordered[1:][ordered[1:] == ordered[:-1]] % _SIEVE] = True
    halves &= _SIEVE - 1
    suspects = np.flatnonzero(repeated[halves] & (keys != 0))
    result = np.zeros(len(keys), bool)
    result[suspects] = _occurrences(-keys[suspects], keys[suspects]) > 0
    return result


def _occurrences(values: Array, others: Array) -> Array:
    """How often each value is among the others. `np.isin` does not count, and is slower."""
    others, order = np.sort(others, axis=None), np.argsort(values, axis=None)
    counts, wanted = np.empty(values.size, np.int32), values.ravel()[order]
    counts[order] = np.searchsorted(others, wanted, "right") - np.searchsorted(others, wanted)
    return counts.reshape(values.shape)
