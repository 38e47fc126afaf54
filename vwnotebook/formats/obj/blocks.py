"""Parsing of one block of an OBJ file's lines. Blocks are independent, so they run in parallel."""

import re
from dataclasses import dataclass, field
from typing import SupportsIndex

import numpy as np

from ...transforms import Array
from .. import limits
from ..numbers import SPACE, LineError
from .numbers import parse_coordinates, parse_corners

VERTEX_KEYWORDS = ("v", "vt", "vn")
ELEMENT_KEYWORDS = ("f", "l", "p")
BULK_KEYWORDS = (*VERTEX_KEYWORDS, *ELEMENT_KEYWORDS)
"""The keywords of the lines that make up most of a file, which are parsed many at a time."""
STATE_KEYWORDS = ("o", "g", "s", "usemtl", "mtllib")
"""The keywords of the statements that apply to the elements after them."""

# A line's kind is the index of its keyword in BULK_KEYWORDS, or one of these two.
_OTHER_KIND = len(BULK_KEYWORDS)
_BLANK_OR_COMMENT_KIND = _OTHER_KIND + 1

_ELEMENT_NOUNS = {"f": "face", "l": "line", "p": "point"}
_MIN_CORNERS = {"f": 3, "l": 2, "p": 1}
_XYZ_RGB_LENGTH = 6  # This is the count of numbers on a `v` line that has a colour.
_XYZ_RGBA_LENGTH = 7

_CONTINUATION_MARK = b"\v"
"""The whitespace that replaces a backslash and newline, so that lines can still be counted."""
_ANY_KEYWORD = "|".join((*BULK_KEYWORDS, *STATE_KEYWORDS)).encode()
# Windows writes NaN and infinity with a "#", as in "1.#IND".
_COMMENT = re.compile(rb"(?!#(IND|[QS]NAN|INF))#[^\n]*")


@dataclass
class Elements:
    """The faces, polylines or points of an OBJ file, which its specification calls elements."""

    sizes: Array
    """The number of corners of each element."""
    line_numbers: Array
    """The line on which each element is written."""
    indices: list[Array | None]
    """The v, vt and vn index of each corner, as three flat arrays that count from 0.

    An index is -1 if its corner lacks it, and an array may be None if all corners do.
    """

    def line_of_corner(self, corner: SupportsIndex) -> int:
        """Return the line number of the element that has this corner."""
        element = np.searchsorted(np.cumsum(self.sizes), int(corner), "right")
        return int(self.line_numbers[element])


@dataclass
class Block:
    """The parsed contents of a block of lines.

    Line numbers count from 0 within the block. Relative indices are not yet resolved: like all
    others they are one less than written, so -2 means the latest vertex.
    """

    text: bytes
    line_count: int
    line_numbers: dict[str, Array]
    """The lines that start with each of the `BULK_KEYWORDS`."""
    vertex_offsets: Array
    """The offset in `text` of each `v` line."""
    other_lines: Array
    """The start offset, end offset and line number of each remaining statement, as (n, 3)."""
    vertex_data: dict[str, Array] = field(default_factory=dict)
    """The coordinates for each of the `VERTEX_KEYWORDS` that occurs."""
    colors: Array | None = None
    """The RGB or RGBA of each vertex, with NaN where it has none."""
    elements: dict[str, Elements] = field(default_factory=dict)
    """The elements for each of the `ELEMENT_KEYWORDS` that occurs."""
    notes: list[str] = field(default_factory=list)
    """Sentences that tell the user what was repaired."""
    error: LineError | None = None
    """The syntax error that stopped the parsing, if any."""


def parse_block(text: bytes) -> Block:
    """Parse a block of complete lines. A syntax error is stored in the result, and not raised."""
    if b"\\" in text:
        text = _join_continued_lines(text)
    codes, starts, ends = _split_lines(text)
    if np.isin(codes[starts], (ord("\t"), SPACE)).any():
        text = re.sub(rb"\n[ \t]+", b"\n", text)  # This removes the indentation.
        codes, starts, ends = _split_lines(text)

    line_numbers = np.arange(len(starts), dtype=np.int32)
    line_count = len(starts)
    if _CONTINUATION_MARK in text:
        continuations = np.flatnonzero(codes == ord(_CONTINUATION_MARK))
        line_numbers += np.searchsorted(continuations, starts).astype(np.int32)
        line_count += len(continuations)

    kinds = _classify_lines(codes, starts)
    # A row is an index into `starts`. It differs from a line number after a continued line.
    rows_by_keyword = {
        keyword: np.flatnonzero(kinds == kind) for kind, keyword in enumerate(BULK_KEYWORDS)
    }
    other_rows = np.flatnonzero(kinds == _OTHER_KIND)
    block = Block(
        text,
        line_count,
        line_numbers={keyword: line_numbers[rows] for keyword, rows in rows_by_keyword.items()},
        vertex_offsets=starts[rows_by_keyword["v"]],
        other_lines=np.column_stack(
            [starts[other_rows], ends[other_rows], line_numbers[other_rows]]
        ),
    )

    for keyword, rows in rows_by_keyword.items():
        if not len(rows):
            continue
        parse_into_block = _add_vertex_data if keyword in VERTEX_KEYWORDS else _add_elements
        try:
            parse_into_block(
                block, keyword, *_gather_arguments(codes, starts[rows], ends[rows], len(keyword))
            )
        except LineError as error:
            block.error = LineError(line_numbers[rows[error.row]], f"{keyword}: {error.cause}")
            break
    return block


