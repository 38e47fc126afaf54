"""A lab without its answers. The build runs this file alone, so it imports nothing of ours."""

import re
from typing import Any

_REGION = r"(?ms)^([ \t]*)### BEGIN {0}$.*?^[ \t]*### END {0}$"


def handout(notebook: dict[str, Any]) -> dict[str, Any]:
    """A notebook without its solutions and hidden tests, as nbgrader would release it."""
    cells = []
    for cell in notebook["cells"]:
        text, grading = "".join(cell["source"]), cell["metadata"].get("nbgrader", {})
        if cell["cell_type"] == "code":
            text = re.sub(
                _REGION.format("SOLUTION"),
                r"\1# YOUR CODE HERE\n\1raise NotImplementedError()",
                text,
            )
            text = re.sub(_REGION.format("HIDDEN TESTS") + r"\n?", "", text).rstrip("\n")
        elif grading.get("solution"):
            text = "YOUR ANSWER HERE"
        flags = {"deletable": False} if grading else {}
        flags |= {"editable": False} if grading.get("locked") else {}
        cells.append(
            cell | {"source": text.splitlines(keepends=True), "metadata": cell["metadata"] | flags}
        )
    own = {"models": notebook["metadata"]["vwnotebook"]["models"]}
    return notebook | {"cells": cells, "metadata": notebook["metadata"] | {"vwnotebook": own}}
