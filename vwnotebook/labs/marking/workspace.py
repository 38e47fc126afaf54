"""The choice of a submission's files, and their copying to the place where it is run.

A *submission* is a student's notebook, and a *link* is a symbolic link. *Allowed* paths are course
data that every notebook may read, and *private* paths are those that none may.
"""

import filecmp
import os
import re
import shutil
import stat
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from types import MappingProxyType

from ..sandbox.policy import GIGABYTE, Policy, real_path
from .cells import read_cells
from .files import ARCHIVE_SUFFIXES, is_clutter, is_notebook, notebook_name

_MAX_PATHS = 10_000
_MAX_COPY_GIGABYTES = 1
_MARKS_HEADER = b"notebook,score,out of,"  # The CSV table of a class's grades starts with this.
_MARKS_HEADER_SEARCH_BYTES = 32  # This leaves room for a byte order mark.


class Workspace:
    """The files that belong to one submission.

    Parameters
    ----------
    folder
        The folder that the submission is in.
    notebook
        The submission's notebook in that folder, or None for cells that come from no file.
    policy
        What else the submission may read, and what it may not.
    is_class_folder
        Whether the folder is known to be that of the whole class.
    data_files
        The lab's files by their relative names. They take the place of the submission's copies.

    Attributes
    ----------
    name
        The name that the notebook had in Jupyter, or an empty string if there is no notebook.
    paths
        The files, folders and links to copy, with each folder before its contents.
    omissions
        Sentences that say which of the submission's files are not copied, and why.
    """

    def __init__(
        self,
        folder: Path,
        notebook: Path | None,
        policy: Policy,
        is_class_folder: bool = False,
        data_files: Mapping[str, Path] = MappingProxyType({}),
    ) -> None:
        self.folder = real_path(folder)
        self.policy = policy
        self.name = notebook_name(notebook) if notebook else ""
        self._notebook = self.folder / notebook.name if notebook else None
        self._data_files = data_files
        self.omissions: list[str] = []

        paths = [path for path in self._list_paths() if path != self._notebook]
        other_notebooks = list(filter(is_notebook, paths))
        if is_class_folder or any(map(_is_possible_submission, other_notebooks)):
            paths = self._exclude_classmates(paths, other_notebooks)
        self.paths = self._select_copyable(self._exclude_private(paths))

    def copy_into(self, root: Path) -> Path:
        """Copy the submission below `root`, and return the copy of its folder.

        The copy has the same path below `root` as the folder has on its disk, and allowed data is
        linked in likewise, so that a relative path such as ../data still leads to it.
        """
        folder_copy = _path_in_copy(self.folder, root)
        folder_copy.mkdir(parents=True)
        if self._notebook is not None:
            shutil.copyfile(self._notebook, folder_copy / self._notebook.name)
            shutil.copyfile(self._notebook, folder_copy / f"{self.name}.ipynb")

        # These come first, so that no link of the student's can lead them out of the copy.
        for name, data_file in self._data_files.items():
            (folder_copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(data_file, folder_copy / name)
            submitted_file = self.folder / name
            if submitted_file in self.paths and not _is_same_file(submitted_file, data_file):
                self._note_omission(submitted_file, "differs from the lab's, which was used")

        for path in self.paths:
            try:
                self._copy_path(path, root)
            except OSError as error:
                self._note_omission(path, f"could not be copied: {error.strerror}")

        for path in self.policy.data_paths(self.folder):
            _link_data(path, root)
        return folder_copy

    def _copy_path(self, path: Path, root: Path) -> None:
        """Copy a file, a link, or a folder without its contents, to its place below `root`."""
        copy = _path_in_copy(path, root)
        if os.path.lexists(copy):
            return

        if path.is_symlink():
            target = real_path(path)
            if target.is_relative_to(self.folder):
                target = _path_in_copy(target, root)
            copy.symlink_to(target, target_is_directory=path.is_dir())
        elif path.is_dir():
            copy.mkdir()
        else:
            shutil.copy2(path, copy, follow_symlinks=False)
            if not copy.is_symlink():
                copy.chmod(copy.stat().st_mode | stat.S_IRUSR | stat.S_IWUSR)

    def _list_paths(self) -> list[Path]:
        """List the folder breadth first, without following links or taking hidden files.

        A subfolder that cannot be read, or an excess of files, is reported in `omissions`.
        """
        paths: list[Path] = []
        unlisted_folders = deque([self.folder])
        while unlisted_folders and len(paths) < _MAX_PATHS:
            folder = unlisted_folders.popleft()
            try:
                for path in sorted(folder.iterdir()):
                    if path.name.startswith(".") or is_clutter(path):
                        continue
                    if stat.S_ISDIR(path.lstat().st_mode):
                        unlisted_folders.append(path)
                    paths.append(path)
            except OSError as error:
                self._note_omission(folder, f"could not be read: {error.strerror}")

        if unlisted_folders:
            self.omissions.append(
                f"its folder has over {_MAX_PATHS} files, so some were not copied"
            )
        return paths

    def _exclude_classmates(self, paths: list[Path], other_notebooks: list[Path]) -> list[Path]:
        """Leave out other notebooks, their folders, and files that may hold others' work."""
        other_notebook_names = {
            notebook_name(path) for path in other_notebooks if path.parent == self.folder
        }
        excluded_names = {self._top_level_name(path) for path in other_notebooks}
        remaining_names = {self._top_level_name(path) for path in paths} - excluded_names
        for name in sorted(remaining_names):
            if _is_named_after_another(name, self.name, other_notebook_names):
                excluded_names.add(name)
                self.policy.warn(
                    f"{name} is named like one notebook, so the others cannot read it; "
                    "if it is the lab's data, move it out of the class's folder and use --allow"
                )

        return [
            path
            for path in paths
            if self._top_level_name(path) not in excluded_names
            and path.suffix.lower() not in ARCHIVE_SUFFIXES
            and not _is_table_of_marks(path)
        ]

    def _top_level_name(self, path: Path) -> str:
        """Return the name of the entry in the submission's folder that is or contains a path."""
        return path.relative_to(self.folder).parts[0]

    def _exclude_private(self, paths: list[Path]) -> list[Path]:
        """Leave out those of the policy's private paths that are inside the submission's folder."""
        private_paths = [real_path(path) for path in self.policy.private]
        private_inside = [path for path in private_paths if self.folder in path.parents]
        return [path for path in paths if not any(map(path.is_relative_to, private_inside))]

    def _select_copyable(self, paths: list[Path]) -> list[Path]:
        """Leave out links that lead outside, special files, and files over the size limit.

        The links and the large files are reported in `omissions`.
        """
        copyable = []
        total_bytes = 0
        for path in paths:
            status = path.lstat()
            if stat.S_ISLNK(status.st_mode):
                is_inside = real_path(path).is_relative_to(self.folder)
                if not is_inside and not self.policy.is_allowed(path):
                    self._note_omission(path, "is a link out of its folder, which needs --allow")
                    continue
            elif stat.S_ISREG(status.st_mode):
                if total_bytes + status.st_size > _MAX_COPY_GIGABYTES * GIGABYTE:
                    reason = f"was not copied, as a copy may take {_MAX_COPY_GIGABYTES} GB"
                    self._note_omission(path, reason)
                    continue
                total_bytes += status.st_size
            elif not stat.S_ISDIR(status.st_mode):
                continue  # Reading a pipe or a device might never end.
            copyable.append(path)
        return copyable

    def _note_omission(self, path: Path, reason: str) -> None:
        """Add a sentence to `omissions`, once. The path is its subject, and `reason` the rest."""
        sentence = f"{path.relative_to(self.folder).as_posix()} {reason}"
        if sentence not in self.omissions:
            self.omissions.append(sentence)


def _path_in_copy(path: Path, root: Path) -> Path:
    """Return where an absolute path would be if `root` were the root of its disk."""
    return root / path.relative_to(path.anchor)


def _link_data(path: Path, root: Path) -> None:
    """Link allowed data into the copy below `root`, at its real path and at its given path."""
    target = real_path(path)
    path_as_given = Path(os.path.normpath(path.absolute()))
    for location in (target, path_as_given):
        link = _path_in_copy(location, root)
        if not real_path(link.parent).is_relative_to(root):
            continue  # A link on the way leads out of the copy, and nothing may be made there.
        with suppress(OSError):  # It is in the copy already.
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(target, target_is_directory=path.is_dir())


def _is_same_file(path: Path, other: Path) -> bool:
    """Return whether two files have the same contents. One that cannot be read does not."""
    try:
        return filecmp.cmp(path, other, shallow=False)
    except OSError:
        return False


def _is_possible_submission(notebook: Path) -> bool:
    """Return whether a notebook has nbgrader cells or is damaged, so may be a classmate's."""
    try:
        return any(cell.kind for cell in read_cells(notebook))
    except (OSError, ValueError):
        return True


def _is_table_of_marks(path: Path) -> bool:
    """Return whether a file is a CSV table of grades, from an earlier `vwnotebook check`."""
    with suppress(OSError):
        if path.suffix.lower() == ".csv" and path.is_file():
            with path.open("rb") as file:
                return _MARKS_HEADER in file.read(_MARKS_HEADER_SEARCH_BYTES)
    return False


def _is_named_after_another(file_name: str, this_notebook: str, other_notebooks: set[str]) -> bool:
    """Return whether a file's name is more like another notebook's name than like this one's."""
    owners = [
        name for name in (this_notebook, *other_notebooks) if file_name.startswith(f"{name}.")
    ]
    if owners:
        return max(owners, key=len) != this_notebook

    # One shared word is not enough unless it is the first, which is often the student's name:
    # teapot.obj does not belong to "bob teapot lab.ipynb", but "bob notes.txt" does.
    file_words = set(_split_words(Path(file_name).stem))
    for other_notebook in other_notebooks - {this_notebook}:
        other_words = _split_words(other_notebook)
        distinctive_words = set(other_words) - set(_split_words(this_notebook))
        if not distinctive_words:
            continue
        shared_words = distinctive_words & file_words
        if shared_words == distinctive_words or other_words[0] in shared_words:
            return True
    return False


def _split_words(name: str) -> list[str]:
    """Return the runs of letters and digits in a name, in lower case."""
    return re.findall(r"[^\W_]+", name.lower())
