"""A cache that keeps results on the object they come from, while their inputs stay the same."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

_COMPARED_BY_VALUE = (int, float, str, bytes)


class Cache:
    """Results that were computed from one object. They are freed with that object.

    Each result has a name, and remembers the inputs that it was computed from. Numbers, strings
    and bytes among the inputs are compared by value. All else is compared by identity, which is
    enough because the package never changes an array or a MeshData in place.
    """

    __slots__ = ("_entries",)

    def __init__(self) -> None:
        self._entries: dict[Hashable, tuple[object, Any]] = {}
        """The inputs and then the result, by the result's name."""

    def get(self, name: Hashable, compute: Callable[[], T], inputs: object = ()) -> T:
        """Return the result with this name, computing it if it is missing or its inputs differ."""
        entry = self._entries.get(name)
        if entry is None or not _are_same(entry[0], inputs):
            entry = (inputs, compute())
            self._entries[name] = entry
        result: T = entry[1]
        return result

    def __contains__(self, name: Hashable) -> bool:
        return name in self._entries

    def __getitem__(self, name: Hashable) -> Any:
        """Return the result with this name, whatever its inputs were."""
        _, result = self._entries[name]
        return result

    def __setitem__(self, name: Hashable, result: object) -> None:
        """Store a result that has no inputs, such as one of many that were computed together."""
        self._entries[name] = (), result

    def discard(self, name: Hashable) -> None:
        """Free the result with this name, if there is one."""
        self._entries.pop(name, None)


def _are_same(old: object, new: object) -> bool:
    """Return whether two inputs are the same. Tuples and lists are compared item by item."""
    if old is new:
        return True
    if isinstance(old, tuple | list) and isinstance(new, tuple | list):
        return len(old) == len(new) and all(map(_are_same, old, new))
    return isinstance(old, _COMPARED_BY_VALUE) and type(old) is type(new) and old == new
