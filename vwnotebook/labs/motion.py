"""Checks of how things move, which drive a view's handlers through simulated time."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from ..geometry.mesh import Mesh
from ..scene.materials.material import Material
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape
from ..transforms import Array, normalize, transform_points
from ..view.view import View
from .failure import CheckFailed, brief, require
from .placement import sketch, world_box

_STEP = 0.05  # seconds between looks


def _tracker(node: Node) -> Callable[[], Array]:
    """Follows the point of a node that is now the middle of its box."""
    own = transform_points(np.linalg.pinv(node.world_matrix), world_box(node).mean(0))
    return lambda: transform_points(node.world_matrix, own)


def _settle(view: View) -> None:
    """A handler's first frame may jump a node to where its path starts."""
    require(view.animated, "nothing moves by itself: the view has no on_frame handler")
    view.advance(_STEP)


def circles(
    view: View,
    node: Node,
    around: Node,
    seconds: float = 30,
    *,
    always: Callable[[], None] | None = None,
) -> None:
    """Within `seconds`, a node goes once round another as seen from above, by any smooth path.

    `always` is a further check to make along the way, about every ten degrees.
    """
    _settle(view)
    position, centre = _tracker(node), _tracker(around)
    track, turned, checked = [position() - centre()], 0.0, np.inf
    where = f"around {around.name}"
    for _ in range(int(np.ceil(seconds / _STEP))):
        if always and abs(turned - checked) >= 10:
            always()
            checked = turned
        view.advance(_STEP)
        track.append(position() - centre())
        (x0, _, z0), (x1, _, z1) = track[-2:]
        step = np.degrees(np.arctan2(z0 * x1 - x0 * z1, x0 * x1 + z0 * z1))
        if abs(step) > 45:
            problem = f"jumps {abs(step):.0f}° {where} in {_STEP:g} s, and should move smoothly"
            break
        turned += step
        if abs(turned) >= 359.9:
            return
    else:
        problem = f"goes {abs(turned):.0f}° {where} in {seconds:g} s, and should go all the way"
    steps = np.arange(len(track) - 1)
    path = Mesh(np.array(track), lines=np.column_stack([steps, steps + 1]))
    trail = Shape(path, Material(diffuse="#ffb020")).translate(*centre())
    raise CheckFailed(
        f"{node.name} {problem}", sketch([node, around], trail, azimuth=0, elevation=80)
    )


def moves_forwards(view: View, node: Node, front: ArrayLike, seconds: float = 5) -> None:
    """For `seconds`, a node travels the way that `front`, a direction in its own space, points."""
    _settle(view)
    position, moved = _tracker(node), False
    for _ in range(int(np.ceil(seconds / _STEP))):
        before = position()
        view.advance(_STEP)
        if (way := position() - before).any():
            moved = True
            angle = _angle(way, node.world_matrix[:3, :3] @ front)
            require(angle < 25, f"{node.name} points {angle:.0f}° away from the way it is going")
    require(moved, f"{node.name} does not move in {seconds:g} s")


def moves_on_key(view: View, node: Node, key: str, direction: ArrayLike | None = None) -> None:
    """Holding a key for a moment moves or turns a node; with `direction`, moves it that way."""
    position, matrix = _tracker(node), node.world_matrix
    before = position()
    view.press(key, 0.25)
    require(not np.allclose(node.world_matrix, matrix), f"pressing {key} does not move {node.name}")
    if direction is not None:
        way = position() - before
        require(
            _angle(way, direction) < 25,
            f"pressing {key} moves {node.name} by {brief(way)}, "
            f"and should move it along {brief(np.asarray(direction, float))}",
        )


def _angle(a: ArrayLike, b: ArrayLike) -> float:
    return float(np.degrees(np.arccos(np.clip(normalize(a) @ normalize(b), -1, 1))))
