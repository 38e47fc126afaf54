"""Reading textures as a GPU does: bilinear within a mipmap level, and linear between two."""

from typing import NamedTuple

import numpy as np

from ..fields.values import frozen
from ..transforms import Array
from .bitmap import LINEAR, MAX_PIXELS, Bitmap


class Sampler(NamedTuple):
    """A Texture at one moment."""

    bitmap: Bitmap
    wraps: tuple[str, str]
    nearest: bool
    coordinates: str
    transform: Array | None

    def size(self, level: int) -> tuple[int, int]:
        """The width and height of a mipmap."""
        return max(self.bitmap.width >> level, 1), max(self.bitmap.height >> level, 1)

    def fetch(self, x: Array, y: Array, level: int) -> Array:
        """(4, n) texels, counted from the bottom left."""
        return np.asarray(self.bitmap.mipmap(level)[-1 - y, x].T / np.float32(255))

    def read(self, uv: Array, detail: Array, *, linear: bool = False) -> Array:
        """(4, n) RGBA at (2, n) coordinates, and at a level of detail."""
        bitmap, uv = self.bitmap, np.clip(uv, -1e6, 1e6)
        if self.nearest:
            return _read(bitmap.texels, uv, self.wraps, linear, smooth=False)
        detail = np.clip(detail, 0, max(bitmap.size).bit_length() - 1)
        if not detail.any():
            return _read(bitmap.texels, uv, self.wraps, linear)
        result = np.zeros((4, uv.shape[1]), np.float32)
        for level in range(int(detail.min()), int(np.ceil(detail.max())) + 1):
            share = 1 - np.abs(detail - level)
            if len(which := np.flatnonzero(share > 0)):
                texels = _read(bitmap.mipmap(level, linear), uv.take(which, 1), self.wraps, linear)
                for total, part in zip(result, texels * share.take(which)):
                    total[which] += part
        return result


class SamplerSource:
    """The base class of Texture, which is all that a compiled shader needs to know of one."""

    def _sampler(self) -> Sampler:
        raise NotImplementedError


def sampler_of(texture: SamplerSource) -> Sampler:
    """Return a sampler with the texture's present image and settings."""
    return texture._sampler()


class FloatTexture:
    """A table of floats as a texture, such as a Frame's depth. It is blocky and clamped."""

    def __init__(self, table: Array) -> None:
        self.table = table
        """From the bottom row up."""

    @classmethod
    def of(cls, rows: Array) -> "FloatTexture":
        """From the top row down, as pictures are."""
        if not 0 < max(rows.shape) ** 2 <= MAX_PIXELS:
            raise ValueError(f"a table of {rows.shape} is too large for a texture")
        return cls(frozen(rows[::-1].astype(np.float32, order="C")))

    def __repr__(self) -> str:
        return "FloatTexture({}x{})".format(*self.size(0))

    def size(self, level: int) -> tuple[int, int]:
        """As a Sampler's."""
        return self.table.shape[1], len(self.table)

    def fetch(self, x: Array, y: Array, level: int) -> Array:
        """As a Sampler's. As from a depth texture in WebGL, only red has the number."""
        return np.stack(np.broadcast_arrays(self.table[y, x], *np.array([0, 0, 1], np.float32)))

    def read(self, uv: Array, detail: Array) -> Array:
        """As a Sampler's."""
        x, y = ((c * side).clip(0, side - 1).astype(np.intp) for c, side in zip(uv, self.size(0)))
        return self.fetch(x, y, 0)


def sample_texture(
    sampler: Sampler, uv: Array, right: Array, below: Array, *, linear: bool = False
) -> Array:
    """(4, n) RGBA at (2, n) coordinates. `right` and `below` are those of the next pixels.

    With `linear`, the colours are taken from sRGB to linear light before they are mixed.
    """
    size = np.array(sampler.bitmap.size, np.float32)[:, None]
    stride = np.maximum(*((((other - uv) * size) ** 2).sum(0) for other in (right, below)))
    return sampler.read(uv, np.log2(np.fmax(stride, 1)) / 2, linear=linear)


def _wrapped(index: Array, size: int, wrap: str) -> Array:
    if wrap == "clamp":
        return index.clip(0, size - 1).astype(np.intp)
    period = size if wrap == "repeat" else 2 * size
    place: Array = (index - np.floor(index / period) * period).astype(np.intp)
    return place if wrap == "repeat" else np.minimum(place, period - 1 - place)


def _read(
    texels: Array, uv: Array, wraps: tuple[str, str], linear: bool, *, smooth: bool = True
) -> Array:
    height, width = texels.shape[:2]
    packed: Array = texels.view(np.uint32).ravel()
    u, v = uv.astype(float)
    x, y = u * width - 0.5 * smooth, (1 - v) * height - 0.5 * smooth
    left, top = np.floor(x), np.floor(y)
    columns = [_wrapped(left + i, width, wraps[0]) for i in range(1 + smooth)]
    rows = [_wrapped(top + i, height, wraps[1]) * width for i in range(1 + smooth)]

    def texel(row: Array, column: Array) -> Array:
        channels: Array = packed.take(row + column).view(np.uint8).reshape(-1, 4).T
        result = channels.astype(np.float32, order="C") * np.float32(1 / 255)
        if linear:
            result[:3] = LINEAR.take(channels[:3])
        return result

    if not smooth:
        return texel(rows[0], columns[0])
    s, t = (x - left).astype(np.float32), (y - top).astype(np.float32)
    upper, lower = (texel(row, columns[0]) * (1 - s) + texel(row, columns[1]) * s for row in rows)
    result: Array = upper * (1 - t) + lower * t
    return result
