"""The publishing of a lab as its handout, whose answers are missing.

Solutions are removed before the notebook runs, so that no later output can give them away either.
"""

from nbformat import NotebookNode

from ..stripping import grading_of, handout_sources, has_stub

# What a cell raises when it calls a stub, or uses a name that a stub kept from being assigned.
_ERRORS_OF_STUBS = {"NotImplementedError", "NameError", "CheckFailed"}


def remove_solutions(notebook: NotebookNode) -> bool:
    """Make a notebook into its handout, in place. Return whether anything was removed."""
    has_changed = False
    for cell, source in zip(notebook.cells, handout_sources(notebook)):
        has_changed |= source != cell.source
        cell.source = source
    return has_changed


def is_answer(cell: NotebookNode) -> bool:
    """Return whether a student is to write in a cell."""
    return bool(grading_of(cell).get("solution")) or has_stub(cell)


def is_due_to_stub(cell: NotebookNode, error_name: str) -> bool:
    """Return whether a cell's error is to be expected while an earlier answer is missing."""
    return bool(grading_of(cell).get("grade")) or error_name in _ERRORS_OF_STUBS
