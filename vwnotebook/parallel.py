"""Running work on several threads. This pays for NumPy on long arrays, which releases the GIL."""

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
from typing import TYPE_CHECKING, NoReturn, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MAX_THREADS = 4  # More threads would only wait for the GIL.


def _count_usable_cores() -> int:
    if sys.platform == "emscripten":  # Pyodide cannot start threads.
        return 1
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


CORE_COUNT = _count_usable_cores()
"""The number of cores that this process may use."""
THREAD_COUNT = min(CORE_COUNT, _MAX_THREADS)
"""The number of worker threads in a pool."""

_thread_state = threading.local()
_abandoned_event = contextvars.ContextVar[threading.Event | None]("abandoned", default=None)
"""In a worker thread, the event that is set once nobody waits for its result."""


@contextlib.contextmanager
def single_threaded(enabled: bool = True) -> Iterator[None]:
    """Keep all the work inside the `with` block on the caller's thread, if `enabled`."""
    was_single_threaded = _is_single_threaded()
    _thread_state.is_single_threaded = was_single_threaded or enabled
    try:
        yield
    finally:
        _thread_state.is_single_threaded = was_single_threaded


def split_work(length: int, min_size: int, max_parts: int = _MAX_THREADS) -> list[slice]:
    """Split `range(length)` into nearly equal slices, one for each thread that may be used.

    There are at most `max_parts` slices, and fewer if a slice would be shorter than `min_size`.
    """
    count = max(min(_allowed_thread_count(), length // min_size, max_parts), 1)
    return [slice(length * i // count, length * (i + 1) // count) for i in range(count)]


def parallel_map(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Yield the results of a function in order, as `map` does, but compute them on several threads.

    It reads only a few items ahead of the results. A single item starts no thread.
    """
    later_jobs = _create_jobs(function, items)
    first_jobs = list(itertools.islice(later_jobs, 2))
    jobs = itertools.chain(first_jobs, later_jobs)
    if len(first_jobs) < 2 or _allowed_thread_count() == 1:
        for job in jobs:
            yield job()
    else:
        yield from _run_in_pool(jobs)


def _run_in_pool(jobs: Iterable[Callable[[], Result]]) -> Iterator[Result]:
    """Run jobs on a new pool of threads, and yield their results in order."""
    pool = ThreadPoolExecutor(THREAD_COUNT, "vwnotebook")
    abandoned = threading.Event()
    context = contextvars.copy_context()  # This carries the caller's `np.errstate` to the workers.
    context.run(_abandoned_event.set, abandoned)

    # Each entry is a function that waits for one result, and returns it.
    pending: deque[Callable[[], Result]] = deque()
    try:
        for job in jobs:
            try:
                pending.append(pool.submit(context.copy().run, job).result)
            except RuntimeError:  # No thread can start, as when Python is exiting.
                pending.append(job)
            if len(pending) > THREAD_COUNT:
                wait_for_oldest = pending.popleft()
                yield wait_for_oldest()
        while pending:
            wait_for_oldest = pending.popleft()
            yield wait_for_oldest()
    finally:
        abandoned.set()
        pool.shutdown(cancel_futures=True)


def stop_if_abandoned() -> None:
    """Raise CancelledError in a job whose result is no longer wanted.

    A long job calls this now and then, so that an interrupt need not wait for its end.
    """
    abandoned = _abandoned_event.get()
    if abandoned is not None and abandoned.is_set():
        raise CancelledError


def _is_single_threaded() -> bool:
    return getattr(_thread_state, "is_single_threaded", False)


def _allowed_thread_count() -> int:
    return 1 if _is_single_threaded() else THREAD_COUNT


def _create_jobs(
    function: Callable[[Item], Result], items: Iterable[Item]
) -> Iterator[Callable[[], Result]]:
    """Yield a job for each item: a callable with no arguments that returns `function(item)`.

    An error in getting an item becomes a job that raises it, so it comes after the earlier results.
    """

    def raise_error(error: Exception) -> NoReturn:
        raise error

    try:
        for item in items:
            yield functools.partial(function, item)
    except Exception as error:
        yield functools.partial(raise_error, error)


if TYPE_CHECKING or sys.version_info >= (3, 12):
    cached_property = functools.cached_property
else:

    class cached_property(functools.cached_property):
        """A `cached_property` without the lock that all instances share in Python 3.11.

        Use it only on objects that are not shared between threads.
        """

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            return vars(instance).setdefault(self.attrname, self.func(instance))
