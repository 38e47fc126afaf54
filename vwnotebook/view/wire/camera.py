"""A view's camera, both ways."""

import itertools
from contextlib import suppress
from typing import Any

import numpy as np

from ...drawlist.draw_list import DrawList
from ...fields.field import FieldError
from ...scene.camera import Camera
from ...scene.links import mount

_numbers = itertools.count()


_POSE = "eye", "target", "up", "fovy"  # what a browser holds during a drag


def settings(camera: Camera) -> dict[str, Any]:
    """The fields that the reset buttons put back."""
    return {name: getattr(camera, name) for name in (*_POSE, "near", "far", "projection")}


def _pose(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: fields[name] for name in _POSE}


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

    @property
    def was_dragged(self) -> bool:
        """Whether the mouse has ever moved the camera."""
        return self._dragged[1] is not None

    def drag(self, report: dict[str, Any]) -> None:
        """Apply what the browser reports."""
        if report["camera"] == self._number:
            with suppress(FieldError):  # too far out for floats to tell the eye from the target
                self.camera.update(**_pose(report["pose"]))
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
            "parent": mount(camera, draw_list.scene).T.ravel().tolist(),
            "carrier": _carrier(camera, draw_list),
            "orthographic": camera.projection == "orthographic",
            **{name: getattr(camera, name) for name in ("near", "far", "viewport", "widen")},
        }
