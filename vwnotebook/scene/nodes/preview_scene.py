"""A scene that shows a node without becoming its parent."""

from collections.abc import Iterable
from contextlib import suppress
from weakref import WeakKeyDictionary, WeakSet

from ...fields import changes
from ...fields.values import FieldValues, UserValue
from ...geometry.mesh import Geometry
from ..graph import links
from .group import Scene, outermost_scene
from .node import Node
from .shape import Shape
from .splats import Splats


class _Dispatcher:
    """The one listener for all PreviewScenes, which passes a change only to those it concerns."""

    def __init__(self) -> None:
        self._previews_by_node: WeakKeyDictionary[links.GraphNode, WeakSet[PreviewScene]] = (
            WeakKeyDictionary()
        )
        self._is_listening = False  # Edits are quicker while nothing at all listens.

    def watch(self, nodes: Iterable[links.GraphNode], preview: "PreviewScene") -> None:
        """Tell a PreviewScene whenever one of these nodes changes, or gains or loses a parent."""
        with changes.lock:
            for node in nodes:
                self._previews_by_node.setdefault(node, WeakSet()).add(preview)
            if not self._is_listening:
                changes.listen(self._on_change)
                self._is_listening = True

    def _on_change(self, change: changes.Change) -> None:
        """Pass a change to each PreviewScene that watches its source, or a child that it moved."""
        if not self._previews_by_node or not isinstance(change.source, Node):
            return
        previews: set[PreviewScene] = set()
        for node in (change.source, *change.children):
            previews.update(self._previews_by_node.get(node, ()))
        for preview in previews:
            preview._on_change(change)


_dispatcher = _Dispatcher()


class PreviewScene(Scene):
    """A Scene that shows a node where it is in the world, but is not one of its parents.

    That node is called the subject. The scene's own matrix follows the world matrix of the
    subject's real parent. `others` become ordinary children.
    """

    def __init__(self, node: Node, *others: Node, **fields: UserValue) -> None:
        super().__init__(*others, name="scene", **fields)
        self._subject = node
        self._attach([node], as_parent=False)
        self._follow_subject()

    @property
    def subject(self) -> Node:
        """The node that this scene shows."""
        return self._subject

    def __del__(self) -> None:
        subject = vars(self).get("_subject")  # It is missing if the constructor raised.
        self._leave_children_in_place(
            [child for child in links.children_of(self) if child is not subject]
        )

    def __getstate__(self) -> FieldValues:
        # A copy of this scene must not copy the subject's ancestors.
        return super().__getstate__() | {"_watched_nodes": set()}

    def _on_change(self, change: changes.Change) -> None:
        """Keep up with a renaming of the subject, or with a change above it."""
        if change.source is self._subject:
            if "name" in change.names:
                self._children_by_name = {child.name: child for child in links.children_of(self)}
            return

        has_new_parents = not self._watched_nodes.isdisjoint(change.children)
        if has_new_parents or change.source in self._watched_nodes:
            self._follow_subject()

    def _follow_subject(self) -> None:
        """Watch the subject and its present ancestors, and take on its parent's world matrix."""
        self._watched_nodes = set(links.ancestors(self._subject))
        _dispatcher.watch(self._watched_nodes, self)
        with suppress(
            ValueError
        ):  # If the subject is in several places, the matrix stays as it is.
            matrix = links.parent_matrix(self._subject)
            if (matrix != self.local_matrix).any():
                self.local_matrix = matrix


def as_scene(subject: Node | Geometry) -> Scene:
    """Return a Scene that shows a node or geometry, and leaves a node's parents as they are."""
    if isinstance(subject, Geometry):
        subject = Shape(subject)
    if not isinstance(subject, Node):
        raise TypeError(
            f"expected a scene, a node or a geometry, not a {type(subject).__name__}; "
            "vw.show and vw.render take more"
        )
    if isinstance(subject, Splats):
        return PreviewScene(subject, up=subject.up)
    return subject if isinstance(subject, Scene) else PreviewScene(subject)


def unit_of(scene: Scene) -> str | None:
    """Return a scene's `unit`, or if it only shows a node, that of the scene which has the node."""
    if scene.unit is None and isinstance(scene, PreviewScene):
        own_scene = outermost_scene(scene.subject)
        return None if own_scene is None else own_scene.unit
    return scene.unit
