"""The menu that chooses a view's camera."""

from collections.abc import Iterable
from typing import TypeVar

from ...drawlist.framing import is_framing, whole_scene_camera
from ...fields import changes
from ...scene.nodes.camera import Camera
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ..change_listener import ChangeListener
from ..sync.sender import sender
from ..viewer import Viewer
from .inputs import DynamicMenu

N = TypeVar("N", bound=Node)

_WHOLE_SCENE = "whole scene"  # the option for a new camera that frames everything


class CameraMenu(ChangeListener, DynamicMenu):
    """A menu of the scene's cameras, and of a new camera that frames the whole scene.

    It is hidden while the scene has no cameras.
    """

    def __init__(self, view: Viewer) -> None:
        super().__init__("camera", self._activate_camera)
        self._view = view
        self._update_options()
        self._start_listening()

    def cameras_by_label(self) -> dict[str, Camera]:
        """Return the camera that each option gives, or with no options, the view's alone."""
        self._update_options()
        view = self._view
        cameras = {}
        for label, option in self.options_by_label.items():
            if isinstance(option, Camera):
                cameras[label] = option
            else:
                cameras[label] = view.camera if option == self.value else _whole_scene_camera(view)
        return cameras or {view.camera.name: view.camera}

    def _on_change(self, change: changes.Change) -> None:
        is_camera_renamed = isinstance(change.source, Camera) and "name" in change.names
        may_add_or_remove_camera = any(not isinstance(child, Shape) for child in change.children)
        may_alter_options = is_camera_renamed or may_add_or_remove_camera
        if change.source is self._view or (may_alter_options and self._view.follows(change.source)):
            sender.request(self._update_options)

    def _update_options(self) -> None:
        view = self._view
        if view.comm is None:
            return

        cameras = _scene_cameras(view)
        if not cameras:
            self.set_options({}, selected=None)
        elif view.camera not in cameras and is_framing(view.camera):
            self.set_options(_camera_options(cameras), _WHOLE_SCENE)
        else:
            self.set_options(_camera_options([*cameras, view.camera]), view.camera)

    def _activate_camera(self, option: Camera | str) -> None:
        view = self._view
        if option == _WHOLE_SCENE:
            view.camera = _whole_scene_camera(view)
        else:
            view.camera = option


def nodes_by_label(nodes: Iterable[N]) -> dict[str, N]:
    """Return each node once, under its name. A repeated name gets a number: "lamp (2)"."""
    options: dict[str, N] = {}
    for node in dict.fromkeys(nodes):
        label = node.name
        number = 1
        while label in options or label == _WHOLE_SCENE:
            number += 1
            label = f"{node.name} ({number})"
        options[label] = node
    return options


def _whole_scene_camera(view: Viewer) -> Camera:
    placements, _ = view.draw_list.placements_in_order()
    return whole_scene_camera(placements, view.size, view.draw_list.colorbars)


def _camera_options(cameras: list[Camera]) -> dict[str, object]:
    return {**nodes_by_label(cameras), _WHOLE_SCENE: _WHOLE_SCENE}


def _scene_cameras(view: Viewer) -> list[Camera]:
    """Return the cameras of a view's scene, in the order of the graph."""
    # Putting them in order takes longer than finding out that there are none.
    if not any(isinstance(node, Camera) for node in view.draw_list.tables["nodes"].objects):
        return []
    placements, _ = view.draw_list.placements_in_order()
    return [camera for _, camera in placements.of_type(Camera)]
