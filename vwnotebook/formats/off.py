"""The reader for OFF (Object File Format), as Geomview's manual defines it.

A file starts with a keyword such as OFF or CNOFF, whose prefix says what each vertex has. Then come
a line of counts, a line for each vertex, and a line for each face.
"""

import itertools
import re
from typing import NamedTuple

import numpy as np

from ..geometry.algorithms.vectors import concatenate_ranges
from ..scene.nodes.group import Scene
from ..transforms import Array
from .errors import LoadError, excerpt
from .load_context import LoadContext
from .polygon_files import PolygonFile, build_shapes
from .rows import Rows, read_rows
from .text import whole_lines

# The keyword is optional, and some writers put no space between it and the counts.
_KEYWORD = re.compile(
    rb"(?:\s|#[^\n]*+)*+"  # Blank lines and comments may come first.
    rb"(?:(?P<prefix>[STCN]*)(?P<w>4?)(?P<n>n?)(?:OFF|off)(?P<binary> +BINARY)?|(?=\d))"
)
_MAX_COUNT = 2**31 - 1
_MAX_FRACTIONAL_CHANNEL = 2  # A colour channel above this must be in 0..255.
_DEFAULT_COLOR = (0.8, 0.8, 0.8, 1)


class _VertexFormat(NamedTuple):
    """What follows x, y and z on each vertex's line, in this order, according to the keyword."""

    has_w: bool
    has_normal: bool
    has_color: bool
    has_uv: bool


def read(context: LoadContext) -> Scene:
    """Read an OFF file as a scene of one shape."""
    return Scene(*build_shapes(context, _parse(context), context.stem))


def _parse(context: LoadContext) -> PolygonFile:
    """Read the file's vertices and faces, with any faces beyond the count that it declares."""
    vertex_format, rows = _read_keyword_and_rows(context)
    vertex_count, face_count = _read_counts(rows, context)
    first_face_row = 1 + vertex_count
    face_count += _count_undeclared_faces(
        rows.select(first_face_row + face_count), face_count, context
    )

    file = _read_faces(rows.select(first_face_row, first_face_row + face_count), context)
    _add_vertices(file, rows.select(1, first_face_row), vertex_format, context)
    return file


def _read_keyword_and_rows(context: LoadContext) -> tuple[_VertexFormat, Rows]:
    """Return the vertex format that the keyword declares, and all the rows of numbers after it."""
    path = context.path
    blocks = whole_lines(context.blocks(path, share=0.8))
    first_block = next(blocks)
    keyword = _KEYWORD.match(first_block)
    if not keyword:
        cause = f"it starts with {excerpt(first_block[:40])}, not with OFF or the counts"
        raise LoadError(path, cause, "line 1")
    if keyword["n"] or keyword["binary"]:
        raise LoadError(path, "only plain OFF is read, not nOFF or BINARY", "line 1")

    prefix = keyword["prefix"] or b""
    vertex_format = _VertexFormat(
        has_w=bool(keyword["w"]),
        has_normal=b"N" in prefix,
        has_color=b"C" in prefix,
        has_uv=b"ST" in prefix,
    )
    body = itertools.chain([b"\n" + first_block[keyword.end() :]], blocks)
    return vertex_format, read_rows(body, path, line=keyword[0].count(b"\n"))


def _read_counts(rows: Rows, context: LoadContext) -> tuple[int, int]:
    """Return the first row's counts of vertices and faces, and check that so many rows follow."""
    first_row_length = rows.lengths[0] if len(rows.lengths) else 0
    counts = rows.numbers[:first_row_length]
    are_counts = all(0 <= count <= _MAX_COUNT and count % 1 == 0 for count in counts)
    if len(counts) not in (2, 3) or not are_counts:
        if rows.fault:
            raise rows.fault
        raise LoadError(context.path, "the counts of vertices and faces are missing", "the header")

    vertex_count, face_count = int(counts[0]), int(counts[1])
    row_count = 1 + vertex_count + face_count
    rows.raise_or_note_fault(row_count, context)
    if len(rows.starts) < row_count:
        expected = f"{vertex_count:,} vertices and {face_count:,} faces"
        raise LoadError(context.path, f"it is cut short: it should have {expected}", "the end")
    return vertex_count, face_count


