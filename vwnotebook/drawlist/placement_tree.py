"""The table of placements: a row for each path to each node."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from ..scene.graph import links
from ..scene.nodes.group import Group, Scene
from ..scene.nodes.light import Light
from ..transforms import Array
from .records import PLACEMENT
from .tables import Rows, Table

Sprout = tuple[Any, int, int]  # a node, its parent's row, and its rank


class PlacementTree(Rows):
    """Row 0 is the root's. With `with_hidden` false, hidden nodes get no row."""

    def __init__(self, root: Group, nodes: Table, *, with_hidden: bool) -> None:
        super().__init__(PLACEMENT)
        self.below: dict[int, dict[Any, int]] = {}
        """For each placement of a group, the row of each child."""
        self.lights: dict[int, Light] = {}
        self.scenes: dict[int, Scene] = {}
        self._of_group: dict[Group, set[int]] = defaultdict(set)
        self._nodes, self._hidden = nodes, with_hidden
        self._plant([(root, -1, 0)])

    def review(self, pairs: Iterable[tuple[Group, Any]]) -> int:
        """Follow groups that may have gained or lost these children. Returns the rows touched."""
        gone, sprouts = [], []
        for group, child in pairs:
            rank = links.ranked_children(group).get(child)
            for parent in self._of_group.get(group, ()):
                row = self.below[parent].get(child)
                if row is not None and self["rank"][row] != rank:
                    gone.append(self.below[parent].pop(child))
                if rank is not None and child not in self.below[parent]:
                    sprouts.append((child, parent, rank))
        gone = self._uproot(gone)
        touched = len(gone) + self._plant([s for s in sprouts if s[1] in self.below])
        self._nodes.drop(self["node"][gone])  # only now, so that a node that moved keeps its row
        self.free(gone)
        return touched

    def lineage(self, row: int) -> list[int]:
        """The rows from the root's down to this one."""
        rows = []
        while row >= 0:
            rows.append(row)
            row = int(self["parent"][row])
        return rows[::-1]

    def find(self, nodes: Sequence[Any]) -> int | None:
        """The row at the end of a line of nodes below the root."""
        row: Any = 0
        for node in nodes:
            row = self.below.get(row, {}).get(node)
        return row if isinstance(row, int) else None

    def depth_first(self, is_shown: Array) -> tuple[list[int], list[int], list[int]]:
        """The rows that are reached through shown ones, each with its parent's place and depth."""
        shown, rank = is_shown.tolist(), self["rank"].tolist().__getitem__
        rows: list[int] = []
        parents, depths, stack = [], [], [(0, -1, 0)]
        while stack:
            row, parent, depth = stack.pop()
            if shown[row]:
                if children := self.below.get(row):
                    in_order = sorted(children.values(), key=rank, reverse=True)
                    stack += [(child, len(rows), depth + 1) for child in in_order]
                rows.append(row)
                parents.append(parent)
                depths.append(depth)
        return rows, parents, depths

    def _plant(self, level: list[Sprout]) -> int:
        rows, sprouts = [], []
        while level := level if self._hidden else [s for s in level if s[0].visible or s[1] < 0]:
            own, following = self.allot(len(level)), []
            for row, (node, parent, _) in zip(own, level):
                if parent >= 0:
                    self.below[parent][node] = row
                if isinstance(node, Group):
                    self.below[row] = {}
                    self.scenes |= {row: node} if isinstance(node, Scene) else {}
                    self._of_group[node].add(row)
                    children = links.ranked_children(node) if self._hidden or node.visible else {}
                    following += [(child, row, rank) for child, rank in children.items()]
                elif isinstance(node, Light):
                    self.lights[row] = node
            rows += own
            sprouts += level
            level = following
        if rows:
            nodes, parents, ranks = zip(*sprouts)
            self.write(rows, np.column_stack([parents, ranks, self._nodes.take(nodes)]))
        return len(rows)

    def _uproot(self, rows: list[int]) -> list[int]:
        """Forget these rows and all below them, and return them all."""
        for row in rows:
            self.lights.pop(row, None)
            self.scenes.pop(row, None)
            if (children := self.below.pop(row, None)) is not None:
                rows += children.values()
                group = self._nodes.things[self["node"][row]]
                self._of_group[group].discard(row)
                if not self._of_group[group]:
                    del self._of_group[group]
        return rows
