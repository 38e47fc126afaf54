"""Choosing a distinct colour for each of several categories."""

import numpy as np

from ..srgb import to_linear
from ..transforms import Array

# These are Tableau's ten colours without their grey, which is kept for missing values.
_FIRST_COLORS = "1f77b4 ff7f0e 2ca02c d62728 9467bd 8c564b e377c2 bcbd22 17becf"
_CANDIDATE_LEVELS = 16  # Further colours come from a grid with this many levels in each channel.
# They keep clear of black, white and grey, so that they show form on any background.
_MIN_LIGHTNESS, _MAX_LIGHTNESS = 0.45, 0.9
_MIN_CHROMA, _MAX_CHROMA = 0.09, 0.22

_LINEAR_TO_LMS = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_LMS_TO_OKLAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)


def distinct_colors(count: int) -> Array:
    """Return (count, 4) RGBA colours in 0..1. A longer list begins with the same colours.

    After the first nine, each is the colour that looks least like any before it.
    """
    colors = list(np.frombuffer(bytes.fromhex(_FIRST_COLORS), np.uint8).reshape(-1, 3) / 255)
    candidates = np.indices((_CANDIDATE_LEVELS,) * 3).reshape(3, -1).T / (_CANDIDATE_LEVELS - 1)
    lightness, a, b = _oklab(candidates).T
    is_mid_tone = (lightness > _MIN_LIGHTNESS) & (lightness < _MAX_LIGHTNESS)
    is_colorful = (np.hypot(a, b) > _MIN_CHROMA) & (np.hypot(a, b) < _MAX_CHROMA)
    candidates = candidates[is_mid_tone & is_colorful]

    appearances = _oklab(candidates)
    distances = np.full(len(candidates), np.inf)
    for index in range(count):
        if index == len(colors):
            colors.append(candidates[distances.argmax()])
        to_latest = np.linalg.norm(appearances - _oklab(colors[index]), axis=1)
        distances = np.minimum(distances, to_latest)
    return np.column_stack([colors[:count], np.ones(count)])


def colors_from_list(colors: Array, count: int) -> Array:
    """Return the first of some (n, 4) colours, or blends along them if they are too few."""
    return colors[:count] if count <= len(colors) else spread_colors(colors, count)


def spread_colors(colors: Array, count: int) -> Array:
    """Return colours that are evenly spaced along a gradient of (n, 4) colours."""
    places = np.linspace(0, len(colors) - 1, count)
    stops = np.arange(len(colors))
    return np.column_stack([np.interp(places, stops, channel) for channel in colors.T])


def _oklab(srgb: Array) -> Array:
    """Convert (..., 3) colours to Oklab, in which distances match differences to the eye."""
    cone_responses = to_linear(srgb) @ np.transpose(_LINEAR_TO_LMS)
    lab: Array = np.cbrt(cone_responses) @ np.transpose(_LMS_TO_OKLAB)
    return lab
