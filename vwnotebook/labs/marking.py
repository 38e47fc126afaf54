"""Marking notebooks, with no nbgrader."""

import csv
import io
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from .handouts import Notebook
from .patience import SECONDS

_GRACE = 25  # seconds more, for a cell that cannot be stopped from inside


class Cell(NamedTuple):
    """What marking needs of one."""

    source: str
    name: str
    kind: str
    """"check", "answer", "person" if one marks it, or else empty."""
    points: float
    is_code: bool


class Mark(NamedTuple):
    """For one task. `score` is None if a person marks it."""

    task: str
    score: float | None
    points: float
    reason: str = ""


def read(path: Path) -> list[Cell]:
    """Raises a ValueError if it is not a notebook."""
    try:
        return cells_of(json.loads(path.read_bytes()))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise ValueError(f"{path.name} is not a notebook, or is damaged") from None


def cells_of(notebook: Notebook) -> list[Cell]:
    """By nbgrader's metadata."""
    found = []
    for cell in notebook["cells"]:
        own: dict[str, Any] = cell.get("metadata", {}).get("nbgrader", {})
        is_answer, is_graded = own.get("solution"), own.get("grade")
        kind = "answer" if is_answer else "check" if is_graded else ""
        kind = "person" if own.get("task") or (is_answer and is_graded) else kind
        name, points = str(own.get("grade_id", "")), float(own.get("points") or 0)
        found.append(Cell("".join(cell["source"]), name, kind, points, cell["cell_type"] == "code"))
    return found


def with_checks_of(master: list[Cell], cells: list[Cell]) -> list[Cell]:
    """A student's cells, with the master's checks in place of any that were changed or deleted."""
    wanted = {cell.name: cell for cell in master if cell.name}
    last = {cell.name: cell for cell in cells}
    cells = [c for c in cells if c.kind != "check" or (c.name in wanted and last[c.name] is c)]
    at = len(cells)
    for cell in reversed(wanted.values()):
        names = [own.name for own in cells]
        if cell.name in names:
            at = names.index(cell.name)
            own = cells[at]._replace(kind=cell.kind, points=cell.points)
            cells[at] = cell if cell.kind == "check" else own
        elif cell.kind in ("check", "person"):  # as late as it can be, so after its answer
            cells.insert(at, cell._replace(is_code=cell.kind == "check"))
    return [c if c.name in wanted else c._replace(kind="") for c in cells]


def marks(cells: list[Cell], folder: Path) -> list[Mark]:
    """Run them in a folder. This runs a student's code, with all the rights of this process."""
    found, cause = [], ""
    for cell, fault in zip(cells, _faults([c.source * c.is_code for c in cells], folder)):
        task = cell.name.removesuffix("_check")
        if cell.kind == "answer":
            cause = fault
        elif cell.kind == "check":
            is_effect = cause and fault.startswith("NameError")
            found.append(
                Mark(task, 0 if fault else cell.points, cell.points, cause if is_effect else fault)
            )
        elif cell.kind == "person":
            found.append(Mark(task, None, cell.points, "a person marks this"))
    return list({mark.task: mark for mark in found}.values())  # a check may have been pasted


def _faults(sources: list[str], folder: Path) -> list[str]:
    """A cell that ends or hangs the process fails, and all are run again without it."""
    fatal: dict[int, str] = {}
    while len(
        faults := _run(["" if i in fatal else s for i, s in enumerate(sources)], folder)
    ) < len(sources):
        if not sources[len(faults)] or len(faults) in fatal:
            raise OSError("Python stopped between two cells, so the notebook cannot be marked")
        fatal[len(faults)] = "it ended Python, or could not be stopped"
    return [fatal.get(i, fault) for i, fault in enumerate(faults)]


def _run(sources: list[str], folder: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        cells, results = Path(scratch, "cells.json"), Path(scratch, "results")
        cells.write_text(json.dumps(sources))
        results.touch()
        command = [sys.executable, "-P", "-m", f"{__package__}.running", str(cells), str(results)]
        none = subprocess.DEVNULL
        with subprocess.Popen(command, cwd=folder, stdin=none, stdout=none, stderr=none) as process:
            count, since = 0, time.monotonic()
            try:
                while count < len(sources) and time.monotonic() < since + SECONDS + _GRACE:
                    if process.poll() is not None:
                        break
                    time.sleep(0.05)
                    if (now := results.read_bytes().count(b"\n")) > count:
                        count, since = now, time.monotonic()
            finally:
                process.kill()
        return [json.loads(line) for line in results.read_bytes().split(b"\n")[:-1]]


def report(found: list[Mark]) -> Iterator[str]:
    """Lines for a student."""
    width = max(len(mark.task) for mark in found)
    for task, score, points, reason in found:
        shown = "?" if score is None else f"{score:g}"
        yield f"{task:{width}}  {shown}/{points:g}  {reason.partition(chr(10))[0]}".rstrip()
    score, points = _totals(found)
    yield f"{score:g} of {points:g} points from the checks that you can see"


def _totals(found: list[Mark]) -> tuple[float, float]:
    checked = [mark for mark in found if mark.score is not None]
    return sum(mark.score or 0 for mark in checked), sum(mark.points for mark in checked)


class Row(NamedTuple):
    """One notebook of a class."""

    name: str
    marks: list[Mark]
    note: str = ""


def mark_class(folder: Path, masters: list[list[Cell]]) -> Iterator[Row]:
    """Each notebook below a folder, by the checks of the master that has the most of its tasks."""
    for path in sorted(folder.rglob("*.ipynb")):
        name = path.relative_to(folder)
        if any(part.startswith(".") for part in name.parts):
            continue
        try:
            cells = read(path)
            shares = [_share(master, cells) for master in masters]
            if max(shares, default=0) > 0.5:
                cells, note = with_checks_of(masters[shares.index(max(shares))], cells), ""
            elif not any(cell.kind == "check" for cell in cells):
                raise ValueError("it has no checks, or has lost its cells' metadata")
            else:
                note = "not a known lab, so marked by its own checks, which it may have changed"
            yield Row(name.as_posix(), marks(cells, path.parent), note)
        except (ValueError, OSError) as error:
            yield Row(name.as_posix(), [], str(error))


def _share(master: list[Cell], cells: list[Cell]) -> float:
    answers = {cell.name for cell in master if cell.kind in ("answer", "person")}
    return len(answers & {cell.name for cell in cells}) / max(len(answers), 1)


def as_csv(rows: list[Row]) -> str:
    """A column for each task. Text that a spreadsheet would take for a formula gets a quote."""
    tasks = list(dict.fromkeys(mark.task for row in rows for mark in row.marks))
    table: list[list[Any]] = [["notebook", "score", "out of", *tasks, "note"]]
    for name, found, note in rows:
        scores = {mark.task: mark.score for mark in found}
        table.append(
            [name, *(_totals(found) if found else (None, None)), *map(scores.get, tasks), note]
        )
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows(map(_field, row) for row in table)
    return file.getvalue()


def _field(value: Any) -> str:
    if not isinstance(value, str):
        return "" if value is None else f"{value:g}"
    text = "".join(c if c.isprintable() else "?" for c in value)
    return "'" * text.lstrip().startswith(("=", "+", "-", "@")) + text
