"""The curves of KHR_animation_pointer, for tracks of materials, textures, lights and cameras.

A target's entry is worked out for many poses, and each property that then differs gets a curve.
"""

import itertools
from collections.abc import Iterator

import numpy as np

from ....animation.evaluate import sample_tracks, steps_between_keys
from ....animation.track import Track
from ....transforms import Array
from ..container import JsonObject
from .builder import GltfBuilder, PointerTarget


def can_point_at(builder: GltfBuilder, track: Track) -> bool:
    """Return whether a track changes any property that has been written for its target."""
    _, clones = sample_tracks([track], steps=1)
    targets = builder.pointer_targets[track.target]
    return any(
        _changed_properties(target, list(map(target.entry_for, clones))) for target in targets
    )


def pointer_curves(builder: GltfBuilder, tracks: list[Track]) -> Iterator[tuple[str, Array, Array]]:
    """Yield the pointer, times and keys of each property that one target's tracks change."""
    times, clones = sample_tracks(tracks, steps_between_keys(tracks))
    if all(track.interpolation == "step" for track in tracks):  # A jump needs only its later key.
        is_kept = np.isin(times, np.concatenate([track.times for track in tracks]))
        is_kept[:-1] &= np.diff(times) > 0
        times, clones = times[is_kept], list(itertools.compress(clones, is_kept))
    for target in builder.pointer_targets[tracks[0].target]:
        entries = list(map(target.entry_for, clones))
        if any(entry.get("alphaMode") == "BLEND" for entry in entries):  # The material fades.
            target.entry["alphaMode"] = "BLEND"
        for path, keys in _changed_properties(target, entries).items():
            if path == "/rotation":  # A texture's angle must not jump where it passes 180°.
                keys = np.unwrap(keys, axis=0)
            yield target.pointer + path, times, keys


def _changed_properties(target: PointerTarget, entries: list[JsonObject]) -> dict[str, Array]:
    """Return the value in each entry, of each property that is not always as it was written."""
    poses = [dict(_numeric_properties(entry)) for entry in entries]
    changed = {}
    for path, written in _numeric_properties(target.entry):
        keys = np.array([pose.get(path, written) for pose in poses])
        if (keys != written).any():
            changed[path] = keys
    return changed


def _numeric_properties(entry: JsonObject, prefix: str = "") -> Iterator[tuple[str, Array]]:
    """Yield the path and the components of each number and vector in an entry."""
    for name, value in entry.items():
        if isinstance(value, dict):
            if name != "extras":
                yield from _numeric_properties(value, f"{prefix}/{name}")
        elif not isinstance(value, str | bool):
            yield f"{prefix}/{name}", np.ravel(value).astype(float)
