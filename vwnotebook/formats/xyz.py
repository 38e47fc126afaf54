"""XYZ: a point on each line, as scanners and CloudCompare write it. It has no specification."""

import itertools
import re
from collections.abc import Iterable

import numpy as np

from ..scene.group import Scene
from ..transforms import Array
from .errors import LoadError
from .polygon_files import PolygonFile, shapes
from .reading import Reading
from .rows import read_rows
from .text import whole_lines

# Remarks, column names, and the count that some writers put first.
_HEADER = re.compile(rb"""(?:\s*(?:(?://|#|["']?(?!nan\b)[a-z])[^\n]*|\d+[ \t\r]*(?=\n)))*""", re.I)
_NAMES: dict[str, tuple[tuple[str, ...], ...]] = {
    "normals": (("nx", "ny", "nz"), ("normal_x", "normal_y", "normal_z")),
    "colors": (("r", "g", "b"), ("red", "green", "blue"), ("rf", "gf", "bf")),
}
Columns = dict[str, Array]


def read(reading: Reading) -> Scene:
    """Load a file."""
    columns, none = _columns(reading), np.empty(0, np.int32)
    are_named = "x" in columns
    file = PolygonFile(_take(columns, "xyz" if are_named else list(columns)[:3]), none, none)
    for kind, spellings in _NAMES.items():
        if are_named:
            found = [names for names in spellings if columns.keys() >= set(names)][:1]
        else:
            found = _runs_that_fit(kind, columns)
        if len(found) > 1:
            reading.note(f"Which columns are {kind} cannot be told; name them in a first line.")
        elif found:
            table = _take(columns, found[0])
            is_bytes = kind == "colors" and _are_bytes(np.nan_to_num(table))
            file.tables[kind] = "vertex", table / 255 if is_bytes else table
    file.data = {name: ("vertex", column) for name, column in columns.items()}
    return Scene(*shapes(reading, file, reading.stem))


def _are_bytes(colors: Array) -> bool:
    """Fractions may stray a little above 1."""
    return bool(colors.max() > 2 or (colors.max() > 1 and not (colors % 1).any()))


def _columns(reading: Reading) -> Columns:
    path, blocks = reading.path, whole_lines(reading.blocks(reading.path, share=0.9))
    first = next(blocks)
    header = next(_HEADER.finditer(first))[0]
    first = b"\n" + first[len(header) :]
    # Where commas are not what parts the numbers, they are decimal ones.
    is_decimal = re.match(rb"\s*[-+\d,eEnNaA]+(?:;\s*|[ \t]+)(?<!, )[-+\dnN]", first) is not None
    table = bytes.maketrans(b",;", b". " if is_decimal else b"  ")
    body = (block.translate(table) for block in itertools.chain([first], blocks))
    rows = read_rows(body, path, header.count(b"\n"))
    if not len(rows.starts):
        raise rows.fault or LoadError(path, "it has no lines of x, y and z", "the end")
    rows.expect(len(rows.starts) + 1, reading)
    rows.refuse(rows.lengths < 3, path, "a point needs x, y and z")
    count = min(int(rows.lengths.min()), 64)
    if rows.lengths.max() > count:
        reading.note(f"Numbers after the first {count} of a line were skipped.")
    lines = header.decode(errors="replace").lower().splitlines()
    titles = (re.findall(r"[^\s,;\"'/#]+", line) for line in lines)
    names = next((t for t in titles if len(set(t)) == len(t) == count and {*"xyz"} <= {*t}), None)
    return dict(zip(names or [f"column {i + 1}" for i in range(count)], rows.columns(0, count).T))


def _take(columns: Columns, names: Iterable[str]) -> Array:
    return np.column_stack([columns.pop(name) for name in names])


def _runs_that_fit(kind: str, columns: Columns) -> list[tuple[str, ...]]:
    names, found = list(columns), list[tuple[str, ...]]()
    for run in zip(names, names[1:], names[2:]):
        table = np.nan_to_num(np.column_stack([columns[name] for name in run])).clip(-1e9, 1e9)
        if kind == "normals":
            lengths = np.linalg.norm(table, axis=1)
            fits = lengths.any() and ((np.abs(lengths - 1) < 0.02) | (lengths == 0)).all()
        else:
            is_bytes = table.max() <= 255 and not (table % 1).any()
            is_alpha = bool(found) and (table[:, 2] == 255).all()
            fits = table.min() >= 0 and (table.max() <= 1 or is_bytes) and not is_alpha
        found += [run] * bool(fits)
    return found
