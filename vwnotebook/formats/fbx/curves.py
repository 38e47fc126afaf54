"""FBX's animation curves, each of which has the keyframes of one number."""

import functools

import numpy as np

from ...transforms import Array
from .document import Document, FbxObject

# These are the bits of a key's flags. They describe the interval that follows the key.
_CONSTANT, _CUBIC = 0x2, 0x8
_HOLDS_NEXT = 0x100  # A constant interval then has the next key's value.
_USER_SLOPES = 0x400
_TIME_INDEPENDENT, _NO_OVERSHOOT = 0x2000, 0x4000
_WEIGHTED_START, _WEIGHTED_END = 0x1000000, 0x2000000

_WEIGHT_SCALE = 9999  # A tangent's weight is stored as this many times its share of its interval.
_BISECTIONS = 20
_SAME_TIME = 1e-7  # Times that are fewer seconds apart differ only by rounding.


class Curve:
    """The keyframes of one number. Times are in seconds."""

    def __init__(self, document: Document, source: FbxObject, ticks_per_second: int) -> None:
        record = source.record
        self.times = document.array(record, "KeyTime") / ticks_per_second
        self.values = document.array(record, "KeyValueFloat")
        if len(self.values) != len(self.times) or (self.times[1:] < self.times[:-1]).any():
            raise ValueError("a curve's times are out of order, or do not match its values")
        self.is_constant = bool((self.values == self.values[:1]).all())
        """Whether all of its keys have one value, as most curves of a baked clip do."""
        self._document, self._source = document, source

    @functools.cached_property
    def _runs(self) -> Array:
        """The row of each key's attributes, which runs of keys share."""
        counts = self._document.array(self._source.record, "KeyAttrRefCount", np.int64)
        return counts.cumsum()[:-1].searchsorted(np.arange(len(self.times)), "right")

    @functools.cached_property
    def _flags(self) -> Array:
        flags = self._document.array(self._source.record, "KeyAttrFlags", np.int64)
        return flags.take(self._runs, mode="clip") if len(flags) else np.zeros_like(self._runs)

    @property
    def jump_times(self) -> Array:
        """The times at which its value jumps."""
        jumps = (self._flags[:-1] & _CONSTANT > 0) & (self.values[1:] != self.values[:-1])
        times: Array = self.times[1:][jumps]
        return times

    def at(self, times: Array) -> Array:
        """Return its values at some times. Before its first key and after its last, they hold."""
        values = np.interp(times, self.times, self.values)
        if self.is_constant:
            return values
        key = self.times.searchsorted(times, "right") - 1
        flags = np.where((key >= 0) & (key < len(self.times) - 1), self._flags[key], 0)

        held = np.flatnonzero(flags & _CONSTANT)
        holds_next = (flags[held] & _HOLDS_NEXT > 0) & (times[held] > self.times[key[held]])
        values[held] = self.values[key[held] + holds_next]
        # A baked clip is sampled only at its keys, where the tangents do not matter.
        is_at_key = np.abs(self.times.take([key, key + 1], mode="clip") - times) < _SAME_TIME
        if len(cubic := np.flatnonzero((flags & _CUBIC > 0) & ~is_at_key.any(0))):
            values[cubic] = self._cubic_at(times[cubic], key[cubic])
        return values

    def _cubic_at(self, times: Array, key: Array) -> Array:
        """Return the values of the Bézier segments that follow some keys."""
        data = _read_tangent_data(self._document, self._source).take(self._runs, 0, mode="clip")
        flags, automatic = self._flags, self._automatic_slopes()
        is_given = flags & _USER_SLOPES > 0
        start_slope = np.where(is_given[key], data[key, 0], automatic[key])
        end_slope = np.where(is_given[key + 1], data[key, 1], automatic[key + 1])
        weights = data[key, 2].copy().view("<u2").reshape(-1, 2).T / _WEIGHT_SCALE
        start_weight = np.where(flags[key] & _WEIGHTED_START, weights[0], 1 / 3)
        end_weight = np.where(flags[key] & _WEIGHTED_END, weights[1], 1 / 3)

        duration = self.times[key + 1] - self.times[key]
        t = fraction = (times - self.times[key]) / duration
        if (flags[key] & (_WEIGHTED_START | _WEIGHTED_END)).any():
            t = np.full(len(times), 0.5)
            for step in 0.5 ** np.arange(2, _BISECTIONS):
                t += np.where(
                    _bezier(t, 0, start_weight, 1 - end_weight, 1) < fraction, step, -step
                )
        start, end = self.values[key], self.values[key + 1]
        after_start = start + start_slope * start_weight * duration
        return _bezier(t, start, after_start, end - end_slope * end_weight * duration, end)

    def _automatic_slopes(self) -> Array:
        """Return the slope at each key for which the file leaves it to the reader."""
        intervals = np.maximum(np.diff(self.times), 1e-9)
        secants = np.diff(self.values) / intervals
        before, after = np.append(secants[0], secants), np.append(secants, secants[-1])
        share_before = np.append(0, intervals) / (np.append(0, intervals) + np.append(intervals, 0))
        slopes = before * share_before + after * (1 - share_before)
        slopes = np.where(self._flags & _TIME_INDEPENDENT, slopes, (before + after) / 2)

        # A cubic stays between its ends if its slopes are at most three times its secant.
        limit = 3 * np.minimum(np.abs(before), np.abs(after)) * (before * after > 0)
        limit[[0, -1]] = 0
        limited: Array = np.where(self._flags & _NO_OVERSHOOT, slopes.clip(-limit, limit), slopes)
        return limited


def _read_tangent_data(document: Document, source: FbxObject) -> Array:
    """Return (runs, 4) float32: the slopes at an interval's two ends, its weights, and its speeds.

    The weights are two 16-bit integers in one float. So an ASCII file gives each float's bits.
    """
    numbers = document.array(source.record, "KeyAttrDataFloat")
    is_ascii = isinstance(source.record.value("KeyAttrDataFloat"), np.ndarray)
    if is_ascii and (numbers % 1 == 0).all():
        return numbers.astype(np.int64).astype("<u4").view("<f4").reshape(-1, 4)
    return numbers.astype("<f4").reshape(-1, 4)


def _bezier(t: Array, a: Array | float, b: Array, c: Array, d: Array | float) -> Array:
    s = 1 - t
    value: Array = s**3 * a + 3 * s * t * (s * b + t * c) + t**3 * d
    return value
