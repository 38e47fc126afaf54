"""Colour bars over a picture. js/src/ui/colorbars.ts draws them in the browser."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ...drawlist.colorbar_layout import COLORBAR_LAYOUT
from ...drawlist.colorbars import Colorbar
from ...fields.values import Color
from ...transforms import Array
from .captions import TextStyle, text_style

# These lengths are in pixels.
_MARGIN = COLORBAR_LAYOUT["margin"]
_MIN_VERTICAL_SPACE = 8 * _MARGIN  # A bar leaves this much of the picture's height free.
_TITLE_OFFSET = _MARGIN + 4  # This is from the top of the strip up to the middle of the title.
_TICK_LENGTH = 4
_LABEL_OFFSET = 7  # This is from the left of the strip to the end of a tick's label.

_COLORS_ROW = 1  # This row of a colormap's image holds the palette. Row 0 is the colour for NaN.


def with_colorbars(color: Array, bars: list[Colorbar], background: Color, scale: float) -> Array:
    """Return a (height, width, 4) RGBA picture with colour bars down its right side.

    Their text contrasts with the background. A very small picture is left as it is.
    """
    height, width = color.shape[:2]
    if not bars or min(width, height) < COLORBAR_LAYOUT["smallest"]:
        return color
    image = Image.fromarray(color).copy()
    style = text_style(COLORBAR_LAYOUT["font"], background)
    font = style["font"]
    bar_height = min(COLORBAR_LAYOUT["tallest"], height - _MIN_VERTICAL_SPACE)
    top = (height - bar_height) // 2 + _MARGIN

    right = width - _MARGIN
    for index, bar in reversed(list(enumerate(bars))):
        title = bar.title
        if index > 0:  # Only the leftmost bar has room for a title of any length.
            title = _truncate(title, font, COLORBAR_LAYOUT["column"] - _MARGIN)
        _draw_bar(image, bar, title, style, right, top, bar_height)
        label_width = max(font.getlength(label) for _, label in bar.ticks)
        right -= max(COLORBAR_LAYOUT["column"], round(label_width) + 3 * _MARGIN)
    return np.array(image)


def _truncate(text: str, font: ImageFont.FreeTypeFont, max_width: float) -> str:
    """Shorten text with an ellipsis until it fits a width in pixels."""
    while font.getlength(text) > max_width:
        text = text[:-2] + "…"
    return text


def _draw_bar(
    image: Image.Image,
    bar: Colorbar,
    title: str,
    style: TextStyle,
    right: int,
    top: int,
    height: int,
) -> None:
    """Draw one bar's strip of colours, with its title above and its ticks to the left."""
    left = right - COLORBAR_LAYOUT["width"]
    highest_first = np.asarray(bar.colormap)[_COLORS_ROW, ::-1, None]
    strip = Image.fromarray(highest_first).resize((right - left, height), Image.Resampling.NEAREST)
    image.alpha_composite(strip, (left, top))

    draw = ImageDraw.Draw(image)
    draw.rectangle((left - 1, top - 1, right, top + height), outline=style["fill"])
    single_line_title = " ".join(title.split())
    draw.text((right, top - _TITLE_OFFSET), single_line_title, anchor="rm", **style)
    for fraction, label in bar.ticks:
        y = top + round((1 - fraction) * (height - 1))
        draw.text((left - _LABEL_OFFSET, y), label, anchor="rm", **style)
        draw.line((left - _TICK_LENGTH, y, left - 1, y), style["fill"])
