"""Work on several cores. It pays where that is NumPy's on long arrays, which lets go of the GIL."""

import contextvars
import functools
import itertools
import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, TypeVar

T = TypeVar("T")
U = TypeVar("U")

_MOST = 4  # more would only wait for the GIL
COUNT = 1 if sys.platform == "emscripten" else min(os.cpu_count() or 1, _MOST)


def side_by_side(function: Callable[[T], U], items: Iterable[T]) -> Iterator[U]:
    """Like `map`, with a few items in hand at a time. One item alone starts no thread."""
    items = iter(items)
    first = list(itertools.islice(items, 2))
    if len(first) < 2 or COUNT == 1:
        yield from map(function, itertools.chain(first, items))
        return
    waiting: deque[Future[U]] = deque()
    pool = ThreadPoolExecutor(COUNT, "vwnotebook")
    try:
        for item in itertools.chain(first, items):
            waiting.append(pool.submit(contextvars.copy_context().run, function, item))  # errstate
            if len(waiting) > COUNT:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def shares(length: int, least: int) -> list[slice]:
    """Equal parts of a range, one for each core, but none of less than `least`."""
    count = max(min(COUNT, length // least), 1)
    return [slice(length * i // count, length * (i + 1) // count) for i in range(count)]


if TYPE_CHECKING or sys.version_info >= (3, 12):
    cached_property = functools.cached_property
else:

    class cached_property(functools.cached_property):
        """Without the lock that Python 3.11 has all of a class's objects share."""

        def __get__(self, thing, kind=None):
            return (
                self if thing is None else vars(thing).setdefault(self.attrname, self.func(thing))
            )
