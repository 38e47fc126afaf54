"""The explorer's tree of nodes."""

import json
from collections.abc import Callable
from typing import Any

from ...fields import changes
from ...scene.graph import links
from ...scene.nodes.node import Node
from ..listening import Listening
from ..sync.publisher import Part
from ..sync.sender import sender

Path = tuple[str, ...]
_SHOWN = frozenset(("visible", "name", "children"))
_OPEN_AT_FIRST = 40  # rows


class Tree(Part, Listening):
    """Rows for the unfolded part of a graph. The browser makes elements only for those in sight."""

    def __init__(self, on_select: Callable[[Path], None]) -> None:
        self._on_select = on_select
        self._root: Node | None = None
        self._open: set[Path] = set()
        self._selection: Path | None = None
        self._listed: list[tuple[Path, Node]] = []
        self._watched: set[Node] = set()
        self._version = 0
        self._list()
        super().__init__("tree")
        self._listen()

    def show(self, root: Node) -> None:
        """List a graph, unfolded as far as fits a screen or so."""
        self._root, self._open, self._selection = root, {()}, None
        rows = len(links.children_of(root))
        waiting: list[tuple[Path, Node]] = [
            ((child.name,), child) for child in links.children_of(root)
        ]
        for path, node in waiting:
            if (below := links.children_of(node)) and rows + len(below) <= _OPEN_AT_FIRST:
                self._open.add(path)
                rows += len(below)
                waiting += [((*path, child.name), child) for child in below]
        self._list()

    def select(self, path: Path | None) -> None:
        """Mark a row, and unfold the way to it."""
        self._selection = path
        if path:
            self._open.update(path[:i] for i in range(len(path)))
        self._list()

    def close(self) -> None:
        """Let go of the graph."""
        self._root, self._listed, self._watched = None, [], set()
        super().close()

    def _note(self, change: changes.Change) -> None:
        if change.source in self._watched and not _SHOWN.isdisjoint(change.names):
            sender.request(self._list)

    def _list(self) -> None:
        with sender.sending():
            listed, rows = [], []
            stack: list[tuple[Path, Node]] = [((), self._root)] if self._root else []
            while stack:
                path, node = stack.pop()
                below = links.children_of(node)
                is_open = path in self._open if below else None
                listed.append((path, node))
                rows.append((len(path), node.name, type(node).__name__, is_open, node.visible))
                if is_open:
                    stack += [((*path, child.name), child) for child in reversed(below)]
            self._version += listed != self._listed
            state = {
                "_rows": json.dumps(rows, separators=(",", ":")),
                "_selected": next(
                    (i for i, (path, _) in enumerate(listed) if path == self._selection), -1
                ),
                "_version": self._version,
            }
            self._listed, self._watched = listed, {node for _, node in listed}
            self._publish(state)

    def _on_event(self, event: dict[str, Any], buffers: list[Any]) -> None:
        if event["version"] != self._version:  # its row numbers are out of date
            return
        path, node = self._listed[event["row"]]
        if event["type"] == "select":
            self._on_select(path)
        elif event["type"] == "toggle":
            node.visible = not node.visible
        else:
            self._open ^= {path}
            self._list()
