"""Tables of numbers in text files, as scanners, spreadsheets and scripts write them."""

import io
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..transforms import Array
from .errors import LoadError
from .load_context import LoadContext
from .rows import read_rows
from .table_dialect import (
    COMMENT_START,
    MAX_ROW_LENGTH,
    WHITESPACE,
    Cells,
    Dialect,
    count_numbers,
    detect_dialect,
    is_comment,
    is_number,
    split_cells,
)
from .text import whole_lines

_MAX_SAMPLE_LINES = 200  # The dialect is detected from this many lines at the start.
_MAX_HEADER_LENGTH = 2000  # Only this many characters of a header line are read.


class Table(NamedTuple):
    """The numeric columns of a file. An empty cell is NaN."""

    columns: list[Array]
    column_indices: list[int]
    """The position of each of `columns` among all the file's columns, counted from 0."""
    headers: list[Cells]
    """The lines above the numbers, each with a cell for every one of the file's columns."""


def read_table(context: LoadContext, min_columns: int) -> Table | None:
    """Read the model's file, or return None if it has no rows of at least `min_columns` numbers."""
    blocks = whole_lines(context.blocks(context.path, share=0.9))
    first_block = next(blocks)
    sample = _sample_lines(first_block)
    dialect = detect_dialect(list(sample.values()), min_columns)
    if dialect is None:
        return None
    first_row_line = next((number for number, line in sample.items() if dialect.is_row(line)), None)
    if first_row_line is None:
        return None

    # A block starts with a newline, so the first item of the split is empty.
    _, *header_lines, first_rows = first_block.split(b"\n", first_row_line)
    header_lines = header_lines[-_MAX_SAMPLE_LINES:]
    headers = _read_headers(header_lines, first_row_line - len(header_lines), dialect, context)

    body = itertools.chain([b"\n" + first_rows], blocks)
    normalized = _normalize_blocks(body, first_row_line, dialect, context)
    rows = read_rows(normalized, context.path, first_row_line)
    if rows.fault:
        raise rows.fault
    column_count = len(dialect.numeric_columns)
    numbers = rows.columns(first=0, count=column_count)
    is_past_row_end = np.arange(column_count) >= rows.lengths[:, None]
    numbers[is_past_row_end] = np.nan
    return Table(list(numbers.T), dialect.numeric_columns, headers)


def starts_as_table(path: Path, min_columns: int) -> bool:
    """Return whether a file's first lines have rows of at least `min_columns` numbers."""
    try:
        first_bytes = itertools.islice(LoadContext(path).blocks(path), 1)
        first_block = next(whole_lines(first_bytes))
    except LoadError:
        return False
    return detect_dialect(list(_sample_lines(first_block).values()), min_columns) is not None


def _sample_lines(block: bytes) -> dict[int, str]:
    """Return a file's first lines that are neither blank nor comments, by line number."""
    sample: dict[int, str] = {}
    for number, line in enumerate(io.StringIO(block[1:].decode(), newline="\n"), 1):
        if line.strip() and not is_comment(line):
            sample[number] = line.removesuffix("\n")[:MAX_ROW_LENGTH]
            if len(sample) == _MAX_SAMPLE_LINES:
                break
    return sample


def _read_headers(
    lines: list[bytes], first_line: int, dialect: Dialect, context: LoadContext
) -> list[Cells]:
    """Return the lines above the table that may name its columns, padded to the table's width."""
    headers = []
    for number, line in enumerate(map(bytes.decode, lines), first_line):
        line_start = line[:_MAX_HEADER_LENGTH]
        titles = dialect.split_header(line_start)
        if len(titles) == dialect.width - 1 and dialect.delimiter == WHITESPACE:
            titles.insert(0, "")  # R writes no title for the column of row names.
        if titles:
            headers.append(titles + [""] * (dialect.width - len(titles)))

        number_count = count_numbers(split_cells(line_start, dialect.delimiter))
        if number_count >= dialect.min_columns and not is_comment(line):
            context.note(f"Line {number} was taken for a heading, and not for a row.")
    return headers


def _normalize_blocks(
    blocks: Iterator[bytes], first_line: int, dialect: Dialect, context: LoadContext
) -> Iterator[bytes]:
    """Yield the blocks with only the numeric cells on each line, separated by spaces."""
    incomplete_lines: list[int] = []
    for block in blocks:
        normalized = dialect.normalize_block(block)
        if normalized is None:
            normalized = _normalize_lines(block, first_line, dialect, context, incomplete_lines)
        first_line += block.count(b"\n") - 1
        yield normalized
    if incomplete_lines:
        context.note(
            f"Rows that lack a number were left out, since blanks do not show which: "
            f"{len(incomplete_lines):,} in all, from line {incomplete_lines[0]}."
        )


def _normalize_lines(
    block: bytes,
    first_line: int,
    dialect: Dialect,
    context: LoadContext,
    incomplete_lines: list[int],
) -> bytes:
    """Return a block with only the numeric cells on each line, converting one line at a time.

    A row that lacks a cell, without showing which, is blanked. Its line number is appended to
    `incomplete_lines`.
    """
    rows = []
    for number, line in enumerate(block.decode().split("\n")[1:-1], first_line):
        try:
            cells = _extract_numbers(line, dialect, context)
        except ValueError as error:
            raise LoadError(context.path, str(error), f"line {number}") from None
        if cells is None:
            incomplete_lines.append(number)
            cells = []
        rows.append(" ".join(cells))
    return "\n".join(["", *rows, ""]).encode()


def _extract_numbers(line: str, dialect: Dialect, context: LoadContext) -> Cells | None:
    """Return a line's numeric cells, or None if it lacks some and does not show which.

    A comment, a count of points or a blank line gives an empty list.
    """
    cells = split_cells(line, dialect.delimiter)
    if "#" in line and (comment := COMMENT_START.search(line)):
        cells_before = split_cells(line[: comment.start()], dialect.delimiter)
        # If the row is complete only with what follows, the "#" is part of a word such as "P#12".
        if len(cells_before) > dialect.numeric_columns[-1] or len(cells) != dialect.width:
            cells = cells_before

    is_point_count = len(cells) == 1 and cells[0].isdigit()  # PTS has one before each scan.
    if is_comment(line) or is_point_count or not any(cells):
        return []
    if len(cells) < dialect.min_columns:
        raise ValueError(f"a row needs at least {dialect.min_columns} numbers")
    if any(map(is_number, cells[dialect.width :])):
        context.note(f"Numbers after the first {dialect.width} of a line were skipped.")

    numbers = [dialect.normalize_cell(cells[i]) for i in dialect.numeric_columns if i < len(cells)]
    missing_count = len(dialect.numeric_columns) - len(numbers)
    # Some writers leave out a whole colour or normal, which shifts no other column.
    lacks_whole_triples = missing_count % 3 == 0
    if not lacks_whole_triples and dialect.merges_delimiters:
        return None
    return numbers
