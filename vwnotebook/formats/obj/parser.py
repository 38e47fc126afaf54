"""An OBJ file into tables, a block of lines at a time."""

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from ...parallel import parallel_map
from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from ..text import whole_lines
from .alpha import find_alphas, with_alphas
from .blocks import KINDS, STATEMENTS, TABLES, Block, Elements, read_block
from .polypaint import Polypaint

_NOUNS = ("vertex", "texture coordinate", "normal")


@dataclass
class ObjFile:
    """What an OBJ file says."""

    positions: Array
    uvs: Array
    normals: Array
    colors: Array | None  # RGB or RGBA; NaN where a vertex has none
    elements: dict[str, Elements]
    statements: dict[str, list[tuple[int, str]]] = field(default_factory=dict)
    painted: bool = False  # whether the colours are ZBrush's
    has_own_alphas: bool = False  # whether the alphas are from `save`, and so mean what they say


def parse(context: LoadContext) -> ObjFile:
    """Read the OBJ file of a Reading."""
    parser = _Parser(context)
    for block in parallel_map(read_block, whole_lines(context.blocks(context.path, share=0.8))):
        parser.take(block)
    return parser.finish()


class _Parser:
    def __init__(self, context: LoadContext) -> None:
        self.context = context
        self.line = 1
        self.counts = [0, 0, 0]
        self.tables: dict[str, list[Array]] = defaultdict(list)
        self.colors: list[tuple[int, Array]] = []
        self.elements: dict[str, list[Elements]] = defaultdict(list)
        self.statements: dict[str, list[tuple[int, str]]] = {word: [] for word in STATEMENTS}
        self.unknown: dict[str, int] = {}
        self.paint = Polypaint()
        self.alphas: list[tuple[int, Array]] = []

    def fail(self, line: int, cause: str) -> LoadError:
        return LoadError(self.context.path, cause, f"line {line}")

    def take(self, block: Block) -> None:
        self.context.spend(len(block.others), limits.STATEMENTS, "statements", self.context.path)
        for start, end, line in block.others.tolist():
            self.statement(block.text[start:end].decode(), self.line + line)
        for keyword in block.elements:
            self.resolve_relative(block, keyword)
        if block.fault:
            raise self.fail(self.line + block.fault.row, block.fault.cause)
        for note in block.notes:
            self.context.note(note)
        self.paint.feed(block.text, block.vertex_starts, self.counts[0])
        if self.colors or block.colors is not None:
            self.alphas += find_alphas(block.text)
        for keyword, table in block.tables.items():
            self.tables[keyword].append(table)
        if block.colors is not None:
            self.colors.append((self.counts[0], block.colors))
        for keyword, elements in block.elements.items():
            elements.lines += self.line
            self.elements[keyword].append(elements)
        self.line += block.line_count
        self.counts = [count + len(block.lines[t]) for count, t in zip(self.counts, TABLES)]

    def statement(self, text: str, line: int) -> None:
        keyword, *rest = text.split(None, 1) or [""]
        if keyword.lower() in STATEMENTS:
            self.statements[keyword.lower()].append((line, rest[0].strip() if rest else ""))
        elif keyword.lower() in KINDS:
            raise self.fail(line, f"{excerpt(keyword)} must be in lower case, then a space")
        elif "\0" in text:
            raise self.fail(line, "this is not text, so not an OBJ file")
        elif keyword and len(self.unknown) < 100:
            self.unknown.setdefault(keyword, line)

    def resolve_relative(self, block: Block, keyword: str) -> None:
        own = block.elements[keyword]
        for index, before, table, what in zip(own.indices, self.counts, TABLES, _NOUNS):
            if index is None or index.min() >= -1:
                continue
            read = np.repeat(before + np.searchsorted(block.lines[table], own.lines), own.sizes)
            if (early := index + 1 + read < 0).any():
                line = self.line + own.line_of(early.argmax())
                raise self.fail(
                    line, f"{keyword}: {what} {index[early][0] + 1} is before the first"
                )
            index += (index < -1) * (read + 1)

    def finish(self) -> ObjFile:
        if not self.counts[0] and not self.elements:
            if not self.unknown:
                raise LoadError(self.context.path, "there are no vertices in it")
            word, line = next(iter(self.unknown.items()))
            what = "a web page" if word.startswith("<") else "something else"
            raise self.fail(line, f"no vertices, and {excerpt(word)} looks like {what}, not OBJ")
        for word, line in self.unknown.items():
            self.context.note(f"Lines that start with {excerpt(word)} were skipped (line {line}).")
        positions, uvs, normals = (
            np.concatenate(self.tables.pop(keyword, [np.empty((0, width))]))
            for keyword, width in zip(TABLES, (3, 2, 3))
        )
        channels = max((block.shape[1] for _, block in self.colors), default=0)
        colors = np.full((len(positions), channels), np.nan, np.float32) if channels else None
        for start, block in self.colors:
            assert colors is not None
            colors[start : start + len(block), : block.shape[1]] = block
        if colors is not None and self.alphas:
            colors = with_alphas(colors, self.alphas)
        elements = {keyword: self.joined(keyword) for keyword in list(self.elements)}
        paint = self.paint.colors(len(positions), self.context) if colors is None else None
        colors = colors if paint is None else paint
        return ObjFile(
            positions,
            uvs,
            normals,
            colors,
            elements,
            self.statements,
            paint is not None,
            bool(self.alphas),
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
                    self.context.note(f"Faces refer to a {what} table that the file lacks.")
                    index = None
                elif index.max() >= self.counts[t]:
                    corner = (index >= self.counts[t]).argmax()
                    cause = f"there is no {what} {index[corner] + 1}: the file has {self.counts[t]}"
                    raise self.fail(whole.line_of(corner), cause)
            whole.indices.append(index)
        return whole


def _or_none(block: Elements, index: Array | None) -> Array:
    return np.full(block.sizes.sum(), -1, np.int32) if index is None else index
