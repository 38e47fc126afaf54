"""Making a file's names unique among siblings."""

from collections.abc import Iterable

from ..scene.graph import links
from ..scene.nodes.group import Group
from ..scene.nodes.node import Node


def siblings(nodes: Iterable[Node]) -> list[Node]:
    """The nodes, with clashing names numbered. One that is already placed is wrapped instead."""
    nodes = list(nodes)
    taken = {node.name for node in nodes}
    last_number: dict[str, int] = {}
    result: dict[Node, None] = {}
    for node in nodes:
        name = node.name
        if name in last_number:
            while (numbered := f"{name} {last_number[name] + 1}") in taken:
                last_number[name] += 1
            taken.add(numbered)
            if links.is_held(node) or node in result:
                node = Group(node, name=numbered)
            else:
                node.name = numbered
        last_number.setdefault(name, 1)
        result[node] = None
    return list(result)


def unique(name: str, taken: dict[str, int], mark: str) -> str:
    """A name to write, with a number after the mark if it is among those `taken`, as it then is."""
    while count := taken.setdefault(name, 0):
        taken[name] += 1
        name = f"{name}{mark}{count}"
    taken[name] = 1
    return name
