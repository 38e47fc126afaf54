"""Pixels that you can set one at a time, and see."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from PIL import Image

from ...fields import values
from ...frame import Frame
from ...images import png
from ...transforms import Array

_SHOWN_WIDTH = 640


class Framebuffer(Frame):
    """A small Frame to draw on. It shows itself enlarged, with a grid between its pixels.

    Framebuffer(24, 16).plot(dda_line(1, 2, 20, 11), "gold")
    """

    def __init__(self, width: int, height: int, background: Any = "#2b3340") -> None:
        width, height = values.pixel_size((width, height))
        super().__init__(np.empty((height, width, 4), np.uint8), np.ones((height, width)))
        self.color[:] = _bytes(background)

    def set_pixel(self, x: int, y: int, color: Any = "white") -> None:
        """Colour one pixel, counted from the top left. One that is outside is left out."""
        self.plot([(x, y)], color)

    def plot(self, pixels: Iterable[tuple[int, int]], color: Any = "white") -> "Framebuffer":
        """Colour each (x, y). Returns the framebuffer."""
        rgba, (height, width) = _bytes(color), self.depth.shape
        for x, y in pixels:
            if x % 1 or y % 1:
                raise ValueError(f"pixels have whole coordinates, not ({x}, {y})")
            if 0 <= x < width and 0 <= y < height:
                self.color[int(y), int(x)] = rgba
        return self

    def enlarged(self, width: int = _SHOWN_WIDTH) -> Image.Image:
        """The picture at about this width, with a grid if its pixels are big enough for one."""
        zoom = min(max(width // max(self.depth.shape), 1), 24)
        big = self.color.repeat(zoom, 0).repeat(zoom, 1)
        if zoom >= 5:
            for lines in big[::zoom, :, :3], big[:, ::zoom, :3]:
                lines[:] = lines * 0.7 + 38
        return Image.fromarray(big)

    def _repr_png_(self) -> bytes:
        return png(self.enlarged())


def _bytes(color: Any) -> Array:
    return np.rint(np.multiply(values.color(color), 255))
