"""Sampling textures as a GPU does: bilinear within a mipmap level, and linear between two."""

import math
from typing import NamedTuple

import numpy as np

from ..fields.values import frozen
from ..transforms import Array
from .bitmap import MAX_PIXELS, SRGB_TO_LINEAR, Bitmap

_MAX_COORDINATE = 1e6  # Texture coordinates are clamped to this, so that indices stay finite.


class Sampler(NamedTuple):
    """A Texture's image and settings at one time."""

    bitmap: Bitmap
    wraps: tuple[str, str]
    """The wrap modes along u and v, each "repeat", "clamp" or "mirror"."""
    nearest: bool
    """Whether the nearest texel is read, with no filtering."""
    coordinates: str
    """Where the texture coordinates come from, as in `Texture.coordinates`."""
    transform: Array | None
    """The matrix that is applied to the texture coordinates, or None."""

    def size(self, level: int) -> tuple[int, int]:
        """Return the width and height of a mipmap level."""
        return max(self.bitmap.width >> level, 1), max(self.bitmap.height >> level, 1)

    def fetch(self, x: Array, y: Array, level: int) -> Array:
        """Return the (4, n) RGBA in 0..1 of texels that are counted from a level's bottom left."""
        rows = -1 - y  # The texels are stored from the top row down.
        return np.asarray(self.bitmap.mipmap(level)[rows, x].T / np.float32(255))

    def read(self, uv: Array, lod: Array, *, linear: bool = False) -> Array:
        """Return (4, n) RGBA in 0..1, at (2, n) coordinates and (n,) levels of detail.

        With `linear`, the colours are converted from sRGB to linear light before they are mixed.
        """
        bitmap = self.bitmap
        uv = np.clip(uv, -_MAX_COORDINATE, _MAX_COORDINATE)
        if self.nearest:
            return _sample_level(bitmap.texels, uv, self.wraps, linear, smooth=False)

        last_level = max(bitmap.size).bit_length() - 1
        lod = np.clip(lod, 0, last_level)
        if not lod.any():
            return _sample_level(bitmap.texels, uv, self.wraps, linear)

        colors = np.zeros((4, uv.shape[1]), np.float32)
        for level in range(int(lod.min()), int(np.ceil(lod.max())) + 1):
            weights = 1 - np.abs(lod - level)
            selected = np.flatnonzero(weights > 0)
            if not len(selected):
                continue
            samples = _sample_level(
                bitmap.mipmap(level, linear), uv.take(selected, 1), self.wraps, linear
            )
            for channel, contribution in zip(colors, samples * weights.take(selected)):
                channel[selected] += contribution
        return colors


class SamplerSource:
    """The base class of Texture, which is all that a compiled shader needs to know of one."""

    def _sampler(self) -> Sampler:
        raise NotImplementedError


def sampler_of(texture: SamplerSource) -> Sampler:
    """Return a sampler with the texture's present image and settings."""
    return texture._sampler()


class FloatTexture:
    """A 2D array of floats as a texture, such as a Frame's depth, with the methods of a Sampler.

    It is clamped at its edges, and has neither filtering nor mipmaps.
    """

    def __init__(self, table: Array) -> None:
        self.table = table
        """The (height, width) float32 texels, from the bottom row up."""

    @classmethod
    def of(cls, image: Array) -> "FloatTexture":
        """Create a texture from a (height, width) array that runs from the top row down."""
        if not 0 < max(image.shape) ** 2 <= MAX_PIXELS:
            raise ValueError(
                f"an array of the shape {image.shape} is too large for a texture; "
                f"keep each side within {math.isqrt(MAX_PIXELS)}"
            )
        return cls(frozen(image[::-1].astype(np.float32, order="C")))

    def __repr__(self) -> str:
        width, height = self.size(level=0)
        return f"FloatTexture({width}x{height})"

    def size(self, level: int) -> tuple[int, int]:
        """Return the width and height, which are the same at every level."""
        return self.table.shape[1], len(self.table)

    def fetch(self, x: Array, y: Array, level: int) -> Array:
        """Return the (4, n) RGBA of texels that are counted from the bottom left.

        The value is in the red channel, as with a depth texture in WebGL.
        """
        green, blue, alpha = np.array([0, 0, 1], np.float32)
        return np.stack(np.broadcast_arrays(self.table[y, x], green, blue, alpha))

    def read(self, uv: Array, lod: Array) -> Array:
        """Return the (4, n) RGBA of the texels at (2, n) coordinates. `lod` has no effect."""
        width, height = self.size(level=0)
        x = (uv[0] * width).clip(0, width - 1).astype(np.intp)
        y = (uv[1] * height).clip(0, height - 1).astype(np.intp)
        return self.fetch(x, y, level=0)


