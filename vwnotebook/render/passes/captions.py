"""Words over a picture. js/src/ui/lettering.ts writes them in the browser."""

import functools
from collections.abc import Iterator
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ...drawlist.constants import CAPTION_LAYOUT
from ...drawlist.render_view import RenderView
from ...fields.values import Color, css
from ...geometry.glyphs import FONT
from ...scene.graph.captions import Caption
from ...transforms import Array


@functools.lru_cache(32)
def font(size: float) -> ImageFont.FreeTypeFont:
    """The package's own, so that pictures are the same everywhere."""
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


def style(size: float, background: Color, color: Color | None = None) -> dict[str, Any]:
    """Pillow's keywords for words with a rim of the background, in ink that reads on that."""
    r, g, b, _ = background
    ink = css(color) if color else "#111" if 2 * r + 5 * g + b > 4 else "#eee"
    rim = {"stroke_width": CAPTION_LAYOUT["rim"], "stroke_fill": css(background)}
    return {"fill": ink, "font": font(size), **rim}


def _lines(render_view: RenderView) -> Iterator[tuple[Caption, str, float, float, float]]:
    """Each line of each caption, with its left end, middle and width in pixels."""
    for caption, x, y in render_view.captions:
        lines, (across, down) = caption.text.split("\n"), caption.side
        step = caption.size * CAPTION_LAYOUT["leading"]
        top = y + down * CAPTION_LAYOUT["gap"] + (down - 1) * len(lines) * step / 2
        for row, line in enumerate(lines):
            width = font(caption.size).getlength(line)
            left = x + across * CAPTION_LAYOUT["gap"] + (across - 1) * width / 2
            yield caption, line, left, top + (row + 0.5) * step, width


def with_captions(color: Array, render_view: RenderView) -> Array:
    """An RGBA picture with a shot's labels."""
    if not render_view.captions:
        return color
    pen = ImageDraw.Draw(image := Image.fromarray(color).copy())
    for caption, line, left, middle, _ in _lines(render_view):
        ink = style(caption.size, render_view.background, caption.color)
        pen.text((round(left), round(middle)), line, anchor="lm", **ink)
    return np.array(image)


def caption_at(render_view: RenderView, x: int, y: int) -> Caption | None:
    """The last one whose words are around a pixel."""
    found = [
        caption
        for caption, _, left, middle, width in _lines(render_view)
        if left <= x <= left + width and abs(y - middle) <= caption.size / 2
    ]
    return found[-1] if found else None
