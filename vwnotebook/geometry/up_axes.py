"""The six axes that may be a scene's up direction."""

import numpy as np
from numpy.typing import ArrayLike

from ..fields import values

TO_Y_UP = {
    "y": np.array([(1.0, 0, 0), (0, 1, 0), (0, 0, 1)]),
    "z": np.array([(1.0, 0, 0), (0, 0, 1), (0, -1, 0)]),
    "x": np.array([(0.0, -1, 0), (1, 0, 0), (0, 0, 1)]),
    "-y": np.array([(-1.0, 0, 0), (0, -1, 0), (0, 0, 1)]),
    "-z": np.array([(1.0, 0, 0), (0, 0, -1), (0, 1, 0)]),
    "-x": np.array([(0.0, 1, 0), (-1, 0, 0), (0, 0, 1)]),
}
"""For each up axis, the 3x3 rotation that stands a scene upright along +Y.

Its rows are the scene's directions of right, up and front. A camera's azimuth is 0 at the front.
"""

UP_AXES = values.Choice(*TO_Y_UP)
"""The converter for the name of an up axis."""


def nearest_up_axis(vector: ArrayLike) -> str:
    """Return the name of the up axis that is nearest to a vector."""
    return max(TO_Y_UP, key=lambda axis: float(TO_Y_UP[axis][1] @ np.asarray(vector)))


def up_vector(axis: str) -> values.Vector:
    """Return the unit vector of an up axis, such as (0, -1, 0) for "-y"."""
    return values.point(TO_Y_UP[axis][1])
