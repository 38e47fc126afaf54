"""Undoing what a notebook cell set up, when that cell is run again."""

import sys
from collections.abc import Callable
from typing import Any

_cleanups: dict[str, list[Callable[[], None]]] = {}


def shell() -> Any:
    """The running IPython shell, if any. Does not import IPython."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


def _request() -> Any:
    """The message that the kernel is handling."""
    return shell().kernel.get_parent() if hasattr(shell(), "kernel") else {}


def _request_type() -> str:
    return str(_request().get("header", {}).get("msg_type"))


def is_running() -> bool:
    """Whether the caller is a cell, rather than a widget's callback or a script."""
    return _request_type() == "execute_request"


def in_callback() -> bool:
    """Whether the caller is a widget's callback."""
    return _request_type() == "comm_msg"


def on_rerun(cleanup: Callable[[], None]) -> None:
    """Call `cleanup` before the running cell runs again. Does nothing outside a cell."""
    if cell := _request().get("metadata", {}).get("cellId"):
        shell().events.register("pre_run_cell", _before_cell)  # a repeat is ignored
        _cleanups.setdefault(cell, []).append(cleanup)


def _before_cell(info: Any) -> None:
    for cleanup in reversed(_cleanups.pop(info.cell_id, [])):
        cleanup()
