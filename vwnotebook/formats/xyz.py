"""XYZ: a point on each line, as scanners and CloudCompare write it. It has no specification."""

import itertools
import re

import numpy as np

from ..scene.group import Scene
from ..transforms import Array
from .errors import LoadError
from .polygon_files import PolygonFile, shapes
from .reading import Reading
from .rows import read_rows
from .text import whole_lines

# Column names, and the count that some writers put first.
_HEADER = re.compile(
    rb"""(?:\s*(?://[^\n]*|["']?[A-Za-z](?![aA][nN]\b)[^\n]*|\d+[ \t\r]*(?=\n)))*"""
)
_SEPARATORS = bytes.maketrans(b",;", b"  ")


def read(reading: Reading) -> Scene:
    """Load a file."""
    path, blocks = reading.path, whole_lines(reading.blocks(reading.path, share=0.9))
    first = next(blocks)
    header = next(_HEADER.finditer(first))[0]
    first = b"\n" + first[len(header) :]
    # Where commas are not what parts the numbers, they are decimal ones.
    is_decimal = re.match(rb"\s*[-+\d,eE]+(?:;\s*|[ \t]+)(?<!, )[-+\d]", first) is not None
    table = bytes.maketrans(b",;", b". ") if is_decimal else _SEPARATORS
    body = (block.translate(table) for block in itertools.chain([first], blocks))
    rows = read_rows(body, path, header.count(b"\n"))
    if not len(rows.starts):
        raise rows.fault or LoadError(path, "it has no lines of x, y and z", "the end")
    rows.expect(len(rows.starts) + 1, reading)
    rows.refuse(rows.lengths < 3, path, "a point needs x, y and z")
    none = np.empty(0, np.int32)
    file, extra = PolygonFile(rows.columns(0, 3), none, none), int(rows.lengths.min()) - 3
    # An odd column is an intensity, which comes first.
    for start in range(3 + extra % 3, 3 + extra, 3):
        name, values = _meaning(rows.columns(start, 3))
        if name and name not in file.tables:
            file.tables[name] = "vertex", values
    if rows.lengths.max() > 3 + 3 * len(file.tables):
        reading.note("Columns that are neither normals nor colours were skipped.")
    return Scene(*shapes(reading, file, path.stem))


def _meaning(table: Array) -> tuple[str, Array]:
    with np.errstate(all="ignore"):
        lengths = np.linalg.norm(table, axis=1)
        if lengths.any() and ((np.abs(lengths - 1) < 0.02) | ~(lengths > 0)).all():
            return "normals", table
        if table.min() >= 0 and table.max() <= 1:
            return "colors", table
        if table.min() >= 0 and table.max() <= 255 and not (table % 1).any():
            return "colors", table / 255
    return "", table
