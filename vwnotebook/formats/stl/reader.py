"""STL, binary and ASCII."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from ...geometry.algorithms.welding import distinct
from ...scene.materials.material import Material
from ...scene.nodes.group import Scene
from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt
from ..load_context import LoadContext, concatenated
from ..naming import siblings
from ..numbers import BadLine, floats
from ..polygon_files import PolygonFile, shapes
from ..text import decode, whole_lines

FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attribute", "<u2")])
_HEADER = 84
_PADDING = b"\0\x1a\xff \t\r\n"
_SOLID = re.compile(rb"solid\b((?:(?!facet\s+normal)[^\n])*)")
_OTHER_LINE = re.compile(rb"\n(?![ \t]*(?:facet|outer|vertex|end|loop|[-+.\d]))[^\n]+")
_VERTEX = re.compile(rb"vertex(\s+\S+\s+\S+\s+\S+)")


def read(context: LoadContext) -> Scene:
    """Load a file."""
    blocks = context.blocks(context.path, share=0.7)
    first = next(blocks, b"")
    start = decode(first[:4096])
    # Binary files often start with "solid" too, but their count has a zero byte.
    is_text = "\0" not in start or re.search(r"(?i)outer\s+loop\s+vertex", start)
    files = (_text if is_text else _binary)(context, itertools.chain([first], blocks))
    stem = context.stem
    return Scene(
        *siblings(
            shape
            for name, file in files
            for shape in shapes(context, file, (len(files) > 1 and name) or stem)
        )
    )


def _welded(soup: Array, sizes: Array, origin: Array | None = None) -> PolygonFile:
    """Facets have corners of their own, and are joined so that they can be smooth."""
    with np.errstate(invalid="ignore"):
        positions, corners = distinct(soup)
        return PolygonFile(positions if origin is None else positions + origin, corners, sizes)


def _binary(context: LoadContext, blocks: Iterator[bytes]) -> list[tuple[str, PolygonFile]]:
    data = concatenated(blocks)
    facets = np.frombuffer(data, FACET, _count(data, context), _HEADER)
    soup, colors = facets["corners"].reshape(-1, 3), _colors(facets["attribute"], data[:80])
    del data, facets
    file = _welded(soup, np.full(len(soup) // 3, 3, np.int32))
    if colors is not None and (colors == colors[0]).all():
        file.materials = [Material(ambient=colors[0].tolist(), diffuse=colors[0].tolist())]
    elif colors is not None:
        file.tables["colors"] = "face", colors
    return [("", file)]


def _count(data: bytes, context: LoadContext) -> int:
    """The header's count, and any facets after those: a writer that streams may leave it at 0."""
    said, room = int.from_bytes(data[80:_HEADER], "little"), (len(data) - _HEADER) // 50
    if said > room:
        cause = f"it is cut short: {max(room, 0):,} of its {said:,} facets are there"
        raise LoadError(context.path, cause, f"byte {len(data)}")
    rest = np.frombuffer(data, FACET, room - said, _HEADER + 50 * said)
    with np.errstate(all="ignore"):
        length, size = np.linalg.norm(rest["normal"], axis=1), np.abs(rest["corners"]).max((1, 2))
        likely = (size > 1e-12) & (size < 1e12) & ((length == 0) | (abs(length - 1) < 0.01))
    more = len(likely) - likely[::-1].argmax() if likely[:1].any() else 0
    count = said + int(more if likely[:more].sum() > 0.9 * more else 0)
    if not count:
        raise LoadError(context.path, "there are no facets in it", "byte 80")
    if count > said:
        context.note(f"The header counts {said:,} facets; all {count:,} were read.")
    if rest_of_file := data[_HEADER + 50 * count :].rstrip(_PADDING):
        context.note(f"{len(rest_of_file):,} bytes after the last facet were skipped.")
    return count


def _colors(attribute: Array, header: bytes) -> Array | None:
    """Five bits a channel, in Materialise's order if the header has COLOR=, or else VisCAM's."""
    if default := re.search(rb"COLOR=(...)", header, re.DOTALL):
        # A writer that knows only the header's colour leaves every facet at 0.
        own, shifts = (attribute < 0x8000) & attribute.any(), (0, 5, 10)
    elif (own := attribute >= 0x8000).any():
        shifts = 10, 5, 0
    else:
        return None
    colors = (attribute[:, None] >> np.array(shifts, np.uint16) & 31) / np.float32(31)
    colors[~own] = np.frombuffer(default[1], np.uint8) / 255 if default else 0.8
    result: Array = colors
    return result


