"""The host for marimo, which draws anywidgets but no other ipywidgets, and ties each to a cell."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

from .host import Host, Job


def runtime_context() -> Any:
    """Return marimo's RuntimeContext for this thread, or None outside a marimo notebook.

    The module is private, but marimo has no public way to tie something to a cell.
    """
    module = sys.modules.get("marimo._runtime.context")
    return module.safe_get_context() if module else None


class _Cleanup:
    """A job in the form of marimo's CellLifecycleItem, which is disposed of with its cell."""

    def __init__(self, job: Job) -> None:
        self._job = job

    def create(self, context: object) -> None:
        """Do nothing. marimo calls this when the item is registered."""

    def dispose(self, context: object, deletion: bool) -> bool:
        """Run the job, and return True to tell marimo that the item is finished with."""
        self._job()
        return True


class MarimoHost(Host):
    """A host that follows marimo's cells. `Host` describes each public method.

    Deleting a cell deletes its variables, so every `before_rerun` job runs on deletion too.
    """

    shares_widgets = False

    @property
    def in_cell(self) -> bool:
        return getattr(runtime_context(), "cell_id", None) is not None

    @property
    def can_run_user_code(self) -> bool:
        return runtime_context() is not None

    @property
    def running_cell(self) -> tuple[object, str]:
        context = runtime_context()
        cell = context.graph.cells.get(context.cell_id) if self.in_cell else None
        source = cell.code if cell else ""
        return None, source

    def call_later(self, seconds: float, job: Job) -> None:
        if sys.platform == "emscripten":  # Pyodide has no threads.
            asyncio.get_event_loop().call_later(seconds, job)
        else:
            super().call_later(seconds, job)

    def call_soon(self, job: Job) -> None:
        super().call_soon(job)
        with suppress(RuntimeError):  # On a thread with no loop, the job waits for a `catch_up`.
            asyncio.get_running_loop().call_soon(self.catch_up)

    def before_rerun(self, job: Job, *, or_deletion: bool = False) -> None:
        if self.in_cell:
            runtime_context().cell_lifecycle_registry.add(_Cleanup(job))

    def this_cell(self) -> Callable[[], AbstractContextManager[object]]:
        cell_id = getattr(runtime_context(), "cell_id", None)

        def enter_cell() -> AbstractContextManager[object]:
            context = runtime_context()
            return context.with_cell_id(cell_id) if cell_id and context else nullcontext()

        return enter_cell
