"""The text that stands for a picture, for readers who cannot see it."""

import itertools
import re
from collections.abc import Sequence
from pathlib import PureWindowsPath

from ..drawlist.draw_list import DrawList
from ..fields import changes, values
from ..geometry.primitives import Primitive
from ..scene.graph import links
from ..scene.graph.placements import is_sequence_frame
from ..scene.nodes.camera import Camera
from ..scene.nodes.light import Light
from ..scene.nodes.node import Node
from ..scene.nodes.preview_scene import PreviewScene
from ..scene.nodes.shape import Shape

checked_description = values.Optional(values.ShortText(2000))
"""The converter of the `description` of a view or a figure."""

_MAX_NAMES = 3
_MAX_CHILDREN_READ = 20  # A description is made again whenever a view's state is sent.


def default_view_description(draw_list: DrawList) -> str:
    """Return words such as "3D view of car, coloured by speed". They name no hidden node."""
    scene = draw_list.scene
    if _has_own_name(scene):
        subject = without_folders(scene.name)
    else:
        with changes.lock:
            children = list(itertools.islice(links.ranked_children(scene), _MAX_CHILDREN_READ))
        nodes = [child.subject if isinstance(child, PreviewScene) else child for child in children]
        if any(map(is_sequence_frame, nodes)):  # The browser changes its frame by itself.
            nodes = [scene]
        shown = [node for node in nodes if node.visible and not isinstance(node, Camera | Light)]
        names = list(dict.fromkeys(map(_name_of, shown)))
        subject = join_words([*names[:_MAX_NAMES], "more"] if len(names) > _MAX_NAMES else names)

    titles = list(dict.fromkeys(bar.title for bar in draw_list.colorbars if bar.title))
    coloring = f", coloured by {join_words(titles)}" if titles else ""
    return f"3D view of {subject or 'an empty scene'}{coloring}"


def default_figure_description(titles: Sequence[str]) -> str:
    """Return words such as "Figure of 2 views in 3D: before and after"."""
    views = "a 3D view" if len(titles) == 1 else f"{len(titles)} views in 3D"
    listed_titles = join_words([title for title in titles if title])
    return f"Figure of {views}: {listed_titles}" if listed_titles else f"Figure of {views}"


def join_words(words: Sequence[str]) -> str:
    """Return a list as it is written in a sentence: "a, b and c"."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def without_folders(name: str) -> str:
    """Return a name as it is, or only its last part if it is an absolute path."""
    path = PureWindowsPath(name)  # This takes both kinds of separator.
    return path.name if path.root and len(path.parts) > 2 else name


def _has_own_name(node: Node) -> bool:
    """Return whether a node's name is not a default one, such as "shape12"."""
    return not re.fullmatch(rf"(scene|{type(node).__name__.lower()})\d*", node.name)


def _name_of(node: Node) -> str:
    """Return a node's own name, or else what kind of thing it is, such as "a sphere"."""
    if _has_own_name(node):
        return without_folders(node.name)
    class_name = type(node).__name__
    if type(node) is Shape and isinstance(node.geometry, Primitive):
        class_name = type(node.geometry).__name__
    kind = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", class_name).lower()
    if kind.endswith("s"):  # It is a plural, such as "arrows".
        return kind
    return f"an {kind}" if kind[0] in "aeiou" else f"a {kind}"