@dataclass
class _Solid:
    name: str
    soup: bytearray = field(default_factory=bytearray)  # float32, less the origin
    sizes: list[Array] = field(default_factory=list)
    origin: Array | None = None

    def add(self, text: bytes) -> None:
        """Take whole facets, in lower case. Of their keywords, only "vertex" has an x."""
        codes = np.frombuffer(text, np.uint8)
        vertices, loops = np.flatnonzero(codes == ord("x")), np.flatnonzero(codes == ord("p"))
        if not len(vertices) and not len(loops):
            return
        # A vertex is written about six times, and parsed once.
        numbers: dict[bytes, int] = defaultdict(itertools.count().__next__)
        rows = list(map(numbers.__getitem__, _VERTEX.findall(text)))
        found = b"".join([*numbers, b"\n"])
        # Some writers leave a blank in "end loop", and a few leave out "outer loop".
        sizes = np.diff(np.searchsorted(vertices, loops), prepend=0, append=len(vertices))
        try:
            points = floats(found, np.array([len(found)]))[0].reshape(len(numbers), 3)
            points = points.take(rows, 0)
        except (BadLine, ValueError):
            points = np.empty((0, 3))
        if len(points) != len(vertices) or sizes[-1] or ((sizes > 0) & (sizes < 3)).any():
            raise _fault(text)
        if not self.soup and np.abs(points[:1]).max(initial=0) > 1e4:  # too far off for float32
            self.origin = points[0].copy()
        with np.errstate(all="ignore"):
            moved = points if self.origin is None else points - self.origin
            self.soup += moved.astype(np.float32).tobytes()
        self.sizes.append(sizes[sizes > 0].astype(np.int32))


def _fault(text: bytes) -> BadLine:
    """Where in some facets the trouble is."""
    corners = 0
    for row, line in enumerate(text.split(b"\n")):
        for word, rest in re.findall(rb"(vertex|loop)((?:(?!vertex|end|loop).)*)", line):
            if word == b"loop" and 0 < corners < 3:
                return BadLine(row, f"a facet needs 3 vertices, not {corners}")
            corners = corners + 1 if word == b"vertex" else 0
            try:
                if corners and len(floats(rest + b"\n", np.array([len(rest) + 1]))[0]) != 3:
                    return BadLine(row, "a vertex needs 3 numbers")
            except BadLine as bad:
                return BadLine(row, bad.cause)
    return BadLine(text.rstrip().count(b"\n"), "it is cut short or broken, in a facet")


def _add(solid: _Solid, facets: bytes, context: LoadContext) -> None:
    try:
        solid.add(facets)
    except BadLine:
        solid.add(_OTHER_LINE.sub(b"\n", facets))
        context.note("Lines that are not part of a facet were skipped.")


def _whole_facets(blocks: Iterator[bytes]) -> Iterator[bytes]:
    waiting: list[bytes] = []
    for block in whole_lines(blocks):
        cut = max(block.rfind(b"endfacet"), block.rfind(b"ENDFACET"), 1)
        if cut > 1:
            yield b"".join([*waiting, block[1:cut]])
            waiting = []
        waiting.append(block[cut:])
    yield b"".join(waiting)


def _text(context: LoadContext, blocks: Iterator[bytes]) -> list[tuple[str, PolygonFile]]:
    path, solids, line, start, lower = context.path, [_Solid("")], 1, b"", b""
    for block in _whole_facets(blocks):
        lower, at, start = block.lower(), 0, start or block[:40]
        for mark in itertools.chain(_SOLID.finditer(lower), [None]):
            facets = lower[at : mark and mark.start()]
            try:
                _add(solids[-1], facets, context)
            except BadLine as bad:
                raise LoadError(path, bad.cause, f"line {line + bad.row}") from None
            line += facets.count(b"\n")
            if mark:
                at = mark.end()
                context.spend(1, limits.PLACEMENTS, "solids", path, f"line {line}")
                solids.append(_Solid(block[mark.start(1) : at].decode().strip(" \t\0")))
    if not (solids := [solid for solid in solids if solid.soup]):
        raise LoadError(
            path, f"there are no facets in it; it starts with {excerpt(start)}", "line 1"
        )
    if not re.search(rb"end *solid(?!.*\n\s*(solid|facet)\b)", lower, re.DOTALL):
        if re.search(rb"\n\s*(facet|outer)(?!.*end *loop)", lower, re.DOTALL):
            raise LoadError(path, "it is cut short, in a facet", f"line {line - 1}")
        context.note("It does not end with endsolid, so it may have been cut short.")
    return [
        (
            solid.name,
            _welded(
                np.frombuffer(solid.soup, np.float32).reshape(-1, 3),
                np.concatenate(solid.sizes),
                solid.origin,
            ),
        )
        for solid in solids
    ]
