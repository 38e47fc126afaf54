"""X3D's interpolators and sequencers, as keyframe curves."""

import colorsys
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from ... import quaternions
from ...transforms import Array, normalize
from .document import ANGLE, LENGTH, X3dNode

VALUE_WIDTHS = {
    "ScalarInterpolator": 1,
    "PositionInterpolator": 3,
    "PositionInterpolator2D": 2,
    "ColorInterpolator": 3,
    "OrientationInterpolator": 4,
    "CoordinateInterpolator": 3,
    "NormalInterpolator": 3,
    "IntegerSequencer": 1,
    "BooleanSequencer": 1,
}
"""The interpolators and sequencers that are played, and how many numbers make one value of each."""
ARRAY_INTERPOLATORS = ("CoordinateInterpolator", "NormalInterpolator")
"""The interpolators whose output is a list of vectors."""
_VALUE_UNITS = {
    "OrientationInterpolator": ANGLE,
    "PositionInterpolator": LENGTH,
    "PositionInterpolator2D": LENGTH,
    "CoordinateInterpolator": LENGTH,
}
# Where X3D's interpolation is not linear, each segment is cut into this many linear ones.
_ARC_SUBDIVISIONS = 8
_HSV_SUBDIVISIONS = 24
# These estimate slow Python loops for the work limit, whose unit is one byte parsed.
_WORK_PER_COLOR_KEY = 2000  # Each key becomes `_HSV_SUBDIVISIONS` colours, converted one by one.
_WORK_PER_SEGMENT = 100  # Each segment of an input curve takes several NumPy calls.
_WORK_PER_NORMAL_COMPONENT = 2 * _ARC_SUBDIVISIONS  # Each is computed for every subdivision.
_OPPOSITE_COSINE = -1 + 1e-9  # Unit vectors whose dot product is below this are opposite.

Side = Literal["left", "right"]


class Curve(NamedTuple):
    """Keyframes. Two keys at the same time make a jump, and rotations are quaternions."""

    times: Array
    """The time of each key in seconds, or its fraction if the curve is an interpolator's own."""
    values: Array
    """The value at each key, as (keys, width) or (keys, vectors, 3)."""
    interpolation: str = "linear"

    @property
    def is_rotation(self) -> bool:
        """Whether the values are quaternions."""
        return self.values.shape[1:] == (4,)

    def evaluate(self, times: Array, side: Side = "right") -> Array:
        """Return the value at each time. At a jump, `side` chooses the value before or after it."""
        insertion_points = np.searchsorted(self.times, times, side)
        before = np.clip(insertion_points - 1, 0, len(self.times) - 1)
        after = np.clip(insertion_points, 0, len(self.times) - 1)
        t = np.zeros(len(times))
        if self.interpolation != "step":
            durations = self.times[after] - self.times[before]
            np.divide(times - self.times[before], durations, out=t, where=durations > 0)

        start, end = self.values[before], self.values[after]
        if self.is_rotation:
            return quaternions.slerp(start, end, t)
        values: Array = start + ((end - start).T * t).T  # Transposing lines t up with the keys.
        return values

    def subdivided_times(self, subdivisions: int) -> Array:
        """Return the keys' times, with more that cut each segment into equal steps."""
        fractional_keys = np.arange(subdivisions * (len(self.times) - 1) + 1) / subdivisions
        times: Array = np.interp(fractional_keys, np.arange(len(self.times)), self.times)
        return times


def read_interpolator(node: X3dNode, vector_count: int = 0) -> Curve:
    """Return an interpolator's or a sequencer's output as a curve over its input fraction.

    For the `ARRAY_INTERPOLATORS`, `vector_count` is how many vectors the target has, or 0 if that
    is not known.
    """
    keys, values = _read_keys(node, vector_count)
    if node.type == "OrientationInterpolator":
        return Curve(keys, quaternions.from_axis_angle(values[:, :3], values[:, 3]))
    if node.type == "ColorInterpolator":
        node.count_toward_work_limit(_WORK_PER_COLOR_KEY * len(keys))
        return _subdivide_in_hsv(Curve(keys, values.clip(0, 1)))
    if node.type == "NormalInterpolator":
        node.count_toward_work_limit(_WORK_PER_NORMAL_COMPONENT * values.size)
        return _subdivide_on_sphere(Curve(keys, normalize(values)))
    return Curve(keys, values, "step" if node.type.endswith("Sequencer") else "linear")


def _read_keys(node: X3dNode, vector_count: int) -> tuple[Array, Array]:
    """Return a node's `key` and `keyValue`, with exactly one value for each key."""
    keys = node.read_array("key", width=1).ravel()
    if node.type == "BooleanSequencer":
        words = node.field_text("keyValue").lower().replace(",", " ").split()
        values = np.array([word == "true" for word in words], float)[:, None]
    else:
        unit = _VALUE_UNITS.get(node.type, "")
        values = node.read_array("keyValue", VALUE_WIDTHS[node.type], unit)
    if (np.diff(keys) < 0).any():
        raise node.error("its keys are out of order")
    if not len(keys) or not len(values):
        raise node.error(f"it has {len(values)} values for {len(keys)} keys")

    if node.type in ARRAY_INTERPOLATORS:
        values = _group_vectors(node, values, len(keys), vector_count)
    if len(values) < len(keys):  # The X3D browser X_ITE repeats the last value too.
        node.note(f"it has {len(values)} values for {len(keys)} keys, so its last value is held")
        node.count_toward_work_limit(len(keys) * values[0].size)
    return keys, values[np.arange(len(keys)).clip(max=len(values) - 1)]


