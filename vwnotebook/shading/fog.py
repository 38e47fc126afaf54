"""A scene's fog and its background."""

import os
from typing import Any, NamedTuple

import numpy as np

from ..fields import values
from ..transforms import Array
from .bitmap import Bitmap

_convert_falloff = values.Choice("linear", "exponential")
_MIN_REMAINING_FRACTION = 0.02  # It avoids dividing by zero, where the fog is opaque anyway.
_TRANSPARENT = (0.0, 0.0, 0.0, 0.0)


class Fog(NamedTuple):
    """X3D's fog, for `scene.fog`. It hides all that is beyond its `distance` from the eye.

    Parameters
    ----------
    distance : float
        The distance from the eye at which the fog hides everything, in world units and above 0.
    color : colour, optional
        A CSS name, a hex string or numbers from 0 to 1. The default is the background's colour.
    falloff : {"linear", "exponential"}, default "linear"
        How the fog thickens with distance.
    """

    distance: float
    """The distance from the eye at which the fog hides everything, in world units."""
    color: Any = None
    """The colour of the fog, or None for the colour of the background."""
    falloff: str = "linear"
    """How the fog thickens with distance: "linear" or "exponential"."""


def fog(value: Any) -> Fog:
    """Return a checked Fog for `scene.fog`, from a Fog, a tuple of its fields, or a distance."""
    distance, color, falloff = Fog(*value) if isinstance(value, tuple | list) else Fog(value)
    return Fog(
        values.positive(distance), values.Optional(values.color)(color), _convert_falloff(falloff)
    )


def background(value: object) -> values.Color | Bitmap | str:
    """Convert a scene's `background`: a colour, "transparent", "environment", or a panorama."""
    if isinstance(value, str):
        if value == "transparent":
            return _TRANSPARENT
        if value == "environment":
            return value
        # Unlike Path.is_file, this never raises for a string that is no valid path.
        is_image = os.path.isfile(value)  # noqa: PTH113
    else:
        is_pillow_image = hasattr(value, "getpixel")
        is_image = (
            isinstance(value, os.PathLike) or is_pillow_image or getattr(value, "ndim", 0) > 1
        )
    return Bitmap.of(value) if is_image else values.color(value)


def transmittance(scene_fog: Fog, distances: Array) -> Array:
    """Return the fraction of a colour that reaches the eye through fog, from each distance."""
    remaining: Array = np.maximum(1 - distances / scene_fog.distance, 0)
    if scene_fog.falloff == "linear":
        return remaining
    fractions: Array = np.exp((remaining - 1) / np.maximum(remaining, _MIN_REMAINING_FRACTION))
    return fractions
