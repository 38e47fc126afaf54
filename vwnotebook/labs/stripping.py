"""Removal of a lab's solutions and hidden tests, to make its handout.

The wheel's build hook runs this file alone, so it imports nothing from the package.
"""

import re
from typing import Any

JsonObject = dict[str, Any]
"""A notebook, or a part of one such as a cell, as `json.loads` returns it."""

# A region runs from one of nbgrader's markers to the other. Group 1 is its indentation.
_REGION = r"(?ms)^([ \t]*)### BEGIN {0}$.*?^[ \t]*### END {0}$"
_SOLUTION = re.compile(_REGION.format("SOLUTION"))
_HIDDEN_TESTS = re.compile(_REGION.format("HIDDEN TESTS") + r"\n?")
_CODE_STUB = r"\1# YOUR CODE HERE\n\1raise NotImplementedError()"
_TEXT_STUB = "YOUR ANSWER HERE"


def make_handout(notebook: JsonObject) -> JsonObject:
    """Return a notebook without its solutions and hidden tests, as nbgrader would release it."""
    cells = [_strip_cell(cell) for cell in notebook["cells"]]
    # Of the package's metadata, a handout keeps only the list of the lab's models.
    models = notebook["metadata"]["vwnotebook"]["models"]
    metadata = notebook["metadata"] | {"vwnotebook": {"models": models}}
    return notebook | {"cells": cells, "metadata": metadata}


def _strip_cell(cell: JsonObject) -> JsonObject:
    """Return a cell with stubs for its answers, and protected from deletion if it is graded."""
    source = "".join(cell["source"])
    grading = cell["metadata"].get("nbgrader", {})
    if cell["cell_type"] == "code":
        source = _SOLUTION.sub(_CODE_STUB, source)
        source = _HIDDEN_TESTS.sub("", source).rstrip("\n")
    elif grading.get("solution"):
        source = _TEXT_STUB

    metadata = dict(cell["metadata"])
    if grading:
        metadata["deletable"] = False
    if grading.get("locked"):
        metadata["editable"] = False
    return cell | {"source": source.splitlines(keepends=True), "metadata": metadata}
