"""Nodes that show what cannot be seen: axes, a grid, bounds, normals, lights and cameras.

Those that follow another node draw where it is, whichever group they are added to.
"""

import functools
import itertools
from contextlib import suppress
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from . import transforms
from .drawlist.colorbars import round_ticks
from .fields import changes, values
from .fields.field import Field, describe
from .geometry.mesh import Mesh
from .geometry.styles import Style, styled
from .geometry.volumes import bounds, depth_range
from .scene import links
from .scene.camera import Camera, lens
from .scene.captions import Caption
from .scene.group import Group
from .scene.light import Light
from .scene.material import Material
from .scene.node import Node
from .scene.placements import Placements, flatten
from .scene.references import Reference
from .scene.shape import Shape
from .scene.skin import Skin
from .transforms import Array, normalize, transform_points

__all__ = ["Axes", "BoundingBox", "Frustum", "Grid", "LightMarker", "Normals", "Skeleton"]

_AXIS_COLORS = "#f0503c", "#4cc94c", "#4c8dff"
_TICKED = {
    "y": [(0, -1, 1), (-1, 0, 1), (1, -1, 0)],
    "z": [(0, -1, -1), (1, 0, -1), (-1, -1, 0)],
}
_CUBE = np.array(list(itertools.product((-1.0, 1.0), repeat=3)))
_CUBE_EDGES = np.array([(i, i | bit) for i in range(8) for bit in (1, 2, 4) if not i & bit])


def _segments(ends: ArrayLike, **fields: Any) -> Mesh:
    """Lines between each pair of points."""
    points = np.reshape(ends, (-1, 3))
    return Mesh(points, lines=np.arange(len(points)).reshape(-1, 2), **fields)


class Axes(Shape):
    """X in red, Y in green and Z in blue. Add it to a group to see that group's axes.

    `labels` is True for their letters, or three names.
    """

    _is_mark = True

    def __init__(self, length: float = 1, labels: Any = False, **fields: Any) -> None:
        arrow = np.array(
            [(0, 0, 0), (1, 0, 0), (1, 0, 0), (0.9, 0.04, 0), (1, 0, 0), (0.9, -0.04, 0)]
        )
        ends = [np.roll(arrow, axis, 1) * values.positive(length) for axis in range(3)]
        colors = np.repeat(_AXIS_COLORS, len(arrow))
        super().__init__(_segments(ends, colors=colors), Material(lit=False), **fields)
        tips, inks = (1.08 * length * np.eye(3)).tolist(), map(values.color, _AXIS_COLORS)
        self._commit({"_captions": tuple(map(Caption, _names(labels), tips, inks)) or None})


def _names(labels: Any) -> list[str]:
    if isinstance(labels, bool):
        return list("xyz" * labels)
    if not hasattr(labels, "__len__") or len(labels) != 3:
        raise ValueError(f"labels is True, False or three names, not {labels!r}")
    return list(map(values.Words(100), labels))


class Grid(Shape):
    """A square of lines on the floor, y = 0."""

    _is_mark = True

    def __init__(
        self, size: float = 10, divisions: int = 10, color: Any = "#78828f", **fields: Any
    ) -> None:
        steps = np.linspace(-1, 1, values.Count(1, 1000)(divisions) + 1)
        along_x = np.array([[(-1, 0, z), (1, 0, z)] for z in steps]) * values.positive(size) / 2
        mesh = _segments([along_x, along_x[..., ::-1]])
        super().__init__(mesh, Material(diffuse=color, lit=False), **fields)


class Skeleton(Shape):
    """The joints of the skins below a node, or else its groups, with bones between them."""

    _is_mark = True

    def __init__(self, node: Node, color: Any = "#ffb020", **fields: Any) -> None:
        skins = (getattr(one, "skin", None) for one in links.descendants(node))
        joints = [joint for skin in skins if skin for joint in skin.joints]
        joints = joints or [one for one in links.descendants(node) if isinstance(one, Group)]
        place = {joint: i for i, joint in enumerate(dict.fromkeys(joints))}
        if not place:
            raise ValueError(f"{describe(node)} has no skin and no groups to be joints")
        bones = [
            (place[above], i)
            for joint, i in place.items()
            for above in joint.parents
            if above in place
        ]
        each = np.arange(len(place))
        skin = Skin(
            list(place),
            np.tile(np.eye(4), (len(each), 1, 1)),
            np.ones((len(each), 1)),
            indices=each[:, None],
        )
        mesh, usual = (
            Mesh(np.zeros((len(each), 3)), lines=bones, points=each),
            {"line_width": 3, "point_size": 8},
        )
        super().__init__(mesh, Material(diffuse=color, lit=False), skin=skin, **usual | fields)


