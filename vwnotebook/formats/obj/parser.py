"""An OBJ file into tables, a block of lines at a time."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt
from ..numbers import BadLine
from ..reading import Reading
from ..text import whole_lines
from . import numbers
from .polypaint import Polypaint

TABLES = ("v", "vt", "vn")
_ELEMENTS = {"f": ("face", 3), "l": ("line", 2), "p": ("point", 1)}
_KINDS = (*TABLES, *_ELEMENTS)
_OTHER, _EMPTY = len(_KINDS), len(_KINDS) + 1
_NOUNS = ("vertex", "texture coordinate", "normal")
_JOINT = b"\v"  # stands where a backslash joined two lines, so that lines still count right
_STATEMENTS = ("o", "g", "s", "usemtl", "mtllib")
_KEYWORDS = "|".join((*_KINDS, *_STATEMENTS)).encode()


@dataclass
class Elements:
    """Faces, lines or points: their sizes, line numbers, and corners' indices from 0 (-1: none)."""

    sizes: Array
    lines: Array
    indices: list[Array | None]  # v, vt, vn


@dataclass
class ObjFile:
    """What an OBJ file says."""

    positions: Array
    uvs: Array
    normals: Array
    colors: Array | None  # NaN where a vertex has none
    elements: dict[str, Elements]
    statements: dict[str, list[tuple[int, str]]] = field(default_factory=dict)
    painted: bool = False  # whether the colours are ZBrush's


def parse(reading: Reading) -> ObjFile:
    """Read the OBJ file of a Reading."""
    parser = _Parser(reading)
    for block in whole_lines(reading.blocks(reading.path, share=0.8)):
        parser.feed(block)
    return parser.finish()


def _join_continued(block: bytes) -> bytes:
    """A backslash continues a line, but not a comment, and not into what is plainly a statement."""
    block = re.sub(rb"\n[ \t]*#(?!MRGB)[^\n]*", b"\n", block)
    block = re.sub(rb"([ \t]#[^\n]*)\\(?=[ \t]*\n)", rb"\1", block)
    return re.sub(rb"\\[ \t]*\n(?!\Z|[ \t]*(?:%b)[ \t])" % _KEYWORDS, _JOINT, block)


