"""Runs cells in a process of its own:  python -m vwnotebook.labs.running CELLS.json RESULTS"""

import json
import sys
import traceback
from pathlib import Path
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from .failure import CheckFailed
from .patience import SECONDS, Endless, at_most


def _fault(shell: Any, source: str) -> str:
    try:
        with at_most(SECONDS):
            result = shell.run_cell(source)
        error = result.error_before_exec or result.error_in_exec
    except Endless as stopped:
        error = stopped
    if error is None:
        return ""
    if isinstance(error, CheckFailed | Endless):
        return str(error) or "it failed"
    if isinstance(error, NotImplementedError):
        name = traceback.extract_tb(error.__traceback__)[-1].name
        return f"{name if name.isidentifier() else 'it'} is not written yet"
    return f"{type(error).__name__}: {error}"


def main(cells: str, results: str) -> None:
    """Write a line for each cell as it ends: what went wrong, or an empty string."""
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    sys.path.insert(0, "")  # as in a notebook, but only now that ours are imported
    with Path(results).open("w", buffering=1, encoding="utf-8") as file:
        for source in json.loads(Path(cells).read_bytes()):
            print(json.dumps(_fault(shell, source)[:500]), file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
