"""The reading of COLLADA's <skin> controllers."""

import functools
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...scene.nodes.skin import Skin
from ...transforms import Array
from ..errors import excerpt
from ..markup import Element, find, find_all, text_of
from ..motion import skip_if_broken
from .document import Document, read_names

_MAX_INFLUENCES = 16
"""The most joints that may move one vertex. An influence is one such joint, with its weight."""
_WORK_PER_NODE = 10
"""The cost of considering one <node> in the search for joints, in the unit of
`LoadContext.count_toward_work_limit`: the work of parsing one byte."""


class SkinnedShape(NamedTuple):
    """A Shape with its <skin>, which can be read only once all the joints' nodes are built."""

    shape: Shape
    """The Shape, whose `local_matrix` takes its vertices to the bind pose. That is the file's
    bind shape matrix, times any offset that was taken out of the positions for precision."""
    position_indices: Array
    """The index among the file's positions of each of the shape's vertices."""
    skin: Element
    instance_controller: Element


def add_skins(
    document: Document, skinned_shapes: list[SkinnedShape], nodes: Mapping[Element, Node]
) -> None:
    """Give each shape its Skin. A broken skin is left out, with a note.

    `nodes` has the scene node of each <node>.
    """
    read_influences = functools.cache(functools.partial(_read_influences, document))
    find_joints = functools.cache(functools.partial(_find_joints, document, nodes))
    for shape, position_indices, skin, instance_controller in skinned_shapes:
        with skip_if_broken(document.context, "A skin"):
            joints = find_joints(skin, instance_controller)
            joint_indices, weights = read_influences(skin)
            bind_source = _input_source(document, skin, "joints", "INV_BIND_MATRIX")
            inverse_binds = document.read_source(bind_source).reshape(-1, 4, 4)
            if position_indices.max() >= len(weights):
                raise document.error(skin, f"it has weights for only {len(weights):,} vertices")
            influence_count = len(position_indices) * weights.shape[1]
            document.count_toward_work_limit(influence_count + inverse_binds.size, "skins")
            bind_shape_matrix = shape.local_matrix
            shape.skin = Skin(
                joints,
                inverse_binds[: len(joints)] @ bind_shape_matrix,
                weights[position_indices],
                indices=joint_indices[position_indices],
            )


def _input_source(document: Document, skin: Element, parent_tag: str, semantic: str) -> Element:
    """Return the <source> of a required input of a skin's <joints> or <vertex_weights>."""
    reference = find(skin, f"{parent_tag}/input[@semantic='{semantic}']")
    source = document.resolve_input(reference)
    if source is None:
        raise document.error(skin, f"it has no {semantic}")
    return source


def _find_joints(
    document: Document, nodes: Mapping[Element, Node], skin: Element, instance_controller: Element
) -> list[Node]:
    """Return the scene node of each of a skin's joints.

    A joint's name should be the sid (scoped id) of a node under a <skeleton>. Exporters also write
    ids and names, and leave the <skeleton> out, so those are tried next.
    """
    names = read_names(_input_source(document, skin, "joints", "JOINT"))
    skeleton_nodes: list[Element] = []
    for skeleton in find_all(instance_controller, "skeleton"):
        root = document.find_by_id(text_of(skeleton), "node")
        if root is not None:
            skeleton_nodes += root.iter("{*}node")
    document.count_toward_work_limit(_WORK_PER_NODE * (len(nodes) + len(skeleton_nodes)), "skins")

    # Each lookup overrides those before it.
    lookups = [(nodes, "name"), (nodes, "sid"), (nodes, "id"), (skeleton_nodes, "sid")]
    joints_by_name = {
        element.get(attribute): nodes[element]
        for candidates, attribute in lookups
        for element in candidates
        if element in nodes
    }
    for name in names:
        if name not in joints_by_name:
            raise document.error(skin, f"its joint {excerpt(name)} is not in the scene")
    return [joints_by_name[name] for name in names]


def _read_influences(document: Document, skin: Element) -> tuple[Array, Array]:
    """Return each position's joint indices and weights, both as (positions, influences)."""
    weight_source = _input_source(document, skin, "vertex_weights", "WEIGHT")
    weight_values = document.read_source(weight_source).ravel()
    offsets = {
        element.get("semantic"): document.read_uint_attribute(element, "offset", 0)
        for element in find_all(skin, "vertex_weights/input")
    }
    counts, _ = document.read_integers(find(skin, "vertex_weights/vcount"))
    indices, _ = document.read_integers(find(skin, "vertex_weights/v"))
    stride = max(offsets.values()) + 1
    if counts.min(initial=0) < 0 or counts.sum(dtype=np.int64) * stride != len(indices):
        raise document.error(skin, "its vcount does not fit its indices")

    joints = indices[offsets.get("JOINT", 0) :: stride]
    weight_indices = indices[offsets.get("WEIGHT", 0) :: stride]
    if weight_indices.min(initial=0) < 0 or weight_indices.max(initial=0) >= len(weight_values):
        raise document.error(skin, "a weight index is out of range")
    # A joint index of -1 binds a vertex to no joint, so that influence gets no weight here.
    weights = np.where(joints >= 0, weight_values[weight_indices], 0)
    return _heaviest_influences(counts, joints, weights)


def _heaviest_influences(counts: Array, joints: Array, weights: Array) -> tuple[Array, Array]:
    """Arrange flat lists of influences into rows, heaviest first and padded with zeros.

    Return the joints and the weights, each with a row for each position. `counts` says how many
    influences each position has. Those beyond `_MAX_INFLUENCES` are dropped.
    """
    rows = np.repeat(np.arange(len(counts)), counts)
    order = np.lexsort((-weights, rows))
    columns = np.arange(len(order)) - np.repeat(np.cumsum(counts) - counts, counts)
    fits = columns < _MAX_INFLUENCES
    cells = rows[fits], columns[fits]

    table_size = len(counts), min(counts.max(initial=1), _MAX_INFLUENCES)
    joint_table = np.zeros(table_size, np.int32)
    weight_table = np.zeros(table_size, np.float32)
    # A joint of -1 has no weight, so joint 0 can stand in for it. A negative weight counts as 0.
    joint_table[cells] = np.maximum(joints[order][fits], 0)
    weight_table[cells] = np.maximum(weights[order][fits], 0)
    return joint_table, weight_table
