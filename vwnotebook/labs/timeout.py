"""A timeout that stops a cell that does not end, so that the cells after it are still marked."""

import functools
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from .. import hosts, parallel

CELL_TIMEOUT_SECONDS = 20  # nbgrader gives up on a cell after 30 seconds.
_MAX_NEW_OBJECTS = 15_000_000  # An endless loop that appends fills memory before its time is up.
_POLL_SECONDS = 0.25


class CellTimeout(BaseException):
    """The error that stops code which has run too long or has made too many objects.

    Like KeyboardInterrupt, it is not caught by `except Exception`.
    """

    def __str__(self) -> str:
        return (
            "this was stopped, as it ran too long or grew too large; does a loop never end, "
            "or is the code too slow?"
        )

    def _render_traceback_(self) -> list[str]:
        """Give IPython the lines to show in place of a traceback, which would reveal tests."""
        message = f"Check failed: {self}"
        if function_name := self._innermost_student_function():
            message += f" It was in {function_name}."
        return [message]

    def _innermost_student_function(self) -> str | None:
        """Return the name of the notebook's function that was running, if there was one."""
        frames = [frame for frame, _ in traceback.walk_tb(self.__traceback__)]
        for frame in reversed(frames):
            name = frame.f_code.co_name
            is_in_notebook = frame.f_globals.get("__name__") == "__main__"
            is_anonymous = name.startswith("<")  # Examples are "<module>" and "<lambda>".
            if is_in_notebook and not is_anonymous:
                return name
        return None


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Limit the time that the body of a `with` statement may take.

    CellTimeout is raised in the body once its time is up or it has made too many objects, and is
    raised again if the body catches it.
    """
    import ctypes  # Not every Python has this module.

    thread_id = ctypes.c_ulong(threading.get_ident())
    deadline = time.monotonic() + seconds
    max_blocks = sys.getallocatedblocks() + _MAX_NEW_OBJECTS
    finished = threading.Event()
    lock = threading.Lock()  # It keeps the watchdog from raising once the body has finished.

    def is_over_limit() -> bool:
        return time.monotonic() > deadline or sys.getallocatedblocks() > max_blocks

    def run_watchdog() -> None:
        while not finished.wait(_POLL_SECONDS):
            with lock:
                if not finished.is_set() and is_over_limit():
                    exception = ctypes.py_object(CellTimeout)
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread_id, exception)

    threading.Thread(target=run_watchdog, daemon=True).start()
    try:
        # With worker threads, the exception would wait for them, or land in one as it starts.
        with parallel.single_threaded():
            yield
    finally:
        with lock:
            finished.set()


def limit_time(seconds: float | None = CELL_TIMEOUT_SECONDS) -> None:
    """Stop any cell that runs for too long, from the next cell on.

    A cell that makes over 15 million objects is stopped too. This does nothing in Pyodide.

    Parameters
    ----------
    seconds : float or None, default 20
        The time that each cell may take, in seconds. None or 0 lifts the limit.
    """
    if sys.platform == "emscripten":
        return  # It has no threads, and the watchdog needs one.
    if seconds:
        hosts.current().around_cells(functools.partial(time_limit, seconds))
    else:
        hosts.current().around_cells(None)
