"""The host for an event loop with no threads, as Pyodide has."""

import asyncio

from .host import Job
from .ipython import IPythonHost, Shell


class EventLoopHost(IPythonHost):
    """A host that runs timed and queued jobs on an asyncio loop, when other code ends or awaits.

    It knows about notebook cells only if it is given an IPython `shell`.
    """

    def __init__(self, shell: Shell = None, loop: asyncio.AbstractEventLoop | None = None) -> None:
        super().__init__(shell)
        self._loop = loop or asyncio.get_event_loop()

    def call_later(self, seconds: float, job: Job) -> None:
        """Run the package's own `job` on the loop, after a wait."""
        self._loop.call_later(seconds, job)

    def after_cell(self, job: Job) -> None:
        """Run `job` when the running cell or its task has ended, or now if there is no cell."""
        super().after_cell(job)
        # JupyterLite does not tell IPython when a cell that awaits has ended.
        if self._jobs_after_cell and self._loop.is_running():
            task = asyncio.current_task()
            if task is not None:
                task.add_done_callback(self._on_cell_end)

    def call_soon(self, job: Job) -> None:
        """Run a `job` that calls the user's code, once, on the loop's next turn."""
        self._waiting_jobs[job] = None
        self._loop.call_soon(self.catch_up)
