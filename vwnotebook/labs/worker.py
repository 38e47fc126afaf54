"""The worker process that runs a submission's cells, which the marker starts with `python -m`.

The *marker* is the grading process, and a *submission* is a student's notebook.

The marker sends lines of JSON to the worker's standard input, and gets one line back for each. The
first says how to sandbox the process, and each later one is a cell. `marking.runner` is the
marker's end of this exchange.
"""

import errno
import io
import json
import os
import subprocess
import sys
import traceback
from collections.abc import Mapping
from pathlib import Path
from types import TracebackType
from typing import BinaryIO, Literal, TextIO

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from .. import hosts
from ..images import encode_png
from .failure import CheckFailed
from .sandbox import confinement
from .timeout import CELL_TIMEOUT_SECONDS, CellTimeout, time_limit
from .worker_pictures import PictureCollector

_MAX_TEXT_LENGTH = 500  # An output or error is cut to this many characters.
_STDIN, _STDOUT, _STDERR = 0, 1, 2

_OutputKind = Literal["error", "stderr", "value", ""]
_UNSCORED: _OutputKind = ""  # This is the kind of printed text and of displayed objects.
_ExceptionInfo = tuple[type[BaseException] | None, BaseException | None, TracebackType | None]


class _OutputRecorder:
    """A record of a cell's first error, text on stderr or value, which is what nbgrader scores."""

    kind: _OutputKind
    text: str

    def __init__(self, stderr_path: str) -> None:
        # Compiled code and child processes write to this file, and not through `sys.stderr`.
        self._stderr_file = Path(stderr_path).open("rb")  # noqa: SIM115
        self.clear()

    def clear(self, wait: bool = False) -> None:
        """Forget the outputs now, or with `wait`, when the next one comes."""
        self._is_clear_pending = wait
        if not wait:
            self._stderr_file.seek(0, os.SEEK_END)
            self.kind = _UNSCORED
            self.text = ""

    def add(self, kind: _OutputKind, text: str) -> None:
        """Record an output, after anything that has been written to the stderr file before it."""
        if self._is_clear_pending:
            self.clear()
        if stderr_bytes := self._stderr_file.read(_MAX_TEXT_LENGTH):
            self._stderr_file.seek(0, os.SEEK_END)
            self.add("stderr", stderr_bytes.decode(errors="replace"))

        if kind != _UNSCORED and self.kind == _UNSCORED:
            self.kind = kind
            self.text = text[:_MAX_TEXT_LENGTH]
        elif kind == "stderr" and self.kind == "stderr":
            self.text = (self.text + text)[:_MAX_TEXT_LENGTH]

    def finish(self) -> None:
        """Record what the cell has written to the stderr file since its last output."""
        self._is_clear_pending = False
        self.add(_UNSCORED, "")


class _RecordingStream(io.TextIOBase):
    """A replacement for `sys.stdout` or `sys.stderr` that passes its text to a recorder."""

    encoding = "utf-8"

    def __init__(self, recorder: _OutputRecorder, kind: _OutputKind, descriptor: int) -> None:
        self._recorder = recorder
        self._kind = kind
        self._descriptor = descriptor

    def write(self, text: str) -> int:
        if text:
            self._recorder.add(self._kind, text)
        return len(text)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor


class _RecordingDisplayHook(DisplayHook):
    """IPython's hook for the value of a cell's last expression, which records that value."""

    def write_format_data(self, format_dict: Mapping[str, str], md_dict: object = None) -> None:
        _MarkingShell.recorder.add("value", format_dict.get("text/plain", ""))
        _MarkingShell.pictures.update(format_dict)


class _RecordingPublisher(DisplayPublisher):
    """IPython's receiver of `display` and `clear_output`, which passes them to the recorder."""

    def publish(self, data: Mapping[str, object], *arguments: object, **options: object) -> None:
        _MarkingShell.recorder.add(_UNSCORED, "")
        _MarkingShell.pictures.update(data)

    def clear_output(self, wait: bool = False) -> None:
        _MarkingShell.recorder.clear(wait)


class _MarkingShell(InteractiveShell):
    """An IPython shell that behaves like a Jupyter kernel wherever that changes a mark."""

    recorder: _OutputRecorder
    """The process's only recorder. It is set on the class before the shell is made."""
    pictures = PictureCollector()

    def enable_gui(self, gui: object = None) -> None:
        """Accept `%matplotlib inline`, which needs no event loop."""

    def ask_exit(self) -> None:
        """End the cell when it calls `exit()`."""
        raise SystemExit

    def system(self, cmd: str) -> None:
        """Run a `!command`. A kernel shows all that it prints as standard output."""
        command = self.var_expand(cmd, depth=1)  # type: ignore[no-untyped-call]
        self.user_ns["_exit_code"] = subprocess.call(command, shell=True, stderr=subprocess.STDOUT)

    def showtraceback(
        self, exc_tuple: _ExceptionInfo | None = None, *arguments: object, **options: object
    ) -> None:
        """Record an error. An error in a widget's callback comes here, and is never raised."""
        _, error, _ = exc_tuple or sys.exc_info()
        if error is not None:
            self.recorder.add("error", _describe_error(error))
        if self.pictures.is_enabled and isinstance(error, CheckFailed) and error.picture:
            self.pictures.update({"image/png": encode_png(error.picture)})