class _Follower(Shape):
    """Lines that are worked out again, when next needed, after their subject changes."""

    _others: tuple[Node, ...] = ()  # that it depends on
    _stale, _is_mark = False, True
    _words: tuple[Caption, ...] = ()  # that `_ends` leaves, in world coordinates

    def __init__(self, subject: Node, kind: type[Node], color: Any, **fields: Any) -> None:
        if not isinstance(subject, kind):
            raise TypeError(f"{type(self).__name__} follows a {kind.__name__}, not {subject!r}")
        super().__init__(Mesh(()), Material(diffuse=color, lit=False), **fields)
        self._start([Reference(node) for node in (subject, *self._others)])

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
        changes.after_copying(twin, functools.partial(_Follower._start, twin, followed))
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
            self._stale = True
            changes.defer(self._redraw)
            changes.publish(self, ("local_matrix",))  # so that views come to look

    def _redraw(self) -> None:
        self._stale = False
        below = [
            n
            for n in links.descendants(self._subject, *self._others)
            if not isinstance(n, _Follower)
        ]
        geometries = (node.geometry for node in below if isinstance(node, Shape))
        self._watched = {*below, *geometries, *links.lineage(self._subject, self)} - {self}
        ends = np.reshape(self._ends(), (-1, 3))
        # About their first point, lines keep their precision at map coordinates.
        origin = ends[0] if len(ends) else np.zeros(3)
        to_parent = np.eye(4)
        with suppress(np.linalg.LinAlgError):  # a parent that is scaled flat shows nothing anyway
            to_parent = np.linalg.inv(links.parent_matrices(self)[0])
        matrix = to_parent @ transforms.translation(*origin)
        words = tuple(w._replace(position=tuple(w.position - origin)) for w in self._words)
        fields = self._validated({"geometry": _segments(ends - origin), "local_matrix": matrix})
        self._commit(fields | {"_captions": words or None})


def _drawn(node: Node, origin: Array) -> Placements:
    """A node's placements, without the helpers, which would otherwise measure themselves."""
    placed = flatten(node, origin)
    for index, _ in placed.of_type(_Follower):
        del placed.surfaces[index]
        placed.captions.pop(index, None)
    return placed


class BoundingBox(_Follower):
    """The box of a node's `world_bounds`.

    `labels` is True, or three names, for numbered ticks along an edge in each direction.
    """

    up = Field(
        None, values.Optional(values.Choice("y", "z")), "For the ticks; None is the scene's."
    )

    _names: tuple[str, ...] = ()

    def __init__(
        self, node: Node, color: Any = "#ffb020", labels: Any = False, **fields: Any
    ) -> None:
        self._names = tuple(_names(labels))
        super().__init__(node, Node, color, **fields)

    def _ends(self) -> Array:
        boxes = (
            bounds(_drawn(self._subject, origin).volumes)
            for origin in links.parent_matrices(self._subject)
        )
        ends: list[Array] = [np.empty((0, 2, 3))]
        self._words = ()
        for box in (box for box in boxes if box is not None):
            ends.append(np.where(_CUBE < 0, *box)[_CUBE_EDGES])
            ends += [self._ticks(box, axis, name) for axis, name in enumerate(self._names)]
        return np.concatenate(ends)

    def _ticks(self, box: Array, axis: int, name: str) -> Array:
        """Along an edge that is on the outline of the box, as a framing camera sees it."""
        is_z_up = any(getattr(n, "up", None) == "z" for n in links.lineage(self, self._subject))
        side = np.array(_TICKED["z" if is_z_up else "y"][axis])
        size, (low, high) = np.ptp(box, axis=0).max(), box[:, axis]
        if high - low <= size / 1000:
            return np.empty((0, 2, 3))
        ticks = round_ticks(low, high, max(round(5 * (high - low) / size), 2))
        feet = np.tile(np.where(side < 0, *box), (len(ticks) + 1, 1))
        feet[:, axis] = [*(at for at, _ in ticks), (low + high) / 2]
        out = normalize(side) * size
        places = feet + out * np.array([0.07] * len(ticks) + [0.18])[:, None]
        texts = *(label for _, label in ticks), name
        self._words += tuple(map(Caption, texts, map(tuple, places.tolist())))
        return np.stack([feet, feet + 0.025 * out], 1)[:-1]


