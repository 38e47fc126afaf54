"""The drags of nodes that a browser reports. js/src/ui/node-drags.ts sends the reports."""

from collections.abc import Iterator
from typing import TypedDict

from ...drawlist.draw_list import DrawList
from ...fields import values
from ..pointing import ClickEvent, Drag, DragEvent, reported_value
from .protocol import Report


class _Acknowledgement(TypedDict):
    """The last report from one browser view that the kernel has applied."""

    serial: int
    """The number of the drag, which rises with each press."""
    point: list[float]
    """Where the pointer has taken the dragged point, in world coordinates."""
    ended: bool
    """Whether the user has let go."""


class NodeDragLink:
    """Turns a browser's reports of grabs, which are drags of nodes, into drag events.

    Each report describes all of its drag so far, since a busy kernel gets only the last.
    """

    def __init__(self) -> None:
        self.acknowledgements: dict[str, _Acknowledgement] = {}
        """The last report applied from each browser view, which previews any movement since."""
        self._drag_by_view: dict[str, Drag | None] = {}

    def events(self, draw_list: DrawList, report: Report) -> Iterator[DragEvent]:
        """Apply a report, and yield an event after each step so that handlers can run between."""
        view_id, drag_number, has_ended = report["view"], report["serial"], report["ended"]
        last = self.acknowledgements.get(view_id)
        is_new_drag = last is None or drag_number > last["serial"]
        is_same_drag = last is not None and drag_number == last["serial"] and not last["ended"]
        if not is_new_drag and not is_same_drag:  # This move was overtaken by its drag's end.
            return

        # The dictionary is replaced, so that it differs from the one that was last sent.
        acknowledgement = _Acknowledgement(
            serial=drag_number, point=report["point"], ended=has_ended
        )
        self.acknowledgements = self.acknowledgements | {view_id: acknowledgement}

        if is_new_drag:
            drag = self._drag_by_view[view_id] = _begin_drag(draw_list, report["press"])
            if drag is not None:
                yield drag.event

        drag = self._drag_by_view.get(view_id)
        if has_ended:
            self._drag_by_view.pop(view_id, None)
        if drag is None:
            return
        yield drag.move_to(report["x"], report["y"], report["point"])
        if has_ended:
            yield drag.end()


def _begin_drag(draw_list: DrawList, press: Report) -> Drag | None:
    """Return the drag that a press begins, or None if what was pressed is no longer there."""
    placements, tree_rows = draw_list.placements_in_order()
    tree_row = press["placement"]
    if tree_row not in tree_rows or draw_list.tree["node"][tree_row] != press["node"]:
        return None

    placement = tree_rows.index(tree_row)
    mesh_data = placements.meshes.get(placement)
    instances = placements.instanced.get(placement)
    triangle, vertex, instance_row = press["triangle"], press["vertex"], press["copy"]
    if mesh_data is None:
        return None
    if vertex >= len(mesh_data.positions) or triangle >= len(mesh_data.triangles):
        return None
    if instances and not 0 <= instance_row < len(instances.matrices):
        return None

    if vertex < 0:  # The press is on a cut.
        vertex = None
    elif mesh_data.user_vertex_indices is not None:
        vertex = int(mesh_data.user_vertex_indices[vertex])
    event = ClickEvent(
        press["x"],
        press["y"],
        point=values.point(press["point"]),
        normal=values.point(press["normal"]),
        face=None if triangle < 0 else mesh_data.face_index(triangle),
        vertex=vertex,
        value=reported_value(draw_list.drawn_coloring(placements.nodes[placement]), press["value"]),
        index=instances.copy_index(instance_row) if instances else None,
    )
    return Drag(placements, placement, event)
