"""The panels that `show(..., controls=True)` puts beside a view."""

import ipywidgets
import numpy as np

from ...fields import changes
from ...geometry.isosurface import Isosurface
from ...scene.graph.links import parent_to_scene
from ...scene.nodes.camera import Camera, lens_of
from ...scene.nodes.light import Light
from ...view.page import Control, PageBuilder
from ...view.page.builder import column
from ..change_listener import ChangeListener
from ..sync.sender import sender
from ..viewer import Viewer
from .boxes import Box, Slot
from .camera_menu import CameraMenu, nodes_by_label
from .inputs import DynamicMenu
from .page_menus import describe_camera_menu, describe_light_menu
from .panel import PANEL_WIDTH, Panel
from .scene_extent import DEFAULT_EXTENT, extent_of
from .sliders import Accessor, make_panel

# A change to one of these fields may alter the menu of lights, or whether the headlight shines.
_LIGHT_MENU_FIELDS = frozenset(("name", "on", "visible", "headlight"))
_LOOK_DETAILS = "ground", "ambient_occlusion", "caps"
_MAX_LEVEL_SLIDERS = 4


class ViewControls(ChangeListener, Box):
    """Sliders for a view's isosurfaces, clipping planes, look, camera, and one of its lights."""

    def __init__(self, view: Viewer) -> None:
        self._view = view
        self._selected_light: Light | None = None
        self._light_panel: Panel | None = None
        self._planes_key: object = None  # what the sliders of the clipping planes were made for
        self._camera_slot = Slot()
        self._light_slot = Slot()
        self._planes_slot = Slot()
        self._look_slot = Slot()
        self._levels_slot = Slot()
        self._isosurfaces: list[Isosurface] = []
        self._camera_menu = CameraMenu(view)
        self._light_menu = DynamicMenu("light", self._select_light)
        super().__init__(
            self._levels_slot,
            self._planes_slot,
            self._look_slot,
            self._camera_menu,
            self._camera_slot,
            self._light_menu,
            self._light_slot,
            flex_flow="column",
            flex=f"0 0 {PANEL_WIDTH}",
            max_width="100%",
        )
        self.add_class("vw-panel")

        self._update_camera_panel()
        self._update_light_menu()
        self._update_planes_panel()
        self._update_look_panel()
        self._update_level_panels()
        view.observe(lambda _: self._update_level_panels(), "scene")
        view.observe(lambda _: self._update_look_panel(), "scene")
        view.observe(lambda _: self._update_planes_panel(), "scene")
        view.observe(lambda _: self._update_camera_panel(), ["camera", "scene"])
        view.observe(lambda _: self._update_light_menu(), "scene")
        self._start_listening()

    def _describe_for_page_(self, page: PageBuilder) -> Control:
        """Return the panels for a page, with one for each camera and each light that is visible."""
        view = self._view
        self._update_planes_panel()  # A change in this cell may still be waiting to be sent.
        cameras = self._camera_menu.cameras_by_label()
        placements, _ = view.draw_list.placements_in_order()
        lights = nodes_by_label(
            [*(light for _, light in placements.of_type(Light)), view.headlight]
        )
        return column(
            page.describe(self._levels_slot),
            page.describe(self._planes_slot),
            page.describe(self._look_slot),
            describe_camera_menu(page, view, cameras, self._make_camera_panel),
            describe_light_menu(page, lights, self._selected_light, self._make_light_panel),
        )

    def _on_change(self, change: changes.Change) -> None:
        if "clip_planes" in change.names and change.source is self._view.scene:
            sender.request(self._update_planes_panel)

        may_alter_geometries = bool(change.children) or "geometry" in change.names
        if may_alter_geometries and self._view.follows(change.source):
            sender.request(self._update_level_panels)

        may_alter_lights = bool(change.children) or not _LIGHT_MENU_FIELDS.isdisjoint(change.names)
        if may_alter_lights and self._view.follows(change.source):
            sender.request(self._update_light_menu)

    def _update_planes_panel(self) -> None:
        """Make new sliders for the clipping planes, if the scene or the planes' normals differ."""
        scene = self._view.scene
        key = id(scene), [plane[:3] for plane in scene.clip_planes]
        if key == self._planes_key:
            return

        self._planes_key = key
        if scene.clip_planes:
            panel = make_panel(scene, "clip_planes", title="Clipping planes")
            self._planes_slot.replace_children(panel)
        else:
            self._planes_slot.replace_children()

    def _update_level_panels(self) -> None:
        """Give the first few of the scene's isosurfaces a slider for their level."""
        if self._view.comm is None:
            return
        geometries = self._view.draw_list.tables["geometries"].objects
        isosurfaces = [geometry for geometry in geometries if isinstance(geometry, Isosurface)]
        isosurfaces = isosurfaces[:_MAX_LEVEL_SLIDERS]
        if isosurfaces != self._isosurfaces:
            self._isosurfaces = isosurfaces
            self._levels_slot.replace_children(*map(make_panel, isosurfaces))

    def _update_look_panel(self) -> None:
        # These menus need no extent, which takes long to find in a large scene.
        panel = make_panel(
            self._view.scene,
            "look",
            *_LOOK_DETAILS,
            extent=DEFAULT_EXTENT,
            compact=True,
            folded=_LOOK_DETAILS,
            title="Scene",
        )
        self._look_slot.replace_children(panel)

    def _update_camera_panel(self) -> None:
        self._camera_slot.replace_children(self._make_camera_panel(self._view.camera))

    def _make_camera_panel(self, camera: Camera) -> Panel:
        view = self._view
        scene_to_parent = np.linalg.pinv(parent_to_scene(camera, view.scene))
        extent = extent_of(view.scene, scene_to_parent)
        return make_panel(camera, extent=extent, view=view, compact=True)

    def _update_light_menu(self) -> None:
        """List the lights. The first is selected if it is new, or if the selected one has gone."""
        view = self._view
        if view.comm is None:
            return

        scene_lights = _scene_lights(view)
        lights = [*scene_lights, view.headlight]
        had_only_headlight = len(self._light_menu.options_by_label) <= 1
        if self._selected_light not in lights or (scene_lights and had_only_headlight):
            self._select_light(lights[0])

        options = nodes_by_label(lights) if scene_lights else {}
        self._light_menu.set_options(options, self._selected_light)
        if self._light_panel is not None:
            self._light_panel.refresh()

    def _select_light(self, light: Light) -> None:
        self._light_panel = self._make_light_panel(light)
        self._selected_light = light
        self._light_slot.replace_children(self._light_panel)

    def _make_light_panel(self, light: Light) -> Panel:
        view = self._view
        extent = None
        if light is view.headlight:  # Its position is in eye coordinates.
            camera_lens = lens_of(view.camera, parent_to_scene(view.camera, view.scene))
            extent = extent_of(view.scene, camera_lens.view_matrix)

        switch = Accessor(
            read=lambda: _is_light_on(view, light),
            write=lambda on: _switch_light(view, light, on),
        )
        return make_panel(light, extent=extent, accessors={"on": switch}, compact=True)


