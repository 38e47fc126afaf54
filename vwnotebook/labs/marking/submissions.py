"""The marking of a single notebook's file, or of the files of a whole class.

To mark is to grade. A *check* is a test cell, a *master* is the instructor's notebook for a lab,
and a *link* is a symbolic link. A sandbox keeps each notebook from the policy's *private* paths.
"""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..sandbox.policy import Policy, real_path
from .cells import Cell, read_cells
from .discovery import find_submissions
from .feedback import marks_for_student
from .files import AUTOSAVE_SUFFIXES
from .masters import Masters
from .restoring import infer_master
from .runner import WorkerStartError
from .scheduling import run_in_parallel
from .scoring import Mark, mark_against
from .workspace import Workspace

_ANOTHER_LAB = "lacks the lab's answer cells, so it is another lab or has lost its cells' metadata"
_MAX_OMISSION_NOTES = 3  # At most this many notes name files that were not copied for the run.


class MarkedSubmission(NamedTuple):
    """The marks of one submission, which make a student's report or a row of a class's table."""

    name: str
    """The notebook's path below the class's folder, or for a single one, its folder and name."""
    marks: list[Mark]
    """The mark of each task. There are none if the submission could not be marked."""
    notes: list[str]
    """What a teacher should know of the submission, besides the reason in each mark."""


FeedbackHandler = Callable[[str, list[Mark]], object]
"""A function that gets a submission's name, and its marks as the student may see them."""


def mark_notebook(
    path: Path,
    policy: Policy,
    masters: Masters | None = None,
    on_feedback: FeedbackHandler | None = None,
) -> MarkedSubmission:
    """Mark a notebook by the master that it was made from, or with none, by its own checks."""
    cells = read_cells(path)
    name = f"{path.absolute().parent.name}/{path.name}".lstrip("/")  # The folder names the student.
    if masters is None:
        if not any(cell.is_graded for cell in cells):
            raise ValueError(f"{path.name} has no checks; is it one of the labs?")
        workspace = Workspace(path.parent, path, policy)
        return _mark_with_notes(name, infer_master(cells), cells, workspace, on_feedback)

    master = masters.find_match(cells)
    if master is None:
        raise ValueError(f"{path.name} {_ANOTHER_LAB}")
    policy.private += masters.private_paths
    _check_allowed_paths(policy)
    workspace = Workspace(path.parent, path, policy, data_files=masters.data_files)
    return _mark_with_notes(name, master, cells, workspace, on_feedback)


def mark_class(
    class_folder: Path,
    masters: Masters,
    policy: Policy,
    jobs: int | None = None,
    on_progress: Callable[[int, int], object] = lambda done, total: None,
    on_feedback: FeedbackHandler | None = None,
) -> list[MarkedSubmission]:
    """Mark each notebook below a folder by the master that has the most of its tasks.

    `jobs` notebooks run at a time, or by default as many as there are cores and memory for.
    `on_progress` gets how many are done, and how many there are. `on_feedback` is called as soon as
    a notebook is done, on any thread, so that the class's pictures are not all kept. The solutions
    and all the submissions are added to the policy's private paths.
    """
    policy.private += [class_folder, *masters.private_paths]
    _check_allowed_paths(policy)
    submissions = find_submissions(class_folder, masters.solution_paths, policy)
    for path, problem in submissions:
        if not problem:
            policy.private += _link_targets(path, class_folder)

    def mark(path: Path, problem: str | None) -> MarkedSubmission:
        name = path.relative_to(class_folder).as_posix()
        if problem:
            return MarkedSubmission(name, marks=[], notes=[problem])
        try:
            return _mark_submission(name, path, class_folder, masters, policy, on_feedback)
        except WorkerStartError:
            raise
        except (ValueError, OSError) as error:
            return MarkedSubmission(name, marks=[], notes=[str(error)])

    tasks = [functools.partial(mark, path, problem) for path, problem in submissions]
    return run_in_parallel(tasks, policy, jobs, on_progress)


def _check_allowed_paths(policy: Policy) -> None:
    """Raise a ValueError if the user has allowed a path that must stay private."""
    private_paths = {real_path(path) for path in policy.private}
    for path in policy.allowed:
        if real_path(path) in private_paths:
            raise ValueError(
                f"--allow {path} would let notebooks read each other, the marks or the solutions; "
                "name only the lab's data"
            )


def _link_targets(notebook: Path, class_folder: Path) -> list[Path]:
    """Return the targets of the links on the path from the class's folder to a notebook."""
    steps = [step for step in (notebook, *notebook.parents) if class_folder in step.parents]
    return [real_path(step) for step in steps if step.is_symlink()]


def _mark_submission(
    name: str,
    path: Path,
    class_folder: Path,
    masters: Masters,
    policy: Policy,
    on_feedback: FeedbackHandler | None,
) -> MarkedSubmission:
    """Mark a notebook of a class by its master, or by its own checks if no master matches it."""
    cells = read_cells(path)
    notes = []
    if _link_targets(path, class_folder):
        notes.append(f"it was reached by a link, and is at {real_path(path)}")

    master = masters.find_match(cells)
    if master is None:
        if not any(cell.kind == "check" for cell in cells):
            raise ValueError("it has no checks, or has lost its cells' metadata")
        if not masters.is_course:
            raise ValueError(f"it {_ANOTHER_LAB}")
        master = infer_master(cells)
        notes.append("not a known lab, so marked by its own checks, which it may have changed")
    elif masters.is_course and _has_other_points(cells, master):
        notes.append("its points differ from our lab's; if you adapted the lab, give --against")

    is_class_folder = path.parent == class_folder
    workspace = Workspace(path.parent, path, policy, is_class_folder, masters.data_files)
    marked = _mark_with_notes(name, master, cells, workspace, on_feedback)
    return marked._replace(notes=notes + marked.notes)


def _has_other_points(cells: list[Cell], master: list[Cell]) -> bool:
    """Return whether any of a submission's checks is worth something else in the master."""
    points = {cell.name: cell.points for cell in master if cell.kind == "check"}
    return any(points.get(cell.name, cell.points) != cell.points for cell in cells)


def _mark_with_notes(
    name: str,
    master: list[Cell],
    cells: list[Cell],
    workspace: Workspace,
    on_feedback: FeedbackHandler | None,
) -> MarkedSubmission:
    """Mark cells, and if any points are lost, note the files whose absence may be the cause."""
    marks = mark_against(master, cells, workspace)
    notes = []
    if any(not mark.is_manual and mark.score != mark.points for mark in marks):
        notes = workspace.omissions[:_MAX_OMISSION_NOTES] + _shader_editor_notes(cells, workspace)
    if on_feedback is not None:
        try:
            on_feedback(name, marks_for_student(marks, master, cells, workspace))
        except OSError as error:
            notes.append(f"its feedback could not be written: {error.strerror or error}")
    return MarkedSubmission(name, marks, notes)


def _shader_editor_notes(cells: list[Cell], workspace: Workspace) -> list[str]:
    """Say how text that was typed into a ShaderEditor may have been missed."""
    if not any("ShaderEditor(" in cell.code for cell in cells):
        return []
    autosave_names = [path.name for path in workspace.paths if path.suffix in AUTOSAVE_SUFFIXES]
    if not autosave_names:
        return ["it has a ShaderEditor, but no file of the editor's text is beside it"]
    return [
        f"the ShaderEditor's text in {', '.join(autosave_names)} counts only where a check uses "
        "that editor's shader"
    ]
