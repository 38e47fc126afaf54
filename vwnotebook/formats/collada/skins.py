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
_WORK_PER_NODE = 10


class SkinnedShape(NamedTuple):
    """A shape that waits for its joints to be built. Its matrix is the bind shape matrix."""

    shape: Shape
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
            shape.skin = Skin(
                joints,
                inverse_binds[: len(joints)] @ shape.local_matrix,
                weights[position_indices],
                indices=joint_indices[position_indices],
            )


def _input_source(document: Document, skin: Element, parent_tag: str, semantic: str) -> Element:
    """Return the <source> of a required input of a skin's <joints> or <vertex_weights>."""
    reference = find(skin, f"{parent_tag}/input[@semantic='{semantic}']")
    source = document.resolve(reference, "source", "source")
    if source is None:
        raise document.error(skin, f"it has no {semantic}")
    return source


def _find_joints(
    document: Document, nodes: Mapping[Element, Node], skin: Element, instance_controller: Element
) -> list[Node]:
    """Return the scene node of each of a skin's joints.

    A joint's name should be the sid of a node under a <skeleton>. Exporters also write ids and
    names, and leave the <skeleton> out, so those are tried next.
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
    # A joint index of -1 refers to the bind shape, which gets no weight here.
    weights = np.where(joints >= 0, weight_values[weight_indices], 0)
    return _heaviest_influences(counts, joints, weights)


def _heaviest_influences(counts: Array, joints: Array, weights: Array) -> tuple[Array, Array]:
    """Arrange flat lists of influences into rows, heaviest first and padded with zeros.

    `counts` says how many influences each row has. Those beyond `_MAX_INFLUENCES` are dropped.
    """
    rows = np.repeat(np.arange(len(counts)), counts)
    order = np.lexsort((-weights, rows))
    columns = np.arange(len(order)) - np.repeat(np.cumsum(counts) - counts, counts)
    fits = columns < _MAX_INFLUENCES
    cells = rows[fits], columns[fits]

    shape = len(counts), min(counts.max(initial=1), _MAX_INFLUENCES)
    joint_table = np.zeros(shape, np.int32)
    weight_table = np.zeros(shape, np.float32)
    joint_table[cells] = joints[order][fits].clip(0)
    weight_table[cells] = weights[order][fits].clip(0)
    return joint_table, weight_table
