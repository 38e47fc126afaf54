"""Starting, watching and stopping the worker process that runs a student's notebook.

The *marker* is this process, which does the grading. The worker is *confined*: it sandboxes itself
before it runs any cell. On Linux its first process stays outside the sandbox as a *supervisor*.
"""

import base64
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from ..sandbox.policy import GIGABYTE, Policy, make_environment, real_path
from ..timeout import CELL_TIMEOUT_SECONDS
from .cells import Cell
from .workspace import Workspace

_WORKER_MODULE = "vwnotebook.labs.worker"
_GRACE_SECONDS = 25  # A cell that its timeout cannot stop gets this long before Python is ended.
_POLL_SECONDS = 0.1
_EXIT_WAIT_SECONDS = 2  # A worker that gives no reply has this long to report its exit status.
_TERMINATE_WAIT_SECONDS = 10  # A worker has this long after SIGTERM, before it is killed.
_MAX_PROCESSES = 128
_KILLED_STATUSES = (-9, 128 + 9)  # SIGKILL, which is also what a lack of memory brings.
_MAX_REPLY_BYTES = 2**23  # A reply may hold a few pictures.
_MAX_TEXT_LENGTH = 2**16


class Outcome(NamedTuple):
    """The result of running a cell."""

    error: str = ""
    """The error that stopped the cell, or an empty string if it ran to its end."""
    output_kind: str = ""
    """The kind of the first output that nbgrader scores: "error", "stderr", "value" or ""."""
    output: str = ""
    """The text of that output."""
    pictures: tuple[bytes, ...] = ()
    """The PNGs that the cell showed, if the worker was asked to collect them."""


class WorkerCrash(Exception):
    """The worker process ended, or had to be ended. The message says why."""


class Contention(Exception):
    """A cell failed in a way that the notebooks which ran beside it may have caused."""


class WorkerStartError(OSError):
    """The worker process could not be started, which is no fault of a submission."""


class Runner:
    """The marker's end of the pipes to a worker process, whose time and memory it watches."""

    def __init__(self, process: "subprocess.Popen[bytes]", policy: Policy) -> None:
        self._process = process
        self._policy = policy

    def run(self, cell: Cell) -> Outcome:
        """Run a cell in the worker, or raise WorkerCrash."""
        if not cell.code.strip():
            return Outcome()
        reply = self.send({"code": cell.code, "source": cell.source})
        error, output_kind, output = (
            str(reply.get(field, ""))[:_MAX_TEXT_LENGTH]
            for field in ("error", "output_kind", "output")
        )
        return Outcome(error, output_kind, output, _decode_pictures(reply.get("pictures")))

    def send(self, request: Mapping[str, object]) -> dict[str, object]:
        """Send a request to the worker and return its reply, or raise WorkerCrash."""
        reply_line = self._exchange_lines(f"{json.dumps(request)}\n".encode())
        with suppress(ValueError, RecursionError):
            reply = json.loads(reply_line)
            if isinstance(reply, dict):
                return reply

        try:
            exit_status = self._process.wait(_EXIT_WAIT_SECONDS)
        except subprocess.TimeoutExpired:
            raise WorkerCrash("it broke the connection to the marker") from None
        if self._policy.has_neighbors and exit_status in _KILLED_STATUSES:
            raise Contention
        raise WorkerCrash(f"it ended Python, with exit status {exit_status}")

    def stop(self) -> None:
        """End the worker and the processes that it has started, and close its pipes."""
        if sys.platform == "linux":
            self._process.terminate()  # The supervisor then kills its descendants.
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_TERMINATE_WAIT_SECONDS)
        for process in self._process_tree():
            with suppress(psutil.Error):
                process.kill()
        if sys.platform == "darwin":
            with suppress(OSError):  # Orphans are still in the process group.
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

        for pipe in (self._process.stdin, self._process.stdout):
            if pipe is not None:
                with suppress(OSError):
                    pipe.close()

    def _exchange_lines(self, request_line: bytes) -> bytes:
        """Write a line to the worker and read its reply, which is empty if a pipe has broken.

        Either may block, so another thread does them while this one watches the worker's limits.
        """
        reply_line = b""

        def write_and_read() -> None:
            nonlocal reply_line
            assert self._process.stdin and self._process.stdout
            with suppress(OSError, ValueError):
                self._process.stdin.write(request_line)
                self._process.stdin.flush()
                reply_line = self._process.stdout.readline(_MAX_REPLY_BYTES)

        thread = threading.Thread(target=write_and_read, daemon=True)
        start_time = time.monotonic()
        thread.start()
        while thread.is_alive():
            thread.join(_POLL_SECONDS)
            if self._policy.cancelled.is_set():
                raise CancelledError
            self._check_resources()
            seconds = time.monotonic() - start_time
            if seconds >= CELL_TIMEOUT_SECONDS and self._policy.has_neighbors:
                raise Contention
            if seconds > CELL_TIMEOUT_SECONDS + _GRACE_SECONDS:
                raise WorkerCrash("it ran too long, and could only be stopped by ending Python")
        return reply_line

    def _process_tree(self) -> list[psutil.Process]:
        """List the worker's descendants and then the worker, or nothing if it has ended."""
        if self._process.poll() is None:
            with suppress(psutil.Error):
                worker = psutil.Process(self._process.pid)
                return [*worker.children(recursive=True), worker]
        return []

    def _check_resources(self) -> None:
        """Raise WorkerCrash if the worker has too many processes, or they use too much memory.

        The system can only limit the memory of each process, so this adds up that of them all.
        """
        processes = self._process_tree()
        if len(processes) > _MAX_PROCESSES:
            raise WorkerCrash(f"it started over {_MAX_PROCESSES} processes")

        # The resident size is quick to get, but counts shared pages once for each process.
        if _total_memory(processes, exact=False) <= self._policy.max_memory_bytes:
            return
        if _total_memory(processes, exact=True) > self._policy.max_memory_bytes:
            gigabytes = self._policy.max_memory_bytes / GIGABYTE
            raise WorkerCrash(
                f"it used over {gigabytes:g} GB of memory; --memory GB raises the limit"
            )


