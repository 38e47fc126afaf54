"""What handlers print and raise, kept to be shown under their view."""

import contextlib
import io
import threading
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path

_MOST_ERRORS, _MOST_LINES = 3, 8
_PACKAGE = str(Path(__file__).parent.parent)


class Console:
    """The last lines printed, and each distinct error once."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.printed = ""
        self._errors: dict[object, str] = {}
        self._changed = changed

    @property
    def errors(self) -> list[str]:
        """Tracebacks, oldest first."""
        return list(self._errors.values())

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
        if place not in self._errors and len(self._errors) < _MOST_ERRORS:
            self._errors[place] = "".join(trace.format()).rstrip()
            self._changed()

    @contextlib.contextmanager
    def capturing(self) -> Iterator[None]:
        """Around handlers that the browser set off, which have no cell to print or raise in."""
        output = io.StringIO()
        # stdout is shared by all threads, and only the main one cannot be running a cell too.
        alone = threading.current_thread() is threading.main_thread()
        try:
            with contextlib.redirect_stdout(output) if alone else contextlib.nullcontext():
                yield
        except Exception as error:
            self.report(error)
        if text := output.getvalue():
            lines = (self.printed + text).splitlines(keepends=True)[-_MOST_LINES:]
            self.printed = "".join(lines)[-4000:]
            self._changed()


def _is_ours(filename: str) -> bool:
    return filename.startswith(_PACKAGE) or filename == contextlib.__file__
