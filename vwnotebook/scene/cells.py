"""Undoing what a notebook cell set up, when that cell is run again."""

import sys
from collections.abc import Callable
from typing import Any

_cleanups: dict[str, list[Callable[[], None]]] = {}


def shell() -> Any:
    """The running IPython shell, if any. Does not import IPython."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


def on_rerun(cleanup: Callable[[], None]) -> None:
    """Call `cleanup` before the running cell runs again. Does nothing outside a cell."""
    ipython = shell()
    if not hasattr(ipython, "kernel"):
        return
    if cell := ipython.kernel.get_parent().get("metadata", {}).get("cellId"):
        ipython.events.register("pre_run_cell", _before_cell)  # a repeat is ignored
        _cleanups.setdefault(cell, []).append(cleanup)


def _before_cell(info: Any) -> None:
    for cleanup in reversed(_cleanups.pop(info.cell_id, [])):
        cleanup()