def _decode_pictures(encoded_pictures: object) -> tuple[bytes, ...]:
    """Decode the pictures of a reply. A student's code can put anything there."""
    if isinstance(encoded_pictures, list):
        with suppress(TypeError, ValueError):
            return tuple(map(base64.b64decode, encoded_pictures))
    return ()


def _total_memory(processes: list[psutil.Process], *, exact: bool) -> int:
    """Return the bytes that processes have resident. On Linux, `exact` counts each page once."""
    total_bytes = 0
    for process in processes:
        with suppress(psutil.Error):
            process_bytes = process.memory_info().rss
            if exact and sys.platform == "linux":
                with suppress(psutil.AccessDenied):
                    process_bytes = process.memory_full_info().pss
            total_bytes += process_bytes
    return total_bytes


@contextmanager
def start_runner(workspace: Workspace, with_pictures: bool = False) -> Iterator[Runner]:
    """Start a confined worker in a new copy of a workspace. Both are gone when the block ends.

    If the worker cannot be confined, the policy gives a warning before any cell is run.
    """
    policy = workspace.policy
    with ExitStack() as cleanup:
        scratch = cleanup.enter_context(scratch_folder(policy.scratch_folder))
        home = scratch / "home"
        home.mkdir()
        modules_folder = scratch / "modules"
        _link_modules(workspace, modules_folder)
        stderr_path = scratch / "stderr"
        setup = {
            "folder": str(workspace.copy_into(scratch / "files")),
            "notebook_name": workspace.name,
            "readable": [str(path) for path in policy.readable_paths(workspace.folder)],
            "writable": str(scratch),
            "memory": policy.max_memory_bytes,
            "stderr": str(stderr_path),
            "with_pictures": with_pictures,
        }

        process = subprocess.Popen(
            [sys.executable, "-P", "-m", _WORKER_MODULE],
            cwd=home,  # It must not load a submission's files before it is confined.
            env=make_environment(home, modules_folder),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=cleanup.enter_context(stderr_path.open("ab")),
            start_new_session=True,
        )
        runner = Runner(process, policy)
        cleanup.callback(runner.stop)

        if warning := _send_setup(runner, setup, stderr_path):
            policy.warn(warning)
        yield runner


def _link_modules(workspace: Workspace, modules_folder: Path) -> None:
    """Make a folder of symlinks to the modules whose real folders a confined worker cannot list."""
    modules_folder.mkdir()
    if sys.platform == "linux":
        for name, path in workspace.policy.linked_modules(workspace.folder).items():
            (modules_folder / name).symlink_to(path)


def _send_setup(runner: Runner, setup: Mapping[str, object], stderr_path: Path) -> str:
    """Have a new worker confine itself, and return its warning, which may be empty."""
    try:
        return str(runner.send(setup)["warning"])
    except WorkerCrash as crash:
        last_line = stderr_path.read_text(errors="replace").strip().split("\n")[-1]
        reason = last_line or str(crash)
        raise WorkerStartError(f"Python would not start for marking: {reason}") from None


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """Make a temporary folder, and remove it when the block ends.

    TemporaryDirectory is not used, as its cleanup followed links before Python 3.11.8.
    """
    scratch = real_path(Path(tempfile.mkdtemp(prefix="vwnotebook-", dir=parent)))
    try:
        yield scratch
    finally:
        with suppress(OSError, RecursionError):  # What is left must not stop the marking.
            _make_folders_writable(scratch)
            shutil.rmtree(scratch)


def _make_folders_writable(root: Path) -> None:
    """Give the user full rights to a tree's folders again, as a cell may have removed them."""
    root.chmod(0o700)
    for parent, folder_names, _ in os.walk(root):
        for name in folder_names:
            folder = Path(parent, name)
            if not folder.is_symlink():
                folder.chmod(0o700)
