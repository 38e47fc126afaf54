"""The Bitmap class: a texture's image in the form that renderers use."""

import os
import weakref
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, UnidentifiedImageError

from ..cache import Cache
from ..color_ranges import ROUNDING_ERROR, full_scale
from ..images import check_format, encode_png, open_image, strip_jpeg_metadata
from ..outputs import PathLike
from ..srgb import to_display, to_linear
from ..tensors import as_array
from ..transforms import Array

MAX_PIXELS = 8192 * 8192

SRGB_TO_LINEAR = to_linear(np.arange(256, dtype=np.float32) / 255)
"""A lookup table from the 256 levels of an sRGB image to linear light in 0..1."""

_LINEAR_STEPS = 1 << 14
_LINEAR_RAMP = np.arange(_LINEAR_STEPS + 1) / _LINEAR_STEPS
_LINEAR_TO_SRGB = np.rint(to_display(_LINEAR_RAMP) * 255).astype(np.uint8)
"""A lookup table from linear light, in steps of 1 / _LINEAR_STEPS, to levels of sRGB."""

_MEAN_SAMPLE_SIZE = (16, 16)  # The mean colour is estimated from a grid of this many texels.


class Bitmap(Image.Image):
    """A read-only RGBA Pillow image, which caches what renderers compute from it."""

    path: Path | None = None
    """The file that the image came from, which no output may replace."""
    model_files: tuple[Path, ...] = ()
    """The files of the model that the image was loaded with, which no output may replace."""
    grey = False
    """Whether the image had no colour channels before it was converted to RGBA."""
    _jpeg_data: bytes | None = None

    @classmethod
    def of(cls, value: object) -> "Bitmap":
        """Convert a Pillow image, an array or the path of an image file to a Bitmap."""
        # Pillow clears `readonly` when an image is drawn on, and then the cached results are stale.
        if isinstance(value, Bitmap) and value.readonly:
            return value
        if isinstance(value, str | os.PathLike):
            return cls._from_file(value)
        if hasattr(value, "ndim"):
            value = Image.fromarray(_array_to_8_bits(as_array(value)))
        if not isinstance(value, Image.Image):
            raise TypeError("expected a Pillow image, an array or a path")
        return cls._from_image(value)

    @classmethod
    def _from_file(cls, path: PathLike) -> "Bitmap":
        try:
            with open_image(path) as image:
                return cls._from_image(image)
        except UnidentifiedImageError:
            raise ValueError(
                f"{os.fspath(path)} is not an image that is read; load it yourself, and give its "
                "array"
            ) from None
        except OSError as error:
            raise ValueError(str(error)) from None

    @classmethod
    def _from_image(cls, image: Image.Image) -> "Bitmap":
        if not 0 < image.width * image.height <= MAX_PIXELS:
            raise ValueError(f"expected 1 to {MAX_PIXELS:,} pixels, not {image.size}")
        check_format(image)
        path = getattr(image, "path", None) or getattr(image, "filename", None)
        image = _image_to_8_bits(image)

        # Pillow's methods return only Images, so the result changes its class to avoid a copy.
        bitmap = image.convert("RGBA")
        bitmap.__class__ = cls
        assert isinstance(bitmap, Bitmap)
        bitmap.readonly = 1
        bitmap.info = {}
        bitmap.path = Path(os.fsdecode(path)).resolve() if path else None
        bitmap.grey = Image.getmodebase(image.mode) == "L" and image.mode != "P"
        return bitmap

    def keep_jpeg_source(self, image: Image.Image, data: bytes) -> "Bitmap":
        """Keep the file `data` that `image` was opened from, and return this bitmap.

        It is kept only if it is a JPEG that browsers would decode to the same pixels.
        """
        if image.format in ("JPEG", "MPO") and image.mode != "CMYK":
            self._jpeg_data = data
        return self

    @cached_property
    def derived_textures(self) -> "weakref.WeakValueDictionary[object, Any]":
        """A cache of the textures that have been made from this image, which callers fill."""
        return weakref.WeakValueDictionary()

    @cached_property
    def texels(self) -> Array:
        """The (height, width, 4) uint8 pixels, from the top row down."""
        return np.asarray(self)

    def mipmap(self, level: int, linear: bool = False) -> Array:
        """Return the texels, halved in size `level` times.

        With `linear`, the colours are averaged as linear light, and then encoded as sRGB again.
        """
        if level == 0:
            return self.texels
        return self._mipmaps.get(
            (level, linear), lambda: _halve(self.mipmap(level - 1, linear), linear)
        )

    @cached_property
    def _mipmaps(self) -> Cache:
        return Cache()

    @cached_property
    def mean(self) -> Array:
        """The average RGB colour in 0..1, estimated from a sample of the texels."""
        sample = np.asarray(self.resize(_MEAN_SAMPLE_SIZE, Image.Resampling.NEAREST))
        rgba: Array = sample.mean((0, 1))
        return rgba[:3] / 255

    @cached_property
    def translucent(self) -> bool:
        """Whether any texel is less than opaque."""
        counts_by_alpha = self.getchannel("A").histogram()
        return any(counts_by_alpha[:255])

    @property
    def opacity_channel(self) -> str:
        """The channel to read if the image is an opacity map: "A", or "G" if it is opaque."""
        return "A" if self.translucent else "G"

    @cached_property
    def encoded(self) -> bytes:
        """The image as a JPEG or PNG file for browsers, with no metadata."""
        if self._jpeg_data:
            return strip_jpeg_metadata(self._jpeg_data)
        return encode_png(self, compress_level=1)


