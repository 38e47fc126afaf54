"""What the helpers that follow another node have in common."""

import functools
from contextlib import suppress
from typing import Any, Self

import numpy as np

from .. import transforms
from ..fields import changes
from ..geometry.mesh import Mesh
from ..scene.graph import links
from ..scene.graph.captions import Caption
from ..scene.graph.drawable import Drawable
from ..scene.graph.placements import Placements, flatten
from ..scene.graph.references import Reference
from ..scene.materials.material import Material
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape
from ..transforms import Array
from .fixed import segments


class Follower(Shape):
    """Lines that are worked out again, when next needed, after their subject changes."""

    _others: tuple[Node, ...] = ()  # that it depends on
    _stale, _is_mark = False, True
    _words: tuple[Caption, ...] = ()  # that `_ends` leaves, in world coordinates

    def __init__(self, subject: Node, kind: type[Node], color: Any, **fields: Any) -> None:
        if not isinstance(subject, kind):
            raise TypeError(f"{type(self).__name__} follows a {kind.__name__}, not {subject!r}")
        super().__init__(Mesh(()), Material(diffuse=color, lit=False), **fields)
        self._start([Reference(node) for node in (subject, *self._others)])

    def drawable(self) -> Drawable:
        """Return that this node draws its lines, and any text that goes with them."""
        return Drawable(is_shape=True, captions=self._trait_values.get("_captions", ()))

    def __getstate__(self) -> dict[str, Any]:
        state = super().__getstate__()
        del state["_watched"]
        followed = state.pop("_subject"), *state.pop("_others")
        return state | {"_followed": [Reference(node) for node in followed]}

    def __setstate__(self, state: dict[str, Any]) -> None:
        followed = state.pop("_followed")
        super().__setstate__(state)
        changes.after_copying(self, functools.partial(self._start, followed))

    def _copy(self, copies: dict[int, Any]) -> Self:
        changes.finish_copies(self)
        twin = super()._copy(copies)
        followed = [Reference(node, copies) for node in (self._subject, *self._others)]
        changes.after_copying(twin, functools.partial(Follower._start, twin, followed))
        return twin

    def _start(self, followed: list[Reference]) -> None:
        self._subject, *others = (reference.follow() for reference in followed)
        self._others, self._watched = tuple(others), set[object]()
        self._redraw()
        changes.listen(self._note)

    def _ends(self) -> Array:
        """The ends of the lines, in world coordinates."""
        raise NotImplementedError

    def _note(self, change: changes.Change) -> None:
        # A change of children may have given the subject, or this, a new parent.
        is_turned = change.source is self and "up" in change.names
        moved = (
            is_turned or self in change.children or not self._watched.isdisjoint(change.children)
        )
        if not self._stale and (moved or change.source in self._watched):
            changes.defer(self._redraw)  # first, so that an interrupt cannot leave it stale
            self._stale = True
            changes.publish(self, ("local_matrix",))  # so that views come to look

    def _redraw(self) -> None:
        self._stale = False
        below = [
            n
            for n in links.descendants(self._subject, *self._others)
            if not isinstance(n, Follower)
        ]
        geometries = (node.geometry for node in below if isinstance(node, Shape))
        self._watched = {*below, *geometries, *links.ancestors(self._subject, self)} - {self}
        ends = np.reshape(self._ends(), (-1, 3))
        # About their first point, lines keep their precision at map coordinates.
        origin = ends[0] if len(ends) else np.zeros(3)
        to_parent = np.eye(4)
        with suppress(np.linalg.LinAlgError):  # a parent that is scaled flat shows nothing anyway
            to_parent = np.linalg.inv(links.parent_matrices(self)[0])
        matrix = to_parent @ transforms.translation(*origin)
        words = tuple(w._replace(position=tuple(w.position - origin)) for w in self._words)
        fields = self._validated({"geometry": segments(ends - origin), "local_matrix": matrix})
        self._commit(fields | {"_captions": words})


def without_helpers(node: Node, origin: Array) -> Placements:
    """A node's placements, without the helpers, which would otherwise measure themselves."""
    placed = flatten(node, origin)
    for index, _ in placed.of_type(Follower):
        del placed.meshes[index]
        placed.captions.pop(index, None)
    return placed
