"""The panels beside a view."""

import itertools
from typing import Any

import numpy as np

from ...drawlist.defaults import framing_camera, is_framing
from ...fields import changes
from ...scene.graph.links import parent_to_scene
from ...scene.nodes.camera import Camera, lens
from ...scene.nodes.light import Light
from ...scene.nodes.shape import Shape
from ..listening import Listening
from ..sync.sender import sender
from ..viewer import Viewer
from .boxes import Box
from .inputs import Chooser
from .panel import WIDTH, Panel
from .reach import reach_of
from .sliders import panel_for

_WHOLE = "whole scene"
_SWITCHES = frozenset(("name", "on", "visible", "headlight"))


class Slot(Box):
    """A place for widgets that are closed when others take it."""

    children: tuple[Any, ...]

    def __init__(self) -> None:
        super().__init__(flex_flow="column", flex="0 0 auto")

    def hold(self, *children: Any) -> None:
        """Show these in place of what was there."""
        old, self.children = self.children, children
        for child in old:
            child.close()


def _by_name(nodes: list[Any]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for node in dict.fromkeys(nodes):
        labels = (node.name + f" ({count})" * (count > 1) for count in itertools.count(1))
        options[next(label for label in labels if label not in (*options, _WHOLE))] = node
    return options


class CameraMenu(Listening, Chooser):
    """The scene's cameras and one that frames it all. It shows if the scene has any."""

    def __init__(self, view: Viewer) -> None:
        super().__init__("camera", self._choose)
        self._view = view
        self._list()
        self._listen()

    def _note(self, change: changes.Change) -> None:
        renamed = isinstance(change.source, Camera) and "name" in change.names
        may_be_cameras = any(not isinstance(child, Shape) for child in change.children)
        if change.source is self._view or (
            (renamed or may_be_cameras) and self._view.follows(change.source)
        ):
            sender.request(self._list)

    def _list(self) -> None:
        if (view := self._view).comm is None:
            return
        cameras = [
            node for node in view.draw_list.tables["nodes"].things if isinstance(node, Camera)
        ]
        if cameras:  # in order, which takes longer
            cameras = [c for _, c in view.draw_list.flattened()[0].of_type(Camera)]
        is_whole = view.camera not in cameras and is_framing(view.camera)
        options = _by_name(cameras if is_whole else [*cameras, view.camera]) | {_WHOLE: _WHOLE}
        self.offer(options if cameras else {}, _WHOLE if is_whole else view.camera)

    def _choose(self, camera: Any) -> None:
        view = self._view
        if camera == _WHOLE:
            placements, _ = view.draw_list.flattened()
            camera = framing_camera(placements, view.size[0] / view.size[1])
        view.camera = camera


class Controls(Listening, Box):
    """Sliders for a view's clipping planes, its active camera, and one of its lights."""

    def __init__(self, view: Viewer) -> None:
        self._view = view
        self._shown: Light | None = None
        self._panel: Panel | None = None
        self._camera, self._light, self._planes = Slot(), Slot(), Slot()
        self._normals: object = None
        self._lights = Chooser("light", self._show_light)
        slots = self._planes, CameraMenu(view), self._camera, self._lights, self._light
        super().__init__(*slots, flex_flow="column", flex=f"0 0 {WIDTH}", max_width="100%")
        self.add_class("vw-panel")
        self._show_camera()
        self._show_lights()
        self._show_planes()
        view.observe(lambda _: self._show_planes(), "scene")
        view.observe(lambda _: self._show_camera(), ["camera", "scene"])
        view.observe(lambda _: self._show_lights(), "scene")
        self._listen()

    def _note(self, change: changes.Change) -> None:
        if "clip_planes" in change.names and change.source is self._view.scene:
            sender.request(self._show_planes)
        matters = change.children or not _SWITCHES.isdisjoint(change.names)
        if matters and self._view.follows(change.source):
            sender.request(self._show_lights)

    def _show_planes(self) -> None:
        scene = self._view.scene
        if (normals := (id(scene), [plane[:3] for plane in scene.clip_planes])) != self._normals:
            self._normals = normals
            self._planes.hold(*([panel_for(scene, "clip_planes")] if scene.clip_planes else []))

    def _show_camera(self) -> None:
        view = self._view
        reach = reach_of(view.scene, np.linalg.pinv(parent_to_scene(view.camera, view.scene)))
        self._camera.hold(panel_for(view.camera, reach=reach, view=view))

    def _show_lights(self) -> None:
        if (view := self._view).comm is None:
            return
        lights, listed = _lights(view), self._lights.listed
        is_first = bool(lights) and len(listed) <= 1
        lights.append(view.headlight)
        if self._shown not in lights or is_first:
            self._show_light(lights[0])
        self._lights.offer(_by_name(lights) if len(lights) > 1 else {}, self._shown)
        if self._panel is not None:
            self._panel.refresh()

    def _show_light(self, light: Light) -> None:
        view, reach = self._view, None

        def headlight_shines() -> bool:
            return view.comm is not None and any(
                s.placement < 0 for s in view.draw_list.active_lights
            )

        def is_on() -> bool:
            return headlight_shines() if light is view.headlight else light.on

        def switch(on: bool) -> None:
            if light is view.headlight and on:
                light.on = True
                view.scene.headlight = view.scene.headlight if headlight_shines() else True
            elif view.scene.headlight == "auto" and not (on or headlight_shines()):
                view.scene.headlight = False  # or switching a light off would make it brighter
            light.on = on

        if light is view.headlight:  # it lives in eye coordinates
            eye = lens(view.camera, parent_to_scene(view.camera, view.scene))
            reach = reach_of(view.scene, eye.view_matrix)
        self._shown, self._panel = light, panel_for(light, reach=reach, own={"on": (is_on, switch)})
        self._light.hold(self._panel)


def _lights(view: Viewer) -> list[Light]:
    """Each light of the scene once, hidden ones too."""
    tree = view.draw_list.tree
    with changes.lock:
        in_order = sorted(tree.lights, key=lambda row: tree["rank"][tree.lineage(row)].tolist())
        return list(dict.fromkeys(tree.lights[row] for row in in_order))


def beside(view: Viewer, *panels: Any) -> Box:
    """A view that takes what width the panels leave, or sits above them in a narrow cell."""
    view.layout.flex, view.layout.min_width = "1 1 360px" if view.fill else "0 1 auto", "0"
    box = Box(view, *panels, flex_flow="row wrap", grid_gap="4px 12px", align_items="flex-start")
    box.add_class("vw-beside")
    return box
