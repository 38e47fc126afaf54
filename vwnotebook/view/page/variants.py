"""The states between which a page's menu of material variants switches."""

from collections.abc import Callable

from ...animation.rest_pose import assigned_quietly
from ...drawlist.draw_list import DrawList
from ...scene.nodes.shape import variant_fields, variant_names
from ..wire.protocol import State
from .builder import PageBuilder
from .view_state import PageSource


def variant_states(
    page: PageBuilder, draw_list: DrawList, make_source: Callable[[], PageSource]
) -> list[State]:
    """Return the state that differs between a view's own materials and each of its variants."""
    shapes = draw_list.tables["shapes"].objects_with("has_variants")
    if not shapes:
        return []

    states = []
    for name in None, *variant_names(shapes):
        with assigned_quietly(variant_fields(shapes, name)):
            states.append(page.encode_view(make_source()))
    keys = {key for state in states for key in state if state[key] != states[0].get(key)}
    return [{key: page.to_json(state.get(key)) for key in sorted(keys)} for state in states]
