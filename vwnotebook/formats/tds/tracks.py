"""The keyframer's tracks, at any frames."""

import math
from typing import NamedTuple

import numpy as np

from ... import quaternions
from ...transforms import Array
from .chunks import Chunk

FRAME_RATE = 30
_MAX_STEPS = 60  # between two keys


class Keys(NamedTuple):
    """A row for each key."""

    frames: Array
    values: Array
    shapes: Array
    """Tension, continuity and bias."""

    @classmethod
    def read(cls, track: Chunk | None, width: int) -> "Keys":
        """Those of a track's chunk."""
        rows = []
        for _ in range(track.values("H8xI")[1] if track else 0):
            assert track is not None
            frame, flags = track.values("iH")
            shape = [track.values("f")[0] if flags >> bit & 1 else 0 for bit in range(5)]
            rows.append((frame, *shape[:3], *track.values(f"{width}f")))
        table = np.array(rows, float).reshape(-1, 4 + width)
        return cls(table[:, 0], table[:, 4:], table[:, 1:4])

    def spline(self, frames: Array, default: float) -> Array:
        """Kochanek and Bartels's, which runs straight between two keys."""
        keys, count = self.values, len(self.frames)
        if count < 2:
            return np.tile(keys[0] if count else np.full(keys.shape[1], default), (len(frames), 1))
        ways, spans = np.diff(keys, axis=0), np.diff(self.frames).clip(1)[:, None]
        (before, after), (earlier, later) = (
            (np.vstack([t[:1], t]), np.vstack([t, t[-1:]])) for t in (ways, spans)
        )
        tension, c, bias = self.shapes.T[..., None]
        before, after = (1 - tension) * (1 + bias) * before, (1 - tension) * (1 - bias) * after
        arriving, leaving = (
            (sign * (after - before) * c + before + after) * (share + abs(c) * (0.5 - share))
            for sign, share in ((1, earlier / (earlier + later)), (-1, later / (earlier + later)))
        )
        i, t = self._place(frames)
        result: Array = (
            keys[i]
            + ways[i] * t * t * (3 - 2 * t)
            + t * (1 - t) * ((1 - t) * leaving[i] - t * arriving[i + 1])
        )
        return result

    def turns(self, frames: Array) -> Array:
        """(n, 3, 3). Each key is an angle and an axis; it turns on from the last, and clockwise."""
        whole = [np.array([0, 0, 0, 1.0])]
        for turn in quaternions.from_axes(self.values[:, 1:], -self.values[:, 0]):
            whole.append(quaternions.product(turn, whole[-1]))
        if len(self.frames) < 2:
            return np.tile(quaternions.to_matrices(whole[-1]), (len(frames), 1, 1))
        i, t = self._place(frames)
        part = quaternions.from_axes(self.values[i + 1, 1:], -self.values[i + 1, 0] * t[:, 0])
        return quaternions.to_matrices(quaternions.product(part, np.array(whole)[i + 1]))

    def _place(self, frames: Array) -> tuple[Array, Array]:
        i = (np.searchsorted(self.frames, frames, "right") - 1).clip(0, len(self.frames) - 2)
        share = (frames - self.frames[i]) / (self.frames[i + 1] - self.frames[i]).clip(1)
        return i, share.clip(0, 1)[:, None]


def moments(*tracks: Keys) -> Array:
    """Frames from 0 on, so close that straight lines between them will do."""
    moving = [track for track in tracks if len(track.frames) > 1]
    if not moving:
        return np.empty(0)
    found = [np.zeros(1)]
    for track in moving:
        turns = np.abs(track.values[1:, 0]) if track.values.shape[1] == 4 else track.frames[1:] * 0
        for start, end, angle in zip(track.frames, track.frames[1:], turns):
            steps = min(max(end - start, math.degrees(angle) / 10, 1), _MAX_STEPS)
            found.append(np.linspace(start, end, math.ceil(steps) + 1).clip(0))
    return np.unique(np.concatenate(found))
