"""All that the package asks of its surroundings, with a class for each kind of them."""

import sys

from . import marimo
from .event_loop import EventLoopHost
from .host import Host, Job, Output
from .ipython import IPythonHost

__all__ = ["EventLoopHost", "Host", "IPythonHost", "Job", "Output", "current", "use"]

_chosen: Host | None = None


def current() -> Host:
    """The host of this process."""
    global _chosen
    if _chosen is None:
        ipython = sys.modules.get("IPython")  # a script is not made to import it
        shell = ipython and ipython.get_ipython()
        if marimo.context() is not None:
            _chosen = marimo.MarimoHost()
        elif sys.platform == "emscripten":
            _chosen = EventLoopHost(shell)
        else:
            _chosen = IPythonHost(shell) if shell else Host()
    return _chosen


def use(host: Host | None) -> None:
    """Take this host from now on; or with None, look again for which one fits."""
    global _chosen
    _chosen = host
