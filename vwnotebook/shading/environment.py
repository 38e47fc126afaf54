"""Light that comes from all around. js/src/gpu/physical.glsl reads it as `look_up` does."""

import functools
from typing import Any

import numpy as np
from PIL import Image

from ..srgb import to_display
from ..transforms import Array, normalize
from .bitmap import LINEAR, Bitmap

ROUGHNESSES = 0, 0.2, 0.35, 0.5, 0.7, 1
"""It is blurred once for each. At 1, the blur is that of a matte surface."""
_WIDTHS = 1024, 128, 64, 64, 32, 32
_BRIGHTEST = 6e4  # that float16 holds


def panorama_coordinates(directions: Array) -> tuple[Array, Array]:
    """Where (3, n) unit vectors are in an equirectangular image: across, and down, in 0..1."""
    x, y, z = directions
    return 0.5 + np.arctan2(x, -z) / (2 * np.pi), np.arccos(np.clip(y, -1, 1)) / np.pi


def read_panorama(image: Array, u: Array, v: Array) -> Array:
    """The (channels, n) bilinear samples of an (h, w, channels) image."""
    height, width = image.shape[:2]
    x, y = u * width - 0.5, np.clip(v * height - 0.5, 0, height - 1)
    left, top = np.floor(x), np.floor(y)
    s, t, texels = x - left, y - top, image.reshape(height * width, -1)
    columns = [(left.astype(np.intp) + i) % width for i in (0, 1)]
    rows = (np.minimum(top.astype(np.intp) + i, height - 1).clip(0) * width for i in (0, 1))
    upper, lower = (
        texels.take(row + columns[0], 0).T * (1 - s) + texels.take(row + columns[1], 0).T * s
        for row in rows
    )
    result: Array = upper * (1 - t) + lower * t
    return result


class Environment:
    """An equirectangular picture of radiance. It never changes."""

    def __init__(self, radiance: Array, source: Bitmap | None = None) -> None:
        self.radiance, self.source = radiance.clip(0, _BRIGHTEST).astype(np.float32), source

    @classmethod
    def of(cls, value: Any) -> "Environment | str":
        """From an array of floats, which is linear and may pass 1; or from an image, in sRGB."""
        if isinstance(value, Environment) or (
            isinstance(value, str) and value in ("auto", "studio")
        ):
            return value
        if isinstance(value, np.ndarray) and value.dtype.kind == "f":
            if value.shape[2:] not in ((3,), (4,)) or not value.size or np.isnan(value).any():
                raise ValueError("expected the shape (height, width, 3), with no NaN")
            return cls(value[..., :3])
        bitmap = Bitmap.of(value)
        small = bitmap.convert("RGB").reduce(max(bitmap.width // 2048, 1))
        return cls(LINEAR[np.asarray(small)], bitmap)

    def __repr__(self) -> str:
        return f"Environment({self.radiance.shape[1]}x{len(self.radiance)})"

    @functools.cached_property
    def levels(self) -> list[Array]:
        """An (h, 2h, 3) image for each of the `ROUGHNESSES`."""
        sharpest = min(max(self.radiance.shape[1] // 2 * 2, _WIDTHS[1]), _WIDTHS[0])
        sized = (_resized(self.radiance, width) for width in (sharpest, *_WIDTHS[1:]))
        blurred = (_blurred(image, r) if r else image for image, r in zip(sized, ROUGHNESSES))
        return [image.astype(np.float16).astype(np.float32) for image in blurred]

    @functools.cached_property
    def texels(self) -> Array:
        """The levels end to end as float16 RGBA, which is what is sent."""
        rows = np.concatenate([level.reshape(-1, 3) for level in self.levels])
        return np.pad(rows, ((0, -len(rows) % 4096), (0, 1))).astype(np.float16)

    @functools.cached_property
    def picture(self) -> Bitmap:
        """As a background."""
        return self.source or Bitmap.of(to_display(self.radiance))

    def look_up(self, directions: Array, roughness: Array) -> Array:
        """The (3, n) light that surfaces of some roughness gather around (3, n) unit vectors."""
        u, v = panorama_coordinates(np.nan_to_num(directions))
        place = np.interp(roughness, ROUGHNESSES, range(len(ROUGHNESSES))).astype(np.float32)
        result = np.zeros((3, len(u)), np.float32)
        for level in range(int(place.min()), int(np.ceil(place.max())) + 1):
            share = np.broadcast_to(1 - np.abs(place - level), len(u))
            which: Any = slice(None) if share.min() > 0 else np.flatnonzero(share > 0)
            result[:, which] += share[which] * read_panorama(self.levels[level], u[which], v[which])
        return result


def _resized(image: Array, width: int) -> Array:
    how = Image.Resampling.BOX if width < image.shape[1] else Image.Resampling.BILINEAR
    bands = (Image.fromarray(band.copy()) for band in image.transpose(2, 0, 1))
    return np.dstack([np.asarray(band.resize((width, width // 2), how)) for band in bands])


def _blurred(image: Array, roughness: float) -> Array:
    """By the GGX lobe of a surface that is seen head on. Along a row, that is a convolution."""
    height, width = image.shape[:2]
    polar = (np.arange(height) + 0.5) * np.pi / height
    turn = np.cos(np.arange(width) * 2 * np.pi / width)
    sines, cosines = (np.outer(f(polar), f(polar))[..., None] for f in (np.sin, np.cos))
    n_dot_l = cosines + sines * turn
    weights = n_dot_l.clip(0) / ((1 + n_dot_l) / 2 * (roughness**4 - 1) + 1) ** 2
    weights *= np.sin(polar)[:, None]
    weights /= weights.sum((1, 2), keepdims=True)
    spectrum = np.einsum("ijk,jkc->ikc", np.fft.rfft(weights).real, np.fft.rfft(image, axis=1))
    result: Array = np.fft.irfft(spectrum, width, 1).clip(0)
    return result


# Azimuth and elevation; half the width and height, as tangents; and radiance.
_SOFT_BOXES = (
    (-25, 32, 0.3, 0.3, 7),
    (85, 18, 0.16, 0.42, 5.5),
    (165, 28, 0.36, 0.22, 4.5),
    (255, 15, 0.16, 0.42, 5),
    (40, 78, 0.36, 0.36, 3.5),
)


@functools.cache
def studio() -> Environment:
    """A grey room with soft lights all round it, in which white paint is nearly white."""
    down, across = np.meshgrid(*((np.arange(n) + 0.5) / n for n in (128, 256)), indexing="ij")
    rays = _direction(np.pi - 2 * np.pi * (across - 0.5), np.pi * (0.5 - down))
    radiance = np.interp(rays[..., 1], (-1, -0.12, -0.04, 0.04, 1), (0.34, 0.2, 0.12, 0.36, 0.46))
    for azimuth, elevation, *half, brightness in _SOFT_BOXES:
        forward = _direction(np.radians(azimuth), np.radians(elevation))
        right = normalize(np.cross((0, 1, 0), forward))
        depth = np.maximum(rays @ forward, 1e-6)
        sides = np.abs(rays @ np.array([right, np.cross(forward, right)]).T) / depth[..., None]
        radiance += brightness * np.clip((half - sides) / 0.04 + 0.5, 0, 1).prod(-1)
    return Environment(np.dstack([radiance] * 3))


def _direction(azimuth: Any, elevation: Any) -> Array:
    level = np.cos(elevation)
    return np.stack([np.sin(azimuth) * level, np.sin(elevation), np.cos(azimuth) * level], -1)
