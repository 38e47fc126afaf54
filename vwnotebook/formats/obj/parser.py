"""The OBJ parser, which joins separately parsed blocks of lines into the tables of a whole file."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from ...parallel import parallel_map
from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from ..text import whole_lines
from .alpha import AlphaRun, apply_alphas, find_alphas
from .blocks import BULK_KEYWORDS, STATE_KEYWORDS, VERTEX_KEYWORDS, Block, Elements, parse_block
from .polypaint import Polypaint

_NOUNS = {"v": "vertex", "vt": "texture coordinate", "vn": "normal"}
_MAX_UNKNOWN_KEYWORDS = 100


Statement = tuple[int, str]
"""The number of a line such as `usemtl wood`, and its text after the keyword."""


@dataclass
class ObjFile:
    """The contents of an OBJ file, with all indices resolved and checked."""

    positions: Array
    uvs: Array
    normals: Array
    colors: Array | None
    """The RGB or RGBA of each position, with NaN where it has none."""
    elements: dict[str, Elements]
    """The elements for each of the keywords "f", "l" and "p" that occurs."""
    statements: dict[str, list[Statement]]
    """The statements for each of the `STATE_KEYWORDS`, in the file's order."""
    has_polypaint: bool
    """Whether the colours come from ZBrush's comments."""
    has_saved_alphas: bool
    """Whether the alphas come from the comments that this package writes, and so can be trusted."""


def parse_obj(context: LoadContext) -> ObjFile:
    """Parse the OBJ file at `context.path`, on several threads."""
    parser = _Parser(context)
    for block in parallel_map(parse_block, whole_lines(context.blocks(context.path, share=0.8))):
        parser.add_block(block)
    return parser.finish()


