"""Removal of solutions and hidden tests from any notebook that has nbgrader's marks.

They are removed before the notebook runs, so that no later output can give them away either.
`labs.stripping` knows only how our own labs are written. This takes every spelling that nbgrader
does, and refuses a notebook whose marks it cannot follow.
"""

import re

from nbformat import NotebookNode

_REGIONS = "SOLUTION|HIDDEN TESTS|MARK SCHEME"
_MARK = re.compile(rf"(BEGIN|END) ({_REGIONS})")
_MARK_OUTSIDE_BACKTICKS = re.compile(rf"^(?:[^`]|`[^`]*`)*?{_MARK.pattern}")
_CODE_STUB = "# YOUR CODE HERE", "raise NotImplementedError()"
_TEXT_STUB = "YOUR ANSWER HERE"
_RELEASED_STUB = re.compile(r"# YOUR CODE HERE\s+raise NotImplementedError\b")

# What a cell raises when it calls a stub, or uses a name that a stub kept from being assigned.
_ERRORS_OF_STUBS = {"NotImplementedError", "NameError", "CheckFailed"}


def remove_solutions(notebook: NotebookNode) -> bool:
    """Make a notebook into its handout, in place. Return whether anything was removed."""
    has_changed = False
    for number, cell in enumerate(notebook.cells, start=1):
        try:
            source = _handout_source(cell)
        except ValueError as error:
            raise ValueError(f"cell {number} {error}, so its solution cannot be removed") from None
        has_changed |= source != cell.source
        cell.source = source
    return has_changed


def has_stub(cell: NotebookNode) -> bool:
    """Return whether a cell has code that is left for a student to write."""
    return cell.cell_type == "code" and _RELEASED_STUB.search(cell.source) is not None


def is_answer(cell: NotebookNode) -> bool:
    """Return whether a student is to write in a cell."""
    return bool(_grading(cell).get("solution")) or has_stub(cell)


def is_due_to_stub(cell: NotebookNode, error_name: str) -> bool:
    """Return whether a cell's error is to be expected while an earlier answer is missing."""
    return bool(_grading(cell).get("grade")) or error_name in _ERRORS_OF_STUBS


def _grading(cell: NotebookNode) -> dict[str, object]:
    grading = cell.metadata.get("nbgrader")
    return grading if isinstance(grading, dict) else {}


def _handout_source(cell: NotebookNode) -> str:
    """Return a cell's text with a stub for each solution, and without the other marked regions."""
    is_code = cell.cell_type == "code"
    stub = _CODE_STUB if is_code else (_TEXT_STUB,)
    # Prose may quote a mark, unless it is an answer or a task.
    may_quote = not is_code and not (_grading(cell).get("solution") or _grading(cell).get("task"))
    mark_pattern = _MARK_OUTSIDE_BACKTICKS if may_quote else _MARK
    source, regions = _without_regions(cell.source, mark_pattern, stub)
    is_all_solution = _grading(cell).get("solution") and "SOLUTION" not in regions
    if is_all_solution and not has_stub(cell):
        return "\n".join(stub)
    return source.rstrip() if regions else str(cell.source)


def _without_regions(
    source: str, mark_pattern: re.Pattern[str], stub: tuple[str, ...]
) -> tuple[str, set[str]]:
    """Return text without its marked regions, and the kinds of region that it had."""
    lines = []
    regions = set()
    open_region = None
    for line in source.splitlines():
        mark = mark_pattern.search(line)
        if mark is None:
            if open_region is None:
                lines.append(line)
        elif mark[1] == "BEGIN" and open_region is None:
            open_region = mark[2]
            regions.add(open_region)
            if open_region == "SOLUTION":
                indentation = line[: len(line) - len(line.lstrip())]
                lines += [indentation + stub_line for stub_line in stub]
        elif mark[1] == "END" and mark[2] == open_region:
            open_region = None
        else:
            raise ValueError(f"has {mark[1]} {mark[2]} out of place")
    if open_region is not None:
        raise ValueError(f"has no END {open_region}")
    return "\n".join(lines), regions
