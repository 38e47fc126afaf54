"""The search of a class's folder for the notebooks that its students handed in.

Each result becomes a *row* of the CSV table of grades, even if it cannot be graded, so that no
student is missed in silence. A *link* is a symbolic link, and an *allowed* path is course data.
"""

import itertools
import os
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..sandbox.policy import Policy, real_path
from .files import ARCHIVE_SUFFIXES, is_clutter, is_folder, is_notebook

_EXPORT_SUFFIXES = (".py", ".html", ".pdf", ".docx")  # A notebook can be exported as these.
_MAX_DEPTH = 32  # Folders that are nested deeper than this are not searched.
_NO_NOTEBOOK = "there is no notebook in this folder"


class Submission(NamedTuple):
    """A notebook, or a file or folder that stands where a notebook was expected."""

    path: Path
    problem: str = ""
    """The reason why the submission cannot be marked, or an empty string."""


def find_submissions(folder: Path, solutions: list[Path], policy: Policy) -> list[Submission]:
    """List everything below a class's folder that needs a row in the table of marks.

    Links are followed, unless they are among a student's files, or lead to the `solutions` or to
    something that has a row already. What gets no row, but may be a student's work, gets a warning
    through the policy.
    """
    finder = _SubmissionFinder(folder, solutions, policy)
    return list(finder.search_folder(folder, is_in_submission=False))


class _SubmissionFinder:
    """A walk through a class's folder, which remembers the links that it has followed.

    In its methods, `is_in_submission` says that the walk is among a student's files: at or below
    a folder that holds a notebook, other than the class's folder.
    """

    def __init__(self, class_folder: Path, solutions: list[Path], policy: Policy) -> None:
        self._class_folder = class_folder
        self._policy = policy
        self._solution_paths = [real_path(path) for path in solutions]
        self._searched_folders = [real_path(class_folder)]
        system = (sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"), "/proc", "/sys")
        self._system_folders = [real_path(Path(path)) for path in system]

    def search_folder(self, folder: Path, is_in_submission: bool) -> Iterator[Submission]:
        """Yield the submissions in a folder and below it, in the order of their names."""
        try:
            paths = [path for path in sorted(folder.iterdir()) if not is_clutter(path)]
            for path in paths:
                path.lstat()  # A folder may let its names be listed and still refuse this.
        except OSError as error:
            yield Submission(folder, f"this folder cannot be read: {error.strerror}")
            return

        subfolders = set(filter(is_folder, paths))
        notebooks = set(filter(is_notebook, paths))
        if notebooks and folder != self._class_folder:
            is_in_submission = True

        for path in paths:
            if path.name.startswith("."):
                if path in notebooks or (path in subfolders and _has_notebook_near_top(path)):
                    self._policy.warn(f"{path} is hidden, so it is not marked.")
            elif path in notebooks:
                yield Submission(path, self._find_link_problem(path))
            elif path in subfolders:
                yield from self._search_subfolder(
                    path, is_in_submission, is_beside_notebook=bool(notebooks)
                )
            elif not is_in_submission:
                yield from self._report_stray_file(path)

    def _search_subfolder(
        self, folder: Path, is_in_submission: bool, is_beside_notebook: bool
    ) -> Iterator[Submission]:
        """Yield the submissions below a subfolder, or the subfolder itself if it has a problem."""
        if len(folder.relative_to(self._class_folder).parts) > _MAX_DEPTH:
            yield Submission(folder, "this folder is nested too deeply to be searched")
            return

        if folder.is_symlink():
            may_be_data = is_in_submission or self._policy.is_allowed(folder)
            if may_be_data and not _has_notebook_near_top(folder):
                return
            if is_in_submission:
                yield Submission(folder, "this link is inside a submission, so it is not followed")
                return
            if problem := self._find_link_problem(folder):
                yield Submission(folder, problem)
                return
            self._searched_folders.append(real_path(folder))

        submissions = list(self.search_folder(folder, is_in_submission))
        has_work = any(submission.problem != _NO_NOTEBOOK for submission in submissions)
        if has_work:
            yield from submissions
        elif is_in_submission or self._policy.is_allowed(folder):
            return  # The folder holds a student's data, or the course's.
        elif is_beside_notebook:  # The folder may hold the data of the notebooks beside it.
            self._policy.warn(f"There is no notebook in {folder}.")
        else:
            yield Submission(folder, _NO_NOTEBOOK)

    def _report_stray_file(self, path: Path) -> Iterator[Submission]:
        """Give a row or a warning to a file outside any submission, if it may be someone's work."""
        if self._policy.is_allowed(path):
            return
        if path.is_symlink() and not os.access(path, os.F_OK):
            yield Submission(path, f"this link to {path.readlink()} is broken")
        elif path.suffix.lower() in ARCHIVE_SUFFIXES:
            yield Submission(path, "this is an archive; unpack it to have its notebooks marked")
        elif path.suffix.lower() in _EXPORT_SUFFIXES:
            self._policy.warn(f"{path} is not a notebook, so it is not marked.")

    def _find_link_problem(self, path: Path) -> str:
        """Say why a link must not be followed. Return "" if it may be, or if it is not a link."""
        if not path.is_symlink():
            return ""
        if not os.access(path, os.F_OK):
            return f"this link to {path.readlink()} is broken"

        target = real_path(path)
        if _is_nested_with_any(target, self._solution_paths):
            return f"this is a link to the solutions, at {target}"
        if _is_nested_with_any(target, self._searched_folders):
            return f"this is a link to {target}, whose notebooks have rows of their own"
        if _is_nested_with_any(target, self._system_folders):
            return f"this is a link to the system's own files, at {target}"
        return ""


def _is_nested_with_any(path: Path, others: list[Path]) -> bool:
    """Return whether a path is one of the others, is inside one, or contains one."""
    return any(path.is_relative_to(other) or other.is_relative_to(path) for other in others)


def _has_notebook_near_top(folder: Path) -> bool:
    """Return whether a folder has a notebook in its first two levels.

    The search goes no deeper, as a link may lead to a whole disk.
    """
    try:
        paths = itertools.chain(folder.glob("*"), folder.glob("*/*"))
        return any(".ipynb" in path.name.lower() and not is_clutter(path) for path in paths)
    except OSError:
        return False
