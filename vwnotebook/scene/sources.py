"""The files that a scene was made from."""

from collections.abc import Iterator
from pathlib import Path

from . import links
from .group import Scene
from .node import Node
from .shape import Shape


def source_files(root: Node) -> Iterator[Path]:
    """The models and side files behind a node, all below it and the scenes that they are in."""
    for node in links.lineage(*links.descendants(root)):
        if isinstance(node, Scene):
            yield from node.files
        elif isinstance(node, Shape) and (texture := node.material.texture) and texture.path:
            yield texture.path
