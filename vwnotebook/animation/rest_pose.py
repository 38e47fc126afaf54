"""The rest pose: the values that fields had before an animation took them over.

A target keeps these in its state, so animations that share a field agree on its rest value, and a
copy of a posed model can be put to rest too.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import NamedTuple, TypeVar

import numpy as np

from ..fields import changes
from ..fields.field import Conflict
from ..fields.live import Live
from ..fields.values import FieldValues
from .track import Track

L = TypeVar("L", bound=Live)


class _PosedField(NamedTuple):
    """What a target remembers about a field that an animation has taken over."""

    rest_value: object
    posed_value: object
    """The value that an animation last assigned."""


def apply_pose(target: Live, fields: FieldValues, *, is_start: bool) -> None:
    """Assign an animation's values to a target, and remember the rest values that they replace.

    `is_start` is True for an animation's first pose. Then a value that the user has assigned since
    an earlier pose becomes the rest value.
    """
    posed_fields = dict(_posed_fields(target))
    for name, value in fields.items():
        has_rest_value = is_posed(target, name) if is_start else name in posed_fields
        rest_value = posed_fields[name].rest_value if has_rest_value else getattr(target, name)
        posed_fields[name] = _PosedField(rest_value, value)
    target._field_values["_posed_fields"] = posed_fields
    target.update(**fields)


def restore_rest_value(target: Live, name: str) -> None:
    """Give a field its rest value again, if an animation has taken it over."""
    posed_fields = dict(_posed_fields(target))
    if name in posed_fields:
        rest_value = posed_fields.pop(name).rest_value
        target._field_values["_posed_fields"] = posed_fields
        setattr(target, name, rest_value)


def is_posed(target: Live, name: str) -> bool:
    """Return whether a field still has the value that an animation gave it."""
    field = _posed_fields(target).get(name)
    return field is not None and _are_equal(getattr(target, name), field.posed_value)


@contextmanager
def at_rest(tracks: Iterable[Track]) -> Iterator[dict[Live, FieldValues]]:
    """Give the posed fields of these tracks their rest values, for the length of a `with` block.

    No view or observer is notified. The block receives the rest values that differ from the pose,
    by target and then by field name.
    """
    with changes.lock:
        rest_values: dict[Live, FieldValues] = defaultdict(dict)
        for track in tracks:
            if is_posed(track.target, track.field):
                rest_value, posed_value = _posed_fields(track.target)[track.field]
                if not _are_equal(rest_value, posed_value):
                    rest_values[track.target][track.field] = rest_value

        with assigned_quietly(rest_values):
            yield rest_values


@contextmanager
def assigned_quietly(values_by_target: Mapping[L, FieldValues]) -> Iterator[None]:
    """Give objects other values for the length of a `with` block, and tell no view or observer."""
    with changes.lock:
        saved_states = {target: dict(target._field_values) for target in values_by_target}
        try:
            for target, fields in values_by_target.items():
                # Other fields may have changed since, so that these values no longer fit them.
                with suppress(Conflict):
                    target._store(target._validated(fields))
            yield
        finally:
            for target, state in saved_states.items():
                target._restore(state)


def _posed_fields(target: Live) -> dict[str, _PosedField]:
    """Return the fields of a target that animations have taken over, by name."""
    posed_fields: dict[str, _PosedField] = target._field_values.get("_posed_fields", {})
    return posed_fields


def _are_equal(first: object, second: object) -> bool:
    """Return whether two values of a field are equal. NaN counts as equal to NaN."""
    if isinstance(first, str | None) or isinstance(second, str | None):
        return first is second  # NumPy cannot look for NaN in these, and a track gives neither.
    return np.array_equal(np.asarray(first), np.asarray(second), equal_nan=True)
