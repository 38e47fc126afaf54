"""An image as renderers hold it."""

import os
import weakref
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, UnidentifiedImageError

from ..cache import Cache
from ..color_ranges import ROUNDING_ERROR, full_scale
from ..images import bare_jpeg, check_format, open_image, png
from ..srgb import to_display, to_linear
from ..tensors import as_array
from ..transforms import Array

MAX_PIXELS = 8192 * 8192
LINEAR = to_linear(np.arange(256, dtype=np.float32) / 255)
"""The light of each level of an sRGB image."""
_STEPS = 1 << 14
_DISPLAY = np.rint(to_display(np.arange(_STEPS + 1) / _STEPS) * 255).astype(np.uint8)


class Bitmap(Image.Image):
    """An RGBA Pillow image that remembers what renderers derive from it."""

    path: Path | None = None  # the file it came from, which no output may replace
    model_files: tuple[Path, ...] = ()  # the same, for the model that it was loaded with
    _jpeg: bytes | None = None
    grey = False  # whether it came with no colour channels

    @classmethod
    def of(cls, value: Any) -> "Bitmap":
        """A texture from a Pillow image, an array or the path of an image file."""
        # Pillow clears `readonly` when an image is drawn on, and then what we remember is stale.
        if isinstance(value, Bitmap) and value.readonly:
            return value
        if isinstance(value, str | os.PathLike):
            try:
                with open_image(value) as image:
                    return cls.of(image)
            except UnidentifiedImageError:
                cause = "is not an image that is read; load it yourself, and give its array"
                raise ValueError(f"{os.fspath(value)} {cause}") from None
            except OSError as error:
                raise ValueError(str(error)) from None
        if hasattr(value, "ndim"):
            value = Image.fromarray(_texels(as_array(value)))
        if not isinstance(value, Image.Image):
            raise TypeError("expected a Pillow image, an array or a path")
        if not 0 < value.width * value.height <= MAX_PIXELS:
            raise ValueError(f"expected 1 to {MAX_PIXELS:,} pixels, not {value.size}")
        check_format(value)
        path = getattr(value, "path", None) or getattr(value, "filename", None)
        if value.mode.startswith("I;16"):  # Pillow's own conversion would clip it at 255
            value = Image.fromarray((np.asarray(value) >> 8).astype(np.uint8))
        elif value.mode == "I" and np.asarray(value).max() > 255:  # as a PGM of 16 bits opens
            value = Image.fromarray((np.asarray(value).clip(0, 65535) >> 8).astype(np.uint8))
        elif value.mode == "F" and np.asarray(value).max() <= 1 + ROUNDING_ERROR:
            value = Image.fromarray(_texels(np.asarray(value).clip(0)))
        texture = value.convert("RGBA")
        texture.__class__ = cls
        texture.readonly = 1
        assert isinstance(texture, Bitmap)
        texture.info, texture.path = {}, Path(os.fsdecode(path)).resolve() if path else None
        texture.grey = Image.getmodebase(value.mode) == "L" and value.mode != "P"
        return texture

    def keep_source(self, image: Image.Image, data: bytes) -> "Bitmap":
        """Keep the file that `image` was opened from, if browsers would decode it alike."""
        if image.format in ("JPEG", "MPO") and image.mode != "CMYK":
            self._jpeg = data
        return self

    @cached_property
    def worn(self) -> "weakref.WeakValueDictionary[object, Any]":
        """The Textures that materials have made of it."""
        return weakref.WeakValueDictionary()

    @cached_property
    def texels(self) -> Array:
        """(height, width, 4) uint8."""
        return np.asarray(self)

    def mipmap(self, level: int, linear: bool = False) -> Array:
        """The texels, halved so many times. With `linear`, their colours are averaged as light."""
        if level == 0:
            return self.texels
        return self._mipmaps.get(
            (level, linear), lambda: _halved(self.mipmap(level - 1, linear), linear)
        )

    @cached_property
    def _mipmaps(self) -> Cache:
        return Cache()

    @cached_property
    def mean(self) -> Array:
        """The average RGB, from 0 to 1."""
        result: Array = np.asarray(self.resize((16, 16), Image.Resampling.NEAREST)).mean((0, 1))
        return result[:3] / 255

    @cached_property
    def translucent(self) -> bool:
        """Whether any texel is less than opaque."""
        return any(self.getchannel("A").histogram()[:255])

    @property
    def opacity_channel(self) -> str:
        """The one that counts when it is an opacity map."""
        return "A" if self.translucent else "G"

    @cached_property
    def encoded(self) -> bytes:
        """The image as a file that browsers read, with nothing in it but its pixels."""
        return bare_jpeg(self._jpeg) if self._jpeg else png(self, compress_level=1)


def _texels(image: Array) -> Array:
    """An array of pixels as uint8, with the channels last."""
    if image.ndim == 4 and len(image) == 1:  # a batch of one
        image = image[0]
    if image.ndim == 3 and image.shape[2] > 4 >= len(image):  # PyTorch has the channels first
        image = image.transpose(1, 2, 0)
    if image.shape[2:] == (1,):
        image = image[..., 0]
    if image.ndim not in (2, 3) or image.shape[2:] > (4,):
        raise ValueError(f"expected the shape (height, width, channels), not {image.shape}")
    if image.dtype == np.uint8:
        return image
    levels: Array = np.rint(image * (255 / full_scale(image))).clip(0, 255)
    return levels.astype(np.uint8)


def _halved(texels: Array, linear: bool) -> Array:
    """Band by band, since Pillow would weight RGB by alpha and OpenGL does not."""
    size, bands = (max(texels.shape[1] // 2, 1), max(len(texels) // 2, 1)), []
    for channel, band in enumerate(Image.fromarray(texels).split()):
        is_light = linear and channel < 3
        band = band.point(LINEAR.tolist(), "F") if is_light else band
        is_even = band.size == (2 * size[0], 2 * size[1])
        half = np.asarray(band.reduce(2) if is_even else band.resize(size, Image.Resampling.BOX))
        bands.append(_DISPLAY.take((half * _STEPS + 0.5).astype(np.intp)) if is_light else half)
    return np.dstack(bands)
