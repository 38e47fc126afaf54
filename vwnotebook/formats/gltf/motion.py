"""glTF's skins and clips. One that is broken is left out, with a note."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from ...animation.animation import Animation
from ...animation.track import Track
from ...scene.nodes.group import Scene
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...scene.nodes.skin import Skin
from ..motion import skipping
from .document import Document

INTERPOLATIONS = {"STEP": "step", "LINEAR": "linear", "CUBICSPLINE": "cubic"}
PATHS = {
    "translation": "translation",
    "rotation": "rotation",
    "scale": "scaling",
    "weights": "morph_weights",
}


class Built(NamedTuple):
    """What an entry of `nodes` has become."""

    node: Node
    entry: Any
    shapes: list[Shape]
    influences: list[Any]


def add_motion(document: Document, scene: Scene, built: dict[int, Built]) -> None:
    """Give the shapes their skins, and the scene its animations, of which the first plays."""
    for one in (one for one in built.values() if "skin" in one.entry):
        with (
            skipping(document.context, "A skin"),
            document.at("nodes"),
            document.entry("skins", one.entry["skin"]) as entry,
        ):
            _add_skin(document, entry, one, built)
    animations: list[Animation] = []
    for index in range(len(document.header.get("animations", []))):
        with (
            skipping(document.context, "An animation"),
            document.entry("animations", index) as entry,
        ):
            tracks = [
                track
                for channel in entry["channels"]
                for track in _tracks(document, entry, channel, built)
            ]
            name = str(entry.get("name") or f"animation {index}")
            extras = entry.get("extras")  # `save` says there if another than the first is playing
            playing = extras.get("playing") if isinstance(extras, dict) else None
            playing = playing if isinstance(playing, bool) else not animations
            animations += [Animation(*tracks, name=name, playing=playing)] if tracks else []
    scene.animations = animations


def _add_skin(document: Document, entry: Any, owner: Built, built: dict[int, Built]) -> None:
    if missing := [index for index in entry["joints"] if index not in built]:
        raise ValueError(f"its joint {missing[0]!r:.20} is not in the scene")
    joints = [built[index].node for index in entry["joints"]]
    binds = np.tile(np.eye(4), (len(joints), 1, 1))
    if "inverseBindMatrices" in entry:
        binds = (
            document.floats(entry["inverseBindMatrices"], 16).reshape(-1, 4, 4).transpose(0, 2, 1)
        )
    for shape, own in zip(owner.shapes, owner.influences):
        if own:
            document.context.work(own[0].size + binds.size, document.context.path, "skins")
            shape.skin = Skin(joints, binds[: len(joints)], own[1], indices=own[0])


def _tracks(
    document: Document, entry: Any, channel: Any, built: dict[int, Built]
) -> Iterator[Track]:
    target, sampler = channel["target"], entry["samplers"][channel["sampler"]]
    if (
        "node" not in target or target["path"] not in PATHS
    ):  # an extension's, which has its own note
        return
    with document.entry("nodes", target["node"]):
        if target["node"] not in built:
            return
    field, owner = PATHS[target["path"]], built[target["node"]]
    times, how = (
        document.floats(sampler["input"], 1).ravel(),
        INTERPOLATIONS[sampler.get("interpolation", "LINEAR")],
    )
    keys = document.floats(sampler["output"], {"rotation": 4, "morph_weights": 1}.get(field, 3))
    if not len(times) or keys.size % (len(times) * (each := 3 if how == "cubic" else 1)):
        raise ValueError(f"it has {len(keys)} values for {len(times)} times")
    keys = keys.reshape(len(times), each, -1)
    for node in owner.shapes if field == "morph_weights" else [owner.node]:
        own = (
            keys[..., : len(node.morph_weights)]
            if isinstance(node, Shape) and field == "morph_weights"
            else keys
        )
        document.context.work(own.size, document.context.path, "animations")
        if own.size:
            tangents = own[:, ::2] if how == "cubic" else None
            yield Track(node, field, times.clip(0), own[:, each // 2], how, tangents=tangents)
