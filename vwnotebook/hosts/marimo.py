"""marimo, which draws anywidgets but no other ipywidgets, and ties each to its cell."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

from .host import Host, Job


def context() -> Any:
    """This thread's notebook, if it has one. marimo has no public word for what a cell owns."""
    module = sys.modules.get("marimo._runtime.context")
    return module and module.safe_get_context()


class _Cleanup:
    """A CellLifecycleItem."""

    def __init__(self, job: Job) -> None:
        self._job = job

    def create(self, context: Any) -> None:
        pass

    def dispose(self, context: Any, deletion: bool) -> bool:
        self._job()
        return True


class MarimoHost(Host):
    """A cell's variables go when it is deleted, so all that it made goes too."""

    shares_widgets = False

    @property
    def in_cell(self) -> bool:
        return getattr(context(), "cell_id", None) is not None

    @property
    def runs_users_code(self) -> bool:
        return context() is not None

    @property
    def running_cell(self) -> tuple[object, str]:
        cell = context().graph.cells.get(context().cell_id) if self.in_cell else None
        return None, cell.code if cell else ""

    def call_later(self, seconds: float, job: Job) -> None:
        if sys.platform == "emscripten":
            asyncio.get_event_loop().call_later(seconds, job)
        else:
            super().call_later(seconds, job)

    def call_soon(self, job: Job) -> None:
        super().call_soon(job)
        with suppress(RuntimeError):  # on another thread, it waits for the next event
            asyncio.get_running_loop().call_soon(self.catch_up)

    def before_rerun(self, job: Job, *, or_deletion: bool = False) -> None:
        if self.in_cell:
            context().cell_lifecycle_registry.add(_Cleanup(job))

    def this_cell(self) -> Callable[[], AbstractContextManager[object]]:
        cell = getattr(context(), "cell_id", None)
        return lambda: context().with_cell_id(cell) if cell and context() else nullcontext()
