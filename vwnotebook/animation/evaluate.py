"""Evaluating tracks at other times, without changing their targets.

The results are clones of the targets, which have the animated values and which nothing observes.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..fields.live import Live
from ..fields.values import FieldValues
from ..geometry.bounding_volumes import BoundingVolumes
from ..geometry.mesh import mesh_data_of
from ..scene.graph.placements import Placements, flatten, is_sequence_frame
from ..scene.nodes.group import Scene
from ..scene.nodes.skinning import posed_mesh_data
from ..transforms import Array
from .animation import Animation, has_posed, sample_values, sequence_of
from .track import Track

Clones = dict[Any, Any]
"""A posed clone of each target, by that target. A clone has the class of its target."""

# `swept_volumes` poses a scene at as many times as this budget pays for. The unit of cost is the
# time that it takes to pose one node once.
_SWEEP_BUDGET = 20_000
_COST_PER_TRACK = 10  # Evaluating a track takes about as long as posing this many nodes.
_VERTICES_PER_UNIT_COST = 200  # This many vertices take about as long as one node.
_MIN_SWEEP_SAMPLES = 4
_MAX_SWEEP_SAMPLES = 25
_MAX_FRAME_SAMPLES = 250

_SAMPLES_PER_CURVE = 64  # A curve with few keys is cut up until it has about this many.
_CUBIC_STEPS = 8


def _clone_with(target: Live, fields: FieldValues) -> Live:
    """Return a clone of a target in which these fields have other values."""
    clone = target._clone()
    clone._store(clone._validated(fields))
    return clone


def evaluate_tracks(tracks: Sequence[Track], time: float) -> Clones:
    """Return a clone of each of these tracks' targets, posed at a time in seconds."""
    values_by_target = sample_values(tracks, time)
    return {target: _clone_with(target, fields) for target, fields in values_by_target.items()}


def _evaluate_animations(animations: Iterable[Animation], fraction: float) -> Clones:
    """Return a clone of each target, with each animation at this fraction of its duration."""
    values_by_target: dict[Live, FieldValues] = defaultdict(dict)
    for animation in animations:
        time = fraction * animation.duration
        for target, fields in sample_values(animation.tracks, time).items():
            values_by_target[target] |= fields
    return {target: _clone_with(target, fields) for target, fields in values_by_target.items()}


def jump_times(tracks: Sequence[Track]) -> Array:
    """Return the sorted times at which the value of any of these tracks may jump."""
    jumps = []
    for track in tracks:
        if track.interpolation == "step":
            jumps.append(track.times[1:])
        else:  # Other tracks jump only where two keyframes have the same time.
            jumps.append(track.times[1:][np.diff(track.times) == 0])
    return np.unique(np.concatenate(jumps))


def steps_between_keys(tracks: Sequence[Track]) -> int:
    """Return how many steps between keyframes let samples follow a smooth function of tracks."""
    interpolations = {track.interpolation for track in tracks}
    if interpolations == {"step"}:
        return 1
    key_count = sum(len(track.times) for track in tracks)
    return max(_SAMPLES_PER_CURVE // key_count, _CUBIC_STEPS if "cubic" in interpolations else 1)


def sample_times(tracks: Sequence[Track], steps: int) -> Array:
    """Return times at which to sample tracks, closely enough for linear interpolation.

    Each interval between keyframes is cut into `steps` equal intervals, and a jump is sampled on
    both sides. The sample just before a jump at time 0 has a negative time.
    """
    key_times = np.unique(np.concatenate([track.times for track in tracks]))
    fractional_keys = np.arange(steps * (len(key_times) - 1) + 1) / steps
    regular_times = np.interp(fractional_keys, range(len(key_times)), key_times)
    just_before_jumps = np.nextafter(jump_times(tracks), -np.inf)
    return np.sort(np.concatenate([regular_times, just_before_jumps]))


def sample_tracks(tracks: Sequence[Track], steps: int) -> tuple[Array, list[Any]]:
    """Return the `sample_times` of tracks that have one target, and a clone of it posed at each."""
    times = sample_times(tracks, steps)
    target = tracks[0].target
    clones = [
        _clone_with(target, {track.field: track.at(time) for track in tracks}) for time in times
    ]
    return times.clip(min=0), clones


def animations_in(placements: Placements) -> list[Animation]:
    """Return the animations of every Scene among the placements, each once."""
    scenes = (node for node in placements.nodes if isinstance(node, Scene))
    return list(dict.fromkeys(animation for scene in scenes for animation in scene.animations))


def swept_volumes(placements: Placements) -> BoundingVolumes:
    """Return the bounding volumes that a scene has at a range of times, all in one collection.

    The times are spread over its playing animations, and over the frames of its sequences, so a
    view that frames these shows the motion.
    """
    playing = [
        animation
        for animation in animations_in(placements)
        if animation.playing and not sequence_of(animation)
    ]
    samples = list(_volumes_of_frames(placements))
    if not playing and not samples:
        return placements.volumes

    if playing:
        fractions = np.linspace(0, 1, _sweep_sample_count(placements, playing)).tolist()
        samples += [
            _posed_placements(placements, _evaluate_animations(playing, fraction)).volumes
            for fraction in fractions
        ]
    if not playing or not all(map(has_posed, playing)):  # The rest pose is on show.
        samples.append(placements.volumes)

    return BoundingVolumes(
        meshes=[mesh for sample in samples for mesh in sample.meshes],
        matrices=np.concatenate([sample.matrices for sample in samples]),
        centres=np.concatenate([sample.centres for sample in samples]),
        half_axes=np.concatenate([sample.half_axes for sample in samples]),
        radii=np.concatenate([sample.radii for sample in samples]),
    )


def _volumes_of_frames(placements: Placements) -> Iterator[BoundingVolumes]:
    """Yield the volumes of the frames of each sequence, or of an even sample of a long one's."""
    for index, scene in placements.of_type(Scene):
        frames = [child for child in scene if is_sequence_frame(child)]
        count = min(len(frames), _MAX_FRAME_SAMPLES)
        for number in np.linspace(0, len(frames) - 1, count).round().astype(int).tolist():
            for node in frames[number]:
                yield flatten(node, placements.node_matrices[index]).volumes


def _sweep_sample_count(placements: Placements, animations: list[Animation]) -> int:
    """Return at how many times to pose a scene, which is fewer for a larger scene."""
    vertex_count = sum(len(mesh.positions) for mesh in placements.meshes.values())
    track_count = sum(len(animation.tracks) for animation in animations)
    cost = (
        len(placements.nodes)
        + vertex_count // _VERTICES_PER_UNIT_COST
        + track_count * _COST_PER_TRACK
    )
    return min(max(_SWEEP_BUDGET // cost, _MIN_SWEEP_SAMPLES), _MAX_SWEEP_SAMPLES)


def _posed_placements(placements: Placements, clones: Clones) -> Placements:
    """Return the placements with the matrices, meshes and instances that the clones give them."""
    nodes = [clones.get(node, node) for node in placements.nodes]
    meshes = {}
    instanced = {}
    for index in placements.meshes:
        shape = nodes[index]
        geometry = clones.get(shape.geometry, shape.geometry)
        meshes[index] = posed_mesh_data(placements.nodes[index], mesh_data_of(geometry), clones)
        if instances := shape.drawable().instances:
            instanced[index] = instances

    local_matrices = [node.local_matrix for node in nodes]
    return replace(placements, local_matrices=local_matrices, meshes=meshes, instanced=instanced)
