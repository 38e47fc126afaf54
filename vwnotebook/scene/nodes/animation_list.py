"""A scene's list of animations."""

from collections.abc import MutableSequence
from typing import Any, Self

from ...fields.field import suggestion
from ...fields.live import Live


class Clip(Live):
    """What a scene needs of an Animation."""

    def _relinked(self, copies: dict[int, Any]) -> Self:
        """One for copies of its targets, which are given by their originals' ids."""
        raise NotImplementedError


def clips(value: Any) -> tuple[Any, ...]:
    """A list of Animations."""
    if isinstance(value, Clip) or not all(isinstance(one, Clip) for one in value):
        raise TypeError("expected a list of Animations; wrap a Track in one")
    return tuple(value)


class Clips(MutableSequence[Any]):
    """What `scene.animations` gives: a list that names index too, whose edits reach the views."""

    def __init__(self, scene: Any) -> None:
        self._scene = scene

    def __getitem__(self, key: Any) -> Any:
        return self._list[self._place(key)]

    def __setitem__(self, key: Any, value: Any) -> None:
        (changed := self._list)[self._place(key)] = value
        self._scene.animations = changed

    def __delitem__(self, key: Any) -> None:
        del (changed := self._list)[self._place(key)]
        self._scene.animations = changed

    def __len__(self) -> int:
        return len(self._list)

    def __iter__(self) -> Any:
        return iter(self._list)

    def __contains__(self, one: object) -> bool:
        return any(one is own or one == own.name for own in self._list)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | tuple | Clips) and self._list == list(other)

    def __repr__(self) -> str:
        return repr(self._list)

    def insert(self, index: int, value: Any) -> None:
        """As a list's."""
        (changed := self._list).insert(index, value)
        self._scene.animations = changed

    @property
    def _list(self) -> list[Any]:
        return list(self._scene._field_values.get("animations", ()))

    def _place(self, key: Any) -> Any:
        if not isinstance(key, str):
            return key
        if key not in (names := [one.name for one in self._list]):
            hint = suggestion(key, names) or f"; there are {', '.join(names) or 'none'}"
            raise KeyError(f"there is no animation named {key!r}{hint}")
        return names.index(key)
