"""Removal of a lab's solutions and hidden tests, to make its handout.

This takes every spelling of the delimiters that nbgrader does, and refuses a cell whose delimiters
it cannot follow. The wheel's build hook runs this file alone, so it imports nothing of ours.
"""

import re
from typing import Any

JsonObject = dict[str, Any]
"""A notebook, or a part of one such as a cell, as `json.loads` returns it."""

SOLUTION = "SOLUTION"
HIDDEN_TESTS = "HIDDEN TESTS"

_DELIMITER = re.compile(rf"(BEGIN|END) ({SOLUTION}|{HIDDEN_TESTS}|MARK SCHEME)")
_DELIMITER_OUTSIDE_BACKTICKS = re.compile(rf"^(?:[^`]|`[^`]*`)*?{_DELIMITER.pattern}")
_CODE_STUB = "# YOUR CODE HERE", "raise NotImplementedError()"
_TEXT_STUB = ("YOUR ANSWER HERE",)
_RELEASED_STUB = re.compile(r"# YOUR CODE HERE\s+raise NotImplementedError\b")


def make_handout(notebook: JsonObject) -> JsonObject:
    """Return a notebook without its solutions and hidden tests, as nbgrader would release it."""
    sources = handout_sources(notebook)
    cells = [_handout_cell(cell, source) for cell, source in zip(notebook["cells"], sources)]
    return notebook | {"cells": cells}


def handout_sources(notebook: JsonObject) -> list[str]:
    """Return the text that each cell has in the handout, or raise a ValueError."""
    sources = []
    for number, cell in enumerate(notebook["cells"], start=1):
        try:
            sources.append(_handout_source(cell))
        except ValueError as error:
            raise ValueError(f"cell {number} {error}, so its solution cannot be removed") from None
    return sources


def strip_code(code: str) -> tuple[str, set[str]]:
    """Return code as a handout has it, and the kinds of region that it had, such as SOLUTION."""
    return _without_regions(code, _DELIMITER, _CODE_STUB)


def grading_of(cell: JsonObject) -> JsonObject:
    """Return a cell's nbgrader metadata, which is empty for an ordinary cell."""
    grading = cell.get("metadata", {}).get("nbgrader")
    return grading if isinstance(grading, dict) else {}


def has_stub(cell: JsonObject) -> bool:
    """Return whether a cell has code that is left for a student to write."""
    return cell["cell_type"] == "code" and bool(_RELEASED_STUB.search("".join(cell["source"])))


def _handout_cell(cell: JsonObject, source: str) -> JsonObject:
    """Return a cell with the handout's text, and protected from deletion if it is graded."""
    grading = grading_of(cell)
    metadata = dict(cell["metadata"])
    if grading:
        metadata["deletable"] = False
    if grading.get("locked"):
        metadata["editable"] = False
    return cell | {"source": source.splitlines(keepends=True), "metadata": metadata}


def _handout_source(cell: JsonObject) -> str:
    """Return a cell's text with a stub for each solution, and without the other regions."""
    grading = grading_of(cell)
    is_code = cell["cell_type"] == "code"
    stub = _CODE_STUB if is_code else _TEXT_STUB
    # Prose may quote a delimiter, unless it is an answer or a task.
    may_quote = not is_code and not (grading.get("solution") or grading.get("task"))
    delimiter = _DELIMITER_OUTSIDE_BACKTICKS if may_quote else _DELIMITER
    source, regions = _without_regions("".join(cell["source"]), delimiter, stub)
    is_all_solution = grading.get("solution") and SOLUTION not in regions
    if is_all_solution and not has_stub(cell):
        return "\n".join(stub)
    return source


def _without_regions(
    source: str, delimiter_pattern: re.Pattern[str], stub: tuple[str, ...]
) -> tuple[str, set[str]]:
    """Return text without its delimited regions, and the kinds of region that it had."""
    lines = []
    regions = set()
    open_region = None
    for line in source.splitlines():
        delimiter = delimiter_pattern.search(line)
        if delimiter is None:
            if open_region is None:
                lines.append(line)
        elif delimiter[1] == "BEGIN" and open_region is None:
            open_region = delimiter[2]
            regions.add(open_region)
            if open_region == SOLUTION:
                indentation = line[: len(line) - len(line.lstrip())]
                lines += [indentation + stub_line for stub_line in stub]
        elif delimiter[1] == "END" and delimiter[2] == open_region:
            open_region = None
        else:
            raise ValueError(f"has {delimiter[1]} {delimiter[2]} out of place")
    if open_region is not None:
        raise ValueError(f"has no END {open_region}")
    return "\n".join(lines).rstrip() if regions else source, regions