def _image_to_8_bits(image: Image.Image) -> Image.Image:
    """Scale an image of 16 bits, or of floats in 0..1, to 8 bits. Pillow would clip it instead."""
    if image.mode.startswith("I;16"):
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.mode == "I" and np.asarray(image).max() > 255:  # A PGM of 16 bits opens like this.
        return Image.fromarray((np.asarray(image).clip(0, 65535) >> 8).astype(np.uint8))
    if image.mode == "F" and np.asarray(image).max() <= 1 + ROUNDING_ERROR:
        non_negative = np.asarray(image).clip(min=0)  # A negative value is shown as black.
        return Image.fromarray(_array_to_8_bits(non_negative))
    return image


def _array_to_8_bits(pixels: Array) -> Array:
    """Convert an array of pixels to uint8, as (height, width) or (height, width, channels)."""
    is_batch_of_one = pixels.ndim == 4 and len(pixels) == 1
    if is_batch_of_one:
        pixels = pixels[0]
    has_channels_first = pixels.ndim == 3 and len(pixels) <= 4 and pixels.shape[2] > 4
    if has_channels_first:  # PyTorch stores images like this.
        pixels = pixels.transpose(1, 2, 0)
    if pixels.shape[2:] == (1,):
        pixels = pixels[..., 0]
    if pixels.ndim not in (2, 3) or (pixels.ndim == 3 and pixels.shape[2] > 4):
        raise ValueError(f"expected the shape (height, width, channels), not {pixels.shape}")

    if pixels.dtype == np.uint8:
        return pixels
    levels: Array = np.rint(pixels * (255 / full_scale(pixels))).clip(0, 255)
    return levels.astype(np.uint8)


def _halve(texels: Array, linear: bool) -> Array:
    """Return the next mipmap level of (height, width, 4) uint8 texels.

    Each channel is resized by itself, since Pillow would weight RGB by alpha and OpenGL does not.
    """
    red, green, blue, alpha = Image.fromarray(texels).split()
    halve_color = _halve_srgb_channel if linear else _halve_channel
    channels = [halve_color(red), halve_color(green), halve_color(blue), _halve_channel(alpha)]
    return np.dstack(channels)


def _halve_channel(channel: Image.Image) -> Array:
    """Return one channel at half its width and height, by averaging its values as they are."""
    if channel.width % 2 == 0 and channel.height % 2 == 0:
        return np.asarray(channel.reduce(2))
    size = max(channel.width // 2, 1), max(channel.height // 2, 1)
    return np.asarray(channel.resize(size, Image.Resampling.BOX))


def _halve_srgb_channel(channel: Image.Image) -> Array:
    """Halve an sRGB channel by averaging linear light, and return it as sRGB."""
    light = _halve_channel(channel.point(SRGB_TO_LINEAR.tolist(), "F"))
    levels: Array = _LINEAR_TO_SRGB.take((light * _LINEAR_STEPS + 0.5).astype(np.intp))
    return levels
