"""COLLADA's <mesh>: its triangles, polygons, strips, fans and lines."""

from typing import NamedTuple

import numpy as np

from ...geometry.algorithms.triangulation import (
    fan_triangles,
    polyline_segments,
    strip_triangles,
    triangulate,
    triangulate_holes,
)
from ...transforms import Array
from .. import limits
from ..assembly import Attribute, Piece, Tables, used_rows
from ..errors import over_limit
from ..markup import Element, find, find_all, tag
from .document import Document

PRIMITIVES = ("triangles", "polylist", "polygons", "tristrips", "trifans", "lines", "linestrips")
_ATTRIBUTES = {"NORMAL": ("normals", 3, 3), "TEXCOORD": ("uvs", 2, 2), "COLOR": ("colors", 3, 4)}


class _Input(NamedTuple):
    source: Element
    offset: int


class _Corners(NamedTuple):
    """A row of indices for each corner, in runs of `sizes`. Some runs may be holes."""

    rows: Array
    sizes: Array
    holed: list[tuple[int, int]]  # an outline's run, and how many holes follow it


def position_source(document: Document, mesh: Element) -> Element:
    """The <source> of a mesh's positions."""
    link = find(mesh, "vertices/input[@semantic='POSITION']")
    if link is None or (source := _source(document, link)) is None:
        raise document.fail(mesh, "it has no positions")
    return source


def read_primitive(
    document: Document, primitive: Element, positions: Array, uv_set: str | None
) -> tuple[Piece, Array] | None:
    """The mesh of one of the `PRIMITIVES`, and each vertex's row of `positions`, if any."""
    inputs, width = _inputs(document, primitive, uv_set)
    corners = _corners(document, primitive, width)
    if not len(corners.rows):
        return None
    if "POSITION" not in inputs:
        raise document.fail(primitive, "it has no VERTEX input")

    def column(semantic: str, table: Array) -> tuple[Array | slice, Array, Array]:
        rows = corners.rows[:, inputs[semantic].offset]
        if not 0 <= rows.min() <= rows.max() < len(table):
            raise IndexError(f"a {semantic} index is not among the {len(table):,} values")
        kept, rows = used_rows(len(table), rows)
        return kept, table[kept], rows

    try:
        kept, positions, vertices = column("POSITION", positions)
    except IndexError as error:
        raise document.fail(primitive, str(error)) from None
    if positions.shape[1] < 3 or not limits.sound(positions).all():
        raise document.fail(inputs["POSITION"].source, "a coordinate is NaN, too large or missing")
    places, polygon = _places(tag(primitive), positions[:, :3], vertices, corners)
    tables = Tables(positions[:, :3], vertices[places].ravel())
    if places.shape[1] == 2:
        tables.lines = len(places)
    else:
        tables.triangles, tables.polygon = len(places), polygon
    for semantic in (semantic for semantic in _ATTRIBUTES if semantic in inputs):
        name, fewest, most = _ATTRIBUTES[semantic]
        try:
            _, table, rows = column(semantic, document.table(inputs[semantic].source)[:, :most])
        except IndexError as error:
            document.context.note(f"The {name} were left out where {error}.")
            continue
        table = np.where(limits.sound(table), table, 0)
        table = np.pad(table, ((0, 0), (0, max(fewest - table.shape[1], 0))))
        table = table.clip(0, 1) if name == "colors" else table
        tables.attributes[name] = Attribute(table, rows[places].ravel())
    tables.smooth_across_seams()
    (piece,) = document.context.assemble(tables, sources=(sources := list[Array]()))
    return piece, sources[0] if isinstance(kept, slice) else kept[sources[0]]


def _source(document: Document, link: Element) -> Element:
    url = link.get("source", "")
    # The mesh's own comes first, since exporters repeat ids.
    own = (s for s in link.getparent().itersiblings("{*}source", preceding=True))
    source = next((s for s in own if f"#{s.get('id')}" == url), None)
    return document.follow(link, "source", "source") if source is None else source


def _inputs(
    document: Document, primitive: Element, uv_set: str | None
) -> tuple[dict[str, _Input], int]:
    """The first input of each semantic, and how many indices a corner has."""
    inputs: dict[str, _Input] = {}
    links = sorted(find_all(primitive, "input"), key=lambda link: link.get("set") != uv_set)
    offsets = [document.count(link, "offset", 0) for link in links]
    for link, offset in zip(links, offsets):
        is_vertex = link.get("semantic") == "VERTEX"
        for one in find_all(primitive.getparent(), "vertices/input") if is_vertex else [link]:
            wanted = one.get("semantic") in ("POSITION", *_ATTRIBUTES)
            if wanted and (source := _source(document, one)) is not None:
                inputs.setdefault(one.get("semantic"), _Input(source, offset))
    return inputs, max(offsets, default=0) + 1


def _corners(document: Document, primitive: Element, width: int) -> _Corners:
    kind, lists, holed = tag(primitive), list[Element](), []
    for part in primitive.iterchildren("{*}p", "{*}ph"):
        rings = [part] if tag(part) == "p" else [find(part, "p"), *find_all(part, "h")]
        if len(rings) > 1 and kind == "polygons":
            holed.append((len(lists), len(rings) - 1))
        lists += rings
    indices, lengths = document.indices(*lists)
    each = {"triangles": 3, "lines": 2}.get(kind, 1)
    if (lengths % (width * each)).any():
        raise document.fail(primitive, f"its indices do not come in sets of {width * each}")
    rows = indices.reshape(-1, width)
    document.context.work(rows.size, document.context.path, document.place(primitive))
    sizes = np.full(len(rows) // each, each) if each > 1 else lengths // width
    if kind == "polylist" and len(rows):
        sizes = document.indices(find(primitive, "vcount"))[0]
        if sizes.min(initial=0) < 0 or sizes.sum(dtype=np.int64) != len(rows):
            raise document.fail(primitive, f"its vcount does not add up to {len(rows):,} corners")
    if kind.startswith("poly") and sizes.max(initial=0) > limits.POLYGON_CORNERS:
        place = document.place(primitive)
        raise over_limit(document.context.path, limits.POLYGON_CORNERS, "corners", place)
    return _Corners(rows, sizes, holed)


def _places(kind: str, positions: Array, vertices: Array, corners: _Corners) -> tuple[Array, Array]:
    """Triangles or segments as places among the corners, and the run that each comes from."""
    sizes = corners.sizes
    if kind in ("lines", "linestrips"):
        return polyline_segments(sizes)
    if kind in ("tristrips", "trifans"):
        places, _ = (strip_triangles if kind == "tristrips" else fan_triangles)(sizes)
        return places, np.arange(len(places))
    places, polygon = triangulate(positions, vertices, sizes)
    if not corners.holed:
        return places, polygon
    starts = np.cumsum(sizes) - sizes
    rings = [first + ring for first, holes in corners.holed for ring in range(1 + holes)]
    plain = ~np.isin(polygon, rings)
    found = [(places[plain], polygon[plain])]
    for first, holes in corners.holed:
        own = sizes[first : first + 1 + holes]
        outline = positions[vertices[starts[first] :][: own.sum()]]
        ears = starts[first] + triangulate_holes(outline, own)
        found.append((ears, np.full(len(ears), first)))
    return np.concatenate([f[0] for f in found]), np.concatenate([f[1] for f in found])
