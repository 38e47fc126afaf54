"""The host for IPython, in a Jupyter kernel or a terminal."""

import os
import signal
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from . import graph_lock
from .host import CellWrapper, Host, Job, MimeBundle, Output, OutputFilter

Shell: TypeAlias = Any
"""An IPython InteractiveShell, or None. This package must not import IPython to name the type."""
_KernelMessage = dict[str, Any]
"""A message of Jupyter's protocol, with its "header", "metadata" and "content"."""


class _DisplayHandle(Protocol):
    """The part of IPython's DisplayHandle that is used here."""

    def update(self, bundle: MimeBundle, /, *, raw: bool) -> None: ...


class _IPythonOutput:
    """An Output that IPython has displayed."""

    def __init__(self, handle: _DisplayHandle) -> None:
        self._handle = handle

    def update(self, bundle: MimeBundle) -> None:
        self._handle.update(bundle, raw=True)


class IPythonHost(Host):
    """A host that follows IPython's cells, by the ids that the front end gives them.

    `Host` describes each public method.
    """

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._kernel: Any = getattr(shell, "kernel", None)  # A terminal has none.
        self.shares_widgets = "google.colab" not in sys.modules  # Each output is an iframe there.
        self._front_end = self._session_id()

        # By cell id, the jobs from `before_rerun`, each with whether deletion runs it too.
        self._cleanups: dict[str, dict[Job, bool]] = defaultdict(dict)
        self._jobs_after_cell: list[Job] = []
        self._jobs_after_each_cell: dict[Callable[[bool], object], None] = {}
        self._cell_wrapper: CellWrapper | None = None
        self._cell_context = ExitStack()

        if shell is not None:
            shell.events.register("pre_run_cell", self._on_cell_start)
            shell.events.register("post_run_cell", self._on_cell_end)

    def around_cells(self, wrapper: CellWrapper | None) -> None:
        self._cell_wrapper = wrapper

    @property
    def in_cell(self) -> bool:
        return self._request_type() == "execute_request"

    @property
    def in_callback(self) -> bool:
        return self._request_type() == "comm_msg"

    @property
    def is_restoring_widgets(self) -> bool:
        data = self._request().get("content", {}).get("data", {})
        return self.in_callback and data.get("method") in ("request_state", "request_states")

    @property
    def anonymous_run_id(self) -> object:
        # Programs that run a notebook once, as graders do, allow no input.
        is_run_by_person = self._request().get("content", {}).get("allow_stdin", True)
        if is_run_by_person and self.in_cell and not self.cell_id:
            return self._request()["header"]["msg_id"]
        return None

    @property
    def running_cell(self) -> tuple[object, str]:
        request = self._request()
        run_id = request.get("header", {}).get("msg_id")
        source = request.get("content", {}).get("code", "")
        return run_id, source

    @property
    def front_end(self) -> object:
        return self._front_end

    @property
    def cell_id(self) -> str | None:
        metadata = self._request().get("metadata") or {}
        cell_id: str | None = metadata.get("cellId") or metadata.get("colab", {}).get("cell_id")
        return cell_id

    @property
    def notebook_name(self) -> str:
        return Path(os.environ.get("JPY_SESSION_NAME", "")).stem

    def call_soon(self, job: Job) -> None:
        is_new = job not in self._waiting_jobs
        super().call_soon(job)
        kernel_loop = getattr(self._kernel, "io_loop", None)
        if is_new and kernel_loop:
            kernel_loop.add_callback(self._run_jobs_between_cells)

    def after_cell(self, job: Job) -> None:
        if self.in_cell:
            self._jobs_after_cell.append(job)
        else:
            job()

    def after_each_cell(self, job: Callable[[bool], object]) -> None:
        self._jobs_after_each_cell[job] = None

    def before_rerun(self, job: Job, *, or_deletion: bool = False) -> None:
        if cell_id := self.cell_id:
            self._cleanups[cell_id][job] = or_deletion

    def on_display(self, cls: type, job: Callable[[Any], object]) -> None:
        if self._kernel is None:
            return
        formatters = self._shell.display_formatter
        if hasattr(cls, "_ipython_display_"):
            formatter = formatters.ipython_display_formatter
            method_name = "_ipython_display_"
        elif hasattr(cls, "_repr_mimebundle_"):
            formatter = formatters.mimebundle_formatter
            method_name = "_repr_mimebundle_"
        else:
            return

        def run_job_and_format(instance: object) -> object:
            job(instance)
            return getattr(instance, method_name)()

        formatter.for_type(cls, run_job_and_format)

    def replace_display(self, cls: type, display: Callable[[Any], bool]) -> None:
        def display_or_decline(instance: Any) -> None:
            if display(instance):
                return
            if not hasattr(instance, "_ipython_display_"):
                raise NotImplementedError  # IPython then tries its other formatters.
            instance._ipython_display_()

        if self._kernel is not None:
            formatter = self._shell.display_formatter.ipython_display_formatter
            formatter.for_type(cls, display_or_decline)

    @contextmanager
    def diverting(self, output_filter: OutputFilter) -> Iterator[None]:
        def hook(message: _KernelMessage) -> _KernelMessage | None:
            """Return the message to publish it, or None if the filter has consumed it."""
            is_output = message["header"]["msg_type"] in ("display_data", "clear_output")
            is_consumed = is_output and output_filter(message["content"].get("data"))
            return None if is_consumed else message

        publisher = getattr(self._shell, "display_pub", None)
        with ExitStack() as stack:
            if publisher is not None and hasattr(publisher, "register_hook"):
                publisher.register_hook(hook)
                stack.callback(publisher.unregister_hook, hook)
            yield

    def display(
        self, bundle: MimeBundle, metadata: Mapping[str, object] | None = None
    ) -> Output | None:
        if self._kernel is None:
            return None
        display = sys.modules["IPython.display"].display
        return _IPythonOutput(display(bundle, raw=True, metadata=metadata, display_id=True))

    def _request(self) -> _KernelMessage:
        """Return the message that the kernel is handling, or {} if there is no kernel."""
        return self._kernel.get_parent() if hasattr(self._kernel, "get_parent") else {}

    def _session_id(self) -> object:
        """Return the id of the front end's connection that sent the present request."""
        return self._request().get("header", {}).get("session")

    def _request_type(self) -> str:
        """Return the type of the message that the kernel is handling, such as "execute_request"."""
        return str(self._request().get("header", {}).get("msg_type"))

    def _run_jobs_between_cells(self) -> None:
        """Run the waiting jobs with interrupts turned on, since an idle kernel ignores them."""
        if self._waiting_jobs and self.can_run_user_code:
            previous_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
            try:
                self.catch_up()
            except KeyboardInterrupt:
                pass  # It has stopped the user's code. Raised further, it would end the kernel.
            finally:
                signal.signal(signal.SIGINT, previous_handler)

    def _on_cell_start(self, _info: object) -> None:
        """Run the `before_rerun` jobs that are due, and enter the context from `around_cells`."""
        self._front_end = self._session_id()

        cleanups = list(self._cleanups.pop(self.cell_id, ())) if self.cell_id else []
        metadata = self._request().get("metadata") or {}
        for deleted_cell_id in metadata.get("deletedCells", ()):
            jobs = self._cleanups.get(deleted_cell_id, {})
            cleanups += [job for job, runs_on_deletion in jobs.items() if runs_on_deletion]
        for cleanup in reversed(cleanups):
            cleanup()

        if self._cell_wrapper:
            self._cell_context.enter_context(self._cell_wrapper())

    def _on_cell_end(self, result: object) -> None:
        """Leave the context from `around_cells`, and run the jobs that await the cell's end."""
        graph_lock.release_if_left_held()
        self._cell_context.close()

        was_interrupted = isinstance(getattr(result, "error_in_exec", None), KeyboardInterrupt)
        with suppress(KeyboardInterrupt):  # The steps below must still run.
            self.catch_up()
        for job in tuple(self._jobs_after_each_cell):
            job(was_interrupted)

        if self._jobs_after_cell:
            sys.stdout.flush()  # In a kernel, this waits until what was displayed has been sent.
        while self._jobs_after_cell:
            with suppress(KeyboardInterrupt):  # It stops one job, and is no fault of the cell.
                self._jobs_after_cell.pop(0)()
