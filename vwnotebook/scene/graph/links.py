"""The links of the graph: who holds whom, and in which order."""

import weakref
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from ...fields import changes, values
from ...fields.controls import ON_REQUEST
from ...fields.field import Field, FieldError, describe
from ...geometry.mesh_data import MeshData
from ...transforms import Array
from .drawable import Drawable
from .messages import Messenger

IDENTITY = values.frozen(np.eye(4))
_DRAWS_NOTHING = Drawable()
_NOBODY: Any = {}  # stands for a dict until there is something to put in it


def _name(value: Any) -> str:
    if not isinstance(value, str) or not value:
        raise ValueError("expected some text")
    return value


class GraphNode(Messenger):
    """The part of a node that has a place in the graph. Parents are held weakly.

    A group that is freed leaves each child a stand-in with its matrix, so the child stays in place.
    """

    name = Field(None, _name, "Unique among siblings; made up when omitted.")
    visible = Field(
        True, values.flag, "False hides the node and all below it, lights too.", ON_REQUEST
    )
    local_matrix = Field(IDENTITY, values.affine, "From the node's space to its parent's.")

    _parents: dict[weakref.ref[Any], None] = _NOBODY
    _children: dict[Any, int] = _NOBODY  # each with a number that rises along its siblings
    _named: dict[str, Any] = _NOBODY
    _ranks = 0
    _stand_in: Any = None  # what takes this group's place once it is gone
    _last_parent: Any = None  # the stand-in of the last of this node's groups to go
    _UNCOPIED_ATTRIBUTES = (
        *Messenger._UNCOPIED_ATTRIBUTES,
        "_parents",
        "_children",
        "_named",
        "_stand_in",
        "_last_parent",
    )

    def __setstate__(self, state: dict[str, Any]) -> None:
        held = self._parents  # a parent that this node refers to is restored first
        super().__setstate__(state)
        self._parents = held

    def drawable(self) -> Drawable:
        """Return what this node contributes to a picture. Each kind of node overrides this.

        It is called again whenever one of the node's fields changes.
        """
        return _DRAWS_NOTHING

    def _mesh_data(self) -> MeshData | None:
        """What the node draws."""
        return None

    def _store(self, fields: dict[str, Any]) -> None:
        if not self._parents or "name" not in fields:
            self._field_values.update(fields)
            return
        name, old = fields.get("name"), self.name
        holders = living_parents(self) if self._parents and name not in (None, old) else ()
        for holder in holders:
            if holder._named.get(name, self) is not self:
                raise FieldError(f"{describe(holder)} already has a child named {name!r}")
        self._field_values.update(fields)
        for holder in holders:
            holder._named[name] = self
            holder._named.pop(old, None)

    def _restore(self, saved: dict[str, Any]) -> None:
        GraphNode._store(self, {"name": saved["name"]})
        super()._restore(saved)

    def _attach(self, children: Sequence[Any], *, as_parent: bool = True) -> None:
        """Append children, whose names are known to be free."""
        if self._children is _NOBODY:
            self._children, self._named = {}, {}
        this = weakref.ref(self)
        for child in children:
            self._children[child] = self._ranks = self._ranks + 1
            self._named[child.name] = child
            if as_parent:
                # Pruning at powers of two keeps a node with many parents cheap to add.
                if not (count := len(child._parents)) & (count - 1):
                    child._parents = {ref: None for ref in child._parents if ref() is not None}
                child._parents[this] = None
                if child._last_parent is not None:
                    child._last_parent = None

    def _detach(self, children: Sequence[Any]) -> None:
        for child in children:
            self._children.pop(child, None)
            self._named.pop(child.name, None)
            child._parents.pop(weakref.ref(self), None)
            child._last_parent = None

    def _leave_children_in_place(self, children: Sequence[Any]) -> None:
        """As this group goes, give its children a stand-in that has its matrix and nothing else.

        Holding their groups instead would keep whole scenes alive, as parents of what a rerun
        cell uses again.
        """
        if not children:
            return
        stand_in = self._stand_in = GraphNode.__new__(GraphNode)
        stand_in._field_values["local_matrix"] = self.local_matrix
        stand_in._last_parent = self._last_parent
        for child in children:
            child._last_parent = stand_in
            if child._stand_in is not None:  # the collector may finalise a child first
                child._stand_in._last_parent = stand_in


