"""What interpolators and sequencers make of a TimeSensor's fraction."""

import colorsys
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from ... import quaternions
from ...transforms import Array, normalize
from .document import ANGLE, LENGTH, Element

# How many numbers a value has, or with a minus, each of its points.
WIDTHS = {
    "ScalarInterpolator": 1,
    "PositionInterpolator": 3,
    "PositionInterpolator2D": 2,
    "ColorInterpolator": 3,
    "OrientationInterpolator": 4,
    "CoordinateInterpolator": -3,
    "NormalInterpolator": -3,
    "IntegerSequencer": 1,
    "BooleanSequencer": 1,
}
_STEPS = 8  # between keys, where the way is not straight


class Curve(NamedTuple):
    """A row of values at each of some times. Rotations are quaternions."""

    times: Array
    values: Array
    interpolation: str = "linear"

    def at(self, times: Array, side: Any = "right") -> Array:
        """Where it jumps, the value on that side: "left" or "right"."""
        after = np.searchsorted(self.times, times, side)
        a, b = (np.clip(i, 0, len(self.times) - 1) for i in (after - 1, after))
        span = self.times[b] - self.times[a]
        share = np.divide(times - self.times[a], span, out=np.zeros(len(a)), where=span > 0)
        share *= self.interpolation != "step"
        if self.values.shape[1:] == (4,):
            return quaternions.slerp(self.values[a], self.values[b], share)
        result: Array = self.values[a] + ((self.values[b] - self.values[a]).T * share).T
        return result

    def finer(self, steps: int) -> "Curve":
        """With so many steps between keys."""
        places = np.arange(steps * (len(self.times) - 1) + 1) / steps
        own = self._replace(times=np.arange(len(self.times), dtype=float))
        return self._replace(times=np.interp(places, own.times, self.times), values=own.at(places))


def keyed(node: Element, points: int = 0) -> Curve:
    """An interpolator's values, against its keys.

    If each value is a list of vectors, `points` is how many its target has, where that is known.
    """
    keys, width = node.table("key", 1).ravel(), WIDTHS[node.type]
    if node.type == "BooleanSequencer":
        words = node.text("keyValue").lower().replace(",", " ").split()
        values = np.array([word == "true" for word in words], float)[:, None]
    else:
        unit = {"Ori": ANGLE, "Pos": LENGTH, "Coo": LENGTH}.get(node.type[:3], "")
        values = node.table("keyValue", abs(width), unit)
    if (np.diff(keys) < 0).any():
        raise node.fail("its keys are out of order")
    if not (len(keys) and len(values)):
        raise node.fail(f"it has {len(values)} values for {len(keys)} keys")
    if width < 0:
        lacks_values = points and not len(values) % points and len(values) < points * len(keys)
        if not lacks_values and len(values) % len(keys):
            raise node.fail(f"it has {len(values)} values for {len(keys)} keys")
        values = values.reshape(-1, points if lacks_values else len(values) // len(keys), 3)
    if len(values) < len(keys):  # X_ITE repeats the last value too
        node.note(f"it has {len(values)} values for {len(keys)} keys, so its last value is held")
        node.work(len(keys) * values[0].size)
    values = values[np.arange(len(keys)).clip(max=len(values) - 1)]
    if node.type == "OrientationInterpolator":
        return Curve(keys, quaternions.from_axes(values[:, :3], values[:, 3]))
    if node.type == "ColorInterpolator":
        node.work(2000 * len(keys))
        return _through_hues(Curve(keys, values.clip(0, 1)))
    if node.type == "NormalInterpolator":
        node.work(2 * _STEPS * values.size)
        return _along_arcs(Curve(keys, normalize(values)))
    return Curve(keys, values, "step" if node.type.endswith("Sequencer") else "linear")


def _along_arcs(normals: Curve) -> Curve:
    """Normals go round the unit sphere at an even rate, by the shortest arc."""
    start, end = normals.values[:-1, None], normals.values[1:, None]
    cosine = (start * end).sum(-1, keepdims=True).clip(-1, 1)
    # Between opposite normals, any arc will do.
    any_side = np.cross(start, np.eye(3)[np.abs(start).argmin(-1)])
    sideways = normalize(np.where(cosine < -1 + 1e-9, any_side, end - start * cosine))
    angles = np.arccos(cosine) * (np.arange(1, _STEPS + 1) / _STEPS)[:, None, None]
    arcs = start * np.cos(angles) + sideways * np.sin(angles)
    arcs[:, -1:] = end
    between = arcs.reshape(-1, *start.shape[2:])
    places = np.arange(len(between) + 1) / _STEPS
    times = np.interp(places, np.arange(len(normals.times)), normals.times)
    return Curve(times, np.concatenate([normals.values[:1], between]))


def _through_hues(rgb: Curve) -> Curve:
    """X3D mixes colours in HSV. A grey has no hue, so it borrows the other's."""
    times, colors = [rgb.times[:1]], [rgb.values[0]]
    shares = np.linspace(0, 1, 3 * _STEPS + 1)[1:]
    hsv = (np.array(colorsys.rgb_to_hsv(*color)) for color in rgb.values.tolist())
    for (start, end), ends in zip(pairwise(rgb.times), pairwise(hsv)):
        a, b = (one.copy() for one in ends)
        for own, other in (a, b), (b, a):
            own[0] = own[0] if own[1] else other[0]
        b[0] -= round(b[0] - a[0])
        times.append(start + (end - start) * shares)
        colors += [colorsys.hsv_to_rgb(h % 1, s, v) for h, s, v in a + (b - a) * shares[:, None]]
    return Curve(np.concatenate(times), np.array(colors))


def driven(own: Curve, fraction: Curve, node: Element) -> Curve:
    """An interpolator's output against time, with a key wherever the fraction passes one."""
    times: list[Any] = []
    values = []
    fractions = fraction.values.ravel()
    for (start, end), (a, b) in zip(pairwise(fraction.times), pairwise(fractions)):
        b = a if fraction.interpolation == "step" else b
        sides = ("right", "left") if a < b else ("left", "right") if a > b else ("right", "right")
        passed = np.flatnonzero((own.times > min(a, b)) & (own.times < max(a, b)))
        passed = passed[:: 1 if a < b else -1]
        node.work(100 + len(own.times) + (len(passed) + 2) * own.values[0].size)
        shares = (own.times[passed] - a) / ((b - a) or 1)
        times += [[start], (start + (end - start) * shares).clip(start, end), [end]]
        first, last = (own.at(np.array([at]), side) for at, side in zip((a, b), sides))
        steps_back = own.interpolation == "step" and a > b
        values += [first, own.values[(passed - steps_back).clip(0)], last]
    # A clock that stops gives its last fraction exactly, and a key may be just there.
    if ((final := own.at(fractions[-1:])) != values[-1]).any():
        times.append(fraction.times[-1:])
        values.append(final)
    return Curve(np.concatenate(times), np.concatenate(values), own.interpolation)
