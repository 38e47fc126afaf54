"""A place in the scene graph."""

import gc
import itertools
import weakref
from contextlib import suppress
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ... import transforms
from ...fields import changes, values
from ...fields.controls import ON_REQUEST, Control, around, scaled
from ...fields.field import Derived, Field, FieldError, describe
from ...geometry.bounding_volumes import bounds
from ...transforms import Array, Parts
from ..graph import links
from ..graph.placements import Instance, flatten

N = TypeVar("N", bound="Node")
_AT_REST = Parts((0.0, 0.0, 0.0), (0.0, 0.0, 0.0), (1.0, 1.0, 1.0), np.eye(3))
_PARTS = ("translation", "rotation", "scaling")
_serials = itertools.count(1)
_alive: "weakref.WeakValueDictionary[int, Node]" = weakref.WeakValueDictionary()


def nodes(type: type[N] | None = None, name: str | None = None) -> list[N]:
    """The nodes now alive, oldest first: `nodes(type=Light)`, `nodes(name="door")`."""
    alive: list[Any] = [reference() for reference in _alive.valuerefs()]
    kind: Any = type or Node
    return [node for node in alive if isinstance(node, kind) and name in (None, node.name)]


def unlisted(node: N) -> N:
    """A new node that the package made for itself, left out of `nodes`."""
    del _alive[node._serial]
    return node


class Node(links.GraphNode):
    """Something with a name and a transform, which can stand under any number of groups.

    `translate`, `rotate` and `scale` accumulate, as `glTranslate` does: the last call is the first
    to act on the vertices. Assigning `translation`, `rotation` or `scaling` replaces that part.
    """

    translation = Derived(
        None, values.point, "The node's origin in its parent's space.", Control(around(2))
    )
    rotation = Derived(None, values.point, "Degrees about X, then Y, then Z.", Control((-180, 180)))
    scaling = Derived(
        None,
        values.Sides(3),
        "Factors along the node's own axes.",
        Control(lambda *of: (0, scaled(*of)[1])),
    )

    draggable = Field(False, values.flag, "Whether the mouse can move it.", ON_REQUEST)

    def __init__(self, name: str | None = None, **fields: Any) -> None:
        if name is not None:
            fields = {"name": name} | fields
        self._initialize(self._implied(fields), fields)
        self._enlist()

    @property
    def parents(self) -> tuple[Any, ...]:
        """The groups that hold this node. They are held weakly."""
        return links.living_parents(self)

    @property
    def parent(self) -> Any:
        """The one group that holds this node, or None. Raises if there are several."""
        if len(self.parents) > 1:
            gc.collect()  # a group that is only waiting to be collected must not count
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
        return bounds(flatten(self).volumes)

    @property
    def world_bounds(self) -> Array | None:
        """`bounds` in world space."""
        return bounds(flatten(self, self._parent_matrix()).volumes)

    def instances(self) -> list[Instance]:
        """Each visible placement at or below this node, with its `.node`, `.path` and `.matrix`."""
        return flatten(self).instances()

    def translate(self, x: float, y: float, z: float) -> Self:
        """Move along the node's own axes. Returns the node."""
        way = *self._numbers("translate", x, y, z), 1.0

        def moved() -> dict[str, Array]:
            matrix = self.local_matrix.copy()
            matrix[:, 3] = matrix.dot(way)
            return {"local_matrix": values.frozen(matrix)}

        self._commit(moved)
        return self

    def rotate(self, degrees: float, axis: ArrayLike) -> Self:
        """Turn anticlockwise about an axis in the node's own space. Returns the node."""
        (degrees,) = self._numbers("rotate", degrees)
        return self._multiply(transforms.rotation(degrees, values.direction(axis)))

    def scale(self, x: float, y: float | None = None, z: float | None = None) -> Self:
        """Scale by one factor, or by one for each of the node's own axes. Returns the node."""
        self._numbers("scale", *(factor for factor in (x, y, z) if factor is not None))
        return self._multiply(transforms.scale(x, y, z))

    def reset_transform(self) -> Self:
        """Make `local_matrix` the identity. Returns the node."""
        return self.update(local_matrix=links.IDENTITY)

    def copy(self, name: str | None = None) -> Self:
        """A copy of this node and all below it, with materials of its own. Meshes stay shared."""
        copies: dict[int, Any] = {}  # by id, so that what was shared stays shared
        with changes.lock:
            for node in links.leaves_first(self):
                node._copy(copies)
            for one in [one for one in copies.values() if isinstance(one, Node)]:
                one._relink(copies)
        twin: Self = copies[id(self)]
        twin.name = f"{self.name} copy{next(_serials)}" if name is None else name
        return twin

    def __repr__(self) -> str:
        return describe(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        self._serial = next(_serials)
        self._enlist()

    def _implied(self, fields: dict[str, Any]) -> dict[str, Any]:
        """The first values that go with these, for fields that have no fixed default."""
        self._serial = next(_serials)
        return {"name": f"{type(self).__name__.lower()}{self._serial}"}

    def _parent_matrix(self) -> Array:
        with suppress(ValueError):
            return links.parent_matrix(self)
        gc.collect()  # one of its places may be in a group that is only waiting to be collected
        return links.parent_matrix(self)

    def _enlist(self) -> None:
        _alive[self._serial] = self

    def _copy(self, copies: dict[int, Any]) -> Self:
        """Add this node's copy to `copies`, which has those of its children."""
        twin = copies[id(self)] = self._clone()
        twin._serial = next(_serials)
        twin._enlist()
        return twin

    def _relink(self, copies: dict[int, Any]) -> None:
        """Of a copy, once all are made: refer to the copies of other nodes."""

    def _numbers(self, method: str, *numbers: Any) -> list[float]:
        try:
            return list(map(values.finite, numbers))
        except (TypeError, ValueError):
            raise FieldError(
                f"{describe(self)}: {method} takes finite numbers, not {numbers}"
            ) from None

    def _multiply(self, matrix: Array) -> Self:
        self._commit(lambda: {"local_matrix": values.frozen(self.local_matrix @ matrix)})
        return self

    def _derive(self, name: str) -> Any:
        if name == "translation":
            return values.Vector(self.local_matrix[:3, 3].tolist())
        return values.Vector(getattr(parts_of(self), name))

    def _store(self, fields: dict[str, Any]) -> None:
        """The parts are kept as assigned, since a matrix does not say which angles made it."""
        if fields.keys().isdisjoint(_PARTS):
            super()._store(fields | {"_parts": None} if "local_matrix" in fields else fields)
            return
        assigned = {name: fields[name] for name in _PARTS if name in fields}
        kept = {name: value for name, value in fields.items() if name not in assigned}
        parts = None if "local_matrix" in fields else self._field_values.get("_parts", _AT_REST)
        matrix = fields.get("local_matrix", self.local_matrix).copy()
        if assigned.keys() == {"translation"}:
            matrix[:3, 3] = assigned["translation"]
            parts = parts and parts._replace(**assigned)
        else:
            parts = (parts or transforms.decompose(matrix))._replace(**assigned)
            matrix = transforms.compose(parts)
        super()._store(kept | {"local_matrix": values.frozen(matrix), "_parts": parts})


def parts_of(node: Node) -> Parts:
    """Its matrix taken apart, with the angles and factors that were assigned."""
    with changes.lock:
        if (parts := node._field_values.get("_parts", _AT_REST)) is None:
            parts = node._field_values["_parts"] = transforms.decompose(node.local_matrix)
    result: Parts = parts
    return result
