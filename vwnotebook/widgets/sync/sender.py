"""When changes leave for the browser: gathered, and at most sixty times a second.

The host sends them beside a running cell if it can, so that a loop shows as it goes.
"""

import contextlib
import logging
import threading
import time
from collections.abc import Iterator

from ... import hosts
from ...fields import changes

_INTERVAL = 1 / 60
_LONGEST_GATHERING = 0.2
_MESSAGES_A_SECOND = 300  # Jupyter drops what exceeds 1,000


class Sender:
    """Runs jobs that each send about one message. The user's code never runs in one."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._waiting: dict[hosts.Job, None] = {}
        self._asked: hosts.Host | None = None  # the host that is to call back
        self._due = self._quiet_until = 0.0

    @contextlib.contextmanager
    def sending(self) -> Iterator[None]:
        """Keep other threads from sending. Observers that are set off inside wait until after."""
        with self._lock, changes.postponing(hosts.current().call_soon):
            yield

    def request(self, job: hosts.Job) -> None:
        """Have `job` run once in the next flush."""
        self._waiting[job] = None
        if self._asked is not (host := hosts.current()):
            self._asked = host
            host.call_later(max(self._due - time.monotonic(), _INTERVAL / 2), self._serve)

    def start(self) -> None:
        """Flush at the end of each cell too."""
        hosts.current().after_each_cell(self._end_of_cell)

    @contextlib.contextmanager
    def gathering(self) -> Iterator[None]:
        """Keep the changes made inside in one message, unless they take long, as in a loop."""
        with self._lock:  # so that no flush is half way through
            self._quiet_until = time.monotonic() + _LONGEST_GATHERING
        try:
            yield
        finally:
            self._quiet_until = 0.0

    def count_message(self) -> None:
        """For a job that sends many messages: wait a little after each, to keep to the limit."""
        time.sleep(1 / (2 * _MESSAGES_A_SECOND))

    def flush(self) -> None:
        """Run the waiting jobs now."""
        with self.sending():
            started, jobs = time.monotonic(), list(self._waiting)
            for job in jobs:
                self._waiting.pop(job, None)
                try:
                    job()
                except KeyboardInterrupt:
                    self.request(job)
                    raise
                except Exception:  # one broken view must not stop the others
                    logging.getLogger("vwnotebook").exception("a view could not be updated")
            # Slow updates wait longer, so that a cell keeps most of the processor.
            spent = time.monotonic() - started
            if jobs:
                rest = max(_INTERVAL, len(jobs) / _MESSAGES_A_SECOND, min(4 * spent, spent + 1))
                self._due = started + rest

    def flush_if_due(self) -> None:
        """Flush now if the rate allows it; the host will see to it otherwise."""
        if time.monotonic() >= self._due:
            changes.tell(self.flush)  # our lock is never taken inside that one

    def _serve(self) -> None:
        with self._lock:
            if (wait := max(self._due, self._quiet_until) - time.monotonic()) > 0:
                return hosts.current().call_later(min(wait, _INTERVAL), self._serve)
            self._asked = None
            self.flush()

    def _end_of_cell(self, interrupted: bool) -> None:
        if interrupted:
            self._asked = None
            changes.publish(changes.EVERYTHING, ("interrupted",))
        self.flush()
        hosts.current().catch_up()


sender = Sender()
