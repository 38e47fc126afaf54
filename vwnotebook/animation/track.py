"""One field's values at some times. js/src/animation/sampling.ts samples them in the same way."""

from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import quaternions, transforms
from ..fields import values as converters
from ..fields.field import Conflict, Field, FieldError, describe, fields_of, suggestion
from ..fields.live import Live
from ..scene.nodes.node import Node
from ..tensors import as_array, detached
from ..transforms import Array

_FLAGS = converters.flag, converters.flag_or_color


def _times(value: Any) -> Array:
    times = np.array(as_array(value), float)
    if times.ndim != 1 or not len(times) or not (np.abs(times) < 1e30).all():
        raise ValueError("expected a list of seconds")
    if times[0] < 0 or (np.diff(times) < 0).any():
        raise ValueError("they must be in order, from 0 on")
    return converters.frozen(times)


def _tangents(value: Any) -> Array:
    if not np.isfinite(table := as_array(value, float).copy()).all():
        raise ValueError("expected finite numbers")
    return converters.frozen(table)


class Track(Live):
    """A numeric field of a node, material, texture or geometry, at some times.

        Track(ball, "translation", [0, 0.5, 1], [(0, 0, 0), (0, 2, 0), (0, 0, 0)])

    A `rotation` is given as degrees or as quaternions (x, y, z, w), and turns the short way.
    """

    target = Field(None, converters.instance(Live), "The object that it changes.")
    field = Field("", converters.instance(str), "The name of one of that object's fields.")
    times = Field(None, _times, "In seconds, in order. Two that are equal make a jump.")
    values: Field[Any] = Field(
        None, lambda given: given, "One for each time; they read back as an array."
    )
    interpolation = Field(
        "linear",
        converters.Choice("step", "linear", "cubic"),
        "How values between the times are found.",
    )
    tangents = Field(
        None,
        converters.Optional(_tangents),
        'For "cubic": the rates into and out of each value. None goes by its neighbours.',
    )

    def __init__(
        self,
        target: Live,
        field: str,
        times: ArrayLike,
        values: Any,
        interpolation: str = "linear",
        **fields: Any,
    ) -> None:
        super().__init__(
            target=target,
            field=field,
            times=times,
            values=values,
            interpolation=interpolation,
            **fields,
        )

    def at(self, time: float) -> Any:
        """The field's value at a time. Before the first or after the last, it is that one's."""
        numbers = self._sample(converters.finite(time))
        if is_rotation(self):
            return converters.Vector(transforms.euler_angles(quaternions.to_matrices(numbers)))
        convert = fields_of_target(self.target)[self.field].convert
        if convert in _FLAGS and not numbers.ndim:
            return bool(numbers >= 0.5)
        if self.interpolation == "cubic":
            with suppress(ValueError):  # it may overshoot the field's range
                return convert(numbers[()])
            numbers = numbers.clip(self.values.min(0), self.values.max(0))
        return convert(
            np.rint(numbers)[()] if isinstance(convert, converters.Count) else numbers[()]
        )

    def __repr__(self) -> str:
        return f"Track({describe(self.target)}, {self.field!r}, {len(self.times)} keys)"

    def _sample(self, time: float) -> Array:
        times, keys = self.times, self._trait_values["_keys"]
        after = int(np.searchsorted(times, time, "right"))
        before = max(after - 1, 0)
        if after in (0, len(times)) or self.interpolation == "step":
            return np.asarray(keys[before])
        span = times[after] - times[before]
        t, a, b = (time - times[before]) / span, keys[before], keys[after]
        if self.interpolation == "linear":
            return quaternions.slerp(a, b, t) if is_rotation(self) else np.asarray(a + (b - a) * t)
        leaving, arriving = span * rates_of(self)[[before, after], [1, 0]]
        return np.asarray(
            a + (b - a) * t * t * (3 - 2 * t) + t * (1 - t) * ((1 - t) * leaving - t * arriving)
        )

    def _store(self, fields: dict[str, Any]) -> None:
        now = {name: fields.get(name, getattr(self, name)) for name in fields_of(Track)}
        target, name = now["target"], now["field"]
        if name not in (known := fields_of_target(target)):
            raise FieldError(
                f"Track: {describe(target)} has no field {name!r}{suggestion(name, known)}"
            )
        turns = name == "rotation" and isinstance(target, Node)
        try:
            keys = table = _table(now["values"], known[name], turns)
        except (TypeError, ValueError) as error:
            raise FieldError(
                f"Track: the values do not suit the {name} of {describe(target)}: {error}"
            ) from None
        if len(table) != len(now["times"]):
            raise Conflict(f"Track: there are {len(now['times'])} times and {len(table)} values")
        if turns:
            keys = (
                transforms.normalize(table)
                if table.shape[1] == 4
                else quaternions.from_euler(table)
            )
            keys = quaternions.aligned(keys) if now["tangents"] is None else keys
        if now["tangents"] is not None and now["tangents"].shape != (
            wanted := (len(keys), 2, *keys.shape[1:])
        ):
            raise Conflict(f"Track: the tangents must have the shape {wanted}")
        super()._store(
            fields | {"values": converters.frozen(table), "_keys": keys, "_rates": now["tangents"]}
        )