def _group_vectors(node: X3dNode, vectors: Array, key_count: int, vector_count: int) -> Array:
    """Reshape a flat keyValue to (values, vectors, 3). There may be fewer values than keys."""
    fits_target = vector_count > 0 and len(vectors) % vector_count == 0
    if fits_target and len(vectors) < vector_count * key_count:
        return vectors.reshape(-1, vector_count, 3)
    if len(vectors) % key_count:
        raise node.error(f"it has {len(vectors)} values for {key_count} keys")
    return vectors.reshape(key_count, -1, 3)


def _subdivide_on_sphere(normals: Curve) -> Curve:
    """Add keys, so that unit normals follow the shortest arc at a constant rate."""
    start, end = normals.values[:-1, None], normals.values[1:, None]
    cosine = (start * end).sum(-1, keepdims=True).clip(-1, 1)
    # Between opposite normals, any arc will do.
    any_perpendicular = np.cross(start, np.eye(3)[np.abs(start).argmin(-1)])
    tangent = normalize(
        np.where(cosine < _OPPOSITE_COSINE, any_perpendicular, end - start * cosine)
    )

    t = np.arange(1, _ARC_SUBDIVISIONS + 1) / _ARC_SUBDIVISIONS
    angles = np.arccos(cosine) * t[:, None, None]
    arcs = start * np.cos(angles) + tangent * np.sin(angles)  # (segments, t, vectors, 3)
    arcs[:, -1:] = end
    values = np.concatenate([normals.values[:1], arcs.reshape(-1, *start.shape[2:])])
    return Curve(normals.subdivided_times(_ARC_SUBDIVISIONS), values)


def _subdivide_in_hsv(rgb: Curve) -> Curve:
    """Add keys, so that RGB colours are interpolated in HSV, as X3D specifies."""
    t = np.linspace(0, 1, _HSV_SUBDIVISIONS + 1)[1:]
    times = [rgb.times[:1]]
    colors = [rgb.values[0]]
    hsv_keys = [colorsys.rgb_to_hsv(*color) for color in rgb.values.tolist()]
    for (start_time, end_time), (start, end) in zip(pairwise(rgb.times), pairwise(hsv_keys)):
        times.append(start_time + (end_time - start_time) * t)
        for hue, saturation, value in _interpolate_hsv(np.array(start), np.array(end), t):
            colors.append(colorsys.hsv_to_rgb(hue % 1, saturation, value))
    return Curve(np.concatenate(times), np.array(colors))


def _interpolate_hsv(start: Array, end: Array, t: Array) -> Array:
    """Return (len(t), 3) colours between two HSV colours. This may edit both arguments."""
    hue, saturation = 0, 1
    # A grey has no hue, so it takes that of the other colour.
    if start[saturation] == 0:
        start[hue] = end[hue]
    if end[saturation] == 0:
        end[hue] = start[hue]
    end[hue] -= round(end[hue] - start[hue])  # The hue goes the short way round.
    colors: Array = start + (end - start) * t[:, None]
    return colors


def compose_curves(interpolator: Curve, fraction: Curve, node: X3dNode) -> Curve:
    """Return an interpolator's output over time, when the curve `fraction` is its input.

    The result has a key wherever the fraction passes one of the interpolator's keys. If that passes
    the work limit, the error names `node`.
    """
    keys = interpolator.times
    fractions = fraction.values.ravel()
    times: list[Array] = []
    values: list[Array] = []
    for (start_time, end_time), (start, end) in zip(pairwise(fraction.times), pairwise(fractions)):
        if fraction.interpolation == "step":
            end = start
        passed_keys = np.flatnonzero((keys > min(start, end)) & (keys < max(start, end)))
        if end < start:
            passed_keys = passed_keys[::-1]
        value_work = (len(passed_keys) + 2) * interpolator.values[0].size
        node.count_toward_work_limit(_WORK_PER_SEGMENT + len(keys) + value_work)

        t = (keys[passed_keys] - start) / ((end - start) or 1)
        passing_times = (start_time + (end_time - start_time) * t).clip(start_time, end_time)
        times += [np.array([start_time]), passing_times, np.array([end_time])]
        values += _sweep_values(interpolator, start, end, passed_keys)

    # A clock that stops sends its last fraction exactly, and a key may be just there.
    final_value = interpolator.evaluate(fractions[-1:])
    if (final_value != values[-1]).any():
        times.append(fraction.times[-1:])
        values.append(final_value)
    return Curve(np.concatenate(times), np.concatenate(values), interpolator.interpolation)


def _sweep_values(interpolator: Curve, start: float, end: float, passed_keys: Array) -> list[Array]:
    """Return the values at the fraction `start`, at the key indices `passed_keys`, and at `end`."""
    # At a jump, each end takes the value on the side that lies within the sweep.
    first = interpolator.evaluate(np.array([start]), "left" if end < start else "right")
    last = interpolator.evaluate(np.array([end]), "left" if start < end else "right")
    if interpolator.interpolation == "step" and end < start:
        # Going backwards past a key, a sequencer takes the value of the key before it, if any.
        passed_keys = (passed_keys - 1).clip(0)
    return [first, interpolator.values[passed_keys], last]
