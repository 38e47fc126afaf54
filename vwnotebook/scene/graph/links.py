"""The parents and children of nodes, and walks up and down the scene graph.

The graph has no cycles, but a node may have several parents.
"""

import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from ...fields import changes, values
from ...fields.controls import CONTROL_ON_REQUEST
from ...fields.field import Field, FieldError, describe
from ...fields.values import FieldValues
from ...geometry.mesh_data import MeshData
from ...transforms import Array
from .drawable import Drawable
from .messages import Messenger
from .node_types import AnyNode

Neighbors = Callable[[AnyNode], Iterable[AnyNode]]
"""A function from a node to the nodes that a walk goes on to, such as its children."""

IDENTITY = values.frozen(np.eye(4))
_DRAWS_NOTHING = Drawable()
_SAME_MATRIX_TOLERANCE = 1e-12  # World matrices that differ by less than this count as equal.

# Most nodes have no children, so all share this empty dict until they need one of their own.
_SHARED_EMPTY_DICT: dict[Any, Any] = {}


def _convert_name(value: object) -> str:
    if not isinstance(value, str) or not value:
        raise ValueError("expected a string that is not empty")
    return value


class GraphNode(Messenger):
    """The base of Node that has a name, a matrix, parents and children.

    Parents are held weakly. A group that is freed leaves its children a stand-in, a bare GraphNode
    with the group's matrix, so that they stay where they were in the world.
    """

    name = Field(
        None,
        _convert_name,
        "The node's name, which is unique among its siblings. One is made up if it is omitted.",
    )
    visible = Field(
        True,
        values.flag,
        "Whether the node is drawn. False also hides all that is below it, lights too.",
        CONTROL_ON_REQUEST,
    )
    local_matrix = Field(
        IDENTITY, values.affine, "The matrix from the node's own space to its parent's."
    )

    _parents: dict[weakref.ref[AnyNode], None] = _SHARED_EMPTY_DICT
    """An ordered set of weak references to the groups that hold this node."""
    _children: dict[AnyNode, int] = _SHARED_EMPTY_DICT
    """Each child with its rank, a number that rises along the siblings."""
    _children_by_name: dict[str, AnyNode] = _SHARED_EMPTY_DICT
    _last_rank = 0
    """The rank of the child that was attached most recently."""
    _stand_in: "GraphNode | None" = None
    """The node that takes this group's place once it has been freed."""
    _parent_stand_in: "GraphNode | None" = None
    """The stand-in for the last of this node's parents to be freed."""

    _UNCOPIED_ATTRIBUTES = (
        *Messenger._UNCOPIED_ATTRIBUTES,
        "_parents",
        "_children",
        "_children_by_name",
        "_stand_in",
        "_parent_stand_in",
    )

    def __setstate__(self, state: FieldValues) -> None:
        # If this node refers to its parent, the parent is restored first, and has attached it.
        parent_references = self._parents
        super().__setstate__(state)
        self._parents = parent_references

    def drawable(self) -> Drawable:
        """Return what this node contributes to a picture. Each kind of node overrides this.

        It is called again whenever one of the node's fields changes.
        """
        return _DRAWS_NOTHING

    def _mesh_data(self) -> MeshData | None:
        """Return the mesh that this node draws, in its present pose, or None if it is no shape."""
        return None

    def _store(self, fields: FieldValues) -> None:
        """Store the fields. If `name` changes, update each parent's `_children_by_name`.

        It raises a FieldError if a sibling already has the new name.
        """
        if "name" not in fields or not self._parents or fields["name"] == self.name:
            self._field_values.update(fields)
            return

        old_name, new_name = self.name, fields["name"]
        groups = living_parents(self)
        for group in groups:
            if group._children_by_name.get(new_name, self) is not self:
                raise FieldError(f"{describe(group)} already has a child named {new_name!r}")
        self._field_values.update(fields)
        for group in groups:
            group._children_by_name[new_name] = self
            group._children_by_name.pop(old_name, None)

    def _restore(self, saved: FieldValues) -> None:
        GraphNode._store(self, {"name": saved["name"]})  # The parents must know the old name again.
        super()._restore(saved)

    def _attach(self, children: Sequence["GraphNode"], *, as_parent: bool = True) -> None:
        """Append children. The caller has checked that no sibling has one of their names.

        Without `as_parent`, they are drawn below this node, but it is not among their parents.
        """
        if self._children is _SHARED_EMPTY_DICT:
            self._children, self._children_by_name = {}, {}

        weak_self = weakref.ref(self)
        for child in children:
            self._last_rank += 1
            self._children[child] = self._last_rank
            self._children_by_name[child.name] = child
            if not as_parent:
                continue

            # References to freed parents are dropped only when the count is a power of two, which
            # takes amortised constant time. At zero, this replaces the shared empty dict.
            is_zero_or_power_of_two = len(child._parents).bit_count() <= 1
            if is_zero_or_power_of_two:
                child._parents = {ref: None for ref in child._parents if ref() is not None}
            child._parents[weak_self] = None
            if child._parent_stand_in is not None:
                child._parent_stand_in = None

    def _detach(self, children: Sequence["GraphNode"]) -> None:
        """Remove children. One that has already been removed is passed over."""
        for child in children:
            self._children.pop(child, None)
            self._children_by_name.pop(child.name, None)
            child._parents.pop(weakref.ref(self), None)
            child._parent_stand_in = None

    def _leave_children_in_place(self, children: Sequence["GraphNode"]) -> None:
        """As this group is freed, give its children a stand-in that has only its matrix.

        If nodes held their groups instead, a node that a rerun cell uses again would keep every
        earlier scene alive.
        """
        if not children:
            return
        stand_in = self._stand_in = GraphNode.__new__(GraphNode)
        stand_in._field_values["local_matrix"] = self.local_matrix
        stand_in._parent_stand_in = self._parent_stand_in
        for child in children:
            child._parent_stand_in = stand_in
            if child._stand_in is not None:  # The garbage collector may finalise a child first.
                child._stand_in._parent_stand_in = stand_in


