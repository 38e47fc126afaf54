"""Writing animations as glTF's channels and samplers.

A placement is one occurrence of a node in the scene, and a pose is a node's local transform.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from ....animation.animation import Animation
from ....animation.evaluate import sample_tracks
from ....animation.track import Track, keys_of, tangents_of
from ....fields.live import Live
from ....geometry.arrays import origin
from ....scene.nodes.camera import Camera
from ....scene.nodes.node import Node
from ....transforms import Array
from ...export.trs import MAX_FLOAT32_COORDINATE
from ...motion import decompose_keyframes
from ..animation import INTERPOLATIONS, TARGET_PATHS, VISIBILITY_PATH
from ..container import JsonObject
from ..pointers import POINTER_EXTENSION
from .builder import GltfBuilder
from .pointers import can_point_at, pointer_curves

_GLTF_INTERPOLATIONS = {ours: theirs for theirs, ours in INTERPOLATIONS.items()}
_GLTF_PATHS = {field: path for path, field in TARGET_PATHS.items()}
_NODE_POSE_FIELDS = ("local_matrix", *_GLTF_PATHS)
_CAMERA_POSE_FIELDS = (
    *_NODE_POSE_FIELDS,
    "eye",
    "target",
    "up",
    "azimuth",
    "elevation",
    "distance",
)
_SAMPLES_PER_POSE_CURVE = 240  # A pose that must be sampled gets about this many keys.
_MAX_ROUNDING_ERROR = 1e-3  # A translation that float32 moves by more units gets a note.


class WrittenPlacement(NamedTuple):
    """The glTF nodes that were written for one placement, which channels can target."""

    outer_node: int
    """The node that has the translation and the rotation."""
    inner_node: int
    """The node that has the scale and the children. It is the outer one unless there is shear."""
    offset: Array
    """The part of the translation that an added parent holds, since keys are only float32."""
    mesh_node: int | None = None
    """The node that has the mesh, if the placement is of a shape that can be deformed."""
    morph_count: int = 0
    """The number of the mesh's own morph targets."""
    morph_weights: tuple[float, ...] = ()
    position_track: Track | None = None
    """The track of the mesh's positions whose keys are the further morph targets."""


class _ChannelTarget(NamedTuple):
    """A property that a channel animates: "translation", "rotation", "scale" or "weights"."""

    node: int | None
    path: str
    """The name of the node's property, or a JSON pointer if there is no node."""


class _Curve(NamedTuple):
    """The keyframes of one property, with a row of `values` for each of the `times`."""

    times: Array
    values: Array
    interpolation: str = "linear"
    tangents: Array | None = None
    """The in and out tangents of a cubic curve, as (keys, 2, components)."""


def far_offsets(tracks: list[Track]) -> dict[Node, Array]:
    """Return the middle of the path of each node that moves too far off for float32 keys.

    A parent node is to hold that offset, so that the keys can be small numbers relative to it.
    """
    translations_by_node: dict[Node, list[Array]] = defaultdict(list)
    for track in tracks:
        if isinstance(track.target, Node) and track.field in _pose_fields(track.target):
            translations = _translations(track)
            if len(translations):
                translations_by_node[track.target].append(translations)

    offsets = {}
    for node, tables in translations_by_node.items():
        path = np.concatenate(tables)
        if origin(path).any() or np.abs(path).max() > MAX_FLOAT32_COORDINATE:
            offsets[node] = (path.min(0) + path.max(0)) / 2
    return offsets


