"""Detection of a text table's dialect: its delimiter, decimal mark and numeric columns."""

import csv
import re
import statistics
from dataclasses import dataclass

import numpy as np

from .errors import excerpt
from .numbers import SPACE

MAX_COLUMNS = 64
MAX_ROW_LENGTH = 100_000  # The unit is characters.

WHITESPACE = " "
"""The delimiter that stands for any run of whitespace."""
MIXED = " ,;"
"""The delimiter that stands for any run of whitespace, commas and semicolons."""
_DELIMITERS = ("\t", ";", ",", WHITESPACE, MIXED)

_NUMBER = re.compile(
    r"[-+]?((\d+([.,]\d{3})*([.,]\d+|\.)?|[.,]\d+)(e[-+]?\d+)?|inf(inity)?|nan(\(\w*\))?|1\.#\w+)",
    re.IGNORECASE,
)
_WITH_THOUSANDS_SEPARATORS = {  # The key is the decimal mark.
    ".": re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?"),
    ",": re.compile(r"[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?"),
}
_THOUSANDS_SEPARATORS = {".": ",", ",": "."}
_SPREADSHEET_ERROR = r"#(N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)"
_MISSING_VALUE = re.compile(rf"|-|na|n/a|null|none|{_SPREADSHEET_ERROR}", re.IGNORECASE)
_NOT_FINITE = re.compile(rb"nan|inf", re.IGNORECASE)
_QUOTED_OR_WORD = re.compile(r'"([^"]*)"|(\S+)')
_BRACKETED_UNIT = re.compile(r"[(\[][^()\[\]]*[)\]]")

COMMENT_START = re.compile(rf"(?<!1\.)(?!{_SPREADSHEET_ERROR})#")
"""A "#" that is not part of a value such as "1.#IND" or "#N/A"."""

Cells = list[str]


def is_comment(line: str) -> bool:
    """Return whether a whole line is a comment, which starts with "#", "//" or "%"."""
    text = line.strip()
    return text.startswith(("//", "%")) or COMMENT_START.match(text) is not None


def is_number(cell: str) -> bool:
    """Return whether a cell is a number, with either decimal mark."""
    return _NUMBER.fullmatch(cell) is not None


def count_numbers(cells: Cells) -> int:
    """Return how many of the cells are numbers."""
    return sum(map(is_number, cells))


def split_cells(line: str, delimiter: str) -> Cells:
    """Split a line into cells, without their quotes and surrounding whitespace."""
    if delimiter == MIXED:
        return re.findall(r"[^\s,;]+", line)
    if '"' not in line:
        cells = line.split(None if delimiter == WHITESPACE else delimiter)
    elif delimiter == WHITESPACE:
        cells = [quoted or word for quoted, word in _QUOTED_OR_WORD.findall(line)]
    else:
        reader = csv.reader([line[:MAX_ROW_LENGTH]], delimiter=delimiter, skipinitialspace=True)
        cells = next(reader)
    return [cell.strip().strip("'") for cell in cells]


@dataclass
class Dialect:
    """The conventions by which a file writes its rows."""

    delimiter: str
    width: int
    """The number of cells that most rows have."""
    numeric_columns: list[int]
    """The indices of the columns that hold numbers rather than words."""
    decimal_mark: str
    """A point or a comma, or an empty string if the first lines do not show which."""
    min_columns: int
    """The fewest numbers that make a row."""

    @property
    def merges_delimiters(self) -> bool:
        """Whether a run of delimiters counts as one, so that an empty cell cannot be written."""
        return self.delimiter in (WHITESPACE, MIXED)

    def is_row(self, line: str) -> bool:
        """Return whether a line is a row of the table, even a broken one, and not a header."""
        cells = split_cells(line, self.delimiter)
        if is_comment(line) or len(cells) < self.min_columns or self._is_pandas_header(cells):
            return False

        values = [cells[i] for i in self.numeric_columns if i < len(cells) and cells[i]]
        number_count = count_numbers(values)
        if not number_count:
            return False
        word_count = len(values) - number_count
        is_mostly_numbers = number_count > word_count + 1
        return is_number(values[0]) or (len(cells) == self.width and is_mostly_numbers)

    def _is_pandas_header(self, cells: Cells) -> bool:
        """Return whether cells are pandas's default column names, as in ",0,1,2" or "0,1,2"."""
        column_numbers = [str(i) for i in range(self.width)]
        if cells == ["", *column_numbers[:-1]]:
            return True
        # With no index column, only the decimals in the rows below tell it from a row.
        return cells == column_numbers and self.delimiter == "," and self.decimal_mark == "."

    def split_header(self, line: str) -> Cells:
        """Return the column titles in a line, which may be a comment, or [] if it has too many."""
        text = line.strip("\r\n").lstrip(" #/%")
        cells = split_cells(text, self.delimiter)
        if len(cells) != self.width and self.delimiter in (WHITESPACE, MIXED, "\t"):
            cells = split_cells(_BRACKETED_UNIT.sub("", text), MIXED)  # "x (m)" is one title.
        return cells if len(cells) <= self.width else []

    def normalize_block(self, block: bytes) -> bytes | None:
        """Replace a block's delimiters with spaces, if all its lines are full rows of numbers.

        This is the fast path. Return None if the lines must be converted one at a time.
        """
        if len(self.numeric_columns) < self.width or not self._has_only_numbers(block):
            return None

        delimiter = self.delimiter.encode()
        numbers_per_row = self.width
        if not self.merges_delimiters:
            unpadded = block.translate(None, b" \t".replace(delimiter, b""))
            if delimiter + delimiter in unpadded or b"\n" + delimiter in unpadded:
                return None  # Some cell is empty.
            if unpadded.count(delimiter + b"\n") == unpadded.count(b"\n") - 1:
                numbers_per_row -= 1  # Every row ends in a delimiter.

        text = block.translate(bytes.maketrans(delimiter, b" " * len(delimiter)))
        codes = np.frombuffer(text, np.uint8)
        is_space = codes <= SPACE
        # A word starts where a space is followed by a non-space.
        word_count = np.count_nonzero(is_space[:-1] > is_space[1:])
        row_count = np.count_nonzero(np.diff(np.flatnonzero(codes == ord("\n"))) > 1)
        return text if word_count == row_count * numbers_per_row else None

    def _has_only_numbers(self, block: bytes) -> bool:
        """Return whether a block has only the characters of numbers and delimiters."""
        decimal_marks = self.decimal_mark or ".,"
        allowed = f"0123456789+-eE \t\n{self.delimiter}{decimal_marks}".encode()
        if not block.translate(None, allowed):
            return True
        return not _NOT_FINITE.sub(b"0", block).translate(None, allowed)

    def normalize_cell(self, cell: str) -> str:
        """Return a cell's number without thousands separators, or "nan" if it is missing.

        Raise a ValueError if the cell is not a number.
        """
        if _MISSING_VALUE.fullmatch(cell):
            return "nan"
        if not is_number(cell):
            raise ValueError(f"{excerpt(cell)} is not a number")
        if self.decimal_mark and _WITH_THOUSANDS_SEPARATORS[self.decimal_mark].fullmatch(cell):
            return cell.replace(_THOUSANDS_SEPARATORS[self.decimal_mark], "")
        return cell