class _Parser:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.line = 1
        self.counts = [0, 0, 0]
        self.tables: dict[str, list[Array]] = defaultdict(list)
        self.colors: list[tuple[int, Array]] = []
        self.elements: dict[str, list[Elements]] = defaultdict(list)
        self.statements: dict[str, list[tuple[int, str]]] = {word: [] for word in _STATEMENTS}
        self.unknown: dict[str, int] = {}
        self.paint = Polypaint()

    def fail(self, line: int, cause: str) -> LoadError:
        return LoadError(self.reading.path, cause, f"line {line}")

    def feed(self, block: bytes) -> None:
        block = _join_continued(block) if b"\\" in block else block
        codes, starts, ends = _lines(block)
        if np.isin(codes[starts], (9, 32)).any():
            block = re.sub(rb"\n[ \t]+", b"\n", block)
            codes, starts, ends = _lines(block)
        lines = np.arange(self.line, self.line + len(starts), dtype=np.int32)
        self.line += len(starts)
        if _JOINT in block:
            joints = np.flatnonzero(codes == _JOINT[0])
            lines += np.searchsorted(joints, starts).astype(np.int32)
            self.line += len(joints)

        kinds = _classify(codes, starts)
        where = [np.flatnonzero(kinds == kind) for kind in range(_OTHER + 1)]
        others = where[_OTHER]
        self.reading.spend(len(others), limits.STATEMENTS, "statements", self.reading.path)
        for start, end, line in zip(*(a[others].tolist() for a in (starts, ends, lines))):
            self.statement(block[start:end].decode(), line)
        self.paint.feed(block, starts[where[0]], self.counts[0])
        kind_of_byte = None
        for kind, keyword in enumerate(_KINDS):
            if not len(rows := where[kind]):
                continue
            for letter in range(len(keyword)):
                codes[starts[rows] + letter] = ord(" ")
            if rows[-1] - rows[0] < len(rows):
                text = codes[starts[rows[0]] : ends[rows[-1]]].tobytes()
            else:
                if kind_of_byte is None:
                    kind_of_byte = np.repeat(kinds, ends - starts)
                text = codes[1:][kind_of_byte == kind].tobytes()
            if b"#" in text:
                text = re.sub(rb"(?!#(IND|[QS]NAN|INF))#[^\n]*", lambda m: b" " * len(m[0]), text)
            text_ends = np.cumsum((ends - starts)[rows])
            try:
                if keyword in TABLES:
                    self.table(keyword, text, text_ends)
                else:
                    so_far = [(self.counts[t], where[t], rows) for t in range(3)]
                    self.element(keyword, text, text_ends, lines[rows], so_far)
            except BadLine as bad:
                raise self.fail(lines[rows[bad.row]], f"{keyword}: {bad.cause}") from None
        self.counts = [count + len(rows) for count, rows in zip(self.counts, where)]

    def statement(self, text: str, line: int) -> None:
        keyword, *rest = text.split(None, 1) or [""]
        if keyword.lower() in _STATEMENTS:
            self.statements[keyword.lower()].append((line, rest[0].strip() if rest else ""))
        elif keyword.lower() in _KINDS:
            raise self.fail(line, f"{excerpt(keyword)} must be in lower case, then a space")
        elif "\0" in text:
            raise self.fail(line, "this is not text, so not an OBJ file")
        elif keyword and len(self.unknown) < 100:
            self.unknown.setdefault(keyword, line)

    def table(self, keyword: str, text: bytes, ends: Array) -> None:
        fewest, width = (1, 2) if keyword == "vt" else (3, 3)
        table, counts = numbers.coordinates(text, ends, fewest, 7 if keyword == "v" else width)
        sound = np.abs(table) <= limits.COORDINATE
        if not sound.all():
            if keyword == "v" and not sound[:, :3].all():
                raise BadLine(sound[:, :3].all(1).argmin(), "a coordinate is NaN or too large")
            self.reading.note(f"Some {keyword} lines hold NaN, which was replaced.")
            table = np.where(sound.all(1, keepdims=True) if keyword == "vn" else sound, table, 0)
        if table.shape[1] >= 6:
            self.colors.append(
                (self.counts[0], np.where(counts[:, None] >= 6, table[:, 3:6], np.nan))
            )
        kept = np.zeros((len(table), width), float if keyword == "v" else np.float32)
        kept[:, : table.shape[1]] = table[:, :width]
        self.tables[keyword].append(kept)

    def element(
        self,
        keyword: str,
        text: bytes,
        ends: Array,
        lines: Array,
        so_far: list[tuple[int, Array, Array]],
    ) -> None:
        indices, sizes = numbers.corners(text, ends)
        noun, fewest = _ELEMENTS[keyword]
        if sizes.min() < fewest:
            raise BadLine(sizes.argmin(), f"a {noun} needs {fewest} corners, not {sizes.min()}")
        if keyword == "f" and sizes.max() > limits.POLYGON_CORNERS:
            raise BadLine(sizes.argmax(), f"over the limit of {limits.POLYGON_CORNERS:,} corners")
        for index, (before, table_rows, rows), what in zip(indices, so_far, _NOUNS):
            if index is None:
                continue
            if index.min() < 0:
                read = np.repeat(before + np.searchsorted(table_rows, rows), sizes)
                if (early := index + read < 0).any():
                    row = np.searchsorted(np.cumsum(sizes), early.argmax(), "right")
                    raise BadLine(row, f"{what} {index[early][0]} is before the first")
                index[index < 0] += read[index < 0] + 1
            index -= 1
        self.elements[keyword].append(Elements(sizes.astype(np.int32), lines, indices))

    def finish(self) -> ObjFile:
        if not self.counts[0] and not self.elements:
            if not self.unknown:
                raise LoadError(self.reading.path, "there are no vertices in it")
            word, line = next(iter(self.unknown.items()))
            what = "a web page" if word.startswith("<") else "something else"
            raise self.fail(line, f"no vertices, and {excerpt(word)} looks like {what}, not OBJ")
        for word, line in self.unknown.items():
            self.reading.note(f"Lines that start with {excerpt(word)} were skipped (line {line}).")
        positions, uvs, normals = (
            np.concatenate(self.tables.pop(keyword, [np.empty((0, width))]))
            for keyword, width in zip(TABLES, (3, 2, 3))
        )
        colors = np.full((len(positions), 3), np.nan, np.float32) if self.colors else None
        for start, block in self.colors:
            assert colors is not None
            colors[start : start + len(block)] = block
        elements = {keyword: self.joined(keyword) for keyword in list(self.elements)}
        paint = self.paint.colors(len(positions), self.reading) if colors is None else None
        colors = colors if paint is None else paint
        return ObjFile(
            positions, uvs, normals, colors, elements, self.statements, paint is not None
        )

    def joined(self, keyword: str) -> Elements:
        blocks = self.elements.pop(keyword)
        sizes = np.concatenate([block.sizes for block in blocks])
        whole = Elements(sizes, np.concatenate([block.lines for block in blocks]), [])
        for t, what in enumerate(_NOUNS):
            index = None
            if any(block.indices[t] is not None for block in blocks):
                index = np.concatenate([_or_none(block, block.indices[t]) for block in blocks])
                if index.max() < 0:
                    index = None
                elif t and not self.counts[t]:
                    self.reading.note(f"Faces refer to a {what} table that the file lacks.")
                    index = None
                elif index.max() >= self.counts[t]:
                    corner = (index >= self.counts[t]).argmax()
                    line = whole.lines[np.searchsorted(np.cumsum(sizes), corner, "right")]
                    cause = f"there is no {what} {index[corner] + 1}: the file has {self.counts[t]}"
                    raise self.fail(line, cause)
            whole.indices.append(index)
        return whole


def _or_none(block: Elements, index: Array | None) -> Array:
    return np.full(block.sizes.sum(), -1, np.int32) if index is None else index


def _lines(block: bytes) -> tuple[Array, Array, Array]:
    """A block's bytes to write on, and where each line starts and where the next does."""
    codes = np.frombuffer(block, np.uint8).copy()
    breaks = np.flatnonzero(codes == ord("\n")) + 1
    return codes, breaks[:-1], breaks[1:]


def _classify(codes: Array, starts: Array) -> Array:
    first, second, third = (codes.take(starts + i, mode="clip") for i in range(3))
    kinds = np.full(len(starts), _OTHER, np.uint8)
    kinds[(first == ord("#")) | (first == ord("\n"))] = _EMPTY
    for kind, keyword in enumerate(_KINDS):
        rest = second <= 32 if len(keyword) == 1 else (second == ord(keyword[1])) & (third <= 32)
        kinds[(first == ord(keyword[0])) & rest] = kind
    return kinds
