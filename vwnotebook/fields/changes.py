"""One stream of every change to every live object, and the lock under which each is made.

Views listen here instead of observing nodes one by one, so opening a view costs nothing per node
and a node holds no reference to its views.
"""

import os
import threading
import weakref
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from ..hosts import Job, graph_lock

lock = graph_lock.lock
"""Held while an object changes, and while a graph is read as a whole. Observers run outside it."""

EVERYTHING = object()
"""The source of a change that may have touched any object, and gone unannounced."""
HELD = object()
"""The source of a change that is stored, but is not announced until a hold ends."""


class Change(NamedTuple):
    """These fields of `source` have new values; or for "children", these came or went."""

    source: Any
    names: Collection[str]
    children: Collection[Any] = ()


Listener = Callable[[Change], None]
_listeners: list[weakref.WeakMethod[Listener]] = []
_deferred: dict[Job, None] = {}
_unfinished: weakref.WeakKeyDictionary[object, None] = weakref.WeakKeyDictionary()


class _Thread(threading.local):
    def __init__(self) -> None:
        self.later: Callable[[Job], object] | None = None
        self.untold: list[Job] = []
        self.settling = False


_thread = _Thread()

if hasattr(os, "register_at_fork"):  # or a child could start with it held by nobody
    os.register_at_fork(
        before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release
    )


def listen(method: Listener) -> None:
    """Call `method(change)` after each change, for as long as its object lives."""
    _listeners.append(weakref.WeakMethod(method))


def ignore(method: Listener) -> None:
    """Undo `listen`."""
    _drop(weakref.WeakMethod(method))


def _drop(reference: weakref.WeakMethod[Listener]) -> None:
    with suppress(ValueError):
        _listeners.remove(reference)


def publish(source: object, names: Collection[str], children: Collection[Any] = ()) -> None:
    """Tell the listeners of a change."""
    if _listeners:
        change = Change(source, names, children)
        with lock:  # so that all have heard before any observer runs
            for reference in tuple(_listeners):
                if listener := reference():
                    listener(change)
                else:
                    _drop(reference)
    tell()


def defer(update: Job) -> None:
    """Run `update` once, before anything next reads the graph as a whole."""
    _deferred[update] = None


def after_copying(copy: object, job: Job) -> None:
    """Finish a copy when it is next used, by when all that was being copied with it is there."""
    vars(copy).setdefault("_to_finish", []).append(job)
    _unfinished[copy] = None


def finish_copies(*copies: object) -> None:
    """Run what `after_copying` has for these copies, or for all."""

    def finish() -> None:
        for copy in copies or tuple(_unfinished):
            jobs = vars(copy).get("_to_finish", [])
            while jobs:
                try:
                    jobs[0]()
                except Exception:
                    del jobs[0]
                    raise
                del jobs[0]  # only now, so that an interrupt leaves it for the next time
            vars(copy).pop("_to_finish", None)
            _unfinished.pop(copy, None)

    if _unfinished and not _thread.settling:
        _run_unnested(finish)


def settle() -> None:
    """Run the deferred updates."""
    if _thread.later is None:  # or a copying may be under way
        finish_copies()
    if not _thread.settling:
        _run_unnested(_run_deferred)


def _run_deferred() -> None:
    while _deferred:
        update = next(reversed(_deferred))
        try:
            del _deferred[update]
            update()
        except BaseException as error:
            if is_interrupt(error):
                _deferred[update] = None
            raise


def _run_unnested(job: Job) -> None:
    """These jobs read the graph too, which must not start the next one inside them."""
    with lock:
        try:
            _thread.settling = True
            job()
            _thread.settling = False
        except BaseException:  # an interrupt may come just before the line of a `finally`
            _thread.settling = False
            raise
    tell()


def is_interrupt(error: BaseException) -> bool:
    """Whether an exception is of a kind that comes between any two lines, as Ctrl+C does."""
    return not isinstance(error, Exception)


def tell(*jobs: Job) -> None:
    """Run what may call the user's code, at this thread's first `tell` outside the lock."""
    if not jobs and not _thread.untold:
        return
    if _thread.later is not None:
        for job in jobs:
            _thread.later(job)
        return
    _thread.untold += jobs
    if _thread.untold and not graph_lock.is_held_by_this_thread():
        untold, _thread.untold = _thread.untold, []
        for job in untold:
            job()


@contextmanager
def postponing(later: Callable[[Job], object]) -> Iterator[None]:
    """Hand observers to `later`, for a thread on which the user's code must not run."""
    before, _thread.later = _thread.later, later
    try:
        yield
    finally:
        _thread.later = before
