"""The host of a plain script, which has no cells and no display. The others build on it."""

import heapq
import itertools
import logging
import queue
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any, NamedTuple, Protocol

Job = Callable[[], object]
"""A function that is called with no arguments, and whose result is ignored."""
MimeBundle = dict[str, Any]
"""The forms of one output, by MIME type, as Jupyter displays them."""
OutputFilter = Callable[[MimeBundle | None], bool]
"""A function that is offered an output, or None for a clearing, and returns True to consume it."""
CellWrapper = Callable[[], AbstractContextManager[None]]
"""A function that makes the context in which one cell runs."""


class Output(Protocol):
    """A handle on something that has been displayed."""

    def update(self, bundle: MimeBundle) -> None:
        """Replace what is displayed with this."""


class _TimedJob(NamedTuple):
    """An entry in the timer's heap. Jobs that are due together run in the order of arrival."""

    due_time: float
    arrival: int
    job: Job


class Host:
    """The program that the package runs in, which decides when jobs run and displays output.

    A cell is a notebook's cell of code, and a front end is the page or editor that shows it.
    This base class is the host of a script. A subclass overrides what its program does better.
    """

    shares_widgets = True
    """Whether a view's JavaScript can use the model of a widget that is not displayed."""

    def __init__(self) -> None:
        self._timer_inbox: queue.SimpleQueue[tuple[float, Job]] = queue.SimpleQueue()
        self._timer_thread: threading.Thread | None = None
        self._waiting_jobs: dict[Job, None] = {}  # This is an ordered set.

    def around_cells(self, wrapper: CellWrapper | None) -> None:
        """Run each later cell inside `with wrapper():`, if the host can. None stops that."""

    @property
    def in_cell(self) -> bool:
        """Whether the caller is a cell, rather than a widget's callback or a script."""
        return False

    @property
    def in_callback(self) -> bool:
        """Whether the caller is a widget's callback."""
        return False

    @property
    def is_restoring_widgets(self) -> bool:
        """Whether the caller is answering a page that has asked for widgets' whole state."""
        return False

    @property
    def can_run_user_code(self) -> bool:
        """Whether the user's code may run on this thread, which is so if interrupts reach it."""
        return threading.current_thread() is threading.main_thread()

    @property
    def anonymous_run_id(self) -> object:
        """An id for this run of a cell, if the cell has no id and a person ran it; else None.

        Without a cell id, a rerun can be recognised only by what it defines again.
        """
        return None

    @property
    def running_cell(self) -> tuple[object, str]:
        """An id for this run of a cell, and the cell's source text.

        A host that does not know them gives None and an empty string.
        """
        return None, ""

    @property
    def front_end(self) -> object:
        """An id for the page or editor that last ran a cell. It changes when that reconnects."""
        return None

    @property
    def cell_id(self) -> str | None:
        """The id that the running cell has in the notebook's file, if the front end gives it."""
        return None

    @property
    def notebook_name(self) -> str:
        """The notebook's file name without its folder or suffix, or "" if it is not known."""
        return ""

    def call_later(self, seconds: float, job: Job) -> None:
        """Run the package's own `job` after a wait. It may run beside a cell, on another thread."""
        self._timer_inbox.put((time.monotonic() + seconds, job))
        if self._timer_thread is None or not self._timer_thread.is_alive():
            self._timer_thread = threading.Thread(
                target=self._run_timer, name="vwnotebook", daemon=True
            )
            self._timer_thread.start()

    def call_soon(self, job: Job) -> None:
        """Queue a `job` that calls the user's code, for `catch_up` to run where Ctrl+C can stop it.

        A job that is already in the queue is not added again.
        """
        self._waiting_jobs[job] = None

    def catch_up(self) -> None:
        """Run the jobs that `call_soon` has queued, if the user's code may run on this thread."""
        while self._waiting_jobs and self.can_run_user_code:
            job = next(iter(self._waiting_jobs.copy()))  # Another thread may be adding a job.
            del self._waiting_jobs[job]
            try:
                job()
            except Exception:  # There is no caller to raise in, and the other jobs must still run.
                logging.getLogger("vwnotebook").exception("an observer failed")

    def after_cell(self, job: Job) -> None:
        """Run `job` when the running cell has ended, or now if no cell is running."""
        job()

    def after_each_cell(self, job: Callable[[bool], object]) -> None:
        """Run `job(was_interrupted)` whenever a cell ends. Adding a job again has no effect."""

    def before_rerun(self, job: Job, *, or_deletion: bool = False) -> None:
        """Run `job` before the running cell runs again, or with `or_deletion`, if it is deleted."""

    def this_cell(self) -> Callable[[], AbstractContextManager[object]]:
        """Return a function that makes a context in which work counts as the running cell's."""
        return nullcontext

    def on_display(self, cls: type, job: Callable[[Any], object]) -> None:
        """Call `job(instance)` whenever an instance of this class is about to be displayed."""

    def replace_display(self, cls: type, display: Callable[[Any], bool]) -> None:
        """Let `display` show the instances of a class. It returns False to decline one."""

    def diverting(self, output_filter: OutputFilter) -> AbstractContextManager[object]:
        """Return a context in which each output is offered to a filter before it is displayed."""
        return nullcontext()

    def display(
        self, bundle: MimeBundle, metadata: Mapping[str, object] | None = None
    ) -> Output | None:
        """Display an output. A host that has only text displays nothing, and returns None."""
        return None

    def _run_timer(self) -> None:
        """Run the jobs from `call_later` as they fall due. This never returns."""
        heap: list[_TimedJob] = []
        for arrival in itertools.count():
            while heap and heap[0].due_time <= time.monotonic():
                try:
                    heapq.heappop(heap).job()
                except Exception:  # There is no caller to raise in, and the others must still run.
                    logging.getLogger("vwnotebook").exception("a timed job failed")

            timeout = max(heap[0].due_time - time.monotonic(), 0) if heap else None
            with suppress(queue.Empty):
                due_time, job = self._timer_inbox.get(timeout=timeout)
                heapq.heappush(heap, _TimedJob(due_time, arrival, job))
