"""Drags of nodes, as a browser reports them. js/src/ui/grabs.ts is the other side."""

from collections.abc import Iterator
from typing import Any

from ...drawlist.draw_list import DrawList
from ...fields import values
from ..pointing import ClickEvent, Drag, DragEvent


class GrabLink:
    """Each report says all of its drag so far, since a busy kernel gets only the last."""

    def __init__(self) -> None:
        self.answers: dict[str, dict[str, Any]] = {}
        """For each browser view, how far the scene has followed. It draws on from there."""
        self._drags: dict[str, Drag | None] = {}

    def events(self, draw_list: DrawList, report: dict[str, Any]) -> Iterator[DragEvent]:
        """Follow a report, with a pause for the handlers after each step."""
        view, serial = report["view"], report["serial"]
        last = self.answers.get(view, {"serial": 0, "ended": True})
        if serial < last["serial"] + last["ended"]:  # a move that was overtaken by its end
            return
        self.answers = self.answers | {view: {n: report[n] for n in ("serial", "point", "ended")}}
        if serial > last["serial"]:
            self._drags[view] = drag = _begin(draw_list, report["press"])
            if drag:
                yield drag.event
        if drag := self._drags.pop(view, None) if report["ended"] else self._drags.get(view):
            yield drag.to(report["x"], report["y"], report["point"])
            if report["ended"]:
                yield drag.end()


def _begin(draw_list: DrawList, press: dict[str, Any]) -> Drag | None:
    """None, if what was taken hold of has gone since."""
    placements, rows = draw_list.flattened()
    if (
        press["placement"] not in rows
        or draw_list.tree["node"][press["placement"]] != press["node"]
    ):
        return None
    at = rows.index(press["placement"])
    mesh_data, instances = placements.meshes.get(at), placements.instanced.get(at)
    triangle, vertex, row = press["triangle"], press["vertex"], press["copy"]
    if (
        mesh_data is None
        or vertex >= len(mesh_data.positions)
        or triangle >= len(mesh_data.triangles)
    ):
        return None
    if instances and not 0 <= row < len(instances.matrices):
        return None
    event = ClickEvent(
        press["x"],
        press["y"],
        point=values.point(press["point"]),
        normal=values.point(press["normal"]),
        face=None if triangle < 0 else mesh_data.own_face(triangle),
        vertex=vertex if mesh_data.own_vertices is None else int(mesh_data.own_vertices[vertex]),
        value=None if press["value"] is None else float(press["value"]),
        index=instances.number(row) if instances else None,
    )
    return Drag(placements, at, event)
