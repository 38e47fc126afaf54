"""Laying out formulas as runs of characters, which each renderer has only to draw.

Lengths are in ems of the line's font. X runs to the right, and y up from the baseline.
"""

import functools
from typing import NamedTuple

from .fonts import load_font
from .symbols import SPACES, Accent
from .tex import Atom, AtomKind, Characters, parse_line

_MEASURING_SIZE = 256  # pixels; at this size, rounding to pixels hardly matters
_SLANT = 0.19  # how far italics lean to the right for each unit of height
_SCRIPT_SIZE = 0.72
_MIN_SIZE = 0.5
_SUBSCRIPT_DROP = 0.2
_STACKED_SUBSCRIPT_DROP = 0.28  # This applies under a superscript.
_SUPERSCRIPT_RISE = 0.42
_SPACE_AFTER_SCRIPT = 0.04
_ACCENT_GAP = 0.08

_THIN, _MEDIUM, _THICK = SPACES[","], SPACES[":"], SPACES[";"]
# DejaVu's signs have wide margins of their own, so they get only this share of TeX's spaces.
_SIGN_SPACING = 0.6


class Run(NamedTuple):
    """Characters of a formula that are drawn in one font."""

    text: str
    x: float
    """The middle of the run. Centring it hides most of the difference in a browser's font."""
    y: float
    """The height of the run's baseline."""
    size: float
    italic: bool
    bold: bool


class Formula(NamedTuple):
    """A formula, or a part of one, that has been laid out from x = 0."""

    runs: tuple[Run, ...] = ()
    width: float = 0
    height: float = 0
    """How far the ink reaches above the baseline."""

    def with_part(self, part: "Formula", x: float, y: float = 0) -> "Formula":
        """Return this formula with another drawn at (x, y), and grown to hold that."""
        moved = (run._replace(x=run.x + x, y=run.y + y) for run in part.runs)
        width = max(self.width, x + part.width)
        return Formula((*self.runs, *moved), width, max(self.height, y + part.height))


Line = tuple[str | Formula, ...]
"""The plain text and the formulas of one line. A renderer measures plain text in its own font."""


@functools.lru_cache(4096)
def typeset(line: str) -> Line:
    """Return one line of text with the TeX between its dollar signs laid out."""
    return tuple(part if isinstance(part, str) else _row(part, 1) for part in parse_line(line))


def has_formula(line: str) -> bool:
    """Return whether a line of text has TeX in it, or a dollar sign that is escaped."""
    return "$" in line and typeset(line) != (line,)


def line_width(text: str, size: float) -> float:
    """Return the width of a line of text, which may have TeX in it. Both lengths are in pixels."""
    return sum(part_width(part, size) for part in typeset(text))


def part_width(part: str | Formula, size: float) -> float:
    return load_font(size).getlength(part) if isinstance(part, str) else part.width * size


def _row(atoms: tuple[Atom, ...], size: float) -> Formula:
    """Lay out atoms side by side. As in TeX, scripts have no space around their signs."""
    row = Formula()
    pen = 0.0
    previous: AtomKind | None = None
    for atom in atoms:
        if isinstance(atom.nucleus, Characters | tuple):
            kind = atom.kind
            if kind == "operator" and previous not in ("ordinary", "close"):
                kind = "ordinary"  # It is a sign, as in -1.
            if previous is not None and (size == 1 or "function" in (previous, kind)):
                pen += size * _space_between(previous, kind)
            previous = kind
        part = _atom(atom, size)
        row = row.with_part(part, pen)
        pen += part.width
    return row


def _space_between(left: AtomKind, right: AtomKind) -> float:
    if left == "open" or right in ("close", "punctuation"):
        return 0
    if "relation" in (left, right):
        return 0 if left == right else _SIGN_SPACING * _THICK
    if "operator" in (left, right):
        return _SIGN_SPACING * _MEDIUM
    if left == "punctuation" or right == "function" or (left == "function" and right != "open"):
        return _THIN
    return 0


def _atom(atom: Atom, size: float) -> Formula:
    """Lay out an atom's nucleus, then its accent, and then its scripts."""
    if isinstance(atom.nucleus, Characters):
        body = _characters(atom.nucleus, size)
    elif isinstance(atom.nucleus, tuple):
        body = _row(atom.nucleus, size)
    else:
        body = Formula(width=atom.nucleus * size)
    if atom.accent is not None:
        body = _with_accent(body, atom.accent, size)
    if atom.subscript is None and atom.superscript is None:
        return body

    whole = body
    script_size = max(size * _SCRIPT_SIZE, _MIN_SIZE)
    if atom.subscript is not None:
        drop = _SUBSCRIPT_DROP if atom.superscript is None else _STACKED_SUBSCRIPT_DROP
        whole = whole.with_part(_atom(atom.subscript, script_size), body.width, -drop * size)
    if atom.superscript is not None:
        x = body.width + _lean(body, body.height, size)
        whole = whole.with_part(_atom(atom.superscript, script_size), x, _SUPERSCRIPT_RISE * size)
    return whole._replace(width=whole.width + _SPACE_AFTER_SCRIPT * size)


def _characters(characters: Characters, size: float) -> Formula:
    text, italic, bold = characters
    width, _, top = (size * length for length in _measure(characters))
    return Formula((Run(text, width / 2, 0, size, italic, bold),), width, top)


def _with_accent(body: Formula, accent: Accent, size: float) -> Formula:
    """Return a formula with a mark centred just over its ink."""
    characters = Characters(accent.mark)
    mark = _characters(characters, size * accent.size)
    _, mark_bottom, _ = _measure(characters)
    height = body.height + _ACCENT_GAP * size
    x = (body.width - mark.width) / 2 + _lean(body, height, size)
    y = height - mark_bottom * size * accent.size
    return body.with_part(mark, x, y)._replace(width=body.width)


def _lean(body: Formula, height: float, size: float) -> float:
    """Return how far a formula leans to the right at a height, if it ends in italics."""
    if not body.runs or not body.runs[-1].italic:
        return 0
    upright_height = 0.3 * size  # The font's italics are slanted about this height.
    return _SLANT * max(height - upright_height, 0)


@functools.lru_cache(1024)
def _measure(characters: Characters) -> tuple[float, float, float]:
    """Return the advance of some characters, and the bottom and top of their ink, at size 1."""
    text, italic, bold = characters
    font = load_font(_MEASURING_SIZE, italic, bold)
    # The font's own box always reaches the baseline, so an accent's ink is found in its pixels.
    mask, (_, mask_top) = font.getmask2(text, anchor="ls")
    _, top, _, bottom = mask.getbbox() or (0, 0, 0, 0)
    return (
        font.getlength(text) / _MEASURING_SIZE,
        -(mask_top + bottom) / _MEASURING_SIZE,
        -(mask_top + top) / _MEASURING_SIZE,
    )
