"""Unique names for sibling nodes that are read, and for items that are written."""

from collections.abc import Iterable

from ..scene.graph import links
from ..scene.nodes.group import Group
from ..scene.nodes.node import Node


def with_unique_names(nodes: Iterable[Node]) -> list[Node]:
    """Return nodes that can share a parent, with clashing names numbered: "wheel", "wheel 2".

    The nodes are renamed in place. One that is also used elsewhere keeps its name, and is wrapped
    in a numbered Group instead.
    """
    nodes = list(nodes)
    used_names = {node.name for node in nodes}
    last_numbers: dict[str, int] = {}
    children: dict[Node, None] = {}  # This is an ordered set.
    for node in nodes:
        name = node.name
        if name in last_numbers:
            while (numbered_name := f"{name} {last_numbers[name] + 1}") in used_names:
                last_numbers[name] += 1
            used_names.add(numbered_name)
            if links.has_parent(node) or node in children:
                node = Group(node, name=numbered_name)
            else:
                node.name = numbered_name
        last_numbers.setdefault(name, 1)
        children[node] = None
    return list(children)


def claim_unique_name(name: str, use_counts: dict[str, int], separator: str) -> str:
    """Return `name`, with the separator and a number appended if it is already in use.

    `use_counts` records the names that were handed out. Pass the same dict for a whole file.
    """
    while count := use_counts.get(name, 0):
        use_counts[name] += 1
        name = f"{name}{separator}{count}"
    use_counts[name] = 1
    return name
