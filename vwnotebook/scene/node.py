"""A place in the scene graph."""

import itertools
import weakref
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from .. import transforms
from ..fields import values
from ..fields.live import Derived, Field, FieldError, describe
from ..transforms import Array, Parts
from .bounds import bounds
from .messages import Messenger
from .placements import Instance, flatten

if TYPE_CHECKING:
    from .group import Group

N = TypeVar("N", bound="Node")
IDENTITY = values.frozen(np.eye(4))
_AT_REST = Parts((0.0, 0.0, 0.0), (0.0, 0.0, 0.0), (1.0, 1.0, 1.0), np.eye(3))
_PARTS = ("translation", "rotation", "scaling")
_serials = itertools.count(1)
_alive: "weakref.WeakValueDictionary[int, Node]" = weakref.WeakValueDictionary()


def nodes(type: type[N] | None = None, name: str | None = None) -> list[N]:
    """The nodes now alive, oldest first: `nodes(type=Light)`, `nodes(name="door")`."""
    alive: list[Any] = [reference() for reference in _alive.valuerefs()]
    kind: Any = type or Node
    return [node for node in alive if isinstance(node, kind) and name in (None, node.name)]


def _name(value: Any) -> str:
    if not isinstance(value, str) or not value:
        raise ValueError("expected some text")
    return value


