"""The rest pose: the values that fields had before an animation took them over.

A target keeps them in its own state, so clips that share a field agree on its rest value, and a
copy of a posed model can be put to rest too.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import numpy as np

from ..fields import changes
from ..fields.field import Conflict
from ..fields.live import Live
from .track import Track


class _PosedField(NamedTuple):
    rest: Any
    value: Any
    """What an animation last assigned."""


def pose(target: Live, fields: dict[str, Any], *, is_start: bool) -> None:
    """Assign an animation's values, and remember the rest values that they replace.

    At the start of an animation, a value that the user has assigned becomes the rest value.
    """
    posed = dict(_posed_fields(target))
    for name, value in fields.items():
        keeps_rest = is_posed(target, name) if is_start else name in posed
        posed[name] = _PosedField(posed[name].rest if keeps_rest else getattr(target, name), value)
    target._trait_values["_posed_fields"] = posed
    target.update(**fields)


def put_to_rest(target: Live, name: str) -> None:
    """Give a field its rest value again, if an animation has taken it over."""
    posed = dict(_posed_fields(target))
    if name in posed:
        rest = posed.pop(name).rest
        target._trait_values["_posed_fields"] = posed
        setattr(target, name, rest)


def is_posed(target: Live, name: str) -> bool:
    """Whether a field still has the value that an animation gave it."""
    field = _posed_fields(target).get(name)
    return field is not None and _are_equal(getattr(target, name), field.value)


@contextmanager
def at_rest(tracks: Iterable[Track]) -> Iterator[dict[Live, dict[str, Any]]]:
    """Inside the block, the posed fields of these tracks have their rest values.

    No view or observer hears of it. It gives the rest values that differ from the pose, by target.
    """
    with changes.lock:
        rests: dict[Live, dict[str, Any]] = defaultdict(dict)
        for track in tracks:
            if is_posed(track.target, track.field):
                rest, value = _posed_fields(track.target)[track.field]
                if not _are_equal(rest, value):
                    rests[track.target][track.field] = rest
        states = {target: dict(target._trait_values) for target in rests}
        try:
            for target, fields in rests.items():
                with suppress(Conflict):  # other fields have changed since, and rule the rest out
                    target._store(target._validated(fields))
            yield rests
        finally:
            for target, state in states.items():
                target._restore(state)


def _posed_fields(target: Live) -> dict[str, _PosedField]:
    posed: dict[str, _PosedField] = target._trait_values.get("_posed_fields", {})
    return posed


def _are_equal(a: Any, b: Any) -> bool:
    if a is None or b is None or isinstance(a, str) or isinstance(b, str):
        return a is b
    return bool(np.array_equal(a, b, equal_nan=True))
