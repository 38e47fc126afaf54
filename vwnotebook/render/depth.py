"""Integer depths, and keys that turn the depth test into taking a minimum."""

import numpy as np

from ..transforms import Array
from .raster.coverage import Coverage

MAX_DEPTH = 2**30 - 1
"""The integer depth of the far plane."""
NO_FRAGMENT = np.iinfo(np.int64).max
"""The depth key of a sample that nothing covers."""

_PRIMITIVE_BITS = 32
_PRIMITIVE_MASK = np.int64(2**_PRIMITIVE_BITS - 1)  # It is typed, since Pyodide's ints are 32-bit.


def quantize_depth(depth: Array) -> Array:
    """Return window depths in 0..1 as integers up to `MAX_DEPTH`."""
    return (np.maximum(depth, 0) * MAX_DEPTH).astype(np.int64)


def depth_keys(coverage: Coverage, first_primitive: int = 0) -> Array:
    """Return a key for each fragment, such that the least key at a sample wins the depth test.

    The depth is in the high bits. The low bits hold the complement of the primitive's index, so a
    later primitive wins a tie. `first_primitive` is added to the indices in `coverage`.
    """
    keys = quantize_depth(coverage.depth)
    keys <<= _PRIMITIVE_BITS
    keys += _PRIMITIVE_MASK - first_primitive
    keys -= coverage.primitive
    return keys


def depth_of(keys: Array) -> Array:
    """Return the integer depth in each depth key."""
    return keys >> _PRIMITIVE_BITS


def primitive_of(keys: Array) -> Array:
    """Return the index of the primitive in each depth key."""
    primitive: Array = (~keys & _PRIMITIVE_MASK).astype(np.intp, copy=False)
    return primitive
