"""What the package needs from the program that it runs in, with a class for each such host."""

import sys

from . import marimo
from .event_loop import EventLoopHost
from .host import Host, Job, Output
from .ipython import IPythonHost

__all__ = ["EventLoopHost", "Host", "IPythonHost", "Job", "Output", "current", "use"]

_current_host: Host | None = None


def current() -> Host:
    """Return the host of this process, detecting it on the first call."""
    global _current_host
    if _current_host is None:
        _current_host = _detect_host()
    return _current_host


def use(host: Host | None) -> None:
    """Make this the current host. With None, the next call of `current` detects it again."""
    global _current_host
    _current_host = host


def _detect_host() -> Host:
    ipython = sys.modules.get("IPython")  # A script should not pay for importing it.
    shell = ipython.get_ipython() if ipython else None
    if marimo.runtime_context() is not None:
        return marimo.MarimoHost()
    if sys.platform == "emscripten":
        return EventLoopHost(shell)
    return IPythonHost(shell) if shell else Host()