def children_of(node: GraphNode) -> tuple[Any, ...]:
    """A node's children, in order."""
    return tuple(node._children)


def ranked_children(node: GraphNode) -> dict[Any, int]:
    """A node's children, each with a number that gives their order. Read it under the lock."""
    return node._children


def mesh_data(node: GraphNode) -> MeshData | None:
    """What a node draws, if it is a shape."""
    return node._mesh_data()


def living_parents(node: GraphNode) -> tuple[Any, ...]:
    """The groups that hold a node."""
    return tuple(parent for ref in tuple(node._parents) if (parent := ref()) is not None)


def parents(node: GraphNode) -> tuple[Any, ...]:
    """The groups that hold a node; or if they are all gone, a stand-in for the last of them."""
    return living_parents(node) or (() if node._last_parent is None else (node._last_parent,))


def is_held(node: GraphNode) -> bool:
    """Whether a node has been put in a group, at a cost that does not grow with how many."""
    return bool(node._parents)


def _closure(starts: Iterable[Any], step: Any) -> Iterator[Any]:
    """Each node that `step` leads to, once, depth first."""
    seen, stack = set(), [iter(starts)]
    while stack:
        if (node := next(stack[-1], None)) is None:
            stack.pop()
        elif node not in seen:
            seen.add(node)
            yield node
            stack.append(iter(step(node)))


def ancestors(*nodes: GraphNode) -> Iterator[Any]:
    """These nodes, and all above them."""
    return _closure(nodes, parents)


def descendants(*nodes: GraphNode) -> Iterator[Any]:
    """These nodes, and all below them."""
    return _closure(nodes, children_of)


def leaves_first(root: GraphNode, step: Any = children_of) -> list[Any]:
    """`root` and all that `step` leads to, each after those that it leads to."""
    done: dict[Any, None] = {}
    stack = [(root, iter(step(root)))]
    while stack:
        if (node := next(stack[-1][1], None)) is None:
            done[stack.pop()[0]] = None
        elif node not in done:
            stack.append((node, iter(step(node))))
    return list(done)


def holds(upper: GraphNode, lower: GraphNode) -> bool:
    """Whether one node is another or above it. It searches from both, until either way ends."""
    return any(
        down is lower or up is upper for down, up in zip(descendants(upper), ancestors(lower))
    )


def parent_matrices(node: GraphNode) -> list[Array]:
    """The world matrix of a node's parent, for each distinct place that it has."""
    found: dict[Any, list[Array]] = {}
    with changes.lock:
        for one in leaves_first(node, parents):
            places = [above @ p.local_matrix for p in parents(one) for above in found[p]]
            found[one] = list({matrix.tobytes(): matrix for matrix in places}.values()) or [
                IDENTITY
            ]
    return found[node]


def parent_matrix(node: GraphNode) -> Array:
    """The world matrix of a node's parents, on which they must agree."""
    first, *others = parent_matrices(node)
    if others and not np.allclose(others, first, rtol=1e-12, atol=1e-12):
        raise ValueError(
            f"{describe(node)} is placed in different places; "
            "scene.instances() gives the matrix of each"
        )
    return first


def parent_to_scene(node: GraphNode, scene: GraphNode) -> Array:
    """From a node's parent space to the space that `scene` is drawn in, by its first path there."""
    stack, seen = [(node, IDENTITY)], set[GraphNode]()
    outside = None
    while stack:
        at, matrix = stack.pop()
        if at in scene._children:
            result: Array = scene.local_matrix @ matrix
            return result
        above = parents(at)
        if outside is None and not above:
            outside = matrix
        stack += [(p, p.local_matrix @ matrix) for p in reversed(above) if p not in seen]
        seen.update(above)
    return IDENTITY if outside is None else outside
