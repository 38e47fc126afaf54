"""`Node`, the base class of everything in a scene graph, and the list of all living nodes.

A matrix's "parts" are the translation, rotation and scaling (and any shear) into which it
decomposes. A node keeps them among its field values, where "_parts" has one of three states:

- Missing: the transform has never been set, so the parts are those of the identity.
- None: the matrix was set directly, and is decomposed when the parts are next needed.
- A `Parts`: they are up to date.
"""

from __future__ import annotations

import gc
import itertools
import weakref
from contextlib import suppress
from typing import Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ... import transforms
from ...fields import changes, values
from ...fields.controls import (
    CONTROL_ON_REQUEST,
    Control,
    SceneBoundingSphere,
    position_slider_range,
    size_slider_range,
)
from ...fields.field import Derived, Field, FieldError, describe
from ...fields.values import FieldValues, UserValue
from ...geometry.bounding_volumes import bounds
from ...transforms import Array, Parts
from ..graph import links
from ..graph.node_types import AnyNode, CopiesById
from ..graph.placements import Instance, flatten

N = TypeVar("N", bound="Node")

_IDENTITY_PARTS = Parts(
    translation=(0.0, 0.0, 0.0), rotation=(0.0, 0.0, 0.0), scaling=(1.0, 1.0, 1.0), shear=np.eye(3)
)
_PART_FIELDS = ("translation", "rotation", "scaling")

_node_numbers = itertools.count(1)
_living_nodes: weakref.WeakValueDictionary[int, Node] = weakref.WeakValueDictionary()
"""The nodes that have not been freed, by their `_node_number`, which rises as they are made."""


def nodes(type: type[N] | None = None, name: str | None = None) -> list[N]:
    """Return the nodes that now exist, in any scene or none: `nodes(type=Light)`.

    Parameters
    ----------
    type : class, optional
        Keep only the nodes of this class or its subclasses.
    name : str, optional
        Keep only the nodes with this name.

    Returns
    -------
    list of Node
        The nodes, oldest first.
    """
    # Another thread may make a node meanwhile, and `valuerefs` copies the list in one step.
    candidates: list[AnyNode] = [reference() for reference in _living_nodes.valuerefs()]
    # The reference to a node that has just been freed gives None, which this also drops.
    matches: list[AnyNode] = [node for node in candidates if isinstance(node, type or Node)]
    return [node for node in matches if name is None or node.name == name]


def unregister(node: N) -> N:
    """Remove a node from the list that `nodes()` gives, and return it.

    This is for nodes that the package makes for its own use, such as a headlight.
    """
    del _living_nodes[node._node_number]
    return node


def _scaling_span(
    node: Node, scaling: ArrayLike, sphere: SceneBoundingSphere
) -> tuple[float, float]:
    """Return the ends of the sliders for `scaling`, which start at 0."""
    _low, high = size_slider_range(node, scaling, sphere)
    return 0, high


