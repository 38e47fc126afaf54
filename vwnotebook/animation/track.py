"""The Track class: keyframes for one field of one object.

js/src/animation/sampling.ts interpolates the keyframes in the same manner in the browser.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import quaternions, transforms
from ..fields import values as converters
from ..fields.field import Conflict, Field, FieldError, describe, fields_of, suggestion
from ..fields.live import Live
from ..fields.values import FieldValues
from ..scene.nodes.node import Node
from ..tensors import as_array, tensor_to_numpy
from ..transforms import Array

_FLAG_CONVERTERS = converters.flag, converters.flag_or_color  # A flag is a field of type bool.
_MAX_TIME = 1e30  # This is in seconds, and fits in a float32.
_MIN_INTERVAL = 1e-9  # Slopes use this many seconds where two keyframes have the same time.
_HALF_TURN = 180 + 1e-6  # This is in degrees, with room for rounding.

# These index the second axis of an array of tangents.
_IN_TANGENT = 0
_OUT_TANGENT = 1


def _convert_times(value: object) -> Array:
    """Convert keyframe times in seconds to a read-only array, if they are in order."""
    times = np.array(as_array(value), float)
    if times.ndim != 1 or not len(times) or not (np.abs(times) < _MAX_TIME).all():
        raise ValueError("expected a list of seconds")
    if times[0] < 0 or (np.diff(times) < 0).any():
        raise ValueError("the times must be in order, from 0 on")
    return converters.frozen(times)


def _convert_tangents(value: object) -> Array:
    """Convert tangents to a read-only array. Their shape is checked in `Track._store`."""
    tangents = as_array(value, float).copy()
    if not np.isfinite(tangents).all():
        raise ValueError("expected finite numbers")
    return converters.frozen(tangents)


class Track(Live):
    """Keyframes for one numeric field of a node, material, texture or geometry.

        Track(ball, "translation", [0, 0.5, 1], [(0, 0, 0), (0, 2, 0), (0, 0, 0)])

    A track does nothing until it is in an `Animation`.

    Parameters
    ----------
    target : node, material, texture or geometry
        The object to animate.
    field : str
        The name of the target's field, such as "translation".
    times : array_like
        The time of each keyframe in seconds, in order and from 0 on. Two equal times make a jump.
    values : sequence
        The value of each keyframe, in any form that the field takes. A node's "rotation" is given
        as Euler angles in degrees or as quaternions (x, y, z, w), and turns by the shorter arc.
    interpolation : {"step", "linear", "cubic"}, default "linear"
        How the values between keyframes are computed.
    **fields
        A value for the other field below, `tangents`.
    """

    target = Field(None, converters.instance_of(Live), "The object that the track animates.")
    field = Field("", converters.instance_of(str), "The name of the target's animated field.")
    times = Field(
        None,
        _convert_times,
        "The time of each keyframe in seconds, in order. Two equal times make a jump.",
    )
    # The values are converted in `_store`, since that depends on the target's field.
    values: Field[Any] = Field(
        None, lambda value: value, "The value of each keyframe. They read back as one array."
    )
    interpolation = Field(
        "linear",
        converters.Choice("step", "linear", "cubic"),
        'How the values between keyframes are computed: "step", "linear" or "cubic".',
    )
    tangents = Field(
        None,
        converters.Optional(_convert_tangents),
        'The (keyframes, 2, ...) rates per second into and out of each keyframe, for "cubic". With '
        "None, they come from the neighbouring keyframes.",
    )

    def __init__(
        self,
        target: Live,
        field: str,
        times: ArrayLike,
        values: Iterable[object],
        interpolation: str = "linear",
        **fields: object,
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
        """Return the field's value at a time, without changing the target.

        Parameters
        ----------
        time : float
            The time in seconds. Before the first keyframe or after the last, its value holds.

        Returns
        -------
        object
            A value of the field's type. A rotation is Euler angles in degrees.
        """
        sample = self._interpolate(converters.finite(time))
        if _is_rotation(self.target, self.field):
            return converters.Vector(transforms.euler_angles(quaternions.to_matrices(sample)))

        convert = self.target._traits_by_name[self.field].convert
        if convert in _FLAG_CONVERTERS and sample.ndim == 0:
            return bool(sample >= 0.5)  # A flag switches half way between its keyframes.
        if self.interpolation == "cubic":
            with suppress(ValueError):
                return convert(_unwrap_scalar(sample))
            # The curve has overshot the field's range, so keep it within its keyframes.
            sample = sample.clip(self.values.min(axis=0), self.values.max(axis=0))
        if isinstance(convert, converters.Count):
            sample = np.rint(sample)
        return convert(_unwrap_scalar(sample))

    def __repr__(self) -> str:
        return f"Track({describe(self.target)}, {self.field!r}, {len(self.times)} keys)"

    def _interpolate(self, time: float) -> Array:
        """Return the interpolated keyframe value at a time. A rotation is a quaternion."""
        times = self.times
        keys = keys_of(self)
        after = int(np.searchsorted(times, time, side="right"))
        before = max(after - 1, 0)
        is_outside = after in (0, len(times))
        if is_outside or self.interpolation == "step":
            return np.asarray(keys[before])

        interval = times[after] - times[before]
        t = (time - times[before]) / interval
        start = keys[before]
        end = keys[after]
        if self.interpolation == "linear":
            if _is_rotation(self.target, self.field):
                return quaternions.slerp(start, end, t)
            return np.asarray(start + (end - start) * t)

        # This is a cubic Hermite spline.
        tangents = tangents_of(self)
        out_tangent = interval * tangents[before, _OUT_TANGENT]
        in_tangent = interval * tangents[after, _IN_TANGENT]
        eased = start + (end - start) * t * t * (3 - 2 * t)
        return np.asarray(eased + t * (1 - t) * ((1 - t) * out_tangent - t * in_tangent))

    def _store(self, fields: FieldValues) -> None:
        """Check that the keyframes suit the target's field and each other, and store them."""
        state = {name: fields.get(name, getattr(self, name)) for name in fields_of(Track)}
        target = state["target"]
        name = state["field"]
        tangents = state["tangents"]

        key_values = _convert_values(state["values"], target, name)
        if len(key_values) != len(state["times"]):
            raise Conflict(
                f"Track: there are {len(state['times'])} times and {len(key_values)} values; "
                "give one value for each time"
            )

        keys = key_values
        if _is_rotation(target, name):
            keys = _as_quaternions(key_values)
            if tangents is None:  # Explicit tangents depend on the quaternions' signs.
                keys = quaternions.align_signs(keys)

        tangent_shape = (len(keys), 2, *keys.shape[1:])
        if tangents is not None and tangents.shape != tangent_shape:
            raise Conflict(f"Track: the tangents must have the shape {tangent_shape}")

        # `keys_of` and `tangents_of` read the two private entries.
        derived = {"values": converters.frozen(key_values), "_keys": keys, "_tangents": tangents}
        super()._store(fields | derived)


