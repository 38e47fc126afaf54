"""Sending a view's camera to a browser, and applying the browser's drags to it.

A camera's pose is its eye, target, up and fovy. Its home is the values that a reset restores.
"""

import itertools
import weakref
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ...drawlist.colorbar_room import room_of
from ...drawlist.draw_list import DrawList
from ...fields.field import FieldError
from ...fields.values import FieldValues
from ...scene.graph.links import parent_to_scene
from ...scene.nodes.camera import Camera
from ...transforms import normalize
from .protocol import Report, State

_POSE_FIELDS = ("eye", "target", "up", "fovy")  # A browser controls these during a drag.
_LENS_FIELDS = ("near", "far", "projection", "shift", "pixel_aspect")

# Two eye points count as the same within these fractions of their distance from the target, and
# of their largest coordinate.
_DISTANCE_TOLERANCE = 1e-9
_COORDINATE_TOLERANCE = 1e-14

_link_ids = itertools.count()


class _CameraHistory(NamedTuple):
    """What a view remembers of a camera that it has switched away from."""

    home: FieldValues
    was_dragged: bool


def resettable_fields(camera: Camera) -> FieldValues:
    """Return the values of the camera's fields that the reset buttons restore."""
    return {name: getattr(camera, name) for name in (*_POSE_FIELDS, *_LENS_FIELDS)}


class CameraLink:
    """Keeps one camera in step with the browser views that show it.

    Each pose that is sent names the last drag that was applied, so that the browser view which is
    dragging can recognise the echo of its own report.
    """

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.home = resettable_fields(camera)
        """The values that a reset gives the camera's fields."""
        self.was_dragged = False
        """Whether the mouse has ever moved the camera."""
        self._id = next(_link_ids)
        self._last_drag: Report | None = None
        self._last_report_number_by_view: dict[str, int] = {}
        self._histories = weakref.WeakKeyDictionary[Camera, _CameraHistory]()

    def switched_to(self, camera: Camera) -> "CameraLink":
        """Remember this camera's home, and return a CameraLink for another camera.

        A camera that the view has had before gets its home back.
        """
        self._histories[self.camera] = _CameraHistory(self.home, self.was_dragged)
        link = CameraLink(camera)
        link._histories = self._histories
        if camera in self._histories:
            link.home, link.was_dragged = self._histories.pop(camera)
        return link

    def drag(self, report: Report) -> None:
        """Apply a browser's report of a drag, unless it is out of date.

        The report of a drag's end can overtake the reports of its moves.
        """
        view_id = report["origin"]["view"]
        report_number = report["origin"]["serial"]  # It rises with each report from that view.
        is_overtaken = report_number <= self._last_report_number_by_view.get(view_id, 0)
        if report["camera"] != self._id or is_overtaken:
            return
        self._last_report_number_by_view[view_id] = report_number
        self.was_dragged = True

        pose = _merge_pose(_pose_of(report["pose"]), report["moved"], self.camera)
        # The camera refuses a pose so far out that floats cannot tell the eye from the target.
        with suppress(FieldError):
            self.camera.update(**pose)
        self._last_drag = report

    def reset_lens(self) -> None:
        """Restore the planes and the projection. A browser resets the pose itself, as a drag."""
        self.camera.update(**{name: self.home[name] for name in _LENS_FIELDS})

    def state(self, draw_list: DrawList) -> State:
        """Return the camera's state, which browsers receive as `_camera`.

        "origin" identifies the last drag that was applied. "parent" is the world matrix of the
        camera's parent, by columns, and "carrier" is that parent's row in the tree of placements.
        """
        camera = self.camera
        pose = _pose_of(resettable_fields(camera))
        room = room_of(camera)
        return {
            "id": self._id,
            "pose": pose,
            "home": _pose_of(self.home),
            "origin": None if self._last_drag is None else self._last_drag["origin"],
            "isFromDrag": self._is_from_last_drag(pose),
            "parent": parent_to_scene(camera, draw_list.scene).T.ravel().tolist(),
            "carrier": parent_placement(camera, draw_list) if draw_list.animations else -1,
            "orthographic": camera.projection == "orthographic",
            "near": camera.near,
            "far": camera.far,
            "viewport": camera.viewport,
            "widen": camera.widen,
            "shift": camera.shift,
            "pixelAspect": camera.pixel_aspect,
            "room": None if room is None else {"width": room.width, "aspect": room.aspect},
        }

    def _is_from_last_drag(self, pose: FieldValues) -> bool:
        """Return whether the eye and target are still just as the last drag reported them."""
        if self._last_drag is None:
            return False
        dragged_pose = self._last_drag["pose"]
        return all(tuple(dragged_pose[name]) == pose[name] for name in ("eye", "target"))


def _pose_of(fields: FieldValues) -> FieldValues:
    """Return only the fields that make up a camera's pose."""
    return {name: fields[name] for name in _POSE_FIELDS}


def _merge_pose(browser_pose: FieldValues, moved_parts: list[str], camera: Camera) -> FieldValues:
    """Return a pose with the parts that the user moved from the browser, and the camera's others.

    The parts are "direction", "distance" and "target", or "all". The rest of the browser's pose
    may be stale, since a busy kernel may not yet have sent a change such as a slider's.
    """
    if "all" in moved_parts:
        return browser_pose

    browser_offset = np.subtract(browser_pose["eye"], browser_pose["target"])
    kernel_offset = np.subtract(camera.eye, camera.target)
    direction = normalize(browser_offset if "direction" in moved_parts else kernel_offset)
    distance = np.linalg.norm(browser_offset if "distance" in moved_parts else kernel_offset)
    target = browser_pose["target"] if "target" in moved_parts else camera.target
    eye = np.add(target, distance * direction)

    # Where the two sides agree, the browser's exact numbers are kept, so that it knows its echo.
    tolerance = _DISTANCE_TOLERANCE * distance + _COORDINATE_TOLERANCE * np.abs(eye).max()
    if np.abs(eye - browser_pose["eye"]).max() <= tolerance:
        return {"eye": browser_pose["eye"], "target": target}
    return {"eye": eye, "target": target}


def parent_placement(camera: Camera, draw_list: DrawList) -> int:
    """Return the tree's row for the camera's parent, which the browser may move by itself.

    It is -1 if the scene does not place the camera exactly once.
    """
    (node_row,) = draw_list.tables["nodes"].find([camera])
    if node_row is None:
        return -1
    placements = np.flatnonzero(draw_list.tree["node"] == node_row)
    if len(placements) != 1:
        return -1
    return int(draw_list.tree["parent"][placements[0]])