def fields_of_target(target: Live) -> dict[str, Any]:
    """By name."""
    return target._traits


def _table(given: Any, field: Field[Any], turns: bool) -> Array:
    is_table = isinstance(given, np.ndarray) and given.ndim == 2
    if turns or (field.name in ("translation", "scaling", "morph_weights") and is_table):
        table = np.array(as_array(given), float)  # there may be very many
        if field.name != "morph_weights" and table.shape[1:] not in ((3,), (3 + turns,)):
            raise ValueError("expected 3 numbers for each" + ", or 4" * turns)
        if table.shape[1] == 4 and turns and not table.any(1).all():
            raise ValueError("a quaternion is zero")
    else:
        is_flag = (
            field.convert in _FLAGS
            and as_array(given).ndim == 1
            and as_array(given).dtype.kind in "biuf"
        )
        converted = [bool(value) if is_flag else field.convert(detached(value)) for value in given]
        if not all(isinstance(value, float | int | tuple | np.ndarray) for value in converted):
            raise TypeError("expected numbers")
        table = np.array(converted)
        table = table if table.dtype == np.float32 else table.astype(float)
    if not (np.isfinite(table) | (np.isnan(table) & (table.ndim == 3))).all():
        raise ValueError("some numbers are not finite")
    return table


def long_turn_note(track: Track) -> str:
    """A note if two keys in degrees are over 180° apart, since the long way may have been meant."""
    if not is_rotation(track) or track.values.shape[1] == 4 or track.interpolation == "step":
        return ""
    steps = np.abs(np.diff(track.values, axis=0))
    steps[np.diff(track.times) == 0] = 0  # a jump takes neither way
    if not (steps > 180 + 1e-6).any():
        return ""
    key, axis = np.argwhere(steps > 180 + 1e-6)[0]
    start, end = track.values[key : key + 2, axis]
    return (
        f"{describe(track.target)} turns the short way from {start:g}° to {end:g}°. For the long "
        "way, add keys between those, each under 180° from the next."
    )


def is_rotation(track: Track) -> bool:
    """Whether its keys are quaternions."""
    return track.field == "rotation" and isinstance(track.target, Node)


def keys_of(track: Track) -> Array:
    """Its values as they are interpolated."""
    keys: Array = track._trait_values["_keys"]
    return keys


def rates_of(track: Track) -> Array:
    """Its `tangents`; or Catmull and Rom's, from each key's neighbours."""
    if (rates := track._trait_values["_rates"]) is None:
        keys, times = keys_of(track), track.times
        after, before = (
            np.clip(np.arange(len(times)) + step, 0, len(times) - 1) for step in (1, -1)
        )
        slopes = ((keys[after] - keys[before]).T / np.maximum(times[after] - times[before], 1e-9)).T
        rates = track._trait_values["_rates"] = np.stack([slopes, slopes], 1)
    return np.asarray(rates)
