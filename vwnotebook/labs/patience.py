"""Stopping a cell that does not end, so that the cells after it are still marked."""

import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from .. import hosts, parallel

SECONDS = 20  # nbgrader gives up on a cell after 30
_MAX_OBJECTS = 15_000_000  # an endless loop that appends fills memory before its time is up


class Endless(BaseException):
    """It passes through `except Exception`, as an interrupt does."""

    def __str__(self) -> str:
        return "this was stopped, as it ran too long or grew too large; does a loop never end?"

    def _render_traceback_(self) -> list[str]:
        frames = [frame for frame, _ in traceback.walk_tb(self.__traceback__)]
        own = (f.f_code.co_name for f in frames[::-1] if f.f_globals.get("__name__") == "__main__")
        name = next((name for name in own if not name.startswith("<")), "")
        return [f"Check failed: {self}" + f" It was in {name}." * bool(name)]


@contextmanager
def at_most(seconds: float) -> Iterator[None]:
    """Raises Endless in the code inside, once its time is up, and again if that is caught."""
    import ctypes  # not every Python has it

    thread, done, lock = ctypes.c_ulong(threading.get_ident()), threading.Event(), threading.Lock()
    end, most = time.monotonic() + seconds, sys.getallocatedblocks() + _MAX_OBJECTS

    def watch() -> None:
        while not done.wait(0.25):
            with lock:
                if not done.is_set() and (
                    time.monotonic() > end or sys.getallocatedblocks() > most
                ):
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(Endless))

    threading.Thread(target=watch, daemon=True).start()
    try:
        with (
            parallel.single_threaded()
        ):  # or Endless would wait for other threads, or land in one as it starts
            yield
    finally:
        with lock:
            done.set()


def limit_time(seconds: float | None = SECONDS) -> None:
    """From the next cell on, stop any that runs for longer than this. None lifts the limit."""
    if sys.platform != "emscripten":  # which has no threads
        hosts.current().around_cells((lambda: at_most(seconds)) if seconds else None)
