"""How much a file may ask for. docs/formats.md states these."""

from pathlib import Path

import numpy as np

from ..geometry.mesh import Mesh
from ..scene.graph import links
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape
from ..transforms import Array
from .errors import over_limit

FILE_BYTES = 2 << 30
UNPACKED_BYTES = 256 << 20
REREAD = 64 << 20  # beyond twice the files' size, by USE, PROTO or shared sources
XML_MARKS = 5_000_000  # tags, attributes and entities
STATEMENTS = 5_000_000  # OBJ's lines other than vertices and faces
WORDS = 3_000_000  # names and keywords in a VRML file
NESTING = 128
NODES = 300_000  # in X3D, with each PROTO expanded
PLACEMENTS = 500_000
PLACED_VERTICES = 1_000_000_000
GENERATED_VERTICES = 10_000_000
TEXTURE_PIXELS = 256 << 20  # all of a file's textures together
POLYGON_CORNERS = 100_000
COORDINATE = 1e30


def sound(numbers: Array) -> Array:
    """Which numbers are neither NaN nor too large."""
    with np.errstate(invalid="ignore"):
        result: Array = np.abs(numbers) <= COORDINATE
    return result


def vertex_count(mesh: Mesh) -> int:
    """What a mesh counts as. A few vertices that are indexed very often count as many."""
    return max(
        len(mesh.positions), len(mesh.triangles) // 2, len(mesh.lines) // 3, len(mesh.points)
    )


def check_graph(root: Node, path: Path) -> None:
    """Refuse a graph that sharing makes too large or deep, without walking every path of it."""
    sizes: dict[Node, tuple[int, int, int, float]] = {}
    for node in links.leaves_first(root):
        placements, vertices, depth, reach = 1, 0, 0, 1.0
        if isinstance(node, Shape):
            instances = node.drawable().instances
            vertices = vertex_count(node.mesh) * (instances.count if instances else 1)
        for child in links.ranked_children(node):
            size = sizes[child]
            placements, vertices = placements + size[0], vertices + size[1]
            depth, reach = max(depth, size[2] + 1), max(reach, size[3])
        if node.local_matrix is not Node.local_matrix.default_value:
            reach *= float(np.abs(node.local_matrix[:3, :3]).max())
            reach += float(np.abs(node.local_matrix[:3, 3]).max())
        sizes[node] = placements, vertices, depth, reach
        for amount, limit, what in (
            (placements, PLACEMENTS, "placements"),
            (vertices, PLACED_VERTICES, "placed vertices"),
            (depth, NESTING, "levels of nesting"),
            (reach, COORDINATE, "as a scale or offset"),
        ):
            if not amount <= limit:
                raise over_limit(path, limit, what, f"node {node.name!r}")
