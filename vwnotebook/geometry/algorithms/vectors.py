"""Arithmetic on many vectors stored as three rows, x, y and z, which NumPy does fastest."""

import numpy as np

from ...transforms import Array


def rows(table: Array) -> Array:
    """An (n, k) table as k contiguous rows."""
    return np.ascontiguousarray(table.T)


def dot(a: Array, b: Array) -> Array:
    """The dot product of each pair of columns."""
    result: Array = a[0] * b[0]
    result += a[1] * b[1]
    result += a[2] * b[2]
    return result


def cross(a: Array, b: Array) -> Array:
    """The cross product of each pair of columns."""
    result = np.empty(np.broadcast_shapes(a.shape, b.shape), np.result_type(a, b))
    for i, j, k in (0, 1, 2), (1, 2, 0), (2, 0, 1):
        np.multiply(a[j], b[k], out=result[i])
        result[i] -= a[k] * b[j]
    return result


def unit(vectors: Array) -> Array:
    """Each column at unit length. Zero stays zero."""
    result: Array = vectors * (1 / np.sqrt(np.maximum(dot(vectors, vectors), 1e-37)))
    return result


def cofactors(matrices: Array) -> Array:
    """Of (n, 3, 3) matrices: their inverse transposes, times their determinants."""
    return np.cross(matrices[:, [1, 2, 0]], matrices[:, [2, 0, 1]])


def ranges(starts: Array, counts: Array, step: int = 1) -> Array:
    """`count` numbers from `start` for each pair, end to end."""
    result: Array = np.repeat(starts - (np.cumsum(counts) - counts) * step, counts)
    result += np.arange(0, len(result) * step, step)
    return result
