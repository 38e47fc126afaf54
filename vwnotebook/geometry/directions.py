"""The directions from which a camera may look at a scene: its named sides, or any vector."""

import math

from ..fields import values
from ..fields.values import Vector
from .up_axes import TO_Y_UP

SIDES = {
    "front": (0, 0),
    "back": (180, 0),
    "left": (-90, 0),
    "right": (90, 0),
    "top": (0, 90),
    "bottom": (0, -90),
}
"""The azimuth and elevation, in degrees, of a camera on each side of a scene."""

Direction = str | Vector
"""The name of a side, or a vector from the scene towards the eye."""


def side_or_vector(value: object) -> Direction:
    """Convert the name of a side, or three numbers that are not all zero."""
    try:
        return values.Choice(*SIDES)(value) if isinstance(value, str) else values.direction(value)
    except (TypeError, ValueError):
        names = ", ".join(map(repr, SIDES))
        raise ValueError(
            f"a direction is {names}, or a vector of 3 numbers from the model towards the eye"
        ) from None


def angles_of(direction: Direction, up_axis: str) -> tuple[float, float]:
    """Return the azimuth and elevation of a direction, in degrees, about a scene's up axis."""
    if isinstance(direction, str):
        return SIDES[direction]
    right, up, front = (TO_Y_UP[up_axis] @ direction + 0.0).tolist()  # This turns -0.0 into 0.0.
    azimuth, elevation = math.atan2(right, front), math.atan2(up, math.hypot(right, front))
    return math.degrees(azimuth), math.degrees(elevation)
