"""Running a notebook in a new kernel, in which views display as HTML."""

import os
import subprocess
from collections.abc import Callable
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from ..stripping import has_stub
from . import solutions

_MAX_QUOTED_LENGTH = 60
_TAG_HINT = "If the cell is meant to fail, give it the tag raises-exception."
# Python's own form of a warning has the path of its file, and a line of code that may be hidden.
_SHORTEN_WARNINGS = (
    "__import__('warnings').formatwarning = "
    "lambda message, category, *_, **__: f'{category.__name__}: {message}\\n'"
)
_IGNORE_SAVED_SHADERS = (
    "__import__('importlib').import_module('vwnotebook.widgets.tools.autosave')"
    ".Autosave.opens_saved_text = False"
)


def read_notebook(path: Path) -> NotebookNode:
    """Read a Python notebook, without the outputs and the widgets that were saved in it."""
    try:
        notebook: NotebookNode = nbformat.reads(path.read_text("utf-8-sig"), as_version=4)
        for cell in notebook.cells:
            cell.source = "".join(cell.source)
            if cell.cell_type == "code":
                cell.update(outputs=[], execution_count=None)
        notebook.metadata.pop("widgets", None)
        language = notebook.metadata.get("kernelspec", {}).get("language", "python")
        notebook.update(nbformat.validator.normalize(notebook, strip_invalid_metadata=True)[1])
        nbformat.validate(notebook)
    except (ValueError, KeyError, TypeError, AttributeError, nbformat.ValidationError):
        raise ValueError("it is not a notebook, or is damaged") from None
    if not str(language).lower().startswith("python"):
        raise ValueError(f"it is in {language}, and only Python notebooks can be published")
    return notebook


def run_notebook(
    notebook: NotebookNode,
    path: Path,
    *,
    is_handout: bool,
    timeout: int | None,
    note: Callable[[str], None],
) -> None:
    """Run a notebook in its folder and fill in its outputs, or raise a ValueError naming a cell.

    In a handout, the cells that fail for want of an answer are left with no outputs.
    """
    if not any(cell.cell_type == "code" for cell in notebook.cells):
        return

    set_up = [_SHORTEN_WARNINGS, *([_IGNORE_SAVED_SHADERS] if is_handout else [])]
    # With no folders of kernels, "python3" is this Python, whose views suit the script we write.
    kernels = KernelSpecManager(kernel_dirs=[])
    client = NotebookClient(
        notebook,
        km=AsyncKernelManager(kernel_name="python3", kernel_spec_manager=kernels),
        timeout=timeout,
        record_timing=False,
        extra_arguments=[f"--IPKernelApp.exec_lines={set_up!r}"],
    )
    environment = os.environ | {"VWNOTEBOOK_DISPLAY": "html", "JPY_SESSION_NAME": path.name}
    kernel_options = {"env": environment, "cwd": path.parent, "stderr": subprocess.DEVNULL}
    try:
        with client.setup_kernel(cleanup_kc=True, **kernel_options):
            waiting_count = _run_cells(client)
            client.set_widgets_metadata()
    except RuntimeError as error:
        raise ValueError(f"its kernel did not start: {error}") from None
    if waiting_count:
        note(f"{waiting_count} of its cells cannot run without the answers, and show no output")


def _run_cells(client: NotebookClient) -> int:
    """Run each cell, and return how many failed for want of an answer."""
    waiting_count = 0
    lacks_answer = False
    for index, cell in enumerate(client.nb.cells):
        lacks_answer |= has_stub(cell)
        try:
            client.execute_cell(cell, index)
        except CellExecutionError as error:
            if not (lacks_answer and solutions.is_due_to_stub(cell, error.ename)):
                what_happened = f"raised {error.ename}: {error.evalue}\n{_TAG_HINT}"
                raise _failure(cell, index, what_happened) from None
            cell.outputs = []
            waiting_count += 1
        except CellTimeoutError:
            raise _failure(cell, index, f"took more than {client.timeout} s") from None
        except DeadKernelError:
            raise _failure(cell, index, "ended the kernel") from None
    return waiting_count


def _failure(cell: NotebookNode, index: int, what_happened: str) -> ValueError:
    """Return an error that names a cell by its place among all cells, and by its first line."""
    first_line = cell.source.strip().partition("\n")[0]
    if len(first_line) > _MAX_QUOTED_LENGTH:
        first_line = first_line[:_MAX_QUOTED_LENGTH] + "…"
    return ValueError(f"cell {index + 1} (`{first_line}`) {what_happened}")
