"""The reading of an instructor's lab, from a notebook or from text in jupytext's percent format.

A *marker* is a key in a cell's metadata that gives the cell's role, as in
`# %% check="area" points=2`. Markers are turned into nbgrader's metadata.
"""

import math
import re
from pathlib import Path, PurePosixPath

from ...stripping import JsonObject
from .cells import read_notebook
from .lab_mistakes import MARKER_EXAMPLE, check_spelling, check_structure, describe_cell

_TEXT_SUFFIXES = (".py", ".md")
_ROLES = ("answer", "check", "manual")
_TASK_NAME = re.compile(r"[A-Za-z0-9_-]{1,50}")  # nbgrader allows these characters in a grade_id.
_NBGRADER_SCHEMA_VERSION = 3


def read_lab(path: Path) -> JsonObject:
    """Read a lab as a notebook with nbgrader's metadata, or raise a ValueError.

    The names that its cells give as `files=[...]` are gathered in `metadata.vwnotebook.files`.
    """
    if not path.is_file():
        raise FileNotFoundError(f"there is no lab's file at {path}")
    notebook = _read_text(path) if path.suffix.lower() in _TEXT_SUFFIXES else read_notebook(path)
    settings = notebook.setdefault("metadata", {}).setdefault("vwnotebook", {})
    for number, cell in enumerate(notebook["cells"], start=1):
        metadata = cell.setdefault("metadata", {})
        try:
            check_spelling(cell)
            _apply_marker(metadata, cell["cell_type"])
            for name in _list_files(metadata.pop("files", []), path.parent):
                settings.setdefault("files", []).append(name)
        except ValueError as error:
            raise ValueError(f"{describe_cell(path, cell, number)} {error}") from None
    check_structure(notebook, path)
    return notebook


def find_data_files(notebook: JsonObject, path: Path) -> dict[str, Path]:
    """Return the files that belong beside a lab that was read from `path`, by relative name."""
    try:
        names = _list_files(notebook["metadata"]["vwnotebook"].get("files", []), path.parent)
    except ValueError as error:
        raise ValueError(f"{path.name} {error}") from None
    for name in names:
        if name == f"{path.stem}.ipynb" or (path.parent / name).samefile(path):
            raise ValueError(
                f"{path.name} lists the lab itself, as {name}, which would hand it out"
            )
    return {name: path.parent / name for name in names}


def _read_text(path: Path) -> JsonObject:
    try:
        import jupytext
    except ImportError:
        raise ValueError(
            f'reading {path.name} needs jupytext. Get it with: pip install "vwnotebook[teach]"'
        ) from None

    text_format = "py:percent" if path.suffix.lower() == ".py" else "md"
    try:
        notebook: JsonObject = jupytext.reads(path.read_text("utf-8-sig"), text_format)
    except UnicodeDecodeError:
        raise ValueError(f"{path.name} is not UTF-8 text; save it as that") from None
    except Exception as error:  # jupytext passes on the errors of YAML and of nbformat.
        raise ValueError(f"jupytext cannot read {path.name}: {error}") from None
    return notebook


def _apply_marker(metadata: JsonObject, cell_type: str) -> None:
    """Replace the marker in a cell's metadata, if it has one, with nbgrader's metadata."""
    roles = [role for role in _ROLES if role in metadata]
    if len(roles) > 1:
        raise ValueError(f"is marked as both {roles[0]} and {roles[1]}; give each its own cell")
    if "points" in metadata and roles not in (["check"], ["manual"]):
        raise ValueError('has points, which go with check="NAME" or manual="NAME"')
    if not roles:
        return

    [role] = roles
    name = metadata.pop(role)
    if not isinstance(name, str) or not _TASK_NAME.fullmatch(name):
        raise ValueError(
            "needs a name of up to 50 letters, digits, _ and -, in a marker with no commas and no "
            f"spaces beside =, such as {MARKER_EXAMPLE}"
        )
    if cell_type != "code" and role != "manual":
        raise ValueError(f'is text, which a person must mark; write manual="{name}" points=2')

    metadata["nbgrader"] = {
        "grade_id": f"{name}_check" if role == "check" else name,
        "grade": role != "answer",
        "solution": role != "check",
        "locked": role == "check",
        "task": False,
        "schema_version": _NBGRADER_SCHEMA_VERSION,
    }
    if role != "answer":
        points = metadata.pop("points", None)
        if type(points) not in (int, float) or not 0 <= points < math.inf:
            raise ValueError(f'needs its points, as in {role}="{name}" points=2')
        metadata["nbgrader"]["points"] = points


def _list_files(names: object, folder: Path) -> list[str]:
    """Check the names of a lab's files, and return them with any folder's files in its place."""
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise ValueError('needs a list of names, as in files=["teapot.obj"]')

    files: list[Path] = []
    for name in names:
        path = folder / name
        if path.resolve() == folder.resolve() or Path(name).anchor or ".." in Path(name).parts:
            raise ValueError(f"names {name}, which is not inside the lab's folder")
        if not path.exists():
            raise ValueError(f"names the file {name}, which is not in {folder.resolve()}")
        files += filter(Path.is_file, sorted(path.rglob("*"))) if path.is_dir() else [path]

    relative_paths = [PurePosixPath(file.relative_to(folder).as_posix()) for file in files]
    return [
        str(path)
        for path in relative_paths
        if str(path) in names or not any(part.startswith(".") for part in path.parts)
    ]
