"""A folder that a build writes: a notebook, and the lab's files beside it.

The notebook's metadata has checksums of what was written. A later build can then remove the files
that the lab no longer lists, and can refuse to write over anything that a person has edited.
"""

import hashlib
import json
from pathlib import Path

from ..outputs import atomic_write
from ..stripping import JsonObject, grading_of
from .handouts import encode_notebook
from .marking.cells import read_notebook


class BuildFolder:
    """The new contents of a folder. Making this raises an error if they would lose any work."""

    def __init__(self, path: Path, notebook: JsonObject, data_files: dict[str, Path]) -> None:
        self._path = path
        self._notebook = notebook
        self._contents = {name: file.read_bytes() for name, file in data_files.items()}
        self._old_checksums: dict[str, str] = {}
        if path.exists():
            old_notebook = read_notebook(path)
            settings = old_notebook.get("metadata", {}).get("vwnotebook", {})
            if settings.get("checksum") != _notebook_checksum(old_notebook):
                raise _edited_error(path)
            self._old_checksums = settings.get("file_checksums", {})

        for name in self._old_checksums.keys() | self._contents.keys():
            file = path.parent / name
            if file.exists() and file.read_bytes() != self._contents.get(name):
                is_unedited = _checksum(file.read_bytes()) == self._old_checksums.get(name)
                if not is_unedited or not file.resolve().is_relative_to(path.parent.resolve()):
                    raise _edited_error(file)

    def write(self) -> None:
        """Bring the folder up to date."""
        for name in self._old_checksums.keys() - self._contents.keys():
            (self._path.parent / name).unlink(missing_ok=True)
        for name, contents in self._contents.items():
            _write_file(self._path.parent / name, contents)

        settings = self._notebook["metadata"]["vwnotebook"] | {
            "checksum": _notebook_checksum(self._notebook),
            "file_checksums": {name: _checksum(data) for name, data in self._contents.items()},
        }
        metadata = self._notebook["metadata"] | {"vwnotebook": settings}
        _write_file(self._path, encode_notebook(self._notebook | {"metadata": metadata}))


def _edited_error(path: Path) -> FileExistsError:
    return FileExistsError(
        f"{path} has been edited, or was not made by a build; move or delete it, or use -o"
    )


def _checksum(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()


def _notebook_checksum(notebook: JsonObject) -> str:
    """Return a digest of the text and points of a notebook's cells, which running it keeps."""
    cells = [
        ("".join(cell["source"]), float(grading_of(cell).get("points") or 0))
        for cell in notebook["cells"]
        if cell["source"]
    ]
    return _checksum(json.dumps(cells).encode())


def _write_file(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_write(path) as file:
        file.write(contents)