def children_of(node: GraphNode) -> tuple[AnyNode, ...]:
    """Return a node's children, in order."""
    return tuple(node._children)


def ranked_children(node: GraphNode) -> dict[AnyNode, int]:
    """Return a node's children, in order, each with a number that rises along the siblings.

    The dict is the node's own, so do not change it, and read it only under `changes.lock`.
    """
    return node._children


def drawn_mesh(node: GraphNode) -> MeshData | None:
    """Return the mesh that a node draws, in its present pose, or None if it is no shape."""
    return node._mesh_data()


def living_parents(node: GraphNode) -> tuple[AnyNode, ...]:
    """Return the groups that hold a node and have not been freed."""
    groups = [reference() for reference in tuple(node._parents)]
    return tuple(group for group in groups if group is not None)


def parents(node: GraphNode) -> tuple[AnyNode, ...]:
    """Return the groups that hold a node, or if all have been freed, the stand-in for the last."""
    groups = living_parents(node)
    if groups or node._parent_stand_in is None:
        return groups
    return (node._parent_stand_in,)


def has_parent(node: GraphNode) -> bool:
    """Return whether a node is in a group, even one that has been freed. It takes constant time."""
    return bool(node._parents)


def _walk(starts: Iterable[GraphNode], neighbors: Neighbors) -> Iterator[AnyNode]:
    """Yield each node that can be reached from the starts, once, depth first."""
    visited = set()
    stack = [iter(starts)]
    while stack:
        node = next(stack[-1], None)
        if node is None:
            stack.pop()
        elif node not in visited:
            visited.add(node)
            yield node
            stack.append(iter(neighbors(node)))


def ancestors(*nodes: GraphNode) -> Iterator[AnyNode]:
    """Yield these nodes and all above them, once each."""
    return _walk(nodes, parents)


def descendants(*nodes: GraphNode) -> Iterator[AnyNode]:
    """Yield these nodes and all below them, once each."""
    return _walk(nodes, children_of)


def post_order(root: GraphNode, neighbors: Neighbors = children_of) -> list[AnyNode]:
    """Return the nodes that can be reached from `root` in post-order, so `root` is the last."""
    finished: dict[GraphNode, None] = {}
    stack = [(root, iter(neighbors(root)))]
    while stack:
        node, unvisited = stack[-1]
        neighbor = next(unvisited, None)
        if neighbor is None:
            stack.pop()
            finished[node] = None
        elif neighbor not in finished:
            stack.append((neighbor, iter(neighbors(neighbor))))
    return list(finished)


def is_at_or_above(upper: GraphNode, lower: GraphNode) -> bool:
    """Return whether `upper` is `lower` or one of its ancestors.

    It searches down from one and up from the other in step, so it costs only the shorter search.
    """
    return any(
        descendant is lower or ancestor is upper
        for descendant, ancestor in zip(descendants(upper), ancestors(lower))
    )


def parent_matrices(node: GraphNode) -> list[Array]:
    """Return each distinct world matrix that a node's parents have. A root gets the identity."""
    matrices_above: dict[GraphNode, list[Array]] = {}
    with changes.lock:
        for ancestor in post_order(node, parents):  # The roots come first.
            matrices = [
                matrix @ parent.local_matrix
                for parent in parents(ancestor)
                for matrix in matrices_above[parent]
            ]
            distinct = {matrix.tobytes(): matrix for matrix in matrices}
            matrices_above[ancestor] = list(distinct.values()) if distinct else [IDENTITY]
    return matrices_above[node]


def parent_matrix(node: GraphNode) -> Array:
    """Return the world matrix of a node's parents, or raise ValueError if they disagree."""
    first, *others = parent_matrices(node)
    tolerance = _SAME_MATRIX_TOLERANCE
    if others and not np.allclose(others, first, rtol=tolerance, atol=tolerance):
        raise ValueError(
            f"{describe(node)} is placed in different places; "
            "scene.instances() gives the matrix of each"
        )
    return first


def parent_to_scene(node: GraphNode, scene: GraphNode) -> Array:
    """Return the matrix from a node's parent's space to the space in which `scene` is drawn.

    It follows the node's first path up to the scene. If there is none, it follows the first path
    up to any root.
    """
    stack = [(node, IDENTITY)]  # Each matrix leads to the space of that node's parent.
    visited: set[GraphNode] = set()
    to_first_root = None
    while stack:
        ancestor, matrix = stack.pop()
        if ancestor in scene._children:
            to_scene: Array = scene.local_matrix @ matrix
            return to_scene

        groups = parents(ancestor)
        if to_first_root is None and not groups:
            to_first_root = matrix
        for group in reversed(groups):
            if group not in visited:
                stack.append((group, group.local_matrix @ matrix))
        visited.update(groups)
    return IDENTITY if to_first_root is None else to_first_root
