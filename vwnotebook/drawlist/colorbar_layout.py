"""Where colour bars stand in a picture.

Each bar has a column at the picture's right side. Its text is measured and wrapped here, once for
both renderers. They only fit the columns to the picture, whose size the kernel may not know.
All lengths are in pixels, at a scale of 1.
"""

import functools
import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from ..typesetting.layout import has_formula, line_width
from .colorbars import Colorbar

COLORBAR_LAYOUT = {
    "margin": 12,  # to the right of each column
    "width": 12,  # of the strip of colours, and of a legend's swatches
    "font": 11,
    "line": 14,  # the height of a line of a title
    "row": 17,  # the height of a row of a legend
    "tick": 4,  # the length of a tick
    "gap": 7,  # between a strip or swatch and its text
    "tallest": 220,  # the greatest height of a strip
    "smallest": 150,  # the least width and height of a picture that gets bars
    "percent": 50,  # the most of a picture's width that its bars take
}
"""The measures that both renderers draw by."""

# Most labels fit in this, so the room for a bar stays the same while its limits change.
_MIN_COLUMN_WIDTH = 64
_BAR_SPACING = 84  # Bars stand at least this far apart, unless the picture is narrow.
_MIN_LEGEND_WIDTH = 100  # A narrow picture cuts a legend's names until it is this wide.
_MAX_TITLE_ABOVE = 72  # A wider title runs along its strip, where it takes less from the model.
_TITLE_WRAP_BESIDE = 280
_TITLE_WRAP_IN_LEGEND = 130
_MAX_TITLE_LINES = 3
_WORD = re.compile(
    r"(?:\\\S|\$(?:\\.|[^$\\])*\$|\S)+"
)  # Its parts are escapes, formulas and letters.
_UNHINTED_FACTOR = 16  # At this many times the font's size, hinting no longer changes widths.


class ColorbarColumn(NamedTuple):
    """The space that one bar or legend needs, and how its title is set."""

    width: int
    """The width that shows all of its text, with the margin to its right."""
    min_width: int
    """The width to which it may be narrowed, by closing up or by cutting names short."""
    title_lines: tuple[str, ...]
    is_title_beside: bool
    """Whether the title runs up the right side of the strip, rather than standing above it."""


def lay_out_columns(bars: Sequence[Colorbar]) -> list[ColorbarColumn]:
    """Return the column of each bar. If one strip's title is long, all run beside their strips."""
    strips = [bar for bar in bars if not bar.is_legend]
    are_titles_beside = any(text_width(bar.title) > _MAX_TITLE_ABOVE for bar in strips)
    columns = [
        _legend_column(bar) if bar.is_legend else _strip_column(bar, are_titles_beside)
        for bar in bars
    ]
    spaced = [column._replace(width=max(column.width, _BAR_SPACING)) for column in columns[1:]]
    return columns[:1] + spaced


def full_width(bars: Sequence[Colorbar]) -> int:
    """Return the width that some bars take in a picture that has space for all their text."""
    return sum(column.width for column in lay_out_columns(bars))


def fitted_width(bars_width: int, size: tuple[int, int]) -> int:
    """Return how much of a picture's width goes to bars whose `full_width` is given."""
    if min(size) < COLORBAR_LAYOUT["smallest"]:
        return 0
    return min(bars_width, size[0] * COLORBAR_LAYOUT["percent"] // 100)


def fit_columns(columns: Sequence[ColorbarColumn], room: int) -> tuple[list[float], float]:
    """Return the columns' widths, and the factor by which to shrink them to fit in `room`.

    Columns are narrowed first, so the factor is below 1 only if that is not enough.
    """
    excess = sum(column.width for column in columns) - room
    slack = sum(column.width - column.min_width for column in columns)
    squeeze = min(excess / slack, 1) if slack else 0
    widths = [column.width - squeeze * (column.width - column.min_width) for column in columns]
    return widths, min(room / sum(widths), 1) if excess > slack else 1


@functools.lru_cache(1024)
def text_width(text: str) -> float:
    """Return the most width that a bar's text takes at any scale."""
    size = COLORBAR_LAYOUT["font"]
    return max(line_width(text, size * factor) / factor for factor in (1, _UNHINTED_FACTOR))


def single_line(text: str) -> str:
    """Return text with each run of spaces and line breaks as one space."""
    return " ".join(text.split())


def _strip_column(bar: Colorbar, is_title_beside: bool) -> ColorbarColumn:
    """Return the column of a strip of colours, which has its labels to the left."""
    margin = COLORBAR_LAYOUT["margin"]
    lines = _wrap(bar.title, _TITLE_WRAP_BESIDE)
    width = max(_labelled_width(bar) + margin, _MIN_COLUMN_WIDTH)
    if is_title_beside:
        width += len(lines) * COLORBAR_LAYOUT["line"]
    else:
        width = max(width, _widest(lines) + margin)
    return ColorbarColumn(width, width, lines, is_title_beside)


def _legend_column(bar: Colorbar) -> ColorbarColumn:
    """Return the column of a list of swatches, which have their names to the right."""
    rows_width = _labelled_width(bar)
    lines = _wrap(bar.title, max(rows_width, _TITLE_WRAP_IN_LEGEND))
    text_lines = [*lines, f"+{len(bar.ticks)} more"]  # A low picture ends the list with that.
    width = max(rows_width, _widest(text_lines)) + COLORBAR_LAYOUT["margin"]
    return ColorbarColumn(width, min(width, _MIN_LEGEND_WIDTH), lines, is_title_beside=False)


def _labelled_width(bar: Colorbar) -> int:
    """Return the width of a strip or a swatch together with the widest of its labels."""
    labels = [single_line(label) for _, label in bar.ticks]
    return _widest(labels) + COLORBAR_LAYOUT["gap"] + COLORBAR_LAYOUT["width"]


def _widest(texts: Sequence[str]) -> int:
    return math.ceil(max(map(text_width, texts), default=0))


def _wrap(text: str, max_width: float) -> tuple[str, ...]:
    """Break text between words into a few lines. The last line takes all that is left."""
    lines: list[str] = []
    for word in _words(text):
        is_last = len(lines) == _MAX_TITLE_LINES
        if lines and (is_last or text_width(f"{lines[-1]} {word}") <= max_width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def _words(text: str) -> list[str]:
    """Split text at its spaces, except for those inside a formula."""
    return _WORD.findall(single_line(text)) if has_formula(text) else text.split()
