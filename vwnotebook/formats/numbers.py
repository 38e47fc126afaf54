"""The numbers on many lines of text, read at once.

Each text starts and ends with a blank, and `ends` says where each of its lines ends.
"""

import re
from itertools import pairwise
from typing import SupportsInt

import numpy as np

from ..transforms import Array
from .errors import excerpt

SPACE = ord(" ")


class BadLine(Exception):
    """Line `row`, of those handed in, is broken."""

    def __init__(self, row: SupportsInt, cause: str) -> None:
        self.row, self.cause = int(row), cause


def word_starts(text: bytes) -> Array:
    """Where each run of bytes that are not blank starts."""
    blank = np.frombuffer(text, np.uint8) <= SPACE
    return np.flatnonzero(blank[:-1] > blank[1:]) + 1


def per_line(starts: Array, ends: Array) -> Array:
    """How many of the `starts` are on each line."""
    each, rest = divmod(len(starts), len(ends))
    if each and not rest:
        table = starts.reshape(-1, each)
        if (table[:, -1] < ends).all() and (table[1:, 0] >= ends[:-1]).all():
            return np.full(len(ends), each)
    return np.diff(np.searchsorted(starts, ends), prepend=0)


def parse(text: bytes, dtype: type, count: int) -> Array | None:
    """`count` numbers of one type, or None if the text is something else."""
    if not count:
        return np.empty(0, dtype)
    # Before 2.3, NumPy only warns of a bad word, and keeps the 1 of "1x". It stops there, though,
    # so it never gets to a number that is put after the last.
    try:
        numbers: Array = np.fromstring(text + b" 0", dtype, sep=" ")
    except (ValueError, DeprecationWarning):
        return None
    return numbers[:-1] if len(numbers) == count + 1 else None


def _floats(text: bytes, starts: Array) -> Array | None:
    """Plain decimals are read as integers and divided, which is exact and twice as quick."""
    codes = np.frombuffer(text, np.uint8)
    dots = np.flatnonzero(codes == ord("."))
    if not len(dots) and (whole := parse(text, np.int64, len(starts))) is not None:
        if np.abs(whole).view(np.uint64).max(initial=0) < 2**53:
            return whole.astype(float)
    elif len(dots) == len(starts) > 0:
        blank = codes <= SPACE
        ends = np.flatnonzero(blank[1:] > blank[:-1])
        lengths = ends - starts
        if ((starts <= dots) & (dots < ends)).all() and lengths.max() < 16:
            digits = parse(text.translate(None, b"."), np.int64, len(starts))
            if digits is not None and codes.take(dots + 1).min() >= ord("0"):
                result: Array = digits / (10.0 ** np.arange(16)).take(ends - dots)
                return result
    try:  # not `parse`, which would take the GIL anew for each number, and stall other threads
        found = np.fromiter(map(float, text.split()), float)
    except ValueError:
        return None
    return found if len(found) == len(starts) else None


def floats(text: bytes, ends: Array) -> tuple[Array, Array]:
    """All the numbers, and how many each line has."""
    if b"," in text:
        # Before a blank, a comma separates numbers; between digits, it is a decimal point.
        text = re.sub(rb",(?=\s)", b" ", text).replace(b",", b".")
    starts = word_starts(text)
    numbers = _floats(text, starts)
    if numbers is None:
        lines = (text[start:end] for start, end in pairwise([0, *ends.tolist()]))
        numbers = np.array(
            [_number(word, row) for row, line in enumerate(lines) for word in words(line)]
        )
    return numbers, per_line(starts, ends)


def words(line: bytes) -> list[bytes]:
    """What lies between blanks and control codes."""
    return re.findall(rb"[^\0- ]+", line)


def _number(word: bytes, row: int) -> float:
    try:
        return float(word)
    except ValueError:
        if re.fullmatch(rb"[-+]?(1\.#(IND|QNAN|SNAN|INF)\d*|nan\(\w*\))", word):  # from Windows
            return np.nan
        raise BadLine(row, f"{excerpt(word)} is not a number") from None
