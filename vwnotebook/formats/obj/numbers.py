"""Fast parsing of the arguments of many OBJ lines that have the same keyword.

`text` is the lines end to end, with their keywords overwritten by spaces. `line_ends` has the
offset just past each line.
"""

import re

import numpy as np

from ...transforms import Array
from ..errors import excerpt
from ..numbers import (
    SPACE,
    LineError,
    count_per_line,
    parse_exactly,
    parse_floats,
    word_starts,
    words,
)

_SLASH = ord("/")
_SLASH_TO_SPACE = bytes.maketrans(b"/", b" ")
_MAX_INDEX = 2**31 - 2  # Indices are stored as int32.
_MAX_INDEX_LENGTH = 18  # An index of more characters may not fit even an int64.


def parse_coordinates(
    text: bytes, line_ends: Array, min_count: int, max_count: int
) -> tuple[Array, Array]:
    """Return a table of up to `max_count` numbers from each line, and the count on each line.

    Short rows are padded with 0. A line with fewer than `min_count` numbers raises LineError.
    """
    numbers, counts = parse_floats(text, line_ends)
    if counts.min() < min_count:
        row = int((counts < min_count).argmax())
        raise LineError(row, f"expected {min_count} numbers, found {counts[row]}")
    longest = int(counts.max())
    if counts.min() == longest:
        return numbers.reshape(-1, longest)[:, :max_count], counts

    table = np.zeros((len(line_ends), min(longest, max_count)))
    row_starts = np.cumsum(counts) - counts
    for column in range(table.shape[1]):
        has_column = counts > column
        table[has_column, column] = numbers[row_starts[has_column] + column]
    return table, counts


def parse_corners(text: bytes, line_ends: Array) -> tuple[list[Array | None], Array]:
    """Parse corners of the forms v, v/vt, v//vn and v/vt/vn.

    Return the v, vt and vn indices as written, in three flat arrays, and the number of corners on
    each line. An index is 0 if its corner lacks it, and an array may be None if all corners do.
    """
    has_slashes = b"/" in text
    starts, indices = _parse_indices(text, has_slashes)
    if has_slashes and (indices is None or not indices.all()):
        text = _remove_zero_indices(text)
        starts, indices = _parse_indices(text, has_slashes)
    if indices is None or not _are_possible_indices(indices):
        raise _locate_bad_corner(text)

    indices = indices.astype(np.int32)
    if not has_slashes:
        return [indices, None, None], count_per_line(starts, line_ends)
    return _group_into_corners(text, line_ends, starts, indices)


def _parse_indices(text: bytes, has_slashes: bool) -> tuple[Array, Array | None]:
    """Return the offset of each index, and their values, or None if some are not integers."""
    if has_slashes:
        text = text.translate(_SLASH_TO_SPACE)
    starts = word_starts(text)
    return starts, parse_exactly(text, np.int64, len(starts))


def _remove_zero_indices(text: bytes) -> bytes:
    """Remove each vt or vn of 0, which some exporters write for "none". Lines keep their length."""
    text = re.sub(rb"/0(?=\s)", b"/ ", text)
    return re.sub(rb"/0/(\S+)", rb"//\1 ", text)


def _are_possible_indices(indices: Array) -> bool:
    """Return whether int64 indices are all non-zero, and small enough for 32 bits."""
    # The lowest int64 has no absolute value, so magnitudes are compared as unsigned.
    return bool(indices.all() and np.abs(indices).view(np.uint64).max(initial=0) <= _MAX_INDEX)


def _group_into_corners(
    text: bytes, line_ends: Array, starts: Array, indices: Array
) -> tuple[list[Array | None], Array]:
    """Sort indices into v, vt and vn by the slashes before them.

    `starts` has the offset of each index in `text`. The result is that of `parse_corners`.
    """
    codes = np.frombuffer(text, np.uint8)
    follows_slash = codes.take(starts - 1) == _SLASH
    is_slash = codes == _SLASH
    is_in_word = codes > SPACE
    is_double_slash = is_slash[1:] & is_slash[:-1]
    # On booleans, `a > b` is `a & ~b` without a temporary array.
    has_leading_slash = (is_slash[1:] > is_in_word[:-1]).any()
    has_triple_slash = (is_double_slash[1:] & is_double_slash[:-1]).any()
    if has_leading_slash or has_triple_slash:
        raise _locate_bad_corner(text)

    if is_double_slash.any():
        follows_double_slash = is_double_slash.take(starts - 2)
    else:
        follows_double_slash = np.zeros_like(follows_slash)
    corner_starts = np.flatnonzero(~follows_slash)
    sizes = count_per_line(starts.take(corner_starts), line_ends)

    # Usually all corners have the same form, so the three arrays are strided views.
    stride = len(indices) // max(len(corner_starts), 1)
    divides_evenly = len(indices) > 0 and stride * len(corner_starts) == len(indices)
    if divides_evenly and not follows_slash[::stride].any():
        if stride <= 3 and not follows_double_slash.any():  # The form is v, v/vt or v/vt/vn.
            return [indices[i::stride] if i < stride else None for i in range(3)], sizes
        if stride == 2 and follows_double_slash[1::2].all():  # The form is v//vn.
            return [indices[::2], None, indices[1::2]], sizes

    # Otherwise each index gets a slot in its corner: 0 for v, 1 for vt and 2 for vn.
    corner_of_index = np.cumsum(~follows_slash) - 1
    slots = np.arange(len(indices)) - corner_starts[corner_of_index] + follows_double_slash
    has_index_after_normal = (follows_double_slash[:-1] & follows_slash[1:]).any()
    if slots.max(initial=0) > 2 or has_index_after_normal:
        raise _locate_bad_corner(text)
    table = np.zeros((3, len(corner_starts)), np.int32)
    table[slots, corner_of_index] = indices
    return list(table), sizes


def _locate_bad_corner(text: bytes) -> LineError:
    """Return the error for the first malformed corner, by a slow search through the lines."""
    for row, line in enumerate(text.split(b"\n")):
        for word in words(line):
            if not re.fullmatch(rb"[-+]?\d+(/([-+]?\d+)?){0,2}", word):
                return LineError(row, f"{excerpt(word)} is not a corner: v, v/vt, v//vn or v/vt/vn")
            for index in filter(None, word.split(b"/")):
                if len(index) > _MAX_INDEX_LENGTH or not 0 < abs(int(index)) <= _MAX_INDEX:
                    cause = f"the index {excerpt(index)} is impossible: they count from 1"
                    return LineError(row, cause)
    return LineError(0, "the corners from here on cannot be read")