class Node(Messenger):
    """Something with a name and a transform, which can stand under any number of groups.

    `translate`, `rotate` and `scale` accumulate, as `glTranslate` does: the last call is the first
    to act on the vertices. Assigning `translation`, `rotation` or `scaling` replaces that part.
    """

    name = Field(None, _name, "Unique among siblings; made up when omitted.")
    visible = Field(True, values.flag, "False hides the node and all below it, lights too.")
    local_matrix = Field(IDENTITY, values.affine, "From the node's space to its parent's.")
    translation = Derived(None, values.point, "The node's origin in its parent's space.")
    rotation = Derived(None, values.point, "Degrees about X, then Y, then Z.")
    scaling = Derived(None, values.sides(3, values.finite), "Factors along the node's own axes.")

    _parents: list[weakref.ref["Group"]] = []  # noqa: RUF012, as the first parent replaces it
    # Kept as assigned, since a matrix does not say which angles or signs made it.
    _parts: Parts | None = _AT_REST

    def __init__(self, name: str | None = None, **fields: Any) -> None:
        serial = self._serial = next(_serials)
        made_up = f"{type(self).__name__.lower()}{serial}"
        super().__init__(name=made_up if name is None else name, **fields)
        _alive[serial] = self

    @property
    def parents(self) -> tuple["Group", ...]:
        """The groups that hold this node. They are held weakly."""
        return tuple(parent for ref in self._parents if (parent := ref()) is not None)

    @property
    def parent(self) -> "Group | None":
        """The one group that holds this node, or None. Raises if there are several."""
        parents = self.parents
        if len(parents) > 1:
            raise ValueError(
                f"{describe(self)} has {len(parents)} parents; use .parents, "
                "or scene.instances() for each of its placements"
            )
        return parents[0] if parents else None

    @property
    def world_matrix(self) -> Array:
        """From the node's space to the world. Raises if it is placed in different places."""
        return values.frozen(self._parent_matrix() @ self.local_matrix)

    @property
    def bounds(self) -> Array | None:
        """The lowest and highest corner (2x3) of what is drawn, in the parent's space, or None."""
        return bounds(flatten(self))

    @property
    def world_bounds(self) -> Array | None:
        """`bounds` in world space."""
        return bounds(flatten(self, self._parent_matrix()))

    def instances(self) -> list[Instance]:
        """Each visible placement at or below this node, with its `.node`, `.path` and `.matrix`."""
        return flatten(self).instances()

    def translate(self, x: float, y: float, z: float) -> Self:
        """Move along the node's own axes. Returns the node."""
        matrix = self.local_matrix.copy()
        matrix[:, 3] = matrix.dot((*self._numbers("translate", x, y, z), 1.0))
        self._commit({"local_matrix": values.frozen(matrix)})
        return self

    def rotate(self, degrees: float, axis: ArrayLike) -> Self:
        """Turn anticlockwise about an axis in the node's own space. Returns the node."""
        self._numbers("rotate", degrees)
        return self._multiply(transforms.rotation(degrees, values.direction(axis)))

    def scale(self, x: float, y: float | None = None, z: float | None = None) -> Self:
        """Scale by one factor, or by one for each of the node's own axes. Returns the node."""
        self._numbers("scale", *(factor for factor in (x, y, z) if factor is not None))
        return self._multiply(transforms.scale(x, y, z))

    def reset_transform(self) -> Self:
        """Make `local_matrix` the identity. Returns the node."""
        return self.update(local_matrix=IDENTITY)

    def copy(self, name: str | None = None) -> Self:
        """A copy of this node and all below it, with materials of its own. Meshes stay shared."""
        twin = self._copy({})
        twin.name = f"{self.name} copy{next(_serials)}" if name is None else name
        return twin

    def __repr__(self) -> str:
        return describe(self)

    def __getstate__(self) -> dict[str, Any]:
        links = ("_parents", "_receivers", "_handlers")
        return {key: value for key, value in super().__getstate__().items() if key not in links}

    def _below(self) -> Iterable["Node"]:
        return ()

    def _unlisted(self) -> Self:
        """Leave this new node, which the package made for itself, out of `nodes`."""
        del _alive[self._serial]
        return self

    def _lineage(self) -> set["Node"]:
        """This node and all above it."""
        found: set[Node] = set()
        climbing: list[Node] = [self]
        while climbing:
            if (node := climbing.pop()) not in found:
                found.add(node)
                climbing += node.parents
        return found

    def _copy(self, copies: dict[int, Any]) -> Self:
        """`copies` maps ids to their copies, so that what was shared stays shared."""
        twin = copies[id(self)] = self._twin()
        _alive[next(_serials)] = twin
        return twin

    def _numbers(self, method: str, *numbers: Any) -> list[float]:
        try:
            return [values.finite(number) for number in numbers]
        except (TypeError, ValueError):
            raise FieldError(
                f"{describe(self)}: {method} takes finite numbers, not {numbers}"
            ) from None

    def _multiply(self, matrix: Array) -> Self:
        self._commit({"local_matrix": values.frozen(self.local_matrix @ matrix)})
        return self

    def _parent_matrix(self) -> Array:
        """The world matrix of the parents, on which they must agree."""
        node: Node = self
        chain = IDENTITY
        while len(parents := node.parents) == 1:
            node, chain = parents[0], parents[0].local_matrix @ chain
        matrices = [parent.world_matrix @ chain for parent in parents] or [chain]
        if not all(
            np.allclose(other, matrices[0], rtol=1e-12, atol=1e-12) for other in matrices[1:]
        ):
            raise ValueError(
                f"{describe(self)} is placed in different places; "
                "scene.instances() gives the matrix of each"
            )
        return matrices[0]

    def _derive(self, name: str) -> Any:
        if name == "translation":
            return values.Vector(self.local_matrix[:3, 3].tolist())
        if self._parts is None:
            self._parts = transforms.decompose(self.local_matrix)
        return values.Vector(getattr(self._parts, name))

    def _store(self, fields: dict[str, Any]) -> None:
        renamed_in = self.parents if self._parents and "name" in fields else ()
        if not renamed_in and fields.keys().isdisjoint(_PARTS):
            self._trait_values.update(fields)
            if "local_matrix" in fields:
                self._parts = None
            return
        for parent in renamed_in:
            parent._check_name(self, fields["name"])
        given = {name: fields[name] for name in _PARTS if name in fields}
        kept = {name: value for name, value in fields.items() if name not in given}
        parts = None if "local_matrix" in fields else self._parts
        if given:
            matrix = fields.get("local_matrix", self.local_matrix).copy()
            if given.keys() == {"translation"}:
                matrix[:3, 3] = given["translation"]
                parts = parts and parts._replace(**given)
            else:
                parts = (parts or transforms.decompose(matrix))._replace(**given)
                matrix = transforms.compose(parts)
            kept["local_matrix"] = values.frozen(matrix)
        self._trait_values.update(kept)
        self._parts = parts
        for parent in renamed_in:
            parent._reindex()