def sample_texture(
    sampler: Sampler, uv: Array, uv_right: Array, uv_below: Array, *, linear: bool = False
) -> Array:
    """Return (4, n) RGBA at the (2, n) coordinates of some fragments, with mipmapping.

    `uv_right` and `uv_below` are the coordinates at the neighbouring pixels, which give the level
    of detail. With `linear`, the colours are converted from sRGB before they are mixed.
    """
    size = np.array(sampler.bitmap.size, np.float32)[:, None]
    squared_texels_per_pixel = np.maximum(
        (((uv_right - uv) * size) ** 2).sum(0), (((uv_below - uv) * size) ** 2).sum(0)
    )
    lod = np.log2(np.fmax(squared_texels_per_pixel, 1)) / 2
    return sampler.read(uv, lod, linear=linear)


def _wrap_indices(indices: Array, size: int, wrap: str) -> Array:
    """Bring texel indices, which are whole floats, into the range of `size` by a wrap mode."""
    if wrap == "clamp":
        return indices.clip(0, size - 1).astype(np.intp)
    period = size if wrap == "repeat" else 2 * size
    wrapped: Array = (indices - np.floor(indices / period) * period).astype(np.intp)
    return wrapped if wrap == "repeat" else np.minimum(wrapped, period - 1 - wrapped)


def _sample_level(
    texels: Array, uv: Array, wraps: tuple[str, str], linear: bool, *, smooth: bool = True
) -> Array:
    """Sample one (height, width, 4) mipmap level, and return (4, n) RGBA in 0..1.

    The filter is bilinear if `smooth`, and otherwise takes the nearest texel.
    """
    height, width = texels.shape[:2]
    packed: Array = texels.view(np.uint32).ravel()  # One lookup then gets all four channels.
    wrap_u, wrap_v = wraps

    def fetch(row_start: Array, column: Array) -> Array:
        levels: Array = packed.take(row_start + column).view(np.uint8).reshape(-1, 4).T
        colors = levels.astype(np.float32, order="C") * np.float32(1 / 255)
        if linear:
            colors[:3] = SRGB_TO_LINEAR.take(levels[:3])
        return colors

    # Bilinear filtering measures from the centres of texels.
    offset = 0.5 if smooth else 0.0
    u, v = uv.astype(float)
    x = u * width - offset
    y = (1 - v) * height - offset
    left = np.floor(x)
    top = np.floor(y)
    left_column = _wrap_indices(left, width, wrap_u)
    top_start = _wrap_indices(top, height, wrap_v) * width
    if not smooth:
        return fetch(top_start, left_column)

    right_column = _wrap_indices(left + 1, width, wrap_u)
    bottom_start = _wrap_indices(top + 1, height, wrap_v) * width
    s = (x - left).astype(np.float32)
    t = (y - top).astype(np.float32)
    upper = fetch(top_start, left_column) * (1 - s) + fetch(top_start, right_column) * s
    lower = fetch(bottom_start, left_column) * (1 - s) + fetch(bottom_start, right_column) * s
    blended: Array = upper * (1 - t) + lower * t
    return blended
