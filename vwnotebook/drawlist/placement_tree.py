"""The table of placements, which has a row for each path from the root to a node.

A "row" here is an index into a table. A child's rank is a number that orders it among its siblings.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from ..scene.graph import links
from ..scene.graph.placements import Placements, traverse
from ..scene.nodes.group import Group, Scene
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape
from ..scene.nodes.skinning import posed_mesh_data
from ..transforms import Array
from .records import PLACEMENT
from .tables import RowPool, Table

_NO_PARENT = -1


class PlacementTree(RowPool):
    """The placements of a scene, kept up to date as groups gain and lose children.

    Row 0 is the root's. With `with_hidden` false, the only other hidden nodes that get rows are
    the frames of sequences.
    """

    def __init__(self, root: Group, nodes: Table, *, with_hidden: bool) -> None:
        super().__init__(PLACEMENT)
        self.scenes: dict[int, Scene] = {}
        """The Scene at each row that has one."""
        self._child_rows: dict[int, dict[Node, int]] = {}
        self._rows_of_group: dict[Group, set[int]] = defaultdict(set)
        self._nodes = nodes
        self._with_hidden = with_hidden
        if with_hidden or root.visible:
            self._add_subtrees([(root, _NO_PARENT)])
        else:
            self._add_rows([root], [_NO_PARENT], self.allocate(1))

    def update_children(self, pairs: Iterable[tuple[Group, Node]]) -> None:
        """Add and remove rows for these (group, child) pairs, to match the groups as they are."""
        removed, added = [], []
        for group, child in pairs:
            rank = links.ranked_children(group).get(child)
            for parent_row in self._rows_of_group.get(group, ()):
                child_rows = self._child_rows[parent_row]
                row = child_rows.get(child)
                if row is not None and self["rank"][row] != rank:
                    removed.append(child_rows.pop(child))
                if rank is not None and child not in child_rows:
                    added.append((child, parent_row))
        removed = self._detach_subtrees(removed)
        self._add_subtrees([(child, row) for child, row in added if row in self._child_rows])
        # Releasing comes last, so that a node which has only changed parents keeps its row.
        self._nodes.release(self["node"][removed])
        self.free(removed)

    def path_to(self, row: int) -> list[int]:
        """Return the rows from the root's down to this one."""
        rows = []
        while row != _NO_PARENT:
            rows.append(row)
            row = int(self["parent"][row])
        return rows[::-1]

    def draw_order_key(self, row: int) -> list[int]:
        """Return a key by which rows sort into the order that they are drawn in."""
        ranks: list[int] = self["rank"][self.path_to(row)].tolist()
        return ranks

    def is_visible(self, row: int) -> bool:
        """Return whether the node at a row, and each node above it, is visible."""
        return bool(self._nodes["visible"][self["node"][self.path_to(row)]].all())

    def is_visible_in_its_frame(self, row: int) -> bool:
        """Return whether a row is visible, or will be when any sequence above it gets there."""
        nodes = self["node"][self.path_to(row)]
        is_frame = self._nodes["frame_number"][nodes] >= 0
        return bool((is_frame | (self._nodes["visible"][nodes] > 0)).all())

    def rows_of(self, node_mask: Array) -> list[int]:
        """Return the rows of the nodes that a mask over the table of nodes selects."""
        node_rows = self["node"]
        rows: list[int] = np.flatnonzero((node_rows >= 0) & node_mask[node_rows]).tolist()
        return rows

    def find(self, path: Sequence[Node]) -> int | None:
        """Return the row that a path of nodes below the root leads to, or None."""
        row = 0
        for node in path:
            child_rows = self._child_rows.get(row, {})
            if node not in child_rows:
                return None
            row = child_rows[node]
        return row

    def in_draw_order(self, *, with_hidden: bool) -> tuple[list[int], list[int], list[int]]:
        """Return the rows depth first, their parents as indices into that list, and depths."""
        is_listed = (with_hidden | (self._nodes["visible"][self["node"]] > 0)).tolist()
        rank_of = self["rank"].tolist().__getitem__  # This is quicker than a lambda, per node.
        rows: list[int] = []
        parents, depths = [], []
        stack = [(0, _NO_PARENT, 0)]
        while stack:
            row, parent, depth = stack.pop()
            if not is_listed[row]:
                continue
            if child_rows := self._child_rows.get(row):
                last_first = sorted(child_rows.values(), key=rank_of, reverse=True)
                stack += [(child, len(rows), depth + 1) for child in last_first]
            rows.append(row)
            parents.append(parent)
            depths.append(depth)
        return rows, parents, depths

    def _add_subtrees(self, roots: list[tuple[Node, int]]) -> None:
        """Add rows for each (node, parent row) pair's node, and for all of its descendants."""
        roots = [(node, row) for node, row in roots if self._with_hidden or node.visible]
        if not roots:
            return
        nodes, parents, _ = traverse(
            [node for node, _ in roots], with_hidden=self._with_hidden, with_frames=True
        )
        rows = self.allocate(len(nodes))
        rows_above_roots = (row for _, row in roots)
        parent_rows = [rows[i] if i != _NO_PARENT else next(rows_above_roots) for i in parents]
        self._add_rows(nodes, parent_rows, rows)

    def _add_rows(self, nodes: list[Node], parent_rows: list[int], rows: list[int]) -> None:
        """Fill in newly allocated rows. A parent comes before its children."""
        ranks = []
        ranks_by_parent: dict[int, Mapping[Node, int]] = {}
        for node, parent_row, row in zip(nodes, parent_rows, rows):
            if parent_row == _NO_PARENT:
                ranks.append(0)
            else:
                if parent_row not in ranks_by_parent:
                    ranks_by_parent[parent_row] = links.ranked_children(self._node_at(parent_row))
                ranks.append(ranks_by_parent[parent_row][node])
                self._child_rows[parent_row][node] = row
            if isinstance(node, Group):
                ranks_by_parent[row] = links.ranked_children(node)
                self._child_rows[row] = {}
                self._rows_of_group[node].add(row)
                if isinstance(node, Scene):
                    self.scenes[row] = node
        self.write(rows, np.column_stack([parent_rows, ranks, self._nodes.acquire(nodes)]))

    def _detach_subtrees(self, root_rows: list[int]) -> list[int]:
        """Drop these rows and all below them from the lookups, and return them to be freed."""
        rows = list(root_rows)
        for row in rows:  # The list grows as children are found.
            child_rows = self._child_rows.pop(row, None)
            if child_rows is None:
                continue
            rows += child_rows.values()
            self.scenes.pop(row, None)
            group = self._node_at(row)
            self._rows_of_group[group].discard(row)
            if not self._rows_of_group[group]:
                del self._rows_of_group[group]
        return rows

    def _node_at(self, row: int) -> Any:
        return self._nodes.objects[self["node"][row]]


