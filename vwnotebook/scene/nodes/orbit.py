"""The spherical coordinates of a camera's eye about its target."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ... import transforms
from ...fields import values
from ...fields.values import Vector
from ...transforms import Array

MAX_ELEVATION = 89.99999  # Just short of the pole, the picture still turns with the azimuth.
MIN_COSINE_ALONG_Z = 0.999  # A unit `up` counts as along the Z axis if its |z| is at least this.


class Orbit(NamedTuple):
    """Where an eye is, as seen from its target."""

    azimuth: float
    """The angle about the up direction, in degrees from +Z towards +X."""
    elevation: float
    """The angle above the target, in degrees."""
    distance: float
    """The distance from the target."""

    @classmethod
    def of(cls, eye: Vector, target: Vector, up: Vector) -> Orbit:
        """Return the spherical coordinates of an eye about a target, with `up` as the pole."""
        x, y, z = (_orbit_axes(up) @ (eye - target)).tolist()
        return cls(
            azimuth=math.degrees(math.atan2(x, z)),
            elevation=math.degrees(math.atan2(y, math.hypot(x, z))),
            distance=math.hypot(x, y, z),
        )

    def eye(self, target: Vector, up: Vector) -> Vector:
        """Return the position of the eye, in the same space as the target."""
        azimuth = math.radians(self.azimuth)
        elevation = math.radians(max(-MAX_ELEVATION, min(self.elevation, MAX_ELEVATION)))
        direction = np.array(
            [
                math.sin(azimuth) * math.cos(elevation),
                math.sin(elevation),
                math.cos(azimuth) * math.cos(elevation),
            ]
        )
        return values.point(target + self.distance * direction @ _orbit_axes(up))


def _orbit_axes(up: ArrayLike) -> Array:
    """Return a 3x3 matrix whose rows are the directions of azimuth 90, of up, and of azimuth 0."""
    up = transforms.normalize(up)
    # Azimuth 0 is towards +Z. If that is up, it is towards -Y instead.
    is_up_along_z = abs(up[2]) >= MIN_COSINE_ALONG_Z
    front = np.array([0.0, -up[2], 0.0] if is_up_along_z else [0.0, 0.0, 1.0])
    front = transforms.normalize(front - up * (front @ up))
    return np.array([transforms.cross(up, front), up, front])
