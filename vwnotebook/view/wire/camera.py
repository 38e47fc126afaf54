"""A view's camera, both ways."""

import itertools
from contextlib import suppress
from typing import Any

from ...fields.field import FieldError
from ...scene.camera import Camera
from ...scene.group import Scene
from ...scene.links import mount

_numbers = itertools.count()


def pose(camera: Camera) -> dict[str, Any]:
    """The fields that the mouse and the reset buttons change."""
    return {name: getattr(camera, name) for name in ("eye", "target", "up", "fovy")}


class CameraLink:
    """Tags a pose with the drag that made it, so that the dragging view can tell its own echo."""

    def __init__(self, camera: Camera) -> None:
        self.camera, self.home = camera, pose(camera)
        self._number = next(_numbers)
        self._dragged: tuple[dict[str, Any], Any] = {}, None

    @property
    def dragged(self) -> bool:
        """Whether the mouse has ever moved the camera."""
        return self._dragged[1] is not None

    def drag(self, report: dict[str, Any]) -> None:
        """Apply what the browser reports."""
        if report["camera"] == self._number:
            with suppress(FieldError):  # too far out for floats to tell the eye from the target
                self.camera.update(**{name: report["pose"][name] for name in self.home})
            self._dragged = report["pose"], report["origin"]

    def state(self, scene: Scene) -> dict[str, Any]:
        """The `_camera` trait."""
        camera, now = self.camera, pose(self.camera)
        dragged, origin = self._dragged
        ours = all(tuple(dragged.get(name, ())) == now[name] for name in ("eye", "target"))
        return {
            "id": self._number,
            "pose": now,
            "home": self.home,
            "origin": origin,
            "dragged": ours,
            "parent": mount(camera, scene).T.ravel().tolist(),
            "orthographic": camera.projection == "orthographic",
            **{name: getattr(camera, name) for name in ("near", "far", "viewport", "widen")},
        }
