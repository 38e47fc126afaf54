"""The making of a master, the instructor's notebook with solutions, from a lab as it is written."""

import re
from pathlib import Path

from ..stripping import HIDDEN_TESTS, SOLUTION, JsonObject, grading_of, strip_code
from .inline_images import inline_images
from .marking.cells import parse_cells
from .marking.lab_file import read_lab
from .marking.lab_mistakes import describe_cell

_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_CELL_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")  # nbformat allows these.
_ROLE_NEEDED_BY_REGION = {SOLUTION: ("answer", "manual"), HIDDEN_TESTS: ("check",)}


def make_master(path: Path) -> JsonObject:
    """Read a lab, and return it as a notebook with no outputs that has its pictures inside it.

    A ValueError says what would keep the lab from being handed out or marked.
    """
    lab = read_lab(path)
    _check_roles(lab, path)
    cells = []
    for index, cell in enumerate(lab["cells"]):
        try:
            cells.append(_master_cell(cell, index, path.parent))
        except ValueError as error:
            raise ValueError(f"{describe_cell(path, cell, index + 1)} {error}") from None

    # Other metadata is left out, since a saved widget's state may show a solution.
    files = list(dict.fromkeys(lab["metadata"]["vwnotebook"].get("files", [])))
    metadata = {
        "kernelspec": _KERNEL,
        "language_info": {"name": "python"},
        "vwnotebook": {"files": files},
    }
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def _check_roles(lab: JsonObject, path: Path) -> None:
    """Raise a ValueError if the roles of a lab's cells do not fit their code."""
    cells = parse_cells(lab)
    for cell, cell_json in zip(cells, lab["cells"]):
        for region in strip_code(cell.code)[1] & _ROLE_NEEDED_BY_REGION.keys():
            roles = _ROLE_NEEDED_BY_REGION[region]
            if cell.kind not in roles:
                place = describe_cell(path, cell_json, cell.number)
                raise ValueError(
                    f'{place} has BEGIN {region}, so it needs the marker {roles[0]}="NAME"'
                )

    if not any(cell.is_graded for cell in cells):
        raise ValueError(f'{path.name} has no checks; start one with # %% check="NAME" points=2')


def _master_cell(cell: JsonObject, index: int, folder: Path) -> JsonObject:
    """Return a cell with no outputs, and with an id that is the same in every build."""
    source = "".join(cell["source"])
    if cell["cell_type"] == "markdown":
        source = inline_images(source, cell.get("attachments", {}), folder)

    grade_id = str(grading_of(cell).get("grade_id", ""))
    kind = "code" if cell["cell_type"] == "code" else "text"
    metadata = {key: value for key, value in cell["metadata"].items() if key != "title"}
    metadata.pop("lines_to_next_cell", None)  # jupytext counts blank lines with this.
    master_cell = {
        "cell_type": cell["cell_type"],
        "id": grade_id if _CELL_ID.fullmatch(grade_id) else f"{kind}-{index}",
        "metadata": metadata,
        "source": source.splitlines(keepends=True),
    }
    if kind == "code":
        master_cell |= {"execution_count": None, "outputs": []}
    return master_cell
