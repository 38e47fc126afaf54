"""The panels beside a view."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...drawlist.defaults import framing_camera
from ...fields import changes
from ...scene.camera import Camera, lens
from ...scene.light import Light
from ...scene.links import mount
from ..sync.sender import sender
from ..viewer import Viewer
from .inputs import Box, Menu
from .panel import WIDTH
from .reach import reach_of
from .sliders import panel_for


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


def chooser(
    label: str, options: dict[str, Any], current: Any, choose: Callable[[Any], None]
) -> Any:
    """A menu that calls `choose` with the option that is picked."""
    menu = Menu(label, list(options.items()))
    menu.value = current
    menu.observe(lambda change: choose(change.new), "value")
    return menu


def _by_name(nodes: list[Any]) -> dict[str, Any]:
    distinct = list(dict.fromkeys(nodes))
    names = [node.name for node in distinct]
    return {
        name if names.count(name) == 1 else f"{name} ({i + 1})": n
        for i, (name, n) in enumerate(zip(names, distinct))
    }


def camera_menu(view: Viewer) -> list[Any]:
    """A menu of the scene's cameras and one that frames it all, if the scene has any."""
    placements, _ = view.draw_list.flattened()
    cameras = [camera for _, camera in placements.of_type(Camera)]
    if not cameras:
        return []
    if view.camera in cameras or any(camera.default for camera in cameras):
        cameras.append(
            framing_camera(placements, view.size[0] / view.size[1]).update(name="whole scene")
        )
    options = _by_name([*cameras, view.camera])
    return [chooser("camera", options, view.camera, lambda camera: setattr(view, "camera", camera))]


class Controls(Box):
    """Sliders for a view's active camera, and for one of its lights."""

    def __init__(self, view: Viewer) -> None:
        self._view = view
        self._known: list[Light] | None = None
        self._camera, self._lights, self._light = Slot(), Slot(), Slot()
        slots = self._camera, self._lights, self._light
        super().__init__(*slots, flex_flow="column", flex=f"0 0 {WIDTH}", max_width="100%")
        self.add_class("vw-panel")
        self._show_camera()
        self._show_lights()
        view.observe(lambda _: self._show_camera(), ["camera", "scene"])
        view.observe(lambda _: self._show_lights(), "scene")
        changes.listen(self._note)

    def _note(self, change: changes.Change) -> None:
        if change.children and self._view.follows(change.source):
            sender.request(self._show_lights)

    def _show_camera(self) -> None:
        view = self._view
        reach = reach_of(view.scene, np.linalg.pinv(mount(view.camera, view.scene)))
        panel = panel_for(view.camera, reach=reach, reset=view.reset_camera)
        self._camera.hold(*camera_menu(view), panel)

    def _show_lights(self) -> None:
        view = self._view
        if view.comm is None or (lights := _lights(view)) == self._known:
            return
        self._known = lights.copy()
        if any(one.placement < 0 for one in view.draw_list.shining) or not lights:
            lights.append(view.headlight)
        options = _by_name(lights)
        if len(options) > 1:
            self._lights.hold(chooser("light", options, lights[0], self._show_light))
        else:
            self._lights.hold()
        self._show_light(lights[0])

    def _show_light(self, light: Light) -> None:
        view, reach = self._view, None
        if light is view.headlight:  # it lives in eye coordinates
            reach = reach_of(
                view.scene, lens(view.camera, mount(view.camera, view.scene)).view_matrix
            )
        self._light.hold(panel_for(light, reach=reach))


def _lights(view: Viewer) -> list[Light]:
    """Each light of the scene once, hidden ones too."""
    tree = view.draw_list.tree
    in_order = sorted(tree.lights, key=lambda row: tree["rank"][tree.lineage(row)].tolist())
    return list(dict.fromkeys(tree.lights[row] for row in in_order))


def beside(view: Viewer, *panels: Any) -> Box:
    """A view that takes what width the panels leave, or sits above them in a narrow cell."""
    view.layout.flex, view.layout.min_width = "1 1 360px" if view.fill else "0 1 auto", "0"
    return Box(view, *panels, flex_flow="row wrap", grid_gap="4px 12px", align_items="flex-start")
