"""The unpacking of a zip of a class's work, as Canvas or Moodle gives it, into a folder each.

Canvas names each file `NAME[_LATE]_USER_ATTACHMENT_FILE`, or with anonymous marking,
`[LATE_]anon_ID_ATTACHMENT_FILE`. Moodle puts `NAME_ID_assignsubmission_file_` before a file's name,
or has a folder of that name. Any other zip is unpacked as it is.
"""

import re
import shutil
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..sandbox.policy import GIGABYTE
from .files import is_clutter_name
from .runner import scratch_folder

_MAX_MEMBERS = 100_000
_MAX_STUDENT_ZIP_MEMBERS = 10_000
_MAX_STUDENT_ZIP_GIGABYTES = 1
_MAX_DISK_SHARE = 1 / 2  # This is the most of the free space that a zip may unpack to.

_CANVAS_NAME = re.compile(
    r"(?:(?P<late_anonymous>LATE_)?(?P<anonymous>anon_[A-Za-z0-9]{5})"
    r"|(?P<name>\w*?)(?P<late>_LATE|_late)?_(?P<user>\d+))"
    r"_(?:\d+_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
)
_CANVAS_RESUBMISSION = re.compile(r"-\d+$")  # Canvas adds this to a name that was used before.
_MOODLE_NAME = re.compile(r"(?P<student>.+?)_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
_READ_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError)


class Download(NamedTuple):
    """An unpacked zip."""

    folder: Path
    notes: dict[str, list[str]]
    """What a teacher should know of a student's files, by the name of the student's folder."""


@contextmanager
def unpack_download(path: Path) -> Iterator[Download]:
    """Unpack a zip, and the zips that students put in it, into a folder that is then removed."""
    with scratch_folder() as folder:
        download = Download(folder, defaultdict(list))
        try:
            with zipfile.ZipFile(path) as archive:
                members = _list_members(archive, _MAX_MEMBERS, _free_bytes(folder))
                _unpack_class(archive, members, download)
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise ValueError(f"{path.name} cannot be unpacked: {error}") from None
        yield download


def _free_bytes(folder: Path) -> float:
    return shutil.disk_usage(folder).free * _MAX_DISK_SHARE


def _list_members(
    archive: zipfile.ZipFile, max_count: int, max_bytes: float
) -> dict[zipfile.ZipInfo, PurePosixPath]:
    """Return a zip's files with relative paths, or raise a ValueError if they are past a limit."""
    members = {}
    for member in archive.infolist():
        parts = [part for part in re.split(r"[/\\]", member.filename) if part.strip(".")]
        if parts and not member.is_dir() and not any(map(is_clutter_name, parts)):
            # On Windows, a colon would name a drive.
            members[member] = PurePosixPath(*(part.replace(":", "_") for part in parts))

    if len(members) > max_count:
        raise ValueError(f"it has over {max_count} files")
    # No member can be read past the size that it declares.
    if sum(member.file_size for member in members) > max_bytes:
        raise ValueError(f"it would take over {max_bytes / GIGABYTE:.3g} GB")
    return members


def _unpack_class(
    archive: zipfile.ZipFile, members: dict[zipfile.ZipInfo, PurePosixPath], download: Download
) -> None:
    """Put each of the class's files in its student's folder."""
    canvas_matches = [_CANVAS_NAME.fullmatch(path.name) for path in members.values()]
    # Canvas's zip has no folders, but one that was unpacked and zipped again has a single one.
    folders = {path.parent for path in members.values()}
    is_from_canvas = all(canvas_matches) and len(folders) == 1 and len(folders.pop().parts) <= 1
    for (member, path), canvas_match in zip(members.items(), canvas_matches):
        if canvas_match and is_from_canvas:
            path = _canvas_path(canvas_match)
            if canvas_match["late"] or canvas_match["late_anonymous"]:
                download.notes[path.parts[0]].append("Canvas says that it was late")
        else:
            path = _moodle_path(path)

        try:
            unpacked = _unpack_member(archive, member, download.folder / path)
            if path.suffix.lower() == ".zip":
                _unpack_student_zip(unpacked)
        except _READ_ERRORS as error:
            reason = error.strerror if isinstance(error, OSError) else error
            download.notes[path.parts[0]].append(f"{path.name} could not be unpacked: {reason}")

    if is_from_canvas:
        _restore_resubmitted_names(download.folder)


def _canvas_path(match: re.Match[str]) -> PurePosixPath:
    """Return a Canvas file's path in a folder for its student, under the name that it had."""
    student = match["anonymous"] or f"{match['name']}_{match['user']}"
    file_name = match["file"] or match["entry"]
    return PurePosixPath(student, file_name if file_name.strip(".") else "file")


def _moodle_path(path: PurePosixPath) -> PurePosixPath:
    """Return a Moodle file's path in a folder for its student. Any other path stays as it is."""
    for index, part in enumerate(path.parts):
        if match := _MOODLE_NAME.fullmatch(part):
            parts = [match["student"], match["file"] or "", *path.parts[index + 1 :]]
            return PurePosixPath(*(part for part in parts if part.strip(".")))
    return path


def _unpack_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: Path) -> Path:
    """Write a member to a path, or beside that if it is taken. Return the path that was used."""
    path.parent.mkdir(parents=True, exist_ok=True)
    free_path = path
    copy_number = 1
    while free_path.exists():
        copy_number += 1
        free_path = path.with_stem(f"{path.stem} ({copy_number})")

    with archive.open(member) as source, free_path.open("wb") as destination:
        shutil.copyfileobj(source, destination)
    return free_path


def _unpack_student_zip(path: Path) -> None:
    """Replace a student's zip with a folder of its files, if it has a notebook.

    Any other zip may be data that a notebook reads.
    """
    max_bytes = min(_MAX_STUDENT_ZIP_GIGABYTES * GIGABYTE, _free_bytes(path.parent))
    with zipfile.ZipFile(path) as archive:
        members = _list_members(archive, _MAX_STUDENT_ZIP_MEMBERS, max_bytes)
        if not any(".ipynb" in member.name.lower() for member in members.values()):
            return
        for member, relative_path in members.items():
            _unpack_member(archive, member, path.with_suffix("") / relative_path)
    path.unlink()


def _restore_resubmitted_names(class_folder: Path) -> None:
    """Copy a file such as shapes-1.py to shapes.py, which is the name that its notebook knows."""
    for path in sorted(class_folder.glob("*/*")):
        original_stem = _CANVAS_RESUBMISSION.sub("", path.stem)
        if path.is_file() and original_stem and path.suffix.lower() not in (".ipynb", ".zip"):
            original = path.with_stem(original_stem)
            if not original.exists():
                shutil.copyfile(path, original)
