"""The primitives of COLLADA's <mesh>: triangles, polygons, strips, fans and lines.

A corner is one use of a vertex by a primitive. In a <p>, it has an index for each input offset.
"""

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
from ..assembly import AssembledMesh, Attribute, IndexedGeometry, compact_rows
from ..errors import limit_error
from ..markup import Element, find, find_all, local_name
from .document import Document

PRIMITIVES = (
    "{*}triangles",
    "{*}polylist",
    "{*}polygons",
    "{*}tristrips",
    "{*}trifans",
    "{*}lines",
    "{*}linestrips",
)
"""The tags of the primitive elements, in any namespace."""
_FIXED_CORNER_COUNTS = {"triangles": 3, "lines": 2}


class _AttributeFormat(NamedTuple):
    """The Mesh field that an input semantic fills, and how many components that field takes."""

    field: str
    min_width: int
    max_width: int


_ATTRIBUTES = {
    "NORMAL": _AttributeFormat("normals", 3, 3),
    "TEXCOORD": _AttributeFormat("uvs", 2, 2),
    "COLOR": _AttributeFormat("colors", 3, 4),
}


class _Input(NamedTuple):
    """An <input>'s <source>, and which of a corner's indices refers to that source."""

    source: Element
    offset: int


class _Corners(NamedTuple):
    """The corners of a primitive element, in consecutive runs: polygons, holes or strips."""

    indices: Array
    """The indices of each corner, as (corners, input offsets)."""
    run_sizes: Array
    """The number of corners in each run."""
    polygons_with_holes: list[tuple[int, int]]
    """For each polygon with holes, the index of its outline's run, and how many holes follow."""


def position_source(document: Document, mesh: Element) -> Element:
    """Return the <source> of a <mesh>'s positions."""
    position_input = find(mesh, "vertices/input[@semantic='POSITION']")
    source = None if position_input is None else _input_source(document, position_input)
    if source is None:
        raise document.error(mesh, "it has no positions")
    return source


def read_primitive(
    document: Document, primitive: Element, positions: Array, uv_set: str | None
) -> tuple[AssembledMesh, Array] | None:
    """Return a primitive element's mesh, and the index into `positions` of each of its vertices.

    `uv_set` is the `set` of the TEXCOORD input to prefer. An empty primitive gives None.
    """
    inputs, index_stride = _read_inputs(document, primitive, uv_set)
    corners = _read_corners(document, primitive, index_stride)
    if not len(corners.indices):
        return None
    if "POSITION" not in inputs:
        raise document.error(primitive, "it has no VERTEX input")

    vertices = corners.indices[:, inputs["POSITION"].offset]
    if problem := _describe_bad_index("POSITION", vertices, len(positions)):
        raise document.error(primitive, problem)
    used_positions, vertices = compact_rows(len(positions), vertices)
    positions = positions[used_positions]
    if positions.shape[1] < 3 or not limits.is_valid_coordinate(positions).all():
        raise document.error(inputs["POSITION"].source, "a coordinate is NaN, too large or missing")
    positions = positions[:, :3]

    primitive_corners, polygon_ids = _tessellate(
        local_name(primitive), positions, vertices, corners
    )
    geometry = IndexedGeometry(positions, vertices[primitive_corners].ravel())
    are_lines = primitive_corners.shape[1] == 2
    if are_lines:
        geometry.lines = len(primitive_corners)
    else:
        geometry.triangles = len(primitive_corners)
        geometry.polygon = polygon_ids
    geometry.attributes.update(_read_attributes(document, inputs, corners, primitive_corners))
    geometry.smooth_across_seams()

    source_rows: list[Array] = []  # `assemble` appends the row in `positions` of each vertex.
    (assembled,) = document.context.assemble(geometry, sources=source_rows)
    if isinstance(used_positions, slice):  # All positions were kept, so the rows are unchanged.
        return assembled, source_rows[0]
    return assembled, used_positions[source_rows[0]]


def _read_attributes(
    document: Document, inputs: dict[str, _Input], corners: _Corners, primitive_corners: Array
) -> dict[str, Attribute]:
    """Return the normals, uvs and colours, by the name of their Mesh field.

    `primitive_corners` has the corners of each triangle or segment, as `_tessellate` gives them.
    An attribute with an index out of range is left out, with a note. Invalid values become 0.
    """
    attributes = {}
    for semantic, (field, min_width, max_width) in _ATTRIBUTES.items():
        if semantic not in inputs:
            continue
        values = document.read_source(inputs[semantic].source)[:, :max_width]
        indices = corners.indices[:, inputs[semantic].offset]
        if problem := _describe_bad_index(semantic, indices, len(values)):
            document.context.note(f"The {field} were left out where {problem}.")
            continue

        used_values, indices = compact_rows(len(values), indices)
        values = values[used_values]
        values = np.where(limits.is_valid_coordinate(values), values, 0)
        missing_columns = max(min_width - values.shape[1], 0)
        values = np.pad(values, ((0, 0), (0, missing_columns)))
        if field == "colors":
            values = values.clip(0, 1)
        attributes[field] = Attribute(values, indices[primitive_corners].ravel())
    return attributes


def _describe_bad_index(semantic: str, indices: Array, value_count: int) -> str | None:
    """Return a message if an index is out of range, or else None."""
    if indices.min() >= 0 and indices.max() < value_count:
        return None
    return f"a {semantic} index is not among the {value_count:,} values"


def _input_source(document: Document, input_element: Element) -> Element | None:
    """Return the <source> that an <input> refers to."""
    url = input_element.get("source", "")
    # A source in the same mesh is preferred, since exporters repeat ids.
    for source in input_element.getparent().itersiblings("{*}source", preceding=True):
        if f"#{source.get('id')}" == url:
            return source
    return document.resolve_input(input_element)


