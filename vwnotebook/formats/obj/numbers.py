"""The coordinates and corners on many OBJ lines of one kind, read at once.

Each function takes the lines as one text, with their keywords blanked, and where each line ends.
"""

import re

import numpy as np

from ...transforms import Array
from ..errors import excerpt
from ..numbers import SPACE, BadLine, floats, parse, per_line, word_starts, words

_SLASH = ord("/")
_UNSLASHED = bytes.maketrans(b"/", b" ")
_LARGEST_INDEX = 2**31 - 2


def coordinates(text: bytes, ends: Array, fewest: int, widest: int) -> tuple[Array, Array]:
    """A table of each line's first `widest` numbers, padded with 0, and how many each line has."""
    numbers, counts = floats(text, ends)
    if counts.min() < fewest:
        row = int((counts < fewest).argmax())
        raise BadLine(row, f"expected {fewest} numbers, found {counts[row]}")
    most = int(counts.max())
    if counts.min() == most:
        return numbers.reshape(-1, most)[:, :widest], counts
    table = np.zeros((len(ends), min(most, widest)))
    firsts = np.cumsum(counts) - counts
    for column in range(table.shape[1]):
        table[counts > column, column] = numbers[firsts[counts > column] + column]
    return table, counts


def corners(text: bytes, ends: Array) -> tuple[list[Array | None], Array]:
    """The v, vt and vn of each corner as written (0 if left out), and each line's corner count."""
    slashed = b"/" in text
    starts, numbers = _indices(text, slashed)
    if slashed and (numbers is None or not numbers.all()):  # some exporters write 0 for "none"
        text = re.sub(rb"/0/(\S+)", rb"//\1 ", re.sub(rb"/0(?=\s)", b"/ ", text))
        starts, numbers = _indices(text, slashed)
    if (
        numbers is None
        or not numbers.all()
        or np.abs(numbers).view(np.uint64).max(initial=0) > _LARGEST_INDEX
    ):
        raise _bad_corner(text)
    numbers = numbers.astype(np.int32)
    if not slashed:
        return [numbers, None, None], per_line(starts, ends)

    codes = np.frombuffer(text, np.uint8)
    follows = codes.take(starts - 1) == _SLASH
    slashes, glued = codes == _SLASH, codes > SPACE
    doubles = slashes[1:] & slashes[:-1]
    if (slashes[1:] > glued[:-1]).any() or (doubles[1:] & doubles[:-1]).any():
        raise _bad_corner(text)
    skips = doubles.take(starts - 2) if doubles.any() else np.zeros_like(follows)
    firsts = np.flatnonzero(~follows)
    sizes = per_line(starts.take(firsts), ends)
    each = len(numbers) // max(len(firsts), 1)
    if each * len(firsts) == len(numbers) > 0 and not follows[::each].any():
        if each <= 3 and not skips.any():
            return [*numbers.reshape(-1, each).T, None, None][:3], sizes
        if each == 2 and skips[1::2].all():
            return [numbers[::2], None, numbers[1::2]], sizes
    corner = np.cumsum(~follows) - 1
    slot = np.arange(len(numbers)) - firsts[corner] + skips
    if slot.max(initial=0) > 2 or (skips[:-1] & follows[1:]).any():
        raise _bad_corner(text)
    table = np.zeros((3, len(firsts)), np.int32)
    table[slot, corner] = numbers
    return list(table), sizes


def _indices(text: bytes, slashed: bool) -> tuple[Array, Array | None]:
    """Where each starts, and what it is."""
    spaced = text.translate(_UNSLASHED) if slashed else text
    starts = word_starts(spaced)
    return starts, parse(spaced, np.int64, len(starts))


def _bad_corner(text: bytes) -> BadLine:
    for row, line in enumerate(text.split(b"\n")):
        for word in words(line):
            if not re.fullmatch(rb"[-+]?\d+(/([-+]?\d+)?){0,2}", word):
                return BadLine(row, f"{excerpt(word)} is not a corner: v, v/vt, v//vn or v/vt/vn")
            for index in filter(None, word.split(b"/")):
                if len(index) > 18 or not 0 < abs(int(index)) <= _LARGEST_INDEX:
                    return BadLine(
                        row, f"the index {excerpt(index)} is impossible: they count from 1"
                    )
    return BadLine(0, "the corners from here on cannot be read")
