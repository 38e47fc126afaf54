"""Helpers whose lines are built once: Axes, Grid and Skeleton."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..fields import values
from ..fields.field import describe
from ..geometry.mesh import Mesh
from ..geometry.up_axes import TO_Y_UP, UP_AXES
from ..scene.graph import links
from ..scene.graph.captions import Caption
from ..scene.graph.drawable import Drawable
from ..scene.materials.material import Material
from ..scene.nodes.group import Group
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape
from ..scene.nodes.skin import Skin
from .lines import ColorLike, axis_names, segment_mesh

_AXIS_COLORS = "#f0503c", "#4cc94c", "#4c8dff"
_X_ARROW = np.array([(0, 0, 0), (1, 0, 0), (1, 0, 0), (0.9, 0.04, 0), (1, 0, 0), (0.9, -0.04, 0)])
"""The endpoints of a unit arrow along X: its shaft, and then the two lines of its head."""
_LABEL_DISTANCE = 1.08  # An axis's name is this many arrow lengths from the origin.

_MAX_GRID_DIVISIONS = 1000
_SKELETON_DEFAULTS = {"line_width": 3, "point_size": 8}


class Axes(Shape):
    """Arrows along X in red, Y in green and Z in blue. Add it to a group to see that group's axes.

    Parameters
    ----------
    length : float, default 1
        The length of each arrow in the parent's units, above 0.
    labels : bool or three strings, default False
        True writes x, y and z at the tips, and three strings are written in their place.
    **fields
        Values for the fields of a Shape, such as `line_width`.
    """

    _is_annotation = True

    def __init__(
        self, length: float = 1, labels: bool | Sequence[str] = False, **fields: Any
    ) -> None:
        length = values.positive(length)
        # Rolling the coordinates turns the arrow along X into one along Y, and then along Z.
        arrows = [np.roll(_X_ARROW, shift=axis, axis=1) * length for axis in range(3)]
        mesh = segment_mesh(arrows, colors=np.repeat(_AXIS_COLORS, len(_X_ARROW)))
        super().__init__(mesh, Material(lit=False), **fields)

        label_positions = (_LABEL_DISTANCE * length * np.eye(3)).tolist()
        self._axis_captions = tuple(
            Caption(name, tuple(position), values.color(color))
            for name, position, color in zip(axis_names(labels), label_positions, _AXIS_COLORS)
        )

    def drawable(self) -> Drawable:
        """Return a Drawable for the lines, with the names of the axes at their tips."""
        return Drawable(is_shape=True, captions=self._axis_captions)


class Grid(Shape):
    """A square grid of lines on the floor, centred on the origin.

    Parameters
    ----------
    size : float, default 10
        The length of each edge in the parent's units, above 0.
    divisions : int, default 10
        The number of cells along each edge, from 1 to 1000.
    color : colour, default "#78828f"
        The colour of the lines, as a CSS name, a hex string or numbers from 0 to 1.
    up : {"x", "y", "z", "-x", "-y", "-z"}, default "y"
        The axis that the floor faces along. Give it the scene's `up`.
    **fields
        Values for the fields of a Shape, such as `line_width`.
    """

    _is_annotation = True

    def __init__(
        self,
        size: float = 10,
        divisions: int = 10,
        color: ColorLike = "#78828f",
        *,
        up: str = "y",
        **fields: Any,
    ) -> None:
        line_count = values.Count(1, _MAX_GRID_DIVISIONS)(divisions) + 1
        unit_lines = np.array([[(-1, 0, z), (1, 0, z)] for z in np.linspace(-1, 1, line_count)])
        along_x = unit_lines * values.positive(size) / 2
        along_z = along_x[..., ::-1]  # This swaps x and z.
        mesh = segment_mesh(np.array([along_x, along_z]) @ TO_Y_UP[UP_AXES(up)])
        super().__init__(mesh, Material(diffuse=color, lit=False), **fields)


class Skeleton(Shape):
    """A point at each joint of the skins below a node, with a bone from each joint to its parent.

    Parameters
    ----------
    node : Node
        The node to search. If it has no skins, it and the groups below it are the joints.
    color : colour, default "#ffb020"
        The colour of the joints and bones, as a CSS name, a hex string or numbers from 0 to 1.
    **fields
        Values for the fields of a Shape. `line_width` defaults to 3 pixels, and `point_size` to 8.
    """

    _is_annotation = True

    def __init__(self, node: Node, color: ColorLike = "#ffb020", **fields: Any) -> None:
        joints = _find_joints(node)
        if not joints:
            raise ValueError(
                f"{describe(node)} has no skin and no groups to be joints; give a Group or a Scene"
            )
        joint_indices = {joint: index for index, joint in enumerate(joints)}
        bones = [
            (joint_indices[parent], index)
            for index, joint in enumerate(joints)
            for parent in joint.parents
            if parent in joint_indices
        ]

        # Each vertex lies at the origin and is bound to one joint, so skinning moves it there.
        vertices = np.arange(len(joints))
        mesh = Mesh(np.zeros((len(joints), 3)), lines=bones, points=vertices)
        inverse_bind_matrices = np.tile(np.eye(4), (len(joints), 1, 1))
        weights = np.ones((len(joints), 1))
        skin = Skin(joints, inverse_bind_matrices, weights, indices=vertices[:, None])

        material = Material(diffuse=color, lit=False)
        super().__init__(mesh, material, skin=skin, **(_SKELETON_DEFAULTS | fields))


def _find_joints(root: Node) -> list[Node]:
    """Return the joints of the skins at and below a node, each once, or else the groups there."""
    nodes = list(links.descendants(root))
    skins = [node.skin for node in nodes if isinstance(node, Shape) and node.skin is not None]
    joints: list[Node] = [joint for skin in skins for joint in skin.joints]
    if not joints:
        joints = [node for node in nodes if isinstance(node, Group)]
    return list(dict.fromkeys(joints))
