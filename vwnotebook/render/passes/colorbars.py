"""Colour bars over a picture. js/src/ui/colorbars.ts draws them in the browser."""

import numpy as np
from PIL import Image, ImageDraw

from ...drawlist.colorbars import COLORBAR_LAYOUT, Colorbar
from ...fields.values import Color
from ...transforms import Array
from .captions import style


def with_colorbars(color: Array, bars: list[Colorbar], background: Color) -> Array:
    """An RGBA picture with bars down its right side, in ink that reads on the background."""
    height, width = color.shape[:2]
    if not bars or min(width, height) < COLORBAR_LAYOUT["smallest"]:
        return color
    pen = ImageDraw.Draw(image := Image.fromarray(color).copy())
    margin, ink = COLORBAR_LAYOUT["margin"], style(COLORBAR_LAYOUT["font"], background)
    font = ink["font"]
    length = min(COLORBAR_LAYOUT["tallest"], height - 8 * margin)
    top = (height - length) // 2 + margin
    right = width - margin
    for i, bar in enumerate(reversed(bars)):
        left, title = right - COLORBAR_LAYOUT["width"], bar.title
        while i < len(bars) - 1 and font.getlength(title) > COLORBAR_LAYOUT["column"] - margin:
            title = title[:-2] + "…"
        row = np.asarray(bar.colormap)[1, ::-1, None]
        strip = Image.fromarray(row).resize((right - left, length), Image.Resampling.NEAREST)
        image.alpha_composite(strip, (left, top))
        pen.rectangle((left - 1, top - 1, right, top + length), outline=ink["fill"])
        pen.text((right, top - margin - 4), " ".join(title.split()), anchor="rm", **ink)
        for share, label in bar.ticks:
            y = top + round((1 - share) * (length - 1))
            pen.text((left - 7, y), label, anchor="rm", **ink)
            pen.line((left - 4, y, left - 1, y), ink["fill"])
        widest = max(font.getlength(label) for _, label in bar.ticks)
        right -= max(COLORBAR_LAYOUT["column"], round(widest) + 3 * margin)
    return np.array(image)
