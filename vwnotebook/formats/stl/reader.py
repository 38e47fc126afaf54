"""The reader for STL, in its binary and ASCII forms.

In STL's terms, a facet is one face, normally a triangle, and a solid is a named list of facets.
"""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from ...geometry.algorithms.welding import unique_rows
from ...scene.materials.material import Material
from ...scene.nodes.group import Scene
from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt
from ..load_context import LoadContext, join_blocks
from ..naming import with_unique_names
from ..numbers import LineError, parse_floats
from ..polygon_files import PolygonFile, build_shapes
from ..text import decode, whole_lines

FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attribute", "<u2")])
"""One triangle of a binary file. They follow an 80-byte header and a 4-byte count."""

_COUNT_OFFSET = 80
_FACETS_OFFSET = 84
_PADDING = b"\0\x1a\xff \t\r\n"  # These bytes may follow the last facet without a note.
_COLOR_FLAG = 0x8000  # This is the top bit of a facet's 16-bit attribute.
_MAX_CHANNEL = 0b11111  # A colour channel has five bits.
_DEFAULT_GREY = 0.8
_READING_PROGRESS = 0.7  # Reading the file counts as this fraction of the load.
_SNIFF_BYTES = 4096  # This much of the file's start is used to tell ASCII from binary.
_QUOTED_BYTES = 40  # An error quotes this much of the file's start.

# These decide whether the records after the declared facets of a binary file are facets too.
_NORMAL_LENGTH_TOLERANCE = 0.01
_MIN_PLAUSIBLE_COORDINATE = 1e-12
_MAX_PLAUSIBLE_COORDINATE = 1e12
_MIN_PLAUSIBLE_FRACTION = 0.9

_MAX_FLOAT32_COORDINATE = 1e4  # A solid that starts farther off is stored relative to its start.

_SOLID = re.compile(rb"solid\b((?:(?!facet\s+normal)[^\n])*)")  # It also matches in "endsolid".
_STRAY_LINE = re.compile(rb"\n(?![ \t]*(?:facet|outer|vertex|end|loop|[-+.\d]))[^\n]+")
_VERTEX = re.compile(rb"vertex(\s+\S+\s+\S+\s+\S+)")


def read(context: LoadContext) -> Scene:
    """Read an STL file as a scene with a shape for each solid. A binary file is one solid."""
    blocks = context.blocks(context.path, share=_READING_PROGRESS)
    first_block = next(blocks, b"")
    blocks = itertools.chain([first_block], blocks)
    if _is_ascii(first_block):
        solids = _read_ascii(context, blocks)
    else:
        solids = [("", _read_binary(context, blocks))]

    shapes = []
    for solid_name, file in solids:
        name = solid_name if len(solids) > 1 and solid_name else context.stem
        shapes += build_shapes(context, file, name)
    return Scene(*with_unique_names(shapes))


def _is_ascii(first_block: bytes) -> bool:
    """Return whether a file that starts with these bytes is ASCII STL."""
    # Binary files often start with "solid" too, but their count has a zero byte.
    start = decode(first_block[:_SNIFF_BYTES])
    return "\0" not in start or re.search(r"(?i)outer\s+loop\s+vertex", start) is not None


def _weld(corner_positions: Array, sizes: Array, origin: Array | None = None) -> PolygonFile:
    """Merge corners at equal positions into shared vertices, so that facets can shade smoothly."""
    with np.errstate(invalid="ignore"):
        positions, corners = unique_rows(corner_positions)
        if origin is not None:
            positions = positions + origin
    return PolygonFile(positions, corners, sizes)


def _read_binary(context: LoadContext, blocks: Iterator[bytes]) -> PolygonFile:
    """Read a binary file. A colour that all its facets share becomes a material."""
    data = join_blocks(blocks)
    facet_count = _count_facets(data, context)
    facets = np.frombuffer(data, FACET, facet_count, _FACETS_OFFSET)
    corner_positions = facets["corners"].reshape(-1, 3)
    colors = _decode_colors(facets["attribute"], data[:_COUNT_OFFSET])
    del data, facets  # This frees the file's bytes before welding needs memory.

    file = _weld(corner_positions, np.full(facet_count, 3, np.int32))
    if colors is not None and (colors == colors[0]).all():
        file.materials = [Material(ambient=colors[0].tolist(), diffuse=colors[0].tolist())]
    elif colors is not None:
        file.attributes["colors"] = ("face", colors)
    return file


