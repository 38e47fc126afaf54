"""The building of an instructor's lab into a master and a handout, and the trial of both.

The *master* is the notebook with the solutions and hidden tests. They are written in nbgrader's
layout, as `source/NAME/NAME.ipynb` and `release/NAME/NAME.ipynb`.
"""

from pathlib import Path
from typing import NamedTuple

from ..stripping import make_handout
from .build_folder import BuildFolder
from .marking.causes import CellFailure
from .marking.cells import Cell, parse_cells, read_cells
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

    A file that was edited after an earlier build is not written over.
    """
    master = make_master(path)
    data_files = find_data_files(master, path)
    relative_path = Path(path.stem, f"{path.stem}.ipynb")
    built = BuiltLab(
        folder / "source" / relative_path, folder / "release" / relative_path, parse_cells(master)
    )
    if built.handout_path.exists() and built.handout_path.samefile(path):
        raise ValueError(f"{path} is a handout; build the lab that has the solutions")

    folders = [BuildFolder(built.handout_path, make_handout(master), data_files)]
    is_its_own_master = built.master_path.exists() and built.master_path.samefile(path)
    if not is_its_own_master:
        folders.append(BuildFolder(built.master_path, master, data_files))
    for build_folder in folders:
        build_folder.write()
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
    if problems:
        return Trial(
            f"the solution earns {score:g} of {points:g} points, but has faults:", problems
        )
    return Trial(f"the solution passes, with {score:g} of {points:g} points", problems)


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