def detect_dialect(lines: list[str], min_columns: int) -> Dialect | None:
    """Infer a dialect from a file's first lines, or return None if they are not a table."""
    lines = [line.partition(" #")[0] for line in lines]
    delimiter, rows = _choose_delimiter(lines, min_columns)
    if not rows:
        return None

    # Among widths that are equally common, the greatest is that of a complete row.
    width = max(statistics.multimode(map(len, rows)))
    columns = zip(*(cells for cells in rows if len(cells) == width))
    numeric_columns = [i for i, column in enumerate(columns) if not _is_mostly_words(column)]
    if len(numeric_columns) < min_columns:
        return None

    numbers = [cell for cells in rows for cell in cells if is_number(cell)]
    decimal_mark = _detect_decimal_mark(numbers)
    return Dialect(delimiter, width, numeric_columns[:MAX_COLUMNS], decimal_mark, min_columns)


def _choose_delimiter(lines: list[str], min_columns: int) -> tuple[str, list[Cells]]:
    """Return the delimiter that finds the most numbers, and the rows that it finds, if any."""
    best_delimiter = WHITESPACE
    best_rows: list[Cells] = []
    best_score = (-1, False)
    for delimiter in _DELIMITERS:
        split_lines = (split_cells(line, delimiter) for line in lines)
        rows = [cells for cells in split_lines if count_numbers(cells) >= min_columns]
        if not rows:
            continue
        if delimiter == MIXED and not _can_mix_delimiters(
            lines, rows, is_last_resort=not best_rows
        ):
            continue

        typical_count = statistics.median_high(map(count_numbers, rows))
        has_equal_widths = len(set(map(len, rows))) == 1
        score = (typical_count * len(rows), has_equal_widths)
        if score > best_score:
            best_delimiter, best_rows, best_score = delimiter, rows, score
    return best_delimiter, best_rows


def _can_mix_delimiters(lines: list[str], rows: list[Cells], is_last_resort: bool) -> bool:
    """Return whether spaces, commas and semicolons may all separate, as in "1.0 2.0, 255 0".

    The commas must not be decimal marks, so some number must have a decimal point, unless no
    other delimiter fits.
    """
    all_cells = [cell for cells in rows for cell in cells]
    rows_and_header = lines[-1 - len(rows) :]
    has_quotes = any('"' in line for line in rows_and_header)
    if has_quotes or not all(map(is_number, all_cells)):
        return False
    if is_last_resort:
        return True
    numbers = [word for line in lines for word in re.split(r"[\s;]", line) if is_number(word)]
    return any("." in cell for cell in all_cells) and _detect_decimal_mark(numbers) != ","


def _detect_decimal_mark(numbers: list[str]) -> str:
    """Return the decimal mark that numbers use, "." or ",", or "" if they show neither or both.

    A mark that could be a thousands separator, as in "1,000", shows nothing.
    """
    marks = []
    for mark, other_mark in _THOUSANDS_SEPARATORS.items():
        as_thousands_separator = _WITH_THOUSANDS_SEPARATORS[other_mark]
        if any(mark in text and not as_thousands_separator.fullmatch(text) for text in numbers):
            marks.append(mark)
    return marks[0] if len(marks) == 1 else ""


def _is_mostly_words(column: tuple[str, ...]) -> bool:
    """Return whether fewer than half of a column's cells are numbers, ignoring missing values."""
    values = [cell for cell in column if not _MISSING_VALUE.fullmatch(cell)]
    return 2 * count_numbers(values) < len(values)
