"""The search for the earlier cell whose error made a check fail.

A check is a cell that tests a student's answer cells. The master is the instructor's notebook.
"""

import re
from typing import NamedTuple

from .cells import Cell
from .statements import defined_names

_NOT_WRITTEN = "not written yet"  # This ends the message for a NotImplementedError.
# These errors are worth a mention from any cell, as the grading machine may have caused them.
_SETUP_ERRORS = (
    "ModuleNotFoundError",
    "ImportError",
    "FileNotFoundError",
    "PermissionError",
    "MemoryError",
    "SyntaxError",
    "IndentationError",
    "UsageError",
)


class CellFailure(NamedTuple):
    """A cell other than a check that did not run to its end, and the error that stopped it."""

    cell: Cell
    error: str

    def __str__(self) -> str:
        return f"{self.error} (in cell {self.cell.number})"


def explain_lost_points(
    reason: str, answers: list[Cell], cells: list[Cell], failures: list[CellFailure]
) -> str:
    """Return the reason why a check lost points, with the earlier failure that best explains it.

    Parameters
    ----------
    reason
        What the check itself reported.
    answers
        The master's answer cells for the check.
    cells
        All of the submission's cells.
    failures
        The cells that failed before the check, in order.
    """
    if failed_definition := _trace_name_error(reason, failures):
        return str(failed_definition)

    answer_names = {answer.name for answer in answers}
    if answers and all(cell.name not in answer_names for cell in cells):
        return f"{reason} (its answer cell is missing)"

    is_name_error = reason.startswith("NameError")
    cause = _find_answer_failure(answer_names, failures)
    if cause is not None and is_name_error:
        return str(cause)
    if cause is None:
        cause = _find_setup_failure(failures)
    if cause is None and is_name_error and failures:
        cause = failures[0]

    if cause is None or _is_same_reason(reason, cause.error):
        return reason
    return f"{reason} (cell {cause.cell.number} had failed: {cause.error})"


def _trace_name_error(error: str, failures: list[CellFailure]) -> CellFailure | None:
    """Return the failed cell that should have defined the name that a NameError misses.

    If that cell failed with a NameError too, the chain is followed back. The result is None for
    any other error, or if no failed cell defines the name.
    """
    cause = None
    for failure in reversed(failures):
        match = re.match(r"NameError: name '(?P<name>\w+)'", error)
        if match and match["name"] in defined_names(failure.cell.code):
            cause = failure
            error = failure.error
    return cause


def _find_answer_failure(answer_names: set[str], failures: list[CellFailure]) -> CellFailure | None:
    """Return the last failure of the named answer cells, or the failure that led to it."""
    answer_failures = [failure for failure in failures if failure.cell.name in answer_names]
    if not answer_failures:
        return None

    last_failure = answer_failures[-1]
    earlier_failures = failures[: failures.index(last_failure)]
    root_cause = _trace_name_error(last_failure.error, earlier_failures)
    return last_failure if root_cause is None else root_cause


def _find_setup_failure(failures: list[CellFailure]) -> CellFailure | None:
    """Return the first failure that is one of the `_SETUP_ERRORS`, if any."""
    for failure in failures:
        if failure.error.startswith(_SETUP_ERRORS):
            return failure
    return None


def _is_same_reason(reason: str, error: str) -> bool:
    """Return whether an earlier cell's error would add nothing to a check's reason."""
    if reason.endswith(_NOT_WRITTEN) and error.endswith(_NOT_WRITTEN):
        return True
    return reason == error
