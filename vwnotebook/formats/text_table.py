"""Tables of numbers in text files, as scanners, spreadsheets and scripts write them."""

import csv
import io
import itertools
import re
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..transforms import Array
from .errors import LoadError, excerpt
from .load_context import LoadContext
from .rows import read_rows
from .text import whole_lines

MAX_COLUMNS = 64
_SAMPLE_LINES = 200
_MAX_HEADING_LENGTH, _MAX_ROW_LENGTH = 2000, 100_000
_BLANKS, _MIXED = " ", " ,;"
_DELIMITERS = "\t", ";", ",", _BLANKS, _MIXED
_NUMBER = re.compile(
    r"[-+]?((\d+([.,]\d{3})*([.,]\d+|\.)?|[.,]\d+)(e[-+]?\d+)?|inf(inity)?|nan(\(\w*\))?|1\.#\w+)",
    re.IGNORECASE,
)
_GROUPED = {  # numbers with their thousands parted, by their decimal mark
    ".": re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?"),
    ",": re.compile(r"[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?"),
}
_SPREADSHEET_ERROR = r"#(N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)"
_MISSING = re.compile(rf"|-|na|n/a|null|none|{_SPREADSHEET_ERROR}", re.IGNORECASE)
_REMARK = re.compile(rf"(?<!1\.)(?!{_SPREADSHEET_ERROR})#")
_NOT_FINITE = re.compile(rb"nan|inf", re.IGNORECASE)
_QUOTED_OR_WORD = re.compile(r'"([^"]*)"|(\S+)')


class Table(NamedTuple):
    """The columns of a file that hold numbers. An empty cell is NaN."""

    columns: list[Array]
    places: list[int]
    """Which of the file's columns each one is, counted from 0."""
    headers: list[list[str]]
    """For each line above the numbers, a cell for each of the file's columns."""


def read_table(context: LoadContext, min_columns: int) -> Table | None:
    """Read the model's file, or return None if it has no rows of at least so many numbers."""
    blocks = whole_lines(context.blocks(context.path, share=0.9))
    first = next(blocks)
    lines = _first_lines(first)
    dialect = _Dialect.of(list(lines.values()), min_columns)
    if dialect is None:
        return None
    start = next((number for number, line in lines.items() if dialect.is_row(line)), None)
    if start is None:
        return None
    heading = first.decode().split("\n", start + 1)[1 : start + 1][-_SAMPLE_LINES:]
    headers = _headers(heading, start + 1 - len(heading), dialect, context)
    body = itertools.chain([b"\n" + first.split(b"\n", start + 1)[-1]], blocks)
    rows = read_rows(_as_plain_numbers(body, dialect, context, start + 1), context.path, start + 1)
    if rows.fault:
        raise rows.fault
    numbers = rows.columns(0, len(dialect.numeric))
    numbers[np.arange(len(dialect.numeric)) >= rows.lengths[:, None]] = np.nan
    return Table(list(numbers.T), dialect.numeric, headers)


def _headers(
    heading: list[str], first_line: int, dialect: "_Dialect", context: LoadContext
) -> list[list[str]]:
    """The lines above the table that may name its columns, each padded to the table's width."""
    headers = []
    for number, line in enumerate(heading, first_line):
        cells = dialect.header_cells(line[:_MAX_HEADING_LENGTH])
        if len(cells) == dialect.width - 1 and dialect.delimiter == _BLANKS:
            cells.insert(0, "")  # R gives the rows' names no title
        if cells:
            headers.append(cells + [""] * (dialect.width - len(cells)))
        numbers = sum(map(_is_number, _split(line[:_MAX_HEADING_LENGTH], dialect.delimiter)))
        if numbers >= dialect.min_columns and not _is_remark(line):
            context.note(f"Line {number} was taken for a heading, and not for a row.")
    return headers


def starts_as_table(path: Path, min_columns: int) -> bool:
    """Whether a file's first lines have rows of at least so many numbers."""
    try:
        first = next(whole_lines(itertools.islice(LoadContext(path).blocks(path), 1)))
    except LoadError:
        return False
    return _Dialect.of(list(_first_lines(first).values()), min_columns) is not None


def _first_lines(block: bytes) -> dict[int, str]:
    """The first lines that are neither blank nor remarks, by their places counted from 0."""
    lines = enumerate(io.StringIO(block[1:].decode(), newline="\n"))
    filled = ((n, line[:-1]) for n, line in lines if line.strip() and not _is_remark(line))
    return {n: line[:_MAX_ROW_LENGTH] for n, line in itertools.islice(filled, _SAMPLE_LINES)}


