"""A notebook's cells, with the roles and points that their nbgrader metadata gives them."""

import hashlib
import json
from pathlib import Path
from typing import Literal, NamedTuple

from ...stripping import JsonObject

_MAX_NOTEBOOK_MEGABYTES = 200

CellKind = Literal["check", "answer", "manual", ""]
"""A cell's role: a test, a student's answer to be tested, work that a person grades, or none."""


class Cell(NamedTuple):
    """What marking needs to know of a cell."""

    source: str
    """The text that the cell has in the notebook."""
    code: str
    """The code that is run for the cell. This is empty for a cell of text."""
    name: str
    """The cell's `grade_id`, or an empty string."""
    kind: CellKind
    """The cell's role. A person marks a "manual" cell, and an ordinary cell's kind is empty."""
    points: float
    """The most points that the cell can earn."""
    number: int
    """The cell's place in the notebook, counted from 1."""
    is_unanswered: bool = False
    """Whether a manual cell still has the checksum with which nbgrader released it."""

    @property
    def is_graded(self) -> bool:
        """Whether the cell earns points, from its code or from a person."""
        return self.kind in ("check", "manual")


def read_cells(path: Path) -> list[Cell]:
    """Read a notebook's cells, or raise a ValueError if the file is not a notebook."""
    return parse_cells(read_notebook(path))


def read_notebook(path: Path) -> JsonObject:
    """Read a notebook that `parse_cells` accepts, or raise a ValueError."""
    if path.exists() and not path.is_file():
        raise ValueError(f"{path.name} is not an ordinary file")
    if path.stat().st_size > _MAX_NOTEBOOK_MEGABYTES * 2**20:
        raise ValueError(f"{path.name} is over {_MAX_NOTEBOOK_MEGABYTES} MB; clear its outputs")
    try:
        notebook: JsonObject = json.loads(path.read_bytes())
        parse_cells(notebook)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError, OverflowError):
        raise ValueError(f"{path.name} is not a notebook, or is damaged") from None
    return notebook


def parse_cells(notebook: JsonObject) -> list[Cell]:
    """Return the cells of a notebook that has been loaded from JSON."""
    return [_parse_cell(cell, number) for number, cell in enumerate(notebook["cells"], start=1)]


def _parse_cell(cell: JsonObject, number: int) -> Cell:
    """Convert a cell's JSON to a Cell. `number` is its place in the notebook, from 1."""
    grading = cell.get("metadata", {}).get("nbgrader", {})
    source = "".join(cell["source"])
    cell_type = cell["cell_type"]
    return Cell(
        source=source,
        code=source if cell_type == "code" else "",
        name=str(grading.get("grade_id", "")),
        kind=_cell_kind(grading, cell_type),
        points=_max_points(grading),
        number=number,
        is_unanswered=_is_unanswered(grading, source, cell_type),
    )


def _max_points(grading: JsonObject) -> float:
    """Return the points in a cell's nbgrader metadata, or 0 if they are missing or null."""
    return float(grading.get("points") or 0)


def _cell_kind(grading: JsonObject, cell_type: str) -> CellKind:
    """Return the role that the flags in a cell's nbgrader metadata give it."""
    if grading.get("task"):
        return "manual"
    if grading.get("grade"):
        is_check = cell_type == "code" and not grading.get("solution")
        return "check" if is_check else "manual"
    if grading.get("solution"):
        return "answer"
    return ""


def _is_unanswered(grading: JsonObject, source: str, cell_type: str) -> bool:
    """Return whether a manually graded answer still matches the checksum in its metadata."""
    if not (grading.get("grade") and grading.get("solution") and "checksum" in grading):
        return False

    # These are the fields that `nbgrader.utils.compute_checksum` hashes, in its order.
    is_graded = True
    is_solution = True
    is_locked = False
    grade_id = grading.get("grade_id")
    fields = (source, cell_type, is_graded, is_solution, is_locked, grade_id, _max_points(grading))
    hashed_bytes = "".join(map(str, fields)).encode(errors="replace")
    checksum = hashlib.md5(hashed_bytes, usedforsecurity=False).hexdigest()
    return bool(checksum == grading["checksum"])
