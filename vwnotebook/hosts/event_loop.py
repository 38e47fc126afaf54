"""An event loop with no threads, as Pyodide has."""

import asyncio
from typing import Any

from .host import Job
from .ipython import IPythonHost


class EventLoopHost(IPythonHost):
    """Changes leave when a cell ends or awaits. It has cells only if it is given a `shell`."""

    def __init__(self, shell: Any = None, loop: asyncio.AbstractEventLoop | None = None) -> None:
        super().__init__(shell)
        self._loop = loop or asyncio.get_event_loop()

    def call_later(self, seconds: float, job: Job) -> None:
        self._loop.call_later(seconds, job)

    def after_cell(self, job: Job) -> None:
        super().after_cell(job)
        # JupyterLite tells IPython nothing of the end of a cell that awaits.
        if self._after_this and self._loop.is_running() and (task := asyncio.current_task()):
            task.add_done_callback(self._after_cell)

    def call_soon(self, job: Job) -> None:
        self._waiting[job] = None
        self._loop.call_soon(self.catch_up)
