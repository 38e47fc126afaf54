"""An image that a material wears."""

import os
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from ..images import bare_jpeg, check_format, open_image, png
from ..transforms import Array

MOST_PIXELS = 8192 * 8192


class Texture(Image.Image):
    """An RGBA Pillow image that remembers what renderers derive from it."""

    path: Path | None = None  # the file it came from, which no output may replace
    _jpeg: bytes | None = None
    grey = False  # whether it came with no colour channels

    @classmethod
    def of(cls, value: Any) -> "Texture":
        """A texture from a Pillow image, an array or the path of an image file."""
        # Pillow clears `readonly` when an image is drawn on, and then what we remember is stale.
        if isinstance(value, Texture) and value.readonly:
            return value
        if isinstance(value, str | os.PathLike):
            try:
                with open_image(value) as image:
                    return cls.of(image)
            except OSError as error:
                raise ValueError(str(error)) from None
        if isinstance(value, np.ndarray):
            if value.dtype != np.uint8:
                if not 0 <= value.min() <= value.max() <= 1:
                    raise ValueError("expected uint8, or numbers from 0 to 1")
                value = np.rint(value * 255.0).astype(np.uint8)
            value = Image.fromarray(value)
        if not isinstance(value, Image.Image):
            raise TypeError("expected a Pillow image, an array or a path")
        if not 0 < value.width * value.height <= MOST_PIXELS:
            raise ValueError(f"expected 1 to {MOST_PIXELS:,} pixels, not {value.size}")
        check_format(value)
        path = getattr(value, "path", None) or getattr(value, "filename", None)
        if value.mode.startswith("I;16"):
            value = Image.fromarray((np.asarray(value) >> 8).astype(np.uint8))
        texture = value.convert("RGBA")
        texture.__class__ = cls
        texture.readonly = 1
        assert isinstance(texture, Texture)
        texture.info, texture.path = {}, Path(os.fsdecode(path)).resolve() if path else None
        texture.grey = Image.getmodebase(value.mode) == "L" and value.mode != "P"
        return texture

    def keep_source(self, image: Image.Image, data: bytes) -> "Texture":
        """Keep the file that `image` was opened from, if browsers would decode it alike."""
        if image.format in ("JPEG", "MPO") and image.mode != "CMYK":
            self._jpeg = data
        return self

    @cached_property
    def mipmaps(self) -> list[Array]:
        """(height, width, 4) uint8 levels, each half the one before, down to one texel."""
        levels = [np.asarray(self)]
        bands = self.split()  # apart, since Pillow would weight RGB by alpha and OpenGL does not
        while max(bands[0].size) > 1:
            size = max(bands[0].width // 2, 1), max(bands[0].height // 2, 1)
            bands = tuple(band.resize(size, Image.Resampling.BOX) for band in bands)
            levels.append(np.dstack([np.asarray(band) for band in bands]))
        return levels

    @cached_property
    def mean(self) -> Array:
        """The average RGB, from 0 to 1."""
        result: Array = np.asarray(self.resize((16, 16), Image.Resampling.NEAREST)).mean((0, 1))
        return result[:3] / 255

    @cached_property
    def translucent(self) -> bool:
        """Whether any texel is less than opaque."""
        return any(self.getchannel("A").histogram()[:255])

    @cached_property
    def encoded(self) -> bytes:
        """The image as a file that browsers read, with nothing in it but its pixels."""
        return bare_jpeg(self._jpeg) if self._jpeg else png(self, compress_level=1)
