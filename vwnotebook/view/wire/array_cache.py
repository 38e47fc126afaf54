"""A cache of the arrays that are converted for a browser, kept only while they are in use."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from ...transforms import Array


class _Entry(NamedTuple):
    sources: Sequence[Array | None]
    """The source arrays, which are kept alive so that no other array can take their ids."""
    converted: Array


class ArrayCache:
    """Converted arrays, looked up by the identity of the arrays that they were converted from.

    A browser is sent each distinct array object once. So shapes that share their sources must
    get the very same result, and must get it again at the next update. A cache on each shape or
    mesh would not share results, and would keep them after the view had stopped using them.
    """

    def __init__(self) -> None:
        self._used: dict[Hashable, _Entry] = {}  # asked for since the last `evict_unused`
        self._previous: dict[Hashable, _Entry] = {}  # those that the last `evict_unused` kept

    def get(
        self, sources: Sequence[Array | None], convert: Callable[[], Array], options: Hashable = ()
    ) -> Array:
        """Return the cached result of `convert`, or call it and cache that. Mark it as in use.

        The result must depend only on `sources` and `options`.
        """
        key = *map(id, sources), options
        entry = self._used.get(key) or self._previous.get(key)
        if entry is None:
            entry = _Entry(sources, convert())
        self._used[key] = entry
        return entry.converted

    def evict_unused(self) -> list[Array]:
        """Free the arrays that have not been asked for since the last call, and return the rest."""
        self._previous, self._used = self._used, {}
        return [entry.converted for entry in self._previous.values()]
