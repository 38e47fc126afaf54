"""What the readers of Gaussian splats share."""

import math

import numpy as np

from ...scene.nodes.splats import Splats
from ...transforms import Array
from .. import limits
from ..load_context import LoadContext

CAPTURE_UP = "-y"
"""The axis that is up in most PLY and .splat files, since COLMAP's cameras have y pointing down."""
MAX_SMALLER_COMPONENT = math.sqrt(0.5)
"""The greatest size of a unit quaternion's component that is not its largest."""


def build_splats(context: LoadContext, antialiased: bool = False, **arrays: Array) -> Splats:
    """Return a node for a file's arrays, by the names of its fields. Broken splats are left out."""
    is_valid = np.ones(len(arrays["positions"]), bool)
    for array in arrays.values():
        extremes = np.array([array.min(initial=0), array.max(initial=0)])
        if not limits.is_valid_coordinate(extremes).all():
            is_valid &= limits.is_valid_coordinate(array).reshape(len(array), -1).all(1)
    if not is_valid.all():
        context.note(f"{(~is_valid).sum():,} splats with NaN or huge numbers were left out.")
        arrays = {name: array[is_valid] for name, array in arrays.items()}
    return Splats(name=context.stem, antialiased=antialiased, **arrays)


def with_largest_component(smaller: Array, largest_index: Array) -> Array:
    """Return (n, 4) unit quaternions from their (n, 3) other components, which are in order."""
    is_largest = largest_index[:, None] == np.arange(4)
    quaternions = np.empty(is_largest.shape, np.float32)
    quaternions[is_largest] = np.sqrt(np.maximum(1 - (smaller**2).sum(1), 0))
    quaternions[~is_largest] = smaller.ravel()
    return quaternions


def bit_fields(words: Array, *widths: int) -> Array:
    """Split (n,) integers into (n, k) fields with these numbers of bits. The last is the lowest."""
    shifts = np.cumsum([0, *widths[:0:-1]])[::-1].astype(np.uint32)
    masks = np.array([(1 << width) - 1 for width in widths], np.uint32)
    fields: Array = words.astype(np.uint32)[:, None] >> shifts & masks
    return fields
