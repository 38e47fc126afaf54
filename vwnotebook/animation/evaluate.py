"""What targets would be at other times, found without changing them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..fields.live import Live
from ..geometry.bounding_volumes import BoundingVolumes
from ..geometry.mesh import mesh_data_of
from ..scene.graph.placements import Placements
from ..scene.nodes.group import Scene
from ..scene.nodes.skinning import posed
from ..transforms import Array
from .animation import Animation, has_posed, values_at
from .track import Track


def clone_with(target: Live, fields: dict[str, Any]) -> Any:
    """A stand-in for a target, which nothing follows."""
    twin = target._clone()
    twin._store(twin._validated(fields))
    return twin


def evaluate_animations(moments: Sequence[tuple[Animation, float]]) -> dict[Any, Any]:
    """A stand-in for each target, with each of these animations at a time."""
    fields: dict[Any, dict[str, Any]] = {}
    for animation, time in moments:
        for target, own in values_at(animation, time).items():
            fields[target] = fields.get(target, {}) | own
    return {target: clone_with(target, own) for target, own in fields.items()}


def evaluate_tracks(tracks: Sequence[Track], time: float) -> dict[Any, Any]:
    """A stand-in for the target of each of these tracks, at a time."""
    fields: dict[Any, dict[str, Any]] = {}
    for track in tracks:
        fields.setdefault(track.target, {})[track.field] = track.at(time)
    return {target: clone_with(target, own) for target, own in fields.items()}


def jump_times(tracks: Sequence[Track]) -> Array:
    """The times at which any of these tracks may jump."""
    jumps = [
        t.times[1:] if t.interpolation == "step" else t.times[1:][np.diff(t.times) == 0]
        for t in tracks
    ]
    return np.unique(np.concatenate(jumps))


def sample_tracks(tracks: Sequence[Track], steps: int) -> tuple[Array, list[Any]]:
    """Times, and twins of the tracks' one target then, so close that straight lines will do.

    Between keys there are so many `steps`. At a jump, a time comes twice.
    """
    keys = np.unique(np.concatenate([track.times for track in tracks]))
    between = np.interp(np.arange(steps * (len(keys) - 1) + 1) / steps, range(len(keys)), keys)
    times = np.sort(np.concatenate([between, np.nextafter(jump_times(tracks), -1)]))
    twins = [clone_with(tracks[0].target, {t.field: t.at(time) for t in tracks}) for time in times]
    return times.clip(0), twins


def animations_in(placements: Placements) -> list[Animation]:
    """Those of each scene, inner ones too."""
    scenes = (node for node in placements.nodes if isinstance(node, Scene))
    return list(dict.fromkeys(one for scene in scenes for one in scene.animations))


def swept_volumes(placements: Placements) -> BoundingVolumes:
    """The volumes of what is drawn, at times all through the animations that are playing."""
    playing = [one for one in animations_in(placements) if one.playing]
    if not playing:
        return placements.volumes
    vertices = sum(len(s.positions) for s in placements.meshes.values())
    cost = len(placements.nodes) + vertices // 200 + 10 * sum(len(a.tracks) for a in playing)
    moments = [*_moments(placements, playing, min(max(20_000 // cost, 4), 25))]
    moments += [placements] * (not all(map(has_posed, playing)))
    meshes, *tables = zip(*(moment.volumes for moment in moments))
    return BoundingVolumes([s for some in meshes for s in some], *map(np.concatenate, tables))


def _moments(placements: Placements, playing: list[Animation], count: int) -> Iterator[Placements]:
    for share in np.linspace(0, 1, count).tolist():
        twins = evaluate_animations(
            [(animation, share * animation.duration) for animation in playing]
        )
        nodes = [twins.get(node, node) for node in placements.nodes]
        meshes, instanced = {}, dict[int, Any]()
        for i in placements.meshes:
            geometry = twins.get(nodes[i].geometry, nodes[i].geometry)
            meshes[i] = posed(placements.nodes[i], mesh_data_of(geometry), twins)
            instanced |= {i: instances} if (instances := nodes[i].drawable().instances) else {}
        matrices = [node.local_matrix for node in nodes]
        yield replace(placements, local_matrices=matrices, meshes=meshes, instanced=instanced)
