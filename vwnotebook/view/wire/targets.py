"""The state that says where in a view's tables the targets of sliders are.

A target is an object that a panel controls. A control's rule names it only by its id, so that one
rule serves every view. js/src/controls/view-previews.ts reads this state.
"""

import weakref
from collections.abc import Collection
from typing import Any, NamedTuple

import numpy as np

from ...cache import Cache
from ...drawlist.colorbars import bar_key
from ...drawlist.draw_list import DrawList
from ...fields import changes
from ...scene.nodes.camera import Camera
from ...scene.nodes.node import Node, decomposition_of
from ...scene.nodes.shape import Shape, coloring_of
from ..object_ids import target_id
from .camera import parent_placement
from .protocol import State

_TARGET_TABLES = "nodes", "lights", "materials", "shaders"
# A page may get its panel from a later cell. So it lists all the rows of a table up to this size.
_MAX_ROWS_LISTED_WHOLE = 500


class _Target(NamedTuple):
    source: object
    kinds: Collection[str]
    """The kinds of the rules that its controls have."""


_targets_by_panel = weakref.WeakKeyDictionary[object, _Target]()


def register(panel: object, target: object, kinds: Collection[str]) -> None:
    """Have views list a target, for which a panel has these kinds of rule."""
    with changes.lock:
        _targets_by_panel[panel] = _Target(target, kinds)


def unregister(panel: object) -> None:
    """Forget a panel's target."""
    with changes.lock:
        _targets_by_panel.pop(panel, None)


def registered_ids() -> set[str]:
    """Return the ids of the targets of all open panels."""
    with changes.lock:
        return {target_id(target.source) for target in _targets_by_panel.values()}


def listed_ids(view_state: State) -> set[str]:
    """Return the ids of all the targets that a view's state lists."""
    targets, scales = _targets_and_scales(view_state)
    tables = [targets[name] for name in _TARGET_TABLES] + [scale["limits"] for scale in scales]
    return {targets["scene"], targets["camera"]}.union(*tables)


def keeping_only(view_state: State, ids: Collection[str]) -> State:
    """Return a view's state without the scene and the rows of any targets but these."""
    targets, _ = _targets_and_scales(view_state)
    kept: State = {"scene": targets["scene"] if targets["scene"] in ids else ""}
    for name in _TARGET_TABLES:
        kept[name] = {key: row for key, row in targets[name].items() if key in ids}
    return view_state | {"_targets": targets | kept}


def _targets_and_scales(view_state: State) -> tuple[Any, list[Any]]:
    scales: Any = view_state["_scales"] or {"scales": []}
    return view_state["_targets"], scales["scales"]


def encode_transform(node: Node) -> State:
    """Return the parts of a node's transform, with the angles as they were assigned."""
    translation, rotation, scaling, shear = decomposition_of(node)
    return {
        "translation": list(translation),
        "rotation": list(rotation),
        "scaling": list(scaling),
        "shear": [float(shear[0, 1]), float(shear[0, 2]), float(shear[1, 2])],
    }


class TargetWire:
    """Encodes the targets that one draw list has. The caller holds the scene graph's lock."""

    def __init__(self, draw_list: DrawList) -> None:
        self._draw_list = draw_list
        self._is_for_page = not draw_list.with_hidden
        self._cache = Cache()

    def changed_state(self, camera: Camera | None) -> State:
        """Return the rows of the targets, and what their sliders need that is in no row."""
        draw_list = self._draw_list
        targets = list(_targets_by_panel.values())
        turnovers = [draw_list.tables[name].turnover for name in _TARGET_TABLES]
        ids = [target_id(target.source) for target in targets]  # These keep no target alive.
        inputs = ids, turnovers, draw_list.tree.turnover, camera
        state: State = {
            "_targets": self._cache.get("rows", lambda: self._encode_rows(targets, camera), inputs),
            "_scales": self._encode_scales(targets),
        }
        for source, kinds in targets:
            # Each transform has its own key, so that an edit sends only that one.
            is_moved = "transform" in kinds and source in draw_list.tables["nodes"]
            if is_moved and isinstance(source, Node):
                state[f"_transform_{target_id(source)}"] = encode_transform(source)
        return state

    def _encode_rows(self, targets: list[_Target], camera: Camera | None) -> State:
        """Return the ids of the scene and the camera, and for each table the row of each id."""
        draw_list = self._draw_list
        state: State = {
            "scene": target_id(draw_list.scene),
            "camera": None if camera is None else target_id(camera),
            "carrier": -1 if camera is None else parent_placement(camera, draw_list),
        }
        for name in _TARGET_TABLES:
            table = draw_list.tables[name]
            sources = [target.source for target in targets if target.source in table]
            if self._is_for_page and len(table) <= _MAX_ROWS_LISTED_WHOLE:
                sources = [source for source in table.objects if source is not None]
            state[name] = dict(zip(map(target_id, sources), table.find(sources)))
        return state

    def _encode_scales(self, targets: list[_Target]) -> State | None:
        """Return the colour scales that sliders may change, and the bars that other scales keep."""
        draw_list = self._draw_list
        shapes = draw_list.tables["shapes"]
        controlled = {id(source) for source, kinds in targets if "limits" in kinds}
        lists_all = (
            self._is_for_page and len(draw_list.tables["colorings"]) <= _MAX_ROWS_LISTED_WHOLE
        )
        if not controlled and not lists_all:
            return None

        scales: dict[Shape, dict[str, Any]] = {}
        kept_bars = set()
        for shape_row in np.flatnonzero(shapes["coloring"] >= 0).tolist():
            shape: Shape = shapes.objects[shape_row]
            coloring = draw_list.drawn_coloring(shape)
            if coloring is None or coloring.categories is not None:
                continue
            bars = [] if shape.colorbar is False else [bar_key(coloring)]
            members = draw_list.shapes_on_scale_of(shape)
            if not lists_all and controlled.isdisjoint(map(id, members)):
                kept_bars.update(bars)
                continue

            if members[0] not in scales:
                scales[members[0]] = {
                    "norm": coloring.normalized.norm,
                    "limits": _own_limits(members, coloring.low, coloring.high),
                    "rows": [],
                    "bars": [],
                }
            scales[members[0]]["rows"].append(int(shapes["coloring"][shape_row]))
            scales[members[0]]["bars"] += bars
        return {"scales": list(scales.values()), "keptBars": sorted(kept_bars)}


def _own_limits(shapes: Collection[Shape], low: float, high: float) -> dict[str, list[float]]:
    """Return the limits that each shape would have alone, within those of their shared scale."""
    return {
        target_id(shape): [max(coloring.low, low), min(coloring.high, high)]
        for shape in shapes
        if (coloring := coloring_of(shape))
    }
