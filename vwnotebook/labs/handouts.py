"""Writing the course out, for students or for their instructor."""

import json
import os
import re
from pathlib import Path
from typing import Any

from ..outputs import PathLike, replacing

_PACKAGE = Path(__file__).parent.parent
_REGION = r"(?ms)^([ \t]*)### BEGIN {0}$.*?^[ \t]*### END {0}$"


def sources() -> list[Path]:
    """The labs' notebooks: in the package, or in a checkout, beside it."""
    folders = _PACKAGE / "labs" / "notebooks", _PACKAGE.parent / "notebooks" / "labs"
    return sorted(next(folder for folder in folders if folder.is_dir()).glob("lab*.ipynb"))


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
    metadata = {key: value for key, value in notebook["metadata"].items() if key != "vwnotebook"}
    return notebook | {"cells": cells, "metadata": metadata}


def write_labs(folder: PathLike, *, solutions: bool = False) -> dict[Path, bool]:
    """Write each lab and its models into `folder/lab1` and so on, which is nbgrader's layout.

    A file that is already there is never touched. Returns whether each path was written.
    """
    written = {}
    for source in sources():
        notebook = json.loads(source.read_bytes())
        text = json.dumps(
            notebook if solutions else handout(notebook), indent=1, ensure_ascii=False
        )
        models = notebook["metadata"]["vwnotebook"]["models"]
        files = {source.name: f"{text}\n".encode()}
        files |= {name: (_PACKAGE / "models" / name).read_bytes() for name in models}
        home = Path(folder) / source.name.partition("_")[0]
        home.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            written[home / name] = not os.path.lexists(home / name)
            if written[home / name]:
                with replacing(home / name) as file:
                    file.write(content)
    return written
