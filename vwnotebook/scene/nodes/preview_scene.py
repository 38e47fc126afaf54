"""Showing a node without becoming its parent."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from ...fields import changes
from ...geometry.mesh import Geometry
from ..graph import links
from .group import Scene
from .node import Node
from .shape import Shape


class _Dispatcher:
    """Passes each change to the Settings that it concerns, so that it costs the others nothing."""

    def __init__(self) -> None:
        self._settings: WeakKeyDictionary[links.GraphNode, WeakSet[PreviewScene]] = (
            WeakKeyDictionary()
        )
        self._is_listening = False  # edits are quicker while nothing at all listens

    def watch(self, nodes: Iterable[links.GraphNode], setting: "PreviewScene") -> None:
        """Tell a Setting of changes to these nodes, and of their changing parents."""
        with changes.lock:
            for node in nodes:
                self._settings.setdefault(node, WeakSet()).add(setting)
            if not self._is_listening:
                changes.listen(self._note)
                self._is_listening = True

    def _note(self, change: changes.Change) -> None:
        if self._settings and isinstance(change.source, Node):
            nodes = change.source, *change.children
            for setting in {s for node in nodes for s in self._settings.get(node, ())}:
                setting._note(change)


_dispatcher = _Dispatcher()


class PreviewScene(Scene):
    """A Scene that shows a node where it is in the world."""

    def __init__(self, node: Node, *others: Node, **fields: Any) -> None:
        super().__init__(*others, name="scene", **fields)
        self._guest = node
        self._attach([node], as_parent=False)
        self._follow()

    def __del__(self) -> None:
        guest = vars(self).get("_guest")
        self._leave_children_in_place(
            [node for node in links.children_of(self) if node is not guest]
        )

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_lineage": set()}

    def _note(self, change: changes.Change) -> None:
        if change.source is self._guest:
            if "name" in change.names:
                self._named = {child.name: child for child in links.children_of(self)}
        elif change.source in self._lineage or not self._lineage.isdisjoint(change.children):
            self._follow()

    def _follow(self) -> None:
        self._lineage = set(links.ancestors(self._guest))
        _dispatcher.watch(self._lineage, self)
        with suppress(ValueError):  # it is in several places, so it shows in none of them
            if ((matrix := links.parent_matrix(self._guest)) != self.local_matrix).any():
                self.local_matrix = matrix


def as_scene(thing: Node | Geometry) -> Scene:
    """A Scene that shows a node or geometry and leaves its parents as they are."""
    if isinstance(thing, Geometry):
        thing = Shape(thing)
    if not isinstance(thing, Node):
        found = f"not a {type(thing).__name__}; vw.show and vw.render take more"
        raise TypeError(f"expected a scene, a node or a geometry, {found}")
    return thing if isinstance(thing, Scene) else PreviewScene(thing)
