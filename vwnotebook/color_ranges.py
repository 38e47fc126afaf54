"""Recognising the range of an array of colours: 0..1, 8 bits or 16 bits."""

import numpy as np

from .transforms import Array

ROUNDING_ERROR = 0.002
"""How far outside 0..1 a channel may stray. It is about half of 1/255."""
MIN_16_BIT_PEAK = 1024
"""Colours count as 16-bit if their largest channel reaches this. A largest channel between 255 and
this is more likely a mistake in 8-bit colours.
"""

_MAX_8_BIT = 255
_MAX_16_BIT = 65535


def full_scale(channels: Array) -> int:
    """Return the number that stands for full intensity in these channels: 1, 255 or 65535.

    Raises a ValueError if they fit none of those ranges.
    """
    if channels.dtype == np.uint8:
        return _MAX_8_BIT
    low = float(channels.min(initial=0))
    high = float(channels.max(initial=0))
    if low >= -ROUNDING_ERROR and high <= 1 + ROUNDING_ERROR:
        return 1

    fits_16_bits = low >= -ROUNDING_ERROR and high < _MAX_16_BIT + 0.5
    if fits_16_bits and _are_whole_numbers(channels):
        if high < _MAX_8_BIT + 0.5:
            return _MAX_8_BIT
        if channels.dtype == np.uint16 or high >= MIN_16_BIT_PEAK:
            return _MAX_16_BIT
    raise ValueError(
        "expected numbers from 0 to 1, or whole numbers from 0 to 255, or 16-bit ones up to "
        f"65535; these run from {float(channels.min()):g} to {high:g}"
    )


def _are_whole_numbers(channels: Array) -> bool:
    if channels.dtype.kind in "iu":
        return True
    return bool(np.abs(channels - np.rint(channels)).max() <= ROUNDING_ERROR)
