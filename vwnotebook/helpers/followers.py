"""Helpers that follow the geometry below a node: BoundingBox, Normals and OpenEdges."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ..drawlist.colorbars import round_ticks
from ..fields import values
from ..fields.field import Field
from ..geometry.bounding_volumes import bounds
from ..geometry.draw_styles import DrawStyle, apply_styles
from ..geometry.extent import BOX_CORNERS
from ..geometry.up_axes import TO_Y_UP, UP_AXES
from ..scene.description import measure_surface
from ..scene.graph import links
from ..scene.graph.captions import Caption
from ..scene.nodes.group import outermost_scene
from ..scene.nodes.node import Node
from ..transforms import Array, normal_matrix, normalize, transform_points
from .follower import Follower, flatten_without_followers
from .lines import BOX_EDGES, ColorLike, axis_names

_EDGES_WITH_TICKS = np.array([(0, -1, 1), (-1, 0, 1), (1, -1, 0)])
"""The direction from an upright box's centre to the edge that has the ticks for X, Y or Z.

These edges are on the outline of the box, as a camera that frames the scene sees it.
"""
_TICK_DIRECTIONS = np.array([(0, -0.5, 1), (-1, 0, 0.2), (1, -0.5, 0)])
"""The direction of each of those edges' ticks. Where two edges meet, theirs point well apart."""

_MAX_FLAT_DEPTH = 0.03  # as a share of the shorter of a box's width and height

# These limit the number of intervals between ticks that is asked for along an edge.
_MIN_TICK_STEPS = 2
_MAX_TICK_STEPS = 5

# These lengths are fractions of the longest side of the box.
_MIN_EDGE_LENGTH_FOR_TICKS = 0.001
_TICK_LENGTH = 0.025
_NUMBER_GAP = 0.015  # This is between a tick and its number.
_NAME_GAP = 0.05  # This is from the numbers to the middle of the axis's name.
# Text has its size in pixels, so these two are estimates for a box that fills a usual picture.
_DIGIT_WIDTH = 0.03
_MIN_NUMBER_WIDTH = 0.11

# Where captions would touch in the picture, a tick's number gives way to an axis's name.
_NUMBER_PRIORITY = 0
_NAME_PRIORITY = 1

_NORMAL_LENGTHS_PER_DIAGONAL = 20
"""A normal's default length is the diagonal of the box around the vertices, divided by this."""


class BoundingBox(Follower):
    """The edges of a node's `world_bounds`, which follow the node as it changes.

    Parameters
    ----------
    node : Node
        The node to enclose, with all that is below it.
    color : colour, default "#ffb020"
        The colour of the lines, as a CSS name, a hex string or numbers from 0 to 1.
    labels : bool or three strings, default False
        True adds numbered ticks along an edge in each direction, named x, y and z. Three strings
        give them other names.
    **fields
        Values for `up` and for the fields of a Shape, such as `line_width`.
    """

    up = Field(
        None,
        values.Optional(UP_AXES),
        "The up axis, which decides the edges that get ticks. None is the scene's.",
    )

    _axis_names: tuple[str, ...] = ()

    def __init__(
        self,
        node: Node,
        color: ColorLike = "#ffb020",
        labels: bool | Sequence[str] = False,
        **fields: Any,
    ) -> None:
        self._axis_names = tuple(axis_names(labels))
        super().__init__(node, subject_type=Node, color=color, **fields)

    def _build_segments(self) -> Array:
        """Return the edges and ticks of each placement's box, and store the ticks' captions."""
        segments: list[Array] = [np.empty((0, 2, 3))]
        captions: list[Caption] = []
        for parent_matrix in links.parent_matrices(self._subject):
            box = bounds(flatten_without_followers(self._subject, parent_matrix).volumes)
            if box is None:
                continue
            low, high = box
            segments.append(np.where(BOX_CORNERS < 0, low, high)[BOX_EDGES])
            for axis, name in enumerate(self._axis_names):
                ticks, tick_captions = _build_ticks(box, axis, name, self._up_axis())
                segments.append(ticks)
                captions += tick_captions

        self._world_captions = tuple(captions)
        return np.concatenate(segments)

    def _up_axis(self) -> str:
        """Return `up`, or if that is None, the up axis of the scene."""
        if self.up is not None:
            return self.up
        outermost = outermost_scene(self, self._subject)
        return "y" if outermost is None else outermost.up


