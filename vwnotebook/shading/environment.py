"""Environment maps, for image-based lighting.

js/src/gpu/physical.glsl samples them as `Environment.look_up` does.
"""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from ..srgb import to_display
from ..transforms import Array, normalize
from .bitmap import SRGB_TO_LINEAR, Bitmap

ROUGHNESSES = 0, 0.2, 0.35, 0.5, 0.7, 1
"""The roughness that each level of an environment is blurred for. 1 is a matte surface."""

# These are the widths of the levels in texels. The first is only an upper limit.
_LEVEL_WIDTHS = 1024, 128, 64, 64, 32, 32
_MAX_RADIANCE = 6e4  # This is about the most that float16 holds.
_SOURCE_WIDTH = 2048  # A wider image is reduced by a whole factor, to no less than this.
_TEXTURE_WIDTH = 4096  # The levels are padded to fill whole rows of the browser's texture.


def panorama_coordinates(directions: Array) -> tuple[Array, Array]:
    """Return where (3, n) unit vectors are in an equirectangular image.

    The results are u from the left and v from the top, each (n,) and in 0..1.
    """
    x, y, z = directions
    u = 0.5 + np.arctan2(x, -z) / (2 * np.pi)
    v = np.arccos(np.clip(y, -1, 1)) / np.pi
    return u, v


def sample_panorama(image: Array, u: Array, v: Array) -> Array:
    """Return (channels, n) bilinear samples of an (h, w, channels) equirectangular image."""
    height, width = image.shape[:2]
    texels = image.reshape(height * width, -1)
    x = u * width - 0.5
    y = np.clip(v * height - 0.5, 0, height - 1)
    left = np.floor(x)
    top = np.floor(y)
    x_weight = x - left
    y_weight = y - top

    # The image wraps round from side to side, and stops at the poles.
    left_column = left.astype(np.intp) % width
    right_column = (left.astype(np.intp) + 1) % width

    def sample_row(row: Array) -> Array:
        row_start = row.clip(0, height - 1) * width
        samples: Array = (
            texels.take(row_start + left_column, 0).T * (1 - x_weight)
            + texels.take(row_start + right_column, 0).T * x_weight
        )
        return samples

    top_row = top.astype(np.intp)
    samples: Array = sample_row(top_row) * (1 - y_weight) + sample_row(top_row + 1) * y_weight
    return samples


