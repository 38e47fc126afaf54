"""A view's camera, both ways."""

import itertools
import weakref
from contextlib import suppress
from typing import Any

import numpy as np

from ...drawlist.draw_list import DrawList
from ...fields.field import FieldError
from ...scene.graph.links import parent_to_scene
from ...scene.nodes.camera import Camera
from ...transforms import normalize

_numbers = itertools.count()


_POSE = "eye", "target", "up", "fovy"  # what a browser holds during a drag


def settings(camera: Camera) -> dict[str, Any]:
    """The fields that the reset buttons put back."""
    return {name: getattr(camera, name) for name in (*_POSE, "near", "far", "projection")}


def _pose(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: fields[name] for name in _POSE}


def _merged(pose: dict[str, Any], moved: list[str], camera: Camera) -> dict[str, Any]:
    """The parts of a browser's pose that the user `moved`, with the rest of the camera's own.

    A browser has not seen what a busy kernel has yet to send, such as the work of a slider.
    """
    if "all" in moved:
        return pose
    theirs, ours = np.subtract(pose["eye"], pose["target"]), np.subtract(camera.eye, camera.target)
    direction = normalize(theirs if "direction" in moved else ours)
    distance = np.linalg.norm(theirs if "distance" in moved else ours)
    target = pose["target"] if "target" in moved else camera.target
    eye = np.add(target, distance * direction)
    # Where the two sides agree, the browser's own numbers are kept, so that it knows its echo.
    rounding = 1e-9 * distance + 1e-14 * np.abs(eye).max()
    is_same = np.abs(eye - pose["eye"]).max() <= rounding
    return {"eye": pose["eye"] if is_same else eye, "target": target}


def _carrier(camera: Camera, draw_list: DrawList) -> int:
    """The one placement of its parent, which the browser may be moving; or -1."""
    (row,) = draw_list.tables["nodes"].find([camera])
    if row is None or not draw_list.animations:
        return -1
    parents = draw_list.tree["parent"][np.flatnonzero(draw_list.tree["node"] == row)]
    return int(parents[0]) if len(parents) == 1 else -1


class CameraLink:
    """Tags a pose with the drag that made it, so that the dragging view can tell its own echo."""

    def __init__(self, camera: Camera) -> None:
        self.camera, self.home = camera, settings(camera)
        self._number = next(_numbers)
        self._dragged: tuple[dict[str, Any], Any] = {}, None
        self._serials: dict[str, int] = {}  # of the last report from each browser view
        self._earlier: weakref.WeakKeyDictionary[Camera, tuple[dict[str, Any], bool]]
        self._earlier = weakref.WeakKeyDictionary()
        self.was_dragged = False
        """Whether the mouse has ever moved the camera."""

    def switched_to(self, camera: Camera) -> "CameraLink":
        """A link to another camera. One that the view has had before keeps its home."""
        link = CameraLink(camera)
        link._earlier = self._earlier
        self._earlier[self.camera] = self.home, self.was_dragged
        link.home, link.was_dragged = self._earlier.pop(camera, (link.home, False))
        return link

    def drag(self, report: dict[str, Any]) -> None:
        """Apply what the browser reports, unless the report of the drag's end has overtaken it."""
        view, serial = report["origin"]["view"], report["origin"]["serial"]
        if report["camera"] != self._number or serial <= self._serials.get(view, 0):
            return
        self._serials[view], self.was_dragged = serial, True
        with suppress(FieldError):  # too far out for floats to tell the eye from the target
            self.camera.update(**_merged(_pose(report["pose"]), report["moved"], self.camera))
        self._dragged = report["pose"], report["origin"]

    def reset_lens(self) -> None:
        """The part of a reset that a browser does not make as a drag."""
        self.camera.update(**{k: v for k, v in self.home.items() if k not in _POSE})

    def state(self, draw_list: DrawList) -> dict[str, Any]:
        """The `_camera` trait."""
        camera, now = self.camera, _pose(settings(self.camera))
        dragged, origin = self._dragged
        ours = all(tuple(dragged.get(name, ())) == now[name] for name in ("eye", "target"))
        return {
            "id": self._number,
            "pose": now,
            "home": _pose(self.home),
            "origin": origin,
            "isFromDrag": ours,
            "parent": parent_to_scene(camera, draw_list.scene).T.ravel().tolist(),
            "carrier": _carrier(camera, draw_list),
            "orthographic": camera.projection == "orthographic",
            **{name: getattr(camera, name) for name in ("near", "far", "viewport", "widen")},
        }
