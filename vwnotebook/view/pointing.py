"""Pointer events: finding what is under a pixel, and dragging it.

A placement is one occurrence of a node in the scene graph, given as an index into `Placements`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..drawlist.draw_item import DrawItem
from ..drawlist.render_view import RenderView
from ..fields import values
from ..fields.values import Vector
from ..geometry.labels import Category
from ..render.picking import pick
from ..render.splats.weights import picked_splat, splats_at
from ..scene.graph.placements import Placements
from ..scene.nodes.camera import Camera
from ..scene.nodes.copies import Copies
from ..scene.nodes.node import Node
from ..shading.color_mapping import Coloring
from ..transforms import Array, transform_points

ORBIT_PER_PIXEL = 0.007  # radians
MAX_ORBIT_ELEVATION = 89.9  # the largest elevation that orbiting reaches, in degrees
_MAX_DRAG_STEPS = 10_000


@dataclass(frozen=True)
class ClickEvent:
    """A click or hover at pixel (x, y). On the background, the other fields are None."""

    x: int
    """The pixel's column, counted from the left."""
    y: int
    """The pixel's row, counted from the top."""
    node: Any = None
    """The node that was hit, which may be of any class that draws."""
    path: tuple[str, ...] | None = None
    """The names from the scene to the node, as `find` takes them."""
    point: Vector | None = None
    """The point that was hit, in world coordinates."""
    normal: Vector | None = None
    """The normal in world coordinates, on the side that was hit."""
    face: int | None = None
    """The row of `node.mesh.faces` that was hit, or None for a line, a point or a cut."""
    vertex: int | None = None
    """The row of `node.mesh.positions` that is the nearest corner, or None on a cut."""
    value: Any = None
    """The node's scalar at the point, or the name of its category there, if it has scalars."""
    index: int | None = None
    """The index of the copy that was hit, if the node draws copies, or else of the splat."""


@dataclass(frozen=True)
class DragEvent(ClickEvent):
    """One step of a drag.

    It has the same fields as a click, for the point where the drag began, except that `x`, `y` and
    `point` follow the pointer. The point moves in a plane that faces the camera. `node` is the
    draggable node at or above the shape, if there is one.
    """

    type: str = "start"
    """One of "start", "move" and "end"."""
    start: Vector | None = None
    """The point where the drag began, in world coordinates."""
    shape: Node | None = None
    """The shape on which the drag began, which may be below `node`."""


def event_for_pixel(
    render_view: RenderView, x: int, y: int, among: list[DrawItem] | None = None
) -> tuple[ClickEvent, int | None]:
    """Return the event for a pixel, and the index of the placement there, or None for a miss.

    If `among` is given, only those items can be hit.
    """
    hit = pick(render_view, x, y, among=among)
    splat = picked_splat(splats_at(render_view, x, y, hidden_by=hit)) if among is None else None
    if splat is not None:
        path = render_view.placements.path(splat.placement)
        event = ClickEvent(x, y, node=splat.node, point=splat.point, path=path, index=splat.row)
        return event, splat.placement
    if hit is None:
        return ClickEvent(x, y), None

    placement = hit.item.placement
    event = ClickEvent(
        x,
        y,
        node=hit.item.node,
        point=values.point(hit.world_point),
        normal=values.point(hit.world_normal()),
        path=render_view.placements.path(placement),
        face=hit.face,
        vertex=hit.vertex,
        value=hit.value,
        index=hit.copy_index,
    )
    return event, placement


def reported_value(coloring: Coloring | None, text: str | None) -> Category | None:
    """Return an event's value from a browser's text of a scalar, or of a category's index."""
    return None if text is None or coloring is None else coloring.user_value(float(text))


def pressable_items(render_view: RenderView) -> list[DrawItem]:
    """Return what a press may land on: all faces, and the lines and points that can be dragged."""
    return [
        item
        for item in render_view.shapes
        if len(item.mesh_data.triangles) > 0
        or _draggable_ancestor(render_view.placements, item.placement) is not None
    ]


