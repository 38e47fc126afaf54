"""When changes leave for the browser: gathered, and at most sixty times a second.

A thread sends them, so that they also leave while a cell sleeps or computes.
"""

import contextlib
import logging
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

from ...fields import changes
from ...scene import cells

Job = Callable[[], None]  # sends about one message

lock = threading.RLock()
"""Held while sending."""

_INTERVAL = 1 / 60
_LONGEST_GATHERING = 0.2
_MESSAGES_A_SECOND = 300  # Jupyter drops what exceeds 1,000
_waiting: dict[Job, None] = {}
_after_cell: list[Job] = []
_wake = threading.Event()
_due = _quiet_until = 0.0
_sender: threading.Thread | None = None


def request(job: Job) -> None:
    """Have `job` run once in the next flush."""
    if job not in _waiting:
        _waiting[job] = None
        _wake.set()


@contextlib.contextmanager
def gathering() -> Iterator[None]:
    """Keep the changes made inside in one message, unless they take long, as in a sleep loop."""
    global _quiet_until
    with lock:  # so that no flush is half way through
        _quiet_until = time.monotonic() + _LONGEST_GATHERING
    try:
        yield
    finally:
        _quiet_until = 0.0


def count_message() -> None:
    """For a job that sends many messages: wait a little after each, to stay within the limit."""
    time.sleep(1 / (2 * _MESSAGES_A_SECOND))


def flush() -> None:
    """Run the waiting jobs now."""
    global _due
    with lock:
        started, jobs = time.monotonic(), list(_waiting)
        for job in jobs:
            _waiting.pop(job, None)
            try:
                job()
            except KeyboardInterrupt:
                request(job)
                raise
            except Exception:  # one broken view must not stop the others
                logging.getLogger("vwnotebook").exception("a view could not be updated")
        # Slow updates wait longer, so that a cell keeps most of the processor.
        spent = time.monotonic() - started
        if jobs:
            _due = started + max(
                _INTERVAL, len(jobs) / _MESSAGES_A_SECOND, min(4 * spent, spent + 1)
            )


def flush_if_due() -> None:
    """Flush now if the rate allows it; the thread will otherwise."""
    if time.monotonic() >= _due:
        flush()


def after_cell(job: Job) -> None:
    """Run `job` when the running cell has ended and its changes have left."""
    _after_cell.append(job)


def start() -> None:
    """Make sure that requests are served."""
    global _sender
    with lock:
        if _sender is None or not _sender.is_alive():
            _sender = threading.Thread(target=_serve, name="vwnotebook", daemon=True)
            _sender.start()
    if shell := cells.shell():
        shell.events.register("post_run_cell", _end_of_cell)  # a repeat is ignored


def _serve() -> None:
    while True:
        _wake.wait()
        time.sleep(max(_due - time.monotonic(), _INTERVAL / 2))
        with lock:
            if time.monotonic() >= max(_due, _quiet_until):
                _wake.clear()
                flush()


def _end_of_cell(result: Any) -> None:
    if isinstance(getattr(result, "error_in_exec", None), KeyboardInterrupt):
        changes.publish(changes.EVERYTHING, ("interrupted",))
    flush()
    if _after_cell:
        sys.stdout.flush()  # in a kernel, this waits until what was displayed has left
    while _after_cell:
        _after_cell.pop(0)()
