"""Limits on the memory and time that a file can demand. The manual lists them for users."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..geometry.mesh import Mesh
from ..scene.graph import links
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape
from ..scene.nodes.splats import Splats
from ..transforms import Array
from .errors import limit_error

MAX_FILE_BYTES = 2 << 30
"""The total size of a model and the files that it names, such as textures."""
MAX_UNPACKED_BYTES = 256 << 20
"""The total size of what is unpacked from gzip and zip files."""
MAX_REREAD_BYTES = 64 << 20
"""The bytes that may be processed beyond twice the files' size.

X3D's USE and PROTO, and COLLADA's shared sources, make a reader go over the same data again.
"""
MAX_XML_ITEMS = 5_000_000
"""The number of XML tags, attributes and entities."""
MAX_OBJ_STATEMENTS = 5_000_000
"""The number of lines in an OBJ file, other than vertices and faces."""
MAX_VRML_WORDS = 3_000_000
"""The number of names and keywords in a VRML file."""
MAX_FBX_ITEMS = 5_000_000
"""The number of records and values in an FBX file. An array is one value."""
MAX_CONVERSION_SECONDS = 600
"""The time that a library may take to read a STEP or LAS file."""
MAX_NESTING = 128
"""The depth of the scene graph."""
MAX_NODES = 300_000
"""The number of nodes in a DAE file, or in an X3D file with each PROTO expanded."""
MAX_PLACEMENTS = 500_000
"""The number of paths from the root to a node, so that a shared node counts for each use."""
MAX_PLACED_VERTICES = 1_000_000_000
"""The number of vertices, counting each placement and instance of a mesh."""
MAX_GENERATED_VERTICES = 10_000_000
"""The number of vertices that a file describes without listing them, as an Extrusion does."""
MAX_TEXTURE_PIXELS = 256 << 20
"""The number of pixels in all of a model's textures together."""
MAX_POLYGON_CORNERS = 100_000
"""The number of corners of one face."""
MAX_COORDINATE = 1e30
"""The magnitude of a coordinate, scale or offset."""


def is_valid_coordinate(numbers: Array) -> Array:
    """Return a mask of the numbers that are valid as coordinates: neither NaN nor too large."""
    with np.errstate(invalid="ignore"):
        is_valid: Array = np.abs(numbers) <= MAX_COORDINATE
    return is_valid


def vertex_count(mesh: Mesh) -> int:
    """Return the number of vertices that a mesh counts as against the limits.

    A mesh that indexes a few vertices very often is costly to draw, so primitives count too.
    An ordinary mesh has about two triangles and three edges for each vertex.
    """
    return max(
        len(mesh.positions), len(mesh.triangles) // 2, len(mesh.lines) // 3, len(mesh.points)
    )


_VERTICES_PER_SPLAT = 4  # It is drawn as a quad.


class _SubtreeSize(NamedTuple):
    """The size of a node with everything below it, counting shared nodes for each use."""

    placements: int
    """The number of paths from the node to itself and to its descendants."""
    vertices: int
    depth: int
    magnitude: float
    """An estimate of the largest scale or offset that its transforms multiply up to."""


def check_graph(root: Node, path: Path) -> None:
    """Raise a LimitError if a graph is too large or too deep once its shared nodes are expanded.

    Each node is visited once, since walking every path could take exponential time.
    """
    sizes: dict[Node, _SubtreeSize] = {}
    for node in links.post_order(root):
        size = sizes[node] = _measure_subtree(node, sizes)
        for amount, limit, unit in (
            (size.placements, MAX_PLACEMENTS, "placements"),
            (size.vertices, MAX_PLACED_VERTICES, "placed vertices"),
            (size.depth, MAX_NESTING, "levels of nesting"),
            (size.magnitude, MAX_COORDINATE, "as a scale or offset"),
        ):
            if not amount <= limit:  # This form also refuses NaN.
                raise limit_error(path, limit, unit, f"node {node.name!r}")


def _measure_subtree(node: Node, sizes: dict[Node, _SubtreeSize]) -> _SubtreeSize:
    """Return the size of a node's subtree, given the `sizes` of its children."""
    placements = 1
    vertices = 0
    depth = 0
    magnitude = 1.0
    if isinstance(node, Shape):
        instances = node.drawable().instances
        vertices = vertex_count(node.mesh) * (instances.count if instances else 1)
    elif isinstance(node, Splats):
        vertices = _VERTICES_PER_SPLAT * node.count

    for child in links.ranked_children(node):
        child_size = sizes[child]
        placements += child_size.placements
        vertices += child_size.vertices
        depth = max(depth, child_size.depth + 1)
        magnitude = max(magnitude, child_size.magnitude)

    has_transform = node.local_matrix is not Node.local_matrix.default_value
    if has_transform:
        magnitude *= float(np.abs(node.local_matrix[:3, :3]).max())
        magnitude += float(np.abs(node.local_matrix[:3, 3]).max())
    return _SubtreeSize(placements, vertices, depth, magnitude)
