"""The reading of glTF's skins and animations. A broken one is left out, with a note."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...animation.animation import Animation
from ...animation.track import Track
from ...fields.live import Live
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...scene.nodes.skin import Skin
from ...transforms import Array
from ..motion import skip_if_broken
from .container import JsonObject
from .document import COMPONENT_COUNTS, Document, get_extension
from .meshes import Influences
from .pointers import (
    POINTER_EXTENSION,
    VISIBILITY_EXTENSION,
    Animatables,
    PointedValue,
    tracks_for_pointers,
)

INTERPOLATIONS = {"STEP": "step", "LINEAR": "linear", "CUBICSPLINE": "cubic"}
"""A Track's interpolation for each `interpolation` of an animation sampler."""
TARGET_PATHS = {
    "translation": "translation",
    "rotation": "rotation",
    "scale": "scaling",
    "weights": "morph_weights",
}
"""The animated field for each `path` of a channel's target."""
VISIBILITY_PATH = f"extensions/{VISIBILITY_EXTENSION}/visible"
_NODE_FIELDS = TARGET_PATHS | {VISIBILITY_PATH: "visible"}
_NODE_POINTER = re.compile(rf"/nodes/(\d+)/({'|'.join(_NODE_FIELDS)})")
# This has the number of components in a sampler's output accessor, for each animated field.
_OUTPUT_WIDTHS = {"translation": 3, "rotation": 4, "scaling": 3, "morph_weights": 1, "visible": 1}


class BuiltNode(NamedTuple):
    """An entry of `nodes`, with the scene node and the shapes that were built from it."""

    node: Node
    entry: JsonObject
    shapes: list[Shape]
    influences: list[Influences | None]
    """The joint influences of each shape."""


def add_skins(document: Document, built_nodes: dict[int, BuiltNode]) -> None:
    """Give a Skin to the shapes of every node that has one. `built_nodes` is by node index."""
    for built in built_nodes.values():
        if "skin" not in built.entry:
            continue
        with (
            skip_if_broken(document.context, "A skin"),
            document.locating_errors("nodes"),
            document.entry("skins", built.entry["skin"]) as skin,
        ):
            _add_skin(document, skin, built, built_nodes)


def _add_skin(
    document: Document, skin: JsonObject, skinned: BuiltNode, built_nodes: dict[int, BuiltNode]
) -> None:
    """Bind the shapes of the node `skinned` to a skin's joints."""
    missing = [index for index in skin["joints"] if index not in built_nodes]
    if missing:
        raise ValueError(f"its joint {missing[0]!r:.20} is not in the scene")
    joints = [built_nodes[index].node for index in skin["joints"]]
    if "inverseBindMatrices" in skin:
        column_major = document.read_floats(skin["inverseBindMatrices"], COMPONENT_COUNTS["MAT4"])
        inverse_binds = column_major.reshape(-1, 4, 4).transpose(0, 2, 1)
    else:
        inverse_binds = np.tile(np.eye(4), (len(joints), 1, 1))

    context = document.context
    for shape, influences in zip(skinned.shapes, skinned.influences):
        if influences is None:
            continue
        context.count_toward_work_limit(
            influences.joints.size + inverse_binds.size, context.path, "skins"
        )
        shape.skin = Skin(
            joints, inverse_binds[: len(joints)], influences.weights, indices=influences.joints
        )


def read_animations(
    document: Document, built_nodes: dict[int, BuiltNode], animatables: Animatables
) -> list[Animation]:
    """Return the animations that move something in the scene. By default the first one plays."""
    animations: list[Animation] = []
    for index in range(len(document.root.get("animations", []))):
        with (
            skip_if_broken(document.context, "An animation"),
            document.entry("animations", index) as entry,
        ):
            tracks = list(_read_channels(document, entry, built_nodes, animatables))
            if tracks:
                name = str(entry.get("name") or f"animation {index}")
                playing = _is_playing(entry, default=not animations)
                animations.append(Animation(*tracks, name=name, playing=playing))
    return animations


def _is_playing(animation: JsonObject, *, default: bool) -> bool:
    """Return whether an animation starts out playing. `save` records that in its `extras`."""
    extras = animation.get("extras")
    playing = extras.get("playing") if isinstance(extras, dict) else None
    return playing if isinstance(playing, bool) else default


def _read_channels(
    document: Document,
    animation: JsonObject,
    built_nodes: dict[int, BuiltNode],
    animatables: Animatables,
) -> Iterator[Track]:
    """Yield the tracks for all of an animation's channels."""
    curves: dict[str, Track] = {}
    for channel in animation["channels"]:
        target, sampler = channel["target"], animation["samplers"][channel["sampler"]]
        node_index, path = target.get("node"), target.get("path")
        if extension := get_extension(target, POINTER_EXTENSION):
            match = _NODE_POINTER.fullmatch(extension["pointer"])
            if not match:
                times, keys, interpolation = _read_sampler(document, sampler, 1, 2, 3, 4)
                curve = _make_track(PointedValue(), "numbers", times, keys, interpolation)
                curves[extension["pointer"]] = curve
                continue
            node_index, path = int(match[1]), match[2]

        # Any other target belongs to an extension, which has a note already.
        if node_index is not None and path in _NODE_FIELDS:
            with document.entry("nodes", node_index):  # This raises if the file has no such node.
                built = built_nodes.get(node_index)
            if built is not None:
                yield from _node_tracks(document, sampler, built, _NODE_FIELDS[path])
    yield from tracks_for_pointers(document, curves, animatables)


def _node_tracks(
    document: Document, sampler: JsonObject, built: BuiltNode, field: str
) -> Iterator[Track]:
    """Yield a channel's tracks: one for a node's field, or one for each shape that morphs."""
    times, keys, interpolation = _read_sampler(document, sampler, _OUTPUT_WIDTHS[field])
    if field == "visible":
        keys = keys[..., 0] != 0
    keys_by_node: list[tuple[Node, Array]]
    if field == "morph_weights":
        keys_by_node = [(shape, keys[..., : len(shape.morph_weights)]) for shape in built.shapes]
    else:
        keys_by_node = [(built.node, keys)]

    for node, node_keys in keys_by_node:
        document.context.count_toward_work_limit(
            node_keys.size, document.context.path, "animations"
        )
        if node_keys.size:
            yield _make_track(node, field, times, node_keys, interpolation)


def _make_track(target: Live, field: str, times: Array, keys: Array, interpolation: str) -> Track:
    """Return a track for what `_read_sampler` has read."""
    if interpolation == "cubic":
        values, tangents = keys[:, 1], keys[:, ::2]  # The value is in the middle.
    else:
        values, tangents = keys[:, 0], None
    # glTF forbids negative times, so any such key is moved to 0.
    return Track(target, field, times.clip(0), values, interpolation, tangents=tangents)


def _read_sampler(
    document: Document, sampler: JsonObject, *widths: int
) -> tuple[Array, Array, str]:
    """Return an animation sampler's times, keyframes and interpolation.

    The keyframes are (times, 1, components). A cubic spline's are (times, 3, components), with
    an in-tangent, a value and an out-tangent for each time.
    """
    times = document.read_floats(sampler["input"], 1).ravel()
    interpolation = INTERPOLATIONS[sampler.get("interpolation", "LINEAR")]
    output = document.read_floats(sampler["output"], *widths)
    elements_per_key = 3 if interpolation == "cubic" else 1
    if not len(times) or output.size % (len(times) * elements_per_key):
        raise ValueError(f"it has {len(output)} values for {len(times)} times")
    return times, output.reshape(len(times), elements_per_key, -1), interpolation
