"""COLLADA's <skin>."""

import functools
from typing import NamedTuple

import numpy as np

from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...scene.nodes.skin import Skin
from ...transforms import Array
from ..errors import excerpt
from ..markup import Element, find, find_all, text
from ..motion import skipping
from .document import Document

_MAX_INFLUENCES = 16


class Skinned(NamedTuple):
    """A shape that waits for its joints to be built. Its matrix is the skin's bind shape."""

    shape: Shape
    rows: Array
    """The file's position for each of its vertices."""
    skin: Element
    instance: Element


def add_skins(document: Document, waiting: list[Skinned], nodes: dict[Element, Node]) -> None:
    """One that is broken is left out, with a note."""
    influences = functools.cache(functools.partial(_influences, document))
    joints_of = functools.cache(functools.partial(_joints, document, nodes))
    for shape, rows, skin, instance in waiting:
        with skipping(document.context, "A skin"):
            joints, (indices, weights) = joints_of(skin, instance), influences(skin)
            binds = document.table(_input(document, skin, "joints", "INV_BIND_MATRIX")).reshape(
                -1, 4, 4
            )
            if rows.max() >= len(weights):
                raise document.fail(skin, f"it has weights for only {len(weights):,} vertices")
            document.context.work(
                len(rows) * weights.shape[1] + binds.size, document.context.path, "skins"
            )
            shape.skin = Skin(
                joints,
                binds[: len(joints)] @ shape.local_matrix,
                weights[rows],
                indices=indices[rows],
            )


def _input(document: Document, skin: Element, holder: str, semantic: str) -> Element:
    link = find(skin, f"{holder}/input[@semantic='{semantic}']")
    if (source := document.follow(link, "source", "source")) is None:
        raise document.fail(skin, f"it has no {semantic}")
    return source


def _joints(
    document: Document, nodes: dict[Element, Node], skin: Element, instance: Element
) -> list[Node]:
    """Names are sids below a <skeleton>; but exporters write ids and names, and leave that out."""
    source = _input(document, skin, "joints", "JOINT")
    roots = (document.named(text(link), "node") for link in find_all(instance, "skeleton"))
    below = [node for root in roots if root is not None for node in root.iter("{*}node")]
    document.context.work(10 * (len(nodes) + len(below)), document.context.path, "skins")
    known: dict[str, Node] = {}
    for some, key in (below, "sid"), (nodes, "id"), (nodes, "sid"), (nodes, "name"):
        known = {node.get(key): nodes[node] for node in some if node in nodes} | known
    names = (text(find(source, "Name_array")) or text(find(source, "IDREF_array"))).split()
    if missing := [name for name in names if name not in known]:
        raise document.fail(skin, f"its joint {excerpt(missing[0])} is not in the scene")
    return [known[name] for name in names]


def _influences(document: Document, skin: Element) -> tuple[Array, Array]:
    """For each position, its heaviest joints and their weights."""
    table = document.table(_input(document, skin, "vertex_weights", "WEIGHT")).ravel()
    links = find_all(skin, "vertex_weights/input")
    offsets = {link.get("semantic"): document.count(link, "offset", 0) for link in links}
    counts, pairs = (
        document.indices(find(skin, f"vertex_weights/{n}"))[0] for n in ("vcount", "v")
    )
    width = max(offsets.values()) + 1
    if counts.min(initial=0) < 0 or counts.sum(dtype=np.int64) * width != len(pairs):
        raise document.fail(skin, "its vcount does not fit its indices")
    joint, which = (pairs[offsets.get(name, 0) :: width] for name in ("JOINT", "WEIGHT"))
    if not 0 <= which.min(initial=0) <= which.max(initial=0) < len(table):
        raise document.fail(skin, "a weight is not there")
    share, vertex = table[which] * (joint >= 0), np.repeat(np.arange(len(counts)), counts)
    order = np.lexsort((-share, vertex))
    column = np.arange(len(order)) - np.repeat(np.cumsum(counts) - counts, counts)
    kept = column < _MAX_INFLUENCES
    size = len(counts), min(counts.max(initial=1), _MAX_INFLUENCES)
    indices, weights = np.zeros(size, np.int32), np.zeros(size, np.float32)
    indices[vertex[kept], column[kept]] = joint[order][kept].clip(0)
    weights[vertex[kept], column[kept]] = share[order][kept].clip(0)
    return indices, weights