def _unwrap_scalar(array: Array) -> object:
    """Return an array of no dimensions as a NumPy number, and any other array unchanged."""
    return array[()]


def _is_rotation(target: Live, name: str) -> bool:
    """Return whether this field is a node's rotation, which is interpolated as a quaternion."""
    return name == "rotation" and isinstance(target, Node)


def _as_quaternions(rotations: Array) -> Array:
    """Return (n, 4) unit quaternions, from (n, 4) quaternions or (n, 3) Euler angles in degrees."""
    if rotations.shape[1] == 4:
        return transforms.normalize(rotations)
    return quaternions.from_euler(rotations)


def _convert_values(values: Iterable[object], target: Live, name: str) -> Array:
    """Convert the keyframe values of a target's field to one array, or raise a FieldError."""
    if name not in target._traits_by_name:
        hint = suggestion(name, target._traits_by_name)
        raise FieldError(f"Track: {describe(target)} has no field {name!r}{hint}")

    # Files have very many keyframes for these fields, so a table of them is converted at once.
    is_table = isinstance(values, np.ndarray) and values.ndim == 2
    try:
        if _is_rotation(target, name):
            array = _convert_rotations(values)
        elif is_table and name in ("translation", "scaling"):
            array = _convert_vectors(values)
        elif is_table and name == "morph_weights":
            array = np.array(as_array(values), float)
        else:
            array = _convert_each_value(values, target._traits_by_name[name])

        is_valid = np.isfinite(array)
        is_array_per_keyframe = array.ndim == 3
        if is_array_per_keyframe:  # Such an array is a mesh's positions, say, which may be NaN.
            is_valid |= np.isnan(array)
        if not is_valid.all():
            raise ValueError("some numbers are not finite")
    except (TypeError, ValueError) as error:
        raise FieldError(
            f"Track: the values do not suit the {name} of {describe(target)}: {error}"
        ) from None
    return array


