"""Fast parsing of the numbers on many lines of text at once.

Each `text` must start and end with whitespace. `line_ends` has the offset just past each line.
A word is a run of bytes between whitespace, and control codes count as whitespace.
"""

import re
from itertools import pairwise
from typing import SupportsInt

import numpy as np

from ..transforms import Array
from .errors import excerpt

SPACE = ord(" ")
_MAX_EXACT_INTEGER = 2**53  # A float64 holds every integer up to this.
_MAX_EXACT_DIGITS = 15  # A float64 holds every integer of this many decimal digits.
_WINDOWS_NAN = re.compile(rb"[-+]?(1\.#(IND|QNAN|SNAN|INF)\d*|nan\(\w*\))")


class LineError(Exception):
    """A syntax error in a text. `row` counts its lines from 0, and is not the file's line."""

    def __init__(self, row: SupportsInt, cause: str) -> None:
        self.row = int(row)
        self.cause = cause


def words(line: bytes) -> list[bytes]:
    """Split a line into words."""
    return re.findall(rb"[^\0- ]+", line)


def word_starts(text: bytes) -> Array:
    """Return the offset of the first byte of each word."""
    is_space = np.frombuffer(text, np.uint8) <= SPACE
    # On booleans, `a > b` is `a & ~b` without a temporary array.
    return np.flatnonzero(is_space[:-1] > is_space[1:]) + 1


def count_per_line(offsets: Array, line_ends: Array) -> Array:
    """Return how many of the sorted `offsets` fall on each line."""
    # Usually all lines have the same count, and checking that is quicker than a search.
    count, remainder = divmod(len(offsets), len(line_ends))
    if count and not remainder:
        by_line = offsets.reshape(-1, count)
        if (by_line[:, -1] < line_ends).all() and (by_line[1:, 0] >= line_ends[:-1]).all():
            return np.full(len(line_ends), count)
    return np.diff(np.searchsorted(offsets, line_ends), prepend=0)


def parse_exactly(text: bytes, dtype: type, count: int) -> Array | None:
    """Parse exactly `count` numbers of one type. Return None if the text is anything else."""
    if not count:
        return np.empty(0, dtype)
    # Before 2.3, NumPy only warns of a bad word, and keeps the 1 of "1x". It stops there, though,
    # so an extra number at the end shows whether all of the text was read.
    try:
        numbers: Array = np.fromstring(text + b" 0", dtype, sep=" ")
    except (ValueError, DeprecationWarning):
        return None
    return numbers[:-1] if len(numbers) == count + 1 else None


def parse_floats(text: bytes, line_ends: Array) -> tuple[Array, Array]:
    """Parse every word as a float. Return a flat array of them, and the count on each line.

    Decimal commas are accepted. A word that is not a number raises LineError.
    """
    if b"," in text:
        # Before whitespace, a comma separates numbers. Between digits, it is a decimal point.
        text = re.sub(rb",(?=\s)", b" ", text).replace(b",", b".")
    starts = word_starts(text)
    numbers = _parse_all_at_once(text, starts)
    if numbers is None:
        numbers = _parse_word_by_word(text, line_ends)
    return numbers, count_per_line(starts, line_ends)


def _parse_all_at_once(text: bytes, starts: Array) -> Array | None:
    """Parse the words at `starts` by the fastest method that fits, or return None if none does."""
    codes = np.frombuffer(text, np.uint8)
    dots = np.flatnonzero(codes == ord("."))
    numbers = None
    if not len(dots):
        numbers = _parse_integers(text, len(starts))
    elif len(dots) == len(starts):
        numbers = _parse_fixed_point(text, codes, starts, dots)
    if numbers is not None:
        return numbers

    # `parse_exactly` would take the GIL anew for each float, and so stall other threads.
    try:
        numbers = np.fromiter(map(float, text.split()), float)
    except ValueError:
        return None
    return numbers if len(numbers) == len(starts) else None


def _parse_integers(text: bytes, count: int) -> Array | None:
    """Parse integers as floats. Return None if a word is no integer, or is too large for that."""
    integers = parse_exactly(text, np.int64, count)
    if integers is None:
        return None
    # The lowest int64 has no absolute value, so magnitudes are compared as unsigned.
    if np.abs(integers).view(np.uint64).max(initial=0) >= _MAX_EXACT_INTEGER:
        return None
    return integers.astype(float)


def _parse_fixed_point(text: bytes, codes: Array, starts: Array, dots: Array) -> Array | None:
    """Parse words that are all like "-12.345", or return None if some are not.

    Each is read as an integer and divided by a power of ten, which is exact and twice as fast.
    `codes` is the text as an array, and `dots` has the offset of each decimal point.
    """
    is_space = codes <= SPACE
    last_bytes = np.flatnonzero(is_space[1:] > is_space[:-1])
    has_inner_dots = ((starts <= dots) & (dots < last_bytes)).all()
    if not has_inner_dots or (last_bytes - starts).max() > _MAX_EXACT_DIGITS:
        return None

    integers = parse_exactly(text.translate(None, b"."), np.int64, len(starts))
    # A sign after the dot, as in ".-5", would pass for an integer's once the dot is gone.
    if integers is None or codes.take(dots + 1).min() < ord("0"):
        return None
    powers_of_ten = 10.0 ** np.arange(_MAX_EXACT_DIGITS + 1)
    numbers: Array = integers / powers_of_ten.take(last_bytes - dots)
    return numbers


def _parse_word_by_word(text: bytes, line_ends: Array) -> Array:
    """Parse slowly, accepting Windows's spellings of NaN, and locating any bad word."""
    lines = (text[start:end] for start, end in pairwise([0, *line_ends.tolist()]))
    return np.array(
        [_parse_word(word, row) for row, line in enumerate(lines) for word in words(line)]
    )


def _parse_word(word: bytes, row: int) -> float:
    """Parse a word as a float, or raise a LineError for the line `row`."""
    try:
        return float(word)
    except ValueError:
        if _WINDOWS_NAN.fullmatch(word):
            return np.nan
        raise LineError(row, f"{excerpt(word)} is not a number") from None
