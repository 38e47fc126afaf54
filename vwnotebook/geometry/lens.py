"""A camera in world space, with its view and projection matrices.

A "fitted" clipping plane is one that the camera leaves as None, and that is placed to suit the
scene. js/src/scene/lens.ts computes the same matrices and clipping planes in the browser.
"""

import math
from typing import NamedTuple

import numpy as np

from .. import transforms
from ..transforms import Array

SHADER_REACH = {"perspective": 1000, "orthographic": 100}
"""How far a vertex shader may move vertices before they are clipped, in multiples of scene size.

A distant far plane costs a perspective camera almost no precision, unlike an orthographic one.
"""

# Where nothing else decides, the planes lie this many times nearer and farther than the target.
_DEFAULT_DEPTH_RATIO = 100
_PADDING_DIVISOR = 100  # A fitted plane clears the scene by the scene's depth divided by this.

# These limit a fitted near plane's distance, as fractions of the far plane's distance.
_MIN_NEAR_FRACTION = 1e-6
_SAFE_NEAR_FRACTION = 1e-3  # From here on, the depth buffer always has enough precision.
_MAX_NEAR_FRACTION = 0.99


class Lens(NamedTuple):
    """A Camera's settings at one time, with its `eye`, `target` and `up` in world space.

    The other attributes are as the Camera's fields of the same names.
    """

    eye: Array
    target: Array
    up: Array
    fovy: float
    """The vertical field of view, in degrees."""
    widen: bool
    """Whether `fovy` spans the width instead, in a picture that is taller than it is wide."""
    near: float | None
    far: float | None
    orthographic: bool
    viewport: tuple[float, ...]
    shift: tuple[float, ...] = (0.0, 0.0)
    """How far right of the view axis and above it the picture's centre is, in picture heights."""
    pixel_aspect: float = 1.0
    """The width of what a pixel shows, over its height."""

    @property
    def distance(self) -> float:
        """The distance from the eye to the target."""
        return math.dist(self.eye, self.target)

    @property
    def view_matrix(self) -> Array:
        """The 4x4 matrix from world space to eye space."""
        return transforms.look_at(self.eye, self.target, self.up)

    def slope(self, aspect: float) -> float:
        """Return half the picture's height at unit distance. `aspect` is width over height."""
        slope = math.tan(math.radians(self.fovy) / 2)
        return slope / min(aspect, 1) if self.widen else slope

    def viewport_in_pixels(self, size: tuple[int, int]) -> tuple[int, int, int, int]:
        """Return the viewport's left, top, width and height in a picture. It is at least 1 by 1."""
        x, y, width, height = self.viewport
        edges = np.array([x, y, x + width, y + height]) * np.tile(size, 2)
        left, top, right, bottom = np.floor(edges + 0.5).astype(int).tolist()
        left, top = min(left, size[0] - 1), min(top, size[1] - 1)
        return left, top, max(right - left, 1), max(bottom - top, 1)

    def window(self, aspect: float) -> tuple[float, float, float, float]:
        """Return the picture's left, right, bottom and top, in eye space at unit distance."""
        half_height = self.slope(aspect)
        x_scale = half_height * self.pixel_aspect
        x, y = 2 * self.shift[0], 2 * self.shift[1]
        left, right = (x - aspect) * x_scale, (x + aspect) * x_scale
        return left, right, (y - 1) * half_height, (y + 1) * half_height

    def directions(self, aspect: float, x: Array, y: Array) -> Array:
        """Return (3, ...) eye-space vectors with z = -1, through normalised device coordinates."""
        left, right, bottom, top = self.window(aspect)
        eye_x = (left + right + x * (right - left)) / 2
        eye_y = (bottom + top + y * (top - bottom)) / 2
        return np.array([eye_x, eye_y, np.full_like(eye_x, -1)])

    @property
    def is_symmetric(self) -> bool:
        """Whether the picture is centred on the view axis and has square pixels."""
        return not any(self.shift) and self.pixel_aspect == 1

    def clip_planes(
        self, depths: tuple[float, float] | None, *, moved_by_shaders: bool = False
    ) -> tuple[float, float]:
        """Return the near and far distances. One that is None is fitted to the scene's `depths`.

        `depths` is the scene's least and greatest distance in front of the eye, or None if it is
        empty. If vertices are `moved_by_shaders`, the fitted planes leave `SHADER_REACH` of room.
        """
        near, far = self._fit_clip_planes(depths)
        if not moved_by_shaders:
            return near, far

        scene_size = max(far - near, self.distance)
        room = scene_size * SHADER_REACH["orthographic" if self.orthographic else "perspective"]
        if self.near is None and self.orthographic:
            near -= room
        elif self.near is None:
            near = min(near, self.distance / _DEFAULT_DEPTH_RATIO)
        if self.far is None:
            far += room
        return near, far

    def projection_matrix(self, aspect: float, near: float, far: float) -> Array:
        """Return the 4x4 matrix from eye space to clip space."""
        if self.orthographic:
            left, right, bottom, top = (side * self.distance for side in self.window(aspect))
            return transforms.orthographic(left, right, bottom, top, near, far)

        # A perspective matrix with these terms is `glFrustum`'s.
        fovy = math.degrees(2 * math.atan(self.slope(aspect)))
        matrix = transforms.perspective(fovy, aspect * self.pixel_aspect, near, far)
        matrix[:2, 2] = 2 * self.shift[0] / aspect, 2 * self.shift[1]
        return matrix

    def _fit_clip_planes(self, depths: tuple[float, float] | None) -> tuple[float, float]:
        """Return `near` and `far`, with one that is None placed just outside the range `depths`."""
        distance = self.distance
        default_near = distance / _DEFAULT_DEPTH_RATIO
        min_depth, max_depth = depths or (default_near, distance * _DEFAULT_DEPTH_RATIO)
        padding = max(max_depth - min_depth, distance) / _PADDING_DIVISOR

        far = self.far
        if far is None:
            far = max(max_depth, self.near or 0.0, default_near) + padding

        if self.near is not None:
            return self.near, far
        if self.orthographic:
            return min(min_depth, far) - padding, far
        # With a closer near plane, the depth buffer would have no precision left for the rest.
        min_near = min(max(default_near, far * _MIN_NEAR_FRACTION), far * _SAFE_NEAR_FRACTION)
        return min(max(min_depth - padding, min_near), far * _MAX_NEAR_FRACTION), far
