"""OFF, as Geomview's manual defines it."""

import itertools
import re

import numpy as np

from ..geometry.algorithms.vectors import ranges
from ..scene.nodes.group import Scene
from ..transforms import Array
from .errors import LoadError, excerpt
from .load_context import LoadContext
from .polygon_files import PolygonFile, shapes
from .rows import Rows, read_rows
from .text import whole_lines

# The keyword is optional, and some writers run it into the counts.
_KEYWORD = re.compile(rb"(?:\s|#[^\n]*+)*+(?:([STCN]*)(4?)(n?)(?:OFF|off)( +BINARY)?|(?=\d))")


def read(context: LoadContext) -> Scene:
    """Load a file."""
    return Scene(*shapes(context, _parse(context), context.stem))


def _parse(context: LoadContext) -> PolygonFile:
    path, blocks = context.path, whole_lines(context.blocks(context.path, share=0.8))
    first = next(blocks)
    if not (keyword := _KEYWORD.match(first)):
        cause = f"it starts with {excerpt(first[:40])}, not with OFF or the counts"
        raise LoadError(path, cause, "line 1")
    if keyword[3] or keyword[4]:
        raise LoadError(path, "only plain OFF is read, not nOFF or BINARY", "line 1")
    body = itertools.chain([b"\n" + first[keyword.end() :]], blocks)
    rows = read_rows(body, path, keyword[0].count(b"\n"))
    counts = rows.numbers[: rows.lengths[:1].sum()]
    if not 2 <= len(counts) <= 3 or not all(0 <= n < 2**31 and not n % 1 for n in counts):
        raise rows.fault or LoadError(
            path, "the counts of vertices and faces are missing", "the header"
        )
    vertices, faces = int(counts[0]), int(counts[1])
    rows.expect(1 + vertices + faces, context)
    if len(rows.starts) <= vertices + faces:
        cause = f"it is cut short: it should have {vertices:,} vertices and {faces:,} faces"
        raise LoadError(path, cause, "the end")

    more = rows.part(1 + vertices + faces)
    if len(more.starts):
        sizes = more.numbers[more.starts]
        are_faces = ((sizes >= 3) & (sizes < more.lengths)).all()
        fate = "were read as faces" if are_faces else "were skipped"
        context.note(f"The header counts {faces:,} faces; lines {more.lines[0]} and on {fate}.")
        faces += len(sizes) if are_faces else 0
    file = _faces(rows.part(1 + vertices, 1 + vertices + faces), context)
    _vertices(file, rows.part(1, 1 + vertices), keyword[1] or b"", bool(keyword[2]), context)
    return file


def _faces(rows: Rows, context: LoadContext) -> PolygonFile:
    given = rows.numbers[rows.starts]
    rows.refuse(
        ~((given >= 0) & (given < rows.lengths) & (given == np.floor(given))),
        context.path,
        "this is not a face: a count, then that many indices",
    )
    sizes = given.astype(np.int32)
    file = PolygonFile(np.empty((0, 3)), rows.numbers[ranges(rows.starts + 1, sizes)], sizes)
    if (colors := _colors(rows, 1 + sizes, rows.lengths - 1 - sizes, context)) is not None:
        file.tables["colors"] = "face", colors
    return file


def _vertices(
    file: PolygonFile, rows: Rows, extras: bytes, has_w: bool, context: LoadContext
) -> None:
    """A row has a position, and then a normal, a colour and texture coordinates if so headed."""
    used, last = 3 + has_w + 3 * (b"N" in extras), 2 * (b"ST" in extras)
    rows.refuse(rows.lengths < used + last, context.path, f"a vertex needs {used + last} numbers")
    file.positions = rows.columns(0, 3)
    if has_w:
        with np.errstate(all="ignore"):
            file.positions /= rows.columns(3, 1)
    if b"N" in extras:
        file.tables["normals"] = "vertex", rows.columns(used - 3, 3)
    if last:
        file.tables["uvs"] = "vertex", rows.columns(rows.lengths - 2, 2)
    spare = rows.lengths - used - last
    if b"C" in extras:
        if (colors := _colors(rows, used, spare, context)) is not None:
            file.tables["colors"] = "vertex", colors
    elif spare.any():
        context.note("Vertices have more numbers than the keyword says; the rest were skipped.")


def _colors(rows: Rows, first: int | Array, channels: Array, context: LoadContext) -> Array | None:
    """RGBA from 3 or 4 numbers, in 0..1 or as whole numbers in 0..255; grey where there is none."""
    colored = (channels == 3) | (channels == 4)
    if channels[~colored].any():
        context.note("Colours that are not 3 or 4 numbers, such as map indices, were skipped.")
    if not colored.any():
        return None
    with np.errstate(over="ignore"):
        table = rows.columns(first, 4, np.float32)
    table[channels < 4, 3] = 0
    table[~colored] = 0
    whole = (table[:, :3] == np.floor(table[:, :3])).all(1)
    large = (table[:, :3] > 2).any(1)
    table[large | (whole & (large.any() or table[:, 3].max() > 2)), :3] /= 255
    table[:, 3] /= 255 if table[:, 3].max() > 2 else 1
    table[channels < 4, 3] = 1
    table[~colored] = 0.8, 0.8, 0.8, 1
    return table