def _count_undeclared_faces(extra_rows: Rows, declared_count: int, context: LoadContext) -> int:
    """Return how many rows after the declared faces to read as faces too: all of them, or none.

    If there are such rows, a note tells the user what became of them.
    """
    if not len(extra_rows.starts):
        return 0
    sizes = extra_rows.numbers[extra_rows.starts]
    are_faces = ((sizes >= 3) & (sizes < extra_rows.lengths)).all()
    outcome = "were read as faces" if are_faces else "were skipped"
    context.note(
        f"The header counts {declared_count:,} faces; lines {extra_rows.lines[0]} and on {outcome}."
    )
    return len(sizes) if are_faces else 0


def _read_faces(rows: Rows, context: LoadContext) -> PolygonFile:
    """Read rows of a corner count, the indices and any colour. The result has no vertices yet."""
    counts = rows.numbers[rows.starts]
    is_face = (counts >= 0) & (counts < rows.lengths) & (counts == np.floor(counts))
    rows.raise_if_any(~is_face, context.path, "this is not a face: a count, then that many indices")

    sizes = counts.astype(np.int32)
    corners = rows.numbers[concatenate_ranges(rows.starts + 1, sizes)]
    file = PolygonFile(positions=np.empty((0, 3)), corners=corners, sizes=sizes)
    color_start = 1 + sizes
    colors = _read_colors(rows, color_start, rows.lengths - color_start, context)
    if colors is not None:
        file.attributes["colors"] = ("face", colors)
    return file


def _add_vertices(
    file: PolygonFile, rows: Rows, vertex_format: _VertexFormat, context: LoadContext
) -> None:
    """Fill in a file's positions, and its vertices' normals, colours and texture coordinates."""
    normal_start = 4 if vertex_format.has_w else 3
    color_start = normal_start + 3 if vertex_format.has_normal else normal_start
    min_length = color_start + 2 if vertex_format.has_uv else color_start
    rows.raise_if_any(
        rows.lengths < min_length, context.path, f"a vertex needs {min_length} numbers"
    )

    file.positions = rows.columns(first=0, count=3)
    if vertex_format.has_w:
        with np.errstate(all="ignore"):
            file.positions /= rows.columns(first=3, count=1)
    if vertex_format.has_normal:
        file.attributes["normals"] = ("vertex", rows.columns(normal_start, count=3))
    if vertex_format.has_uv:
        file.attributes["uvs"] = ("vertex", rows.columns(rows.lengths - 2, count=2))

    extra_counts = rows.lengths - min_length
    if vertex_format.has_color:
        colors = _read_colors(rows, color_start, extra_counts, context)
        if colors is not None:
            file.attributes["colors"] = ("vertex", colors)
    elif extra_counts.any():
        context.note("Vertices have more numbers than the keyword says; the rest were skipped.")


def _read_colors(
    rows: Rows, first_column: int | Array, channel_counts: Array, context: LoadContext
) -> Array | None:
    """Return the colour of each row as (n, 4) RGBA in 0..1, or None if no row has a colour.

    A colour is 3 or 4 numbers, either in 0..1 or integers in 0..255. Rows without one are grey.
    """
    has_color = (channel_counts == 3) | (channel_counts == 4)
    if channel_counts[~has_color].any():
        context.note("Colours that are not 3 or 4 numbers, such as map indices, were skipped.")
    if not has_color.any():
        return None

    with np.errstate(over="ignore"):
        colors = rows.columns(first_column, count=4, dtype=np.float32)
    # Short rows got their neighbours' numbers, which must not sway the choice of range.
    lacks_alpha = channel_counts < 4
    colors[lacks_alpha, 3] = 0
    colors[~has_color] = 0

    rgb, alpha = colors[:, :3], colors[:, 3]
    is_alpha_in_bytes = alpha.max() > _MAX_FRACTIONAL_CHANNEL
    is_in_bytes = (rgb > _MAX_FRACTIONAL_CHANNEL).any(axis=1)
    if is_alpha_in_bytes or is_in_bytes.any():
        # In a file that uses bytes, "1 1 1" is nearly black and not white.
        is_in_bytes |= (rgb == np.floor(rgb)).all(axis=1)
    rgb[is_in_bytes] /= 255
    if is_alpha_in_bytes:
        alpha /= 255

    alpha[lacks_alpha] = 1
    colors[~has_color] = _DEFAULT_COLOR
    return colors
