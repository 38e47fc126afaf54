"""The search of an instructor's lab for slips that would hand out a secret or lose a check."""

import difflib
import re
from pathlib import Path

from ...stripping import JsonObject, handout_sources

MARKER_EXAMPLE = '# %% check="area" points=2'

_MARKER_KEYS = ("answer", "check", "manual", "points", "files")
_CELL_START = re.compile(r"\s*#\s*%%+(\s|$)")
_DELIMITER = re.compile(r"(BEGIN|END) (SOLUTION|HIDDEN TESTS)")
_LIKE_A_DELIMITER = re.compile(
    r"(\s*#+|[= ]*)\s*(begin|end)\W*(hid|sol)\w*( \w+)?\W*", re.IGNORECASE
)
_LIKE_A_MARKER = re.compile(r"#?\s*%.*\b(answer|check|manual)\s*=")


def describe_cell(path: Path, cell: JsonObject, number: int) -> str:
    """Name a cell for a message, by its line in a text file or else by its number."""
    if path.suffix.lower() == ".py":
        lines = path.read_text("utf-8-sig").splitlines()
        starts = [index + 1 for index, line in enumerate(lines) if _CELL_START.match(line)]
        # Anything above the first marker may be a cell too, which would spoil the count.
        if starts[:1] == [1] and number <= len(starts):
            return f"in {path.name}, the cell at line {starts[number - 1]}"
    first_line = "".join(cell["source"]).strip().partition("\n")[0]
    return f"in {path.name}, cell {number} (`{first_line[:40]}`)"


def check_spelling(cell: JsonObject) -> None:
    """Raise a ValueError if a cell has something that is nearly a marker, or nearly a delimiter."""
    metadata = cell["metadata"]
    if "incorrectly_encoded_metadata" in metadata:  # This holds what jupytext could not parse.
        raise ValueError(
            f"has an unreadable marker; write names in double quotes, as in {MARKER_EXAMPLE}"
        )
    for key in metadata.keys() - _MARKER_KEYS:
        if matches := difflib.get_close_matches(key.lower(), _MARKER_KEYS, cutoff=0.8):
            raise ValueError(f"has the marker {key}; did you mean {matches[0]}?")

    for line in "".join(cell["source"]).splitlines():
        if _LIKE_A_MARKER.match(line):
            raise ValueError(f"has `{line.strip()}`, but a marker starts with # %%")
        if _LIKE_A_DELIMITER.fullmatch(line) and not _DELIMITER.search(line):
            raise ValueError(
                f"has `{line.strip()}`; write BEGIN or END, and then SOLUTION or HIDDEN TESTS"
            )


def check_structure(notebook: JsonObject, path: Path) -> None:
    """Raise a ValueError if a region lacks an end, or two cells have one name."""
    try:
        handout_sources(notebook)
    except ValueError as error:
        raise ValueError(f"in {path.name}, {error}") from None

    names = set()
    for number, cell in enumerate(notebook["cells"], start=1):
        name = cell["metadata"].get("nbgrader", {}).get("grade_id")
        if name and name in names:
            place = describe_cell(path, cell, number)
            raise ValueError(f"{place} has the same name as an earlier cell: {name}")
        names.add(name)
