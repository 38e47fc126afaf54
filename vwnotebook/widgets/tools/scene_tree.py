"""An Explorer's tree of nodes. js/src/parts/tree.ts is the browser's side."""

import json
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from ...fields import changes
from ...scene.graph import links
from ...scene.nodes.node import Node
from ...view.protocol import Report
from ..change_listener import ChangeListener
from ..sync.publisher import HtmlWidget
from ..sync.sender import sender

NodePath = tuple[str, ...]
"""The names of the nodes from the root down to one node. The root's own path is empty."""

_DISPLAYED_FIELDS = frozenset(("visible", "name", "children"))
_MAX_INITIAL_ROWS = 40
_NO_ROW = -1
_ROOT_PATH: NodePath = ()


class _Row(NamedTuple):
    """One line of the tree."""

    path: NodePath
    node: Node


class SceneTree(HtmlWidget, ChangeListener):
    """A tree with a row for each node in the expanded part of a graph.

    The browser makes elements only for the rows that are in sight.
    """

    def __init__(self, on_select: Callable[[NodePath], None]) -> None:
        self._on_select = on_select
        self._root: Node | None = None
        self._expanded_paths: set[NodePath] = set()
        self._selected_path: NodePath | None = None
        self._listed_rows: list[_Row] = []
        self._listed_nodes: set[Node] = set()
        self._row_numbering = 0  # It rises whenever the rows come to mean other nodes.
        self._publish_rows()
        super().__init__(kind="tree")
        self._start_listening()

    def set_root(self, root: Node) -> None:
        """List a graph, expanded breadth first for as long as it fits about a screen."""
        self._root = root
        self._expanded_paths = {_ROOT_PATH}
        self._selected_path = None

        queue = deque(_child_rows(_Row(_ROOT_PATH, root)))
        row_count = len(queue)
        while queue:
            row = queue.popleft()
            child_count = len(links.children_of(row.node))
            if child_count > 0 and row_count + child_count <= _MAX_INITIAL_ROWS:
                self._expanded_paths.add(row.path)
                row_count += child_count
                queue.extend(_child_rows(row))
        self._publish_rows()

    def select(self, path: NodePath | None) -> None:
        """Highlight a node's row, and expand the groups above it. None highlights no row."""
        self._selected_path = path
        if path:
            self._expanded_paths.update(path[:depth] for depth in range(len(path)))
        self._publish_rows()

    def close(self) -> None:
        """Take the tree off the page, and release the graph."""
        self._root = None
        self._listed_rows = []
        self._listed_nodes = set()
        super().close()

    def _on_change(self, change: changes.Change) -> None:
        if change.source in self._listed_nodes and not _DISPLAYED_FIELDS.isdisjoint(change.names):
            sender.request(self._publish_rows)

    def _publish_rows(self) -> None:
        """List the rows again, and send them to the browser."""
        with sender.locked():
            rows = self._expanded_rows()
            if rows != self._listed_rows:
                self._row_numbering += 1
            self._listed_rows = rows
            self._listed_nodes = {row.node for row in rows}

            selected_indices = (i for i, row in enumerate(rows) if row.path == self._selected_path)
            state = {
                "_rows": json.dumps([self._describe(row) for row in rows], separators=(",", ":")),
                "_selected": next(selected_indices, _NO_ROW),
                "_version": self._row_numbering,
            }
            self._publish(state)

    def _expanded_rows(self) -> list[_Row]:
        """Return a row for the root and for each child of an expanded group, depth first."""
        rows = []
        stack = [] if self._root is None else [_Row(_ROOT_PATH, self._root)]
        while stack:
            row = stack.pop()
            rows.append(row)
            if row.path in self._expanded_paths:
                stack.extend(reversed(_child_rows(row)))
        return rows

    def _describe(self, row: _Row) -> tuple[int, str, str, bool | None, bool]:
        """Return a row's depth, name, class, whether it is expanded, and whether it is visible.

        A node with no children is neither expanded nor collapsed, and has None for that.
        """
        path, node = row
        is_expanded = (path in self._expanded_paths) if links.children_of(node) else None
        return len(path), node.name, type(node).__name__, is_expanded, node.visible

    def _on_event(self, event: Report, buffers: list[memoryview]) -> None:
        if event["version"] != self._row_numbering:  # The event's row number is out of date.
            return

        path, node = self._listed_rows[event["row"]]
        if event["type"] == "select":
            self._on_select(path)
        elif event["type"] == "toggle":
            node.visible = not node.visible
        else:  # The user expands or collapses the row.
            self._expanded_paths ^= {path}
            self._publish_rows()


def _child_rows(parent: _Row) -> list[_Row]:
    return [_Row((*parent.path, child.name), child) for child in links.children_of(parent.node)]