def _read_inputs(
    document: Document, primitive: Element, uv_set: str | None
) -> tuple[dict[str, _Input], int]:
    """Return one input for each semantic, and the number of indices that a corner has.

    An input whose `set` is `uv_set` is preferred, and after that the first.
    """
    # False sorts before True, so the preferred set comes first.
    elements = sorted(find_all(primitive, "input"), key=lambda item: item.get("set") != uv_set)
    offsets = [document.read_uint_attribute(element, "offset", 0) for element in elements]
    inputs: dict[str, _Input] = {}
    for element, offset in zip(elements, offsets):
        if element.get("semantic") == "VERTEX":  # It stands for all the inputs of <vertices>.
            expanded = find_all(primitive.getparent(), "vertices/input")
        else:
            expanded = [element]
        for input_element in expanded:
            semantic = input_element.get("semantic")
            if semantic != "POSITION" and semantic not in _ATTRIBUTES:
                continue
            source = _input_source(document, input_element)
            if source is not None:
                inputs.setdefault(semantic, _Input(source, offset))
    return inputs, max(offsets, default=0) + 1


def _index_lists(primitive: Element) -> tuple[list[Element], list[tuple[int, int]]]:
    """Return a primitive's <p> and <h> elements in order, and which polygons have holes.

    A <ph> is a polygon with holes: a <p> for its outline, and an <h> for each hole. The second
    result is as in `_Corners.polygons_with_holes`.
    """
    index_lists: list[Element] = []
    polygons_with_holes = []
    for child in primitive.iterchildren("{*}p", "{*}ph"):
        if local_name(child) == "p":
            index_lists.append(child)
            continue
        holes = find_all(child, "h")
        if holes and local_name(primitive) == "polygons":
            polygons_with_holes.append((len(index_lists), len(holes)))
        index_lists += [find(child, "p"), *holes]
    return index_lists, polygons_with_holes


def _read_corners(document: Document, primitive: Element, index_stride: int) -> _Corners:
    """Read and check a primitive's indices, of which each corner has `index_stride`."""
    kind = local_name(primitive)
    index_lists, polygons_with_holes = _index_lists(primitive)
    indices, list_lengths = document.read_integers(*index_lists)
    set_size = index_stride * _FIXED_CORNER_COUNTS.get(kind, 1)
    if (list_lengths % set_size).any():
        raise document.error(primitive, f"its indices do not come in sets of {set_size}")
    indices = indices.reshape(-1, index_stride)
    document.count_toward_work_limit(indices.size, document.location(primitive))

    corner_count = len(indices)
    if run_size := _FIXED_CORNER_COUNTS.get(kind):
        run_sizes = np.full(corner_count // run_size, run_size)
    elif kind == "polylist" and corner_count:
        run_sizes, _ = document.read_integers(find(primitive, "vcount"))
        if run_sizes.min(initial=0) < 0 or run_sizes.sum(dtype=np.int64) != corner_count:
            cause = f"its vcount does not add up to {corner_count:,} corners"
            raise document.error(primitive, cause)
    else:
        run_sizes = list_lengths // index_stride

    if kind in ("polylist", "polygons") and run_sizes.max(initial=0) > limits.MAX_POLYGON_CORNERS:
        location = document.location(primitive)
        raise limit_error(document.context.path, limits.MAX_POLYGON_CORNERS, "corners", location)
    return _Corners(indices, run_sizes, polygons_with_holes)


def _tessellate(
    kind: str, positions: Array, vertices: Array, corners: _Corners
) -> tuple[Array, Array]:
    """Cut a primitive into (n, 3) triangles or (n, 2) segments, as indices of its corners.

    The second result is the polygon or polyline that each comes from. In strips and fans, each
    triangle is its own polygon. `vertices` has each corner's index into `positions`.
    """
    if kind in ("lines", "linestrips"):
        return polyline_segments(corners.run_sizes)
    if kind in ("tristrips", "trifans"):
        to_triangles = strip_triangles if kind == "tristrips" else fan_triangles
        triangles, _ = to_triangles(corners.run_sizes)
        return triangles, np.arange(len(triangles))
    if corners.polygons_with_holes:
        return _triangulate_with_holes(positions, vertices, corners)
    return triangulate(positions, vertices, corners.run_sizes)


def _triangulate_with_holes(
    positions: Array, vertices: Array, corners: _Corners
) -> tuple[Array, Array]:
    """Triangulate a <polygons> element in which some polygons have holes, as `_tessellate` does."""
    run_sizes = corners.run_sizes
    triangles, polygon_ids = triangulate(positions, vertices, run_sizes)
    # Outlines and holes were just filled as separate polygons, so those triangles are replaced.
    ring_runs = [
        outline + ring
        for outline, hole_count in corners.polygons_with_holes
        for ring in range(1 + hole_count)
    ]
    has_no_holes = ~np.isin(polygon_ids, ring_runs)
    all_triangles = [triangles[has_no_holes]]
    all_polygon_ids = [polygon_ids[has_no_holes]]

    run_starts = np.cumsum(run_sizes) - run_sizes
    for outline, hole_count in corners.polygons_with_holes:
        ring_sizes = run_sizes[outline : outline + 1 + hole_count]
        start = run_starts[outline]
        ring_points = positions[vertices[start : start + ring_sizes.sum()]]
        triangles = start + triangulate_holes(ring_points, ring_sizes)
        all_triangles.append(triangles)
        all_polygon_ids.append(np.full(len(triangles), outline))
    return np.concatenate(all_triangles), np.concatenate(all_polygon_ids)
