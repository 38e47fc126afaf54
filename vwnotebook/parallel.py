"""Work on several cores. It pays where that is NumPy's on long arrays, which lets go of the GIL."""

import contextlib
import contextvars
import functools
import itertools
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

T = TypeVar("T")
U = TypeVar("U")

_MOST = 4  # more would only wait for the GIL
_OURS = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
THREAD_COUNT = 1 if sys.platform == "emscripten" else min(_OURS, _MOST)
_thread = threading.local()
_abandoned = contextvars.ContextVar[threading.Event | None]("abandoned", default=None)


@contextlib.contextmanager
def single_threaded(wanted: bool = True) -> Iterator[None]:
    """Keep the work inside on the caller's thread."""
    before = getattr(_thread, "is_alone", False)
    _thread.is_alone = before or wanted
    try:
        yield
    finally:
        _thread.is_alone = before


def split_work(length: int, least: int, most: int = _MOST) -> list[slice]:
    """Up to `most` equal parts of a range, one for each core, and none of less than `least`."""
    count = max(min(_count(), length // least, most), 1)
    return [slice(length * i // count, length * (i + 1) // count) for i in range(count)]


def parallel_map(function: Callable[[T], U], items: Iterable[T]) -> Iterator[U]:
    """Like `map`, with a few items in hand at a time. One item alone starts no thread."""
    jobs = _jobs(function, items)
    first = list(itertools.islice(jobs, 2))
    if len(first) < 2 or _count() == 1:
        yield from (job() for job in itertools.chain(first, jobs))
        return
    waiting: deque[Callable[[], U]] = deque()
    pool, abandoned = ThreadPoolExecutor(THREAD_COUNT, "vwnotebook"), threading.Event()
    context = contextvars.copy_context()  # which has the caller's `np.errstate`
    context.run(_abandoned.set, abandoned)
    try:
        for job in itertools.chain(first, jobs):
            try:
                waiting.append(pool.submit(context.copy().run, job).result)
            except RuntimeError:  # no thread can start, as when Python is exiting
                waiting.append(job)
            if len(waiting) > THREAD_COUNT:
                yield waiting.popleft()()
        while waiting:
            yield waiting.popleft()()
    finally:
        abandoned.set()
        pool.shutdown(cancel_futures=True)


def stop_if_abandoned() -> None:
    """For a long job to call now and then, so that an interrupt need not wait for its end."""
    if (abandoned := _abandoned.get()) and abandoned.is_set():
        raise CancelledError


def _count() -> int:
    return 1 if getattr(_thread, "is_alone", False) else THREAD_COUNT


def _jobs(function: Callable[[T], U], items: Iterable[T]) -> Iterator[Callable[[], U]]:
    """An error in getting an item takes its turn too."""

    def fail(error: Any) -> NoReturn:
        raise error

    try:
        yield from (functools.partial(function, item) for item in items)
    except Exception as error:
        yield functools.partial(fail, error)


if TYPE_CHECKING or sys.version_info >= (3, 12):
    cached_property = functools.cached_property
else:

    class cached_property(functools.cached_property):
        """Without the lock that Python 3.11 has all of a class's objects share.

        It is for objects that each thread has its own of.
        """

        def __get__(self, thing, kind=None):
            return (
                self if thing is None else vars(thing).setdefault(self.attrname, self.func(thing))
            )