class _Parser:
    """An accumulator of a file's blocks, which must be added in order."""

    def __init__(self, context: LoadContext) -> None:
        self._context = context
        self._first_line = 1
        """The line number at which the block being added starts."""
        self._counts = dict.fromkeys(VERTEX_KEYWORDS, 0)
        """The number of `v`, `vt` and `vn` lines before the block being added."""
        self._vertex_data: dict[str, list[Array]] = defaultdict(list)
        self._colors: dict[int, Array] = {}
        """The colours of each block that has any, by the index of its first vertex."""
        self._elements: dict[str, list[Elements]] = defaultdict(list)
        self._statements: dict[str, list[Statement]] = {keyword: [] for keyword in STATE_KEYWORDS}
        self._unknown_keywords: dict[str, int] = {}
        """The first line number of each keyword that is not read."""
        self._polypaint = Polypaint()
        self._alphas: list[AlphaRun] = []

    def _error_at_line(self, line_number: int, cause: str) -> LoadError:
        return LoadError(self._context.path, cause, f"line {line_number}")

    def add_block(self, block: Block) -> None:
        """Append the next block's contents, or raise a LoadError if it has an error."""
        context = self._context
        context.spend(len(block.other_lines), limits.MAX_OBJ_STATEMENTS, "statements", context.path)
        for start, end, line_number in block.other_lines.tolist():
            self._add_statement(block.text[start:end].decode(), self._first_line + line_number)
        for keyword in block.elements:
            self._resolve_relative_indices(block, keyword)
        if block.error:
            raise self._error_at_line(self._first_line + block.error.row, block.error.cause)
        for note in block.notes:
            context.note(note)

        self._polypaint.add_block(block.text, block.vertex_offsets, self._counts["v"])
        if block.colors is not None:
            self._colors[self._counts["v"]] = block.colors
        if self._colors:
            self._alphas += find_alphas(block.text)
        for keyword, coordinates in block.vertex_data.items():
            self._vertex_data[keyword].append(coordinates)
        for keyword, elements in block.elements.items():
            elements.line_numbers += self._first_line
            self._elements[keyword].append(elements)

        self._first_line += block.line_count
        for keyword in VERTEX_KEYWORDS:
            self._counts[keyword] += len(block.line_numbers[keyword])

    def _add_statement(self, line: str, line_number: int) -> None:
        """Record a line that is neither vertex data nor an element."""
        words = line.split(maxsplit=1)
        if not words:
            return
        keyword = words[0]
        if keyword.lower() in STATE_KEYWORDS:
            text = words[1].strip() if len(words) > 1 else ""
            self._statements[keyword.lower()].append((line_number, text))
        elif keyword.lower() in BULK_KEYWORDS:
            cause = f"{excerpt(keyword)} must be in lower case, then a space"
            raise self._error_at_line(line_number, cause)
        elif "\0" in line:
            raise self._error_at_line(line_number, "this is not text, so not an OBJ file")
        elif len(self._unknown_keywords) < _MAX_UNKNOWN_KEYWORDS:
            self._unknown_keywords.setdefault(keyword, line_number)

    def _resolve_relative_indices(self, block: Block, keyword: str) -> None:
        """Convert indices that count back from the latest vertex to absolute ones, in place."""
        elements = block.elements[keyword]
        for vertex_keyword, indices in zip(VERTEX_KEYWORDS, elements.indices):
            # Indices are one less than written, so -1 means none and lower ones are relative.
            if indices is None or indices.min() >= -1:
                continue
            in_block = np.searchsorted(block.line_numbers[vertex_keyword], elements.line_numbers)
            count_so_far = np.repeat(self._counts[vertex_keyword] + in_block, elements.sizes)

            is_before_first = indices + 1 + count_so_far < 0
            if is_before_first.any():
                corner = is_before_first.argmax()
                reference = f"{_NOUNS[vertex_keyword]} {indices[corner] + 1}"
                line_number = self._first_line + elements.line_of_corner(corner)
                raise self._error_at_line(
                    line_number, f"{keyword}: {reference} is before the first"
                )
            indices += np.where(indices < -1, count_so_far + 1, 0)

    def finish(self) -> ObjFile:
        """Return the whole file, once every block has been added."""
        if not self._counts["v"] and not self._elements:
            raise self._no_geometry_error()
        for keyword, line_number in self._unknown_keywords.items():
            self._context.note(
                f"Lines that start with {excerpt(keyword)} were skipped (line {line_number})."
            )

        positions = self._join_vertex_data("v", width=3)
        uvs = self._join_vertex_data("vt", width=2)
        normals = self._join_vertex_data("vn", width=3)
        colors = self._join_colors()
        elements = {keyword: self._join_elements(keyword) for keyword in list(self._elements)}
        has_polypaint = False
        if colors is None:
            colors = self._polypaint.to_colors(len(positions), self._context)
            has_polypaint = colors is not None
        return ObjFile(
            positions,
            uvs,
            normals,
            colors,
            elements,
            self._statements,
            has_polypaint,
            has_saved_alphas=bool(self._alphas),
        )

    def _no_geometry_error(self) -> LoadError:
        """Return the error for a file with no geometry, which is often not an OBJ file at all."""
        if not self._unknown_keywords:
            return LoadError(self._context.path, "there are no vertices in it")
        keyword, line_number = next(iter(self._unknown_keywords.items()))
        guess = "a web page" if keyword.startswith("<") else "something else"
        cause = f"no vertices, and {excerpt(keyword)} looks like {guess}, not OBJ"
        return self._error_at_line(line_number, cause)

    def _join_vertex_data(self, keyword: str, width: int) -> Array:
        """Concatenate the blocks' coordinates for a keyword, and release the blocks' arrays."""
        if keyword not in self._vertex_data:
            return np.empty((0, width))
        return np.concatenate(self._vertex_data.pop(keyword))

    def _join_colors(self) -> Array | None:
        """Return the colours on all the `v` lines, or None if there are none."""
        if not self._colors:
            return None
        channel_count = max(block_colors.shape[1] for block_colors in self._colors.values())
        colors = np.full((self._counts["v"], channel_count), np.nan, np.float32)
        for start, block_colors in self._colors.items():
            colors[start : start + len(block_colors), : block_colors.shape[1]] = block_colors
        return apply_alphas(colors, self._alphas) if self._alphas else colors

    def _join_elements(self, keyword: str) -> Elements:
        """Concatenate the blocks' elements for a keyword, and check their indices."""
        chunks = self._elements.pop(keyword)
        elements = Elements(
            sizes=np.concatenate([chunk.sizes for chunk in chunks]),
            line_numbers=np.concatenate([chunk.line_numbers for chunk in chunks]),
            indices=[],
        )
        for slot, vertex_keyword in enumerate(VERTEX_KEYWORDS):
            indices = None
            if any(chunk.indices[slot] is not None for chunk in chunks):
                indices = np.concatenate([_indices_or_absent(chunk, slot) for chunk in chunks])
                indices = self._usable_indices(indices, vertex_keyword, elements)
            elements.indices.append(indices)
        return elements

    def _usable_indices(self, indices: Array, keyword: str, elements: Elements) -> Array | None:
        """Return v, vt or vn indices unchanged, or None if the file or the corners have none.

        An index beyond the end of its table raises a LoadError.
        """
        noun, count = _NOUNS[keyword], self._counts[keyword]
        highest = indices.max()
        if highest < 0:
            return None
        if keyword != "v" and not count:
            self._context.note(f"Faces refer to a {noun} table that the file lacks.")
            return None
        if highest >= count:
            corner = (indices >= count).argmax()
            cause = f"there is no {noun} {indices[corner] + 1}: the file has {count}"
            raise self._error_at_line(elements.line_of_corner(corner), cause)
        return indices


def _indices_or_absent(elements: Elements, slot: int) -> Array:
    """Return the v, vt or vn indices of elements, or -1 for each corner if there are none."""
    indices = elements.indices[slot]
    return np.full(elements.sizes.sum(), -1, np.int32) if indices is None else indices
