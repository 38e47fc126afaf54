"""The names that Canvas and Moodle give to students' files in a class's zip.

Canvas names each file `NAME[_LATE]_USER_ATTACHMENT_FILE`, or with anonymous marking,
`[LATE_]anon_ID_ATTACHMENT_FILE`. Moodle puts `NAME_ID_assignsubmission_file_` before a file's name,
or has a folder of that name.
"""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

_CANVAS_NAME = re.compile(
    r"(?:(?P<late_anonymous>LATE_)?(?P<anonymous>anon_[A-Za-z0-9]{5})"
    r"|(?P<name>[^.]*?)(?P<late>_LATE|_late)?_(?P<user>\d+))"
    r"_(?:(?P<attachment>\d+)_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
)
_CANVAS_RESUBMISSION = re.compile(r"-\d+$")  # Canvas adds this to a name that was used before.
_MOODLE_NAME = re.compile(r"(?P<student>.+?)_assignsubmission_[a-z]+(?:_(?P<file>.*))?")


class Destination(NamedTuple):
    """Where one of a zip's files goes, and what its name says of it."""

    path: PurePosixPath
    owner: PurePosixPath
    """The student's folder, or for a loose file, the file itself."""
    is_late: bool = False
    attachment_number: int = 0
    """Canvas's number for the upload, which is higher for a later one."""
    original_name: str = ""
    """The name that a file other than a notebook had, if Canvas may have numbered it."""


def find_destinations(paths: list[PurePosixPath]) -> list[Destination]:
    """Return the place of each of a zip's files. One that neither site has named stays as it is."""
    # Canvas's zip has no folders, but one that was unpacked and zipped again has a single one.
    matches = [
        _CANVAS_NAME.fullmatch(path.name) if len(path.parts) <= 2 else None for path in paths
    ]
    folders = {path.parent for path, match in zip(paths, matches) if match}
    is_from_canvas = len(folders) == 1 and 2 * sum(map(bool, matches)) > len(paths)
    return [
        _canvas_destination(match) if match and is_from_canvas else _other_destination(path)
        for path, match in zip(paths, matches)
    ]


def _canvas_destination(match: re.Match[str]) -> Destination:
    folder = PurePosixPath(match["anonymous"] or f"{match['name']}_{match['user']}")
    name = match["file"] or match["entry"]
    path = folder / (name if name.strip(".") else "file")
    original_stem = _CANVAS_RESUBMISSION.sub("", path.stem)
    is_renamed = original_stem not in ("", path.stem) and path.suffix not in (".ipynb", ".zip")
    return Destination(
        path,
        owner=folder,
        is_late=bool(match["late"] or match["late_anonymous"]),
        attachment_number=int(match["attachment"] or 0),
        original_name=original_stem + path.suffix if is_renamed else "",
    )


def _other_destination(path: PurePosixPath) -> Destination:
    for index, part in enumerate(path.parts):
        if match := _MOODLE_NAME.fullmatch(part):
            parts = [match["student"], match["file"] or "", *path.parts[index + 1 :]]
            moved_path = PurePosixPath(*(part for part in parts if part.strip(".")))
            return Destination(moved_path, owner=PurePosixPath(*moved_path.parts[:1]))
    return Destination(path, owner=path.parent if len(path.parts) > 1 else path)
