"""Arithmetic on many vectors at once, stored as (3, n) arrays.

NumPy is fastest when x, y and z each have a contiguous row, so each vector is a column.
"""

import numpy as np

from ...transforms import Array, normalize

_MIN_SQUARED_LENGTH = 1e-37  # This is about the least that float32 holds at full precision.


def transpose_contiguous(table: Array) -> Array:
    """Transpose an (n, k) table into a (k, n) array whose rows are contiguous."""
    return np.ascontiguousarray(table.T)


def dot(a: Array, b: Array) -> Array:
    """Return the (n,) dot products of two (3, n) arrays of vectors."""
    products: Array = a[0] * b[0]
    products += a[1] * b[1]
    products += a[2] * b[2]
    return products


def cross(a: Array, b: Array) -> Array:
    """Return the (3, n) cross products of two (3, n) arrays of vectors."""
    products = np.empty(np.broadcast_shapes(a.shape, b.shape), np.result_type(a, b))
    for i, j, k in (0, 1, 2), (1, 2, 0), (2, 0, 1):
        np.multiply(a[j], b[k], out=products[i])
        products[i] -= a[k] * b[j]
    return products


def normalize_columns(vectors: Array) -> Array:
    """Return (3, n) vectors scaled to unit length. A zero vector stays zero."""
    scaled: Array = vectors * (1 / np.sqrt(np.maximum(dot(vectors, vectors), _MIN_SQUARED_LENGTH)))
    return scaled


def cofactors(matrices: Array) -> Array:
    """Return the cofactor matrices of (n, 3, 3) matrices.

    A cofactor matrix is the inverse transpose times the determinant, so it transforms normals.
    """
    return np.cross(matrices[:, [1, 2, 0]], matrices[:, [2, 0, 1]])


def transform_tangents(matrices: Array, tangents: Array) -> Array:
    """Return (..., 4) tangents times (..., 3, 3) matrices. A mirror turns the bitangent over."""
    directions = normalize(np.einsum("...ij,...j->...i", matrices, tangents[..., :3]))
    signs = tangents[..., 3] * np.where(np.linalg.det(matrices) < 0, -1, 1)
    return np.concatenate([directions, signs[..., None]], -1, dtype=np.float32)


def concatenate_ranges(starts: Array, counts: Array, step: int = 1) -> Array:
    """Concatenate ranges, each of which has `counts[i]` numbers and begins at `starts[i]`.

    For example, the starts [10, 20] and the counts [2, 3] give [10, 11, 20, 21, 22].
    """
    numbers: Array = np.repeat(starts - (np.cumsum(counts) - counts) * step, counts)
    numbers += np.arange(0, len(numbers) * step, step)
    return numbers
