"""Text with one record of numbers on each line, as in OFF and ASCII PLY."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..transforms import Array
from .errors import LoadError
from .load_context import LoadContext
from .numbers import LineError, parse_floats

# A "#" starts a comment, except in Windows's spellings of NaN and infinity, such as "1.#IND".
_COMMENT = re.compile(rb"#(?<!1\.#)[^\n]*|#(?!IND|[QS]NAN|INF)[^\n]*")


class Rows(NamedTuple):
    """A ragged table of numbers, with a row for each line of a file that has any."""

    numbers: Array
    """All the numbers, as one flat array."""
    starts: Array
    """The index in `numbers` at which each row starts."""
    lengths: Array
    """The count of numbers in each row."""
    lines: Array
    """The line number of each row in the file."""
    fault: LoadError | None = None
    """The error for the first line that is not numbers, if any. Reading stopped there."""

    def select(self, start: int, stop: int | None = None) -> "Rows":
        """Return the rows from `start` up to `stop`, without copying their numbers."""
        span = slice(start, stop)
        return Rows(self.numbers, self.starts[span], self.lengths[span], self.lines[span])

    def columns(self, first: int | Array, count: int, dtype: type = float) -> Array:
        """Return `count` numbers of each row, from the column `first` on, as (rows, count).

        `first` may differ by row. A row that is too short is filled from the rows after it.
        """
        table: Array = np.empty((len(self.starts), count), dtype)
        first_indices = np.add(self.starts, first, dtype=int)
        for column in range(count):
            table[:, column] = self.numbers.take(first_indices + column, mode="clip")
        return table

    def raise_or_note_fault(self, needed_rows: int, context: LoadContext) -> None:
        """Raise the `fault` if it left fewer than `needed_rows`, or else tell the user of it."""
        if self.fault is None:
            return
        if len(self.starts) < needed_rows:
            raise self.fault
        context.note(f"The rest was skipped, from {self.fault.place}: {self.fault.cause}.")

    def raise_if_any(self, is_wrong: Array, path: Path, cause: str) -> None:
        """Raise a LoadError at the first row for which the mask `is_wrong` is true, if any."""
        if is_wrong.any():
            raise LoadError(path, cause, f"line {self.lines[is_wrong.argmax()]}")


def read_rows(blocks: Iterable[bytes], path: Path, line: int) -> Rows:
    """Parse blocks of complete lines as rows of numbers. `line` is the first line's number.

    Each block starts and ends with a newline, as `text.whole_lines` makes them. Comments and blank
    lines are skipped. Reading stops at a line that is not numbers, whose error is `Rows.fault`.
    """
    number_bytes = bytearray()  # It grows in place, whereas joining arrays would hold them twice.
    lengths_by_block = [np.empty(0, np.int32)]
    lines_by_block = [np.empty(0, np.int32)]
    fault = None
    for block in blocks:
        if b"#" in block:
            block = _COMMENT.sub(b"", block)
        line_ends = np.flatnonzero(np.frombuffer(block, np.uint8) == ord("\n"))[1:] + 1
        if not len(line_ends):
            continue

        try:
            numbers, counts = parse_floats(block, line_ends)
        except LineError as error:
            fault = LoadError(path, error.cause, f"line {line + error.row}")
            if error.row == 0:
                break
            good_line_ends = line_ends[: error.row]
            numbers, counts = parse_floats(block[: good_line_ends[-1]], good_line_ends)

        number_bytes += numbers.data
        lengths_by_block.append(counts[counts > 0].astype(np.int32))
        lines_by_block.append(line + np.flatnonzero(counts).astype(np.int32))
        line += len(line_ends)
        if fault:
            break

    lengths = np.concatenate(lengths_by_block)
    starts = np.cumsum(lengths) - lengths
    return Rows(np.frombuffer(number_bytes), starts, lengths, np.concatenate(lines_by_block), fault)