class Environment:
    """An equirectangular image of the light from every direction. The object never changes."""

    def __init__(self, radiance: Array, source: Bitmap | None = None) -> None:
        """Store (h, w, 3) linear `radiance`, clamped to float16's positive range.

        `source` is the sRGB image that it came from, if any.
        """
        self.radiance = radiance.clip(0, _MAX_RADIANCE).astype(np.float32)
        self.source = source

    @classmethod
    def of(cls, value: object) -> "Environment | str":
        """Convert a scene's `environment`. The words "auto" and "studio" stay as they are.

        An array of floats is linear radiance, which may pass 1. Any other image is in sRGB.
        """
        if isinstance(value, Environment):
            return value
        if isinstance(value, str) and value in ("auto", "studio"):
            return value
        if isinstance(value, np.ndarray) and value.dtype.kind == "f":
            if value.shape[2:] not in ((3,), (4,)) or not value.size or np.isnan(value).any():
                raise ValueError("expected the shape (height, width, 3), with no NaN")
            return cls(value[..., :3])

        bitmap = Bitmap.of(value)
        reduced = bitmap.convert("RGB").reduce(max(bitmap.width // _SOURCE_WIDTH, 1))
        return cls(SRGB_TO_LINEAR[np.asarray(reduced)], bitmap)

    def __repr__(self) -> str:
        height, width, _ = self.radiance.shape
        return f"Environment({width}x{height})"

    @functools.cached_property
    def levels(self) -> list[Array]:
        """The prefiltered (h, 2 * h, 3) image for each of the `ROUGHNESSES`."""
        max_sharp_width, *blurred_widths = _LEVEL_WIDTHS
        even_width = self.radiance.shape[1] // 2 * 2
        sharp_width = min(max(even_width, blurred_widths[0]), max_sharp_width)

        images = [_resize(self.radiance, sharp_width)]
        for width, roughness in zip(blurred_widths, ROUGHNESSES[1:]):
            images.append(_prefilter(_resize(self.radiance, width), roughness))
        # The browser gets float16, so both renderers use values that are rounded to that.
        return [image.astype(np.float16).astype(np.float32) for image in images]

    @functools.cached_property
    def texels(self) -> Array:
        """The levels end to end as (n, 4) float16 RGBA, which is what the browser is sent."""
        rgb = np.concatenate([level.reshape(-1, 3) for level in self.levels])
        padding = -len(rgb) % _TEXTURE_WIDTH
        return np.pad(rgb, ((0, padding), (0, 1))).astype(np.float16)

    @functools.cached_property
    def picture(self) -> Bitmap:
        """The environment as an sRGB image, for use as a background."""
        return self.source or Bitmap.of(to_display(self.radiance))

    def look_up(self, directions: Array, roughness: Array) -> Array:
        """Return the (3, n) radiance that surfaces of some roughness gather around (3, n) vectors.

        The directions have unit length. The result blends the two levels nearest in roughness.
        """
        u, v = panorama_coordinates(np.nan_to_num(directions))
        exact_level = np.interp(roughness, ROUGHNESSES, range(len(ROUGHNESSES))).astype(np.float32)

        radiance = np.zeros((3, len(u)), np.float32)
        for level in range(int(exact_level.min()), int(np.ceil(exact_level.max())) + 1):
            weights = np.broadcast_to(1 - np.abs(exact_level - level), len(u))
            # Where the level serves every direction, a slice avoids copying the arrays.
            selected = slice(None) if weights.min() > 0 else np.flatnonzero(weights > 0)
            samples = sample_panorama(self.levels[level], u[selected], v[selected])
            radiance[:, selected] += weights[selected] * samples
        return radiance


def _resize(image: Array, width: int) -> Array:
    """Resize an (h, w, 3) float image to (width / 2, width, 3)."""
    resampling = Image.Resampling.BOX if width < image.shape[1] else Image.Resampling.BILINEAR
    size = width, width // 2
    channels = [Image.fromarray(channel.copy()) for channel in image.transpose(2, 0, 1)]
    return np.dstack([np.asarray(channel.resize(size, resampling)) for channel in channels])


def _prefilter(image: Array, roughness: float) -> Array:
    """Blur an equirectangular image by the GGX lobe of a surface that is seen head on.

    Along a row the blur is a circular convolution, so it is done with Fourier transforms.
    """
    height, width = image.shape[:2]
    polar_angles = (np.arange(height) + 0.5) * np.pi / height
    sines = np.sin(polar_angles)
    cosines = np.cos(polar_angles)
    azimuth_cosines = np.cos(np.arange(width) * 2 * np.pi / width)

    # The axes are the normal's row, the light's row, and the number of columns between the two.
    n_dot_l = (
        np.outer(cosines, cosines)[..., None] + np.outer(sines, sines)[..., None] * azimuth_cosines
    )
    n_dot_h_squared = (1 + n_dot_l) / 2
    # Light from behind the surface has no weight.
    weights = n_dot_l.clip(min=0) / (n_dot_h_squared * (roughness**4 - 1) + 1) ** 2
    weights *= sines[:, None]  # A texel near a pole covers a smaller solid angle.
    weights /= weights.sum((1, 2), keepdims=True)

    spectrum = np.einsum("ijk,jkc->ikc", np.fft.rfft(weights).real, np.fft.rfft(image, axis=1))
    # Rounding in the transforms can leave values just below zero.
    blurred: Array = np.fft.irfft(spectrum, n=width, axis=1).clip(min=0)
    return blurred


class _SoftBox(NamedTuple):
    """A rectangular light of the studio. Its angles are in degrees, and its sizes are tangents."""

    azimuth: float
    elevation: float
    half_width: float
    half_height: float
    radiance: float


_SOFT_BOXES = (
    _SoftBox(azimuth=-25, elevation=32, half_width=0.3, half_height=0.3, radiance=7),
    _SoftBox(azimuth=85, elevation=18, half_width=0.16, half_height=0.42, radiance=5.5),
    _SoftBox(azimuth=165, elevation=28, half_width=0.36, half_height=0.22, radiance=4.5),
    _SoftBox(azimuth=255, elevation=15, half_width=0.16, half_height=0.42, radiance=5),
    _SoftBox(azimuth=40, elevation=78, half_width=0.36, half_height=0.36, radiance=3.5),
)
_SOFT_BOX_EDGE_WIDTH = 0.04  # A soft box fades out over this distance, as a tangent.
_MIN_DEPTH = 1e-6  # It keeps a direction that points away from a soft box from dividing by zero.
_STUDIO_HEIGHT = 128  # This is the height of the studio's image, in texels.

# The room has these radiances in the directions that have these values of y.
_ROOM_HEIGHTS = -1, -0.12, -0.04, 0.04, 1
_ROOM_RADIANCES = 0.34, 0.2, 0.12, 0.36, 0.46


@functools.cache
def studio() -> Environment:
    """Return a grey room with soft lights all round it, in which white paint is nearly white."""
    height = _STUDIO_HEIGHT
    width = 2 * height
    u, v = np.meshgrid((np.arange(width) + 0.5) / width, (np.arange(height) + 0.5) / height)
    directions = _direction(np.pi - 2 * np.pi * (u - 0.5), np.pi * (0.5 - v))

    radiance = np.interp(directions[..., 1], _ROOM_HEIGHTS, _ROOM_RADIANCES)
    for box in _SOFT_BOXES:
        radiance += box.radiance * _soft_box_coverage(box, directions)
    return Environment(np.dstack([radiance, radiance, radiance]))


def _soft_box_coverage(box: _SoftBox, directions: Array) -> Array:
    """Return how fully each of (..., 3) directions points into a soft box, from 0 to 1."""
    forward = _direction(np.radians(box.azimuth), np.radians(box.elevation))
    right = normalize(np.cross((0, 1, 0), forward))
    up = np.cross(forward, right)

    depths = np.maximum(directions @ forward, _MIN_DEPTH)
    offsets = np.abs(directions @ np.array([right, up]).T) / depths[..., None]
    distances_inside = (box.half_width, box.half_height) - offsets
    coverage: Array = np.clip(distances_inside / _SOFT_BOX_EDGE_WIDTH + 0.5, 0, 1).prod(-1)
    return coverage


def _direction(azimuth: ArrayLike, elevation: ArrayLike) -> Array:
    """Return (..., 3) unit vectors for angles in radians. An azimuth runs from +Z towards +X."""
    horizontal = np.cos(elevation)
    x = np.sin(azimuth) * horizontal
    z = np.cos(azimuth) * horizontal
    return np.stack([x, np.sin(elevation), z], -1)
