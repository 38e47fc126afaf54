"""IPython: a Jupyter kernel, or a terminal."""

import signal
import sys
import threading
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from .host import Host, Job, Output


class _Displayed:
    def __init__(self, handle: Any) -> None:
        self._handle = handle

    def update(self, bundle: dict[str, Any]) -> None:
        self._handle.update(bundle, raw=True)


class IPythonHost(Host):
    """Cells are known by the ids that the front end gives them."""

    def __init__(self, shell: Any) -> None:
        super().__init__()
        self._kernel: Any = getattr(shell, "kernel", None)
        self._cleanups: dict[str, list[Job]] = defaultdict(list)
        self._after_this: list[Job] = []
        self._after_each: dict[Callable[[bool], object], None] = {}
        if shell is not None:
            shell.events.register("pre_run_cell", self._before_cell)
            shell.events.register("post_run_cell", self._after_cell)

    @property
    def in_cell(self) -> bool:
        return self._request_type() == "execute_request"

    @property
    def in_callback(self) -> bool:
        return self._request_type() == "comm_msg"

    def call_soon(self, job: Job) -> None:
        is_new = job not in self._waiting
        super().call_soon(job)
        if is_new and (loop := getattr(self._kernel, "io_loop", None)):
            loop.add_callback(self._catch_up_between_cells)

    def after_cell(self, job: Job) -> None:
        if self.in_cell:
            self._after_this.append(job)
        else:
            job()

    def after_each_cell(self, job: Callable[[bool], object]) -> None:
        self._after_each[job] = None

    def before_rerun(self, job: Job) -> None:
        if cell := self._request().get("metadata", {}).get("cellId"):
            self._cleanups[cell].append(job)

    def display(self, bundle: dict[str, Any]) -> Output | None:
        if self._kernel is None:
            return None
        display = sys.modules["IPython.display"].display
        return _Displayed(display(bundle, raw=True, display_id=True))

    def _request(self) -> Any:
        """The message that the kernel is handling."""
        return self._kernel.get_parent() if hasattr(self._kernel, "get_parent") else {}

    def _request_type(self) -> str:
        return str(self._request().get("header", {}).get("msg_type"))

    def _catch_up_between_cells(self) -> None:
        """An idle kernel ignores interrupts, and the user's code may need one."""
        if self._waiting and threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGINT, signal.default_int_handler)
            try:
                self.catch_up()
            except KeyboardInterrupt:
                pass  # it has done its work, and would now end the kernel
            finally:
                signal.signal(signal.SIGINT, before)

    def _before_cell(self, info: Any) -> None:
        for cleanup in reversed(self._cleanups.pop(getattr(info, "cell_id", ""), [])):
            cleanup()

    def _after_cell(self, result: Any) -> None:
        interrupted = isinstance(getattr(result, "error_in_exec", None), KeyboardInterrupt)
        with suppress(KeyboardInterrupt):  # the rest must still be done
            self.catch_up()
        for listener in tuple(self._after_each):
            listener(interrupted)
        if self._after_this:
            sys.stdout.flush()  # in a kernel, this waits until what was displayed has left
        while self._after_this:
            self._after_this.pop(0)()