class Drag:
    """A drag, from the press on a shape to the release. It moves the draggable node, if any.

    In a browser, js/src/ui/node-drags.ts draws the node at the pointer without waiting for this.
    """

    def __init__(self, placements: Placements, placement: int, press: ClickEvent) -> None:
        """Begin a drag. `placement` is the index of the shape that `press` landed on."""
        draggable = _draggable_ancestor(placements, placement)
        target = placement if draggable is None else draggable
        node = placements.nodes[target]

        press = replace(press, node=node, path=placements.path(target))
        self.event = DragEvent(**vars(press), start=press.point, shape=placements.nodes[placement])
        """The latest event of the drag."""
        self._is_draggable = draggable is not None
        self._is_single_copy = isinstance(node, Copies)

        # A copy's position is in its node's space, and a node's translation is in its parent's.
        if self._is_single_copy:
            space = target
            self._start_position = self._copy_positions()[press.index]
        else:
            space = placements.parents[target]
            self._start_position = node.translation
        is_world_space = space < 0  # The root has no parent.
        space_to_world = np.eye(3) if is_world_space else placements.node_matrices[space, :3, :3]
        self._world_to_space = np.linalg.pinv(space_to_world)

    def move_to(self, x: int, y: int, point: ArrayLike) -> DragEvent:
        """Move the drag to a pixel and its point in the world, and return the event."""
        event = replace(self.event, x=x, y=y, point=values.point(point), type="move")
        self.event = event
        if not self._is_draggable:
            return event

        world_offset = np.subtract(point, np.array(event.start))
        position = self._start_position + self._world_to_space @ world_offset
        if self._is_single_copy:
            self._move_copy(event.index, position)
        else:
            event.node.translation = position
        return event

    def end(self) -> DragEvent:
        """Return the event of the release. The node stays where the handlers have left it."""
        return replace(self.event, type="end")

    def _move_copy(self, index: int | None, position: Array) -> None:
        """Move one of the node's copies, unless a handler has removed it."""
        positions = self._copy_positions()
        if index is not None and index < len(positions):
            positions[index] = position
            self.event.node.positions = positions

    def _copy_positions(self) -> Array:
        """Return the position of each of the node's copies, as a new (n, 3) array."""
        node = self.event.node
        positions = np.zeros((node.count, 3))
        if node.positions is not None:
            positions += node.positions
        return positions


def simulate_drag(
    render_view: RenderView,
    start: tuple[int, int],
    end: tuple[int, int],
    steps: int,
    drags_any_shape: bool,
) -> Iterator[DragEvent]:
    """Do what the mouse would between two pixels, and yield the events.

    A drag that begins on nothing draggable orbits the camera, and has no events. With
    `drags_any_shape`, a drag that begins on any shape has events.
    """
    offset = values.Numbers(2)(end) - values.Numbers(2)(start)
    step_count = values.Count(1, _MAX_DRAG_STEPS)(steps)
    placements = render_view.placements

    candidates = None if drags_any_shape else pressable_items(render_view)
    press, placement = event_for_pixel(render_view, *start, among=candidates)
    if placement is None or (
        not drags_any_shape and _draggable_ancestor(placements, placement) is None
    ):
        _orbit(render_view.camera, offset)
        return

    drag = Drag(placements, placement, press)
    yield drag.event
    for fraction in np.linspace(0, 1, step_count + 1)[1:]:
        dx, dy = fraction * offset
        x, y = np.rint(np.add(start, (dx, dy))).astype(int).tolist()
        yield drag.move_to(x, y, _shift_by_pixels(render_view, np.array(press.point), dx, dy))
    yield drag.end()


def _orbit(camera: Camera, pixel_offset: ArrayLike) -> None:
    """Orbit a camera as far as a drag of (dx, dy) pixels does."""
    degrees_x, degrees_y = np.degrees(np.multiply(pixel_offset, ORBIT_PER_PIXEL))
    elevation = np.clip(camera.elevation + degrees_y, -MAX_ORBIT_ELEVATION, MAX_ORBIT_ELEVATION)
    camera.update(azimuth=camera.azimuth - degrees_x, elevation=elevation)


def _shift_by_pixels(render_view: RenderView, world_point: Array, dx: float, dy: float) -> Array:
    """Return a point of the world after it has moved by (dx, dy) pixels at its own depth."""
    eye_to_window = render_view.viewport_matrix @ render_view.projection_matrix
    eye_point = transform_points(render_view.view_matrix, world_point)
    w = (eye_to_window @ (*eye_point, 1))[3]

    eye_offset = np.array([dx * w / eye_to_window[0, 0], dy * w / eye_to_window[1, 1], 0])
    shifted: Array = world_point + eye_offset @ render_view.view_matrix[:3, :3]
    return shifted


def _draggable_ancestor(placements: Placements, placement: int) -> int | None:
    """Return the nearest draggable placement at or above this one, or None."""
    while placement >= 0:
        if placements.nodes[placement].draggable:
            return placement
        placement = placements.parents[placement]
    return None