def _convert_rotations(values: object) -> Array:
    """Convert rotations to (n, 3) Euler angles or (n, 4) quaternions, whichever they are."""
    rotations = np.array(as_array(values), float)
    if rotations.shape[1:] not in ((3,), (4,)):
        raise ValueError("expected 3 Euler angles or a quaternion of 4 numbers for each time")
    if rotations.shape[1] == 4 and not rotations.any(axis=1).all():
        raise ValueError("a quaternion is zero; write (0, 0, 0, 1) for no rotation")
    return rotations


def _convert_vectors(values: object) -> Array:
    """Convert translations or scale factors to an (n, 3) array."""
    vectors = np.array(as_array(values), float)
    if vectors.shape[1:] != (3,):
        raise ValueError("expected 3 numbers for each time")
    return vectors


def _convert_each_value(values: Iterable[object], field: Field[object]) -> Array:
    """Pass each keyframe value through its field's converter, and stack the results."""
    are_flags = False
    if field.convert in _FLAG_CONVERTERS:
        array = as_array(values)
        # Numbers count as flags here, since a track stores its flags as 0 and 1.
        are_flags = array.ndim == 1 and array.dtype.kind in "biuf"

    converted = [
        bool(value) if are_flags else field.convert(tensor_to_numpy(value)) for value in values
    ]
    if not all(isinstance(value, float | int | tuple | np.ndarray) for value in converted):
        raise TypeError("expected numbers")
    array = np.array(converted)
    return array if array.dtype == np.float32 else array.astype(float)


def long_turn_note(track: Track) -> str:
    """Return a note if two successive Euler angles are over 180° apart, or else an empty string.

    The track turns by the shorter arc there, which may not be what was meant.
    """
    has_euler_angles = _is_rotation(track.target, track.field) and track.values.shape[1] == 3
    if not has_euler_angles or track.interpolation == "step":
        return ""

    is_long_turn = np.abs(np.diff(track.values, axis=0)) > _HALF_TURN
    is_long_turn[np.diff(track.times) == 0] = False  # A jump takes neither arc.
    if not is_long_turn.any():
        return ""
    key, axis = np.argwhere(is_long_turn)[0]
    start, end = track.values[key : key + 2, axis]
    return (
        f"{describe(track.target)} turns the short way from {start:g}° to {end:g}°. For the long "
        "way, add keys between those, each under 180° from the next."
    )


class SequenceTrack(Track):
    """The track with which a Sequence plays its own frames, one after another."""


def is_frame_track(track: Track) -> bool:
    """Return whether a track says which frame a Sequence shows."""
    target = track.target
    is_sequence = isinstance(target, Node) and target.drawable().shown_frame is not None
    return is_sequence and track.field == "index"


def keys_of(track: Track) -> Array:
    """Return the keyframe values that a track interpolates. Rotations are unit quaternions."""
    keys: Array = track._field_values["_keys"]
    return keys


def tangents_of(track: Track) -> Array:
    """Return a track's (keyframes, 2, ...) tangents, or Catmull-Rom tangents if it has none."""
    tangents: Array | None = track._field_values["_tangents"]
    if tangents is None:
        tangents = _catmull_rom_tangents(track.times, keys_of(track))
        track._field_values["_tangents"] = tangents
    return tangents


def _catmull_rom_tangents(times: Array, keys: Array) -> Array:
    """Return equal in and out tangents for each keyframe: the slope between its two neighbours."""
    indices = np.arange(len(times))
    before = np.maximum(indices - 1, 0)
    after = np.minimum(indices + 1, len(times) - 1)
    intervals = np.maximum(times[after] - times[before], _MIN_INTERVAL)
    slopes = ((keys[after] - keys[before]).T / intervals).T
    return np.stack([slopes, slopes], axis=1)
