"""The CSV file of a class's marks, into which an instructor may type the marks that they give."""

import csv
import io
import itertools
import tempfile
from contextlib import suppress
from pathlib import Path

from ...outputs import atomic_write, check_output
from ..sandbox.policy import real_path
from .reports import format_csv_field
from .scoring import Mark

_ENCODING = "utf-8-sig"  # Excel misreads accents with no byte order mark.


class MarksFile:
    """The file that `-o` names. Making this raises an error if the file could not be written."""

    def __init__(self, path: Path) -> None:
        self.path = check_output(path, [".csv"])
        _check_writable(self.path)
        self.private_paths = [self.path, *self.path.parent.glob("*.old*.csv")]
        """What no notebook may read."""
        self._old_contents = self.path.read_bytes() if self.path.exists() else b""
        self._old_rows = _parse_rows(self._old_contents.decode(_ENCODING, errors="replace"))

    def add_typed_marks(self, name: str, marks: list[Mark]) -> list[Mark]:
        """Return a submission's marks, with any scores that were typed in for its manual tasks."""
        key = format_csv_field(name)
        row = next((row for row in self._old_rows if row.get("notebook") == key), {})
        completed_marks = []
        for mark in marks:
            if mark.score is None and mark.is_manual:
                with suppress(ValueError):
                    mark = mark._replace(score=float(row.get(mark.task, "")), reason="")
            completed_marks.append(mark)
        return completed_marks

    def write(self, table: str) -> Path | None:
        """Write a table. If the old one has a row that it lacks, return where that one was kept."""
        new_rows = _parse_rows(table)
        is_anything_lost = not self._old_rows or any(row not in new_rows for row in self._old_rows)
        backup = self._back_up() if self._old_contents and is_anything_lost else None
        with atomic_write(self.path) as file:
            file.write(table.encode(_ENCODING))
        return backup

    def _back_up(self) -> Path:
        suffixes = (f".old{number}.csv" for number in itertools.count(1))
        backup = next(path for path in map(self.path.with_suffix, suffixes) if not path.exists())
        with atomic_write(backup) as file:
            file.write(self._old_contents)
        return backup


def _parse_rows(table: str) -> list[dict[str, str]]:
    """Return the rows of a table without their empty cells, or none if it is not a table."""
    try:
        rows = csv.DictReader(io.StringIO(table, newline=""))
        return [{column: value for column, value in row.items() if value} for row in rows]
    except csv.Error:
        return []


def _check_writable(path: Path) -> None:
    """Raise an OSError now if the table could not be written to `path` after the marking."""
    target = real_path(path)
    if not target.parent.is_dir():
        raise FileNotFoundError(f"cannot write {path}, as there is no folder {target.parent}")
    if target.exists() and not target.is_file():
        raise OSError(f"cannot write {path}, as it is not an ordinary file")
    try:
        tempfile.TemporaryFile(dir=target.parent).close()
        if target.exists():
            target.open("r+b").close()
    except OSError as error:
        raise OSError(f"cannot write {path}: {error.strerror}") from None
