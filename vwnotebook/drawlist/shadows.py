"""Where a light's shadow maps look. js/src/scene/shadows.ts fits them in the same way."""

import math
from typing import NamedTuple

import numpy as np

from .. import transforms
from ..geometry.bounding_volumes import BoundingVolumes
from ..transforms import Array
from .records import SHADOWS

FACES = [
    np.vstack([np.roll(np.eye(3), -axis - 1, 0)[:2], -sign * np.eye(3)[axis]])
    for axis in range(3)
    for sign in (1, -1)
]
"""The axes of the six maps of a cube, which look along +X, -X, +Y and so on."""


class ShadowView(NamedTuple):
    """A camera at a light, which looks down -Z of its own space; or a cube of six."""

    view_matrix: Array
    kind: str  # "orthographic", "perspective" or "cube"
    half: float
    """Half a map's width; in perspective, at unit distance."""
    near: float
    far: float

    @classmethod
    def fit(
        cls, position: Array, axis: Array, cutoff: float, placed: BoundingVolumes, convex: Array
    ) -> "ShadowView":
        """For a light in the world. `convex` says which shapes cannot shade themselves."""
        middle, reach = _sphere(placed.centres, placed.half_axes)
        # A shadow needs two things on one ray, so a floor need not be in the map from end to end.
        sizes = np.linalg.norm(placed.half_axes, axis=1)
        largest = np.linalg.norm(sizes, axis=1).argmax()
        is_floor = convex[largest] or sizes[largest].min() <= 1e-6 * sizes[largest].max()
        kept = np.arange(len(sizes)) != (largest if is_floor and len(sizes) > 1 else -1)
        centre, radius = _sphere(placed.centres[kept], placed.half_axes[kept])
        if position[3] == 0:
            view = _looking(centre, -position[:3])
            depth = -transforms.transform_points(view, middle)[2]
            return cls(view, "orthographic", radius, depth - reach, depth + reach)
        eye = position[:3] / position[3]
        away, distance = math.dist(eye, middle), math.dist(eye, centre)
        near, far = max(away - reach, (away + reach) / SHADOWS["depth_ratio"]), away + reach
        angle = math.degrees(math.asin(radius / distance)) if distance > radius else 180
        way, angle = (axis, max(cutoff, 0.01)) if cutoff < angle else (centre - eye, angle)
        if angle > SHADOWS["widest"]:
            return cls(transforms.translation(*-eye), "cube", SHADOWS["margin"], near, far)
        half = math.tan(math.radians(angle)) * SHADOWS["margin"]
        return cls(_looking(eye, way), "perspective", half, near, far)

    @property
    def projection_matrix(self) -> Array:
        """Of one map."""
        half, near, far = self.half, self.near, self.far
        if self.kind == "orthographic":
            return transforms.orthographic(-half, half, -half, half, near, far)
        return transforms.perspective(math.degrees(2 * math.atan(half)), 1, near, far)


def _sphere(centres: Array, half_axes: Array) -> tuple[Array, float]:
    """Around the box of these boxes."""
    reach = np.abs(half_axes).sum(2)
    low, high = (centres - reach).min(0), (centres + reach).max(0)
    return (low + high) / 2, max(math.dist(low, high) / 2 * SHADOWS["margin"], 1e-20)


def _looking(eye: Array, way: Array) -> Array:
    # A slant keeps the map's rows from lying along the edges of boxes, where they would crawl.
    view: Array = transforms.look_at((0, 0, 0), way, SHADOWS["up"]) @ transforms.translation(*-eye)
    return view