class _MarkingHost(hosts.IPythonHost):
    """A host that knows the notebook's name and the cell's text.

    A ShaderEditor needs both to find the file in which it saved the student's text.
    """

    def __init__(self, shell: _MarkingShell, notebook_name: str) -> None:
        super().__init__(shell)
        self._notebook_name = notebook_name
        self._cell_token: object = None
        self._cell_source = ""

    def begin_marked_cell(self, source: str) -> None:
        """Note the text of the cell that is about to run, and make a token for this run of it."""
        self._cell_token = object()
        self._cell_source = source

    def display(
        self, bundle: Mapping[str, object], metadata: Mapping[str, object] | None = None
    ) -> PictureCollector | None:
        """Have views draw their pictures only if those are wanted, as drawing takes time."""
        pictures = _MarkingShell.pictures
        pictures.update(bundle)
        return pictures if pictures.is_enabled else None

    @property
    def running_cell(self) -> tuple[object, str]:
        return self._cell_token, self._cell_source

    @property
    def notebook_name(self) -> str:
        return self._notebook_name


def _describe_error(error: BaseException) -> str:
    """Say what went wrong, in words for a student or a teacher."""
    frames = traceback.extract_tb(error.__traceback__)
    if isinstance(error, NotImplementedError) and frames:
        function_name = frames[-1].name
        subject = function_name if function_name.isidentifier() else "it"
        return f"{subject} is not written yet"

    try:
        message = str(error).strip()
    except Exception:  # A student's exception may have a broken `__str__`.
        message = ""
    if message and isinstance(error, CheckFailed | CellTimeout):
        return message
    if not message and frames and frames[-1].line:
        message = f"at `{frames[-1].line}`"

    # NumPy raises a private subclass of MemoryError, whose name would mean nothing to a student.
    type_name = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
    description = f"{type_name}: {message}" if message else type_name
    return description + _confinement_advice(error)


def _confinement_advice(error: BaseException) -> str:
    """Return a remark to add to an error that the sandbox may have caused, or an empty string."""
    error_number = error.errno if isinstance(error, OSError) else None
    if isinstance(error, MemoryError) or error_number == errno.ENOMEM:
        return " (marking limits a notebook's memory; --memory GB raises the limit)"
    if isinstance(error, PermissionError | FileNotFoundError) or error_number == errno.EROFS:
        return (
            " (a notebook is marked in a copy of its folder, with the files that its lab lists; "
            "--allow PATH lets it read more)"
        )
    return ""


def _run_cell(shell: _MarkingShell, code: str) -> dict[str, str]:
    """Run a cell, and return the fields of a `marking.runner.Outcome` other than its pictures."""
    recorder = shell.recorder
    recorder.clear()
    try:
        with time_limit(CELL_TIMEOUT_SECONDS):
            # Without the history, a final ";" would not suppress the cell's value.
            result = shell.run_cell(code, store_history=True)  # type: ignore[no-untyped-call]
        error = result.error_before_exec or result.error_in_exec
    except CellTimeout as timeout_error:
        error = timeout_error
    recorder.finish()

    error_text = "" if error is None else _describe_error(error)[:_MAX_TEXT_LENGTH]
    if error_text and recorder.kind != "value":
        return {"error": error_text, "output_kind": "error", "output": error_text}
    return {"error": error_text, "output_kind": recorder.kind, "output": recorder.text}


def _detach_pipes() -> tuple[BinaryIO, TextIO]:
    """Return the pipes from and to the marker, and point stdin and stdout at the null device.

    A cell that reads or prints then does not disturb the exchange.
    """
    requests = os.fdopen(os.dup(_STDIN), "rb")
    replies = os.fdopen(os.dup(_STDOUT), "w", buffering=1)
    null_device = os.open(os.devnull, os.O_RDWR)
    os.dup2(null_device, _STDIN)
    os.dup2(null_device, _STDOUT)
    return requests, replies


def _start_shell(stderr_path: str) -> _MarkingShell:
    """Make the process's shell, whose outputs all go to a new recorder."""
    _MarkingShell.recorder = _OutputRecorder(stderr_path)
    return _MarkingShell.instance(
        config=Config(HistoryManager={"enabled": False}),
        displayhook_class=_RecordingDisplayHook,
        display_pub_class=_RecordingPublisher,
    )


def main() -> None:
    """Confine this process, and then run cells for the marker until it closes the pipe."""
    requests, replies = _detach_pipes()
    setup = json.loads(requests.readline())
    warning = confinement.enter(setup["readable"], setup["writable"], setup["memory"])
    os.chdir(setup["folder"])

    shell = _start_shell(setup["stderr"])
    shell.pictures.is_enabled = setup["with_pictures"]
    host = _MarkingHost(shell, setup["notebook_name"])
    hosts.use(host)
    sys.stdout = _RecordingStream(shell.recorder, _UNSCORED, _STDOUT)
    sys.stderr = _RecordingStream(shell.recorder, "stderr", _STDERR)
    # A notebook imports from its folder, which is added only now so that it shadows none of ours.
    sys.path.insert(0, "")
    print(json.dumps({"warning": warning}), file=replies)

    process_id = os.getpid()
    for line in requests:
        cell = json.loads(line)
        host.begin_marked_cell(cell["source"])
        outcome = _run_cell(shell, cell["code"])
        if os.getpid() != process_id:
            break  # The cell forked, and only one process may answer.
        print(json.dumps({**outcome, "pictures": shell.pictures.take()}), file=replies)
    os._exit(0)  # Do not wait for threads that a cell has left running.


if __name__ == "__main__":
    main()
