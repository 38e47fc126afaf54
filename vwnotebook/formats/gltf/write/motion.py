"""Animations as glTF's clips."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from ....animation.animation import Animation
from ....animation.evaluate import sample_tracks
from ....animation.track import Track, keys_of, rates_of
from ....geometry.arrays import origin
from ....scene.nodes.camera import Camera
from ....scene.nodes.node import Node
from ....scene.nodes.shape import Shape
from ....transforms import Array
from ...export.baking import MAX_SINGLE
from ...motion import split
from ..motion import INTERPOLATIONS, PATHS
from .document import GltfBuilder

_WORDS = {own: word for word, own in INTERPOLATIONS.items()}
_PATHS = {own: path for path, own in PATHS.items()}


class Written(NamedTuple):
    """The entries of `nodes` for one placement: with its translation, its scale and its mesh."""

    outer: int
    inner: int
    mesh: int | None = None
    morphs: int = 0
    keys: Track | None = None
    """Of its mesh's positions, each of which is a morph target after those."""
    weights: tuple[float, ...] = ()
    offset: Array = np.zeros(3)
    """The part of its translation that an added parent holds, since keys are only float32."""


class _Curve(NamedTuple):
    times: Array
    keys: Array
    interpolation: str = "linear"
    rates: Array | None = None


def far_offsets(tracks: list[Track]) -> dict[Node, Array]:
    """For each node that moves far from its parent's origin, the middle of where it goes."""
    groups: dict[Node, list[Track]] = defaultdict(list)
    for track in tracks:
        if isinstance(track.target, Node) and track.field in _posing_fields(track.target):
            groups[track.target].append(track)
    offsets = {}
    for node, own in groups.items():
        places = [_translations(track) for track in own]
        if places := [table for table in places if len(table)]:
            whole = np.concatenate(places)
            if origin(whole).any() or np.abs(whole).max() > MAX_SINGLE:
                offsets[node] = (whole.min(0) + whole.max(0)) / 2
    return offsets


def _translations(track: Track) -> Array:
    """The translations that are written for a track, or near enough. There may be none."""
    if track.field in ("translation", "eye"):
        return keys_of(track)
    if track.field == "local_matrix":
        return keys_of(track)[:, :3, 3]
    # A camera's whole pose is written, whichever of its fields moves.
    return np.array([track.target.eye] if isinstance(track.target, Camera) else [])


def _posing_fields(target: Any) -> tuple[str, ...]:
    of_cameras = "eye", "target", "up", "azimuth", "elevation", "distance"
    return "local_matrix", *_PATHS, *(of_cameras if isinstance(target, Camera) else ())


def add_animation(
    builder: GltfBuilder, animation: Animation, written: dict[Any, list[Written]]
) -> None:
    """`written` has the placements of each node, and of each geometry."""
    curves: dict[tuple[int, str], _Curve] = {}
    groups: dict[Any, list[Track]] = defaultdict(list)
    for track in animation.tracks:
        groups[track.target].append(track)
    for target, tracks in groups.items():
        own = dict(_curves(builder, target, tracks, written.get(target, [])))
        if not curves.keys().isdisjoint(own):
            builder.context.leave_out("one of two tracks of the same mesh's morphs and positions")
        curves |= own
    entry: dict[str, Any] = {"name": animation.name, "samplers": [], "channels": []}
    is_first = "animations" not in builder.header
    if animation.playing != is_first:  # glTF does not say what plays, and viewers start the first
        entry["extras"] = {"playing": animation.playing}
    samplers: dict[int, int] = {}
    for (node, path), curve in curves.items():
        if id(curve) not in samplers:
            samplers[id(curve)] = len(entry["samplers"])
            entry["samplers"].append(_sampler(builder, curve, path))
        entry["channels"].append(
            {"sampler": samplers[id(curve)], "target": {"node": node, "path": path}}
        )
    if curves:
        builder.add("animations", entry)
    builder.context.leave_out_fields(animation, Animation, "loop", "speed", "triggers")


def _curves(
    builder: GltfBuilder, target: Any, tracks: list[Track], places: list[Written]
) -> Iterator[tuple[tuple[int, str], _Curve]]:
    found: dict[str, _Curve] = {}
    posing = _posing_fields(target)
    is_plain = all(t.field in _PATHS for t in tracks if t.field in posing) and not isinstance(
        target, Camera
    )
    for track in tracks:
        rates = rates_of(track) if track.interpolation == "cubic" else None
        own = _Curve(track.times, keys_of(track), track.interpolation, rates)
        if track.field == "morph_weights" or (track.field in _PATHS and is_plain):
            found[track.field] = own
        elif any(place.keys is track for place in places):
            for place in (
                place for place in places if place.keys is track and place.mesh is not None
            ):
                shares = np.eye(len(track.times), place.morphs + len(track.times), place.morphs)
                shares[:, : len(place.weights)] = place.weights
                if own.interpolation == "cubic":
                    builder.context.note("Cubic tracks of positions are saved as linear ones.")
                yield (
                    (place.mesh or 0, "weights"),
                    _Curve(
                        track.times, shares, "step" if own.interpolation == "step" else "linear"
                    ),
                )
        elif track.field not in posing:
            builder.context.leave_out(f"tracks of {type(target).__name__}.{track.field}")
    if not is_plain and (moving := [track for track in tracks if track.field in posing]):
        times, twins = sample_tracks(
            moving, max(240 // sum(len(track.times) for track in moving), 1)
        )
        found |= {
            n: _Curve(times, keys)
            for n, keys in split(np.array([t.local_matrix for t in twins])).items()
        }
    for place in places:
        for field, curve in found.items():
            if field == "translation" and place.offset.any():
                keys = curve.keys - place.offset
                if np.abs(keys - keys.astype(np.float32)).max() > 1e-3:
                    builder.context.note("Tracks that go very far are rounded to single precision.")
                yield (place.outer, "translation"), curve._replace(keys=keys)
            elif field != "morph_weights":
                yield (place.inner if field == "scaling" else place.outer, _PATHS[field]), curve
            elif place.mesh is not None and isinstance(target, Shape) and place.morphs:
                width = place.morphs + (len(place.keys.times) if place.keys else 0)
                weights, rates = (
                    t
                    if t is None
                    else np.pad(t[..., : place.morphs], [(0, 0)] * (t.ndim - 1) + [(0, width)])[
                        ..., :width
                    ]
                    for t in (curve.keys, curve.rates)
                )
                yield (place.mesh, "weights"), curve._replace(keys=np.asarray(weights), rates=rates)


def _sampler(builder: GltfBuilder, curve: _Curve, path: str) -> dict[str, Any]:
    """glTF's times must rise, so a jump takes the least time that float32 has."""
    bits = curve.times.astype("<f4").view("<i4") - np.arange(len(curve.times), dtype="<i4")
    times = (np.maximum.accumulate(bits) + np.arange(len(bits), dtype="<i4")).view("<f4")
    keys, is_cubic = curve.keys, curve.rates is not None and len(times) > 1
    if curve.rates is not None and is_cubic:
        keys = np.insert(curve.rates, 1, keys, axis=1).reshape(-1, keys.shape[-1])
    return {
        "input": builder.accessor(times, bounded=True),
        "output": builder.accessor(keys.reshape(-1, 1) if path == "weights" else keys),
        "interpolation": _WORDS[
            curve.interpolation if is_cubic or curve.rates is None else "linear"
        ],
    }