def read_placements(
    tree: PlacementTree,
    tables: Mapping[str, Table],
    deformed_shapes: Collection[Shape],
    *,
    with_hidden: bool,
) -> tuple[Placements, list[int]]:
    """Return what the tables hold as placements in draw order, and the tree's row for each."""
    nodes, shapes = tables["nodes"], tables["shapes"]
    rows, parents, depths = tree.in_draw_order(with_hidden=with_hidden)
    node_rows = tree["node"][rows]
    placed_nodes = [nodes.objects[row] for row in node_rows.tolist()]
    matrices_3x4 = nodes["local_matrix"][node_rows].reshape(-1, 3, 4)
    matrices = np.insert(matrices_3x4, 3, (0, 0, 0, 1), axis=1)

    shape_placements = np.flatnonzero(nodes["shape"][node_rows] >= 0)
    shape_rows = nodes["shape"][node_rows[shape_placements]].astype(int)
    mesh_rows = tables["geometries"]["mesh"][shapes["geometry"][shape_rows].astype(int)]
    meshes = _objects_by_placement(tables["meshes"], mesh_rows, shape_placements)
    if deformed_shapes:
        for index, mesh_data in meshes.items():
            if placed_nodes[index] in deformed_shapes:
                meshes[index] = posed_mesh_data(placed_nodes[index], mesh_data)

    placements = Placements(placed_nodes, parents, depths, matrices, meshes)
    placements.instanced = _objects_by_placement(
        tables["instances"], shapes["instances"][shape_rows], shape_placements
    )
    radii = shapes["point_radius"][shape_rows]
    placements.point_radii = dict(
        zip(shape_placements[radii > 0].tolist(), radii[radii > 0].tolist())
    )
    placements.captions = _objects_by_placement(
        tables["captions"], nodes["captions"][node_rows], np.arange(len(rows))
    )
    placements.splats = _objects_by_placement(
        tables["splats"], nodes["splats"][node_rows], np.arange(len(rows))
    )
    return placements, rows


def _objects_by_placement(table: Table, rows: Array, placements: Array) -> dict[int, Any]:
    """Return a dict from `placements[i]` to the table's object at `rows[i]`, unless that is -1."""
    has_object = rows >= 0
    objects = [table.objects[row] for row in rows[has_object].astype(int).tolist()]
    return dict(zip(placements[has_object].tolist(), objects))
