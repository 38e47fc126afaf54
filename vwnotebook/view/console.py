"""What a view's handlers print, display and raise, stored to be shown under the view."""

import base64
import contextlib
import io
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TextIO

from .. import hosts
from .protocol import MimeBundle

_MAX_ERRORS = 3
_MAX_DISPLAYS = 4
_MAX_LINES = 20
_MAX_CHARACTERS = 4000
_RICH_MIME_TYPES = (  # in order of preference
    "image/png",
    "image/jpeg",
    "image/svg+xml",
    "text/html",
    "text/markdown",
    "text/latex",
)
_WIDGET_MIME_TYPE = "application/vnd.jupyter.widget-view+json"
_PACKAGE_FOLDER = str(Path(__file__).parent.parent)


class Console:
    """The last lines that handlers printed, their last displays, and each distinct error once."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.displayed: list[dict[str, str]] = []
        """The outputs of the last handler that displayed anything, each with a type and data."""
        self._text = ""
        self._is_truncated = False
        self._tracebacks: dict[object, str] = {}  # by the error's type and location
        self._on_change = on_change

    @property
    def errors(self) -> list[str]:
        """The tracebacks of the errors, oldest first."""
        return list(self._tracebacks.values())

    @property
    def printed(self) -> str:
        """The end of the text that went to stdout and stderr."""
        text = self._text.rstrip()
        return f"… (earlier output is cut)\n{text}" if self._is_truncated else text

    def clear_errors(self) -> None:
        """Forget the errors."""
        self._tracebacks = {}
        self._on_change()

    def clear(self) -> None:
        """Forget the errors, and all that was printed or displayed."""
        self._record_display(None, [])
        self.clear_errors()

    def report_error(self, error: BaseException) -> None:
        """Store an error's traceback, unless it is a repeat or `_MAX_ERRORS` are stored."""
        trace = traceback.TracebackException.from_exception(error)
        del trace.stack[: _first_user_frame(trace.stack)]

        location = type(error), *((frame.filename, frame.lineno) for frame in trace.stack)
        if location not in self._tracebacks and len(self._tracebacks) < _MAX_ERRORS:
            self._tracebacks[location] = "".join(trace.format()).rstrip()
            self._on_change()

    @contextlib.contextmanager
    def capture(self, is_captured_elsewhere: Callable[[], bool]) -> Iterator[None]:
        """Collect the output and the exception of the code inside the `with` block.

        This is for handlers that a browser triggered, which have no cell to write or raise in.
        What they write while `is_captured_elsewhere()` is true is left alone.
        """
        displayed: list[dict[str, str]] = []
        has_ended = False

        def end() -> None:
            nonlocal has_ended
            has_ended = True

        def write(stream: TextIO, text: str) -> int:
            # A logger may have kept the stream, and write to it after the block has ended.
            if has_ended or is_captured_elsewhere():
                return stream.write(text)
            return self.append_text(text)

        def intercept_display(bundle: MimeBundle | None) -> bool:
            if is_captured_elsewhere():
                return False
            self._record_display(bundle, displayed)
            return True

        with contextlib.ExitStack() as stack:
            stack.callback(end)
            stack.enter_context(hosts.current().diverting(intercept_display))
            # The streams are shared by all threads, and only the main one cannot be running a cell.
            if threading.current_thread() is threading.main_thread():
                stack.enter_context(contextlib.redirect_stdout(_StreamProxy(sys.stdout, write)))
                stack.enter_context(contextlib.redirect_stderr(_StreamProxy(sys.stderr, write)))
            try:
                yield
            except Exception as error:
                self.report_error(error)

    def _record_display(self, bundle: MimeBundle | None, displayed: list[dict[str, str]]) -> None:
        """Append an output to the running handler's list, `displayed`, and show the last few.

        A `bundle` of None stands for `clear_output()`, which also clears the printed text.
        """
        if bundle is None:
            displayed.clear()
            self._text = ""
            self._is_truncated = False
        else:
            displayed.append(_richest_output(bundle))

        self.displayed = displayed[-_MAX_DISPLAYS:]
        if len(displayed) == _MAX_DISPLAYS + 1:
            self.append_text(f"(only the last {_MAX_DISPLAYS} things displayed are shown)\n")
        self._on_change()

    def append_text(self, text: str) -> int:
        """Add printed text, drop what exceeds the limits, and return the length of the text."""
        full_text = self._text + text
        last_lines = full_text.splitlines(keepends=True)[-_MAX_LINES:]
        self._text = "".join(last_lines)[-_MAX_CHARACTERS:]
        if len(self._text) < len(full_text):
            self._is_truncated = True

        self._on_change()
        return len(text)


class _StreamProxy(io.StringIO):
    """A replacement for stdout or stderr, which passes each write to `write(stream, text)`."""

    def __init__(self, stream: TextIO, write: Callable[[TextIO, str], int]) -> None:
        super().__init__()
        self._stream = stream
        self._write = write

    def write(self, text: str) -> int:
        return self._write(self._stream, text)

    def flush(self) -> None:
        self._stream.flush()


def _richest_output(bundle: MimeBundle) -> dict[str, str]:
    """Return the MIME type and the data of the richest representation that a view can show."""
    if _WIDGET_MIME_TYPE in bundle:
        return {"type": "text/plain", "data": "(to display a widget from a handler, use an Output)"}

    mime_type = next((name for name in _RICH_MIME_TYPES if name in bundle), "text/plain")
    content = bundle.get(mime_type, "")
    if mime_type == "image/svg+xml":
        content = content.encode()
    if isinstance(content, bytes):
        content = base64.b64encode(content).decode()
    return {"type": mime_type, "data": content}


def _first_user_frame(stack: traceback.StackSummary) -> int:
    """Return the index of the first frame that is in the user's code, or 0 if there is none."""
    for index, frame in enumerate(stack):
        filename = frame.filename
        if not filename.startswith(_PACKAGE_FOLDER) and filename != contextlib.__file__:
            return index
    return 0
