"""Working out a function's states for a page, within a size and a time.

A state is what a view is drawn from, for one value of each parameter. It consists of parts, which
are the arrays, images, tables and JSON values. Each distinct part is stored once.
"""

import itertools
import json
import time
import zlib
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from ...view.page.builder import MAX_BYTES
from ...view.wire.protocol import State
from ...view.wire.store import Resource, Store
from .axes import Grid, state_count
from .sharing import bytes_of, key_of

Point = tuple[int, ...]
"""The index of a value on each axis."""

_BASE64_GROWTH = 4 / 3
_COMPRESSION_LEVEL = 3
_INDEX_BYTES = 2  # about what it takes to say which part a state has for one key
_MAX_GROWTH = 8  # A grid is tried only after one with this fraction of its states has fitted.
_MAX_SHARE_OF_ONE_STATE = 0.75  # of the size. A larger state would crowd out all the others.
_TOO_LARGE = "The picture for these values is too large for this page."


class StoredState(NamedTuple):
    """A state, or why there is none."""

    values: State
    parts: frozenset[Hashable] = frozenset()
    """The keys of its parts."""
    failure: str = ""
    """The message that a reader gets in place of the picture."""


class PartStore(Store):
    """A front for a page's store. It keeps one of all equal parts, and measures each."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.sizes: dict[Hashable, float] = {}
        """About how many bytes each part adds to the page, by its key."""
        self.raw_sizes: dict[Hashable, int] = {}
        """The same before compression."""
        self._store = store
        self._resources: dict[Hashable, tuple[Resource, int]] = {}  # with their ids in the store
        self._resource_keys: dict[int, Hashable] = {}  # by the Python `id` of those resources
        self._values: dict[Hashable, object] = {}
        self._acquired: set[Hashable] = set()  # since the last `add_state`
        # One stream finds what a part has in common with those before it, as the page's will.
        self._compressor = zlib.compressobj(_COMPRESSION_LEVEL)

    def acquire(self, resource: Resource) -> int:
        key = self._resource_keys.get(id(resource)) or key_of(resource)
        if key not in self._resources:
            self._resources[key] = resource, self._store.acquire(resource)
            self._resource_keys[id(resource)] = key
            self._measure(key, bytes_of(resource))
        self._acquired.add(key)
        return self._resources[key][1]

    def add_state(self, state: State) -> StoredState:
        """Store a state that has just been encoded. Equal values become the very same object."""
        keys, self._acquired = self._acquired, set()
        values = {}
        for name, value in state.items():
            data = value if isinstance(value, bytes) else json.dumps(value).encode()
            key = name, data
            if key not in self._values:
                self._values[key] = value
                self._measure(key, data)
            values[name] = self._values[key]
            keys.add(key)
        return StoredState(values, frozenset(keys))

    def keep_only(self, states: Sequence[StoredState]) -> None:
        """Take the arrays and images that none of these states uses out of the page's store."""
        used_keys = set().union(*(state.parts for state in states))
        for key in self._resources.keys() - used_keys:
            self._store.release(self._resources.pop(key)[0])

    def _measure(self, key: Hashable, data: bytes | memoryview) -> None:
        compressed = self._compressor.compress(data) + self._compressor.flush(zlib.Z_SYNC_FLUSH)
        self.sizes[key] = (len(compressed) + _INDEX_BYTES) * _BASE64_GROWTH
        self.raw_sizes[key] = len(data)


class StateSampler:
    """Finds the finest grid whose states fit a size and a time, by trying coarse ones first.

    `encode` returns the state at a point, whose resources it puts in `store`, or else the message
    for a reader. The first state is not counted, since any page of the view would hold it.
    """

    def __init__(
        self,
        encode: Callable[[Point], State | str],
        store: PartStore,
        max_bytes: float,
        max_seconds: float,
    ) -> None:
        self._encode = encode
        self._store = store
        self._max_bytes = max_bytes
        self._start_time = time.monotonic()
        self._deadline = self._start_time + max_seconds
        self._states: dict[Point, StoredState] = {}
        self._first_parts: frozenset[Hashable] = frozenset()

    def sample(self, grids: Sequence[Grid]) -> tuple[Grid, list[StoredState]]:
        """Return the best of some grids, which go from one state to the finest, and its states."""
        grid, *finer_grids = grids
        self._state_at(next(itertools.product(*grid)))
        size = 0.0
        while finer_grids := [finer for finer in finer_grids if self._has_time_for(finer)]:
            growth = min(self._max_bytes / size, _MAX_GROWTH) if size else _MAX_GROWTH
            promising = sum(
                state_count(finer) <= growth * state_count(grid) for finer in finer_grids
            )
            index = max(promising - 1, 0)  # States may share so much that the next one fits too.
            new_size = self._size_of(finer_grids[index])
            if new_size is None:
                finer_grids = finer_grids[:index]
            else:
                grid, size = finer_grids[index], new_size
                finer_grids = finer_grids[index + 1 :]

        states = [self._states[point] for point in itertools.product(*grid)]
        self._store.keep_only(states)
        return grid, states

    def _has_time_for(self, grid: Grid) -> bool:
        """Return whether a grid's missing states can be worked out in time, at the pace so far."""
        now = time.monotonic()
        missing_count = sum(point not in self._states for point in itertools.product(*grid))
        seconds_per_state = (now - self._start_time) / len(self._states)
        return not missing_count or now + missing_count * seconds_per_state < self._deadline

    def _size_of(self, grid: Grid) -> float | None:
        """Work out a grid's states and return their size, or None as soon as a limit is passed."""
        counted_parts = set(self._first_parts)
        size = 0.0
        raw_size = self._raw_size(self._first_parts)
        for point in itertools.product(*grid):
            if point not in self._states and time.monotonic() > self._deadline:
                return None
            new_parts = self._state_at(point).parts - counted_parts
            counted_parts |= new_parts
            size += self._size(new_parts)
            raw_size += self._raw_size(new_parts)
            if size > self._max_bytes or raw_size > MAX_BYTES:
                return None
        return size

    def _state_at(self, point: Point) -> StoredState:
        if point not in self._states:
            encoded = self._encode(point)
            if isinstance(encoded, str):
                state = StoredState({}, failure=encoded)
            else:
                state = self._store.add_state(encoded)
                self._first_parts = self._first_parts or state.parts
            size = self._size(state.parts - self._first_parts)
            if size > _MAX_SHARE_OF_ONE_STATE * self._max_bytes:
                state = StoredState({}, failure=_TOO_LARGE)
            self._states[point] = state
        return self._states[point]

    def _size(self, parts: frozenset[Hashable]) -> float:
        return sum(self._store.sizes[key] for key in parts)

    def _raw_size(self, parts: frozenset[Hashable]) -> int:
        return sum(self._store.raw_sizes[key] for key in parts)
