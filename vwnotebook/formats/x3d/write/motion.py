"""The points of a mesh that bends, as CoordinateInterpolators."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from ....animation.animation import Animation
from ....animation.evaluate import evaluate_tracks, jump_times
from ....animation.track import Track
from ....geometry.mesh import mesh_data_of
from ....geometry.mesh_data import MeshData
from ....scene.graph import links
from ....scene.nodes.shape import Shape
from ....scene.nodes.skinning import posed
from ....transforms import Array
from .draft import OF_NODES, X3dBuilder

FRAME_RATE = 15
MAX_NUMBERS = 24_000_000
"""In the keys of all a file's skins and morphs, which is about 250 MB of text."""
MIN_NUMBERS = 1_000_000
"""What each clip of each shape may have, once those are used up."""


def points_of(mesh_data: MeshData) -> Array:
    """Its positions in the shape's space, with no NaN."""
    positions: Array = np.nan_to_num(mesh_data.positions)
    return positions + np.array(mesh_data.origin) if any(mesh_data.origin) else positions


def animate_points(
    builder: X3dBuilder, points: Any, shape: Shape, mesh_data: MeshData, rows: Any
) -> MeshData:
    """Add interpolators for a Coordinate that holds these rows of a surface's positions.

    Returns the surface, less any normals that would not follow.
    """
    if not (shape.skin or shape.morph_weights):
        if shape.geometry in builder.tracks and hasattr(shape.geometry, "positions"):
            builder.follow(
                points,
                shape.geometry,
                lambda mesh: {"point": points_of(mesh_data_of(mesh))[rows]},
                lambda field: field == "positions",
            )
        return mesh_data
    plain = mesh_data_of(shape.geometry)
    for animation, tracks in _bending_tracks(builder, shape).items():
        times = _key_times(builder, animation, tracks, mesh_data.positions.size)
        first = points_of(mesh_data)[rows]
        keys = np.empty((len(times), *first.shape), first.dtype)
        for key, time in zip(keys, times):
            key[:] = points_of(posed(shape, plain, evaluate_tracks(tracks, time)))[rows]
        builder.route(animation, times, keys, points, "point")
        for track in tracks:
            if track.field == "morph_weights":
                builder.unplayed.pop(track, None)
        mesh_data = replace(mesh_data, normals=None)
    return mesh_data


def _bending_tracks(builder: X3dBuilder, shape: Shape) -> dict[Animation, list[Track]]:
    """The tracks of a shape's morph weights, and of the nodes that place it and its joints."""
    found: dict[Animation, list[Track]] = {}
    for node in links.ancestors(shape, *shape.skin.joints) if shape.skin else [shape]:
        for animation, tracks in builder.tracks.get(node, {}).items():
            for track in tracks:
                is_weights = node is shape and track.field == "morph_weights"
                if is_weights or (shape.skin and track.field in OF_NODES):
                    found.setdefault(animation, []).append(track)
    return found


def _key_times(builder: X3dBuilder, animation: Animation, tracks: list[Track], size: int) -> Array:
    """Times at the frame rate and at the tracks' own keys, as far as poses of this size fit."""
    duration = builder.durations[animation]
    most = max(max(MAX_NUMBERS - builder.key_numbers, MIN_NUMBERS) // size, 2)
    wanted = math.ceil(duration * FRAME_RATE) + 1
    times = np.linspace(0, duration, max(min(wanted, most), 2))
    if wanted > most:
        builder.context.note(
            f"The clip {animation.name!r} is too long for {FRAME_RATE} poses a second, and has "
            f"{(most - 1) / duration:.2g}. Save it as .glb to keep all of its movement."
        )
    else:
        keys = np.concatenate([track.times for track in tracks])
        gaps = np.abs(keys - times[np.rint(keys / (times[1] or 1)).astype(np.intp)])
        jumps = jump_times(tracks)
        own = np.concatenate([keys[gaps > 1e-4], jumps, np.nextafter(jumps, -1).clip(0)])
        if len(finer := np.union1d(times, own)) <= most:
            times = finer
    builder.key_numbers += len(times) * size
    return times
