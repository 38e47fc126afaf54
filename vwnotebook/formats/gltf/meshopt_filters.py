"""The filters of KHR_meshopt_compression, as Appendix B of its specification defines them.

A filter stores attributes in a form that compresses well. Decoding keeps the stride.
"""

import numpy as np

from ...transforms import Array

_MAX_INT16 = 32767
_MIN_LENGTH = 1e-9  # This keeps a zero vector from being divided by zero.


def decode_filter(elements: Array, filter_name: str) -> Array:
    """Return the values that (count, stride) filtered bytes encode. It may overwrite the bytes."""
    if filter_name == "NONE":
        return elements
    decoders = {
        "OCTAHEDRAL": _decode_octahedral,
        "QUATERNION": _decode_quaternion,
        "EXPONENTIAL": _decode_exponential,
        "COLOR": _decode_color,
    }
    return decoders[filter_name](elements)


def _decode_octahedral(elements: Array) -> Array:
    """Decode unit vectors to (count, 4) normalized integers. The fourth component is unchanged.

    The first two components are a point on an unfolded octahedron, and the third encodes 1.0.
    """
    stored: Array = elements.view("i1" if elements.shape[1] == 4 else "<i2")
    x, y, unit = stored[:, :3].T.astype(np.float32)
    z = unit - np.abs(x) - np.abs(y)
    fold = np.minimum(z, 0)  # The lower half of the octahedron is folded over the upper.
    vectors = np.column_stack(
        [x + np.where(x < 0, -1, 1) * fold, y + np.where(y < 0, -1, 1) * fold, z]
    )
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=_MIN_LENGTH)
    stored[:, :3] = np.rint(vectors / lengths * np.iinfo(stored.dtype).max)
    return stored


def _decode_quaternion(elements: Array) -> Array:
    """Decode unit quaternions to (count, 4) normalized 16-bit integers.

    Only the three smallest components are stored. The fourth number holds their scale, and in
    its lowest two bits the index of the largest component.
    """
    stored: Array = elements.view("<i2")
    scale = stored[:, 3:] | 0b11
    largest_index = stored[:, 3:] & 0b11
    smallest = stored[:, :3] / (np.sqrt(2) * scale)
    # Quantization can take the sum of the squares just past 1.
    largest = np.sqrt((1 - (smallest**2).sum(1)).clip(0))
    components = np.rint(np.column_stack([largest, smallest]).clip(-1, 1) * _MAX_INT16)
    np.put_along_axis(stored, (largest_index + np.arange(4)) % 4, components, axis=1)
    return stored


def _decode_exponential(elements: Array) -> Array:
    """Decode to float32. Each word is a signed 8-bit exponent above a signed 24-bit mantissa."""
    stored = elements.view("<i4")
    mantissas = (stored << 8 >> 8).astype(np.float32)  # The shifts extend the sign.
    with np.errstate(over="ignore"):
        values: Array = np.ldexp(mantissas, stored >> 24)
    return values.astype("<f4", copy=False)


def _decode_color(elements: Array) -> Array:
    """Decode YCoCg colours with alpha to (count, 4) normalized RGBA of 8 or 16 bits.

    The highest bit that is set in the alpha says how many bits the components have.
    """
    size = elements.shape[1] // 4
    stored: Array = elements.view(f"<u{size}")
    luma, alpha = stored[:, 0].astype(np.int32), stored[:, 3].astype(np.int32)
    orange, green = elements.view(f"<i{size}")[:, 1:3].T
    largest = (1 << np.frexp(alpha.clip(min=1))[1]) - 1
    alpha &= largest >> 1
    alpha = alpha << 1 | alpha & 1
    rgba = np.column_stack([luma + orange - green, luma + green, luma - orange - green, alpha])
    stored[:] = np.rint((rgba / largest[:, None]).clip(0, 1) * np.iinfo(stored.dtype).max)
    return stored
