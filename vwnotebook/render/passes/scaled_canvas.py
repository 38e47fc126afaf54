"""Drawing text and rectangles on a picture of any scale."""

import math
from collections.abc import Callable
from typing import Literal

from PIL import Image, ImageDraw

from ...fields.values import Color
from ...transforms import Array
from ...typesetting.layout import has_formula, line_width
from .captions import draw_line, text_style

Alignment = Literal["left", "center", "right"]
"""The part of a line of text that is at its point."""

_ANCHORS = {"left": "lm", "center": "mm", "right": "rm"}


def ellipsize(text: str, max_width: float, measure: Callable[[str], float]) -> str:
    """Shorten text with an ellipsis until the width that `measure` gives is within a limit.

    Text that has a formula is left whole.
    """
    if not text or has_formula(text) or measure(text) <= max_width:
        return text
    text = text[: max(int(max_width), 0)]  # No letter is narrower than a pixel.
    while text and measure(f"{text}…") > max_width:
        text = text[:-1]
    return f"{text}…"


class ScaledCanvas:
    """Draws on an RGBA image. All places and lengths are in pixels at a scale of 1."""

    def __init__(self, image: Image.Image, scale: float, background: Color, font_size: int) -> None:
        self._image = image
        self._scale = scale
        self._style = text_style(max(font_size, 1 / scale), background, scale=scale)
        self._draw = ImageDraw.Draw(image)

    def text(self, text: str, x: float, y: float, align: Alignment) -> None:
        """Write a line of text whose middle is at the height `y`."""
        self._write(self._draw, text, self._pixel(x, y), align)

    def text_width(self, text: str) -> float:
        """Return the width of a line of text."""
        return line_width(text, self._style["font"].size) / self._scale

    def upward_text(self, text: str, x: float, y: float) -> None:
        """Write a line of text that is centred on a point, and reads from the bottom up."""
        centre_x, centre_y = self._pixel(x, y)
        reach = math.ceil(self._style["font"].size)
        left = centre_x - reach
        band = self._image.crop((left, 0, centre_x + reach, self._image.height))
        turned = band.transpose(Image.Transpose.ROTATE_270)
        centre = turned.width - centre_y, reach
        self._write(ImageDraw.Draw(turned), text, centre, "center")
        self._image.paste(turned.transpose(Image.Transpose.ROTATE_90), (left, 0))

    def rectangle(self, left: int, top: int, width: int, height: int, color: str = "") -> None:
        """Fill a rectangle with a CSS colour, which by default is that of the text."""
        self._image.paste(color or self._style["fill"], self._box(left, top, width, height))

    def framed_texels(self, texels: Array, left: int, top: int, width: int, height: int) -> None:
        """Stretch (rows, columns, 4) RGBA texels over a rectangle, with a line around it."""
        for y in top - 1, top + height:
            self.rectangle(left - 1, y, width + 2, 1)
        for x in left - 1, left + width:
            self.rectangle(x, top, 1, height)
        x0, y0, x1, y1 = self._box(left, top, width, height)
        stretched = Image.fromarray(texels).resize((x1 - x0, y1 - y0), Image.Resampling.NEAREST)
        self._image.alpha_composite(stretched, (x0, y0))

    def _write(
        self, draw: ImageDraw.ImageDraw, text: str, pixel: tuple[int, int], align: Alignment
    ) -> None:
        if has_formula(text):
            draw_line(draw, text, *pixel, self._style, align)
        else:
            draw.text(pixel, text, anchor=_ANCHORS[align], **self._style)

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        return math.floor(x * self._scale + 0.5), math.floor(y * self._scale + 0.5)

    def _box(self, left: int, top: int, width: int, height: int) -> tuple[int, int, int, int]:
        """Return a rectangle's left, top, right and bottom in the image, at least a pixel apart."""
        x0, y0 = self._pixel(left, top)
        x1, y1 = self._pixel(left + width, top + height)
        return x0, y0, max(x1, x0 + 1), max(y1, y0 + 1)