def _build_ticks(box: Array, axis: int, name: str, up: str) -> tuple[Array, list[Caption]]:
    """Return the (n, 2, 3) tick lines along one edge of a box, and that edge's captions.

    `box` is the (2, 3) lowest and highest corner. The captions are the ticks' numbers and `name`.
    """
    low, high = box
    longest_side = (high - low).max()
    length = high[axis] - low[axis]
    if length <= _MIN_EDGE_LENGTH_FOR_TICKS * longest_side:
        return np.empty((0, 2, 3)), []

    upright_axis = np.abs(TO_Y_UP[up][:, axis]).argmax()
    edge_direction = _EDGES_WITH_TICKS[upright_axis] @ TO_Y_UP[up]
    outward = _tick_direction(high - low, upright_axis, up) * longest_side

    def point_on_edge(coordinate: float, distance_outward: float) -> tuple[float, ...]:
        point = np.where(edge_direction < 0, low, high)
        point[axis] = coordinate
        return tuple((point + distance_outward * outward).tolist())

    segments = []
    captions = []
    max_steps = max(round(_MAX_TICK_STEPS * length / longest_side), _MIN_TICK_STEPS)
    ticks = round_ticks(low[axis], high[axis], max_steps)
    number_width = _MIN_NUMBER_WIDTH
    if upright_axis == 1:  # Beside the vertical edge, longer numbers need more room.
        number_width = max([number_width, *(_DIGIT_WIDTH * len(label) for _, label in ticks)])
    for coordinate, label in ticks:
        segments.append([point_on_edge(coordinate, 0), point_on_edge(coordinate, _TICK_LENGTH)])
        position = point_on_edge(coordinate, _TICK_LENGTH + _NUMBER_GAP + number_width / 2)
        captions.append(Caption(label, position, priority=_NUMBER_PRIORITY))

    middle = (low[axis] + high[axis]) / 2
    position = point_on_edge(middle, _TICK_LENGTH + _NUMBER_GAP + number_width + _NAME_GAP)
    captions.append(Caption(name, position, priority=_NAME_PRIORITY))
    return np.reshape(segments, (-1, 2, 3)), captions


def _tick_direction(size: Array, upright_axis: int, up: str) -> Array:
    """Return the unit vector along one edge's ticks, for a box whose sides have these lengths."""
    direction = _TICK_DIRECTIONS[upright_axis]
    width, height, depth = np.abs(TO_Y_UP[up]) @ size
    if depth < _MAX_FLAT_DEPTH * min(width, height):
        direction = direction * (1, 1, 0)  # A flat drawing must stay flat, to be seen face on.
    return normalize(direction @ TO_Y_UP[up])


class OpenEdges(Follower):
    """The edges at which the surfaces below a node end, which `describe` counts.

    Parameters
    ----------
    node : Node
        The node whose shapes to check.
    color : colour, default "#ff2d55"
        The colour of the lines, as a CSS name, a hex string or numbers from 0 to 1.
    **fields
        Values for the fields of a Shape. The default `line_width` is 3.
    """

    def __init__(self, node: Node, color: ColorLike = "#ff2d55", **fields: Any) -> None:
        super().__init__(node, subject_type=Node, color=color, **{"line_width": 3} | fields)

    def _build_segments(self) -> Array:
        return np.concatenate(
            [
                measure_surface(flatten_without_followers(self._subject, matrix)).open_edges
                for matrix in links.parent_matrices(self._subject)
            ]
        )


class Normals(Follower):
    """A line along each normal of the shapes below a node, as their `normal_mode` gives them.

    Parameters
    ----------
    node : Node
        The node whose shapes to show the normals of.
    length : float, optional
        The length of each line in world units, above 0. The default is a twentieth of the diagonal
        of the box around the lines' starting points.
    color : colour, default "#4cd7e0"
        The colour of the lines, as a CSS name, a hex string or numbers from 0 to 1.
    **fields
        Values for the fields of a Shape, such as `line_width`.
    """

    def __init__(
        self, node: Node, length: float | None = None, color: ColorLike = "#4cd7e0", **fields: Any
    ) -> None:
        self._length = values.Optional(values.positive)(length)
        super().__init__(node, subject_type=Node, color=color, **fields)

    def _build_segments(self) -> Array:
        start_blocks = [np.empty((0, 3))]
        normal_blocks = [np.empty((0, 3))]
        for points, normals in _world_normals(self._subject):
            start_blocks.append(points)
            normal_blocks.append(normals)
        starts = np.concatenate(start_blocks)
        if not len(starts):
            return np.empty((0, 2, 3))

        length = self._length
        if length is None:
            length = float(np.linalg.norm(np.ptp(starts, axis=0))) / _NORMAL_LENGTHS_PER_DIAGONAL
        return np.stack([starts, starts + length * np.concatenate(normal_blocks)], axis=1)


def _world_normals(root: Node) -> Iterator[tuple[Array, Array]]:
    """Yield (n, 3) points and their unit normals, in world space, for each shape below a node."""
    for parent_matrix in links.parent_matrices(root):
        placements = flatten_without_followers(root, parent_matrix)
        for index in placements.meshes:
            normal_mode = placements.nodes[index].normal_mode
            (mesh,) = apply_styles([(placements.merged(index), DrawStyle(normal_mode=normal_mode))])
            if mesh.normals is None:
                continue

            if normal_mode == "face":
                points = mesh.positions[mesh.triangles].mean(axis=1)
                normals = mesh.normals[mesh.triangles[:, 0]]
            else:
                vertices = np.unique(mesh.triangles)
                points = mesh.positions[vertices]
                normals = mesh.normals[vertices]
            matrix = placements.matrices[index]
            yield transform_points(matrix, points), normalize(normals @ normal_matrix(matrix).T)
