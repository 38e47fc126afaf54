"""What the pointer is over, and what it drags."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..drawlist.draw_item import DrawItem
from ..drawlist.render_view import RenderView
from ..fields import values
from ..fields.values import Vector
from ..render.picking import pick
from ..scene.graph.placements import Placements
from ..scene.nodes.copies import Copies
from ..transforms import Array, transform_points

ORBIT_PER_PIXEL = 0.007  # radians
STEEPEST = 89.9  # degrees of elevation


@dataclass(frozen=True)
class ClickEvent:
    """A click or hover at pixel (x, y). On the background, the other fields are None."""

    x: int
    y: int
    node: Any = None
    path: tuple[str, ...] | None = None
    """The names from the scene to the node, as `find` takes them."""
    point: Vector | None = None
    """In world coordinates."""
    normal: Vector | None = None
    """In world coordinates, on the side that was clicked."""
    face: int | None = None
    """The row of `node.mesh.faces`; None for a line or point."""
    vertex: int | None = None
    """The row of `node.mesh.positions` that is the nearest corner."""
    value: float | None = None
    """The node's scalar at the point, if it has any."""
    index: int | None = None
    """Which of a node's copies it is."""


@dataclass(frozen=True)
class DragEvent(ClickEvent):
    """What was taken hold of, and in `x`, `y` and `point`, where it is now.

    The point moves in a plane that faces the camera. `node` is the draggable one, if any is.
    """

    type: str = "start"
    """"start", "move" or "end"."""
    start: Vector | None = None
    """The point that was taken hold of."""
    shape: Any = None
    """The shape that was, which may be below the `node`."""


def _path(placements: Placements, index: int) -> tuple[str, ...]:
    path = placements.path(index)
    with contextlib.suppress(KeyError):  # it has just been removed
        placements.nodes[0].find(path)  # so that the node keeps its place
    return path


def point_at(
    render_view: RenderView, x: int, y: int, among: list[DrawItem] | None = None
) -> tuple[ClickEvent, int | None]:
    """The event for a pixel, and the placement that is there."""
    if (hit := pick(render_view, x, y, among=among)) is None:
        return ClickEvent(x, y), None
    point, normal = values.point(hit.world_point), values.point(hit.world_normal())
    at, numbers = hit.item.placement, (hit.face, hit.vertex, hit.value, hit.copy)
    return ClickEvent(
        x, y, hit.item.node, _path(render_view.placements, at), point, normal, *numbers
    ), at


def across_the_picture(render_view: RenderView, point: Any, dx: float, dy: float) -> Array:
    """A point of the world, moved by some pixels at its own depth."""
    to_window = render_view.viewport_matrix @ render_view.projection_matrix
    eye = transform_points(render_view.view_matrix, point)
    w = (to_window @ (*eye, 1))[3]
    way = np.array([dx * w / to_window[0, 0], dy * w / to_window[1, 1], 0])
    result: Array = point + way @ render_view.view_matrix[:3, :3]
    return result


class Drag:
    """From a press on a shape to the release. js/src/ui/grabs.ts runs ahead of it in a browser."""

    def __init__(self, placements: Placements, at: int, press: ClickEvent) -> None:
        carrier = self.carrier(placements, at)
        self._moves = carrier is not None
        held = at if carrier is None else carrier
        node, path = placements.nodes[held], _path(placements, held)
        fields: dict[str, Any] = vars(press) | {"node": node, "path": path}
        self.event = DragEvent(**fields, start=press.point, shape=placements.nodes[at])
        self._is_one_copy = isinstance(node, Copies)
        space = held if self._is_one_copy else placements.parents[held]
        linear = np.eye(3) if space < 0 else placements.node_matrices[space, :3, :3]
        self._to_space = np.linalg.pinv(linear)
        self._home = self._positions()[press.index] if self._is_one_copy else node.translation

    @staticmethod
    def carrier(placements: Placements, at: int) -> int | None:
        """The nearest draggable placement at or above one."""
        while at >= 0 and not placements.nodes[at].draggable:
            at = placements.parents[at]
        return at if at >= 0 else None

    @staticmethod
    def in_the_way(render_view: RenderView) -> list[DrawItem]:
        """What a press may land on: faces, and the lines and points that can be dragged."""
        return [
            item
            for item in render_view.shapes
            if len(item.mesh_data.triangles)
            or Drag.carrier(render_view.placements, item.placement) is not None
        ]

    def to(self, x: int, y: int, point: Any) -> DragEvent:
        """Move on, and take a draggable node along."""
        event = self.event = replace(self.event, x=x, y=y, point=values.point(point), type="move")
        place = self._home + self._to_space @ np.subtract(point, np.array(event.start))
        if self._moves and not self._is_one_copy:
            event.node.translation = place
        elif self._moves and event.index is not None and event.index < len(self._positions()):
            (positions := self._positions())[event.index] = place
            event.node.positions = positions
        return event

    def end(self) -> DragEvent:
        """Let go, leaving the node where the handlers have."""
        return replace(self.event, type="end")

    def _positions(self) -> Array:
        node = self.event.node
        return np.zeros((node.count, 3)) + (0 if node.positions is None else node.positions)


def drag_events(
    render_view: RenderView,
    start: tuple[int, int],
    end: tuple[int, int],
    steps: int,
    any_shape: bool,
) -> Iterator[DragEvent]:
    """Do what the mouse would between two pixels. If that is to orbit, there are no events."""
    way = values.Numbers(2)(end) - values.Numbers(2)(start)
    shares = np.linspace(0, 1, values.Count(1, 10_000)(steps) + 1)[1:]
    press, at = point_at(render_view, *start, None if any_shape else Drag.in_the_way(render_view))
    if at is None or not (any_shape or Drag.carrier(render_view.placements, at) is not None):
        camera, (across, up) = render_view.camera, np.degrees(way * ORBIT_PER_PIXEL)
        elevation = np.clip(camera.elevation + up, -STEEPEST, STEEPEST)
        camera.update(azimuth=camera.azimuth - across, elevation=elevation)
        return
    yield (drag := Drag(render_view.placements, at, press)).event
    for share in shares:
        x, y = np.rint(start + share * way).astype(int).tolist()
        yield drag.to(x, y, across_the_picture(render_view, press.point, *share * way))
    yield drag.end()
