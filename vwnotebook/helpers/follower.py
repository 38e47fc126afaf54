"""The base class of the helpers that follow another node."""

import functools
from contextlib import suppress
from typing import Any, Self

import numpy as np

from .. import transforms
from ..fields import changes
from ..fields.field import Field
from ..fields.values import FieldValues
from ..geometry.dashes import dash_pattern, with_dashes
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
from .lines import ColorLike, segment_mesh


class Follower(Shape):
    """Lines that show another node, which is called the subject.

    After the subject changes, the lines are rebuilt when they are next needed. A subclass says
    what they are in `_build_segments`.
    """

    dashed = Field(
        False,
        dash_pattern,
        "True for dashes that suit the lines' size, or the length of a dash in world units, or "
        "(dash, gap).",
    )

    _is_annotation = True
    _needs_rebuild = False
    _watched: set[object]
    """The nodes and geometries whose changes make the lines out of date."""
    _dependencies: tuple[Node, ...] = ()
    """The nodes besides the subject that the lines depend on."""
    _world_captions: tuple[Caption, ...] = ()
    """The text that goes with the lines, in world space. `_build_segments` may set it."""

    def __init__(
        self, subject: Node, subject_type: type[Node], color: ColorLike, **fields: Any
    ) -> None:
        if not isinstance(subject, subject_type):
            raise TypeError(
                f"{type(self).__name__} follows a {subject_type.__name__}, not {subject!r}"
            )
        super().__init__(Mesh(()), Material(diffuse=color, lit=False), **fields)
        self._start_following([Reference(node) for node in (subject, *self._dependencies)])

    def drawable(self) -> Drawable:
        """Return a Drawable for the lines, with any text that goes with them."""
        return Drawable(is_shape=True, captions=self._field_values.get("_captions", ()))

    def __getstate__(self) -> FieldValues:
        state = super().__getstate__()
        del state["_watched"]
        followed = state.pop("_subject"), *state.pop("_dependencies")
        return state | {"_followed": [Reference(node) for node in followed]}

    def __setstate__(self, state: FieldValues) -> None:
        followed = state.pop("_followed")
        super().__setstate__(state)
        changes.after_copying(self, functools.partial(self._start_following, followed))

    def _copy(self, copies: dict[int, Any]) -> Self:
        """Return a copy, which follows the subject's copy if one is made along with it."""
        changes.finish_copies(self)
        duplicate = super()._copy(copies)
        followed = [Reference(node, copies) for node in (self._subject, *self._dependencies)]
        start = functools.partial(Follower._start_following, duplicate, followed)
        changes.after_copying(duplicate, start)
        return duplicate

    def _start_following(self, followed: list[Reference]) -> None:
        """Build the lines and listen for changes.

        `followed` refers to the subject, and then to each of the `_dependencies`.
        """
        self._subject, *dependencies = (reference.follow() for reference in followed)
        self._dependencies = tuple(dependencies)
        self._watched = set()
        self._rebuild_lines()
        changes.listen(self._on_scene_change)

    def _build_segments(self) -> Array:
        """Return the (..., 2, 3) endpoints of the lines, in world space."""
        raise NotImplementedError

    def _build_mesh(self, endpoints: Array) -> Mesh:
        """Return the mesh of the lines that have these (n, 3) endpoints, two to a line."""
        mesh = segment_mesh(endpoints)
        with suppress(ValueError):  # Dashes that are too many to draw would look solid anyway.
            mesh = with_dashes(mesh, self.dashed)
        return mesh

    def _on_scene_change(self, change: changes.Change) -> None:
        """Arrange for the lines to be rebuilt, if this change affects them."""
        if self._needs_rebuild:
            return
        has_new_style = change.source is self and not {"up", "dashed"}.isdisjoint(change.names)
        # A change of children may have given the subject, or this helper, a new parent.
        is_reparented = self in change.children or not self._watched.isdisjoint(change.children)
        if has_new_style or is_reparented or change.source in self._watched:
            # This comes first, so that an interrupt cannot leave the lines out of date for ever.
            changes.defer(self._rebuild_lines)
            self._needs_rebuild = True
            changes.publish(self, ("local_matrix",))  # This makes views read the helper again.

    def _rebuild_lines(self) -> None:
        """Replace the helper's geometry, matrix and captions with those for the subject now."""
        self._needs_rebuild = False
        self._watched = self._objects_to_watch()
        endpoints = np.reshape(self._build_segments(), (-1, 3))

        # Relative to their first point, the lines keep their float32 precision far from the origin.
        origin = endpoints[0] if len(endpoints) else np.zeros(3)
        world_to_parent = np.eye(4)
        with suppress(np.linalg.LinAlgError):  # A parent that is scaled flat shows nothing anyway.
            first_parent_matrix = links.parent_matrices(self)[0]
            world_to_parent = np.linalg.inv(first_parent_matrix)

        fields = {
            "geometry": self._build_mesh(endpoints - origin),
            "local_matrix": world_to_parent @ transforms.translation(*origin),
        }
        captions = tuple(
            caption._replace(position=tuple(caption.position - origin))
            for caption in self._world_captions
        )
        self._commit(self._validated(fields) | {"_captions": captions})

    def _objects_to_watch(self) -> set[object]:
        """Return the nodes and geometries whose changes may move or alter the lines."""
        descendants = [
            node
            for node in links.descendants(self._subject, *self._dependencies)
            if not isinstance(node, Follower)
        ]
        geometries = [node.geometry for node in descendants if isinstance(node, Shape)]
        return {*descendants, *geometries, *links.ancestors(self._subject, self)} - {self}


def flatten_without_followers(node: Node, parent_matrix: Array) -> Placements:
    """Flatten the graph below a node, and leave out the meshes and captions of any followers.

    Otherwise a box that is below its own subject would grow to enclose itself.
    """
    placements = flatten(node, parent_matrix)
    for index, _ in placements.of_type(Follower):
        del placements.meshes[index]
        placements.captions.pop(index, None)
    return placements
