"""The sRGB transfer function, between the values that a display takes and linear light.

The constants are those of the sRGB standard. The curve is a straight line near black, and a power
above that.
"""

import numpy as np

from .transforms import Array

_SLOPE = 12.92
_OFFSET = 0.055
_SCALE = 1.055
_EXPONENT = 2.4
_DISPLAY_THRESHOLD = 0.04045
_LINEAR_THRESHOLD = 0.0031308


def to_linear(display: Array) -> Array:
    """Decode sRGB values in 0..1 to the linear light that a screen gives off for them."""
    # np.where computes both branches, so the power must not get a negative number.
    curve = ((np.abs(display) + _OFFSET) / _SCALE) ** _EXPONENT
    return np.where(display <= _DISPLAY_THRESHOLD, display / _SLOPE, curve)


def to_display(linear: Array) -> Array:
    """Encode linear light as sRGB values. Light outside 0..1 is clipped."""
    linear = np.clip(linear, 0, 1)
    curve = _SCALE * linear ** (1 / _EXPONENT) - _OFFSET
    return np.where(linear <= _LINEAR_THRESHOLD, _SLOPE * linear, curve)
