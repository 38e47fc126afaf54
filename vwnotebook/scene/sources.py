"""The files that a scene was made from."""

from collections.abc import Iterator
from pathlib import Path

from . import links
from .bitmap import Bitmap
from .group import Scene
from .material import textures_of
from .node import Node
from .shape import Shape


def source_files(root: Node) -> Iterator[Path]:
    """The models and side files behind a node, all below it and the scenes that they are in."""
    for node in links.lineage(*links.descendants(root)):
        if isinstance(node, Scene):
            yield from node.files
            yield from _paths(node.background, getattr(node.environment, "source", None))
        elif isinstance(node, Shape):
            for material in filter(None, (node.material, node.back_material)):
                yield from _paths(*(texture.image for texture in textures_of(material).values()))


def _paths(*images: object) -> Iterator[Path]:
    return (image.path for image in images if isinstance(image, Bitmap) and image.path)