class Normals(_Follower):
    """A line along the normal of each vertex below a node, as its `normal_mode` has them."""

    def __init__(
        self, node: Node, length: float | None = None, color: Any = "#4cd7e0", **fields: Any
    ) -> None:
        self._length = values.Optional(values.positive)(length)
        super().__init__(node, Node, color, **fields)

    def _ends(self) -> Array:
        starts, ways = [np.empty((0, 3))], [np.empty((0, 3))]
        for origin in links.parent_matrices(self._subject):
            placed = _drawn(self._subject, origin)
            for index in placed.surfaces:
                shape, plain = placed.nodes[index], placed.merged(index)
                (surface,) = styled([(plain, Style(normal_mode=shape.normal_mode))])
                if surface.normals is None:
                    continue
                used, matrix = np.unique(surface.triangles), placed.matrices[index]
                points, normals = surface.positions[used], surface.normals[used]
                if shape.normal_mode == "face":
                    points = surface.positions[surface.triangles].mean(1)
                    normals = surface.normals[surface.triangles[:, 0]]
                starts.append(transform_points(matrix, points))
                ways.append(normalize(normals @ transforms.normal_matrix(matrix).T))
        start = np.concatenate(starts)
        length = self._length or (np.linalg.norm(np.ptp(start, axis=0)) / 20 if len(start) else 0)
        return np.stack([start, start + length * np.concatenate(ways)], 1)


class LightMarker(_Follower):
    """A star where a light is, with its cone if it is a spot; or the rays of a directional one.

    `size` is the length of the cone or rays.
    """

    def __init__(
        self, light: Light, size: float = 1, color: Any = "#ffe066", **fields: Any
    ) -> None:
        self._size = values.positive(size)
        super().__init__(light, Light, color, **fields)

    def _ends(self) -> Array:
        light: Any = self._subject
        return np.array(
            [
                self._marker(light, origin @ light.local_matrix)
                for origin in links.parent_matrices(light)
            ]
        )

    def _marker(self, light: Light, matrix: Array) -> Array:
        position, size = matrix @ light.position, self._size
        turn = np.linspace(0, 2 * np.pi, 33)
        circle = np.column_stack([np.cos(turn), np.sin(turn), 0 * turn])
        if position[3] == 0:
            to_world = transforms.look_at(position[:3], (0, 0, 0))[:3, :3]
            tips = circle[:-1:8] * 0.15 + (0, 0, 1)
            arrows = [
                (t, t + way) for t in tips for way in ((0, 0, 1), (0.04, 0, 0.12), (-0.04, 0, 0.12))
            ]
            result: Array = matrix[:3, 3] + size * np.array(arrows) @ to_world
            return result
        rays = np.concatenate([np.eye(3), normalize(_CUBE[:4])]) * 0.08
        ends = np.stack([-rays, rays], 1)
        if light.spot_cutoff < 180:
            to_world = transforms.look_at((0, 0, 0), matrix[:3, :3] @ light.spot_direction)[:3, :3]
            cutoff = np.radians(light.spot_cutoff)
            rim = (circle * np.sin(cutoff) - (0, 0, np.cos(cutoff))) @ to_world
            ends = np.concatenate(
                [ends, np.stack([rim[:-1], rim[1:]], 1), np.stack([0 * rim, rim], 1)[:-1:4]]
            )
        return np.array(position[:3] / position[3] + size * ends)


class Frustum(_Follower):
    """What a camera can see at this `aspect`, with a mark over the top of its near plane.

    A `near` or `far` of None is fitted to `scene`, or with no scene, drawn about the target.
    """

    def __init__(
        self,
        camera: Camera,
        aspect: float = 4 / 3,
        scene: Node | None = None,
        color: Any = "#ffb020",
        **fields: Any,
    ) -> None:
        self._aspect, self._others = values.positive(aspect), () if scene is None else (scene,)
        super().__init__(camera, Camera, color, **fields)

    def _ends(self) -> Array:
        camera: Any = self._subject
        own = lens(camera, links.parent_matrices(camera)[0])
        view, distance = own.view_matrix, own.distance
        depths = (
            depth_range(_drawn(self._others[0], np.eye(4)).volumes, view) if self._others else None
        )
        near, far = own.clip_planes(depths or (distance / 4, distance * 1.5))
        to_eye = np.linalg.inv(own.projection_matrix(self._aspect, near, far))
        corners = transform_points(to_eye, _CUBE)
        mark = transform_points(to_eye, [(-0.3, 1, -1), (0, 1.3, -1), (0, 1.3, -1), (0.3, 1, -1)])
        to_near = np.stack([0 * corners[::2], corners[::2]], 1)
        ends = np.concatenate([corners[_CUBE_EDGES], mark.reshape(2, 2, 3), to_near])
        return transform_points(np.linalg.inv(view), ends)
