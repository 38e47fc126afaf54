"""Text that is a record of numbers on each line, as in OFF and ASCII PLY."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..transforms import Array
from .errors import LoadError
from .load_context import LoadContext
from .numbers import BadLine, floats


class Rows(NamedTuple):
    """The lines that have numbers: where each starts in `numbers`, its length, and its number."""

    numbers: Array
    starts: Array
    lengths: Array
    lines: Array
    fault: LoadError | None = None  # the line that is not numbers, at which reading stopped

    def part(self, start: int, stop: int | None = None) -> "Rows":
        """Some of the rows."""
        some = slice(start, stop)
        return Rows(self.numbers, self.starts[some], self.lengths[some], self.lines[some])

    def columns(self, first: int | Array, count: int, dtype: type = float) -> Array:
        """`count` numbers of each row, from its `first`. A row that is too short gives others."""
        table: Array = np.empty((len(self.starts), count), dtype)
        places = np.add(self.starts, first, dtype=int)
        for column in range(count):
            table[:, column] = self.numbers.take(places + column, mode="clip")
        return table

    def expect(self, count: int, context: LoadContext) -> None:
        """Text that is not numbers is an error among the first `count` rows, and a note after."""
        if self.fault and len(self.starts) < count:
            raise self.fault
        if self.fault:
            context.note(f"The rest was skipped, from {self.fault.place}: {self.fault.cause}.")

    def refuse(self, wrong: Array, path: Path, cause: str) -> None:
        """Raise at the first row that is `wrong`, if there is one."""
        if wrong.any():
            raise LoadError(path, cause, f"line {self.lines[wrong.argmax()]}")


def read_rows(blocks: Iterable[bytes], path: Path, line: int) -> Rows:
    """The rows of blocks from `whole_lines`, which start at this `line` of the file."""
    numbers = bytearray()  # grows in place, where joining arrays would hold them twice
    lengths, lines = [np.empty(0, np.int32)], [np.empty(0, np.int32)]
    fault = None
    for block in blocks:
        block = (
            re.sub(rb"#(?<!1\.#)[^\n]*|#(?!IND|[QS]NAN|INF)[^\n]*", b"", block)
            if b"#" in block
            else block
        )
        ends = np.flatnonzero(np.frombuffer(block, np.uint8) == ord("\n"))[1:] + 1
        if not len(ends):
            continue
        try:
            found, counts = floats(block, ends)
        except BadLine as bad:
            fault = LoadError(path, bad.cause, f"line {line + bad.row}")
            if not bad.row:
                break
            found, counts = floats(block[: ends[bad.row - 1]], ends[: bad.row])
        numbers += found.data
        lengths.append(counts[counts > 0].astype(np.int32))
        lines.append(line + np.flatnonzero(counts).astype(np.int32))
        line += len(ends)
        if fault:
            break
    length = np.concatenate(lengths)
    return Rows(
        np.frombuffer(numbers), np.cumsum(length) - length, length, np.concatenate(lines), fault
    )