def _count_facets(data: bytes, context: LoadContext) -> int:
    """Return the number of facets in a binary file, which may be more than its header declares.

    A writer that streams its output may leave the count at 0.
    """
    declared = int.from_bytes(data[_COUNT_OFFSET:_FACETS_OFFSET], "little")
    capacity = (len(data) - _FACETS_OFFSET) // FACET.itemsize
    if declared > capacity:
        cause = f"it is cut short: {max(capacity, 0):,} of its {declared:,} facets are there"
        raise LoadError(context.path, cause, f"byte {len(data)}")

    declared_end = _FACETS_OFFSET + FACET.itemsize * declared
    trailing_records = np.frombuffer(data, FACET, capacity - declared, declared_end)
    count = declared + _count_undeclared_facets(trailing_records)
    if not count:
        raise LoadError(context.path, "there are no facets in it", f"byte {_COUNT_OFFSET}")
    if count > declared:
        context.note(f"The header counts {declared:,} facets; all {count:,} were read.")
    if trailer := data[_FACETS_OFFSET + FACET.itemsize * count :].rstrip(_PADDING):
        context.note(f"{len(trailer):,} bytes after the last facet were skipped.")
    return count


def _count_undeclared_facets(records: Array) -> int:
    """Return how many of the records after the declared facets are facets, and not other data.

    A facet has a unit or zero normal, and coordinates of a sensible magnitude. The count runs to
    the last such record, provided that the first record and nearly all in between are such too.
    """
    with np.errstate(all="ignore"):
        normal_lengths = np.linalg.norm(records["normal"], axis=1)
        magnitudes = np.abs(records["corners"]).max(axis=(1, 2))
        has_valid_normal = (normal_lengths == 0) | (
            abs(normal_lengths - 1) < _NORMAL_LENGTH_TOLERANCE
        )
        is_large_enough = magnitudes > _MIN_PLAUSIBLE_COORDINATE
        is_plausible = has_valid_normal & is_large_enough & (magnitudes < _MAX_PLAUSIBLE_COORDINATE)
    if not len(records) or not is_plausible[0]:
        return 0
    implausible_at_end = int(is_plausible[::-1].argmax())
    count = len(records) - implausible_at_end
    return count if is_plausible.sum() > _MIN_PLAUSIBLE_FRACTION * count else 0


def _decode_colors(attributes: Array, header: bytes) -> Array | None:
    """Return (n, 3) RGB from the facets' 16-bit attributes, or None if they are not colours.

    Each channel has five bits. If the header has "COLOR=", the convention is Materialise's: red is
    lowest, and a set top bit selects the header's colour. Otherwise it is VisCAM's: blue is
    lowest, and a set top bit marks the colour as valid.
    """
    default_color: Array | float
    if header_color := re.search(rb"COLOR=(...)", header, re.DOTALL):
        # A writer that knows only the header's colour leaves every attribute at 0.
        has_color = (attributes < _COLOR_FLAG) & attributes.any()
        shifts = np.array([0, 5, 10], np.uint16)
        default_color = np.frombuffer(header_color[1], np.uint8) / 255
    else:
        has_color = attributes >= _COLOR_FLAG
        if not has_color.any():
            return None
        shifts = np.array([10, 5, 0], np.uint16)
        default_color = _DEFAULT_GREY

    colors: Array = ((attributes[:, None] >> shifts) & _MAX_CHANNEL) / np.float32(_MAX_CHANNEL)
    colors[~has_color] = default_color
    return colors


@dataclass
class _Solid:
    """The facets of one solid of an ASCII file, collected a block at a time."""

    name: str
    corner_bytes: bytearray = field(default_factory=bytearray)
    """The position of each corner relative to `origin`, as packed float32."""
    sizes: list[Array] = field(default_factory=list)
    """The number of corners of each facet, with an array for each block."""
    origin: Array | None = None
    """The first corner if that is too far off for float32, or None if positions are absolute."""

    def add_facets(self, text: bytes) -> None:
        """Parse complete facets in lower case. Raise LineError, and add nothing, on an error."""
        # Of the keywords in a facet, only "vertex" has an x, and only "loop" and "endloop" a p.
        codes = np.frombuffer(text, np.uint8)
        vertex_offsets = np.flatnonzero(codes == ord("x"))
        loop_offsets = np.flatnonzero(codes == ord("p"))
        if not len(vertex_offsets) and not len(loop_offsets):
            return

        # Vertices are counted between any two p's, since some writers put a space in "end loop",
        # and a few leave out "outer loop". The last count is of those after the last loop.
        vertices_before_loop = np.searchsorted(vertex_offsets, loop_offsets)
        sizes = np.diff(vertices_before_loop, prepend=0, append=len(vertex_offsets))
        positions = _parse_vertices(text)
        has_unclosed_loop = sizes[-1] > 0
        has_short_facet = ((sizes > 0) & (sizes < 3)).any()
        if len(positions) != len(vertex_offsets) or has_unclosed_loop or has_short_facet:
            raise _locate_error(text)

        if not self.corner_bytes and np.abs(positions[:1]).max(initial=0) > _MAX_FLOAT32_COORDINATE:
            self.origin = positions[0].copy()
        with np.errstate(all="ignore"):
            if self.origin is not None:
                positions = positions - self.origin
            self.corner_bytes += positions.astype(np.float32).tobytes()
        self.sizes.append(sizes[sizes > 0].astype(np.int32))

    def to_polygon_file(self) -> PolygonFile:
        """Return the facets with their corners welded."""
        corner_positions = np.frombuffer(self.corner_bytes, np.float32).reshape(-1, 3)
        return _weld(corner_positions, np.concatenate(self.sizes), self.origin)


