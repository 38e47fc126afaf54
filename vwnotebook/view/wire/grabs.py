"""Drags of nodes, as a browser reports them. js/src/ui/grabs.ts is the other side."""

from collections.abc import Iterator
from typing import Any

from ...drawlist.draw_list import DrawList
from ...fields import values
from ..pointing import ClickEvent, Drag, DragEvent


class GrabLink:
    """Each report says all of its drag so far, since a busy kernel gets only the last."""

    def __init__(self) -> None:
        self.answer: dict[str, Any] | None = None
        """How far the scene has followed. The browser draws the node on from there."""
        self._drag: Drag | None = None
        self._ended: dict[str, int] = {}  # the last serial of each browser view

    def events(self, draw_list: DrawList, report: dict[str, Any]) -> Iterator[DragEvent]:
        """Follow a report, with a pause for the handlers after each step."""
        view, serial = report["view"], report["serial"]
        if serial <= self._ended.get(view, 0):  # a move that was overtaken by its end
            return
        is_new = self.answer is None or (self.answer["view"], self.answer["serial"]) != (
            view,
            serial,
        )
        self.answer = {name: report[name] for name in ("view", "serial", "point", "ended")}
        if report["ended"]:
            self._ended[view] = serial
        if is_new:
            self._drag = _begin(draw_list, report["press"])
        if drag := self._drag:
            self._drag = None if report["ended"] else drag
            yield from [drag.event] * is_new
            yield drag.to(report["x"], report["y"], report["point"])
            yield from [drag.end()] * report["ended"]


def _begin(draw_list: DrawList, press: dict[str, Any]) -> Drag | None:
    """None, if what was taken hold of has gone since."""
    placements, rows = draw_list.flattened()
    if (
        press["placement"] not in rows
        or draw_list.tree["node"][press["placement"]] != press["node"]
    ):
        return None
    at = rows.index(press["placement"])
    surface, layout = placements.surfaces.get(at), placements.layouts.get(at)
    triangle, vertex, row = press["triangle"], press["vertex"], press["copy"]
    if surface is None or vertex >= len(surface.positions) or triangle >= len(surface.triangles):
        return None
    if layout and not 0 <= row < len(layout.matrices):
        return None
    event = ClickEvent(
        press["x"],
        press["y"],
        point=values.point(press["point"]),
        normal=values.point(press["normal"]),
        face=None if triangle < 0 else surface.own_face(triangle),
        vertex=vertex if surface.own_vertices is None else int(surface.own_vertices[vertex]),
        value=None if press["value"] is None else float(press["value"]),
        index=layout.number(row) if layout else None,
    )
    return Drag(placements, at, event)
