"""The tracks of the 3DS keyframer, and their evaluation at any frame.

The keyframer is the section of a 3DS file that animates its objects. Its times are frame numbers.
"""

import math
from typing import NamedTuple

import numpy as np

from ... import quaternions
from ...transforms import Array
from .chunks import Chunk

FRAME_RATE = 30
"""The frames that the keyframer plays in a second."""
ROTATION_WIDTH = 4
"""The floats in a rotation key: an angle in radians, and then an axis."""
_SPLINE_PARAMETERS = 5  # A key may have a tension, continuity, bias, ease to and ease from.
_MAX_SAMPLES_PER_SEGMENT = 60  # A segment is the interval between two keys.
_MAX_DEGREES_PER_SAMPLE = 10


def read_key_count(track: Chunk) -> int:
    """Read the header of a track's chunk, and return its number of keys."""
    _flags, count = track.read_integers("H8xI")
    return count


class KeyframeTrack(NamedTuple):
    """The keys of one track. Each array has a row for each key."""

    frames: Array
    values: Array
    tcb: Array
    """The tension, continuity and bias of each key."""

    @classmethod
    def read(cls, chunk: Chunk | None, width: int) -> "KeyframeTrack":
        """Read a track whose values have `width` floats. None gives a track with no keys."""
        rows = []
        if chunk is not None:
            for _ in range(read_key_count(chunk)):
                # Each bit of the flags says whether one spline parameter is present.
                frame, flags = chunk.read_integers("iH")
                parameters = [
                    chunk.read_float() if flags & (1 << bit) else 0
                    for bit in range(_SPLINE_PARAMETERS)
                ]
                rows.append((frame, *parameters[:3], *chunk.read_floats(width)))
        # Each row is a frame, a tension, a continuity, a bias and the value. Easing is ignored.
        table = np.array(rows, float).reshape(-1, 4 + width)
        return cls(frames=table[:, 0], tcb=table[:, 1:4], values=table[:, 4:])

    def first_key_only(self) -> "KeyframeTrack":
        """Return a track that stays at this one's first key."""
        return KeyframeTrack(self.frames[:1], self.values[:1], self.tcb[:1])

    def sample_vectors(self, frames: Array, default: float) -> Array:
        """Evaluate the track as a Kochanek-Bartels spline, and return (frames, width) values.

        A track of just two keys runs straight. One with no keys is `default` in every component.
        """
        if len(self.frames) == 0:
            return np.full((len(frames), self.values.shape[1]), default)
        if len(self.frames) == 1:
            return np.tile(self.values[0], (len(frames), 1))

        deltas = np.diff(self.values, axis=0)
        incoming, outgoing = self._tangents(deltas)
        i, t = self._locate(frames)
        # This is the cubic Hermite basis, with its terms gathered.
        values: Array = (
            self.values[i]
            + deltas[i] * t * t * (3 - 2 * t)
            + t * (1 - t) * ((1 - t) * outgoing[i] - t * incoming[i + 1])
        )
        return values

    def _tangents(self, deltas: Array) -> tuple[Array, Array]:
        """Return the incoming and outgoing tangent at each key, from each segment's change."""
        tension, continuity, bias = self.tcb.T[..., None]
        delta_before, delta_after = _adjacent_segments(deltas)
        before = (1 - tension) * (1 + bias) * delta_before
        after = (1 - tension) * (1 - bias) * delta_after
        corner = (after - before) * continuity

        # Keys are unevenly spaced, so each tangent is scaled by its own segment's duration.
        # A segment counts as at least one frame long, so that nothing is divided by zero.
        durations = np.diff(self.frames).clip(min=1)[:, None]
        duration_before, duration_after = _adjacent_segments(durations)

        def weight(duration: Array) -> Array:
            """Return a tangent's share of the two segments, evened out by the continuity."""
            fraction = duration / (duration_before + duration_after)
            adjusted: Array = fraction + abs(continuity) * (0.5 - fraction)
            return adjusted

        incoming = (corner + before + after) * weight(duration_before)
        outgoing = (-corner + before + after) * weight(duration_after)
        return incoming, outgoing

    def sample_rotations(self, frames: Array) -> Array:
        """Evaluate a rotation track, and return (frames, 3, 3) matrices.

        Each key is a clockwise rotation that is relative to the key before it.
        """
        angles = -self.values[:, 0]
        axes = self.values[:, 1:]
        # Entry i + 1 is the absolute orientation at key i.
        orientations = [np.array([0, 0, 0, 1.0])]
        for rotation in quaternions.from_axis_angle(axes, angles):
            orientations.append(quaternions.product(rotation, orientations[-1]))
        if len(self.frames) < 2:
            return np.tile(quaternions.to_matrices(orientations[-1]), (len(frames), 1, 1))

        i, t = self._locate(frames)
        partial = quaternions.from_axis_angle(axes[i + 1], angles[i + 1] * t[:, 0])
        return quaternions.to_matrices(quaternions.product(partial, np.array(orientations)[i + 1]))

    def _locate(self, frames: Array) -> tuple[Array, Array]:
        """Return the key that starts each frame's segment, and the (n, 1) fraction along it.

        Frames outside the track are clamped to its ends. A segment lasts at least one frame.
        """
        i = (np.searchsorted(self.frames, frames, "right") - 1).clip(0, len(self.frames) - 2)
        t = (frames - self.frames[i]) / (self.frames[i + 1] - self.frames[i]).clip(min=1)
        return i, t.clip(0, 1)[:, None]


def _adjacent_segments(segments: Array) -> tuple[Array, Array]:
    """Return the segment before and after each key. An end key has its one segment for both."""
    return np.vstack([segments[:1], segments]), np.vstack([segments, segments[-1:]])


def frames_to_sample(*tracks: KeyframeTrack) -> Array:
    """Return frames from 0 on, close enough for linear interpolation to follow these tracks.

    The result is empty if no track has more than one key.
    """
    animated = [track for track in tracks if len(track.frames) > 1]
    if not animated:
        return np.empty(0)
    frames = [np.zeros(1)]
    for track in animated:
        if track.values.shape[1] == ROTATION_WIDTH:
            angles = np.abs(track.values[1:, 0])
        else:  # Positions and scales do not turn.
            angles = np.zeros(len(track.frames) - 1)
        for start, end, angle in zip(track.frames, track.frames[1:], angles):
            steps = max(end - start, math.degrees(angle) / _MAX_DEGREES_PER_SAMPLE, 1)
            steps = math.ceil(min(steps, _MAX_SAMPLES_PER_SEGMENT))
            frames.append(np.linspace(start, end, steps + 1).clip(min=0))  # Playback starts at 0.
    return np.unique(np.concatenate(frames))
