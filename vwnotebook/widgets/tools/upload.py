"""Model files from the browser's own computer."""

import shutil
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ...formats import limits
from ...formats.errors import LoadError, over_limit
from ...formats.load_context import LoadContext
from ...formats.side_files import IMAGES
from ...scene.nodes.group import Scene
from ..show import load_with_a_bar
from ..sync.publisher import Part

_MAX_MEMBERS = 10_000


class Upload(Part):
    """A button. Files come in pieces, since a server takes only 10 MiB in a message.

    Each choice of files gets a temporary folder, which lasts until the widget is closed.
    """

    def __init__(
        self,
        on_folder: Callable[[Path], None],
        on_error: Callable[[Exception], None],
        on_approach: Callable[[], None],
    ) -> None:
        self._on_folder, self._on_error, self._on_approach = on_folder, on_error, on_approach
        self._folders: dict[str, tempfile.TemporaryDirectory[str]] = {}
        self._publish({"_taken": None})
        super().__init__("upload")

    def close(self) -> None:
        """Remove the files."""
        while self._folders:
            self._folders.popitem()[1].cleanup()
        super().close()

    def _on_event(self, event: dict[str, Any], buffers: list[Any]) -> None:
        if event["type"] == "approach":
            return self._on_approach()
        if (batch := event["batch"]) not in self._folders:
            self._folders[batch] = tempfile.TemporaryDirectory(prefix="vwnotebook-")
        folder, ok = Path(self._folders[batch].name), False
        try:
            if event["type"] == "unreadable":
                raise LoadError(
                    event["name"], "the browser cannot read it; if it is a folder, zip it"
                )
            if event["type"] == "piece":
                path = folder / Path(event["name"]).name
                if event["size"] > limits.FILE_BYTES:
                    raise over_limit(path, limits.FILE_BYTES, "bytes")
                if event["at"] == 0 and path.exists():
                    raise LoadError(path, "two of the files have this name")
                with path.open("ab") as file:
                    file.writelines(buffers)
            else:
                for path in [p for p in folder.iterdir() if p.suffix.lower() == ".zip"]:
                    _unpack(path)
                self._on_folder(folder)
            ok = True
        except (OSError, LoadError) as error:
            self._on_error(error)
        finally:
            self._publish({"_taken": {"batch": batch, "serial": event["serial"], "ok": ok}})


def load_with_side_files(model: Path, root: Path, folder: Path) -> Scene | None:
    """Put the files of a folder beside a model, and load it again.

    Returns None if the model names none of them. They stay, since a material file that comes later
    may do so. If they cannot be read, it removes them, puts back what they replaced, and raises.
    """
    copies = {
        model.parent / path.relative_to(folder): path
        for path in folder.rglob("*")
        if path.is_file()
    }
    before = {copy: copy.read_bytes() for copy in copies if copy.is_file()}
    shutil.copytree(folder, model.parent, dirs_exist_ok=True)
    try:
        scene = load_with_a_bar(model, root)
        read = {path.resolve() for path in scene.files}
        used = [copy for copy in copies if copy.resolve() in read]
        if used and all(map(_is_broken_image, used)):
            raise LoadError(used[0], "it is not an image that can be read")
    except LoadError:
        for copy in copies:
            if copy in before:
                copy.write_bytes(before[copy])
            else:
                copy.unlink(missing_ok=True)
        raise
    return scene if used else None


def _is_broken_image(path: Path) -> bool:
    return path.suffix.lower() in IMAGES and LoadContext(path).texture_at(path) is None


def _unpack(path: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            if len(members) > _MAX_MEMBERS:
                raise over_limit(path, _MAX_MEMBERS, "files")
            if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
                raise over_limit(path, limits.UNPACKED_BYTES, "unpacked bytes")
            for member in members:
                member.filename = member.filename.replace("\\", "/")
            # It keeps each member inside the folder, and to the size that was declared.
            archive.extractall(path.with_name(path.stem.strip(".") or "zip"), members)
    except (OSError, LoadError):
        raise
    except Exception as error:  # each way of compressing has errors of its own
        raise LoadError(path, f"it cannot be unzipped: {error}") from None