def _is_remark(line: str) -> bool:
    text = line.strip()
    return text.startswith(("//", "%")) or _REMARK.match(text) is not None


def _is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def _split(line: str, delimiter: str) -> list[str]:
    if delimiter == _MIXED:
        return re.findall(r"[^\s,;]+", line)
    if '"' not in line:
        cells = line.split(None if delimiter == _BLANKS else delimiter)
    elif delimiter == _BLANKS:
        cells = [quoted or word for quoted, word in _QUOTED_OR_WORD.findall(line)]
    else:
        cells = next(
            csv.reader([line[:_MAX_ROW_LENGTH]], delimiter=delimiter, skipinitialspace=True)
        )
    return [cell.strip().strip("'") for cell in cells]


@dataclass
class _Dialect:
    """How a file writes its rows."""

    delimiter: str
    width: int
    """How many cells most rows have."""
    numeric: list[int]
    """The columns that do not hold words."""
    decimal_mark: str
    """A point or a comma, or an empty string if the first lines do not tell."""
    min_columns: int

    @classmethod
    def of(cls, lines: list[str], min_columns: int) -> "_Dialect | None":
        """Choose the delimiter that finds the most numbers in the first lines of a file."""
        lines = [line.partition(" #")[0] for line in lines]
        best: tuple[tuple[int, bool], str, list[list[str]]] | None = None
        for delimiter in _DELIMITERS:
            split = (_split(line, delimiter) for line in lines)
            rows = [cells for cells in split if sum(map(_is_number, cells)) >= min_columns]
            if not rows or (delimiter == _MIXED and not _suits_mixed(lines, rows, best is None)):
                continue
            numbers = statistics.median_high(sum(map(_is_number, cells)) for cells in rows)
            score = numbers * len(rows), len(set(map(len, rows))) == 1
            if best is None or score > best[0]:
                best = score, delimiter, rows
        if best is None:
            return None
        _, delimiter, rows = best
        # Among counts that are equally common, the greatest is that of a whole row.
        width = max(statistics.multimode(map(len, rows)))
        columns = zip(*(cells for cells in rows if len(cells) == width))
        numeric = [i for i, column in enumerate(columns) if not _holds_words(column)]
        if len(numeric) < min_columns:
            return None
        mark = _decimal_mark([cell for cells in rows for cell in cells if _is_number(cell)])
        return cls(delimiter, width, numeric[:MAX_COLUMNS], mark, min_columns)

    def is_row(self, line: str) -> bool:
        """Whether a line belongs to the table, even as a broken row, and not to its heading."""
        cells = _split(line, self.delimiter)
        filled = [cells[i] for i in self.numeric if i < len(cells) and cells[i]]
        numbers = sum(map(_is_number, filled))
        counting = list(map(str, range(self.width)))
        # With no index, pandas's heading is told from a row only by the decimals below it.
        is_pandas_header = cells == ["", *counting[:-1]] or (
            cells == counting and self.delimiter == "," and self.decimal_mark == "."
        )
        is_size = len(cells) < self.min_columns
        if _is_remark(line) or is_pandas_header or is_size or not numbers:
            return False
        return _is_number(filled[0]) or (len(cells) == self.width and 2 * numbers > len(filled) + 1)

    def header_cells(self, line: str) -> list[str]:
        """The names in a line of the heading, which may be a remark."""
        text = line.strip("\r\n").lstrip(" #/%")
        cells = _split(text, self.delimiter)
        if len(cells) != self.width and self.delimiter in (_BLANKS, _MIXED, "\t"):
            cells = _split(re.sub(r"[(\[][^()\[\]]*[)\]]", "", text), _MIXED)  # "x (m)" is one name
        return cells if len(cells) <= self.width else []

    def plain(self, block: bytes) -> bytes | None:
        """A block with blanks between its numbers, or None if its lines need reading one by one."""
        delimiter = self.delimiter.encode()
        allowed = b"0123456789+-eE \t\n" + delimiter + (self.decimal_mark or ".,").encode()
        digits = _NOT_FINITE.sub(b"0", block) if block.translate(None, allowed) else block
        if len(self.numeric) < self.width or digits.translate(None, allowed):
            return None
        width = self.width
        if self.delimiter not in (_BLANKS, _MIXED):
            packed = block.translate(None, b" \t".replace(delimiter, b""))
            if delimiter * 2 in packed or b"\n" + delimiter in packed:
                return None
            width -= packed.count(delimiter + b"\n") == packed.count(b"\n") - 1  # it ends each row
        text = block.translate(bytes.maketrans(delimiter, b" " * len(delimiter)))
        is_blank = np.frombuffer(text, np.uint8) <= ord(" ")
        words = np.count_nonzero(is_blank[:-1] > is_blank[1:])
        ends = np.flatnonzero(np.frombuffer(text, np.uint8) == ord("\n"))
        lines = np.count_nonzero(np.diff(ends) > 1)
        return text if words == lines * width else None

    def number(self, cell: str) -> str:
        """A cell as Python would write it. Raises a ValueError if it is not a number."""
        if _MISSING.fullmatch(cell):
            return "nan"
        if not _is_number(cell):
            raise ValueError(f"{excerpt(cell)} is not a number")
        if self.decimal_mark and _GROUPED[self.decimal_mark].fullmatch(cell):
            return cell.replace("," if self.decimal_mark == "." else ".", "")
        return cell