def view_with_panels(view: Viewer, *panels: ipywidgets.Widget) -> Box:
    """Return a box in which a view takes the width that the panels leave.

    In a narrow cell, the view sits above the panels.
    """
    view.layout.flex = "1 1 360px" if view.fill else "0 1 auto"
    view.layout.min_width = "0"
    box = Box(view, *panels, flex_flow="row wrap", grid_gap="4px 12px", align_items="flex-start")
    box.add_class("vw-beside")
    return box


def _scene_lights(view: Viewer) -> list[Light]:
    """Return each light of a view's scene once, hidden ones too, in the order of the graph."""
    draw_list = view.draw_list
    with changes.lock:
        tree, nodes = draw_list.tree, draw_list.tables["nodes"]
        is_light = nodes["light"] >= 0
        rows = sorted(tree.rows_of(is_light), key=tree.draw_order_key)
        return list(dict.fromkeys(nodes.objects[tree["node"][row]] for row in rows))


def _is_headlight_shining(view: Viewer) -> bool:
    if view.comm is None:
        return False
    # The headlight is the only light that has no placement in the scene.
    return any(light.placement < 0 for light in view.draw_list.active_lights)


def _is_light_on(view: Viewer, light: Light) -> bool:
    """Return what a light's "on" checkbox shows. The headlight's also depends on the scene."""
    return _is_headlight_shining(view) if light is view.headlight else light.on


def _switch_light(view: Viewer, light: Light, on: bool) -> None:
    """Switch a light, and set `scene.headlight` if the picture would not change as expected.

    Otherwise that stays as it is, since leaving "auto" ends the automatic studio look.
    """
    was_headlight_shining = _is_headlight_shining(view)
    light.on = on
    if light is view.headlight:
        if on and not _is_headlight_shining(view):
            view.scene.headlight = True
    elif _is_headlight_shining(view) and not was_headlight_shining:
        view.scene.headlight = False  # Switching the last light off must not brighten the scene.
