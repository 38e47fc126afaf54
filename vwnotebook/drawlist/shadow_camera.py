"""Where a light's shadow maps look. js/src/scene/shadow-camera.ts fits them in the same way."""

import math
from typing import Literal, NamedTuple

import numpy as np

from .. import transforms
from ..geometry.bounding_volumes import BoundingVolumes
from ..transforms import Array
from .constants import SHADOWS

_MIN_HALF_ANGLE = 0.01  # In degrees. It keeps the projection of a very narrow spot invertible.
_MAX_FLAT_THICKNESS = 1e-6  # A box this thin, as a share of its length, is a plane.
_MIN_RADIUS = 1e-20  # In scene units. It keeps a single point from giving a map of no size.

CUBE_FACES = [
    np.vstack([np.roll(np.eye(3), -axis - 1, 0)[:2], -sign * np.eye(3)[axis]])
    for axis in range(3)
    for sign in (1, -1)
]
"""The 3x3 view matrices of the six faces of a cube map, which look along +X, -X, +Y and so on."""


class ShadowCamera(NamedTuple):
    """The camera that draws a light's shadow map, or the six faces of its cube map."""

    view_matrix: Array
    kind: Literal["orthographic", "perspective", "cube"]
    half_width: float
    """Half the width of a map. In perspective, it is measured at unit distance."""
    near: float
    far: float

    @classmethod
    def fit(
        cls,
        position: Array,
        spot_direction: Array,
        spot_cutoff: float,
        volumes: BoundingVolumes,
        is_convex: Array,
    ) -> "ShadowCamera":
        """Fit a camera to the shapes that a light shines on. All is in world coordinates.

        `position` is homogeneous, `spot_cutoff` is in degrees from the axis, and `is_convex` says
        which shapes cannot cast a shadow on themselves.
        """
        scene_centre, scene_radius = _bounding_sphere(volumes.centres, volumes.half_axes)
        must_cover = _without_floor(volumes, is_convex)
        centre, radius = _bounding_sphere(
            volumes.centres[must_cover], volumes.half_axes[must_cover]
        )
        is_directional = position[3] == 0
        if is_directional:
            view_matrix = _view_along(centre, -position[:3])
            depth = -transforms.transform_points(view_matrix, scene_centre)[2]
            return cls(
                view_matrix, "orthographic", radius, depth - scene_radius, depth + scene_radius
            )

        eye = position[:3] / position[3]
        scene_distance = math.dist(eye, scene_centre)
        far = scene_distance + scene_radius
        near = max(scene_distance - scene_radius, far / SHADOWS["depth_ratio"])

        distance = math.dist(eye, centre)
        half_angle = math.degrees(math.asin(radius / distance)) if distance > radius else 180
        direction = centre - eye
        if spot_cutoff < half_angle:
            direction, half_angle = spot_direction, max(spot_cutoff, _MIN_HALF_ANGLE)
        if half_angle > SHADOWS["widest"]:
            return cls(transforms.translation(*-eye), "cube", SHADOWS["margin"], near, far)
        half_width = math.tan(math.radians(half_angle)) * SHADOWS["margin"]
        return cls(_view_along(eye, direction), "perspective", half_width, near, far)

    @property
    def projection_matrix(self) -> Array:
        """The projection of the map, or of each face of a cube map."""
        half, near, far = self.half_width, self.near, self.far
        if self.kind == "orthographic":
            return transforms.orthographic(-half, half, -half, half, near, far)
        return transforms.perspective(math.degrees(2 * math.atan(half)), 1, near, far)


def _without_floor(volumes: BoundingVolumes, is_convex: Array) -> Array:
    """Return a mask of the shapes to cover: all but the largest if it is convex or flat, else all.

    Such a shape, typically a floor, can take part in a shadow only on a ray that meets another
    shape too. So a map that covers the others is enough.
    """
    sizes = np.linalg.norm(volumes.half_axes, axis=1)
    largest = np.linalg.norm(sizes, axis=1).argmax()
    is_flat = sizes[largest].min() <= _MAX_FLAT_THICKNESS * sizes[largest].max()
    mask = np.ones(len(sizes), bool)
    if len(sizes) > 1 and (is_convex[largest] or is_flat):
        mask[largest] = False
    return mask


def _bounding_sphere(centres: Array, half_axes: Array) -> tuple[Array, float]:
    """Return the centre and radius of a sphere around the box that holds these oriented boxes."""
    half_sizes = np.abs(half_axes).sum(2)
    low, high = (centres - half_sizes).min(0), (centres + half_sizes).max(0)
    return (low + high) / 2, max(math.dist(low, high) / 2 * SHADOWS["margin"], _MIN_RADIUS)


def _view_along(eye: Array, direction: Array) -> Array:
    """Return the 4x4 view matrix that looks from `eye` along `direction`."""
    # A slanted up vector keeps the map's rows off the edges of boxes, where they would crawl.
    rotation = transforms.look_at((0, 0, 0), direction, SHADOWS["up"])
    view_matrix: Array = rotation @ transforms.translation(*-eye)
    return view_matrix
