"""Text labels over a picture. js/src/ui/captions.ts writes them in the browser."""

import functools
from collections.abc import Iterator
from typing import NamedTuple, TypedDict

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ...drawlist.constants import CAPTION_LAYOUT
from ...drawlist.render_view import RenderView
from ...fields.values import Color, css
from ...geometry.glyphs import FONT
from ...scene.graph.captions import Caption
from ...transforms import Array

_DARK_TEXT = "#111"
_LIGHT_TEXT = "#eee"


class TextStyle(TypedDict):
    """The keywords that Pillow's `ImageDraw.text` takes for the look of text."""

    fill: str
    font: ImageFont.FreeTypeFont
    stroke_width: float
    stroke_fill: str


class _TextLine(NamedTuple):
    """One line of a caption, with its place and width in pixels."""

    caption: Caption
    text: str
    left: float
    centre_y: float
    width: float


@functools.lru_cache(32)
def load_font(size: float) -> ImageFont.FreeTypeFont:
    """Return the package's font at a size in pixels. With it, pictures are the same everywhere."""
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


def text_style(size: float, background: Color, color: Color | None = None) -> TextStyle:
    """Return the style of text that is outlined in the background colour.

    With no `color`, the text is dark or light, whichever can be read on the background.
    """
    return TextStyle(
        fill=css(color) if color else _contrasting_color(background),
        font=load_font(size),
        stroke_width=CAPTION_LAYOUT["rim"],
        stroke_fill=css(background),
    )


def with_captions(color: Array, render_view: RenderView) -> Array:
    """Return a (height, width, 4) RGBA picture with a view's captions written over it."""
    if not render_view.captions:
        return color
    image = Image.fromarray(color).copy()
    draw = ImageDraw.Draw(image)
    for line in _lay_out_lines(render_view):
        style = text_style(line.caption.size, render_view.background, line.caption.color)
        draw.text((round(line.left), round(line.centre_y)), line.text, anchor="lm", **style)
    return np.array(image)


def caption_at(render_view: RenderView, x: int, y: int) -> Caption | None:
    """Return the topmost caption that has a line of text around a pixel, or None."""
    topmost = None
    for line in _lay_out_lines(render_view):
        is_within_width = line.left <= x <= line.left + line.width
        if is_within_width and abs(y - line.centre_y) <= line.caption.size / 2:
            topmost = line.caption
    return topmost


def _contrasting_color(background: Color) -> str:
    """Return the CSS colour of dark text for a light background, or of light text otherwise."""
    red, green, blue, _ = background
    luma = (2 * red + 5 * green + blue) / 8
    return _DARK_TEXT if luma > 0.5 else _LIGHT_TEXT


def _lay_out_lines(render_view: RenderView) -> Iterator[_TextLine]:
    """Yield each line of each caption, in the order that they are drawn."""
    gap = CAPTION_LAYOUT["gap"]
    for caption, x, y in render_view.captions:
        texts = caption.text.split("\n")
        # Each of these is -1, 0 or 1, for text that is before, centred on or after its point.
        side_x, side_y = caption.side
        line_height = caption.size * CAPTION_LAYOUT["leading"]
        top = y + side_y * gap + (side_y - 1) * len(texts) * line_height / 2
        for row, text in enumerate(texts):
            width = load_font(caption.size).getlength(text)
            left = x + side_x * gap + (side_x - 1) * width / 2
            yield _TextLine(caption, text, left, top + (row + 0.5) * line_height, width)
