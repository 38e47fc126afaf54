"""The folder that pages are written into, where only files that we wrote are ever replaced."""

import hashlib
import json
import os
import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from ..outputs import atomic_write

MANIFEST = ".vwnotebook-published.json"
"""The name of the list of our files. For each source, it has the digests of each of its files."""

_Digests = dict[str, list[str]]


class Destination:
    """A folder of pages. A file in it is ours only while it is exactly as we wrote it.

    `source_name` is the name of the notebook or folder that is published. Several may share the
    destination, and each removes only the files that it wrote itself and no longer has.
    """

    def __init__(self, folder: Path, source_name: str) -> None:
        if os.path.lexists(folder) and not folder.is_dir():
            raise NotADirectoryError(f"{folder} is not a folder")
        self._folder = folder
        self._source_name = source_name
        self._manifest = _read_manifest(folder / MANIFEST)

    def check(self, places: Iterable[PurePosixPath]) -> None:
        """Raise an error if writing one of these files would lose something."""
        for place in places:
            path = self._folder / place
            if not self._is_inside(path):
                raise FileExistsError(f"{path} is behind a link that leads out of {self._folder}")
            if os.path.lexists(path) and not self._is_ours(str(place)):
                raise FileExistsError(
                    f"{path} was not written by this command, or has been changed since; "
                    "move it away, or choose another folder"
                )

    def write(self, files: Mapping[PurePosixPath, bytes]) -> None:
        """Write the files, and remove those that are left over from this source's last time."""
        self._manifest = _read_manifest(self._folder / MANIFEST)  # Notebooks take time to run.
        digests = {str(place): _digest(content) for place, content in files.items()}
        changed = {
            place: content
            for place, content in files.items()
            if _digest_of_file(self._folder / place) != digests[str(place)]
        }
        self.check(changed)
        # A file that is already there and is not ours, as a linked one may be, stays its owner's.
        ours = {
            name: [digest]
            for name, digest in digests.items()
            if PurePosixPath(name) in changed or self._is_ours(name)
        }
        previous = self._manifest.get(self._source_name, {})

        temporaries: dict[Path, Path] = {}
        try:
            for place, content in changed.items():  # If the disk fills, no page has been touched.
                path = self._folder / place
                path.parent.mkdir(parents=True, exist_ok=True)
                temporaries[path] = path.with_name(f".vwnotebook-{secrets.token_hex(8)}")
                temporaries[path].write_bytes(content)
            # Old and new are both listed meanwhile, so that an interrupt leaves no file unowned.
            names = previous | ours
            self._record({name: previous.get(name, []) + ours.get(name, []) for name in names})
            for path, temporary in temporaries.items():
                temporary.replace(path)
        finally:
            for temporary in temporaries.values():
                temporary.unlink(missing_ok=True)

        for name in previous.keys() - digests.keys():
            self._remove_if_unused(name)
        self._record(ours)

    def _is_inside(self, path: Path) -> bool:
        return Path(os.path.realpath(path.parent)).is_relative_to(os.path.realpath(self._folder))

    def _is_ours(self, name: str) -> bool:
        path = self._folder / name
        if path.is_symlink() or not self._is_inside(path):
            return False
        digest = _digest_of_file(path)
        return any(digest in files.get(name, ()) for files in self._manifest.values())

    def _remove_if_unused(self, name: str) -> None:
        users = [source for source, files in self._manifest.items() if name in files]
        if users == [self._source_name] and self._is_ours(name):
            (self._folder / name).unlink()
            with suppress(OSError):  # Only an empty folder can be removed.
                for folder in PurePosixPath(name).parents[:-1]:
                    (self._folder / folder).rmdir()

    def _record(self, files: _Digests) -> None:
        self._manifest[self._source_name] = files
        with atomic_write(self._folder / MANIFEST) as file:
            file.write(json.dumps(self._manifest, indent=1, sort_keys=True).encode())


def _read_manifest(path: Path) -> dict[str, _Digests]:
    if not os.path.lexists(path):
        return {}
    try:
        return {
            source: {name: list(digests) for name, digests in files.items()}
            for source, files in json.loads(path.read_bytes()).items()
        }
    except (ValueError, TypeError, AttributeError):
        raise ValueError(f"{path} is damaged; remove it and the old pages") from None


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _digest_of_file(path: Path) -> str | None:
    return _digest(path.read_bytes()) if path.is_file() else None
