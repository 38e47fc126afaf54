"""The building of an instructor's lab into a master and a handout, and the trial of both.

The *master* is the notebook with the solutions and hidden tests. They are written in nbgrader's
layout, as `source/NAME/NAME.ipynb` and `release/NAME/NAME.ipynb`.
"""

import hashlib
import json
from pathlib import Path
from typing import NamedTuple

from ..outputs import atomic_write
from ..stripping import JsonObject, make_handout
from .handouts import encode_notebook
from .marking.causes import CellFailure
from .marking.cells import Cell, parse_cells, read_cells, read_notebook
from .marking.lab_file import find_data_files
from .marking.scoring import mark_against, total_marks
from .marking.workspace import Workspace
from .master_notebook import make_master
from .sandbox.policy import Policy


class BuiltLab(NamedTuple):
    """A lab that has been written."""

    master_path: Path
    handout_path: Path
    master: list[Cell]
    """The cells of the master."""


class Trial(NamedTuple):
    """What came of marking a lab's solution or its untouched handout."""

    summary: str
    problems: list[str]


def build_lab(path: Path, folder: Path) -> BuiltLab:
    """Write a lab's master and handout below a folder, each with the lab's files beside it.

    A notebook that was edited after an earlier build is not written over.
    """
    master = make_master(path)
    data_files = find_data_files(master, path)
    if any(file.samefile(path) for file in data_files.values()):
        raise ValueError(f"{path.name} lists itself in files=[...], which would hand it out")

    relative_path = Path(path.stem, f"{path.stem}.ipynb")
    built = BuiltLab(
        folder / "source" / relative_path, folder / "release" / relative_path, parse_cells(master)
    )
    notebooks = {built.master_path: master, built.handout_path: make_handout(master)}
    if built.master_path.exists() and built.master_path.samefile(path):
        del notebooks[
            built.master_path
        ]  # The lab is kept in nbgrader's layout, and is its own master.
    for notebook_path in notebooks:
        _check_unedited(notebook_path)

    for notebook_path, notebook in notebooks.items():
        settings = notebook["metadata"]["vwnotebook"] | {"checksum": _checksum(notebook)}
        metadata = notebook["metadata"] | {"vwnotebook": settings}
        _write_file(notebook_path, encode_notebook(notebook | {"metadata": metadata}))
        for name, data_file in data_files.items():
            _write_file(notebook_path.parent / name, data_file.read_bytes())
    return built


def try_solution(built: BuiltLab, policy: Policy) -> Trial:
    """Mark the solution, which should run with no error and earn every point."""
    failures: list[CellFailure] = []
    # It gets the files that students get, so that it fails if it needs any other.
    workspace = Workspace(built.handout_path.parent, built.handout_path, policy)
    marks = mark_against(built.master, built.master, workspace, on_failure=failures.append)

    problems = [
        f"the solution loses points in {mark.task}: {mark.reason}"
        for mark in marks
        if not mark.is_manual and mark.score != mark.points
    ]
    problems += [f"the solution has an error: {failure}" for failure in failures]
    score, points = total_marks(marks)
    verdict = "fails" if problems else "passes"
    return Trial(f"the solution {verdict}, with {score:g} of {points:g} points", problems)


def try_handout(built: BuiltLab, policy: Policy) -> Trial:
    """Mark the untouched handout, which should earn no points."""
    workspace = Workspace(built.handout_path.parent, built.handout_path, policy)
    marks = mark_against(built.master, read_cells(built.handout_path), workspace)

    problems = [
        f"the handout earns points in {mark.task} with no answer; does its check use the answer?"
        for mark in marks
        if mark.points_earned
    ]
    score, points = total_marks(marks)
    verdict = "earns points that it should not" if problems else "fails, as it should"
    return Trial(f"the handout {verdict}, with {score:g} of {points:g} points", problems)


def _checksum(notebook: JsonObject) -> str:
    """Return a digest of the text of a notebook's cells, which running it does not change."""
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    return hashlib.sha256(json.dumps([source for source in sources if source]).encode()).hexdigest()


def _check_unedited(path: Path) -> None:
    """Raise a FileExistsError if writing a notebook would lose someone's work."""
    if not path.exists():
        return
    notebook = read_notebook(path)
    if notebook.get("metadata", {}).get("vwnotebook", {}).get("checksum") != _checksum(notebook):
        raise FileExistsError(
            f"{path} has been edited, or was not made by a build; move or delete it, or use -o"
        )


def _write_file(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_write(path) as file:
        file.write(contents)
