"""Writing the moving vertices of skins, morphs and tracks as CoordinateInterpolators.

A pose is the position of every vertex of a mesh at one time.
"""

import math
from collections import defaultdict
from dataclasses import replace

import numpy as np

from ....animation.animation import Animation
from ....animation.evaluate import evaluate_tracks, jump_times
from ....animation.track import Track
from ....geometry.mesh import mesh_data_of
from ....geometry.mesh_data import MeshData
from ....scene.graph import links
from ....scene.nodes.shape import Shape
from ....scene.nodes.skinning import posed_mesh_data
from ....transforms import Array
from ...export.save_context import SaveContext
from .animation import NODE_FIELDS, AnimationWriter
from .builder import Element

FRAME_RATE = 15
"""The number of poses that are written for each second of a skin's or a morph's movement."""
MAX_NUMBERS = 24_000_000
"""The most numbers in the keys of all a file's skins and morphs, which is about 250 MB of text."""
MIN_NUMBERS = 1_000_000
"""The numbers that each animation of each shape may still have, once `MAX_NUMBERS` are used up."""
_TIME_TOLERANCE = 1e-4  # A key within this many seconds of a frame needs no pose of its own.


def absolute_positions(mesh_data: MeshData) -> Array:
    """Return a mesh's (n, 3) positions in the shape's space, with zeros for NaNs."""
    positions: Array = np.nan_to_num(mesh_data.positions)
    if any(mesh_data.origin):
        positions = positions + np.array(mesh_data.origin)
    return positions


class DeformationWriter:
    """A writer of vertex animation, which keeps the size of the file within a budget."""

    def __init__(self, animations: AnimationWriter, context: SaveContext) -> None:
        self._animations = animations
        self._context = context
        self._numbers_written = 0

    def animate(
        self, coordinate: Element, shape: Shape, mesh_data: MeshData, vertices: Array | slice
    ) -> MeshData:
        """Add interpolators for a Coordinate node that holds these vertices of a shape's mesh.

        Return the mesh, without its normals if they would not follow the movement.
        """
        if not (shape.skin or shape.morph_weights):
            self._animate_position_tracks(coordinate, shape, vertices)
            return mesh_data

        tracks_by_animation = self._deforming_tracks(shape)
        if not tracks_by_animation:
            return mesh_data
        undeformed = mesh_data_of(shape.geometry)
        rest_positions = absolute_positions(mesh_data)[vertices]
        for animation, tracks in tracks_by_animation.items():
            times = self._allocate_pose_times(animation, tracks, mesh_data.positions.size)
            poses = np.empty((len(times), *rest_positions.shape), rest_positions.dtype)
            for number, time in enumerate(times):
                deformed = posed_mesh_data(shape, undeformed, evaluate_tracks(tracks, time))
                poses[number] = absolute_positions(deformed)[vertices]
            self._animations.add_interpolator(animation, times, poses, coordinate, "point")
            self._animations.mark_written(
                track for track in tracks if track.field == "morph_weights"
            )
        return replace(mesh_data, normals=None)

    def _animate_position_tracks(
        self, coordinate: Element, shape: Shape, vertices: Array | slice
    ) -> None:
        """Add interpolators for any tracks of the positions of a shape's mesh."""
        if self._animations.is_animated(shape.geometry) and hasattr(shape.geometry, "positions"):
            self._animations.set_fields(
                coordinate,
                shape.geometry,
                lambda mesh: {"point": absolute_positions(mesh_data_of(mesh))[vertices]},
                plays_field=lambda field: field == "positions",
            )

    def _deforming_tracks(self, shape: Shape) -> dict[Animation, list[Track]]:
        """Return the tracks of a shape's morph weights, and those that move it or its joints."""
        nodes = links.ancestors(shape, *shape.skin.joints) if shape.skin else [shape]
        deforming: dict[Animation, list[Track]] = defaultdict(list)
        for node in nodes:
            for animation, tracks in self._animations.tracks_of(node).items():
                for track in tracks:
                    moves_morphs = node is shape and track.field == "morph_weights"
                    moves_skin = shape.skin is not None and track.field in NODE_FIELDS
                    if moves_morphs or moves_skin:
                        deforming[animation].append(track)
        return deforming

    def _allocate_pose_times(
        self, animation: Animation, tracks: list[Track], numbers_per_pose: int
    ) -> Array:
        """Return the times at which to write poses, and count those poses against the budget.

        As far as the budget allows, they are at the frame rate and at the tracks' own keys.
        """
        duration = self._animations.durations[animation]
        budget = max(MAX_NUMBERS - self._numbers_written, MIN_NUMBERS)
        max_poses = max(budget // numbers_per_pose, 2)
        frame_count = math.ceil(duration * FRAME_RATE) + 1
        times = np.linspace(0, duration, max(min(frame_count, max_poses), 2))

        if frame_count > max_poses:
            self._context.note(
                f"The clip {animation.name!r} is too long for {FRAME_RATE} poses a second, and has "
                f"{(max_poses - 1) / duration:.2g}. Save it as .glb to keep all of its movement."
            )
        else:
            with_keys = _add_key_times(times, tracks)
            if len(with_keys) <= max_poses:
                times = with_keys
        self._numbers_written += len(times) * numbers_per_pose
        return times


def _add_key_times(frame_times: Array, tracks: list[Track]) -> Array:
    """Add to evenly spaced times the keys that fall between them, and both sides of each jump."""
    key_times = np.concatenate([track.times for track in tracks])
    frame_length = frame_times[1] or 1
    nearest_frames = frame_times[np.rint(key_times / frame_length).astype(np.intp)]
    between_frames = key_times[np.abs(key_times - nearest_frames) > _TIME_TOLERANCE]
    jumps = jump_times(tracks)
    before_jumps = np.nextafter(jumps, -1).clip(0)  # No key may come before time 0.
    return np.union1d(frame_times, np.concatenate([between_frames, jumps, before_jumps]))
