"""What handlers print and raise, kept to be shown under their view."""

import base64
import contextlib
import io
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TextIO

from .. import hosts

_MAX_ERRORS, _MAX_DISPLAYS, _MAX_LINES, _MAX_CHARACTERS = 3, 4, 20, 4000
_SHOWN = "image/png", "image/jpeg", "image/svg+xml", "text/html", "text/markdown", "text/latex"
_PACKAGE = str(Path(__file__).parent.parent)


class Console:
    """The last lines printed, and each distinct error once."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.displayed: list[dict[str, str]] = []
        """By the last handler that displayed anything."""
        self._printed, self._is_cut = "", False
        self._errors: dict[object, str] = {}
        self._changed = changed

    @property
    def errors(self) -> list[str]:
        """Tracebacks, oldest first."""
        return list(self._errors.values())

    @property
    def printed(self) -> str:
        """The end of what went to stdout and stderr."""
        return "… (earlier output is cut)\n" * self._is_cut + self._printed.rstrip()

    def clear(self) -> None:
        """Forget the errors."""
        self._errors = {}
        self._changed()

    def report(self, error: BaseException) -> None:
        """Keep an error's traceback, from the user's code on, unless that place failed before."""
        trace = traceback.TracebackException.from_exception(error)
        theirs = (i for i, f in enumerate(trace.stack) if not _is_ours(f.filename))
        del trace.stack[: next(theirs, 0)]
        place = type(error), *((frame.filename, frame.lineno) for frame in trace.stack)
        if place not in self._errors and len(self._errors) < _MAX_ERRORS:
            self._errors[place] = "".join(trace.format()).rstrip()
            self._changed()

    @contextlib.contextmanager
    def capturing(self, has_a_place: Callable[[], bool]) -> Iterator[None]:
        """Around handlers that the browser set off, which have no cell to write or raise in.

        What they write while it `has_a_place` of its own is left alone.
        """
        displayed: list[dict[str, str]] = []
        ended: list[bool] = []

        def write(stream: TextIO, text: str) -> int:
            # A logger may have kept the stream.
            return stream.write(text) if ended or has_a_place() else self._print(text)

        def take(data: dict[str, Any] | None) -> bool:
            if has_a_place():
                return False
            if data is None:
                displayed.clear()
                self._printed, self._is_cut = "", False
            else:
                displayed.append(_shown(data))
            self.displayed = displayed[-_MAX_DISPLAYS:]
            if len(displayed) == _MAX_DISPLAYS + 1:
                self._print(f"(only the last {_MAX_DISPLAYS} things displayed are shown)\n")
            self._changed()
            return True

        with contextlib.ExitStack() as stack:
            stack.callback(ended.append, True)
            stack.enter_context(hosts.current().diverting(take))
            # The streams are shared by all threads, and only the main one cannot be running a cell.
            if threading.current_thread() is threading.main_thread():
                stack.enter_context(contextlib.redirect_stdout(_Diverted(sys.stdout, write)))
                stack.enter_context(contextlib.redirect_stderr(_Diverted(sys.stderr, write)))
            try:
                yield
            except Exception as error:
                self.report(error)

    def _print(self, text: str) -> int:
        whole = self._printed + text
        self._printed = "".join(whole.splitlines(keepends=True)[-_MAX_LINES:])[-_MAX_CHARACTERS:]
        self._is_cut |= len(self._printed) < len(whole)
        self._changed()
        return len(text)


class _Diverted(io.StringIO):
    def __init__(self, stream: TextIO, write: Callable[[TextIO, str], int]) -> None:
        super().__init__()
        self._stream, self._write = stream, write

    def write(self, text: str) -> int:
        return self._write(self._stream, text)

    def flush(self) -> None:
        self._stream.flush()


def _shown(data: dict[str, Any]) -> dict[str, str]:
    """The richest form of something displayed that a view can show."""
    kind = next((kind for kind in _SHOWN if kind in data), "text/plain")
    content = data.get(kind, "")
    if "application/vnd.jupyter.widget-view+json" in data:
        kind, content = "text/plain", "(to display a widget from a handler, use an Output)"
    content = content.encode() if kind == "image/svg+xml" else content
    if isinstance(content, bytes):
        content = base64.b64encode(content).decode()
    return {"type": kind, "data": content}


def _is_ours(filename: str) -> bool:
    return filename.startswith(_PACKAGE) or filename == contextlib.__file__
