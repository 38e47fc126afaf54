"""Colour bars and legends over a picture. js/src/ui/colorbars.ts draws them in the browser."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image

from ...drawlist.colorbar_layout import (
    COLORBAR_LAYOUT,
    ColorbarColumn,
    fit_columns,
    fitted_width,
    lay_out_columns,
    single_line,
    text_width,
)
from ...drawlist.colorbars import Colorbar
from ...fields.values import Color
from ...transforms import Array
from .scaled_canvas import ScaledCanvas, ellipsize

# These lengths are in pixels, at a scale of 1.
_MARGIN = COLORBAR_LAYOUT["margin"]
_WIDTH = COLORBAR_LAYOUT["width"]
_LINE = COLORBAR_LAYOUT["line"]
_ROW = COLORBAR_LAYOUT["row"]
_TICK = COLORBAR_LAYOUT["tick"]
_GAP = COLORBAR_LAYOUT["gap"]

_ISOLINE_COLOR = "#111"
_COLORS_ROW = 1  # This row of a colormap's image holds the palette. Row 0 is the colour for NaN.


def with_colorbars(
    color: Array, bars: Sequence[Colorbar], background: Color, scale: float
) -> Array:
    """Return a (height, width, 4) RGBA picture with colour bars down its right side.

    Their text contrasts with the background. A very small picture is left as it is.
    """
    width, height = round(color.shape[1] / scale), round(color.shape[0] / scale)
    columns = lay_out_columns(bars)
    room = fitted_width(sum(column.width for column in columns), (width, height))
    if not room:
        return color

    widths, zoom = fit_columns(columns, room)
    image = Image.fromarray(color).copy()
    canvas = ScaledCanvas(image, scale * zoom, background, COLORBAR_LAYOUT["font"])
    left = (width - room) / zoom
    for bar, column, column_width in zip(bars, columns, widths):
        right = left + column_width - _MARGIN
        if bar.is_legend:
            _draw_legend(canvas, bar, column, round(left), right, round(height / zoom))
        else:
            _draw_strip(canvas, bar, column, round(right), round(height / zoom))
        left += column_width
    return np.array(image)


def _draw_strip(
    canvas: ScaledCanvas, bar: Colorbar, column: ColorbarColumn, right: int, picture_height: int
) -> None:
    """Draw a strip of colours with its title, its isolines, and its ticks to the left."""
    height = min(COLORBAR_LAYOUT["tallest"], picture_height - 8 * _MARGIN)
    top = (picture_height - height) // 2 + _MARGIN
    if column.is_title_beside:
        right -= len(column.title_lines) * _LINE
        top -= _MARGIN
    for index, line in enumerate(column.title_lines):
        if column.is_title_beside:
            x = right + _TICK + (index + 0.5) * _LINE
            canvas.upward_text(
                ellipsize(line, picture_height - _MARGIN, text_width), x, top + height / 2
            )
        else:
            canvas.text(line, right, top - _MARGIN - _TICK, "right")

    def row_of(fraction: float) -> int:
        return top + math.floor((1 - fraction) * (height - 1) + 0.5)

    left = right - _WIDTH
    last_labelled = math.inf
    for fraction, label in bar.ticks:
        y = row_of(fraction)
        # On a short strip the labels would overlap.
        if abs(fraction - last_labelled) * height >= COLORBAR_LAYOUT["font"]:
            canvas.text(label, left - _GAP, y, "right")
            last_labelled = fraction
        canvas.rectangle(left - _TICK, y, _TICK, 1)

    highest_first = np.asarray(bar.colormap)[_COLORS_ROW, ::-1, None]
    canvas.framed_texels(highest_first, left, top, _WIDTH, height)
    for fraction in bar.isolines:
        canvas.rectangle(left, row_of(fraction), _WIDTH, 1, _ISOLINE_COLOR)
        canvas.rectangle(right, row_of(fraction), _TICK - 1, 1)


def _draw_legend(
    canvas: ScaledCanvas,
    bar: Colorbar,
    column: ColorbarColumn,
    left: int,
    right: float,
    picture_height: int,
) -> None:
    """Draw a title, and under it a swatch and a name for each category that there is space for."""
    title_height = len(column.title_lines) * _LINE + _TICK
    max_rows = max((picture_height - 4 * _MARGIN - title_height) // _ROW, 2)
    shown = bar.ticks if len(bar.ticks) <= max_rows else bar.ticks[: max_rows - 1]
    top = (picture_height - title_height - min(len(bar.ticks), max_rows) * _ROW) // 2
    max_width = right - left + _TICK  # Text may reach a little into the margin.
    for index, line in enumerate(column.title_lines):
        canvas.text(
            ellipsize(line, max_width, text_width), left, top + (index + 0.5) * _LINE, "left"
        )

    palette = np.asarray(bar.colormap)[_COLORS_ROW]
    y = top + title_height + _ROW // 2
    for fraction, name in shown:
        texel = palette[min(int(fraction * len(palette)), len(palette) - 1)]
        canvas.framed_texels(texel[None, None], left + 1, y - _WIDTH // 2, _WIDTH, _WIDTH)
        text = ellipsize(single_line(name), max_width - _WIDTH - _GAP, text_width)
        canvas.text(text, left + _WIDTH + _GAP, y, "left")
        y += _ROW
    if len(shown) < len(bar.ticks):
        canvas.text(f"+{len(bar.ticks) - len(shown)} more", left, y, "left")