def _parse_vertices(text: bytes) -> Array:
    """Return the position after each "vertex" as (n, 3), or no positions if any is malformed."""
    # A vertex is written about six times, so each distinct text gets a row and is parsed once.
    # The dictionary gives the next row number to each new text, and `map` keeps this hot loop in C.
    row_of_text: dict[bytes, int] = defaultdict(itertools.count().__next__)
    rows = list(map(row_of_text.__getitem__, _VERTEX.findall(text)))
    try:
        numbers = _parse_numbers(b"".join(row_of_text))
        return numbers.reshape(len(row_of_text), 3).take(rows, axis=0)
    except (LineError, ValueError):
        return np.empty((0, 3))


def _parse_numbers(text: bytes) -> Array:
    """Parse all the numbers in a text that starts with whitespace."""
    numbers, _ = parse_floats(text + b"\n", line_ends=np.array([len(text) + 1]))
    return numbers


def _locate_error(text: bytes) -> LineError:
    """Return the error for the first malformed facet, by a slow search through the lines."""
    vertex_count = 0
    for row, line in enumerate(text.split(b"\n")):
        for keyword, arguments in re.findall(rb"(vertex|loop)((?:(?!vertex|end|loop).)*)", line):
            if keyword == b"loop":
                if 0 < vertex_count < 3:
                    return LineError(row, f"a facet needs 3 vertices, not {vertex_count}")
                vertex_count = 0
                continue
            vertex_count += 1
            try:
                if len(_parse_numbers(arguments)) != 3:
                    return LineError(row, "a vertex needs 3 numbers")
            except LineError as error:
                return LineError(row, error.cause)
    return LineError(text.rstrip().count(b"\n"), "it is cut short or broken, in a facet")


def _read_ascii(context: LoadContext, blocks: Iterator[bytes]) -> list[tuple[str, PolygonFile]]:
    """Return the name and the contents of each solid that has facets."""
    solids = [_Solid("")]
    line_number = 1
    file_start = b""
    lower_block = b""
    for block in _split_between_facets(blocks):
        if not file_start:
            file_start = block[:_QUOTED_BYTES]
        lower_block = block.lower()
        offset = 0
        for solid_line in _SOLID.finditer(lower_block):
            facets = lower_block[offset : solid_line.start()]
            line_number = _add_facets(solids[-1], facets, line_number, context)
            offset = solid_line.end()
            context.spend(1, limits.MAX_PLACEMENTS, "solids", context.path, f"line {line_number}")
            solids.append(_Solid(block[solid_line.start(1) : offset].decode().strip(" \t\0")))
        line_number = _add_facets(solids[-1], lower_block[offset:], line_number, context)

    solids = [solid for solid in solids if solid.corner_bytes]
    if not solids:
        cause = f"there are no facets in it; it starts with {excerpt(file_start)}"
        raise LoadError(context.path, cause, "line 1")
    _check_ending(lower_block, line_number - 1, context)
    return [(solid.name, solid.to_polygon_file()) for solid in solids]


def _split_between_facets(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """Regroup a file's blocks so that no facet's loop of vertices is divided between two."""
    pending: list[bytes] = []
    for block in whole_lines(blocks):
        # The first byte is a newline that the previous block also has.
        split = max(block.rfind(b"endfacet"), block.rfind(b"ENDFACET"), 1)
        if split > 1:
            yield b"".join([*pending, block[1:split]])
            pending = []
        pending.append(block[split:])
    yield b"".join(pending)


def _add_facets(solid: _Solid, text: bytes, line_number: int, context: LoadContext) -> int:
    """Add the facets in `text` to a solid, and return the number of the line on which it ends.

    The text starts on `line_number`. If it fails to parse, lines with no STL keyword or number at
    their start are skipped, with a note.
    """
    try:
        solid.add_facets(text)
    except LineError:
        try:
            solid.add_facets(_STRAY_LINE.sub(b"\n", text))
        except LineError as error:
            raise LoadError(context.path, error.cause, f"line {line_number + error.row}") from None
        context.note("Lines that are not part of a facet were skipped.")
    return line_number + text.count(b"\n")


def _check_ending(last_block: bytes, last_line: int, context: LoadContext) -> None:
    """Refuse a file that ends inside a facet, and leave a note if it only lacks "endsolid"."""
    if re.search(rb"end *solid(?!.*\n\s*(solid|facet)\b)", last_block, re.DOTALL):
        return
    if re.search(rb"\n\s*(facet|outer)(?!.*end *loop)", last_block, re.DOTALL):
        raise LoadError(context.path, "it is cut short, in a facet", f"line {last_line}")
    context.note("It does not end with endsolid, so it may have been cut short.")
