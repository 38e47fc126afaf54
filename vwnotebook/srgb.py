"""Between display values and linear light, by the sRGB curve."""

import numpy as np

from .transforms import Array


def to_linear(display: Array) -> Array:
    """What a screen gives off for these values."""
    return np.where(display <= 0.04045, display / 12.92, ((np.abs(display) + 0.055) / 1.055) ** 2.4)


def to_display(linear: Array) -> Array:
    """The values that make a screen give off this light, or as much of it as it can."""
    linear = np.clip(linear, 0, 1)
    return np.where(linear <= 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)
