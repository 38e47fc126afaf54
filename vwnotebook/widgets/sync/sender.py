"""Scheduling the updates that go to the browser: in batches, at most sixty times a second.

A flush runs all the waiting jobs. The host (Jupyter, marimo and so on) flushes while a cell runs if
it can, so that a loop shows as it goes.
"""

import contextlib
import logging
import threading
import time
from collections.abc import Iterator

from ... import hosts
from ...fields import changes

_MIN_INTERVAL = 1 / 60  # seconds between flushes
_MAX_BATCH_SECONDS = 0.2  # the longest that `batching` holds updates back
_MAX_MESSAGES_PER_SECOND = 300  # Jupyter drops what exceeds 1,000.
_MAX_TIME_SHARE = 1 / 4  # of the processor's time, so that a cell keeps most of it
_MAX_BACKOFF = 1.0  # seconds from the end of a slow flush to the next flush


class Sender:
    """A rate-limited queue of jobs, each of which sends about one message.

    The user's code never runs in a job.
    """

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._jobs: dict[hosts.Job, None] = {}  # an ordered set
        self._scheduled_host: hosts.Host | None = None  # the host that is to call `_on_timer`
        self._next_flush_time = 0.0
        self._batch_deadline = 0.0
        self._link_bytes_per_second: float | None = None
        self._link_idle_time = 0.0  # when what has been sent should have arrived

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other threads from sending. Observers that are triggered inside run afterwards."""
        with self._lock, changes.postponing(hosts.current().call_soon):
            yield

    def request(self, job: hosts.Job) -> None:
        """Have `job` run once in the next flush."""
        self._jobs[job] = None
        host = hosts.current()
        if self._scheduled_host is not host:
            self._scheduled_host = host
            delay = max(self._next_flush_time - time.monotonic(), _MIN_INTERVAL / 2)
            host.call_later(delay, self._on_timer)

    def request_last(self, job: hosts.Job) -> None:
        """Have `job` run once in the next flush, after all the jobs that are waiting now."""
        self._jobs.pop(job, None)
        self.request(job)

    def flush_after_cells(self) -> None:
        """From now on, flush at the end of each cell too."""
        hosts.current().after_each_cell(self._on_cell_end)

    @contextlib.contextmanager
    def batching(self) -> Iterator[None]:
        """Keep the changes made inside in one message, unless they take long, as in a loop."""
        with self._lock:  # This waits for a flush that is half way through.
            self._batch_deadline = time.monotonic() + _MAX_BATCH_SECONDS
        try:
            yield
        finally:
            self._batch_deadline = 0.0

    def throttle_message(self) -> None:
        """Wait briefly, to keep to Jupyter's limit. A job that sends many messages calls this."""
        time.sleep(1 / (2 * _MAX_MESSAGES_PER_SECOND))

    def set_link_speed(self, bytes_per_second: float | None) -> None:
        """Take the speed at which a large scene has just arrived. None stands for a fast link."""
        self._link_bytes_per_second = bytes_per_second
        self._link_idle_time = 0.0

    def count_bytes(self, byte_count: int) -> None:
        """Put the next flush off until this much has crossed a slow link, so that none queue up."""
        if self._link_bytes_per_second:
            start_time = max(self._link_idle_time, time.monotonic())
            self._link_idle_time = start_time + byte_count / self._link_bytes_per_second

    def flush(self) -> None:
        """Run the waiting jobs now."""
        with self.locked():
            start_time = time.monotonic()
            jobs = list(self._jobs)
            for job in jobs:
                self._jobs.pop(job, None)
                try:
                    job()
                except KeyboardInterrupt:
                    self.request(job)
                    raise
                except Exception:  # One broken view must not stop the others.
                    logging.getLogger("vwnotebook").exception("a view could not be updated")

            if jobs:
                duration = time.monotonic() - start_time
                self._next_flush_time = start_time + _flush_interval(len(jobs), duration)

    def flush_if_due(self) -> None:
        """Flush now if the rate allows it. Otherwise the host's timer will."""
        if time.monotonic() >= max(self._next_flush_time, self._link_idle_time):
            # The sender's lock must never be acquired while the scene graph's is held.
            changes.run_outside_lock(self.flush)

    def _on_timer(self) -> None:
        """Flush if that is due and no batch is open, or else wait some more."""
        with self._lock:
            due_time = max(self._next_flush_time, self._batch_deadline, self._link_idle_time)
            delay = due_time - time.monotonic()
            if delay > 0:
                hosts.current().call_later(min(delay, _MIN_INTERVAL), self._on_timer)
                return
            self._scheduled_host = None
            self.flush()

    def _on_cell_end(self, was_interrupted: bool) -> None:
        if was_interrupted:  # The interrupt may have lost a timer, or the notice of a change.
            self._scheduled_host = None
            changes.publish(changes.EVERYTHING, ("interrupted",))
        self.flush()
        hosts.current().catch_up()


def _flush_interval(job_count: int, duration: float) -> float:
    """Return the seconds from the start of a flush that took `duration` to the next one."""
    for_message_rate = job_count / _MAX_MESSAGES_PER_SECOND
    for_time_share = min(duration / _MAX_TIME_SHARE, duration + _MAX_BACKOFF)
    return max(_MIN_INTERVAL, for_message_rate, for_time_share)


sender = Sender()
