"""The files that a scene was made from."""

from collections.abc import Iterator
from pathlib import Path

from .group import Scene
from .node import Node
from .placements import flatten
from .shape import Shape


def source_files(root: Node) -> Iterator[Path]:
    """The models and side files behind a node, all below it and the scenes that they are in."""
    for node in {*(below := flatten(root, hidden=True).nodes), *_above(below)}:
        if isinstance(node, Scene):
            yield from node.files
        elif isinstance(node, Shape) and (texture := node.material.texture) and texture.path:
            yield texture.path


def _above(nodes: list[Node]) -> set[Node]:
    found: set[Node] = set()
    while nodes := list({parent for node in nodes for parent in node.parents} - found):
        found.update(nodes)
    return found