def _join_continued_lines(text: bytes) -> bytes:
    """Join each line that ends in a backslash to the next.

    A comment is never continued, and nor is any line into one that starts with a keyword.
    """
    # Drop lines of comment, except ZBrush's paint, and the backslash of a trailing comment.
    text = re.sub(rb"\n[ \t]*#(?!MRGB)[^\n]*", b"\n", text)
    text = re.sub(rb"([ \t]#[^\n]*)\\(?=[ \t]*\n)", rb"\1", text)
    continuation = rb"\\[ \t]*\n(?!\Z|[ \t]*(?:%b)[ \t])" % _ANY_KEYWORD
    return re.sub(continuation, _CONTINUATION_MARK, text)


def _split_lines(text: bytes) -> tuple[Array, Array, Array]:
    """Return the text as a writable array of bytes, and the start and end offset of each line."""
    codes = np.frombuffer(text, np.uint8).copy()
    boundaries = np.flatnonzero(codes == ord("\n")) + 1
    return codes, boundaries[:-1], boundaries[1:]


def _classify_lines(codes: Array, starts: Array) -> Array:
    """Return the kind of each line, judged by its first three bytes."""
    first, second, third = (codes.take(starts + i, mode="clip") for i in range(3))
    kinds = np.full(len(starts), _OTHER_KIND, np.uint8)
    kinds[(first == ord("#")) | (first == ord("\n"))] = _BLANK_OR_COMMENT_KIND
    for kind, keyword in enumerate(BULK_KEYWORDS):
        if len(keyword) == 1:
            rest_matches = second <= SPACE
        else:
            rest_matches = (second == ord(keyword[1])) & (third <= SPACE)
        kinds[(first == ord(keyword[0])) & rest_matches] = kind
    return kinds


def _gather_arguments(
    codes: Array, starts: Array, ends: Array, keyword_length: int
) -> tuple[bytes, Array]:
    """Concatenate some lines, with their keywords and comments overwritten by spaces.

    Return that text, and the offset at which each line ends in it. This changes `codes`.
    """
    for i in range(keyword_length):
        codes[starts + i] = SPACE

    # Lines of one kind mostly come in long runs, and each run is copied as one slice.
    gaps = np.flatnonzero(starts[1:] != ends[:-1])
    run_starts = starts[np.append(0, gaps + 1)].tolist()
    run_ends = ends[np.append(gaps, -1)].tolist()
    # A file that interleaves its kinds has a run for each line, so this avoids a Python loop.
    text = b"".join(map(codes.data.__getitem__, map(slice, run_starts, run_ends)))
    if b"#" in text:
        text = _COMMENT.sub(lambda comment: b" " * len(comment[0]), text)
    return text, np.cumsum(ends - starts)


def _add_vertex_data(block: Block, keyword: str, text: bytes, line_ends: Array) -> None:
    """Parse the arguments of `v`, `vt` or `vn` lines into a block."""
    width = 2 if keyword == "vt" else 3
    min_count = 1 if keyword == "vt" else 3
    max_count = _XYZ_RGBA_LENGTH if keyword == "v" else width
    table, counts = parse_coordinates(text, line_ends, min_count, max_count)

    is_valid = limits.is_valid_coordinate(table)
    if not is_valid.all():
        if keyword == "v" and not is_valid[:, :3].all():
            raise LineError(
                is_valid[:, :3].all(axis=1).argmin(), "a coordinate is NaN or too large"
            )
        block.notes.append(f"Some {keyword} lines hold NaN, which was replaced.")
        table = np.where(is_valid, table, 0)
        if keyword == "vn":
            table[~is_valid.all(axis=1)] = 0  # A zero normal is replaced by a computed one later.

    if table.shape[1] >= _XYZ_RGB_LENGTH:
        block.colors = np.where(counts[:, None] >= _XYZ_RGB_LENGTH, table[:, 3:], np.nan)
        block.colors[counts < _XYZ_RGBA_LENGTH, 3:] = np.nan

    # Positions keep double precision until they have been moved near the origin.
    coordinates = np.zeros((len(table), width), float if keyword == "v" else np.float32)
    coordinates[:, : table.shape[1]] = table[:, :width]
    block.vertex_data[keyword] = coordinates


def _add_elements(block: Block, keyword: str, text: bytes, line_ends: Array) -> None:
    """Parse the arguments of `f`, `l` or `p` lines into a block."""
    indices, sizes = parse_corners(text, line_ends)
    min_corners = _MIN_CORNERS[keyword]
    if sizes.min() < min_corners:
        cause = f"a {_ELEMENT_NOUNS[keyword]} needs {min_corners} corners, not {sizes.min()}"
        raise LineError(sizes.argmin(), cause)
    if keyword == "f" and sizes.max() > limits.MAX_POLYGON_CORNERS:
        raise LineError(sizes.argmax(), f"over the limit of {limits.MAX_POLYGON_CORNERS:,} corners")

    zero_based = [None if column is None else column - 1 for column in indices]
    block.elements[keyword] = Elements(
        sizes.astype(np.int32), block.line_numbers[keyword], zero_based
    )