def add_animation(
    builder: GltfBuilder, animation: Animation, placements: Mapping[Live, list[WrittenPlacement]]
) -> None:
    """Add an animation, if it moves anything. `placements` is keyed by node or geometry."""
    tracks_by_target: dict[Live, list[Track]] = defaultdict(list)
    for track in animation.tracks:
        tracks_by_target[track.target].append(track)

    channels: dict[_ChannelTarget, _Curve] = {}
    for target, tracks in tracks_by_target.items():
        new_channels = dict(_channels(builder, target, tracks, placements.get(target, [])))
        if not channels.keys().isdisjoint(new_channels):
            builder.context.leave_out("one of two tracks of the same mesh's morphs and positions")
        channels |= new_channels

    entry: JsonObject = {"name": animation.name, "samplers": [], "channels": []}
    # glTF does not say which animations play, and viewers start the first.
    is_first = "animations" not in builder.document
    if animation.playing != is_first:
        entry["extras"] = {"playing": animation.playing}

    sampler_of_curve: dict[int, int] = {}  # The placements of a node share their curves.
    for channel_target, curve in channels.items():
        if id(curve) not in sampler_of_curve:
            sampler_of_curve[id(curve)] = len(entry["samplers"])
            entry["samplers"].append(_store_sampler(builder, curve, channel_target.path))
        target_entry = channel_target._asdict()
        if channel_target.node is None:
            target_entry = {"path": "pointer"}
            builder.add_extension(target_entry, POINTER_EXTENSION, {"pointer": channel_target.path})
        entry["channels"].append({"sampler": sampler_of_curve[id(curve)], "target": target_entry})
    if channels:
        builder.add("animations", entry)


def _pose_fields(target: Live) -> tuple[str, ...]:
    """Return the names of the fields that set a node's local matrix."""
    return _CAMERA_POSE_FIELDS if isinstance(target, Camera) else _NODE_POSE_FIELDS


def _translations(track: Track) -> Array:
    """Return (n, 3) translations at or near those that are written for a track. n may be 0."""
    if track.field in ("translation", "eye"):
        return keys_of(track)
    if track.field == "local_matrix":
        return keys_of(track)[:, :3, 3]
    if isinstance(track.target, Camera):  # Its whole pose is written, whichever field moves.
        return np.array([track.target.eye])
    return np.empty((0, 3))


def _channels(
    builder: GltfBuilder, target: Live, tracks: list[Track], placements: list[WrittenPlacement]
) -> Iterator[tuple[_ChannelTarget, _Curve]]:
    """Yield the channels that play the tracks of one target, in each of its placements."""
    pose_fields = _pose_fields(target)
    pose_tracks = [track for track in tracks if track.field in pose_fields]
    # Only tracks of translation, rotation and scaling can be written with their own keys.
    must_sample_pose = isinstance(target, Camera) or any(
        track.field not in _GLTF_PATHS for track in pose_tracks
    )

    curves: dict[str, _Curve] = {}
    pointer_tracks = []
    for track in tracks:
        if track.field in pose_fields:
            if not must_sample_pose:
                curves[track.field] = _keyframe_curve(track)
        elif track.field == "morph_weights":
            curves[track.field] = _keyframe_curve(track)
        elif any(placement.position_track is track for placement in placements):
            yield from _position_channels(builder, track, placements)
        elif track.field == "visible":
            yield from _visibility_channels(track, placements)
        elif can_point_at(builder, track):
            pointer_tracks.append(track)
        else:
            builder.context.leave_out(f"tracks of {type(target).__name__}.{track.field}")
    if pointer_tracks:
        is_stepped = all(track.interpolation == "step" for track in pointer_tracks)
        for pointer, times, keys in pointer_curves(builder, pointer_tracks):
            curve = _Curve(times, keys, "step" if is_stepped else "linear")
            yield _ChannelTarget(None, pointer), curve
    if must_sample_pose and pose_tracks:
        curves |= _sample_pose(pose_tracks)

    for placement in placements:
        for field, curve in curves.items():
            if field != "morph_weights":
                yield _transform_channel(builder, placement, field, curve)
            elif placement.mesh_node is not None and placement.morph_count:
                yield _ChannelTarget(placement.mesh_node, "weights"), _fit_weights(placement, curve)


def _visibility_channels(
    track: Track, placements: list[WrittenPlacement]
) -> Iterator[tuple[_ChannelTarget, _Curve]]:
    """Yield the channels that hide and show a node's placements."""
    times = track.times
    if track.interpolation != "step":  # Such a track switches half way between its keys.
        times = np.append(times[0], (times[:-1] + times[1:]) / 2)
    curve = _Curve(times, track.values.astype(np.uint8), "step")
    for placement in placements:
        yield _ChannelTarget(None, f"/nodes/{placement.outer_node}/{VISIBILITY_PATH}"), curve


