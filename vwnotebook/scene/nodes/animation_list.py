"""A scene's list of animations."""

from collections.abc import Iterable, Iterator, MutableSequence
from typing import Any, Self, TypeAlias

from ...fields.field import suggestion
from ...fields.live import Live
from ..graph.node_types import CopiesById

_Animation: TypeAlias = Any
"""An Animation. Its module imports this one, so the class cannot be imported here."""


class AnimationBase(Live):
    """The base class of Animation, with as much of it as a scene needs to know."""

    def _relinked(self, copies: CopiesById) -> Self:
        """Return a copy of this animation, for use in a copy of its scene.

        `copies` has the copied objects by their originals' ids. The result animates those copies,
        where this one animates the originals. Animation implements this.
        """
        raise NotImplementedError


def convert_animations(value: Iterable[object]) -> tuple[object, ...]:
    """Convert a list of Animations to a tuple. Raise TypeError for a lone one, or other items."""
    if not isinstance(value, AnimationBase):
        animations = tuple(value)
        if all(isinstance(item, AnimationBase) for item in animations):
            return animations
    raise TypeError("expected a list of Animations; wrap a Track in one")


class AnimationList(MutableSequence[_Animation]):
    """The value of `scene.animations`: a list that can also be indexed by name.

    Each edit assigns the scene's field, so that it is checked and reaches the views.
    """

    def __init__(self, scene: Live) -> None:
        self._scene = scene

    def __getitem__(self, key: int | slice | str) -> _Animation:
        return self._as_list()[self._index_of(key)]

    def __setitem__(self, key: int | slice | str, value: _Animation) -> None:
        animations = self._as_list()
        animations[self._index_of(key)] = value
        self._scene.update(animations=animations)

    def __delitem__(self, key: int | slice | str) -> None:
        animations = self._as_list()
        del animations[self._index_of(key)]
        self._scene.update(animations=animations)

    def __len__(self) -> int:
        return len(self._as_list())

    def __iter__(self) -> Iterator[_Animation]:
        return iter(self._as_list())

    def __contains__(self, item: object) -> bool:
        return any(item is animation or item == animation.name for animation in self._as_list())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | tuple | AnimationList) and self._as_list() == list(other)

    def __repr__(self) -> str:
        return repr(self._as_list())

    def insert(self, index: int, value: _Animation) -> None:
        """Insert an animation before an index, as `list.insert` does."""
        animations = self._as_list()
        animations.insert(index, value)
        self._scene.update(animations=animations)

    def _as_list(self) -> list[_Animation]:
        """Return a new list of the scene's animations."""
        return list(self._scene._field_values.get("animations", ()))

    def _index_of(self, key: int | slice | str) -> int | slice:
        """Return the index of the animation with this name. An index or slice is passed on."""
        if not isinstance(key, str):
            return key
        names = [animation.name for animation in self._as_list()]
        if key not in names:
            listing = ", ".join(names) or "none"
            hint = suggestion(key, names) or f"; there are {listing}"
            raise KeyError(f"there is no animation named {key!r}{hint}")
        return names.index(key)
