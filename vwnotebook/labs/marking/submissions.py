"""The marking of a single notebook's file, or of the files of a whole class.

To mark is to grade. A *check* is a test cell, a *master* is the instructor's notebook for a lab,
and a *link* is a symbolic link. A sandbox keeps each notebook from the policy's *private* paths.
"""

import functools
import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..sandbox.policy import Policy, real_path
from .cells import Cell, read_cells
from .discovery import find_submissions
from .downloads import unpack_download
from .feedback import marks_for_student
from .files import AUTOSAVE_SUFFIXES
from .masters import Masters
from .restoring import infer_master
from .runner import WorkerStartError
from .scheduling import run_in_parallel
from .scoring import Mark, mark_against
from .workspace import Workspace

_MAX_OMISSION_NOTES = 3  # At most this many notes name files that were not copied for the run.


class MarkedSubmission(NamedTuple):
    """The marks of one submission, which make a student's report or a row of a class's table."""

    name: str
    """The notebook's file name, or its path below the class's folder."""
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
    if masters is None:
        if not any(cell.is_graded for cell in cells):
            raise ValueError(f"{path.name} has no checks; is it one of the labs?")
        workspace = Workspace(path.parent, path, policy)
        return _mark_with_notes(path.name, infer_master(cells), cells, workspace, on_feedback)

    master = masters.find_match(cells)
    if master is None:
        raise ValueError(
            f"{path.name} lacks the lab's answer cells, so it is another lab, or it has lost its "
            "cells' metadata"
        )
    policy.private += masters.private_paths
    _check_allowed_paths(policy)
    workspace = Workspace(path.parent, path, policy, data_files=masters.data_files)
    return _mark_with_notes(path.name, master, cells, workspace, on_feedback)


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


def mark_download(
    zip_path: Path,
    masters: Masters,
    policy: Policy,
    jobs: int | None = None,
    on_progress: Callable[[int, int], object] = lambda done, total: None,
    on_feedback: FeedbackHandler | None = None,
) -> list[MarkedSubmission]:
    """Mark a zip of a class's work, such as Canvas's or Moodle's, as `mark_class` does a folder."""
    policy.private.append(zip_path)
    on_warning = policy.on_warning
    with unpack_download(zip_path) as (folder, notes_by_student):
        policy.on_warning = lambda text: on_warning(text.replace(f"{folder}{os.sep}", ""))
        submissions = mark_class(folder, masters, policy, jobs, on_progress, on_feedback)
    policy.on_warning = on_warning

    students = [submission.name.partition("/")[0] for submission in submissions]
    for student in notes_by_student.keys() - students:  # None of their files could be unpacked.
        submissions.append(MarkedSubmission(student, marks=[], notes=[]))
        students.append(student)
    for student, submission in zip(students, submissions):
        submission.notes.extend(dict.fromkeys(notes_by_student[student]))
    return submissions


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
        master = infer_master(cells)
        notes.append("not a known lab, so marked by its own checks, which it may have changed")

    is_class_folder = path.parent == class_folder
    workspace = Workspace(path.parent, path, policy, is_class_folder, masters.data_files)
    marked = _mark_with_notes(name, master, cells, workspace, on_feedback)
    return marked._replace(notes=notes + marked.notes)


def _mark_with_notes(
    name: str,
    master: list[Cell],
    cells: list[Cell],
    workspace: Workspace,
    on_feedback: FeedbackHandler | None,
) -> MarkedSubmission:
    """Mark cells, and if any points are lost, note the files whose absence may be the cause."""
    marks = mark_against(master, cells, workspace)
    if on_feedback is not None:
        on_feedback(name, marks_for_student(marks, master, cells, workspace))
    if all(mark.is_manual or mark.score == mark.points for mark in marks):
        return MarkedSubmission(name, marks, notes=[])
    notes = workspace.omissions[:_MAX_OMISSION_NOTES] + _shader_editor_notes(cells, workspace)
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
