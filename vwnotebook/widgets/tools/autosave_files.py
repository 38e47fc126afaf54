"""The names of a ShaderEditor's files, and which of them belongs to a cell.

A file is called `NOTEBOOK.CODE.CELL.frag` or `.vert`. CODE is a digest of the starting code, and
CELL is one of the cell's text, with `-2`, `-3` and so on for the cell's further editors of the same
code. A grader's kernel knows both digests, though not the notebook's name or the cell's id. A
backup has `.DIGEST.old` added. Students keep these files, so the names must stay readable.
"""

import ast
import hashlib
import json
import re
import warnings
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

SUFFIX_BY_STAGE = {"vertex": "vert", "fragment": "frag"}
UNKNOWN_NOTEBOOK = "shader"  # It stands for NOTEBOOK where the host does not know the name.
_FILE_NAME = re.compile(
    r"(?P<notebook>.*)"
    r"\.(?P<code_digest>[0-9a-f]{6})"
    r"\.(?P<cell_digest>[0-9a-f]{6})(?P<editor_number>-\d+)?"
    r"\.(?P<suffix>frag|vert)"
    r"(?P<backup_suffix>\.[0-9a-f]{6}(-\d+)?\.old)?"
)
_MACOS_PREFIX = "._"  # On some disks, macOS puts such a file of attributes beside each file.


def digest(text: str) -> str:
    """Return six hexadecimal digits that stand for a text, whatever white space surrounds it."""
    return hashlib.sha256(text.strip().encode(errors="replace")).hexdigest()[:6]


class FileName(NamedTuple):
    """The parts of a file's name. Those that it lacks are empty."""

    notebook: str
    code_digest: str
    cell_digest: str
    editor_number: str
    """Empty for a cell's first editor of this code, and then "-2", "-3" and so on."""
    suffix: str
    backup_suffix: str = ""

    def __str__(self) -> str:
        stem = f"{self.notebook}.{self.code_digest}.{self.cell_digest}{self.editor_number}"
        return f"{stem}.{self.suffix}{self.backup_suffix}"

    def could_be_renamed_to(self, other: "FileName") -> bool:
        """Return whether two names differ only as renaming a notebook or editing a cell would."""
        return self._replace(notebook=other.notebook, cell_digest=other.cell_digest) == other


class _SavedCells(NamedTuple):
    """The text of a notebook's code cells, as they were last saved."""

    running_cell: str
    """The saved text of the cell that is running, or "" if that is not found."""
    other_cells: list[str]

    def has_other_cell(self, cell_digest: str) -> bool:
        """Return whether a cell other than the running one has this digest."""
        return any(digest(source) == cell_digest for source in self.other_cells)


def saved_files(folder: Path, suffix: str) -> dict[FileName, float]:
    """Return the modification time of each editor's file and backup of one stage, newest first."""
    times = {}
    for path in folder.glob(f"*.{suffix}*"):
        match = _FILE_NAME.fullmatch(path.name)
        if not match or match["suffix"] != suffix or path.name.startswith(_MACOS_PREFIX):
            continue
        with suppress(OSError):
            if path.is_file():
                times[FileName(**match.groupdict(default=""))] = path.stat().st_mtime
    return {name: times[name] for name in sorted(times, key=lambda name: -times[name])}


