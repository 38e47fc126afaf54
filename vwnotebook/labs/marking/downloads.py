"""The unpacking of a class's zip, from Canvas or Moodle, into a folder for each student."""

import lzma
import os
import re
import shutil
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..sandbox.policy import GIGABYTE, Policy
from .download_names import Destination, find_destinations
from .files import is_clutter_name
from .runner import scratch_folder
from .submissions import MarkedSubmission

_MAX_MEMBERS = 100_000
_MAX_STUDENT_ZIP_MEMBERS = 10_000
_MAX_STUDENT_ZIP_GIGABYTES = 1
_MAX_DISK_SHARE = 1 / 2  # This is the most of the free space that a zip may unpack to.

_READ_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    RuntimeError,
    OSError,
    ValueError,
)


class Download(NamedTuple):
    """An unpacked zip."""

    folder: Path
    notes: dict[PurePosixPath, list[str]]
    """What a teacher should know of a student's files, by the path of the student's folder."""

    def add_notes(self, submissions: list[MarkedSubmission]) -> None:
        """Give each note to the submissions that it is about, or to a new one if there are none."""
        for owner, notes in self.notes.items():
            owned = [row for row in submissions if PurePosixPath(row.name).is_relative_to(owner)]
            if not owned:
                owned = [MarkedSubmission(str(owner), marks=[], notes=[])]
                submissions += owned
            for submission in owned:
                submission.notes.extend(dict.fromkeys(notes))


@contextmanager
def unpack_download(path: Path, policy: Policy) -> Iterator[Download]:
    """Unpack a zip, and the zips that students put in it, into a folder that is then removed.

    Meanwhile the policy keeps both private, and its warnings name files as they are in the zip.
    """
    on_warning = policy.on_warning
    with scratch_folder() as folder:
        download = Download(folder, defaultdict(list))
        try:
            with zipfile.ZipFile(path) as archive:
                members = _list_members(archive, _MAX_MEMBERS, _max_unpacked_bytes(folder))
                _unpack_class(archive, members, download)
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise ValueError(f"{path.name} cannot be unpacked: {error}") from None

        policy.private += [path, folder]
        policy.on_warning = lambda text: on_warning(text.replace(f"{folder}{os.sep}", ""))
        try:
            yield download
        finally:
            policy.on_warning = on_warning


def _max_unpacked_bytes(folder: Path) -> float:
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
    destinations = find_destinations(list(members.values()))
    for member, destination in zip(members, destinations):
        if destination.is_late:
            download.notes[destination.owner].append("Canvas says that it was late")
        try:
            unpacked = _unpack_member(archive, member, download.folder / destination.path)
            if unpacked.suffix.lower() == ".zip":
                _unpack_student_zip(unpacked)
        except _READ_ERRORS as error:
            reason = error.strerror if isinstance(error, OSError) else error
            note = f"{destination.path.name} could not be unpacked: {reason}"
            download.notes[destination.owner].append(note)
    _restore_original_names(destinations, download.folder)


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
    max_bytes = min(_MAX_STUDENT_ZIP_GIGABYTES * GIGABYTE, _max_unpacked_bytes(path.parent))
    with zipfile.ZipFile(path) as archive:
        members = _list_members(archive, _MAX_STUDENT_ZIP_MEMBERS, max_bytes)
        if not any(".ipynb" in member.name.lower() for member in members.values()):
            return
        for member, relative_path in members.items():
            _unpack_member(archive, member, path.with_suffix("") / relative_path)
    path.unlink()


def _restore_original_names(destinations: list[Destination], class_folder: Path) -> None:
    """Copy the newest of such files as shapes-2.py to shapes.py, the name that a notebook knows."""
    for destination in sorted(destinations, key=lambda each: -each.attachment_number):
        path = class_folder / destination.path
        if destination.original_name and os.path.isfile(path):  # noqa: PTH113
            original = path.with_name(destination.original_name)
            if not original.exists():
                shutil.copyfile(path, original)
