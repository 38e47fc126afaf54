"""Text labels over a picture. js/src/ui/captions.ts writes them in the browser."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypedDict

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ...drawlist.constants import CAPTION_LAYOUT
from ...drawlist.render_view import RenderView
from ...fields.values import Color, css
from ...scene.graph.captions import Caption
from ...transforms import Array
from ...typesetting.fonts import load_font
from ...typesetting.layout import Formula, line_width, part_width, typeset

_DARK_TEXT = "#111"
_LIGHT_TEXT = "#eee"
_SHARE_BEFORE_ANCHOR = {"left": 0, "center": 0.5, "right": 1}


class TextStyle(TypedDict):
    """The keywords that Pillow's `ImageDraw.text` takes for the look of text."""

    fill: str
    font: ImageFont.FreeTypeFont
    stroke_width: float
    stroke_fill: str


class _TextLine(NamedTuple):
    """One line of a caption, with its place, width and font size in pixels."""

    text: str
    left: float
    centre_y: float
    width: float
    size: float


class _PlacedCaption(NamedTuple):
    caption: Caption
    lines: list[_TextLine]


def text_style(
    size: float, background: Color, color: Color | None = None, scale: float = 1
) -> TextStyle:
    """Return the style of text that is outlined in the background colour.

    With no `color`, the text is dark or light, whichever can be read on the background. On a
    transparent one it is dark, and has no outline. `scale` multiplies the size and the outline.
    """
    return TextStyle(
        fill=css(color) if color else _contrasting_color(background),
        font=load_font(size * scale),
        stroke_width=0 if _is_transparent(background) else CAPTION_LAYOUT["rim"] * scale,
        stroke_fill=css(background),
    )


def draw_line(
    draw: ImageDraw.ImageDraw,
    text: str,
    x: float,
    y: float,
    style: TextStyle,
    align: Literal["left", "center", "right"] = "left",
) -> None:
    """Draw a line of text, which may have TeX in it, with its middle at the height `y`.

    `align` says which part of the line is at `x`.
    """
    size = style["font"].size
    left = round(x - _SHARE_BEFORE_ANCHOR[align] * line_width(text, size))
    ascent, descent = style["font"].getmetrics()
    baseline = round(y) + (ascent - descent + 1) // 2
    runs = list(_place_runs(text, left, baseline, size))

    # All the outlines come first, so that none covers a neighbouring letter.
    if rim := style["stroke_width"]:
        for position, characters, font in runs:
            draw.text(position, characters, style["stroke_fill"], font, "ls", stroke_width=rim)
    for position, characters, font in runs:
        draw.text(position, characters, style["fill"], font, "ls")


def with_captions(color: Array, render_view: RenderView) -> Array:
    """Return a (height, width, 4) RGBA picture with a view's captions written over it."""
    if not render_view.captions:
        return color
    image = Image.fromarray(color).copy()
    draw = ImageDraw.Draw(image)
    for caption, lines in _shown_captions(render_view):
        style = text_style(caption.size, render_view.background, caption.color, render_view.scale)
        for line in lines:
            draw_line(draw, line.text, line.left, line.centre_y, style)
    return np.array(image)


def caption_at(render_view: RenderView, x: int, y: int) -> Caption | None:
    """Return the topmost caption that has a line of text around a pixel, or None."""
    for caption, lines in reversed(_shown_captions(render_view)):
        for line in lines:
            if line.left <= x <= line.left + line.width and abs(y - line.centre_y) <= line.size / 2:
                return caption
    return None


def _is_transparent(background: Color) -> bool:
    return background[3] < CAPTION_LAYOUT["transparent"]


def _contrasting_color(background: Color) -> str:
    """Return the CSS colour of light text for a dark background, or of dark text otherwise."""
    red, green, blue, _ = background
    luma = (2 * red + 5 * green + blue) / 8
    return _DARK_TEXT if luma > 0.5 or _is_transparent(background) else _LIGHT_TEXT


def _place_runs(
    text: str, left: float, baseline: float, size: float
) -> Iterator[tuple[tuple[float, float], str, ImageFont.FreeTypeFont]]:
    """Yield the left end of the baseline, the characters and the font of each run of a line."""
    for part in typeset(text):
        if isinstance(part, str):
            yield (round(left), baseline), part, load_font(size)
        else:
            for run in part.runs:
                font = load_font(size * run.size, run.italic, run.bold)
                x = left + run.x * size - font.getlength(run.text) / 2
                yield (x, round(baseline - run.y * size)), run.text, font
        left += part_width(part, size)


def _shown_captions(render_view: RenderView) -> list[_PlacedCaption]:
    """Return the captions in the order that they are drawn, without those that give way."""
    scale = render_view.scale
    placed = [
        _PlacedCaption(caption, _lay_out_lines(caption, x, y, scale))
        for caption, x, y in render_view.captions
    ]
    fixed = [item for item in placed if item.caption.priority is None]
    optional = [item for item in placed if item.caption.priority is not None]
    optional.sort(key=lambda item: -(item.caption.priority or 0))

    clearance = CAPTION_LAYOUT["clearance"] * scale
    taken = [line for item in fixed for line in item.lines]
    with_room = []
    for item in optional:
        if not any(_touch(line, other, clearance) for line in item.lines for other in taken):
            taken += item.lines
            with_room.append(item)
    return with_room + fixed


def _touch(first: _TextLine, second: _TextLine, clearance: float) -> bool:
    """Return whether two lines are level, and less than `clearance` apart."""
    return (
        abs(first.centre_y - second.centre_y) < (first.size + second.size) / 2
        and first.left < second.left + second.width + clearance
        and second.left < first.left + first.width + clearance
    )


def _lay_out_lines(caption: Caption, x: float, y: float, scale: float) -> list[_TextLine]:
    """Return the lines of a caption whose anchor is at a point of the picture."""
    gap = CAPTION_LAYOUT["gap"] * scale
    size = caption.size * scale
    texts = caption.text.split("\n")
    # Each of these is -1, 0 or 1, for text that is before, centred on or after its point.
    side_x, side_y = caption.side
    has_formula = any(isinstance(part, Formula) for text in texts for part in typeset(text))
    line_height = size * CAPTION_LAYOUT["tall" if has_formula else "leading"]
    top = y + side_y * gap + (side_y - 1) * len(texts) * line_height / 2
    lines = []
    for row, text in enumerate(texts):
        width = line_width(text, size)
        left = x + side_x * gap + (side_x - 1) * width / 2
        lines.append(_TextLine(text, left, top + (row + 0.5) * line_height, width, size))
    return lines
