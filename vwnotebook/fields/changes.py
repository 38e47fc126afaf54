"""One stream of every change to every live object, and the lock under which each is made.

A live object is an instance of `Live`, such as a node or a material, and the graph is the scene
graph. A listener is the package's own code, which hears of every change. An observer is the
user's callback for one object.

Views listen here instead of observing nodes one by one, so opening a view costs nothing per node
and a node holds no reference to its views. The module also queues three kinds of work: updates
that wait for the next read of the graph, jobs that finish a copy, and calls of the user's code,
which wait until the lock is released.
"""

import functools
import os
import threading
import weakref
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from ..hosts import Job, graph_lock

lock = graph_lock.lock
"""The lock that is held while an object changes, or a whole graph is read.

Listeners run inside it, and observers outside it.
"""

EVERYTHING = object()
"""The source of a change that may have touched any object without being announced."""
UNANNOUNCED = object()
"""The source of a change that is stored, but not yet announced.

It is announced at the end of its object's `hold_trait_notifications` block.
"""


class Change(NamedTuple):
    """A report that some fields of an object have new values."""

    source: Any
    """The object that changed, or a marker such as `EVERYTHING`."""
    names: Collection[str]
    """The names of the fields. The name "children" means that a group gained or lost nodes."""
    children: Collection[Any] = ()
    """The nodes that were added or removed."""


Listener = Callable[[Change], None]

_change_count = 0
_listeners: list[weakref.WeakMethod[Listener]] = []

# Both of these are ordered sets. An unfinished copy is one with jobs from `after_copying` to run.
_deferred_updates: dict[Job, None] = {}
_unfinished_copies: weakref.WeakKeyDictionary[object, None] = weakref.WeakKeyDictionary()

FINISHING_JOBS_ATTRIBUTE = "_finishing_jobs"
"""The attribute in which a copy keeps the jobs from `after_copying`."""


class _ThreadState(threading.local):
    """What each thread has under way."""

    def __init__(self) -> None:
        self.postpone: Callable[[Job], object] | None = None  # `postponing` sets this.
        self.jobs_awaiting_unlock: list[Job] = []
        self.is_updating = False  # It is True inside a deferred update or a finishing job.


_thread = _ThreadState()

# Without this, a child process could start with the lock held by a thread that it does not have.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release
    )


def listen(method: Listener) -> None:
    """Call the bound `method(change)` after each change, for as long as its object lives."""
    _listeners.append(weakref.WeakMethod(method))


def stop_listening(method: Listener) -> None:
    """Stop calling a method that was passed to `listen`."""
    _remove_listener(weakref.WeakMethod(method))


def _remove_listener(reference: weakref.WeakMethod[Listener]) -> None:
    with suppress(ValueError):
        _listeners.remove(reference)


def change_count() -> int:
    """Return how many changes have been published. While it stays the same, nothing has changed."""
    return _change_count


def publish(source: object, names: Collection[str], children: Collection[object] = ()) -> None:
    """Count a change, and pass it to every listener. The arguments are the fields of `Change`.

    If this thread does not hold the lock, it then runs any jobs that were waiting for its release.
    """
    global _change_count
    _change_count += 1
    if _listeners:
        change = Change(source, names, children)
        with lock:  # Every listener must have the change before any observer runs.
            for reference in tuple(_listeners):
                listener = reference()
                if listener is None:
                    _remove_listener(reference)
                else:
                    listener(change)
    run_outside_lock()


def defer(update: Job) -> None:
    """Run `update` once, before anything next reads the graph as a whole."""
    _deferred_updates[update] = None


def after_copying(copy: object, job: Job) -> None:
    """Run `job` when a copy is next used. By then, all that was copied along with it exists."""
    vars(copy).setdefault(FINISHING_JOBS_ATTRIBUTE, []).append(job)
    _unfinished_copies[copy] = None


def finish_copies(*copies: object) -> None:
    """Run the jobs that `after_copying` queued for these copies, or for all if none is named."""
    if _unfinished_copies and not _thread.is_updating:
        _run_without_reentry(functools.partial(_run_finishing_jobs, copies))


def _run_finishing_jobs(copies: tuple[object, ...]) -> None:
    """Run and remove the queued jobs of these copies, or of all copies if the tuple is empty."""
    for copy in copies or tuple(_unfinished_copies):
        jobs = vars(copy).get(FINISHING_JOBS_ATTRIBUTE, [])
        while jobs:
            # A job is removed only once it has ended, so that an interrupted one runs again.
            try:
                jobs[0]()
            except Exception:
                del jobs[0]
                raise
            del jobs[0]
        vars(copy).pop(FINISHING_JOBS_ATTRIBUTE, None)
        _unfinished_copies.pop(copy, None)


def run_pending_updates() -> None:
    """Bring the graph up to date: finish any copies, and run the deferred updates."""
    if _thread.postpone is None:  # A background thread may run while a copy is still being made.
        finish_copies()
    if not _thread.is_updating:
        _run_without_reentry(_run_deferred_updates)


def _run_deferred_updates() -> None:
    """Run the deferred updates, newest first. One that is interrupted stays in the queue."""
    while _deferred_updates:
        update = next(reversed(_deferred_updates))
        try:
            del _deferred_updates[update]
            update()
        except BaseException as error:
            if is_interrupt(error):
                _deferred_updates[update] = None
            raise


def _run_without_reentry(job: Job) -> None:
    """Run a job under the lock, so that its own reads of the graph start no other queued job."""
    with lock:
        # This is not a `finally`, since an interrupt may come just before the line in one.
        try:
            _thread.is_updating = True
            job()
            _thread.is_updating = False
        except BaseException:
            _thread.is_updating = False
            raise
    run_outside_lock()


def is_interrupt(error: BaseException) -> bool:
    """Return whether an exception is of a kind that comes between any two lines, as Ctrl+C does."""
    return not isinstance(error, Exception)


def run_outside_lock(*jobs: Job) -> None:
    """Run jobs that may call the user's code, which must not run under the lock.

    If this thread holds the lock, they wait for its next call here without it. So code that
    releases the lock calls this with no jobs, to run those that are waiting.
    """
    if not jobs and not _thread.jobs_awaiting_unlock:
        return
    if _thread.postpone is not None:
        for job in jobs:
            _thread.postpone(job)
        return

    _thread.jobs_awaiting_unlock += jobs
    if not graph_lock.is_held_by_this_thread():
        due_jobs, _thread.jobs_awaiting_unlock = _thread.jobs_awaiting_unlock, []
        for job in due_jobs:
            job()


@contextmanager
def postponing(postpone: Callable[[Job], object]) -> Iterator[None]:
    """Hand calls of the user's code to `postpone`, on a thread where that code must not run."""
    previous = _thread.postpone
    try:
        _thread.postpone = postpone
        yield
    finally:
        _thread.postpone = previous
