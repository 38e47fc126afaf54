"""A function's states and controls as part of a page. js/src/page/states.ts shows them."""

import copy
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ...scene.nodes.group import Scene
from ...view.descriptions import without_folders
from ...view.page import Control, PageBuilder, PageSource
from ...view.page.notes import needs_python
from ...view.wire import targets
from ...view.wire.protocol import State
from .axes import Axis, Grid, axis_of, grids_of
from .parameters import Parameter
from .scene_function import SceneFunction
from .states import PartStore, Point, StateSampler, StoredState

_MAX_REASON_LENGTH = 200  # characters


def add_states(
    page: PageBuilder,
    parameters: Sequence[Parameter],
    make_scene: SceneFunction,
    source_of: Callable[[Scene], PageSource],
    *,
    max_bytes: float,
    max_seconds: float,
) -> tuple[Control, list[State]]:
    """Work out a function's states, and add them to a page.

    Return the control that chooses among them, which lacks its "view" and "body", and the states
    that have a picture.
    """
    axis_by_name = {parameter.name: axis_of(parameter) for parameter in parameters}
    axes = [axis for axis in axis_by_name.values() if axis is not None]
    present_values = {parameter.name: parameter.value for parameter in parameters}
    staging_page = copy.copy(page)
    staging_page.store = store = PartStore(page.store)

    # No panel can have a target that is made anew in each call, so states need not list those.
    target_ids: set[str] = set()

    def encode(point: Point) -> State | str:
        values = {axis.name: axis.value_at(index) for axis, index in zip(axes, point)}
        try:
            scene = make_scene(present_values | values)
        except Exception as error:
            return _message_for_reader(error)
        state = staging_page.encode_view(source_of(scene))
        if not target_ids:
            target_ids.update(targets.listed_ids(state), targets.registered_ids())
        return targets.keeping_only(state, target_ids)

    grid, states = StateSampler(encode, store, max_bytes, max_seconds).sample(grids_of(axes))
    notes = _thinning_notes(axes, grid) + [
        needs_python(f"Changing {parameter.source.description}")
        for parameter in parameters
        if parameter.has_control and axis_by_name[parameter.name] is None
    ]
    control = {
        "kind": "states",
        "inputs": [_describe_input(axis, indices) for axis, indices in zip(axes, grid)],
        "notes": notes,
    }
    drawn_states = [state.values for state in states if not state.failure]
    return control | _store_columns(page, states), drawn_states


def disable_stray_controls(control: Control, states: Sequence[State]) -> None:
    """Take the rule from each control in a tree whose target is missing from any of some states."""
    id_sets = [targets.listed_ids(state) for state in states]
    waiting = [control]
    while waiting:
        control = waiting.pop()
        waiting += control.get("children", ())
        if control.get("rule") and any(control["rule"]["target"] not in ids for ids in id_sets):
            control["rule"] = None


def _message_for_reader(error: Exception) -> str:
    """Return what a page says in place of a picture. Only a plain ValueError's text is quoted.

    Other errors are about the code, and any text with a slash in it may name a folder.
    """
    reason = str(error).strip().rstrip(".")
    is_plain = reason.isprintable() and not any(slash in reason for slash in "/\\")
    if type(error) is ValueError and is_plain and 0 < len(reason) <= _MAX_REASON_LENGTH:
        return f"There is no picture for these values: {reason}."
    return "There is no picture for these values."


def _describe_input(axis: Axis, indices: Sequence[int]) -> Control:
    """Return the control for the values of an axis that a page has."""
    start = indices.index(axis.start)
    if axis.kind == "checkbox" and len(indices) == 2:
        return {"kind": "checkbox", "description": axis.label, "value": bool(start)}
    return {
        "kind": "steps" if axis.kind == "steps" else "menu",
        "description": axis.label,
        "index": start,
        "_options_labels": [without_folders(axis.text_at(index)) for index in indices],
    }


def _thinning_notes(axes: Sequence[Axis], grid: Grid) -> list[str]:
    """Return the sentence that says which controls have lost values, if any have."""
    losses = [
        f"{len(indices):,} of the {axis.length:,} values of {axis.label}"
        for axis, indices in zip(axes, grid)
        if len(indices) < axis.length
    ]
    return [f"This page has {', and '.join(losses)}."] if losses else []


def _store_columns(page: PageBuilder, states: Sequence[StoredState]) -> Control:
    """Add to a page the values in which states differ, and return the JSON that finds them.

    Each key that differs has a column: its distinct values, and which of them each state has.
    Like values lie side by side, where they compress well.
    """
    drawn_states = [state.values for state in states if not state.failure]
    columns: list[Control] = []
    choices: list[list[int]] = []
    buffers: list[bytes] = []
    for key in dict.fromkeys(key for values in drawn_states for key in values):
        distinct: dict[int, Any] = {id(values.get(key)): values.get(key) for values in drawn_states}
        if len(distinct) == 1:
            continue
        index_by_id = {value_id: index for index, value_id in enumerate(distinct)}
        choices.append([index_by_id.get(id(state.values.get(key)), 0) for state in states])
        if any(isinstance(value, bytes) for value in distinct.values()):
            column_buffers = [value or b"" for value in distinct.values()]
            columns.append({"key": key, "lengths": list(map(len, column_buffers))})
            buffers += column_buffers
        else:
            columns.append({"key": key, "values": list(distinct.values())})

    name = f"_states{len(page.values)}"
    page.values[name] = b"".join([np.array(choices, "<u2").tobytes(), *buffers])
    failures = {index: state.failure for index, state in enumerate(states) if state.failure}
    return {"buffer": name, "columns": columns, "failures": failures}