def _decimal_mark(numbers: list[str]) -> str:
    """The mark that some number has where it cannot be parting thousands, if there is only one."""
    marks = {
        mark
        for mark, other in ((".", ","), (",", "."))
        if any(mark in number and not _GROUPED[other].fullmatch(number) for number in numbers)
    }
    return marks.pop() if len(marks) == 1 else ""


def _suits_mixed(lines: list[str], rows: list[list[str]], is_last_resort: bool) -> bool:
    """Whether blanks, commas and semicolons may all part numbers, as in "1.0 2.0 3.0, 255 0 0"."""
    every_cell = [cell for cells in rows for cell in cells]
    written = [cell for line in lines for cell in re.split(r"[\s;]", line) if _is_number(cell)]
    has_points = any("." in cell for cell in every_cell) and _decimal_mark(written) != ","
    has_quotes = any('"' in line for line in lines[-1 - len(rows) :])
    are_numbers = all(map(_is_number, every_cell))
    return are_numbers and not has_quotes and (has_points or is_last_resort)


def _holds_words(column: tuple[str, ...]) -> bool:
    filled = [cell for cell in column if not _MISSING.fullmatch(cell)]
    return 2 * sum(map(_is_number, filled)) < len(filled)


def _as_plain_numbers(
    blocks: Iterator[bytes], dialect: _Dialect, context: LoadContext, first_line: int
) -> Iterator[bytes]:
    """The same lines, each with only the numeric cells of its row, parted by blanks."""
    line_number, incomplete = first_line, []
    for block in blocks:
        if (plain := dialect.plain(block)) is None:
            rows = [""]
            for number, line in enumerate(block.decode().split("\n")[1:-1], line_number):
                try:
                    cells = _numeric_cells(line, dialect, context)
                except ValueError as error:
                    raise LoadError(context.path, str(error), f"line {number}") from None
                if cells is None:
                    incomplete.append(number)
                rows.append(" ".join(cells or ()))
            plain = "\n".join([*rows, ""]).encode()
        line_number += block.count(b"\n") - 1
        yield plain
    if incomplete:
        context.note(
            f"Rows that lack a number were left out, since blanks do not show which: "
            f"{len(incomplete):,} in all, from line {incomplete[0]}."
        )


def _numeric_cells(line: str, dialect: _Dialect, context: LoadContext) -> list[str] | None:
    """The numeric cells of one line, or None if it lacks some and does not show which.

    A remark, a count or a blank line gives an empty list.
    """
    cells = _split(line, dialect.delimiter)
    if "#" in line and (remark := _REMARK.search(line)):
        before = _split(line[: remark.start()], dialect.delimiter)
        # In a row that is whole without a remark, a "#" belongs to a word, such as "#12".
        if len(before) > dialect.numeric[-1] or len(cells) != dialect.width:
            cells = before
    is_count = len(cells) == 1 and cells[0].isdigit()  # a PTS file has one before each scan
    if _is_remark(line) or is_count or not any(cells):
        return []
    if len(cells) < dialect.min_columns:
        raise ValueError(f"a row needs at least {dialect.min_columns} numbers")
    if any(map(_is_number, cells[dialect.width :])):
        context.note(f"Numbers after the first {dialect.width} of a line were skipped.")
    numbers = [dialect.number(cells[i]) for i in dialect.numeric if i < len(cells)]
    lacking = len(dialect.numeric) - len(numbers)
    # Some writers leave out a whole colour or normal, which moves no other column.
    return None if lacking % 3 and dialect.delimiter in (_BLANKS, _MIXED) else numbers