def _keyframe_curve(track: Track) -> _Curve:
    """Return a curve with a track's own keys."""
    tangents = tangents_of(track) if track.interpolation == "cubic" else None
    return _Curve(track.times, keys_of(track), track.interpolation, tangents)


def _sample_pose(tracks: list[Track]) -> dict[str, _Curve]:
    """Return linear curves of "translation", "rotation" and "scaling" that follow some tracks."""
    key_count = sum(len(track.times) for track in tracks)
    times, posed_nodes = sample_tracks(tracks, max(_SAMPLES_PER_POSE_CURVE // key_count, 1))
    matrices = np.array([node.local_matrix for node in posed_nodes])
    return {field: _Curve(times, values) for field, values in decompose_keyframes(matrices).items()}


def _transform_channel(
    builder: GltfBuilder, placement: WrittenPlacement, field: str, curve: _Curve
) -> tuple[_ChannelTarget, _Curve]:
    """Return the channel for a placement's "translation", "rotation" or "scaling"."""
    if field == "translation" and placement.offset.any():
        values = curve.values - placement.offset
        if np.abs(values - values.astype(np.float32)).max() > _MAX_ROUNDING_ERROR:
            builder.context.note("Tracks that go very far are rounded to single precision.")
        curve = curve._replace(values=values)
    node = placement.inner_node if field == "scaling" else placement.outer_node
    return _ChannelTarget(node, _GLTF_PATHS[field]), curve


def _position_channels(
    builder: GltfBuilder, track: Track, placements: list[WrittenPlacement]
) -> Iterator[tuple[_ChannelTarget, _Curve]]:
    """Yield channels that play a track of positions, by turning on one morph target at each key."""
    if track.interpolation == "cubic":
        builder.context.note("Cubic tracks of positions are saved as linear ones.")
    interpolation = "step" if track.interpolation == "step" else "linear"
    key_count = len(track.times)

    for placement in placements:
        if placement.position_track is track and placement.mesh_node is not None:
            # Key i turns on the ith target after the mesh's own, which keep their weights.
            weights = np.eye(key_count, placement.morph_count + key_count, k=placement.morph_count)
            weights[:, : len(placement.morph_weights)] = placement.morph_weights
            curve = _Curve(track.times, weights, interpolation)
            yield _ChannelTarget(placement.mesh_node, "weights"), curve


def _fit_weights(placement: WrittenPlacement, curve: _Curve) -> _Curve:
    """Return a curve of morph weights with exactly one weight for each target that was written."""
    target_count = placement.morph_count
    if placement.position_track is not None:
        target_count += len(placement.position_track.times)

    def resize(weights: Array) -> Array:
        used = weights[..., : placement.morph_count]
        resized = np.zeros((*weights.shape[:-1], target_count), weights.dtype)
        resized[..., : used.shape[-1]] = used
        return resized

    tangents = None if curve.tangents is None else resize(curve.tangents)
    return curve._replace(values=resize(curve.values), tangents=tangents)


def _store_sampler(builder: GltfBuilder, curve: _Curve, path: str) -> JsonObject:
    """Store a curve's keys in the buffer, and return a sampler that refers to them."""
    values, interpolation = curve.values, curve.interpolation
    if curve.tangents is not None:
        if len(curve.times) > 1:  # Each key is stored as its in tangent, value and out tangent.
            values = np.insert(curve.tangents, 1, values, axis=1).reshape(-1, values.shape[-1])
        else:  # glTF's cubic splines need two keys.
            interpolation = "linear"
    if path == "weights":
        values = values.reshape(-1, 1)
    return {
        "input": builder.add_accessor(_strictly_increasing(curve.times), with_bounds=True),
        "output": builder.add_accessor(values),
        "interpolation": _GLTF_INTERPOLATIONS[interpolation],
    }


def _strictly_increasing(times: Array) -> Array:
    """Return times as float32 with no two equal, so that a jump takes the least time possible."""
    # Adding 1 to the bits of a positive float gives the next float.
    steps = np.arange(len(times), dtype="<i4")
    bits = times.astype("<f4").view("<i4")
    increasing: Array = np.maximum.accumulate(bits - steps) + steps
    return increasing.view("<f4")