class Node(links.GraphNode):
    """A member of a scene graph, with a name and a transform. It may be in any number of groups.

    `translate`, `rotate` and `scale` accumulate, as `glTranslate` does: the last call is the first
    to act on the vertices. Assigning `translation`, `rotation` or `scaling` replaces that part.
    """

    # These three are computed from `local_matrix`, so they have no default of their own.
    translation = Derived(
        default=None,
        convert=values.point,
        help="The position of the node's origin in its parent's space. The identity has (0, 0, 0).",
        control=Control(position_slider_range(radii=2)),
    )
    rotation = Derived(
        default=None,
        convert=values.point,
        help="The node's rotation, in degrees about the fixed X, then Y, then Z axis. "
        "The identity has (0, 0, 0).",
        control=Control((-180, 180)),
    )
    scaling = Derived(
        default=None,
        convert=values.PerAxis(3),
        help="The scale factors along the node's own axes. The identity has (1, 1, 1).",
        control=Control(_scaling_span),
    )
    draggable = Field(
        False,
        values.flag,
        "Whether the mouse can move the node in a live view.",
        CONTROL_ON_REQUEST,
    )

    _node_number: int
    """The node's key among the living nodes, which also makes its default name unique."""

    def __init__(self, name: str | None = None, **fields: UserValue) -> None:
        self._node_number = next(_node_numbers)
        implied = self._implied_fields(fields)
        if name is not None:
            fields = {"name": name} | fields
        self._initialize(implied, fields)
        _living_nodes[self._node_number] = self

    @property
    def parents(self) -> tuple[AnyNode, ...]:
        """The groups that hold this node, as a tuple. The node does not keep them alive."""
        return links.living_parents(self)

    @property
    def parent(self) -> AnyNode:
        """The one group that holds this node, or None. With several, it raises ValueError."""
        if len(self.parents) > 1:
            gc.collect()  # A group that is only waiting to be collected must not count.
        parents = self.parents
        if len(parents) > 1:
            raise ValueError(
                f"{describe(self)} has {len(parents)} parents; use .parents, "
                "or scene.instances() for each of its placements"
            )
        return parents[0] if parents else None

    @property
    def world_matrix(self) -> Array:
        """The 4x4 matrix from the node's own space to the world.

        It raises ValueError if the node's parents put it in different places.
        """
        return values.frozen(self._parent_matrix() @ self.local_matrix)

    @property
    def bounds(self) -> Array | None:
        """The box around what is drawn at and below this node, in the parent's space.

        It is a (2, 3) array of the lowest and the highest corner, or None if nothing is drawn.
        """
        return bounds(flatten(self).volumes)

    @property
    def world_bounds(self) -> Array | None:
        """The box around what is drawn at and below this node, in world space.

        It is a (2, 3) array of the lowest and the highest corner, or None if nothing is drawn.
        """
        return bounds(flatten(self, self._parent_matrix()).volumes)

    def instances(self) -> list[Instance]:
        """Return each visible placement at or below this node, depth first.

        A placement, or instance, is one path to a node. A node in several groups has several.

        Returns
        -------
        list of (node, path, matrix)
            A named tuple for each path to a node. `path` has the names that `find` takes, and
            `matrix` leads from that node's space to the space of this node's parent.
        """
        return flatten(self).instances()

    def translate(self, x: float, y: float, z: float) -> Self:
        """Move the node along its own axes, as `glTranslate` does.

        Parameters
        ----------
        x, y, z : float
            The distance along each axis, in the node's own units.

        Returns
        -------
        Node
            This node, so that calls can be chained.
        """
        offset = self._check_finite("translate", x, y, z)
        new_origin = (*offset, 1.0)

        # This is `_post_multiply` by a translation, but faster, as only the last column changes.
        def translated() -> FieldValues:
            matrix = self.local_matrix.copy()
            matrix[:, 3] = matrix.dot(new_origin)
            matrix.setflags(write=False)
            return {"local_matrix": matrix}

        # `_commit` calls the function under the lock, so another thread's edit cannot be lost.
        self._commit(translated)
        return self

    def rotate(self, degrees: float, axis: ArrayLike) -> Self:
        """Turn the node about an axis through its origin, as `glRotate` does.

        Parameters
        ----------
        degrees : float
            The angle, which is anticlockwise when the axis points at you.
        axis : 3 floats
            The direction of the axis in the node's own space, of any length but zero.

        Returns
        -------
        Node
            This node, so that calls can be chained.
        """
        (degrees,) = self._check_finite("rotate", degrees)
        return self._post_multiply(transforms.rotation(degrees, values.direction(axis)))

    def scale(self, x: float, y: float | None = None, z: float | None = None) -> Self:
        """Scale the node about its origin, as `glScale` does: `scale(2)` or `scale(1, 2, 1)`.

        Parameters
        ----------
        x : float
            The factor along the node's own X axis, or if it is alone, along all three axes.
        y, z : float, optional
            The factors along the other two axes. Give both or neither.

        Returns
        -------
        Node
            This node, so that calls can be chained.
        """
        self._check_finite("scale", *(factor for factor in (x, y, z) if factor is not None))
        return self._post_multiply(transforms.scale(x, y, z))

    def reset_transform(self) -> Self:
        """Make `local_matrix` the identity, and return this node."""
        return self.update(local_matrix=links.IDENTITY)

    def copy(self, name: str | None = None) -> Self:
        """Return a copy of this node and all below it. Materials are copied, and meshes shared.

        Parameters
        ----------
        name : str, optional
            The copy's name. By default it is this node's, followed by "copy" and a number.

        Returns
        -------
        Node
            The copy, which is in no group.
        """
        copies: CopiesById = {}  # What was shared among the originals is shared among the copies.
        with changes.lock:
            originals = links.post_order(self)
            clones = [node._copy(copies) for node in originals]
            for clone in clones:
                clone._relink(copies)
        root: Self = copies[id(self)]
        root.name = f"{self.name} copy{next(_node_numbers)}" if name is None else name
        return root

    def __repr__(self) -> str:
        return describe(self)

    def __setstate__(self, state: FieldValues) -> None:
        super().__setstate__(state)
        self._register_copy()

    def _implied_fields(self, fields: FieldValues) -> FieldValues:
        """Return initial values for the fields whose defaults differ from node to node.

        `fields` are the constructor's arguments, which will override these.
        """
        return {"name": f"{type(self).__name__.lower()}{self._node_number}"}

    def _parent_matrix(self) -> Array:
        """Return the world matrix of this node's parents, or raise ValueError if they disagree."""
        with suppress(ValueError):
            return links.parent_matrix(self)
        gc.collect()  # One of its places may be in a group that is only waiting to be collected.
        return links.parent_matrix(self)

    def _register_copy(self) -> None:
        """Give a copy a node number of its own, and list it among the living nodes."""
        self._node_number = next(_node_numbers)
        _living_nodes[self._node_number] = self

    def _copy(self, copies: CopiesById) -> Self:
        """Copy this one node, add the copy to `copies`, and return it.

        The public `copy` calls this for each node of a subtree, children first. Subclasses extend
        it to copy what they own. `_clone` is the first step: a shallow copy, which shares every
        field value with the original and is not yet listed among the living nodes.
        """
        clone = copies[id(self)] = self._clone()
        clone._register_copy()
        return clone

    def _relink(self, copies: CopiesById) -> None:
        """Point this copy's references to other nodes at their copies, once all have been made."""

    def _check_finite(self, method_name: str, *arguments: object) -> list[float]:
        """Return a method's arguments as floats, or raise a FieldError if one is not finite."""
        try:
            return list(map(values.finite, arguments))
        except (TypeError, ValueError):
            raise FieldError(
                f"{describe(self)}: {method_name} takes finite numbers, not {arguments}"
            ) from None

    def _post_multiply(self, matrix: Array) -> Self:
        """Multiply `local_matrix` by a matrix on the right, under the lock, and return self."""
        # Given a function, `_commit` reads and writes the matrix without releasing the lock.
        self._commit(lambda: {"local_matrix": values.frozen(self.local_matrix @ matrix)})
        return self

    def _derive(self, name: str) -> object:
        """Return the value of `translation`, `rotation` or `scaling`, whichever is named."""
        if name == "translation":
            return values.Vector(self.local_matrix[:3, 3].tolist())
        return values.Vector(getattr(decomposition_of(self), name))

    def _store(self, fields: FieldValues) -> None:
        """Store the fields, and keep the matrix in agreement with its parts.

        The parts are kept as they were assigned, under "_parts", since a matrix does not say which
        angles made it. Setting only the matrix makes them stale, which None there records.
        """
        if not fields.keys().isdisjoint(_PART_FIELDS):
            fields = self._with_parts_composed(fields)
        elif "local_matrix" in fields:
            fields = fields | {"_parts": None}
        super()._store(fields)

    def _with_parts_composed(self, fields: FieldValues) -> FieldValues:
        """Return the fields with any translation, rotation and scaling turned into a matrix."""
        fields = fields.copy()
        new_parts = {name: fields.pop(name) for name in _PART_FIELDS if name in fields}
        parts: Parts | None
        if "local_matrix" in fields:
            matrix, parts = fields["local_matrix"], None
        else:
            matrix, parts = self.local_matrix, self._field_values.get("_parts", _IDENTITY_PARTS)

        if new_parts.keys() == {"translation"}:  # This needs no decomposition.
            matrix = matrix.copy()
            matrix[:3, 3] = new_parts["translation"]
            if parts is not None:
                parts = parts._replace(**new_parts)
        else:
            if parts is None:
                parts = transforms.decompose(matrix)
            parts = parts._replace(**new_parts)
            matrix = transforms.compose(parts)
        return fields | {"local_matrix": values.frozen(matrix), "_parts": parts}


def decomposition_of(node: Node) -> Parts:
    """Return a node's matrix decomposed, with any angles and factors just as they were assigned."""
    with changes.lock:
        parts: Parts | None = node._field_values.get("_parts", _IDENTITY_PARTS)
        if parts is None:
            parts = node._field_values["_parts"] = transforms.decompose(node.local_matrix)
    return parts
