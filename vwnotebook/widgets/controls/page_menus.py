"""The menus of cameras and lights as a page has them, with a panel made ahead for each option."""

from collections.abc import Callable, Mapping
from contextlib import closing
from typing import TypeVar

from ...scene.nodes.camera import Camera
from ...scene.nodes.light import Light
from ...view.object_ids import target_id
from ...view.page import Control, PageBuilder
from ...view.page.builder import column, note
from ...view.wire.camera import parent_placement
from ...view.wire.protocol import State
from ..pages import describe_panel
from ..viewer import Viewer
from .panel import Panel
from .rules import FieldPart, rule_for

_MAX_OPTIONS = 16  # Each takes a panel, and a scanned scene may have hundreds of cameras.

Option = TypeVar("Option", bound=Camera | Light)


def describe_camera_menu(
    page: PageBuilder,
    view: Viewer,
    cameras: Mapping[str, Camera],
    make_panel: Callable[[Camera], Panel],
) -> Control:
    """Return a menu of cameras by their labels, for the view that was last added to the page."""
    listed = _first_options(cameras, view.camera)
    panels = []
    for camera in listed.values():
        with closing(make_panel(camera)) as panel:
            panels.append(page.describe(panel))

    menu = _chooser("camera", listed, view.camera, panels)
    if len(listed) > 1:
        index = page.view_count - 1
        menu |= {"view": index, "states": _camera_states(page, index, view, list(listed.values()))}
    return _with_note_if_cut(menu, len(cameras), "cameras")


def describe_light_menu(
    page: PageBuilder,
    lights: Mapping[str, Light],
    selected: Light | None,
    make_panel: Callable[[Light], Panel],
) -> Control:
    """Return a menu of lights by their labels. A page can also switch on one that is off."""
    if selected is None or selected not in lights.values():
        selected = next(iter(lights.values()))
    listed = _first_options(lights, selected)
    panels = [_describe_light_panel(page, light, make_panel(light)) for light in listed.values()]
    return _with_note_if_cut(_chooser("light", listed, selected, panels), len(lights), "lights")


def _describe_light_panel(page: PageBuilder, light: Light, panel: Panel) -> Control:
    """Return the control for a light's panel, and close that panel."""
    switch_rule = rule_for(light, FieldPart("on", has_accessor=True))
    with closing(panel):
        return describe_panel(
            panel,
            page,
            lambda control: switch_rule if control is panel["on"] else panel.rule_of(control),
        )


def _first_options(options: Mapping[str, Option], selected: Option) -> dict[str, Option]:
    """Return as many options as a page takes, with the selected one among them."""
    other_labels = [label for label in options if options[label] is not selected]
    dropped_labels = set(other_labels[_MAX_OPTIONS - 1 :])
    return {label: options[label] for label in options if label not in dropped_labels}


def _chooser(
    label: str, options: Mapping[str, Option], selected: Option, panels: list[Control]
) -> Control:
    return {
        "kind": "chooser",
        "description": label,
        "_options_labels": list(options),
        "index": list(options.values()).index(selected),
        "children": panels,
    }


def _with_note_if_cut(menu: Control, count: int, plural: str) -> Control:
    if count <= _MAX_OPTIONS:
        return menu
    return column(menu, note(f"This page lists {_MAX_OPTIONS} of the {count} {plural}."))


def _camera_states(
    page: PageBuilder, index: int, view: Viewer, cameras: list[Camera]
) -> list[State]:
    """Return, for each camera, the part of the view's state that depends on which one is active."""
    own_state = page.view_state(index)
    animations = view.draw_list.animations
    animated = [track.target for animation in animations for track in animation.tracks]
    are_cameras_animated = any(isinstance(target, Camera) for target in animated)

    states = []
    for camera in cameras:
        if camera is view.camera:
            states.append(own_state)
            continue
        source = view._page_source_through_(camera)
        if are_cameras_animated:  # A clip has the tracks of the active camera alone.
            states.append(page.encode_view(source))
            continue
        targets = own_state["_targets"] | {
            "camera": target_id(camera),
            "carrier": parent_placement(camera, source.draw_list),
        }
        states.append(own_state | {"_camera": source.view_state["_camera"], "_targets": targets})

    keys = {key for state in states for key in state if state[key] != own_state.get(key)}
    return [{key: page.to_json(state.get(key)) for key in sorted(keys)} for state in states]
