"""Checks of how nodes move, which run a view's handlers through simulated time."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from ..geometry.mesh import Mesh
from ..scene.materials.material import Material
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape
from ..transforms import Array, normalize, transform_points
from ..view.view import View
from .failure import CheckFailed, format_value, require
from .placement import draw_nodes, require_bounds

_STEP_SECONDS = 0.05  # A node's position is sampled this often.
_KEY_HOLD_SECONDS = 0.25
_FULL_TURN_DEGREES = 359.9  # This is a little short, to allow for rounding.
_MAX_STEP_DEGREES = 45  # A node that goes farther round in one step has jumped.
_DEGREES_BETWEEN_CHECKS = 10  # `circles` calls its `always` check this often.
_MAX_HEADING_ERROR_DEGREES = 25
_TRAIL_COLOR = "#ffb020"


def circles(
    view: View,
    node: Node,
    around: Node,
    seconds: float = 30,
    *,
    always: Callable[[], None] | None = None,
) -> None:
    """Check that a node goes once round another, as seen from above, by any smooth path.

    The view's time is advanced until the node has gone round, in either direction about y.

    Parameters
    ----------
    view : View or Viewer
        The view whose frame handlers or animations move the node.
    node : Node
        The node that must move.
    around : Node
        The node that it must go round, which may move too.
    seconds : float, default 30
        The simulated time that one turn may take, in seconds.
    always : callable or None, default None
        A further check, with no arguments. It is made at the start and about every ten degrees.

    Raises
    ------
    CheckFailed
        If the node does not go all the way round in time, or jumps over 45 degrees in 0.05 s.
    """
    _start_animation(view)
    get_node_position = _make_centre_getter(node)
    get_pivot_position = _make_centre_getter(around)
    offsets = [get_node_position() - get_pivot_position()]
    total_degrees = 0.0
    degrees_at_last_check = math.inf

    for _ in range(math.ceil(seconds / _STEP_SECONDS)):
        if always and abs(total_degrees - degrees_at_last_check) >= _DEGREES_BETWEEN_CHECKS:
            always()
            degrees_at_last_check = total_degrees

        view.advance(_STEP_SECONDS)
        offsets.append(get_node_position() - get_pivot_position())
        step_degrees = _degrees_about_y(offsets[-2], offsets[-1])
        if abs(step_degrees) > _MAX_STEP_DEGREES:
            raise CheckFailed(
                f"{node.name} jumps {abs(step_degrees):.0f}° around {around.name} "
                f"in {_STEP_SECONDS:g} s, and should move smoothly",
                _draw_trail(node, around, offsets, get_pivot_position()),
            )

        total_degrees += step_degrees
        if abs(total_degrees) >= _FULL_TURN_DEGREES:
            return

    raise CheckFailed(
        f"{node.name} goes {abs(total_degrees):.0f}° around {around.name} "
        f"in {seconds:g} s, and should go all the way",
        _draw_trail(node, around, offsets, get_pivot_position()),
    )


def moves_forwards(view: View, node: Node, front: ArrayLike, seconds: float = 5) -> None:
    """Check that a node travels in the direction that its front points.

    Parameters
    ----------
    view : View or Viewer
        The view whose frame handlers or animations move the node. Its time is advanced.
    node : Node
        The node that must move.
    front : (x, y, z)
        The direction of the node's front, in the node's local space. Its length does not matter.
    seconds : float, default 5
        The simulated time for which the node is watched, in seconds.

    Raises
    ------
    CheckFailed
        If the node never moves, or ever moves 25 degrees or more away from where it points.
    """
    _start_animation(view)
    get_node_position = _make_centre_getter(node)
    has_moved = False
    for _ in range(math.ceil(seconds / _STEP_SECONDS)):
        start = get_node_position()
        view.advance(_STEP_SECONDS)
        displacement = get_node_position() - start
        if displacement.any():
            has_moved = True
            world_front = node.world_matrix[:3, :3] @ front
            error_degrees = _degrees_between(displacement, world_front)
            require(
                error_degrees < _MAX_HEADING_ERROR_DEGREES,
                f"{node.name} points {error_degrees:.0f}° away from the way it is going",
            )
    require(has_moved, f"{node.name} does not move in {seconds:g} s")


def moves_on_key(view: View, node: Node, key: str, direction: ArrayLike | None = None) -> None:
    """Check that holding a key for a quarter of a second moves or turns a node.

    Parameters
    ----------
    view : View or Viewer
        The view whose key handlers or frame handlers move the node.
    node : Node
        The node that must move.
    key : str
        The key, as `View.press` takes it, such as "w" or "ArrowUp".
    direction : (x, y, z) or None, default None
        The direction in which the node must move, in world space, to within 25 degrees. With
        None, any change of its world matrix passes.

    Raises
    ------
    CheckFailed
        If the node stays as it was, or moves in another direction.
    """
    get_node_position = _make_centre_getter(node)
    start_matrix = node.world_matrix
    start = get_node_position()
    view.press(key, _KEY_HOLD_SECONDS)

    has_moved = not np.allclose(node.world_matrix, start_matrix)
    require(has_moved, f"pressing {key} does not move {node.name}")
    if direction is not None:
        displacement = get_node_position() - start
        require(
            _degrees_between(displacement, direction) < _MAX_HEADING_ERROR_DEGREES,
            f"pressing {key} moves {node.name} by {format_value(displacement)}, "
            f"and should move it along {format_value(np.asarray(direction, float))}",
        )


def _start_animation(view: View) -> None:
    """Fail unless a view is animated, and then advance it by one step that is not judged.

    Its first frame may jump a node to the start of a path.
    """
    require(view.animated, "nothing moves by itself: the view has no on_frame handler")
    view.advance(_STEP_SECONDS)


def _make_centre_getter(node: Node) -> Callable[[], Array]:
    """Return a function that gives the current world position of a point fixed to a node.

    The point is the one that is now at the centre of the node's bounding box.
    """
    world_to_local = np.linalg.pinv(node.world_matrix)
    local_centre = transform_points(world_to_local, require_bounds(node).mean(axis=0))
    return lambda: transform_points(node.world_matrix, local_centre)


def _degrees_about_y(start: Array, end: Array) -> float:
    """Return the signed angle about the y axis from one (x, y, z) vector to another."""
    x0, _, z0 = start
    x1, _, z1 = end
    return float(np.degrees(np.arctan2(z0 * x1 - x0 * z1, x0 * x1 + z0 * z1)))


def _degrees_between(u: ArrayLike, v: ArrayLike) -> float:
    """Return the angle between two vectors, from 0 to 180 degrees."""
    cosine = np.clip(normalize(u) @ normalize(v), -1, 1)
    return float(np.degrees(np.arccos(cosine)))


def _draw_trail(node: Node, around: Node, offsets: list[Array], pivot: Array) -> Image.Image:
    """Draw two nodes from above, with a line through the offsets from a pivot in world space."""
    starts = np.arange(len(offsets) - 1)
    polyline = Mesh(np.array(offsets), lines=np.column_stack([starts, starts + 1]))
    trail = Shape(polyline, Material(diffuse=_TRAIL_COLOR)).translate(*pivot)
    return draw_nodes([node, around], trail, azimuth=0, elevation=80)