def file_to_open(
    folder: Path,
    expected: FileName,
    knows_notebook: bool,
    cell_id: str | None,
    paths_in_use: set[Path],
) -> FileName | None:
    """Return an editor's file, which may date from before a notebook's renaming or a cell's edit.

    `expected` is the name that the editor would give a file now, and `knows_notebook` says whether
    the host knows the notebook's name. If the file could as well belong to another notebook or
    cell, none is chosen, and the user picks one from the editor's menu.
    """
    all_names = list(saved_files(folder, expected.suffix))
    candidates = [name for name in all_names if name.could_be_renamed_to(expected)]
    if knows_notebook:
        candidates = _files_of_notebook(folder, expected, candidates)

    for name in candidates:
        if name.cell_digest == expected.cell_digest:
            return name

    # No file has this cell's digest, so the cell may have been edited.
    candidates = [name for name in candidates if folder / str(name) not in paths_in_use]
    if any(name.notebook == expected.notebook for name in candidates):
        candidates = [name for name in candidates if name.notebook == expected.notebook]

    orphans = []  # files whose cell is no longer in the saved notebook
    is_contested = False  # whether another cell could be the owner of one of those
    for name in candidates:
        notebook = expected.notebook if knows_notebook else name.notebook
        cells = _read_cells(folder / f"{notebook}.ipynb", expected.cell_digest, cell_id)
        if cells is None or cells.has_other_cell(name.cell_digest):
            continue
        if name.cell_digest == digest(cells.running_cell):
            return name  # The notebook was saved before this cell was edited.

        orphans.append(name)
        digests_with_files = {
            other.cell_digest for other in all_names if other.notebook in (notebook, name.notebook)
        }
        if _could_another_cell_claim(name, cells, digests_with_files):
            is_contested = True
    return orphans[0] if len(orphans) == 1 and not is_contested else None


def _files_of_notebook(
    folder: Path, expected: FileName, candidates: list[FileName]
) -> list[FileName]:
    """Return the candidates that may belong to the running notebook, in the same order."""
    if expected in candidates:
        # Its only rival is a newer file from a host that did not know the notebook's name.
        unnamed = expected._replace(notebook=UNKNOWN_NOTEBOOK)
        candidates = [name for name in candidates if name in (expected, unnamed)]

    return [
        name
        for name in candidates
        if name.notebook == expected.notebook or _is_sole_owner(folder, expected, name)
    ]


def _read_cells(notebook: Path, cell_digest: str, cell_id: str | None) -> _SavedCells | None:
    """Return the cells of a saved notebook, or None if it cannot be read.

    The running cell is the one that has this id or this digest.
    """
    running_cell = ""
    other_cells = []
    try:
        for cell in json.loads(notebook.read_bytes())["cells"]:
            source = "".join(cell["source"])
            if cell.get("id", "") == cell_id or digest(source) == cell_digest:
                running_cell = source
            elif cell["cell_type"] == "code" and source.strip():
                other_cells.append(source)
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return _SavedCells(running_cell, other_cells)


def _is_sole_owner(folder: Path, expected: FileName, name: FileName) -> bool:
    """Return whether a file's notebook has gone, and only the running notebook could own it."""
    if (folder / f"{name.notebook}.ipynb").exists():
        return False

    for notebook in folder.glob("*.ipynb"):
        if notebook.stem == expected.notebook or notebook.name.startswith(_MACOS_PREFIX):
            continue
        cells = _read_cells(notebook, expected.cell_digest, cell_id=None)
        if cells is None or cells.running_cell or cells.has_other_cell(name.cell_digest):
            return False
        if any(name.code_digest in _shader_digests(source) for source in cells.other_cells):
            return False
    return True


def _could_another_cell_claim(
    name: FileName, cells: _SavedCells, digests_with_files: set[str]
) -> bool:
    """Return whether another cell could be the one that a file was saved for, before an edit.

    It could not if it has a file of its own, writes out other starting code, or makes no editor.
    Where the running cell gets its editor from a function, any cell may make one.
    """
    for source in cells.other_cells:
        may_make_editor = "ShaderEditor" in source or "ShaderEditor" not in cells.running_cell
        if may_make_editor and digest(source) not in digests_with_files:
            code_digests = _shader_digests(source)
            if not code_digests or name.code_digest in code_digests:
                return True
    return False


def _shader_digests(cell_source: str) -> set[str]:
    """Return the digests of the shaders that a cell writes out in full, as string literals."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # The warnings are for whoever runs that cell.
            syntax_tree = ast.parse(cell_source)
    except (SyntaxError, ValueError):
        return set()

    constants = [node.value for node in ast.walk(syntax_tree) if isinstance(node, ast.Constant)]
    return {digest(text) for text in constants if isinstance(text, str) and "void main" in text}
