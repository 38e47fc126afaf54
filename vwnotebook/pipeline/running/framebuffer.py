"""The Framebuffer class, a small picture whose pixels can be set one at a time."""

from collections.abc import Iterable

import numpy as np
from PIL import Image

from ...fields import values
from ...fields.values import ColorLike
from ...frame import Frame
from ...images import encode_png
from ...transforms import Array
from ..rasterization import Pixel

_DISPLAY_WIDTH = 640  # In screen pixels.
# A zoom is the number of screen pixels along each side of one of the framebuffer's pixels.
_MAX_ZOOM = 24
_MIN_ZOOM_FOR_GRID = 5
# A grid line is its pixel's colour mixed with grey, so that it shows on both black and white.
_GRID_COLOR_WEIGHT = 0.7
_GRID_ADDED_GREY = 38  # In levels of 0..255.


class Framebuffer(Frame):
    """A small Frame to draw on, which a notebook displays enlarged, with a grid between its pixels.

        Framebuffer(24, 16).plot(dda_line(1, 2, 20, 11), "gold")

    Parameters
    ----------
    width, height : int
        The size in pixels.
    background : colour, default "#2b3340"
        The colour that every pixel starts with: a CSS name, a hex string, or 3 or 4 numbers in
        0..1. Every depth starts as 1.
    """

    def __init__(self, width: int, height: int, background: ColorLike = "#2b3340") -> None:
        width, height = values.pixel_size((width, height))
        super().__init__(np.empty((height, width, 4), np.uint8), np.ones((height, width)))
        self.color[:] = _rgba_levels(background)

    def set_pixel(self, x: int, y: int, color: ColorLike = "white") -> None:
        """Colour one pixel. A pixel that is outside the framebuffer is ignored.

        Parameters
        ----------
        x, y : int
            The pixel's column and row, counted from 0 at the top left.
        color : colour, default "white"
            A CSS name, a hex string, or 3 or 4 numbers in 0..1.
        """
        self.plot([(x, y)], color)

    def plot(self, pixels: Iterable[Pixel], color: ColorLike = "white") -> "Framebuffer":
        """Colour many pixels. Those that are outside the framebuffer are ignored.

        Parameters
        ----------
        pixels : iterable of (int, int)
            The column and row of each pixel, counted from 0 at the top left.
        color : colour, default "white"
            A CSS name, a hex string, or 3 or 4 numbers in 0..1.

        Returns
        -------
        Framebuffer
            This framebuffer, so that a cell which ends in the call displays it.
        """
        rgba = _rgba_levels(color)
        height, width = self.depth.shape
        for x, y in pixels:
            if x % 1 != 0 or y % 1 != 0:
                raise ValueError(f"pixels have whole coordinates, not ({x}, {y}); round them first")
            if 0 <= x < width and 0 <= y < height:
                self.color[int(y), int(x)] = rgba
        return self

    def enlarged(self, width: int = _DISPLAY_WIDTH) -> Image.Image:
        """Return the picture enlarged, with a grid if its pixels become big enough for one.

        Parameters
        ----------
        width : int, default 640
            The length in pixels to fit the longer side within. The picture is enlarged by
            a whole factor in 1..24, and has a grid from a factor of 5.

        Returns
        -------
        PIL.Image.Image
            The enlarged RGBA picture.
        """
        zoom = min(max(width // max(self.depth.shape), 1), _MAX_ZOOM)
        pixels = self.color.repeat(zoom, axis=0).repeat(zoom, axis=1)
        if zoom >= _MIN_ZOOM_FOR_GRID:
            grid_rows, grid_columns = pixels[::zoom, :, :3], pixels[:, ::zoom, :3]
            for lines in grid_rows, grid_columns:
                lines[:] = lines * _GRID_COLOR_WEIGHT + _GRID_ADDED_GREY
        return Image.fromarray(pixels)

    def _repr_png_(self) -> bytes:
        return encode_png(self.enlarged())


def _rgba_levels(color: ColorLike) -> Array:
    """Return a colour as four whole numbers in 0..255."""
    return np.rint(np.multiply(values.color(color), 255))
