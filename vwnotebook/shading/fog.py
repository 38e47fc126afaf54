"""What is between the shapes, and behind them."""

import os
from typing import Any, NamedTuple

import numpy as np

from ..fields import values
from ..transforms import Array
from .bitmap import Bitmap

FALLOFFS = values.Choice("linear", "exponential")


class Fog(NamedTuple):
    """X3D's fog, for `scene.fog`. It hides all that is beyond its `distance` from the eye."""

    distance: float
    """How far can be seen."""
    color: Any = None
    """None is that of the background."""
    falloff: str = "linear"
    """How it thickens: "linear" or "exponential"."""


def fog(value: Any) -> Fog:
    """A Fog, its fields, or a distance."""
    distance, color, falloff = Fog(*value) if isinstance(value, tuple | list) else Fog(value)
    return Fog(values.positive(distance), values.Optional(values.color)(color), FALLOFFS(falloff))


def background(value: Any) -> values.Color | Bitmap | str:
    """A colour, "transparent", "environment", or an equirectangular image."""
    if isinstance(value, str) and value in ("transparent", "environment"):
        return (0.0, 0.0, 0.0, 0.0) if value == "transparent" else value
    is_path = isinstance(value, os.PathLike) or (isinstance(value, str) and os.path.isfile(value))  # noqa: PTH113
    is_image = is_path or hasattr(value, "getpixel") or getattr(value, "ndim", 0) > 1
    return Bitmap.of(value) if is_image else values.color(value)


def transmittance(fog: Fog, distance: Array) -> Array:
    """The share of a colour that gets through fog from so far away."""
    left = np.maximum(1 - distance / fog.distance, 0)
    result: Array = left if fog.falloff == "linear" else np.exp((left - 1) / np.maximum(left, 0.02))
    return result
