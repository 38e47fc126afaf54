"""Helpers whose lines are made once."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..fields import values
from ..fields.field import describe
from ..geometry.mesh import Mesh
from ..scene.graph import links
from ..scene.graph.captions import Caption
from ..scene.graph.drawable import Drawable
from ..scene.materials.material import Material
from ..scene.nodes.group import Group
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape
from ..scene.nodes.skin import Skin

_AXIS_COLORS = "#f0503c", "#4cc94c", "#4c8dff"


def segments(ends: ArrayLike, **fields: Any) -> Mesh:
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
        super().__init__(segments(ends, colors=colors), Material(lit=False), **fields)
        tips, inks = (1.08 * length * np.eye(3)).tolist(), map(values.color, _AXIS_COLORS)
        self._captions = tuple(map(Caption, axis_names(labels), map(tuple, tips), inks))

    def drawable(self) -> Drawable:
        """Return that this node draws its lines, and the names of the axes at their tips."""
        return Drawable(is_shape=True, captions=self._captions)


def axis_names(labels: Any) -> list[str]:
    """Of the axes, from what a helper's `labels` may be."""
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
        mesh = segments([along_x, along_x[..., ::-1]])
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
